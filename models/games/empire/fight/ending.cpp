// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/ending.h"

#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

using Way = End::Way;

struct SideStatus
{
    int ships = 0;
    int shipsAway = 0;
    int stakes = 0;
    int stakesHeld = 0;
    bool canLand = false;

    bool isBeaten() const { return stakes > 0 ? stakesHeld == 0 : ships == 0; }
};

bool threatens(const State& state, const Ship& ship, const Planet& planet)
{
    if (ship.mind.nextTimedOrder < std::ssize(ship.plan->script))
        return true;
    return ship.plan->conduct.doctrine == Doctrine::Assault
        && (canHurt(state, ship, Troops, planet) || canHurt(state, ship, Fighters, planet));
}

std::array<SideStatus, 2> statusOfSides(const State& state)
{
    std::array<SideStatus, 2> sides;
    for (const Ship& ship : state.ships) {
        sides[indexOf(ship.side())].ships += ship.isInPlay() ? 1 : 0;
        sides[indexOf(ship.side())].shipsAway += ship.presence == Ship::Presence::Left ? 1 : 0;
    }
    for (const Planet& planet : state.planets) {
        if (!planet.plan->isStake)
            continue;
        ++sides[indexOf(planet.plan->side)].stakes;
        if (planet.isTaken())
            continue;
        ++sides[indexOf(planet.owner)].stakesHeld;
        sides[indexOf(opposite(planet.owner))].canLand |= std::ranges::any_of(state.ships, [&](const Ship& ship) {
            return ship.isInPlay() && ship.side() != planet.owner && threatens(state, ship, planet);
        });
    }
    return sides;
}

End endOfFight(const State& state, bool isTimeUp)
{
    const std::array<SideStatus, 2> sides = statusOfSides(state);
    for (const Side side : bothSides) {
        const SideStatus& own = sides[indexOf(side)];
        const SideStatus& enemy = sides[indexOf(opposite(side))];
        if (enemy.stakes > 0 && enemy.isBeaten())
            return {Way::Captured, side};
        if (own.stakesHeld > 0 && enemy.stakes == 0 && (!enemy.canLand || isTimeUp))
            return {Way::Held, side};
    }
    for (const Side side : bothSides) {
        if (sides[indexOf(side)].isBeaten() && sides[indexOf(side)].shipsAway > 0)
            return {Way::Escaped, side};
    }
    if (sides[0].isBeaten() != sides[1].isBeaten())
        return {Way::Destroyed, sides[0].isBeaten() ? Side::Defender : Side::Attacker};
    return {sides[0].isBeaten() ? Way::Mutual : Way::TimeUp};
}

End endOfMatch(const State& state)
{
    const std::optional<std::int64_t> attackers = bestScoreOf(state, Side::Attacker);
    const std::optional<std::int64_t> defenders = bestScoreOf(state, Side::Defender);
    if (attackers == defenders)
        return {Way::Tie};
    return {attackers && defenders ? Way::Outscored : Way::Forfeit,
        attackers > defenders ? Side::Attacker : Side::Defender};
}

bool isInPeril(const State& state, const Ship& ship)
{
    return ship.isUnderFire() || ship.countdown > 0 || ship.ionSource != nobody
        || std::ranges::any_of(state.mines, [&](const Mine& mine) { return isNearer(mine.at, ship.at, blastRadius); });
}

} // namespace

std::vector<End> possibleEnds(const Setup& setup)
{
    using enum Side;
    if (setup.isMatch)
        return {{Way::Outscored, Attacker}, {Way::Forfeit, Attacker}, {Way::Outscored, Defender},
            {Way::Forfeit, Defender}, {Way::Tie}};
    const auto hasStakes = [&](Side side) {
        return std::ranges::any_of(
            setup.planets, [&](const PlanetPlan& planet) { return planet.isStake && planet.side == side; });
    };
    if (hasStakes(Attacker) && hasStakes(Defender))
        return {{Way::Captured, Attacker}, {Way::Captured, Defender}, {Way::TimeUp}};
    for (const Side side : bothSides) {
        if (hasStakes(side))
            return {{Way::Captured, opposite(side)}, {Way::Held, side}};
    }
    return {{Way::Destroyed, Attacker}, {Way::Destroyed, Defender}, {Way::Mutual}, {Way::Escaped, Attacker},
        {Way::Escaped, Defender}, {Way::TimeUp}};
}

Ending endingOf(End end)
{
    const bool isAttacker = end.side == Side::Attacker;
    const auto sided = [&](const char* attackerId, Text attackers, const char* defenderId, Text defenders) {
        return Ending{isAttacker ? attackerId : defenderId, std::move(isAttacker ? attackers : defenders),
            end.way == Way::Escaped ? Outcome::Draw : winFor(end.side)};
    };
    switch (end.way) {
    case Way::Destroyed:
        return sided("defendersDestroyed", TR("empire", "The defenders are destroyed"), "attackersDestroyed",
            TR("empire", "The attackers are destroyed"));
    case Way::Captured:
        return sided("captured", TR("empire", "The attackers take the planet"), "capturedByDefenders",
            TR("empire", "The defenders take the planet"));
    case Way::Held:
        return sided(
            "heldByAttackers", TR("empire", "The attackers' planet holds"), "held", TR("empire", "The planet holds"));
    case Way::Outscored:
        return sided("attackerOutscores", TR("empire", "An attacker wins the match"), "defenderOutscores",
            TR("empire", "A defender wins the match"));
    case Way::Forfeit:
        return sided("defendersForfeit", TR("empire", "The defenders forfeit"), "attackersForfeit",
            TR("empire", "The attackers forfeit"));
    case Way::Escaped:
        return sided("attackersEscape", TR("empire", "An attacker gets away"), "defendersEscape",
            TR("empire", "A defender gets away"));
    case Way::Mutual:
        return {"mutual", TR("empire", "Both sides are destroyed")};
    case Way::Tie:
        return {"tie", TR("empire", "The match is tied")};
    case Way::TimeUp:
        break;
    }
    return {"timeUp", TR("empire", "Time runs out")};
}

bool hasEnded(const State& state)
{
    if (state.setup.isMatch) {
        const auto isLiveBase = [](const Ship& ship) { return ship.isInPlay() && ship.type().isBase(); };
        return !bestScoreOf(state, Side::Attacker) || !bestScoreOf(state, Side::Defender)
            || (state.setup.mode == Mode::Base && std::ranges::none_of(state.ships, isLiveBase));
    }
    // Without a planet at stake, it goes on while both sides have a ship.
    std::array<bool, 2> fights{};
    for (const Ship& ship : state.ships)
        fights[indexOf(ship.side())] |= ship.isInPlay();
    if (fights[0] && fights[1] && state.planets.empty())
        return false;
    const Way way = endOfFight(state, false).way;
    return way != Way::TimeUp && std::ranges::none_of(state.ships, [&](const Ship& ship) {
        return ship.isInPlay() && (ship.isDoomed() || (way != Way::Captured && isInPeril(state, ship)));
    });
}

End endOf(const State& state)
{
    return state.setup.isMatch ? endOfMatch(state) : endOfFight(state, true);
}

std::optional<std::int64_t> bestScoreOf(const State& state, Side side)
{
    std::optional<std::int64_t> best;
    for (const Ship& ship : state.ships) {
        if (ship.isPlayer() && ship.side() == side && state.isAround(ship.index))
            best = std::max(best, std::optional(matchScoreOf(state, ship)));
    }
    return best;
}

std::int64_t matchScoreOf(const State& state, const Ship& player)
{
    if (state.setup.mode == Mode::Hoard)
        return player.isInPlay() ? player.stock[Gold] : 0;
    return state.setup.mode == Mode::Scored ? player.record.points : player.record.matchScore;
}

} // namespace muster::empire
