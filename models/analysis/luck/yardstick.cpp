// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/yardstick.h"

#include "models/analysis/luck/real_result.h"
#include "models/analysis/luck/result_sheet.h"
#include "models/analysis/summary.h"
#include "models/game/executor.h"
#include "models/plan/local_names.h"
#include "models/plan/unknowns.h"

#include <cmath>

namespace muster {
namespace {

/// Winning counts for more than any losses, which come to at most 1 either way.
double tierOf(Outcome outcome)
{
    return outcome == Outcome::Draw ? 0 : outcome == Outcome::Attacker ? 4 : -4;
}

/// Each row's points before the fight.
std::vector<double> pointsBefore(const Plan& plan, const Game& game)
{
    const std::vector<GroupSummary> summaries = game.review(plan)->summaries();
    std::vector<double> points;
    for (const RowRef ref : plan.rows()) {
        const std::optional<Vital>& vital = summaries[ref.group].rows[ref.row].vital;
        points.push_back(vital ? vital->pointsLeft(plan.row(ref).fields.at(vital->key)) : 0);
    }
    return points;
}

/// The middle of a span must not pass for something that the player saw.
bool tellsPoints(const Aftermath& real, const Row& row, const Vital& vital, bool wereKnown)
{
    const auto told = real.rows.find(row.id);
    if (told == real.rows.end())
        return wereKnown;
    const auto isTold = [&](const Remnant& remnant) { return remnant.count == 0 || remnant.fields.find(vital.key); };
    if (!wereKnown)
        return !vital.countsDamage && std::ranges::all_of(told->second, isTold);
    return !takesOnlySurvivors(row) || std::ranges::any_of(told->second, isTold);
}

} // namespace

Yardstick::Yardstick(const Plan& plan, const Game& game, const ResultLayout& layout, const Aftermath& real)
    : m_rounds(real.rounds)
    , m_knowsOutcome(real.outcome.has_value())
    , m_listsUnits(listsUnits(real))
    , m_knowsLosses(m_listsUnits || real.worthLost)
{
    weighRows(plan, game, layout, real);
    if (m_listsUnits)
        addMeasuresOfRows(plan);
    if (real.length)
        m_measures.push_back({Measure::Of::Length, lengthSpec(layout)});
    for (const FigureSpec& figure : layout.figures) {
        if (real.figures.contains(figure.key))
            m_measures.push_back({Measure::Of::Figure, figure});
    }

    std::vector<std::int64_t> survivors;
    std::vector<double> points;
    for (const RowRef ref : plan.rows()) {
        const std::optional<Vital>& vital = m_lines[survivors.size()].vital;
        survivors.push_back(survivorsOf(plan.row(ref), real));
        points.push_back(vital ? pointsLeftOf(plan.row(ref), *vital, real) : 0);
    }
    m_real = marksOf(survivors, points, real.length.value_or(0));
    for (std::size_t index = 0; index < m_measures.size(); ++index) {
        if (m_measures[index].of == Measure::Of::Figure)
            m_real.values[index] = real.figures.at(m_measures[index].spec.key);
    }
    m_real.standing = standingOf(real.outcome, survivors, points, real.length.value_or(0));
    if (real.worthLost && !m_listsUnits) {
        const auto lost
            = [&](Side side) { return (*real.worthLost)[indexOf(side)] / std::max(1.0, m_worths[indexOf(side)]); };
        const auto kept = [&](Side side) { return m_worths[indexOf(side)] > 0 ? 1 - lost(side) : 0; };
        m_real.standing = standingOf(real.outcome, {kept(Side::Attacker), kept(Side::Defender)}, 0);
    }
}

void Yardstick::weighRows(const Plan& plan, const Game& game, const ResultLayout& layout, const Aftermath& real)
{
    const std::vector<RowRef> rows = plan.rows();
    const std::vector<GroupSummary> summaries = game.review(plan)->summaries();
    const auto pointsAt = [&](double Span::* end) {
        return hasUnknowns(plan) ? pointsBefore(planAtEnd(plan, game.schema(), end), game)
                                 : std::vector<double>(rows.size());
    };
    const std::vector<double> fewest = pointsAt(&Span::from);
    const std::vector<double> most = pointsAt(&Span::to);
    const auto counts = [&](RowRef ref) {
        const Row& row = plan.row(ref);
        const bool isUnseen = m_listsUnits && row.hasUnknownCount() && !real.rows.contains(row.id);
        return row.fielded() > 0 && !isUnseen && std::ranges::count(layout.props, ref) == 0;
    };
    // Where some of a side have no price, each of its units counts the same.
    std::array<bool, 2> isPriced{true, true};
    for (const RowRef ref : rows) {
        if (counts(ref) && summaries[ref.group].rows[ref.row].cost <= 0)
            isPriced[indexOf(plan.sideOf(ref))] = false;
    }
    for (const RowRef ref : rows) {
        const bool werePointsKnown = fewest[m_lines.size()] == most[m_lines.size()];
        Line& line = m_lines.emplace_back();
        if (!counts(ref))
            continue;
        const RowSummary& summary = summaries[ref.group].rows[ref.row];
        const auto fielded = static_cast<double>(plan.row(ref).fielded());
        line = {plan.sideOf(ref), summary.vital, isPriced[indexOf(plan.sideOf(ref))] ? summary.cost / fielded : 1};
        if (line.vital && !tellsPoints(real, plan.row(ref), *line.vital, werePointsKnown))
            line.vital.reset();
        m_worths[indexOf(*line.side)] += line.share * fielded;
    }
    for (Line& line : m_lines)
        line.share /= line.side ? m_worths[indexOf(*line.side)] : 1;
}

void Yardstick::addMeasuresOfRows(const Plan& plan)
{
    constexpr std::size_t mostDetailed = 100;
    const std::vector<RowRef> rows = plan.rows();
    const auto add
        = [&](const std::string& key, const Text& whose, Side side, const std::vector<int>& summed, bool isDetail) {
              double fielded = 0;
              bool isKnown = true;
              std::vector<int> hurt;
              for (const int row : summed) {
                  fielded += static_cast<double>(plan.row(rows[row]).fielded());
                  isKnown = isKnown && !plan.row(rows[row]).hasUnknownCount();
                  if (m_lines[row].vital)
                      hurt.push_back(row);
              }
              const Text label = isKnown ? TR("luck", "%1: units lost") : TR("luck", "%1: units left");
              m_measures.push_back(
                  {Measure::Of::Survivors, {(isKnown ? "lost." : "left.") + key, Text(label).with(whose), side}, summed,
                      isKnown ? std::optional(fielded) : std::nullopt, isDetail});
              if (!hurt.empty())
                  m_measures.push_back({Measure::Of::Points,
                      {"pointsLeft." + key, TR("luck", "%1: points left").with(whose), side}, hurt, {}, isDetail});
          };
    std::array<std::vector<int>, 2> bySide;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (m_lines[row].side)
            bySide[indexOf(*m_lines[row].side)].push_back(row);
    }
    for (const Side side : {plan.viewpoint(), opposite(plan.viewpoint())}) {
        if (!bySide[indexOf(side)].empty())
            add(keyOf(side), sideName(side), side, bySide[indexOf(side)], false);
    }
    for (int row = 0; row < std::ssize(rows) && rows.size() <= mostDetailed; ++row) {
        const std::optional<Side> side = m_lines[row].side;
        if (!side || bySide[indexOf(*side)].size() == 1)
            continue;
        const bool hasAllies = std::ranges::count(plan.groups, *side, &Group::side) > 1;
        const Text owner = hasAllies ? Text(plan.groups[rows[row].group].name) : Text();
        add(plan.row(rows[row]).id, Text::join({owner, localLabel(plan, plan.row(rows[row]))}), *side, {row}, true);
    }
}

double Yardstick::standingOf(std::optional<Outcome> outcome, std::span<const std::int64_t> survivors,
    std::span<const double> points, int length) const
{
    std::array<double, 2> kept{};
    for (std::size_t row = 0; row < m_lines.size(); ++row) {
        const Line& line = m_lines[row];
        // A unit that is alive is worth half, however badly it is hurt.
        const auto alive = static_cast<double>(survivors[row]);
        if (line.side)
            kept[indexOf(*line.side)] += line.share
                * (line.vital && line.vital->most > 0 ? (alive + points[row] / line.vital->most) / 2 : alive);
    }
    return standingOf(outcome, kept, length);
}

double Yardstick::standingOf(std::optional<Outcome> outcome, std::array<double, 2> kept, int length) const
{
    constexpr double crumb = 1e-12;
    const Outcome byUnits = (kept[0] > crumb) == (kept[1] > crumb)
        ? Outcome::Draw
        : winFor(kept[0] > crumb ? Side::Attacker : Side::Defender);
    const double tier = tierOf(m_knowsOutcome ? *outcome : byUnits);
    // Of two wins whose cost is not known, the quicker is the better.
    return m_knowsLosses ? tier + kept[0] - kept[1] : tier * (1 + 1.0 / (4 + length));
}

Yardstick::Marks Yardstick::marksOf(
    std::span<const std::int64_t> survivors, std::span<const double> points, int length) const
{
    Marks marks;
    marks.values.reserve(m_measures.size());
    for (const Measure& measure : m_measures) {
        double sum = measure.of == Measure::Of::Length ? length * measure.spec.scale : 0;
        for (const int row : measure.rows)
            sum += measure.of == Measure::Of::Points ? points[row] : static_cast<double>(survivors[row]);
        marks.values.push_back(measure.of == Measure::Of::Points ? std::round(sum)
                : measure.outOf                                  ? *measure.outOf - sum
                                                                 : sum);
    }
    return marks;
}

std::vector<Yardstick::Marks> Yardstick::simulate(
    const Advisor& advisor, const Plan& plan, std::int64_t mostRuns, std::int64_t budget) const
{
    const std::unique_ptr<const Battle> battle = advisor.game->prepare(plan);
    const ResultLayout& layout = battle->layout();
    std::vector<std::pair<std::size_t, int>> figures;
    for (std::size_t index = 0; index < m_measures.size(); ++index) {
        const auto figure = std::ranges::find(layout.figures, m_measures[index].spec.key, &FigureSpec::key);
        if (m_measures[index].of == Measure::Of::Figure && figure != layout.figures.end())
            figures.emplace_back(index, static_cast<int>(figure - layout.figures.begin()));
    }

    std::vector<Marks> all(std::min(mostRuns, layout.cases.value_or(mostRuns)));
    Executor executor(advisor.stop, advisor.threads);
    std::vector<std::pair<std::unique_ptr<Fight>, Result>> workers(executor.workers());
    const auto fightOne = [&](const Trial& trial) {
        auto& [fight, result] = workers[trial.worker];
        if (!fight)
            workers[trial.worker] = {battle->newFight(), Result::blank(plan, layout)};
        const std::span<const double> drawn = fight->draw(advisor.seed, trial.number, executor.stop());
        runRounds(*fight, trial.dice, m_rounds, result, executor.stop());
        std::vector<double> points(m_lines.size());
        fight->countPoints(points);
        Marks& marks = all[trial.number] = marksOf(result.survivors, points, result.rounds);
        for (const auto& [index, figure] : figures)
            marks.values[index] = result.figures[figure] == Result::noFigure
                ? std::numeric_limits<double>::quiet_NaN()
                : static_cast<double>(result.figures[figure]) * layout.figures[figure].scale;
        marks.standing = standingOf(layout.endings[result.ending].outcome, result.survivors, points, result.rounds);
        marks.drawn.assign(drawn.begin(), drawn.end());
        return result.allWork();
    };
    constexpr std::int64_t fewest = 8;
    const Progress done = executor.runInWaves({advisor.seed, layout.cases, 0, std::min(fewest, std::ssize(all))},
        budget, fightOne, [&](Progress progress) { return std::ssize(all) - progress.trials; });
    all.resize(done.trials);
    return all;
}

} // namespace muster
