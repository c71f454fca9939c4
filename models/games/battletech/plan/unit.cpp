// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/unit.h"

#include <utility>

namespace muster::battletech {
namespace {

void applyTo(Ballistics& weapon, const Effect& effect)
{
    const auto change = [&](double& figure) { figure = positivePart(effect.appliedTo(figure)); };
    switch (effect.statistic) {
    case Statistic::Heat:
        return change(weapon.heat);
    case Statistic::Damage:
        return change(weapon.damage);
    case Statistic::Instability:
        return change(weapon.instability);
    case Statistic::Critical:
        return change(weapon.critical);
    case Statistic::JumpDamage:
        return change(weapon.jumpDamage);
    case Statistic::LongRange:
        return change(weapon.limits[2]);
    case Statistic::MaxRange:
        return change(weapon.maxRange);
    case Statistic::Clustering:
        return change(weapon.clustering);
    case Statistic::PipsIgnored:
        return change(weapon.pipsIgnored);
    case Statistic::LongRangeModifier:
        weapon.longRangeModifier = effect.appliedTo(weapon.longRangeModifier);
        return;
    case Statistic::Refire:
        return change(weapon.refire);
    default:
        weapon.accuracy = effect.appliedTo(weapon.accuracy);
    }
}

void addTo(Suite& suite, const Item& item)
{
    // Of two probes, the one with the wider radius is used.
    if (item.probe != Sensor::Mech && item.probeRadius >= suite.probeRadius) {
        suite.sensor = item.probe;
        suite.probeRadius = item.probeRadius;
    }
    if (item.ecm != Ecm::None) {
        suite.ecm = std::max(suite.ecm, item.ecm);
        suite.bubbles[ordinal(item.ecm)] = std::max(suite.bubbles[ordinal(item.ecm)], item.ecmRadius);
    }
    suite.hasStealth |= item.concealment == Concealment::Stealth;
    suite.hasNullSignature |= item.concealment == Concealment::NullSignature;
    suite.hasVoidSignature |= item.concealment == Concealment::VoidSignature;
    suite.hasChameleon |= item.concealment == Concealment::Chameleon;
    FireControl& system = item.fireControl >= FireControl::C3 ? suite.link : suite.artemis;
    system = std::max(system, item.fireControl);
}

/// How many working items before this one have the same effect.
int copiesBefore(const Unit& unit, int item, const Effect& effect)
{
    std::ptrdiff_t copies = 0;
    for (int earlier = 0; earlier < item; ++earlier)
        copies += unit.works(earlier) ? std::ranges::count(unit.design->items[earlier].effects, effect) : 0;
    return static_cast<int>(copies);
}

void takeEffects(Unit& unit, int item)
{
    for (const Effect& effect : unit.design->items[item].effects) {
        if (effect.isBubble()) {
            unit.bubbles.push_back(&effect);
            continue;
        }
        if (effect.isOnHit() || !effect.stacksOn(effect.stacks > 0 ? copiesBefore(unit, item, effect) : 0))
            continue;
        if (effect.reach == Reach::Self)
            unit.ownStats.apply(effect);
        else if (effect.weapons == "melee" || effect.weapons == "dfa")
            applyTo(effect.weapons == "dfa" ? unit.drop : unit.blow, effect);
        for (std::size_t gun = 0; effect.reach == Reach::Weapons && gun < unit.weapons.size(); ++gun) {
            if ((effect.guns >> gun & 1U) != 0)
                applyTo(unit.weapons[gun], effect);
        }
    }
}

Doctrine doctrineFor(const Unit& unit)
{
    if (unit.arms.indirect >= 0.5)
        return Doctrine::Support;
    return unit.traits.wouldRatherBrawl ? Doctrine::Brawl : Doctrine::Hold;
}

} // namespace

Unit::Unit(const Rules& itsRules, const UnitDesign& itsDesign, Point place)
    : UnitStatus(itsDesign.bare)
    , rules(&itsRules)
    , design(&itsDesign)
    , side(itsDesign.side)
    , at(place)
    , facing(stepFrom({}, itsDesign.heading, 1))
    , plating(itsDesign.plating)
    , fullPoints(std::max(1.0, plating.total()))
    , injuries(itsDesign.injuries)
{
    for (const auto layer : {&Plating::armor, &Plating::rearArmor, &Plating::structure})
        std::ranges::transform(plating.*layer, design->worn.*layer, (plating.*layer).begin(), std::minus());
    for (const Item& item : design->items)
        itemStates.push_back(item.isLost ? ItemState{ItemState::Condition::Destroyed}
                                         : ItemState{.rounds = item.rounds - item.roundsUsed});
    refit();
    stats = ownStats;
    heat = design->heatCarried;
    isOverheated = !isWithin(heat, stats[Statistic::OverheatLevel]);
    instability = std::min(design->instabilityCarried, stats[Statistic::Stability]);
    isUnsteady = isWithin(unsteadyPercent(*rules, pilot), 100 * instability / stats[Statistic::Stability]);
    reckon();
    doctrine = design->doctrine == Doctrine::ByLoadout ? doctrineFor(*this) : design->doctrine;
}

int Unit::shotsReady(int gun) const
{
    const Gun& mounted = design->guns[gun];
    if (!works(mounted.item))
        return 0;
    if (!mounted.needsAmmo)
        return weapons[gun].shots;
    int rounds = 0;
    for (const int feed : mounted.feeds)
        rounds += itemStates[feed].rounds;
    return std::min(rounds, weapons[gun].shots);
}

int Unit::spend(int gun)
{
    const Ballistics& weapon = weapons[gun];
    const int drawn = feeds[gun] != 0 ? weapon.shots : 0;
    int& rounds = itemStates[feeds[gun]].rounds;
    // An earlier gun may have emptied its bin.
    if ((loaded & gunBit(gun)) == 0) [[unlikely]]
        return 0;
    justFired |= gunBit(gun);
    if (chassis == Chassis::Mech)
        heat += heatOf(weapon, *this);
    if (rounds - drawn < std::min(1, drawn)) [[unlikely]]
        return spendLast(gun);
    rounds -= drawn;
    return weapon.shots;
}

int Unit::spendLast(int gun)
{
    int shots = 0;
    for (const int feed : design->guns[gun].feeds) {
        const int taken = std::min(weapons[gun].shots - shots, itemStates[feed].rounds);
        itemStates[feed].rounds -= taken;
        shots += taken;
    }
    countArms();
    return shots;
}

void Unit::lose(int item)
{
    const Item& lost = design->items[item];
    itemStates[item] = {ItemState::Condition::Destroyed};
    ownStats[Statistic::Sinking] -= lost.sinking;
    jets -= lost.isJet && chassis == Chassis::Mech ? 1 : 0;
    const Outdated ifPlain = lost.sinking != 0 ? Outdated::Cooling : Outdated::Rounds;
    outdated = std::max(outdated, lost.isPlain ? ifPlain : Outdated::Everything);
}

void Unit::takeStock()
{
    if (outdated == Outdated::Everything)
        refit();
    else if (outdated != Outdated::Nothing)
        countArms();
}

void Unit::refit()
{
    const std::vector<Item>& items = design->items;
    ownStats = design->bare.stats;
    suite = design->bare.suite;
    blow = design->blow;
    drop = design->drop;
    jets = 0;
    mortar = -1;
    pings = false;
    bubbles.clear();
    weapons.clear();
    for (const Gun& gun : design->guns)
        weapons.push_back(items[gun.item].ballistics);

    const auto hasEcm = [&] {
        return std::ranges::any_of(
            items, [&](const Item& item) { return works(static_cast<int>(&item - items.data())) && item.isEcm(); });
    };
    for (int index = 0; index < std::ssize(items); ++index) {
        const Item& item = items[index];
        if (!works(index) || (item.needsEcm && !hasEcm()))
            continue;
        pings |= item.pings;
        mortar = item.blast > 0 && itemStates[index].rounds > 0 ? index : mortar;
        ownStats[Statistic::Sinking] += item.sinking;
        jets += item.isJet && chassis == Chassis::Mech ? 1 : 0;
        if (item.kind == Item::Kind::Gear)
            addTo(suite, item);
        takeEffects(*this, index);
    }
    const auto charges = std::ranges::find(bubbles, Statistic::StealthCharges, &Effect::statistic);
    cloak = charges == bubbles.end() ? nullptr : *charges;
    if (suite.hasStealth)
        suite.bubbles = {};
    if (suite.hasStealth || suite.hasVoidSignature)
        suite.hasChameleon = false;
    outdated = Outdated::Everything;
    countArms();
}

void Unit::countArms()
{
    std::array<const Ballistics*, mostGuns> ready;
    std::size_t count = 0;
    const std::uint32_t wereLoaded = std::exchange(loaded, 0);
    reach = indirectReach = -1;
    mostHeat = 0;
    for (const int gun : design->byReach) {
        const Gun& mounted = design->guns[gun];
        const auto feed = std::ranges::find_if(mounted.feeds, [this](int bin) { return itemStates[bin].rounds > 0; });
        if (!works(mounted.item) || weapons[gun].shots == 0 || (mounted.needsAmmo && feed == mounted.feeds.end()))
            continue;
        feeds[gun] = static_cast<std::uint8_t>(mounted.needsAmmo ? *feed : 0);
        mostHeat += weapons[gun].isCoil ? HUGE_VAL : weapons[gun].heat;
        loaded |= gunBit(gun);
        reach = std::max(reach, weapons[gun].maxRange);
        indirectReach = std::max(indirectReach, weapons[gun].isIndirect ? weapons[gun].maxRange : -1);
        if (weapons[gun].damage > 0)
            ready[count++] = &weapons[gun];
    }
    if (loaded != wereLoaded || outdated > Outdated::Rounds)
        arms.assess(*rules, design->bare, coolingOf(*rules, ownStats, Ground::Open), std::span(ready).first(count));
    outdated = Outdated::Nothing;
    setPoints(plating.total());
}

void Unit::setPoints(double left)
{
    // The harm that it can do, for each point. Pilots like to finish what is hurt, and a frail unit is not as soon
    // killed as its points suggest, since hits spread.
    constexpr double spread = 300;
    points = positivePart(left);
    worth = (arms.peak + blow.damage * (1.0 / 3) + 1) * (2 * fullPoints - points) / (fullPoints * (points + spread));
}

void Unit::reckon()
{
    constexpr double anyHeat = 1e6;
    const MoveRules& move = rules->move;
    const double share
        = std::max(move.leastShare, 1 - (isOverheated ? move.overheatedLoss : 0) - (limps() ? move.lostLegLoss : 0));
    const double cools = cooling(*rules, *this);
    const double jump = jumpReach(move, *this, jets);
    const auto guardWith = [this](bool isInCover, bool braces) {
        return guardFactor(rules->harm, guardLevel(chassis, isInCover, braces, pilot.has(Ability::Bulwark)));
    };
    const bool prefersBlows = strikes() && 3 * arms.peak < blow.damage;
    traits = {.cooling = cools,
        .heatLimit = chassis == Chassis::Mech ? stats[Statistic::OverheatLevel] + design->heatRisk + cools : anyHeat,
        .reach
        = {0, positivePart(stats[Statistic::Walk]) * share, jump, positivePart(stats[Statistic::Sprint]) * share},
        .roomToJump = jump > 0 ? jumpHeat(rules->heat, jump) + arms.heat / 2 : HUGE_VAL,
        .heatPrice = arms.heat > cools ? 0.4 * arms.total / arms.heat : 0.05,
        .stake = std::max({arms.peak, blow.damage / 2, 10.0}),
        .unsteadyAt = chassis == Chassis::Mech
            ? (unsteadyPercent(*rules, pilot) - epsilon) * 0.01 * stats[Statistic::Stability]
            : HUGE_VAL,
        .baseChance = baseChance(rules->aim, pilot),
        .defence = sizeModifier(rules->aim, *this) + stats[Statistic::ToHitThis],
        .guard = {1, guardWith(true, false), guardWith(true, true)},
        .wouldRatherStrike = prefersBlows,
        .wouldRatherBrawl = prefersBlows || 3 * arms.close >= 2 * arms.total};
}

bool Unit::takeHitEffects(const Item& weapon, int hits)
{
    bool isMarked = weapon.ballistics.guidance == Guidance::Narc;
    carriesPod |= isMarked;
    for (const Effect& effect : weapon.effects) {
        if (!effect.isOnHit())
            continue;
        isMarked = true;
        const auto isAlike = [&](const HitEffect& hit) { return hit.effect->statistic == effect.statistic; };
        // The oldest gives way, so a second hit renews a mark that does not stack.
        if (!effect.stacksOn(static_cast<int>(std::ranges::count_if(hitEffects, isAlike))))
            hitEffects.erase(std::ranges::find_if(hitEffects, isAlike));
        for (int copies = effect.stacks < 0 ? hits : 1; copies > 0; --copies)
            hitEffects.push_back({&effect, effect.rounds});
    }
    return isMarked;
}

} // namespace muster::battletech
