// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/definitions.h"

#include "models/games/battletech/import/loose_json.h"

#include <set>

namespace muster::battletech {
namespace {

/// Figures of a weapon, of its modes or of ammunition that do something unless they are 0 or false.
constexpr std::array weaponKeys{"AMSHitChance", "AOECapable", "AOEDamage", "APDamage", "ClusteringModifier", "Cooldown",
    "DamageVariance", "DisableClustering", "DistantVariance", "FireTerrainChance", "FlatJammingChance",
    "ForbiddenRange", "HasShells", "IsAMS", "SpreadRange", "Streak", "StructureDamage", "TargetMechLegsOnly"};
/// What a component may have under Custom.
constexpr std::array customKeys{
    "ArmorStructureChanges", "CASE", "ComponentExplosion", "CriticalEffects", "DynamicSlots", "VehicleCriticalEffects"};

/// How the names of the game's other files begin, which a mod may change.
constexpr std::array ruleFiles{"AbilityDef", "CombatGameConstants", "DesignMask", "TraitDef"};

bool isInForce(const Value& value)
{
    return flagIn(value) || numberIn(value) != 0;
}

void tallyShot(const Value& from, std::set<std::string>& found)
{
    for (const char* key : weaponKeys) {
        if (isInForce(from.at(lowered(key))))
            found.insert(key);
    }
    for (const char* key :
        {"EvasiveDamageMultiplier", "OverheatedDamageMultiplier", "ArmorDamageModifier", "ISDamageModifier"}) {
        if (const double factor = numberIn(from.at(lowered(key))); factor != 0 && factor != 1)
            found.insert(key);
    }
    if (const std::string& generator = from.at("hitgenerator").word();
        !generator.empty() && generator != "Individual" && generator != "NotSet")
        found.insert("HitGenerator " + generator);
}

std::set<std::string> unmodelledIn(const Definition& definition)
{
    std::set<std::string> found;
    const Value& from = definition.content;
    tallyShot(from, found);
    if (definition.kind == Definition::Kind::Ammunition && !from.at("statuseffects").list().empty())
        found.insert("AmmunitionDef.statusEffects");
    for (const Value& mode : from.at("modes").list()) {
        if (!flagIn(mode.at("isbasemode"))) {
            found.insert("Modes (isBaseMode: false)");
            continue;
        }
        tallyShot(mode, found);
        if (!mode.at("statuseffects").list().empty())
            found.insert("Modes.statusEffects");
    }
    for (const char* key : customKeys) {
        if (!from.at("custom").at(lowered(key)).isNull())
            found.insert(key);
    }
    if (isInForce(from.at("custom.activatablecomponent.failflatchance")))
        found.insert("FailFlatChance");
    for (const auto& [key, value] : from.at("customparts").fields()) {
        if (key == "squadinfo" || (key == "unaffected" && flagIn(value.at("pathing")))
            || (key == "armscountedaslegs" && flagIn(value)))
            found.insert(key == "squadinfo" ? "SquadInfo" : (key == "unaffected" ? "Unaffected" : "ArmsCountedAsLegs"));
    }
    return found;
}

} // namespace

void nameUnmodelled(const Definitions& definitions, Findings& findings)
{
    const auto remark = [&](Text message, const std::vector<Text>& names) {
        if (!names.empty())
            findings.omissions.push_back({Omission::Kind::Part, {}, std::move(message).with(Text::join(names))});
    };
    std::map<std::string, int> counts;
    for (const Definition& definition : definitions.all()) {
        const auto* const kind
            = std::ranges::find_if(ruleFiles, [&](const char* start) { return definition.id.starts_with(start); });
        if (definition.kind != Definition::Kind::Unknown) {
            for (const std::string& key : unmodelledIn(definition))
                ++counts[key];
        } else if (definition.isOfAMod && kind != ruleFiles.end()) {
            ++counts[*kind];
        }
    }
    std::vector<Text> counted;
    for (const auto& [key, count] : counts)
        counted.push_back(Text::join({key, plain(count)}, " × "));
    remark(
        TR("battletech", "These bear on a fight and are not modelled, each with the number of files that have it: %1."),
        counted);
    std::vector<Text> programs;
    for (const auto& [name, mod] : definitions.mods()) {
        if (!mod.at("dll").word().empty() && name != "LowVisibility")
            programs.emplace_back(name);
    }
    remark(
        TR("battletech", "These mods run code of their own. Any rule that it changes stays as in the stock game: %1."),
        programs);
}

} // namespace muster::battletech
