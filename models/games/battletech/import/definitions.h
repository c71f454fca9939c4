// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/import/mods.h"
#include "models/games/battletech/plan/schema.h"

#include <map>
#include <unordered_map>

namespace muster::battletech {

/// One of the game's data files, with any fragments laid over it.
struct Definition
{
    enum class Kind : std::uint8_t { Unknown, Component, Ammunition, AmmoCategories, Addon, Unit, Chassis, Movement };

    Kind kind = Kind::Unknown;
    std::string id;
    std::string file;
    Value content;
    bool isFragment = false; ///< its stock file was not among those given
    bool isOfAMod = false; ///< a manifest reaches it, as it does many files that are not about units
    std::vector<Omission> faults; ///< of its merges
};

/// What a whole file defines.
Definition::Kind kindOf(const Value& content, const std::string& id);

/// What some files define, by id.
class Definitions
{
public:
    /// Adds to `findings` the files that cannot be read, and any of LowVisibility's settings.
    Definitions(std::span<const TextFile> files, const ImportWatch& watch, Findings& findings);

    std::vector<Definition>& all() { return m_all; }
    const std::vector<Definition>& all() const { return m_all; }
    const Definition* find(const std::string& id) const;
    /// Null if there is none.
    const Value& contentOf(const std::string& id) const;
    /// The mod.json of each mod that loads, by its name.
    const std::vector<std::pair<std::string, Value>>& mods() const { return m_mods; }

private:
    void readLoose(const TextFile& file, Findings& findings);
    void readLoad(const Load& load, Findings& findings);
    void put(Definition definition);
    void queue(const Definition& merge);
    void mergeAll(const std::string& id);

    std::vector<Definition> m_all;
    std::unordered_map<std::string, std::size_t> m_places; ///< by id, and by the name of the file
    std::map<std::string, std::vector<Definition>> m_merges; ///< that wait for each id
    std::vector<std::string> m_merged; ///< those ids, in the order in which they came
    std::vector<std::pair<std::string, Value>> m_mods;
};

/// Sets a field from the first of these names that the definition has.
void copyField(const Value& from, std::initializer_list<const char*> names, Fields& to, std::string_view field);

/// The same for pairs of a key of the game's and a field.
void copyFields(const Value& from, Fields& to, std::initializer_list<std::pair<const char*, std::string_view>> pairs);

void copyPrice(const Value& from, Fields& to, std::string_view field);

// components.cpp and units.cpp make entries of the definitions.

class Armory;

/// Says what the entries' definitions and the mods have that bears on a fight and that Muster does not model.
void nameUnmodelled(const Definitions& definitions, Findings& findings);

/// Makes entries of a weapon, an ammunition box or a piece of gear. `stock` is what a fragment is laid over.
/// Gear that starts switched off gives a second entry for when it is on.
void readComponent(const Definition& definition, const Definitions& definitions, const Entry* stock,
    const Catalogue& known, Findings& findings);

/// The category of a weapon or a hardpoint, if Muster knows it.
std::optional<Category> categoryIn(const Value& written);

/// The name that the game shows.
std::string shownName(const Definition& definition);

/// Makes entries of mechs, vehicles and turrets from their own, chassis and movement files. The components are among
/// the entries of `findings` already. Whatever a unit names and the files lack is looked for in the catalogue.
void readUnits(const ImportRequest& request, const Definitions& definitions, Armory& armory, Findings& findings);

} // namespace muster::battletech
