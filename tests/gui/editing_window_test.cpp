// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "models/formats/files.h"
#include "models/plan/edits.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/import/import_dialog.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Edits and imports in the window that must lose nothing.
class EditingWindowTest : public QObject
{
    Q_OBJECT

    static QString groupsOf(const Plan& plan)
    {
        QStringList names;
        for (const Group& group : plan.groups)
            names << QString::fromStdString(group.name + (group.side == Side::Attacker ? "+" : "-"))
                    + QString::number(group.fielded());
        return names.join(u' ');
    }

    static bool previews(Player& player)
    {
        return comesTrue([&] {
            return player.window().findChild<ImportDialog*>()->isVisible() && player.find("import").isEnabled();
        });
    }

    static void willAnswer(Player& player, const QString& button)
    {
        QTimer::singleShot(0, &player.window(), [button] {
            for (QAbstractButton* each : QApplication::activeModalWidget()->findChildren<QAbstractButton*>()) {
                if (each->text().remove(u'&') == button)
                    each->click();
            }
        });
    }

private slots:
    void everyImportedGroupGetsAPlace()
    {
        Player player({QStringLiteral(MUSTER_TEST_DATA "/cases/files/duel.muster")});
        player.window().open({QStringLiteral(MUSTER_TEST_DATA "/cases/files/alternating-sides.csv")});
        QVERIFY(previews(player));
        QTest::mouseClick(&player.find("import"), Qt::LeftButton);
        QCOMPARE(groupsOf(player.plan()), u"A1+1 A2+3 D1-2 D2-4"_s);
        player.view().document().undoStack().undo();
        QCOMPARE(groupsOf(player.plan()), u"Späher+1 Räuber-2"_s);
    }

    void aScanPastedWhileDefendingBecomesTheAttacker()
    {
        Player player(ogamePlan(Units(), {{401, 50}}, "'viewpoint': 'defender'"));
        const Group own = player.plan().groups[1];
        QApplication::clipboard()->setText(
            u"Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\n"
            "Fleets\nCruiser 9\nSolar Satellite 4\nDefence\nRocket Launcher 7\n"_s);
        player.press(QKeySequence::Paste);
        QVERIFY(player.plan().groups[1] == own);
        QCOMPARE(player.plan().groups[0].name, "Tern [1:11:8]");
        QCOMPARE(player.plan().fielded(Side::Attacker), 9);
        VERIFY_CONTAINS(player.dismissMessage() + player.window().statusBar()->currentMessage(),
            "Solar Satellite, Rocket Launcher");
    }

    void aSavedFleetFillsThePlayersSide()
    {
        const Plan saved = ogamePlan({{206, 30}}, Units());
        Player player(ogamePlan(Units(), {{401, 50}}));
        player.collection().change([&](Library& library) {
            library.add(Shelf::Groups, u"Cruisers"_s, excerpt(saved, gameOf(saved), {saved.groups[0].id}));
        });
        player.view().document().select({1, 0});
        player.view().showLibrary();
        auto& tree = player.find<QTreeView>("library");
        Player::click(tree, tree.model()->index(0, 0, tree.model()->index(0, 0)));
        player.press(Qt::Key_Return);
        QCOMPARE(player.plan().groups.size(), 2U);
        QCOMPARE(player.plan().fielded(Side::Attacker), 30);
        player.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(player.plan().fielded(Side::Defender), 80);
    }

    void thePreviewAsksWhatEachNewEntryIs()
    {
        Player player(ogamePlan(Units(), Units()));
        QApplication::clipboard()->setText(u"Name\tAttack\tHull\nWasp\t5\t10\nBunker\t9\t90\n"_s);
        player.press(QKeySequence::Paste);
        QVERIFY(previews(player));
        player.choose("kind:Bunker", u"Defence"_s);
        QVERIFY(previews(player));
        QTest::mouseClick(&player.find("import"), Qt::LeftButton);
        QCOMPARE(player.view().document().findEntry("Wasp")->kind, "ship");
        QCOMPARE(player.view().document().findEntry("Bunker")->kind, "defence");
    }

    void undoSparesWhatAnotherTabDidLater()
    {
        Player player(fullSquads());
        Document& first = player.view().document();
        Document second(fullSquads(), first.game(), player.collection());
        const auto pike
            = [](int hits) { return Entry{.kind = "weapon", .name = "Pike", .fields = fieldsOf({{"hits", hits}})}; };
        const auto stored = [&](const char* name) { return player.collection().catalogue(first.game()).find(name); };
        keepEntry(first, pike(1));
        keepEntry(second, pike(2));
        first.undoStack().undo();
        VERIFY_CONTAINS(player.dismissMessage(), "keeps them as they are: Pike");
        QCOMPARE(stored("Pike")->fields.at("hits").number(), 2);
        first.undoStack().redo();
        player.dismissMessage();
        QCOMPARE(stored("Pike")->fields.at("hits").number(), 2);

        second.undoStack().undo();
        keepEntry(second, {.kind = "npc", .name = "Pikeman", .equipment = {{"primary", {"Pike"}}}});
        first.undoStack().undo();
        player.dismissMessage();
        QVERIFY(stored("Pike") && stored("Pikeman"));
    }

    void savingAsksBeforeItOverwritesAnothersChanges()
    {
        Player player(fullSquads());
        const QString path = player.view().document().path();
        setCount(player.view().document(), {0, 0}, 3);
        player.press(QKeySequence::Save);
        QCOMPARE(openPlan(path).plan.row({0, 0}).count, 3);

        const QByteArray theirs = "// theirs\n" + readFile(path);
        writeFile(path, theirs);
        setCount(player.view().document(), {0, 0}, 4);
        for (const QString& answer : {u"Cancel"_s, u"Overwrite"_s}) {
            QCOMPARE(readFile(path), theirs);
            willAnswer(player, answer);
            player.pick(u"Save"_s);
        }
        QCOMPARE(openPlan(path).plan.row({0, 0}).count, 4);
    }

    void noHpLeftIsDead()
    {
        Player player(squads("{'type': 'Veteran', 'count': 3}, {'type': 'Recruit'}", "{'type': 'Recruit'}"));
        player.enter("currentHp", u"0"_s);
        QCOMPARE(player.plan().fielded(Side::Attacker), 1);
        const Plan without
            = squads("{'type': 'Veteran', 'count': 3, 'benched': true}, {'type': 'Recruit'}", "{'type': 'Recruit'}");
        const Plan reopened = readPlan(writePlan(player.plan()), {}).plan;
        QCOMPARE(oddsOf(reopened, 500).tally.lost(Side::Attacker).mean(),
            oddsOf(without, 500).tally.lost(Side::Attacker).mean());
        player.enter("currentHp", {});
        QCOMPARE(player.plan().fielded(Side::Attacker), 4);
    }

    void delLeavesTheCursorOfACountList()
    {
        Player player(ogamePlan({{204, 5}, {206, 6}, {211, 7}}, {{401, 1}}));
        auto& counts = player.find<QTableView>("counts");
        Player::click(counts, counts.model()->index(2, 0));
        player.press(Qt::Key_Delete);
        QCOMPARE(counts.currentIndex(), counts.model()->index(2, 0));
        player.press(Qt::Key_Delete);
        QCOMPARE(player.plan().fielded(Side::Attacker), 12);
    }

    void aCountGoesIntoEverySelectedCell()
    {
        Player player(ogamePlan({{204, 5}}, {{401, 1}}));
        player.press(Qt::SHIFT | Qt::Key_Down);
        player.press(Qt::SHIFT | Qt::Key_Down);
        player.type(u"8"_s);
        player.press(Qt::Key_Return);
        COMPARE_EVENTUALLY(player.plan().fielded(Side::Attacker), 24);
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().fielded(Side::Attacker), 5);
    }

    void anEditChangesEverySelectedRow()
    {
        Player player(squads(
            "{'type': 'Veteran'}, {'type': 'Recruit'}, {'type': 'Recruit', 'name': 'Third'}", "{'type': 'Recruit'}"));
        const Plan before = player.plan();
        player.press(Qt::SHIFT | Qt::Key_Down);
        player.press(Qt::Key_Plus);
        VERIFY_CONTAINS(player.read("severalSelected"), "2 selected");
        player.enter("dodge", u"5"_s);
        player.add(u"Pistol"_s);
        for (const int row : {0, 1}) {
            QCOMPARE(player.plan().row({0, row}).count, 2);
            QCOMPARE(player.plan().row({0, row}).fields.at("dodge").number(), 5);
            QVERIFY(player.plan().row({0, row}).equipment.at("secondary") == std::vector<std::string>{"Pistol"});
        }
        QVERIFY(player.plan().row({0, 2}) == before.row({0, 2}));
        QCOMPARE(player.view().document().undoStack().count(), 3);
    }
};

MUSTER_SUITE(EditingWindowTest)

} // namespace muster::testing

#include "editing_window_test.moc"
