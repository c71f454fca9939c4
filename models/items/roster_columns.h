// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QString>

namespace muster {

class Document;

/// One column of the roster grid.
struct RosterColumn
{
    enum class Kind : std::uint8_t { Count, Name, Field, Item, HitChance, Damage, Cost };

    Kind kind = Kind::Count;
    Text label;
    Text help;
    std::string key; ///< of a field or a slot
    std::size_t place = 0; ///< in a slot of a fixed size

    bool operator==(const RosterColumn&) const = default;
};

/// Count and name; the levers, slots and wounds that any row has; and what each row does and costs.
std::vector<RosterColumn> rosterColumns(const Plan& plan, const Schema& schema, const Scopes& scopes);

/// Writes what was typed or pasted into one cell of a plan, which then needs completing. An empty text clears the cell.
/// Returns why not, with the remedy, if it cannot be done. What is worked out, or what the row does not have, is
/// passed over if the text is empty or `isLenient`.
Text writeCell(
    const Document& document, Plan& plan, RowRef ref, const RosterColumn& column, const QString& text, bool isLenient);

} // namespace muster
