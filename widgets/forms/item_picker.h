// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/catalogue_model.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeView;

namespace muster {

/// The list that drops from a slot: the items that fit it with their main figures, under a search box. It deletes
/// itself when it closes.
class ItemPicker : public QFrame
{
    Q_OBJECT

public:
    /// `held` is the name of the item in the slot, if there is one.
    ItemPicker(const Document& document, CatalogueModel::Filter offered, const std::string& held, QWidget* slot);

    /// Lists the items by what each would do for this row in this place, where the game can tell.
    void rankFor(RowRef row, SlotPlace place);
    /// Shows it at the slot, or at a part of it, with the start of a search.
    void open(const QString& search, const QRect& part = {});

signals:
    /// An empty name empties the slot.
    void picked(const std::string& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showSearch(const QString& search);
    void moveCursor(QKeyEvent* key);
    void pickAt(const QModelIndex& index);
    void pick(const std::string& name);

    const Document& m_document;
    CatalogueModel::Filter m_offered;
    CatalogueModel m_model;
    QRect m_anchor;
    std::string m_held;
    QLineEdit* m_search;
    QTreeView* m_list;
    QLabel* m_noMatch;
};

} // namespace muster
