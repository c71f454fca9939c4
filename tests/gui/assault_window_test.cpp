// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/gui/support/player.h"
#include "tests/models/games/planets4/support/bases.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

class AssaultWindowTest : public QObject
{
    Q_OBJECT

    static std::string modeOf(Player& player, int group)
    {
        return Value(player.plan().groups[group].fields).at("mode").word();
    }

    static bool isInSight(Player& player, const char* name)
    {
        return std::ranges::any_of(player.view().findChildren<QWidget*>(QString::fromUtf8(name)), &QWidget::isVisible);
    }

private slots:
    void anAssaultIsPlannedFromTheModeTableAndPrinted()
    {
        Player player(bases({{"Landing", "Peaceful", {}, ""}, {"Mine", "Deep Ground Patrol", {}, ""}}));
        auto& counts = player.find<QTableView>("counts");
        for (const auto& [base, troops] : {std::pair(0, u"3000"_s), {1, u"1440"_s}}) {
            Player::click(counts, counts.model()->index(2, base));
            for (const QChar digit : troops)
                player.type(digit);
            player.press(Qt::Key_Return);
            player.view().reveal(Place::force({base}, "race"));
            player.choose("race", u"Example race"_s);
        }
        VERIFY_EVENTUALLY(isInSight(player, "matrix"));
        auto& modes = player.find<QTableView>("matrix");
        VERIFY_CONTAINS(cellAt(modes, 5, 0), "take 57.2 %");
        Player::click(modes, modes.model()->index(5, 0));
        QCOMPARE(modeOf(player, 0), "Capture!");
        QCOMPARE(modeOf(player, 1), "Peaceful");
        QVERIFY(player.settle());
        VERIFY_CONTAINS(player.read("verdict"), "Win 57.2 %");
        VERIFY_CONTAINS(player.read("caveat"), "28,500 : 14,400");

        player.press(QKeySequence::Undo);
        QCOMPARE(modeOf(player, 0), "Peaceful");
        QCOMPARE(modeOf(player, 1), "Deep Ground Patrol");
        player.press(QKeySequence::Redo);
        QVERIFY(player.settle());

        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"assault.pdf"_s));
        const QString paper = textOfPdf(player.path(u"assault.pdf"_s));
        for (const char* part : {"take 57.2 %", "Who marches and who stays", "Capture line, 3× the defence 43,200"})
            VERIFY_CONTAINS(paper, part);
    }

    void aRaceIsMadeFromTheListOfRaces()
    {
        Player player(bases({{"Landing", "Capture!", {{"Troops", 3000}}}, {"Mine", "Peaceful", {{"Troops", 1440}}}}));
        const auto race = [&] { return player.plan().groups[0].fields.at("race").word(); };
        const std::string before = race();
        player.view().reveal(Place::force({0}, "race"));
        player.choose("race", u"New Race…"_s);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.find<QComboBox>("race").currentData().toString().toStdString(), before);
        player.choose("race", u"New Race…"_s);
        player.type(u"Lizards"_s);
        player.press(Qt::Key_Return);
        QCOMPARE(race(), "Lizards");
        QVERIFY(player.settle());
        // Odds that rest on assumed rules are not called exact.
        VERIFY_CONTAINS(player.read("caveat"), "An estimate");
        QVERIFY(!player.read("verdict").contains(u"exact"));
    }

    void theChartsCursorSetsTheTroops()
    {
        Player player(bases({{"Landing", "Capture!", {{"Troops", 3000}}}, {"Mine", "Peaceful", {{"Troops", 1440}}}}));
        player.press(Qt::CTRL | Qt::Key_3);
        auto& chart = player.find<ChartView>();
        VERIFY_EVENTUALLY(chart.chart().cursor.has_value());
        emit chart.cursorMoved(3800);
        QCOMPARE(player.plan().groups[0].units[0].count, 4000);
    }

    void peaceIsMadeFromEitherBase()
    {
        Player player(bases({{"Landing", "Capture!", {{"Troops", 3000}}},
            {"Mine", "Peaceful", {{"Troops", 1}}, "Example race", "'hostile': ['Landing']"}}));
        player.view().reveal(Place::force({0}, "hostile"));
        auto& enemies = player.find<QPushButton>("hostile");
        QCOMPARE(enemies.text(), u"Mine"_s);
        emit enemies.menu()->aboutToShow();
        enemies.menu()->actions().constFirst()->trigger();
        QCOMPARE(enemies.text(), u"nobody"_s);
        VERIFY_CONTAINS(player.read("notes"), "Nobody fights");
    }
};

MUSTER_SUITE(AssaultWindowTest)

} // namespace muster::testing

#include "assault_window_test.moc"
