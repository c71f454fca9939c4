// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/schema.h"
#include "models/games/empire/rules/bbs_settings.h"

namespace muster::empire {

// The settings of a plan: the edition, the battle's conditions and the bulletin board's figures.

inline constexpr double farthestPlace = 320'000'000;

struct BbsOption
{
    const char* name; ///< in the board's file, and in a plan
    int BbsSettings::* figure;
    Text meaning;
    int minimum;
    int maximum;
    int classic;
    int next; ///< and ge-arena
    Scopes scopes = editions::all;

    Key<int> key() const { return Key<int>(name); }
};

/// A list of figures, which a board's file numbers from 01 after `stem`.
struct BbsList
{
    using Figures = std::vector<std::int64_t>;

    const char* name;
    const char* stem; ///< empty if the file's names are not known
    Figures BbsSettings::* figures;
    Text label;
    Figures classic;
    Figures next;

    Key<Figures> key() const { return Key<Figures>(name); }
};

std::span<const BbsOption> bbsOptions();
std::span<const BbsList> bbsLists();
FieldSpecs settingFields();

/// The scope of the classes that the arena lists for a mode.
std::string scopeOf(Mode mode);
Scopes scopesIn(const Plan& plan);
Rules rulesOf(const Plan& plan);
/// As the edition is shipped.
Rules shippedRules(EditionId edition);
Value shippedValue(EditionId edition, const FieldSpec& setting);

} // namespace muster::empire
