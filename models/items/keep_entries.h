// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/plan.h"

#include <QUndoCommand>

namespace muster {

class Collection;

/// Stores entries in the library as it is made, and puts back what was there when it is undone. Making it throws
/// Failure, with the library as it was.
class KeepEntries final : public QUndoCommand
{
public:
    KeepEntries(Collection& collection, std::string game, std::vector<Entry> entries);

    void redo() override;
    void undo() override;

private:
    void exchange(const std::vector<Entry>& removed, const std::vector<Entry>& stored);

    Collection& m_collection;
    std::string m_game;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_displaced;
    bool m_undone = false;
};

} // namespace muster
