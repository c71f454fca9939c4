// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/expected_damage.h"

namespace muster::combine {
namespace {

const Party* firstAble(const Forces& forces, Side side)
{
    const auto found = std::ranges::find_if(forces.parties, [&](const Party& party) {
        return party.side == side
            && std::ranges::any_of(party.fighters, [&](int index) { return forces.fighters[index].startsAble(); });
    });
    return found == forces.parties.end() ? nullptr : &*found;
}

/// How many units of each of the party's rows can be shot at when the battle starts.
std::vector<int> exposedUnits(const Forces& forces, const Party& party)
{
    std::vector<int> exposed;
    int guards = 0;
    for (const int index : party.fighters) {
        const Fighter& fighter = forces.fighters[index];
        if (fighter.startsAble()
            || (fighter.startsDisabled() && forces.conditions.leaderExposed == LeaderExposed::LastDead))
            guards += fighter.count - (exposed.empty() ? 1 : 0);
        exposed.push_back(fighter.startsStunned() ? 0 : fighter.count);
    }
    if (guards > 0 && forces.leaderIsProtected(party))
        --exposed.front();
    return exposed;
}

} // namespace

Pairing Matchup::pairing() const
{
    return {shooter->ref, gun->weapon.name, slotKey(gun->slot), target->ref, gun->offHand ? "offHand" : ""};
}

double Matchup::hitChance(int range, bool fullAtOptimum) const
{
    return combine::hitChance(*gun, target->body.dodge, range, fullAtOptimum);
}

double Matchup::damagePerHit() const
{
    return gun->die.mean() * damageFactor(gun->weapon, gun->hand, target->body);
}

std::optional<int> Matchup::pointsToPutOut() const
{
    const DamageType& type = *gun->weapon.type;
    const int floor = poolFloor(type, target->body.kind);
    if (typeFactor(type, target->body) == 0 || floor > outAt(target->body.kind))
        return std::nullopt;
    const int inPool = target->start.of(type.pool) - floor;
    return inPool > 0 ? target->start.shield + inPool : 0;
}

std::vector<Matchup> matchupsOf(const Forces& forces)
{
    std::vector<Matchup> matchups;
    for (const Fighter& shooter : forces.fighters) {
        for (const Gun& gun : shooter.guns) {
            for (const Fighter& target : forces.fighters) {
                if (shooter.count > 0 && target.count > 0 && target.side != shooter.side)
                    matchups.push_back({&shooter, &gun, &target});
            }
        }
    }
    return matchups;
}

Expectation::Expectation(const Forces& forces, const Gun& gun, const Party& enemy)
    : m_gun(&gun)
    , m_fullAtOptimum(forces.conditions.fullAtOptimum)
{
    const std::vector<int> exposed = exposedUnits(forces, enemy);
    int targets = 0;
    double perShot = 0;
    for (std::size_t index = 0; index < exposed.size(); ++index) {
        const Body& body = forces.fighters[enemy.fighters[index]].body;
        perShot += exposed[index] * hitChance(threshold(gun.attack, body.dodge), 1, gun.hand)
            * damageFactor(gun.weapon, gun.hand, body);
        targets += exposed[index];
    }
    m_inFullRange = targets > 0 ? perShot / targets * gun.die.mean() * gun.weapon.hits : 0;
}

std::vector<Clash> openingClashes(const Forces& forces)
{
    std::vector<Clash> clashes;
    const Party* defender = firstAble(forces, Side::Defender);
    for (const Party& party : forces.parties) {
        const bool able
            = std::ranges::any_of(party.fighters, [&](int index) { return forces.fighters[index].startsAble(); });
        if (defender && able && party.side == Side::Attacker)
            clashes.push_back({&party, defender});
    }
    return clashes;
}

std::vector<WeakerSlot> weakerSlots(const Forces& forces, const Fighter& fighter, int furthest)
{
    const Party* enemy = firstAble(forces, opposite(fighter.side));
    const auto primary = std::ranges::find(fighter.guns, WeaponSlot::Primary, &Gun::slot);
    const auto secondary = std::ranges::find(fighter.guns, WeaponSlot::Secondary, &Gun::slot);
    if (!enemy || !fighter.startsAble() || primary == fighter.guns.end() || secondary == fighter.guns.end())
        return {};

    std::vector<Expectation> expectations;
    for (const Gun& gun : fighter.guns)
        expectations.emplace_back(forces, gun, *enemy);
    std::vector<WeakerSlot> found;
    for (int range = 0; range <= furthest; ++range) {
        const bool primaryFires = firingSlot(fighter, range, forces.conditions.fullAtOptimum) == WeaponSlot::Primary;
        WeakerSlot choice{range, primaryFires ? &*primary : &*secondary, primaryFires ? &*secondary : &*primary};
        for (std::size_t index = 0; index < fighter.guns.size(); ++index) {
            choice.dealt += fighter.guns[index].slot == choice.fired->slot ? expectations[index].at(range) : 0;
            choice.possible += fighter.guns[index].slot == choice.idle->slot ? expectations[index].at(range) : 0;
        }
        // Less than half a point a round is not worth a player's attention.
        if (choice.possible > choice.dealt + 0.5)
            found.push_back(choice);
    }
    return found;
}

} // namespace muster::combine
