// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/setup.h"

#include "models/games/fleet/plan/schema.h"
#include "models/games/ogame/plan/lifeforms.h"
#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/units.h"
#include "models/plan/grids.h"
#include "models/text/names.h"

#include <cmath>
#include <numeric>

namespace muster::ogame {
namespace {

using namespace fleet;

/// base × factor in whole numbers. In floating point 1,000 × 1.8 can come out below 1,800, and cost a shield step.
std::int64_t scaledValue(double base, double factor, bool roundUp)
{
    constexpr std::int64_t places = 1'000'000'000'000;
    const Wide product = static_cast<Wide>(std::llround(base * 1e4)) * std::llround(factor * 1e8);
    return static_cast<std::int64_t>((product + (roundUp ? places - 1 : 0)) / places);
}

bool staysInRetreat(int id)
{
    return id == Deathstar || id == Probe || id == Satellite || id == Crawler;
}

double retreatValue(int id, const Squadron& squadron)
{
    if (!squadron.isShip || id == Probe || id == Satellite || id == Crawler)
        return 0;
    const bool civil = id == SmallCargo || id == LargeCargo || id == ColonyShip || id == Recycler;
    return static_cast<double>(squadron.count) * static_cast<double>(squadron.worth()) * (civil ? 0.25 : 1);
}

class MissionReader
{
public:
    MissionReader(const Plan& plan, Problems& problems)
        : m_plan(plan)
        , m_problems(problems)
        , m_settings(schema().settings, plan.settings)
        , m_engines(plan.groups.size())
    {
    }

    Mission read()
    {
        m_mission.theatre.resources = usualResources();
        m_mission.planet = planetOf(m_plan) ? static_cast<int>(planetOf(m_plan) - m_plan.groups.data()) : -1;
        for (const RowRef ref : m_plan.rows())
            readRow(ref);
        const std::vector<Squadron>& squadrons = m_mission.theatre.squadrons;
        const bool anyShip = std::ranges::any_of(squadrons, [](const Squadron& squadron) {
            return squadron.side == Side::Attacker && squadron.count > 0 && squadron.absence.empty();
        });
        const bool anyMissile = launchMissiles();
        m_mission.onlyMissiles = !anyShip;
        reportAbsentAttackers(m_mission.theatre, anyShip || anyMissile, m_problems);
        m_mission.theatre.lineUp({.shieldSteps = m_settings.word("shieldLoss") == "steps",
                                     .bounces = true,
                                     .onePercentBounces = m_settings.word("onePercentShot") == "bounces",
                                     .explosions = true,
                                     .bouncesExplode = m_settings.flag("bouncesExplode"),
                                     .fireOutlastsEnemy = m_settings.flag("fireOutlastsEnemy")},
            m_problems);
        readFleets();
        if (m_retreatValues[1] > 0)
            m_mission.supremacy = m_retreatValues[0] / m_retreatValues[1];
        return std::move(m_mission);
    }

private:
    void warn(Place place, Text text) { m_problems.push_back({Severity::Warning, std::move(place), std::move(text)}); }

    std::int64_t cargoOf(int id, const FieldReader& stats, int group, const Fields& bonuses) const
    {
        const double factor = 1
            + m_settings.real("cargoPerLevel") * fieldsOfFleet(m_plan, group).integer("research.hyperspace")
            + classesOf(m_plan, group).cargoBonus(id) + bonuses.at("cargo").number();
        const bool isLoadedProbe = id == Probe && m_settings.flag("probeCargo");
        return scaledValue(isLoadedProbe ? m_settings.real("probeHold") : stats.real("cargo"), factor, false);
    }

    void readCombatValues(Squadron& squadron, int id, const FieldReader& stats, const Fields& bonuses) const
    {
        for (int index = 0; index < 3; ++index) {
            const std::string key = std::array{"attack", "shield", "hull"}[index];
            const int level
                = classesOf(m_plan, squadron.ref.group).level(std::array{"weapons", "shielding", "armour"}[index]);
            const double lifeform = bonuses.at(key).number();
            const double factor = 1 + level / 10.0 + lifeform;
            const std::int64_t exact = scaledValue(stats.real(key), factor, key == "shield");
            // The server rounds a shot down from a product in double precision: 100 × 2.3 gives 229.
            squadron.values[index]
                = key == "attack" && id != Missile ? static_cast<std::int64_t>(stats.real(key) * factor) : exact;
            const Text working = (lifeform > 0 ? TR("ogame", "%1 × %2 for level %3 and lifeforms")
                                               : TR("ogame", "%1 × %2 for level %3"))
                                     .with(plain(stats.real(key)), plain(factor, 4), level);
            squadron.workings[index] = squadron.values[index] < exact
                ? TR("ogame", "%1, less a point that the server loses in rounding").with(working)
                : working;
        }
        squadron.bonuses = describeBonuses(bonuses);
    }

    void readRapidFire(Squadron& squadron, const Entry& type, const Row& row) const
    {
        for (const char* key : {"rapidFire", "rapidFireV7"}) {
            for (const Fields* fields : {&type.fields, &row.fields}) {
                for (const Field& target : fields->at(key).fields())
                    squadron.rapidFire[folded(target.key)] = static_cast<std::uint32_t>(target.value.number());
            }
            if (m_settings.word("rapidFireTable") != "v7")
                break;
        }
    }

    bool isLaunched(int id, const Squadron& squadron) const
    {
        return id == Missile && squadron.side == Side::Attacker
            && !fieldsOfFleet(m_plan, squadron.ref.group).flag("keepsMissiles");
    }

    void readRow(RowRef ref)
    {
        const Row& row = m_plan.row(ref);
        const Entry& type = m_plan.entry(row.type);
        const KindSpec& kind = schema().kindOf(type);
        const FieldReader stats(kind.fields, row.fields, &type.fields);
        const Fields bonuses = gridFigures(m_plan.groups[ref.group], lifeformGrid(), row);
        const FieldReader fleet = fieldsOfFleet(m_plan, ref.group);
        const int id = unitId(type);
        Squadron squadron = squadronOf(m_plan, ref, stats, m_mission.theatre.resources);
        squadron.order = id;
        squadron.cargo = squadron.isShip ? cargoOf(id, stats, ref.group, bonuses) : 0;
        readCombatValues(squadron, id, stats, bonuses);
        if (m_settings.flag("rapidFire"))
            readRapidFire(squadron, type, row);

        const bool atHome = ref.group == m_mission.planet;
        const bool flies = squadron.isShip && stats.real("speed") > 0;
        m_retreatValues[indexOf(squadron.side)] += atHome || flies ? retreatValue(id, squadron) : 0;
        if (!atHome && !flies && !isLaunched(id, squadron)) {
            squadron.absence = TR("ogame", "cannot fly, and stays at home");
            if (squadron.side == Side::Defender && squadron.count > 0)
                warn(Place::force(ref, "count"),
                    TR("ogame", "It cannot fly, and only the first defender owns the planet. Move it there."));
        } else if (type.kind == "missile") {
            squadron.absence = TR("ogame", "takes no part in the fleet battle");
            squadron.isExcused = true;
        } else if (atHome && flies && m_settings.flag("retreat") && !staysInRetreat(id)) {
            squadron.absence = TR("ogame", "flees before the battle");
        }
        if (flies && squadron.count > 0 && (!atHome || !squadron.absence.empty())) {
            m_engines[ref.group].push_back(enginesOf(id, stats, bonuses, fleet, m_settings));
            m_engines[ref.group].back().count = squadron.count;
        }
        m_mission.ids.push_back(id);
        m_mission.afterMissiles.push_back(squadron.count);
        m_mission.theatre.squadrons.push_back(std::move(squadron));
    }

    std::optional<Coordinates> placeOf(int group) const
    {
        return Coordinates::read(fieldsOfFleet(m_plan, group).word("coordinates"));
    }

    /// Missiles land before the fleet. Returns whether there are any.
    bool launchMissiles()
    {
        const std::vector<Squadron>& squadrons = m_mission.theatre.squadrons;
        Amounts& counts = m_mission.afterMissiles;
        std::vector<int> targets;
        for (int index = 0; index < std::ssize(squadrons); ++index) {
            if (squadrons[index].ref.group == m_mission.planet && !squadrons[index].isShip
                && squadrons[index].absence.empty())
                targets.push_back(index);
        }
        std::ranges::stable_sort(targets, {}, [&](int index) {
            return std::pair(
                folded(squadrons[index].type) != folded(m_settings.word("missileTarget")), m_mission.ids[index]);
        });

        bool any = false;
        for (int index = 0; index < std::ssize(squadrons); ++index) {
            const Squadron& salvo = squadrons[index];
            if (!isLaunched(m_mission.ids[index], salvo) || salvo.count == 0)
                continue;
            any = true;
            checkMissileRange(salvo.ref);
            std::int64_t flying = std::exchange(counts[index], 0);
            for (int other = 0; other < std::ssize(squadrons); ++other) {
                const std::int64_t stopped
                    = m_mission.ids[other] == Interceptor && squadrons[other].ref.group == m_mission.planet
                    ? std::min(flying, counts[other])
                    : 0;
                counts[other] -= stopped;
                flying -= stopped;
            }
            Wide pool = static_cast<Wide>(flying) * salvo.values[0];
            for (const int target : targets) {
                const auto killed
                    = static_cast<std::int64_t>(std::min<Wide>(counts[target], pool / squadrons[target].values[2]));
                counts[target] -= killed;
                pool -= static_cast<Wide>(killed) * squadrons[target].values[2];
            }
        }
        return any;
    }

    void checkMissileRange(RowRef ref)
    {
        const std::optional<Coordinates> from = placeOf(ref.group);
        const std::optional<Coordinates> to = placeOf(m_mission.planet);
        if (!from || !to)
            return;
        const int systems = systemsApart(*from, *to, m_settings);
        const int reach = 5 * fieldsOfFleet(m_plan, ref.group).integer("research.impulse") - 1;
        m_mission.missileSeconds = std::llround((30 + 60 * systems) / m_settings.real("fleetSpeed"));
        if (from->galaxy != to->galaxy || systems > reach) {
            warn(Place::force({ref.group}, "research.impulse"),
                TR_N("ogame",
                    "Its missiles reach %n system(s) within their galaxy, and the target is further. Launch them from nearer.")
                    .count(std::max(0, reach)));
        }
    }

    std::optional<Flight> flightOf(int group)
    {
        const FieldReader fields = fieldsOfFleet(m_plan, group);
        const double speed = m_settings.real("fleetSpeed");
        if (fields.has("coordinates") && !placeOf(group))
            warn(Place::force({group}, "coordinates"),
                TR("ogame", "“%1” are not coordinates, so flight and fuel are left out. Write them like 1:100:8.")
                    .with(fields.word("coordinates")));
        if (group == m_mission.planet) {
            // Fleeing costs one and a half times the fuel to the next position.
            const Flight hop = fly(m_engines[group], distanceBetween({1, 1, 1}, {1, 1, 2}, m_settings), 1, speed);
            return m_engines[group].empty() ? std::nullopt : std::optional(Flight{0, hop.fuel * 3 / 2});
        }
        const double step = classesOf(m_plan, group).is("general") && m_settings.flag("generalHalfSteps") ? 0.05 : 0.1;
        const double throttle = std::max(0.01, fields.real("throttle"));
        if (std::abs(std::remainder(throttle, step)) > 1e-9)
            warn(Place::force({group}, "throttle"),
                TR("ogame", "This fleet's speed moves in steps of %1. Choose one of those.").with(percent(step)));
        if (!placeOf(group) || !placeOf(m_mission.planet) || m_engines[group].empty())
            return std::nullopt;
        const bool holds = m_plan.groups[group].side == Side::Defender;
        return fly(m_engines[group], distanceBetween(*placeOf(group), *placeOf(m_mission.planet), m_settings), throttle,
            holds && m_settings.has("holdingSpeed") ? m_settings.real("holdingSpeed") : speed,
            holds ? fields.integer("holdHours") : 0);
    }

    void readFleets()
    {
        int leader = -1;
        m_mission.plunderShare = m_settings.real("plunderShare");
        for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
            const FieldReader fields = fieldsOfFleet(m_plan, group);
            const Side side = m_plan.groups[group].side;
            m_mission.fleets.push_back({.side = side,
                .isGeneral = classesOf(m_plan, group).is("general"),
                .aboard = fields.amount("aboard"),
                .flight = flightOf(group)});
            leader = leader < 0 && side == Side::Attacker ? group : leader;
        }
        for (const Squadron& squadron : m_mission.theatre.squadrons) {
            if (squadron.stack >= 0 && squadron.isShip) {
                m_mission.fleets[squadron.ref.group].capacity += squadron.count * squadron.cargo;
                m_mission.fleets[squadron.ref.group].shipWorth += squadron.count * squadron.worth();
            }
        }
        if (classesOf(m_plan, leader).is("discoverer") && m_settings.flag("discovererLoot")
            && fieldsOfFleet(m_plan, m_mission.planet).flag("inactive"))
            m_mission.plunderShare = std::max(0.75, m_mission.plunderShare);
        m_mission.holds = {holdOf(SmallCargo, leader), holdOf(LargeCargo, leader), holdOf(Recycler, leader)};
    }

    /// What one such ship of a group carries, or would if the group had any.
    std::int64_t holdOf(int id, int group) const
    {
        const auto own = std::ranges::find_if(m_mission.theatre.squadrons,
            [&](const Squadron& squadron) { return squadron.order == id && squadron.ref.group == group; });
        if (own != m_mission.theatre.squadrons.end())
            return own->cargo;
        const Entry* ship = m_plan.findEntry(unitNames().at(id));
        if (!ship)
            return 0;
        const Fields bonuses
            = group < 0 ? Fields() : gridFigures(m_plan.groups[group], lifeformGrid(), {.type = ship->name});
        return cargoOf(id, FieldReader(schema().kindOf(*ship).fields, ship->fields), group, bonuses);
    }

    const Plan& m_plan;
    Problems& m_problems;
    FieldReader m_settings;
    Mission m_mission;
    std::vector<std::vector<Engines>> m_engines; ///< by group
    std::array<double, 2> m_retreatValues{};
};

} // namespace

Mission readMission(const Plan& plan, Problems& problems)
{
    return MissionReader(plan, problems).read();
}

FieldReader fieldsOfFleet(const Plan& plan, int group)
{
    static const Fields none;
    return {schema().groupFields, group < 0 ? none : plan.groups[group].fields};
}

Classes classesOf(const Plan& plan, int group)
{
    return {fieldsOfFleet(plan, group), {schema().settings, plan.settings}};
}

} // namespace muster::ogame
