// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/library_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace muster {

class Document;

/// The library beside a plan: opens plans, adds saved groups, and tags, renames and deletes.
class LibraryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LibraryPanel(Document& document, QWidget* parent = nullptr);

signals:
    void remarked(const QString& text);
    void openRequested(const QByteArray& plan, const QString& name);

private:
    QAction* addItemAction(const QString& iconName, const QString& text, void (LibraryPanel::*run)(const LibraryItem&));
    void use(const LibraryItem& item);
    void useAsEnemy(const LibraryItem& item);
    void addGroupTo(Side side, const LibraryItem& item);
    void editTags(const LibraryItem& item);
    void rename(const LibraryItem& item);
    void remove(const LibraryItem& item);
    void showHint();

    Document& m_document;
    LibraryModel m_model;
    QLineEdit* m_search;
    QTreeView* m_tree;
    QLabel* m_hint;
};

} // namespace muster
