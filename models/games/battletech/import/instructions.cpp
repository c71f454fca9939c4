// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/instructions.h"

#include "models/formats/limits.h"
#include "models/games/battletech/import/json_path.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"

namespace muster::battletech {
namespace {

/// Far more than any pack asks of one definition, where a few instructions could double it again and again.
constexpr std::size_t mostWork = limits::values / 10;

std::size_t nodesIn(const Value& value)
{
    std::size_t nodes = 1;
    for (const Value& element : value.list())
        nodes += nodesIn(element);
    for (const Field& field : value.fields())
        nodes += nodesIn(field.value);
    return nodes;
}

Value::List actedOn(const Value& node, bool isInList, const std::string& action, const Value& value)
{
    if (action == "replace")
        return {value};
    if (action == "remove")
        return {};
    if (action == "objectmerge" && node.isFields() && value.isFields())
        return {merged(node, value)};
    if (isInList && (action == "arrayaddbefore" || action == "arrayaddafter"))
        return action == "arrayaddbefore" ? Value::List{value, node} : Value::List{node, value};
    if (!node.isList() || (action != "arrayadd" && (action != "arrayconcat" || !value.isList())))
        throw BadInput(TR("battletech", "its action does not suit what its path selects"));
    Value::List longer = node.list();
    std::ranges::copy(action == "arrayadd" ? Value::List{value} : value.list(), std::back_inserter(longer));
    return {Value(std::move(longer))};
}

/// `work` counts the nodes that are walked and added.
Value followed(Value content, const JsonPath& path, const Value& instruction, bool isFragment, std::size_t& work)
{
    const std::string action = lowered(instruction.at("action").word());
    const Value& value = instruction.at("value");
    const bool addsToList = action == "arrayadd" || action == "arrayconcat";
    if (isFragment
        || (flagIn(instruction.at("autocreateproperty"))
            && (addsToList || action == "replace" || action == "objectmerge")))
        content = path.created(
            content, isFragment ? limits::nesting : 1, addsToList ? Value(Value::List()) : Value(Fields()));
    work += nodesIn(content);
    const std::size_t before = work;
    const std::size_t each = nodesIn(value);
    content = path.changed(content, [&](const Value& node, bool isInList) {
        work += each;
        if (work > mostWork)
            throw BadInput(TR("battletech", "this is past the limit of %1")
                    .with(TR("files", "%1 values in a file").with(mostWork)));
        return actedOn(node, isInList, action, value);
    });
    if (work == before)
        throw BadInput(TR("battletech", "its path selects nothing"));
    return content;
}

} // namespace

Value instructed(Value content, const Value& instructions, bool isFragment, std::vector<Text>& skipped)
{
    std::size_t work = 0;
    for (const Value& instruction : instructions.list()) {
        const Value& written = instruction.at("jsonpath");
        const std::optional<JsonPath> path = written.isWord() ? JsonPath::read(written.word()) : std::nullopt;
        const std::string action = lowered(instruction.at("action").word());
        if (!path) {
            skipped.push_back(TR("battletech", "Muster cannot follow the path %1.").with(cited(written)));
        } else if (isFragment && (!path->isPlain() || (action != "replace" && action != "objectmerge"))) {
            skipped.push_back(TR("battletech",
                "The instruction for %1 needs the game's own file. Import the game's data folder together with the mods.")
                    .with(cited(written)));
        } else {
            try {
                content = followed(content, *path, instruction, isFragment, work);
            } catch (const BadInput& failure) {
                throw BadInput(TR("battletech",
                    "The instruction for %1 fails: %2. As in the game, none of the merges for this file count.")
                        .with(cited(written), failure.text()));
            }
        }
    }
    return content;
}

} // namespace muster::battletech
