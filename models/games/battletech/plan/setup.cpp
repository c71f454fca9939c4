// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/setup.h"

#include "models/game/estimates.h"
#include "models/games/battletech/plan/wear.h"
#include "models/plan/coerce.h"
#include "models/plan/positions.h"
#include "models/text/names.h"

#include <numeric>

namespace muster::battletech {
namespace {

/// An effect without its figures, which may be faulty.
Effect outlineOf(const Value& record)
{
    const FieldReader cells = effectCells(record);
    Effect effect{.statistic = cells[keys::statistic],
        .operation = cells[keys::operation],
        .reach = cells[keys::on],
        .range = cells[keys::range],
        .rounds = cells[keys::rounds],
        .stacks = cells[keys::stacks],
        .weapons = folded(cells[keys::weapons])};
    if (effect.reach == Reach::Self && isOfWeapons(effect.statistic))
        effect.reach = Reach::Weapons;
    if (effect.weapons == "antipersonnel")
        effect.weapons = optionOf(categoryOptions, Category::Support).id;
    return effect;
}

void readWeapon(const FieldReader& fields, Item& item)
{
    item.category = fields[keys::category];
    item.family
        = {optionOf(categoryOptions, item.category).id, folded(fields[keys::family]), folded(fields[keys::subType])};
    Ballistics& weapon = item.ballistics;
    weapon = {.damage = fields[keys::damage],
        .shots = fields[keys::shots],
        .heat = fields[keys::heat],
        .heatDamage = fields[keys::heatDamage],
        .instability = fields[keys::instability],
        .minRange = fields[keys::minRange],
        .maxRange = fields[keys::maxRange],
        .accuracy = fields[keys::accuracy],
        .refire = fields[keys::refire],
        .critical = fields[keys::critical],
        .isIndirect = fields[keys::indirect],
        .isMissile = item.category == Category::Missile,
        .clusters = item.family[1] == "lrm",
        .guidance = fields[keys::guidance]};
    weapon.limits[2] = fields.find(keys::longRange).value_or(weapon.maxRange);
    weapon.limits[1] = fields.find(keys::mediumRange).value_or(weapon.limits[2]);
    weapon.limits[0] = fields.find(keys::shortRange).value_or(weapon.limits[1]);
}

void readGear(const FieldReader& fields, Item& item)
{
    item.sinking = fields[keys::sinking];
    item.isJet = fields[keys::jumpJet];
    item.probe = fields[keys::probe];
    item.probeRadius = fields[keys::probeHexes] * hexMetres;
    item.ecm = fields[keys::ecm];
    item.ecmRadius = fields[keys::ecmHexes] * hexMetres;
    item.concealment = fields[keys::concealment];
    item.fireControl = fields[keys::fireControl];
    item.needsEcm = fields[keys::needsEcm] || item.concealment == Concealment::Stealth
        || item.concealment == Concealment::VoidSignature;
}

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
    stats[Sinking] = rules.heat.sinking + rules.heat.perChassisSink * fields[keys::heatSinks];
    stats[OverheatLevel] = rules.heat.overheat + rules.heat.perGutsStep * stepsAt(rules.skills.heat, pilot.guts);
    stats[ShutDownLevel] = rules.heat.shutDown;
    stats[Health] = rules.harm.health + stepsAt(rules.skills.health, pilot.guts);
    return stats;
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
            Item item = readItem(plan.entry(name));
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

UnitDesign readChassis(const Rules& rules, const KindSpec& kind, const FieldReader& fields)
{
    UnitDesign design;
    UnitStatus& bare = design.bare;
    bare.chassis = *chassisOf(kind.id);
    bare.weight = fields[keys::weightClass];
    bare.pilot = {fields[keys::gunnery], fields[keys::piloting], fields[keys::guts], fields[keys::tactics],
        bitsOf<abilityCount>(fields[keys::abilities])};
    bare.stats = bareStatistics(rules, fields, bare.pilot);
    bare.suite.sensor = bare.chassis == Chassis::Mech ? Sensor::Mech : Sensor::Vehicle;
    design.tons = fields[keys::tons];
    if (bare.chassis != Chassis::Turret) {
        design.walk = fields[keys::walk];
        design.sprint = fields[keys::sprint];
    }
    design.stability = fields[keys::stability];
    design.plating = readPlating(rules.harm, bare.chassis, fields);
    design.items.push_back({.part = -1, .size = 0, .effects = readEffects(fields[keys::effects])});
    return design;
}

UnitDesign readDesign(const Plan& plan, const Rules& rules, RowRef ref, Problems& problems)
{
    const Row& row = plan.row(ref);
    const Entry& type = plan.entry(row.type);
    const KindSpec& kind = schema().kindOf(type);
    const FieldSpecs specs = kind.fieldsOfRow();
    const FieldReader fields(specs, row.fields, &type.fields);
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
        = !estimatedFields(type, row.fields).empty() || std::ranges::any_of(design.items, &Item::isEstimated);
    for (Item& item : design.items)
        item.confineTo(rules.detection);
    connectGuns(design);
    if (!readWear(fields, design) && row.fielded() > 0)
        problems.push_back({Severity::Obstacle, Place::force(ref, keys::damageTaken),
            TR("battletech", "With this damage it is destroyed. Lower it, or remove the unit.")});
    return design;
}

} // namespace

bool Item::isOfTheBook() const
{
    return probe != Sensor::Mech || ecm != Ecm::None || concealment != Concealment::None
        || fireControl != FireControl::None || ballistics.guidance != Guidance::None;
}

bool Item::isOfTheMod() const
{
    return std::ranges::any_of(effects, battletech::isOfTheMod, &Effect::statistic);
}

bool Item::isEcm() const
{
    return ecm != Ecm::None || std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.statistic == Statistic::EcmShield || effect.statistic == Statistic::EcmJammed;
    });
}

void Item::confineTo(Detection detection)
{
    if (detection != Detection::LowVisibility)
        std::erase_if(effects, [](const Effect& effect) { return battletech::isOfTheMod(effect.statistic); });
    if (detection == Detection::Book)
        return;
    probe = Sensor::Mech;
    ecm = Ecm::None;
    concealment = Concealment::None;
    fireControl = FireControl::None;
    ballistics.guidance = Guidance::None;
}

Item readItem(const Entry& entry)
{
    const FieldReader fields(schema().kindOf(entry).fields, entry.fields);
    Item item{.name = entry.name,
        .size = fields[keys::slotCount],
        .tons = fields[keys::tons],
        .isEstimated = !entry.estimated.empty()};
    if (entry.kind != kinds::ammo)
        item.effects = readEffects(fields[keys::effects]);
    if (entry.kind == kinds::gear) {
        readGear(fields, item);
        return item;
    }
    item.kind = entry.kind == kinds::ammo ? Item::Kind::Ammo : Item::Kind::Weapon;
    item.ammo = folded(fields[keys::ammo]);
    item.rounds = fields[keys::rounds];
    if (item.kind == Item::Kind::Weapon)
        readWeapon(fields, item);
    return item;
}

std::vector<Effect> readEffects(const Value::List& records)
{
    std::vector<Effect> effects;
    for (const Value& record : records) {
        if (!faultOfEffect(record).empty())
            continue;
        effects.push_back(outlineOf(record));
        effects.back().figures = *figuresIn(effects.back().statistic, effectCells(record)[keys::value]);
    }
    return effects;
}

Text faultOfEffect(const Value& record)
{
    const Effect effect = outlineOf(record);
    const StatisticSpec& spec = specOf(effect.statistic);
    const std::string name = spec.name;
    const std::string value = effectCells(record)[keys::value];
    if (effect.statistic == Statistic::ZoomVision && figuresIn(Statistic::ZoomAttack, value))
        return TR("battletech", "%1 is a distance in metres. Put %2 in LV_ZOOM_ATTACK.").with(name, cited(value));
    if (!figuresIn(effect.statistic, value))
        return TR("battletech", "%1 cannot be %2. Use a value such as %3.")
            .with(name, cited(value), std::string(spec.example));
    if (std::string_view(spec.example).find('_') != std::string_view::npos && effect.operation != Operation::Set)
        return TR("battletech", "%1 has several figures, so it can only be Set.").with(name);
    if (isOfWeapons(effect.statistic) && effect.reach != Reach::Weapons)
        return TR("battletech", "%1 can change only the carrier's own weapons. Put it on “weapons”.").with(name);
    if (effect.reach == Reach::Weapons && !isOfWeapons(effect.statistic) && effect.statistic != Statistic::Accuracy)
        return TR("battletech", "Weapons have no %1. Put it on “self”.").with(name);
    if (effect.isBubble() && effect.range <= 0)
        return TR("battletech", "%1 is for the units within a range, and has none. Give it one, in metres.").with(name);
    return {};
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
    return design;
}

Setup readSetup(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    Setup setup;
    setup.rules = readRules(plan.settings, setup.problems);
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
    for (const RowRef ref : plan.rows()) {
        const Station& station = stations[setup.designs.size()];
        setup.designs.push_back(readDesign(plan, setup.rules, ref, setup.problems));
        setup.designs.back().places = station.places;
        setup.designs.back().heading = station.heading;
    }
    return setup;
}

} // namespace muster::battletech
