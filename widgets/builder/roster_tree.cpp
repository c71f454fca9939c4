// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/items/roster_model.h"
#include "widgets/builder/forces_view.h"
#include "widgets/common/controls.h"

#include <QTreeView>

using namespace Qt::StringLiterals;

namespace muster {

ForcesView rosterTree(Document& document, const Remark& remark)
{
    auto* model = new RosterModel(document);
    QTreeView* tree = listTree(model, say(TR("roster", "Forces")));
    model->setParent(tree);
    tree->setObjectName(u"roster"_s);
    tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree->setDragDropMode(QAbstractItemView::DragDrop);
    tree->setExpandsOnDoubleClick(false);

    const auto followDocument = [&document, model, tree] {
        if (const QModelIndex selected = model->indexOf(document.selection()); selected != tree->currentIndex())
            tree->selectionModel()->setCurrentIndex(selected, QItemSelectionModel::ClearAndSelect);
    };
    QObject::connect(model, &RosterModel::remarked, tree, remark);
    QObject::connect(
        tree->selectionModel(), &QItemSelectionModel::currentChanged, tree, [&document](const QModelIndex& current) {
            if (current.isValid())
                document.select(RosterModel::refOf(current));
        });
    QObject::connect(&document, &Document::selectionChanged, tree, followDocument);
    QObject::connect(&document, &Document::planChanged, tree, followDocument);
    followDocument();
    return {tree, [model, tree] { return model->idsOf(tree->selectionModel()->selectedIndexes()); }};
}

} // namespace muster
