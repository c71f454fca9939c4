// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "models/document/collection.h"
#include "widgets/plan_view.h"

#include <QTemporaryDir>

class QAbstractItemView;

namespace muster::testing {

/// The real window on a library of its own, worked through keys and clicks.
class Player
{
public:
    /// Players who are given the same file of preferences are one player on different days.
    explicit Player(const QStringList& locations = {}, const QString& preferences = {});
    explicit Player(const Plan& plan);

    MainWindow& window() { return m_window; }
    PlanView& view() { return *m_window.current(); }
    const Plan& plan() { return view().document().plan(); }
    Collection& collection() { return m_collection; }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// The one in sight, in whichever window is in front. Not finding it ends the test.
    template<typename Widget = QWidget>
    Widget& find(const char* name = "")
    {
        return *qobject_cast<Widget*>(findVisible(Widget::staticMetaObject, name));
    }
    /// To whatever has the focus.
    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// Types over what a field holds, and leaves it.
    void enter(const char* field, const QString& text);
    void choose(const char* combo, const QString& item);
    static void click(QAbstractItemView& view, const QModelIndex& index);
    /// The item of the menu bar's menus that reads so, without its ampersand.
    void pick(const QString& item);
    /// Searches the catalogue and presses Enter.
    void add(const QString& name);
    /// Answers the next file dialog.
    void willSaveAs(const QString& name);

    bool settle();
    /// Waits for the open report to be typeset, and saves it as a PDF. False if it never is.
    bool saveReportAs(const QString& name);
    /// What a label reads, without markup.
    QString read(const char* label);
    /// The text of the message box in front, which is then closed.
    QString dismissMessage();

private:
    QWidget* findVisible(const QMetaObject& type, const char* name);
    QWidget* front();
    void show(const QStringList& locations);

    QTemporaryDir m_folder;
    Collection m_collection;
    Preferences m_preferences;
    MainWindow m_window;
};

QString cellAt(const QAbstractItemView& view, int row, int column);
/// The text of a PDF, with a form feed after each page.
QString textOfPdf(const QString& path);

} // namespace muster::testing
