// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/builder/forces_view.h"

#include <QWidget>

class QBoxLayout;

namespace muster {

/// Both sides' groups and rows, with everything that can be done to them.
class RosterPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RosterPanel(Document& document, QWidget* parent = nullptr);

    /// For the Edit menu.
    QList<QAction*> editActions() const { return m_editActions; }
    /// For the Battle menu.
    QList<QAction*> battleActions() const { return m_battleActions; }
    void focusList() const;

signals:
    void remarked(const QString& text);
    void formRequested();

private:
    QAction* addListAction(const QString& iconName, const QString& text, const QList<QKeySequence>& keys,
        const std::function<void()>& run);
    QBoxLayout* makeToolbar();
    std::vector<std::string> selectedIds() const { return m_list.selectedIds(); }
    void enableActions();
    void changeCount(int step);
    void copy();
    void duplicate();
    void saveGroup();

    Document& m_document;
    ForcesView m_list;
    QList<QAction*> m_editActions;
    QList<QAction*> m_battleActions;
};

} // namespace muster
