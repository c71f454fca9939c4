// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"

namespace muster::testing {

using namespace empire;

/// Clocks, movement, flux and detection, and how the editions differ in them.
class EmpireFlightTest : public QObject
{
    Q_OBJECT

    static std::string far() { return idle(placedAt(0, 900'000)); }
    static std::string east(const std::string& fields) { return idle(placedAt(0) + ", 'heading': 90, " + fields); }

private slots:
    void aShipTurnsThenChangesSpeedThenTravels()
    {
        Encounter fight(classic, {east("'acceleration': 300")}, {far()});
        fight.type(0, "IMP 65 -90");
        fight.run(3);
        QCOMPARE(fight.a().heading, 60);
        QCOMPARE(fight.a().speed, 300);
        VERIFY_NEAR(fight.a().at.y, 35'000 - 300 / 6.5 / 2, 1e-6);
        fight.run(6);
        QCOMPARE(fight.a().heading, 0);
        QCOMPARE(fight.a().speed, 650);
        fight.type(0, "IMP 0");
        fight.run(3);
        QCOMPARE(fight.a().speed, 50);
    }

    void oneGroupMovesEachSecond()
    {
        Encounter fight(classic, {idle("'count': 3, 'speed': 650")}, {far()});
        for (const int slot : {1, 2, 0}) {
            QCOMPARE(distanceBetween(fight.ship(slot).at, fight.ship(slot).plan->at), 0);
            fight.run(1);
            VERIFY_NEAR(distanceBetween(fight.ship(slot).at, fight.ship(slot).plan->at), 100, 1e-6);
        }
    }

    void hyperspaceStripsShieldCloakDecoysAndTorpedoes()
    {
        Encounter fight(classic, {idle("'decoys': 2")}, {idle("'torpedoes': 1, 'missiles': 1")});
        fight.type(1, "TOR A; MIS A 100");
        fight.type(0, "DEC; CLO ON; WAR 1");
        fight.run(3);
        const Ship& ship = fight.a();
        QVERIFY(!ship.shield.isUp() && !ship.isCloaked() && ship.decoys.empty() && ship.torpedoes.empty());
        QCOMPARE(ship.missiles.size(), 1);
        for (const char* line : {"SHI UP", "CLO ON", "DEC", "TOR A"})
            QCOMPARE(fight.type(0, line), Refusal::InHyperspace);
    }

    void helmOrders()
    {
        const auto refusalOf = [](const char* line, bool hasHelm = true) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle("'speed': 2000")}, {far()});
                fight.a().outage[Helm] = hasHelm ? 0 : 5;
                return fight.type(0, line);
            };
        };
        COMPARE_EDITIONS(refusalOf("IMP 50"), Refusal::InHyperspace, Refusal::None);
        COMPARE_EDITIONS(refusalOf("STO", false), Refusal::NotInEdition, Refusal::None);
        COMPARE_EDITIONS(refusalOf("WAR 3", false), Refusal::Broken, Refusal::Broken);
        COMPARE_EDITIONS(refusalOf("WAR 15"), Refusal::None, Refusal::None);
        COMPARE_EDITIONS(refusalOf("WAR 16"), Refusal::TooFast, Refusal::TooFast);
    }

    void whatThingsCostInFlux()
    {
        const auto costOf = [](const char* lines, int seconds, const char* fields = "'shieldsUp': false") {
            return [=](const char* edition) {
                Encounter fight(edition, {idle(fields)}, {idle()});
                fight.type(0, lines);
                fight.run(seconds);
                return 50'000 - fight.a().flux;
            };
        };
        COMPARE_EDITIONS(costOf("ROT 10", 0), 30, 0);
        COMPARE_EDITIONS(costOf("LOC", 6), -1, -2);
        COMPARE_EDITIONS(costOf("IMP 99", 3), 0, 1);
        COMPARE_EDITIONS(costOf("WAR 3", 3), 0, 120 + 11);
        COMPARE_EDITIONS(costOf("WAR 5", 3, "'speed': 2000"), 120 + 10, 120 + 13);
        COMPARE_EDITIONS(costOf("WAR 3", 3, "'speed': 2000"), 10, 120 + 13);
        COMPARE_EDITIONS(costOf("WAR 2", 3, "'speed': 9000"), 10, 0);
        COMPARE_EDITIONS(costOf("SHI UP", 6), 1000 - 1, 1000 - 2);
        COMPARE_EDITIONS(costOf("CLO ON", 6), 7500 - 1, 5000 - 2);
        COMPARE_EDITIONS(costOf("PHA 90", 6), 57 - 1, 57 - 2);
        COMPARE_EDITIONS(costOf("PHA 90", 0, "'speed': 1000"), 5000, 5000);
        COMPARE_EDITIONS(costOf("MIS A 20000", 0, "'missiles': 1"), 200, 20'000);
        COMPARE_EDITIONS(costOf("FLU", 0), -15'000, -15'000);
    }

    void podsLoadWhenLowOrOnDemand()
    {
        const auto podsAfter = [](const char* flux, const char* line, int seconds) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle(std::string("'missiles': 1, 'flux': ") + flux)}, {idle()});
                fight.type(0, line);
                fight.run(seconds);
                return fight.a().stock[FluxPods];
            };
        };
        COMPARE_EDITIONS(podsAfter("4999", "LOC", 6), 2, 3);
        COMPARE_EDITIONS(podsAfter("5000", "LOC", 6), 3, 3);
        COMPARE_EDITIONS(podsAfter("100", "MIS A 20000", 0), 3, 2);
    }

    void runningOutOfFlux()
    {
        const auto starved = [](const char* edition, int flux, const char* fields = "'phaserCharge': 0") {
            return std::make_unique<Encounter>(
                edition, Rows{idle("'fluxPods': 0, 'flux': " + std::to_string(flux) + ", " + fields)}, Rows{idle()});
        };
        const auto after = [&](int flux, const char* fields, int seconds, auto read) {
            return [=](const char* edition) {
                const auto fight = starved(edition, flux, fields);
                fight->run(seconds);
                return read(fight->a());
            };
        };
        const auto shieldCharge = [](const Ship& ship) { return ship.shield.charge; };
        COMPARE_EDITIONS(after(200, "'shield': 10", 6, shieldCharge), 140, 0);
        COMPARE_EDITIONS(after(199, "'shield': 1", 6, shieldCharge), 0, 50);
        COMPARE_EDITIONS(
            after(500, "'shield': 0, 'phaserCharge': 0", 6, [](const Ship& ship) { return ship.phaserCharge; }), 0,
            100);
        COMPARE_EDITIONS(after(3005, "'speed': 2000", 3, [](const Ship& ship) { return ship.orderedSpeed; }), 0, 2000);
        COMPARE_EDITIONS(
            after(7000, "'shield': 0, 'cloaked': true", 6, [](const Ship& ship) { return ship.isCloaked(); }), false,
            true);
        const auto refusalOf = [&](int flux, const char* fields, const char* line) {
            return [=](const char* edition) { return starved(edition, flux, fields)->type(0, line); };
        };
        COMPARE_EDITIONS(refusalOf(200, "'shieldsUp': false", "SHI UP"), Refusal::NoFlux, Refusal::None);
        COMPARE_EDITIONS(refusalOf(5999, "'speed': 1000", "PHA 0"), Refusal::NoFlux, Refusal::None);
        COMPARE_EDITIONS(refusalOf(0, "'missiles': 1", "MIS A 20000"), Refusal::None, Refusal::NoFlux);
        const auto overdrawn = starved(classic, 0, "'missiles': 1");
        overdrawn->a().flux = -2500;
        QCOMPARE(overdrawn->type(0, "MIS A 50000"), Refusal::NoFlux);
    }

    void classicOverspeedBringsStrikes()
    {
        Encounter fight(classic, {east("'speed': 15000")}, {far()});
        // One move in 60 − ⌊100 × 5 ÷ 15⌋.
        const double strikes = fight.mean(600, [&] {
            fight.run(30);
            return fight.a().strain;
        });
        VERIFY_NEAR(strikes, 10.0 / 27, 0.07);
        fight.a().strain = 2;
        fight.a().speed = fight.a().orderedSpeed = 9000;
        fight.run(3);
        QCOMPARE(fight.a().warpRating, 5);
        QCOMPARE(fight.a().orderedSpeed, 5000);
        fight.a().strain = 5;
        fight.a().speed = fight.a().orderedSpeed = 15'000;
        fight.run(3);
        QCOMPARE(fight.a().warpRating, 0);
        QCOMPARE(fight.a().orderedSpeed, 0);
    }

    void nextOverspeedWearsTheDrive()
    {
        for (const auto& [upgrades, wear] : {std::pair("[]", 25.0), {"['neutronCore']", 12.5}}) {
            Encounter fight(geNext, {east(std::string("'speed': 15000, 'upgrades': ") + upgrades)}, {far()});
            const double worn = fight.mean(1000, [&] {
                fight.run(3);
                return fight.a().strain;
            });
            VERIFY_NEAR(worn, wear, 1.5);
            fight.a().strain = 2800;
            fight.run(3);
            QCOMPARE(fight.a().warpRating, 7);
            fight.a().strain = 2900;
            fight.run(3);
            QCOMPARE(fight.a().warpRating, 0);
        }
    }

    void upgradesCountOnlyInNext()
    {
        const auto outfit = [](const char* edition) {
            Encounter fight(edition, {idle("'upgrades': ['boosters', 'range']")}, {idle()});
            return QList<double>{1.0 * fight.a().acceleration(), fight.a().scanRange};
        };
        COMPARE_EDITIONS(outfit, QList<double>({1000, 100'000}), QList<double>({2000, 200'000}));
    }

    void aPlanetDestroysAShipThatStopsInIt()
    {
        Encounter fight(classic, {east("'speed': 650")}, {far(), planet(placedAt(220))});
        fight.run(5);
        QCOMPARE(fight.a().damage, 0);
        fight.run(1);
        QCOMPARE(fight.a().presence, Ship::Presence::Destroyed);
    }

    void aWormhole()
    {
        const auto passage = [](const char* edition) {
            Encounter fight(edition, {east("'speed': 650, 'torpedoes': 1")}, {idle("'torpedoes': 1, 'jammers': 1")},
                "'wormholes': ['35100 35000 90000 90000']");
            fight.type(0, "TOR A");
            fight.type(1, "TOR A; JAM");
            fight.run(3);
            return QList<double>{fight.a().at.x, fight.a().damage, 1.0 * fight.a().torpedoes.size(),
                1.0 * fight.a().jamTicks, 1.0 * fight.b().torpedoes.begin()->owner};
        };
        COMPARE_EDITIONS(passage, QList<double>({90'000, 5.5, 1, 2, nobody}), QList<double>({90'000, 5.5, 0, 0, 0}));
    }

    void theBoundary()
    {
        const auto crossing = [](const char* wraps) {
            return [=](const char* edition) {
                const std::string edge = edition == std::string(classic) ? "99900" : "109900";
                Encounter fight(edition,
                    {idle("'heading': 135, 'speed': 2000, 'position': {'x': " + edge + ", 'y': " + edge + "}")},
                    {idle(placedAt(0))}, std::string("'UNIVMAX': 10, 'UNIVWRAP': ") + wraps);
                fight.run(3);
                return QList<double>{
                    std::round(fight.a().at.x), fight.a().damage, fight.a().speed, std::round(fight.a().heading)};
            };
        };
        COMPARE_EDITIONS(crossing("0"), QList<double>({80'000, 34, 0, 135}), QList<double>({60'000, 17, 0, 315}));
        COMPARE_EDITIONS(crossing("1"), QList<double>({-99'882, 0, 2000, 135}), QList<double>({-99'882, 0, 2000, 135}));
        const auto harmToRobot = [](const char* edition) {
            Encounter fight(edition, {idle(placedAt(0))},
                {droid("'heading': 270, 'speed': 990, 'position': {'x': -99990, 'y': 0}")}, "'UNIVMAX': 10");
            fight.run(1);
            return fight.b().damage;
        };
        COMPARE_EDITIONS(harmToRobot, 17, 0);
    }

    void theFifteenNearestKeepTheirLetters()
    {
        Encounter fight(classic, {idle()}, {idle("'count': 16")});
        QVERIFY(isListed(fight.state(), fight.a(), fight.ship(15)));
        QVERIFY(!isListed(fight.state(), fight.a(), fight.ship(16)));
        fight.type(0, "LOC B");
        QCOMPARE(fight.a().lock, 2);
        fight.type(1, "X");
        fight.type(0, "LOC B");
        QCOMPARE(fight.a().lock, 2);
        fight.type(0, "LOC A");
        QCOMPARE(fight.a().lock, 16);
    }

    void scans()
    {
        Encounter fight(geNext, {idle("'upgrades': ['scanners']")}, {idle("'damage': 24.6, 'phaser': 7")});
        fight.type(0, "SCA SE; SCA RA 6; SCA RA 7; SCA SH A");
        QCOMPARE(fight.said("notice").mid(0, 3).join(u' ').remove(QLatin1String("Ships on the scan: ")), u"0 0 1");
        VERIFY_CONTAINS(
            fight.said("scanReport").join(u' '), "bearing 0, on heading 270 at speed 0, moderate damage, shields up");
        VERIFY_CONTAINS(fight.said("notice").last(), "mark 7 phaser");
        fight.a().outage[Scanners] = 1;
        QCOMPARE(fight.type(0, "SCA LO"), Refusal::Broken);
    }

    void aCloak()
    {
        Encounter fight(classic, {idle("'torpedoes': 1")}, {idle("'shieldsUp': false")});
        fight.type(1, "CLO ON");
        QCOMPARE(fight.type(1, "PHA 0"), Refusal::Cloaked);
        fight.run(11);
        QVERIFY(!fight.b().isHidden());
        fight.run(1);
        QCOMPARE(fight.type(0, "TOR A"), Refusal::NoContact);
        fight.type(0, "PHA 0");
        QVERIFY(fight.b().damage > 0);

        const auto cloaked = [](const char* edition) {
            Encounter each(edition, {idle()}, {idle()});
            each.type(0, "LOC A; CLO ON");
            each.ticks(2);
            const QList<bool> facts{showsOnLongScan(each.state(), each.b(), each.a()), each.a().lock == 1,
                each.type(0, "CLO OFF; PHA 90") == Refusal::None};
            each.ticks(1);
            return facts + QList<bool>{each.type(0, "PHA 90") == Refusal::None};
        };
        COMPARE_EDITIONS(cloaked, QList<bool>({true, true, true, true}), QList<bool>({false, false, false, true}));
    }

    void aMovingCloakLeaksItsBearing()
    {
        Encounter fight(classic, {idle("'cloaked': true, 'speed': 100")}, {idle()}, "'range': 5000, 'cloakLeak': 1");
        const double error = fight.mean(300, [&] {
            fight.run(3);
            return std::abs(fight.b().bearingOf(fight.b().mind.lastSeen));
        });
        VERIFY_NEAR(error, 5, 0.6);
    }

    void aLock()
    {
        const auto lockAfter = [](bool hides, int ticks) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle()}, {idle()});
                fight.type(0, "LOC A");
                if (hides)
                    fight.b().cloakAge = Ship::ticksToHide;
                else
                    fight.b().at.x += 200'000;
                fight.ticks(ticks);
                const int kept = fight.a().lock;
                fight.type(0, "SCA SH @");
                return QList<int>{kept, fight.a().lock};
            };
        };
        COMPARE_EDITIONS(lockAfter(false, 1), QList<int>({1, nobody}), QList<int>({nobody, nobody}));
        COMPARE_EDITIONS(lockAfter(true, 5), QList<int>({1, 1}), QList<int>({1, 1}));
        COMPARE_EDITIONS(lockAfter(true, 6), QList<int>({1, 1}), QList<int>({nobody, nobody}));
    }

    void nebulas()
    {
        const auto seesAt = [](double east) {
            return [=](const char* edition) {
                Encounter fight(edition, {idle(placedAt(0))}, {idle(placedAt(east))}, "'nebulas': ['31000 39000']");
                return sees(fight.state(), fight.a(), fight.b());
            };
        };
        COMPARE_EDITIONS(seesAt(1199), true, true);
        COMPARE_EDITIONS(seesAt(1200), true, false);
        COMPARE_EDITIONS(seesAt(6000), true, false);
        Encounter fight(geNext, {idle()}, {idle()}, "'randomNebulas': true");
        int clouded = 0;
        for (int sector = 0; sector < 60'000; ++sector)
            clouded += isInNebula(fight.state(), Sector{sector % 300, sector / 300}.centre()) ? 1 : 0;
        VERIFY_NEAR(clouded, 1000, 120);
    }

    void classicJammingIsOverwritten()
    {
        Encounter fight(classic, {idle("'jammers': 2, 'torpedoes': 1")}, {idle("'missiles': 1")});
        fight.type(0, "JAM");
        QCOMPARE(fight.a().jamTicks, 3);
        QCOMPARE(fight.b().jamTicks, 2);
        QCOMPARE(fight.type(1, "MIS A 10"), Refusal::Jammed);
        QCOMPARE(fight.type(1, "SCA LO"), Refusal::Jammed);
        QCOMPARE(fight.type(1, "PHA 90"), Refusal::None);
        fight.b().at.x += 60'000;
        fight.type(0, "JAM");
        QCOMPARE(fight.b().jamTicks, 0);
    }

    void nextJammingHasSeverity()
    {
        Encounter fight(geNext, {idle("'jammers': 2")},
            {idle("'missiles': 1"), idle("'upgrades': ['scanners'], 'missiles': 1")}, "'range': 25000");
        fight.type(0, "JAM");
        QCOMPARE(fight.a().jamSeverity, 10);
        QCOMPARE(fight.b().jamSeverity, 5);
        QCOMPARE(fight.ship(2).jamSeverity, 2);
        QCOMPARE(fight.type(1, "MIS B"), Refusal::Jammed);
        QCOMPARE(fight.type(2, "MIS B"), Refusal::None);
        QCOMPARE(fight.type(0, "SCA SH A"), Refusal::Jammed);
        fight.ticks(2);
        fight.b().at.x += 10'000;
        fight.type(0, "JAM");
        QCOMPARE(fight.b().jamSeverity, 5);
        QCOMPARE(fight.b().jamTicks, (3 * 3 + 2) / 5);
        const double garbled = fight.mean(1500, [&] {
            fight.type(0, "JAM");
            return fight.type(1, "SCA SH A") == Refusal::Jammed;
        });
        VERIFY_NEAR(garbled, 1.0 / (9 - 5), 0.04);
    }
};

MUSTER_SUITE(EmpireFlightTest)

} // namespace muster::testing

#include "empire_flight_test.moc"
