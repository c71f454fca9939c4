// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/setup.h"

#include "models/text/names.h"

#include <numeric>

namespace muster::planets4 {
namespace {

Rules rulesOf(const FieldReader& settings)
{
    Rules rules{.alwaysTosses = settings[keys::alwaysTosses],
        .blockRatio = settings[keys::blockRatio],
        .blockCountsArmy = settings[keys::blockCountsArmy],
        .rushBack = 100 - settings[keys::rushBackPenalty],
        .lethality = settings[keys::lethality],
        .luckSpread = settings[keys::luckSpread],
        .psiStep = settings[keys::psiStep],
        .psiCap = settings[keys::psiCap],
        .droneDraft = settings[keys::droneDraft],
        .crushPrisoners = settings[keys::crushPrisoners]};
    for (const Mode mode : allModes)
        rules.rank[static_cast<int>(mode)] = mode == Mode::Peaceful ? 0 : settings[keys::rank(mode)];
    for (int kind = 0; kind < kindCount; ++kind)
        rules.toughness[kind] = classOf(kind) ? settings[keys::toughness(kind)] : 0;
    return rules;
}

void rateFighter(Race& race, int kind, const FieldReader& stats, FighterStat fighterStat)
{
    for (int targetClass = 0; targetClass < classCount; ++targetClass)
        race.rating[kind][targetClass] = stats[keys::fighterRating(kind, targetClass)] * ratingScale;
    const std::int64_t sum = std::reduce(race.rating[kind].begin(), race.rating[kind].end()) / 100;
    if (fighterStat == FighterStat::Custom)
        race.power[kind] = stats[keys::fighterPower(kind)] * powerScale;
    else
        race.power[kind] = fighterStat == FighterStat::Sum ? sum : sum / classCount;
}

Base baseOf(const Plan& plan, int index)
{
    const Group& group = plan.groups[index];
    const FieldReader fields(schema().groupFields, group.fields);
    Base base{group.name, group.side, fields[keys::mode], fields[keys::founded]};
    if (fields.has(keys::race))
        base.race = raceOf(plan.entry(fields[keys::race]), plan);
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

Parties Setup::openingParties(Pair pair) const
{
    const auto party = [&](int base) { return Party{&bases[base].race, bases[base].mode, opening(base)}; };
    return {party(pair[0]), party(pair[1])};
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

Balance::Balance(const Setup& setup, Pair pair)
    : invader{&setup.bases[pair[0]].race, invasionMode(setup.bases[pair[0]].mode), setup.opening(pair[0])}
    , sides(sidesOf(invader, setup.openingParties(pair)[1]))
    , attack(strengthOf(sides[0], setup.rules))
    , defence(strengthOf(sides[1], setup.rules))
    , line(captureLine(defence, *invader.race))
{
    const std::int64_t power = invader.race->power[Troop];
    const std::int64_t others = attack - strengthOf(sides[0], Ready, Troop, setup.rules);
    if (others > line)
        troopsNeeded = 0;
    else if (power > 0 && heldToSend((line - others) / power + 1, invader.mode, Troop) <= mostOfKind)
        troopsNeeded = (line - others) / power + 1;
}

std::vector<Pair> invasionsOf(const Setup& setup)
{
    std::vector<Pair> invasions;
    const std::vector<Pair> pairs = setup.pairsFrom(Side::Attacker);
    for (const int from : {0, 1}) {
        for (const Pair pair : pairs) {
            if (isInvasion(setup.bases[pair[from]].mode) || invasions.empty())
                invasions.push_back({pair[from], pair[1 - from]});
        }
    }
    return invasions;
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
    Race race{stats[keys::special]};
    race.captureRatio = settings[race.special == Special::Uea ? keys::ueaCaptureRatio : keys::captureRatio];
    race.power[Colonist] = stats[keys::colonistCombat] * powerScale / 10'000;
    race.power[Crew] = stats[keys::crewCombat] * powerScale / 100;
    race.power[Troop] = stats[keys::troopCombat] * powerScale;
    race.power[HighGuard] = stats[keys::highGuardCombat] * powerScale;
    for (const Kind kind : {Assault1, Assault2, Assault3})
        race.power[kind] = settings[keys::assaultPower] * powerScale;
    race.power[Turret] = settings[keys::turretPower] * powerScale;
    race.power[AaGun] = settings[keys::aaPower] * powerScale;
    for (int kind = 0; kind < kindCount; ++kind) {
        if (isFighter(kind)) {
            rateFighter(race, kind, stats, settings[keys::fighterStat]);
        } else if (kind != HighGuard) {
            for (int targetClass = 0; targetClass < classCount; ++targetClass)
                race.rating[kind][targetClass] = race.power[kind] * settings[keys::damage(kind, targetClass)];
        }
    }
    return race;
}

Kind kindOf(const Entry& unit, const Fields& overrides)
{
    return FieldReader(schema().kindOf(unit).fields, overrides, &unit.fields)[keys::countsAs];
}

bool areHostile(const Group& one, const Group& other)
{
    const auto names = [](const Group& group, const Group& enemy) {
        const Value* list = group.fields.find(keys::hostile);
        return list && std::ranges::find(list->list(), enemy.id, &Value::word) != list->list().end();
    };
    if (one.fields.find(keys::hostile) || other.fields.find(keys::hostile))
        return names(one, other) || names(other, one);
    const auto teamOf
        = [](const Group& group) { return folded(FieldReader(schema().groupFields, group.fields)[keys::team]); };
    return teamOf(one).empty() || teamOf(one) != teamOf(other);
}

} // namespace muster::planets4
