// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/group_links.h"

#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <algorithm>

namespace muster {
namespace {

/// Calls `change` with each list of links that a group has, and where it is.
template<typename Change>
void changeLinks(Plan& plan, const Schema& schema, const Change& change)
{
    for (const FieldSpec& spec : schema.groupFields) {
        for (int group = 0; group < std::ssize(plan.groups) && spec.type == FieldType::Groups; ++group) {
            Fields& fields = plan.groups[group].fields;
            if (const Value* value = fields.find(spec.key)) {
                Value::List links = value->list();
                change(links, Place::force({group}, spec.key));
                fields.set(spec.key, links);
            }
        }
    }
}

} // namespace

void resolveLinks(Plan& plan, const Schema& schema, Problems& problems)
{
    std::vector<std::string> names;
    for (const Group& group : plan.groups)
        names.push_back(group.name);
    changeLinks(plan, schema, [&](Value::List& links, const Place& place) {
        for (Value& link : links) {
            const auto isNamed = [&](const Group& group) { return folded(group.name) == folded(link.word()); };
            const auto namesakes = std::ranges::count_if(plan.groups, isNamed);
            if (plan.locate(link.word()).isGroup())
                continue;
            if (namesakes == 1)
                link = std::ranges::find_if(plan.groups, isNamed)->id;
            else if (namesakes == 0)
                problems.push_back({Severity::Error, place,
                    TR("plan", "No group is called %1. %2").with(cited(link), suggestion(link.word(), names))});
            else
                problems.push_back({Severity::Error, place,
                    TR("plan", "Several groups are called %1. Rename one.").with(cited(link))});
        }
    });
}

void pruneLinks(Plan& plan, const Schema& schema)
{
    changeLinks(plan, schema, [&](Value::List& links, const Place& place) {
        std::erase_if(links, [&](const Value& link) {
            const RowRef other = plan.locate(link.word());
            return !other.isGroup() || other == place.ref;
        });
    });
}

void setGroupField(Plan& plan, const Schema& schema, int group, const std::string& key, const Value& value)
{
    const Value id = plan.groups[group].id;
    changeLinks(plan, schema, [&](Value::List& links, const Place& place) {
        if (place.field != key || value.isNull())
            return;
        std::erase(links, id);
        if (std::ranges::count(value.list(), Value(plan.idOf(place.ref))) > 0)
            links.push_back(id);
    });
    plan.groups[group].fields.set(key, value);
}

} // namespace muster
