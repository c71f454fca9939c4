// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/table_finding.h"

#include "models/formats/limits.h"
#include "models/formats/tables/across.h"
#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/text/failure.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

NamesUnit unitNamesOf(const ImportRequest& request)
{
    return [&request, localNames = entriesByLocalName(request.game)](const std::string& name) {
        const Entry* entry = request.known.find(localNames.value(headingKey(toQt(name)), name));
        return entry && request.game.schema().kindOf(*entry).role == Role::Unit;
    };
}

} // namespace

std::optional<std::vector<Sheet>> tablesIn(const QString& text, bool isCalledTable, const ImportRequest& request)
{
    const QStringView start = QStringView(text).trimmed();
    if (!isCalledTable && (start.startsWith(u'{') || start.startsWith(u'[')))
        return std::nullopt;

    const Headings& headings = Headings::of(request.game.schema());
    const NamesUnit namesUnit = unitNamesOf(request);
    const auto knownHeadings = [&](const Sheet& sheet) {
        return headings.findHeader(sheet).matched + typesAcross(sheet, headings, namesUnit);
    };
    if (start.startsWith(u'<') && text.contains(u"<tr", Qt::CaseInsensitive)) {
        std::vector<Sheet> sheets = readHtmlTables(text);
        std::erase_if(sheets, [&](const Sheet& sheet) { return knownHeadings(sheet) == 0; });
        return sheets.empty() ? std::nullopt : std::optional(std::move(sheets));
    }
    std::optional<Sheet> sheet = readDelimited(text, [&](const Sheet& sample) {
        return knownHeadings(sample) * static_cast<int>(limits::tableColumns)
            + (isCalledTable ? headings.findHeader(sample).width : 0);
    });
    // Two lines typed by hand are lined up with spaces.
    if (static const QRegularExpression gap(u" {2,}+"_s); !sheet && start.count(u'\n') == 1)
        sheet = readDelimited(start.toString().replace(gap, u"\t"_s), knownHeadings);
    if (!sheet || sheet->rows.empty())
        return isCalledTable ? std::optional(std::vector<Sheet>()) : std::nullopt;
    std::vector<Sheet> sheets;
    sheets.push_back(std::move(*sheet));
    return sheets;
}

void addSheets(
    std::vector<NamedSheet>& named, std::vector<Sheet> sheets, const std::string& file, const ImportRequest& request)
{
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty() && sheet.leftOut.empty(); });
    const auto isEmpty = [](const Sheet& sheet) { return sheet.rows.empty(); };
    if (std::ranges::all_of(sheets, isEmpty))
        throw BadInput(TR("import", "It has no table. Check that it is the right file."));
    const bool areSeveral = std::ssize(sheets) - std::ranges::count_if(sheets, isEmpty) > 1;
    const NamesUnit namesUnit = unitNamesOf(request);
    for (Sheet& sheet : sheets) {
        turnDownwards(sheet, Headings::of(request.game.schema()), namesUnit);
        const std::string part = sheet.name.empty() ? std::to_string(&sheet - sheets.data() + 1) : sheet.name;
        const bool isPart = areSeveral || isEmpty(sheet);
        named.push_back({isPart ? std::string(file).append(" (").append(part).append(")") : file, std::move(sheet)});
    }
}

} // namespace muster
