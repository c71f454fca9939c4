// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/patrol.h"

#include "models/analysis/sequel.h"
#include "models/plan/conform.h"
#include "models/plan/opponents.h"

namespace muster {

std::vector<Leg> walkPatrol(const Advisor& advisor, const TargetList& targets)
{
    constexpr double usualFights = 8000;
    constexpr double largeForce = 24;
    const Game& game = *advisor.game;
    std::size_t legs = 0;
    while (legs < std::min(mostLegs, targets.lines.size()) && targets.lines[legs]->fault.empty())
        ++legs;
    if (!game.schema().hasPatrols || legs < 2)
        return {};

    const Side own = targets.own.viewpoint();
    const double size = std::max(1.0, static_cast<double>(targets.own.fielded(own)) / largeForce);
    const std::int64_t patrols
        = std::clamp<std::int64_t>(advisor.budget(usualFights / size / static_cast<double>(legs)), 20, 100'000);
    std::vector<std::vector<std::int64_t>> left(patrols);
    advisor.forEach(left.size(), [&](std::size_t patrol) {
        Plan plan = targets.own;
        for (std::size_t leg = 0; leg < legs; ++leg) {
            plan.settings = targets.own.settings;
            setEnemy(plan, game, targets.opponents[leg]);
            complete(plan, game, *advisor.known);
            const Aftermath after = aftermathOfTrial(plan, *game.prepare(plan), advisor.seed,
                static_cast<std::int64_t>(patrol * legs + leg), 0, advisor.stop);
            if (after.outcome != winFor(own))
                return;
            plan = planAfter(plan, game, after);
            left[patrol].push_back(plan.fielded(own));
        }
    });

    std::vector<Leg> walked;
    for (std::size_t leg = 0; leg < legs; ++leg) {
        std::int64_t through = 0;
        std::int64_t units = 0;
        for (const std::vector<std::int64_t>& patrol : left) {
            through += patrol.size() > leg ? 1 : 0;
            units += patrol.size() > leg ? patrol[leg] : 0;
        }
        walked.push_back({Chance::sampled(through, patrols),
            static_cast<double>(units) / static_cast<double>(std::max<std::int64_t>(1, through))});
    }
    return walked;
}

} // namespace muster
