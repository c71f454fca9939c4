// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/estimates.h"

#include "models/plan/conform.h"
#include "models/plan/stock.h"
#include "models/plan/unknowns.h"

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

Problems problemsOfUnknowns(const Plan& plan, const Game& game)
{
    const std::vector<Unknown> unknowns = unknownsOf(plan, game.schema());
    if (unknowns.empty())
        return {};
    if (unknowns.size() > mostUnknowns)
        return {{Severity::Obstacle, unknowns[mostUnknowns].place,
            TR("plan", "A plan has a limit of %1 unknowns. Give some of them one number.").with(mostUnknowns)}};
    Problems problems;
    for (const auto end : {&Span::from, &Span::to}) {
        const Plan extreme = planAtEnd(plan, game.schema(), end);
        for (const Problem& problem : game.review(extreme)->problems()) {
            if (problem.severity == Severity::Obstacle)
                problems.push_back({Severity::Warning, problem.place,
                    TR("plan", "Some values of the unknowns make no battle, and the odds leave those out. %1")
                        .with(problem.text)});
        }
    }
    return problems;
}

} // namespace

std::vector<std::string> estimatedFields(const Entry& type, const Fields& overrides)
{
    std::vector<std::string> keys = type.estimated;
    std::erase_if(keys, [&](const std::string& key) { return overrides.find(key) != nullptr; });
    return keys;
}

bool fightsOnGuesses(const Entry& entry, const Schema& schema, const Fields& overrides)
{
    const FieldSpecs& specs = schema.kindOf(entry).fields;
    return std::ranges::any_of(entry.estimated, [&](const std::string& key) {
        const FieldSpec* spec = findField(specs, key);
        return !overrides.find(key) && !(spec && spec->isPrice);
    });
}

Text markedOnce(const Entry& entry, const Schema& schema, Text figures)
{
    if (entry.estimated.empty())
        return figures;
    return Text::join({std::move(figures), TR("plan", "≈ %1").with(estimatedLabels(entry, schema))}, " · ");
}

Problems allProblems(const Plan& plan, const Game& game, const Review& review)
{
    Problems problems = review.problems();
    std::ranges::move(overdrawn(plan, game.schema()), std::back_inserter(problems));
    if (!anyOf(problems, Severity::Obstacle))
        std::ranges::move(problemsOfUnknowns(plan, game), std::back_inserter(problems));
    return problems;
}

std::vector<Assumption> allAssumptions(const Plan& plan, const Game& game, const Review& review)
{
    std::vector<Assumption> assumptions = review.assumptions();
    std::vector<Text> priced;
    for (const std::string& name : entriesInUse(plan, game, true)) {
        const Entry* entry = plan.findEntry(name);
        if (!entry || entry->estimated.empty())
            continue;
        if (!fightsOnGuesses(*entry, game.schema())) {
            priced.emplace_back(name);
            continue;
        }
        assumptions.push_back({"estimate:" + name, name,
            TR("plan", "%1 has estimates, not the game's figures, for: %2.")
                .with(name, estimatedLabels(*entry, game.schema())),
            Place::ofEntry(name)});
    }
    if (!priced.empty())
        assumptions.push_back(
            {"prices", {}, TR("plan", "Only the price is an estimate for: %1.").with(Text::join(priced))});
    return assumptions;
}

std::vector<Assumption> allAssumptions(const Plan& plan, const Game& game)
{
    return allAssumptions(plan, game, *game.review(plan));
}

} // namespace muster
