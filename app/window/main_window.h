// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/window/opener.h"
#include "app/window/plan_tabs.h"

#include <QMainWindow>
#include <QTimer>

namespace muster {

class Menus;
class Recovery;

/// Holds the tabs, the menus and the status bar, and sees to starting and closing.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Collection& collection, Preferences& preferences, QWidget* parent = nullptr);

    /// Opens the plans that a Muster which did not close properly left in this folder, and keeps its own there.
    void recoverFrom(const QString& folder);
    /// Files or "example:NAME". With none, the window shows the tabs that it last had, or else an example.
    void start(const QStringList& locations);
    void open(const QStringList& locations) { m_opener.open(locations); }
    PlanView* current() const { return m_tabs.current(); }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What the window's parts take on when they are made.
    struct Looks
    {
        QString language;
        QList<QColor> colours;

        bool operator==(const Looks&) const = default;
    };

    Looks looks() const;
    /// Makes the menus and the plans' views again, if the language or the colours have changed.
    void renew();
    /// Asks a player who has no plan open which game to start with.
    void welcome();
    void showStatus();
    void remark(const QString& text);

    Collection& m_collection;
    Preferences& m_preferences;
    Looks m_madeFor;
    QTimer m_renewal;
    PlanTabs m_tabs;
    Opener m_opener;
    Menus* m_menus;
    Recovery* m_recovery = nullptr;
};

} // namespace muster
