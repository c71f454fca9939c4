// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/keep_entries.h"

#include "models/document/collection.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/plan/conform.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <set>

namespace muster {
namespace {

using Identity = std::pair<std::string, std::string>;
using Shelved = std::map<Identity, const Entry*>;

Identity identityOf(const Entry& entry)
{
    return {folded(entry.name), entry.scope};
}

Shelved byIdentity(const std::vector<Entry>& entries)
{
    Shelved found;
    for (const Entry& entry : entries)
        found[identityOf(entry)] = &entry;
    return found;
}

bool agreeOn(const Identity& identity, const Shelved& one, const Shelved& other)
{
    const auto stored
        = [&](const Shelved& state) { return state.contains(identity) ? toValue(*state.at(identity)) : Value(); };
    return stored(one) == stored(other);
}

/// Takes out of `removed` the entries that those which stay cannot do without, and returns their names.
std::vector<Text> spareNeeded(
    std::vector<Entry>& removed, const std::vector<Entry>& held, const std::vector<Entry>& stored, const Game& game)
{
    std::vector<Text> spared;
    for (bool grew = !removed.empty(); grew;) {
        const Shelved going = byIdentity(removed);
        const Shelved coming = byIdentity(stored);
        Plan staying{.catalogue = stored};
        std::ranges::copy_if(held, std::back_inserter(staying.catalogue), [&](const Entry& entry) {
            return !going.contains(identityOf(entry)) && !coming.contains(identityOf(entry));
        });
        std::set<std::string> needed;
        for (const std::string& name : entriesInUse(staying, game))
            needed.insert(folded(name));
        grew = std::erase_if(removed, [&](const Entry& entry) {
            const bool isNeeded = needed.contains(folded(entry.name)) && !builtInCatalogue(game).find(entry.name);
            if (isNeeded)
                spared.emplace_back(entry.name);
            return isNeeded;
        }) > 0;
    }
    return spared;
}

} // namespace

KeepEntries::KeepEntries(Collection& collection, const Game& game, std::vector<Entry> entries)
    : m_collection(collection)
    , m_game(game)
    , m_entries(std::move(entries))
    , m_displaced(collection.exchange(game.schema().id, {}, m_entries))
{
}

void KeepEntries::redo()
{
    if (std::exchange(m_undone, false))
        move(m_displaced, m_entries);
}

void KeepEntries::undo()
{
    m_undone = true;
    move(m_entries, m_displaced);
}

void KeepEntries::move(const std::vector<Entry>& from, const std::vector<Entry>& to)
{
    try {
        const std::vector<Entry> held = m_collection.library().entries(m_game.schema().id);
        const Shelved now = byIdentity(held);
        const Shelved expected = byIdentity(from);
        const Shelved wanted = byIdentity(to);
        std::vector<Entry> removed;
        std::vector<Entry> stored;
        std::vector<Text> kept;
        for (const Entry& entry : m_entries) {
            const Identity identity = identityOf(entry);
            if (agreeOn(identity, now, expected) && wanted.contains(identity))
                stored.push_back(*wanted.at(identity));
            else if (agreeOn(identity, now, expected))
                removed.push_back(entry);
            else if (!agreeOn(identity, now, wanted))
                kept.emplace_back(entry.name);
        }
        std::ranges::move(spareNeeded(removed, held, stored, m_game), std::back_inserter(kept));
        m_collection.exchange(m_game.schema().id, removed, stored);
        if (!kept.empty())
            emit m_collection.failed(say(TR("commands",
                "These were changed or used later, elsewhere, so your catalogue keeps them as they are: %1.")
                    .with(Text::join(kept))));
    } catch (const Failure& failure) {
        emit m_collection.failed(say(failure.text()));
    }
}

} // namespace muster
