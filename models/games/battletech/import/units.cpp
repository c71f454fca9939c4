// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/units.h"

#include "models/games/battletech/import/components.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/games/battletech/plan/schema.h"
#include "models/text/cancelling.h"
#include "models/text/names.h"

#include <set>

namespace muster::battletech {
namespace {

const Value& fieldOf(const Entry& entry, std::string_view key)
{
    static const Value absent;
    const Value* value = entry.fields.find(key);
    return value ? *value : absent;
}

/// Empty if the unit has no such location.
std::string partKeyFor(const Entry& unit, const std::string& written)
{
    const std::span keys = partKeys(*chassisOf(unit.kind));
    const auto key = keys.size() == 1 ? keys.begin() : std::ranges::find(keys, folded(written), folded);
    return key == keys.end() ? std::string() : *key;
}

std::string kindOfChassis(const Value& chassis)
{
    if (!chassis.at("locations").isList())
        return "turret";
    const auto isFront = [](const Value& location) { return folded(location.at("location").word()) == "front"; };
    return std::ranges::any_of(chassis.at("locations").list(), isFront) ? "vehicle" : "mech";
}

Value limitsIn(const Value& location, const std::string& key, std::set<std::string>& unknownMounts)
{
    Fields limits = fieldsOf({{"location", key}, {"armor", positivePart(numberIn(location.at("maxarmor")))},
        {"rearArmor", positivePart(numberIn(location.at("maxreararmor")))},
        {"slots", numberIn(location.at("inventoryslots"))}});
    for (const Value& hardpoint : location.at("hardpoints").list()) {
        const Value& written = hardpoint.at(hardpoint.at("weaponmountid").isWord() ? "weaponmountid" : "weaponmount");
        std::string mount = flagIn(hardpoint.at("omni")) ? "omni" : categoryIn(written);
        if (mount.empty()) {
            unknownMounts.insert(written.word());
            mount = otherCategory;
        }
        limits.set(mount, 1 + (limits.find(mount) ? limits.find(mount)->number() : 0));
    }
    return limits;
}

void readChassis(const Definition& chassis, Entry& unit, Findings& findings)
{
    const Value& from = chassis.content;
    Fields& to = unit.fields;
    for (const auto& [key, field] :
        {std::pair{"tonnage", "tons"}, {"weightclass", "weightClass"}, {"movementcapdefid", "movementId"},
            {"spotterdistancemultiplier", "spotter"}, {"visibilitymultiplier", "visibility"},
            {"sensorrangemultiplier", "sensors"}, {"signature", "signature"}, {"initialtonnage", "bareTons"},
            {"heatsinks", "heatSinks"}, {"maxjumpjets", "mostJets"}, {"stability", "stability"}})
        copyField(from, {key}, to, field);
    if (unit.kind == "turret")
        copyField(from, {"maxinternalstructure"}, to, "structure.turret");
    Value::List limits;
    std::set<std::string> unknownMounts;
    for (const Value& location : from.at("locations").list()) {
        if (const std::string key = partKeyFor(unit, location.at("location").word()); !key.empty()) {
            copyField(location, {"internalstructure"}, to, "structure." + key);
            limits.push_back(limitsIn(location, key, unknownMounts));
        }
    }
    if (unit.kind != "mech" || limits.empty())
        return;
    to.set("limits", limits);
    if (const Text unknown = Text::join({unknownMounts.begin(), unknownMounts.end()}); !unknown.empty())
        findings.omissions.push_back({Omission::Kind::Part, chassis.file,
            TR("battletech", "These hardpoints are of no known category, and were taken for Support: %1.")
                .with(unknown)});
}

void readArmor(const Value& from, const char* frontKey, const char* rearKey, Entry& unit)
{
    if (unit.kind == "turret")
        copyField(from, {frontKey}, unit.fields, "armor.turret");
    for (const Value& location : from.at("locations").list()) {
        const std::string key = partKeyFor(unit, location.at("location").word());
        // -1 stands for none.
        const auto copy = [&](const char* written, const std::string& layer) {
            if (const Value& points = location.at(written); !points.isNull())
                unit.fields.set(layer + key, numberIn(points) < 0 ? Value() : points);
        };
        if (!key.empty())
            copy(frontKey, "armor.");
        if (key.ends_with("Torso"))
            copy(rearKey, "rearArmor.");
    }
}

class UnitReader
{
public:
    UnitReader(const ImportRequest& request, const Definitions& definitions, Findings& findings)
        : m_request(request)
        , m_definitions(definitions)
        , m_findings(findings)
    {
        for (const std::vector<Entry>* entries : {&request.known.entries(), &std::as_const(findings.entries)}) {
            for (const Entry& entry : *entries) {
                if (!chassisOf(entry.kind))
                    m_itemNames[entry.id] = entry.name;
            }
        }
        for (const Entry& entry : request.known.entries()) {
            if (!chassisOf(entry.kind))
                continue;
            m_knownUnits.push_back(&entry);
            m_carriers[fieldOf(entry, "chassisId").word()] = &entry;
            if (!entry.isEstimated("walk"))
                m_carriers[fieldOf(entry, "movementId").word()] = &entry;
        }
        m_itemNames.erase(std::string());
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
            const Definition* part = m_definitions.find(fieldOf(*known, "chassisId").word());
            part = part ? part : m_definitions.find(fieldOf(*known, "movementId").word());
            if (part && (!own || own->kind != Definition::Kind::Unit))
                readUnit({.id = known->id, .file = part->file}, known);
        }
        for (const Definition& definition : m_definitions.all()) {
            if (definition.kind == Definition::Kind::Chassis && !m_used.contains(&definition))
                readBareChassis(definition);
        }
        for (const Definition& definition : m_definitions.all()) {
            if (definition.kind == Definition::Kind::Movement && !m_used.contains(&definition))
                omit(Omission::Kind::Unusable, definition,
                    TR("battletech", "No chassis among these files or in the catalogue uses it. Import it with one."));
        }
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
    std::vector<Text> mountAll(const Value& inventory, Entry& unit) const
    {
        std::set<std::string> missing;
        for (const Value& item : inventory.list()) {
            const std::string& id = item.at("componentdefid").word();
            const std::string& location = item.at("mountedlocation").word();
            const auto name = m_itemNames.find(id);
            const std::string slot = unit.kind.empty() ? location : partKeyFor(unit, location);
            if (name == m_itemNames.end())
                missing.insert(id);
            else if (slot.empty())
                missing.insert(id + " @ " + location);
            else
                unit.equipment[slot].push_back(name->second);
        }
        return {missing.begin(), missing.end()};
    }

    void readUnit(const Definition& definition, const Entry* stock)
    {
        const Value& from = definition.content;
        Entry unit = stock ? *stock : Entry{.name = shownName(definition), .id = definition.id};
        const std::string chassisId
            = from.at("chassisid").isWord() ? trimmed(from.at("chassisid").word()) : fieldOf(unit, "chassisId").word();
        const Definition* chassis = use(chassisId, Definition::Kind::Chassis);
        if (const Entry* carrier = carrierOf(chassisId); chassis && !chassis->isFragment) {
            unit.kind = kindOfChassis(chassis->content);
        } else if (carrier && chassisId != fieldOf(unit, "chassisId").word()) {
            unit.kind = carrier->kind;
            unit.fields = carrier->fields;
            unit.estimated = carrier->estimated;
        } else if (!stock || chassisId != fieldOf(unit, "chassisId").word()) {
            std::vector<Text> missing = mountAll(from.at("inventory"), unit);
            missing.insert(missing.begin(), chassisId);
            omit(Omission::Kind::Unusable, definition,
                TR("battletech",
                    "Its chassis is neither among these files nor in the catalogue. Import it together with: %1.")
                    .with(Text::join(missing)));
            return;
        }
        unit.fields.set("chassisId", chassisId);
        if (chassis)
            readChassis(*chassis, unit, m_findings);
        readArmor(from, "assignedarmor", "assignedreararmor", unit);
        if (from.at("inventory").isList() || !stock) {
            unit.equipment.clear();
            std::vector<Text> missing = mountAll(from.at("inventory"), unit);
            std::ranges::move(
                mountAll(chassis ? chassis->content.at("fixedequipment") : Value(), unit), std::back_inserter(missing));
            std::erase(unit.estimated, "equipment");
            if (!missing.empty()) {
                unit.estimated.emplace_back("equipment");
                omit(Omission::Kind::Part, definition,
                    TR("battletech",
                        "It goes without these, which are neither among the usable files nor in the catalogue: %1.")
                        .with(Text::join(missing)));
            }
        }
        finish(definition, std::move(unit));
    }

    void readBareChassis(const Definition& definition)
    {
        const Value& from = definition.content;
        const std::string name = trimmed(shownName(definition) + " " + from.at("variantname").word());
        Entry unit{.kind = kindOfChassis(from), .name = name + " (bare chassis)", .id = definition.id};
        unit.fields.set("chassisId", definition.id);
        readChassis(definition, unit, m_findings);
        readArmor(from, "maxarmor", "maxreararmor", unit);
        finish(definition, std::move(unit));
    }

    /// Adds how it moves.
    void finish(const Definition& definition, Entry unit)
    {
        const std::string id = fieldOf(unit, "movementId").word();
        const Definition* movement = use(id, Definition::Kind::Movement);
        const Entry* model = carrierOf(id);
        const bool isGuess = unit.kind != "turret" && !movement && !model;
        if (isGuess && fieldOf(unit, "walk").isNull())
            model = likeInWeight(unit);
        if (movement || model) {
            std::erase_if(unit.estimated, [](const std::string& key) { return key == "walk" || key == "sprint"; });
            for (const auto& [key, field] : {std::pair{"maxwalkdistance", "walk"}, {"maxsprintdistance", "sprint"}}) {
                if (model && (isGuess || fieldOf(unit, field).isNull() || model->id != unit.id))
                    unit.fields.set(field, fieldOf(*model, field));
                if (movement)
                    copyField(movement->content, {key}, unit.fields, field);
            }
        }
        if (isGuess && model) {
            unit.estimated.insert(unit.estimated.end(), {"walk", "sprint"});
            omit(Omission::Kind::Part, definition,
                TR("battletech", "Its movement file, %1, is missing, so its speed is estimated as that of the %2.")
                    .with(id, model->name));
        }
        m_findings.entries.push_back(std::move(unit));
    }

    const Entry* likeInWeight(const Entry& unit) const
    {
        const auto unlikeness = [&](const Entry* known) {
            return std::tuple(known->isEstimated("walk"), known->kind != unit.kind,
                std::abs(fieldOf(*known, "tons").number() - fieldOf(unit, "tons").number()));
        };
        return m_knownUnits.empty() ? nullptr : std::ranges::min(m_knownUnits, {}, unlikeness);
    }

    const ImportRequest& m_request;
    const Definitions& m_definitions;
    Findings& m_findings;
    std::unordered_map<std::string, std::string> m_itemNames; ///< by id
    std::vector<const Entry*> m_knownUnits;
    /// A known unit for the id of each chassis and movement file.
    std::unordered_map<std::string, const Entry*> m_carriers;
    std::set<const Definition*> m_used;
};

} // namespace

void readUnits(const ImportRequest& request, const Definitions& definitions, Findings& findings)
{
    UnitReader(request, definitions, findings).run();
}

} // namespace muster::battletech
