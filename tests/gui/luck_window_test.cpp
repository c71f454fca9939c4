// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/document.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/suite.h"
#include "widgets/odds/odds_tab.h"
#include "widgets/replay/ranks_view.h"
#include "widgets/replay/replay_tab.h"

#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace muster::testing {

class LuckWindowTest : public QObject
{
    Q_OBJECT

    static Plan twelves(const std::string& theirs = {})
    {
        return squads(
            "{'type': 'Veteran', 'count': 12, 'hp': 60}", "{'type': 'Veteran', 'count': 12, 'hp': 60, " + theirs + "}");
    }

    static void enterRound(Player& player, const std::vector<int>& left)
    {
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
        for (const int points : left) {
            player.type(QString::number(points));
            player.press(Qt::Key_Return);
        }
    }

private slots:
    void aRoundOfTwelveAgainstTwelveTakes26Actions()
    {
        Player player(twelves());
        enterRound(
            player, {40, 25, 25, 11, 60, 28, 0, 32, 20, 17, 35, 24, 21, 40, 13, 27, 27, 20, 60, 29, 16, 31, 0, 18});
        QVERIFY2(comesTrue([&] { return player.read("luck").contains(u"of the simulated battles"); }),
            qUtf8Printable(player.read("luck")));
        QCOMPARE(player.plan().groups, twelves().groups);
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(comesTrue([&] { return !player.plan().result; }));
        std::array<double, 2> points{};
        for (const RowRef ref : player.plan().rows()) {
            const Row& row = player.plan().row(ref);
            points[ref.group] += static_cast<double>(row.count)
                * (row.fields.find("currentHp") ? row.fields.at("currentHp").number() : 60);
        }
        QCOMPARE(points, (std::array{317.0, 302.0}));
        QCOMPARE(player.plan().fielded(Side::Attacker), 11);
        QVERIFY(player.settle());
    }

    void aLineIsUndoneAndABadOneIsNotTaken()
    {
        Player player(twelves());
        enterRound(player, {50, 61});
        auto& sheet = player.find<QTableView>("resultSheet");
        QCOMPARE(cellAt(sheet, 0, 2), u"50"_s);
        QCOMPARE(cellAt(sheet, 1, 2), QString());
        player.press(QKeySequence::Undo);
        QVERIFY(!player.plan().result);
    }

    void whatIsLearnedGoesIntoThePlan()
    {
        Player player(twelves("'dodge': '0-5'"));
        // We were hit as usual, and hardly hit them.
        enterRound(player, {26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 26, 40, 40, 40, 40, 40, 40});
        QVERIFY2(comesTrue([&] { return player.read("lesson").contains(u"Dodge is"); }),
            qUtf8Printable(player.read("luck")));
        QTest::mouseClick(&player.find<QPushButton>("applyLesson"), Qt::LeftButton);
        QVERIFY(player.plan().row({1, 0}).fields.at("dodge").number() > 3);
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().row({1, 0}).fields.at("dodge").span().from, 0);
    }

    void aSpanIsTypedAndRanked()
    {
        Player player(twelves());
        player.view().reveal(Place::force({1, 0}, "dodge"));
        player.enter("dodge", u"4-1"_s);
        QVERIFY(!player.plan().row({1, 0}).fields.at("dodge").isSpan());
        player.enter("dodge", u"1-4"_s);
        QCOMPARE(player.plan().row({1, 0}).fields.at("dodge"), Value(Span::between(1, 4, true)));
        player.view().results().setCurrentWidget(player.view().findChild<OddsTab*>());
        QVERIFY(player.settle());
        VERIFY_CONTAINS(cellAt(player.find<QTableView>("scouting"), 0, 0), "Dodge");
    }

    void aBarOfTheReplayIsDragged()
    {
        Player player(twelves());
        auto* replay = player.view().findChild<ReplayTab*>();
        player.view().results().setCurrentWidget(replay);
        QVERIFY(player.settle() && comesTrue([&] { return replay->replay() != nullptr; }));
        auto& ranks = player.find<RanksView>();
        const QPoint from(ranks.width() / 3, ranks.height() / 2);
        QTest::mousePress(&ranks, Qt::LeftButton, {}, from);
        QTest::mouseMove(&ranks, from - QPoint(20, 0));
        QTest::mouseMove(&ranks, QPoint(0, from.y()));
        QTest::mouseRelease(&ranks, Qt::LeftButton, {}, QPoint(0, from.y()));
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
        QTest::mouseClick(&player.find("continueFromHere"), Qt::LeftButton);
        QVERIFY(comesTrue([&] { return player.plan().fielded(Side::Attacker) == 11; }));
    }
};

MUSTER_SUITE(LuckWindowTest)

} // namespace muster::testing

#include "luck_window_test.moc"
