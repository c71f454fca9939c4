// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/games/empire/fight/ending.h"
#include "models/games/empire/plan/doctrines.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

using namespace empire;

/// Each doctrine does what its list says.
class EmpireDoctrinesTest : public QObject
{
    Q_OBJECT

    /// It is worth a shot, and takes very many.
    static std::string dummy(const std::string& fields = "'damage': 0", int tons = 700'000)
    {
        return idle("'damf': 30000, 'tons': " + std::to_string(tons) + ", 'shieldsUp': false, " + fields);
    }
    static int countOf(const QStringList& typed, const char* start)
    {
        return static_cast<int>(
            std::ranges::count_if(typed, [&](const QString& line) { return line.startsWith(QLatin1String(start)); }));
    }

private slots:
    void theManualPrintsEveryRule()
    {
        const QString manual
            = QString::fromUtf8(readFile(QStringLiteral(MUSTER_TEST_DATA "/../../docs/games/empire.md")));
        for (int doctrine = 1; doctrine <= static_cast<int>(Doctrine::Scored); ++doctrine) {
            const DecisionList& list = listOf(static_cast<Doctrine>(doctrine));
            const QString section
                = manual.section(toQt(std::string("(`") + list.id + "`)\n"), 1).section(u"\n#"_s, 0, 0);
            int number = 0;
            for (const Text& rule : rulesOf(static_cast<Doctrine>(doctrine))) {
                const QByteArray line = u"%1. %2\n"_s.arg(++number).arg(say(rule)).toUtf8();
                VERIFY_CONTAINS(section, line);
            }
        }
    }

    void closeAndFireFollowsItsListInOrder()
    {
        Encounter fight(classic, {captain("close", "'torpedoes': 1, 'missiles': 1, 'decoys': 1, 'shieldsUp': false")},
            {dummy("'torpedoes': 1")});
        fight.type(1, "TOR A");
        fight.run(6);
        QCOMPARE(fight.typed(0),
            QStringList({u"SHI UP"_s, u"PHA 0 1"_s, u"SHI UP"_s, u"TOR A"_s, u"SHI UP"_s, u"MIS A 50000"_s}));
        fight.run(6);
        QCOMPARE(fight.typed(0).mid(6), QStringList({u"SHI UP"_s, u"PHA 0 1"_s, u"SHI UP"_s, u"DEC"_s, u"IMP 99"_s}));
    }

    void closeAndFireWarpsInAndStopsAtItsDistance()
    {
        for (const char* edition : {classic, geNext}) {
            Encounter fight(edition, {captain("close", "'distance': 3000, 'phaser': 0")}, {dummy()}, "'range': 300000");
            fight.run(60);
            QCOMPARE(fight.a().speed, 10'000);
            while (fight.a().isInHyperspace())
                fight.run(1);
            VERIFY_NEAR(fight.gap(), 15'000, 1000);
            fight.run(300);
            VERIFY_NEAR(fight.gap(), 3000, 160);
            QVERIFY(fight.a().speed == 0 && fight.a().shield.isUp());
        }
    }

    void closeAndFireChasesARunnerWithTheHyperPhaser()
    {
        Encounter fight(geNext, {captain("close")}, {dummy("'heading': 90, 'speed': 4000")}, "'range': 30000");
        fight.run(180);
        QVERIFY(fight.gap() < 6000 && fight.a().isInHyperspace());
        Encounter kill(geNext, {captain("close")}, {idle("'heading': 90, 'speed': 4000")}, "'range': 30000");
        kill.run(180);
        QVERIFY(!kill.b().isInPlay() && !kill.said("hyperPhaser").isEmpty());
    }

    void aReactionTimeSpacesTheCommands()
    {
        const auto secondsBare = [](const char* reaction) {
            Encounter fight(classic, {captain("hold", std::string("'phaser': 2, 'reaction': ") + reaction)},
                {dummy("'damage': 0", 100'000)}, "'range': 1000");
            int bare = 0;
            for (int second = 0; second < 12; ++second) {
                fight.run(1);
                bare += fight.a().shield.isUp() ? 0 : 1;
            }
            return countOf(fight.typed(0), "PHA") == 1 ? bare : -1;
        };
        QCOMPARE(secondsBare("0"), 0);
        QCOMPARE(secondsBare("1"), 1);
        QCOMPARE(secondsBare("4"), 4);
    }

    void anAimErrorMissesUnlessTheSpreadForgivesIt()
    {
        for (const auto& [spread, share] : {std::pair("0", 3.0 / 12), {"5", 1.0}}) {
            Encounter fight(geNext, {captain("hold", std::string("'aimError': 6, 'spread': ") + spread)},
                {idle("'shieldsUp': false")}, "'range': 1000");
            const double hits = fight.mean(800, [&] {
                fight.run(1);
                return fight.said("beamHit").size();
            });
            VERIFY_NEAR(hits, share, 0.05);
        }
    }

    void aCaptainHoldsAShotThatIsWeakOrWouldHitAFriend()
    {
        const auto shots = [](const std::string& fields, const std::string& friendAt) {
            return [=](const char* edition) {
                Encounter fight(edition, {captain("hold", placedAt(0) + ", " + fields), idle(friendAt)},
                    {idle(placedAt(9000) + ", 'shieldsUp': false")});
                fight.run(2);
                return countOf(fight.typed(0), "PHA");
            };
        };
        COMPARE_EDITIONS(shots("'leastShot': 1", placedAt(4000)), 0, 1);
        COMPARE_EDITIONS(shots("'leastShot': 1", placedAt(4000, 900)), 1, 1);
        COMPARE_EDITIONS(shots("'leastShot': 99", placedAt(4000, 900)), 0, 0);
    }

    void aCaptainFiresWhereACloakedEnemyWas()
    {
        Encounter fight(
            classic, {captain("hold")}, {dummy("'commands': ['0 CLO ON']")}, "'range': 2000, 'CLENGUSE': 1");
        fight.run(120);
        QCOMPARE(countOf(fight.typed(0), "PHA 0 1"), 2);
        QCOMPARE(countOf(fight.typed(0), "PHA 0 5"), 10);
    }

    void aCaptainZipsMinesFromAfarAndKeepsShieldsNearThem()
    {
        const std::string mine = "{'type': 'Mine', 'fuse': 50, " + placedAt(25'000) + "}";
        Encounter sweeper(classic, {captain("close", placedAt(0) + ", 'zippers': 1")}, {dummy(placedAt(70'000)), mine});
        sweeper.run(6);
        QVERIFY(sweeper.state().mines.empty() && sweeper.a().damage == 0);
        Encounter plodder(classic, {captain("close", placedAt(0))}, {dummy(placedAt(70'000)), mine});
        plodder.run(120);
        QVERIFY(isNearer(plodder.a().at, plodder.state().mines[0].at, 10'000) && plodder.a().shield.isUp());
    }

    void standOffKeepsItsDistance()
    {
        for (const char* range : {"9000", "60000"}) {
            Encounter fight(
                geNext, {captain("standOff", "'torpedoes': 99")}, {dummy()}, std::string("'range': ") + range);
            fight.run(200);
            VERIFY_NEAR(fight.gap(), 13'500, 700);
            QVERIFY(countOf(fight.typed(0), "TOR") > 5);
        }
    }

    void anAmbushStaysHiddenUntilItStrikes()
    {
        for (const char* edition : {classic, geNext}) {
            Encounter fight(
                edition, {captain("ambush", "'fluxPods': 9")}, {idle("'shieldsUp': false")}, "'range': 12000");
            fight.run(12);
            while (fight.gap() > 4000) {
                QVERIFY(fight.a().isHidden());
                fight.run(1);
            }
            QCOMPARE(countOf(fight.typed(0), "PHA"), 0);
            fight.run(8);
            QCOMPARE(countOf(fight.typed(0), "CLO OFF"), 1);
            QVERIFY(countOf(fight.typed(0), "PHA") > 0);
        }
    }

    void aFugitiveMinesJamsRunsAndLeaves()
    {
        Encounter fight(classic, {captain("flee", "'mines': 5, 'jammers': 1, 'inCombat': true, 'acceleration': 10000")},
            {idle("'shieldsUp': false")}, "'range': 500");
        fight.run(40);
        QCOMPARE(fight.typed(0).first(), u"WAR 10 180"_s);
        QVERIFY(fight.a().isInPlay() && fight.gap() > 15'000);
        fight.run(90);
        QCOMPARE(countOf(fight.typed(0), "JAM"), 1);
        QVERIFY(countOf(fight.typed(0), "MIN") > 0 && !fight.said("mineBlast").isEmpty());
        QCOMPARE(fight.a().record.damageTaken, 0);
        QCOMPARE(fight.a().presence, Ship::Presence::Left);
    }

    void aCaptainRetreatsAtTheDamageSet()
    {
        for (const auto& [damage, runs] : {std::pair("59", false), {"65", true}}) {
            Encounter fight(geNext, {captain("close", std::string("'retreatAt': 60, 'damage': ") + damage)}, {dummy()});
            fight.run(30);
            QCOMPARE(fight.gap() > 10'000, runs);
        }
    }

    void anAssaultSendsFightersFirstAtAnyReactionTime()
    {
        for (const char* reaction : {"1", "5", "20"}) {
            Encounter fight(classic,
                {captain("assault", std::string("'troops': 5000, 'fighters': 500, 'reaction': ") + reaction)},
                {planet("'troops': 100, 'fighters': 10")}, "'range': 40000");
            fight.run(900);
            QVERIFY2(fight.state().planets[0].isTaken() && fight.a().damage == 0, reaction);
            QCOMPARE(fight.typed(0).filter(QRegularExpression(u"ORB|ATT"_s)),
                QStringList({u"ORB 1"_s, u"ATT 500 FIG"_s, u"ATT 5000 TRO"_s}));
        }
    }

    void aSpentAssaultPullsAwayFromTheCannon()
    {
        Encounter fight(classic, {captain("assault", "'troops': 100")}, {planet("'troops': 1000, 'ionCannons': 99")},
            "'range': 200");
        fight.run(60);
        QCOMPARE(countOf(fight.typed(0), "ATT"), 1);
        QVERIFY(fight.a().ionSource == nobody && fight.said("ionCannon").size() <= 4);
    }

    void holdingKeepsTheCourseAndMendsInOrbit()
    {
        Encounter moving(classic, {captain("hold", "'heading': 0, 'speed': 650")}, {dummy()});
        moving.run(30);
        VERIFY_NEAR(moving.a().at.y, 34'000, 1e-6);
        QCOMPARE(moving.said("beamHit").size(), 5);
        Encounter docked(classic,
            {captain("hold", placedAt(0) + ", 'damage': 30"), planet(placedAt(99) + ", 'men': 25000, 'password': 'x'")},
            {idle(placedAt(90'000))});
        docked.run(60);
        QCOMPARE(docked.a().damage, 0);
    }

    void timedCommandsComeAtTheirSeconds()
    {
        Encounter fight(classic, {idle("'commands': ['7 shields up', '5 pha 0 1', '5 Rot @45']")}, {idle()});
        fight.run(4);
        QCOMPARE(fight.typed(0), QStringList());
        fight.run(2);
        QCOMPARE(fight.typed(0), QStringList({u"PHA 0 1"_s, u"ROT @45"_s}));
        QVERIFY(!fight.a().shield.isUp() && fight.a().heading == 45);
        fight.run(1);
        QVERIFY(fight.a().shield.isUp());
    }

    void aHunterResuppliesAndFindsWhatItCannotSee()
    {
        Encounter fight(geArena, {captain("hunt", placedAt(-90'000))},
            {idle(placedAt(40'000)), planet(placedAt(-90'000, 20'000) + ", 'torpedoes': 2")});
        fight.run(800);
        QCOMPARE(
            fight.typed(0).filter(QRegularExpression(u"ORB|TOR"_s)).mid(0, 2), QStringList({u"ORB 1"_s, u"TOR A"_s}));
        QVERIFY(fight.a().record.kills > 0);
    }

    void aHoarderHuntsGoldAndThenGuardsItsLead()
    {
        Encounter fight(geArena, {captain("hoard", placedAt(0) + ", 'gold': 500, 'phaser': 0")},
            {idle(placedAt(-8000)), idle(placedAt(12'000) + ", 'gold': 400")}, "'mode': 'hoard', 'timeLimit': 400");
        fight.run(219);
        VERIFY_NEAR(fight.a().at.x, 46'000, 200);
        fight.run(100);
        QVERIFY(distanceBetween(fight.a().at, fight.ship(2).at) > 30'000);
    }

    void aKingFollowsTheTargetSector()
    {
        Encounter fight(geArena, {captain("king", "'warp': 30, 'acceleration': 9000")}, {idle()}, "'mode': 'king'");
        for (int period = 0; period < 3; ++period) {
            fight.run(179);
            QVERIFY(sectorOf(fight.a().at) == fight.state().target);
            fight.run(1);
        }
        QVERIFY(matchScoreOf(fight.state(), fight.a()) > 120);
    }

    void aBaseHunterPassesPlayersBy()
    {
        Encounter fight(geArena, {captain("base", placedAt(0))},
            {dummy(placedAt(-5000)),
                cybertron(placedAt(0, -90'000)
                    + ", 'warp': 0, 'acceleration': 0, 'phaser': 0, 'torpedoTubes': 0, 'missileTubes': 0")},
            "'mode': 'base'");
        fight.run(400);
        QCOMPARE(matchScoreOf(fight.state(), fight.a()), 1);
    }

    void aScorerGoesForPointsAndSavesAWreck()
    {
        const auto movesEast = [](const char* damage) {
            Encounter fight(geArena, {captain("scored", placedAt(0) + ", 'phaser': 0, 'damage': " + damage)},
                {idle(placedAt(5000)), idle(placedAt(0, 9000) + ", 'points': 10"),
                    idle(placedAt(12'000) + ", 'points': 5000")},
                "'mode': 'scored'");
            fight.run(200);
            return fight.a().at.x - 35'000;
        };
        VERIFY_NEAR(movesEast("0"), 10'000, 1100);
        QVERIFY(movesEast("80") < -15'000);
    }
};

MUSTER_SUITE(EmpireDoctrinesTest)

} // namespace muster::testing

#include "empire_doctrines_test.moc"
