// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

void claimByBeam(const State& state, const Ship& shooter, Ship& target)
{
    const bool displacesNpc
        = shooter.isPlayer() && target.lastAttacker != nobody && !state.ships[target.lastAttacker].isPlayer();
    if (!state.edition.beamsMakeContact || !target.isDoomed() || displacesNpc)
        target.lastAttacker = shooter.index;
}

void touch(const State& state, Ship& shooter, const Beam& beam, Ship& target, double power)
{
    claimByBeam(state, shooter, target);
    const double damage = beamDamage(power);
    Blow blow = beamBlow(beam, damage, target.shield.isUp());
    const int toughness = shooter.type().toughness;
    if (state.edition.limitsBeamsAmongNpcs && !shooter.isPlayer() && !target.isPlayer()
        && blow.hull >= 5 * toughness + 10)
        blow.hull = 5 * toughness + 6 + roll(shooter.dice, 5);
    const Wound wound = damage > 0 ? strike(target, blow) : Wound();
    if (state.recorder) {
        const events::ByBeam cause{beam.mark, beam.charge, beam.isHyper ? -1 : beam.spread, target.isInHyperspace()};
        noteHit(state, cause, shooter.index, target, wound, distanceBetween(shooter.at, target.at));
    }
    const bool isGlancing = state.edition.beamsMakeContact && !beam.isHyper && blow.hull == 0;
    for (Ship* ship : {&shooter, &target})
        ship->combatTicks = std::max(ship->combatTicks, state.edition.combatTicks / (isGlancing ? 2 : 1));
    provoke(state, target, shooter);
    const auto guardsTarget = [&](const Ship& other) {
        return other.type().pilot == Pilot::Droid && other.type().breed() == Breed::DefenseDrone
            && other.type().faction == target.type().faction;
    };
    if (state.edition.npcsHaveStocks && !target.isPlayer() && std::ranges::any_of(state.ships, guardsTarget))
        shooter.mind.dislike += wound.shieldMark > 0 ? 2 : blow.hull;
    riskOutage(state, target);
    riskLocation(state, target, blow.hull);
}

/// A quick test that only rules out what is well clear of the widest arc.
bool isRoughlyAlong(Point course, Point offset)
{
    const double along = dot(course, offset);
    return along >= 0 && along * along >= 0.97 * dot(offset, offset);
}

} // namespace

std::optional<double> powerAgainst(const State& state, const Ship& shooter, const Beam& beam, const Ship& target)
{
    if (!isNearer(shooter.at, target.at, beam.isHyper ? shooter.scanRange : beam.reach()) || state.shelters(target.at)
        || (beam.isHyper && !target.isInHyperspace()))
        return std::nullopt;
    const double power = beamPower(state.rules, beam, distanceBetween(shooter.at, target.at),
        {target.type().tons, target.vulnerability(), target.isInHyperspace()});
    const bool touches = state.edition.beamsMakeContact
        ? power > 0 && (shooter.isPlayer() || beam.isHyper || power >= 0.5)
        : power > 0 || beam.isHyper;
    if (!touches)
        return std::nullopt;
    return power;
}

bool isSpared(const State& state, const Ship& shooter, const Ship& target)
{
    if (!state.edition.beamsSpareFriends)
        return false;
    if (!shooter.isPlayer())
        return !target.isPlayer() && target.type().faction == shooter.type().faction;
    const int attacker = target.mind.distressedBy;
    const bool isProtected
        = target.isPlayer() ? target.side() == shooter.side() : state.isAround(attacker) && attacker != shooter.index;
    return isProtected && shooter.lock != target.index;
}

void fireBeam(State& state, Ship& shooter, double bearing, int spread)
{
    const Edition& edition = state.edition;
    const Beam beam = beamOf(shooter, spread);
    const double aim = asHeading(shooter.heading + bearing);
    // Among a few ships the quick test saves less than its sine costs.
    const std::optional course = state.ships.size() > 3 ? std::optional(stepFrom({}, aim, 1)) : std::nullopt;
    shooter.noteOpening(state.now);
    if (beam.isHyper) {
        pay(state, shooter, hyperPhaserFlux);
        ++shooter.usedThisTick[Phaser];
    } else if (shooter.isPlayer() || edition.npcsDropShields) {
        dropShield(shooter);
    }
    bool hasTouched = false;
    for (Ship& target : state.ships) {
        if (&target == &shooter || !target.isInPlay() || (course && !isRoughlyAlong(*course, target.at - shooter.at))
            || !isInArc(state.rules, beam, aim, shooter.headingTo(target.at)) || isSpared(state, shooter, target))
            continue;
        if (const std::optional<double> power = powerAgainst(state, shooter, beam, target)) {
            hasTouched = true;
            touch(state, shooter, beam, target, *power);
            state.flash({BeamLayer, shooter.index, shooter.at, target.at});
        }
    }
    if (!edition.beamsMakeContact)
        startTimer(state, shooter);
    if (!beam.isHyper && (hasTouched || shooter.isPlayer() || !edition.beamsMakeContact))
        shooter.phaserCharge = 0;
    state.flash({ArcLayer, shooter.index, shooter.at, {}, beam.reach() / 2, aim, beam.arc()});
}

} // namespace muster::empire
