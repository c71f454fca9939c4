// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/gui/support/player.h"

#include "models/formats/files.h"
#include "tests/support/waiting.h"
#include "widgets/start/new_plan_dialog.h"

#include <QtTest>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

Player::Player(const QStringList& locations, const QString& preferences)
    : m_collection(path(u"library.sqlite"_s))
    , m_preferences(preferences.isEmpty() ? path(u"preferences.ini"_s) : preferences)
    , m_window(m_collection, m_preferences)
{
    show(locations);
}

Player::Player(const Plan& plan)
    : m_collection(path(u"library.sqlite"_s))
    , m_preferences(path(u"preferences.ini"_s))
    , m_window(m_collection, m_preferences)
{
    writeFile(path(u"plan.muster"_s), writePlan(plan));
    show({path(u"plan.muster"_s)});
}

void Player::show(const QStringList& locations)
{
    m_window.start(locations);
    m_window.resize(1366, 768);
    m_window.show();
    // A new player takes the example that is offered.
    if (auto* welcome = qobject_cast<NewPlanDialog*>(front()))
        welcome->accept();
    front();
}

QWidget* Player::front()
{
    QCoreApplication::processEvents();
    QWidget* window = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    // No window manager hands the focus back when a dialog closes.
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window))
        qFatal("The window did not come to the front");
    return window;
}

QWidget* Player::findVisible(const QMetaObject& type, const char* name)
{
    for (QWidget* widget : front()->findChildren<QWidget*>()) {
        if (widget->isVisible() && type.cast(widget) && (*name == 0 || widget->objectName() == QString::fromUtf8(name)))
            return widget;
    }
    qFatal("No %s \"%s\" is in sight", type.className(), name);
}

void Player::press(const QKeySequence& keys)
{
    QWidget* window = front();
    QTest::keySequence(window->focusWidget() ? window->focusWidget() : window, keys);
}

void Player::type(const QString& text)
{
    // The first key may open an editor, which takes the rest.
    for (const QChar key : text)
        QTest::keyClicks(front()->focusWidget(), key);
}

void Player::enter(const char* field, const QString& text)
{
    QWidget& editor = find(field);
    editor.setFocus();
    press(QKeySequence::SelectAll);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Tab);
}

void Player::choose(const char* combo, const QString& item)
{
    auto& box = find<QComboBox>(combo);
    box.showPopup();
    if (auto* search = box.findChild<QLineEdit*>(u"itemSearch"_s); search && search->isVisible()) {
        QTest::keyClicks(search, item);
        QTest::keyClick(search, Qt::Key_Return);
        return;
    }
    box.view()->setCurrentIndex(box.model()->index(box.findText(item, Qt::MatchStartsWith), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void Player::click(QAbstractItemView& view, const QModelIndex& index)
{
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

void Player::pick(const QString& item)
{
    for (QAction* action : m_window.menuBar()->findChildren<QAction*>()) {
        if (action->text().remove(u'&') == item) {
            action->trigger();
            handleEvents();
            return;
        }
    }
    qFatal("No menu has %s", qUtf8Printable(item));
}

void Player::add(const QString& name)
{
    press(QKeySequence::Find);
    type(name);
    press(Qt::Key_Return);
}

void Player::willSaveAs(const QString& name)
{
    auto* watch = new QTimer(&m_window);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, file = path(name)] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(file);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    watch->start(10);
}

bool Player::settle()
{
    return comesTrue([this] { return view().forecast().isSettled(); });
}

bool Player::saveReportAs(const QString& name)
{
    if (!comesTrue([this] { return find("savePdf").isEnabled(); }))
        return false;
    willSaveAs(name);
    QTest::mouseClick(&find("savePdf"), Qt::LeftButton);
    return true;
}

QString Player::read(const char* label)
{
    const auto& found = find<QLabel>(label);
    return (
        found.textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(found.text()).toPlainText() : found.text())
        .simplified();
}

QString Player::dismissMessage()
{
    auto* box = qobject_cast<QMessageBox*>(front());
    const QString text = box ? box->text() : QString();
    if (box)
        box->accept();
    return text;
}

QString cellAt(const QAbstractItemView& view, int row, int column)
{
    return view.model()->index(row, column).data().toString().simplified();
}

QString textOfPdf(const QString& path)
{
    QProcess reader;
    reader.start(u"pdftotext"_s, {u"-layout"_s, path, u"-"_s});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput()).replace(QRegularExpression(u"[ \u00a0]+"_s), u" "_s);
}

} // namespace muster::testing
