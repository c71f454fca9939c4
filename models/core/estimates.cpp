// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/core/estimates.h"

#include "models/core/conform.h"

#include <algorithm>
#include <set>

namespace muster {
namespace {

/// The names of an entry's estimates. Where sections repeat a label, the section stands for its fields.
Text estimatedLabels(const Entry& entry, const Schema& schema)
{
    const FieldSpecs& specs = schema.kindOf(entry).fields;
    const auto wordsOf
        = [](const FieldSpec& spec) { return std::string_view(spec.label.source() ? spec.label.source() : ""); };
    std::vector<Text> labels;
    std::set<std::string> stems;
    for (const std::string& key : entry.estimated) {
        const FieldSpec* spec = findField(specs, key);
        if (!spec)
            labels.push_back(key == "equipment" ? TR("plan", "Equipment") : Text(key));
        else if (spec->section.empty() || wordsOf(*spec).empty()
            || std::ranges::count(specs, wordsOf(*spec), wordsOf) == 1)
            labels.push_back(spec->label);
        else if (stems.insert(key.substr(0, key.find('.'))).second)
            labels.push_back(spec->section);
    }
    return Text::join(labels);
}

} // namespace

std::vector<std::string> estimatedFields(const Entry& type, const Fields& overrides)
{
    std::vector<std::string> keys = type.estimated;
    std::erase_if(keys, [&](const std::string& key) { return overrides.find(key) != nullptr; });
    return keys;
}

std::vector<Assumption> allAssumptions(const Plan& plan, const Game& game, const Review& review)
{
    std::vector<Assumption> assumptions = review.assumptions();
    for (const std::string& name : entriesInUse(plan, game, true)) {
        const Entry* entry = plan.findEntry(name);
        if (!entry || entry->estimated.empty())
            continue;
        assumptions.push_back({"estimate:" + name, name,
            TR("plan", "%1 has estimates, not the game's figures, for: %2.")
                .with(name, estimatedLabels(*entry, game.schema())),
            Place::ofEntry(name)});
    }
    return assumptions;
}

std::vector<Assumption> allAssumptions(const Plan& plan, const Game& game)
{
    return allAssumptions(plan, game, *game.review(plan));
}

} // namespace muster
