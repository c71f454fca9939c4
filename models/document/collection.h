// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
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

    bool hasLibrary() const { return m_library != nullptr; }
    /// Why there is no library, or why some of its entries are not in a catalogue; empty if all is well.
    Text fault() const;
    /// Throws Failure if there is none.
    const Library& library() const;
    void change(const std::function<void(Library&)>& edit);

    /// As Library::exchange(). Those to store must be as conform() leaves them, since they are not read back.
    std::vector<Entry> exchange(
        const std::string& game, const std::vector<Entry>& removed, const std::vector<Entry>& stored);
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
    /// Throws Failure if there is none.
    Library& openLibrary() const;
    /// The built-in entries, under those of the player's that are sound.
    Catalogue read(const Game& game) const;

    std::unique_ptr<Library> m_library;
    Text m_whyClosed;
    qint64 m_revision = 0;
    mutable std::map<std::string, std::shared_ptr<const Catalogue>> m_catalogues; ///< by game
    mutable std::map<std::string, Text> m_entryFaults; ///< by game
};

} // namespace muster
