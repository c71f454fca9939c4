// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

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

/// Sets a field from the first of these keys that the definition has.
void copyField(const Value& from, std::initializer_list<const char*> keys, Fields& to, std::string_view field);

} // namespace muster::battletech
