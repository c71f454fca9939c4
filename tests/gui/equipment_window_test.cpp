// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/roles.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"
#include "widgets/builder/catalogue_panel.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Finding equipment in a long catalogue, and keeping a saved plan's up to date.
class EquipmentWindowTest : public QObject
{
    Q_OBJECT

    static QStringList namesIn(const QTreeView& list)
    {
        QStringList names;
        for (QModelIndex index = list.model()->index(0, 0); index.isValid(); index = list.indexBelow(index))
            names << index.data().toString();
        return names;
    }

    static QTreeView& openList() { return *QApplication::activePopupWidget()->findChild<QTreeView*>(); }
    static void typeInList(const QString& text)
    {
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), text);
    }
    static void pressInList(Qt::Key key) { QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), key); }
    static std::vector<std::string> primaryOf(Player& player)
    {
        return player.plan().equipmentOf(player.plan().row({0, 0}))["primary"];
    }

private slots:
    void aSlotIsFilledByKeyboard()
    {
        Player player(fullSquads());
        QWidget& slot = player.find("equipment.primary");
        QTest::keyClick(&slot, Qt::Key_S);
        typeInList(u"niper"_s);
        // At range 7, a rifle whose optimum is 13 does more than one whose optimum is further out.
        COMPARE_EVENTUALLY(
            namesIn(openList()), (QStringList{u"The best first"_s, u"X-45 Sniper Rifle"_s, u"Amban Sniper Rifle"_s}));
        pressInList(Qt::Key_Down);
        QCOMPARE(openList().currentIndex().data().toString(), u"Amban Sniper Rifle");
        pressInList(Qt::Key_Up);
        VERIFY_CONTAINS(openList().currentIndex().data(DetailsRole).toString(),
            "1 × 45–85 Energy (P), Firepower 24, range 13, drop-off 4");
        pressInList(Qt::Key_Return);
        QCOMPARE(primaryOf(player), std::vector<std::string>{"X-45 Sniper Rifle"});

        QTest::keyClick(&slot, Qt::Key_Space);
        QCOMPARE(openList().currentIndex().data().toString(), u"X-45 Sniper Rifle");
        typeInList(u"no such thing"_s);
        pressInList(Qt::Key_Return);
        pressInList(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(player.view().document().undoStack().count(), 1);

        QTest::keyClick(&slot, Qt::Key_Delete);
        QCOMPARE(player.plan().groups[0].units.size(), 1U);
        QVERIFY(primaryOf(player).empty());
        player.press(QKeySequence::Undo);
        player.press(QKeySequence::Undo);
        QVERIFY(player.plan() == fullSquads());
    }

    void aSlotOffersOnlyWhatFitsIt()
    {
        Player player(fullSquads());
        QTest::mouseClick(&player.find("equipment.primary"), Qt::LeftButton);
        const QStringList offered = namesIn(openList());
        QVERIFY(offered.contains(u"E-11") && offered.filter(u"DL-44").at(0).endsWith(u"≈")
            && offered.contains(u"Riot Shield"));
        for (const char* part : {"Attack", "Claw", "Mounted", "Turbolaser", "Unarmed", "Buzz Saw", "Helmet"})
            QVERIFY2(offered.filter(QString::fromUtf8(part)).isEmpty(), part);
        typeInList(u"heavy ionic"_s);
        Player::click(openList(), openList().currentIndex());
        QCOMPARE(primaryOf(player), std::vector<std::string>{"C4-CZN"});
        QTest::mouseClick(&player.find("equipment.primary"), Qt::LeftButton);
        QApplication::activePopupWidget()->findChild<QPushButton*>(u"leaveEmpty"_s)->click();
        QVERIFY(primaryOf(player).empty());
        player.add(u"Rancor Attack"_s);
        QVERIFY(primaryOf(player).empty());
    }

    void classesAreFoldedUntilOpenedOrSearched()
    {
        Player player(fullSquads());
        auto& tree = *player.find<CataloguePanel>().findChild<QTreeView*>();
        const QStringList folded = namesIn(tree);
        QVERIFY(folded.size() < 45 && folded.contains(u"Droid: Military") && !folded.contains(u"C-10"));
        tree.expand(tree.model()->match(tree.model()->index(0, 0), Qt::DisplayRole, u"Weapon: Thrown"_s).at(0));
        const QStringList opened = namesIn(tree);
        QCOMPARE(opened.size(), folded.size() + 3);
        player.press(QKeySequence::Find);
        player.type(u"medical droids"_s);
        QCOMPARE(namesIn(tree).size(), 1 + 6);
        player.enter("catalogueSearch", {});
        QCOMPARE(namesIn(tree), opened);
        player.add(u"lightsaber"_s);
        QCOMPARE(player.plan().row({0, 0}).equipment.at("secondary").at(0), "Lightsaber Blade");
    }

    void aReleasedPlanTakesUpTheNewFiguresInOneClick()
    {
        Player player({QStringLiteral(MUSTER_TEST_DATA "/released/0.1/combine.muster")});
        const auto firepower = [&] { return player.plan().entry("A295").fields.at("firepower").number(); };
        QCOMPARE(firepower(), 25);
        auto& bar = player.find("discrepancyBar");
        player.find<QPushButton>("takeUpFigures").click();
        QCOMPARE(firepower(), 12);
        QVERIFY(!bar.isVisible());
        player.press(QKeySequence::Undo);
        QCOMPARE(firepower(), 25);
    }
};

MUSTER_SUITE(EquipmentWindowTest)

} // namespace muster::testing

#include "equipment_window_test.moc"
