// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "models/items/counts_model.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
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

    void lifeformBonusesAreEditedInOneGrid()
    {
        Player player(ogamePlan({{204, 5}}, {{401, 1}}));
        const auto bonus
            = [&](const std::string& path) { return player.plan().groups[0].fields.at("lifeform." + path).number(); };
        const auto paste = [&](const QString& text) {
            QApplication::clipboard()->setText(text);
            player.press(QKeySequence::Paste);
        };
        player.find<QPushButton>("lifeform").click();
        auto& grid = player.find<QTableView>("grid");
        const QAbstractItemModelTester tester(grid.model());
        QVERIFY(grid.window()->width() < 1366 && grid.window()->height() < 700);
        QCOMPARE(grid.model()->rowCount(), 17 + 8);

        typeCount(player, u"12.5"_s);
        QCOMPARE(bonus("Light Fighter.attack"), 0.125);
        paste(u"10\t20 %\r\n\t30\r\n"_s);
        QCOMPARE(bonus("Heavy Fighter.shield"), 0.2);
        QCOMPARE(bonus("Cruiser.shield"), 0.3);
        player.press(QKeySequence::Undo);
        QCOMPARE(bonus("Cruiser.shield"), 0);
        paste(u"Ship\tHull\tAttack\nbomber\t40\t8.25\n"_s);
        QCOMPARE(bonus("Bomber.attack"), 0.0825);
        paste(u"7\tmuch"_s);
        VERIFY_CONTAINS(player.read("complaint"), "Heavy Fighter: Shield cannot be");
        QCOMPARE(bonus("Heavy Fighter.attack"), 0);
        player.press(Qt::SHIFT | Qt::Key_Right);
        typeCount(player, u"5"_s);
        QCOMPARE(bonus("Heavy Fighter.attack") + bonus("Heavy Fighter.shield"), 0.1);
        player.press(Qt::Key_Delete);
        QCOMPARE(bonus("Heavy Fighter.attack") + bonus("Heavy Fighter.shield"), 0);
        player.press(Qt::Key_Escape);

        QVERIFY(player.settle());
        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"bonuses.pdf"_s));
        VERIFY_CONTAINS(textOfPdf(player.path(u"bonuses.pdf"_s)), "Light Fighter 12.5 %");
    }

    void bonusesOutlastTheirRows()
    {
        Player player(ogamePlan(Units(), Units()));
        QApplication::clipboard()->setText(ogameCase(u"own-fleet.json"_s));
        player.press(QKeySequence::Paste);
        auto& counts = player.find<QTableView>("counts");
        counts.setFocus();
        const auto lightFighters = [&] {
            counts.setCurrentIndex(counts.model()->index(0, 0));
            return counts.currentIndex().data(Qt::ToolTipRole).toString();
        };
        // Weapons 16, a General and a Warriors alliance: 50 × (1 + 1.9 + 0.224).
        VERIFY_CONTAINS(lightFighters(), "attack 156,");
        player.press(Qt::Key_Delete);
        QCOMPARE(lightFighters(), QString());
        typeCount(player, u"7"_s);
        VERIFY_CONTAINS(lightFighters(), "attack 156,");
    }

    void bonusesTravelWithPastedRowsAndGroups()
    {
        Player player(ogamePlan({{204, 5}}, {{401, 1}}));
        Document& document = player.view().document();
        // Rows alone, as version 0.1 copied and stored them.
        paste(document,
            planFrom(
                "{'game': 'ogame', 'groups': [{'side': 'attacker', 'units': [{'type': 'Bomber', 'lifeform': {'hull': 0.4}},"
                "{'type': 'Light Fighter', 'lifeform': {'hull': 0.5}}]}]}"),
            {0});
        QCOMPARE(
            player.plan().groups[0].fields.at("lifeform"), Value(fieldsOf({{"Bomber", fieldsOf({{"hull", 0.4}})}})));
        QCOMPARE(player.plan().row({0, 2}).fields.at("lifeform.hull"), Value(0.5));

        document.edit({}, [](Plan& plan) { plan.groups[0].name = "Mine"; });
        paste(document, readPlan(copyOf(document, {player.plan().groups[0].id}), {}).plan, {0});
        QCOMPARE(player.plan().groups[1].fields, player.plan().groups[0].fields);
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
        VERIFY_CONTAINS(player.read("notes"), "research guessed");
        QApplication::clipboard()->setText(
            QApplication::clipboard()->text() + u"Building\nMetal Mine 1\nResearch\nEnergy Technology 1\n"_s);
        player.press(QKeySequence::Find);
        player.press(QKeySequence::Paste);
        QVERIFY(player.settle());
        // 100 Light Fighters carry 5,000 (1,666 + 833 of it metal), and burn 834 on the way.
        VERIFY_CONTAINS(player.read("verdictCosts"), "Profit: 4,166");

        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"raid.pdf"_s));
        player.press(Qt::Key_Escape);
        for (const char* part : {"Tern [1:11:8]", "Loot: Metal 2,499", "Rounds 1", "Missiles needed",
                 "Losses, before repair 2,000", "1 h 31 min 10 s", "No lifeform bonuses were seen"})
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
