// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/unit_pool.h"

#include "models/analysis/advice/equip/fittings.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"
#include "models/text/cancelling.h"
#include "models/text/names.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace muster {
namespace {

constexpr std::size_t mostRecruits = 40;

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

int firstGroupOf(const Plan& plan, Side side)
{
    const auto found = std::ranges::find(plan.groups, side, &Group::side);
    return found == plan.groups.end() ? -1 : static_cast<int>(found - plan.groups.begin());
}

UnitPool::UnitPool(const Advisor& advisor, Plan plan, const std::vector<Offer>& offers)
    : m_advisor(advisor)
    , m_means(advisor, plan)
    , m_plan(std::move(plan))
    , m_group(firstGroupOf(m_plan, advisor.side))
{
    if (m_group < 0)
        m_group = addGroup(m_plan, {.name = keyOf(advisor.side), .side = advisor.side}).group;
    for (const Offer& offer : offers) {
        const Row row = rowFor(offer, m_plan);
        const auto place = static_cast<std::size_t>(std::ranges::find(m_rows, row) - m_rows.begin());
        if (place == m_rows.size())
            m_rows.push_back(row);
        m_stocks.resize(m_rows.size());
        if (offer.stock) {
            m_stocks[place] = offer.stock;
            m_means.exempt(row.type);
        }
    }
    if (offers.empty())
        std::ranges::copy_if(
            m_plan.groups[m_group].units, std::back_inserter(m_rows), [](const Row& row) { return row.fielded() > 0; });
    m_stocks.resize(m_rows.size());
    if (m_rows.empty() || m_rows.size() > mostRecruits)
        throw BadInput(
            TR("advice", "Choose from 1 to %1 rows or types that the force may be made of.").with(mostRecruits));

    m_origins.resize(size());
    std::iota(m_origins.begin(), m_origins.end(), 0);
    if (std::ranges::count(advisor.kinds, ChangeKind::Equipment) > 0)
        addOtherKits();

    // Every entry that a mix could need is brought in once, and the rest are left behind.
    Plan all = m_plan;
    all.groups[m_group].units.insert(all.groups[m_group].units.end(), m_rows.begin(), m_rows.end());
    m_plan.catalogue = advisor.completed(std::move(all)).catalogue;
    m_plan.stock.clear();
    m_problems = advisor.game->review(m_plan)->problems();
    findPrices();
    refuseHopelessPlan();
    findLimits();
}

Text UnitPool::nameOf(const Row& row) const
{
    return localLabel(m_plan, row);
}

Row UnitPool::rowFor(const Offer& offer, const Plan& plan) const
{
    const std::vector<Row>& rows = plan.groups[m_group].units;
    const Entry* type = m_advisor.findEntry(plan, offer.name);
    for (const auto member : {&Row::id, &Row::name, &Row::type}) {
        const std::string wanted = folded(member == &Row::type && type ? type->name : offer.name);
        const auto found = std::ranges::find(rows, wanted, [&](const Row& row) { return folded(row.*member); });
        if (found != rows.end() && !wanted.empty())
            return *found;
    }
    const Schema& schema = m_advisor.game->schema();
    if (type && schema.kindOf(*type).role == Role::Unit)
        return {.type = type->name, .count = 0};
    std::vector<std::string> names;
    std::ranges::transform(rows, std::back_inserter(names), &Row::label);
    for (const Entry* entry : m_advisor.entries(plan)) {
        if (schema.kindOf(*entry).role == Role::Unit)
            names.push_back(entry->name);
    }
    throw BadInput(TR("advice", "%1 is neither a row of %2 nor a type of unit. %3")
            .with(cited(offer.name), plan.groups[m_group].name, nearestFew(offer.name, names)));
}

void UnitPool::addOtherKits()
{
    Plan plan = m_plan;
    plan.groups[m_group].units = rowsOf(Mix(size(), 1));
    complete(plan, *m_advisor.game, *m_advisor.known);
    if (plan.fielded(opposite(m_advisor.side)) == 0)
        return;
    const std::vector<RowSummary> summaries = m_advisor.game->review(plan)->summaries()[m_group].rows;
    for (RowRef ref{m_group, 0}; ref.row < std::ssize(summaries); ++ref.row) {
        if (plan.row(ref).fielded() == 0)
            continue;
        for (Row& row : otherKits(m_advisor, plan, m_means, ref, summaries[ref.row].cost)) {
            std::string kit;
            for (const auto& [slot, names] : plan.equipmentOf(row)) {
                for (const std::string& name : names)
                    kit += (kit.empty() ? "" : ", ") + name;
            }
            row.name = row.label() + " (" + kit + ")";
            row.id.clear();
            row.count = 0;
            m_rows.push_back(std::move(row));
            m_origins.push_back(ref.row);
            m_stocks.push_back(m_stocks[ref.row]);
        }
    }
}

void UnitPool::findPrices()
{
    const std::vector<RowSummary> rows = m_advisor.game->review(planOf(Mix(size(), 1)))->summaries()[m_group].rows;
    double lowest = HUGE_VAL;
    for (const RowSummary& row : rows) {
        m_costs.push_back(row.cost);
        lowest = row.cost > 0 ? std::min(lowest, row.cost) : lowest;
    }
    m_countsHeads = std::isinf(lowest);
    if (m_countsHeads)
        m_costs.assign(size(), 1);
    for (const double cost : m_costs)
        m_prices.push_back(cost > 0 ? cost : lowest / 1000);
}

void UnitPool::refuseHopelessPlan() const
{
    // An obstacle that is there whoever is recruited, such as an empty enemy, is the player's to remove.
    Problems problems = problemsOf(Mix(size(), 1));
    for (std::size_t recruit = 0; recruit < size() && anyOf(problems, Severity::Obstacle); ++recruit) {
        Mix alone(size());
        alone[recruit] = 1;
        if (!anyOf(problemsOf(alone), Severity::Obstacle))
            return;
    }
    if (anyOf(problems, Severity::Obstacle))
        throw BadInput(describe(std::ranges::max(problems, {}, &Problem::severity), planOf(Mix(size(), 1))));
}

void UnitPool::findLimits()
{
    const auto only = [&](std::size_t recruit, std::int64_t count) {
        Mix mix(size());
        mix[recruit] = count;
        return mix;
    };
    m_most.clear();
    std::optional<std::size_t> escort;
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        m_most.push_back(std::min(m_stocks[recruit].value_or(INT64_MAX), m_advisor.game->schema().mostInRow));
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
    }
}

void UnitPool::allowWarnings()
{
    m_forbidden = Severity::Breach;
    m_allowed.clear();
    findLimits();
}

bool UnitPool::isAllStocked() const
{
    return m_means.ownership().limits(Role::Unit) || std::ranges::count(m_stocks, std::optional<std::int64_t>()) == 0;
}

double UnitPool::price(const Mix& mix) const
{
    return weighted(mix, m_prices);
}

double UnitPool::cost(const Mix& mix) const
{
    return weighted(mix, m_costs);
}

Mix UnitPool::presentMix() const
{
    Mix mix;
    std::ranges::transform(m_rows, std::back_inserter(mix), &Row::fielded);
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

Mix UnitPool::mixFor(const Shares& shares, double budget)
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
        mix[recruit] = affordable(std::min(left, due + m_prices[recruit] / 2), m_prices[recruit], m_most[recruit]);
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
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        const std::size_t origin = m_origins[recruit];
        if ((offered[origin] += mix[recruit]) > m_stocks[origin].value_or(INT64_MAX))
            return false;
    }
    const Plan plan = planOf(mix);
    const std::unique_ptr<Review> review = m_advisor.game->review(plan);
    place->second = !anyOf(newProblems(m_plan, m_problems, plan, review->problems(), m_advisor.side), m_forbidden)
        && m_means.allows(plan, std::isinf(m_means.budget()) ? 0 : costOf(plan, *review, m_advisor.side));
    return place->second;
}

std::vector<Row> UnitPool::rowsOf(const Mix& mix) const
{
    std::vector<Row> rows;
    for (std::size_t recruit = 0; recruit < size(); ++recruit) {
        if (mix[recruit] > 0) {
            rows.push_back(m_rows[recruit]);
            rows.back().count = mix[recruit];
            rows.back().benched = false;
        }
    }
    return rows;
}

Plan UnitPool::planOf(const Mix& mix) const
{
    Plan plan = m_plan;
    plan.groups[m_group].units = rowsOf(mix);
    return m_advisor.completed(std::move(plan));
}

Problems UnitPool::problemsOf(const Mix& mix) const
{
    const Plan plan = planOf(mix);
    return newProblems(m_plan, m_problems, plan, m_advisor.game->review(plan)->problems(), m_advisor.side);
}

} // namespace muster
