// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/catalogue.h"
#include "models/core/game.h"
#include "models/library/library.h"

#include <QObject>

namespace muster {

/// What all open plans share: the library, and each game's catalogue with the player's entries over the built-in ones.
/// It works without a library if that cannot be opened.
class Collection : public QObject
{
    Q_OBJECT

public:
    explicit Collection(const QString& libraryPath, QObject* parent = nullptr);

    /// Why there is no library; empty if there is one.
    const Text& fault() const { return m_fault; }
    /// Throws Failure if there is none.
    const Library& library() const;
    void change(const std::function<void(Library&)>& edit);

    /// Takes in what another Muster has changed in the library.
    void catchUp();

    const Catalogue& catalogue(const Game& game) const { return *snapshot(game); }
    /// The catalogue as it is now, for background work to keep.
    std::shared_ptr<const Catalogue> snapshot(const Game& game) const;

signals:
    void changed();
    /// A change that nobody was waiting on, such as an undo, did not go through.
    void failed(const QString& message);

private:
    std::unique_ptr<Library> m_library;
    qint64 m_revision = 0;
    mutable Text m_fault;
    mutable std::map<const Game*, std::shared_ptr<Catalogue>> m_catalogues;
};

} // namespace muster
