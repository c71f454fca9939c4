// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_file.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/suite.h"
#include "widgets/advice/advice_page.h"
#include "widgets/advice/advice_tab.h"
#include "widgets/replay/replay_tab.h"
#include "widgets/report/sections_list.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace muster::testing {

class ReportWindowTest : public QObject
{
    Q_OBJECT

    static Plan skirmish() { return squads("{'type': 'Recruit', 'count': 3}", "{'type': 'Recruit', 'count': 3}"); }

    static QString copied(Player& player, const QString& extension)
    {
        if (!comesTrue([&] { return player.find("copyReport").isEnabled(); }))
            return {};
        player.window().findChild<QAction*>(u"copy."_s + extension)->trigger();
        return QApplication::clipboard()->text();
    }

private slots:
    void sectionsAreTickedOrderedAndRememberedForTheGame()
    {
        const QTemporaryDir home;
        const QString preferences = home.filePath(u"p.ini"_s);
        const std::vector<std::string> chosen{"kit", "roster", "weapons"};
        {
            Player player({u"example:combine-ambush"_s}, preferences);
            player.press(QKeySequence::Print);
            player.choose("reportSheet", u"Roster"_s);
            auto& sections = player.find<SectionsList>();
            sections.setFocus();
            sections.setCurrentRow(0);
            player.press(Qt::Key_Space);
            sections.setCurrentRow(2);
            player.press(Qt::CTRL | Qt::Key_Up);
            QCOMPARE(sections.ticked(), chosen);
            const QString post = copied(player, u"bbcode"_s);
            QVERIFY(post.indexOf(u"[b]Kit totals") > 0 && post.indexOf(u"[b]Kit totals") < post.indexOf(u"Hit %"));
        }
        {
            Player next({u"example:combine-droids"_s}, preferences);
            next.press(QKeySequence::Print);
            QCOMPARE(next.find<SectionsList>().ticked(), chosen);
        }
        Player other({u"example:colony-dome"_s}, preferences);
        other.press(QKeySequence::Print);
        QCOMPARE(other.find<QComboBox>("reportSheet").currentText(), u"Full report");
    }

    void notesArePrintedKeptAndUndone()
    {
        Player player(skirmish());
        player.press(QKeySequence::Print);
        player.choose("reportSheet", u"Roster"_s);
        player.find("reportNotes").setFocus();
        player.type(u"Hold the bridge"_s);
        VERIFY_CONTAINS(copied(player, u"md"_s), "Hold the bridge");
        player.press(Qt::Key_Escape);
        handleEvents();
        QCOMPARE(readPlan(writePlan(player.plan()), {}).plan.notes, "Hold the bridge");
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().notes, "");
    }

    void paperHasTheScreensAdviceAndTheExplorersCurves()
    {
        Plan plan = skirmish();
        plan.explorer.drawn = {"A295", "Bowcaster"};
        Player player(plan);
        player.view().results().setCurrentWidget(player.view().findChild<AdviceTab*>());
        VERIFY_EVENTUALLY(player.find<AdvicePage>().isSettled());
        const QString best = cellAt(player.find<QTableView>("adviceTable"), 0, 1);
        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"full.pdf"_s));
        VERIFY_CONTAINS(textOfPdf(player.path(u"full.pdf"_s)), "Bowcaster");
        QVERIFY(best.size() > 10 && copied(player, u"txt"_s).contains(best));
    }

    void theReplaySumsItsBattleUp()
    {
        Player player(skirmish());
        QVERIFY(player.settle());
        player.view().results().setCurrentWidget(player.view().findChild<ReplayTab*>());
        VERIFY_EVENTUALLY(player.find<ReplayTab>().replay());
        player.find<ReplayTab>().findChild<QAction*>(u"replaySummary"_s)->trigger();
        auto& rounds = player.find<QTableView>("storyRounds");
        const int last = rounds.model()->rowCount() - 1;
        const std::vector<std::int64_t>& survivors = player.find<ReplayTab>().replay()->result().survivors;
        QCOMPARE(cellAt(rounds, last, 3).toLongLong(), survivors[0]);
        QCOMPARE(cellAt(rounds, last, 4).toLongLong(), survivors[1]);
        QCOMPARE(player.find<QTableView>("storyUnits").model()->rowCount(), 6);

        rounds.setFocus();
        rounds.setCurrentIndex(rounds.model()->index(last, 0));
        player.press(Qt::Key_Return);
        QVERIFY(!rounds.isVisible());
    }
};

MUSTER_SUITE(ReportWindowTest)

} // namespace muster::testing

#include "report_window_test.moc"
