// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/explorer/testbed.h"

#include "models/plan/conform.h"
#include "models/plan/local_names.h"
#include "models/plan/lookup.h"

namespace muster {

namespace {

bool takesPart(const Plan& plan, const Game& game, const Row& row)
{
    return game.explorer()->takesPart(game.schema().kindOf(plan.entry(row.type)));
}

RowRef firstRowOf(const Plan& plan, const Game& game, Side side)
{
    for (const RowRef ref : plan.rows()) {
        if (plan.sideOf(ref) == side && plan.row(ref).fielded() > 0 && takesPart(plan, game, plan.row(ref)))
            return ref;
    }
    return {};
}

/// Some editions lack the game's own choice.
Row standIn(const Plan& plan, const Game& game, const Catalogue& known, Side role)
{
    const Scopes scopes = game.scopesOf(plan);
    Row row = game.schema().explorer->standIns[indexOf(role)];
    const auto fits
        = [&](const Entry* entry) { return entry && game.explorer()->takesPart(game.schema().kindOf(*entry)); };
    if (fits(entryFor(plan, row.type, known, scopes)))
        return row;
    const std::vector<const Entry*> entries = entriesFor(plan, known, scopes);
    return {.type = (*std::ranges::find_if(entries, fits))->name};
}

/// In a group of its own, which has the fields of `like` or else of the side's first. The other rows keep their places.
RowRef addApart(Plan& plan, Side side, Row row, int like = -1)
{
    const auto first = std::ranges::find(plan.groups, side, &Group::side);
    Group group{.name = keyOf(side), .side = side};
    if (like >= 0 || first != plan.groups.end())
        group.fields = like >= 0 ? plan.groups[like].fields : first->fields;
    row.id.clear();
    row.benched = false;
    row.isDead = false;
    group.units = {std::move(row)};
    plan.groups.push_back(std::move(group));
    return {static_cast<int>(plan.groups.size()) - 1, 0};
}

} // namespace

Testbed testbedFor(const Plan& plan, const Game& game, const Catalogue& known)
{
    Testbed testbed{plan};
    // Completing it would bring in every entry that these name.
    testbed.plan.stock.clear();
    testbed.plan.explorer = {};

    const auto place = [&](Side role, const std::string& chosen, Side side) {
        const RowRef own = plan.locate(chosen);
        if (own.isRow() && takesPart(plan, game, plan.row(own))) {
            if (plan.row(own).fielded() > 0 && (role == Side::Attacker || plan.sideOf(own) == side))
                return own;
            Row copy = plan.row(own);
            copy.count = 1;
            for (const FieldSpec& spec : game.schema().kindOf(plan.entry(copy.type)).rowFields) {
                if (spec.isVital)
                    copy.fields.set(spec.key, {});
            }
            return addApart(testbed.plan, side, std::move(copy), own.group);
        }
        const Entry* type = chosen.empty() ? nullptr : entryFor(plan, chosen, known, game.scopesOf(plan));
        if (type && game.explorer()->takesPart(game.schema().kindOf(*type)))
            return addApart(testbed.plan, side, {.type = type->name});
        if (const RowRef first = firstRowOf(plan, game, side); first.isRow())
            return first;
        testbed.standsIn[indexOf(role)] = true;
        return addApart(testbed.plan, side, standIn(plan, game, known, role));
    };
    testbed.shooter = place(Side::Attacker, plan.explorer.shooter, plan.viewpoint());
    testbed.target = place(Side::Defender, plan.explorer.target, opposite(testbed.plan.sideOf(testbed.shooter)));
    complete(testbed.plan, game, known);
    return testbed;
}

Text nameIn(const Testbed& testbed, Side role)
{
    const Text label
        = localLabel(testbed.plan, testbed.plan.row(role == Side::Attacker ? testbed.shooter : testbed.target));
    return testbed.standsIn[indexOf(role)] ? TR("explorer", "%1, a stand-in").with(label) : label;
}

Text addStandIns(Plan& plan, const Game& game, const Catalogue& known)
{
    for (const Side side : bothSides) {
        if (plan.fielded(side) > 0 || plan.fielded(opposite(side)) == 0)
            continue;
        Row row = standIn(plan, game, known, Side::Defender);
        row.count = std::min(plan.fielded(opposite(side)), game.schema().mostInRow);
        addApart(plan, side, row);
        complete(plan, game, known);

        std::vector<Text> items;
        for (const auto& [slot, names] : row.equipment)
            items.insert(items.end(), names.begin(), names.end());
        const Text units = TR("explorer", "%1 × %2").with(row.count, localName(plan, row.type));
        return TR("explorer", "The other side is empty, so this is against a stand-in: %1.")
            .with(items.empty() ? units : TR("explorer", "%1 with %2").with(units, Text::join(items)));
    }
    return {};
}

Volleys volleysIn(Plan plan, const Game& game, const Catalogue& known, std::vector<double> ranges)
{
    const Schema& schema = game.schema();
    const std::size_t rows = plan.rows().size();
    Volleys volleys;
    if (game.explorer() && !schema.rangeKey.empty()) {
        if (ranges.empty())
            ranges = {FieldReader(schema.settings, plan.settings).value(schema.rangeKey).number()};
        volleys.note = addStandIns(plan, game, known);
        if (std::ranges::all_of(bothSides, [&](Side side) { return firstRowOf(plan, game, side).isRow(); }))
            volleys.rows = game.explorer()->volleys(plan, ranges);
    }
    volleys.rows.resize(rows);
    return volleys;
}

} // namespace muster
