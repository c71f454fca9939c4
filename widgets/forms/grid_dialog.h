// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

class QWidget;

namespace muster {

class Document;

/// Opens the editor of a group's field of the type Grid. Each edit goes straight into the plan, as an undo step.
void editGrid(Document& document, const std::string& groupId, const FieldSpec& grid, QWidget* parent);

} // namespace muster
