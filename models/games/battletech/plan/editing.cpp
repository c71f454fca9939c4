// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/editing.h"

#include "models/plan/edits.h"

namespace muster::battletech {
namespace {

constexpr double armorPerTon = 80;
constexpr std::array categories{"energy", "ballistic", "missile", "support"};

/// A row's own figures over those of its type.
FieldReader figuresOf(const Plan& plan, const Row& row)
{
    const Entry& type = plan.entry(row.type);
    return {schema().kindOf(type).fields, row.fields, &type.fields};
}

/// Null if the limits of this location are not known.
Value limitsOf(const FieldReader& figures, std::string_view part)
{
    const Value::List& records = figures.value("limits").list();
    const auto found = std::ranges::find(
        records, part, [](const Value& record) -> std::string_view { return record.at("location").word(); });
    return found == records.end() ? Value() : *found;
}

/// What is mounted in one location.
struct Filling
{
    int slotsUsed = 0;
    std::array<int, categories.size()> weapons{};

    void add(const Item& item)
    {
        slotsUsed += item.size;
        if (item.kind == Item::Kind::Weapon)
            ++weapons[std::ranges::find(categories, item.family[0]) - categories.begin()];
    }

    bool lacksHardpoints(const Value& limits) const
    {
        double surplus = 0;
        for (std::size_t category = 0; category < categories.size(); ++category)
            surplus += positivePart(weapons[category] - limits.at(categories[category]).number());
        return !limits.isNull() && surplus > limits.at("omni").number();
    }

    bool lacksSlots(const Value& limits) const { return !limits.isNull() && slotsUsed > limits.at("slots").number(); }
};

Filling fillingOf(const Plan& plan, const std::vector<std::string>& names)
{
    Filling filling;
    for (const std::string& name : names)
        filling.add(readItem(plan.entry(name)));
    return filling;
}

void reviewLocation(const Plan& plan, const Design& design, int part, Problems& problems)
{
    const Row& row = plan.row(design.ref);
    const std::string key = partKeys(Chassis::Mech)[part];
    const Value limits = limitsOf(figuresOf(plan, row), key);
    if (limits.isNull())
        return;
    const Text name = partName(Chassis::Mech, part);
    const auto warn = [&](const std::string& field, Text text) {
        problems.push_back({Severity::Breach, Place::force(design.ref, field + key), std::move(text)});
    };
    const Filling filling = fillingOf(plan, plan.equipmentOf(row)[key]);
    if (filling.lacksSlots(limits))
        warn("equipment.",
            TR("battletech", "%1: its equipment needs %2 slots, and there are %3. Move something.")
                .with(name, filling.slotsUsed, plain(limits.at("slots").number())));
    if (filling.lacksHardpoints(limits))
        warn(
            "equipment.", TR("battletech", "%1: there are not the hardpoints for these weapons. Move one.").with(name));
    if (const double most = limits.at("armor").number(); design.plating.armor[part] > most)
        warn("armor.", TR("battletech", "%1: it can carry at most %2 armor.").with(name, plain(most)));
    if (const double most = limits.at("rearArmor").number(); design.plating.rearArmor[part] > most)
        warn("rearArmor.", TR("battletech", "%1: it can carry at most %2 rear armor.").with(name, plain(most)));
}

/// The locations in which a player would try an item, the likeliest first.
std::vector<int> placesFor(Chassis chassis, const Item& item, bool hasTurret)
{
    const bool isWeapon = item.kind == Item::Kind::Weapon;
    if (chassis != Chassis::Mech)
        return {chassis == Chassis::Vehicle && isWeapon && hasTurret ? int{TurretTop} : int{Front}};
    if (isWeapon)
        return {RightTorso, LeftTorso, RightArm, LeftArm, CentreTorso, Head};
    if (item.kind == Item::Kind::Ammo || item.isJet || item.sinking > 0)
        return {LeftLeg, RightLeg, LeftTorso, RightTorso, CentreTorso};
    return {CentreTorso, LeftTorso, RightTorso, Head};
}

} // namespace

double loadOf(const Plan& plan, const Row& row)
{
    const FieldReader figures = figuresOf(plan, row);
    const Chassis chassis = *chassisOf(plan.entry(row.type).kind);
    const std::span keys = partKeys(chassis);
    Equipment equipment = plan.equipmentOf(row);
    double tons = 0;
    for (int part = 0; part < std::ssize(keys); ++part) {
        const std::string key = keys[part];
        tons += (figures.real("armor." + key) + (hasRearArmor(chassis, part) ? figures.real("rearArmor." + key) : 0))
            / armorPerTon;
        for (const std::string& name : equipment[key])
            tons += plan.entry(name).fields.at("tons").number();
    }
    return tons;
}

double bareTonsOf(const Plan& plan, const Row& row)
{
    const FieldReader figures = figuresOf(plan, row);
    if (figures.has("bareTons"))
        return figures.real("bareTons");
    const Row stock{.type = row.type};
    // A type that comes with no equipment says nothing of what it can carry.
    return plan.equipmentOf(stock).empty() ? 0 : figuresOf(plan, stock).real("tons") - loadOf(plan, stock);
}

void reviewLoadout(const Plan& plan, const Design& design, Problems& problems)
{
    if (design.bare.chassis != Chassis::Mech)
        return;
    const Row& row = plan.row(design.ref);
    if (const double tons = bareTonsOf(plan, row) + loadOf(plan, row);
        design.tons > 0 && !isWithin(tons, design.tons + 0.05)) {
        problems.push_back({Severity::Breach, Place::force(design.ref, "equipment.centerTorso"),
            TR("battletech", "It weighs %1 tons, and its chassis carries %2. Take off equipment or armor.")
                .with(plain(tons), plain(design.tons))});
    }
    const FieldReader figures = figuresOf(plan, row);
    if (const auto jets = std::ranges::count_if(design.items, &Item::isJet);
        figures.has("mostJets") && jets > figures.integer("mostJets")) {
        problems.push_back({Severity::Breach, Place::force(design.ref, "mostJets"),
            TR("battletech", "It has too many jump jets: %2, where its chassis takes %1.")
                .with(figures.integer("mostJets"), jets)});
    }
    for (int part = 0; part < mostParts; ++part)
        reviewLocation(plan, design, part, problems);
}

void mount(const Plan& plan, Row& row, const Entry& item)
{
    const Chassis chassis = *chassisOf(plan.entry(row.type).kind);
    const FieldReader figures = figuresOf(plan, row);
    const Item mounted = readItem(item);
    Equipment equipment = plan.equipmentOf(row);
    const auto crowding = [&](int part) {
        const std::string key = partKeys(chassis)[part];
        const Value limits = limitsOf(figures, key);
        Filling filling = fillingOf(plan, equipment[key]);
        filling.add(mounted);
        // Where its limits are not known, a head has one slot and the centre and legs have four.
        const int usual = std::array{1, 4, 10, 10, 8, 8, 4, 4}[part];
        return std::pair(
            filling.lacksHardpoints(limits), limits.isNull() ? filling.slotsUsed > usual : filling.lacksSlots(limits));
    };
    const bool hasTurret = chassis == Chassis::Vehicle && figures.real("structure.turret") > 0;
    const std::string key = partKeys(chassis)[std::ranges::min(placesFor(chassis, mounted, hasTurret), {}, crowding)];
    setEquipment(plan, row, key, equipment[key].size(), item.name);
}

} // namespace muster::battletech
