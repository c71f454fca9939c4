// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/games.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Markup, the message list, moons, and all that is no scan. The messages are made up, with the quirks of real ones.
class OGameMessagesTest : public QObject
{
    Q_OBJECT

    static QString refusal(const QString& text)
    {
        return refusalOf([&] { importsOf(text); });
    }

    static QString oldMarkup() { return ogameCase(u"old-markup.html"_s); }

    static QString listEntry(const QString& title, const QString& picture, const QString& body)
    {
        return u"<li class='msg '\ndata-msg-id='4'><span class='msg_title'>%1 <a><figure class='planetIcon %2'></figure>Tern [4:20:9]</a></span>"
               "<span class='msg_date fright'>01.02.2021 03:04:05</span><span class='msg_content'>%3</span></li>"_s.arg(
                   title, picture, body);
    }

    static QString listedScan()
    {
        return listEntry(u"Espionage report from"_s, u"moon"_s,
            u"<div><span class='resspan'>Metal: 2.5Mn</span><span class='resspan'>Crystal: 40.000</span><span class='resspan'>Deuterium: 7</span>"
            "<span class='ctn fright' title='Loot: 1.9Mn<br/><a>L.Cargo: 77</a>'>Resources: 2.54Mn</span></div><div><span class='ctn'>Loot: 75%</span></div>"
            "<div><span class='ctn'>Fleets: 0</span><span class='ctn fright'>Defence: 0</span></div>"_s);
    }

private slots:
    void olderMarkup()
    {
        QCOMPARE(digest(oldMarkup()),
            u"202×60 401×5000 406×80 armour=13 coordinates=2:30:8 crystal=320000 deuterium=90000 metal=640000 plunderShare=0.5 shielding=12 weapons=11"_s);
        QCOMPARE(importsOf(oldMarkup())[0].plan.name, "Alpha [2:30:8]");
        QCOMPARE(importsOf(oldMarkup() + oldMarkup()).size(), 2U);
        // A browser's copy begins inside the frame.
        QCOMPARE(importText(gameNamed("ogame"), oldMarkup().section(u'\n', 1), {}, Source::Markup).at(0).plan,
            importsOf(oldMarkup())[0].plan);
    }

    void markupIsReadByItsMarksInAnyLanguage()
    {
        const QString page
            = u"<script>var x = {\"0\": '<li>'};</script><div class=detail_msg data-message-type=10><span class='msg_title'><figure class='planetIcon moon'></figure>Kuu [1:2:3]</span>"
              "<span title=\"a<br/><input value='9'> 8 7\"></span><span class='status_abbr_longinactive'><span class='honorRank rank_bandit2'></span>X"
              "<span class='alliance_class small warrior'>Soturit</span>"
              "<ul class='detail_list' data-type='resources'><li class='resource_list_el' title='1.234.567'><div class='resourceIcon metal'></div><span class='res_value'>1.234Mn</span>"
              "<li class='resource_list_el' title=''><div class='resourceIcon crystal'></div><span class='res_value'>2.5Mn</span></ul>"
              "<ul class='detail_list' data-type='resources'><li title='300'><div class='resourceIcon crystal'></div></li><li title='44'><div class='resourceIcon food'></div></li></ul>"
              "<ul class='detail_list' data-type='ships'><li><img class='tech206'><span class='detail_list_txt'>Risteilijä</span><span class='fright'>1.001</span></li>"
              "<li><span class='detail_list_txt'>Uusi alus</span><span class='fright'>3</span></li></ul>"
              "<ul class='detail_list' data-type='repairorders'><li><img class='tech207'><span class='detail_list_txt'>T</span><span class='fright'>9</span></li></ul>"
              "<ul class='detail_list' data-type='defense'><li class='detail_list_fail'>Ei 5</li></ul><ul class='detail_list' data-type='research'></ul>"
              "<ul class='detail_list' data-type='buildings'><li><img class='building36'><span class='fright'>4</span></li></ul></div>"_s;
        QCOMPARE(digest(page),
            u"206×1001 allianceClass=warriors atMoon=true coordinates=1:2:3 crystal=2500000 debrisInOrbit=300 food=44 inactive=true metal=1234567 plunderShare=1 spaceDock=4 unknown=[defence]"_s);
        for (const char* part : {"“Uusi alus 3”", "under repair", "bandit", "shortens"})
            VERIFY_CONTAINS(notesOf(page), part);
    }

    void numbersAreNeverMinedOutOfTags()
    {
        QVERIFY(importsOf(
            u"<div data-a='20' id='1' lang='1'>Resources <a href='x?1=2' title='> 4 5 6'>[1:2:3]</a> Fleets</div>"_s)
                .empty());
        VERIFY_CONTAINS(
            refusal(oldMarkup().replace(u">5.000<"_s, u">5 of 7<"_s)), "Rocket Launcher cannot be “5 of 7”");
        QCOMPARE(
            digest(
                u"<table><tr><td>Resources on A [1:2:3]<tr><td width=90>Metal:<td>1<td>Crystal:<td>2<tr><td>Deuterium:<td>3</table>"_s),
            u"coordinates=1:2:3 crystal=2 deuterium=3 metal=1 plunderShare=0.5 unknown=[fleet,defence,research]"_s);
    }

    void theMessageList()
    {
        const QString glued = ogameCase(u"glued-millions.txt"_s);
        QCOMPARE(digest(glued),
            u"class=general coordinates=2:30:8 crystal=14453000 deuterium=970279 metal=17754000 plunderShare=0.5 unknown=[fleet,research]"_s);
        VERIFY_CONTAINS(notesOf(glued), "fleet is worth 72,000");
        QVERIFY(!notesOf(glued).contains(u"its own total"));
        VERIFY_CONTAINS(notesOf(QString(glued).replace(u"17.754Mn"_s, u"17.754"_s)), "its own total says 33,178,000");
        VERIFY_CONTAINS(
            digest(
                u"Spionagebericht von A [1:2:3]\nMetall: 1,5MrdKristall: 2,25MDeuterium: 900Rohstoffe: 1,502Mrd\nBeute: 50%"_s),
            "crystal=2250000 deuterium=900 metal=1500000000");
        VERIFY_CONTAINS(digest(u"Spionagebericht von A [1:2:3]\nMetall: 1.500Kristall: 2MDeuterium: 9\nBeute: 50%"_s),
            "crystal=2000000 deuterium=9 metal=1500");

        const QString probe
            = listEntry(u"Vakoilua"_s, u"planet"_s, u"<span class='espionageDefText'>[1:1:1] 0%</span>"_s);
        QCOMPARE(importsOf(probe + listedScan()).size(), 1U);
        QCOMPARE(digest(probe + listedScan()),
            u"atMoon=true coordinates=4:20:9 crystal=40000 deuterium=7 metal=2500000 plunderShare=0.75 unknown=[research]"_s);
        VERIFY_CONTAINS(notesOf(probe + listedScan()), "Vakoilua Tern [4:20:9]");
        VERIFY_CONTAINS(refusal(probe), "foreign probe");
    }

    void moonsAreToldByTheirBuildings()
    {
        const QString moon = ogameCase(u"moon.txt"_s);
        VERIFY_CONTAINS(digest(moon), "atMoon=true");
        VERIFY_CONTAINS(digest(u"Rohstoffe auf A [1:2:3]\nMetall: 1 Kristall: 2 Deuterium: 3\nGebäude\nSprungtor 1"_s),
            "atMoon=true");
        // The name proves nothing.
        const QString planet
            = QString(moon).replace(u"Lunar Base"_s, u"Metal Mine"_s).replace(u"Sensor Phalanx"_s, u"Shipyard"_s);
        QVERIFY(!digest(planet).contains(u"atMoon") && !notesOf(planet).contains(u"taken for a planet"));
        VERIFY_CONTAINS(notesOf(QString(planet).replace(u"Metal Mine"_s, u"Metal Storage"_s)), "taken for a planet");
    }

    void thePlayersStandingIsRead()
    {
        const QString honourable = ogameCase(u"moon.txt"_s).replace(u"Somebody"_s, u"Some Body(hp)"_s);
        VERIFY_CONTAINS(digest(honourable), "plunderShare=0.75");
        VERIFY_CONTAINS(notesOf(honourable), "honourable");
        VERIFY_CONTAINS(
            digest(
                u"<div data-raw-coordinates='1:2:3' data-raw-metal='5'></div><span class='status_abbr_longinactive'>"_s),
            "inactive=true");
    }

    void foodStandsWhereItsVersionPutsIt()
    {
        const QString report = u"Espionage report from A [1:2:3]\n%1Resources\n1\n2\n3\n40\n50\n60\nFleets\n"_s;
        VERIFY_CONTAINS(digest(report.arg(QString())), "food=50");
        VERIFY_CONTAINS(digest(report.arg(u"Loot: 50%\n"_s)), "food=40");
    }

    void aCombatReportIsNoScan()
    {
        // A later round is on show, which does not tell how the forces began.
        const QString report = ogameCase(u"combat-report.txt"_s).replace(u"Cruiser 92"_s, u"Cruiser 80 -12"_s);
        for (const QString& text :
            {report, report.section(u'\n', 1), QString(report).replace(u"Combat Report"_s, u"Taistelu"_s),
                u"<div class='detail_msg' data-message-type='25'>Resources 1 2 3 Fleets</div>"_s,
                u"<div data-raw-messageType='25' data-raw-coordinates='1:2:3' data-raw-metal='5'></div>"_s,
                u"{\"generic\": {\"loot_percentage\": 50}, \"attackers\": []}"_s, u"{\"combatRounds\": []}"_s,
                u"cr-en-1-"_s + QString(40, u'a')})
            VERIFY_CONTAINS(refusal(text), "This is a combat report");
        const Run run = runMuster(u"import - --game ogame"_s, report.toUtf8());
        QCOMPARE(run.code, 2);
        VERIFY_CONTAINS(run.errors, "This is a combat report");
    }

    void norIsAnyOtherMessage()
    {
        const QString cargo
            = u"Your fleet from A [1:2:3] arrives at B [1:2:4] and delivers:\nMetal: 5.000 Crystal: 600 Deuterium: 70"_s;
        QVERIFY(importsOf(cargo).empty());
        QVERIFY(importsOf(u"Found at [1:2:16]\nLight Fighter 40\nCruiser 3"_s).empty());
        VERIFY_CONTAINS(refusal(u"Reaching a planet\n"_s + cargo), "other messages");
        VERIFY_CONTAINS(refusal(u"{\"generic\": {\"recycler_count\": 4}}"_s), "other messages");
        VERIFY_CONTAINS(refusal(u"Contact with the attacking fleet has been lost. [1:2:3]"_s), "was lost");
        VERIFY_CONTAINS(refusal(u"Espionage report from A [1:2:3]\nPlayer B"_s), "ends before its resources");
        VERIFY_CONTAINS(
            refusal(
                u"<meta name='ogame-player-id' content='7'><div data-raw-coordinates='1:2:3' data-raw-metal='5' data-raw-targetplayerid='7'>"_s),
            "your own planet");
    }

    void anotherGamesTableIsLeftAlone()
    {
        for (const QString& text : {u"Name\tHit\nMissile Attack\t50%\nBomber\t60%\nKnife\t70%"_s,
                 u"<div data-message-type='3'><table><tr><td>Name<td>Hit</table></div>"_s})
            QVERIFY(importsOf(text).empty());
    }

    void aScanAmongOtherMessagesIsReadAlone()
    {
        const QString scan = ogameCase(u"moon.txt"_s);
        const QString probe
            = u"%1 Home [9:9:9]\nSeen from Far [8:8:8] near Home [9:9:9].\nChance of counter-espionage: 0%\n"_s;
        const QString paste = probe.arg(u"Espionage action on"_s) + scan + ogameCase(u"combat-report.txt"_s);
        QCOMPARE(importsOf(paste).size(), 1U);
        QCOMPARE(digest(paste), digest(scan));
        VERIFY_CONTAINS(notesOf(paste), "“Espionage action on Home [9:9:9]”, “Combat Report Alpha");
        QCOMPARE(digest(probe.arg(u"Vakoilua"_s) + QString(scan).remove(u"Espionage report from"_s)), digest(scan));
    }
};

MUSTER_SUITE(OGameMessagesTest)

} // namespace muster::testing

#include "ogame_messages_test.moc"
