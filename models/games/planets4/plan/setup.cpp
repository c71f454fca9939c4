// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/setup.h"

#include "models/games/planets4/plan/schema.h"
#include "models/text/names.h"

#include <algorithm>
#include <numeric>

namespace muster::planets4 {
namespace {

Rules rulesOf(const FieldReader& settings)
{
    Rules rules{.alwaysTosses = settings.word("attackOrder") == "alwaysRandom",
        .blockRatio = settings.integer("blockRatio"),
        .blockCountsArmy = settings.word("blockCounts") == "army",
        .rushBack = 100 - settings.integer("rushBackPenalty"),
        .lethality = settings.integer("lethality"),
        .luckSpread = settings.integer("luckSpread"),
        .psiStep = settings.integer("psiStep"),
        .psiCap = settings.integer("psiCap"),
        .droneDraft = settings.integer("droneDraft"),
        .crushPrisoners = settings.integer("crushPrisoners")};
    for (int mode = 1; mode < modeCount; ++mode)
        rules.rank[mode] = settings.integer(rankKey(static_cast<Mode>(mode)));
    for (int kind = 0; kind < kindCount; ++kind)
        rules.toughness[kind] = classOf(kind) ? settings.amount(toughnessKey(kind)) : 0;
    return rules;
}

void rateFighter(Race& race, int kind, const FieldReader& stats, const std::string& fighterStat)
{
    for (int targetClass = 0; targetClass < classCount; ++targetClass)
        race.rating[kind][targetClass] = stats.amount(fighterKey(kind, targetClass)) * ratingScale;
    const std::int64_t sum = std::reduce(race.rating[kind].begin(), race.rating[kind].end()) / 100;
    if (fighterStat == "custom")
        race.power[kind] = stats.amount(kindKey(kind) + ".power") * powerScale;
    else
        race.power[kind] = fighterStat == "sum" ? sum : sum / classCount;
}

Base baseOf(const Plan& plan, int index)
{
    const Group& group = plan.groups[index];
    const FieldReader fields(schema().groupFields, group.fields);
    Base base{group.name, group.side, fields.choice<Mode>("mode"), fields.flag("founded")};
    if (fields.has("race"))
        base.race = raceOf(plan.entry(fields.word("race")), plan);
    for (const Row& row : group.units) {
        const Kind kind = kindOf(plan.entry(row.type), row.fields);
        base.rows.push_back({{index, static_cast<int>(base.rows.size())}, row.label(), kind, row.fielded()});
        base.held[kind] += row.fielded();
    }
    return base;
}

} // namespace

std::int64_t Setup::drafted(int base) const
{
    return pairs.empty() || bases[base].isNew ? 0 : draftOf(bases[base].held, bases[base].race, rules);
}

Counts Setup::opening(int base) const
{
    Counts held = bases[base].held;
    const std::int64_t drones = drafted(base);
    held[Colonist] -= drones;
    held[Troop] += drones;
    return held;
}

std::vector<Pair> Setup::pairsFrom(Side side) const
{
    std::vector<Pair> led = pairs;
    for (Pair& pair : led) {
        if (bases[pair[0]].side != side && bases[pair[1]].side == side)
            std::swap(pair[0], pair[1]);
    }
    std::ranges::stable_sort(led, {}, [&](const Pair& pair) { return bases[pair[0]].side == bases[pair[1]].side; });
    return led;
}

Setup readSetup(const Plan& plan)
{
    Setup setup{rulesOf(FieldReader(schema().settings, plan.settings))};
    for (int index = 0; index < std::ssize(plan.groups); ++index)
        setup.bases.push_back(baseOf(plan, index));
    for (int one = 0; one < std::ssize(plan.groups); ++one) {
        for (int other = one + 1; other < std::ssize(plan.groups); ++other) {
            if (!setup.bases[one].isNew && !setup.bases[other].isNew
                && areHostile(plan.groups[one], plan.groups[other]))
                setup.pairs.push_back({one, other});
        }
    }
    return setup;
}

Race raceOf(const Entry& entry, const Plan& plan)
{
    const FieldReader stats(schema().kindOf(entry).fields, entry.fields);
    const FieldReader settings(schema().settings, plan.settings);
    Race race{stats.choice<Special>("special")};
    race.captureRatio = settings.integer(race.special == Special::Uea ? "ueaCaptureRatio" : "captureRatio");
    race.power[Colonist] = stats.amount("colonistCombat") * powerScale / 10'000;
    race.power[Crew] = stats.amount("crewCombat") * powerScale / 100;
    race.power[Troop] = stats.amount("troopCombat") * powerScale;
    race.power[HighGuard] = stats.amount("highGuardCombat") * powerScale;
    for (const Kind kind : {Assault1, Assault2, Assault3})
        race.power[kind] = settings.amount("assaultPower") * powerScale;
    race.power[Turret] = settings.amount("turretPower") * powerScale;
    race.power[AaGun] = settings.amount("aaPower") * powerScale;
    for (int kind = 0; kind < kindCount; ++kind) {
        if (isFighter(kind)) {
            rateFighter(race, kind, stats, settings.word("fighterStat"));
        } else if (kind != HighGuard) {
            for (int targetClass = 0; targetClass < classCount; ++targetClass)
                race.rating[kind][targetClass] = race.power[kind] * settings.amount(damageKey(kind, targetClass));
        }
    }
    return race;
}

Kind kindOf(const Entry& unit, const Fields& overrides)
{
    const std::string key = FieldReader(schema().kindOf(unit).fields, overrides, &unit.fields).word("countsAs");
    int kind = 0;
    while (kindKey(kind) != key)
        ++kind;
    return static_cast<Kind>(kind);
}

bool areHostile(const Group& one, const Group& other)
{
    const auto names = [](const Group& group, const Group& enemy) {
        const Value* list = group.fields.find("hostile");
        return list && std::ranges::find(list->list(), enemy.id, &Value::word) != list->list().end();
    };
    if (one.fields.find("hostile") || other.fields.find("hostile"))
        return names(one, other) || names(other, one);
    const auto teamOf
        = [](const Group& group) { return folded(FieldReader(schema().groupFields, group.fields).word("team")); };
    return teamOf(one).empty() || teamOf(one) != teamOf(other);
}

} // namespace muster::planets4
