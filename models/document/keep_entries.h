// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

#include <QUndoCommand>

namespace muster {

class Collection;

/// Stores entries in the library as it is made, and puts back what was there when it is undone. Every tab has a history
/// of its own, so an entry that has since been changed or built on elsewhere stays as it is. Making it throws Failure,
/// with the library as it was.
class KeepEntries final : public QUndoCommand
{
public:
    KeepEntries(Collection& collection, const Game& game, std::vector<Entry> entries);

    void redo() override;
    void undo() override;

private:
    /// Takes the library from one state of these entries to the other. An entry that a state lacks is absent in it.
    void move(const std::vector<Entry>& from, const std::vector<Entry>& to);

    Collection& m_collection;
    const Game& m_game;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_displaced;
    bool m_undone = false;
};

} // namespace muster
