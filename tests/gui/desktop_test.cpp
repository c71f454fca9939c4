// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/suite.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/theme.h"
#include "widgets/help/manual_window.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What surrounds the plans: starting, coming back, looks and help.
class DesktopTest : public QObject
{
    Q_OBJECT

    static QStringList titlesOf(Player& player)
    {
        const auto* tabs = qobject_cast<QTabWidget*>(player.window().centralWidget());
        QStringList titles;
        for (int tab = 0; tab < tabs->count(); ++tab)
            titles << tabs->tabText(tab);
        return titles;
    }

    static QList<QAction*> recentItemsOf(Player& player)
    {
        auto* menu = player.window().findChild<QMenu*>(u"recent"_s);
        emit menu->aboutToShow();
        return menu->actions();
    }

private slots:
    void cleanup()
    {
        setDesktopIsDark(false);
        useTheme(Theme::System);
    }

    void theFirstLaunchAsksWhichGame()
    {
        const QTemporaryDir home;
        Collection collection(home.filePath(u"library.sqlite"_s));
        Preferences preferences(home.filePath(u"preferences.ini"_s));
        MainWindow window(collection, preferences);
        window.start({});
        window.show();
        VERIFY_EVENTUALLY(QApplication::activeModalWidget() != nullptr);
        QVERIFY(window.current() == nullptr);
        auto* games = QApplication::activeModalWidget()->findChild<QListWidget*>(u"games"_s);
        games->setCurrentItem(games->findItems(u"OGame"_s, Qt::MatchExactly).at(0));
        QTest::keyClick(games, Qt::Key_Return);
        QCOMPARE(window.current()->document().plan().game, "ogame");
        QVERIFY(window.current()->document().canBeFought());
    }

    void aReportIsPastedIntoTheNewDialog()
    {
        Player player({u"example:ogame-raid"_s});
        QApplication::clipboard()->setText(
            u"Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\nFleets\nDefence\nRocket Launcher 7\n"_s);
        player.press(QKeySequence::New);
        player.press(QKeySequence::Paste);
        QCOMPARE(titlesOf(player).size(), 2);
        QCOMPARE(player.plan().fielded(Side::Defender), 7);
    }

    void closingManyPlansAsksOnce()
    {
        const QTemporaryDir home;
        const QStringList files{home.filePath(u"one.muster"_s), home.filePath(u"two.muster"_s)};
        for (const QString& file : files)
            writeFile(file, writePlan(fullSquads()));
        Player player(files);
        for (int plan = 0; plan < 2; ++plan) {
            setSetting(player.view().document(), "range", 19);
            player.press(Qt::CTRL | Qt::Key_PageDown);
        }
        QString asked;
        QTimer::singleShot(0, [&] {
            auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            asked = question->text();
            question->button(QMessageBox::SaveAll)->click();
        });
        QVERIFY(player.window().close());
        VERIFY_CONTAINS(asked, "Save the changes to 2 plans?");
        for (const QString& file : files)
            QCOMPARE(openPlan(file).plan.settings.at("range").number(), 19);
    }

    void noGameShowsMoreThanSevenTabsAndTheRestAreUnderMore()
    {
        Player player;
        const auto shown = [&] {
            QStringList titles;
            for (int tab = 0; tab < player.view().results().count(); ++tab) {
                if (player.view().results().isTabVisible(tab))
                    titles << player.view().results().tabText(tab);
            }
            return titles;
        };
        QCOMPARE(shown().join(u' '), u"Range Damage Odds Replay Advice Weapons");
        QMenu* more = player.find<QToolButton>("moreResults").menu();
        emit more->aboutToShow();
        for (QAction* action : more->actions()) {
            action->trigger();
            QCOMPARE(shown().mid(6), QStringList(action->text()));
        }
        QCOMPARE(shown().back(), u"Luck");
        for (const Game* game : allGames()) {
            player.window().open({toQt("example:" + examplesOf(*game).front().name)});
            QVERIFY2(shown().size() <= 7, qPrintable(shown().join(u' ')));
        }
    }

    void everyEntrysEditorFitsASmallScreen()
    {
        Player player;
        for (const Game* game : allGames()) {
            player.window().open({toQt("example:" + examplesOf(*game).front().name)});
            player.view().forecast().stop();
            for (const KindSpec& kind : game->schema().kinds) {
                auto* dialog = new EntryDialog(player.view().document(), {.kind = kind.id}, {}, &player.view());
                dialog->show();
                QVERIFY2(dialog->height() <= 740 && dialog->minimumSizeHint().height() <= 400, kind.id.c_str());
                delete dialog;
            }
        }
    }

    void newOffersEveryGameWithItsExamples()
    {
        Player player;
        for (int index = 0; index < std::ssize(allGames()); ++index) {
            const Game& game = *allGames()[index];
            player.press(QKeySequence::New);
            player.press(Qt::Key_Home);
            for (int step = 0; step < index; ++step)
                player.press(Qt::Key_Down);
            QCOMPARE(player.find<QListWidget>("starts").count(), 1 + std::ssize(examplesOf(game)));
            player.press(Qt::Key_Tab);
            player.press(Qt::Key_End);
            VERIFY_CONTAINS(player.read("description"), "Defenders: ");
            player.press(Qt::Key_Return);
            QCOMPARE(player.plan().game, game.schema().id);
            QCOMPARE(player.plan().name, examplesOf(game).back().title);
        }
    }

    void tabsAndLayoutComeBack()
    {
        const QTemporaryDir home;
        const QString preferences = home.filePath(u"p.ini"_s);
        Plan plan = fullSquads();
        for (const char* name : {"kept", "gone"}) {
            plan.name = name;
            writeFile(home.filePath(toQt(plan.name + ".muster")), writePlan(plan));
        }
        Plan example;
        {
            Player first({home.filePath(u"kept.muster"_s), u"example:ogame-raid"_s, home.filePath(u"gone.muster"_s)},
                preferences);
            first.press(Qt::CTRL | Qt::Key_PageUp);
            first.press(Qt::CTRL | Qt::Key_3);
            example = first.plan();
            auto& columns = first.find<QSplitter>("columns");
            columns.setSizes({333, 313, columns.width() - 646 - 2 * columns.handleWidth() - 12});
            emit columns.splitterMoved(0, 1);
            QVERIFY(first.window().close());
        }
        QVERIFY(QFile::remove(home.filePath(u"gone.muster"_s)));
        Player next({}, preferences);
        QCOMPARE(titlesOf(next), (QStringList{u"kept"_s, u"Raid on a turtle"_s}));
        VERIFY_CONTAINS(next.window().statusBar()->currentMessage(), "gone.muster");
        QVERIFY(next.plan().groups == example.groups);
        QCOMPARE(next.view().results().currentIndex(), 2);
        QCOMPARE(next.find<QSplitter>("columns").sizes().front(), 333);
    }

    void recentFilesAreThoseOpenedOrSaved()
    {
        Player player(fullSquads());
        player.willSaveAs(u"R&D.muster"_s);
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        const QList<QAction*> items = recentItemsOf(player);
        QVERIFY(items[0]->text().endsWith(u"R&&D.muster"));
        QVERIFY(items[1]->text().endsWith(u"plan.muster"));
        items[1]->trigger();
        QCOMPARE(titlesOf(player).size(), 2);
        QVERIFY(player.view().document().path().endsWith(u"plan.muster"));
        player.pick(u"Clear the List"_s);
        QVERIFY(!recentItemsOf(player).front()->isEnabled());
    }

    void aTabHasAMenu()
    {
        Player player({u"example:colony-dome"_s, u"example:combine-rancor"_s});
        QTabBar* bar = qobject_cast<QTabWidget*>(player.window().centralWidget())->tabBar();
        const auto choose = [&](int tab, Qt::Key mnemonic) {
            emit bar->customContextMenuRequested(bar->tabRect(tab).center());
            QTest::keyClick(QApplication::activePopupWidget(), mnemonic);
        };
        choose(0, Qt::Key_D);
        QCOMPARE(titlesOf(player).size(), 3);
        choose(2, Qt::Key_O);
        QCOMPARE(titlesOf(player), QStringList(u"Copy of Through the dome"_s));
    }

    void onlyThePlanInFrontIsFoughtAndOnlyOnce()
    {
        Player player({u"example:colony-dome"_s, u"example:combine-rancor"_s});
        PlanView* behind = player.window().findChild<PlanTabs*>()->views().front();
        QVERIFY(player.settle());
        const auto answer = player.view().forecast().answer();
        QVERIFY(!behind->forecast().answer());

        const QPointer before = &player.view();
        player.pick(u"Dark"_s);
        VERIFY_EVENTUALLY(!before);
        QVERIFY(player.view().forecast().isSettled());
        QVERIFY(player.view().forecast().answer() == answer);
        player.pick(u"As the System"_s);
        player.press(Qt::CTRL | Qt::Key_PageUp);
        QVERIFY(player.settle());
    }

    void aThemeReachesChartsAndMapsAndKeepsTheWork()
    {
        Player player({u"example:battletech-fog"_s, u"example:combine-ambush"_s});
        setCount(player.view().document(), {0, 1}, 3);
        player.pick(u"Dark"_s);
        const auto isDarkInside
            = [](QWidget& widget) { return widget.grab().toImage().pixelColor(3, 3).lightness() < 70; };
        VERIFY_EVENTUALLY(isDarkInside(player.find<ChartView>()));
        QVERIFY(player.view().document().isModified());
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().row({0, 1}).count, 10);
        player.press(Qt::CTRL | Qt::Key_PageUp);
        QVERIFY(isDarkInside(player.find("map")));
        QCOMPARE(paperPalette().color(QPalette::Base), QColor(Qt::white));

        player.pick(u"Light"_s);
        setDesktopIsDark(true);
        QVERIFY(!isDark(QApplication::palette()));
        player.pick(u"As the System"_s);
        QVERIFY(isDark(QApplication::palette()));
        setDesktopIsDark(false);
        VERIFY_EVENTUALLY(!isDarkInside(player.find("map")));
    }

    void f1OpensTheGamesPage()
    {
        Player player;
        for (const Game* game : allGames()) {
            player.window().open({toQt("example:" + examplesOf(*game).front().name)});
            // Without a window manager the keys do not come back from the manual.
            if (game == allGames().front())
                player.press(Qt::Key_F1);
            else
                player.pick(u"This Game in the Manual"_s);
            auto* manual = player.window().findChild<ManualWindow*>();
            const QString title = manual->findChild<QTextBrowser*>()->document()->begin().text();
            QVERIFY2(title.startsWith(say(game->schema().name)), qUtf8Printable(title));
            manual->close();
        }
    }

    void theManualsLinksLeadSomewhere()
    {
        int links = 0;
        for (QDirIterator pages(u":/manual"_s, {u"*.md"_s}, QDir::Files, QDirIterator::Subdirectories);
            pages.hasNext();) {
            const QFileInfo page = pages.nextFileInfo();
            const QString text = QString::fromUtf8(readFile(page.filePath()));
            for (const auto& link : QRegularExpression(uR"(\]\(([^):#]*)#?([^):]*)\))"_s).globalMatch(text)) {
                const QString target = link.captured(1).isEmpty()
                    ? page.filePath()
                    : QDir::cleanPath(page.path() + u'/' + link.captured(1));
                QVERIFY2(QFile::exists(target), qUtf8Printable(page.fileName() + link.captured()));
                QStringList anchors{QString()};
                for (const QString& line :
                    QString::fromUtf8(readFile(target)).split(u'\n').filter(QRegularExpression(u"^#"_s)))
                    anchors << anchorOfHeading(line.section(u' ', 1));
                QVERIFY2(anchors.contains(link.captured(2)), qUtf8Printable(page.fileName() + link.captured()));
                ++links;
            }
        }
        QVERIFY(links > 20);
    }

    void aboutNamesLicencesAndTheGamesMakers()
    {
        Player player;
        player.pick(u"About Muster"_s);
        VERIFY_CONTAINS(player.read("terms"), "belong to their makers");
        QCOMPARE(cellAt(player.find<QTableView>("libraries"), 1, 2), u"GPL-3.0-or-later"_s);
        VERIFY_CONTAINS(QApplication::activeModalWidget()->findChild<QPlainTextEdit*>()->toPlainText(),
            "GNU GENERAL PUBLIC LICENSE");
    }
};

MUSTER_SUITE(DesktopTest)

} // namespace muster::testing

#include "desktop_test.moc"
