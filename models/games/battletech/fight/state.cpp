// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include "models/text/assert.h"

namespace muster::battletech {
namespace {

constexpr int activationWork = 55;
constexpr int workForEachUnit = 6;

} // namespace

State::State(const Prepared& prepared)
    : m_prepared(&prepared)
    , m_rules(&prepared.setup.rules)
    , m_field(prepared.field)
{
}

void State::start(Dice dice, Log* log)
{
    m_field = m_prepared->field;
    m_recorder = Recorder(log);
    m_trialDice = dice;
    m_round = m_step = 0;
    m_work = static_cast<std::int64_t>(activationWork) * m_field.size();
    m_hasOpenedFire = false;
    const FirstMove first = m_prepared->setup.firstMove;
    Dice toss = dice.branch(0);
    const bool attackersOpen = first == FirstMove::Toss ? toss.fraction() < 0.5 : first == FirstMove::Attackers;
    // Two lines abreast mirror each other, and a mech's left is not its right, so the flanks are tossed for as well.
    if (first == FirstMove::Toss && m_prepared->setup.isUnplaced && toss.fraction() < 0.5) {
        for (Unit& unit : m_field.units()) {
            unit.at.y = m_prepared->northWest.y + m_prepared->southEast.y - unit.at.y;
            unit.facing.y = -unit.facing.y;
        }
    }
    m_nextSide = attackersOpen ? Side::Attacker : Side::Defender;
    m_tallies = {};
    m_strikesLeft = m_prepared->setup.precisionStrikes;
    m_minds.assign(m_field.size(), {});
    for (Unit& unit : m_field.units())
        unit.hasSensorsOn = m_rules->detection != Detection::LowVisibility;
    m_contacts.start(m_field);
    m_recorder.addFrame(m_field, m_contacts.awareness(), 0);
}

void State::reroll(Dice dice)
{
    m_trialDice = dice;
    m_recorder = Recorder(nullptr);
}

bool State::canFight(Side side) const
{
    return std::ranges::any_of(m_field.fighting(side), [this](int index) { return m_field[index].isArmed(); });
}

void State::fightRound()
{
    m_recorder.beginRound(m_field, ++m_round);
    ++m_step;

    const Dice dice = m_trialDice.branch(m_round);
    Dice sensorDice = dice.branch(m_field.size());
    for (Unit& unit : m_field.units()) {
        unit.roll = m_prepared->die.rollAt(sensorDice.fraction());
        unit.hasSensorsOn |= m_round > 1;
        unit.isLocked = false;
    }
    m_contacts.beginRound(m_field, m_recorder, m_round);
    tallyContacts();
    for (int index = 0; index < m_field.size(); ++index) {
        m_minds[index].hasActed = false;
        if (const int focus = m_round == 1 ? focusOf(situation(), index) : -1; focus >= 0)
            m_minds[index].lag = m_contacts.line(index, focus).distance - openingRange(situation(), index, focus);
    }
    orderActivations();
    const auto timeAfter = [this](std::size_t turns) {
        return m_round - 1 + static_cast<double>(turns + 1) / static_cast<double>(m_order.size() + 1);
    };
    m_recorder.addFrame(m_field, m_contacts.awareness(), timeAfter(0));
    for (std::size_t turn = 0; turn < m_order.size() && !isDecided(); ++turn) {
        const int index = m_order[turn];
        if (!m_field[index].fights())
            continue;
        ++m_step;
        m_dice = dice.branch(index);
        activate(index);
        tallyContacts();
        if (m_recorder)
            m_recorder.addFrame(m_field, m_contacts.awareness(), timeAfter(turn + 1));
    }
    if (assertionsAreOn)
        check();
}

void State::tallyContacts()
{
    for (const Side side : bothSides) {
        if (SideTally& own = m_tallies[indexOf(side)];
            own.firstContact == SideTally::never && m_contacts.hasFound(side)) {
            own.firstContact = m_step;
            own.contactRound = m_round;
        }
    }
}

void State::check() const
{
    const auto isUpTo = [](double figure, double most) { return figure >= 0 && isWithin(figure, most); };
    for (const Unit& unit : m_field.units()) {
        const UnitDesign& design = *unit.design;
        for (const auto layer : {&Plating::armor, &Plating::rearArmor, &Plating::structure})
            MUSTER_ASSERT(std::ranges::equal(unit.plating.*layer, design.plating.*layer, isUpTo));
        MUSTER_ASSERT(std::ranges::equal(unit.itemStates, design.items, isUpTo, &ItemState::rounds, &Item::rounds));
        MUSTER_ASSERT(isUpTo(unit.instability, unit.stats[Statistic::Stability]) && unit.heat >= 0 && unit.pips >= 0);
        if (unit.fights() && unit.chassis == Chassis::Mech)
            MUSTER_ASSERT(unit.plating.structure[Head] > 0 && unit.plating.structure[CentreTorso] > 0);
    }
    MUSTER_ASSERT(std::ranges::equal(m_strikesLeft, m_prepared->setup.precisionStrikes, isUpTo));
}

void State::orderActivations()
{
    m_order.clear();
    std::uint64_t ordered = 0; ///< a bit for each unit
    for (const auto& phase : m_prepared->phases) {
        std::array<std::span<const Prepared::Turn>, 2> waiting{phase[0], phase[1]};
        while (!waiting[0].empty() || !waiting[1].empty()) {
            const Side side = waiting[indexOf(m_nextSide)].empty() ? opposite(m_nextSide) : m_nextSide;
            const auto [index, isEarly] = waiting[indexOf(side)].front();
            waiting[indexOf(side)] = waiting[indexOf(side)].subspan(1);
            if (!m_field[index].fights())
                continue;
            // An early turn is one beside the sides' alternation.
            m_nextSide = isEarly ? m_nextSide : opposite(side);
            if (isEarly && !gainsByActingEarly(situation(), index)) {
                steady(index, 0);
            } else if ((ordered >> index & 1U) == 0) {
                m_order.push_back(index);
                ordered |= std::uint64_t{1} << index;
            }
        }
    }
}

void State::steady(int index, double segments)
{
    Unit& unit = m_field[index];
    const double stability = unit.stats[Statistic::Stability];
    if (unit.instability <= 0)
        return;
    unit.instability = std::max(
        afterRecovery(unit.instability, stability, segments), unit.limps() ? stability / stabilitySegments : 0);
    unit.isUnsteady
        = unit.isUnsteady && isWithin(unsteadyPercent(*m_rules, unit.pilot), 100 * unit.instability / stability);
}

void State::activate(int index)
{
    m_work += activationWork + workForEachUnit * m_field.size();
    Unit& unit = m_field[index];
    MUSTER_ASSERT(unit.fights());
    unit.pips = 0;
    unit.moved = 0;
    unit.isBraced = unit.hasSprinted = unit.hasJumped = unit.isSureFooted = false;
    unit.hasStoodUp = !unit.isShutDown && std::exchange(unit.isProne, false);
    if (unit.chassis == Chassis::Mech)
        unit.heat = positivePart(unit.heat + unit.stats[Statistic::Burning]);
    recharge(index);
    Gait gait = Gait::Still;
    if (std::exchange(unit.isShutDown, false)) {
        unit.heat = std::min(unit.heat, m_rules->heat.afterRestart);
        unit.justFired = 0;
        if (m_recorder)
            m_recorder.beginActivation(m_field, index, Gait::Restart);
        refresh(index);
    } else {
        gait = moveAndAct(index);
    }
    m_minds[index].hasActed = true;
    if (unit.fights())
        endActivation(index, gait);
}

Gait State::moveAndAct(int index)
{
    Unit& unit = m_field[index];
    // On reaching the last known place of an enemy, it learns the present one.
    for (const int enemy : m_field.fighting(opposite(unit.side))) {
        if (!m_contacts.isKnown(enemy) && isInside(unit.at, m_contacts.lastKnown(enemy), 2 * hexMetres))
            m_contacts.learnPlace(enemy, m_field[enemy].at);
    }
    const int focus = focusOf(situation(), index);
    const bool waits = doctrineNow(situation(), index) == Doctrine::Ambush;
    const double hand = m_dice.fraction() < 0.5 ? 1 : -1;
    const Move stay{.to = unit.at, .footing = unit.footing};
    // An ambusher shifts only within its cover, and only once it knows where they come from.
    const bool stays = waits && !(isCover(unit.footing.ground) && m_contacts.isKnown(focus));
    Move move = stays ? stay : chooseMove(situation(), index, focus, hand);
    m_minds[index].idle += m_contacts.isKnown(focus) && !waits ? 1 : 0;

    if (unit.pilot.has(Ability::AcePilot) && !waits && !unit.hasStoodUp) {
        const auto [target, expected] = chooseTarget(index);
        // A shot at another would spread its damage, which kills late.
        if (target == focus && 0.7 * expected + chooseMove(situation(), index, focus, hand, true).score > move.score) {
            go(index, stay, focus);
            const bool hasFired = shoot(index, target, gunsThatReach(index, target));
            if (!unit.fights() || isDecided())
                return Gait::Still;
            const int next = focusOf(situation(), index);
            move = chooseMove(situation(), index, next, hand, true);
            go(index, move, next, true);
            unit.facing = facingFor(situation(), index, unit.facing);
            unit.justFired = hasFired ? unit.justFired : 0;
            return move.gait;
        }
    }
    go(index, move, stays ? -1 : focus);
    if (move.strikes) {
        strike(index, focus, move.gait == Gait::Jump);
    } else if (move.gait == Gait::Sprint) {
        unit.justFired = 0;
    } else if (!act(index, move.take)) {
        unit.justFired = 0;
        unit.isBraced = true;
        if (m_recorder)
            m_recorder.noteAction(Action::Brace);
    }
    return move.gait;
}

void State::go(int index, const Move& move, int focus, bool hasFired)
{
    Unit& unit = m_field[index];
    const Gait gait = move.gait;
    if (focus >= 0) {
        const Point way = m_contacts.lastKnown(focus) - move.to;
        const double distance = lengthOf(way);
        unit.facing = distance > 0 ? way * (1 / distance) : unit.facing;
        m_minds[index].lag = distance - openingRange(situation(), index, focus);
    }
    unit.moved = move.metres;
    bool hasChanged = unit.hasStoodUp || unit.stats.mimetic;
    if (gait != Gait::Still) {
        unit.at = move.to;
        hasChanged |= std::exchange(unit.footing, move.footing).ground != move.footing.ground
            && groundBearsOnContacts(*m_rules);
        unit.hasSprinted = gait == Gait::Sprint;
        unit.hasJumped = gait == Gait::Jump;
        unit.pips = pipsFor(m_rules->move, unit, unit.moved, unit.hasJumped);
        unit.isSureFooted = gait == Gait::Walk && !move.strikes && unit.pilot.has(Ability::SureFooting);
        if (unit.chassis == Chassis::Mech && gait != Gait::Walk)
            unit.heat += unit.hasJumped ? jumpHeat(m_rules->heat, unit.moved) : m_rules->heat.sprint;
        hasChanged |= std::erase_if(unit.hitEffects, [](const HitEffect& hit) {
            return hit.effect->reach == Reach::TargetUntilMoved;
        }) > 0;
    }
    if (m_recorder && !hasFired)
        m_recorder.beginActivation(m_field, index, gait);
    else if (m_recorder && gait != Gait::Still)
        m_recorder.noteLateMove(m_field, index, gait);
    if (hasChanged || gait != Gait::Still)
        refresh(index, hasChanged ? Contacts::Update::Changed : Contacts::Update::Moved);
}

void State::recharge(int index)
{
    const Unit& carrier = m_field[index];
    const auto field = std::ranges::find(carrier.bubbles, Statistic::StealthCharges, &Effect::statistic);
    if (field == carrier.bubbles.end())
        return;
    const bool isDisturbed = std::ranges::any_of(m_field.of(opposite(carrier.side)), [&](int enemy) {
        return m_field[enemy].fights() && !m_field[enemy].isShutDown
            && isInside(m_field[enemy].at, carrier.at, (*field)->range);
    });
    for (const int mate : m_field.of(carrier.side)) {
        if (!isDisturbed && isInside(m_field[mate].at, carrier.at, (*field)->range))
            m_field[mate].chargesSpent = 0;
    }
    m_contacts.share(m_field, m_recorder);
}

void State::endActivation(int index, Gait gait)
{
    Unit& unit = m_field[index];
    Mind& mind = m_minds[index];
    unit.isImpaired = false;
    mind.pingWait = std::max(0, mind.pingWait - 1);
    bool changesContacts = false;
    const auto hasWornOff = [&](const HitEffect& hit) {
        changesContacts |= hit.activationsLeft < 0 && bearsOnContacts(hit.effect->statistic);
        return hit.activationsLeft < 0;
    };
    for (HitEffect& hit : unit.hitEffects)
        hit.activationsLeft = hit.activationsLeft == 1 ? -1 : std::max(0, hit.activationsLeft - 1);
    if (std::erase_if(unit.hitEffects, hasWornOff) > 0)
        changesContacts ? refresh(index) : m_field.settle(index);
    recharge(index);
    if (unit.chassis != Chassis::Mech)
        return;

    const HarmRules& harm = m_rules->harm;
    if (gait != Gait::Sprint && !mind.hasDropped)
        steady(index, unit.isBraced || unit.hasStoodUp ? harm.recovery.back() : harm.recovery[ordinal(gait)]);
    mind.hasDropped = false;
    if (const ActionRules& actions = m_rules->actions; mind.ventWait > 0)
        unit.heat += mind.ventWait-- == ceilOf(actions.ventRounds) ? -actions.ventHeat : actions.ventAfterHeat;
    unit.heat = positivePart(unit.heat - cooling(*m_rules, unit));
    unit.isOverheated = !isWithin(unit.heat, unit.stats[Statistic::OverheatLevel]);
    if (unit.isOverheated)
        overheat(index);
    if (unit.fights() && isWithin(unit.stats[Statistic::ShutDownLevel], unit.heat)) {
        unit.isShutDown = true;
        unit.pips = 0;
        note(ShutDownEvent{unit.heat}, actionDepth, index, -1);
        refresh(index);
    }
    if (m_recorder)
        m_recorder.measure(m_field, index);
}

} // namespace muster::battletech
