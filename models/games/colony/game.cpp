// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/games/colony/fight/battle.h"
#include "models/games/colony/plan/review.h"
#include "models/games/fleet/game.h"

namespace muster::colony {
namespace {

class Colony final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return colony::schema(); }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override { return {usualFreighter, recycler}; }
    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    fleet::Setup setupOf(const Plan& plan) const override
    {
        Setup setup = readSetup(plan);
        return std::move(static_cast<fleet::Setup&>(setup));
    }
    std::unique_ptr<fleet::FleetBattle> battle(const Plan& plan) const override { return prepareBattle(plan); }
    std::int64_t workOfDrawnRow() const override { return 9000; }
};

} // namespace
} // namespace muster::colony

const muster::Game& muster::colonyGame()
{
    static const colony::Colony only;
    return only;
}
