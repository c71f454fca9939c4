// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/across.h"

#include "models/text/numbers.h"

#include <algorithm>
#include <span>

namespace muster {
namespace {

bool isCount(const Value& cell)
{
    return cell.isNumber() || readNumber(cell.word(), Expect::Whole).status != TypedNumber::Status::NotANumber;
}

int typesIn(const SheetRow& row, const NamesUnit& namesUnit)
{
    return static_cast<int>(
        std::ranges::count_if(row.cells, [&](const Value& cell) { return cell.isWord() && namesUnit(nameIn(cell)); }));
}

/// Null if there is none.
const SheetRow* lineOfTypes(const Sheet& sheet, const Headings& headings, const NamesUnit& namesUnit)
{
    // A catalogue may have a column for each type too, as for its rapid fire.
    const auto headsFigure = [&](const Value& cell) {
        const std::optional<Target> target = headings.ofCatalogue().find(cell.word());
        return target && target->role == Target::Role::Field;
    };
    constexpr std::size_t deepest = 4;
    for (std::size_t index = 0; index < deepest && index + 1 < sheet.rows.size(); ++index) {
        const SheetRow& row = sheet.rows[index];
        const SheetRow& below = sheet.rows[index + 1];
        if (row.filled() > 1 && std::ranges::none_of(row.cells, isCount) && std::ranges::any_of(below.cells, isCount)
            && 2 * typesIn(row, namesUnit) >= row.filled() && typesIn(below, namesUnit) == 0)
            return headings.findHeader(sheet).matched > 0 && std::ranges::any_of(row.cells, headsFigure) ? nullptr
                                                                                                         : &row;
    }
    return nullptr;
}

} // namespace

int typesAcross(const Sheet& sheet, const Headings& headings, const NamesUnit& namesUnit)
{
    const SheetRow* types = lineOfTypes(sheet, headings, namesUnit);
    return types ? typesIn(*types, namesUnit) : 0;
}

void turnDownwards(Sheet& sheet, const Headings& headings, const NamesUnit& namesUnit)
{
    const SheetRow* header = lineOfTypes(sheet, headings, namesUnit);
    if (!header)
        return;
    const auto lines = std::span(sheet.rows).subspan(header - sheet.rows.data() + 1);
    std::vector<Value> newHeadings{"type", "count", "group"};
    std::vector<std::size_t> types;
    std::vector<std::size_t> ofGroups;
    std::optional<std::size_t> names;
    for (std::size_t column = 0; column < header->cells.size(); ++column) {
        const std::string heading = nameIn(header->cells[column]);
        const std::optional<Target> target = namesUnit(heading) ? std::nullopt : headings.ofRoster().find(heading);
        const auto hasCount
            = [column](const SheetRow& line) { return column < line.cells.size() && isCount(line.cells[column]); };
        if (heading.empty() ? column == 0
                            : target && (target->role == Target::Role::Group || target->role == Target::Role::Name)) {
            names = column;
        } else if (!target && (namesUnit(heading) || std::ranges::any_of(lines, hasCount))) {
            // One that is misspelt is then named, as in any roster.
            types.push_back(column);
        } else if (!target || target->role != Target::Role::Type) {
            ofGroups.push_back(column);
            newHeadings.emplace_back(heading);
        }
    }

    Sheet turned{sheet.name, {}, sheet.separator, 0, sheet.leftOut};
    turned.add(header->line, newHeadings);
    for (const SheetRow& line : lines) {
        const auto at = [&](std::size_t column) { return column < line.cells.size() ? line.cells[column] : Value(); };
        const Value given = names ? at(*names) : Value();
        const std::optional<Target> label = headings.ofRoster().find(given.word());
        Value group = label && label->role == Target::Role::Count ? Value() : given;
        if (group.isNull() && lines.size() > 1)
            group = std::to_string(&line - lines.data() + 1);
        for (std::size_t column = 0; column < line.cells.size(); ++column) {
            const bool hasHeading = column < header->cells.size();
            if (at(column).isNull() || (hasHeading && std::ranges::count(types, column) == 0))
                continue;
            std::vector<Value> cells{hasHeading ? header->cells[column] : Value(), at(column), group};
            std::ranges::transform(ofGroups, std::back_inserter(cells), at);
            turned.add(line.line, std::move(cells));
        }
    }
    sheet = std::move(turned);
}

} // namespace muster
