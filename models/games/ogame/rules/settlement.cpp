// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/rules/settlement.h"

#include "models/games/fleet/rules/amounts.h"

#include <algorithm>

namespace muster::ogame {

std::vector<std::int64_t> sharesOf(std::span<const Stake> stakes)
{
    std::int64_t profit = 0;
    std::int64_t weight = 0;
    for (const Stake& stake : stakes) {
        profit += stake.income - stake.outlay;
        weight += stake.weight;
    }
    std::vector<std::int64_t> shares;
    std::int64_t left = profit;
    for (const Stake& stake : stakes)
        left -= shares.emplace_back(fleet::proportion(profit, stake.weight, weight));
    shares[std::ranges::max_element(stakes, {}, &Stake::weight) - stakes.begin()] += left;
    return shares;
}

std::vector<Transfer> transfersFor(std::span<const Stake> stakes)
{
    std::vector<std::int64_t> due = sharesOf(stakes);
    for (std::size_t player = 0; player < due.size(); ++player)
        due[player] += stakes[player].outlay - stakes[player].income;
    std::vector<Transfer> transfers;
    while (std::ranges::max(due) > 0) {
        const auto [payer, payee] = std::ranges::minmax_element(due);
        const std::int64_t amount = std::min(-*payer, *payee);
        transfers.push_back(
            {static_cast<std::size_t>(payer - due.begin()), static_cast<std::size_t>(payee - due.begin()), amount});
        *payer += amount;
        *payee -= amount;
    }
    return transfers;
}

} // namespace muster::ogame
