// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/import/reply.h"

#include "models/text/names.h"

#include <algorithm>
#include <charconv>

namespace muster::combine {
namespace {

void collectSubjects(const Value& value, std::vector<Subject>& found)
{
    const auto isName
        = [](const Field& field) { return folded(field.key) == "name" || folded(field.key) == "entitytype"; };
    if (std::ranges::any_of(value.fields(), isName)) {
        if (Subject subject(value); subject.uid().find(':') != std::string::npos) {
            found.push_back(std::move(subject));
            return;
        }
    }
    for (const Value& item : value.list())
        collectSubjects(item, found);
    for (const Field& field : value.fields())
        collectSubjects(field.value, found);
}

} // namespace

std::string Subject::uid() const
{
    return at("uid").isWord() ? word("uid") : word("attributes.uid");
}

Prefix Subject::prefix() const
{
    const std::string id = uid();
    int number = 0;
    std::from_chars(id.data(), id.data() + id.size(), number);
    for (const Prefix known :
        {Prefix::Character, Prefix::Npc, Prefix::Creature, Prefix::Item, Prefix::Droid, Prefix::Weapon, Prefix::Race}) {
        if (number == static_cast<int>(known))
            return known;
    }
    return Prefix::Other;
}

bool Subject::isIndividual() const
{
    return prefix() == Prefix::Character || !word("entitytype").empty() || !word("type.attributes.uid").empty();
}

const Value& Subject::node(std::string_view path) const
{
    static const Value absent;
    const Value* value = &m_value;
    while (!path.empty()) {
        const std::string key = folded(path.substr(0, path.find('.')));
        path.remove_prefix(std::min(path.size(), key.size() + 1));
        const auto found
            = std::ranges::find(value->fields(), key, [](const Field& field) { return folded(field.key); });
        if (found == value->fields().end())
            return absent;
        value = &found->value;
    }
    return *value;
}

const Value& Subject::at(std::string_view path) const
{
    static const Value absent;
    const Value& found = node(path).isFields() ? node(path).at("value") : node(path);
    return found.isWord() && trimmed(found.word()).empty() ? absent : found;
}

std::string Subject::word(std::string_view path) const
{
    const Value& value = at(path);
    return value.isNumber() && std::abs(value.number()) < 1e15
        ? std::to_string(static_cast<std::int64_t>(value.number()))
        : trimmed(value.word());
}

std::vector<Subject> Subject::each(std::string_view path) const
{
    const Value& value = node(path);
    std::vector<Subject> items;
    for (const Value& item : value.isList() ? value.list() : Value::List{value}) {
        if (!item.fields().empty() || !item.word().empty())
            items.emplace_back(item);
    }
    return items;
}

Fields Subject::skills() const
{
    Fields found;
    for (const Field& group : node("skills").fields()) {
        for (const Subject& list : each("skills." + group.key)) {
            for (const Subject& skill : list.each("skill"))
                found.append(folded(skill.word("attributes.type")), skill.at({}));
        }
    }
    return found;
}

std::vector<Subject> subjectsIn(const Value& reply)
{
    std::vector<Subject> found;
    collectSubjects(reply, found);
    return found;
}

} // namespace muster::combine
