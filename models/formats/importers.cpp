// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/importers.h"

#include "models/core/conform.h"
#include "models/core/edits.h"
#include "models/core/failure.h"
#include "models/formats/ogame/importer.h"
#include "models/formats/plan_file.h"

namespace muster {
namespace {

struct Importer
{
    std::string_view game;
    std::vector<Import> (*read)(const QString& text, Source kind);
    Text (*formats)();
};

const Importer* importerOf(const Game& game)
{
    static constexpr std::array importers{Importer{"ogame", ogame::importText, ogame::importableFormats}};
    const auto* found = std::ranges::find(importers, game.schema().id, &Importer::game);
    return found == importers.end() ? nullptr : found;
}

/// Checks an import as strictly as a plan file, without giving it the settings that it did not have.
void validate(Import& found, const Game& game, const std::string& source)
{
    found.plan.game = game.schema().id;
    const Fields given = found.plan.settings;
    refuse(conform(found.plan, game, builtInCatalogue(game)), Severity::Error, found.plan, source);
    Fields settings;
    for (const Field& setting : given) {
        if (const Value* value = found.plan.settings.find(setting.key))
            settings.append(setting.key, *value);
    }
    found.plan.settings = settings;
}

} // namespace

std::vector<Import> importText(const Game& game, const QString& text, const std::string& source, Source kind)
{
    const Importer* importer = importerOf(game);
    std::vector<Import> imports;
    try {
        imports = importer ? importer->read(text, kind) : std::vector<Import>();
    } catch (const BadInput& failure) {
        throw BadInput(Text::join({source, failure.text()}, ": "));
    }
    for (Import& found : imports)
        validate(found, game, source);
    return imports;
}

Text importableFormats(const Game& game)
{
    return importerOf(game) ? importerOf(game)->formats() : Text();
}

RowRef mergeImport(Plan& plan, const Game& game, const Import& found, RowRef preferred)
{
    for (const Field& setting : found.plan.settings)
        changeSetting(plan, game, setting.key, setting.value);
    RowRef placed;
    std::array<int, 2> next{};
    if (found.isOwn && preferred.group >= 0 && plan.sideOf(preferred) == plan.viewpoint())
        next[indexOf(plan.viewpoint())] = preferred.group;
    for (Group group : found.plan.groups) {
        group.side = found.isOwn ? plan.viewpoint() : group.side;
        for (Row& row : group.units)
            row.id.clear();
        int& index = next[indexOf(group.side)];
        while (index < std::ssize(plan.groups) && plan.groups[index].side != group.side)
            ++index;
        if (index < std::ssize(plan.groups)) {
            group.id = plan.groups[index].id;
            plan.groups[index] = std::move(group);
            placed = {index};
        } else {
            placed = addGroup(plan, std::move(group));
        }
        index = placed.group + 1;
    }
    return placed;
}

} // namespace muster
