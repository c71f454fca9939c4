// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/preview.h"

#include "models/text/cancelling.h"

namespace muster {
namespace {

Text itemsIn(const Entry& entry, const std::string& slot)
{
    const auto found = entry.equipment.find(slot);
    if (found == entry.equipment.end() || found->second.empty())
        return TR("import", "nothing");
    return Text::join({found->second.begin(), found->second.end()});
}

std::vector<std::string> sortedItems(const Entry& entry, const std::string& slot)
{
    const auto found = entry.equipment.find(slot);
    std::vector<std::string> items = found == entry.equipment.end() ? std::vector<std::string>() : found->second;
    std::ranges::sort(items);
    return items;
}

void listReport(const Import& report, const ImportRequest& request, ImportPreview& preview)
{
    const Game& game = request.game;
    const Schema& schema = game.schema();
    for (const Group& group : report.plan.groups) {
        std::vector<Text> rows;
        for (const Row& row : group.units)
            rows.push_back(TR("import", "%1 × %2").with(countText(row), row.label()));
        preview.added.rows.push_back({{schema.words.group,
            group.name == keyOf(group.side) ? (report.isOwn ? TR("import", "Yours") : sideName(group.side))
                                            : Text(group.name),
            report.placing == Import::Placing::AddRows
                ? Text::join(rows)
                : TR("import", "%1, in place of its present rows").with(Text::join(rows))}});
    }
    for (const auto& [name, count] : report.plan.stock)
        preview.added.rows.push_back({{schema.words.stock, name, TR("import", "%1 owned").with(count)}});
    for (const FieldSpec& spec : schema.settings) {
        const Value* value = report.plan.settings.find(spec.key);
        if (!value)
            continue;
        const bool isUsual = *value == game.defaultOf(report.plan, spec);
        const Value& present = request.settings.at(spec.key);
        // A figure that stays as its game ships it is no change, though the game's edition may bring another.
        if (present == *value
            || (isUsual && (present.isNull() || present == game.defaultOf({.settings = request.settings}, spec)))) {
            continue;
        }
        const Text change
            = (isUsual ? TR("import", "Set to its default, %1") : TR("import", "Set to %1")).with(spec.show(*value));
        preview.changed.rows.push_back({{TR("import", "Setting"), spec.label, change}, {}, isUsual});
    }
    for (const Text& note : report.notes)
        preview.skipped.rows.push_back({{report.plan.name, TR("import", "In part"), note}});
}

} // namespace

std::vector<Text> differences(const Entry& before, const Entry& after, const Schema& schema)
{
    const KindSpec& kind = schema.kindOf(after);
    const bool hasOpen = std::ranges::any_of(kind.fields, &FieldSpec::isOpen);
    const FieldSpecs named
        = hasOpen ? withOpenFields(kind.fields, {.catalogue = {before, after}}, schema) : FieldSpecs();
    const FieldSpecs& specs = hasOpen ? named : kind.fields;
    const FieldReader was(specs, before.fields);
    const FieldReader is(specs, after.fields);
    std::vector<Text> found;
    for (const FieldSpec& spec : specs) {
        const Text label
            = spec.key.find('.') == std::string::npos ? spec.label : Text::join({spec.section, spec.label}, ": ");
        if (was.value(spec.key) == is.value(spec.key)) {
            if (before.isEstimated(spec.key) && !after.isEstimated(spec.key))
                found.push_back(TR("import", "%1 is confirmed").with(label));
        } else if (spec.type == FieldType::Records) {
            found.push_back(label);
        } else {
            found.push_back(TR("import", "%1 %2 → %3").with(label, was.shown(spec.key), is.shown(spec.key)));
        }
    }
    for (const SlotSpec& slot : kind.equipmentSlots) {
        if (sortedItems(before, slot.id) != sortedItems(after, slot.id))
            found.push_back(
                TR("import", "%1 %2 → %3").with(slot.label, itemsIn(before, slot.id), itemsIn(after, slot.id)));
    }
    return found;
}

ImportPreview previewOf(const ImportRequest& request, Findings findings)
{
    const Schema& schema = request.game.schema();
    const Column kind{"kind", TR("import", "Kind")};
    const Column name{"name", TR("import", "Name")};
    ImportPreview preview{.game = &request.game,
        .added = {TR("import", "Added"), {kind, name, {"figures", TR("import", "Figures")}}},
        .changed = {TR("import", "Changed"), {kind, name, {"changes", TR("import", "What changes")}}},
        .skipped = {TR("import", "Skipped"),
            {{"source", TR("import", "File or entry")}, {"extent", TR("import", "Skipped")},
                {"reason", TR("import", "Why")}}}};

    for (Entry& entry : std::exchange(findings.entries, {})) {
        throwIfCancelled(request.watch.stop);
        const Entry* before = request.known.find(entry.name, {entry.scope});
        std::vector<Text> changes = before ? differences(*before, entry, schema) : std::vector<Text>();
        if (before && changes.empty()) {
            ++preview.unchanged;
            continue;
        }
        // A list in braces would copy the figures, which are most of the work.
        TableRow row{{schema.kindOf(entry).label, entry.name, Text()}};
        row.cells.back() = before ? Text::join(std::move(changes), "; ") : request.game.summaryOf(entry);
        (before ? preview.changed : preview.added).rows.push_back(std::move(row));
        findings.entries.push_back(std::move(entry));
    }
    for (const Omission& omission : findings.omissions) {
        const Text extent = omission.isWhole() ? TR("import", "Wholly") : TR("import", "In part");
        if (omission.kind == Omission::Kind::Remark)
            preview.remarks.push_back(omission.inFull());
        else
            preview.skipped.rows.push_back({{omission.source, extent, omission.reason}});
    }
    for (const Import& report : findings.reports)
        listReport(report, request, preview);
    preview.summary = TR("import", "%1: %2 added, %3 changed, %4 the same, %5 skipped wholly or in part")
                          .with(schema.name, preview.added.rows.size(), preview.changed.rows.size(), preview.unchanged,
                              preview.skipped.rows.size());
    preview.findings = std::move(findings);
    return preview;
}

} // namespace muster
