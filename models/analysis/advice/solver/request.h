// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace muster {

enum class Goal : std::uint8_t { Cost, Losses, Profit, ProfitWithDebris };

/// A row of the side, by id, name or type, or else a type of unit.
struct Offer
{
    std::string name;
    std::optional<std::int64_t> stock;
};

struct SolveRequest
{
    double win = 0.9; ///< the chance of the objective
    std::vector<Offer> offers;
    Goal goal = Goal::Cost;
    bool carriesAllLoot = false; ///< a battle that leaves loot behind counts as lost
    /// Those to rebuild, by id or name. If none is named, each that has something on offer.
    std::vector<std::string> groups;
    bool offersPresentRows = false; ///< as well as the offers; without any, they are on offer anyway

    bool seeksProfit() const { return goal == Goal::Profit || goal == Goal::ProfitWithDebris; }
};

} // namespace muster
