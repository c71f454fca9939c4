// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/main_window.h"

#include "app/window/preferences.h"
#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/recovery.h"
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/items/roles.h"
#include "models/plan/edits.h"
#include "widgets/builder/roster_panel.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/import/import_dialog.h"
#include "widgets/plan_view.h"
#include "widgets/start/new_plan_dialog.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace muster {

MainWindow::MainWindow(Collection& collection, Preferences& preferences, QWidget* parent)
    : QMainWindow(parent)
    , m_collection(collection)
    , m_preferences(preferences)
    , m_madeFor(looks())
    , m_tabs(new QTabWidget)
{
    setWindowIcon(icon(u"muster"_s));
    setAcceptDrops(true);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    setCentralWidget(m_tabs);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(fontMetrics().height() + 4);
    makeMenus();
    constexpr QSize roomy(1366, 768);
    constexpr int titleBar = 40;
    resize(roomy.boundedTo(screen()->availableSize() - QSize(0, titleBar)));
    restoreGeometry(preferences.geometry());

    m_renewal.setSingleShot(true);
    connect(&m_renewal, &QTimer::timeout, this, &MainWindow::renew);
    connect(m_tabs->tabBar(), &QWidget::customContextMenuRequested, this, &MainWindow::showTabMenu);

    connect(&collection, &Collection::failed, this, [this](const QString& message) { tell(this, message); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::followCurrent);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &MainWindow::closePlan);
    followCurrent();
}

MainWindow::~MainWindow()
{
    // Closing tabs would otherwise signal a window that is half gone.
    m_tabs->disconnect(this);
    for (PlanView* view : views())
        view->document().disconnect(this);
}

void MainWindow::start(const QStringList& locations)
{
    if (locations.isEmpty() && m_tabs->count() == 0)
        restoreTabs();
    open(locations);
    // An import that is under way brings its own plan, or comes back here.
    if (m_tabs->count() == 0 && (locations.isEmpty() || !findChild<ImportDialog*>())) {
        addPlan(startFromExample(examplesOf(*allGames().front()).front().name));
        if (statusBar()->currentMessage().isEmpty())
            statusBar()->showMessage(tr("This is an example to try. File ▸ New offers every game, and F1 the manual."));
    }
    if (!m_collection.fault().empty())
        statusBar()->showMessage(say(m_collection.fault()));
}

void MainWindow::open(const QStringList& locations)
{
    QStringList others;
    for (const QString& location : locations) {
        attempt(this, [&] {
            if (!openIfPlan(location))
                others << location;
        });
    }
    if (!others.isEmpty())
        importFrom(others);
}

bool MainWindow::openIfPlan(const QString& location)
{
    const QString path = QFileInfo(location).canonicalFilePath();
    for (int tab = 0; tab < m_tabs->count() && !path.isEmpty(); ++tab) {
        if (QFileInfo(viewAt(tab)->document().path()).canonicalFilePath() == path) {
            m_tabs->setCurrentIndex(tab);
            return true;
        }
    }
    if (const QString example = u"example:"_s; location.startsWith(example)) {
        addPlan(startFromExample(location.mid(example.size()).toStdString()));
        return true;
    }
    if (QFileInfo(path).isDir())
        return false;
    const bool mustBePlan = path.isEmpty() || path.endsWith(u".muster", Qt::CaseInsensitive);
    const std::optional<OpenedPlan> opened
        = mustBePlan ? openPlan(location) : readIfPlan(readFile(path), location.toStdString());
    if (opened)
        addPlan(*opened, path);
    if (opened && !path.isEmpty())
        m_preferences.addRecentFile(path);
    return opened.has_value();
}

PlanView* MainWindow::current() const
{
    return viewAt(m_tabs->currentIndex());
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
    for (int tab = 0; tab < m_tabs->count() && event->isAccepted(); ++tab)
        event->setAccepted(mayClose(*viewAt(tab)));
    if (event->isAccepted())
        remember();
    if (event->isAccepted() && m_recovery)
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

void MainWindow::addPlan(const OpenedPlan& opened, const QString& path)
{
    const auto document = std::make_shared<Document>(opened.plan, *opened.game, m_collection);
    // Saving must not write over the notes or the chat log that a code stands in.
    if (!opened.digest.isEmpty())
        document->setFile(path, opened.digest);
    m_undo.addStack(&document->undoStack());
    connect(document.get(), &Document::statusChanged, this, &MainWindow::showTitles);
    addView(document);

    std::vector<Text> warnings;
    for (const Problem& warning : opened.warnings)
        warnings.push_back(describeInFile(warning, opened.plan, {}));
    if (!warnings.empty())
        tell(this, tr("“%1” is open, but note:").arg(document->title()), say(Text::join(warnings, "\n")));
}

void MainWindow::addView(const std::shared_ptr<Document>& document)
{
    auto* view = new PlanView(document);
    const QString game = toQt(document->schema().id);
    view->restoreDividers(m_preferences.dividers(game));
    connect(view, &PlanView::dividersMoved, this,
        [this, view, game] { m_preferences.setDividers(game, view->dividers()); });
    connect(view, &PlanView::remarked, this, &MainWindow::remark);
    connect(view, &PlanView::openRequested, this, [this](const QByteArray& plan, const QString& name) {
        attempt(this, [&] { addPlan(readPlan(plan, name.toStdString())); });
    });
    connect(view, &PlanView::sequelReady, this, [this, view](Plan plan) {
        plan.name = tr("After %1").arg(view->document().title()).toStdString();
        addPlan({plan, &view->document().game()});
    });
    m_tabs->setCurrentIndex(m_tabs->addTab(view, {}));
    view->focusForces();
}

void MainWindow::askForNewPlan()
{
    auto* dialog = new NewPlanDialog(current() ? current()->document().game() : *allGames().front(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        statusBar()->clearMessage();
        if (dialog->example().empty())
            newPlan(dialog->game());
        else
            addPlan(startFromExample(dialog->example()));
    });
    dialog->open();
}

void MainWindow::newPlan(const Game& game)
{
    addPlan({emptyPlan(game, say(sideName(Side::Attacker)).toStdString(), say(sideName(Side::Defender)).toStdString()),
        &game});
    if (game.schema().builder == Builder::Roster)
        current()->focusCatalogue();
}

std::vector<PlanView*> MainWindow::views() const
{
    std::vector<PlanView*> all;
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        all.push_back(viewAt(tab));
    return all;
}

PlanView* MainWindow::viewAt(int tab) const
{
    return qobject_cast<PlanView*>(m_tabs->widget(tab));
}

bool MainWindow::save(PlanView& view, bool askForPath)
{
    Document& document = view.document();
    if (!askForPath && document.isChangedOnDisk()) {
        QMessageBox question(QMessageBox::Warning, u"Muster"_s,
            tr("%1 has changed on disk since it was opened or last saved here. Overwriting it loses those changes.")
                .arg(document.path()),
            QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(question.addButton(tr("Save &As…"), QMessageBox::AcceptRole));
        question.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
        if (question.exec() == QMessageBox::Cancel)
            return false;
        askForPath = question.clickedButton() == question.defaultButton();
    }
    const QString path = askForPath || document.path().isEmpty()
        ? askSavePath(this, document.title(), tr("Muster plan"), u"muster"_s)
        : document.path();
    if (path.isEmpty() || !attempt(this, [&] { document.save(path); }))
        return false;
    m_preferences.addRecentFile(QFileInfo(path).canonicalFilePath());
    remark(tr("Saved as %1").arg(path));
    return true;
}

bool MainWindow::mayClose(PlanView& view)
{
    if (!view.document().isModified())
        return true;
    m_tabs->setCurrentWidget(&view);
    QMessageBox question(QMessageBox::Question, u"Muster"_s,
        tr("Save the changes to “%1”?").arg(view.document().title()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(view, false));
}

bool MainWindow::closePlan(int tab)
{
    PlanView* view = viewAt(tab);
    if (!view || !mayClose(*view))
        return false;
    if (m_tabs->count() == 1)
        newPlan(view->document().game());
    view->document().disconnect(this);
    m_tabs->removeTab(m_tabs->indexOf(view));
    view->deleteLater();
    showTitles();
    return true;
}

void MainWindow::keepInLibrary(PlanView& view)
{
    Document& document = view.document();
    if (document.plan().name.empty()) {
        const QString name = QInputDialog::getText(
            this, tr("Keep in the Library"), tr("A name for this plan:"), QLineEdit::Normal, document.title())
                                 .simplified();
        if (name.isEmpty())
            return;
        document.edit(tr("Rename"), [&](Plan& plan) { plan.name = name.toStdString(); });
    }
    QString earlier;
    m_collection.change(
        [&](Library& library) { earlier = library.add(Shelf::Plans, document.title(), document.plan()); });
    view.showLibrary();
    remark(say(keptRemark(document.title().toStdString(), earlier.toStdString())));
}

void MainWindow::showTitles()
{
    if (m_recovery)
        m_recovery->touch();
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const Document& document = viewAt(tab)->document();
        const QString title
            = fontMetrics().elidedText(document.title(), Qt::ElideRight, fontMetrics().averageCharWidth() * 40);
        m_tabs->setTabText(tab, withoutMnemonics(title) + (document.isModified() ? u" •"_s : QString()));
        m_tabs->setTabToolTip(
            tab, asTooltip(say(Text::join({document.schema().name, document.path().toStdString()}, "\n"))));
    }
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
