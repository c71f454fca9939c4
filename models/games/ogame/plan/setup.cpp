// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/setup.h"

#include "models/plan/grids.h"
#include "models/text/names.h"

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

double retreatValue(const UnitRow& unit)
{
    const int id = unit.id;
    if (!unit.isShip || id == Probe || id == Satellite || id == Crawler)
        return 0;
    const bool civil = id == SmallCargo || id == LargeCargo || id == ColonyShip || id == Recycler;
    return static_cast<double>(unit.count) * static_cast<double>(unit.worth()) * (civil ? 0.25 : 1);
}

/// "lifeforms +8.25 %", or each bonus where they differ; empty if there is none to attack, shield or hull.
Text describeBonuses(const FieldReader& bonuses)
{
    const std::array shares{bonuses[keys::attack], bonuses[keys::shield], bonuses[keys::hull]};
    if (std::ranges::max(shares) == 0)
        return {};
    const auto shown = [&](int index) { return percent(shares[index], 2); };
    return TR("ogame", "lifeforms +%1")
        .with(std::ranges::min(shares) == std::ranges::max(shares) ? shown(0)
                                                                   : Text::join({shown(0), shown(1), shown(2)}, " / "));
}

class SetupReader
{
public:
    SetupReader(const Plan& plan)
        : m_plan(plan)
        , m_settings(settingsOf(plan))
        , m_universe{m_settings[keys::galaxies], m_settings[keys::systems], m_settings[keys::circularGalaxies],
              m_settings[keys::circularSystems], m_settings[keys::skippedSystems]}
        , m_engines(plan.groups.size())
    {
    }

    Setup read()
    {
        m_setup.resources = usualResources();
        m_setup.planet = planetOf(m_plan);
        for (const RowRef ref : m_plan.rows())
            readRow(ref);
        m_setup.fleetsMeet = m_setup.hasAttackingShip();
        const bool anyMissile = launchMissiles();
        m_setup.reportAbsentAttackers(m_setup.fleetsMeet || anyMissile);
        m_setup.lineUp({.shieldSteps = m_settings[keys::shieldSteps],
            .bounces = true,
            .onePercentBounces = m_settings[keys::onePercentBounces],
            .explosions = true,
            .bouncesExplode = m_settings[keys::bouncesExplode],
            .fireOutlastsEnemy = m_settings[keys::fireOutlastsEnemy]});
        readFleets();
        findLuckyFighter();
        if (const auto [attackers, defenders] = m_retreatValues; defenders > 0)
            m_setup.supremacy = attackers / defenders;
        return std::move(m_setup);
    }

private:
    void warn(Place place, Text text)
    {
        m_setup.problems.push_back({Severity::Warning, std::move(place), std::move(text)});
    }

    std::int64_t cargoOf(int id, const FieldReader& stats, int group, const Fields& bonuses) const
    {
        const double factor = 1 + m_settings[keys::cargoPerLevel] * fieldsOfFleet(m_plan, group)[keys::hyperspace]
            + classesOf(m_plan, group).cargoBonus(id) + bonuses.at(keys::cargoBonus).number();
        const bool isLoadedProbe = id == Probe && m_settings[keys::probeCargo];
        return scaledValue(
            isLoadedProbe ? m_settings[keys::probeHold] : static_cast<double>(stats[keys::cargo]), factor, false);
    }

    void readCombatValues(UnitRow& unit, const FieldReader& stats, const FieldReader& bonuses) const
    {
        for (const auto& [stat, key, research] : {std::tuple(Attack, keys::attack, keys::weapons),
                 {Shield, keys::shield, keys::shielding}, {Hull, keys::hull, keys::armour}}) {
            const int level = classesOf(m_plan, unit.ref.group).level(research);
            const double lifeform = bonuses[key];
            const double factor = 1 + level / 10.0 + lifeform;
            const std::int64_t exact = scaledValue(stats[key], factor, stat == Shield);
            // The server rounds a shot down from a product in double precision: 100 × 2.3 gives 229.
            unit.values[stat]
                = stat == Attack && unit.id != Missile ? static_cast<std::int64_t>(stats[key] * factor) : exact;
            const Text working = (lifeform > 0 ? TR("ogame", "%1 × %2 for level %3 and lifeforms")
                                               : TR("ogame", "%1 × %2 for level %3"))
                                     .with(plain(stats[key]), plain(factor, 4), level);
            unit.workings[stat] = unit.values[stat] < exact
                ? TR("ogame", "%1, less a point that the server loses in rounding").with(working)
                : working;
        }
        unit.bonuses = describeBonuses(bonuses);
    }

    void readRapidFire(UnitRow& unit, const Entry& type, const Row& row) const
    {
        for (const Key<int>& key : {keys::rapidFireAgainst, keys::rapidFireV7}) {
            for (const Fields* fields : {&type.fields, &row.fields}) {
                for (const Field& target : fields->at(key).fields())
                    unit.rapidFire[folded(target.key)] = static_cast<std::uint32_t>(target.value.number());
            }
            if (!m_settings[keys::usesRapidFireV7])
                break;
        }
    }

    bool isLaunched(const UnitRow& unit) const
    {
        return unit.id == Missile && unit.side == Side::Attacker
            && !fieldsOfFleet(m_plan, unit.ref.group)[keys::keepsMissiles];
    }

    void readRow(RowRef ref)
    {
        const Row& row = m_plan.row(ref);
        const Entry& type = m_plan.entry(row.type);
        const FieldReader stats(schema().kindOf(type).fields, row.fields, &type.fields);
        const Fields bonuses = gridFigures(m_plan.groups[ref.group], lifeformGrid(), row);
        const int id = unitId(type);
        UnitRow& unit = m_setup.addRow(m_plan, ref, stats);
        unit.id = id;
        unit.earlyLoss
            = id == Interceptor ? TR("ogame", "spent, each on one missile") : TR("ogame", "destroyed by missiles");
        if (id == Missile)
            unit.earlyLoss = TR("ogame", "launched");
        unit.cargo = unit.isShip ? cargoOf(id, stats, ref.group, bonuses) : 0;
        readCombatValues(unit, stats, {lifeformGrid().columns, bonuses});
        if (m_settings[keys::rapidFire])
            readRapidFire(unit, type, row);

        const bool atHome = ref.group == m_setup.planet;
        const bool flies = unit.isShip && stats[keys::speed] > 0;
        m_retreatValues[indexOf(unit.side)] += atHome || flies ? retreatValue(unit) : 0;
        if (!atHome && !flies && !isLaunched(unit)) {
            unit.absence = TR("ogame", "cannot fly, and stays at home");
            if (unit.side == Side::Defender && unit.count > 0)
                warn(Place::force(ref, "count"),
                    TR("ogame", "It cannot fly, and only the first defender owns the planet. Move it there."));
        } else if (type.kind == missileKind) {
            unit.absence = TR("ogame", "takes no part in the fleet battle");
            unit.isExcused = true;
        } else if (atHome && flies && m_settings[keys::retreat] && !staysInRetreat(id)) {
            unit.absence = TR("ogame", "flees before the battle");
        }
        if (flies && unit.count > 0 && (!atHome || !unit.absence.empty())) {
            m_engines[ref.group].push_back(classesOf(m_plan, ref.group).enginesOf(id, stats, bonuses));
            m_engines[ref.group].back().count = unit.count;
        }
    }

    std::optional<Coordinates> placeOf(int group) const
    {
        return Coordinates::read(fieldsOfFleet(m_plan, group)[keys::coordinates]);
    }

    /// Missiles land before the fleet. Returns whether there are any.
    bool launchMissiles()
    {
        std::vector<UnitRow*> targets;
        for (UnitRow& unit : m_setup.rows) {
            if (unit.ref.group == m_setup.planet && !unit.isShip && unit.absence.empty())
                targets.push_back(&unit);
        }
        const std::string first = folded(unitNames().at(m_settings[keys::missileTarget]));
        std::ranges::stable_sort(
            targets, {}, [&](const UnitRow* unit) { return std::pair(folded(unit->type) != first, unit->id); });

        bool any = false;
        for (UnitRow& salvo : m_setup.rows) {
            if (!isLaunched(salvo) || salvo.count == 0)
                continue;
            any = true;
            checkMissileRange(salvo.ref);
            std::int64_t flying = std::exchange(salvo.starting, 0);
            for (UnitRow& unit : m_setup.rows) {
                const bool intercepts = unit.id == Interceptor && unit.ref.group == m_setup.planet;
                const std::int64_t stopped = intercepts ? std::min(flying, unit.starting) : 0;
                unit.starting -= stopped;
                flying -= stopped;
            }
            Wide damage = static_cast<Wide>(flying) * salvo.values[Attack];
            for (UnitRow* target : targets) {
                const Wide killed = std::min<Wide>(target->starting, damage / target->values[Hull]);
                target->starting -= static_cast<std::int64_t>(killed);
                damage -= killed * target->values[Hull];
            }
        }
        return any;
    }

    void checkMissileRange(RowRef ref)
    {
        const std::optional<Coordinates> from = placeOf(ref.group);
        const std::optional<Coordinates> to = placeOf(m_setup.planet);
        if (!from || !to)
            return;
        const int systems = systemsApart(*from, *to, m_universe);
        const int reach = 5 * fieldsOfFleet(m_plan, ref.group)[keys::impulse] - 1;
        m_setup.missileSeconds = std::llround((30 + 60 * systems) / m_settings[keys::fleetSpeed]);
        if (from->galaxy != to->galaxy || systems > reach) {
            warn(Place::force({ref.group}, keys::impulse),
                TR_N("ogame",
                    "Its missiles reach %n system(s) within their galaxy, and the target is further. Launch them from nearer.")
                    .count(std::max(0, reach)));
        }
    }

    std::optional<Flight> flightOf(int group)
    {
        const FieldReader fields = fieldsOfFleet(m_plan, group);
        const double speed = m_settings[keys::fleetSpeed];
        if (fields.has(keys::coordinates) && !placeOf(group))
            warn(Place::force({group}, keys::coordinates),
                TR("ogame", "“%1” are not coordinates, so flight and fuel are left out. Write them like 1:100:8.")
                    .with(fields[keys::coordinates]));
        if (group == m_setup.planet) {
            // Fleeing costs one and a half times the fuel to the next position.
            const Flight hop = fly(m_engines[group], distanceBetween({1, 1, 1}, {1, 1, 2}, m_universe), 1, speed);
            return m_engines[group].empty() ? std::nullopt : std::optional(Flight{0, hop.fuel * 3 / 2});
        }
        const double step
            = classesOf(m_plan, group).is(PlayerClass::General) && m_settings[keys::generalHalfSteps] ? 0.05 : 0.1;
        const double throttle = std::max(0.01, fields[keys::throttle]);
        if (std::abs(std::remainder(throttle, step)) > 1e-9)
            warn(Place::force({group}, keys::throttle),
                TR("ogame", "This fleet's speed moves in steps of %1. Choose one of those.").with(percent(step)));
        if (!placeOf(group) || !placeOf(m_setup.planet) || m_engines[group].empty())
            return std::nullopt;
        const bool holds = m_plan.groups[group].side == Side::Defender;
        return fly(m_engines[group], distanceBetween(*placeOf(group), *placeOf(m_setup.planet), m_universe), throttle,
            holds ? m_settings.find(keys::holdingSpeed).value_or(speed) : speed, holds ? fields[keys::holdHours] : 0);
    }

    void readFleets()
    {
        int leader = -1;
        m_setup.plunderShare = m_settings[keys::plunderShare];
        for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
            const FieldReader fields = fieldsOfFleet(m_plan, group);
            const Side side = m_plan.groups[group].side;
            m_setup.fleets.push_back({.id = m_plan.groups[group].id,
                .name = m_plan.groups[group].name,
                .side = side,
                .isGeneral = classesOf(m_plan, group).is(PlayerClass::General),
                .aboard = fields[keys::aboard],
                .flight = flightOf(group),
                .engines = m_engines[group],
                .distance = placeOf(group) && placeOf(m_setup.planet)
                    ? distanceBetween(*placeOf(group), *placeOf(m_setup.planet), m_universe)
                    : 0});
            if (const std::optional<Flight>& flight = m_setup.fleets.back().flight; flight && side == Side::Attacker)
                m_setup.flightSeconds = std::max(m_setup.flightSeconds.value_or(0), flight->seconds);
            leader = leader < 0 && side == Side::Attacker ? group : leader;
        }
        for (const UnitRow& unit : m_setup.rows) {
            if (unit.stack >= 0 && unit.isShip) {
                m_setup.fleets[unit.ref.group].capacity += unit.count * unit.cargo;
                m_setup.fleets[unit.ref.group].shipWorth += unit.count * unit.worth();
            }
        }
        for (int group = 0; group < std::ssize(m_plan.groups); ++group)
            readWreckShare(group);
        if (classesOf(m_plan, leader).is(PlayerClass::Discoverer) && m_settings[keys::discovererLoot]
            && fieldsOfFleet(m_plan, m_setup.planet)[keys::inactive])
            m_setup.plunderShare = std::max(0.75, m_setup.plunderShare);
        const Terms terms = readTerms(m_plan, m_setup);
        m_setup.lootOnOffer
            = terms.offer[Metal] + terms.offer[Crystal] + terms.offer[Deuterium] + terms.foodOffer.value_or(0);
        m_setup.holds = {holdOf(SmallCargo, leader), holdOf(LargeCargo, leader), holdOf(Recycler, leader)};
    }

    void readWreckShare(int group)
    {
        Setup::Fleet& fleet = m_setup.fleets[group];
        const bool isSalvaged = group == m_setup.planet
            || (fleet.isGeneral && fleet.side == Side::Attacker && m_settings[keys::generalWreckField]);
        if (m_settings[keys::wreckFields] && isSalvaged && fleet.shipWorth > 0
            && fleet.shipWorth >= m_settings[keys::wreckMinimum])
            fleet.wreckShare = Share((1 - m_settings[keys::debrisShare])
                * dockShare(fieldsOfFleet(m_plan, group)[keys::spaceDock], m_settings[keys::dockShare]));
    }

    /// An attacking General's Light Fighter may destroy the first defending Deathstar outright.
    void findLuckyFighter()
    {
        const bool hasFighter = std::ranges::any_of(m_setup.rows, [this](const UnitRow& unit) {
            return unit.id == LightFighter && unit.stack >= 0 && unit.side == Side::Attacker
                && m_setup.fleets[unit.ref.group].isGeneral;
        });
        const auto target = std::ranges::find_if(m_setup.rows,
            [](const UnitRow& unit) { return unit.id == Deathstar && unit.stack >= 0 && unit.side == Side::Defender; });
        m_setup.unluckyChance = m_settings[keys::deathstarChance];
        if (hasFighter && target != m_setup.rows.end() && m_setup.unluckyChance > 0) {
            m_setup.unluckyRow = static_cast<int>(target - m_setup.rows.begin());
            target->earlyLoss = TR("ogame", "destroyed by a General's lucky Light Fighter");
        }
    }

    /// What one such ship of a group carries, or would if the group had any.
    std::int64_t holdOf(int id, int group) const
    {
        const auto own = std::ranges::find_if(
            m_setup.rows, [&](const UnitRow& unit) { return unit.id == id && unit.ref.group == group; });
        if (own != m_setup.rows.end())
            return own->cargo;
        const Entry* ship = m_plan.findEntry(unitNames().at(id));
        if (!ship)
            return 0;
        const Fields bonuses
            = group < 0 ? Fields() : gridFigures(m_plan.groups[group], lifeformGrid(), {.type = ship->name});
        return cargoOf(id, FieldReader(schema().kindOf(*ship).fields, ship->fields), group, bonuses);
    }

    const Plan& m_plan;
    FieldReader m_settings;
    Universe m_universe;
    Setup m_setup;
    std::vector<std::vector<Engines>> m_engines; ///< by group
    std::array<double, 2> m_retreatValues{};
};

} // namespace

Setup readSetup(const Plan& plan)
{
    return SetupReader(plan).read();
}

Terms readTerms(const Plan& plan, const Setup& setup)
{
    const FieldReader settings = settingsOf(plan);
    const FieldReader planet = fieldsOfFleet(plan, setup.planet);
    const Share loot(setup.plunderShare);
    Terms terms{.foodOffer = settings[keys::plunderFood] ? std::optional(loot.of(planet[keys::food])) : std::nullopt,
        .debrisInOrbit = planet[keys::debrisInOrbit],
        .shipDebris = Share(settings[keys::debrisShare]),
        .defenceDebris = Share(settings[keys::defenceDebrisShare]),
        .deuteriumDebris = settings[keys::deuteriumDebris],
        .repairChance = planet[keys::engineer] ? (1 + settings[keys::repairShare]) / 2 : settings[keys::repairShare],
        .repairsByType = settings[keys::repairsByType],
        .reaperShare = Share(settings[keys::reaperShare]),
        .recycling = Share(planet[keys::atMoon] ? 0 : planet[keys::recyclingShare]),
        .canMakeMoon = !planet[keys::atMoon] && !planet[keys::hasMoon],
        .moonBonus = planet[keys::moonBonus],
        .refractorBonus = planet[keys::refractorBonus],
        .wreckMinimum = settings[keys::wreckMinimum],
        .wreckMinimumShare = Share(settings[keys::wreckMinimumShare])};
    for (std::size_t index = 0; index < terms.offer.size(); ++index)
        terms.offer[index] = loot.of(planet[keys::resources.of(setup.resources[index].key)]);
    return terms;
}

} // namespace muster::ogame
