// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/keep_entries.h"

#include "models/core/failure.h"
#include "models/formats/wording.h"
#include "models/items/collection.h"

namespace muster {

KeepEntries::KeepEntries(Collection& collection, std::string game, std::vector<Entry> entries)
    : m_collection(collection)
    , m_game(std::move(game))
    , m_entries(std::move(entries))
    , m_displaced(collection.exchange(m_game, {}, m_entries))
{
}

void KeepEntries::redo()
{
    if (std::exchange(m_undone, false))
        exchange({}, m_entries);
}

void KeepEntries::undo()
{
    m_undone = true;
    exchange(m_entries, m_displaced);
}

void KeepEntries::exchange(const std::vector<Entry>& removed, const std::vector<Entry>& stored)
{
    try {
        m_collection.exchange(m_game, removed, stored);
    } catch (const Failure& failure) {
        emit m_collection.failed(say(failure.text()));
    }
}

} // namespace muster
