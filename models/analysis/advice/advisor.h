// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

#include <functional>

namespace muster {

/// What all advice is worked out with. Its answers depend on the seed and the effort, never on time or threads.
struct Advisor
{
    const Game* game = nullptr;
    std::shared_ptr<const Catalogue> known; ///< where entries come from that the plan lacks
    Side side = Side::Attacker; ///< whom the advice is for
    std::uint64_t seed = 1;
    double effort = 1; ///< scales every budget
    int threads = 0; ///< 0 for every core
    std::stop_token stop;
    std::vector<ChangeKind> kinds; ///< of change that it may advise; empty for the usual ones

    bool may(ChangeKind kind) const { return kinds.empty() || std::ranges::count(kinds, kind) > 0; }

    /// A budget of counted work, at this effort.
    std::int64_t budget(double usual) const { return static_cast<std::int64_t>(usual * effort); }
    /// Completes an edited plan, and drops all that its battle does not use.
    Plan completed(Plan plan) const;
    /// The plan's own entry, else the catalogue's; null if neither has it.
    const Entry* findEntry(const Plan& plan, std::string_view name) const;
    /// The plan's own entries, then those of the catalogue that they do not hide.
    std::vector<const Entry*> entries(const Plan& plan) const;
    /// Calls `task` with 0 to `count` − 1, on every thread. Throws what a task throws, or Cancelled.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& task) const;
};

std::vector<Option<ChangeKind>> changeKinds();

/// Hears each rough answer on the way, with the share of the work that is done.
template<typename Answer>
using Listener = std::function<void(const Answer&, double progress)>;

/// The problems of a changed plan that the side's change has brought on or made worse. An obstacle always counts.
Problems newProblems(const Plan& before, const Problems& known, const Plan& after, Problems found, Side side);

/// Rounded to so many digits, and to a whole number if `whole`.
double roundedTo(double value, int digits, bool whole);

} // namespace muster
