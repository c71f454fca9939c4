// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"
#include "models/analysis/tables.h"

#include <sstream>

namespace muster {
namespace {

/// Less what is as usual and says nothing: an advanced field, a 0, or a box that is not ticked.
FieldSpecs worthListing(const Desk& desk, const FieldSpecs& all, const Fields& values, bool isSetting)
{
    FieldSpecs specs = withOpenFields(all, desk.plan(), desk.schema());
    const Scopes scopes = desk.game().scopesOf(desk.plan());
    std::erase_if(specs, [&](const FieldSpec& spec) {
        const Value& value = values.at(spec.key);
        const bool isUsual = value == (isSetting ? desk.game().defaultOf(desk.plan(), spec) : spec.fallback);
        return !spec.isShownIn(scopes)
            || (isUsual && (spec.isAdvanced || !isSetting || value == Value(0) || value == Value(false)));
    });
    return specs;
}

} // namespace

void writeNotes(Desk& desk)
{
    std::istringstream notes(desk.plan().notes);
    for (std::string line; std::getline(notes, line);)
        desk.say(line);
}

void writeAssumptions(Desk& desk)
{
    constexpr std::size_t mostGroups = 16;
    const Plan& plan = desk.plan();
    desk.head(TR("report", "Assumptions and settings"));
    for (const Assumption& assumption : desk.review().assumptions())
        desk.say(assumption.text, Paragraph::Style::Bullet);

    Table table{.columns = {{{}, TR("report", "For")}, {{}, TR("report", "As entered")}}};
    const auto add = [&](const Text& label, const Text& figures, std::optional<Side> side = {}) {
        if (!figures.empty())
            table.rows.push_back({{label, figures}, side});
    };
    const FieldSpecs settings = worthListing(desk, desk.schema().settings, plan.settings, true);
    for (auto first = settings.begin(); first != settings.end();) {
        const auto end = std::find_if(
            first, settings.end(), [&](const FieldSpec& spec) { return spec.section != first->section; });
        add(first->section, settingsIn({first, end}, plan.settings));
        first = end;
    }
    for (const Group& group : std::span(plan.groups).first(std::min(mostGroups, plan.groups.size())))
        add(group.name, settingsIn(worthListing(desk, desk.schema().groupFields, group.fields, false), group.fields),
            group.side);
    if (plan.groups.size() > mostGroups)
        table.note = TR_N("report", "… and %n more group(s).")
                         .count(static_cast<std::int64_t>(plan.groups.size() - mostGroups));
    desk.addTable(std::move(table));
}

void writeEntries(Desk& desk)
{
    desk.addTable(entriesTable(desk.plan(), desk.game()));
}

} // namespace muster
