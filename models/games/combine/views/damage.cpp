// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/views.h"

#include "models/games/combine/views/matchup.h"

#include <cmath>
#include <limits>

namespace muster::combine {
namespace {

enum class Measured : std::uint8_t { HitChance, PerHit, PerRound, ShotsToKill, KillChance };
constexpr std::array columnOrder{
    Measured::HitChance, Measured::PerHit, Measured::PerRound, Measured::ShotsToKill, Measured::KillChance};

/// The exact chances of one matchup at the plan's range.
struct ShotOdds
{
    const Matchup& matchup;
    const Conditions& conditions;
    int hits = matchup.gun->weapon.hits;
    double toHit = matchup.hitChance(conditions.ranges.front(), conditions.fullAtOptimum);
    Distribution hit
        = matchup.gun->die.distribution(damageFactor(matchup.gun->weapon, matchup.gun->hand, matchup.target->body));
    Distribution shot = hit.happeningWith(toHit);
    std::optional<int> needed = matchup.pointsToPutOut();

    std::optional<Distribution> round() const { return shot.total(hits, hits * std::ssize(shot.chances())); }

    std::optional<double> killChance() const
    {
        if (!needed || *needed > hits * std::ssize(shot.chances()))
            return 0;
        const std::optional<Distribution> total = shot.total(hits, *needed);
        // Below 1 by however little, since every shot can miss.
        return total ? std::optional(std::min(total->at(*needed), *needed > 0 ? std::nextafter(1.0, 0.0) : 1))
                     : std::nullopt;
    }

    std::optional<double> valueOf(Measured measured) const
    {
        if (measured == Measured::ShotsToKill)
            return needed ? shot.meanDrawsToReach(*needed) : std::numeric_limits<double>::infinity();
        if (measured == Measured::PerHit)
            return matchup.damagePerHit();
        if (measured == Measured::PerRound)
            return toHit * matchup.damagePerHit() * hits;
        return measured == Measured::KillChance ? killChance() : toHit;
    }
};

Measure measureOf(Measured measured, std::span<const Matchup> matchups)
{
    // An ion weapon kills nothing, so the labels follow the weapons.
    const auto byWeapons = [&](const Text& noIons, const Text& allIons, const Text& mixed) {
        const auto ions = std::ranges::count_if(matchups, &Gun::isIonic, &Matchup::gun);
        return ions == 0 ? noIons : ions == std::ssize(matchups) ? allIons : mixed;
    };
    switch (measured) {
    case Measured::HitChance:
        return {{"hitChance", TR("combine", "Hit chance"), TR("combine", "The chance that one shot lands."), true},
            {NumberStyle::Chance, 1}};
    case Measured::PerHit:
        return {{"damagePerHit", TR("combine", "Damage a hit"),
                    TR("combine", "The mean of a shot that lands, after armour."), true},
            {NumberStyle::Fixed, 2}};
    case Measured::PerRound:
        return {{"damagePerRound", TR("combine", "Damage a round"),
                    TR("combine", "The mean over all of one weapon's shots, misses included."), true},
            {NumberStyle::Fixed, 2}};
    case Measured::ShotsToKill:
        return {{"shotsToKill",
                    byWeapons(TR("combine", "Shots to kill"), TR("combine", "Shots to disable"),
                        TR("combine", "Shots to put out")),
                    TR("combine", "The mean number of shots, misses included, to kill, stun or disable the target."),
                    true, true},
            {NumberStyle::Fixed, 1}};
    case Measured::KillChance:
        break;
    }
    return {
        {"killChance",
            byWeapons(TR("combine", "Kill in a round"), TR("combine", "Disable in a round"),
                TR("combine", "Put out in a round")),
            TR("combine", "The chance that one weapon does it in one round, with every shot on this target."), true},
        {NumberStyle::Chance, 1}};
}

void addHitSteps(std::vector<Step>& steps, const Matchup& matchup)
{
    const Gun& gun = *matchup.gun;
    const Weapon& weapon = gun.weapon;
    steps.push_back({TR("combine", "Damage roll"),
        markedIf(weapon.estimated, TR("combine", "the mean of %1 to %2").with(weapon.minDamage, weapon.maxDamage)),
        plain((weapon.minDamage + weapon.maxDamage) / 2.0)});
    steps.push_back(matchup.skillBonusStep(gun.die.meanNormal()));
    if (gun.die.criticals > 0)
        steps.push_back({TR("combine", "Criticals"),
            TR("combine", "%1 of hits do %2").with(percent(gun.die.criticalChance(), 1), plain(gun.die.critical())),
            plain(gun.die.mean(), 3)});
    matchup.addReductionSteps(steps, gun.die.mean());
}

Step neededStep(const Matchup& matchup)
{
    const UnitRow& target = *matchup.target;
    const Pool pool = matchup.gun->weapon.type->pool;
    const std::optional<int> needed = matchup.pointsToPutOut();
    if (!needed)
        return {TR("combine", "Points to take"),
            TR("combine", "%1 damage cannot put this target out").with(std::string(matchup.gun->weapon.type->name)),
            plain(std::numeric_limits<double>::infinity())};
    const Text working
        = Text::join({target.start.shield > 0 ? TR("combine", "shield %1").with(target.start.shield) : Text(),
                         Text::join({poolName(pool, target.body.kind), target.start.of(pool)}, " ")},
            " + ");
    return {TR("combine", "Points to take"),
        markedIf(target.estimated,
            target.body.kind == UnitKind::Character ? TR("combine", "%1, stunned at 1").with(working) : working),
        *needed};
}

} // namespace

DamageTable damageTable(const Setup& setup, const DamageRequest& request)
{
    const int range = setup.conditions.ranges.front();
    const std::vector<Matchup> matchups = matchupsOf(setup);
    DamageTable table{.note = TR("combine", "Exact, for one unit's weapon at range %1.").with(range),
        .greyNote = TR("combine", "Weapons in grey do not fire at this range.")};
    for (const Measured measured : columnOrder)
        table.measures.push_back(measureOf(measured, matchups));
    for (const Matchup& matchup : matchups) {
        const ShotOdds odds{matchup, setup.conditions};
        DamageRow row{matchup.pairing(), markedIf(matchup.shooter->estimated, matchup.shooter->label),
            gunName(*matchup.gun), markedIf(matchup.target->estimated, matchup.target->label),
            fires(*matchup.shooter, *matchup.gun, range, setup.conditions.fullAtOptimum)};
        for (const Measured measured : columnOrder)
            row.values.push_back(odds.valueOf(measured));
        if (!table.add(std::move(row), request))
            return table;
    }
    return table;
}

Explanation explainDamage(const Setup& setup, int row, int measure)
{
    const Matchup matchup = matchupsOf(setup).at(row);
    const ShotOdds odds{matchup, setup.conditions};
    const Measured measured = columnOrder.at(measure);
    const Measure about = measureOf(measured, {&matchup, 1});

    Explanation explanation{TR("combine", "%1: %2 with %3 against %4")
            .with(about.column.label, matchup.shooter->label, gunName(*matchup.gun), matchup.target->label)};
    std::vector<Step>& steps = explanation.steps;
    if (measured != Measured::PerHit)
        steps = matchup.aimSteps(setup.conditions.ranges.front(), setup.conditions.fullAtOptimum);
    if (measured != Measured::HitChance)
        addHitSteps(steps, matchup);

    const auto draw = [&](const std::optional<Distribution>& distribution, Text amount) {
        if (distribution && !distribution->chances().empty())
            explanation.distribution
                = barChart(*distribution, about.column.label, std::move(amount), matchup.shooter->side);
    };
    const auto conclude = [&](Text working) {
        const std::optional<double> value = odds.valueOf(measured);
        steps.push_back(
            {about.column.label, value ? std::move(working) : TR("combine", "too large to work out exactly"),
                value ? Text(*value, about.format) : Text()});
    };
    switch (measured) {
    case Measured::HitChance: {
        Distribution one;
        one.add(1, 1);
        draw(one.happeningWith(odds.toHit).total(odds.hits, odds.hits), TR("combine", "Hits in a round"));
        break;
    }
    case Measured::PerHit:
        draw(odds.hit, TR("combine", "Damage of a hit"));
        break;
    case Measured::PerRound:
        conclude(TR_N("combine", "× %1 to hit × %n shot(s)").with(chance(odds.toHit, 2)).count(odds.hits));
        draw(odds.round(), TR("combine", "Damage in a round"));
        break;
    case Measured::ShotsToKill:
        steps.push_back(neededStep(matchup));
        conclude(TR("combine", "the mean, misses included"));
        if (odds.needed && odds.shot.mean() > 0)
            draw(odds.shot.drawsToReach(*odds.needed, 2000), TR("combine", "Shots needed"));
        break;
    case Measured::KillChance:
        steps.push_back(neededStep(matchup));
        conclude(TR_N("combine", "the chance that %n shot(s) take that many").count(odds.hits));
        draw(odds.round(), TR("combine", "Damage in a round"));
        if (odds.needed && explanation.distribution)
            explanation.distribution->markers.push_back({*odds.needed - 0.5, TR("combine", "enough")});
        break;
    }
    return explanation;
}

} // namespace muster::combine
