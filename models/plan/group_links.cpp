// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/group_links.h"

#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <algorithm>

namespace muster {
namespace {

/// Calls `change` with each list of ties that a group has, and where it is.
template<typename Change>
void changeTies(Plan& plan, const Schema& schema, const Change& change)
{
    for (const FieldSpec& spec : schema.groupFields) {
        for (int group = 0; group < std::ssize(plan.groups) && spec.type == FieldType::Groups; ++group) {
            Fields& fields = plan.groups[group].fields;
            if (const Value* value = fields.find(spec.key)) {
                Value::List ties = value->list();
                change(ties, Place::force({group}, spec.key));
                fields.set(spec.key, ties);
            }
        }
    }
}

} // namespace

void resolveTies(Plan& plan, const Schema& schema, Problems& problems)
{
    std::vector<std::string> names;
    for (const Group& group : plan.groups)
        names.push_back(group.name);
    changeTies(plan, schema, [&](Value::List& ties, const Place& place) {
        for (Value& tie : ties) {
            const auto isNamed = [&](const Group& group) { return folded(group.name) == folded(tie.word()); };
            const auto namesakes = std::ranges::count_if(plan.groups, isNamed);
            if (plan.locate(tie.word()).isGroup())
                continue;
            if (namesakes == 1)
                tie = std::ranges::find_if(plan.groups, isNamed)->id;
            else if (namesakes == 0)
                problems.push_back({Severity::Error, place,
                    TR("plan", "No group is called %1. %2").with(cited(tie), suggestion(tie.word(), names))});
            else
                problems.push_back(
                    {Severity::Error, place, TR("plan", "Several groups are called %1. Rename one.").with(cited(tie))});
        }
    });
}

void pruneTies(Plan& plan, const Schema& schema)
{
    changeTies(plan, schema, [&](Value::List& ties, const Place& place) {
        std::erase_if(ties, [&](const Value& tie) {
            const RowRef other = plan.locate(tie.word());
            return !other.isGroup() || other == place.ref;
        });
    });
}

void setGroupField(Plan& plan, const Schema& schema, int group, const std::string& key, const Value& value)
{
    const Value id = plan.groups[group].id;
    changeTies(plan, schema, [&](Value::List& ties, const Place& place) {
        if (place.field != key || value.isNull())
            return;
        std::erase(ties, id);
        if (std::ranges::count(value.list(), Value(plan.idOf(place.ref))) > 0)
            ties.push_back(id);
    });
    plan.groups[group].fields.set(key, value);
}

} // namespace muster
