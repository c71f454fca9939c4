// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster {

struct Coerced
{
    Value value;
    Text complaint; ///< what is wrong and what would do; empty if the value is good
};

/// Brings a value, as a person may have typed it, to the field's type and checks its range.
Coerced coerce(const FieldSpec& spec, const Value& value, char decimalMark = 0);

/// Coerces every known field and spells its key the usual way. An unknown key is kept, with a warning that names the
/// nearest of the known ones and `otherKeys`.
void coerceFields(Fields& fields, const FieldSpecs& specs, const std::vector<std::string>& otherKeys,
    const Place& place, Problems& problems);

/// A value as it stands in a file, cut short, for quoting in a message.
Text cited(const Value& value);

} // namespace muster
