// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/sequel.h"

#include "models/games/empire/plan/keys.h"
#include "models/plan/positions.h"

namespace muster::empire {
namespace {

void addStock(Fields& fields, const Stock& now, const Stock& planned, std::bitset<allItems.size()> isDrawn = {})
{
    for (const Item item : allItems) {
        if (now[item] != planned[item] && !isDrawn[item])
            fields.append(keys::stock(item), now[item]);
    }
}

Remnant remnantOf(const Ship& ship, bool goesOn)
{
    if (ship.presence == Ship::Presence::Destroyed || (goesOn && !ship.isInPlay()) || ship.isDoomed())
        return {};
    Fields fields = fieldsOf({{keys::damage, ship.damage > 0 ? Value(ship.damage) : Value()}, {keys::flux, ship.flux}});
    addStock(fields, ship.stock, ship.plan->stock, ship.plan->drawsStock);
    if (!goesOn)
        return {1, fields};
    for (const auto& [key, value] : fieldsOf({{keys::phaserCharge, ship.phaserCharge},
             {keys::shieldCharge, ship.shield.charge}, {keys::shieldsUp, ship.shield.isUp()},
             {keys::cloaked, ship.isCloaked()}, {keys::inCombat, ship.combatTicks > 0}, {eastKey, ship.at.x},
             {southKey, ship.at.y}, {courseKey, ship.heading}, {keys::speed, ship.speed}}))
        fields.append(key, value);
    return {1, fields};
}

} // namespace

void describeLeft(const State& state, bool goesOn, std::span<std::vector<Remnant>> byRow)
{
    std::ranges::fill(byRow, std::vector<Remnant>());
    for (const Ship& ship : state.ships)
        byRow[ship.plan->row].push_back(remnantOf(ship, goesOn));
    for (const Planet& planet : state.planets) {
        Remnant& left = byRow[planet.plan->row].emplace_back(Remnant{planet.isTaken() ? 0 : 1});
        addStock(left.fields, planet.stock, planet.plan->stock);
    }
    for (const Mine& mine : state.mines) {
        if (mine.row != nobody)
            byRow[mine.row].push_back({1, fieldsOf({{keys::fuse, mine.fuse}})});
    }
}

void carryForward(const Aftermath& left, Plan& next)
{
    for (const RowRef ref : left.isOver() ? std::vector<RowRef>() : next.rows()) {
        Fields& fields = next.row(ref).fields;
        Value::List later;
        for (const Value& command : fields.at(keys::commands).list()) {
            Fields moved = command.fields();
            moved.set(keys::at, command.at(keys::at).number() - left.rounds);
            if (moved.at(keys::at).number() > 0)
                later.emplace_back(std::move(moved));
        }
        fields.set(keys::commands, later.empty() ? Value() : Value(later));
    }
}

} // namespace muster::empire
