// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/definitions.h"

#include "models/formats/limits.h"
#include "models/games/battletech/import/engine.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/text/cancelling.h"
#include "models/text/names.h"

#include <set>

namespace muster::battletech {
namespace {

/// Null if the unit has no such location.
const Option<Part>* partNamed(const Entry& unit, const std::string& written)
{
    const Options<Part>& parts = partsOf(*chassisOf(unit.kind));
    const auto part = std::ranges::find_if(
        parts, [&](const Option<Part>& each) { return parts.size() == 1 || folded(each.id) == folded(written); });
    return part == parts.end() ? nullptr : &*part;
}

std::string kindOfChassis(const Value& chassis)
{
    if (!chassis.at("locations").isList())
        return kinds::turret;
    const auto isFront = [](const Value& location) { return folded(location.at("location").word()) == "front"; };
    return std::ranges::any_of(chassis.at("locations").list(), isFront) ? kinds::vehicle : kinds::mech;
}

Value limitsIn(const Value& location, const std::string& key, std::set<std::string>& unknownMounts)
{
    Fields limits = fieldsOf({{keys::location, key}, {keys::armor, positivePart(numberIn(location.at("maxarmor")))},
        {keys::rearArmor, positivePart(numberIn(location.at("maxreararmor")))},
        {keys::mostSlots, numberIn(location.at("inventoryslots"))}});
    for (const Value& hardpoint : location.at("hardpoints").list()) {
        const Value& written = hardpoint.at(hardpoint.at("weaponmountid").isWord() ? "weaponmountid" : "weaponmount");
        const std::optional<Category> category = categoryIn(written);
        const bool isOmni = flagIn(hardpoint.at("omni"));
        if (!isOmni && !category)
            unknownMounts.insert(written.word());
        const Key<double> mount = isOmni ? keys::omni : hardpointKey(category.value_or(Category::Support));
        put(limits, mount, 1 + limits.at(mount).number());
    }
    return limits;
}

void readChassis(const Definition& chassis, Entry& unit, Findings& findings)
{
    const Value& from = chassis.content;
    Fields& to = unit.fields;
    copyFields(from, to,
        {{"tonnage", keys::tons}, {"weightclass", keys::weightClass}, {"movementcapdefid", keys::movementId},
            {"spotterdistancemultiplier", keys::spotter}, {"visibilitymultiplier", keys::visibility},
            {"sensorrangemultiplier", keys::sensors}, {"signature", keys::signature},
            {"initialtonnage", keys::bareTons}, {"maxjumpjets", keys::mostJets}, {"stability", keys::stability}});
    if (unit.kind == kinds::mech) {
        copyFields(from, to,
            {{"meleedamage", keys::meleeDamage}, {"meleeinstability", keys::meleeInstability},
                {"meleetohitmodifier", keys::meleeAccuracy}, {"dfadamage", keys::dropDamage},
                {"dfainstability", keys::dropInstability}, {"dfatohitmodifier", keys::dropAccuracy},
                {"dfaselfdamage", keys::landingDamage}});
        copyPrice(from, to, keys::chassisPrice);
        // These are points of heat, and no count of sinks.
        if (const Value& points = from.at("heatsinks"); !points.isNull())
            to.set(keys::sinking, numberIn(points) == 0 ? Value() : Value(HeatRules().sinking + numberIn(points)));
    }
    if (const std::string drive = lowered(from.at("movementtype").word());
        unit.kind == kinds::vehicle && (drive == "tracked" || drive == "wheeled"))
        to.set(keys::drive, drive);
    if (unit.kind == kinds::turret)
        copyField(from, {"maxinternalstructure"}, to, keys::structure.of(partOf(Chassis::Turret, TurretBody).id));
    Value::List limits;
    std::set<std::string> unknownMounts;
    for (const Value& location : from.at("locations").list()) {
        if (const Option<Part>* part = partNamed(unit, location.at("location").word())) {
            copyField(location, {"internalstructure"}, to, keys::structure.of(part->id));
            limits.push_back(limitsIn(location, part->id, unknownMounts));
        }
    }
    if (unit.kind != kinds::mech || limits.empty())
        return;
    to.set(keys::limits, limits);
    if (const Text unknown = Text::join({unknownMounts.begin(), unknownMounts.end()}); !unknown.empty())
        findings.omissions.push_back({Omission::Kind::Part, chassis.file,
            TR("battletech", "These hardpoints are of no known category, and were taken for Support: %1.")
                .with(unknown)});
}

void readArmor(const Value& from, const char* frontKey, const char* rearKey, Entry& unit)
{
    if (unit.kind == kinds::turret)
        copyField(from, {frontKey}, unit.fields, keys::armor.of(partOf(Chassis::Turret, TurretBody).id));
    for (const Value& location : from.at("locations").list()) {
        const Option<Part>* part = partNamed(unit, location.at("location").word());
        // -1 stands for none.
        const auto copy = [&](const char* written, const Key<double>& layer) {
            if (const Value& points = location.at(written); !points.isNull())
                unit.fields.set(layer.of(part->id), numberIn(points) < 0 ? Value() : points);
        };
        if (part)
            copy(frontKey, keys::armor);
        if (part && hasRearArmor(*chassisOf(unit.kind), part->value))
            copy(rearKey, keys::rearArmor);
    }
}

class UnitReader
{
public:
    UnitReader(const ImportRequest& request, const Definitions& definitions, Armory& armory, Findings& findings)
        : m_request(request)
        , m_definitions(definitions)
        , m_armory(armory)
        , m_findings(findings)
    {
        const auto engineer
            = std::ranges::find(definitions.mods(), "MechEngineer", &std::pair<std::string, Value>::first);
        if (engineer != definitions.mods().end())
            m_engineering = engineer->second;
        for (const std::vector<Entry>* entries : {&request.known.entries(), &std::as_const(findings.entries)}) {
            for (const Entry& entry : *entries) {
                if (!chassisOf(entry.kind))
                    m_items[entry.id] = &entry;
            }
        }
        for (const Entry& entry : request.known.entries()) {
            if (!chassisOf(entry.kind))
                continue;
            m_knownUnits.push_back(&entry);
            m_carriers[entry.fields.at(keys::chassisId).word()] = &entry;
            if (!entry.isEstimated(keys::walk))
                m_carriers[entry.fields.at(keys::movementId).word()] = &entry;
        }
        m_items.erase(std::string());
        m_carriers.erase(std::string());
    }

    void run()
    {
        for (const Definition& definition : m_definitions.all()) {
            throwIfCancelled(m_request.watch.stop);
            if (definition.kind == Definition::Kind::Unit)
                readUnit(definition, definition.isFragment ? m_request.known.find(definition.id) : nullptr);
        }
        // A chassis or movement file alone changes the units of the catalogue that use it.
        for (const Entry* known : m_knownUnits) {
            const Definition* own = m_definitions.find(known->id);
            const Definition* part = m_definitions.find(known->fields.at(keys::chassisId).word());
            part = part ? part : m_definitions.find(known->fields.at(keys::movementId).word());
            if (part && (!own || own->kind != Definition::Kind::Unit))
                readUnit({.id = known->id, .file = part->file}, known);
        }
        for (const Definition& definition : m_definitions.all()) {
            if (definition.kind == Definition::Kind::Chassis && !m_used.contains(&definition))
                readBareChassis(definition);
        }
        for (const Definition& definition : m_definitions.all()) {
            if (definition.kind == Definition::Kind::Movement && !m_used.contains(&definition) && !definition.isOfAMod)
                omit(Omission::Kind::Unusable, definition,
                    TR("battletech", "No chassis among these files or in the catalogue uses it. Import it with one."));
        }
        if (m_withoutEngine > 0) {
            m_findings.omissions.push_back({Omission::Kind::Part, {},
                TR("battletech",
                    "MechEngineer fits an engine to mechs without one as the game starts. Here they keep the stock rules, as an estimate. Their number: %1.")
                    .with(m_withoutEngine)});
        }
        std::ranges::move(m_units, std::back_inserter(m_findings.entries));
    }

private:
    void omit(Omission::Kind kind, const Definition& definition, Text reason)
    {
        m_findings.omissions.push_back({kind, definition.file, std::move(reason)});
    }

    const Entry* carrierOf(const std::string& id) const
    {
        const auto found = m_carriers.find(id);
        return found == m_carriers.end() ? nullptr : found->second;
    }

    const Definition* use(const std::string& id, Definition::Kind kind)
    {
        const Definition* definition = m_definitions.find(id);
        if (!definition || definition->kind != kind)
            return nullptr;
        m_used.insert(definition);
        return definition;
    }

    /// Returns the ids that it could not find.
    std::vector<Text> gather(
        const Value& inventory, bool isFixed, const Entry& unit, std::vector<Fitting>& fittings) const
    {
        std::set<std::string> missing;
        for (const Value& item : inventory.list()) {
            const std::string& id = item.at("componentdefid").word();
            const std::string& location = item.at("mountedlocation").word();
            const auto known = m_items.find(id);
            const Option<Part>* part = unit.kind.empty() ? nullptr : partNamed(unit, location);
            const std::string slot = part ? part->id : (unit.kind.empty() ? location : std::string());
            if (known == m_items.end())
                missing.insert(id);
            else if (slot.empty())
                missing.insert(id + " @ " + location);
            else if (fittings.size() <= limits::keysInObject)
                fittings.push_back({&item, known->second, &m_definitions.contentOf(id), slot, isFixed});
        }
        return {missing.begin(), missing.end()};
    }

    void readUnit(const Definition& definition, const Entry* stock)
    {
        const Value& from = definition.content;
        Entry unit = stock ? *stock : Entry{.name = shownName(definition), .id = definition.id};
        const std::string chassisId = from.at("chassisid").isWord() ? trimmed(from.at("chassisid").word())
                                                                    : unit.fields.at(keys::chassisId).word();
        const Definition* chassis = use(chassisId, Definition::Kind::Chassis);
        if (const Entry* carrier = carrierOf(chassisId); chassis && !chassis->isFragment) {
            unit.kind = kindOfChassis(chassis->content);
        } else if (carrier && chassisId != unit.fields.at(keys::chassisId).word()) {
            unit.kind = carrier->kind;
            unit.fields = carrier->fields;
            unit.estimated = carrier->estimated;
        } else if (!stock || chassisId != unit.fields.at(keys::chassisId).word()) {
            std::vector<Fitting> fittings;
            std::vector<Text> missing = gather(from.at("inventory"), false, unit, fittings);
            missing.insert(missing.begin(), chassisId);
            omit(Omission::Kind::Unusable, definition,
                TR("battletech",
                    "Its chassis is neither among these files nor in the catalogue. Import it together with: %1.")
                    .with(Text::join(missing)));
            return;
        }
        unit.fields.set(keys::chassisId, chassisId);
        if (chassis)
            readChassis(*chassis, unit, m_findings);
        readArmor(from, "assignedarmor", "assignedreararmor", unit);
        if (unit.kind == kinds::mech)
            copyPrice(from, unit.fields, keys::price);
        const bool hasEngine = (from.at("inventory").isList() || !stock) && equip(definition, chassis, unit);
        finish(definition, std::move(unit), hasEngine);
    }

    /// Returns whether it has one of MechEngineer's engines.
    bool equip(const Definition& definition, const Definition* chassis, Entry& unit)
    {
        std::vector<Fitting> fittings;
        std::vector<Text> missing = gather(definition.content.at("inventory"), false, unit, fittings);
        const Value& fixed = m_definitions.contentOf(chassis ? chassis->id : std::string()).at("fixedequipment");
        std::ranges::move(gather(fixed, true, unit, fittings), std::back_inserter(missing));
        std::erase(unit.estimated, keys::equipment.name());
        if (!missing.empty()) {
            unit.estimated.emplace_back(keys::equipment.name());
            omit(Omission::Kind::Part, definition,
                TR("battletech",
                    "It goes without these, which are neither among the usable files nor in the catalogue: %1.")
                    .with(Text::join(missing)));
        }
        m_armory.arm(fittings);
        const auto sinkingOf = [&](const std::string& id) {
            return m_items.contains(id) ? numberIn(m_items[id]->fields.at(keys::sinking)) : 0;
        };
        const bool hasEngine
            = unit.kind == kinds::mech && fitEngine(m_engineering.at("settings"), sinkingOf, fittings, unit.fields);
        if (unit.kind == kinds::mech && !hasEngine && !m_engineering.isNull()) {
            unit.estimated.emplace_back(keys::sinking.name());
            ++m_withoutEngine;
        }
        // Without its chassis's own file, what the catalogue has as fixed stays.
        const bool keepsFixed = (!chassis || chassis->isFragment) && !fixed.isList();
        Value::List records = keepsFixed ? unit.fields.at(keys::fixedItems).list() : Value::List();
        unit.equipment.clear();
        for (const Value& record : records)
            unit.equipment[record.at(keys::location).word()].push_back(record.at(keys::itemName).word());
        for (const Fitting& fitting : fittings) {
            unit.equipment[fitting.slot].push_back(fitting.item->name);
            if (fitting.isFixed)
                records.emplace_back(fieldsOf({{keys::location, fitting.slot}, {keys::itemName, fitting.item->name}}));
        }
        unit.fields.set(keys::fixedItems, records.empty() ? Value() : Value(std::move(records)));
        return hasEngine;
    }

    void readBareChassis(const Definition& definition)
    {
        const Value& from = definition.content;
        const std::string name = trimmed(shownName(definition) + " " + from.at("variantname").word());
        Entry unit{.kind = kindOfChassis(from), .name = name + " (bare chassis)", .id = definition.id};
        unit.fields.set(keys::chassisId, definition.id);
        readChassis(definition, unit, m_findings);
        readArmor(from, "maxarmor", "maxreararmor", unit);
        finish(definition, std::move(unit), false);
    }

    /// Adds how it moves, unless its engine says so.
    void finish(const Definition& definition, Entry unit, bool hasEngine)
    {
        const std::string id = unit.fields.at(keys::movementId).word();
        const Definition* movement = use(id, Definition::Kind::Movement);
        if (hasEngine) {
            m_units.push_back(std::move(unit));
            return;
        }
        const Entry* model = carrierOf(id);
        const bool isGuess = unit.kind != kinds::turret && !movement && !model;
        if (isGuess && unit.fields.at(keys::walk).isNull())
            model = likeInWeight(unit);
        if (movement || model) {
            std::erase_if(unit.estimated,
                [](const std::string& key) { return key == keys::walk.name() || key == keys::sprint.name(); });
            for (const auto& [key, field] :
                {std::pair{"maxwalkdistance", keys::walk}, {"maxsprintdistance", keys::sprint}}) {
                if (model && (isGuess || unit.fields.at(field).isNull() || model->id != unit.id))
                    unit.fields.set(field, model->fields.at(field));
                if (movement)
                    copyField(movement->content, {key}, unit.fields, field);
            }
        }
        if (isGuess && model) {
            unit.estimated.insert(unit.estimated.end(), {keys::walk.name(), keys::sprint.name()});
            omit(Omission::Kind::Part, definition,
                TR("battletech", "Its movement file, %1, is missing, so its speed is estimated as that of the %2.")
                    .with(id, model->name));
        }
        m_units.push_back(std::move(unit));
    }

    const Entry* likeInWeight(const Entry& unit) const
    {
        const auto unlikeness = [&](const Entry* known) {
            return std::tuple(known->isEstimated(keys::walk), known->kind != unit.kind,
                std::abs(known->fields.at(keys::tons).number() - unit.fields.at(keys::tons).number()));
        };
        return m_knownUnits.empty() ? nullptr : std::ranges::min(m_knownUnits, {}, unlikeness);
    }

    const ImportRequest& m_request;
    const Definitions& m_definitions;
    Armory& m_armory;
    Findings& m_findings;
    Value m_engineering; ///< MechEngineer's mod.json, if it loads
    std::vector<Entry> m_units;
    int m_withoutEngine = 0;
    std::unordered_map<std::string, const Entry*> m_items; ///< by id
    std::vector<const Entry*> m_knownUnits;
    /// A known unit for the id of each chassis and movement file.
    std::unordered_map<std::string, const Entry*> m_carriers;
    std::set<const Definition*> m_used;
};

} // namespace

void readUnits(const ImportRequest& request, const Definitions& definitions, Armory& armory, Findings& findings)
{
    UnitReader(request, definitions, armory, findings).run();
}

} // namespace muster::battletech
