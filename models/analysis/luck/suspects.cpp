// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck.h"
#include "models/plan/conform.h"

#include <cmath>
#include <set>

namespace muster {
namespace {

struct Probe
{
    std::size_t variable = 0;
    double value = 0;
    double misfit = HUGE_VAL;
};

/// A level, or a tenth of a larger figure.
double stepOf(const Variable& variable)
{
    const double now = variable.value.number();
    const bool isSmall = variable.isWhole() && std::abs(now) <= 25;
    return isSmall ? 1 : now != 0 ? std::abs(now) / 10 : std::min(100.0, variable.spec.maximum / 10);
}

/// Other values for a figure: two to begin with, and more for a closer look.
std::set<double> valuesNear(const Variable& variable, bool isClose)
{
    const double now = variable.value.number();
    const double unit = stepOf(variable);
    std::set<double> values;
    for (const double steps : isClose ? std::vector<double>{-8, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20}
                                      : std::vector<double>{-3, 3})
        values.insert(std::clamp(
            roundedTo(now + steps * unit, 3, variable.isWhole()), variable.spec.minimum, variable.spec.maximum));
    values.erase(now);
    return values;
}

class Inquiry
{
public:
    Inquiry(
        const Advisor& advisor, const Plan& plan, const Yardstick& yardstick, std::span<const Yardstick::Marks> trials)
        : m_advisor(advisor)
        , m_plan(advisor.completed(plan))
        , m_yardstick(yardstick)
        , m_variables(variablesOf(m_plan, *advisor.game))
    {
        for (std::size_t measure = 0; measure < yardstick.measures().size(); ++measure) {
            const double least = std::max(
                yardstick.measures()[measure].spec.scale / 2, std::abs(yardstick.real().values[measure]) / 500);
            m_floors.push_back(momentsOf(trials, measure).second / 4 + least * least);
        }
        m_misfit = misfitOf(trials);
        std::erase_if(m_variables, [](const Variable& variable) {
            return variable.place.scope == Place::Scope::Entry || variable.spec.isHidden || variable.spec.isAdvanced
                || variable.spec.isPrice || variable.value.isNull() || variable.value.isSpan();
        });
        std::ranges::stable_partition(m_variables, [this](const Variable& variable) { return !isOwn(variable); });
        // The first trials were as many as a fixed budget would buy.
        constexpr double probesInBudget = 3;
        m_variables.resize(std::min(m_variables.size(),
            static_cast<std::size_t>(
                std::min(300.0, probesInBudget * static_cast<double>(trials.size()) / 2 / roughRuns))));
    }

    std::optional<Luck::Suspect> run() const
    {
        constexpr std::size_t finalists = 4;
        std::vector<Probe> probes;
        for (std::size_t variable = 0; variable < m_variables.size(); ++variable) {
            for (const double value : valuesNear(m_variables[variable], false))
                probes.push_back({variable, value});
        }
        judge(probes, roughRuns);
        std::set<std::size_t> chosen;
        std::vector<Probe> close;
        for (const Probe& probe : probes) {
            if (chosen.size() < finalists && chosen.insert(probe.variable).second) {
                for (const double value : valuesNear(m_variables[probe.variable], true))
                    close.push_back({probe.variable, value});
            }
        }
        judge(close, 4 * roughRuns);
        // A measure that fits adds about 1 to the misfit, and a suspect must explain most of the rest.
        const auto fitting = static_cast<double>(m_floors.size());
        if (close.empty() || close.front().misfit - fitting > (m_misfit - fitting) / 2)
            return std::nullopt;
        return Luck::Suspect{m_variables[close.front().variable], close.front().value};
    }

private:
    static constexpr std::int64_t roughRuns = 32;

    bool isOwn(const Variable& variable) const
    {
        return variable.place.ref.group >= 0 && m_plan.sideOf(variable.place.ref) == m_advisor.side;
    }

    /// Twice the negative logarithm of the real result's likelihood, were each measure normal and on its own.
    double misfitOf(std::span<const Yardstick::Marks> trials) const
    {
        double misfit = 0;
        for (std::size_t measure = 0; measure < m_floors.size(); ++measure) {
            if (m_yardstick.followsFromSurvivors(measure))
                continue;
            const auto [mean, variance] = momentsOf(trials, measure);
            const double spread = variance + m_floors[measure];
            misfit += std::pow(m_yardstick.real().values[measure] - mean, 2) / spread
                + std::log(spread / m_floors[measure]) / 2;
        }
        return misfit;
    }

    /// Adds to the misfit. A mistake is likelier in the enemy's figures than in the player's own, in a typed figure
    /// than in the catalogue's, and small than large.
    double doubtOf(const Probe& probe) const
    {
        const Variable& variable = m_variables[probe.variable];
        const RowRef ref = variable.place.ref;
        const bool isInherited
            = ref.isRow() && variable.spec.key != "count" && !m_plan.row(ref).fields.find(variable.spec.key);
        return (isOwn(variable) ? 8 : 0) + (isInherited ? 4 : 0)
            + std::abs(probe.value - variable.value.number()) / stepOf(variable) / 2;
    }

    /// Leaves the best first.
    void judge(std::vector<Probe>& probes, std::int64_t runs) const
    {
        Advisor alone = m_advisor;
        alone.threads = 1;
        m_advisor.forEach(probes.size(), [&](std::size_t index) {
            const Variable& variable = m_variables[probes[index].variable];
            Plan plan = m_plan;
            variable.set(plan, *alone.game, probes[index].value);
            followRows(plan, alone.game->schema());
            if (!anyOf(alone.game->review(plan)->problems(), Severity::Obstacle))
                probes[index].misfit
                    = misfitOf(m_yardstick.simulate(alone, plan, runs, INT64_MAX)) + doubtOf(probes[index]);
        });
        std::ranges::stable_sort(probes, {}, &Probe::misfit);
    }

    const Advisor& m_advisor;
    Plan m_plan;
    const Yardstick& m_yardstick;
    std::vector<Variable> m_variables;
    std::vector<double> m_floors; ///< of each measure's variance, which few trials may miss
    double m_misfit = 0;
};

} // namespace

std::optional<Luck::Suspect> findSuspect(
    const Advisor& advisor, const Plan& plan, const Yardstick& yardstick, std::span<const Yardstick::Marks> trials)
{
    return Inquiry(advisor, plan, yardstick, trials).run();
}

} // namespace muster
