// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include <bit>

// Which weapons fire at whom.

namespace muster::battletech {
namespace {

/// Multi-Target sends a weapon elsewhere only for so many times the chance, since damage that is spread kills late.
constexpr double worthSplitting = 2;

bool foilsMultiTarget(const Unit& target)
{
    return target.stats.stealth || target.stats.mimetic;
}

} // namespace

std::uint32_t State::gunsThatReach(int index, int target, const Line& line) const
{
    const Unit& unit = field[index];
    const auto gunsOver = [&](Clearance clearance) {
        std::uint32_t guns = 0;
        for (std::uint32_t left = unit.loaded; left != 0; left &= left - 1) {
            const int gun = std::countr_zero(left);
            const Hindrance hindrance = hindranceTo(unit.weapons[gun], {line.distance, 0, clearance}, field[target]);
            guns |= std::uint32_t{hindrance == Hindrance::None} << gun;
        }
        return guns;
    };
    // The usual case then needs no branch.
    return line.clearance == Clearance::Blocked ? gunsOver(Clearance::Blocked) : gunsOver(Clearance::Clear);
}

bool State::mayCallShot(int attacker, int target) const
{
    if (field[target].chassis != Chassis::Mech || contacts.awareness(field[target]) != Awareness::Seen)
        return false;
    if (m_rules->detection != Detection::LowVisibility)
        return true;
    const Sighting found = Contacts::sighting(field, attacker, target);
    return contactOf(*m_rules, field[attacker], found, field[attacker].roll).level >= 2
        || isInSight(m_rules->ground, found.line, found.identifyReach);
}

void State::splitFire(int index, Salvo& salvo) const
{
    const Unit& unit = field[index];
    const int primary = salvo.targets[0];
    if (salvo.isPrecise || foilsMultiTarget(field[primary]))
        return;
    Sighting ofFirst{contacts.line(field, index, primary)};
    const Targeting first = targeting(index, primary, ofFirst);
    const Aim atFirst(*m_rules, first);
    const double arc = unit.chassis == Chassis::Mech ? prepared->arcEdge : -1;
    std::uint32_t taken = 0;
    int count = 1;
    for (const int enemy : field.of(opposite(unit.side))) {
        const Unit& target = field[enemy];
        if (count == Salvo::mostTargets || enemy == primary || !contacts.mayFireOn(target) || foilsMultiTarget(target)
            || target.suite.hasStealth || dot(unit.facing, directionBetween(unit.at, target.at)) < arc - epsilon)
            continue;
        Sighting sighting{contacts.line(field, index, enemy)};
        Targeting shot = targeting(index, enemy, sighting);
        shot.isSecondary = true;
        const Aim aim(*m_rules, shot);
        for (std::uint32_t left = gunsThatReach(index, enemy, sighting.line) & ~taken; left != 0; left &= left - 1) {
            const int gun = std::countr_zero(left);
            const double toBeat = (salvo.guns[0] & gunBit(gun)) != 0
                ? worthSplitting * atFirst.chance(unit.weapons[gun], unit.statusOf(gun))
                : 0;
            salvo.guns[count] |= aim.chance(unit.weapons[gun], unit.statusOf(gun)) > toBeat ? gunBit(gun) : 0;
        }
        taken |= salvo.guns[count];
        if (salvo.guns[count] != 0)
            salvo.targets[count++] = enemy;
    }
    salvo.guns[0] &= ~taken;
}

std::uint32_t State::gunsWithinHeat(int index, std::uint32_t wanted)
{
    const Unit& unit = field[index];
    const auto gunsWithin = [&](double room) {
        std::uint32_t cool = 0;
        for (const int gun : unit.design->firingOrder) {
            const double heat = heatOf(unit.weapons[gun], unit);
            const bool fires = ((wanted & gunBit(gun)) != 0) & ((heat == 0) | isWithin(heat, room));
            room -= heat * fires;
            cool |= std::uint32_t{fires} << gun;
        }
        return cool;
    };
    Mind& mind = minds[index];
    const ActionRules& actions = m_rules->actions;
    const double room = unit.heatRoom() - (mind.ventWait > 0 ? actions.ventAfterHeat : 0);
    std::uint32_t firing = gunsWithin(room);
    if (unit.pilot.has(Ability::CoolantVent) && firing != wanted && mind.ventWait == 0) {
        if (const std::uint32_t more = gunsWithin(room + actions.ventHeat); more != firing) {
            firing = more;
            mind.ventWait = ceilOf(actions.ventRounds);
            note(VentEvent{actions.ventHeat}, actionDepth, index, -1);
        }
    }
    return firing;
}

bool State::shoot(int index, const Target& target, bool followsBlow)
{
    const int primary = target.unit;
    Unit& unit = field[index];
    int& strikes = m_strikesLeft[unit.design->ref.group];
    const Line line = contacts.line(field, index, primary);
    Salvo salvo{.targets = {primary, -1, -1},
        .guns = {gunsThatReach(index, primary, line)},
        .isPrecise = strikes > 0 && !followsBlow && mayCallShot(index, primary)};
    if (followsBlow) {
        for (int gun = 0; gun < std::ssize(unit.weapons); ++gun)
            salvo.guns[0] &= unit.weapons[gun].category == Category::Support ? ~0U : ~gunBit(gun);
    } else {
        unit.facing = line.distance > 0 ? (field[primary].at - unit.at) * (1 / line.distance) : unit.facing;
        if (target.behind != 0)
            unit.facing = facingFor(*this, unit, unit.facing, target.behind);
        if (unit.pilot.has(Ability::MultiTarget))
            splitFire(index, salvo);
    }
    std::uint32_t firing = salvo.guns[0] | salvo.guns[1] | salvo.guns[2];
    if (unit.heatRoom() < unit.mostHeat || minds[index].ventWait > 0)
        firing = gunsWithinHeat(index, firing);
    if (firing == 0)
        return false;

    unit.justFired &= firing;
    strikes -= salvo.isPrecise ? 1 : 0;
    if (!followsBlow)
        beginAttack(index);
    double dealt = 0;
    for (int place = 0; place < Salvo::mostTargets && salvo.targets[place] >= 0; ++place) {
        m_sighting.line = place == 0 ? line : contacts.line(field, index, salvo.targets[place]);
        if (const std::uint32_t guns = salvo.guns[place] & firing; guns != 0)
            dealt += resolveAttack(index, salvo.targets[place], guns, salvo.isPrecise, place > 0);
    }
    m_tallies[indexOf(unit.side)].damage += dealt;
    if (m_recorder)
        m_recorder.noteAction(Action::Attack, primary, dealt);
    return true;
}

} // namespace muster::battletech
