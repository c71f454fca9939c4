// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

// OGame's reports and exports.

namespace muster::testing {

/// A file of tests/data/cases/ogame.
QString ogameCase(const QString& name);
Plan ogameCasePlan(const QString& name);

std::vector<Import> importsOf(const QString& text);
/// Everything that was read, as "id×count", "Type.bonus=share" and "key=value" in alphabetical order. It leaves out the
/// time, and the mark that no lifeform bonuses were seen.
QString digest(const QString& text, std::size_t report = 0, std::size_t group = 0);
/// Those of the first report.
QString notesOf(const QString& text);

} // namespace muster::testing
