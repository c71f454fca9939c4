// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/keys.h"
#include "models/plan/schema.h"

namespace muster::combine {

const Schema& schema();

inline FieldReader readerOf(const Entry& entry)
{
    return {schema().kindOf(entry).fields, entry.fields};
}
UnitKind unitKindOf(std::string_view kindId);
Text poolName(Pool pool, UnitKind kind);

} // namespace muster::combine
