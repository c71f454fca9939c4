// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/list.h"

#include "models/formats/plan_file.h"
#include "models/games/fleet/game.h"
#include "models/games/ogame/fight/battle.h"
#include "models/games/ogame/import/importer.h"
#include "models/games/ogame/plan/guesses.h"
#include "models/games/ogame/plan/raiding.h"
#include "models/games/ogame/plan/review.h"
#include "models/games/ogame/views/raid.h"
#include "models/games/ogame/views/views.h"

namespace muster::ogame {
namespace {

class OGame final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return ogame::schema(); }
    const Importer* importer() const override { return &ogame::importer(); }
    void guess(Plan& plan) const override { guessResearch(plan); }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override
    {
        return {unitNames().at(SmallCargo), unitNames().at(LargeCargo), unitNames().at(Recycler)};
    }
    std::vector<Table> referenceTables(const Plan& plan, const fleet::Setup& setup) const override
    {
        return ogame::referenceTables(plan, setup);
    }
    std::vector<Table> raidTables(const Plan& plan, const fleet::Accounts& accounts) const override
    {
        const Setup setup = readSetup(plan);
        const auto [shares, transports] = settlementTables(plan, setup, accounts);
        std::vector<Table> tables{timetableTable(plan, setup, accounts), shares, transports,
            moonDestructionTable(plan, setup, accounts), missileTable(plan, builtInCatalogue(*this)),
            moonShotTable(plan, setup, builtInCatalogue(*this)), throttleTable(plan, setup)};
        std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
        return tables;
    }

    std::unique_ptr<Review> review(const Plan& plan) const override { return reviewOf(plan, readSetup(plan)); }
    fleet::Setup setupOf(const Plan& plan) const override
    {
        Setup setup = readSetup(plan);
        return std::move(static_cast<fleet::Setup&>(setup));
    }
    std::unique_ptr<fleet::FleetBattle> battle(const Plan& plan) const override { return prepareBattle(plan); }
    std::int64_t workOfDrawnRow() const override { return 15'000; }

private:
    Prospect prospectOf(const Plan& plan) const override { return withScouting(FleetGame::prospectOf(plan), plan); }
    Scan scanOf(const Group& group) const override { return ogame::scanOf(group); }
    std::vector<Base> basesOf(const Group& group) const override { return planetsOf(group); }
    void carryOver(const Group& earlier, Group& imported) const override { carryPlanetsOver(earlier, imported); }
};

} // namespace
} // namespace muster::ogame

const muster::Game& muster::ogameGame()
{
    static const ogame::OGame only;
    return only;
}
