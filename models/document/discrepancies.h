// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster {

class Document;

/// An entry of a plan that a catalogue has with other figures or under a longer name, or lacks.
struct Discrepancy
{
    Entry own;
    std::optional<Entry> known;
    Text changes; ///< from the catalogue's to the plan's

    /// The plan has it as an earlier Muster shipped it, so nothing of the player's is lost by updating it.
    bool isOutdated() const { return known && own.origin == Origin::BuiltIn && known->origin == Origin::BuiltIn; }
};

std::vector<Discrepancy> discrepanciesOf(const Plan& plan, const Game& game, const Catalogue& catalogue);
std::vector<Discrepancy> discrepanciesOf(const Document& document);
/// Leaves the plan ready for complete().
void takeFromCatalogue(Plan& plan, const Schema& schema, const std::vector<Discrepancy>& chosen);
/// Each is one undo step. The second throws Failure.
void updatePlan(Document& document, const std::vector<Discrepancy>& chosen);
void updateCatalogue(Document& document, const std::vector<Discrepancy>& chosen);

} // namespace muster
