// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"

namespace muster::testing {

using namespace empire;

/// Cybertrons and droids.
class EmpireRobotsTest : public QObject
{
    Q_OBJECT

    static std::string bait(const std::string& fields = "'damage': 0")
    {
        return idle("'cybFiresFirst': true, " + fields);
    }

    /// The mean of something about ship 1, just after one decision.
    static double afterDeciding(Encounter& fight, const std::function<double(const Ship&)>& read, int trials = 2000)
    {
        return fight.mean(trials, [&] {
            decide(fight.state(), fight.b());
            return read(fight.b());
        });
    }

    static double torpedoesOf(const Ship& ship) { return static_cast<double>(ship.record.spent[Torpedoes]); }
    static double hasFired(const Ship& ship) { return ship.phaserCharge == 0 ? 1 : 0; }
    static double pauseOf(const Ship& ship) { return ship.mind.wakesAt; }

private slots:
    void marksAreTheTopOnesOrDrawn()
    {
        const auto meanMark = [](const char* edition) {
            const char* type
                = edition == std::string(classic) ? "{'type': 'Cybertron Base Star'}" : "{'type': 'Cyber-Base'}";
            Encounter fight(edition, {idle()}, {type});
            return std::round(fight.mean(1000, [&] { return fight.b().phaserMark; }));
        };
        COMPARE_EDITIONS(meanMark, 16, 12);
        Encounter fight(geNext, {idle()}, {cybertron("'mines': 2")});
        VERIFY_NEAR(
            fight.mean(1000, [&] { return static_cast<double>(fight.b().stock[Torpedoes] + fight.b().stock[Mines]); }),
            29.5 + 2, 0.6);
    }

    void aClassicCybertronIsKeenOneTimeInThree()
    {
        // One in 3 to 17 blunders, which is 0.129 on average.
        Encounter mild(classic, {bait()}, {cybertron()});
        VERIFY_NEAR(afterDeciding(mild, hasFired), 0.871 / 3, 0.03);
        VERIFY_NEAR(afterDeciding(mild, torpedoesOf), 0.5 / 3, 0.03);
        Encounter roused(classic, {bait()}, {cybertron("'inCombat': true")});
        VERIFY_NEAR(afterDeciding(roused, pauseOf), 9.5, 0.15);
        // Without its timer it waits five times as long, unless it has just fired or launched.
        const double idles = (1 - 0.871 / 3) * (1 - 0.5 / 3);
        VERIFY_NEAR(afterDeciding(mild, pauseOf), idles * 43.5 + (1 - idles) * 9.5, 1.2);
        VERIFY_NEAR(afterDeciding(mild, [](const Ship& ship) { return ship.decoys.size(); }), 5 * 0.871, 0.15);
        Encounter tough(classic, {bait()}, {cybertron("'toughness': 1, 'torpedoes': 0, 'inCombat': true")});
        VERIFY_NEAR(afterDeciding(tough, hasFired), 0.871, 0.03);
        VERIFY_NEAR(afterDeciding(tough, torpedoesOf), (0 + 1 + 2 + 3 + 3 + 3) / 6.0, 0.1);
        VERIFY_NEAR(afterDeciding(tough, pauseOf), 5.5, 0.15);
        Encounter veteran(classic, {bait("'kills': 31")}, {cybertron()});
        VERIFY_NEAR(afterDeciding(veteran, torpedoesOf), 0.5, 0.04);
    }

    void aNextCybertronFightsByItsToughness()
    {
        Encounter fight(geNext, {bait()}, {cybertron("'toughness': 2, 'torpedoTubes': 2")});
        VERIFY_NEAR(afterDeciding(fight, hasFired), 1.0 / 3, 0.035);
        VERIFY_NEAR(afterDeciding(fight, torpedoesOf), 2.0 / 3, 0.05);
        VERIFY_NEAR(afterDeciding(fight, pauseOf), 7, 0.1);
        const double charge = afterDeciding(fight, [&](const Ship&) {
            return fight.a().missiles.empty() ? 0 : fight.a().missiles.begin()->projectile.charge;
        });
        VERIFY_NEAR(charge, 12'000.0 / 8, 300);
        Encounter far(geNext, {bait()}, {cybertron("'toughness': 2, 'phaser': 19")}, "'range': 34000");
        QCOMPARE(afterDeciding(far, hasFired, 100), 0);
        Encounter dry(geNext, {bait()}, {cybertron("'toughness': 4, 'torpedoes': 0")});
        QCOMPARE(afterDeciding(dry, torpedoesOf, 20), 0);
    }

    void whoIsFiredOn()
    {
        const auto shareFiring = [](const char* edition, const char* range, int playerTimer, int ownTimer) {
            Encounter fight(edition, {idle()},
                {cybertron(edition == std::string(classic) ? "'toughness': 1" : "'toughness': 4")},
                std::string("'range': ") + range);
            return fight.mean(400, [&] {
                fight.a().combatTicks = playerTimer;
                fight.b().combatTicks = ownTimer;
                decide(fight.state(), fight.b());
                return fight.a().torpedoes.empty() && fight.b().phaserCharge > 0 ? 0 : 1;
            });
        };
        for (const char* edition : {classic, geNext}) {
            QCOMPARE(shareFiring(edition, "5000", 0, 0), 0);
            VERIFY_NEAR(shareFiring(edition, "3750", 0, 0), 0.5, 0.08);
            QVERIFY(shareFiring(edition, "5000", 3, 0) > 0.9);
        }
        QCOMPARE(shareFiring(classic, "5000", 0, 3), 0);
        QCOMPARE(shareFiring(geNext, "5000", 0, 3), 1);
    }

    void quarriesGoByClassAndQuota()
    {
        const auto pursuers = [](const std::string& player, const char* robots = "'count': 3") {
            Encounter fight(geNext, {idle(player)}, {cybertron(robots)}, "'range': 90000");
            fight.run(1);
            return std::ranges::count(fight.state().ships, 0, [](const Ship& ship) { return ship.mind.quarry; });
        };
        QCOMPARE(pursuers("'cybPursuers': 2"), 2);
        QCOMPARE(pursuers("'cybPursuers': 2", "'count': 3, 'lowestClassPursued': 5"), 0);
        QCOMPARE(pursuers("'cybPursuers': 3, 'upgrades': ['transponder']"), 1);
        QCOMPARE(pursuers("'cybPursuers': 2, 'upgrades': ['transponder'], 'transponder': 'more'"), 3);
        Encounter fight(geNext, {idle("'cybPursuers': 0")}, {cybertron()});
        fight.type(0, "PHA 0");
        QCOMPARE(fight.b().mind.quarry, 0);
    }

    void howAQuarryIsApproached()
    {
        const auto orderedAt = [](const char* range, const char* player = "'damage': 0") {
            return [=](const char* edition) {
                Encounter fight(edition, {idle(std::string("'cybFiresFirst': true, ") + player)},
                    {cybertron("'scanRange': 1")}, std::string("'range': ") + range);
                decide(fight.state(), fight.b());
                return fight.b().orderedSpeed;
            };
        };
        COMPARE_EDITIONS(orderedAt("650000"), 130'000, 2 * 54'321);
        COMPARE_EDITIONS(orderedAt("260000"), 52'000, 10'000);
        COMPARE_EDITIONS(orderedAt("45000"), 10'000, 990);
        COMPARE_EDITIONS(orderedAt("25000", "'speed': 6000"), 7500, 7000);
        COMPARE_EDITIONS(orderedAt("6000"), 990, 990);
        QVERIFY(orderedAt("4000")(classic) < 500 && orderedAt("4000")(geNext) <= 500);
    }

    void onlyAClassicCybertronRaisesABrokenShield()
    {
        const auto raises = [](const char* edition) {
            Encounter fight(edition, {bait()}, {cybertron()});
            fight.b().shield = {10, -80, Shield::State::Broken};
            fight.b().flux = 300;
            fight.b().phaserCharge = 0;
            decide(fight.state(), fight.b());
            return QList<int>{fight.b().shield.isUp() ? 1 : 0, fight.b().flux};
        };
        COMPARE_EDITIONS(raises, QList<int>({1, 50'000}), QList<int>({0, 50'000}));
    }

    void jammingStopsFireAndDamageBringsFlight()
    {
        for (const char* edition : {classic, geNext}) {
            Encounter fight(edition, {bait("'jammers': 1")}, {cybertron("'toughness': 1")});
            const double mines = fight.mean(1000, [&] {
                fight.type(0, "JAM");
                decide(fight.state(), fight.b());
                return hasFired(fight.b()) * 99 + static_cast<double>(fight.state().mines.size());
            });
            VERIFY_NEAR(mines, 0.2, 0.04);
            Encounter hurt(edition, {idle()}, {cybertron("'damage': 76")});
            const double flees = hurt.mean(2000, [&] {
                hurt.b().mind.quarry = 0;
                decide(hurt.state(), hurt.b());
                return hurt.b().mind.hold > 0;
            });
            VERIFY_NEAR(flees, 0.1, 0.025);
        }
    }

    void aHiddenQuarryIsGivenUp()
    {
        Encounter fight(geNext, {idle()}, {cybertron()});
        decide(fight.state(), fight.b());
        fight.a().cloakAge = Ship::ticksToHide;
        for (int decision = 0; decision <= 10; ++decision) {
            QCOMPARE(fight.b().mind.quarry, 0);
            decide(fight.state(), fight.b());
        }
        QCOMPARE(fight.b().mind.quarry, nobody);
    }

    void droidsOnlyFightBack()
    {
        const auto answer = [](const char* edition, const char* type, bool isAttacked) {
            Encounter fight(edition, {idle("'phaser': 1, 'tons': 99000, 'damf': 9000")},
                {std::string("{'type': '") + type + "'}"}, "'range': 6000");
            if (isAttacked)
                fight.type(0, "PHA 0");
            fight.run(100);
            return QList<bool>{!fight.typed(1).filter(QLatin1String("PHA")).isEmpty(),
                !fight.typed(1).filter(QLatin1String("TOR")).isEmpty()};
        };
        for (const char* edition : {classic, geNext}) {
            QCOMPARE(answer(edition, "Lydorian Garbage Scow", true), QList<bool>({false, false}));
            QCOMPARE(answer(edition, "Murdonian Transport", false), QList<bool>({false, false}));
            QCOMPARE(answer(edition, "Murdonian Transport", true), QList<bool>({true, false}));
            QVERIFY(answer(edition, "Vakory Survey Drone", true)[1]);
        }
        Encounter fight(classic, {idle()}, {"{'type': 'Vakory Survey Drone', 'damage': 80}"});
        fight.run(1);
        QCOMPARE(fight.typed(1), QStringList());
        fight.b().stock[Mines] = fight.b().stock[Jammers] = 1;
        fight.b().lastAttacker = 0;
        fight.b().combatTicks = 10;
        decide(fight.state(), fight.b());
        QCOMPARE(fight.typed(1).mid(fight.typed(1).size() - 3).join(u' '), u"MIN 10 JAM SHI UP");
        QCOMPARE(fight.b().orderedSpeed, 4000);
    }

    void onlyANextCybertronHuntsDroids()
    {
        const auto hunts = [](const char* edition) {
            Encounter fight(edition, {cybertron()}, {droid("'cybFiresFirst': true")}, "'CATTKD': 10");
            fight.run(300);
            return fight.b().combatTicks > 0 || fight.b().record.damageTaken > 0;
        };
        COMPARE_EDITIONS(hunts, false, true);
    }
};

MUSTER_SUITE(EmpireRobotsTest)

} // namespace muster::testing

#include "empire_robots_test.moc"
