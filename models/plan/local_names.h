// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/text/text.h"

// Some games have their own names for their units in each language. A plan holds the English ones, whoever saved it.
namespace muster {

/// The context of a message whose arguments are a game's id and the name of one of its entries.
inline constexpr const char* localNameContext = "local name";

inline Text localName(const std::string& game, const std::string& entry)
{
    return Text::message(localNameContext, "%2").with(game, entry);
}

inline Text localName(const Plan& plan, const std::string& entry)
{
    return localName(plan.game, entry);
}

/// The player's own name for a row, or else its type's.
inline Text localLabel(const Plan& plan, const Row& row)
{
    return row.name.empty() ? localName(plan, row.type) : Text(row.name);
}

/// A schema's revision of the rules, which must outlive the text.
inline Text localRevision(const std::string& revision)
{
    return Text::message("rules revision", revision.c_str());
}

} // namespace muster
