// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/setup.h"

#include "models/game/estimates.h"
#include "models/games/battletech/plan/constants.h"
#include "models/plan/positions.h"

#include <numeric>

namespace muster::battletech {
namespace {

template<std::size_t Count>
std::bitset<Count> ticked(const FieldSpecs& specs, const FieldReader& fields, std::string_view key)
{
    const std::vector<Choice>& choices = findField(specs, key)->choices;
    std::bitset<Count> bits;
    for (const Value& id : fields.value(key).list())
        bits.set(std::ranges::find(choices, id.word(), &Choice::id) - choices.begin());
    return bits;
}

Statistics bareStatistics(const Rules& rules, const FieldReader& fields, const Pilot& pilot)
{
    using enum Statistic;
    Statistics stats;
    stats[SpotterMultiplier] = fields.real("spotter");
    stats[VisibilityMultiplier] = fields.real("visibility");
    stats[SensorMultiplier] = fields.real("sensors");
    stats[Signature] = fields.real("signature");
    const int calling = stepsAt(rules.skills.calledShot, pilot.tactics);
    stats[CalledShot] = calling > 0 ? rules.harm.calledShotSkill[calling - 1] : 1;
    stats[Breaching] = pilot.has(Ability::BreachingShot) ? 1 : 0;
    stats[MostPips] = rules.move.mostPips + stepsAt(rules.skills.pips, pilot.piloting);
    stats[Sinking] = rules.heat.sinking + rules.heat.perChassisSink * fields.real("heatSinks");
    stats[OverheatLevel] = rules.heat.overheat + rules.heat.perGutsStep * stepsAt(rules.skills.heat, pilot.guts);
    stats[ShutDownLevel] = rules.heat.shutDown;
    stats[Health] = rules.harm.health + stepsAt(rules.skills.health, pilot.guts);
    return stats;
}

Plating readPlating(const HarmRules& rules, Chassis chassis, const FieldReader& fields)
{
    const double scale = chassis == Chassis::Vehicle ? rules.vehicleScale : 1;
    const std::span keys = partKeys(chassis);
    Plating plating;
    for (int part = 0; part < std::ssize(keys); ++part) {
        const std::string key = keys[part];
        plating.structure[part] = scale * fields.real("structure." + key);
        plating.armor[part] = plating.structure[part] > 0 ? scale * fields.real("armor." + key) : 0;
        plating.rearArmor[part] = hasRearArmor(chassis, part) ? fields.real("rearArmor." + key) : 0;
    }
    return plating;
}

void readOrders(const KindSpec& kind, const FieldReader& fields, Design& design)
{
    design.doctrine = fields.choice<Doctrine>("doctrine");
    if (fields.has("keepRange"))
        design.keepRange = fields.real("keepRange");
    design.heatRisk = fields.real("heatRisk");
    design.calledPart = fields.choice<MechPart>("calledShot");
    Showing& showing = design.showing;
    showing.moved = fields.real("moved");
    showing.heat = fields.real("heat");
    showing.stances = ticked<stanceCount>(kind.rowFields, fields, "stance");
    if (fields.has("pips"))
        showing.pips = fields.integer("pips");
    if (fields.has("check"))
        showing.check = fields.integer("check");
}

/// False if there was no room for everything.
bool mountEquipment(const Plan& plan, Equipment equipment, Design& design)
{
    const Chassis chassis = design.bare.chassis;
    const std::span keys = partKeys(chassis);
    for (int part = 0; part < std::ssize(keys); ++part) {
        for (const std::string& name : equipment[keys[part]]) {
            Item item = readItem(plan.entry(name));
            const bool isWeapon = item.kind == Item::Kind::Weapon;
            if (std::ssize(design.items) > mostItems || (isWeapon && std::ssize(design.guns) == mostGuns))
                return false;
            item.part = part;
            item.ballistics.isInArm = chassis == Chassis::Mech && (part == LeftArm || part == RightArm);
            if (isWeapon)
                design.guns.push_back({static_cast<int>(design.items.size()), !item.ammo.empty() || item.rounds > 0});
            design.items.push_back(std::move(item));
        }
    }
    return true;
}

void connectGuns(Design& design)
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
                    effect.guns |= 1U << static_cast<unsigned>(index);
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

Design readChassis(const Rules& rules, const KindSpec& kind, const FieldReader& fields)
{
    Design design;
    Presence& bare = design.bare;
    bare.chassis = *chassisOf(kind.id);
    bare.weight = fields.choice<Weight>("weightClass");
    bare.pilot = {fields.integer("gunnery"), fields.integer("piloting"), fields.integer("guts"),
        fields.integer("tactics"), ticked<abilityCount>(kind.rowFields, fields, "abilities")};
    bare.stats = bareStatistics(rules, fields, bare.pilot);
    bare.suite.sensor = bare.chassis == Chassis::Mech ? Sensor::Mech : Sensor::Vehicle;
    design.tons = fields.real("tons");
    if (bare.chassis != Chassis::Turret) {
        design.walk = fields.real("walk");
        design.sprint = fields.real("sprint");
    }
    design.stability = fields.real("stability");
    design.plating = readPlating(rules.harm, bare.chassis, fields);
    design.items.push_back({.part = -1, .size = 0, .effects = readEffects(fields.value("effects"))});
    return design;
}

Design readDesign(const Plan& plan, const Rules& rules, RowRef ref, Problems* problems)
{
    const Row& row = plan.row(ref);
    const Entry& type = plan.entry(row.type);
    const KindSpec& kind = schema().kindOf(type);
    const FieldSpecs specs = kind.fieldsOfRow();
    const FieldReader fields(specs, row.fields, &type.fields);
    Design design = readChassis(rules, kind, fields);
    design.ref = ref;
    design.side = plan.sideOf(ref);
    design.label = row.label();
    readOrders(kind, fields, design);
    const FieldReader lance(schema().groupFields, plan.groups[ref.group].fields);
    design.isComputer = lance.flag("computer");
    design.bare.isInspired = lance.flag("inspired");

    if (!mountEquipment(plan, plan.equipmentOf(row), design) && problems) {
        problems->push_back({Severity::Obstacle, Place::force(ref),
            TR("battletech", "A unit can carry at most %1 weapons, and %2 items in all. Remove some.")
                .with(mostGuns, mostItems)});
    }
    design.isEstimated
        = !estimatedFields(type, row.fields).empty() || std::ranges::any_of(design.items, &Item::isEstimated);
    for (Item& item : design.items)
        item.confineTo(rules.detection);
    connectGuns(design);
    return design;
}

} // namespace

Forces readForces(const Plan& plan, Problems* problems)
{
    const FieldReader settings(schema().settings, plan.settings);
    Forces forces;
    forces.rules = readRules(plan.settings, problems);
    forces.rounds = settings.integer("rounds");
    forces.range = settings.real("range");
    forces.shownClearance = settings.choice<Clearance>("lineOfFire");
    forces.showsSpotter = settings.flag("spotter");
    for (const Value& record : settings.value("patches").list()) {
        const FieldReader patch(findField(schema().settings, "patches")->columns, record.fields());
        forces.patches.push_back(
            {patch.choice<Ground>("ground"), {patch.real("x"), patch.real("y")}, patch.real("radius")});
    }
    for (const Group& group : plan.groups)
        forces.precisionStrikes.push_back(FieldReader(schema().groupFields, group.fields).integer("precisionStrikes"));
    const std::vector<Station> stations = stationsOf(plan, schema());
    for (const RowRef ref : plan.rows()) {
        const Station& station = stations[forces.designs.size()];
        forces.designs.push_back(readDesign(plan, forces.rules, ref, problems));
        forces.designs.back().places = station.places;
        forces.designs.back().heading = station.heading;
    }
    return forces;
}

} // namespace muster::battletech
