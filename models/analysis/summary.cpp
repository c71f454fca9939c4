// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/summary.h"

#include "models/analysis/chance_text.h"
#include "models/plan/local_names.h"

#include <cmath>

namespace muster {
namespace {

bool isYesOrNo(const FigureSpec& spec)
{
    return spec.format.style == NumberStyle::Chance;
}

/// So few battles leave even a unanimous result a point or more short of certain.
bool isRough(const Odds& odds)
{
    return odds.tally.runs() < 400;
}

std::int64_t timesYes(const Sample& sample)
{
    return std::llround(sample.mean() * static_cast<double>(sample.count()));
}

std::optional<Side> winnerOf(Outcome outcome)
{
    if (outcome == Outcome::Draw)
        return std::nullopt;
    return outcome == Outcome::Attacker ? Side::Attacker : Side::Defender;
}

Text points(double fraction)
{
    return TR("odds", "±%1").with(fixed(fraction * 100, fraction < 0.00095 ? 2 : 1));
}

Text extremeText(double value, NumberFormat format)
{
    return std::abs(value) >= 1e7 ? meanText(value, format) : Text(value, format);
}

Text fieldedText(const Plan& plan, const Odds& odds, Side side)
{
    auto least = static_cast<double>(odds.tally.fielded(side));
    double most = least;
    for (const RowRef ref : plan.rows()) {
        if (const Row& row = plan.row(ref); plan.sideOf(ref) == side && row.fielded() > 0 && row.hasUnknownCount()
            && std::ranges::count(odds.layout.props, ref) == 0) {
            least += row.countSpan->from - row.countSpan->middle;
            most += row.countSpan->to - row.countSpan->middle;
        }
    }
    return Text::join({abridged(least), least < most ? abridged(most) : Text()}, "–");
}

Text basisOf(const Odds& odds)
{
    if (odds.exact)
        return odds.layout.caveat.empty() ? TR("odds", "Exact, not sampled") : TR("odds", "Calculated, not sampled");
    Text runs = TR_N("odds", "%n battle(s), seed %1").with(std::to_string(odds.seed)).count(odds.tally.runs());
    if (odds.status == Odds::Status::Refining)
        return TR("odds", "%1, refining…").with(runs);
    if (odds.status == Odds::Status::Stopped)
        return TR("odds", "%1, stopped").with(runs);
    return odds.status == Odds::Status::BudgetSpent ? TR("odds", "%1, cut short").with(runs) : runs;
}

/// "8 of 8 won, each by round 4", where that is so.
Text evidenceOf(const Odds& odds, Side own, Outcome outcome)
{
    const std::int64_t runs = odds.tally.runs();
    Text count = outcome == winFor(own) ? TR("odds", "%1 of %2 won") : TR("odds", "%1 of %2 lost");
    if (outcome == Outcome::Draw)
        count = TR("odds", "%1 of %2 drawn");
    count = std::move(count).with(runs, runs);
    const std::int64_t longest = odds.tally.rounds().most().value;
    if (outcome == Outcome::Draw || longest == 0)
        return count;
    if (odds.layout.secondsPerRound > 0)
        return TR("odds", "%1, each within %2")
            .with(count, duration(static_cast<double>(longest) * odds.layout.secondsPerRound));
    return TR("odds", "%1, each by round %2").with(count, longest);
}

/// A bound such as "over 67 %" would make a foregone battle look open, so a few that agree are given as a count.
std::vector<Verdict::Part> statedParts(const Odds& odds, Side own, const std::array<Verdict::Part, 3>& parts)
{
    const std::int64_t runs = odds.tally.runs();
    const auto isForegone
        = [&](std::int64_t count) { return !odds.exact && isRough(odds) && (count == 0 || count == runs); };
    const auto countText = [&](std::int64_t count) { return TR("odds", "%1 of %2").with(count, runs); };
    std::vector<Verdict::Part> stated(parts.begin(), parts.end());
    if (isForegone(odds.tally.count(winFor(own))))
        stated.front().chance = countText(odds.tally.count(winFor(own)));
    for (const Outcome outcome : allOutcomes) {
        if (odds.tally.count(outcome) == runs && isForegone(runs))
            stated = {{{}, evidenceOf(odds, own, outcome), 1, winnerOf(outcome)}};
    }
    if (odds.tally.objective(own) == Objective::Win)
        return stated;
    const std::int64_t successes = odds.tally.successes(own);
    return {{objectiveLabel(odds.tally.objective(own)),
                isForegone(successes) ? countText(successes) : chanceText(odds, successes), odds.success(own).p, own},
        stated.front()};
}

} // namespace

/// A mean is worth more decimals than a single count, but a large one is not.
Text meanText(double mean, NumberFormat format)
{
    if (format.style != NumberStyle::Plain || (mean == std::floor(mean) && std::abs(mean) < 1e7))
        return {mean, format};
    if (std::abs(mean) >= 1e7)
        return abridged(mean);
    if (std::abs(mean) < 0.005)
        return TR("odds", "<%1").with(plain(0.01));
    const int decimals = std::abs(mean) < 100 ? 2 : 1;
    return fixed(mean, std::abs(mean) < 1000 ? decimals : 0);
}

Text chanceText(const Odds& odds, std::int64_t count)
{
    return chanceText(odds.share(count), {.boundDecimals = isRough(odds) ? 0 : 2});
}

Text Verdict::headline() const
{
    std::vector<Text> phrases;
    for (const Part& part : stated)
        phrases.push_back(Text::join({part.label, part.chance, phrases.empty() ? margin : Text()}, " "));
    return Text::join(phrases, " · ");
}

Text objectiveLabel(Objective objective)
{
    return objective == Objective::Win ? TR("odds", "Win") : objectiveOption(objective).label;
}

Verdict verdictOf(const Plan& plan, const Odds& odds)
{
    const Side own = plan.viewpoint();
    const auto part = [&](Text label, Outcome outcome) {
        return Verdict::Part{
            std::move(label), chanceText(odds, odds.tally.count(outcome)), odds.chance(outcome).p, winnerOf(outcome)};
    };
    const auto lost = [&](Side side) { return meanText(odds.tally.lost(side).mean(), {}); };
    Verdict verdict{{part(TR("odds", "Win"), winFor(own)), part(TR("odds", "Draw"), Outcome::Draw),
        part(TR("odds", "Loss"), winFor(opposite(own)))}};
    verdict.stated = statedParts(odds, own, verdict.parts);

    const std::int64_t successes = odds.tally.successes(own);
    if (odds.exact)
        verdict.margin = odds.layout.caveat.empty() ? TR("odds", "(exact)") : Text();
    else if (successes > 0 && successes < odds.tally.runs())
        verdict.margin = points(odds.success(own).halfWidth());

    if (const Scouting& scouting = odds.scouting;
        scouting.best && scouting.worst && scouting.best->p - scouting.worst->p >= 0.01)
        verdict.costs.push_back(TR("odds", "From %1 to %2, by what is unknown")
                .with(chanceText(*scouting.worst, {.decimals = 0, .boundDecimals = 0}),
                    chanceText(*scouting.best, {.decimals = 0, .boundDecimals = 0})));
    verdict.costs.insert(verdict.costs.end(),
        {TR("odds", "You lose %1 of %2").with(lost(own), fieldedText(plan, odds, own)),
            TR("odds", "They lose %1 of %2").with(lost(opposite(own)), fieldedText(plan, odds, opposite(own)))});
    for (int index = 0; index < std::ssize(odds.layout.figures); ++index) {
        const FigureSpec& spec = odds.layout.figures[index];
        const Sample& sample = odds.tally.figure(index);
        if (spec.isHeadline && spec.side.value_or(own) == own && sample.count() > 0) {
            const Text value = isYesOrNo(spec) ? chanceText(odds, timesYes(sample))
                                               : meanText(sample.mean() * spec.scale, spec.format);
            verdict.costs.push_back(TR("odds", "%1: %2").with(spec.label, value));
        }
    }
    verdict.basis = basisOf(odds);
    verdict.caveat = odds.layout.caveat;
    return verdict;
}

double Reading::valueOf(double counted) const
{
    return lossesOutOf ? static_cast<double>(*lossesOutOf) - counted : counted * spec.scale;
}

FigureSpec lengthSpec(const ResultLayout& layout)
{
    FigureSpec length{.key = "rounds", .label = TR("odds", "Rounds"), .isInBrief = true};
    if (layout.secondsPerRound > 0) {
        length.label = TR("odds", "Length of the battle");
        length.format = {NumberStyle::Duration};
        length.scale = layout.secondsPerRound;
    }
    return length;
}

std::vector<Reading> readingsOf(const Plan& plan, const Odds& odds)
{
    std::vector<Reading> readings;
    const auto addFigures = [&](std::optional<Side> side) {
        for (int index = 0; index < std::ssize(odds.layout.figures); ++index) {
            if (odds.layout.figures[index].side == side && odds.tally.figure(index).count() > 0)
                readings.push_back({odds.layout.figures[index], &odds.tally.figure(index)});
        }
    };
    const std::vector<RowRef> rows = plan.rows();
    for (const Side side : {plan.viewpoint(), opposite(plan.viewpoint())}) {
        const Text title
            = side == Side::Attacker ? TR("odds", "Attackers lost, of %1") : TR("odds", "Defenders lost, of %1");
        readings.push_back(
            {{std::string("lost.") + keyOf(side), Text(title).with(fieldedText(plan, odds, side)), side, {}, 1, true},
                &odds.tally.lost(side)});
        for (int index = 0; index < std::ssize(rows); ++index) {
            const Row& row = plan.row(rows[index]);
            if (plan.sideOf(rows[index]) == side && row.fielded() > 0 && row.fielded() < odds.tally.fielded(side)
                && std::ranges::count(odds.layout.props, rows[index]) == 0) {
                const bool hasNamesake = std::ranges::any_of(rows, [&](RowRef other) {
                    return other.group != rows[index].group && plan.sideOf(other) == side
                        && plan.row(other).label() == row.label();
                });
                const Text name = hasNamesake
                    ? TR("tables", "%1 (%2)").with(localLabel(plan, row), plan.groups[rows[index].group].name)
                    : localLabel(plan, row);
                if (row.hasUnknownCount()) {
                    readings.push_back(
                        {{"left." + row.id, TR("odds", "%1 left, of %2").with(name, countText(row)), side},
                            &odds.tally.survivors(index)});
                    continue;
                }
                readings.push_back(
                    {{"lost." + row.id, TR("odds", "%1, of %2").with(name, abridged(static_cast<double>(row.count))),
                         side},
                        &odds.tally.survivors(index), row.count});
            }
        }
        addFigures(side);
    }
    readings.push_back({lengthSpec(odds.layout), &odds.tally.rounds()});
    addFigures(std::nullopt);
    return readings;
}

Table endingsTable(const Odds& odds)
{
    Table table{TR("odds", "Outcomes"),
        {{"outcome", TR("odds", "Outcome")}, {.key = "chance", .label = TR("odds", "Chance"), .figures = true},
            {.key = "interval", .label = TR("odds", "95 % interval"), .figures = true},
            {"battles", TR("odds", "Battles")}}};
    for (int index = 0; index < std::ssize(odds.layout.endings); ++index) {
        const Ending& ending = odds.layout.endings[index];
        const std::int64_t count = odds.tally.ending(index).count();
        table.rows.push_back({{ending.label, chanceText(odds, count), intervalText(odds.share(count), 2), count},
            winnerOf(ending.outcome), count == 0});
    }
    table.note = basisOf(odds);
    return table;
}

Table readingsTable(const Odds& odds, const std::vector<Reading>& readings)
{
    Table table{TR("odds", "Losses and figures"),
        {{"figure", TR("odds", "Figure")}, {"mean", TR("odds", "Mean")},
            {.key = "uncertainty",
                .label = TR("odds", "±"),
                .help = TR("odds", "Half the 95 % interval of the mean"),
                .figures = true},
            {.key = "least", .label = TR("odds", "Least"), .figures = true},
            {.key = "most", .label = TR("odds", "Most"), .figures = true}}};
    for (const Reading& reading : readings) {
        const Sample& sample = *reading.sample;
        const NumberFormat format = reading.spec.format;
        // A side's figures are indented under its losses, which shows whose they are without colour.
        const bool heads = reading.spec.key.starts_with("lost.") && reading.spec.isHeadline;
        const bool indented = reading.spec.side && !heads;
        TableRow row{{Text::join({std::string(indented ? "\u2002" : ""), reading.spec.label}, {})}, reading.spec.side,
            false, heads};
        if (isYesOrNo(reading.spec)) {
            const std::int64_t count = timesYes(sample);
            const bool hasMargin = !odds.exact && count > 0 && count < sample.count();
            row.cells.insert(row.cells.end(),
                {chanceText(odds, count), hasMargin ? fixed(odds.share(count).halfWidth() * 100, 2) : Text(), {}, {}});
        } else {
            const auto [least, most] = std::minmax({reading.valueOf(static_cast<double>(sample.least().value)),
                reading.valueOf(static_cast<double>(sample.most().value))});
            const double spread = odds.uncertainty(sample) * reading.spec.scale;
            const Text margin = meanText(spread, format);
            row.cells.insert(row.cells.end(),
                {meanText(reading.valueOf(sample.mean()), format), spread > 0 ? margin : Text(),
                    least < most ? extremeText(least, format) : Text(),
                    least < most ? extremeText(most, format) : Text()});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Histogram histogramOf(const Reading& reading, bool isExact, bool atLeast)
{
    const Sample& sample = *reading.sample;
    std::vector<Sample::Bin> bins = sample.bins();
    if (reading.lossesOutOf)
        std::ranges::reverse(bins);

    Histogram histogram;
    Series bars{.label = reading.spec.label, .side = reading.spec.side};
    std::int64_t remaining = sample.count();
    for (const Sample::Bin& bin : bins) {
        const double middle = (static_cast<double>(bin.from) + static_cast<double>(bin.to)) / 2;
        bars.points.push_back({reading.valueOf(middle),
            static_cast<double>(atLeast ? remaining : bin.count) / static_cast<double>(sample.count())});
        histogram.trials.push_back(bin.count > 0 ? std::optional(bin.trial) : std::nullopt);
        remaining -= bin.count;
    }
    const Axis amount
        = isYesOrNo(reading.spec) ? Axis{TR("odds", "0 for no, 1 for yes")} : Axis{{}, reading.spec.format};
    const Axis share{atLeast ? TR("odds", "Chance of at least this") : TR("odds", "Chance"),
        {isExact ? NumberStyle::Chance : NumberStyle::SampledChance, 1}};
    histogram.chart = {.id = reading.spec.key,
        .title = reading.spec.label,
        .style = Chart::Style::Bars,
        .x = amount,
        .y = share,
        .barWidth = static_cast<double>(sample.binWidth()) * reading.spec.scale,
        .series = {bars}};
    return histogram;
}

} // namespace muster
