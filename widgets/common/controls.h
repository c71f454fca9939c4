// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <functional>

class QAbstractItemModel;
class QComboBox;
class QKeyEvent;
class QLineEdit;
class QScrollArea;
class QTreeView;

// Small parts that every panel makes in the same way.

namespace muster {

/// A label that shows its text as it is, whatever is in it.
QLabel* plainLabel(const QString& text = {});
/// Grey and wrapping.
QLabel* noteLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
/// In the colour of warnings, and wrapping.
QLabel* warningLabel();
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* menuButton(const QString& text, QMenu* menu);
QLineEdit* searchBox(const QString& placeholder);
/// One that does not ask for the width of its longest item.
QComboBox* narrowCombo(int letters = 8);
/// For the two-level lists of the builder.
QTreeView* listTree(QAbstractItemModel* model, const QString& accessibleName);
/// Without a frame. The page takes its width.
QScrollArea* scrolling(QWidget* page);

/// A null widget is a stretch.
QBoxLayout* row(std::initializer_list<QWidget*> widgets);
QBoxLayout* column(QWidget* parent, int margin = 0);

/// Keeps an editor in a scrolling form from taking the wheel until it has the focus, and leaves undo, and the
/// pasting of whole reports, to the plan.
void tame(QWidget* editor);
/// Whether the key is the first letter of a search.
bool startsTyping(const QKeyEvent& key);
/// Menus and tabs would take an ampersand for a shortcut.
QString withoutMnemonics(QString text);

/// A message box that does not hold up the caller.
void tell(QWidget* parent, const QString& text, const QString& details = {});
/// Runs `action`, and tells the player if it throws a Failure. Returns whether it went through.
bool attempt(QWidget* parent, const std::function<void()>& action);
/// Asks where to save a file of one type, and adds the suffix. Empty if the player cancels.
QString askSavePath(QWidget* parent, const QString& name, const QString& description, const QString& suffix);

} // namespace muster
