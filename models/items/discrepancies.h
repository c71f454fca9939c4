// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/plan.h"
#include "models/core/text.h"

namespace muster {

class Document;

/// An entry of a plan that the player's catalogue has with other figures, or lacks.
struct Discrepancy
{
    Entry own;
    std::optional<Entry> known;
    Text changes; ///< from the catalogue's to the plan's
};

std::vector<Discrepancy> discrepanciesOf(const Document& document);
/// Each is one undo step. The second throws Failure.
void takeFromCatalogue(Document& document, const std::vector<Discrepancy>& chosen);
void giveToCatalogue(Document& document, const std::vector<Discrepancy>& chosen);

} // namespace muster
