// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/presentation/fit.h"

#include <algorithm>

namespace muster {

Text Capacity::text() const
{
    return Text::join({label, most ? TR("lab", "%1/%2").with(plain(used), plain(*most)) : plain(used)}, " ");
}

bool Bay::causes(const Problem& problem) const
{
    return problem.place.field == "equipment." + id || std::ranges::count(dials, problem.place.field, &Dial::key) > 0;
}

Table figuresTable(const Fit& fit, const Fit* pinned)
{
    Table table{.columns
        = {{"figure", TR("lab", "Figure")}, {.key = "value", .label = TR("lab", "This fit"), .figures = true}}};
    if (pinned)
        table.columns.push_back({.key = "pinned", .label = TR("lab", "Pinned"), .figures = true});
    for (const Fit::Figure& figure : fit.figures) {
        TableRow& row = table.rows.emplace_back(TableRow{{figure.label, figure.shown}});
        if (!pinned)
            continue;
        const auto other = std::ranges::find(pinned->figures, figure.key, &Fit::Figure::key);
        row.cells.push_back(other == pinned->figures.end() ? Text() : other->shown);
        row.strong = other != pinned->figures.end() && other->value != figure.value;
    }
    return table;
}

Table baysTable(const Fit& fit)
{
    Table table{.columns
        = {{{}, TR("lab", "Part")}, {{}, TR("lab", "Set to")}, {{}, TR("lab", "Room")}, {{}, TR("lab", "Carries")}}};
    for (const Bay& bay : fit.bays) {
        std::vector<Text> dials;
        for (const Bay::Dial& dial : bay.dials)
            dials.push_back(Capacity{dial.key, dial.label, dial.value, dial.most}.text());
        std::vector<Text> room;
        std::ranges::transform(bay.capacities, std::back_inserter(room), &Capacity::text);
        std::vector<Text> items;
        for (const Bay::Item& item : bay.items)
            items.push_back(item.count > 1 ? TR("report", "%1 × %2").with(item.count, item.name) : Text(item.name));
        table.rows.push_back({{bay.label, Text::join(dials), Text::join(room), Text::join(items)}});
    }
    return table;
}

} // namespace muster
