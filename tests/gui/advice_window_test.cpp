// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/gui/support/player.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/advice/advice_page.h"
#include "widgets/advice/advice_tab.h"
#include "widgets/charts/chart_view.h"
#include "widgets/replay/replay_tab.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace muster::testing {

class AdviceWindowTest : public QObject
{
    Q_OBJECT

    static Plan evenSquads() { return squads("{'type': 'Recruit', 'count': 3}", "{'type': 'Recruit', 'count': 3}"); }

    static bool settles(Player& player)
    {
        return comesTrue([&] { return player.find<AdvicePage>().isSettled(); });
    }

    static bool opens(Player& player, AdviceTab::Page page)
    {
        player.view().results().setCurrentWidget(player.view().findChild<AdviceTab*>());
        player.find<AdviceTab>().showPage(page);
        return settles(player);
    }

    static void clickChartAt(Player& player, double x)
    {
        auto& chart = player.find<ChartView>();
        handleEvents();
        QTest::mouseClick(chart.childAt(chart.pointAt(x)), Qt::LeftButton, {}, chart.pointAt(x));
    }

private slots:
    void theBestChangeIsAppliedAndUndone()
    {
        Player player(evenSquads());
        const Plan before = player.plan();
        QVERIFY(opens(player, AdviceTab::Changes));
        QVERIFY(player.read("adviceFindings").startsWith(u"Best: "));
        player.find<QPushButton>("advicePick").click();
        QVERIFY(player.plan() != before);
        QVERIFY(!player.find<QPushButton>("advicePick").isEnabled());
        player.find<QPushButton>("adviceStop").click();
        QCOMPARE(player.find<QPushButton>("adviceStop").text(), u"Start Again");
        QVERIFY(player.settle());
        QVERIFY(player.view().forecast().answer()->odds.chance(Outcome::Attacker).p > 0.8);
        player.press(QKeySequence::Undo);
        QVERIFY(player.plan() == before);
    }

    void aPointOfTheCostChartIsOneUndoStep()
    {
        Player player(evenSquads());
        QVERIFY(opens(player, AdviceTab::Solver));
        const double dearest = player.find<ChartView>().chart().series[0].points.back().x;
        clickChartAt(player, dearest);
        QVERIFY(player.plan().fielded(Side::Attacker) > 3);
        QVERIFY(player.find<AdvicePage>().isSettled());
        QCOMPARE(player.view().document().undoStack().count(), 1);
    }

    void anEmptySideIsSolvedWithinItsStock()
    {
        Player player(ogamePlan({}, {{401, 20}}));
        player.find<QPushButton>("solveForMe").click();
        auto& offers = player.find<QTreeWidget>("offers");
        offers.actions()[1]->trigger();
        QTreeWidgetItem* fighters = offers.findItems(u"Light Fighter"_s, Qt::MatchExactly).at(0);
        fighters->setCheckState(0, Qt::Checked);
        fighters->setText(1, u"2"_s);
        VERIFY_EVENTUALLY(player.read("adviceFindings").startsWith(u"Nothing allowed wins 90"));
        fighters->setText(1, u"1k"_s);
        VERIFY_EVENTUALLY(player.read("adviceFindings").startsWith(u"The cheapest force found"));
        player.find<QPushButton>("advicePick").click();
        QCOMPARE(player.plan().groups[0].units.at(0).type, "Light Fighter");
        QVERIFY(player.settle());
        QVERIFY(player.view().forecast().answer()->odds.chance(Outcome::Attacker).p > 0.89);
    }

    void theObjectiveIsChosenByKeyboardAndUndone()
    {
        Player player(ogamePlan({{204, 100}}, {{401, 100}}));
        auto& objective = player.find<QComboBox>("objective");
        objective.setFocus();
        player.press(Qt::Key_Down);
        QCOMPARE(objectiveOf(player.plan(), Side::Attacker), Objective::Survive);
        VERIFY_EVENTUALLY(player.read("verdict").startsWith(u"Survive"));
        // Only defenders deny, so the side follows in the same step.
        player.press(Qt::Key_Down);
        QCOMPARE(player.find<QComboBox>("viewpoint").currentText(), u"Defenders");
        VERIFY_EVENTUALLY(player.read("verdict").startsWith(u"Deny profit"));
        player.find<QComboBox>("viewpoint").setFocus();
        player.press(Qt::Key_Up);
        QCOMPARE(objective.currentText(), u"Win");
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().viewpoint(), Side::Defender);
        QCOMPARE(objective.currentText(), u"Deny profit");
    }

    void anAttackerIsOfferedNoTurrets()
    {
        Player player(siege(60, "{'type': 'Gnat'}"));
        QVERIFY(opens(player, AdviceTab::Solver));
        const auto& offers = player.find<QTreeWidget>("offers");
        QCOMPARE(offers.findItems(u"Frigate"_s, Qt::MatchExactly).size(), 1);
        QVERIFY(offers.findItems(u"Autocannon Turret"_s, Qt::MatchExactly).isEmpty());
    }

    void oneGroupIsRebuiltAlone()
    {
        Player player(alliedDefence());
        QVERIFY(opens(player, AdviceTab::Solver));
        player.choose("solverSide", u"Only Allies"_s);
        VERIFY_EVENTUALLY(player.read("adviceFindings").contains(u"Allies: 10 × Hornet"));
        QVERIFY(settles(player));
        player.find<QPushButton>("advicePick").click();
        QCOMPARE(player.plan().fielded(Side::Defender), 45);
    }

    void aSweepPlotsTheChosenFigure()
    {
        Player player(siege(600, "{'type': 'Gnat', 'count': 10}, {'type': 'Barge', 'count': 3}"));
        QVERIFY(opens(player, AdviceTab::Sweeps));
        player.choose("sweepFigure", u"Attackers: Profit"_s);
        QCOMPARE(player.find<ChartView>().chart().series.at(0).points.back().y, 4000);
    }

    void aPinnedPlanIsComparedAndRestored()
    {
        Player player(evenSquads());
        const Plan before = player.plan();
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        player.view().document().edit({}, [](Plan& plan) { plan.groups[0].units[0].count = 2; });
        // The player stays at the tab in use, and sees the loss beside the verdict.
        QCOMPARE(player.view().results().currentIndex(), 0);
        const auto& pinned = player.find<QToolButton>("pinned");
        VERIFY_EVENTUALLY(pinned.text().contains(u"now −"));
        pinned.menu()->actions().front()->trigger();
        QVERIFY(settles(player));
        QVERIFY(player.read("adviceFindings").startsWith(u"“Pinned” wins more often"));
        QCOMPARE(cellAt(player.find<QTableView>("adviceTable"), 0, 0), u"Win");
        QVERIFY(player.find<ChartView>().chart().series.size() > 1);
        player.find<QPushButton>("backToPinned").click();
        QVERIFY(player.plan() == before);
    }

    void aSweepStartsWithTheRangeAndAppliesAClick()
    {
        Player player(evenSquads());
        QVERIFY(opens(player, AdviceTab::Sweeps));
        QCOMPARE(player.find<QPushButton>("variable").text(), u"Range");
        player.enter("sweepTo", u"4"_s);
        QVERIFY(settles(player));
        QCOMPARE(player.find<ChartView>().chart().series[0].points.size(), 5U);
        clickChartAt(player, 3);
        QCOMPARE(player.plan().settings.find("range")->number(), 3);
    }

    void aTurningPointLeadsToTheReplay()
    {
        Player player(evenSquads());
        QVERIFY(opens(player, AdviceTab::Turns));
        player.enter("turningTrial", u"7"_s);
        QVERIFY(settles(player));
        clickChartAt(player, 2);
        auto& replay = player.find<ReplayTab>();
        VERIFY_EVENTUALLY(replay.replay() && replay.replay()->trial() == 7);
        QVERIFY(settles(player));
        QCOMPARE(player.find<ChartView>().chart().cursor, 2);
        clickChartAt(player, 1);
        QCOMPARE(player.find<ChartView>().chart().cursor, 1);
    }

    void anItemIsPreviewedWithoutChangingThePlan()
    {
        Player player(evenSquads());
        player.press(QKeySequence::Find);
        player.type(u"Heavy Battle"_s);
        VERIFY_EVENTUALLY(player.read("preview").startsWith(u"For Recruit: Win +"));
        QVERIFY(!player.view().document().isModified());
    }
};

MUSTER_SUITE(AdviceWindowTest)

} // namespace muster::testing

#include "advice_window_test.moc"
#include <QComboBox>
