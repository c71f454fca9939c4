// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/matchups.h"

#include <functional>

namespace muster::empire {
namespace {

/// A beam only weakens with distance, so a test that fails somewhere fails from there on.
std::optional<double> farthestWhere(
    const Rules& rules, const Beam& beam, const ShipPlan& target, const std::function<bool(double)>& suffices)
{
    const auto holdsAt = [&](int distance) { return suffices(damageAt(rules, beam, target, distance)); };
    if (!holdsAt(0))
        return std::nullopt;
    int near = 0;
    for (int far = static_cast<int>(beam.reach()); far - near > 1;) {
        const int middle = (near + far) / 2;
        (holdsAt(middle) ? near : far) = middle;
    }
    return near;
}

/// From `count` equally likely blows.
Effect effectOf(int count, int raisedMark, const std::function<Blow(int)>& blowAt)
{
    Effect effect;
    for (int index = 0; index < count; ++index) {
        const Blow blow = blowAt(index);
        effect.most = std::max(effect.most, blow.hull);
        effect.mean += blow.hull;
        effect.magnitude += raisedMark > 0 ? blow.magnitude : 0;
        effect.drain += raisedMark > 0 ? Shield{raisedMark}.drainOf(blow.magnitude) : 0;
    }
    effect.mean /= count;
    effect.magnitude /= count;
    effect.drain /= count;
    return effect;
}

/// For hull damage that runs evenly with U, and a shield hit that has `count` values of its own.
Effect evenEffectOf(int count, int raisedMark, const std::function<Blow(double, int)>& blowAt)
{
    Effect effect = effectOf(raisedMark > 0 ? count : 1, raisedMark, [&](int index) { return blowAt(0, index); });
    effect.mean = blowAt(0.5, 0).hull;
    effect.most = blowAt(1, 0).hull;
    return effect;
}

} // namespace

Text labelOf(const Plan& plan, const ShipPlan& ship)
{
    return ship.ref.isRow() && plan.row(ship.ref).count > 1 ? plan.row(ship.ref).label() : ship.name;
}

bool carries(const ShipPlan& ship, Item item)
{
    return ship.type.fitted[*launcherOf(item)] > 0 && (ship.stock[item] > 0 || ship.drawsStock[item]);
}

Beam phaserOf(const ShipPlan& ship)
{
    return {false, ship.phaser, fullPhaserCharge, ship.conduct.spread};
}

Beam hyperPhaserOf(const ShipPlan& ship)
{
    return {true, ship.phaser};
}

BeamTarget asBeamTarget(const ShipPlan& target, const Beam& beam)
{
    return {target.type.tons, target.vulnerability(), beam.isHyper || target.speed >= warpOne};
}

Shield shieldOf(const ShipPlan& ship)
{
    Shield shield = Shield::full(ship.shield);
    shield.charge = std::min(shield.charge, ship.shieldCharge.value_or(shield.charge));
    return shield;
}

double damageAt(const Rules& rules, const Beam& beam, const ShipPlan& target, double distance)
{
    return beam.mark == 0 ? 0 : beamDamage(beamPower(rules, beam, distance, asBeamTarget(target, beam)));
}

std::optional<double> killDistance(const Rules& rules, const Beam& beam, const ShipPlan& target)
{
    return farthestWhere(rules, beam, target, [&](double damage) { return target.damage + damage >= fatalDamage; });
}

std::optional<double> breakDistance(const Rules& rules, const Beam& beam, const ShipPlan& target)
{
    if (target.shield == 0 || asBeamTarget(target, beam).inHyperspace)
        return std::nullopt;
    return farthestWhere(rules, beam, target, [&](double damage) {
        Shield shield = shieldOf(target);
        shield.absorb(wholeAs(damage));
        return damage > 0 && !shield.isUp();
    });
}

std::optional<double> harmDistance(const Rules& rules, const Beam& beam, const ShipPlan& target)
{
    return farthestWhere(rules, beam, target, [](double damage) { return damage > 0; });
}

Effect beamEffect(const Rules& rules, const Beam& beam, const ShipPlan& target, double distance, int raisedMark)
{
    return effectOf(1, beam.isHyper ? 0 : raisedMark,
        [&](int) { return beamBlow(beam, damageAt(rules, beam, target, distance), raisedMark > 0); });
}

Effect torpedoEffect(const Rules& rules, const ShipPlan& target, int raisedMark)
{
    return evenEffectOf(20, raisedMark,
        [&](double u, int luck) { return torpedoBlow(rules, target.vulnerability(), raisedMark > 0, u, luck); });
}

Effect missileEffect(const Rules& rules, int chargeOnArrival, const ShipPlan& target, int raisedMark)
{
    // The magnitude steps evenly from half of its most, so this many slices of U give its mean exactly.
    const int slices = std::max(1, missileBlow(rules, chargeOnArrival, target.vulnerability(), true, 0, 1).magnitude);
    return evenEffectOf(slices, raisedMark, [&](double u, int slice) {
        return missileBlow(rules, chargeOnArrival, target.vulnerability(), raisedMark > 0, u, (slice + 0.5) / slices);
    });
}

Effect mineEffect(const Rules& rules, double distance, const ShipPlan& target, int raisedMark)
{
    if (distance >= blastRadius)
        return {};
    return effectOf(
        5, raisedMark, [&](int luck) { return mineBlow(rules, distance, target.vulnerability(), raisedMark, luck); });
}

Effect ionEffect(const Rules& rules, int raisedMark)
{
    return evenEffectOf(50, raisedMark, [&](double u, int luck) { return ionBlow(rules, raisedMark > 0, u, luck); });
}

const char* weaponKey(Weapon weapon)
{
    static const std::map<Weapon, const char*> ids{{Weapon::Phaser, "Phaser"}, {Weapon::HyperPhaser, "Hyper-phaser"},
        {Weapon::Torpedo, "Torpedo"}, {Weapon::Missile, "Missile"}, {Weapon::Mine, "Mine"},
        {Weapon::IonCannon, "Ion cannon"}};
    return ids.at(weapon);
}

const char* conditionKey(bool isShielded)
{
    return isShielded ? "shieldsUp" : "shieldsDown";
}

} // namespace muster::empire
