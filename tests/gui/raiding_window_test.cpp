// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/profiles.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/suite.h"
#include "widgets/targets/targets_tab.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace muster::testing {

class RaidingWindowTest : public QObject
{
    Q_OBJECT

    static void paste(Player& player, const QString& name)
    {
        QApplication::clipboard()->setText(ogameCase(name));
        player.press(QKeySequence::Paste);
    }

    static bool settles(Player& player)
    {
        return comesTrue([&] { return player.find<TargetsTab>().isSettled(); });
    }

private slots:
    void anEveningInSixActionsAndTheNextInFour()
    {
        Player player;
        paste(player, u"own-fleet.json"_s);
        paste(player, u"thirty-scans.txt"_s);
        player.enter("fleetSlots", u"4"_s);
        QTest::mouseClick(&player.find("fillSlots"), Qt::LeftButton);
        QVERIFY(settles(player));
        QCOMPARE(player.find<QTableView>("targets").model()->rowCount(), 30);
        auto& missions = player.find<QTableView>("missions");
        QCOMPARE(missions.model()->rowCount(), 4 + 1);
        const QString first = cellAt(missions, 0, 1);
        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"evening.pdf"_s));
        const QString paper = textOfPdf(player.path(u"evening.pdf"_s));
        QVERIFY(paper.contains(u"4 of 4 slots") && paper.indexOf(first) < paper.indexOf(u"4 of 4 slots")
            && paper.contains(first));
        player.press(Qt::Key_Escape);

        // The account has become the profile, which a new plan starts from.
        player.press(QKeySequence::New);
        player.press(Qt::Key_Return);
        QCOMPARE(player.plan().fielded(Side::Attacker), 0);
        paste(player, u"thirty-scans.txt"_s);
        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"next.pdf"_s));
        VERIFY_CONTAINS(textOfPdf(player.path(u"next.pdf"_s)), "10 of 10 slots");
    }

    void selectingALineMakesItTheEnemy()
    {
        Player player({u"example:ogame-evening"_s});
        const Plan before = player.plan();
        player.view().results().setCurrentWidget(player.view().findChild<TargetsTab*>());
        QVERIFY(settles(player));
        auto& table = player.find<QTableView>("targets");
        const int all = table.model()->rowCount();
        const QString name = cellAt(table, 2, 0);
        const QString force = cellAt(table, 2, 1);
        Player::click(table, table.model()->index(2, 0));
        QCOMPARE(toQt(player.plan().groups.back().name), name);
        VERIFY_CONTAINS(force, player.plan().groups.front().units.front().type.c_str());
        QVERIFY(settles(player));
        QCOMPARE(table.currentIndex().row(), 2);
        QCOMPARE(cellAt(table, 2, 1), force);

        player.press(QKeySequence::Delete);
        COMPARE_EVENTUALLY(table.model()->rowCount(), all - 1);
        player.press(QKeySequence::Undo);
        player.press(QKeySequence::Undo);
        QVERIFY(player.plan() == before);
        QVERIFY(settles(player));
        player.find<QLineEdit>("targetFilter").setText(name);
        COMPARE_EVENTUALLY(table.model()->rowCount(), 1);
    }

    void savedSquadsBecomeAPatrol()
    {
        Player player(squads("{'type': 'Veteran', 'count': 4}", "{'type': 'Recruit', 'count': 2}"));
        player.collection().change([](Library& library) {
            Plan saved = squads({}, "{'type': 'Recruit', 'count': 3}");
            saved.groups.erase(saved.groups.begin());
            library.add(Shelf::Groups, u"Three"_s, saved);
        });
        player.view().results().setCurrentWidget(player.view().findChild<TargetsTab*>());
        auto* menu = player.view().findChild<QMenu*>(u"addOpponents"_s);
        for (const int item : {0, 1}) {
            emit menu->aboutToShow();
            menu->actions()[item]->trigger();
        }
        QVERIFY(settles(player));
        auto& table = player.find<QTableView>("targets");
        QCOMPARE(cellAt(table, 1, 0), u"Three");
        QCOMPARE(table.model()->headerData(6, Qt::Horizontal).toString().simplified(), u"In turn");
        Player::click(table, table.model()->index(1, 0));
        QCOMPARE(player.plan().fielded(Side::Defender), 3);
        player.press(Qt::CTRL | Qt::Key_Up);
        COMPARE_EVENTUALLY(cellAt(table, 0, 0), u"Three");
    }

    void oneFormSetsAProfile()
    {
        Player player({u"example:colony-dome"_s});
        for (const auto& [name, level] : {std::pair(u"Old world"_s, u"9"_s), {u"New world"_s, u"2"_s}}) {
            player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
            player.enter("research.weapons", level);
            player.find<QLineEdit>("profileName").setText(name);
            QTest::mouseClick(&player.find("saveProfile"), Qt::LeftButton);
            handleEvents();
            QCOMPARE(player.plan().groups.front().fields.at("research.weapons"), Value(level.toInt()));
        }
        const Game& colony = gameNamed("colony");
        QCOMPARE(usualProfile(player.collection(), colony).value_or(LibraryItem()).name, u"New world");
        useProfile(player.view().document(),
            player.collection().library().find(Shelf::Profiles, u"Old world"_s).value_or(LibraryItem()));
        player.press(QKeySequence::New);
        player.press(Qt::Key_Return);
        QCOMPARE(player.plan().fielded(Side::Attacker), 0);
        QCOMPARE(player.plan().groups.front().fields.at("research.weapons"), Value(9));
    }

    void theWindowReopensOnTheLastGame()
    {
        const QTemporaryDir home;
        Preferences(home.filePath(u"p.ini"_s)).setLastGame(u"ogame"_s);
        Player player({}, home.filePath(u"p.ini"_s));
        QCOMPARE(player.plan().game, "ogame");
    }
};

MUSTER_SUITE(RaidingWindowTest)

} // namespace muster::testing

#include "raiding_window_test.moc"
