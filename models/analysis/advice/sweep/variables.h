// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster {

/// A numeric field of one plan, which a sweep can vary.
struct Variable
{
    std::string path; ///< as in the file: settings.range, groups.0.units.1.count, catalogue.2.hits
    Text owner; ///< the group, row or entry; empty for a setting
    FieldSpec spec;
    Place place;
    Value value; ///< as it is now; null if absent
    bool isRange = false;

    /// With the section, where a key such as cost.metal says that the label leans on it.
    Text label() const
    {
        return Text::join({owner, spec.key.find('.') == std::string::npos ? Text() : spec.section, spec.label}, ": ");
    }
    bool isWhole() const { return spec.isWhole(); }
    NumberFormat format() const;
    /// The plan then needs completing.
    void set(Plan& plan, const Game& game, double to) const;
};

/// The settings, then each group with its rows, then the entries in the fight.
std::vector<Variable> variablesOf(const Plan& plan, const Game& game);
/// In any case or spacing; a group, row or entry may be named in place of its number. Throws BadInput.
Variable findVariable(const Plan& plan, const Game& game, const std::string& path);
/// The range where the game has one, and otherwise the count of the dearest row in the side's first group.
Variable usualVariable(const Plan& plan, const Game& game, Side side);
/// A span round the present value.
std::pair<double, double> usualSpan(const Variable& variable);

} // namespace muster
