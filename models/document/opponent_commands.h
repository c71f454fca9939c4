// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/library/library.h"

namespace muster {

// What the player can do to the opponents of an open plan, each as one undo step.

class Document;

/// `force` takes the place of the first group's rows, unless it is empty.
void faceOpponent(Document& document, const std::string& name, const std::vector<Row>& force);
/// Lists the plan's enemy, or saved groups, among them. Throws Failure.
void addEnemyAsOpponent(Document& document);
void addPreyAsOpponents(Document& document);
void addSavedOpponents(Document& document, const QList<LibraryItem>& groups);
/// All of them, if no name is given.
void removeOpponents(Document& document, const std::optional<std::string>& name);
/// One place earlier or later in the order of a patrol.
void shiftOpponent(Document& document, const std::string& name, int step);

} // namespace muster
