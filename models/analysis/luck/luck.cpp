// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck.h"

#include "models/analysis/luck/real_result.h"
#include "models/random/chance.h"

#include <cmath>

namespace muster {
namespace {

using Marks = Yardstick::Marks;

struct Rank
{
    double below = 0;
    double same = 0;

    double middle() const { return below + same / 2; }
};

/// Sums of the same points in another order may differ in their last bits.
Rank rankOf(std::span<const Marks> trials, const std::function<double(const Marks&)>& valueOf, double real)
{
    const double tolerance = 1e-9 * (1 + std::abs(real));
    Rank rank;
    double counted = 0;
    for (const Marks& trial : trials) {
        const double value = valueOf(trial);
        counted += std::isnan(value) ? 0 : 1;
        rank.below += value < real - tolerance ? 1 : 0;
        rank.same += std::abs(value - real) <= tolerance ? 1 : 0;
    }
    return counted > 0 ? Rank{rank.below / counted, rank.same / counted} : Rank{0, 1};
}

/// Beyond every trial, and by more than so few trials could have missed.
bool isFarOut(const Luck::Figure& figure, std::span<const Marks> trials, std::size_t measure, bool isExact)
{
    constexpr double rounding = 1e-4;
    if (figure.percentile > 0 && figure.percentile < 1)
        return false;
    const auto [mean, variance] = momentsOf(trials, measure);
    const auto runs = static_cast<double>(trials.size());
    // Few trials miss more of a long tail.
    const double deviations = 4 + (isExact ? 0 : 40 / std::sqrt(runs));
    const double scale = figure.measure.spec.scale;
    const double doubt = isExact ? 0 : 8 / runs;
    // A game may round an amount or a chance otherwise than its report does.
    const double slack
        = figure.measure.of == Yardstick::Measure::Of::Figure ? 2 * scale + rounding * std::abs(mean) : 0;
    // A few hundred trials may all miss a loss of one more.
    const double unseen = isExact || runs >= 5000 ? 0 : scale;
    return std::abs(figure.real - mean) > deviations * std::sqrt(variance + doubt * scale * scale) + slack + unseen;
}

Luck rankAmong(std::span<const Marks> trials, const Yardstick& yardstick, const Aftermath& real,
    const ResultLayout& layout, Side side)
{
    const Rank rank = rankOf(trials, &Marks::standing, yardstick.real().standing);
    Luck luck{side == Side::Attacker ? rank.middle() : 1 - rank.middle(), rank.same, std::ssize(trials), real.rounds,
        layout.secondsPerRound};
    for (std::size_t index = 0; index < yardstick.measures().size(); ++index) {
        const auto valueOf = [index](const Marks& marks) { return marks.values[index]; };
        Luck::Figure figure{yardstick.measures()[index], valueOf(yardstick.real())};
        const Rank own = rankOf(trials, valueOf, figure.real);
        figure.percentile = own.middle();
        for (std::int64_t trial = 0; trial < luck.runs; ++trial) {
            if (!std::isnan(valueOf(trials[trial])))
                figure.sample.add(std::llround(valueOf(trials[trial]) / figure.measure.spec.scale), trial);
        }
        const bool isFigure = figure.measure.of == Yardstick::Measure::Of::Figure;
        figure.isFarOut
            = !yardstick.followsFromSurvivors(index) && isFarOut(figure, trials, index, layout.cases == luck.runs);
        const bool isTold = !isFigure || real.figures.contains(figure.measure.spec.key);
        // What only follows from the survivors says nothing new where it never varies.
        if (figure.sample.count() > 0 && (isTold || own.same < 1))
            luck.figures.push_back(std::move(figure));
    }
    return luck;
}

} // namespace

std::pair<double, double> momentsOf(std::span<const Marks> trials, std::size_t measure)
{
    Moments moments;
    for (const Marks& trial : trials) {
        if (const double value = trial.values[measure]; !std::isnan(value))
            moments.add(value);
    }
    return {moments.mean(), moments.variance()};
}

Luck luckOf(
    const Advisor& advisor, const Plan& plan, const Aftermath& real, const std::function<void(const Luck&)>& listener)
{
    constexpr double usualRuns = 20'000;
    const std::unique_ptr<const Battle> battle = advisor.game->prepare(plan);
    const ResultLayout& layout = battle->layout();
    const Yardstick yardstick(plan, *advisor.game, layout, withAccounts(plan, *battle, real));
    const auto simulate = [&](double share) {
        return yardstick.simulate(
            advisor, plan, std::max<std::int64_t>(8, advisor.budget(share * usualRuns)), advisor.budget(share * 4e8));
    };
    if (listener)
        listener(rankAmong(simulate(0.02), yardstick, real, layout, advisor.side));
    const std::vector<Marks> trials = simulate(1);
    Luck luck = rankAmong(trials, yardstick, real, layout, advisor.side);
    luck.unknowns = unknownsOf(plan, advisor.game->schema());
    if (!luck.isImplausible()) {
        luck.narrowed = narrow(luck.unknowns, trials, yardstick);
        return luck;
    }
    if (listener)
        listener(luck);
    luck.suspect = findSuspect(advisor, plan, yardstick, trials);
    return luck;
}

} // namespace muster
