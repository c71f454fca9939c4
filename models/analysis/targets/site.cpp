// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/site.h"

#include "models/analysis/advice/variant.h"
#include "models/analysis/sequel.h"
#include "models/plan/conform.h"
#include "models/plan/stock.h"
#include "models/text/cancelling.h"

#include <cmath>
#include <numeric>

namespace muster {
namespace {

std::vector<Group>::iterator firstAttacker(Plan& plan)
{
    return std::ranges::find(plan.groups, Side::Attacker, &Group::side);
}

double priceOf(const Counts& force, std::span<const double> prices)
{
    return std::inner_product(prices.begin(), prices.end(), force.begin(), 0.0, std::plus(),
        [](double price, std::int64_t count) { return price * static_cast<double>(count); });
}

} // namespace

Hangar::Hangar(const Plan& plan, const Game& game)
{
    Plan all = plan;
    std::erase_if(all.groups, [](const Group& group) { return group.side == Side::Defender; });
    all.groups.resize(1);
    std::vector<Row> rows;
    for (const auto& [name, count] : Ownership(plan, game.schema()).limits(Role::Unit)
            ? plan.stock
            : stockInUse(all, game.schema(), Side::Attacker)) {
        if (count > 0 && game.schema().kindOf(plan.entry(name)).role == Role::Unit)
            rows.push_back({.type = name, .count = std::min(count, game.schema().mostInRow)});
    }
    send(all, rows);
    all.groups.push_back({.side = Side::Defender});
    const Prospect prospect = game.raiding()->prospectOf(all);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!prospect.units[row].canBeSent)
            continue;
        types.push_back(rows[row].type);
        owned.push_back(rows[row].count);
        units.push_back(prospect.units[row]);
        units.back().worth = std::max(1.0, units.back().worth);
    }
}

std::vector<Row> Hangar::rowsOf(const Counts& force) const
{
    std::vector<Row> rows;
    for (std::size_t type = 0; type < force.size(); ++type) {
        if (force[type] > 0)
            rows.push_back({.type = types[type], .count = force[type]});
    }
    return rows;
}

double Hangar::worthOf(const Counts& force) const
{
    double worth = 0;
    for (std::size_t type = 0; type < force.size(); ++type)
        worth += units[type].worth * static_cast<double>(force[type]);
    return worth;
}

void send(Plan& plan, std::vector<Row> rows)
{
    firstAttacker(plan)->units = std::move(rows);
}

Site::Site(const Advisor& advisor, const Hangar& hangar, Plan plan, std::int64_t& work)
    : m_advisor(advisor)
    , m_hangar(hangar)
    , m_plan(std::move(plan))
    , m_work(work)
    , m_prospect(advisor.game->raiding()->prospectOf(m_plan))
{
    for (std::size_t index = 0; const RowRef ref : m_plan.rows()) {
        const double count = m_plan.sideOf(ref) == Side::Defender ? static_cast<double>(m_plan.row(ref).fielded()) : 0;
        m_enemyWorth += count * m_prospect.units[index++].worth;
        m_isDefended = m_isDefended || count > 0;
    }
    m_work += workOfRow * std::ssize(m_prospect.units);
}

Plan Site::planWith(const Counts& force) const
{
    Plan plan = m_plan;
    send(plan, m_hangar.rowsOf(force));
    complete(plan, *m_advisor.game, *m_advisor.known);
    return plan;
}

Site::Haul Site::fight(const Counts& force, std::int64_t times)
{
    constexpr std::int64_t workOfTrials = 200'000;
    throwIfCancelled(m_advisor.stop);
    send(m_plan, m_hangar.rowsOf(force));
    const std::unique_ptr<const Battle> battle = m_advisor.game->prepare(m_plan);
    const ResultLayout& layout = battle->layout();
    const std::unique_ptr<Fight> fight = battle->newFight();
    Result result = Result::blank(m_plan, layout);
    m_work += workOfRow * (std::ssize(result.survivors) + 4);
    std::vector<double> figures(layout.figures.size());
    Haul haul{.isConfirmed = times > 1 || layout.cases == 1};
    std::int64_t trial = 0;
    for (; trial == 0 || trial < layout.cases.value_or(m_trials * times); ++trial) {
        fight->draw(m_advisor.seed, trial, m_advisor.stop);
        runTrial(*fight, diceFor(m_advisor.seed, trial, layout.cases), result, m_advisor.stop);
        m_work += result.allWork();
        m_trials = m_trials > 0 ? m_trials : std::clamp<std::int64_t>(workOfTrials / (result.allWork() + 500), 3, 200);
        haul.wins += layout.endings[result.ending].outcome == Outcome::Attacker ? 1 : 0;
        for (std::size_t index = 0; index < figures.size(); ++index)
            figures[index] += static_cast<double>(result.figures[index]) * layout.figures[index].scale;
    }
    for (double& figure : figures)
        figure /= static_cast<double>(trial);
    haul.wins /= static_cast<double>(trial);

    const Takings takings = m_advisor.game->raiding()->takingsOf(layout, figures, Side::Attacker);
    const double profit = m_plan.settings.at(countsDebrisKey).flag() ? takings.profitWithDebris : takings.profit;
    const double worth = m_hangar.worthOf(force);
    constexpr double halfDay = 43'200;
    haul.score = profit
        - std::abs(profit)
            * (0.01 * std::min(1.0, takings.seconds / halfDay) + 0.004 * worth / (worth + 10 * std::abs(profit) + 1));
    return haul;
}

const Site::Haul& Site::judge(const Counts& force)
{
    constexpr std::int64_t workOfLooking = 200;
    m_work += workOfLooking;
    if (const auto found = m_tried.find(force); found != m_tried.end())
        return found->second;
    return m_tried[force] = std::ranges::max(force) > 0 ? fight(force, 1) : Haul{.isConfirmed = true};
}

const Site::Haul& Site::confirm(const Counts& force)
{
    constexpr std::int64_t times = 8;
    return judge(force).isConfirmed ? judge(force) : m_tried[force] = fight(force, times);
}

Site* Site::after(const Counts& force)
{
    constexpr double sureEnough = 0.95;
    if (judge(force).wins < sureEnough)
        return nullptr;
    Site*& next = m_next[force];
    for (std::int64_t trial = 0; !next; ++trial) {
        send(m_plan, m_hangar.rowsOf(force));
        const Aftermath fought
            = aftermathOfTrial(m_plan, *m_advisor.game->prepare(m_plan), m_advisor.seed, trial, 0, m_advisor.stop);
        m_work += 2 * workOfRow * std::ssize(m_prospect.units);
        if (fought.outcome != Outcome::Attacker)
            continue;
        Plan left = planAfter(m_plan, *m_advisor.game, fought);
        send(left, {});
        const auto isSame = [&](const std::unique_ptr<Site>& later) {
            send(later->m_plan, {});
            return later->m_plan.groups == left.groups;
        };
        if (const auto known = std::ranges::find_if(m_later, isSame); known != m_later.end()) {
            next = known->get();
            break;
        }
        next = m_later.emplace_back(std::make_unique<Site>(m_advisor, m_hangar, std::move(left), m_work)).get();
        for (const std::unique_ptr<Site>& sibling : std::span(m_later).last(std::min<std::size_t>(3, m_later.size()))) {
            if (Counts hint = sibling->bestTried(m_hangar.owned, {}); !hint.empty())
                next->hints.push_back(std::move(hint));
        }
    }
    return next;
}

Counts Site::bestTried(const Counts& limits, std::span<const double> prices, double leastWins) const
{
    const Counts* best = nullptr;
    double most = -HUGE_VAL;
    m_work += 4 * std::ssize(m_tried);
    for (const auto& [force, haul] : m_tried) {
        const double net = haul.score - priceOf(force, prices);
        if (net > most && haul.wins >= leastWins && std::ranges::equal(force, limits, std::less_equal())
            && std::ranges::max(force) > 0) {
            best = &force;
            most = net;
        }
    }
    return best ? *best : Counts();
}

double Site::netOf(const Counts& force, std::span<const double> prices)
{
    return force.empty() ? -HUGE_VAL : judge(force).score - priceOf(force, prices);
}

} // namespace muster
