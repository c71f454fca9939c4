// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/review.h"

#include "models/game/estimates.h"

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
    GroupSummary summary{Text::join({modeName(base.mode), fields[keys::race],
        fields.has(keys::team) ? TR("planets4", "team %1").with(fields[keys::team]) : Text(),
        base.isNew ? TR("planets4", "newly founded") : Text()})};
    for (const UnitRow& row : base.rows)
        summary.rows.push_back({describeRow(setup, row), static_cast<double>(row.count)});
    std::vector<std::string> enemies;
    for (const Group& other : plan.groups) {
        if (&other != &group && areHostile(group, other))
            enemies.push_back(other.id);
    }
    summary.derived.set(keys::hostile, listOf(enemies));
    return summary;
}

Text summariseRace(const Entry& race)
{
    const FieldReader stats(schema().kindOf(race).fields, race.fields);
    std::vector<Text> parts;
    for (const Key<int>& key : {keys::colonistCombat, keys::crewCombat, keys::troopCombat, keys::highGuardCombat})
        parts.push_back(Text::join({stats.spec(key).label, stats.shown(key)}, " "));
    for (const Kind kind : {Fighter1, Fighter2, Fighter3}) {
        std::vector<Text> ratings;
        for (const TargetClass target : {Air, Soldiers, City, Armour})
            ratings.push_back(stats.shown(keys::fighterRating(kind, target)));
        if (race.fields.find(kindId(kind)))
            parts.push_back(TR("planets4", "%1: %2").with(kindName(kind), Text::join(ratings, "/")));
    }
    if (stats[keys::special] != Special::None)
        parts.push_back(stats.shown(keys::special));
    return markedOnce(race, schema(), Text::join(parts));
}

} // namespace

Text summaryOf(const Entry& entry)
{
    if (entry.kind == raceKindId)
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
