// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include "models/text/assert.h"

namespace muster::battletech {
namespace {

/// From 1, the first, to 5.
int phaseOf(const Unit& unit)
{
    const int byWeight = static_cast<int>(unit.weight) + (unit.chassis == Chassis::Mech ? 2 : 3);
    const int phase = unit.chassis == Chassis::Turret ? phaseCount : std::min(phaseCount, byWeight);
    return phase - (unit.pilot.has(Ability::MasterTactician) ? 1 : 0);
}

constexpr int activationWork = 20;

} // namespace

Arena::Arena(Forces itsForces)
    : forces(std::move(itsForces))
    , board(forces)
    , die(forces.rules)
{
    const auto [west, east]
        = std::ranges::minmax_element(board.units(), {}, [](const Unit& unit) { return unit.at.x; });
    const auto [north, south]
        = std::ranges::minmax_element(board.units(), {}, [](const Unit& unit) { return unit.at.y; });
    const Point margin{forces.rules.move.margin, forces.rules.move.margin};
    northWest = Point{west->at.x, north->at.y} - margin;
    southEast = Point{east->at.x, south->at.y} + margin;
    for (int index = 0; index < board.size(); ++index)
        phases[phaseOf(board[index]) - 1][indexOf(board[index].side)].push_back(index);
}

Engagement::Engagement(const Arena& arena)
    : m_arena(&arena)
    , m_rules(&arena.forces.rules)
    , m_board(arena.board)
{
}

void Engagement::start(Dice dice, Log* log)
{
    m_board = m_arena->board;
    m_chronicle = Recorder(log);
    m_trialDice = dice;
    m_round = m_step = 0;
    m_work = static_cast<std::int64_t>(activationWork) * m_board.size();
    m_isSprung = false;
    m_nextSide = Side::Attacker;
    m_accounts = {};
    m_strikesLeft = m_arena->forces.precisionStrikes;
    const std::size_t count = m_board.size();
    m_lines.resize(count * count);
    m_sightings.resize(count * count);
    m_contacts.assign(count * count, {});
    m_awareness.assign(count, Awareness::Unknown);
    m_lastKnown.clear();
    for (Unit& unit : m_board.units()) {
        m_lastKnown.push_back(unit.at);
        unit.hasSensorsOn = m_rules->detection != Detection::LowVisibility;
    }
    for (const int attacker : m_board.of(Side::Attacker))
        measureLines(attacker);
    m_chronicle.addFrame(m_board, m_awareness, 0);
}

void Engagement::reroll(Dice dice)
{
    m_trialDice = dice;
    m_chronicle = Recorder(nullptr);
}

bool Engagement::canFight(Side side) const
{
    return std::ranges::any_of(
        m_board.of(side), [this](int index) { return m_board[index].fights() && m_board[index].arms.isArmed; });
}

void Engagement::fightRound()
{
    m_chronicle.beginRound(m_board, ++m_round);
    ++m_step;

    const Dice dice = m_trialDice.branch(m_round);
    Dice sensorDice = dice.branch(m_board.size());
    for (Unit& unit : m_board.units()) {
        unit.roll = m_arena->die.rollAt(sensorDice.fraction());
        unit.hasSensorsOn |= m_round > 1;
        unit.isLocked = false;
    }
    refreshForRound();
    orderTurns();
    const auto timeAfter = [this](std::size_t turns) {
        return m_round - 1 + static_cast<double>(turns + 1) / static_cast<double>(m_order.size() + 1);
    };
    m_chronicle.addFrame(m_board, m_awareness, timeAfter(0));
    for (std::size_t turn = 0; turn < m_order.size() && !isDecided(); ++turn) {
        const int index = m_order[turn];
        if (!m_board[index].fights())
            continue;
        ++m_step;
        m_dice = dice.branch(index);
        activate(index);
        m_chronicle.addFrame(m_board, m_awareness, timeAfter(turn + 1));
    }
    if (assertionsAreOn)
        check();
}

void Engagement::check() const
{
    const auto isUpTo = [](double figure, double most) { return figure >= 0 && isWithin(figure, most); };
    for (const Unit& unit : m_board.units()) {
        const Design& design = *unit.design;
        for (const auto layer : {&Plating::armor, &Plating::rearArmor, &Plating::structure})
            MUSTER_ASSERT(std::ranges::equal(unit.plating.*layer, design.plating.*layer, isUpTo));
        MUSTER_ASSERT(std::ranges::equal(unit.remains, design.items, isUpTo, &Remains::rounds, &Item::rounds));
        MUSTER_ASSERT(isUpTo(unit.instability, design.stability) && unit.heat >= 0 && unit.pips >= 0);
        if (unit.fights() && unit.chassis == Chassis::Mech)
            MUSTER_ASSERT(unit.plating.structure[Head] > 0 && unit.plating.structure[CentreTorso] > 0);
    }
    MUSTER_ASSERT(std::ranges::equal(m_strikesLeft, m_arena->forces.precisionStrikes, isUpTo));
}

void Engagement::orderTurns()
{
    m_order.clear();
    for (const std::array<std::vector<int>, 2>& phase : m_arena->phases) {
        std::array<std::span<const int>, 2> waiting{phase[0], phase[1]};
        while (!waiting[0].empty() || !waiting[1].empty()) {
            const Side side = waiting[indexOf(m_nextSide)].empty() ? opposite(m_nextSide) : m_nextSide;
            const int index = waiting[indexOf(side)].front();
            waiting[indexOf(side)] = waiting[indexOf(side)].subspan(1);
            if (m_board[index].fights()) {
                m_order.push_back(index);
                m_nextSide = opposite(side);
            }
        }
    }
}

void Engagement::activate(int index)
{
    m_work += activationWork;
    Unit& unit = m_board[index];
    MUSTER_ASSERT(unit.fights());
    unit.pips = 0;
    unit.moved = 0;
    unit.isBraced = unit.hasSprinted = unit.hasStoodUp = false;
    if (unit.isShutDown) {
        unit.isShutDown = false;
        unit.heat = std::min(unit.heat, m_rules->heat.afterRestart);
        unit.justFired = 0;
        if (m_chronicle)
            m_chronicle.beginActivation(m_board, index, Gait::Restart);
        refresh(index);
        endActivation(index, Gait::Still);
        return;
    }
    const Gait gait = move(index);
    if (gait == Gait::Sprint) {
        unit.justFired = 0;
    } else if (!act(index)) {
        unit.justFired = 0;
        unit.isBraced = true;
        if (m_chronicle)
            m_chronicle.noteAction(Action::Brace);
    }
    endActivation(index, gait);
}

void Engagement::endActivation(int index, Gait gait)
{
    Unit& unit = m_board[index];
    unit.isImpaired = false;
    for (Brand& brand : unit.brands)
        brand.activationsLeft = brand.activationsLeft == 1 ? -1 : std::max(0, brand.activationsLeft - 1);
    if (std::erase_if(unit.brands, [](const Brand& brand) { return brand.activationsLeft < 0; }) > 0)
        refresh(index);
    if (unit.chassis != Chassis::Mech)
        return;

    const HarmRules& harm = m_rules->harm;
    if (gait != Gait::Sprint && unit.instability > 0) {
        const double segments = unit.isBraced || unit.hasStoodUp ? harm.recovery.back() : harm.recovery[ordinal(gait)];
        unit.instability = afterRecovery(unit.instability, unit.design->stability, segments);
        unit.isUnsteady = unit.isUnsteady
            && isWithin(unsteadyPercent(*m_rules, unit.pilot), 100 * unit.instability / unit.design->stability);
    }
    unit.heat = positivePart(unit.heat - cooling(*m_rules, unit));
    unit.isOverheated = !isWithin(unit.heat, unit.stats[Statistic::OverheatLevel]);
    if (unit.isOverheated)
        overheat(index);
    if (unit.fights() && isWithin(unit.stats[Statistic::ShutDownLevel], unit.heat)) {
        unit.isShutDown = true;
        unit.pips = 0;
        note(ShutDownEvent{unit.heat}, actionDepth, index, -1);
    }
    if (unit.isOverheated || unit.isShutDown)
        refresh(index);
    m_chronicle.measure(m_board, index);
}

} // namespace muster::battletech
