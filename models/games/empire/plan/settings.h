// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/bbs_settings.h"
#include "models/plan/catalogue.h"
#include "models/plan/schema.h"

// The settings of a plan: the edition, the battle's conditions and the board's figures.

namespace muster::empire {

inline constexpr double farthestPlace = 320'000'000;

FieldSpecs settingFields();

const char* keyOf(EditionId edition);
/// The scope of the classes that the arena lists for a mode.
std::string scopeOf(Mode mode);
Text nameOf(EditionId edition);
Text nameOf(Mode mode);

EditionId editionIn(const Plan& plan, std::string_view key = "edition");
Mode modeOf(const Plan& plan);
Scopes scopesIn(const Plan& plan);
Rules rulesOf(const Plan& plan);

Value shippedValue(EditionId edition, const FieldSpec& setting);
/// After a change of edition, gives the new one's figure to each setting that had the old one's.
void followEdition(Plan& plan);

} // namespace muster::empire
