// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/catalogue_model.h"

#include <QWidget>

#include <set>

class QLabel;
class QLineEdit;
class QTreeView;

namespace muster {

class PreviewLine;

/// The searchable catalogue. Enter, a double click or a drag adds an entry to the plan.
class CataloguePanel : public QWidget
{
    Q_OBJECT

public:
    explicit CataloguePanel(Document& document, QWidget* parent = nullptr);

    void focusSearch();

signals:
    void remarked(const QString& text);
    /// The entry that the player is looking at; empty if there is none.
    void pointedAt(const std::string& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Entry* currentEntry() const;
    void addCurrent();
    void create(const Entry& entry);
    /// Classes start folded, so that a long catalogue can be taken in at a glance. A search shows all that it finds.
    void foldClasses();
    void noteFolding(const QModelIndex& section, bool isOpen);
    bool isSearching() const;
    void showCurrent();
    /// Its figures, and what adding it would do.
    void showEntry(const QModelIndex& index);

    Document& m_document;
    CatalogueModel m_model;
    QLineEdit* m_search;
    QTreeView* m_tree;
    QLabel* m_details;
    PreviewLine* m_preview;
    std::set<std::string> m_unfolded; ///< the classes that the player has opened
};

} // namespace muster
