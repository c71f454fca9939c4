// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/profiles.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/plan/profile.h"

namespace muster {
namespace {

/// The tag of the usual profile.
constexpr QStringView usualTag = u"default";

QList<LibraryItem> profilesOf(const Library& library, const Game& game)
{
    QList<LibraryItem> items = library.list(Shelf::Profiles);
    items.removeIf([&](const LibraryItem& item) { return item.game.toStdString() != game.schema().id; });
    return items;
}

void makeUsual(Library& library, const Game& game, const QString& name)
{
    for (LibraryItem& item : profilesOf(library, game)) {
        item.tags.removeAll(usualTag);
        if (item.name.compare(name.simplified(), Qt::CaseInsensitive) == 0)
            item.tags << usualTag.toString();
        library.setTags(item.id, item.tags);
    }
}

Plan profileIn(const Collection& collection, const LibraryItem& item)
{
    return readPlanJson(collection.library().content(item.id), item.name.toStdString()).plan;
}

} // namespace

std::optional<LibraryItem> usualProfile(const Collection& collection, const Game& game)
{
    const QList<LibraryItem> items
        = collection.hasLibrary() ? profilesOf(collection.library(), game) : QList<LibraryItem>();
    const auto usual = std::ranges::max_element(
        items, {}, [](const LibraryItem& item) { return std::pair(item.tags.contains(usualTag), item.saved); });
    return usual == items.end() ? std::nullopt : std::optional(*usual);
}

void startFromProfile(Plan& plan, const Collection& collection, const Game& game)
{
    if (const std::optional<LibraryItem> usual = usualProfile(collection, game))
        applyProfile(plan, game, profileIn(collection, *usual));
}

Text keepProfile(Document& document, const QString& name)
{
    const Plan profile = profileOf(document.plan(), document.game(), document.collection().catalogue(document.game()));
    QString earlier;
    document.collection().change([&](Library& library) {
        earlier = library.add(Shelf::Profiles, name, profile);
        makeUsual(library, document.game(), name);
    });
    return Text::join(
        {keptRemark(name.toStdString(), earlier.toStdString()), TR("commands", "New plans start from it.")}, " ");
}

Text useProfile(Document& document, const LibraryItem& profile)
{
    const Plan saved = profileIn(document.collection(), profile);
    document.edit(say(TR("commands", "Use %1").with(profile.name.toStdString())),
        [&](Plan& plan) { applyProfile(plan, document.game(), saved); });
    document.collection().change([&](Library& library) { makeUsual(library, document.game(), profile.name); });
    return TR("commands", "This plan now has the profile %1, and new plans start from it.")
        .with(profile.name.toStdString());
}

} // namespace muster
