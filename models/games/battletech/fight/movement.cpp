// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/spots.h"

// What each spot is worth. They are weighed eight at a time, on rough figures; the move that is then made, and every
// shot, follow the true rules.

namespace muster::battletech {
namespace {

/// A way that leads this near to the enemy has to go round it, which doubles that stretch.
constexpr double berth = 28;
/// Of a crowd, the nearest stand for the rest.
constexpr int mostThreats = 6;

/// By their armor. The greater the unit's own share of the side, the less it has to wait for.
template<typename Number>
double lagOfSide(const Situation& situation, const Unit& unit)
{
    const Sketch& side = situation.contacts.sketch(unit.side);
    const Advance& advance = situation.advances[indexOf(unit.side)];
    if ((advance.lagging & side.advancing & ~slotBit(unit.slot)) == 0)
        return 0;
    Number lag;
    Number weight;
    for (int first = 0; first < Number::upTo(side.count); first += laneCount) {
        const Number share
            = choose(FlagOf<Number>::of(side.advancing & ~slotBit(unit.slot), first), Number(side.points, first), 0);
        const Number toCome = choose(FlagOf<Number>::of(advance.acted, first), 0, Number(side.walk, first));
        lag += share * most(Number(advance.lag, first) - toCome, 0);
        weight += share;
    }
    return static_cast<double>(lag.sum()) / most(static_cast<double>(weight.sum()), unit.points);
}

/// The enemies that can fire on a unit's next spot, after a walk of their own.
struct Threats
{
    template<typename Number>
    void find(const Intent& intent)
    {
        const Situation& situation = intent.situation;
        const Sketch& enemies = intent.enemies;
        const Outlook& outlook = intent.outlook;
        for (int first = 0; first < Number::upTo(enemies.count); first += laneCount) {
            const Number walk(enemies.walk, first);
            const Number near = Number(enemies.bestRange, first) + walk;
            const Number distance(outlook.distance, first);
            Number shares = choose(distance < near, 1, 2);
            for (const int mate : situation.field.fighting(intent.unit.side))
                shares += choose(Number(situation.contacts.outlook(mate).distance, first) < near, 1, 0);
            (2 / shares).store(attention, first);
            slots |= (distance <= Number(enemies.longest, first) + walk + intent.unit.stats[Statistic::Sprint])
                         .asSet(first);
        }
        slots &= situation.contacts.known(intent.enemy.side) & enemies.awake;
        while (std::popcount(slots) > mostThreats) [[unlikely]] {
            Highest furthest;
            for (int first = 0; first < Number::upTo(enemies.count); first += laneCount)
                furthest.offer(choose(FlagOf<Number>::of(slots, first), Number(outlook.distance, first), -1), first);
            enter(slots, furthest.place, false);
        }
    }

    alignas(Sketch) PerSlot attention; ///< the share of each one's that is on the unit
    Slots slots = 0;
};

/// What the weighing of eight spots leaves for the move.
struct Ways
{
    using Figure = std::array<float, laneCount>;

    alignas(Sketch) Figure east; ///< the direction
    Figure south;
    Figure wanted;
    Figure take;
    std::uint32_t strikes;
    std::uint32_t hindered; ///< those that lead over a patch or past the enemy
};

/// Weighs eight spots.
template<typename Number>
class Scales
{
public:
    Scales(const Intent& intent, const Spots& spots, const Threats& threats, int first)
        : m_intent(intent)
        , m_spots(spots)
        , m_threats(threats)
        , m_first(first)
        , m_rules(*intent.unit.rules)
        , m_unit(intent.unit)
        , m_enemies(intent.enemies)
        , m_outlook(intent.outlook)
    {
    }

    /// The best that is open to the unit, if it is better than the `best` so far.
    void improve(Move& best) const
    {
        Ways ways;
        Number scores = weigh(ways);
        for (;;) {
            const float top = scores.highest();
            if (static_cast<double>(top) <= best.score)
                return;
            const int lane = std::countr_zero((scores >= top).asSet(0));
            if (tryMove(ways, lane, best)) [[likely]] {
                best.score = static_cast<double>(top);
                return;
            }
            scores = choose(Flag::of(slotBit(lane), 0), -HUGE_VAL, scores);
        }
    }

private:
    using Flag = FlagOf<Number>;

    /// The ends of eight moves.
    struct Ends
    {
        Number east; ///< of where the unit stands
        Number south;
        Number pips;
        Number heat;
        Flag isSprint;
        Flag isStill;
        Flag isMove; ///< and not a step that leads nowhere
    };

    Ends follow(Ways& ways, const Number& blow) const
    {
        const auto read = [this](const Spots::Figure& figure) { return Number(figure, m_first); };
        const auto reachOf = [this](Gait gait) { return m_unit.traits.reach[ordinal(gait)]; };
        const Number gait = read(m_spots.gait);
        const Flag isStill = gait < ordinal(Gait::Walk);
        const Flag isSprint = gait > ordinal(Gait::Jump);
        const Flag isJump = gait > ordinal(Gait::Walk) && !isSprint;
        const Number reach
            = choose(isJump, reachOf(Gait::Jump), choose(isSprint, reachOf(Gait::Sprint), reachOf(Gait::Walk)));

        // The direction, by the law of cosines, were all of the way on the ground where it starts.
        const WayCosts& walking = m_unit.design->wayCosts[0];
        const Number toEast = read(m_spots.east) + epsilon;
        const Number toSouth = read(m_spots.south);
        const Number range = read(m_spots.range);
        const Number square = toEast * toEast + toSouth * toSouth;
        const Number distance = most(rootOf(square), epsilon);
        const Number stride = most(
            least(read(m_spots.wanted), choose(isJump, reach, reach / walking[ordinal(m_unit.footing.ground)])), 1);
        const Number hand = read(m_spots.hand);
        const Number straightness = most(hand, 0 - hand);
        const Number along = choose(range > 0,
            most(least((square + stride * stride - range * range) / (2 * stride * distance), straightness),
                0 - straightness),
            straightness);
        const Number aside = choose(hand > 0, 1, -1) * rootOf(1 - along * along);
        const Number perMetre = 1 / distance;
        const Number aheadEast = toEast * perMetre;
        const Number aheadSouth = toSouth * perMetre;
        const Number east = aheadEast * along - aheadSouth * aside;
        const Number south = aheadSouth * along + aheadEast * aside;
        const Number wanted = choose(isStill, 0, least(read(m_spots.wanted), choose(range > 0, anyLength, distance)));
        east.store(ways.east, 0);
        south.store(ways.south, 0);
        wanted.store(ways.wanted, 0);

        const Number length = least(reach, wanted);
        const bool mayMeet = m_intent.distance < reachOf(Gait::Walk) + berth;
        Number metres = length;
        ways.hindered = 0;
        if (mayMeet || m_spots.patchCount > 0) {
            Number extra;
            if (mayMeet)
                extra = Crossing<Number>(m_intent.goal.x, m_intent.goal.y, berth, east, south).metresOf(length);
            Number touched = extra;
            for (const Patch* patch : m_spots.near()) {
                const Point centre = patch->centre - m_unit.at;
                const Number inside = Crossing<Number>(centre.x, centre.y, patch->radius, east, south).metresOf(length);
                const std::size_t ground = ordinal(patch->ground);
                extra += inside * (choose(isSprint, m_unit.design->wayCosts[1][ground], walking[ground]) - 1);
                touched += inside;
            }
            const Flag isAfoot = !(isJump || blow > 0);
            ways.hindered = (isAfoot && touched > (m_spots.patchCount < Spots::mostPatches ? 0.0F : -1.0F)).asSet(0);
            metres = choose(
                isAfoot, least(wanted, reach * (length + 1) / most(length + 1 + extra, (length + 1) * 0.5)), length);
        }
        const Prepared& prepared = *m_intent.situation.prepared;
        Ends ends{.east = east * metres, .south = south * metres, .isSprint = isSprint, .isStill = isStill};
        if (m_spots.isNearEdge) [[unlikely]] {
            const Point from = prepared.northWest - m_unit.at;
            const Point to = prepared.southEast - m_unit.at;
            ends.east = least(most(ends.east, from.x), to.x);
            ends.south = least(most(ends.south, from.y), to.y);
            metres = rootOf(ends.east * ends.east + ends.south * ends.south);
        }

        ends.isMove = metres > 1;
        const Number earned = least(metres * 0.1 + 0.9999, 31).lookUp(prepared.pipsByTens) + choose(isJump, 1, 0);
        const Number pips
            = least(earned, m_unit.stats[Statistic::MostPips]) + (m_unit.pilot.has(Ability::SureFooting) ? 1 : 0);
        ends.pips = choose(isStill, 0, pips * (m_unit.chassis == Chassis::Mech ? 1 : 0.4));
        ends.heat = choose(isJump, most(metres * (1 / m_rules.heat.jumpMetresPerPoint), m_rules.heat.leastJump), 0);
        return ends;
    }

    /// `lines` lead from the enemy in focus to the spots.
    Number fireFrom(const Ends& ends, const Lines<Number>& lines) const
    {
        const int slot = m_intent.enemy.slot;
        const auto read = [slot](const PerSlot& figure) { return Number(figure[slot]); };
        const AimRules& aim = m_rules.aim;
        const Fire<Number> fire = m_unit.arms.at(lines.distance);
        const Flag sees
            = !lines.isBlocked && sightLength(m_rules.ground, lines.distance, lines.cover) <= read(m_outlook.own.sight);
        const Number modifier = roughModifier(m_unit, m_outlook, m_enemies, read)
            + choose(sees, 0, m_rules.detection == Detection::LowVisibility ? m_rules.mod.noVisuals : 0)
            + choose(lines.isBlocked, aim.indirect, choose(lines.isObstructed, aim.obstructed, 0));
        const Number front = lines.east * read(m_enemies.facingEast) + lines.south * read(m_enemies.facingSouth);
        const Number share = choose(front < -quadrantEdge * lines.distance, worthOfRear, read(m_enemies.guard))
            * choose(lines.isBlocked, has(m_enemies.immune, slot) ? 0 : m_unit.arms.indirect, 1);
        const Flag fires = (sees || m_intent.isSpotted) && !ends.isSprint
            && lines.distance <= triggerRange(m_unit, m_intent.doctrine == Doctrine::Ambush);
        return choose(fires, share, 0) * fire.within(m_unit.heatRoom() - ends.heat)
            * roughChance(aim, m_unit.traits.baseChance, modifier + fire.modifier);
    }

    Number fireOn(const Ends& ends, const Lines<Number>& lines, const Number& guard) const
    {
        const Battlefield& field = m_intent.situation.field;
        const AimRules& aim = m_rules.aim;
        const bool likesStillness = m_unit.stats.mimetic.has_value() | m_unit.suite.hasVoidSignature;
        // Each attack strips a pip, so the later ones meet fewer.
        const Number defence = choose(ends.isStill && likesStillness, 2, ends.pips)
                * (aim.perPip * (std::has_single_bit(m_threats.slots) ? 1 : 0.7))
            + m_unit.traits.defence;
        const Number share = roughChance(aim, usualBase, defence) * m_intent.situation.prepared->perUsualChance;
        const Number fromAhead = share * guard;
        const Number fromBehind = share * worthOfRear;
        const Number veil = choose(lines.endsInCover, lines.cover * (m_rules.ground.coverSight - 1), 0);
        const Number atEast = ends.east + m_unit.at.x;
        const Number atSouth = ends.south + m_unit.at.y;
        Number sum;
        Flag isExposed;
        for (Slots left = m_threats.slots; left != 0; left &= left - 1) {
            const int slot = std::countr_zero(left);
            const Number east = m_enemies.east[slot] - atEast;
            const Number south = m_enemies.south[slot] - atSouth;
            const Number distance = rootOf(east * east + south * south);
            const Number nearest = distance - m_enemies.walk[slot];
            const Fire<Number> fire = field[field.of(m_intent.enemy.side)[slot]].arms.at(
                least(most(nearest, m_enemies.bestRange[slot]), distance + m_enemies.walk[slot]));
            const Number shots = choose(nearest < -1.5 * hexMetres, fromBehind, fromAhead) * fire.usual;
            sum += m_threats.attention[slot]
                * most(shots, choose(nearest < hexMetres, 0.8 * Number(m_enemies.blow[slot]), 0));
            isExposed = isExposed || nearest + veil < m_outlook.theirs.sight[slot];
        }
        return sum * (choose(isExposed, 1, firesAtBlips(m_rules) ? 0.6 : 0.2) * choose(lines.isBlocked, 0.25, 1));
    }

    /// A pilot who has had no shot for a while grows bolder, so that two wary sides do come to blows. Frail fire
    /// support can afford to be the wariest, since others hold the line.
    double caution() const
    {
        const double wariest = m_unit.doctrine == Doctrine::Support ? 4 : 1.6;
        return least(most(m_unit.worth / m_intent.enemy.worth, 0.6), wariest)
            / (1 + 0.5 * m_intent.situation.minds[m_intent.index].idle);
    }

    Number weigh(Ways& ways) const
    {
        const Number blow(m_spots.blow, m_first);
        const Ends ends = follow(ways, blow);
        const Point goal = m_intent.goal;
        const Lines<Number> lines = m_intent.situation.prepared->screens.template linesFrom<Number>(
            m_unit.at.x + goal.x, m_unit.at.y + goal.y, ends.east - goal.x, ends.south - goal.y);
        const Number shots = m_intent.mayFire ? fireFrom(ends, lines) : 0;
        const Number give = most(blow, shots);
        ways.strikes = (blow > shots).asSet(0);
        const Flag isIdle = give <= 0 && !m_intent.hasFired;

        Number score
            = give - ends.heat * m_unit.traits.heatPrice + 0.01 * ends.pips + choose(lines.endsInCover, 0.1, 0);
        if (m_intent.staysInCover) {
            score -= choose(lines.endsInCover, 0, 4 * m_unit.traits.stake);
        } else {
            const Number off = most(most(lines.distance - m_intent.furthest, m_intent.nearest - lines.distance), 0);
            // Behind a hill, any range is the wrong one for a unit that has no shot from there.
            const Number blind = choose(lines.isBlocked && isIdle && m_intent.hasContact, lines.distance * 0.5, 0);
            score -= (off + blind) * m_intent.stray;
        }
        Number take;
        if (m_threats.slots != 0) {
            const Flag braces = isIdle && !ends.isSprint;
            // Bulwark is no reason to idle in the open.
            take = fireOn(ends, lines,
                choose(lines.endsInCover, choose(braces, m_unit.traits.guard[2], m_unit.traits.guard[1]),
                    choose(braces, guardFactor(m_rules.harm, 1), 1)));
            // One that is there to fight gains more by boldness than one that spots, supports or lies in wait.
            const bool isOfTheLine = m_unit.doctrine == Doctrine::Brawl || m_unit.doctrine == Doctrine::Hold;
            // Nobody retreats, so fire beyond what it can answer counts for half as much.
            const Number feared = caution() * take;
            score -= (isOfTheLine ? 0.17 : 0.35) * (feared + least(feared, m_unit.traits.stake));
        }
        take.store(ways.take, 0);
        const Flag isSpot = Flag::of(m_spots.used, m_first) && (ends.isStill || ends.isMove);
        return choose(isSpot && score > -HUGE_VAL, score, -HUGE_VAL);
    }

    /// False, and `move` is as it was, if the true rules do not allow it.
    bool tryMove(const Ways& ways, int lane, Move& move) const
    {
        const auto gait = static_cast<Gait>(m_spots.gait[m_first + lane]);
        Point to = m_unit.at;
        double metres = 0;
        Footing footing = m_unit.footing;
        if (gait != Gait::Still) {
            std::tie(to, metres) = endOf(ways, lane, gait);
            footing = footingAt(m_intent.situation.prepared->setup.patches, to);
            if (metres <= 1 || !isFree<Number>(m_intent, to) || (m_intent.staysInCover && !isCover(footing.ground)))
                return false;
        }
        move.gait = gait;
        move.strikes = has(ways.strikes, lane);
        move.footing = footing;
        move.to = to;
        move.metres = metres;
        move.take = static_cast<double>(ways.take[lane]);
        return true;
    }

    /// With its distance.
    std::pair<Point, double> endOf(const Ways& ways, int lane, Gait gait) const
    {
        const Prepared& prepared = *m_intent.situation.prepared;
        // One step of Newton's brings its length to 1.
        const Point rough{static_cast<double>(ways.east[lane]), static_cast<double>(ways.south[lane])};
        const Point direction = rough * (1.5 - 0.5 * dot(rough, rough));
        const auto wanted = static_cast<double>(ways.wanted[lane]);
        double reach = m_unit.traits.reach[ordinal(gait)];
        if (has(ways.hindered, lane)) {
            reach -= Crossing<double>(m_intent.goal.x, m_intent.goal.y, berth, direction.x, direction.y)
                         .metresOf(least(reach, wanted));
            reach = lengthOfWay(m_unit.design->wayCosts[gait == Gait::Sprint ? 1 : 0], prepared.setup.patches,
                m_unit.at, direction, reach);
        }
        const Point to = m_unit.at + direction * least(reach, wanted);
        const Point within{least(most(to.x, prepared.northWest.x), prepared.southEast.x),
            least(most(to.y, prepared.northWest.y), prepared.southEast.y)};
        if (within.x != to.x || within.y != to.y) [[unlikely]]
            return {within, lengthOf(within - m_unit.at)};
        return {to, least(reach, wanted)};
    }

    const Intent& m_intent;
    const Spots& m_spots;
    const Threats& m_threats;
    int m_first; ///< of the spots
    const Rules& m_rules;
    const Unit& m_unit;
    const Sketch& m_enemies;
    const Outlook& m_outlook;
};

[[gnu::noinline]] void weighTheRest(const Intent& intent, const Spots& spots, const Threats& threats, Move& best)
{
    onLanes(
        mostUnitsASide, [&]<typename Number>() { Scales<Number>(intent, spots, threats, laneCount).improve(best); });
}

} // namespace

Move chooseMove(const Situation& situation, int index, int focus, double hand, bool hasFired)
{
    return onLanes(situation.contacts.crowd(), [&situation, index, focus, hand, hasFired]<typename Number>() {
        const Intent intent(situation, index, focus, hasFired, lagOfSide<Number>(situation, situation.field[index]));
        Spots spots;
        spots.begin<Number>(intent.goal, intent.range(), hand);
        thinkOfSpots(intent, hand, spots);
        Threats threats;
        if (intent.hasContact)
            threats.find<Number>(intent);
        Move best{.footing = intent.unit.footing, .to = intent.unit.at};
        Scales<Number>(intent, spots, threats, 0).improve(best);
        if (spots.used >> laneCount != 0) [[unlikely]]
            weighTheRest(intent, spots, threats, best);
        return best;
    });
}

} // namespace muster::battletech
