// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/fight/battle.h"

#include "models/games/colony/plan/schema.h"
#include "models/games/fleet/plan/schema.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace muster::colony {
namespace {

using namespace fleet;

/// Metal, crystal and deuterium unless the plan has none of them, then any others by name.
std::vector<Resource> resourcesOf(const Plan& plan)
{
    std::set<std::string> named;
    const auto collect = [&](const Fields& fields, const char* key) {
        for (const Field& amount : fields.at(key).fields())
            named.insert(amount.key);
    };
    for (const Group& group : plan.groups) {
        collect(group.fields, "resources");
        for (const Row& row : group.units) {
            collect(row.fields, "cost");
            collect(plan.entry(row.type).fields, "cost");
        }
    }
    std::vector<Resource> resources = usualResources();
    const std::size_t before = named.size();
    for (const Resource& usual : resources)
        named.erase(usual.key);
    if (before > 0 && named.size() == before)
        resources.clear();
    for (const std::string& key : named)
        resources.push_back({key, key});
    return resources;
}

std::int64_t holdOf(const Plan& plan, const char* name)
{
    const Entry* ship = plan.findEntry(name);
    return ship ? FieldReader(schema().kindOf(*ship).fields, ship->fields).amount("cargo") : 0;
}

class Raid final : public Campaign
{
public:
    Raid(const Plan& plan, Problems& problems)
        : m_theatre{resourcesOf(plan)}
        , m_freighterHold(holdOf(plan, freighter))
        , m_recyclerHold(holdOf(plan, recycler))
    {
        const FieldReader settings(schema().settings, plan.settings);
        m_turnsBack = settings.word("relations") != "enemies";
        muster(plan, problems);
        const Group* planet = planetOf(plan);
        m_stock = planet
            ? amountsUnder(FieldReader(schema().groupFields, planet->fields), "resources", m_theatre.resources)
            : Amounts(m_theatre.resources.size());
        m_plunder = Share(settings.real("plunderShare"));
        for (const Resource& resource : m_theatre.resources) {
            const Value& own = settings.value("debrisShares." + resource.key);
            m_debris.emplace_back(
                own.isNumber() ? own.number() : (m_debris.size() < 2 ? settings.real("debrisShare") : 0));
            m_points.push_back(settings.real("pointsPerThousand." + resource.key));
        }
        int fleets = 0;
        for (int index = 0; index < std::ssize(plan.groups); ++index) {
            const Group& group = plan.groups[index];
            if (group.side == Side::Defender || group.fielded() == 0)
                continue;
            m_aboard += FieldReader(schema().groupFields, group.fields).amount("aboard");
            if (++fleets == 2)
                problems.push_back({Severity::Breach, Place::force({index}),
                    TR("colony",
                        "In the game one fleet attacks at a time. Here they fight as one; use Next Wave for two attacks.")});
        }
    }

    const Theatre& theatre() const override { return m_theatre; }

    std::optional<Ending> endingWithoutFight() const override
    {
        return m_turnsBack ? std::optional(Ending{"turnedBack", TR("colony", "The fleet turns back")}) : std::nullopt;
    }

    std::vector<FigureSpec> figures() const override
    {
        constexpr NumberFormat amount{NumberStyle::Short};
        std::vector<FigureSpec> specs;
        for (const Resource& resource : m_theatre.resources)
            specs.push_back(
                {"loot." + resource.key, TR("colony", "Loot: %1").with(resource.label), Side::Attacker, amount});
        for (const Resource& resource : m_theatre.resources)
            specs.push_back({"debris." + resource.key, TR("colony", "Debris: %1").with(resource.label), {}, amount});
        for (const Side side : bothSides) {
            const std::string suffix = std::string(".") + keyOf(side);
            specs.insert(specs.end(),
                {{"losses" + suffix, TR("colony", "Losses"), side, amount},
                    {"pointsLost" + suffix, TR("colony", "Points lost"), side, amount, 0.001},
                    {"profit" + suffix, TR("colony", "Profit"), side, amount, 1, true, false, true},
                    {"profitWithDebris" + suffix, TR("colony", "Profit with the debris"), side, amount, 1, true}});
        }
        specs.push_back(
            {"freighters", TR("colony", "%1 for all the loot").with(std::string(freighter)), Side::Attacker});
        specs.push_back({"recyclers", TR("colony", "%1 for the debris").with(std::string(recycler))});
        for (FigureSpec& spec : specs)
            spec.isInBrief = true;
        return specs;
    }

    void reckon(Dice& /*dice*/, Reckoning& reckoning) const override
    {
        FigureWriter write(reckoning.figures);
        std::int64_t room = -m_aboard;
        for (std::size_t index = 0; index < m_theatre.squadrons.size(); ++index) {
            const Squadron& squadron = m_theatre.squadrons[index];
            room += squadron.side == Side::Attacker && squadron.stack >= 0 ? reckoning.survivors[index] * squadron.cargo
                                                                           : 0;
        }
        room = reckoning.outcome == Outcome::Attacker ? std::max<std::int64_t>(0, room) : 0;

        const std::int64_t stock = std::reduce(m_stock.begin(), m_stock.end());
        const bool fits = m_plunder.ofRoundedUp(stock) <= room;
        std::int64_t loot = 0;
        for (std::size_t resource = 0; resource < m_stock.size(); ++resource) {
            reckoning.loot[resource]
                = fits ? m_plunder.of(m_stock[resource]) : proportion(m_stock[resource], room, stock);
            loot += reckoning.loot[resource];
            write(reckoning.loot[resource]);
        }

        std::array<std::int64_t, 2> losses{};
        std::array<double, 2> points{};
        std::int64_t debris = 0;
        for (std::size_t resource = 0; resource < m_stock.size(); ++resource) {
            std::int64_t wrecked = 0;
            for (std::size_t index = 0; index < m_theatre.squadrons.size(); ++index) {
                const Squadron& squadron = m_theatre.squadrons[index];
                const std::int64_t lost = (squadron.count - reckoning.survivors[index]) * squadron.cost[resource];
                losses[indexOf(squadron.side)] += lost;
                points[indexOf(squadron.side)] += static_cast<double>(lost) * m_points[resource];
                wrecked += squadron.isShip ? lost : 0;
            }
            debris += m_debris[resource].of(wrecked);
            write(m_debris[resource].of(wrecked));
        }
        for (const Side side : bothSides) {
            const std::int64_t profit = (side == Side::Attacker ? loot : -loot) - losses[indexOf(side)];
            for (const std::int64_t figure : {losses[indexOf(side)],
                     static_cast<std::int64_t>(std::min(4e18, points[indexOf(side)])), profit, profit + debris})
                write(figure);
        }
        write(shipsFor(m_plunder.ofRoundedUp(stock), m_freighterHold));
        write(shipsFor(debris, m_recyclerHold));
    }

private:
    void muster(const Plan& plan, Problems& problems)
    {
        const double arrival = arrivalOf(plan);
        std::int64_t common = 10;
        bool anyAttacker = false;
        for (const RowRef ref : plan.rows()) {
            const Row& row = plan.row(ref);
            const Entry& type = plan.entry(row.type);
            const KindSpec& kind = schema().kindOf(type);
            const FieldReader stats(kind.fields, row.fields, &type.fields);
            Squadron squadron = squadronOf(plan, ref, stats, m_theatre.resources);
            squadron.cargo = stats.amount("cargo");
            for (int index = 0; index < 3; ++index) {
                const std::int64_t base = stats.amount(std::array{"attack", "shield", "hull"}[index]);
                const int level = levelOf(plan.groups[ref.group], index, arrival);
                squadron.values[index] = base * (10 + level);
                squadron.workings[index]
                    = TR("colony", "%1 × %2 for %3 %4").with(base, plain(1 + level / 10.0), researchName(index), level);
                common = std::gcd(common, squadron.values[index]);
            }
            if (FieldReader(kind.rowFields, row.fields).real("readyAt") > arrival)
                squadron.absence
                    = squadron.isShip ? TR("colony", "not home in time") : TR("colony", "not ready in time");
            if (squadron.side == Side::Attacker && !squadron.isShip)
                squadron.absence = TR("colony", "cannot fly, and stays at home");
            anyAttacker
                = anyAttacker || (squadron.side == Side::Attacker && squadron.count > 0 && squadron.absence.empty());
            m_theatre.squadrons.push_back(std::move(squadron));
        }
        // Values are in tenths, which keeps research exact, or in whole points where that does too.
        for (Squadron& squadron : m_theatre.squadrons) {
            for (std::int64_t& value : squadron.values)
                value /= common;
        }
        m_theatre.unit = static_cast<double>(common) / 10;
        reportAbsentAttackers(m_theatre, anyAttacker, problems);
        m_theatre.lineUp({}, problems);
    }

    Theatre m_theatre;
    bool m_turnsBack = false;
    Amounts m_stock;
    Share m_plunder;
    std::vector<Share> m_debris;
    std::vector<double> m_points;
    std::int64_t m_aboard = 0;
    std::int64_t m_freighterHold;
    std::int64_t m_recyclerHold;
};

} // namespace

double arrivalOf(const Plan& plan)
{
    return FieldReader(schema().settings, plan.settings).real("arrival");
}

int levelOf(const Group& group, int research, double arrival)
{
    const FieldReader fields(schema().groupFields, group.fields);
    const std::string key = researchKeys[research];
    return std::max(0, fields.integer("research." + key) - (fields.real("researchReadyAt." + key) > arrival ? 1 : 0));
}

std::unique_ptr<const Campaign> raidOf(const Plan& plan, Problems& problems)
{
    return std::make_unique<Raid>(plan, problems);
}

} // namespace muster::colony
