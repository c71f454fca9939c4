// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/spots.h"

namespace muster::battletech {
namespace {

constexpr double elbowRoom = 20;
/// A way that leads this near to the enemy has to go round it, which doubles that stretch.
constexpr double berth = 28;

constexpr float rough(double number)
{
    return static_cast<float>(number);
}

template<typename Lanes>
Lanes least(Lanes one, std::type_identity_t<Lanes> other)
{
    return one < other ? one : other;
}

template<typename Lanes>
Lanes most(Lanes one, std::type_identity_t<Lanes> other)
{
    return one > other ? one : other;
}

template<typename Lanes>
Lanes rootOf(Lanes squares)
{
    return Lanes{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]), std::sqrt(squares[3])};
}

/// The metres of each way that lie in a circle, whose centre is `east` and `south` of the way's start.
template<typename Lanes>
[[gnu::always_inline]] inline Lanes metresWithin(
    float radius, Lanes east, Lanes south, Lanes towardEast, Lanes towardSouth, Lanes length)
{
    const Lanes along = east * towardEast + south * towardSouth;
    const Lanes half = rootOf(most(radius * radius - east * east - south * south + along * along, Lanes{}));
    return most(least(length, along + half) - most(along - half, Lanes{}), Lanes{});
}

} // namespace

/// Four spots. Flags are 0 or 1.
struct Spots::Block
{
    Four east{}; ///< of where the unit stands
    Four south{};
    Four metres{};
    Four pips{};
    Four heat{};
    Four isSprint{};
    Four blow{};

    // Toward the goal.
    Four towardEast{};
    Four towardSouth{};
    Four distance{};
    Four veil{}; ///< what cover adds to the sight line
    Four isObstructed{};
    Four isBlocked{};
    Four isInCover{};
};

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): see the members
Spots::Spots(const Situation& situation, const Intent& intent)
    : m_situation(situation)
    , m_intent(intent)
    , m_rules(situation.field.rules())
    , m_unit(situation.field[intent.unit])
    , m_enemy(situation.field[intent.focus])
{
    if (intent.hasContact) {
        sizeUpTarget();
        sizeUpThreats();
    }
}

void Spots::sizeUpTarget()
{
    m_room = rough(std::min(1e6, heatRoom(m_unit)));
    m_modifier = rough(roughModifier(m_situation, m_intent.unit, m_intent.focus));
    m_unseenModifier = m_rules.detection == Detection::LowVisibility ? rough(m_rules.mod.noVisuals) : 0;
    // Heat that a jump adds is damage that it cannot deal next round.
    if (m_unit.jets > 0)
        m_heatPrice
            = m_unit.arms.heat > cooling(m_rules, m_unit) ? rough(0.4 * m_unit.arms.total / m_unit.arms.heat) : 0.05F;
}

void Spots::sizeUpThreats()
{
    const Battlefield& field = m_situation.field;
    const Contacts& contacts = m_situation.contacts;
    for (const int index : field.fighting(m_enemy.side)) {
        const Unit& enemy = field[index];
        const double walk = enemy.stats[Statistic::Walk];
        const Sighting& sighting = contacts.sighting(index, m_intent.unit);
        if (!contacts.isKnown(index) || enemy.isShutDown
            || sighting.line.distance > enemy.arms.longest + walk + m_unit.stats[Statistic::Sprint])
            continue;
        int others = 0;
        for (const int mate : field.fighting(m_unit.side))
            others
                += mate != m_intent.unit && contacts.line(index, mate).distance < enemy.arms.bestRange + walk ? 1 : 0;
        const Point away = enemy.at - m_unit.at;
        const Threat threat{&enemy.arms, rough(away.x), rough(away.y), rough(walk), rough(sighting.sightReach),
            rough(baseChance(m_rules.aim, enemy.pilot)), walk > 0 ? rough(0.8 * enemy.blow.damage) : 0,
            2 / rough(2 + others)};
        if (m_threatCount < mostThreats) {
            m_threats[m_threatCount++] = threat;
            continue;
        }
        // Of a crowd, the nearest stand for the rest.
        const auto gap = [](const Threat& each) { return each.east * each.east + each.south * each.south; };
        if (Threat& furthest = *std::ranges::max_element(m_threats, {}, gap); gap(threat) < gap(furthest))
            furthest = threat;
    }
    // A pilot who has had no shot for a while grows bolder, so that two wary sides do come to blows.
    // Frail fire support can afford to be the wariest, since others hold the line.
    const double wariest = m_unit.doctrine == Doctrine::Support ? 4 : 1.6;
    m_caution = rough(
        std::clamp(m_unit.worth / m_enemy.worth, 0.6, wariest) / (1 + 0.5 * m_situation.minds[m_intent.unit].idle));
}

inline void Spots::walk(Block& block, int first) const
{
    const auto four = [first](const std::array<float, mostSpots>& figures) {
        return Four{figures[first], figures[first + 1], figures[first + 2], figures[first + 3]};
    };
    const Four east = four(m_rough.east);
    const Four south = four(m_rough.south);
    const Four reach = four(m_rough.reach);
    const Four wanted = four(m_rough.wanted);
    const Four gait = four(m_rough.gait);
    const Four isJump = gait == rough(logged(Gait::Jump)) ? Four{} + 1 : Four{};
    block.isSprint = gait == rough(logged(Gait::Sprint)) ? Four{} + 1 : Four{};
    block.blow = four(m_rough.blow);
    const Four isAfoot = block.blow > 0 ? Four{} : 1 - isJump;
    const Four length = least(reach, wanted);
    Four extra{};
    for (const Patch& patch : m_situation.field.setup().patches) {
        const float walking = rough(m_unit.design->wayCosts[0][ordinal(patch.ground)]);
        const float sprinting = rough(m_unit.design->wayCosts[1][ordinal(patch.ground)]);
        const Point centre = patch.centre - m_unit.at;
        if (sprinting != 1 && isInside({}, centre, patch.radius + m_unit.stats[Statistic::Sprint])) {
            extra += (walking - 1 + block.isSprint * (sprinting - walking))
                * metresWithin(
                    rough(patch.radius), Four{} + rough(centre.x), Four{} + rough(centre.y), east, south, length);
        }
    }
    const Point goal = m_intent.goal - m_unit.at;
    if (m_intent.distance < m_unit.stats[Statistic::Sprint])
        extra += metresWithin(rough(berth), Four{} + rough(goal.x), Four{} + rough(goal.y), east, south, length);
    const Four metres = least(wanted, reach * (length + 1) / most(length + 1 + extra * isAfoot, (length + 1) / 2));
    const Prepared& prepared = m_situation.prepared;
    const Point from = prepared.northWest - m_unit.at;
    const Point to = prepared.southEast - m_unit.at;
    block.east = least(most(east * metres, Four{} + rough(from.x)), Four{} + rough(to.x));
    block.south = least(most(south * metres, Four{} + rough(from.y)), Four{} + rough(to.y));
    block.metres = metres;

    const Four moved = rootOf(block.east * block.east + block.south * block.south);
    Four earned = isJump;
    for (const double threshold : m_rules.move.pipMetres)
        earned += moved > rough(threshold) ? Four{} + 1 : Four{};
    const Four pips = least(earned, Four{} + rough(m_unit.stats[Statistic::MostPips]))
        + (m_unit.pilot.has(Ability::SureFooting) ? 1.0F : 0.0F);
    block.pips = moved > 0 ? pips * (m_unit.chassis == Chassis::Mech ? 1.0F : 0.4F) : Four{};
    block.heat
        = isJump * most(moved * rough(1 / m_rules.heat.jumpMetresPerPoint), Four{} + rough(m_rules.heat.leastJump));
}

inline void Spots::look(Block& block) const
{
    const Point goal = m_intent.goal - m_unit.at;
    const Four east = rough(goal.x) - block.east;
    const Four south = rough(goal.y) - block.south;
    block.distance = rootOf(east * east + south * south);
    const Four perMetre = 1 / most(block.distance, Four{} + 1e-3F);
    block.towardEast = east * perMetre;
    block.towardSouth = south * perMetre;
    const Four yes = Four{} + 1;
    for (const Patch& patch : m_situation.field.setup().patches) {
        if (patch.ground > Ground::Hill)
            continue;
        const float radius = rough(patch.radius);
        const Four centreEast = rough(patch.centre.x - m_unit.at.x) - block.east;
        const Four centreSouth = rough(patch.centre.y - m_unit.at.y) - block.south;
        const Four inside
            = metresWithin(radius, centreEast, centreSouth, block.towardEast, block.towardSouth, block.distance);
        const Four isIn = centreEast * centreEast + centreSouth * centreSouth <= radius * radius ? yes : Four{};
        const Four isBetween
            = inside > 0 ? (1 - isIn) * (isInside(m_intent.goal, patch.centre, patch.radius) ? 0.0F : 1.0F) : Four{};
        if (patch.ground == Ground::Hill) {
            block.isBlocked = most(block.isBlocked, isBetween);
        } else {
            block.veil += inside * rough(m_rules.ground.coverSight - 1);
            block.isObstructed = most(block.isObstructed, isBetween);
            block.isInCover = most(block.isInCover, isIn);
        }
    }
}

inline Spots::Four Spots::chanceAt(Four base, Four modifier) const
{
    const AimRules& aim = m_rules.aim;
    const Four full = least(most(modifier, Four{}), Four{} + rough(aim.fullPoints));
    const Four loss = full * rough(aim.perPoint) + most(modifier - full, Four{}) * rough(aim.perFurtherPoint);
    return least(most(base - loss, Four{} + rough(leastChance)), Four{} + rough(mostChance));
}

inline Spots::Four Spots::fireFrom(const Block& block) const
{
    const Firepower& arms = m_unit.arms;
    Four damage{};
    Four heat{};
    Four modifier{};
    for (int lane = 0; lane < lanes; ++lane) {
        const Fire& fire = arms.at(block.distance[lane]);
        damage[lane] = fire.damage;
        heat[lane] = fire.heat;
        modifier[lane] = fire.modifier;
    }
    const Four yes = Four{} + 1;
    const float sight = rough(m_situation.contacts.sighting(m_intent.unit, m_intent.focus).sightReach);
    const Four sees = block.distance + block.veil <= sight ? 1 - block.isBlocked : Four{};
    const float overHills
        = arms.indirect > 0 && m_enemy.stats[Statistic::IndirectImmune] == 0 ? rough(arms.indirect / arms.total) : 0;
    damage *= least(yes, (most(m_room - block.heat, Four{}) + 1e-3F) / (heat + 1e-3F))
        * (m_intent.isSpotted ? yes : sees) * (1 + block.isBlocked * (overHills - 1));
    modifier += m_modifier + (1 - sees) * m_unseenModifier + block.isBlocked * rough(m_rules.aim.indirect)
        + block.isObstructed * rough(m_rules.aim.obstructed);
    const Four front = block.towardEast * rough(m_enemy.facing.x) + block.towardSouth * rough(m_enemy.facing.y);
    const Four guard
        = front > 0.71F ? yes * rough(worthOfRear) : yes * rough(guardFactor(m_rules.harm, guardLevel(m_enemy)));
    return block.distance <= rough(m_intent.trigger)
        ? damage * guard * chanceAt(yes * rough(baseChance(m_rules.aim, m_unit.pilot)), modifier)
        : Four{};
}

inline Spots::Four Spots::fireOn(const Block& block, Four guard) const
{
    const bool likesStillness = m_unit.stats.mimetic || m_unit.suite.hasVoidSignature;
    const Four pips = block.pips + (block.metres > 0 ? Four{} : Four{} + (likesStillness ? 2.0F : 0.0F));
    // Each attack strips a pip, so the later ones meet fewer.
    const Four own = pips * rough(m_rules.aim.perPip * (m_threatCount > 1 ? 0.7 : 1))
        + rough(sizeModifier(m_rules.aim, m_unit) + m_unit.stats[Statistic::ToHitThis]);
    const Four veil = block.veil * block.isInCover;
    Four sum{};
    Four exposure = Four{} + (firesAtBlips(m_rules) ? 0.6F : 0.2F);
    for (const Threat& threat : std::span(m_threats).first(m_threatCount)) {
        const Four east = threat.east - block.east;
        const Four south = threat.south - block.south;
        const Four distance = rootOf(east * east + south * south);
        const Four nearest = distance - threat.walk;
        const Four chosen = least(most(nearest, Four{} + rough(threat.arms->bestRange)), distance + threat.walk);
        Four damage{};
        Four modifier{};
        for (int lane = 0; lane < lanes; ++lane) {
            const Fire& fire = threat.arms->at(chosen[lane]);
            damage[lane] = fire.steady;
            modifier[lane] = fire.modifier;
        }
        const Four shots = (nearest < -rough(1.5 * hexMetres) ? Four{} + rough(worthOfRear) : guard) * damage
            * chanceAt(Four{} + threat.base, own + modifier);
        sum += threat.share * most(shots, nearest < rough(hexMetres) ? Four{} + threat.blow : Four{});
        exposure = nearest + veil < threat.sight ? Four{} + 1 : exposure;
    }
    return sum * exposure * (1 - 0.75F * block.isBlocked);
}

void Spots::weigh(int first)
{
    Block block;
    walk(block, first);
    look(block);
    const Four yes = Four{} + 1;
    const Four shots = m_intent.mayFire ? fireFrom(block) * (1 - block.isSprint) : Four{};
    const Four give = block.blow > 0 ? block.blow : shots;
    const Four isIdle = give > 0 ? Four{} : yes * (m_intent.hasFired ? 0.0F : 1.0F);

    Four score = give - block.heat * m_heatPrice + 0.01F * block.pips + 0.1F * block.isInCover;
    if (m_intent.staysInCover) {
        score -= (1 - block.isInCover) * rough(4 * m_intent.stake);
    } else {
        const Four off
            = most(most(block.distance - rough(m_intent.furthest), rough(m_intent.nearest) - block.distance), Four{});
        // Behind a hill, any range is the wrong one for a unit that has no shot from there.
        const Four blind = m_intent.hasContact ? block.isBlocked * isIdle * block.distance / 2 : Four{};
        score -= (off + blind) * rough(m_intent.stray);
    }
    Four take{};
    if (m_threatCount > 0) {
        const auto guardOf = [this](bool isInCover, bool isBraced) {
            return Four{}
            + rough(guardFactor(
                m_rules.harm, guardLevel(m_unit.chassis, isInCover, isBraced, m_unit.pilot.has(Ability::Bulwark))));
        };
        const auto braces = isIdle > block.isSprint;
        take = fireOn(block,
            block.isInCover > 0 ? (braces ? guardOf(true, true) : guardOf(true, false))
                                : (braces ? guardOf(false, true) : yes));
        // Nobody retreats, so fire beyond what it can answer counts for half as much.
        const Four feared = m_caution * take;
        score -= 0.35F * (feared + least(feared, yes * rough(m_intent.stake)));
    }
    for (int lane = 0; lane < lanes; ++lane) {
        m_gives[first + lane] = give[lane];
        m_takes[first + lane] = take[lane];
        m_scores[first + lane] = score[lane];
    }
}

Move Spots::moveTo(int spot) const
{
    const Gait gait = m_gaits[spot];
    Move move{.gait = gait,
        .to = m_unit.at,
        .footing = m_unit.footing,
        .strikes = m_rough.blow[spot] > 0,
        .give = static_cast<double>(m_gives[spot]),
        .take = static_cast<double>(m_takes[spot]),
        .score = static_cast<double>(m_scores[spot])};
    if (gait == Gait::Still)
        return move;
    const std::vector<Patch>& patches = m_situation.field.setup().patches;
    double reach = m_reaches[spot];
    if (gait != Gait::Jump && !move.strikes) {
        if (m_intent.distance < reach + berth)
            reach -= metresInside({.centre = m_intent.goal, .radius = berth}, m_unit.at, m_directions[spot],
                std::min(reach, m_wanted[spot]));
        reach = lengthOfWay(
            m_unit.design->wayCosts[gait == Gait::Sprint ? 1 : 0], patches, m_unit.at, m_directions[spot], reach);
    }
    const Point to = m_unit.at + m_directions[spot] * std::min(reach, m_wanted[spot]);
    const Prepared& prepared = m_situation.prepared;
    move.to = {std::clamp(to.x, prepared.northWest.x, prepared.southEast.x),
        std::clamp(to.y, prepared.northWest.y, prepared.southEast.y)};
    move.metres = lengthOf(move.to - m_unit.at);
    move.footing = footingAt(patches, move.to);
    return move;
}

bool Spots::isFree(Point at) const
{
    int crowd = 0;
    for (const Side side : bothSides) {
        for (const int other : m_situation.field.fighting(side))
            crowd += other != m_intent.unit && isInside(at, m_situation.field[other].at, elbowRoom) ? 1 : 0;
    }
    return crowd == 0;
}

Move Spots::best()
{
    const int count = m_count;
    while (m_count % lanes != 0)
        add(Gait::Still, {}, 0, 0);
    for (int first = 0; first < m_count; first += lanes)
        weigh(first);
    for (;;) {
        int chosen = 0;
        for (int spot = 1; spot < count; ++spot)
            chosen = m_scores[spot] > m_scores[chosen] ? spot : chosen;
        const Move move = moveTo(chosen);
        if (move.gait == Gait::Still
            || (move.metres > 1 && isFree(move.to) && (!m_intent.staysInCover || isCover(move.footing.ground))))
            return move;
        m_scores[chosen] = -HUGE_VALF;
    }
}

} // namespace muster::battletech
