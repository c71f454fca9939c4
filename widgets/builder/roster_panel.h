// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/builder/forces_view.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QStackedWidget;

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
    /// Checked while the forces are shown as a grid; null in a game without one.
    QAction* gridAction() const { return m_asGrid; }

signals:
    void remarked(const QString& text);
    void formRequested();

private:
    QAction* addListAction(const QString& iconName, const QString& text, const QList<QKeySequence>& keys,
        const std::function<void()>& run);
    QBoxLayout* makeToolbar();
    void addView(const ForcesView& forces);
    const ForcesView& shown() const;
    std::vector<std::string> selectedIds() const { return shown().selectedIds(); }
    void enableActions();
    void changeCount(int step);
    void copy();
    void duplicate();
    void saveGroup();

    Document& m_document;
    QStackedWidget* m_pages;
    std::vector<ForcesView> m_views;
    QAction* m_asGrid = nullptr;
    QList<QAction*> m_editActions;
    QList<QAction*> m_battleActions;
};

} // namespace muster
