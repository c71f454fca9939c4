// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/components.h"

#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/games/battletech/import/effects.h"
#include "models/plan/coerce.h"
#include "models/text/names.h"

namespace muster::battletech {
namespace {

/// One of the game's own words, in the form in which they are compared.
std::string keywordIn(const Value& written)
{
    return headingKey(toQt(written.word())).toStdString();
}

void readCategory(const Definition& definition, Fields& to, Findings& findings)
{
    const Value& from = definition.content;
    const Value& written = from.at(from.at("weaponcategoryid").isNull() ? "category" : "weaponcategoryid");
    if (written.isNull() || written == Value("NotSet"))
        return;
    const std::string category = categoryIn(written);
    to.set("category", category.empty() ? otherCategory : category);
    if (category.empty())
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech", "Its category, %1, is not known, and was taken for Support. Set it by editing the entry.")
                .with(cited(written))});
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
        // Plans and share codes refer to an entry by its name, so that is the same in every language.
        entry.name += " (switched on)";
        entry.id += "#on";
        add(switchedOn.records);
    }
    if (!switchedOn.skipped.empty())
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech", "Effects left out: %1").with(Text::join(switchedOn.skipped, " "))});
}

} // namespace

std::string categoryIn(const Value& written)
{
    const std::string keyword = keywordIn(written);
    // Mod packs have categories of their own, such as SupportBallistic.
    for (const char* category : {"energy", "ballistic", "missile", "support"}) {
        if (keyword.starts_with(category))
            return category;
    }
    return keyword == "antipersonnel" ? "support" : "";
}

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
    const std::string type = keywordIn(from.at("componenttype"));
    Entry entry{.kind = "gear", .name = shownName(definition), .id = definition.id};
    if (stock)
        entry = *stock;
    else if (type == "weapon" || type == "ammunitionbox")
        entry.kind = type == "weapon" ? "weapon" : "ammo";
    else if (type != "heatsink" && type != "jumpjet" && type != "upgrade")
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech",
                "Its ComponentType, %1, is not known, so it was taken for gear. Check that line of the file.")
                .with(cited(from.at("componenttype")))});
    if (entry.kind == "weapon"
        && (keywordIn(from.at("category")) == "melee" || keywordIn(from.at("weaponcategoryid")) == "melee")) {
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
    if (entry.kind == "weapon") {
        readWeapon(from, entry.fields);
        readCategory(definition, entry.fields, findings);
    } else {
        copyField(from, {"dissipationcapacity"}, entry.fields, "sinking");
    }
    if (type == "jumpjet")
        entry.fields.set("jumpJet", true);
    addEffects(definition, std::move(entry), findings);
}

} // namespace muster::battletech
