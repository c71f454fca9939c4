// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/collection.h"

#include "models/formats/plan_file.h"
#include "models/plan/conform.h"
#include "models/text/failure.h"

#include <set>

namespace muster {

Collection::Collection(const QString& libraryPath, QObject* parent)
    : QObject(parent)
{
    try {
        m_library = std::make_unique<Library>(libraryPath);
        m_revision = m_library->revision();
    } catch (const Failure& failure) {
        m_whyClosed = failure.text();
    }
}

Text Collection::fault() const
{
    return m_entryFaults.empty() ? m_whyClosed : m_entryFaults.begin()->second;
}

Library& Collection::openLibrary() const
{
    if (!m_library)
        throw Failure(m_whyClosed);
    return *m_library;
}

const Library& Collection::library() const
{
    return openLibrary();
}

void Collection::change(const std::function<void(Library&)>& edit)
{
    edit(openLibrary());
    m_catalogues.clear();
    emit changed();
}

std::vector<Entry> Collection::exchange(
    const std::string& game, const std::vector<Entry>& removed, const std::vector<Entry>& stored)
{
    std::vector<Entry> displaced = openLibrary().exchange(game, removed, stored);
    // Reading a large catalogue back takes longer than storing it.
    if (const auto earlier = m_catalogues.extract(game); earlier && removed.empty() && !m_entryFaults.contains(game)) {
        auto catalogue = std::make_shared<Catalogue>(*earlier.mapped());
        catalogue->putAll(stored);
        m_catalogues[game] = std::move(catalogue);
    }
    emit changed();
    return displaced;
}

void Collection::catchUp()
{
    try {
        if (!m_library || m_library->revision() == m_revision)
            return;
        m_revision = m_library->revision();
    } catch (const Failure&) {
        // It is busy, and will be asked again.
        return;
    }
    m_catalogues.clear();
    emit changed();
}

std::shared_ptr<const Catalogue> Collection::snapshot(const Game& game) const
{
    std::shared_ptr<const Catalogue>& catalogue = m_catalogues[game.schema().id];
    if (!catalogue)
        catalogue = std::make_shared<Catalogue>(read(game));
    return catalogue;
}

Catalogue Collection::read(const Game& game) const
{
    const std::string& id = game.schema().id;
    Catalogue catalogue = builtInCatalogue(game);
    m_entryFaults.erase(id);
    try {
        std::vector<Entry> own = m_library ? m_library->entries(id) : std::vector<Entry>();
        // An entry that goes may take with it others that name it.
        for (bool shrank = true; shrank;) {
            std::set<std::string> unsound;
            for (const Problem& problem : conformEntries(own, game, catalogue)) {
                if (problem.severity == Severity::Error && unsound.insert(problem.place.entry).second)
                    m_entryFaults.try_emplace(id,
                        TR("library", "Some of your own catalogue entries cannot be used. %1")
                            .with(describe(problem, {})));
            }
            shrank = std::erase_if(own, [&](const Entry& entry) { return unsound.contains(entry.name); }) > 0;
        }
        for (Entry& entry : own)
            catalogue.put(std::move(entry));
    } catch (const Failure& failure) {
        m_entryFaults[id] = TR("library", "Your own catalogue entries cannot be used. %1").with(failure.text());
    }
    return catalogue;
}

} // namespace muster
