// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/games/fleet/game.h"
#include "models/games/ogame/fight/battle.h"
#include "models/games/ogame/import/importer.h"
#include "models/games/ogame/plan/review.h"
#include "models/games/ogame/views/views.h"

namespace muster::ogame {
namespace {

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
    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    fleet::Setup setupOf(const Plan& plan) const override
    {
        Setup setup = readSetup(plan);
        return std::move(static_cast<fleet::Setup&>(setup));
    }
    std::unique_ptr<fleet::FleetBattle> battle(const Plan& plan) const override { return prepareBattle(plan); }
};

} // namespace
} // namespace muster::ogame

const muster::Game& muster::ogameGame()
{
    static const ogame::OGame only;
    return only;
}
