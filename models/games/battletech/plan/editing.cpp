// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/editing.h"

#include "models/plan/edits.h"

namespace muster::battletech {
namespace {

constexpr double armorPerTon = 80;

/// A row's own figures over those of its type.
FieldReader figuresOf(const Plan& plan, const Row& row)
{
    const Entry& type = plan.entry(row.type);
    return {schema().kindOf(type).fields, row.fields, &type.fields};
}

/// Nothing if the limits of this location are not known.
std::optional<FieldReader> limitsOf(const FieldReader& figures, Part part)
{
    for (const Value& record : figures[keys::limits]) {
        if (const FieldReader limits(figures.spec(keys::limits).columns, record.fields());
            limits[keys::location] == part)
            return limits;
    }
    return std::nullopt;
}

/// What is mounted in one location.
struct Filling
{
    int slotsUsed = 0;
    std::map<Category, int> weapons;

    void add(const Item& item)
    {
        slotsUsed += item.size;
        weapons[item.category] += item.kind == Item::Kind::Weapon ? 1 : 0;
    }

    bool lacksHardpoints(const FieldReader& limits) const
    {
        double surplus = 0;
        for (const auto& [category, count] : weapons)
            surplus += positivePart(count - limits[hardpointKey(category)]);
        return surplus > limits[keys::omni];
    }
};

Filling fillingOf(const Plan& plan, const std::vector<std::string>& names)
{
    Filling filling;
    for (const std::string& name : names)
        filling.add(readItem(plan.entry(name)));
    return filling;
}

void reviewLocation(const Plan& plan, const UnitDesign& design, const Option<Part>& part, Problems& problems)
{
    const Row& row = plan.row(design.ref);
    const std::optional<FieldReader> limits = limitsOf(figuresOf(plan, row), part.value);
    if (!limits)
        return;
    const auto warn = [&](const auto& key, Text text) {
        problems.push_back({Severity::Breach, Place::force(design.ref, key.of(part.id)), std::move(text)});
    };
    const Filling filling = fillingOf(plan, plan.equipmentOf(row)[part.id]);
    if (const double most = (*limits)[keys::mostSlots]; filling.slotsUsed > most)
        warn(keys::equipment,
            TR("battletech", "%1: its equipment needs %2 slots, and there are %3. Move something.")
                .with(part.label, filling.slotsUsed, plain(most)));
    if (filling.lacksHardpoints(*limits))
        warn(keys::equipment,
            TR("battletech", "%1: there are not the hardpoints for these weapons. Move one.").with(part.label));
    if (const double most = (*limits)[keys::armor]; design.plating.armor[part.value] > most)
        warn(keys::armor, TR("battletech", "%1: it can carry at most %2 armor.").with(part.label, plain(most)));
    if (const double most = (*limits)[keys::rearArmor]; design.plating.rearArmor[part.value] > most)
        warn(
            keys::rearArmor, TR("battletech", "%1: it can carry at most %2 rear armor.").with(part.label, plain(most)));
}

/// The locations in which a player would try an item, the likeliest first.
std::vector<Part> placesFor(Chassis chassis, const Item& item, bool hasTurret)
{
    const bool isWeapon = item.kind == Item::Kind::Weapon;
    if (chassis != Chassis::Mech)
        return {chassis == Chassis::Vehicle && isWeapon && hasTurret ? TurretTop : Front};
    if (isWeapon)
        return {RightTorso, LeftTorso, RightArm, LeftArm, CentreTorso, Head};
    if (item.kind == Item::Kind::Ammo || item.isJet || item.sinking > 0)
        return {LeftLeg, RightLeg, LeftTorso, RightTorso, CentreTorso};
    return {CentreTorso, LeftTorso, RightTorso, Head};
}

/// Tons of armor and equipment.
double loadOf(const Plan& plan, const Row& row)
{
    const FieldReader figures = figuresOf(plan, row);
    const Chassis chassis = *chassisOf(plan.entry(row.type).kind);
    Equipment equipment = plan.equipmentOf(row);
    double tons = 0;
    for (const Option<Part>& part : partsOf(chassis)) {
        const double rear = hasRearArmor(chassis, part.value) ? figures[keys::rearArmor.of(part.id)] : 0;
        tons += (figures[keys::armor.of(part.id)] + rear) / armorPerTon;
        for (const std::string& name : equipment[part.id])
            tons += plan.entry(name).fields.at(keys::tons).number();
    }
    return tons;
}

} // namespace

double bareTonsOf(const Plan& plan, const Row& row)
{
    if (const std::optional<double> given = figuresOf(plan, row).find(keys::bareTons))
        return *given;
    const Row stock{.type = row.type};
    // A type that comes with no equipment says nothing of what it can carry.
    return plan.equipmentOf(stock).empty() ? 0 : figuresOf(plan, stock)[keys::tons] - loadOf(plan, stock);
}

void reviewLoadout(const Plan& plan, const UnitDesign& design, Problems& problems)
{
    if (design.bare.chassis != Chassis::Mech)
        return;
    const Row& row = plan.row(design.ref);
    if (const double tons = bareTonsOf(plan, row) + loadOf(plan, row);
        design.tons > 0 && !isWithin(tons, design.tons + 0.05)) {
        problems.push_back(
            {Severity::Breach, Place::force(design.ref, keys::equipment.of(partOf(Chassis::Mech, CentreTorso).id)),
                TR("battletech", "It weighs %1 tons, and its chassis carries %2. Take off equipment or armor.")
                    .with(plain(tons), plain(design.tons))});
    }
    const std::optional<int> mostJets = figuresOf(plan, row).find(keys::mostJets);
    if (const auto jets = std::ranges::count_if(design.items, &Item::isJet); mostJets && jets > *mostJets) {
        problems.push_back({Severity::Breach, Place::force(design.ref, keys::mostJets),
            TR("battletech", "It has too many jump jets: %2, where its chassis takes %1.").with(*mostJets, jets)});
    }
    for (const Option<Part>& part : partsOf(Chassis::Mech))
        reviewLocation(plan, design, part, problems);
}

std::vector<const Entry*> byPromise(const std::vector<const Entry*>& items)
{
    std::map<Item::Kind, std::multimap<double, const Entry*, std::greater<>>> ranked;
    for (const Entry* entry : items) {
        const Item item = readItem(*entry);
        const double use = item.kind == Item::Kind::Weapon ? item.ballistics.damage * item.ballistics.shots : 1;
        ranked[item.kind].emplace(use / (1 + positivePart(item.tons)), entry);
    }

    std::vector<const Entry*> ordered;
    const auto takeBest = [&](Item::Kind kind) {
        auto& left = ranked[kind];
        if (!left.empty())
            ordered.push_back(left.extract(left.begin()).mapped());
        return !left.empty();
    };
    for (bool isMore = true; isMore;) {
        isMore = takeBest(Item::Kind::Weapon);
        isMore = takeBest(Item::Kind::Gear) || isMore;
    }
    while (takeBest(Item::Kind::Ammo)) {}
    return ordered;
}

void mount(const Plan& plan, Row& row, const Entry& item)
{
    const Chassis chassis = *chassisOf(plan.entry(row.type).kind);
    const FieldReader figures = figuresOf(plan, row);
    const Item mounted = readItem(item);
    Equipment equipment = plan.equipmentOf(row);
    const auto crowding = [&](Part part) {
        Filling filling = fillingOf(plan, equipment[partOf(chassis, part).id]);
        filling.add(mounted);
        if (const std::optional<FieldReader> limits = limitsOf(figures, part))
            return std::pair(filling.lacksHardpoints(*limits), filling.slotsUsed > (*limits)[keys::mostSlots]);
        // Where its limits are not known, a head has one slot and the centre and legs have four.
        return std::pair(false, filling.slotsUsed > std::array{1, 4, 10, 10, 8, 8, 4, 4}[part]);
    };
    const bool hasTurret
        = chassis == Chassis::Vehicle && figures[keys::structure.of(partOf(chassis, TurretTop).id)] > 0;
    const std::string& key = partOf(chassis, std::ranges::min(placesFor(chassis, mounted, hasTurret), {}, crowding)).id;
    setEquipment(plan, row, key, equipment[key].size(), item.name);
}

} // namespace muster::battletech
