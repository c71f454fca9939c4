// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/importer.h"

#include "models/formats/plan_file.h"
#include "models/games/battletech/import/armory.h"
#include "models/games/battletech/import/definitions.h"
#include "models/text/cancelling.h"
#include "models/text/names.h"

#include <unordered_set>

namespace muster::battletech {
namespace {

/// Gives every entry a name of its own. One that the catalogue has keeps its name there, so that plans still find it.
void nameApart(std::span<Entry> entries, const Catalogue& known, std::unordered_set<std::string>& taken)
{
    for (Entry& entry : entries) {
        if (const Entry* same = known.find(entry.id); same && same->id == entry.id)
            entry.name = same->name;
        else if (!entry.id.empty() && (known.find(entry.name) || !taken.insert(folded(entry.name)).second))
            entry.name += " (" + entry.id + ")";
    }
}

/// A fragment without its stock file is of the kind that the catalogue has under its id.
void placeFragments(const Catalogue& known, Definitions& definitions, Findings& findings)
{
    using enum Definition::Kind;
    std::unordered_map<std::string, Definition::Kind> kinds;
    for (const Entry& entry : known.entries()) {
        kinds[entry.id] = chassisOf(entry.kind) ? Unit : Component;
        for (const auto& [key, kind] : {std::pair{&keys::chassisId, Chassis}, {&keys::movementId, Movement}}) {
            if (const Value* id = entry.fields.find(*key))
                kinds[id->word()] = kind;
        }
    }
    for (Definition& definition : definitions.all()) {
        if (const auto kind = kinds.find(definition.id);
            definition.isFragment && kind != kinds.end() && !definition.id.empty()) {
            definition.kind = kind->second;
        } else if (definition.isFragment && definition.isOfAMod) {
            // A merge may be whole, and stand for a file of the game's that the catalogue lacks.
            definition.kind = kindOf(definition.content, definition.id);
            definition.isFragment = definition.kind == Unknown;
        }
        if (definition.kind != Unknown) {
            std::ranges::move(definition.faults, std::back_inserter(findings.omissions));
            continue;
        }
        constexpr std::array prefixes{
            "Weapon_", "Gear_", "Ammo_", "mechdef_", "chassisdef_", "vehicledef_", "vehiclechassisdef_", "movedef_"};
        const bool isNamedLikeOne
            = std::ranges::any_of(prefixes, [&](const char* prefix) { return definition.id.starts_with(prefix); });
        if (definition.content.at("description").fields().find("id")
            && definition.content.at("description.id").word().empty()) {
            findings.omissions.push_back({Omission::Kind::Foreign, definition.file,
                TR("battletech", "Its Description.Id is empty, as in a template.")});
        } else if (isNamedLikeOne || !definition.content.at("statuseffects").isNull()
            || !definition.content.at("componenttype").isNull()) {
            findings.omissions.push_back({Omission::Kind::Unusable, definition.file,
                TR("battletech",
                    "It is only part of a definition, and %1, which it would change, is neither among these files nor in the catalogue. Import the two together.")
                    .with(definition.id)});
        } else if (!definition.isOfAMod) {
            findings.omissions.push_back({Omission::Kind::Foreign, definition.file,
                TR("battletech", "It defines no weapon, ammunition, gear, unit, chassis or movement.")});
        }
    }
}

struct BattleTechImporter final : Importer
{
    using Importer::Importer;
    Findings readFiles(const ImportRequest& request, std::span<const TextFile> files) const override;
};

Findings BattleTechImporter::readFiles(const ImportRequest& request, std::span<const TextFile> files) const
{
    Findings findings;
    // Checking what was found takes about as long as reading it.
    const ImportWatch reading{
        request.watch.stop, [&](std::size_t done, std::size_t total) { request.watch.reach(done, 2 * total); }};
    Definitions definitions(files, reading, findings);
    placeFragments(request.known, definitions, findings);
    for (const Definition& definition : definitions.all()) {
        throwIfCancelled(request.watch.stop);
        if (definition.kind != Definition::Kind::Component)
            continue;
        // What an earlier import left has its base mode in its figures already.
        const Entry* stock
            = definition.content.at("modes").isList() ? builtInCatalogue(request.game).find(definition.id) : nullptr;
        stock = stock ? stock : request.known.find(definition.id);
        readComponent(definition, definitions, definition.isFragment ? stock : nullptr, request.known, findings);
    }
    std::unordered_set<std::string> taken;
    nameApart(findings.entries, request.known, taken);
    Armory armory(definitions, request.known, findings.entries);

    // A unit should lose only the component that is unsound, and not be lost with it.
    Findings checked{.entries = std::move(findings.entries)};
    keepSoundEntries(request, checked);
    findings.entries = std::move(checked.entries);
    std::ranges::copy_if(checked.omissions, std::back_inserter(findings.omissions),
        [](const Omission& omission) { return omission.kind != Omission::Kind::Part; });
    request.watch.reach(2, 3);

    const std::size_t components = findings.entries.size();
    readUnits(request, definitions, armory, findings);
    nameApart(std::span(findings.entries).subspan(components), request.known, taken);
    findings.entries.insert(findings.entries.end(), armory.variants().begin(), armory.variants().end());
    nameUnmodelled(definitions, findings);
    request.watch.reach(3, 4);
    return findings;
}

} // namespace

const Importer& importer()
{
    static const BattleTechImporter only(
        TR("battletech",
            "the JSON files of weapons, gear, mechs, vehicles and their chassis, from the game or a Mods folder, or LowVisibility's settings"),
        "*.json");
    return only;
}

} // namespace muster::battletech
