// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/plans.h"

#include "models/formats/output/report_text.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/game/games.h"
#include "models/text/failure.h"

#include "models/analysis/scouting.h"
#include "models/analysis/sequel.h"
#include <QDebug>

#include <cmath>

namespace muster::testing {

QByteArray jsonFrom(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return QByteArray::fromStdString(text);
}

Plan planFrom(const std::string& text)
{
    try {
        return readPlan(jsonFrom(text), "test").plan;
    } catch (const Failure& failure) {
        qFatal("%s", qUtf8Printable(say(failure.text())));
    }
}

const Game& gameOf(const Plan& plan)
{
    return gameNamed(plan.game);
}

QString refusalOf(const std::function<void()>& action)
{
    try {
        action();
        return {};
    } catch (const BadInput& failure) {
        return say(failure.text());
    }
}

QString warningsOf(const Plan& plan)
{
    QStringList lines;
    for (const Problem& problem : allProblems(plan, gameOf(plan), *gameOf(plan).review(plan)))
        lines << say(describeInFile(problem, plan, {}));
    return lines.join(u'\n');
}

Advisor advisorFor(const Plan& plan, double effort)
{
    return {&gameOf(plan), std::make_shared<Catalogue>(builtInCatalogue(gameOf(plan))), plan.viewpoint(), 1, effort};
}

Odds oddsOf(const Plan& plan, std::int64_t runs, int threads)
{
    return computeOdds(plan, *gameOf(plan).prepare(plan), {.runs = runs, .threads = threads});
}

Plan planAfterTrial(const Plan& plan, int rounds)
{
    return planAfter(plan, gameOf(plan), aftermathOfTrial(plan, *gameOf(plan).prepare(plan), 1, 0, rounds, {}));
}

double figureOf(const Odds& odds, std::string_view key)
{
    const auto index = std::ranges::find(odds.layout.figures, key, &FigureSpec::key) - odds.layout.figures.begin();
    return odds.layout.figures.at(index).scale * odds.tally.figure(static_cast<int>(index)).mean();
}

double endingOf(const Odds& odds, std::string_view id)
{
    const auto index = std::ranges::find(odds.layout.endings, id, &Ending::id) - odds.layout.endings.begin();
    return index < std::ssize(odds.layout.endings) ? odds.share(odds.tally.ending(static_cast<int>(index)).count()).p
                                                   : -1;
}

double measureOf(const DamageTable& table, int row, std::string_view key)
{
    const auto index = std::ranges::find(table.measures, key, [](const Measure& measure) { return measure.column.key; })
        - table.measures.begin();
    return table.rows.at(row).values.at(index).value_or(-1);
}

QString sheetText(const Plan& plan, SheetKind sheet, std::int64_t runs)
{
    const Advisor advisor{&gameOf(plan), std::make_shared<Catalogue>(), plan.viewpoint(), 1, 0.05};
    return plainTextOf(composeReport(
        {std::make_shared<const Plan>(plan), std::make_shared<const Odds>(foresee(plan, gameOf(plan), {.runs = runs})),
            advisor, sheet, usualSections(sheet, gameOf(plan))}));
}

bool agree(const Sample& one, const Sample& other)
{
    const auto count = static_cast<double>(std::min(one.count(), other.count()));
    const double spread = std::max(one.deviation(), other.deviation());
    const auto span = static_cast<double>(
        std::max(one.most().value, other.most().value) - std::min(one.least().value, other.least().value));
    const double meanSlack = 4.5 * spread * std::sqrt(2 / count) + 2 * span / count;
    const double spreadSlack = (4.5 * spread + 1.5 * span) / std::sqrt(count);
    // What happens a dozen times in one sample may, over many comparisons, not happen at all in the other.
    const bool isRare = spread <= span * std::sqrt(12 / count);
    if (std::abs(one.mean() - other.mean()) <= meanSlack
        && (isRare || std::abs(one.deviation() - other.deviation()) <= spreadSlack))
        return true;
    qWarning() << "means" << one.mean() << other.mean() << "deviations" << one.deviation() << other.deviation();
    return false;
}

} // namespace muster::testing
