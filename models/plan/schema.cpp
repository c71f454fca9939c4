// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/schema.h"

#include "models/text/failure.h"

#include <algorithm>
#include <set>

namespace muster {
FieldSpecs withOpenFields(const FieldSpecs& specs, const Plan& plan, const Schema& schema)
{
    const auto stemOf = [](const FieldSpec& spec) { return spec.key.substr(0, spec.key.size() - 2); };
    std::set<std::string> names;
    const auto collect = [&](const FieldSpecs& known, const Fields& fields) {
        for (const FieldSpec& spec : known) {
            if (!spec.isOpen() || spec.isHidden)
                continue;
            for (const Field& field : fields.at(stemOf(spec)).fields())
                names.insert(field.key);
        }
    };
    for (const Entry& entry : plan.catalogue)
        collect(schema.kindOf(entry).fields, entry.fields);
    for (const Group& group : plan.groups)
        collect(schema.groupFields, group.fields);

    FieldSpecs result;
    for (const FieldSpec& spec : specs) {
        if (!spec.isOpen()) {
            result.push_back(spec);
            continue;
        }
        for (const std::string& name : names) {
            if (const std::string key = stemOf(spec) + "." + name; findField(specs, key) == &spec) {
                result.push_back(spec);
                result.back().key = key;
                result.back().label = name;
            }
        }
    }
    return result;
}

bool SlotSpec::accepts(std::string_view kind) const
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

const SlotSpec* KindSpec::findSlot(std::string_view slot) const
{
    const auto found = std::ranges::find(equipmentSlots, slot, &SlotSpec::id);
    return found == equipmentSlots.end() ? nullptr : &*found;
}

FieldSpecs KindSpec::fieldsOfRow() const
{
    FieldSpecs all = fields;
    all.insert(all.end(), rowFields.begin(), rowFields.end());
    return all;
}

const KindSpec* Schema::findKind(std::string_view kind) const
{
    const auto found = std::ranges::find(kinds, kind, &KindSpec::id);
    return found == kinds.end() ? nullptr : &*found;
}

const KindSpec& Schema::kindOf(const Entry& entry) const
{
    if (const KindSpec* kind = findKind(entry.kind))
        return *kind;
    throw BadInput(TR("plan", "“%1” is a “%2”, which %3 does not have.").with(entry.name, entry.kind, name));
}

FieldSpecs commonSettings()
{
    return {FieldSpec::choice("viewpoint", TR("plan", "Your side"),
                {{keyOf(Side::Attacker), sideName(Side::Attacker)}, {keyOf(Side::Defender), sideName(Side::Defender)}})
                .hidden(),
        FieldSpec::words("rulesRevision", TR("plan", "Rules revision")).hidden()};
}

Text sideName(Side side)
{
    return side == Side::Attacker ? TR("plan", "Attackers") : TR("plan", "Defenders");
}

FieldReader::FieldReader(const FieldSpecs& specs, const Fields& own, const Fields* inherited)
    : m_specs(&specs)
    , m_own(&own)
    , m_inherited(inherited)
{
}

} // namespace muster
