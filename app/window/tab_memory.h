// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

// The tabs that the window had when it was closed.

namespace muster {

class PlanTabs;
class Preferences;

void rememberTabs(const PlanTabs& tabs, Preferences& preferences);
/// Returns why a tab could not be brought back, if one could not.
QString restoreTabs(PlanTabs& tabs, const Preferences& preferences);

} // namespace muster
