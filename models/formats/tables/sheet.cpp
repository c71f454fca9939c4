// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/sheet.h"
#include "models/formats/limits.h"
#include "models/formats/output/table_text.h"
#include "models/text/failure.h"

#include <QLocale>
#include <algorithm>

namespace muster {

namespace {

void checkSize(std::size_t rows, std::size_t cells)
{
    // A few lines more than the limit leave room for a title and the header.
    constexpr std::size_t headroom = 100;
    if (rows >= limits::tableRows + headroom || cells > limits::values)
        throw BadInput(TR("import", "The table is larger than the limit of %1 rows or %2 cells. Import it in parts.")
                .with(limits::tableRows, limits::values));
}

} // namespace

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
    cellCount += cells.size();
    checkSize(rows.size(), cellCount);
    rows.push_back({line, std::move(cells)});
}

void Sheet::spread(const std::vector<Merge>& merges)
{
    // A caption is merged across its row, and a wide cell across columns that hold nothing else. Neither is repeated.
    std::vector<bool> isCaption;
    std::vector<bool> isInUse(limits::tableColumns);
    for (const SheetRow& row : rows) {
        isCaption.push_back(row.filled() == 1);
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            isInUse[column] = isInUse[column] || !row.cells[column].isNull();
    }
    for (const Merge& merge : merges) {
        auto row = std::ranges::lower_bound(rows, merge.firstLine, {}, &SheetRow::line);
        if (row == rows.end() || row->line != merge.firstLine || row->cells.size() <= merge.firstColumn)
            continue;
        const Value value = row->cells[merge.firstColumn];
        const std::size_t last
            = isCaption[row - rows.begin()] ? merge.firstColumn : std::min(merge.lastColumn, limits::tableColumns - 1);
        for (; row != rows.end() && row->line <= merge.lastLine && !value.isNull(); ++row) {
            for (std::size_t column = merge.firstColumn; column <= last; ++column) {
                // A long text counts for the room that its copies take.
                cellCount += 1 + value.word().size() / sizeof(Value);
                checkSize(0, cellCount);
                if (!isInUse[column])
                    continue;
                row->cells.resize(std::max(row->cells.size(), column + 1));
                row->cells[column] = value;
            }
        }
    }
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
    return cell.isNumber() ? plainFigure(cell) : cell.word();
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
