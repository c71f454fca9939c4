// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/spots.h"

namespace muster::battletech {
namespace {

class Scout
{
public:
    Scout(const Intent& intent, double hand, Spots& spots)
        : m_intent(intent)
        , m_rules(*intent.unit.rules)
        , m_unit(intent.unit)
        , m_enemy(intent.enemy)
        , m_patches(intent.situation.field.setup().patches)
        , m_hand(hand)
        , m_range(intent.range())
        , m_spots(spots)
    {
    }

    void think()
    {
        const auto [still, walk, longestJump, sprint] = m_unit.traits.reach;
        if (walk <= 0)
            return;
        const bool isFree = !m_unit.hasStoodUp && m_intent.doctrine != Doctrine::Ambush;
        tryRange(walk);
        // With no contact, it sprints only while the enemy, whose start it knows, cannot be near.
        const double clear = most(m_range + walk + hexMetres,
            m_intent.hasContact ? 0 : sprint + 2 * m_enemy.stats[Statistic::Walk] + 10 * hexMetres);
        const bool sprints = m_intent.distance > clear && isFree && !m_intent.hasFired && sprint > walk
            && m_rules.heat.sprint <= m_unit.heatRoom();
        if (sprints)
            m_spots.set(
                Spots::Closer, {.gait = Gait::Sprint, .place = m_intent.goal, .wanted = m_intent.distance - m_range});
        const double jump = isFree ? longestJump : 0;
        const double furthest = most(sprints ? sprint : walk, jump);
        findPatches(furthest);
        const Prepared& prepared = *m_intent.situation.prepared;
        const Point from = m_unit.at - prepared.northWest;
        const Point to = prepared.southEast - m_unit.at;
        const double toEdge = least(least(from.x, from.y), least(to.x, to.y));
        m_spots.isNearEdge = toEdge < furthest;
        if (!m_intent.hasContact)
            return;
        const double stride = walk / m_unit.design->wayCosts[0][ordinal(m_unit.footing.ground)];
        const bool jumps = isFree & (m_unit.traits.roomToJump <= m_unit.heatRoom());
        m_spots.use(Spots::JumpToRange, jumps);
        tryCloser(sprints ? -HUGE_VAL : walk, stride, jumps ? jump : -HUGE_VAL);

        const bool isPressed = m_intent.distance < most(m_unit.arms.minRange, 2 * hexMetres);
        if (m_intent.distance - hexMetres <= most(walk, jump) && (m_intent.doctrine == Doctrine::Brawl || isPressed)
            && m_intent.mayFire && m_unit.strikes() && m_intent.situation.contacts.mayFireOn(m_enemy))
            tryBlows(m_intent, m_hand, jump, m_spots);
        if (toEdge < walk && m_intent.distance - m_range < walk) [[unlikely]]
            tryEdge((to - from) * 0.5);
        for (const Patch* patch : m_spots.near()) {
            if (isCover(patch->ground))
                tryCover(*patch, walk, stride, jumps ? jump : 0);
        }
        if (hides(m_unit, m_intent.doctrine))
            tryHills(walk);
    }

private:
    void findPatches(double reach)
    {
        int count = 0;
        for (const Patch& patch : m_patches) {
            m_spots.patches[count] = &patch;
            const bool isNear
                = isInside(m_unit.at, patch.centre, patch.radius + reach) & (patch.ground != Ground::Hill);
            count = std::min(Spots::mostPatches, count + (isNear ? 1 : 0));
        }
        m_spots.patchCount = count;
    }

    /// To either side; or else straight there, and aslant in case that spot is taken or the ground is bad.
    void tryRange(double walk)
    {
        const double gap = m_intent.distance - m_range;
        m_spots.use(Spots::ToOneHand);
        m_spots.use(Spots::ToOtherHand);
        m_spots.hand[Spots::ToOtherHand] *= std::abs(gap) < walk && m_intent.hasContact ? 1.0F : 0.8F;
        if (m_intent.hasContact)
            return;
        for (const Spots::Lane lane : {Spots::ToOneHand, Spots::ToOtherHand}) {
            m_spots.range[lane] = static_cast<float>(gap < 0 ? anyLength : 0);
            m_spots.wanted[lane] = static_cast<float>(std::abs(gap));
        }
    }

    /// With its back to the edge of the field, it circles the enemy rather than stand without evasion.
    void tryEdge(Point middle)
    {
        for (const double hand : {m_hand, -m_hand})
            m_spots.add({.place = m_intent.goal, .range = least(m_intent.distance, m_range), .hand = hand});
        m_spots.add({.place = middle});
    }

    /// Behind the enemy; or else where its weapons are at their best, or past what blocks them. A gait that is not
    /// to be tried has a reach of minus infinity.
    void tryCloser(double walk, double stride, double jump)
    {
        const double best = m_intent.outlook.isBlocked(m_enemy) && m_intent.doctrine != Doctrine::Support
            ? hexMetres
            : most(m_intent.nearest, m_unit.arms.bestRange * slack);
        if (best < m_range - hexMetres) {
            m_spots.range[Spots::JumpCloser] = static_cast<float>(best);
            m_spots.range[Spots::Closer] = walk > 0 ? static_cast<float>(best) : 0;
            m_spots.use(Spots::Closer, m_intent.distance - walk < m_range);
            m_spots.use(Spots::JumpCloser, m_intent.distance - jump < m_range);
        }
        const Point behind = m_intent.goal - m_enemy.facing * most(m_intent.nearest, 1.5 * hexMetres);
        if (!m_intent.mayFire || !isInside(behind, {}, most(stride - hexMetres, jump)))
            return;
        if (walk > 0 && isInside(behind, {}, stride - hexMetres))
            m_spots.set(Spots::Closer, {.place = behind});
        if (jump > 0 && isInside(behind, {}, jump))
            m_spots.set(Spots::JumpCloser, {.gait = Gait::Jump, .place = behind});
    }

    void tryCover(const Patch& patch, double walk, double stride, double jump)
    {
        const Point centre = patch.centre - m_unit.at;
        const Point toGoal = m_intent.goal - centre;
        const double gap = most(lengthOf(toGoal), epsilon);
        const double off = lengthOf(centre);
        const double inner = patch.radius * 0.96;
        const double forPip = m_rules.move.pipMetres.front();
        // As near to its range as the patch allows.
        const Point best = centre + toGoal * (least(most(gap - m_range, -inner), inner) / gap);
        if (off <= patch.radius + walk)
            m_spots.add({.place = best});
        if (off > patch.radius) {
            if (off <= patch.radius + jump && (off > patch.radius + walk || std::countr_one(m_spots.used) < laneCount))
                m_spots.add({.gait = Gait::Jump, .place = best});
            return;
        }
        // An ambusher draws back out of sight. Anyone else crosses the patch, for evasion as well.
        if (m_intent.doctrine == Doctrine::Ambush) {
            m_spots.add({.place = centre - toGoal * (inner / gap)});
            return;
        }
        const auto cross = [&](Gait gait, double metres) {
            m_spots.add({.gait = gait, .place = centre, .range = inner, .hand = m_hand, .wanted = metres});
            if (m_intent.staysInCover)
                m_spots.add({.gait = gait, .place = centre, .range = inner, .hand = -m_hand, .wanted = metres});
        };
        // The lesser ways across are not worth a second weighing, but to one that has no other.
        const auto hasRoom = [this] { return m_intent.staysInCover || std::countr_one(m_spots.used) < laneCount; };
        const double across = off + inner - 1;
        if (least(across, stride) > forPip) {
            cross(Gait::Walk, least(across, stride));
            if (hasRoom())
                cross(Gait::Walk, forPip + 2);
        }
        if (least(across, jump) > forPip && hasRoom())
            cross(Gait::Jump, least(across, jump));
    }

    /// Just behind one, as seen by the enemy.
    void tryHills(double walk)
    {
        for (const Patch& patch : m_patches) {
            const Point centre = patch.centre - m_unit.at;
            if (patch.ground == Ground::Hill && isInside(centre, {}, patch.radius + 2 * walk))
                m_spots.add(
                    {.place = centre + directionBetween(m_intent.goal, centre) * (patch.radius + hexMetres / 2)});
        }
    }

    [[gnu::noinline]] static void tryBlows(const Intent& intent, double hand, double jump, Spots& spots)
    {
        const Unit& unit = intent.unit;
        const Unit& enemy = intent.enemy;
        const Rules& rules = *unit.rules;
        const std::vector<Patch>& patches = intent.situation.field.setup().patches;
        const Point ahead = directionBetween({}, intent.goal);
        const double support = 0.7 * unit.arms.support + epsilon;
        const auto worthOf = [&](const Ballistics& blow, bool isFromAbove) {
            return blow.shots * blowChance(rules, unit, enemy, blow, isFromAbove)
                * blowDamage(rules.melee, blow, enemy);
        };
        if (isWithin(intent.distance, hexMetres + 1) && unit.footing.isHigh == enemy.footing.isHigh)
            spots.blow[Spots::Stay] = static_cast<float>(support + worthOf(unit.blow, false));
        // Next to the enemy: straight on, or else to one side.
        for (const double turn : {0.0, hand, -hand}) {
            const Point way = intent.goal
                - (turn == 0 ? ahead : ahead * 0.6 + Point{-ahead.y, ahead.x} * (0.8 * turn)) * (hexMetres + 1e-3);
            const double metres = lengthOf(way);
            if (metres <= 1 || !isFree<Lanes<NarrowRegister>>(intent, unit.at + way))
                continue;
            // It risks its legs only while their armor will take the landing, which then costs it half as much.
            const double landing = positivePart(unit.stats[Statistic::LandingDamage]);
            if (metres <= jump && jumpHeat(rules.heat, metres) <= unit.heatRoom()
                && landing <= std::min(unit.plating.armor[LeftLeg], unit.plating.armor[RightLeg])) {
                spots.add(
                    {.gait = Gait::Jump, .place = way}, support + positivePart(worthOf(unit.drop, true) - landing));
            }
            if (footingAt(patches, unit.at + way).isHigh != enemy.footing.isHigh)
                continue;
            if (metres <= lengthOfWay(unit.design->wayCosts[0], patches, unit.at, way * (1 / metres),
                    unit.traits.reach[ordinal(Gait::Walk)]))
                spots.add({.place = way}, support + worthOf(unit.blow, false));
            return;
        }
    }

    const Intent& m_intent;
    const Rules& m_rules;
    const Unit& m_unit;
    const Unit& m_enemy;
    std::span<const Patch> m_patches;
    double m_hand;
    double m_range; ///< that it aims for
    Spots& m_spots;
};

} // namespace

void thinkOfSpots(const Intent& intent, double hand, Spots& spots)
{
    Scout(intent, hand, spots).think();
}

} // namespace muster::battletech
