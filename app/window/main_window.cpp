// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/main_window.h"

#include "app/window/menus.h"
#include "app/window/preferences.h"
#include "app/window/tab_memory.h"
#include "models/document/collection.h"
#include "models/document/recovery.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/help/manual_window.h"
#include "widgets/import/import_dialog.h"
#include "widgets/plan_view.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace muster {

MainWindow::MainWindow(Collection& collection, Preferences& preferences, QWidget* parent)
    : QMainWindow(parent)
    , m_collection(collection)
    , m_preferences(preferences)
    , m_madeFor(looks())
    , m_tabs(collection, preferences)
    , m_opener(m_tabs, collection, preferences)
    , m_menus(new Menus(m_tabs, m_opener, preferences))
{
    setWindowTitle(tr("Muster"));
    setWindowIcon(icon(u"muster"_s));
    setAcceptDrops(true);
    setCentralWidget(&m_tabs);
    setMenuBar(m_menus);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(fontMetrics().height() + 4);
    constexpr QSize roomy(1366, 768);
    constexpr int titleBar = 40;
    resize(roomy.boundedTo(screen()->availableSize() - QSize(0, titleBar)));
    restoreGeometry(preferences.geometry());

    m_renewal.setSingleShot(true);
    connect(&m_renewal, &QTimer::timeout, this, &MainWindow::renew);
    connect(m_menus, &Menus::languageChosen, this, [this] { m_renewal.start(0); });
    connect(m_menus, &Menus::remarked, this, &MainWindow::remark);
    connect(&m_tabs, &PlanTabs::remarked, this, &MainWindow::remark);
    connect(&m_tabs, &PlanTabs::statusChanged, this, &MainWindow::showStatus);
    connect(&m_opener, &Opener::remarked, this, &MainWindow::remark);
    connect(&m_opener, &Opener::importEnded, this, [this] {
        if (!current())
            start({});
    });
    connect(&collection, &Collection::failed, this, [this](const QString& message) { tell(this, message); });
}

void MainWindow::recoverFrom(const QString& folder)
{
    const auto documents = [this] {
        std::vector<const Document*> open;
        for (PlanView* view : m_tabs.views())
            open.push_back(&view->document());
        return open;
    };
    m_recovery = new Recovery(folder, documents, this);
    connect(m_recovery, &Recovery::failed, this, &MainWindow::remark);
    std::vector<Text> faults;
    for (const Recovery::Rescued& rescued : m_recovery->rescue(faults)) {
        m_tabs.addPlan(rescued.opened, rescued.path);
        if (rescued.isModified)
            current()->document().undoStack().resetClean();
    }
    if (m_tabs.count() > 0)
        statusBar()->showMessage(tr("Muster did not close properly. What was open has been brought back."));
    if (!faults.empty())
        tell(this, say(Text::join(faults, "\n")));
}

void MainWindow::start(const QStringList& locations)
{
    if (locations.isEmpty() && m_tabs.count() == 0)
        statusBar()->showMessage(restoreTabs(m_tabs, m_preferences));
    open(locations);
    // An import that is under way brings its own plan, or comes back here.
    if (m_tabs.count() == 0 && (locations.isEmpty() || !findChild<ImportDialog*>()))
        QTimer::singleShot(0, this, &MainWindow::welcome);
    if (!m_collection.fault().empty())
        statusBar()->showMessage(say(m_collection.fault()));
}

void MainWindow::welcome()
{
    // A message about a file that would not open is read first.
    if (auto* message = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        connect(message, &QDialog::finished, this, &MainWindow::welcome, Qt::QueuedConnection);
    } else if (m_tabs.count() == 0) {
        m_opener.askForNewPlan();
        if (statusBar()->currentMessage().isEmpty())
            statusBar()->showMessage(tr("Change anything, and the odds follow. F1 opens the manual."));
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_collection.catchUp();
    if (event->type() == QEvent::PaletteChange)
        m_renewal.start(0);
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_tabs.mayClose(m_tabs.views()));
    if (!event->isAccepted())
        return;
    rememberTabs(m_tabs, m_preferences);
    m_preferences.setGeometry(saveGeometry());
    if (m_recovery)
        m_recovery->discard();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    open(paths);
    event->acceptProposedAction();
}

void MainWindow::renew()
{
    // A dialog or a menu may belong to one of the parts, or hold something half typed.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        constexpr int retryMs = 250;
        m_renewal.start(retryMs);
        return;
    }
    if (m_madeFor == looks())
        return;

    setUpdatesEnabled(false);
    delete findChild<ManualWindow*>();
    statusBar()->clearMessage();
    m_tabs.remakeViews([this] {
        // Jobs put texts into words, so the language waits for them to stop.
        QThreadPool::globalInstance()->waitForDone();
        if (m_madeFor.language != m_preferences.language())
            useLanguage(localeFor(m_preferences.language()));
        m_madeFor = looks();
        m_menus->remake();
    });
    setUpdatesEnabled(true);
}

MainWindow::Looks MainWindow::looks() const
{
    const QPalette colours = QApplication::palette();
    return {m_preferences.language(),
        {colours.color(QPalette::Base), colours.color(QPalette::Text), colours.color(QPalette::Highlight)}};
}

void MainWindow::showStatus()
{
    if (m_recovery)
        m_recovery->touch();
    if (PlanView* view = current()) {
        setWindowTitle(view->document().title().replace(u"[*]"_s, u"[*][*]"_s) + u"[*] – Muster"_s);
        setWindowModified(view->document().isModified());
    }
}

void MainWindow::remark(const QString& text)
{
    constexpr int showForMs = 10'000;
    statusBar()->showMessage(text, showForMs);
}

} // namespace muster
