// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/views/toll.h"
#include "models/games/fleet/views/views.h"
#include "models/random/distribution.h"

namespace muster::fleet {
namespace {

enum class Quantity : std::uint8_t { Share, PerHit, PerRound, ToBreak, ToKill, RapidFire };

/// The exact figures of one stack's shots at another.
class Matchup
{
public:
    Matchup(const Setup& setup, int shooter, int target)
        : m_toll{setup.lineup.blow(shooter, target), fullHealth(setup.lineup.values[target], setup.lineup.rules)}
        , m_attack(m_toll.blow.attack * setup.scale)
    {
        const Lineup& lineup = setup.lineup;
        double units = 0;
        double endingUnits = 0;
        for (int other = lineup.first(lineup.sideOf(target)); other < lineup.end(lineup.sideOf(target)); ++other) {
            units += static_cast<double>(lineup.counts[other]);
            endingUnits += static_cast<double>(lineup.counts[other]) / lineup.blow(shooter, other).rapidFire;
        }
        m_share = static_cast<double>(lineup.counts[target]) / units;
        m_shots = units / endingUnits;
    }

    double share() const { return m_share; }
    double perHit() const { return m_attack; }
    double perRound() const { return m_shots * m_share * m_attack; }
    double rapidFire() const { return m_toll.blow.rapidFire; }
    /// One shooter's, at all enemies.
    double shots() const { return m_shots; }

    double toBreak() const { return m_toll.toBreak(); }
    double toKill() const { return m_toll.toKill(); }
    const Toll& toll() const { return m_toll; }

private:
    Toll m_toll;
    double m_attack;
    double m_share = 0;
    double m_shots = 1;
};

/// A column of the table.
struct DamageColumn
{
    Quantity quantity;
    double (Matchup::*valueOf)() const;
    Measure measure;
};

std::vector<DamageColumn> columnsOf(const Setup& setup)
{
    std::vector<DamageColumn> all{
        {Quantity::Share, &Matchup::share,
            {{"hitChance", TR("fleet", "Share of shots"),
                 TR("fleet", "The chance that a shot of round 1 goes at this row. Every shot hits something."), true},
                {NumberStyle::Chance, 1}}},
        {Quantity::PerHit, &Matchup::perHit,
            {{"damagePerHit", TR("fleet", "Damage a hit"),
                 TR("fleet", "The attack after research, before the shield takes any."), true},
                {NumberStyle::Short, 0}}},
        {Quantity::PerRound, &Matchup::perRound,
            {{"damagePerRound", TR("fleet", "Damage a round"),
                 TR("fleet", "What one shooter can expect to send at this row in round 1."), true},
                {NumberStyle::Short, 0}}},
        {Quantity::ToBreak, &Matchup::toBreak,
            {{"shotsToBreakShield", TR("fleet", "Shots to break"),
                 TR("fleet", "The hits within one round that take a full shield to nothing."), true, true},
                {}}},
        {Quantity::ToKill, &Matchup::toKill,
            {{"shotsToKill", TR("fleet", "Shots to kill"),
                 TR("fleet", "The mean number of hits within one round that destroy an undamaged unit."), true, true},
                {NumberStyle::Plain, 1}}}};
    if (setup.lineup.rules.explosions)
        all.push_back({Quantity::RapidFire, &Matchup::rapidFire,
            {{"rapidFire", TR("fleet", "Rapid fire"),
                 TR("fleet", "After a shot at this type, the shooter fires again in all but one of this many cases."),
                 true},
                {}}});
    return all;
}

std::vector<std::pair<int, int>> pairsOf(const Setup& setup)
{
    std::vector<std::pair<int, int>> pairs;
    for (const UnitRow& shooter : setup.rows) {
        for (const UnitRow& target : setup.rows) {
            if (shooter.stack >= 0 && target.stack >= 0 && shooter.side != target.side)
                pairs.emplace_back(shooter.stack, target.stack);
        }
    }
    return pairs;
}

Text effectOf(const Lineup& lineup, int shooter, int target)
{
    const Blow& blow = lineup.blow(shooter, target);
    if (lineup.bounces(shooter, target))
        return TR("fleet", "bounces");
    if (blow.kills)
        return TR("fleet", "kills");
    return blow.pierces ? TR("fleet", "pierces") : TR("fleet", "is soaked");
}

/// A row's name, with its fleet's number where another row of its side has the same.
Text nameOf(const Setup& setup, int stack)
{
    const UnitRow& own = setup.ofStack(stack);
    const auto isNamesake = [&](const UnitRow& other) {
        return other.stack >= 0 && other.side == own.side && other.name == own.name && other.ref.group != own.ref.group;
    };
    return markedIf(own.estimated,
        std::ranges::any_of(setup.rows, isNamesake) ? TR("fleet", "%1 (%2)").with(own.label, own.fleet) : own.label);
}

} // namespace

std::vector<Step> blowSteps(const Setup& setup, int shooter, int target)
{
    const Lineup& lineup = setup.lineup;
    const Blow& blow = lineup.blow(shooter, target);
    const auto value = [&](Text what, int stack, Stat stat) {
        const UnitRow& unit = setup.ofStack(stack);
        return Step{std::move(what), markedIf(unit.estimated, unit.workings[stat]),
            plain(static_cast<double>(unit.values[stat]) * setup.scale)};
    };
    std::vector<Step> steps{value(TR("fleet", "Attack"), shooter, Attack),
        value(TR("fleet", "Target's shield"), target, Shield), value(TR("fleet", "Target's hull"), target, Hull)};
    const Health fresh = fullHealth(lineup.values[target], lineup.rules);
    const Text ratio = percent(static_cast<double>(blow.attack) / std::max(1, lineup.values[target].shield), 2);
    if (lineup.bounces(shooter, target))
        steps.push_back({TR("fleet", "On a full shield"), TR("fleet", "%1 of it is too weak to count").with(ratio),
            TR("fleet", "bounces")});
    else if (blow.pierces)
        steps.push_back({TR("fleet", "On a full shield"), TR("fleet", "what gets through to the hull"),
            plain(blow.damageTo(fresh) * setup.scale)});
    else if (lineup.rules.shieldSteps)
        steps.push_back({TR("fleet", "On a full shield"), TR("fleet", "%1 of it, in whole steps").with(ratio),
            percent(blow.step / 100.0)});
    else
        steps.push_back({TR("fleet", "On a full shield"), TR("fleet", "soaked whole"), ratio});
    return steps;
}

DamageTable damageTable(const Setup& setup, const DamageRequest& request)
{
    const Lineup& lineup = setup.lineup;
    const std::vector<DamageColumn> columns = columnsOf(setup);
    DamageTable table{{}, {}, TR("fleet", "Exact, for undamaged units in round 1. Shields are refilled every round."),
        TR("fleet", "First hit")};
    for (const DamageColumn& column : columns)
        table.measures.push_back(column.measure);
    for (const auto& [shooter, target] : pairsOf(setup)) {
        const Matchup matchup(setup, shooter, target);

        const UnitRow& own = setup.ofStack(shooter);
        DamageRow row{
            {own.ref, own.type, {}, setup.ofStack(target).ref, lineup.bounces(shooter, target) ? "bounces" : ""},
            nameOf(setup, shooter), effectOf(lineup, shooter, target), nameOf(setup, target), true};
        for (const DamageColumn& column : columns)
            row.values.emplace_back((matchup.*column.valueOf)());
        if (!table.add(std::move(row), request))
            return table;
    }
    return table;
}

Explanation explainDamage(const Setup& setup, int row, int measure)
{
    const Lineup& lineup = setup.lineup;
    const auto [shooter, target] = pairsOf(setup).at(row);
    const Matchup matchup(setup, shooter, target);
    const Blow& blow = lineup.blow(shooter, target);
    const auto [quantity, valueOf, about] = columnsOf(setup).at(measure);
    Explanation explanation{
        TR("fleet", "%1: %2 against %3").with(about.column.label, nameOf(setup, shooter), nameOf(setup, target)),
        blowSteps(setup, shooter, target)};
    std::vector<Step>& steps = explanation.steps;
    const Step share{TR("fleet", "Share of shots"),
        TR("fleet", "its %1 among all their units").with(lineup.counts[target]), chance(matchup.share(), 2)};
    const Step shots{TR("fleet", "Shots a round"),
        matchup.shots() > 1 ? TR("fleet", "with rapid fire, at this mix") : Text(), plain(matchup.shots())};
    const Step breaking{TR("fleet", "Shots to break"), TR("fleet", "all within one round"), plain(matchup.toBreak())};
    switch (quantity) {
    case Quantity::Share:
        steps = {share};
        break;
    case Quantity::PerHit:
        steps.resize(1);
        break;
    case Quantity::PerRound:
        steps.insert(steps.end(),
            {shots, share,
                {about.column.label, TR("fleet", "attack × shots × share"),
                    plain(blow.attack * setup.scale * matchup.shots() * matchup.share())}});
        break;
    case Quantity::ToBreak:
        steps.push_back(breaking);
        break;
    case Quantity::ToKill:
        steps.insert(steps.end(),
            {breaking,
                {about.column.label,
                    lineup.rules.explosions ? TR("fleet", "the mean, with explosions below 70 % hull") : Text(),
                    plain(matchup.toKill())}});
        break;
    case Quantity::RapidFire:
        steps = {{about.column.label, {}, blow.rapidFire},
            {TR("fleet", "Fires again"), TR("fleet", "after a shot at this type"), chance(1 - 1.0 / blow.rapidFire)},
            shots};
        break;
    }

    const auto [safe, chances] = matchup.toll().deaths();
    Distribution hits;
    for (int index = 0; index < std::ssize(chances); ++index)
        hits.add(index, chances[index] > 1e-6 ? chances[index] : 0);
    if (!chances.empty()) {
        explanation.distribution
            = barChart(hits, about.column.label, TR("fleet", "Hits to kill"), lineup.sideOf(shooter));
        for (Point& bar : explanation.distribution->series.front().points)
            bar.x += static_cast<double>(safe + 1);
    }
    return explanation;
}

} // namespace muster::fleet
