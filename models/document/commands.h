// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/text/text.h"

#include <QString>

#include <functional>
#include <span>

// What the player can do to the forces of an open plan, each as one undo step with its name.

namespace muster {

class Document;
class Game;
struct Import;
struct Merged;

/// Adds a unit at `target`, or gives an item to the row there. Returns why not, if it cannot be done.
Text addEntry(Document& document, const std::string& name, RowRef target);
/// The same on a copy of a plan, which then needs completing. Returns who got it, if anyone could.
std::optional<RowRef> giveEntry(Plan& plan, const Game& game, const Entry& entry, RowRef target);
void addEmptyGroup(Document& document, Side side);
/// Of this row, and of those that are selected with it.
void changeCounts(Document& document, RowRef row, const std::function<Value(std::int64_t)>& change);
void setCount(Document& document, RowRef row, const Value& count);
/// Edits in a row of one field of the same rows or groups are one undo step.
QString mergeKeyOf(const Plan& plan, const std::vector<RowRef>& edited, const std::string& field);
void setSetting(Document& document, const std::string& key, const Value& value);
void removeSelected(Document& document, const std::vector<std::string>& ids);
/// Benches the rows, or brings them back if all are benched. A group stands for its rows.
void toggleBench(Document& document, const std::vector<std::string>& ids);
/// Gives each unit of these rows a row of its own. A group stands for its rows. Throws BadInput.
void splitRows(Document& document, const std::vector<std::string>& ids);

/// Moves a row or group one place up or down.
void shift(Document& document, RowRef ref, int step);

/// Rows or groups as the text of a plan.
QByteArray copyOf(const Document& document, const std::vector<std::string>& ids);
/// Adds the groups of another plan on the side of `target`, or its rows after `target`. Returns a remark, if there
/// is one. Throws BadInput.
Text paste(Document& document, Plan excerpt, RowRef target);

/// Adds the saved group of another plan to one side. Returns a remark, if there is one. Throws BadInput.
Text addSavedGroup(Document& document, const Plan& excerpt, Side side);

/// Puts an entry into the plan, in place of the one named `formerName` if there is one.
void storeEntry(Document& document, const Entry& entry, const std::string& formerName);
/// Puts an entry into the player's catalogue, with those of the plan's own that it depends on, as a step that can be
/// undone. Throws Failure.
void keepEntry(Document& document, const Entry& entry);
/// Puts imported forces into the plan, and entries into the player's catalogue and in place of the plan's unedited
/// copies. A plan with no name is named after a scouted target. It is one undo step, or throws Failure with nothing
/// changed.
Merged applyImport(Document& document, const std::vector<Entry>& entries, std::span<const Import> imports);
/// Adds an entry, and all that it depends on, to a copy of the plan.
void bringIn(const Document& document, Plan& plan, const Entry& entry);

/// What to say once something is in the library; `earlier` is the new name of one that it displaced.
Text keptRemark(const std::string& name, const std::string& earlier);

} // namespace muster
