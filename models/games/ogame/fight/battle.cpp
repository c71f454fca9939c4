// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/fight/battle.h"

#include "models/games/fleet/plan/schema.h"
#include "models/games/ogame/plan/lifeforms.h"
#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/units.h"

#include <cmath>

namespace muster::ogame {
namespace {

using namespace fleet;

std::int64_t sumOf(const Goods& goods)
{
    return goods[0] + goods[1] + goods[2];
}

class Attack final : public Campaign
{
public:
    Attack(const Plan& plan, Mission mission)
        : m_mission(std::move(mission))
        , m_unseen(Text::join({unseenBy(plan), unseenBonuses(plan)}, " · "))
    {
        const FieldReader settings(schema().settings, plan.settings);
        const FieldReader planet = fieldsOfFleet(plan, m_mission.planet);
        const Amounts stock = amountsUnder(planet, "resources", m_mission.theatre.resources);
        for (int resource = 0; resource < 3; ++resource)
            m_offer[resource] = Share(m_mission.plunderShare).of(stock[resource]);
        if (settings.flag("plunderFood"))
            m_foodOffer = Share(m_mission.plunderShare).of(planet.amount("resources.food"));
        m_debrisInOrbit = planet.amount("debrisInOrbit");
        m_shipDebris = Share(settings.real("debrisShare"));
        m_defenceDebris = Share(settings.real("defenceDebrisShare"));
        m_debrisKinds = settings.flag("deuteriumDebris") ? 3 : 2;
        m_repairChance
            = planet.flag("engineer") ? (1 + settings.real("repairShare")) / 2 : settings.real("repairShare");
        m_repairsByType = settings.word("repairDraw") == "byType";
        m_reaperShare = Share(settings.real("reaperShare"));
        m_recycling = Share(planet.flag("atMoon") ? 0 : planet.real("recyclingShare"));
        m_canMakeMoon = !planet.flag("atMoon") && !planet.flag("hasMoon");
        m_moonBonus = planet.real("moonBonus");
        m_refractorBonus = planet.real("refractorBonus");
        m_wreckMinimum = settings.amount("wreckMinimum");
        m_wreckMinimumShare = Share(settings.real("wreckMinimumShare"));
        m_deathstarChance = settings.real("deathstarChance");
        readLines(plan, settings);
    }

    const Theatre& theatre() const override { return m_mission.theatre; }
    bool involvesLuck() const override
    {
        return !m_mission.onlyMissiles && m_mission.theatre.lineup.attackerStacks < m_mission.theatre.lineup.size();
    }
    Text caveat() const override { return m_unseen; }

    std::optional<Ending> endingWithoutFight() const override
    {
        return m_mission.onlyMissiles
            ? std::optional(Ending{"missileStrike", TR("ogame", "Missiles strike, and no fleet follows")})
            : std::nullopt;
    }

    void open(Dice& dice, std::span<std::int64_t> counts) const override
    {
        std::ranges::copy(m_mission.afterMissiles, counts.begin());
        if (m_luckyTarget >= 0 && dice.fraction() < m_deathstarChance)
            --counts[m_luckyTarget];
    }

    Text openingLoss(int squadron) const override
    {
        if (squadron == m_luckyTarget)
            return TR("ogame", "destroyed by a General's lucky Light Fighter");
        if (m_mission.ids[squadron] == Missile)
            return TR("ogame", "launched");
        return m_mission.ids[squadron] == Interceptor ? TR("ogame", "spent, each on one missile")
                                                      : TR("ogame", "destroyed by missiles");
    }

    std::vector<FigureSpec> figures() const override
    {
        std::vector<FigureSpec> specs;
        const auto add = [&](std::string key, Text label, std::optional<Side> side,
                             NumberFormat format = {NumberStyle::Short}) -> FigureSpec& {
            return specs.emplace_back(FigureSpec{std::move(key), std::move(label), side, format});
        };
        for (const Resource& resource : m_mission.theatre.resources)
            add("loot." + resource.key, TR("ogame", "Loot: %1").with(resource.label), Side::Attacker);
        if (m_foodOffer)
            add("loot.food", TR("ogame", "Loot: %1").with(TR("ogame", "Food")), Side::Attacker);
        for (const Resource& resource : m_mission.theatre.resources)
            add("debris." + resource.key, TR("ogame", "Debris made: %1").with(resource.label), {});
        for (const Side side : bothSides) {
            const std::string suffix = std::string(".") + keyOf(side);
            add("losses" + suffix,
                side == Side::Attacker ? TR("ogame", "Losses") : TR("ogame", "Losses, before repair"), side);
            if (side == Side::Defender)
                add("netLosses" + suffix, TR("ogame", "Losses, after repair"), side);
            add("fuel" + suffix, TR("ogame", "Fuel ≈"), side);
            if (m_hasReapers[indexOf(side)])
                add("reaped" + suffix, TR("ogame", "Taken by Reapers"), side);
            if (m_leavesWrecks[indexOf(side)])
                add("wreckField" + suffix, TR("ogame", "Wreck field, ships"), side, {});
            FigureSpec& profit = add("profit" + suffix, TR("ogame", "Profit"), side);
            profit.isHeadline = profit.isProfit = true;
            add("profitWithDebris" + suffix, TR("ogame", "Profit with the debris"), side).isHeadline = true;
        }
        add("debrisLeft", TR("ogame", "Debris left in the field"), {});
        add("recyclers", TR("ogame", "Recyclers needed"), {}, {});
        add("moonChance", TR("ogame", "Moon chance"), {}, {NumberStyle::Percent, 1}).scale = 0.0001;
        add("moonDiameter", TR("ogame", "Its diameter, in km"), {}, {});
        add("freighters", TR("ogame", "Large Cargo needed"), Side::Attacker, {});
        add("smallFreighters", TR("ogame", "or Small Cargo"), Side::Attacker, {});
        if (m_flightSeconds)
            add("flightSeconds", TR("ogame", "Flight, one way"), Side::Attacker, {NumberStyle::Duration});
        if (m_mission.missileSeconds)
            add("missileSeconds", TR("ogame", "Missiles' flight"), Side::Attacker, {NumberStyle::Duration});
        for (const Party& party : m_parties) {
            if (m_splitsLoot && party.side == 0)
                add("lootOf." + party.id, TR("ogame", "Loot of %1").with(party.name), Side::Attacker);
        }
        for (FigureSpec& spec : specs) {
            const auto begins = [&](const char* key) { return spec.key.starts_with(key); };
            spec.isInBrief = std::ranges::any_of(
                std::array{"loot.", "debris.", "losses.", "fuel.attacker", "recyclers", "freighters", "moonChance"},
                begins);
        }
        return specs;
    }

    void reckon(Dice& dice, Reckoning& reckoning) const override
    {
        FigureWriter write(reckoning.figures);
        Accounts accounts;
        std::int64_t room = 0;
        for (const Party& party : m_parties)
            room += countLosses(party, dice, reckoning, accounts);

        const bool won = reckoning.outcome == Outcome::Attacker;
        const std::int64_t food = won ? std::min(room, m_foodOffer.value_or(0)) : 0;
        const Goods loot = won ? plunder(m_offer, room - food) : Goods();
        std::ranges::copy(loot, reckoning.loot.begin());
        for (const std::int64_t amount : loot)
            write(amount);
        if (m_foodOffer)
            write(food);
        std::int64_t made = 0;
        for (int resource = 0; resource < 3; ++resource) {
            const std::int64_t debris = resource < m_debrisKinds
                ? m_shipDebris.of(accounts.ships[resource]) + m_defenceDebris.of(accounts.defences[resource])
                : 0;
            made += debris;
            write(debris);
        }

        // Both sides' Reapers are measured on the full field; the Rock'tal building comes between them.
        const std::int64_t limit = m_reaperShare.of(made);
        std::array reaped{std::min(limit, accounts.reaperRoom[0]), std::min(limit, accounts.reaperRoom[1])};
        const std::int64_t recycled = m_recycling.of(made - reaped[0]);
        reaped[1] = std::min(reaped[1], made - reaped[0] - recycled);
        const std::int64_t left = made - reaped[0] - reaped[1] - recycled;
        for (int side = 0; side < 2; ++side) {
            const std::int64_t net = accounts.losses[side] - (side == 1 ? accounts.repaired : 0);
            const std::int64_t profit = (side == 0 ? sumOf(loot) : recycled - sumOf(loot)) + reaped[side] - net
                - m_fuel[side] - accounts.goodsLost[side];
            write(accounts.losses[side]);
            if (side == 1)
                write(net);
            write(m_fuel[side]);
            if (m_hasReapers[side])
                write(reaped[side]);
            if (m_leavesWrecks[side])
                write(accounts.wrecks[side]);
            write(profit);
            write(profit + left);
        }
        write(left + m_debrisInOrbit);
        write(shipsFor(left + m_debrisInOrbit, m_mission.holds.recycler));
        const Moon moon = m_canMakeMoon ? moonFrom(dice, made, m_refractorBonus, m_moonBonus) : Moon();
        write(moon.chance);
        write(moon.diameter);
        for (const std::int64_t known : m_constants)
            write(known);
        for (const Party& party : m_parties) {
            if (m_splitsLoot && party.side == 0)
                write(proportion(sumOf(loot), roomOf(party, reckoning).first, room));
        }
    }

    void carryOver(Plan& plan, const Result& result) const override
    {
        if (!m_foodOffer || m_mission.planet < 0)
            return;
        // Food's figure follows those of the other loot.
        Fields& planet = plan.groups[m_mission.planet].fields;
        planet.set("resources.food",
            planet.at("resources.food").number() - static_cast<double>(result.figures[m_offer.size()]));
    }

private:
    /// A squadron, with only what the accounts read.
    struct Line
    {
        int squadron = 0;
        std::int64_t count = 0;
        std::int64_t struck = 0; ///< by missiles, and so neither repaired nor debris
        Goods cost{};
        std::int64_t cargo = 0;
        bool isShip = false;
        bool isReaper = false;
        bool leavesWreck = false;
    };

    /// A fleet and its lines.
    struct Party
    {
        std::string id;
        std::string name;
        int side = 0;
        Mission::Fleet fleet;
        std::optional<Share> wreckShare;
        std::vector<Line> lines;
    };

    struct Accounts
    {
        Goods ships{};
        Goods defences{};
        std::array<std::int64_t, 2> losses{};
        std::array<std::int64_t, 2> goodsLost{};
        std::array<std::int64_t, 2> reaperRoom{};
        std::array<std::int64_t, 2> wrecks{};
        std::int64_t repaired = 0;
    };

    void readLines(const Plan& plan, const FieldReader& settings)
    {
        for (int group = 0; group < std::ssize(plan.groups); ++group) {
            const Mission::Fleet& fleet = m_mission.fleets[group];
            Party& party = m_parties.emplace_back(
                Party{plan.groups[group].id, plan.groups[group].name, indexOf(fleet.side), fleet});
            const bool isSalvaged = group == m_mission.planet
                || (fleet.isGeneral && fleet.side == Side::Attacker && settings.flag("generalWreckField"));
            if (settings.flag("wreckFields") && isSalvaged && fleet.shipWorth > 0
                && fleet.shipWorth >= m_wreckMinimum) {
                party.wreckShare = Share((1 - settings.real("debrisShare"))
                    * dockShare(fieldsOfFleet(plan, group).integer("spaceDock"), settings.real("dockShare")));
                m_leavesWrecks[party.side] = true;
            }
            m_fuel[party.side] += fleet.flight ? fleet.flight->fuel : 0;
            if (fleet.side == Side::Attacker && fleet.flight)
                m_flightSeconds = std::max(m_flightSeconds.value_or(0), fleet.flight->seconds);
        }
        m_splitsLoot = std::ranges::count(plan.groups, Side::Attacker, &Group::side) > 1;

        bool luckyFighter = false;
        for (int index = 0; index < std::ssize(m_mission.ids); ++index) {
            const Squadron& squadron = m_mission.theatre.squadrons[index];
            const int id = m_mission.ids[index];
            const bool fights = squadron.stack >= 0;
            Party& party = m_parties[squadron.ref.group];
            party.lines.push_back({index, squadron.count, squadron.count - m_mission.afterMissiles[index],
                {squadron.cost[0], squadron.cost[1], squadron.cost[2]}, fights ? squadron.cargo : 0, squadron.isShip,
                id == Reaper, squadron.isShip && id != Probe && id != Satellite});
            m_hasReapers[party.side] = m_hasReapers[party.side] || (id == Reaper && fights);
            luckyFighter = luckyFighter || (id == LightFighter && fights && party.side == 0 && party.fleet.isGeneral);
            m_luckyTarget = m_luckyTarget < 0 && id == Deathstar && fights && party.side == 1 ? index : m_luckyTarget;
        }
        m_luckyTarget = luckyFighter && m_deathstarChance > 0 ? m_luckyTarget : -1;
        const std::int64_t offer = sumOf(m_offer) + m_foodOffer.value_or(0);
        m_constants = {shipsFor(offer, m_mission.holds.largeCargo), shipsFor(offer, m_mission.holds.smallCargo)};
        for (const std::optional<std::int64_t>& seconds : {m_flightSeconds, m_mission.missileSeconds}) {
            if (seconds)
                m_constants.push_back(*seconds);
        }
    }

    /// The room that a fleet's survivors have for loot, and the goods that went down with the rest.
    static std::pair<std::int64_t, std::int64_t> roomOf(const Party& party, const Reckoning& reckoning)
    {
        std::int64_t capacity = 0;
        for (const Line& line : party.lines)
            capacity += reckoning.survivors[line.squadron] * line.cargo;
        const std::int64_t aboard = std::min(party.fleet.aboard, party.fleet.capacity);
        const std::int64_t kept = aboard > 0 ? proportion(aboard, capacity, party.fleet.capacity) : 0;
        return {capacity - kept, aboard - kept};
    }

    /// Returns the room that the fleet has for loot.
    std::int64_t countLosses(const Party& party, Dice& dice, Reckoning& reckoning, Accounts& accounts) const
    {
        std::int64_t shipsLost = 0;
        std::int64_t wrecks = 0;
        for (const Line& line : party.lines) {
            const std::int64_t survivors = reckoning.survivors[line.squadron];
            std::int64_t destroyed = line.count - line.struck - survivors;
            accounts.losses[party.side] += (line.count - survivors) * sumOf(line.cost);
            if (line.isShip) {
                shipsLost += destroyed * sumOf(line.cost);
                accounts.reaperRoom[party.side] += line.isReaper ? survivors * line.cargo : 0;
                wrecks += party.wreckShare && line.leavesWreck ? party.wreckShare->of(destroyed) : 0;
            } else {
                const std::int64_t repaired = repairedOf(dice, destroyed, m_repairChance, m_repairsByType);
                reckoning.rebuilt[line.squadron] = repaired;
                accounts.repaired += repaired * sumOf(line.cost);
                destroyed -= repaired;
            }
            Goods& wrecked = line.isShip ? accounts.ships : accounts.defences;
            for (int resource = 0; resource < 3; ++resource)
                wrecked[resource] += destroyed * line.cost[resource];
        }
        if (wrecks > 0 && shipsLost >= m_wreckMinimum
            && shipsLost >= m_wreckMinimumShare.ofRoundedUp(party.fleet.shipWorth))
            accounts.wrecks[party.side] += wrecks;
        const auto [room, goodsLost] = roomOf(party, reckoning);
        accounts.goodsLost[party.side] += goodsLost;
        return party.side == 0 ? room : 0;
    }

    Mission m_mission;
    Text m_unseen;
    std::vector<Party> m_parties;
    Amounts m_constants; ///< the figures that no trial changes
    Goods m_offer{};
    Share m_shipDebris;
    Share m_defenceDebris;
    Share m_reaperShare;
    Share m_recycling;
    Share m_wreckMinimumShare;
    std::int64_t m_wreckMinimum = 0;
    std::optional<std::int64_t> m_foodOffer; ///< none unless food is plundered
    std::int64_t m_debrisInOrbit = 0;
    double m_moonBonus = 0;
    double m_refractorBonus = 0;
    std::array<std::int64_t, 2> m_fuel{};
    std::optional<std::int64_t> m_flightSeconds;
    double m_repairChance = 0;
    double m_deathstarChance = 0;
    int m_debrisKinds = 2;
    int m_luckyTarget = -1;
    std::array<bool, 2> m_hasReapers{};
    std::array<bool, 2> m_leavesWrecks{};
    bool m_repairsByType = true;
    bool m_canMakeMoon = true;
    bool m_splitsLoot = false;
};

} // namespace

std::unique_ptr<const Campaign> attackOf(const Plan& plan, Mission mission)
{
    return std::make_unique<Attack>(plan, std::move(mission));
}

Text unseenBy(const Plan& plan)
{
    Value::List unseen;
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        for (const Value& part : fieldsOfFleet(plan, group).value("unknown").list()) {
            if (std::ranges::find(unseen, part) == unseen.end())
                unseen.push_back(part);
        }
    }
    return unseen.empty() ? Text()
                          : TR("ogame", "Unknown, and not in these odds: %1")
                                .with(findField(schema().groupFields, "unknown")->show(unseen));
}

} // namespace muster::ogame
