// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

#include <QString>

#include <functional>

class QAbstractItemView;
class QWidget;

namespace muster {

class Document;

/// One of the ways to list a plan's forces. It keeps its own selection and the document's in step.
struct ForcesView
{
    QAbstractItemView* view = nullptr;
    std::function<std::vector<std::string>()> selectedIds;
    QWidget* note = nullptr; ///< to go under it
};

/// What a list has to say to the player, such as why a count was refused.
using Remark = std::function<void(const QString&)>;

/// Groups with their rows, which take drops from the catalogue.
ForcesView rosterTree(Document& document, const Remark& remark);
/// Every row of both sides as a spreadsheet, with a note under it.
ForcesView rosterGrid(Document& document);

/// Every type with a count for each group, typed as in a spreadsheet.
ForcesView countSheet(Document& document, const Remark& remark);

} // namespace muster
