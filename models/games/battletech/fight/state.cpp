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

Prepared::Prepared(Setup itsSetup)
    : setup(std::move(itsSetup))
    , field(setup)
    , die(setup.rules)
{
    const auto [west, east]
        = std::ranges::minmax_element(field.units(), {}, [](const Unit& unit) { return unit.at.x; });
    const auto [north, south]
        = std::ranges::minmax_element(field.units(), {}, [](const Unit& unit) { return unit.at.y; });
    const Point margin{setup.rules.move.margin, setup.rules.move.margin};
    northWest = Point{west->at.x, north->at.y} - margin;
    southEast = Point{east->at.x, south->at.y} + margin;
    for (int index = 0; index < field.size(); ++index)
        phases[phaseOf(field[index]) - 1][indexOf(field[index].side)].push_back(index);
}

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
    m_nextSide = Side::Attacker;
    m_tallies = {};
    m_strikesLeft = m_prepared->setup.precisionStrikes;
    const std::size_t count = m_field.size();
    m_lines.resize(count * count);
    m_sightings.resize(count * count);
    m_contacts.assign(count * count, {});
    m_awareness.assign(count, Awareness::Unknown);
    m_lastKnown.clear();
    for (Unit& unit : m_field.units()) {
        m_lastKnown.push_back(unit.at);
        unit.hasSensorsOn = m_rules->detection != Detection::LowVisibility;
    }
    for (const int attacker : m_field.of(Side::Attacker))
        measureLines(attacker);
    m_recorder.addFrame(m_field, m_awareness, 0);
}

void State::reroll(Dice dice)
{
    m_trialDice = dice;
    m_recorder = Recorder(nullptr);
}

bool State::canFight(Side side) const
{
    return std::ranges::any_of(
        m_field.of(side), [this](int index) { return m_field[index].fights() && m_field[index].arms.isArmed; });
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
    refreshForRound();
    orderActivations();
    const auto timeAfter = [this](std::size_t turns) {
        return m_round - 1 + static_cast<double>(turns + 1) / static_cast<double>(m_order.size() + 1);
    };
    m_recorder.addFrame(m_field, m_awareness, timeAfter(0));
    for (std::size_t turn = 0; turn < m_order.size() && !isDecided(); ++turn) {
        const int index = m_order[turn];
        if (!m_field[index].fights())
            continue;
        ++m_step;
        m_dice = dice.branch(index);
        activate(index);
        m_recorder.addFrame(m_field, m_awareness, timeAfter(turn + 1));
    }
    if (assertionsAreOn)
        check();
}

void State::check() const
{
    const auto isUpTo = [](double figure, double most) { return figure >= 0 && isWithin(figure, most); };
    for (const Unit& unit : m_field.units()) {
        const UnitDesign& design = *unit.design;
        for (const auto layer : {&Plating::armor, &Plating::rearArmor, &Plating::structure})
            MUSTER_ASSERT(std::ranges::equal(unit.plating.*layer, design.plating.*layer, isUpTo));
        MUSTER_ASSERT(std::ranges::equal(unit.itemStates, design.items, isUpTo, &ItemState::rounds, &Item::rounds));
        MUSTER_ASSERT(isUpTo(unit.instability, design.stability) && unit.heat >= 0 && unit.pips >= 0);
        if (unit.fights() && unit.chassis == Chassis::Mech)
            MUSTER_ASSERT(unit.plating.structure[Head] > 0 && unit.plating.structure[CentreTorso] > 0);
    }
    MUSTER_ASSERT(std::ranges::equal(m_strikesLeft, m_prepared->setup.precisionStrikes, isUpTo));
}

void State::orderActivations()
{
    m_order.clear();
    for (const std::array<std::vector<int>, 2>& phase : m_prepared->phases) {
        std::array<std::span<const int>, 2> waiting{phase[0], phase[1]};
        while (!waiting[0].empty() || !waiting[1].empty()) {
            const Side side = waiting[indexOf(m_nextSide)].empty() ? opposite(m_nextSide) : m_nextSide;
            const int index = waiting[indexOf(side)].front();
            waiting[indexOf(side)] = waiting[indexOf(side)].subspan(1);
            if (m_field[index].fights()) {
                m_order.push_back(index);
                m_nextSide = opposite(side);
            }
        }
    }
}

void State::activate(int index)
{
    m_work += activationWork;
    Unit& unit = m_field[index];
    MUSTER_ASSERT(unit.fights());
    unit.pips = 0;
    unit.moved = 0;
    unit.isBraced = unit.hasSprinted = unit.hasStoodUp = false;
    if (unit.isShutDown) {
        unit.isShutDown = false;
        unit.heat = std::min(unit.heat, m_rules->heat.afterRestart);
        unit.justFired = 0;
        if (m_recorder)
            m_recorder.beginActivation(m_field, index, Gait::Restart);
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
        if (m_recorder)
            m_recorder.noteAction(Action::Brace);
    }
    endActivation(index, gait);
}

void State::endActivation(int index, Gait gait)
{
    Unit& unit = m_field[index];
    unit.isImpaired = false;
    for (HitEffect& hit : unit.hitEffects)
        hit.activationsLeft = hit.activationsLeft == 1 ? -1 : std::max(0, hit.activationsLeft - 1);
    if (std::erase_if(unit.hitEffects, [](const HitEffect& hit) { return hit.activationsLeft < 0; }) > 0)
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
    m_recorder.measure(m_field, index);
}

} // namespace muster::battletech
