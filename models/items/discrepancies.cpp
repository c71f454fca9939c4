// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/discrepancies.h"

#include "models/core/conform.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/core/names.h"
#include "models/formats/import_preview.h"
#include "models/formats/wording.h"
#include "models/items/collection.h"
#include "models/items/document.h"
#include "models/items/keep_entries.h"

namespace muster {

std::vector<Discrepancy> discrepanciesOf(const Document& document)
{
    const Catalogue& catalogue = document.collection().catalogue(document.game());
    std::vector<Discrepancy> found;
    for (const Entry& own : document.plan().catalogue) {
        const Entry* known = catalogue.find(own.name, own.scope.empty() ? document.scopes() : Scopes{own.scope});
        if (!known || folded(known->name) != folded(own.name))
            found.push_back({own, std::nullopt, TR("commands", "Not in your catalogue")});
        else if (known->kind != own.kind)
            continue;
        else if (std::vector<Text> changes = differences(*known, own, document.schema()); !changes.empty())
            found.push_back({own, *known, Text::join(std::move(changes), "; ")});
    }
    std::ranges::stable_partition(found, [](const Discrepancy& each) { return each.known.has_value(); });
    return found;
}

void takeFromCatalogue(Document& document, const std::vector<Discrepancy>& chosen)
{
    document.edit(say(TR("commands", "Update from the Catalogue")), [&](Plan& plan) {
        for (const Discrepancy& each : chosen) {
            if (each.known)
                putEntry(plan, *each.known);
        }
    });
}

void giveToCatalogue(Document& document, const std::vector<Discrepancy>& chosen)
{
    const Catalogue& catalogue = document.collection().catalogue(document.game());
    Plan given{.settings = document.plan().settings};
    std::ranges::transform(chosen, std::back_inserter(given.catalogue), &Discrepancy::own);
    // What they name must be in the catalogue too.
    Catalogue lacking;
    for (const Entry& entry : document.plan().catalogue) {
        if (!catalogue.find(entry.name, document.scopes()))
            lacking.put(entry);
    }
    complete(given, document.game(), lacking);
    auto step = std::make_unique<KeepEntries>(document.collection(), document.schema().id, given.catalogue);
    step->setText(say(TR("commands", "Update the Catalogue")));
    document.undoStack().push(step.release());
}

} // namespace muster
