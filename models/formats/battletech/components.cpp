// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/battletech/components.h"

#include "models/core/names.h"
#include "models/formats/battletech/effects.h"
#include "models/formats/wording.h"

namespace muster::battletech {
namespace {

/// Mod packs have categories of their own, such as SupportBallistic.
std::string categoryFor(const std::string& written)
{
    for (const char* category : {"energy", "ballistic", "missile"}) {
        if (folded(written).starts_with(category))
            return category;
    }
    return "support";
}

void readWeapon(const Value& from, Fields& to)
{
    for (const auto& [key, field] : {std::pair{"type", "family"}, {"weaponsubtype", "subType"},
             {"minrange", "minRange"}, {"maxrange", "maxRange"}, {"damage", "damage"}, {"shotswhenfired", "shots"},
             {"heatgenerated", "heat"}, {"heatdamage", "heatDamage"}, {"instability", "instability"},
             {"accuracymodifier", "accuracy"}, {"refiremodifier", "refire"}, {"criticalchancemultiplier", "critical"},
             {"indirectfirecapable", "indirect"}, {"startingammocapacity", "rounds"}})
        copyField(from, {key}, to, field);
    copyField(from, {"ammocategoryid", "ammocategory"}, to, "ammo");
    copyField(from, {"weaponcategoryid", "category"}, to, "category");
    if (const Value* category = to.find("category"))
        to.set("category", categoryFor(category->word()));
    constexpr std::array bands{"shortRange", "mediumRange", "longRange"};
    const Value::List& limits = from.at("rangesplit").list();
    for (std::size_t band = 0; band < std::min(bands.size(), limits.size()); ++band)
        to.set(bands[band], limits[band]);
}

void readAmmo(const Value& from, const Definitions& definitions, Fields& to)
{
    copyField(from, {"capacity"}, to, "rounds");
    const std::string& id = from.at("ammoid").word();
    // Without its own file, ammunition goes by its id: Ammunition_AC20, or Ammunition_LRM_Swarm.
    const std::string rest = id.substr(id.find('_') + 1);
    if (!id.empty())
        to.set("ammo", rest.substr(0, rest.find('_')));
    if (const Definition* ammunition = definitions.find(id))
        copyField(ammunition->content, {"ammocategoryid", "category"}, to, "ammo");
}

/// A fragment replaces the lists that it has, and leaves the others.
Value::List effectsKept(const Value& fragment, const Fields& stock)
{
    const Value* effects = stock.find("effects");
    Value::List kept = effects ? effects->list() : Value::List();
    std::erase_if(kept, [&](const Value& record) {
        return fragment.fields().find(record.at("range").number() > 0 ? "auras" : "statuseffects") != nullptr;
    });
    return kept;
}

void addEffects(const Definition& definition, Entry entry, Findings& findings)
{
    const Value& from = definition.content;
    const FoundEffects usual = effectsOf(from, startsSwitchedOn(from));
    const FoundEffects switchedOn = startsSwitchedOn(from) ? usual : effectsOf(from, true);
    const Value::List kept = effectsKept(from, entry.fields);
    const auto add = [&](Value::List records) {
        records.insert(records.begin(), kept.begin(), kept.end());
        entry.fields.set("effects", records.empty() ? Value() : Value(std::move(records)));
        findings.entries.push_back(entry);
    };
    add(usual.records);
    if (switchedOn.records != usual.records) {
        entry.name = say(TR("battletech", "%1 (switched on)").with(entry.name)).toStdString();
        entry.id += "#on";
        add(switchedOn.records);
    }
    if (!switchedOn.skipped.empty())
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech", "Effects left out: %1").with(Text::join(switchedOn.skipped, " "))});
}

} // namespace

std::string shownName(const Definition& definition)
{
    for (const char* key : {"description.uiname", "description.name"}) {
        if (std::string name = trimmed(definition.content.at(key).word()); !name.empty())
            return name;
    }
    return definition.id;
}

void readComponent(const Definition& definition, const Definitions& definitions, const Entry* stock, Findings& findings)
{
    const Value& from = definition.content;
    const std::string& type = from.at("componenttype").word();
    Entry entry{.kind = "gear", .name = shownName(definition), .id = definition.id};
    if (stock)
        entry = *stock;
    else if (type == "Weapon" || type == "AmmunitionBox")
        entry.kind = type == "Weapon" ? "weapon" : "ammo";
    if (entry.kind == "weapon"
        && (from.at("category").word() == "Melee" || from.at("weaponcategoryid").word() == "Melee")) {
        findings.omissions.push_back({Omission::Kind::Unusable, definition.file,
            TR("battletech", "It is a melee attack, and Muster's fights have none.")});
        return;
    }
    copyField(from, {"tonnage"}, entry.fields, "tons");
    copyField(from, {"inventorysize"}, entry.fields, "slots");
    if (entry.kind == "ammo") {
        readAmmo(from, definitions, entry.fields);
        findings.entries.push_back(std::move(entry));
        return;
    }
    if (from.at("shotswhenfired") == Value(0)) {
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech",
                "It fires no shots. Whatever else it does, such as shooting down missiles, is left out.")});
    }
    if (entry.kind == "weapon")
        readWeapon(from, entry.fields);
    else
        copyField(from, {"dissipationcapacity"}, entry.fields, "sinking");
    if (type == "JumpJet")
        entry.fields.set("jumpJet", true);
    addEffects(definition, std::move(entry), findings);
}

} // namespace muster::battletech
