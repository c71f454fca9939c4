// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/discrepancies.h"

#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/document/keep_entries.h"
#include "models/formats/import/preview.h"
#include "models/formats/wording.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/text/names.h"

namespace muster {

std::vector<Discrepancy> discrepanciesOf(const Plan& plan, const Game& game, const Catalogue& catalogue)
{
    const Schema& schema = game.schema();
    const Scopes scopes = game.scopesOf(plan);
    std::vector<Discrepancy> found;
    for (const Entry& own : plan.catalogue) {
        const Entry* known = catalogue.findNamed(own.name, own.scope.empty() ? scopes : Scopes{own.scope});
        if (!known) {
            found.push_back({own, std::nullopt, TR("commands", "Not in your catalogue")});
            continue;
        }
        if (known->kind != own.kind)
            continue;
        std::vector<Text> changes = differences(*known, own, schema);
        if (folded(known->name) != folded(own.name))
            changes.insert(
                changes.begin(), TR("import", "%1 %2 → %3").with(TR("import", "Name"), known->name, own.name));
        // The catalogue may since have confirmed what was a guess.
        const auto isConfirmed = [&](const std::string& key) { return !known->isEstimated(key); };
        if (changes.empty() && own.origin == Origin::BuiltIn && std::ranges::any_of(own.estimated, isConfirmed))
            changes.push_back(TR("commands", "The same figures, which the plan has as estimates"));
        if (!changes.empty())
            found.push_back({own, *known, Text::join(std::move(changes), "; ")});
    }
    std::ranges::stable_partition(found, [](const Discrepancy& each) { return each.known.has_value(); });
    return found;
}

std::vector<Discrepancy> discrepanciesOf(const Document& document)
{
    return discrepanciesOf(document.plan(), document.game(), document.collection().catalogue(document.game()));
}

void takeFromCatalogue(Plan& plan, const Schema& schema, const std::vector<Discrepancy>& chosen)
{
    for (const Discrepancy& each : chosen) {
        if (!each.known)
            continue;
        if (folded(each.known->name) == folded(each.own.name)) {
            putEntry(plan, *each.known);
            continue;
        }
        // The plan may already have an entry of the longer name, which then serves for both.
        const auto longer = std::ranges::find(
            plan.catalogue, folded(each.known->name), [](const Entry& entry) { return folded(entry.name); });
        const Entry kept = longer == plan.catalogue.end() ? *each.known : *longer;
        renameEntry(plan, schema, each.own.name, kept.name);
        std::erase_if(plan.catalogue, [&](const Entry& entry) { return entry.name == kept.name; });
        plan.catalogue.push_back(kept);
    }
}

void updatePlan(Document& document, const std::vector<Discrepancy>& chosen)
{
    document.edit(say(TR("commands", "Update from the Catalogue")),
        [&](Plan& plan) { takeFromCatalogue(plan, document.schema(), chosen); });
}

void updateCatalogue(Document& document, const std::vector<Discrepancy>& chosen)
{
    const Catalogue& catalogue = document.collection().catalogue(document.game());
    Plan given{.settings = document.plan().settings};
    for (const Discrepancy& each : chosen) {
        Entry& entry = given.catalogue.emplace_back(each.own);
        entry.origin = entry.origin == Origin::BuiltIn ? Origin::Edited : entry.origin;
        // Under its short name it would stand beside the catalogue's entry, and not in its place.
        if (each.known && !document.plan().findEntry(each.known->name))
            entry.name = each.known->name;
    }
    // What they name must be in the catalogue too.
    Catalogue lacking;
    for (const Entry& entry : document.plan().catalogue) {
        if (!catalogue.find(entry.name, document.scopes()))
            lacking.put(entry);
    }
    complete(given, document.game(), lacking);
    auto step = std::make_unique<KeepEntries>(document.collection(), document.game(), given.catalogue);
    step->setText(say(TR("commands", "Update the Catalogue")));
    document.undoStack().push(step.release());
}

} // namespace muster
