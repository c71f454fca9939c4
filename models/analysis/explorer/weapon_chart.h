// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/explorer/exploration.h"

namespace muster {

/// Fills in the chart and `drawn`, from the inputs and the list. With nothing ticked, it draws the first few listed.
void drawWeapons(Exploration& found, const Plan& plan);

/// What an input becomes at this place along its axis.
Value valueAlong(const FieldSpec& input, double x);

/// Moves a handle of a drawn weapon to x, as a what-if.
void dragHandle(Plan& plan, const Schema& schema, const std::string& weapon, const std::string& key, double x);

} // namespace muster
