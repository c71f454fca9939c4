// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/importers.h"

// The formats that programs write: the game's fleet page, its page markup and its API, and TrashSim's links.

namespace muster::ogame {

/// "coords;1:100:8|109;6|…", one fleet to a line.
std::vector<Import> readFleetStrings(const QString& text);
Import readFleetJson(const Value& json);
Import readPrefill(const Value& json);
Import readApiReport(const Value& json);
/// The data-raw-… attributes of an espionage report's markup.
std::vector<Import> readRawAttributes(const QString& html);
Import readServerData(const QString& xml);

} // namespace muster::ogame
