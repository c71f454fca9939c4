// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/variant.h"

namespace muster {

/// How the choices of a secret order fare against each that the enemy might make.
struct BlindOrder
{
    struct Option
    {
        std::string id;
        Text label;
        double mean = 0; ///< the chance of the objective, if the enemy's choices are equally likely
        double worst = 0;
        double lost = 0; ///< units, on average
    };

    std::string field;
    Text label; ///< of the field
    std::string group;
    std::vector<Option> options; ///< the best on average first

    /// The best at its worst.
    const Option& safest() const;
};

/// For the side's first group; nothing in a game without such an order. The plan is complete and has no obstacle.
std::optional<BlindOrder> weighBlindOrder(const Advisor& advisor, const Plan& plan);

} // namespace muster
