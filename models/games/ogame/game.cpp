// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/game.h"

#include "models/games/fleet/game.h"
#include "models/games/ogame/fight/battle.h"
#include "models/games/ogame/import/importer.h"
#include "models/games/ogame/plan/review.h"
#include "models/games/ogame/views/tables.h"

namespace muster::ogame {
namespace {

class OGameReview final : public Review
{
public:
    explicit OGameReview(const Plan& plan)
        : m_plan(plan)
        , m_setup(readSetup(plan))
    {
    }

    Problems problems() const override { return problemsOf(m_plan, m_setup); }
    std::vector<GroupSummary> summaries() const override { return summariesOf(m_plan, m_setup); }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan, m_setup); }

private:
    const Plan& m_plan;
    Setup m_setup;
};

class OGame final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return ogame::schema(); }
    const Importer* importer() const override { return &ogame::importer(); }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override
    {
        return {unitNames().at(SmallCargo), unitNames().at(LargeCargo), unitNames().at(Recycler)};
    }
    std::vector<Table> referenceTables(const Plan& plan, const fleet::Setup& setup) const override
    {
        return ogame::referenceTables(plan, setup);
    }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<OGameReview>(plan); }
    std::unique_ptr<fleet::FleetBattle> battle(const Plan& plan) const override { return battleOf(plan); }
};

} // namespace

const Game& game()
{
    static const OGame only;
    return only;
}

} // namespace muster::ogame
