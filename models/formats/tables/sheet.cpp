// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/sheet.h"

#include "models/core/failure.h"
#include "models/formats/limits.h"
#include "models/formats/table_text.h"
#include <QLocale>
#include <algorithm>

namespace muster {

int SheetRow::filled() const
{
    return static_cast<int>(std::ranges::count_if(cells, [](const Value& cell) { return !cell.isNull(); }));
}

void Sheet::add(int line, std::vector<Value> cells)
{
    while (!cells.empty() && cells.back().isNull())
        cells.pop_back();
    if (cells.empty())
        return;
    // A few lines more than the limit leave room for a title and the header.
    constexpr std::size_t headroom = 100;
    cellCount += cells.size();
    if (rows.size() >= limits::tableRows + headroom || cellCount > limits::values)
        throw BadInput(TR("import", "The table is larger than the limit of %1 rows or %2 cells. Import it in parts.")
                .with(limits::tableRows, limits::values));
    rows.push_back({line, std::move(cells)});
}

Value cellFrom(const QString& text)
{
    const QString bare = QString(text).remove(QChar::Null).trimmed();
    if (bare.isEmpty())
        return {};
    return (bare.startsWith(u'\'') && couldBeFormula(bare) ? bare.mid(1) : bare).toStdString();
}

std::string textOf(const Value& cell)
{
    if (cell.isFlag())
        return cell.flag() ? "true" : "false";
    return cell.isNumber() ? QString::number(cell.number(), 'f', QLocale::FloatingPointShortest).toStdString()
                           : cell.word();
}

std::string nameIn(const Value& cell)
{
    return QString::fromStdString(textOf(cell)).simplified().toStdString();
}

void checkWidth(std::size_t columns, int line)
{
    if (columns > limits::tableColumns)
        throw BadInput(TR("import", "Line %1 has more than the limit of %2 columns. Remove those that are not needed.")
                .with(line, limits::tableColumns));
}

} // namespace muster
