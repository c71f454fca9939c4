// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/chart_view.h"
#include "widgets/replay/ranks_view.h"
#include "widgets/replay/replay_tab.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

class WindowTest : public QObject
{
    Q_OBJECT

    static double winShownBy(Player& player) { return player.read("verdict").section(u' ', 1, 1).toDouble(); }

    /// Through the catalogue's New menu and the entry dialog.
    static void createEntry(
        Player& player, const QString& kind, const std::vector<std::pair<const char*, const char*>>& fields)
    {
        for (QAction* action : player.view().findChildren<QAction*>()) {
            if (action->text() == kind + u'…')
                action->trigger();
        }
        for (const auto& [field, text] : fields)
            player.enter(field, QString::fromUtf8(text));
        QTest::mouseClick(player.find<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
    }

    static void enlist(
        Player& player, int group, const char* name, const char* count, const char* strength, const char* projectile)
    {
        auto& roster = player.find<QTreeView>("roster");
        Player::click(roster, roster.model()->index(group, 0));
        player.add(u"Rifleman"_s);
        player.add(u"Test rifle"_s);
        player.choose("equipment.chest", u"Test vest"_s);
        for (const auto& [field, text] : {std::pair("name", name), {"count", count}, {"strength", strength},
                 {"projectile", projectile}, {"dexterity", "3"}})
            player.enter(field, QString::fromUtf8(text));
    }

private slots:
    void theFirstLaunchShowsAnAnswer()
    {
        Player player;
        QVERIFY(player.settle());
        QVERIFY(winShownBy(player) > 0);
        VERIFY_CONTAINS(player.read("notes"), "Estimated figures: Stormtrooper");
        QVERIFY(QFileInfo::exists(player.path(u"library.sqlite"_s)));
        const QSize least = player.window().minimumSizeHint();
        QVERIFY(least.width() <= 1366 && least.height() <= 700);
    }

    /// Four veterans against five recruits, whose figures the rules work out.
    void fromAnEmptyPlanToAPdf()
    {
        Player player;
        player.press(QKeySequence::New);
        player.press(Qt::Key_Return);
        QCOMPARE(player.read("verdictCosts"), u"There are no attackers yet. Add at least one unit.");
        createEntry(player, u"Weapon"_s,
            {{"name", "Test rifle"}, {"minDamage", "10"}, {"maxDamage", "20"}, {"firepower", "20"}, {"hits", "3"},
                {"optimumRange", "7"}, {"dropOff", "5"}});
        createEntry(player, u"Armour"_s, {{"name", "Test vest"}, {"armour", "10"}});
        enlist(player, 0, "Veteran", "4", "3", "4");
        enlist(player, 1, "Recruit", "5", "2", "2");
        player.enter("range", u"7"_s);
        QVERIFY(player.settle());
        VERIFY_NEAR(winShownBy(player), 17.1, 0.6);
        VERIFY_EVENTUALLY(player.read("findings").contains(u"At range 7 you deal 139")
            || player.read("findings").contains(u"7: you deal 139"));
        player.choose("viewpoint", u"Defenders"_s);
        QVERIFY(player.settle());
        VERIFY_NEAR(winShownBy(player), 57.0, 0.6);
        player.press(QKeySequence::Undo);
        QVERIFY(player.settle());

        player.press(Qt::CTRL | Qt::Key_2);
        auto& damage = player.find<QTableView>("damageTable");
        COMPARE_EVENTUALLY(cellAt(damage, 0, 3), u"92.0 %"_s);
        QCOMPARE(cellAt(damage, 0, 5), u"34.75"_s);
        Player::click(damage, damage.model()->index(0, 4));
        auto& steps = player.find<QTableView>("damageSteps");
        COMPARE_EVENTUALLY(cellAt(steps, steps.model()->rowCount() - 1, 2), u"12.593"_s);

        player.press(Qt::CTRL | Qt::Key_3);
        auto& endings = player.find<QTableView>("endings");
        VERIFY_NEAR(cellAt(endings, 2, 1).section(u' ', 0, 0).toDouble(), 25.9, 0.6);
        Player::click(endings, endings.model()->index(2, 0));
        VERIFY_EVENTUALLY(player.read("ending").startsWith(u"Both sides out"));

        const QString verdict = player.read("verdict").section(u' ', 0, 2);
        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"report.pdf"_s));
        const QString printed = textOfPdf(player.path(u"report.pdf"_s));
        QVERIFY2(printed.contains(verdict), qUtf8Printable(printed));
        for (const char* part : {"Test rifle", "12.59", "34.75", "seed 1", "still fires", "Page 1 of"})
            VERIFY_CONTAINS(printed, part);
    }

    void draggingTheCursorSetsTheRange()
    {
        Player player(fullSquads());
        auto& chart = player.find<ChartView>();
        COMPARE_EVENTUALLY(chart.chart().cursor, 7);
        handleEvents();
        QWidget* plot = chart.childAt(chart.pointAt(7));
        QTest::mousePress(plot, Qt::LeftButton, {}, chart.pointAt(7));
        QTest::mouseMove(plot, chart.pointAt(10));
        QTest::mouseMove(plot, chart.pointAt(12.2));
        QTest::mouseRelease(plot, Qt::LeftButton, {}, chart.pointAt(12.2));
        QCOMPARE(player.plan().settings.find("range")->number(), 12);
        QCOMPARE(player.view().document().undoStack().count(), 1);
        QCOMPARE(QImage::fromData(chartPng(chart.chart(), {{400, 300}})).width(), 800);
        QVERIFY(chartPdf(chart.chart(), {{400, 300}}).startsWith("%PDF"));
    }

    void logAndPictureFollowEachOther()
    {
        Player player(squads("{'type': 'Veteran', 'count': 3}", "{'type': 'Worker'}"));
        player.press(Qt::CTRL | Qt::Key_4);
        auto& log = player.find<QTreeView>("log");
        const auto& ranks = player.find<RanksView>();
        VERIFY_EVENTUALLY(log.model()->rowCount() > 0);
        QCOMPARE(ranks.value(3, 0), 73);
        Player::click(log, log.model()->index(log.model()->rowCount() - 1, 0));
        QCOMPARE(ranks.value(3, 0), 0);
        player.find<QSlider>().setValue(-1);
        QCOMPARE(ranks.value(3, 0), 73);
        while (ranks.value(3, 0) == 73)
            player.press(Qt::Key_F8);
        QVERIFY(log.currentIndex().data().toString().endsWith(u"%1 HP left"_s.arg(ranks.value(3, 0))));
        QCOMPARE(cellAt(player.find<QTableView>("eventSteps"), 2, 2), u"92 %"_s);
        player.press(Qt::Key_F7);
        QCOMPARE(ranks.value(3, 0), 73);
        player.press(Qt::Key_F5);
        COMPARE_EVENTUALLY(ranks.value(3, 0), 0);
        player.enter("logSearch", u"killed"_s);
        COMPARE_EVENTUALLY(log.model()->rowCount(), 1);
    }

    void correctingAnEstimateClearsItsMarkEverywhere()
    {
        Player player(squads("{'type': 'Rifleman', 'equipment': {'primary': 'DC-15A'}}", "{'type': 'Recruit'}"));
        player.press(QKeySequence::Find);
        player.type(u"dc-15a"_s);
        player.press(Qt::Key_F2);
        player.type(u"99"_s);
        player.press(Qt::Key_Return);
        QVERIFY2(player.plan().entry("DC-15A").isEstimated("minDamage"), "a minimum above the maximum is refused");
        player.enter("minDamage", u"4"_s);
        player.press(Qt::Key_Return);
        for (const Entry* entry :
            {player.plan().findEntry("DC-15A"), player.collection().catalogue(gameOf(player.plan())).find("DC-15A")}) {
            QCOMPARE(entry->fields.find("minDamage")->number(), 4);
            QVERIFY(!entry->isEstimated("minDamage") && entry->isEstimated("maxDamage"));
        }
        player.press(QKeySequence::Undo);
        QVERIFY(player.plan().entry("DC-15A").isEstimated("minDamage"));
        QVERIFY(player.collection().catalogue(gameOf(player.plan())).find("DC-15A")->isEstimated("minDamage"));
    }

    void aRefusedValueLeavesNoPartOfItself()
    {
        Player player(fullSquads());
        player.enter("count", u"3k"_s);
        QCOMPARE(player.plan().row({0, 0}).count, 12);
    }

    void aWarningLeadsToItsCause()
    {
        Player player(squads("{'type': 'Veteran'}", "{'type': 'Recruit'}, {'type': 'Recruit', 'currentHp': 99}"));
        player.find("notes").setFocus(Qt::TabFocusReason);
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Return);
        COMPARE_EVENTUALLY(QApplication::focusWidget()->objectName(), u"currentHp"_s);
        QVERIFY((player.view().document().selection() == RowRef{1, 1}));
        player.enter("currentHp", {});
        QVERIFY(player.settle());
    }

    void copyPasteBenchAndTheLibrary()
    {
        Player player(fullSquads());
        player.press(QKeySequence::Copy);
        player.press(Qt::Key_Down);
        player.press(QKeySequence::Paste);
        player.press(Qt::CTRL | Qt::Key_B);
        QVERIFY(player.plan().row({1, 1}).benched
            && player.plan().row({1, 1}).equipment == player.plan().row({0, 0}).equipment);
        player.press(Qt::CTRL | Qt::Key_L);
        const Plan kept = player.plan();
        auto& library = player.find<QTreeView>("library");
        const PlanView* first = &player.view();
        library.setFocus();
        library.setCurrentIndex(library.model()->index(0, 0, library.model()->index(0, 0)));
        player.press(Qt::Key_Return);
        QVERIFY(&player.view() != first && player.plan() == kept);
    }

    void filesDropOpenAndSave()
    {
        Player player;
        const auto drop = [&](const QString& name, const QByteArray& content) {
            writeFile(player.path(name), content);
            QMimeData files;
            files.setUrls({QUrl::fromLocalFile(player.path(name))});
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QDropEvent release({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QApplication::sendEvent(&player.window(), &enter);
            QApplication::sendEvent(&player.window(), &release);
        };
        drop(u"good.muster"_s, writePlan(fullSquads()));
        player.press(Qt::Key_Minus);
        drop(u"bad.muster"_s, "{\"game\": ");
        VERIFY_CONTAINS(player.dismissMessage(), "bad.muster: line 1");
        QVERIFY(player.window().isWindowModified());
        player.press(QKeySequence::Save);
        QCOMPARE(openPlan(player.path(u"good.muster"_s)).plan.row({0, 0}).count, 11);
        QVERIFY(!player.window().isWindowModified());
    }
};

MUSTER_SUITE(WindowTest)

} // namespace muster::testing

#include "window_test.moc"
