// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/expected_damage.h"

namespace muster::combine {
namespace {

const Party* firstAble(const Setup& setup, Side side)
{
    const auto found = std::ranges::find_if(setup.parties, [&](const Party& party) {
        return party.side == side
            && std::ranges::any_of(party.rows, [&](int index) { return setup.rows[index].startsAble(); });
    });
    return found == setup.parties.end() ? nullptr : &*found;
}

/// How many units of each of the party's rows can be shot at when the battle starts.
std::vector<int> exposedUnits(const Setup& setup, const Party& party)
{
    std::vector<int> exposed;
    int guards = 0;
    for (const int index : party.rows) {
        const UnitRow& row = setup.rows[index];
        if (row.startsAble()
            || (row.startsDisabled() && setup.conditions.leaderExposed == LeaderExposed::LastDead))
            guards += row.count - (exposed.empty() ? 1 : 0);
        exposed.push_back(row.startsStunned() ? 0 : row.count);
    }
    if (guards > 0 && setup.leaderIsProtected(party))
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

std::vector<Matchup> matchupsOf(const Setup& setup)
{
    std::vector<Matchup> matchups;
    for (const UnitRow& shooter : setup.rows) {
        for (const Gun& gun : shooter.guns) {
            for (const UnitRow& target : setup.rows) {
                if (shooter.count > 0 && target.count > 0 && target.side != shooter.side)
                    matchups.push_back({&shooter, &gun, &target});
            }
        }
    }
    return matchups;
}

ExpectedDamage::ExpectedDamage(const Setup& setup, const Gun& gun, const Party& enemy)
    : m_gun(&gun)
    , m_fullAtOptimum(setup.conditions.fullAtOptimum)
{
    const std::vector<int> exposed = exposedUnits(setup, enemy);
    int targets = 0;
    double perShot = 0;
    for (std::size_t index = 0; index < exposed.size(); ++index) {
        const Body& body = setup.rows[enemy.rows[index]].body;
        perShot += exposed[index] * hitChance(threshold(gun.attack, body.dodge), 1, gun.hand)
            * damageFactor(gun.weapon, gun.hand, body);
        targets += exposed[index];
    }
    m_inFullRange = targets > 0 ? perShot / targets * gun.die.mean() * gun.weapon.hits : 0;
}

std::vector<OpeningAttack> openingAttacks(const Setup& setup)
{
    std::vector<OpeningAttack> attacks;
    const Party* defender = firstAble(setup, Side::Defender);
    for (const Party& party : setup.parties) {
        const bool able
            = std::ranges::any_of(party.rows, [&](int index) { return setup.rows[index].startsAble(); });
        if (defender && able && party.side == Side::Attacker)
            attacks.push_back({&party, defender});
    }
    return attacks;
}

std::vector<WeakerSlot> weakerSlots(const Setup& setup, const UnitRow& row, int furthest)
{
    const Party* enemy = firstAble(setup, opposite(row.side));
    const auto primary = std::ranges::find(row.guns, WeaponSlot::Primary, &Gun::slot);
    const auto secondary = std::ranges::find(row.guns, WeaponSlot::Secondary, &Gun::slot);
    if (!enemy || !row.startsAble() || primary == row.guns.end() || secondary == row.guns.end())
        return {};

    std::vector<ExpectedDamage> expected;
    for (const Gun& gun : row.guns)
        expected.emplace_back(setup, gun, *enemy);
    std::vector<WeakerSlot> found;
    for (int range = 0; range <= furthest; ++range) {
        const bool primaryFires = firingSlot(row, range, setup.conditions.fullAtOptimum) == WeaponSlot::Primary;
        WeakerSlot choice{range, primaryFires ? &*primary : &*secondary, primaryFires ? &*secondary : &*primary};
        for (std::size_t index = 0; index < row.guns.size(); ++index) {
            choice.dealt += row.guns[index].slot == choice.fired->slot ? expected[index].at(range) : 0;
            choice.possible += row.guns[index].slot == choice.idle->slot ? expected[index].at(range) : 0;
        }
        // Less than half a point a round is not worth a player's attention.
        if (choice.possible > choice.dealt + 0.5)
            found.push_back(choice);
    }
    return found;
}

} // namespace muster::combine
