// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/settlement.h"
#include "models/games/ogame/views/raid.h"
#include "models/plan/stock.h"
#include "models/text/names.h"

#include <cmath>
#include <numeric>

namespace muster::ogame {
namespace {

struct Ally
{
    std::string owner;
    std::array<double, 3> income{}; ///< by Good
    std::array<double, 3> outlay{};
    std::int64_t worth = 0;
    bool harvests = false;
};

std::vector<Ally> alliesOf(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts)
{
    const Takings all = accounts.takings(Side::Attacker);
    std::vector<Ally> allies;
    std::vector<double> reaperRoom;
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        const Setup::Fleet& fleet = setup.fleets[group];
        const bool harvests = fieldsOfFleet(plan, group)[keys::harvests];
        if (fleet.side != Side::Attacker || (plan.groups[group].fielded() == 0 && !harvests))
            continue;
        auto ally = std::ranges::find(
            allies, folded(ownerOf(plan, group)), [](const Ally& each) { return folded(each.owner); });
        if (ally == allies.end())
            ally = allies.insert(ally, {ownerOf(plan, group)});
        reaperRoom.resize(allies.size());
        ally->worth += fleet.shipWorth;
        ally->harvests = ally->harvests || harvests;
        ally->outlay[Deuterium] += static_cast<double>(fleet.flight.value_or(Flight()).fuel);
        for (std::size_t good = 0; good < ally->income.size() && all.loot > 0; ++good)
            ally->income[good]
                += accounts.of("loot." + setup.resources[good].key) * accounts.of("lootOf." + fleet.id) / all.loot;
        for (std::size_t row = 0; row < setup.rows.size(); ++row) {
            const fleet::UnitRow& unit = setup.rows[row];
            if (unit.ref.group != group)
                continue;
            reaperRoom[ally - allies.begin()]
                += unit.id == Reaper ? accounts.survivors[row] * static_cast<double>(unit.cargo) : 0;
            for (std::size_t good = 0; good < ally->outlay.size(); ++good)
                ally->outlay[good] += (static_cast<double>(unit.count) - accounts.survivors[row])
                    * static_cast<double>(unit.cost[good]);
        }
    }
    const double room = std::reduce(reaperRoom.begin(), reaperRoom.end());
    const auto harvesters = static_cast<double>(std::ranges::count(allies, true, &Ally::harvests));
    for (std::size_t index = 0; index < allies.size() && all.debris > 0; ++index) {
        const double taken = (room > 0 ? accounts.of("reaped.attacker") * reaperRoom[index] / room : 0)
            + (allies[index].harvests ? (all.profitWithDebris - all.profit) / harvesters : 0);
        for (std::size_t good = 0; good < allies[index].income.size(); ++good)
            allies[index].income[good] += accounts.of("debris." + setup.resources[good].key) * taken / all.debris;
    }
    return allies;
}

} // namespace

std::array<Table, 2> settlementTables(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts)
{
    const std::vector<Ally> allies = alliesOf(plan, setup, accounts);
    if (allies.size() < 2)
        return {};
    const bool isWeighted = settingsOf(plan)[keys::splitsByWeight];
    const auto nameOf
        = [&](std::size_t ally) { return allies[ally].owner.empty() ? TR("ogame", "You") : Text(allies[ally].owner); };
    Table transports{TR("ogame", "Who sends what to whom"), {{{}, TR("ogame", "From")}, {{}, TR("ogame", "To")}}};
    std::vector<std::array<std::int64_t, 3>> sums(allies.size());
    std::map<std::pair<std::size_t, std::size_t>, Goods> sent;
    for (std::size_t good = 0; good < Goods().size(); ++good) {
        std::vector<Stake> stakes;
        for (const Ally& ally : allies)
            stakes.push_back(
                {std::llround(ally.income[good]), std::llround(ally.outlay[good]), isWeighted ? ally.worth : 1});
        for (std::size_t ally = 0; const std::int64_t share : sharesOf(stakes)) {
            sums[ally]
                = {sums[ally][0] + stakes[ally].income, sums[ally][1] + stakes[ally].outlay, sums[ally][2] + share};
            ++ally;
        }
        for (const Transfer& transfer : transfersFor(stakes))
            sent[{transfer.from, transfer.to}][good] = transfer.amount;
        transports.columns.push_back(figureColumn(setup.resources[good].label));
    }
    for (const auto& [way, goods] : sent) {
        transports.rows.push_back({{nameOf(way.first), nameOf(way.second)}});
        for (const std::int64_t amount : goods)
            transports.rows.back().cells.push_back(amount > 0 ? Text(amount) : Text());
    }

    Table shares{
        isWeighted ? TR("ogame", "Settlement, by the worth of the fleets") : TR("ogame", "Settlement, in equal shares"),
        {{{}, TR("ogame", "Owner")}, figureColumn(TR("ogame", "Brought")), figureColumn(TR("ogame", "Income")),
            figureColumn(TR("ogame", "Outlay")), figureColumn(TR("ogame", "Share")),
            figureColumn(TR("ogame", "Receives"))}};
    for (std::size_t ally = 0; ally < allies.size(); ++ally) {
        const auto [income, outlay, share] = sums[ally];
        shares.rows.push_back({{nameOf(ally)}});
        for (const std::int64_t amount : {allies[ally].worth, income, outlay, share, share + outlay - income})
            shares.rows.back().cells.push_back(abridged(static_cast<double>(amount)));
    }
    shares.note = Text::join(
        {TR("ogame",
             "On the mean result, and by the players' custom: losses and fuel are repaid first, resource by resource."),
            std::ranges::any_of(allies, &Ally::harvests)
                ? TR("ogame", "The Recyclers' fuel is not counted.")
                : TR("ogame", "The debris counts once a fleet's form says who harvests it.")},
        " ");
    return {shares, transports};
}

} // namespace muster::ogame
