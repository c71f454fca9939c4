// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/games/empire/fight/ending.h"
#include "models/games/empire/fight/systems/systems.h"
#include "models/games/empire/views/views.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"

namespace muster::testing {

using namespace empire;

/// System damage, repair, kills, score, salvage and the arena.
class EmpireAftermathTest : public QObject
{
    Q_OBJECT

    static int brokenIn(const Ship& ship)
    {
        return static_cast<int>(std::ranges::count_if(ship.outage, [](int outage) { return outage > 0; }))
            + (ship.shield.state == Shield::State::Broken ? 1 : 0);
    }

    static void kill(Encounter& fight, int victim, int by)
    {
        fight.ship(victim).damage = 100;
        fight.ship(victim).lastAttacker = by;
        fight.ticks(1);
    }

    static QList<qint64> awardOf(EditionId edition, const Combatant& victor, const Combatant& victim)
    {
        const Award award = awardFor(shippedRules(edition), victor, victim);
        return {award.points, award.forfeit, award.cash};
    }

    static Encounter match(const char* mode, const std::string& settings = "'staging': false")
    {
        return {geArena, {idle("'gold': 100")}, {idle("'gold': 100, 'damf': 200")},
            std::string("'mode': '") + mode + "', " + settings};
    }

private slots:
    void damageWords()
    {
        for (const auto& [damage, word] :
            {std::pair(0, "no"), {1, "no"}, {2, "very light"}, {11, "very light"}, {12, "light"}, {24, "light"},
                {25, "moderate"}, {49, "moderate"}, {50, "heavy"}, {74, "heavy"}, {75, "severe"}})
            QCOMPARE(say(damageWord(damage, false)).toStdString(), std::string(word) + " damage");
        const auto ofOne = [](const char* edition) {
            Encounter fight(edition, {idle()}, {idle("'damage': 1")});
            fight.type(0, "SCA SH A");
            return fight.said("scanReport").first().contains(u"negligible");
        };
        COMPARE_EDITIONS(ofOne, false, true);
    }

    void classicSystemsFailAfterAnyBeam()
    {
        Encounter fight(classic, {idle()}, {idle("'damage': 95, 'missileTubes': 0")}, "'range': 15000");
        const double failures = fight.mean(3000, [&] {
            fight.type(0, "PHA 0");
            return brokenIn(fight.b());
        });
        // 1.5 ÷ (101 − 95), less the few outages of 0 ticks.
        VERIFY_NEAR(failures, 0.245, 0.025);
        const double early = fight.mean(300, [&] {
            fight.b().damage = 20;
            fight.type(0, "PHA 0");
            return brokenIn(fight.b());
        });
        QCOMPARE(early, 0);
    }

    void nextSystemsFailBySeverity()
    {
        QCOMPARE(severityOf(70, 20), 35 + 22 + 10);
        QCOMPARE(severityOf(99, 50), 74);
        QCOMPARE(severityOf(70, 4.9), 0);
        QCOMPARE(severityOf(39.9, 20), 0);
        QCOMPARE(severityOf(100, 20), 0);
        Encounter fight(geNext, {idle("'damage': 70")}, {cybertron("'damage': 70")});
        for (const auto& [index, share] : {std::pair(0, 0.75), {1, 1.0}}) {
            const double failures = fight.mean(2000, [&, ship = index] {
                riskLocation(fight.state(), fight.ship(ship), 20);
                return brokenIn(fight.ship(ship));
            });
            VERIFY_NEAR(failures, share * 11 / (85 - 67), 0.035);
        }
        const double deflected = fight.mean(100, [&] {
            fight.type(1, "PHA 0");
            return brokenIn(fight.a());
        });
        QCOMPARE(deflected, 0);
    }

    void nextStoresAreSpoiled()
    {
        Dice dice(1);
        double lost = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            lost += static_cast<double>(storesSpoiled(1000, 40, dice)) / 20'000;
            QVERIFY(storesSpoiled(4, 40, dice) <= 3);
        }
        // L = 800, so b is 401, 601 or 800.
        VERIFY_NEAR(lost, 0.5 * 201 + 0.3 * 301 + 0.2 * 400.5, 5);
        Encounter fight(geNext, {idle("'damage': 99, 'men': 50, 'gold': 50")}, {idle()});
        const double bereaved = fight.mean(3000, [&] {
            riskLocation(fight.state(), fight.a(), 50);
            return fight.a().stock[Men] < 50 && fight.a().stock[Gold] == 50;
        });
        // A quarter of strikes are for stores alone, find none, and land on people half the time.
        VERIFY_NEAR(bereaved, 0.125, 0.02);
    }

    void unassistedRepair()
    {
        const auto afterTwoTicks = [](const char* upgrades) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle(std::string("'damage': 50, 'upgrades': ") + upgrades)}, {idle()});
                fight.a().outage[Phaser] = fight.a().outage[Helm] = 3;
                fight.a().shield = {10, -100, Shield::State::Broken};
                fight.ticks(2);
                return QList<int>{wholeAs(100 * fight.a().damage + 0.5), fight.a().outage[Helm],
                    fight.a().outage[Phaser], fight.a().shield.charge};
            };
        };
        COMPARE_EDITIONS(afterTwoTicks("[]"), QList<int>({4988, 1, 1, -80}), QList<int>({4988, 1, 3, -80}));
        QCOMPARE(afterTwoTicks("['damageControl']")(geNext), QList<int>({4976, 0, 2, -60}));
    }

    void maintenance()
    {
        const auto overhaul = [](const char* edition) {
            Encounter fight(edition, {idle(placedAt(0) + ", 'damage': 20"), planet(placedAt(100) + ", 'men': 25000")},
                {idle(placedAt(50'000))});
            fight.a().outage[Cloak] = 30;
            fight.a().warpRating = 2;
            fight.type(0, "MAI");
            int ticks = 0;
            for (; fight.a().isInMaintenance; ++ticks)
                fight.ticks(1);
            return QList<int>{ticks, wholeAs(fight.a().damage), fight.a().outage[Cloak], fight.a().warpRating,
                fight.a().shield.isUp() ? 1 : 0, static_cast<int>(fight.a().record.cash)};
        };
        COMPARE_EDITIONS(overhaul, QList<int>({5, 0, 25, 10, 0, -200}), QList<int>({7, 0, 0, 10, 1, -200}));

        const auto refusalWith = [](const std::string& ship, const std::string& port) {
            Encounter fight(classic, {idle(placedAt(0) + ", " + ship), planet(placedAt(100) + ", " + port)},
                {idle(placedAt(50'000))});
            fight.run(1);
            return fight.said("refused").join(u' ');
        };
        VERIFY_CONTAINS(refusalWith("'commands': ['1 MAI']", "'men': 24999"), "offers no maintenance");
        VERIFY_CONTAINS(refusalWith("'commands': ['1 MAI'], 'inCombat': true", "'men': 25000"), "combat timer");
        VERIFY_CONTAINS(refusalWith("'commands': ['1 MAI sesam']", "'men': 25000, 'password': 'Sesame'"), "password");
        QCOMPARE(refusalWith("'commands': ['1 MAI sesame']", "'men': 25000, 'password': 'Sesame'"), QString());
    }

    void aDoomedShipFightsOnOnlyInClassic()
    {
        const auto duel = [](const char* edition) {
            Encounter fight(
                edition, {idle("'damage': 90")}, {idle("'damage': 90, 'shieldsUp': false")}, "'range': 1000");
            fight.type(0, "PHA 0");
            fight.type(1, "PHA 0");
            fight.run(5);
            const bool lingers = fight.b().isInPlay();
            fight.run(1);
            return QList<bool>{lingers, fight.a().isInPlay(), fight.b().isInPlay()};
        };
        COMPARE_EDITIONS(duel, QList<bool>({true, false, false}), QList<bool>({true, true, false}));
    }

    void leavingAndDisconnecting()
    {
        Encounter fight(classic, {idle("'disconnectAt': 59")}, {idle("'disconnectAt': 61")});
        fight.type(1, "PHA 0");
        QCOMPARE(fight.type(1, "X"), Refusal::InCombat);
        fight.run(61);
        QCOMPARE(fight.a().presence, Ship::Presence::Destroyed);
        QCOMPARE(fight.b().record.kills, 1);
        QCOMPARE(fight.b().presence, Ship::Presence::Left);
        const auto fromSanctuary = [](const char* edition) {
            return Encounter(edition, {idle(placedAt(-30'000, -30'000) + ", 'inCombat': true")}, {idle()}).type(0, "X");
        };
        COMPARE_EDITIONS(fromSanctuary, Refusal::InCombat, Refusal::None);
        const auto timerAfterKill = [](const char* edition) {
            Encounter duel(edition, {idle("'inCombat': true")}, {idle()});
            kill(duel, 1, 0);
            return duel.a().combatTicks;
        };
        COMPARE_EDITIONS(timerAfterKill, 9, 2);
    }

    void whoIsOnRecord()
    {
        const auto afterward = [](const std::function<void(Encounter&)>& deed) {
            return [=](const char* edition) {
                Encounter fight(edition,
                    {idle("'mines': 1, 'torpedoes': 1"),
                        cybertron("'phaser': 0, 'torpedoTubes': 0, 'missileTubes': 0")},
                    {idle("'mines': 1, 'damf': 900"), idle()}, "'range': 5000");
                fight.ship(2).lastAttacker = 3;
                deed(fight);
                return fight.ship(2).lastAttacker;
            };
        };
        const auto ownMine = [](Encounter& fight) {
            fight.type(2, "MIN 1");
            fight.ticks(1);
        };
        const auto orphan = [](const char* lines) {
            return [=](Encounter& fight) {
                fight.type(0, lines);
                fight.a().combatTicks = 0;
                fight.type(0, "X");
                fight.ticks(3);
            };
        };
        const auto lateShot = [](int displaced) {
            return [=](Encounter& fight) {
                fight.ship(2).damage = 100;
                fight.ship(2).lastAttacker = displaced;
                fight.type(0, "PHA 0");
            };
        };
        COMPARE_EDITIONS(afterward(ownMine), 2, 3);
        COMPARE_EDITIONS(afterward(orphan("MIN 1")), 0, 3);
        COMPARE_EDITIONS(afterward(orphan("TOR B")), nobody, nobody);
        COMPARE_EDITIONS(afterward(orphan("PHA 0")), 0, nobody);
        COMPARE_EDITIONS(afterward(lateShot(3)), 0, 3);
        COMPARE_EDITIONS(afterward(lateShot(1)), 0, 0);
    }

    void score()
    {
        using Due = QList<qint64>;
        const Combatant victor{true, 0, 100, {10, 5000, 5000}};
        const Combatant victim{true, 2000, 175, {4, 45'000, 45'000, 99'950}};
        const Combatant robot{false, 2000, 175};
        QCOMPARE(awardOf(EditionId::Classic, victor, victim), Due({2000 + 250, 22 * 35, 999 * 2}));
        QCOMPARE(awardOf(EditionId::Classic, robot, victim), Due({2250, 77, 0}));
        QCOMPARE(awardOf(EditionId::Classic, victor, robot), Due({2000, 0, 0}));
        QCOMPARE(awardOf(EditionId::Next, victor, victim), Due({2000 + 200 * 6 + 200 + 1000, 1540, 1998}));
        QCOMPARE(awardOf(EditionId::Next, {true, 0, 226}, victim), Due({2000 - 666, 466, 1998}));
        QCOMPARE(awardOf(EditionId::Next, robot, victim), Due({2000, 70, 0}));
        QCOMPARE(awardOf(EditionId::Next, victor, {true, 2000, 100, {0, 699, 699, 5000}}), Due({0, 0, 0}));
        QCOMPARE(awardOf(EditionId::Next, victor, {true, 2000, 100, {0, 700, 30}}), Due({2000, 30, 0}));

        const auto rescue = [](const char* edition) {
            Encounter fight(edition, {idle()}, {cybertron(), droid("'points': 50")});
            fight.ship(2).mind.distressedBy = 1;
            kill(fight, 1, 0);
            return fight.a().record.points;
        };
        COMPARE_EDITIONS(rescue, 1000, 1200);
    }

    void salvage()
    {
        const auto haul = [](const std::string& hold, const std::string& wreck, Item item,
                              const char* settings = "'range': 90000") {
            return [=](const char* edition) {
                Encounter fight(edition, {idle("'fluxPods': 0, " + hold)}, {idle("'fluxPods': 0, " + wreck)}, settings);
                return std::round(fight.mean(1500,
                                      [&] {
                                          kill(fight, 1, 0);
                                          return static_cast<double>(fight.a().stock[item]);
                                      })
                           / 5)
                    * 5;
            };
        };
        // 66 over 1 to 5, rounded down, is 30 on average.
        COMPARE_EDITIONS(haul("'tons': 999", "'gold': 66", Gold), 30, 65);
        COMPARE_EDITIONS(haul("'tons': 999", "'troops': 66", Troops), 0, 0);
        COMPARE_EDITIONS(haul("'tons': 999", "'spies': 66", Spies), 0, 0);
        COMPARE_EDITIONS(haul("'tons': 999", "'spies': 66", Spies, "'salvageSpies': true"), 30, 30);
        COMPARE_EDITIONS(haul("'tons': 500", "'missiles': 9000, 'decoys': 66", Missiles), 0, 100);
        COMPARE_EDITIONS(haul("'tons': 500", "'missiles': 9000, 'decoys': 66", Decoys), 30, 0);
        const auto takesFood = [](const char* edition) {
            Encounter fight(edition, {idle()}, {cybertron("'food': 50")});
            kill(fight, 1, 0);
            return fight.a().stock[Food] > 0;
        };
        COMPARE_EDITIONS(takesFood, true, false);
    }

    void holdsAndRefits()
    {
        Stock stock{};
        stock[Gold] = 3;
        QCOMPARE(tonsOf(shippedRules(EditionId::Classic), stock), 1);
        QCOMPARE(tonsOf(shippedRules(EditionId::Next), stock), 1.5);
        const std::vector<std::int64_t> prices{5000, 10'000, 3500, 100'000};
        QCOMPARE(refitCost(prices, 1, 2), 10'000 - 3334);
        QCOMPARE(refitCost(prices, 1, 3), 1000);
        QCOMPARE(refitCost(prices, 4, 2), -(56'667 - 1133));
    }

    void theSecretDocument()
    {
        const auto listed = [](EditionId edition, int owned) {
            const Rules rules = shippedRules(edition);
            Dice dice(1);
            double total = 0;
            for (int trial = 0; trial < 30'000; ++trial)
                total += planetsDisclosed(rules, owned, dice) / 30'000.0;
            return total;
        };
        VERIFY_NEAR(listed(EditionId::Classic, 30), 20.0 / 6, 0.15);
        VERIFY_NEAR(listed(EditionId::Next, 12), 6.0 / 6, 0.05);
        VERIFY_NEAR(listed(EditionId::Next, 52), 13.0 / 6, 0.1);
        VERIFY_NEAR(listed(EditionId::Next, 1), 1.0 / 6, 0.01);
        QCOMPARE(listed(EditionId::Arena, 12), 0);
    }

    void theArenaIsSizedByItsPlayers()
    {
        for (const auto& [others, radius, scan] :
            {std::tuple("1", 10, 50'000), {"2", 15, 75'000}, {"4", 25, 100'000}}) {
            Encounter fight(geArena, {idle()}, {idle(std::string("'count': ") + others)});
            QCOMPARE(fight.state().setup.galaxyRadius, radius);
            QCOMPARE(fight.a().scanRange, scan);
        }
        Encounter fight = match("battle");
        for (const char* line : {"CLO ON", "DES", "ATT 1 TRO"})
            QCOMPARE(fight.type(0, line), Refusal::NotInEdition);
        fight.type(0, "PHA 0");
        QCOMPARE(fight.b().combatTicks, 2);
    }

    void sectorZeroProtectsOnlyTheStaging()
    {
        Encounter fight = match("battle", "'staging': true");
        QCOMPARE(fight.state().setup.timeLimit, 960);
        fight.run(59);
        QCOMPARE(fight.type(0, "PHA 0"), Refusal::Sanctuary);
        fight.run(1);
        QCOMPARE(fight.type(0, "PHA 0"), Refusal::None);
    }

    void aPlayerReturnsFreshAndKeepsEarning()
    {
        Encounter fight(geArena, {idle("'torpedoes': 1, 'damage': 5")}, {idle("'damage': 99, 'shieldsUp': false")},
            "'range': 4000");
        fight.type(0, "TOR A");
        kill(fight, 0, nobody);
        QCOMPARE(matchScoreOf(fight.state(), fight.a()), -1);
        fight.run(9);
        QVERIFY(!fight.a().isInPlay());
        QCOMPARE(matchScoreOf(fight.state(), fight.a()), 0);
        fight.run(1);
        QVERIFY(fight.a().isInPlay() && fight.a().damage == 0 && fight.a().stock[Torpedoes] == 1
            && !fight.a().shield.isUp());
        QVERIFY(distanceBetween(fight.a().at, fight.a().plan->at) > 0);
    }

    void theFiveWaysToWin()
    {
        const auto scoresAfterAKill = [](const char* mode, int by) {
            Encounter fight = match(mode);
            kill(fight, 1, by);
            fight.run(10);
            return QList<qint64>{matchScoreOf(fight.state(), fight.a()), matchScoreOf(fight.state(), fight.b())};
        };
        QCOMPARE(scoresAfterAKill("battle", 0), QList<qint64>({1, 0}));
        QCOMPARE(scoresAfterAKill("hoard", 0), QList<qint64>({200, 100}));
        QCOMPARE(scoresAfterAKill("scored", 0), QList<qint64>({1500, -525}));
        QCOMPARE(scoresAfterAKill("scored", nobody), QList<qint64>({0, -1000}));
        QCOMPARE(scoresAfterAKill("base", 0), QList<qint64>({0, 0}));

        Encounter king = match("king");
        king.a().at = {5000, 5000};
        king.run(200);
        QCOMPARE(matchScoreOf(king.state(), king.a()), 180);
        QVERIFY(endOf(king.state()) == (End{End::Way::Outscored, Side::Attacker}));

        Encounter bases(geArena, {idle()}, {idle(), cybertron("'warp': 0, 'phaser': 0")}, "'mode': 'base'");
        QVERIFY(!hasEnded(bases.state()) && endOf(bases.state()).way == End::Way::Tie);
        kill(bases, 2, 1);
        QVERIFY(hasEnded(bases.state()) && endOf(bases.state()) == (End{End::Way::Outscored, Side::Defender}));

        Encounter scored(geArena, {idle()}, {idle(), cybertron()}, "'mode': 'scored'");
        kill(scored, 0, 2);
        QCOMPARE(matchScoreOf(scored.state(), scored.a()), -35);
        scored.b().combatTicks = 0;
        scored.type(1, "X");
        QVERIFY(hasEnded(scored.state()) && endOf(scored.state()) == (End{End::Way::Forfeit, Side::Attacker}));
    }

    void arenaPlanetsSupplyAndAreRestocked()
    {
        Encounter fight(geArena, {idle(placedAt(0))},
            {idle(placedAt(50'000)),
                planet(placedAt(100)
                    + ", 'mines': 4, 'phaserBoost': 3, 'upgrades': ['armor'], 'restocked': true, 'offersMaintenance': true")});
        fight.type(0, "ORB 1; ORB 1");
        QVERIFY(fight.a().stock[Mines] == 4 && fight.a().phaserMark == 13 && fight.a().has(Armor));
        QCOMPARE(fight.type(0, "MAI"), Refusal::None);
        QCOMPARE(fight.a().record.cash, 0);
        fight.run(299);
        QCOMPARE(fight.state().planets[0].stock[Mines], 0);
        fight.run(1);
        QCOMPARE(fight.state().planets[0].stock[Mines], 4);
    }
};

MUSTER_SUITE(EmpireAftermathTest)

} // namespace muster::testing

#include "empire_aftermath_test.moc"
