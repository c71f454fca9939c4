// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck_text.h"

#include "models/analysis/summary.h"

namespace muster {
namespace {

Text labelOf(const Luck::Figure& figure)
{
    const FigureSpec& spec = figure.measure.spec;
    return figure.measure.of == Yardstick::Measure::Of::Figure && spec.side
        ? Text::join({sideName(*spec.side), spec.label}, ": ")
        : spec.label;
}

Text realText(const Luck::Figure& figure)
{
    return {figure.real, figure.measure.spec.format};
}

Text usualText(const Luck::Figure& figure)
{
    return meanText(figure.sample.mean() * figure.measure.spec.scale, figure.measure.spec.format);
}

Text findingOf(const Unknown& unknown, const Value& value)
{
    if (!value.isSpan())
        return TR("luck", "%1 is %2").with(unknown.label, unknown.show(value));
    const bool isPair = unknown.spec.isWhole() && value.span().to == value.span().from + 1;
    return (isPair ? TR("luck", "%1 is %2 or %3") : TR("luck", "%1 is from %2 to %3"))
        .with(unknown.label, unknown.show(value.span().from), unknown.show(value.span().to));
}

} // namespace

Text luckSentence(const Luck& luck)
{
    if (const auto far = std::ranges::find_if(luck.figures, &Luck::Figure::isFarOut); far != luck.figures.end())
        return TR("luck", "This plan could hardly produce that result. %1 is %2, where it expects %3.")
            .with(labelOf(*far), realText(*far), usualText(*far));
    if (luck.ties > 0.995)
        return TR("luck", "Luck played no part: this is how the battle goes.");
    const bool isGood = luck.share >= 0.5;
    const double lead = isGood ? luck.share : 1 - luck.share;
    Text mood = TR("luck", "An ordinary result.");
    if (lead > 0.75)
        mood = isGood ? TR("luck", "You were lucky.") : TR("luck", "You were unlucky.");
    if (lead > 0.95)
        mood = isGood ? TR("luck", "You were very lucky.") : TR("luck", "You were very unlucky.");
    const Text share(std::max(0.0, lead - luck.ties / 2), {NumberStyle::SampledChance, lead > 0.99 ? 1 : 0});
    const Text place = isGood ? TR("luck", "It is better than %1 of the simulated battles.")
                              : TR("luck", "It is worse than %1 of the simulated battles.");
    return Text::join({mood, Text(place).with(share),
                          luck.ties > 0.05 ? TR("luck", "Another %1 end just so.").with(percent(luck.ties)) : Text()},
        " ");
}

Text lessonOf(const Luck& luck)
{
    if (luck.suspect) {
        const Variable& variable = luck.suspect->variable;
        return TR("luck", "The likeliest wrong figure is %1. About %2 would fit, in place of %3.")
            .with(variable.label(), variable.spec.show(luck.suspect->value), variable.spec.show(variable.value));
    }
    if (luck.isImplausible())
        return TR("luck", "Check the forces, the settings and the rounds fought.");
    std::vector<Text> findings;
    for (std::size_t index = 0; index < luck.narrowed.size(); ++index) {
        if (!luck.narrowed[index].isNull())
            findings.push_back(findingOf(luck.unknowns[index], luck.narrowed[index]));
    }
    if (findings.empty())
        return luck.unknowns.empty() ? Text() : TR("luck", "This result does not narrow the unknowns.");
    return TR("luck", "By this result, 19 times in 20: %1.").with(Text::join(findings, "; "));
}

Text estimatedSurvivors()
{
    return TR("luck",
        "The report does not list the survivors, so the next plan has those of the simulated battle that is most like it.");
}

Table luckTable(const Luck& luck)
{
    Table table{{},
        {{"figure", TR("odds", "Figure")}, {.key = "real", .label = TR("luck", "Real"), .figures = true},
            {.key = "mean", .label = TR("odds", "Mean"), .figures = true},
            {.key = "percentile",
                .label = TR("luck", "Percentile"),
                .help = TR("luck", "The share of battles in which it is lower, with ties counted half"),
                .figures = true}}};
    for (const Luck::Figure& figure : luck.figures)
        table.rows.push_back({{labelOf(figure), realText(figure), usualText(figure), fixed(100 * figure.percentile, 0)},
            figure.measure.spec.side, false, figure.isFarOut});
    const Text runs = TR_N("luck", "%n simulated battle(s)").count(luck.runs);
    if (luck.rounds == 0)
        table.note = TR("luck", "%1, each fought to its end.").with(runs);
    else if (luck.secondsPerRound > 0)
        table.note = TR("luck", "%1, each stopped after %2.").with(runs, duration(luck.rounds * luck.secondsPerRound));
    else
        table.note = TR("luck", "%1, each stopped after round %2.").with(runs, luck.rounds);
    return table;
}

Chart luckChart(const Luck::Figure& figure)
{
    Chart chart = histogramOf({figure.measure.spec, &figure.sample}, false).chart;
    chart.title = labelOf(figure);
    chart.markers = {{figure.real, TR("luck", "Real: %1").with(realText(figure))}};
    // A bar of no height makes the axis reach a result that lies beyond all others.
    std::vector<Point>& bars = chart.series.front().points;
    if (figure.real < bars.front().x || figure.real > bars.back().x)
        bars.insert(figure.real < bars.front().x ? bars.begin() : bars.end(), {figure.real, 0});
    return chart;
}

std::vector<Block> blocksOf(const Luck& luck)
{
    Luck brief = luck;
    std::erase_if(brief.figures, [](const Luck::Figure& figure) {
        return !figure.isFarOut && (figure.measure.isDetail || figure.sample.deviation() == 0);
    });
    std::vector<Block> blocks{
        Heading{TR("luck", "What really happened")}, Paragraph{Text::join({luckSentence(luck), lessonOf(luck)}, " ")}};
    if (brief.figures.empty())
        return blocks;
    blocks.emplace_back(luckTable(brief));
    Charts charts;
    for (const Side side : bothSides) {
        // Of each side, the figure that tells battles apart most finely.
        const auto fineness = [&](const Luck::Figure& figure) {
            return figure.measure.spec.side == side && !figure.measure.rows.empty() ? figure.sample.deviation() : 0;
        };
        if (const auto finest = std::ranges::max_element(brief.figures, {}, fineness); fineness(*finest) > 0)
            charts.charts.push_back(luckChart(*finest));
    }
    if (!charts.charts.empty())
        blocks.emplace_back(std::move(charts));
    return blocks;
}

} // namespace muster
