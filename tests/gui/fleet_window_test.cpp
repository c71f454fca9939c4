// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/counts_model.h"
#include "tests/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

class FleetWindowTest : public QObject
{
    Q_OBJECT

    static void typeCount(Player& player, const QString& count)
    {
        for (const QChar letter : count)
            player.type(letter);
        player.press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

private slots:
    void countsAreTypedAsInASpreadsheet()
    {
        Player player(ogamePlan(Units(), Units()));
        const QAbstractItemModelTester tester(player.find<QTableView>("counts").model());
        for (const QString& count : {u"12.500"_s, u"12,500"_s, u"12k"_s, u"1.5"_s})
            typeCount(player, count);
        QCOMPARE(player.plan().groups[0].units.size(), 3U);
        QCOMPARE(player.plan().row({0, 0}).count, 12'500);
        QCOMPARE(player.plan().row({0, 1}).count, 12'500);
        QCOMPARE(player.plan().row({0, 2}).type, "Cruiser");
        QCOMPARE(player.plan().row({0, 2}).count, 12'000);
        VERIFY_CONTAINS(player.window().statusBar()->currentMessage(), "Battleship cannot be “1.5”");
        player.press(Qt::Key_Delete);
        QCOMPARE(player.plan().groups.size(), 2U);
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().groups[0].units.size(), 2U);
    }

    void fromAPastedReportToAPrintedRaidAndTheNextWave()
    {
        Player player;
        QApplication::clipboard()->setText(
            u"Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\nFleets\nDefence\nRocket Launcher 1\n"_s);
        player.press(QKeySequence::Find);
        player.press(QKeySequence::Paste);
        QCOMPARE(player.plan().game, "ogame");
        player.press(Qt::Key_Left);
        typeCount(player, u"100"_s);
        player.enter("research.combustion", u"2"_s);
        player.enter("coordinates", u"1:1:8"_s);
        QVERIFY(player.settle());
        // 100 Light Fighters carry 5,000 (1,666 + 833 of it metal), and burn 835 on the way.
        VERIFY_CONTAINS(player.read("verdictCosts"), "Profit: 4,165");
        VERIFY_CONTAINS(player.read("caveat"), "Research");

        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"raid.pdf"_s));
        player.press(Qt::Key_Escape);
        for (const char* part : {"Tern [1:11:8]", "Loot: Metal 2,499", "Rounds 1", "Debris made: Metal",
                 "Losses, before repair 2,000", "1 h 31 min 10 s", "not in these odds: Research"})
            VERIFY_CONTAINS(textOfPdf(player.path(u"raid.pdf"_s)), part);

        const PlanView* first = &player.view();
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        VERIFY_EVENTUALLY(&player.view() != first);
        QCOMPARE(player.plan().groups[1].fields.find("resources.metal")->number(), 87'501);
    }
};

MUSTER_SUITE(FleetWindowTest)

} // namespace muster::testing

#include "fleet_window_test.moc"
