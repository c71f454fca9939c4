// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/prospects.h"

#include "models/game/executor.h"
#include "models/games/planets4/fight/state.h"
#include "models/random/chance.h"

#include <cmath>

namespace muster::planets4 {

NumberFormat Prospects::chanceFormat() const
{
    return exact ? NumberFormat{NumberStyle::Chance, 1} : NumberFormat{NumberStyle::Percent, 0};
}

Text Prospects::chanceText(double share) const
{
    // What a sample never saw may still be this likely.
    const double least = std::ceil(100 * Chance::sampled(0, turns).high) / 100;
    if (exact || (share >= least && share <= 1 - least))
        return {share, chanceFormat()};
    return share < least ? TR("planets4", "<%1").with(percent(least)) : TR("planets4", ">%1").with(percent(1 - least));
}

Text Prospects::basis() const
{
    if (exact)
        return TR("planets4", "Exact within the assumed model.");
    // An even chance has the widest interval.
    const double points = 100 * Chance::sampled(turns / 2, turns).halfWidth();
    return TR("planets4", "Sampled from %1 turns each, to ±%2 points.").with(turns, fixed(points, 1));
}

std::vector<Prospects> prospectsOf(std::span<const Setup> variants, Pair pair, const ChartRequest& request)
{
    constexpr std::int64_t sampledMeetings = 12'000;
    constexpr std::int64_t fewestTurns = 100;
    std::vector<Prospects> all;
    std::vector<State> states;
    std::vector<Batch> batches;
    for (const Setup& setup : variants) {
        const std::optional<std::int64_t> cases = casesOf(setup);
        const std::int64_t turns = cases ? *cases : std::max(fewestTurns, sampledMeetings / std::ssize(setup.pairs));
        all.push_back({turns, cases.has_value()});
        states.emplace_back(setup);
        // One thread takes a whole batch, so its state and its sums need no lock.
        batches.push_back({.seed = request.seed, .end = turns, .share = turns});
    }
    Executor(request.stop).run(batches, [&](const Trial& trial) {
        Prospects& sums = all[trial.batch];
        State& state = states[trial.batch];
        for (state.begin(sums.exact ? Luck{.digits = trial.number} : Luck{trial.dice}); !state.isOver();)
            state.meetNext();
        sums.takes += state.baseState(pair[1]).captor == pair[0] ? 1 : 0;
        sums.falls += state.baseState(pair[0]).fate == Fate::Standing ? 0 : 1;
        for (const int party : {0, 1})
            sums.dead[party] += static_cast<double>(state.dead(pair[party]));
        return state.met();
    });
    for (Prospects& prospects : all) {
        for (double* sum : {&prospects.takes, &prospects.falls, &prospects.dead.front(), &prospects.dead.back()})
            *sum /= static_cast<double>(prospects.turns);
    }
    return all;
}

Text whyNoProspects(const Setup& setup)
{
    // The game's thirty players make 435.
    constexpr std::size_t mostPairs = 500;
    return setup.pairs.size() <= mostPairs
        ? Text()
        : TR("planets4",
              "The plan has %1 hostile pairs of bases, and this is worked out up to a limit of %2. Give allies one team.")
              .with(setup.pairs.size(), mostPairs);
}

} // namespace muster::planets4
