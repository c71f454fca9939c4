// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/rules/weapons.h"

namespace muster::empire {
namespace {

/// The share of `reach` that is left at a distance, raised to a power.
double falloff(double distance, double reach, int power)
{
    const double left = std::max(0.0, 1 - distance / reach);
    double result = 1;
    for (int factor = 0; factor < power; ++factor)
        result *= left;
    return result;
}

Blow blastBlow(double damage, bool roundsDown, int raisedMark, int rollOf5)
{
    if (raisedMark > 0)
        damage /= raisedMark + rollOf5;
    return {roundsDown ? whole(damage) : damage, wholeAs(damage) + 20};
}

} // namespace

int Shield::drainOf(int magnitude) const
{
    return (80 - 4 * mark) * magnitude / 100;
}

void Shield::absorb(int magnitude)
{
    const int drain = drainOf(magnitude);
    charge -= drain;
    if (charge <= breakingCharge) {
        charge -= 3 * drain;
        state = State::Broken;
    }
}

void Shield::mend()
{
    charge += mark;
    if (charge > 0)
        *this = {mark};
}

bool isInArc(const Rules& rules, const Beam& beam, double aim, double direction)
{
    const auto rounded = [&](double angle) {
        return beam.isHyper ? angle : whole(angle + (rules.edition.roundsAnglesDown ? 0 : 0.5));
    };
    const double apart = std::abs(rounded(direction) - rounded(aim));
    return (apart <= 180 ? apart : std::abs(std::remainder(apart, 360))) < beam.arc();
}

double beamBase(const Rules& rules, const Beam& beam, double distance)
{
    const BbsSettings& bbs = rules.bbs;
    if (beam.isHyper)
        return bbs.hyperDamage * falloff(distance, beam.reach(), bbs.hyperFalloff);
    return bbs.phaserDamage * falloff(distance, beam.reach(), bbs.phaserFalloff) * falloff(beam.spread, 11, 2)
        * beam.charge / fullPhaserCharge;
}

double beamGain(const Rules& rules, const Beam& beam)
{
    if (!rules.edition.beamsWeighTonnage)
        return (beam.mark + 1) / 2.0;
    return beam.isHyper ? beam.mark : (beam.mark + 1) / 2.5;
}

[[gnu::flatten]] double beamPower(const Rules& rules, const Beam& beam, double distance, const BeamTarget& target)
{
    double medium = 1;
    if (!beam.isHyper && target.inHyperspace)
        medium = beam.mark >= rules.bbs.markToReachWarp ? 0.5 : 0;
    const double base = beamBase(rules, beam, distance);
    const double gain = beamGain(rules, beam);
    if (!rules.edition.beamsWeighTonnage)
        return base * gain * medium * target.vulnerability;
    return whole(whole(base) * gain * medium / (1 + target.tons / 15'000));
}

double beamDamage(double power)
{
    return power + wholeTolerance < 1 ? 0 : power;
}

Blow beamBlow(const Beam& beam, double damage, bool isShielded)
{
    return {isShielded && !beam.isHyper ? 0 : damage, wholeAs(damage)};
}

Blow torpedoBlow(const Rules& rules, double vulnerability, bool isShielded, double u, int rollOf20)
{
    return {rules.bbs.torpedoDamage * vulnerability * (isShielded ? u : 1 + u) / 2, 10 + rollOf20};
}

Blow missileBlow(const Rules& rules, int charge, double vulnerability, bool isShielded, double u, double shieldU)
{
    const double yield = charge * vulnerability / rules.edition.mostMissileCharge;
    return {rules.bbs.missileDamage * yield * (isShielded ? u / 10 : (1 + u) / 2),
        wholeAs(whole(charge * vulnerability / 999) * (1 + shieldU) / 2)};
}

double mineBase(const Rules& rules, double distance)
{
    return rules.bbs.mineDamage * falloff(distance, blastRadius, rules.edition.minePower);
}

Blow mineBlow(const Rules& rules, double distance, double vulnerability, int raisedMark, int rollOf5)
{
    const bool rounds = rules.edition.roundsMinesDown;
    const double damage = mineBase(rules, distance) * vulnerability;
    return blastBlow(rounds ? whole(damage) : damage, rounds, raisedMark, rollOf5);
}

Blow selfDestructBlow(const Rules& rules, double distance, int might, int raisedMark, int rollOf5)
{
    return blastBlow(
        whole(rules.bbs.mineDamage * falloff(distance, blastRadius, 3)) * might, true, raisedMark, rollOf5);
}

int selfDestructMight(const Rules& rules, int classNumber, int damf)
{
    if (rules.edition.blastGoesByClassNumber)
        return (classNumber + 1) / 2;
    return damf / 100;
}

Blow ionBlow(const Rules& rules, bool isShielded, double u, int rollOf50)
{
    return {rules.bbs.ionDamage * (isShielded ? 0.15 * u : (1 + u) / 2), 40 + rollOf50};
}

int severityOf(double damage, double hit)
{
    const double before = whole(damage - hit);
    if (hit < 5 || before < 20 || damage >= fatalDamage)
        return 0;
    return std::min(74, wholeAs(0.7 * before + 1.1 * hit + 0.025 * hit * hit));
}

std::int64_t storesSpoiled(std::int64_t stock, int severity, Dice& dice)
{
    const auto held = static_cast<double>(stock);
    const int most = std::max(1, wholeAs(held * severity / (severity + held / 100)));
    const int tenth = roll(dice, 10);
    const int bound = tenth < 8 ? (tenth < 5 ? 2 : 3) * most / 4 + 1 : most;
    std::int64_t lost = 1 + roll(dice, bound);
    if (lost >= stock && stock < 10)
        lost = 1 + roll(dice, 2 + static_cast<int>(stock) / 2);
    return std::min<std::int64_t>(most, lost >= stock ? stock / 2 + 1 : lost);
}

double lockLimit(const Rules& rules, Item kind, double ownSpeed, double targetSpeed)
{
    // The game's test, steadiness × (5 − sectors) ÷ (divisor ÷ 10) > 0.7, solved for the distance.
    if (kind == Missiles)
        return sectorSize * (5 - 0.07 * rules.bbs.missileLock);
    if (ownSpeed >= warpOne || targetSpeed >= warpOne)
        return 0;
    return sectorSize * (5 - 0.07 * rules.bbs.torpedoLock / (1.2 - (ownSpeed + targetSpeed) / 5000));
}

Projectile Projectile::launchedAt(Item kind, double distance, int charge)
{
    return {kind, wholeAs(distance) + 20, charge};
}

Projectile::Course Projectile::close(const Rules& rules, double targetSpeed)
{
    gap -= step(rules);
    if (rules.edition.projectilesStall && gap == (kind == Torpedoes ? 1 : 0))
        return kind == Torpedoes ? Course::Stalled : Course::Lost;
    if (kind == Torpedoes || !rules.edition.missilesChase)
        return Course::Flying;
    constexpr int fade = 500;
    const int gained = wholeAs(targetSpeed / speedPerUnit);
    if (charge <= fade || gap + gained > 50'000 || targetSpeed > 100'000)
        return Course::Lost;
    gap += gained;
    charge -= fade;
    return Course::Flying;
}

double Flight::chancePast(const Rules& rules, int decoys) const
{
    return hits ? std::pow(1 - 1.0 / rules.bbs.decoyOdds, decoys * decoyChances) : 0;
}

Flight flightOf(const Rules& rules, Projectile projectile, double targetSpeed)
{
    Flight flight;
    for (bool flies = true; flies; ++flight.ticks) {
        flight.hits = projectile.hits(rules);
        flight.decoyChances += !flight.hits && projectile.meetsDecoys() ? 1 : 0;
        flies = !flight.hits && projectile.close(rules, targetSpeed) == Projectile::Course::Flying;
    }
    flight.chargeLeft = projectile.charge;
    return flight;
}

} // namespace muster::empire
