// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/plan/stock.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"
#include "widgets/explorer/explorer_tab.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The explorer, the roster grid and the armoury. An action is a click, a shortcut, or some words and Enter.
class WorkshopWindowTest : public QObject
{
    Q_OBJECT

    static Plan emptyPlan()
    {
        return planFrom("{'game': 'combine', 'groups': [{'side': 'attacker'}, {'side': 'defender'}]}");
    }

    static const Chart& chartIn(Player& player)
    {
        auto& tab = player.find<ExplorerTab>();
        if (!comesTrue([&] { return tab.isCurrent(); }))
            qFatal("The explorer never answered");
        return tab.findChild<ChartView*>()->chart();
    }

    static void enterLine(Player& player, const QString& text)
    {
        player.type(text);
        player.press(Qt::Key_Return);
        handleEvents();
    }

    static QTableView& openGrid(Player& player)
    {
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        return player.find<QTableView>("rosterGrid");
    }

    static QModelIndex cellOf(const QTableView& grid, int line, const QString& heading)
    {
        int column = 0;
        while (column < grid.model()->columnCount()
            && grid.model()->headerData(column, Qt::Horizontal).toString().simplified() != heading)
            ++column;
        return grid.model()->index(line, column);
    }

    static void selectDown(QTableView& grid, const QModelIndex& first, int last)
    {
        Player::click(grid, first);
        QTest::mouseClick(
            grid.viewport(), Qt::LeftButton, Qt::ShiftModifier, grid.visualRect(first.siblingAtRow(last)).center());
    }

private slots:
    void sixWeaponsAreComparedInSevenActions()
    {
        Player player(emptyPlan());
        QCOMPARE(chartIn(player).series.size(), 3U);
        const QStringList names{u"A295"_s, u"A280"_s, u"E-11"_s, u"Bowcaster"_s, u"DLT-20a"_s, u"Relby K-23"_s};
        QTest::mouseClick(&player.find("weaponSearch"), Qt::LeftButton);
        for (const QString& name : names)
            enterLine(player, name.toLower());

        const Chart chart = chartIn(player);
        QCOMPARE(chart.series.size(), 6U);
        for (int nth = 0; nth < names.size(); ++nth)
            QVERIFY2(say(chart.series[nth].label).startsWith(names[nth]) && chart.series[nth].colour == nth,
                qPrintable(names[nth]));

        enterLine(player, u"a280"_s);
        QCOMPARE(chartIn(player).series.at(1).colour, 2);
        player.press(QKeySequence::Undo);
        player.press(QKeySequence::Save);
        QCOMPARE(readPlan(readFile(player.path(u"plan.muster"_s)), "saved").plan.explorer.drawn.size(), 6U);
    }

    void anInputLeavesAGhostAndTheVerdict()
    {
        Player player(fullSquads());
        QVERIFY(player.settle());
        player.view().results().setCurrentWidget(player.view().findChild<ExplorerTab*>());
        chartIn(player);
        player.find("weaponSearch").setFocus();
        enterLine(player, u"a280"_s);
        const Series before = chartIn(player).series.at(0);
        player.enter("explorer.dodge", u"5"_s);
        const Chart after = chartIn(player);
        QVERIFY(after.series.at(1).isGhost && after.series[1].points[7].y == before.points[7].y);
        QVERIFY(after.series[0].points[7].y < before.points[7].y);
        VERIFY_CONTAINS(say(after.subtitle), "Dodge 5");
        QVERIFY(player.view().forecast().isSettled());

        player.enter("explorer.dodge", u"77"_s);
        QCOMPARE(player.plan().explorer.inputs.at("dodge").number(), 5);
    }

    void theOptimumIsDraggedAndTheChartCopied()
    {
        Plan plan = emptyPlan();
        plan.explorer.drawn = {"A295"};
        Player player(plan);
        const Handle optimum = chartIn(player).handles.at(0);
        auto& view = player.find<ChartView>();
        QWidget& plot = *view.focusProxy();
        const QPoint from = plot.mapFrom(&view, view.pointOf(optimum));
        const QPoint to(plot.mapFrom(&view, view.pointAt(optimum.x + 4)).x(), from.y());
        QTest::mousePress(&plot, Qt::LeftButton, {}, from);
        QTest::mouseMove(&plot, to);
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, to);
        QCOMPARE(player.plan().explorer.whatIfs.at("A295").at("optimumRange").number(), optimum.x + 4);

        QApplication::clipboard()->clear();
        plot.setFocus();
        player.press(QKeySequence::Copy);
        VERIFY_EVENTUALLY(!QApplication::clipboard()->image().isNull());
    }

    void aMixedSquadIsBuiltAndEquippedInEighteenActions()
    {
        Player player(emptyPlan());
        int actions = 0;
        const auto act = [&](const std::function<void()>& action) {
            action();
            ++actions;
        };
        for (const auto& [type, count] :
            {std::pair(u"Stormtrooper"_s, u"2"_s), {u"Rifleman"_s, u"7"_s}, {u"Criminal"_s, u"3"_s}}) {
            act([&] { player.press(QKeySequence::Find); });
            act([&] { enterLine(player, type); });
            act([&] { player.enter("count", count); });
        }
        act([&] { player.enter("range", u"6"_s); });
        act([&] { player.press(Qt::CTRL | Qt::Key_M); });
        for (const char* line : {"4 A295", "2 A280", "3 Bowcaster", "5 DLT-20a", "6 Flak Jacket", "2 Kinetic Armour"})
            act([&] { enterLine(player, QString::fromUtf8(line)); });
        COMPARE_EVENTUALLY(player.plan().stock.size(), 6U);
        const Plan bare = player.plan();
        act([&] { QTest::mouseClick(&player.find("equip"), Qt::LeftButton); });
        VERIFY_EVENTUALLY(player.plan() != bare);

        QCOMPARE(actions, 18);
        QCOMPARE(player.plan().fielded(Side::Attacker), 12);
        QCOMPARE(warningsOf(player.plan()).count(u"own"_s), 0);
        StockList used = stockInUse(player.plan(), gameOf(bare).schema(), Side::Attacker);
        QVERIFY(used["A295"] + used["A280"] + used["Bowcaster"] + used["DLT-20a"] >= 12 && used["Kinetic Armour"] == 2);
        player.press(QKeySequence::Undo);
        QVERIFY(player.plan() == bare);
    }

    void theArmouryNamesWhatItCannotTakeAndWhatIsOverdrawn()
    {
        Player player(squads("{'type': 'Veteran', 'count': 4}", "{'type': 'Recruit'}"));
        player.press(Qt::CTRL | Qt::Key_M);
        enterLine(player, u"-3 A295"_s);
        VERIFY_EVENTUALLY(player.view().findChild<QLabel*>(u"stockComplaint"_s)->isVisible());
        QVERIFY(player.plan().stock.empty());
        QApplication::clipboard()->setText(u"Rifle\t3\nVest\t9\n"_s);
        player.press(QKeySequence::Paste);
        const auto& table = player.find<QTableView>("stock");
        QCOMPARE(cellAt(table, 0, 0) + cellAt(table, 0, 1) + cellAt(table, 0, 2), u"Rifle43");
        VERIFY_CONTAINS(say(describe(player.view().document().problems().at(0), player.plan())),
            "Rifle: Your side uses 4, and you own 3");
    }

    void theGridEditsLikeASpreadsheet()
    {
        Player player(squads("{'type': 'Veteran', 'count': 3}", "{'type': 'Recruit', 'count': 2}"));
        QTableView& grid = openGrid(player);
        COMPARE_EVENTUALLY(cellOf(grid, 1, u"Damage"_s).data().toString(), u"104.3"); // 3 × 3 × 0.92 × 12.593
        Player::click(grid, cellOf(grid, 1, u"Dex"_s));
        player.press(Qt::CTRL | Qt::Key_T);
        QCOMPARE(player.plan().groups[0].units.size(), 3U);

        const auto figures = [&](const char* key) {
            QString all;
            for (const Row& row : player.plan().groups[0].units)
                all += row.fields.at(key).isNull() ? u"-"_s : QString::number(row.fields.at(key).number());
            return all;
        };
        Player::click(grid, cellOf(grid, 1, u"Dex"_s));
        enterLine(player, u"5"_s);
        QCOMPARE(figures("dexterity"), u"5--");
        selectDown(grid, cellOf(grid, 1, u"Dex"_s), 3);
        player.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(figures("dexterity"), u"555");

        Player::click(grid, cellOf(grid, 2, u"Dex"_s));
        QApplication::clipboard()->setText(u"1\t4\r\n2\t0\r\n"_s);
        player.press(QKeySequence::Paste);
        QCOMPARE(figures("dexterity") + figures("dodge"), u"512-40");
        QApplication::clipboard()->setText(u"4\t4\n4\t44"_s);
        player.press(QKeySequence::Paste);
        QCOMPARE(figures("dexterity"), u"512");
        VERIFY_CONTAINS(player.read("gridNote"), "Dodge");
        player.press(QKeySequence::Undo);
        QCOMPARE(figures("dexterity"), u"555");
    }

    void twelveAgainstTwelveFitTheScreenAndWhoCannotHitIsNamed()
    {
        std::string dozen = "{'type': 'Veteran', 'name': 'Knifer', 'equipment': {'primary': ['Vibroblade']}}";
        for (int more = 0; more < 11; ++more)
            dozen += ", {'type': 'Veteran'}";
        Player player(squads(dozen, dozen));
        const QTableView& grid = openGrid(player);
        VERIFY_EVENTUALLY(player.view().findChild<QLabel*>(u"gridNote"_s)->text().contains(u"Knifer"));
        handleEvents();
        QCOMPARE(grid.model()->rowCount(), 26);
        QCOMPARE(grid.horizontalScrollBar()->maximum(), 0);
        QCOMPARE(grid.verticalScrollBar()->maximum(), 0);
    }

    void aKitIsSavedAndGivenToMany()
    {
        Player player(
            squads("{'type': 'Veteran', 'equipment': {'primary': ['A280']}}, {'type': 'Veteran'}, {'type': 'Recruit'}",
                "{'type': 'Recruit'}"));
        const auto choose = [&](int item) {
            auto& menu = *player.view().findChild<QMenu*>(u"kits"_s);
            emit menu.aboutToShow();
            menu.actions().at(item)->trigger();
        };
        QTimer::singleShot(0, this, [] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue(u"Marksman"_s);
            dialog->accept();
        });
        player.view().document().select({0, 0});
        choose(0);
        QTableView& grid = openGrid(player);
        selectDown(grid, cellOf(grid, 2, u"Dex"_s), 3);
        choose(2);
        for (const Row& row : player.plan().groups[0].units)
            QCOMPARE(player.plan().equipmentOf(row).at("primary"), std::vector<std::string>{"A280"});
    }
};

MUSTER_SUITE(WorkshopWindowTest)

} // namespace muster::testing

#include "workshop_window_test.moc"
