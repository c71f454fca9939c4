// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/wear.h"

#include "models/text/names.h"

#include <cmath>

namespace muster::battletech {
namespace {

constexpr double mostWear = 1e6;

auto layers()
{
    return std::array{std::pair(keys::armor, &Plating::armor), std::pair(keys::rearArmor, &Plating::rearArmor),
        std::pair(keys::structure, &Plating::structure)};
}

/// Damage that has no location wears down all armor alike, and then all structure.
void spread(double points, UnitDesign& design)
{
    for (const auto& alike : {std::vector{&Plating::armor, &Plating::rearArmor}, {&Plating::structure}}) {
        double left = 0;
        for (const auto layer : alike) {
            for (int part = 0; part < mostParts; ++part)
                left += (design.plating.*layer)[part] - (design.worn.*layer)[part];
        }
        const double share = left > 0 ? std::clamp(points / left, 0.0, 1.0) : 0;
        for (const auto layer : alike) {
            for (int part = 0; part < mostParts; ++part)
                (design.worn.*layer)[part]
                    = std::lerp((design.worn.*layer)[part], (design.plating.*layer)[part], share);
        }
        points -= left;
    }
}

} // namespace

FieldSpecs wearFields(Chassis chassis)
{
    const FieldSpec location
        = FieldSpec::choice(keys::location, TR("battletech", "Location"), partsOf(chassis)).defaultingTo({});
    const FieldSpec item = FieldSpec::words(keys::itemName, TR("battletech", "Item"));
    return {
        FieldSpec::real(keys::damageTaken, TR("battletech", "Damage taken"), 0, mostWear)
            .explained(TR("battletech",
                "In all. What the locations below do not account for wears down all armor alike, and then all structure.")),
        FieldSpec::integer(keys::injuries, TR("battletech", "Injuries"), 0, 100),
        FieldSpec::real(keys::heatCarried, TR("battletech", "Heat at the start"), 0, mostWear)
            .hidden(chassis != Chassis::Mech),
        FieldSpec::real(keys::instabilityCarried, TR("battletech", "Instability at the start"), 0, mostWear)
            .hidden(chassis != Chassis::Mech),
        FieldSpec::records(keys::damageByLocation, TR("battletech", "By location"),
            {location, FieldSpec::real(keys::armor, TR("battletech", "Armor"), 0, mostWear),
                FieldSpec::real(keys::rearArmor, TR("battletech", "Rear armor"), 0, mostWear),
                FieldSpec::real(keys::structure, TR("battletech", "Structure"), 0, mostWear)})
            .explained(
                TR("battletech", "The armor, rear armor and structure lost, a location to a line: leftArm 40 0 12")),
        FieldSpec::records(keys::ammoUsed, TR("battletech", "Ammunition used"),
            {FieldSpec::integer(keys::rounds, TR("battletech", "Rounds"), 0, mostWear, {}), item})
            .explained(TR("battletech", "The rounds fired and the name of their box, one to a line.")),
        FieldSpec::records(keys::itemsLost, TR("battletech", "Items lost"), {location, item})
            .explained(TR("battletech", "The location and the name of a destroyed item, one to a line."))};
}

bool readWear(const FieldReader& fields, UnitDesign& design)
{
    design.injuries = fields[keys::injuries];
    if (design.bare.chassis == Chassis::Mech) {
        design.heatCarried = fields[keys::heatCarried];
        design.instabilityCarried = fields[keys::instabilityCarried];
    }
    for (const Value& record : fields[keys::damageByLocation]) {
        const FieldReader cells(fields.spec(keys::damageByLocation).columns, record.fields());
        const int part = cells[keys::location];
        for (const auto& [key, layer] : layers())
            (design.worn.*layer)[part]
                = std::min((design.plating.*layer)[part], (design.worn.*layer)[part] + cells[key]);
    }
    spread(fields[keys::damageTaken] - design.worn.total(), design);

    for (const Value& record : fields[keys::itemsLost]) {
        const FieldReader cells(fields.spec(keys::itemsLost).columns, record.fields());
        const auto lost = std::ranges::find_if(design.items, [&](const Item& item) {
            return !item.isLost && item.part == cells[keys::location]
                && folded(item.name) == folded(cells[keys::itemName]);
        });
        if (lost != design.items.end())
            lost->isLost = true;
    }
    const auto isGone = [&](int part) {
        return design.worn.structure[part] > 0 && design.worn.structure[part] >= design.plating.structure[part];
    };
    for (Item& item : std::span(design.items).subspan(1))
        item.isLost = item.isLost || isGone(item.part);
    for (const Value& record : fields[keys::ammoUsed]) {
        auto used = static_cast<int>(record.at(keys::rounds).number());
        for (Item& item : design.items) {
            if (item.isLost || folded(item.name) != folded(record.at(keys::itemName).word()))
                continue;
            const int taken = std::min(used, item.rounds - item.roundsUsed);
            item.roundsUsed += taken;
            used -= taken;
        }
    }
    if (design.bare.chassis == Chassis::Mech)
        return !isGone(Head) && !isGone(CentreTorso) && !(isGone(LeftLeg) && isGone(RightLeg));
    return std::ranges::none_of(partsOf(design.bare.chassis), isGone, &Option<Part>::value);
}

Fields wearOf(const Unit& unit, bool goesOn)
{
    const UnitDesign& design = *unit.design;
    Value::List locations;
    for (const Option<Part>& part : partsOf(unit.chassis)) {
        Fields record = fieldsOf({{keys::location, part.id}});
        bool isWorn = false;
        for (const auto& [key, layer] : layers()) {
            const double left = (unit.plating.*layer)[part.value];
            const double lost = (design.plating.*layer)[part.value] - left;
            // Rounding must neither destroy a location nor bring one back.
            record.set(key, (left > 0 ? std::floor(lost * 100 + 1e-6) : std::ceil(lost * 100)) / 100);
            isWorn = isWorn || lost > 0;
        }
        if (isWorn)
            locations.emplace_back(std::move(record));
    }
    Value::List lost;
    std::map<std::string, int> fired;
    for (int index = 1; index < std::ssize(design.items); ++index) {
        const Item& item = design.items[index];
        if (unit.works(index) && unit.itemStates[index].rounds < item.rounds)
            fired[item.name] += item.rounds - unit.itemStates[index].rounds;
        else if (!unit.works(index) && unit.plating.structure[item.part] > 0)
            lost.emplace_back(
                fieldsOf({{keys::location, partOf(unit.chassis, item.part).id}, {keys::itemName, item.name}}));
    }
    Value::List used;
    for (const auto& [name, rounds] : fired)
        used.emplace_back(fieldsOf({{keys::rounds, rounds}, {keys::itemName, name}}));
    const auto ifAny = [](const Value::List& list) { return list.empty() ? Value() : Value(list); };
    const double taken = std::floor((design.plating.total() - unit.plating.total()) * 100 + 1e-6) / 100;
    const auto carried
        = [goesOn](double amount) { return goesOn && amount > 0 ? Value(std::round(amount * 100) / 100) : Value(); };
    return fieldsOf({{keys::heatCarried, carried(unit.heat)}, {keys::instabilityCarried, carried(unit.instability)},
        {keys::damageTaken, taken > 0 ? Value(taken) : Value()},
        {keys::injuries, unit.injuries > 0 ? Value(unit.injuries) : Value()},
        {keys::damageByLocation, ifAny(locations)}, {keys::ammoUsed, ifAny(used)}, {keys::itemsLost, ifAny(lost)}});
}

} // namespace muster::battletech
