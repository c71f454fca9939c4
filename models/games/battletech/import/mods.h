// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::battletech {

/// A file as ModTek loads it.
struct Load
{
    const TextFile* file = nullptr;
    std::string id; ///< of the resource that it is, or changes
    std::string type; ///< in lower case; empty if its manifest gives none
    bool isMerge = false;
};

/// What a Mods folder comes to.
struct Loading
{
    std::vector<const TextFile*> loose; ///< those of no mod
    std::vector<Load> loads; ///< in order, and only of the types that a fight needs
    std::vector<std::pair<std::string, Value>> settings; ///< of each mod that loads, by its name
};

/// Follows ModTek in which mods load, in which order and with which files. Tells `omissions` of those that do not.
Loading loadingOf(std::span<const TextFile> files, const ImportWatch& watch, std::vector<Omission>& omissions);

/// Nothing, and an omission, if it cannot be read.
std::optional<Value> contentOf(const TextFile& file, std::vector<Omission>& omissions);
/// A file's name without its folder and extension.
std::string stemOf(const std::string& path);

} // namespace muster::battletech
