// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/sweep/variables.h"
#include "models/analysis/luck/yardstick.h"
#include "models/analysis/sample.h"
#include "models/plan/unknowns.h"

namespace muster {

/// Where a real result lies among the simulated ones.
struct Luck
{
    struct Figure
    {
        Yardstick::Measure measure;
        double real = 0;
        double percentile = 0; ///< the share of battles in which it is lower, and half of those in which it is the same
        Sample sample; ///< in counts of the measure's scale
        bool isFarOut = false; ///< no simulated battle came near it
    };

    /// A figure of the plan, and a value that would explain the result.
    struct Suspect
    {
        Variable variable;
        double value = 0;
    };

    double share = 0; ///< of battles that go worse for the player, with ties counted half
    double ties = 0;
    std::int64_t runs = 0;
    int rounds = 0; ///< as Aftermath has them
    double secondsPerRound = 0;
    std::vector<Figure> figures;
    std::optional<Suspect> suspect;
    std::vector<Unknown> unknowns;
    std::vector<Value> narrowed; ///< by unknown, as setUnknowns() takes them

    bool isImplausible() const { return std::ranges::any_of(figures, &Figure::isFarOut); }
    bool teaches() const { return !std::ranges::all_of(narrowed, &Value::isNull); }
};

/// `listener` hears a rough answer, and the answer before the search for a suspect. Throws Cancelled.
Luck luckOf(const Advisor& advisor, const Plan& plan, const Aftermath& real,
    const std::function<void(const Luck&)>& listener = {});

/// For each unknown, the values that fit the real result; null where it says next to nothing.
std::vector<Value> narrow(
    std::span<const Unknown> unknowns, std::span<const Yardstick::Marks> trials, const Yardstick& yardstick);
/// The one change of a figure that best explains a result which the plan could hardly produce.
std::optional<Luck::Suspect> findSuspect(
    const Advisor& advisor, const Plan& plan, const Yardstick& yardstick, std::span<const Yardstick::Marks> trials);

/// The mean and variance of one measure, over the trials that have it.
std::pair<double, double> momentsOf(std::span<const Yardstick::Marks> trials, std::size_t measure);

} // namespace muster
