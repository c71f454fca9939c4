// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/summary.h"

#include "models/games/planets4/plan/schema.h"

namespace muster::planets4 {
namespace {

Text describeRow(const Setup& setup, const UnitRow& row)
{
    const Base& base = setup.bases[row.ref.group];
    if (row.count == 0)
        return {};
    if (const std::int64_t drones = setup.drafted(row.ref.group); row.kind == Colonist && drones > 0)
        return TR("planets4", "%1 drafted as troops").with(drones * row.count / base.held[Colonist]);
    const std::int64_t marching = base.isNew ? 0 : row.count * marchingPercent(base.mode, row.kind) / 100;
    if (marching == 0 || marching == row.count)
        return marching == 0 ? TR("planets4", "all stay") : TR("planets4", "all march");
    return TR("planets4", "%1 marching, %2 staying").with(marching, row.count - marching);
}

GroupSummary summariseBase(const Plan& plan, const Setup& setup, int index)
{
    const Group& group = plan.groups[index];
    const Base& base = setup.bases[index];
    const FieldReader fields(schema().groupFields, group.fields);
    GroupSummary summary{Text::join({modeName(base.mode), fields.word("race"),
        fields.has("team") ? TR("planets4", "team %1").with(fields.word("team")) : Text(),
        base.isNew ? TR("planets4", "newly founded") : Text()})};
    for (const UnitRow& row : base.rows)
        summary.rows.push_back({describeRow(setup, row), static_cast<double>(row.count)});
    std::vector<std::string> enemies;
    for (const Group& other : plan.groups) {
        if (&other != &group && areHostile(group, other))
            enemies.push_back(other.id);
    }
    summary.derived.set("hostile", listOf(enemies));
    return summary;
}

Text summariseRace(const Entry& race)
{
    const FieldSpecs& specs = schema().kindOf(race).fields;
    const FieldReader stats(specs, race.fields);
    std::vector<Text> parts;
    for (const char* key : {"colonistCombat", "crewCombat", "troopCombat", "highGuardCombat"})
        parts.push_back(
            markedIf(race.isEstimated(key), Text::join({findField(specs, key)->label, stats.shown(key)}, " ")));
    for (const Kind kind : {Fighter1, Fighter2, Fighter3}) {
        std::vector<Text> ratings;
        for (const TargetClass target : {Air, Soldiers, City, Armour})
            ratings.push_back(stats.shown(fighterKey(kind, target)));
        if (race.fields.find(kindKey(kind)))
            parts.push_back(markedIf(race.isEstimated(fighterKey(kind, Air)),
                TR("planets4", "%1: %2").with(kindName(kind), Text::join(ratings, "/"))));
    }
    if (stats.choice<Special>("special") != Special::None)
        parts.push_back(stats.shown("special"));
    return Text::join(parts);
}

} // namespace

Text summaryOf(const Entry& entry)
{
    if (entry.kind == "race")
        return summariseRace(entry);
    const std::optional<TargetClass> target = classOf(kindOf(entry));
    if (target)
        return TR("planets4", "In phase 1, a target of the class %1").with(className(*target));
    return kindOf(entry) == HighGuard ? TR("planets4", "Count in phase 2 only")
                                      : TR("planets4", "Fire in phase 1, and are never hit");
}

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    std::vector<GroupSummary> summaries;
    for (int base = 0; base < std::ssize(setup.bases); ++base)
        summaries.push_back(summariseBase(plan, setup, base));
    return summaries;
}

} // namespace muster::planets4
