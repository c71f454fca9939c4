// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/unit_pool.h"

#include "models/analysis/advice/solver/miniature.h"
#include "models/analysis/advice/variant.h"
#include "models/plan/edits.h"
#include "models/text/cancelling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace muster {
namespace {

double weighted(const Mix& mix, const std::vector<double>& weights)
{
    return std::inner_product(mix.begin(), mix.end(), weights.begin(), 0.0, std::plus(),
        [](std::int64_t count, double weight) { return static_cast<double>(count) * weight; });
}

/// How many fit in a budget, forgiving the rounding of sums of prices.
std::int64_t affordable(double budget, double price, std::int64_t most)
{
    return static_cast<std::int64_t>(std::clamp(budget / price * (1 + 1e-12), 0.0, static_cast<double>(most)));
}

} // namespace

std::int64_t unitsIn(const Mix& mix)
{
    return std::reduce(mix.begin(), mix.end());
}

UnitPool::UnitPool(const Advisor& advisor, Plan plan, const SolveRequest& request)
    : m_advisor(advisor)
    , m_means(advisor, plan)
    , m_plan(std::move(plan))
{
    if (firstGroupOf(m_plan, advisor.side) < 0)
        addGroup(m_plan, {.name = keyOf(advisor.side), .side = advisor.side});
    m_recruits = recruitsFor(advisor, m_plan, request, m_means);

    // Every entry that a mix could need is brought in once, and the rest are left behind.
    Plan all = m_plan;
    for (const Recruit& recruit : m_recruits.all)
        all.groups[recruit.group].units.push_back(recruit.row);
    m_plan.catalogue = advisor.completed(std::move(all)).catalogue;
    m_plan.stock.clear();
    m_problems = advisor.game->review(m_plan)->problems();
    findPrices();
    refuseHopelessPlan();
    findLimits();
}

void UnitPool::findPrices()
{
    const Plan plan = planOf(Mix(size(), 1));
    const std::vector<GroupSummary> summaries = m_advisor.game->review(plan)->summaries();
    std::vector<std::size_t> nextRows(summaries.size());
    double lowest = HUGE_VAL;
    for (const Recruit& recruit : m_recruits.all) {
        const RowSummary& row = summaries[recruit.group].rows[nextRows[recruit.group]++];
        m_costs.push_back(row.cost);
        m_takesPart.push_back(row.takesPart);
        lowest = row.cost > 0 ? std::min(lowest, row.cost) : lowest;
    }
    m_countsHeads = std::isinf(lowest);
    if (m_countsHeads)
        m_costs.assign(size(), 1);
    for (const double cost : m_costs)
        m_prices.push_back(cost > 0 ? cost : lowest / 1000);
    for (const RowRef ref : plan.rows()) {
        if (std::ranges::count(groups(), ref.group) == 0 && plan.row(ref).fielded() > 0)
            m_fixedCosts[indexOf(plan.sideOf(ref))] += summaries[ref.group].rows[ref.row].cost;
    }
}

void UnitPool::refuseHopelessPlan() const
{
    // An obstacle that is there whoever is recruited, such as an empty enemy, is the player's to remove.
    const Plan oneOfEach = planOf(Mix(size(), 1));
    const Problems problems = problemsOf(oneOfEach);
    if (!anyOf(problems, Severity::Obstacle))
        return;
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        Mix alone(size());
        alone[recruit] = 1;
        if (!anyOf(problemsOf(planOf(alone)), Severity::Obstacle))
            return;
    }
    throw BadInput(describe(std::ranges::max(problems, {}, &Problem::severity), oneOfEach));
}

void UnitPool::findLimits()
{
    const auto only = [&](std::size_t recruit, std::int64_t count) {
        Mix mix(size());
        mix[recruit] = count;
        return mix;
    };
    m_most.clear();
    m_usable.clear();
    std::optional<std::size_t> escort;
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        const std::int64_t stock = m_takesPart[recruit] ? m_recruits.all[recruit].stock.value_or(INT64_MAX) : 0;
        m_most.push_back(std::min(stock, m_advisor.game->schema().mostInRow));
        if (!escort && allows(only(recruit, 1)))
            escort = recruit;
    }
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        // One that is not allowed alone, such as a droid without a leader, may be in company.
        Mix least = only(recruit, 1);
        if (!allows(least) && escort)
            least[*escort] = 1;
        Mix all = least;
        all[recruit] = m_most[recruit];
        m_most[recruit] = m_most[recruit] > 0 && allows(least) ? furthest(least, all)[recruit] : 0;
        if (m_most[recruit] > 0)
            m_usable.push_back(recruit);
    }
    std::ranges::stable_sort(m_usable, std::greater(), [this](std::size_t recruit) { return price(recruit); });
}

bool UnitPool::allowWarnings()
{
    if (!m_hasWarned)
        return false;
    m_forbidden = Severity::Breach;
    m_allowed.clear();
    findLimits();
    return true;
}

bool UnitPool::isAllStocked() const
{
    return m_means.ownership().limits(Role::Unit)
        || std::ranges::all_of(m_recruits.all, [](const Recruit& recruit) { return recruit.stock.has_value(); });
}

double UnitPool::price(const Mix& mix) const
{
    return weighted(mix, m_prices);
}

double UnitPool::cost(const Mix& mix) const
{
    return weighted(mix, m_costs);
}

bool UnitPool::isLumpy(const Mix& mix) const
{
    return std::ranges::none_of(m_usable, [&](std::size_t recruit) {
        return mix[recruit] > 0 && mix[recruit] < most(recruit) && !isFree(recruit)
            && price(recruit) < 2 * finestSaving * price(mix);
    });
}

Mix UnitPool::presentMix() const
{
    Mix mix;
    for (std::size_t recruit = 0; recruit < size(); ++recruit)
        mix.push_back(m_takesPart[recruit] ? row(recruit).fielded() : 0);
    return mix;
}

Shares UnitPool::sharesOf(const Mix& mix) const
{
    const double total = price(mix);
    Shares shares;
    for (std::size_t recruit = 0; recruit < size(); ++recruit)
        shares.push_back(total > 0 ? static_cast<double>(mix[recruit]) * m_prices[recruit] / total : 0);
    return shares;
}

std::vector<Shares> UnitPool::pureShares() const
{
    std::vector<Shares> all;
    for (const std::size_t recruit : m_usable)
        all.emplace_back(size())[recruit] = 1;
    return all;
}

std::vector<Shares> UnitPool::twinShares() const
{
    const auto essence = [this](std::size_t recruit) {
        return std::tie(row(recruit).type, row(recruit).fields, row(recruit).equipment);
    };
    std::vector<Shares> all;
    for (const std::size_t recruit : m_usable) {
        std::vector<std::size_t> twins = m_usable;
        std::erase_if(twins, [&](std::size_t other) { return essence(other) != essence(recruit); });
        if (twins.size() == 1 || twins.front() != recruit)
            continue;
        Shares& shares = all.emplace_back(size());
        for (const std::size_t twin : twins)
            shares[twin] = 1.0 / static_cast<double>(twins.size());
    }
    return all;
}

Shares UnitPool::evenShares() const
{
    Shares even(size());
    for (const std::size_t recruit : m_usable)
        even[recruit] = 1.0 / static_cast<double>(m_usable.size());
    return even;
}

Mix UnitPool::mixFor(const Shares& shares, double budget, std::int64_t lot)
{
    std::vector<std::size_t> order;
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        if (shares[recruit] > 0)
            order.push_back(recruit);
    }
    // Those whose stock runs out first, and then the dearest, leave what they cannot spend to the rest.
    const auto urgency = [&](std::size_t recruit) {
        const double reach = static_cast<double>(m_most[recruit]) * m_prices[recruit] / shares[recruit];
        return std::pair(std::min(reach, budget), -m_prices[recruit]);
    };
    std::ranges::stable_sort(order, {}, urgency);
    Mix mix(size());
    double sharesLeft = std::reduce(shares.begin(), shares.end());
    for (const std::size_t recruit : order) {
        const double left = budget - price(mix);
        const double due = left * std::min(1.0, shares[recruit] / std::max(sharesLeft, 1e-12));
        const double lotPrice = m_prices[recruit] * static_cast<double>(lot);
        mix[recruit] = lot * affordable(std::min(left, due + lotPrice / 2), lotPrice, m_most[recruit] / lot);
        sharesLeft -= shares[recruit];
    }
    return furthest(Mix(size()), mix);
}

Mix UnitPool::filled(Mix mix, std::size_t recruit, double budget)
{
    Mix full = mix;
    full[recruit] += affordable(budget - price(mix), m_prices[recruit], m_most[recruit] - mix[recruit]);
    return furthest(mix, full);
}

Mix UnitPool::furthest(const Mix& from, const Mix& to)
{
    if (allows(to))
        return to;
    std::int64_t steps = 0;
    for (std::size_t recruit = 0; recruit < size(); ++recruit)
        steps = std::max(steps, to[recruit] - from[recruit]);
    const auto at = [&](std::int64_t step) {
        Mix mix = from;
        for (std::size_t recruit = 0; recruit < size() && step > 0; ++recruit)
            mix[recruit] += static_cast<std::int64_t>(static_cast<Wide>(to[recruit] - from[recruit]) * step / steps);
        return mix;
    };
    std::int64_t low = 0;
    for (std::int64_t high = steps; high - low > 1;) {
        const std::int64_t middle = std::midpoint(low, high);
        (allows(at(middle)) ? low : high) = middle;
    }
    return at(low);
}

bool UnitPool::allows(const Mix& mix)
{
    throwIfCancelled(m_advisor.stop);
    const auto [place, isNew] = m_allowed.try_emplace(mix);
    if (!isNew)
        return place->second;

    Mix offered(size());
    for (std::size_t index = 0; const Recruit& recruit : m_recruits.all) {
        offered[recruit.origin] += mix[index++];
        if (offered[recruit.origin] > recruit.stock.value_or(INT64_MAX))
            return false;
    }
    const Plan plan = planOf(mix);
    m_work += workOfRow * std::ssize(plan.rows()) / 2;
    place->second = allows(plan);
    if (!place->second && !m_hasWarned) {
        const Problems problems = problemsOf(plan);
        m_hasWarned = !problems.empty() && !anyOf(problems, Severity::Breach);
    }
    return place->second;
}

bool UnitPool::allows(const Plan& plan) const
{
    const std::unique_ptr<Review> review = m_advisor.game->review(plan);
    return !anyOf(newProblems(m_plan, m_problems, plan, review->problems(), m_advisor.side), m_forbidden)
        && m_means.allows(plan, std::isinf(m_means.budget()) ? 0 : costOf(plan, *review, m_advisor.side));
}

std::vector<Detachment> UnitPool::detachmentsOf(const Mix& mix) const
{
    std::vector<Detachment> detachments;
    for (const int group : groups()) {
        std::vector<Row>& rows = detachments.emplace_back(Detachment{group}).rows;
        for (std::size_t recruit = 0; recruit < size(); ++recruit) {
            if (mix[recruit] > 0 && m_recruits.all[recruit].group == group) {
                rows.push_back(row(recruit));
                rows.back().count = mix[recruit];
                rows.back().benched = false;
            }
        }
    }
    return detachments;
}

Plan UnitPool::planOf(const Mix& mix, std::int64_t lot) const
{
    Plan plan = m_plan;
    for (Detachment& detachment : detachmentsOf(mix))
        plan.groups[detachment.group].units = std::move(detachment.rows);
    if (lot > 1)
        shrink(plan, m_advisor.game->schema().scaling.value(), lot);
    return m_advisor.completed(std::move(plan));
}

std::int64_t UnitPool::lotFor(double units) const
{
    return muster::lotFor(planOf(Mix(size())), *m_advisor.game, units);
}

Problems UnitPool::problemsOf(const Plan& plan) const
{
    return newProblems(m_plan, m_problems, plan, m_advisor.game->review(plan)->problems(), m_advisor.side);
}

} // namespace muster
