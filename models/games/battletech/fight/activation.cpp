// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include "models/text/assert.h"

// One unit's turn, from its start through its move to its end.

namespace muster::battletech {

void State::steady(int index, double segments)
{
    Unit& unit = field[index];
    const double stability = unit.stats[Statistic::Stability];
    if (unit.instability <= 0)
        return;
    unit.instability = std::max(
        afterRecovery(unit.instability, stability, segments), unit.limps() ? stability / stabilitySegments : 0);
    unit.isUnsteady &= unit.instability >= unit.traits.unsteadyAt;
}

void State::activate(int index)
{
    Unit& unit = field[index];
    MUSTER_ASSERT(unit.fights());
    if (unit.outdated != Outdated::Nothing) {
        unit.takeStock();
        contacts.settle(field, index);
    }
    unit.pips = 0;
    unit.moved = 0;
    unit.isBraced = unit.hasSprinted = unit.hasJumped = unit.isSureFooted = false;
    unit.hasStoodUp = !unit.isShutDown && std::exchange(unit.isProne, false);
    if (unit.chassis == Chassis::Mech)
        unit.heat = positivePart(unit.heat + unit.stats[Statistic::Burning]);
    if (unit.cloak) [[unlikely]]
        recharge(index);
    Gait gait = Gait::Still;
    if (std::exchange(unit.isShutDown, false)) {
        unit.heat = std::min(unit.heat, m_rules->heat.afterRestart);
        unit.justFired = 0;
        if (m_recorder)
            m_recorder.beginActivation(field, index, Gait::Restart);
        noteChange(index);
    } else {
        gait = moveAndAct(index);
    }
    advances[indexOf(unit.side)].acted |= slotBit(unit.slot);
    if (unit.fights())
        endActivation(index, gait);
    contacts.sketch(unit.side).drawPose(unit);
}

Gait State::moveAndAct(int index)
{
    Unit& unit = field[index];
    // On reaching the last known place of an enemy, it learns the present one.
    const Side enemies = opposite(unit.side);
    for (Slots lost = contacts.sketch(enemies).fighting & ~contacts.known(enemies); lost != 0; lost &= lost - 1) {
        const Unit& enemy = field[field.of(enemies)[std::countr_zero(lost)]];
        if (isInside(unit.at, contacts.lastKnown(enemy), 2 * hexMetres))
            contacts.learnPlace(enemy);
    }
    const int focus = focusOf(*this, index);
    const bool waits = !hasOpenedFire && unit.doctrine == Doctrine::Ambush;
    const double hand = 1 - 2 * static_cast<int>(m_rolls() >> 31U);
    // An ambusher shifts only within its cover, and only once it knows where they come from.
    const bool stays = waits && !(isCover(unit.footing.ground) && contacts.isKnown(field[focus]));
    const Move move = stays ? Move{.footing = unit.footing, .to = unit.at} : chooseMove(*this, index, focus, hand);
    minds[index].idle += contacts.isKnown(field[focus]) && !waits ? 1 : 0;

    if (unit.pilot.has(Ability::AcePilot) && !waits && !unit.hasStoodUp) {
        if (const std::optional<Gait> gait = fireThenMove(index, focus, hand, move))
            return *gait;
    }
    go(index, move, stays ? -1 : focus);
    const Deed deed = move.strikes || move.gait == Gait::Sprint ? Deed::None : act(index, move.take);
    if (deed == Deed::Fired)
        return move.gait;
    if (!stays)
        face(index, contacts.lastKnown(field[focus]));
    if (move.strikes) {
        strike(index, focus, move.gait == Gait::Jump);
    } else if (move.gait == Gait::Sprint) {
        unit.justFired = 0;
    } else if (deed == Deed::None) {
        unit.justFired = 0;
        unit.isBraced = true;
        if (m_recorder)
            m_recorder.noteAction(Action::Brace);
    }
    return move.gait;
}

std::optional<Gait> State::fireThenMove(int index, int focus, double hand, const Move& usual)
{
    Unit& unit = field[index];
    const Target target = chooseTarget(*this, index);
    // A shot at another would spread its damage, which kills late.
    if (target.unit != focus
        || 0.7 * target.expected + chooseMove(*this, index, focus, hand, true).score <= usual.score)
        return std::nullopt;
    go(index, {.footing = unit.footing, .to = unit.at}, focus);
    const bool hasFired = shoot(index, target);
    if (!unit.fights() || isDecided())
        return Gait::Still;
    const int next = focusOf(*this, index);
    const Move move = chooseMove(*this, index, next, hand, true);
    go(index, move, next, true);
    face(index, contacts.lastKnown(field[next]));
    unit.facing = facingFor(*this, unit, unit.facing, enemiesBehind<Lanes<NarrowRegister>>(*this, index, unit.facing));
    unit.justFired = hasFired ? unit.justFired : 0;
    return move.gait;
}

void State::noteLag(int index, const Unit& enemy, double distance)
{
    Advance& advance = advances[indexOf(field[index].side)];
    const double lag = distance - openingRange(*this, index, enemy);
    advance.lag[field[index].slot] = static_cast<float>(lag);
    enter(advance.lagging, field[index].slot, lag > toleratedLag);
}

void State::face(int index, Point goal)
{
    Unit& unit = field[index];
    if (const double distance = lengthOf(goal - unit.at); distance > 0)
        unit.facing = (goal - unit.at) * (1 / distance);
}

void State::go(int index, const Move& move, int focus, bool hasFired)
{
    Unit& unit = field[index];
    const Gait gait = move.gait;
    unit.moved = move.metres;
    unit.at = {move.to.x, move.to.y}; // a copy of the whole would wait for the two halves
    const Ground left = unit.footing.ground;
    const bool changesGround = left != move.footing.ground
        && (prepared->groundTells || left == Ground::Water || move.footing.ground == Ground::Water);
    unit.footing = move.footing;
    unit.hasSprinted = gait == Gait::Sprint;
    unit.hasJumped = gait == Gait::Jump;
    unit.pips = pipsFor(m_rules->move, unit, unit.moved, unit.hasJumped);
    unit.isSureFooted = (gait == Gait::Walk) & !move.strikes & unit.pilot.has(Ability::SureFooting);
    if (gait > Gait::Walk && unit.chassis == Chassis::Mech)
        unit.heat += unit.hasJumped ? jumpHeat(m_rules->heat, unit.moved) : m_rules->heat.sprint;
    const bool losesMark
        = !unit.hitEffects.empty() && gait != Gait::Still && std::erase_if(unit.hitEffects, [](const HitEffect& hit) {
              return hit.effect->reach == Reach::TargetUntilMoved;
          }) > 0;
    if (m_recorder && !hasFired)
        m_recorder.beginActivation(field, index, gait);
    else if (m_recorder && gait != Gait::Still)
        m_recorder.noteLateMove(field, index, gait);
    UnitChange change(unit.stats.mimetic ? UnitChange::AsTarget : 0);
    if (losesMark || unit.hasStoodUp || changesGround) [[unlikely]] {
        // That also puts it into the bubbles of its new place.
        contacts.settle(field, index);
        change.add(UnitChange::AsObserver, unit.hasStoodUp);
        change.add(UnitChange::Whole, losesMark || prepared->groundTells || field.hasBubbles());
    }
    if (gait != Gait::Still || change)
        contacts.noteMove(field, m_recorder, index, change);
    if (focus >= 0) {
        const Unit& enemy = field[focus];
        noteLag(index, enemy,
            contacts.isKnown(enemy) ? contacts.distance(index, enemy) : lengthOf(contacts.lastKnown(enemy) - unit.at));
    }
}

void State::recharge(int index)
{
    const Unit& carrier = field[index];
    const Effect* cloak = carrier.cloak;
    const bool isDisturbed = std::ranges::any_of(field.of(opposite(carrier.side)), [&](int enemy) {
        return field[enemy].fights() && !field[enemy].isShutDown && isInside(field[enemy].at, carrier.at, cloak->range);
    });
    for (const int mate : field.of(carrier.side)) {
        if (!isDisturbed && isInside(field[mate].at, carrier.at, cloak->range))
            field[mate].chargesSpent = 0;
    }
    contacts.noteCharges(field, m_recorder);
}

void State::wearOffMarks(int index)
{
    Unit& unit = field[index];
    UnitChange change;
    const auto hasWornOff = [&](const HitEffect& hit) {
        if (hit.activationsLeft < 0)
            change.addEffect(hit.effect->statistic);
        return hit.activationsLeft < 0;
    };
    for (HitEffect& hit : unit.hitEffects)
        hit.activationsLeft = hit.activationsLeft == 1 ? -1 : std::max(0, hit.activationsLeft - 1);
    if (std::erase_if(unit.hitEffects, hasWornOff) > 0)
        noteChange(index, change);
}

void State::endActivation(int index, Gait gait)
{
    Unit& unit = field[index];
    Mind& mind = minds[index];
    unit.isImpaired = false;
    mind.pingWait = std::max(0, mind.pingWait - 1);
    if (!unit.hitEffects.empty())
        wearOffMarks(index);
    if (unit.cloak) [[unlikely]]
        recharge(index);
    if (unit.chassis != Chassis::Mech)
        return;

    const HarmRules& harm = m_rules->harm;
    if (gait != Gait::Sprint && !mind.hasDropped)
        steady(index, unit.isBraced || unit.hasStoodUp ? harm.recovery.back() : harm.recovery[ordinal(gait)]);
    mind.hasDropped = false;
    if (const ActionRules& actions = m_rules->actions; mind.ventWait > 0)
        unit.heat += mind.ventWait-- == ceilOf(actions.ventRounds) ? -actions.ventHeat : actions.ventAfterHeat;
    unit.heat = positivePart(unit.heat - unit.traits.cooling);
    const bool isHot = !isWithin(unit.heat, unit.stats[Statistic::OverheatLevel]);
    if (std::exchange(unit.isOverheated, isHot) != isHot) [[unlikely]]
        contacts.settle(field, index);
    if (unit.isOverheated)
        overheat(index);
    if (unit.fights() && isWithin(unit.stats[Statistic::ShutDownLevel], unit.heat)) {
        unit.isShutDown = true;
        unit.pips = 0;
        note(ShutDownEvent{unit.heat}, actionDepth, index, -1);
        noteChange(index);
    }
    if (m_recorder)
        m_recorder.measure(field, index);
}

} // namespace muster::battletech
