// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

// Fields of the type Groups, which link one group to others.

namespace muster {

/// Replaces the names in them by ids, which outlast a renaming. Every group must have its id.
void resolveLinks(Plan& plan, const Schema& schema, Problems& problems);
/// Forgets the groups that the plan no longer has.
void pruneLinks(Plan& plan, const Schema& schema);
/// Sets any field of a group. A link is also made or cut in the other groups that have a list.
void setGroupField(Plan& plan, const Schema& schema, int group, const std::string& key, const Value& value);

} // namespace muster
