// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/game.h"

#include "models/games/colony/fight/battle.h"
#include "models/games/colony/plan/review.h"
#include "models/games/fleet/game.h"

namespace muster::colony {
namespace {

class ColonyReview final : public Review
{
public:
    explicit ColonyReview(const Plan& plan)
        : m_plan(plan)
        , m_setup(readSetup(plan))
    {
    }

    Problems problems() const override { return fleet::problemsOf(m_plan, schema(), m_setup); }
    std::vector<GroupSummary> summaries() const override { return summariesOf(m_plan, m_setup); }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan); }

private:
    const Plan& m_plan;
    Setup m_setup;
};

class Colony final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return colony::schema(); }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override { return {freighter, recycler}; }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<ColonyReview>(plan); }
    std::unique_ptr<fleet::FleetBattle> battle(const Plan& plan) const override { return battleOf(plan); }
};

} // namespace

const Game& game()
{
    static const Colony only;
    return only;
}

} // namespace muster::colony
