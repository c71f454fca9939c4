// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace muster::ogame {

// How allies share what a raid brought, by the players' custom. Each resource is worked out by itself.

struct Stake
{
    std::int64_t income = 0;
    std::int64_t outlay = 0;
    std::int64_t weight = 1;
};

/// Each player's share of the profit, or of the loss. They are rounded down, and the largest takes what remains.
std::vector<std::int64_t> sharesOf(std::span<const Stake> stakes);

struct Transfer
{
    std::size_t from = 0;
    std::size_t to = 0;
    std::int64_t amount = 0;
};

/// What leaves each with their outlay and their share.
std::vector<Transfer> transfersFor(std::span<const Stake> stakes);

} // namespace muster::ogame
