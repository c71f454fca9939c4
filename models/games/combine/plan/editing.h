// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::combine {

Problems faultsOf(const Entry& entry);
/// The Unarmed Strike, if anyone holds no weapon.
std::vector<std::string> impliedEntries(const Plan& plan);
/// Keeps the range in step with the squares on the map.
void followSetting(Plan& plan, std::string_view key);
bool suits(const KindSpec& carrier, const SlotSpec& slot, std::size_t place, const Entry& item);
bool equip(const Plan& plan, Row& row, const Entry& item);
} // namespace muster::combine
