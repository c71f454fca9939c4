// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/views/attack.h"
#include "models/games/empire/views/steps.h"

namespace muster::empire {
namespace {

std::vector<Attack> attacksIn(const Setup& setup)
{
    const std::vector<const ShipPlan*> leads = rowLeads(setup);
    std::vector<Attack> attacks;
    const auto add = [&](Weapon weapon, const Unit& from, const ShipPlan* shooter) {
        for (const ShipPlan* target : leads) {
            for (const bool isShielded : {false, true}) {
                if (target->side != from.side && (!isShielded || target->shield > 0))
                    attacks.push_back({setup, weapon, from, shooter, *target, isShielded});
            }
        }
    };
    static constexpr std::pair<Weapon, System> mounts[] = {{Weapon::Phaser, Phaser}, {Weapon::HyperPhaser, Phaser},
        {Weapon::Torpedo, TorpedoTubes}, {Weapon::Missile, MissileTubes}, {Weapon::Mine, MineRack}};
    for (const ShipPlan* ship : leads) {
        for (const auto& [weapon, system] : mounts) {
            if (ship->type.fitted[system] > 0 && (weapon != Weapon::HyperPhaser || ship->type.warp > 0))
                add(weapon, *ship, ship);
        }
    }
    for (const PlanetPlan& planet : setup.planets) {
        if (planet.stock[IonCannons] > 0 && (attacks.empty() || attacks.back().from.ref != planet.ref))
            add(Weapon::IonCannon, planet, nullptr);
    }
    for (const MinePlan& mine : setup.mines) {
        if (attacks.empty() || attacks.back().from.ref != mine.ref)
            add(Weapon::Mine, mine, nullptr);
    }
    return attacks;
}

std::vector<Measure> tableMeasures()
{
    const NumberFormat tenths{NumberStyle::Fixed, 1};
    return {{{"hitChance", TR("empire", "Reaches"),
                 TR("empire",
                     "Whether it is in range, locks and arrives. There is no roll to hit, and decoys are left out.")},
                {NumberStyle::Chance}},
        {{"damagePerHit", TR("empire", "Hull"), TR("empire", "The mean hull damage of one hit. 100 destroys any ship."),
             true},
            tenths},
        {{"most", TR("empire", "At most"), TR("empire", "The hull damage of the luckiest hit.")}, tenths},
        {{"damagePerRound", TR("empire", "A tick"),
             TR("empire",
                 "Hull damage in 6 s, firing as often as recharge, tubes and the limit of three inbound allow."),
             true},
            tenths},
        {{"shieldDrain", TR("empire", "Shield"), TR("empire", "The mean charge that one hit takes off the shield.")},
            tenths},
        {{"hitsToBreak", TR("empire", "To break"),
             TR("empire", "Hits of the mean drain that break the shield, if it does not recharge between them."), true,
             true},
            {}},
        {{"hitsToKill", TR("empire", "To kill"),
             TR("empire", "Hits of the mean damage that destroy the ship, if its shields stay as they are."), true,
             true},
            {}}};
}

double hitsToTake(double amount, double each)
{
    return each > 0 ? std::max(1.0, std::ceil(amount / each - 1e-9)) : std::numeric_limits<double>::infinity();
}

} // namespace

DamageTable damageTable(const Plan& plan, const Setup& setup, const DamageRequest& request)
{
    DamageTable table{tableMeasures()};
    for (const Attack& attack : attacksIn(setup)) {
        const Effect effect = attack.effect();
        DamageRow row;
        row.pairing
            = {attack.from.ref, weaponKey(attack.weapon), {}, attack.target.ref, conditionKey(attack.isShielded)};
        row.shooter = attack.shooter ? labelOf(plan, *attack.shooter) : plan.row(attack.from.ref).label();
        row.weapon = attack.weaponText();
        row.target = attack.targetText(plan);
        row.fires = attack.isReady();
        const auto ifShielded = [&](double value) { return attack.isShielded ? std::optional(value) : std::nullopt; };
        row.values = {attack.reaches() ? 1 : 0, effect.mean, effect.most, attack.rate(effect), ifShielded(effect.drain),
            ifShielded(hitsToTake(shieldOf(attack.target).charge - Shield::breakingCharge, effect.drain)),
            hitsToTake(fatalDamage - attack.target.damage, effect.mean)};
        if (!table.add(std::move(row), request))
            break;
    }
    table.note = TR("empire",
        "At a range of %1 and full charge; a placed mine at its own distance. A hyper-phaser needs both ships in hyperspace, where there are no shields.")
                     .with(plain(setup.range, 0));
    table.greyNote = TR("empire", "Greyed lines have no ammunition, or cannot happen.");
    return table;
}

Explanation explainDamage(const Plan& plan, const Setup& setup, int row)
{
    const Rules& rules = setup.rules;
    const Attack attack = attacksIn(setup).at(row);
    const double vulnerability = attack.target.vulnerability();
    Steps steps;
    if (attack.isProjectile()) {
        const Flight flight = attack.flight();
        steps = attack.weapon == Weapon::Torpedo
            ? torpedoSteps(rules, vulnerability, attack.isShielded)
            : missileSteps(rules, flight.chargeLeft, vulnerability, attack.isShielded);
        steps.insert(steps.begin(),
            {{TR("empire", "Lock"),
                 TR("empire", "below %1, at the ships' speeds").with(plain(std::max(0.0, attack.lock()), 0)),
                 attack.distance() < attack.lock() ? TR("empire", "locks") : TR("empire", "no lock")},
                {TR("empire", "Flight"), TR_N("empire", "%n chance(s) for each decoy").count(flight.decoyChances),
                    (flight.hits ? TR("empire", "hits on tick %1") : TR("empire", "lost on tick %1"))
                        .with(flight.ticks)}});
    } else if (attack.weapon == Weapon::Mine) {
        steps = mineSteps(rules, attack.distance(), vulnerability, attack.raisedMark());
    } else if (attack.weapon == Weapon::IonCannon) {
        steps = ionSteps(rules, attack.isShielded);
    } else {
        steps = beamSteps(rules, attack.beam(), attack.distance(), asBeamTarget(attack.target, attack.beam()));
    }
    const Effect effect = attack.effect();
    if (effect.magnitude > 0)
        steps.push_back(drainStep(attack.raisedMark(), effect.magnitude, effect.drain));
    steps.push_back({TR("empire", "Mean hull damage"),
        attack.weapon == Weapon::Phaser && attack.isShielded ? TR("empire", "a raised shield takes the whole beam")
                                                             : Text(),
        plain(effect.mean)});
    return {TR("empire", "%1 → %2").with(attack.weaponText(), attack.targetText(plan)), steps};
}

} // namespace muster::empire
