// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "widgets/report/svg.h"
#include <QPainter>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Reports as they leave the program.
class SheetsTest : public QObject
{
    Q_OBJECT

    static Plan patrol(const std::string& name = "=<b>R&D</b>")
    {
        return squads("{'type': 'Veteran', 'count': 4, 'dodge': 5, 'hp': 77, 'currentHp': 70}",
            "{'type': 'Recruit', 'count': 5, 'name': '" + name + "'}");
    }

    /// The file's path, if it was written.
    QString print(const Plan& plan, const QString& name, const QString& options = {}) const
    {
        const Run run = runMuster(u"report - -o %1 %2"_s.arg(m_folder.filePath(name), options), writePlan(plan));
        return run.code == 0 ? m_folder.filePath(name) : QString();
    }

    QString textOf(const Plan& plan, const QString& name, const QString& options) const
    {
        const QString path = print(plan, name, options);
        return name.endsWith(u".pdf") ? textOfPdf(path) : QString::fromUtf8(readFile(path));
    }

    QTemporaryDir m_folder;

private slots:
    void aFullReportHasItsLogOnNumberedPages()
    {
        for (const QString& paper : {u"a4"_s, u"letter"_s}) {
            const QStringList pages = textOf(patrol(), u"full.pdf"_s, u"--log --no-advice --paper "_s + paper)
                                          .split(u'\f', Qt::SkipEmptyParts);
            QVERIFY(pages.size() >= 4);
            VERIFY_CONTAINS(pages.front(), "=<b>R&D</b>");
            VERIFY_CONTAINS(pages.join(u' '), "Expected damage next round");
            VERIFY_CONTAINS(pages.back(), "Event Needed Rolled Damage");
            QVERIFY(pages.back().contains(u"Page %1 of %1"_s.arg(pages.size())));
        }
        QVERIFY(!readFile(m_folder.filePath(u"full.pdf"_s)).contains("/Subtype /Image"));
    }

    void aBriefIsOnePageWithTheFiguresAsEntered()
    {
        Plan plan = patrol();
        plan.notes = "Meet at the ridge";
        const QString brief = textOf(plan, u"brief.pdf"_s, u"--brief"_s);
        QCOMPARE(brief.count(u'\f'), 1);
        for (const char* part : {"Drill", "Meet at the ridge", "Dodge 5", "77", "Rifle", "seed 1", "ight it"})
            VERIFY_CONTAINS(brief, part);
        QVERIFY(brief.contains(QString::number(QDate::currentDate().year())));
    }

    void everyExampleKeepsToItsPages_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("most");
        // German on Letter is the longest text on the shortest page.
        for (const char* name :
            {"combine-ambush", "ogame-allies", "colony-dome", "planets4-assault", "empire-minefield"})
            QTest::newRow(name) << name << "--paper letter --language de" << 5;
        QTest::newRow("battletech") << "battletech-ambush" << "--paper letter --language de" << 7;
    }

    void everyExampleKeepsToItsPages()
    {
        QFETCH(const QString, example);
        QFETCH(const QString, options);
        QFETCH(const int, most);
        const Plan plan = openPlan(u"example:"_s + example).plan;
        const auto pagesOf = [&](const QString& sheet) {
            return textOf(plan, u"example.pdf"_s, options + u" --runs 200 --sheet "_s + sheet)
                .split(u'\f', Qt::SkipEmptyParts);
        };
        const QStringList full = pagesOf(u"full"_s);
        QVERIFY2(full.size() >= 2 && full.size() <= most, qPrintable(QString::number(full.size())));
        QVERIFY(!full.join(u' ').contains(u"Wird berechnet"));
        QCOMPARE(pagesOf(u"brief --no-advice"_s).size(), 1);
        const qsizetype story = pagesOf(u"story --no-advice"_s).size();
        QVERIFY(story == 1 || story == 2);
    }

    void aRosterNeedsNoEnemy()
    {
        Plan plan = patrol();
        plan.groups[1].units.clear();
        const QString roster = textOf(plan, u"roster.pdf"_s, u"--sheet roster"_s);
        for (const char* part : {"4 × Veteran", "Dodge 5", "Hit %", "HP 77", "Kit totals", "Rifle 4", "Vest 4"})
            VERIFY_CONTAINS(roster, part);
        // A box stands for 2 HP: 39 a soldier, of which the 7 lost fill 3.
        const QString page = textOf(plan, u"roster.html"_s, u"--sheet roster"_s);
        QCOMPARE(page.count(u'☒'), 4 * 3);
        QCOMPARE(page.count(u'☐'), 4 * 36);
        QVERIFY(print(plan, u"brief.pdf"_s, u"--sheet brief"_s).isEmpty());
    }

    void aSquadsHeadingStaysWithItsFirstCard()
    {
        Plan plan = patrol();
        const Group first = plan.groups[0];
        // Squads of every size end at many heights of a page.
        for (int squad = 0; squad < 24; ++squad) {
            Group& group = plan.groups.emplace_back(first);
            group.name = "Section " + std::to_string(squad);
            group.units[0].count = 1 + squad * 5 % 12;
        }
        const QStringList pages = textOf(plan, u"roster.pdf"_s, u"--sheet roster"_s).split(u'\f');
        QCOMPARE(pages.join(u' ').count(u"Section "_s), 24);
        for (const QString& page : pages)
            QVERIFY2(page.lastIndexOf(u"Section ") <= page.lastIndexOf(u"Veteran"), qPrintable(page));
    }

    void sectionsComeInTheOrderGiven()
    {
        const QString text = textOf(patrol(), u"some.txt"_s, u"--sections assumptions,odds"_s);
        QVERIFY(text.indexOf(u"Assumptions and settings\n=") > 0);
        QVERIFY(text.indexOf(u"Assumptions and settings\n=") < text.indexOf(u"Odds\n="));
        QVERIFY(!text.contains(u"Best changes"));

        const Run wrong = runMuster(u"report example:combine-ambush -o - --sections verdikt"_s);
        QCOMPARE(wrong.code, 2);
        VERIFY_CONTAINS(wrong.errors, "verdict");
        QCOMPARE(runMuster(u"report example:combine-ambush -o - --brief --sheet story"_s).code, 2);
    }

    void exactOddsCountNoBattles()
    {
        const QString text = textOf(openPlan(u"example:planets4-assault"_s).plan, u"exact.txt"_s, u"--sections odds"_s);
        VERIFY_CONTAINS(text, "Outcome");
        QVERIFY(!text.contains(u"Battles"));
    }

    void aPictureForAWebPageKeepsItsWordsAndItsClipping()
    {
        const QString svg = svgOf({200, 100}, [](QPaintDevice& device) {
            QPainter painter(&device);
            painter.translate(10, 20);
            painter.setPen(QPen(Qt::red, 2));
            painter.drawText(QPointF(5, 5), u"R&D"_s);
            painter.setClipRect(0, 0, 50, 40);
            painter.drawLine(QPointF(0, 0), QPointF(90, 0));
        }).replace(u'"', u'\'');
        VERIFY_CONTAINS(svg, "matrix(1 0 0 1 15 25)");
        VERIFY_CONTAINS(svg, ">R&amp;D</text>");
        VERIFY_CONTAINS(svg,
            "<svg x='10' y='20' width='50' height='40' viewBox='10 20 50 40'><path d='M10 20L100 20' stroke='#ff0000' stroke-width='2'/></svg></svg>");
    }

    void playersTextStaysText()
    {
        const std::string hostile = "<b>R&D</b> [url=x]a[/url] @everyone **y** ``` [/code]";
        Plan plan = patrol(hostile);
        plan.name = plan.notes = plan.groups[0].name = hostile;
        const QString options = u"--no-advice --runs 50 --sections notes,forces,overview,roster,story"_s;

        const QString html = textOf(plan, u"post.html"_s, options);
        QVERIFY(html.contains(u"&lt;b&gt;R&amp;D") && !html.contains(u"<b>R") && html.contains(u"<svg"));

        const QString forum = textOf(plan, u"post.bbcode"_s, options);
        QVERIFY(forum.contains(u"url=x") && !forum.contains(u"[url"));
        QCOMPARE(forum.count(u"[/code]"), forum.count(u"[code]"));

        const QString chat = textOf(plan, u"post.md"_s, options);
        QVERIFY(chat.contains(u"everyone") && !chat.contains(u"@everyone"));
        QCOMPARE(chat.count(u"```"), chat.count(u"\n```\n"));
        const QStringList stretches = chat.split(u"\n```\n"_s);
        for (qsizetype outside = 0; outside < stretches.size(); outside += 2)
            QVERIFY(!stretches[outside].contains(u"**y**") && !stretches[outside].contains(u"<b>"));
    }
};

MUSTER_SUITE(SheetsTest)

} // namespace muster::testing

#include "sheets_test.moc"
