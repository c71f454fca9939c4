// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/plan_tabs.h"

#include "app/window/memory.h"
#include "app/window/preferences.h"
#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/profiles.h"
#include "models/formats/files.h"
#include "models/formats/tables/table_import.h"
#include "models/items/roles.h"
#include "models/plan/edits.h"
#include "widgets/common/controls.h"
#include "widgets/plan_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QThreadPool>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace muster {

PlanTabs::PlanTabs(Collection& collection, Preferences& preferences)
    : m_collection(collection)
    , m_preferences(preferences)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideRight);
    tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tabBar(), &QWidget::customContextMenuRequested, this, &PlanTabs::showTabMenu);
    connect(this, &QTabWidget::currentChanged, this, &PlanTabs::showTitles);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int tab) { closePlans({views()[tab]}); });
}

PlanTabs::~PlanTabs()
{
    // The views go after this class has, and would signal what is left of it.
    disconnect();
    for (PlanView* view : views())
        view->document().disconnect(this);
}

PlanView* PlanTabs::current() const
{
    return qobject_cast<PlanView*>(currentWidget());
}

std::vector<PlanView*> PlanTabs::views() const
{
    std::vector<PlanView*> all;
    for (int tab = 0; tab < count(); ++tab)
        all.push_back(qobject_cast<PlanView*>(widget(tab)));
    return all;
}

PlanView& PlanTabs::addPlan(const OpenedPlan& opened, const QString& path)
{
    const auto document = std::make_shared<Document>(opened.plan, *opened.game, m_collection);
    // Saving must not write over the notes or the chat log that a code stands in.
    if (!opened.digest.isEmpty())
        document->setFile(path, opened.digest);
    m_undo.addStack(&document->undoStack());
    connect(document.get(), &Document::statusChanged, this, &PlanTabs::showTitles);
    PlanView& view = addView(document);

    std::vector<Text> warnings;
    for (const Problem& warning : opened.warnings)
        warnings.push_back(describeInFile(warning, opened.plan, {}));
    if (!warnings.empty())
        tell(this, tr("“%1” is open, but note:").arg(document->title()), say(Text::join(warnings, "\n")));
    return view;
}

void PlanTabs::newPlan(const Game& game)
{
    Plan plan
        = emptyPlan(game, say(sideName(Side::Attacker)).toStdString(), say(sideName(Side::Defender)).toStdString());
    attempt(this, [&] { startFromProfile(plan, m_collection, game); });
    addPlan({plan, &game});
    if (game.schema().builder == Builder::Roster)
        current()->focusCatalogue();
}

bool PlanTabs::save(PlanView& view, bool askForPath)
{
    Document& document = view.document();
    if (!askForPath && document.isChangedOnDisk()) {
        QMessageBox question(QMessageBox::Warning, u"Muster"_s,
            tr("%1 has changed on disk since it was opened or last saved here. Overwriting it loses those changes.")
                .arg(QDir::toNativeSeparators(document.path())),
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
    emit remarked(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

void PlanTabs::keepInLibrary(PlanView& view)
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
    emit remarked(say(keptRemark(document.title().toStdString(), earlier.toStdString())));
}

void PlanTabs::exportCsv(PlanView& view, bool catalogue)
{
    const Document& document = view.document();
    const QString path = askSavePath(
        this, catalogue ? say(document.schema().name) : document.title(), tr("Comma-separated values"), u"csv"_s);
    if (path.isEmpty())
        return;
    writeFile(path,
        catalogue ? catalogueCsv(document.entries(), document.schema()) : rosterCsv(document.plan(), document.game()));
    emit remarked(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
}

bool PlanTabs::mayClose(std::vector<PlanView*> closing)
{
    std::erase_if(closing, [](PlanView* view) { return !view->document().isModified(); });
    if (closing.empty())
        return true;
    const bool isOne = closing.size() == 1;
    QMessageBox question(QMessageBox::Question, u"Muster"_s,
        isOne ? tr("Save the changes to “%1”?").arg(closing.front()->document().title())
              : tr("Save the changes to %n plan(s)?", nullptr, static_cast<int>(closing.size())),
        (isOne ? QMessageBox::Save : QMessageBox::SaveAll) | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    if (isOne) {
        setCurrentWidget(closing.front());
    } else {
        constexpr std::size_t mostNamed = 12;
        QStringList titles;
        for (PlanView* view : std::span(closing).first(std::min(mostNamed, closing.size())))
            titles << u"• "_s + view->document().title();
        question.setText(
            question.text() + u"\n\n"_s + titles.join(u'\n') + (closing.size() > mostNamed ? u"\n…"_s : QString()));
    }
    const int answer = question.exec();
    return answer == QMessageBox::Discard
        || (answer != QMessageBox::Cancel && std::ranges::all_of(closing, [this](PlanView* view) {
               // So that the player sees which plan a file is asked for.
               setCurrentWidget(view);
               return save(*view, false);
           }));
}

void PlanTabs::closePlans(const std::vector<PlanView*>& closing)
{
    if (!mayClose(closing))
        return;
    for (PlanView* view : closing)
        remove(*view);
}

void PlanTabs::remove(PlanView& view)
{
    if (count() == 1)
        newPlan(view.document().game());
    view.document().disconnect(this);
    removeTab(indexOf(&view));
    view.deleteLater();
    // A view is megabytes of small blocks. By then its jobs have stopped too, and the window need not wait.
    constexpr int settleMs = 200;
    QTimer::singleShot(settleMs, this, [] { QThreadPool::globalInstance()->start(returnFreeMemory); });
    showTitles();
}

void PlanTabs::remakeViews(const std::function<void()>& meanwhile)
{
    struct Kept
    {
        std::shared_ptr<Document> document;
        std::uint64_t seed = 1;
        std::shared_ptr<const Forecast::Answer> answer;
        int results = 0;
    };
    std::vector<Kept> kept;
    const int front = currentIndex();
    // A tab that came into sight on the way would lay itself out, and start its jobs.
    hide();
    for (PlanView* view : views()) {
        kept.push_back({view->sharedDocument(), view->forecast().seed(), view->forecast().answer(),
            view->results().currentIndex()});
        removeTab(indexOf(view));
        delete view;
    }
    meanwhile();
    for (const Kept& tab : kept) {
        PlanView& view = addView(tab.document);
        view.forecast().resume(tab.seed, tab.answer);
        view.results().setCurrentIndex(tab.results);
    }
    setCurrentIndex(front);
    show();
    if (current())
        current()->focusForces();
}

PlanView& PlanTabs::addView(const std::shared_ptr<Document>& document)
{
    auto* view = new PlanView(document);
    const QString game = toQt(document->schema().id);
    view->restoreDividers(m_preferences.dividers(game));
    connect(view, &PlanView::dividersMoved, this,
        [this, view, game] { m_preferences.setDividers(game, view->dividers()); });
    connect(view, &PlanView::reportOpening, this,
        [this, view, game] { view->setReportChoices(m_preferences.reportChoices(game)); });
    connect(view, &PlanView::reportChoicesChanged, this,
        [this, game](const QVariantMap& choices) { m_preferences.setReportChoices(game, choices); });
    connect(view, &PlanView::remarked, this, &PlanTabs::remarked);
    connect(view, &PlanView::openRequested, this, [this](const QByteArray& plan, const QString& name) {
        attempt(this, [&] { addPlan(readPlan(plan, name.toStdString())); });
    });
    connect(view, &PlanView::sequelReady, this, [this, view](Plan plan) {
        plan.name = tr("After %1").arg(view->document().title()).toStdString();
        addPlan({plan, &view->document().game()});
    });
    setCurrentIndex(addTab(view, {}));
    view->focusForces();
    return *view;
}

void PlanTabs::showTabMenu(QPoint position)
{
    if (const int tab = tabBar()->tabAt(position); tab >= 0)
        setCurrentIndex(tab);
    PlanView* view = current();
    if (!view)
        return;
    auto* menu = new QMenu(view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Document& document = view->document();
    menu->addAction(tr("&Rename"), view, [view] { view->reveal(Place::setting("name")); });
    menu->addAction(tr("&Duplicate"), view, [this, &document] {
        Plan copy = document.plan();
        copy.name = tr("Copy of %1").arg(document.title()).toStdString();
        addPlan({copy, &document.game()});
    });
    menu->addAction(tr("Copy the File's &Path"), view,
            [&document] { QApplication::clipboard()->setText(QDir::toNativeSeparators(document.path())); })
        ->setEnabled(!document.path().isEmpty());
    menu->addSeparator();
    menu->addAction(tr("&Close"), view, [this, view] { closePlans({view}); });
    menu->addAction(tr("Close the &Others"), view,
            [this, view] {
                std::vector<PlanView*> others = views();
                std::erase(others, view);
                closePlans(others);
            })
        ->setEnabled(count() > 1);
    menu->popup(tabBar()->mapToGlobal(position));
}

void PlanTabs::setTitle(int tab, const QString& title)
{
    if (title == tabText(tab))
        return;
    // A new layout paints the whole window again. The bar spans it, so only a change of its height needs one.
    QCoreApplication::sendPostedEvents(this, QEvent::LayoutRequest);
    tabBar()->setTabText(tab, title);
    if (tabBar()->sizeHint().height() == tabBar()->height())
        QCoreApplication::removePostedEvents(this, QEvent::LayoutRequest);
}

void PlanTabs::showTitles()
{
    tabBar()->setAccessibleName(tr("Open plans"));
    for (int tab = 0; PlanView * view : views()) {
        const Document& document = view->document();
        const QString title
            = fontMetrics().elidedText(document.title(), Qt::ElideRight, fontMetrics().averageCharWidth() * 40);
        setTitle(tab, withoutMnemonics(title) + (document.isModified() ? u" •"_s : QString()));
        setTabToolTip(tab++, asTooltip(say(Text::join({document.schema().name, document.path().toStdString()}, "\n"))));
    }
    m_undo.setActiveStack(current() ? &current()->document().undoStack() : nullptr);
    emit statusChanged();
}

} // namespace muster
