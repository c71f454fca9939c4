// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"
#include "models/games/empire/rules/landing.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"

namespace muster::testing {

using namespace empire;

/// Beams, projectiles, mines, the combat timer and planets, and how the editions differ in them.
class EmpireWeaponsTest : public QObject
{
    Q_OBJECT

    static std::string bare(const std::string& fields = "'damage': 0") { return idle("'shieldsUp': false, " + fields); }
    static std::string gunner(const std::string& fields = "'damage': 0")
    {
        return idle(placedAt(0) + ", 'heading': 0, " + fields);
    }

    static std::string at(double heading, double distance)
    {
        const Point place = stepFrom({}, heading, distance);
        return placedAt(place.x, place.y);
    }

private slots:
    void anglesAreRoundedDownOrToTheNearest()
    {
        const auto isHitAt = [](double direction, const char* line) {
            return [=](const char* edition) {
                Encounter fight(edition, {gunner()}, {bare(at(direction, 5000))});
                fight.type(0, line);
                return fight.b().damage > 0;
            };
        };
        COMPARE_EDITIONS(isHitAt(2.7, "PHA 0 1"), true, false);
        COMPARE_EDITIONS(isHitAt(357.7, "PHA 0 1"), false, true);
        COMPARE_EDITIONS(isHitAt(6.4, "PHA 0 5"), true, true);
        COMPARE_EDITIONS(isHitAt(7.01, "PHA 0 5"), false, false);
        COMPARE_EDITIONS(isHitAt(181, "PHA -180 0"), true, true);
    }

    void aPhaserRechargesByItsMark()
    {
        Encounter fight(classic, {idle("'phaser': 4")}, {idle()});
        fight.type(0, "PHA 90");
        fight.ticks(1);
        QCOMPARE(fight.type(0, "PHA 90"), Refusal::NotCharged);
        fight.ticks(1);
        QCOMPARE(fight.a().phaserCharge, 80);
        QCOMPARE(fight.type(0, "PHA 90"), Refusal::None);
    }

    void whomABeamSpares()
    {
        const auto hitsTeammate = [](const char* lines) {
            return [=](const char* edition) {
                Encounter fight(edition, {gunner(), bare(at(0, 3000))}, {bare(at(0, 6000))});
                fight.type(0, lines);
                return QList<bool>{fight.b().damage > 0, fight.ship(2).damage > 0};
            };
        };
        COMPARE_EDITIONS(hitsTeammate("PHA 0"), QList<bool>({true, true}), QList<bool>({false, true}));
        COMPARE_EDITIONS(hitsTeammate("LOC A; PHA 0"), QList<bool>({true, true}), QList<bool>({true, true}));

        const auto robotHarms = [](const char* edition) {
            Encounter fight(edition,
                {cybertron(placedAt(0) + ", 'heading': 0"), cybertron(at(0, 1000) + ", 'shieldsUp': false")},
                {droid(at(0, 2000) + ", 'shieldsUp': false")});
            fight.type(0, "PHA 0");
            return QList<bool>{
                fight.b().damage > 0, fight.ship(2).damage > 10, fight.ship(2).damage >= 6, fight.a().shield.isUp()};
        };
        COMPARE_EDITIONS(robotHarms, QList<bool>({true, true, true, false}), QList<bool>({false, false, true, true}));

        const auto hitsDistressedDroid = [](const char* edition) {
            Encounter fight(edition, {gunner(), idle(at(90, 9000))}, {droid(at(0, 5000) + ", 'shieldsUp': false")});
            fight.ship(2).mind.distressedBy = 1;
            fight.type(0, "PHA 0");
            return fight.ship(2).damage > 0;
        };
        COMPARE_EDITIONS(hitsDistressedDroid, true, false);
    }

    void aFaintBeamMakesContactOnlyInNext()
    {
        const auto faint = [](const char* edition) {
            Encounter fight(edition, {idle()}, {bare()}, "'range': 50000");
            fight.type(0, "PHA 0");
            return QList<int>{static_cast<int>(fight.b().damage), fight.b().lastAttacker, fight.a().combatTicks,
                fight.b().combatTicks};
        };
        COMPARE_EDITIONS(faint, QList<int>({0, nobody, 10, 0}), QList<int>({0, 0, 5, 5}));
        const auto robotMisses = [](const char* edition) {
            Encounter fight(edition, {cybertron()}, {bare()}, "'range': 50000");
            fight.type(0, "PHA 0");
            return QList<int>{fight.a().phaserCharge, fight.b().lastAttacker};
        };
        COMPARE_EDITIONS(robotMisses, QList<int>({0, nobody}), QList<int>({100, nobody}));
    }

    void aPhaserIntoHyperspace()
    {
        const auto reaches = [](const char* edition) {
            Encounter fight(edition, {idle("'phaser': 4")}, {idle("'speed': 1000")}, "'range': 1000");
            fight.type(0, "PHA 0");
            return fight.b().damage > 0;
        };
        COMPARE_EDITIONS(reaches, false, true);
    }

    void aHyperPhaser()
    {
        Encounter fight(classic, {gunner("'speed': 1000, 'phaserCharge': 0")},
            {idle(at(4.9, 8000) + ", 'speed': 1000"), bare(at(0, 3000))});
        fight.type(0, "PHA 0");
        // ⌊50 × 0.8⁵⌋ × 10 ÷ 2.
        QCOMPARE(fight.b().damage, 80);
        QCOMPARE(fight.ship(2).damage, 0);
        QCOMPARE(fight.type(0, "PHA 0"), Refusal::Reloading);
        QCOMPARE(fight.said("hyperPhaser").size(), 1);

        const auto distant = [](bool isBroken) {
            return [=](const char* edition) {
                Encounter far(edition, {idle("'speed': 1000")}, {idle("'speed': 1000")}, "'range': 45000");
                far.a().outage[Phaser] = isBroken ? 3 : 0;
                return QList<bool>{far.type(0, "PHA 0") == Refusal::None, far.b().lastAttacker == 0};
            };
        };
        COMPARE_EDITIONS(distant(false), QList<bool>({true, true}), QList<bool>({true, false}));
        COMPARE_EDITIONS(distant(true), QList<bool>({true, true}), QList<bool>({false, false}));
    }

    void whatDropsShieldsAndSetsTimers()
    {
        const auto after = [](const char* line, const char* range = "10000") {
            return [=](const char* edition) {
                Encounter fight(edition, {idle("'torpedoes': 1, 'mines': 1, 'decoys': 1, 'jammers': 1, 'zippers': 1")},
                    {idle()}, std::string("'range': ") + range);
                fight.type(0, line);
                return QList<int>{fight.a().shield.isUp() ? 1 : 0, fight.a().combatTicks, fight.b().combatTicks};
            };
        };
        const QList<int> untouched{1, 0, 0};
        COMPARE_EDITIONS(after("PHA 90"), QList<int>({0, 10, 0}), QList<int>({0, 0, 0}));
        COMPARE_EDITIONS(after("PHA 0"), QList<int>({0, 10, 10}), QList<int>({0, 5, 5}));
        COMPARE_EDITIONS(after("TOR A"), QList<int>({0, 10, 10}), QList<int>({0, 10, 10}));
        COMPARE_EDITIONS(after("TOR A", "26667"), QList<int>({0, 10, 10}), untouched);
        COMPARE_EDITIONS(after("TOR B"), QList<int>({0, 0, 0}), untouched);
        COMPARE_EDITIONS(after("MIS A 5000"), QList<int>({0, 0, 0}), untouched);
        COMPARE_EDITIONS(after("DEC"), untouched, untouched);
        for (const char* line : {"MIN 5", "JAM", "ZIP"})
            COMPARE_EDITIONS(after(line), QList<int>({1, 10, 0}), QList<int>({1, 10, 0}));
    }

    void aBrokenShieldCanBeLoweredOnlyInClassic()
    {
        const auto raised = [](const char* edition) {
            Encounter fight(edition, {idle()}, {idle()});
            fight.a().shield = {10, -50, Shield::State::Broken};
            return fight.type(0, "SHI DOWN; SHI UP");
        };
        COMPARE_EDITIONS(raised, Refusal::None, Refusal::Broken);
    }

    void launchersReloadOnlyInNext()
    {
        const auto refusalOf = [](const char* lines) {
            return [=](const char* edition) {
                return Encounter(edition,
                    {idle("'torpedoes': 9, 'torpedoTubes': 2, 'missiles': 1, 'decoys': 20, 'mines': 9")}, {idle()})
                    .type(0, lines);
            };
        };
        COMPARE_EDITIONS(refusalOf("TOR A; TOR A"), Refusal::None, Refusal::None);
        COMPARE_EDITIONS(refusalOf("TOR A; TOR A; TOR A"), Refusal::None, Refusal::Reloading);
        COMPARE_EDITIONS(refusalOf("TOR A; TOR A; TOR A; TOR A"), Refusal::TooManyInbound, Refusal::Reloading);
        COMPARE_EDITIONS(refusalOf("DEC; DEC"), Refusal::None, Refusal::Reloading);
        COMPARE_EDITIONS(refusalOf("MIN 9; MIN 9; MIN 9; MIN 9"), Refusal::TooManyOut, Refusal::Reloading);
        COMPARE_EDITIONS(refusalOf("MIS A"), Refusal::NeedsCharge, Refusal::None);
    }

    void aMissilesCharge()
    {
        const auto chargeAfterATick = [](const char* line) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle("'missiles': 1")}, {idle()});
                fight.type(0, line);
                fight.ticks(1);
                return fight.b().missiles.begin()->projectile.charge;
            };
        };
        COMPARE_EDITIONS(chargeAfterATick("MIS A 1"), 1, 1500);
        COMPARE_EDITIONS(chargeAfterATick("MIS A 50000"), 50'000, 19'500);
    }

    void aBurstOfWarpShakesOffClassicMissiles()
    {
        const auto shaken = [](const char* line, int moves) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle()}, {idle("'missiles': 1")}, "'range': 30000");
                return std::round(4 * fight.mean(400, [&] {
                    fight.type(1, "MIS A 20000");
                    fight.type(0, line);
                    fight.run(3 * moves);
                    return fight.a().missiles.empty();
                }));
            };
        };
        COMPARE_EDITIONS(shaken("WAR 4", 4), 0, 0);
        COMPARE_EDITIONS(shaken("WAR 9", 4), 1, 0);
        COMPARE_EDITIONS(shaken("WAR 9", 7), 4, 0);
    }

    void aClassicTorpedoCanStall()
    {
        const auto slotsAfter = [](const char* edition) {
            Encounter fight(edition, {idle("'torpedoes': 1")}, {bare()}, "'range': 2422");
            fight.type(0, "TOR A");
            fight.ticks(3);
            return QList<int>{fight.b().torpedoes.size(), fight.b().damage > 0 ? 1 : 0};
        };
        COMPARE_EDITIONS(slotsAfter, QList<int>({1, 0}), QList<int>({0, 1}));
    }

    void projectilesLoseTrackOnlyInNext()
    {
        const auto hitsAfterMove = [](Point to) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle("'torpedoes': 1")}, {bare()}, "'nebulas': ['75000 75000']");
                fight.type(0, "TOR A");
                fight.b().at = to;
                fight.ticks(5);
                return QList<int>{fight.b().damage > 0 ? 1 : 0, fight.b().combatTicks};
            };
        };
        COMPARE_EDITIONS(hitsAfterMove({85'000, 85'000}), QList<int>({1, 5}), QList<int>({1, 10}));
        COMPARE_EDITIONS(hitsAfterMove({75'000, 75'000}), QList<int>({1, 5}), QList<int>({0, 5}));
        COMPARE_EDITIONS(hitsAfterMove({5000, 5000}), QList<int>({1, 5}), QList<int>({0, 8}));
    }

    void howLongDecoysLast()
    {
        const auto life = [](const char* edition) {
            Encounter fight(edition, {idle("'decoys': 1")}, {idle()});
            fight.ticks(1);
            fight.type(0, "DEC");
            int ticks = 0;
            for (; !fight.a().decoys.empty(); ++ticks)
                fight.ticks(1);
            return ticks;
        };
        COMPARE_EDITIONS(life, 15, 19);
    }

    void theFirstOfASalvoCanBreakTheShieldForTheRest()
    {
        Encounter fight(classic, {idle("'torpedoes': 2")}, {idle("'shield': 1, 'shieldCharge': 0")}, "'range': 1000");
        const double damage = fight.mean(1000, [&] {
            fight.type(0, "TOR A; TOR A");
            fight.ticks(1);
            return fight.b().record.damageTaken;
        });
        VERIFY_NEAR(damage, 35 * 0.25 + 35 * 0.75, 0.7);
    }

    void aMineWarnsAndAZipperSetsItOff()
    {
        Encounter fight(classic, {idle("'mines': 1, 'shieldsUp': false")}, {idle("'zippers': 1")}, "'range': 20000");
        fight.type(0, "MIN 11");
        fight.ticks(1);
        QCOMPARE(fight.said().filter(QLatin1String("warned")).size(), 1);
        fight.type(1, "ZIP");
        fight.ticks(1);
        QCOMPARE(fight.a().record.damageTaken, 75);
        QCOMPARE(fight.b().record.damageTaken, 0);
        QVERIFY(fight.state().mines.empty());
    }

    void sectorZero()
    {
        Encounter fight(classic, {bare(placedAt(-26'000, -30'000) + ", 'mines': 1, 'heading': 90")},
            {bare(placedAt(-24'000, -30'000) + ", 'torpedoes': 1, 'mines': 1")});
        QCOMPARE(fight.type(0, "PHA 0"), Refusal::Sanctuary);
        QCOMPARE(fight.a().damage, 10);
        QCOMPARE(fight.type(0, "MIN 1"), Refusal::Sanctuary);
        QCOMPARE(fight.type(0, "DES"), Refusal::Sanctuary);
        QCOMPARE(fight.type(1, "TOR A"), Refusal::TargetSheltered);
        fight.type(1, "PHA 0; MIN 1");
        fight.ticks(1);
        QCOMPARE(fight.a().record.damageTaken, 10);
    }

    void selfDestruction()
    {
        const auto blast = [](const char* lines) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle("'damf': 350")}, {bare()}, "'range': 5000");
                fight.a().lastAttacker = 1;
                fight.type(0, lines);
                fight.run(59);
                const double early = fight.a().damage;
                fight.run(1);
                return QList<double>{
                    early, fight.a().isInPlay() ? 1.0 : 0, fight.b().record.damageTaken, 1.0 * fight.b().record.kills};
            };
        };
        // ⌊75 × 0.5³⌋ = 9, times ⌈4 ÷ 2⌉ or ⌊350 ÷ 100⌋.
        COMPARE_EDITIONS(blast("SHI DOWN; DES"), QList<double>({0, 0, 18, 0}), QList<double>({0, 0, 27, 1}));
        COMPARE_EDITIONS(blast("DES"), QList<double>({0, 0, 18, 0}), QList<double>({0, 0, 0, 1}));
        COMPARE_EDITIONS(blast("DES; ABO"), QList<double>({0, 1, 0, 0}), QList<double>({0, 1, 0, 0}));
    }

    void whoMayAssault()
    {
        const auto refusalOf = [](const char* line) {
            return [=](const char* edition) {
                return Encounter(edition, {idle("'troops': 9, 'fighters': 9, 'planetAttack': false")},
                    {planet("'troops': 99")}, "'range': 250")
                    .type(0, line);
            };
        };
        COMPARE_EDITIONS(refusalOf("ATT 9 TRO"), Refusal::NotFitted, Refusal::None);
        COMPARE_EDITIONS(refusalOf("ATT 9 FIG"), Refusal::NotFitted, Refusal::NotFitted);
        COMPARE_EDITIONS(refusalOf("ATT ALL TRO"), Refusal::NotInEdition, Refusal::None);
        Encounter far(classic, {idle("'troops': 9")}, {planet()}, "'range': 251");
        QCOMPARE(far.type(0, "ORB 1"), Refusal::NoPlanet);
        QCOMPARE(far.type(0, "ATT 9 TRO"), Refusal::NotInOrbit);
    }

    void whoKeepsWhatIsWon()
    {
        const auto takes = [](const char* garrison, const char* owned) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle(std::string("'troops': 1000, 'planetsOwned': ") + owned)},
                    {planet(garrison)}, "'range': 100, 'MAXPLNTS': 5");
                fight.type(0, "ORB 1; ATT 1000 TRO");
                return fight.state().planets[0].isTaken();
            };
        };
        COMPARE_EDITIONS(takes("'troops': 0", "0"), false, true);
        COMPARE_EDITIONS(takes("'troops': 10", "4"), true, true);
        COMPARE_EDITIONS(takes("'troops': 10", "5"), true, false);
    }

    void anAssaultWastesStock()
    {
        Stock stock;
        stock.fill(100);
        LandingRolls rolls{0, 0, 0, 0};
        rolls.wastage.fill(7);
        Stock byTroops = stock;
        land(shippedRules(EditionId::Classic), Troops, 5000, byTroops, rolls);
        QCOMPARE(QList<qint64>({byTroops[Men], byTroops[Fighters], byTroops[Gold]}), QList<qint64>({100, 93, 93}));
        land(shippedRules(EditionId::Classic), Fighters, 100, stock, rolls);
        QCOMPARE(QList<qint64>({stock[Men], stock[Fighters], stock[Troops]}), QList<qint64>({93, 80, 93}));
    }

    void anIonCannonAnswersAnAssaultUntilTheShipIsClear()
    {
        Encounter fight(classic, {bare(placedAt(0) + ", 'troops': 1, 'damf': 900")},
            {planet(placedAt(100) + ", 'troops': 99, 'ionCannons': 3")});
        fight.ticks(1);
        QCOMPARE(fight.a().damage, 0);
        const double damage = fight.mean(600, [&] {
            fight.a().lastAttacker = 0;
            fight.type(0, "ATT 1 TRO");
            fight.ticks(1);
            return fight.a().lastAttacker == nobody ? fight.a().record.damageTaken : 0;
        });
        VERIFY_NEAR(damage, 37.5, 1);
        fight.a().at.x -= 901;
        fight.ticks(1);
        QCOMPARE(fight.said("ionCannon").size(), 1);
    }
};

MUSTER_SUITE(EmpireWeaponsTest)

} // namespace muster::testing

#include "empire_weapons_test.moc"
