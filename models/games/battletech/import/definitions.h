// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/games/battletech/plan/schema.h"

#include <unordered_map>

namespace muster::battletech {

/// One of the game's data files, with any fragments laid over it.
struct Definition
{
    enum class Kind : std::uint8_t { Unknown, Component, Ammunition, Unit, Chassis, Movement };

    Kind kind = Kind::Unknown;
    std::string id;
    std::string file;
    Value content;
    bool isFragment = false; ///< its stock file was not among those given
};

/// What some files define, by id.
class Definitions
{
public:
    /// Adds to `findings` the files that cannot be read, and any of LowVisibility's settings.
    Definitions(std::span<const TextFile> files, const ImportWatch& watch, Findings& findings);

    std::vector<Definition>& all() { return m_all; }
    const std::vector<Definition>& all() const { return m_all; }
    const Definition* find(const std::string& id) const;

private:
    void put(Definition definition);

    std::vector<Definition> m_all;
    std::unordered_map<std::string, std::size_t> m_places; ///< by id, and by the name of the file
};

/// Sets a field from the first of these names that the definition has.
void copyField(const Value& from, std::initializer_list<const char*> names, Fields& to, std::string_view field);

/// The same for pairs of a key of the game's and a field.
void copyFields(const Value& from, Fields& to, std::initializer_list<std::pair<const char*, std::string_view>> pairs);

// components.cpp and units.cpp make entries of the definitions.

/// Makes entries of a weapon, an ammunition box or a piece of gear. `stock` is what a fragment is laid over.
/// Gear that starts switched off gives a second entry for when it is on.
void readComponent(
    const Definition& definition, const Definitions& definitions, const Entry* stock, Findings& findings);

/// The category of a weapon or a hardpoint, if Muster knows it.
std::optional<Category> categoryIn(const Value& written);

/// The name that the game shows.
std::string shownName(const Definition& definition);

/// Makes entries of mechs, vehicles and turrets from their own, chassis and movement files. The components are among
/// the entries of `findings` already. Whatever a unit names and the files lack is looked for in the catalogue.
void readUnits(const ImportRequest& request, const Definitions& definitions, Findings& findings);

} // namespace muster::battletech
