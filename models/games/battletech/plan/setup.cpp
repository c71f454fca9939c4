// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/setup.h"

#include "models/game/estimates.h"
#include "models/games/battletech/plan/wear.h"
#include "models/plan/positions.h"
#include "models/text/names.h"

#include <numeric>

namespace muster::battletech {
namespace {

template<std::size_t Count, typename Enum>
std::bitset<Count> bitsOf(const std::vector<Enum>& members)
{
    std::bitset<Count> bits;
    for (const Enum member : members)
        bits.set(ordinal(member));
    return bits;
}

Statistics bareStatistics(const Rules& rules, const FieldReader& fields, const Pilot& pilot)
{
    using enum Statistic;
    Statistics stats;
    stats[SpotterMultiplier] = fields[keys::spotter];
    stats[VisibilityMultiplier] = fields[keys::visibility];
    stats[SensorMultiplier] = fields[keys::sensors];
    stats[Signature] = fields[keys::signature];
    const int calling = stepsAt(rules.skills.calledShot, pilot.tactics);
    stats[CalledShot] = calling > 0 ? rules.harm.calledShotSkill[calling - 1] : 1;
    stats[Breaching] = pilot.has(Ability::BreachingShot) ? 1 : 0;
    stats[MostPips] = rules.move.mostPips + stepsAt(rules.skills.pips, pilot.piloting);
    stats[Sinking]
        = fields.find(keys::sinking).value_or(rules.heat.sinking) + rules.heat.perChassisSink * fields[keys::heatSinks];
    stats[Stability] = fields[keys::stability];
    stats[OverheatLevel] = rules.heat.overheat + rules.heat.perGutsStep * stepsAt(rules.skills.heat, pilot.guts);
    stats[ShutDownLevel] = rules.heat.shutDown;
    stats[Health] = rules.harm.health + stepsAt(rules.skills.health, pilot.guts);
    return stats;
}

Pilot readPilot(const FieldReader& fields)
{
    const auto skill = [&](const Key<int>& key) { return fields.find(key).value_or(skillOf(fields[keys::pilot])); };
    return {skill(keys::gunnery), skill(keys::piloting), skill(keys::guts), skill(keys::tactics),
        bitsOf<abilityCount>(fields[keys::abilities])};
}

void readBlows(const FieldReader& fields, UnitDesign& design)
{
    // For a ton, the means of the stock mechs.
    const auto figure = [&](const Key<double>& key, double perTon) {
        return fields.find(key).value_or(std::round(perTon * design.tons));
    };
    design.guessesBlows = design.tons > 0 && !fields.has(keys::meleeDamage);
    design.blow = {.damage = figure(keys::meleeDamage, 1.25),
        .instability = figure(keys::meleeInstability, 1),
        .accuracy = fields[keys::meleeAccuracy]};
    design.drop = {.damage = figure(keys::dropDamage, 1.25),
        .shots = 2,
        .instability = figure(keys::dropInstability, 1.25),
        .accuracy = fields[keys::dropAccuracy]};
    design.bare.stats[Statistic::LandingDamage] = figure(keys::landingDamage, 1.25);
}

Plating readPlating(const HarmRules& rules, Chassis chassis, const FieldReader& fields)
{
    const double scale = chassis == Chassis::Vehicle ? rules.vehicleScale : 1;
    Plating plating;
    for (const Option<Part>& location : partsOf(chassis)) {
        const Part part = location.value;
        plating.structure[part] = scale * fields[keys::structure.of(location.id)];
        plating.armor[part] = plating.structure[part] > 0 ? scale * fields[keys::armor.of(location.id)] : 0;
        plating.rearArmor[part] = hasRearArmor(chassis, part) ? fields[keys::rearArmor.of(location.id)] : 0;
    }
    return plating;
}

void readOrders(const FieldReader& fields, UnitDesign& design)
{
    design.doctrine = fields[keys::doctrine];
    design.keepRange = fields.find(keys::keepRange);
    design.heatRisk = fields[keys::heatRisk];
    design.calledPart = fields[keys::calledShot];
    ChartPose& pose = design.pose;
    pose.moved = fields[keys::moved];
    pose.heat = fields[keys::heat];
    pose.stances = bitsOf<stanceCount>(fields[keys::stance]);
    pose.pips = fields.find(keys::pips);
    pose.check = fields.find(keys::check);
}

/// False if there was no room for everything.
bool mountEquipment(const Plan& plan, Equipment equipment, UnitDesign& design)
{
    const Chassis chassis = design.bare.chassis;
    for (const Option<Part>& part : partsOf(chassis)) {
        for (const std::string& name : equipment[part.id]) {
            const auto twin = std::ranges::find(design.items, name, &Item::name);
            Item item = twin == design.items.end() ? readItem(plan.entry(name)) : *twin;
            if (const Value* shell = item.blast > 0 ? plan.entry(name).fields.find(keys::fires) : nullptr)
                item.ballistics = readItem(plan.entry(shell->word())).ballistics;
            const bool isWeapon = item.kind == Item::Kind::Weapon;
            if (std::ssize(design.items) > mostItems || (isWeapon && std::ssize(design.guns) == mostGuns))
                return false;
            item.part = part.value;
            item.ballistics.isInArm = chassis == Chassis::Mech && (item.part == LeftArm || item.part == RightArm);
            if (isWeapon)
                design.guns.push_back({static_cast<int>(design.items.size()), !item.ammo.empty() || item.rounds > 0});
            design.items.push_back(std::move(item));
        }
    }
    return true;
}

/// Notes where each item lies, and what its hits and its loss bear on.
void indexItems(UnitDesign& design)
{
    design.filled = design.mounted = {};
    const bool sinksAdd = std::ranges::none_of(design.items,
        [](const Item& item) { return std::ranges::count(item.effects, Statistic::Sinking, &Effect::statistic) > 0; });
    for (int index = 0; index < std::ssize(design.items); ++index) {
        Item& item = design.items[index];
        item.ballistics.marks
            = item.ballistics.guidance == Guidance::Narc || std::ranges::any_of(item.effects, &Effect::isOnHit);
        item.isPlain = std::ranges::all_of(item.effects, &Effect::isOnHit) && !item.bearsOnContacts() && !item.pings
            && !item.needsEcm && item.blast == 0 && (sinksAdd || item.sinking == 0);
        if (item.part >= 0) {
            design.mounted[item.part].push_back(index);
            design.filled[item.part].insert(design.filled[item.part].end(), item.size, index);
        }
    }
}

void connectGuns(UnitDesign& design)
{
    for (int index = 0; index < std::ssize(design.guns); ++index) {
        Gun& gun = design.guns[index];
        const Item& weapon = design.items[gun.item];
        if (weapon.rounds > 0)
            gun.feeds.push_back(gun.item);
        for (int box = 0; box < std::ssize(design.items); ++box) {
            Item& item = design.items[box];
            if (item.kind == Item::Kind::Ammo && !item.ammo.empty() && item.ammo == weapon.ammo)
                gun.feeds.push_back(box);
            for (Effect& effect : item.effects) {
                if (effect.weapons.empty() || effect.weapons == weapon.ammo
                    || std::ranges::count(weapon.family, effect.weapons) > 0)
                    effect.guns |= gunBit(index);
            }
        }
    }
    design.firingOrder.resize(design.guns.size());
    std::iota(design.firingOrder.begin(), design.firingOrder.end(), 0);
    design.byReach = design.firingOrder;
    std::ranges::stable_sort(
        design.byReach, std::greater(), [&](int gun) { return design.itemOf(gun).ballistics.limits[1]; });
    std::ranges::stable_sort(design.firingOrder, {}, [&](int gun) {
        const Ballistics& weapon = design.itemOf(gun).ballistics;
        return weapon.damage * weapon.shots > 0 ? weapon.heat / (weapon.damage * weapon.shots) : 0;
    });
}

UnitDesign readChassis(const Rules& rules, const KindSpec& kind, const FieldReader& fields)
{
    UnitDesign design;
    UnitStatus& bare = design.bare;
    bare.chassis = *chassisOf(kind.id);
    bare.weight = fields[keys::weightClass];
    bare.pilot = readPilot(fields);
    bare.stats = bareStatistics(rules, fields, bare.pilot);
    bare.suite.sensor = bare.chassis == Chassis::Mech ? Sensor::Mech : Sensor::Vehicle;
    design.tons = fields[keys::tons];
    if (bare.chassis != Chassis::Turret) {
        bare.stats[Statistic::Walk] = fields[keys::walk];
        bare.stats[Statistic::Sprint]
            = fields[keys::sprint] * (1 + rules.move.sprintGain * stepsAt(rules.skills.sprint, bare.pilot.piloting));
    }
    const Drive drive = bare.chassis == Chassis::Mech ? Drive::Legs : fields[keys::drive];
    design.wayCosts
        = {wayCostsOf(rules.ground, drive, bare.weight, false), wayCostsOf(rules.ground, drive, bare.weight, true)};
    if (bare.chassis == Chassis::Mech)
        readBlows(fields, design);
    design.plating = readPlating(rules.harm, bare.chassis, fields);
    design.items.push_back({.part = -1, .size = 0, .effects = readEffects(fields[keys::effects])});
    return design;
}

} // namespace

UnitDesign readDesign(const Plan& plan, const Rules& rules, const Row& row, RowRef ref, Problems& problems)
{
    const Entry& type = plan.entry(row.type);
    const KindSpec& kind = schema().kindOf(type);
    const FieldReader fields = figuresOf(plan, row);
    UnitDesign design = readChassis(rules, kind, fields);
    design.ref = ref;
    design.side = plan.sideOf(ref);
    design.label = row.label();
    readOrders(fields, design);
    const FieldReader lance(schema().groupFields, plan.groups[ref.group].fields);
    design.isComputer = lance[keys::computer];
    design.bare.isInspired = lance[keys::inspired];

    if (!mountEquipment(plan, plan.equipmentOf(row), design)) {
        problems.push_back({Severity::Obstacle, Place::force(ref),
            TR("battletech", "A unit can carry at most %1 weapons, and %2 items in all. Remove some.")
                .with(mostGuns, mostItems)});
    }
    design.isEstimated
        = fightsOnGuesses(type, schema(), row.fields) || std::ranges::any_of(design.items, &Item::isEstimated);
    for (Item& item : design.items)
        item.confineTo(rules.detection);
    connectGuns(design);
    indexItems(design);
    if (!readWear(fields, design) && row.fielded() > 0)
        problems.push_back({Severity::Obstacle, Place::force(ref, keys::damageTaken),
            TR("battletech", "With this damage it is destroyed. Lower it, or remove the unit.")});
    return design;
}

UnitDesign armedOnlyWith(UnitDesign design, const Rules& rules, const Entry& weapon)
{
    std::erase_if(design.items, [](const Item& item) { return item.kind != Item::Kind::Gear; });
    design.guns = {{static_cast<int>(design.items.size())}};
    design.items.push_back(readItem(weapon));
    design.items.back().confineTo(rules.detection);
    for (Item& item : design.items) {
        for (Effect& effect : item.effects)
            effect.guns = 0;
    }
    connectGuns(design);
    indexItems(design);
    return design;
}

Setup readSetup(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    Setup setup;
    setup.rules = readRules(plan.settings, setup.problems);
    setup.firstMove = settings[keys::firstMove];
    setup.rounds = settings[keys::rounds];
    setup.range = settings[keys::range];
    setup.shownClearance = settings[keys::lineOfFire];
    setup.showsSpotter = settings[keys::hasSpotter];
    for (const Value& record : settings[keys::patches]) {
        const FieldReader patch(settings.spec(keys::patches).columns, record.fields());
        setup.patches.push_back({patch[keys::ground], {patch[keys::x], patch[keys::y]}, patch[keys::radius]});
    }
    for (const Group& group : plan.groups)
        setup.precisionStrikes.push_back(FieldReader(schema().groupFields, group.fields)[keys::precisionStrikes]);
    const std::vector<Station> stations = stationsOf(plan, schema());
    setup.isUnplaced = setup.patches.empty();
    for (const RowRef ref : plan.rows()) {
        for (const Key<double>& key : {eastKey, southKey, courseKey})
            setup.isUnplaced = setup.isUnplaced && !plan.row(ref).fields.find(key);
        const Station& station = stations[setup.designs.size()];
        setup.designs.push_back(readDesign(plan, setup.rules, plan.row(ref), ref, setup.problems));
        setup.designs.back().places = station.places;
        setup.designs.back().heading = station.heading;
    }
    return setup;
}

} // namespace muster::battletech
