// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

#include <tuple>

// The decision lists of doctrineOptions() and commonOrders().

namespace muster::battletech {

/// What a unit wants of its move.
struct State::Intent
{
    Point goal;
    double nearest = 0;
    double furthest = 0;
    double sight = 0; ///< how far it sees its enemy, if nothing else would let it fire
    double groundShare = 1; ///< of its speed that heat and damage leave it
    bool hasContact = false;
    bool needsLine = true;
    bool hides = false; ///< it would rather fire over a hill
    bool likesStillness = false;
};

struct State::Move
{
    /// Less is better: no line of fire, hexes off its range, in the open, and lack of evasion.
    using Rank = std::tuple<bool, int, int, int>;

    Gait gait = Gait::Still;
    Point to;
    Rank rank{true, std::numeric_limits<int>::max(), 0, 0};
};

namespace {

constexpr double elbowRoom = 20;
/// A unit aims this far inside its limit, so that a short step by the enemy leaves it there.
constexpr double slack = 0.9;
constexpr int stepWork = 4;

/// The end of a move of `reach` that comes as near as it can to `range` from the goal, passing it on one hand.
Point stepToward(Point from, Point goal, double range, double reach, double hand)
{
    const double distance = lengthOf(goal - from);
    const Point ahead = directionBetween(from, goal);
    if (distance == 0)
        return from + ahead * reach;
    const double along
        = std::clamp((distance * distance + reach * reach - range * range) / (2 * distance), -reach, reach);
    return from + ahead * along + Point{-ahead.y, ahead.x} * (hand * std::sqrt(reach * reach - along * along));
}

} // namespace

int State::focusOf(int index)
{
    const Unit& unit = m_field[index];
    int focus = -1;
    std::tuple<bool, bool, double> best;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        if (!m_field[enemy].fights())
            continue;
        const bool isUnknown = m_awareness[enemy] == Awareness::Unknown;
        // On reaching the last known place of an enemy, it learns the present one.
        if (isUnknown && isInside(unit.at, m_lastKnown[enemy], 2 * hexMetres))
            m_lastKnown[enemy] = m_field[enemy].at;
        const Point way = m_lastKnown[enemy] - unit.at;
        if (const std::tuple rank{!m_field[enemy].arms.isArmed, isUnknown, dot(way, way)}; focus < 0 || rank < best) {
            best = rank;
            focus = enemy;
        }
    }
    return focus;
}

Doctrine State::doctrineNow(int index) const
{
    const Unit& unit = m_field[index];
    const auto hasMate = [&](auto wanted) {
        return std::ranges::any_of(
            m_field.of(unit.side), [&](int mate) { return m_field[mate].fights() && wanted(m_field[mate]); });
    };
    if (!unit.arms.isArmed)
        return Doctrine::Spot;
    switch (unit.doctrine) {
    case Doctrine::Spot:
        return hasMate([](const Unit& mate) { return mate.arms.isArmed && mate.doctrine != Doctrine::Spot; })
            ? Doctrine::Spot
            : Doctrine::Hold;
    case Doctrine::Support:
        return hasMate([](const Unit& mate) { return mate.doctrine != Doctrine::Support && mate.design->walk > 0; })
            ? Doctrine::Support
            : Doctrine::Hold;
    case Doctrine::Ambush:
        return m_hasOpenedFire ? Doctrine::Hold : Doctrine::Ambush;
    default:
        return unit.doctrine;
    }
}

State::Intent State::intentOf(int index, int focus) const
{
    const Unit& unit = m_field[index];
    const Doctrine doctrine = doctrineNow(index);
    Intent intent{.goal = m_lastKnown[focus],
        .groundShare = groundShare(unit),
        .hasContact = m_awareness[focus] != Awareness::Unknown};
    intent.likesStillness = unit.stats.mimetic || unit.suite.hasVoidSignature || unit.pilot.has(Ability::Bulwark);
    const double byWeapons = doctrine == Doctrine::Brawl ? unit.arms.brawlRange : unit.arms.holdRange;
    intent.furthest = unit.design->keepRange.value_or(byWeapons);
    if (!intent.hasContact) {
        intent.nearest = intent.furthest = doctrine == Doctrine::Support ? intent.furthest : hexMetres;
        intent.needsLine = false;
        return intent;
    }

    const Sighting& seen = sighting(index, focus);
    const Contact& own = m_contacts[pair(index, focus)];
    const bool isSpotted = isSpottedByOthers(index, focus) || allowsFire(*m_rules, {.isOnSensors = own.isOnSensors});
    if (doctrine == Doctrine::Spot) {
        const bool locks = unit.pilot.has(Ability::SensorLock) && own.isOnSensors;
        double lanceReach = 0;
        for (const int mate : m_field.of(unit.side))
            lanceReach = std::max(lanceReach, m_field[mate].fights() ? m_field[mate].arms.longest : 0);
        const double edge = locks ? sensorReach(*m_rules, unit, seen, unit.roll) - seen.allowance : seen.sightReach;
        intent.furthest = unit.design->keepRange.value_or(std::min(edge, lanceReach));
        intent.sight = locks ? 0 : seen.sightReach;
        intent.needsLine = !locks;
    } else if (!isSpotted && doctrine != Doctrine::Support) {
        intent.sight = seen.sightReach;
    }
    intent.hides = doctrine == Doctrine::Support && unit.arms.indirect > 0 && isSpottedByOthers(index, focus);
    intent.needsLine = intent.needsLine && !intent.hides;
    if (intent.sight > 0) {
        // Deep in a wood, it has to come nearer than its sight reaches in the open.
        const double thinning = seen.line.cover > 0 ? seen.line.distance / sightLength(m_rules->ground, seen.line) : 1;
        intent.furthest = std::min(intent.furthest, intent.sight * thinning);
    }
    intent.nearest = doctrine == Doctrine::Brawl ? hexMetres : std::max(unit.arms.minRange, intent.furthest * 2 / 3);
    intent.nearest = std::min(intent.nearest, intent.furthest * 0.8);
    return intent;
}

void State::weigh(int index, const Intent& intent, Gait gait, Point to, Move& best)
{
    const Unit& unit = m_field[index];
    const std::vector<Patch>& patches = m_prepared->setup.patches;
    m_work += stepWork + std::ssize(patches);
    if (gait == Gait::Walk || gait == Gait::Sprint) {
        const double reach = (gait == Gait::Walk ? unit.design->walk : unit.design->sprint) * intent.groundShare;
        if (const double cost = costOfWay(m_rules->ground, patches, unit.at, to); cost > reach)
            to = unit.at + (to - unit.at) * (reach / cost);
    }
    to = {std::clamp(to.x, m_prepared->northWest.x, m_prepared->southEast.x),
        std::clamp(to.y, m_prepared->northWest.y, m_prepared->southEast.y)};

    // Most spots can be told from the distance alone to be no better.
    const double distance = lengthOf(intent.goal - to);
    const double off = std::max(distance - intent.furthest, intent.nearest - distance);
    if (!std::get<0>(best.rank) && !isWithin(off / hexMetres, std::get<1>(best.rank)))
        return;
    const Line line = lineBetween(patches, to, intent.goal);
    const bool isBlocked = line.clearance == Clearance::Blocked;
    const double outOfSight = intent.sight > 0 ? sightLength(m_rules->ground, line) - intent.sight : 0;
    const int hexesOff = ceilOf(std::max({0.0, off, outOfSight}) / hexMetres);
    // A line of fire is worth nothing from beyond the weapons' reach.
    const bool lacksLine
        = intent.needsLine && (isBlocked || line.distance > std::max(unit.arms.longest, intent.furthest));
    // Behind a hill, any range is the wrong one.
    const int error = intent.needsLine && isBlocked ? std::max(hexesOff, ceilOf(line.distance / hexMetres)) : hexesOff;
    if (std::tie(lacksLine, error) > std::tie(std::get<0>(best.rank), std::get<1>(best.rank)))
        return;
    const bool isSheltered = isCover(footingAt(patches, to).ground) || (gait == Gait::Still && intent.likesStillness);
    const int exposure = (intent.hides && !isBlocked ? 2 : 0) + (isSheltered ? 0 : 1);
    const Move::Rank rank{
        lacksLine, error, exposure, -pipsFor(m_rules->move, unit, lengthOf(to - unit.at), gait == Gait::Jump)};
    if (rank >= best.rank)
        return;
    const auto isInTheWay
        = [&](const Unit& other) { return &other != &unit && other.fights() && isInside(to, other.at, elbowRoom); };
    if (gait == Gait::Still || std::ranges::none_of(m_field.units(), isInTheWay))
        best = {gait, to, rank};
}

double State::groundShare(const Unit& unit) const
{
    const MoveRules& rules = m_rules->move;
    const bool limps = unit.chassis == Chassis::Mech
        && (unit.plating.structure[LeftLeg] <= 0 || unit.plating.structure[RightLeg] <= 0);
    return std::max(
        rules.leastShare, 1 - (unit.isOverheated ? rules.overheatedLoss : 0) - (limps ? rules.lostLegLoss : 0));
}

State::Move State::chooseMove(int index, const Intent& intent)
{
    const Unit& unit = m_field[index];
    Move best;
    weigh(index, intent, Gait::Still, unit.at, best);
    const double walk = unit.design->walk * intent.groundShare;
    if (walk <= 0)
        return best;
    const double distance = lengthOf(intent.goal - unit.at);
    const Point ahead = directionBetween(unit.at, intent.goal);
    const double range = std::max(intent.nearest, intent.furthest * slack);
    const double hand = m_dice.fraction() < 0.5 ? 1 : -1;

    const auto tryWith = [&](Gait gait, double reach) {
        weigh(index, intent, gait, stepToward(unit.at, intent.goal, range, reach, hand), best);
        if (std::abs(distance - range) < reach)
            weigh(index, intent, gait, stepToward(unit.at, intent.goal, range, reach, -hand), best);
        for (const Patch& patch : m_prepared->setup.patches) {
            if (!isCover(patch.ground) || !isInside(unit.at, patch.centre, patch.radius + reach))
                continue;
            // Just inside the edge that faces the enemy, or as near to there as it gets.
            const Point way
                = patch.centre + directionBetween(patch.centre, intent.goal) * (patch.radius * 0.8) - unit.at;
            weigh(index, intent, gait, unit.at + way * std::min(1.0, reach / std::max(epsilon, lengthOf(way))), best);
        }
        if (std::get<0>(best.rank) || std::get<1>(best.rank) > 0) {
            // Straight on, and aslant in case that spot is taken.
            const Point straight = ahead * std::min(reach, positivePart(distance - hexMetres));
            weigh(index, intent, gait, unit.at + straight, best);
            for (const double turn : {hand, -hand})
                weigh(index, intent, gait, unit.at + straight * 0.96 + Point{-straight.y, straight.x} * (0.28 * turn),
                    best);
        }
    };
    const bool isOutOfReach = intent.hasContact && distance - walk > std::max(unit.arms.longest, intent.furthest);
    if (isOutOfReach && !unit.hasStoodUp && unit.design->sprint > unit.design->walk) {
        tryWith(Gait::Sprint, unit.design->sprint * intent.groundShare);
        return best;
    }
    tryWith(Gait::Walk, walk);
    if (unit.jets > 0 && intent.hasContact && !unit.hasStoodUp) {
        const auto& table = m_rules->move.jumpMetres;
        const double reach = table[std::min<std::size_t>(unit.jets, table.size()) - 1];
        const double heat = unit.heat + jumpHeat(m_rules->heat, reach) + unit.arms.heat - cooling(*m_rules, unit);
        if (isWithin(heat, unit.stats[Statistic::OverheatLevel] + unit.design->heatRisk))
            tryWith(Gait::Jump, reach);
    }
    return best;
}

Gait State::move(int index)
{
    Unit& unit = m_field[index];
    unit.hasStoodUp = std::exchange(unit.isProne, false);
    Move step{.to = unit.at};
    if (doctrineNow(index) != Doctrine::Ambush) {
        const Intent intent = intentOf(index, focusOf(index));
        step = chooseMove(index, intent);
        unit.facing = directionBetween(step.to, intent.goal);
    }
    unit.moved = lengthOf(step.to - unit.at);
    const Gait gait = unit.moved > 0 ? step.gait : Gait::Still;
    bool hasChanged = unit.hasStoodUp || unit.stats.mimetic;
    if (gait != Gait::Still) {
        unit.at = step.to;
        const Footing left = std::exchange(unit.footing, footingAt(m_prepared->setup.patches, unit.at));
        hasChanged |= left.ground != unit.footing.ground;
        unit.pips = pipsFor(m_rules->move, unit, unit.moved, gait == Gait::Jump);
        unit.hasSprinted = gait == Gait::Sprint;
        if (unit.chassis == Chassis::Mech && gait != Gait::Walk)
            unit.heat += gait == Gait::Jump ? jumpHeat(m_rules->heat, unit.moved) : m_rules->heat.sprint;
        hasChanged |= std::erase_if(unit.hitEffects, [](const HitEffect& hit) {
            return hit.effect->reach == Reach::TargetUntilMoved;
        }) > 0;
        measureLines(index);
    }
    if (m_recorder)
        m_recorder.beginActivation(m_field, index, gait);
    if (hasChanged || gait != Gait::Still)
        refresh(index, hasChanged ? Update::Changed : Update::Moved);
    return gait;
}

} // namespace muster::battletech
