// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/spots.h"

// What a pilot wants of its move, and the spots that it thinks of.

namespace muster::battletech {
namespace {

/// A unit aims this far inside its limit, so that a short step by the enemy leaves it there.
constexpr double slack = 0.9;
/// What a hex outside its doctrine's range costs, as a share of its firepower; and outside one that the player gave.
constexpr double strayCost = 0.12;
constexpr double disobeyCost = 0.6;
constexpr int ambushPatience = 3;
constexpr double anyLength = 1e6;

/// The direction of a move of `reach` that comes as near as it can to `range` from a goal, passing it on either hand.
std::array<Point, 2> headingsFor(Point ahead, double distance, double range, double reach, double hand)
{
    const double along = distance == 0
        ? 1
        : std::clamp((distance * distance + reach * reach - range * range) / (2 * distance * reach), -1.0, 1.0);
    const Point aside = Point{-ahead.y, ahead.x} * (hand * std::sqrt(1 - along * along));
    return {ahead * along + aside, ahead * along - aside};
}

double groundShare(const Unit& unit)
{
    const MoveRules& rules = unit.rules->move;
    return std::max(
        rules.leastShare, 1 - (unit.isOverheated ? rules.overheatedLoss : 0) - (unit.limps() ? rules.lostLegLoss : 0));
}

/// The range that a unit's doctrine asks for against one enemy.
double rangeFor(const Unit& unit, Doctrine doctrine, const Unit& enemy)
{
    const Firepower& arms = unit.arms;
    if (doctrine == Doctrine::Brawl)
        return unit.wouldRatherStrike() ? hexMetres : arms.brawlRange;
    if (doctrine != Doctrine::Hold || unit.design->doctrine == Doctrine::Hold || arms.bestRange >= arms.holdRange)
        return arms.holdRange;
    // Left to itself, it stands off only from an enemy that loses more by the range than it does.
    const auto lead = [&](double range) { return arms.at(range).steady - enemy.arms.at(range).steady; };
    return lead(arms.holdRange) > lead(arms.bestRange) && lead(arms.holdRange) > 0 ? arms.holdRange : arms.bestRange;
}

/// Backing away from an enemy that can follow, and is no weaker further off, only leads into a corner.
bool gainsByBackingOff(const Unit& unit, const Unit& enemy, const Intent& intent)
{
    const auto lead = [&](double range) { return unit.arms.at(range).steady - enemy.arms.at(range).steady; };
    return unit.stats[Statistic::Walk] > enemy.stats[Statistic::Walk] || lead(intent.furthest) > lead(intent.distance)
        || enemy.wouldRatherBrawl();
}

void chooseBand(const Situation& situation, Doctrine doctrine, Intent& intent)
{
    const Battlefield& field = situation.field;
    const Contacts& contacts = situation.contacts;
    const Rules& rules = field.rules();
    const Unit& unit = field[intent.unit];
    const Unit& enemy = field[intent.focus];
    const std::optional<double>& ordered = unit.design->keepRange;
    intent.stray = intent.stake * (ordered ? disobeyCost : strayCost) / hexMetres;
    if (!intent.hasContact) {
        intent.nearest = doctrine == Doctrine::Support ? ordered.value_or(unit.arms.holdRange) : hexMetres;
        intent.furthest = doctrine == Doctrine::Support
            ? ordered.value_or(supportRange(situation, intent.unit, intent.focus))
            : hexMetres;
        return;
    }
    intent.furthest = ordered ? *ordered : std::max(hexMetres, rangeFor(unit, doctrine, enemy));
    if (!ordered && doctrine == Doctrine::Hold && unit.design->doctrine != Doctrine::Hold
        && !gainsByBackingOff(unit, enemy, intent))
        intent.furthest = std::min(intent.furthest, std::max(intent.distance, unit.arms.minRange + hexMetres) / slack);
    const Sighting& seen = contacts.sighting(intent.unit, intent.focus);
    const Contact& own = contacts.contact(intent.unit, intent.focus);
    intent.isSpotted
        = contacts.isSpottedByOthers(field, intent.unit, intent.focus) || (own.isOnSensors && firesAtBlips(rules));
    // Deep in a wood, it has to come nearer than its sight reaches in the open.
    const double sight
        = seen.sightReach * (seen.line.cover > 0 ? seen.line.distance / sightLength(rules.ground, seen.line) : 1);
    if (doctrine == Doctrine::Spot) {
        double sideReach = 3 * hexMetres;
        for (const int mate : field.fighting(unit.side))
            sideReach = std::max(sideReach, field[mate].arms.longest);
        const bool locks = unit.pilot.has(Ability::SensorLock) && own.isOnSensors;
        intent.furthest = ordered.value_or(
            std::min(locks ? std::max(sight, contacts.sensorReach(intent.unit, intent.focus)) : sight, sideReach));
    } else if (doctrine != Doctrine::Support
        && (!intent.isSpotted || (rules.detection == Detection::LowVisibility && !ordered))) {
        intent.furthest
            = std::min(intent.furthest, std::max(sight, intent.isSpotted ? unit.arms.minRange + hexMetres : 0));
    }
    // Only from inside its field can an enemy under the stock ECM be made out.
    if (enemy.isHidden() && doctrine != Doctrine::Support)
        intent.furthest = std::min(intent.furthest, 2 * hexMetres);
    intent.nearest
        = std::min(doctrine == Doctrine::Brawl ? hexMetres : std::max(unit.arms.minRange, intent.furthest * 2 / 3),
            intent.furthest * 0.8);
    if (doctrine == Doctrine::Support && !ordered)
        intent.furthest = supportRange(situation, intent.unit, intent.focus);
    intent.staysInCover = unit.doctrine == Doctrine::Ambush && isCover(unit.footing.ground)
        && situation.minds[intent.unit].idle < ambushPatience
        && (doctrine == Doctrine::Ambush
            || (intent.distance > enemy.stats[Statistic::Walk] && !unit.wouldRatherStrike()));
}

/// A unit comes little nearer to the fight than the rest of its side will be by the end of the round.
void keepWithTheSide(const Situation& situation, Doctrine doctrine, Intent& intent)
{
    const Unit& unit = situation.field[intent.unit];
    double lag = 0;
    double weight = 0;
    for (const int index : situation.field.fighting(unit.side)) {
        const Unit& mate = situation.field[index];
        const Mind& mind = situation.minds[index];
        const double walk = mate.stats[Statistic::Walk];
        const double share = index != intent.unit && walk > 0 && mate.doctrine != Doctrine::Ambush ? mate.points : 0;
        lag += share * positivePart(mind.lag - (mind.hasActed ? 0 : walk));
        weight += share;
    }
    // The greater its own share of the side, the less it has to wait for.
    const double behind = lag / std::max(weight, unit.points) - (doctrine == Doctrine::Spot ? 4 : 1) * hexMetres;
    if (behind <= 0 || unit.doctrine == Doctrine::Ambush)
        return;
    const double line = openingRange(situation, intent.unit, intent.focus) + behind;
    // It waits for them, and falls back only out of the fight.
    intent.nearest = std::max(intent.nearest,
        std::min(line, std::max(intent.distance, intent.hasContact ? line - behind + 4 * hexMetres : 0)));
    intent.furthest = std::max(intent.furthest, intent.nearest + (intent.hasContact ? hexMetres : 0));
}

Intent intentOf(const Situation& situation, int index, int focus, Doctrine doctrine, bool hasFired)
{
    const Unit& unit = situation.field[index];
    const Point goal = situation.contacts.lastKnown(focus);
    const bool hasContact = situation.contacts.isKnown(focus);
    const double distance = hasContact ? situation.contacts.line(index, focus).distance : lengthOf(goal - unit.at);
    Intent intent{.unit = index,
        .focus = focus,
        .goal = goal,
        .distance = distance,
        .ahead = distance > 0 ? (goal - unit.at) * (1 / distance) : Point{1, 0},
        .hasContact = hasContact,
        .mayFire = hasContact && !hasFired && !situation.field[focus].isHidden(),
        .hasFired = hasFired,
        .trigger = std::min(anyLength, triggerRange(unit, doctrine)),
        .stake = std::max({unit.arms.peak, unit.blow.damage / 2, 10.0})};
    chooseBand(situation, doctrine, intent);
    keepWithTheSide(situation, doctrine, intent);
    return intent;
}

/// Thinks of spots.
class Scout
{
public:
    Scout(const Situation& situation, const Intent& intent, Doctrine doctrine, double hand)
        : m_situation(situation)
        , m_intent(intent)
        , m_rules(situation.field.rules())
        , m_unit(situation.field[intent.unit])
        , m_enemy(situation.field[intent.focus])
        , m_doctrine(doctrine)
        , m_hand(hand)
        , m_range(std::max(intent.nearest, intent.furthest * slack))
        , m_spots(situation, intent)
    {
    }

    Move choose()
    {
        const double share = groundShare(m_unit);
        const double walk = m_unit.stats[Statistic::Walk] * share;
        m_spots.add(Gait::Still, {}, 0, 0);
        if (walk <= 0)
            return m_spots.best();
        const bool isFree = !m_unit.hasStoodUp && m_doctrine != Doctrine::Ambush;
        const double jump = isFree && m_intent.hasContact ? jumpReach(m_rules.move, m_unit, m_unit.jets) : 0;
        if (m_intent.mayFire && m_unit.strikes())
            tryBlows(walk, jump);
        tryRange(Gait::Walk, walk);
        // With no contact, it sprints only while the enemy, whose start it knows, cannot be near.
        const double sprint = m_unit.stats[Statistic::Sprint] * share;
        const double clear = std::max(m_range + walk + hexMetres,
            m_intent.hasContact ? 0 : sprint + 2 * m_enemy.stats[Statistic::Walk] + 10 * hexMetres);
        if (isFree && !m_intent.hasFired && sprint > walk && m_intent.distance > clear
            && m_rules.heat.sprint <= heatRoom(m_unit))
            m_spots.add(Gait::Sprint, m_intent.ahead, sprint, std::abs(m_intent.distance - m_range));
        if (!m_intent.hasContact)
            return m_spots.best();
        tryCloser(Gait::Walk, walk);
        tryCover(Gait::Walk, walk);
        if (m_doctrine == Doctrine::Support && m_unit.chassis != Chassis::Mech)
            tryHills(walk);
        // It jumps only if it can then still fire most of what it has.
        if (jump > 0 && jumpHeat(m_rules.heat, jump) + m_unit.arms.heat / 2 <= heatRoom(m_unit)) {
            m_spots.add(
                Gait::Jump, headingsFor(m_intent.ahead, m_intent.distance, m_range, jump, -m_hand)[0], jump, anyLength);
            tryCloser(Gait::Jump, jump);
            tryCover(Gait::Jump, jump);
        }
        return m_spots.best();
    }

private:
    /// How far a move would lead, were all of it on the ground where it starts.
    double stride(Gait gait, double reach) const
    {
        return gait == Gait::Jump ? reach : reach / m_unit.design->wayCosts[0][ordinal(m_unit.footing.ground)];
    }

    bool isNearEdge(double reach) const
    {
        const Point from = m_unit.at - m_situation.prepared.northWest;
        const Point to = m_situation.prepared.southEast - m_unit.at;
        return std::min({from.x, from.y, to.x, to.y}) < reach;
    }

    void goToward(Gait gait, Point place, double reach)
    {
        if (const double length = lengthOf(place - m_unit.at); length > 1)
            m_spots.add(gait, (place - m_unit.at) * (1 / length), reach, length);
    }

    void tryRange(Gait gait, double reach)
    {
        const double gap = m_intent.distance - m_range;
        // With its back to the edge of the field, it circles the enemy rather than stand without evasion.
        if (gap < reach && m_intent.hasContact && isNearEdge(reach)) {
            for (const Point heading : headingsFor(m_intent.ahead, m_intent.distance,
                     std::min(m_intent.distance, m_range), stride(gait, reach), m_hand))
                m_spots.add(gait, heading, reach, anyLength);
            goToward(gait, (m_situation.prepared.northWest + m_situation.prepared.southEast) * 0.5, reach);
        }
        if (std::abs(gap) < reach && m_intent.hasContact) {
            for (const Point heading :
                headingsFor(m_intent.ahead, m_intent.distance, m_range, stride(gait, reach), m_hand))
                m_spots.add(gait, heading, reach, anyLength);
            return;
        }
        // Straight there, or aslant in case that spot is taken or the ground is bad.
        const Point straight = m_intent.ahead * (gap < 0 ? -1 : 1);
        m_spots.add(gait, straight, reach, std::abs(gap));
        m_spots.add(gait, straight * 0.8 + Point{-straight.y, straight.x} * (0.6 * m_hand), reach, std::abs(gap));
    }

    /// Behind the enemy; or else where its weapons are at their best, or past what blocks them.
    void tryCloser(Gait gait, double reach)
    {
        const Point behind = m_intent.goal - m_enemy.facing * std::max(1.5 * hexMetres, m_intent.nearest);
        const bool isBlocked = m_situation.contacts.line(m_intent.unit, m_intent.focus).clearance == Clearance::Blocked;
        const double best = isBlocked && m_doctrine != Doctrine::Support
            ? hexMetres
            : std::max(m_intent.nearest, m_unit.arms.bestRange * slack);
        if (m_intent.mayFire && isInside(behind, m_unit.at, stride(gait, reach) - (gait == Gait::Jump ? 0 : hexMetres)))
            goToward(gait, behind, reach);
        else if (best < m_range - hexMetres && m_intent.distance - reach < m_range)
            m_spots.add(gait, headingsFor(m_intent.ahead, m_intent.distance, best, stride(gait, reach), m_hand)[0],
                reach, anyLength);
    }

    void tryCover(Gait gait, double reach)
    {
        for (const Patch& patch : m_situation.field.setup().patches) {
            if (!isCover(patch.ground) || !isInside(m_unit.at, patch.centre, patch.radius + reach))
                continue;
            // As near to its range as the patch allows.
            const double gap = lengthOf(m_intent.goal - patch.centre);
            const Point toward = gap > 0 ? (m_intent.goal - patch.centre) * (1 / gap) : m_intent.ahead;
            const double inner = patch.radius * 0.96;
            goToward(gait, patch.centre + toward * std::clamp(gap - m_range, -inner, inner), reach);
            if (!isInside(m_unit.at, patch.centre, patch.radius))
                continue;
            // An ambusher draws back out of sight. Anyone else crosses the patch, for evasion as well.
            if (m_doctrine == Doctrine::Ambush)
                goToward(gait, patch.centre - toward * inner, reach);
            const double off = lengthOf(patch.centre - m_unit.at);
            const double length = std::min(off + inner - 1, stride(gait, reach));
            if (length <= m_rules.move.pipMetres.front() || m_doctrine == Doctrine::Ambush)
                continue;
            const Point inward = off > 0 ? (patch.centre - m_unit.at) * (1 / off) : m_intent.ahead;
            for (const double metres : {length, m_rules.move.pipMetres.front() + 2}) {
                for (const Point heading : headingsFor(inward, off, inner, metres, m_hand))
                    m_spots.add(gait, heading, reach, metres);
                if (m_unit.doctrine != Doctrine::Ambush)
                    break;
            }
        }
    }

    /// Just behind one, as seen by the enemy.
    void tryHills(double reach)
    {
        for (const Patch& patch : m_situation.field.setup().patches) {
            if (patch.ground == Ground::Hill && isInside(m_unit.at, patch.centre, patch.radius + 2 * reach))
                goToward(Gait::Walk,
                    patch.centre + directionBetween(m_intent.goal, patch.centre) * (patch.radius + hexMetres / 2),
                    reach);
        }
    }

    void tryBlows(double walk, double jump)
    {
        const bool isPressed = m_intent.distance < std::max(2 * hexMetres, m_unit.arms.minRange);
        if ((m_doctrine != Doctrine::Brawl && !isPressed) || m_intent.distance - hexMetres > std::max(walk, jump)
            || !m_situation.contacts.mayFireOn(m_intent.focus))
            return;
        const std::vector<Patch>& patches = m_situation.field.setup().patches;
        const Point ahead = m_intent.ahead;
        const double support = 0.7 * m_unit.arms.support + epsilon;
        const auto worthOf = [&](const Ballistics& blow, bool isFromAbove) {
            return blow.shots * blowChance(m_rules, m_unit, m_enemy, blow, isFromAbove)
                * blowDamage(m_rules.melee, blow, m_enemy);
        };
        if (isWithin(m_intent.distance, hexMetres + 1) && m_unit.footing.isHigh == m_enemy.footing.isHigh)
            m_spots.add(Gait::Still, {}, 0, 0, support + worthOf(m_unit.blow, false));
        // Next to the enemy: straight on, or else to one side.
        for (const double turn : {0.0, m_hand, -m_hand}) {
            const Point to = m_intent.goal
                - (turn == 0 ? ahead : ahead * 0.6 + Point{-ahead.y, ahead.x} * (0.8 * turn)) * hexMetres;
            const double metres = lengthOf(to - m_unit.at);
            if (metres <= 1 || !m_spots.isFree(to))
                continue;
            const Point direction = (to - m_unit.at) * (1 / metres);
            // It risks its legs only while their armor will take the landing, which then costs it half as much.
            const double landing = positivePart(m_unit.stats[Statistic::LandingDamage]);
            if (metres <= jump && jumpHeat(m_rules.heat, metres) <= heatRoom(m_unit)
                && landing <= std::min(m_unit.plating.armor[LeftLeg], m_unit.plating.armor[RightLeg]))
                m_spots.add(
                    Gait::Jump, direction, jump, metres, support + positivePart(worthOf(m_unit.drop, true) - landing));
            if (footingAt(patches, to).isHigh != m_enemy.footing.isHigh)
                continue;
            if (metres <= lengthOfWay(m_unit.design->wayCosts[0], patches, m_unit.at, direction, walk))
                m_spots.add(Gait::Walk, direction, walk * 2, metres, support + worthOf(m_unit.blow, false));
            return;
        }
    }

    const Situation& m_situation;
    const Intent& m_intent;
    const Rules& m_rules;
    const Unit& m_unit;
    const Unit& m_enemy; ///< in focus
    Doctrine m_doctrine;
    double m_hand;
    double m_range; ///< that it aims for
    Spots m_spots;
};

} // namespace

Move chooseMove(const Situation& situation, int index, int focus, double hand, bool hasFired)
{
    const Doctrine doctrine = doctrineNow(situation, index);
    const Intent intent = intentOf(situation, index, focus, doctrine, hasFired);
    return Scout(situation, intent, doctrine, hand).choose();
}

} // namespace muster::battletech
