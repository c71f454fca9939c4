// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/ceasefire.h"

#include "models/games/fleet/fight/engine/draws.h"

#include <boost/random/beta_distribution.hpp>

#include <numeric>

namespace muster::fleet {
namespace {

std::int64_t unitsLeftIn(Stack stack, Dice& dice, Workspace& space)
{
    const std::tuple counters(space.loose, space.cohorts, space.archived);
    const std::int64_t left = stack.endRound(dice, space);
    std::tie(space.loose, space.cohorts, space.archived) = counters;
    return left;
}

/// How many of a volley's shots it took to destroy a stack, given that they did. The volley is fired again in small
/// steps: exact up to 64 shots, and within 3 % beyond.
std::int64_t shotsToWipeOut(
    const Stack& before, const Blow& blow, const RoundRecord::Volley& volley, Dice& dice, Workspace& space)
{
    constexpr int mostTries = 20;
    constexpr std::int64_t fineness = 32;
    const std::tuple counters(space.loose, space.cohorts, space.archived);
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        Stack stack = before;
        for (std::int64_t fired = 0, left = volley.tally.destroyed; fired < volley.shots;) {
            // No shot destroys more than one unit, so a step of `left` cannot go past the last kill.
            const std::int64_t step = std::min(volley.shots - fired, std::max(left, fired / fineness));
            stack.takeVolley(blow, step, dice, space);
            fired += step;
            const std::int64_t spare = std::max<std::int64_t>(0, step - left);
            left = unitsLeftIn(stack, dice, space);
            if (left == 0)
                return fired - static_cast<std::int64_t>(dice.below(spare + 1));
        }
        std::tie(space.loose, space.cohorts, space.archived) = counters;
    }
    // A volley that seldom suffices needed nearly all of its shots.
    return volley.shots;
}

/// The shots at each target up to the last kill, by the stack that made it.
std::vector<std::int64_t> shotsUntilLastKill(
    LastRound& round, int shooter, std::span<const RoundRecord::Volley> volleys, const RoundRecord& record, Dice& dice)
{
    const Lineup& lineup = round.lineup;
    const int first = lineup.first(opposite(round.side));
    std::vector<std::int64_t> shots(volleys.size());
    // The shots at a target fall at random moments of the stack's turn, which runs from 0 to 1.
    std::vector<double> moments(volleys.size());
    for (int index = 0; index < std::ssize(volleys); ++index) {
        if (volleys[index].tally.destroyed == 0)
            continue;
        const int target = first + index;
        Dice same = diceOfTarget(round.dice, target);
        for (int earlier = lineup.first(round.side); earlier < shooter; ++earlier) {
            if (const std::int64_t fired = record.volleys[earlier * lineup.size() + target].shots; fired > 0)
                round.stacks[target].takeVolley(lineup.blow(earlier, target), fired, same, round.space);
        }
        shots[index]
            = shotsToWipeOut(round.stacks[target], lineup.blow(shooter, target), volleys[index], dice, round.space);
        moments[index] = boost::random::beta_distribution<>(
            static_cast<double>(shots[index]), static_cast<double>(volleys[index].shots - shots[index] + 1))(dice);
    }
    const double end = std::ranges::max(moments);
    for (std::size_t index = 0; index < shots.size(); ++index) {
        if (moments[index] < end)
            shots[index]
                += binomial(dice, volleys[index].shots - shots[index], (end - moments[index]) / (1 - moments[index]));
    }
    return shots;
}

} // namespace

void ceaseRapidFire(LastRound round, RoundRecord& record)
{
    const Lineup& lineup = round.lineup;
    const int first = lineup.first(opposite(round.side));
    const auto enemies = round.alive.subspan(first, lineup.end(opposite(round.side)) - first);
    const std::vector<double> weights(enemies.begin(), enemies.end());
    Dice dice = round.dice.branch(2 * lineup.size() + 2 + 2 * indexOf(round.side));
    round.space.tally = nullptr;

    bool isLastKiller = false;
    for (int shooter = lineup.end(round.side) - 1; !isLastKiller && shooter >= lineup.first(round.side); --shooter) {
        const auto volleys = std::span(record.volleys).subspan(shooter * lineup.size() + first, enemies.size());
        std::int64_t fired = 0;
        for (const RoundRecord::Volley& volley : volleys) {
            fired += volley.shots;
            isLastKiller = isLastKiller || volley.tally.destroyed > 0;
        }
        const std::int64_t units = round.alive[shooter];
        if (fired == units)
            continue;
        std::vector<std::int64_t> shots(volleys.size());
        std::int64_t waiting = units;
        if (isLastKiller) {
            shots = shotsUntilLastKill(round, shooter, volleys, record, dice);
            // Of the shots before the last kill, those that ended a unit's turn.
            const std::int64_t earlier = std::reduce(shots.begin(), shots.end()) - 1;
            const std::int64_t finished = earlier < units - 1 ? shareOf(dice, earlier, units - 1, fired - 1)
                                                              : shareOf(dice, units - 1, earlier, fired - 1);
            waiting = units - 1 - std::max(finished, earlier - (fired - units));
        }
        multinomial(dice, waiting, weights, std::reduce(weights.begin(), weights.end()), shots);
        for (std::size_t index = 0; index < shots.size(); ++index)
            volleys[index].shots = shots[index];
    }
}

} // namespace muster::fleet
