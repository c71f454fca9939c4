// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/collection.h"

#include "models/core/conform.h"
#include "models/core/failure.h"
#include "models/formats/plan_file.h"

namespace muster {

Collection::Collection(const QString& libraryPath, QObject* parent)
    : QObject(parent)
{
    try {
        m_library = std::make_unique<Library>(libraryPath);
        m_revision = m_library->revision();
    } catch (const Failure& failure) {
        m_fault = failure.text();
    }
}

const Library& Collection::library() const
{
    if (!m_library)
        throw Failure(m_fault);
    return *m_library;
}

void Collection::change(const std::function<void(Library&)>& edit)
{
    if (!m_library)
        throw Failure(m_fault);
    edit(*m_library);
    m_catalogues.clear();
    emit changed();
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
    const auto [found, isNew] = m_catalogues.try_emplace(&game);
    if (isNew)
        found->second = std::make_shared<Catalogue>(builtInCatalogue(game));
    if (isNew && m_library) {
        try {
            Plan own{.catalogue = m_library->entries(game.schema().id)};
            refuse(conformEntries(own.catalogue, game, *found->second), Severity::Error, own, {});
            found->second->putAll(own.catalogue);
        } catch (const Failure& failure) {
            m_fault = TR("library", "Your own catalogue entries cannot be used. %1").with(failure.text());
        }
    }
    return found->second;
}

} // namespace muster
