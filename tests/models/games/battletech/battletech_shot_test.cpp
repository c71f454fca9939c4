// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/battletech/rules/aim.h"
#include "models/games/battletech/rules/body.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class BattletechShotTest : public QObject
{
    Q_OBJECT

    static double measured(const Plan& plan, std::string_view measure = "hitChance")
    {
        return measureOf(gameOf(plan).views(plan)->damageTable({}), 0, measure);
    }

private slots:
    void workedExamples()
    {
        QCOMPARE(measured(lances("{'type': 'Post', 'gunnery': 4, 'equipment': {'leftArm': 'M Laser'}}",
                     "{'type': 'Centurion CN9-A', 'moved': 105}", "'range': 200")),
            0.5);
        QCOMPARE(measured(lances(post("'PPC'", "'gunnery': 4"), "{'type': 'Orion ON1-K', 'pips': 4}",
                     "'range': 400, 'lineOfFire': 'obstructed', 'spotter': true")),
            0.25);
    }

    void modifiers_data()
    {
        QTest::addColumn<QByteArray>("weapon");
        QTest::addColumn<QByteArray>("shooter");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("percent");
        const auto row = [](const char* name, const char* weapon, const char* shooter, const char* target,
                             const char* settings, int percent) {
            QTest::newRow(name) << QByteArray(weapon) << QByteArray(shooter) << QByteArray(target)
                                << QByteArray(settings) << percent;
        };
        // Gunnery 6 gives 90 %, and the target's gear 5 points, so that bonuses show: 65 %.
        const char* const lrm = "'LRM5', 'LRM Ammo'";
        const char* const cannon = "'AC/10', 'AC/10 Ammo'";
        const char* const near = "'range': 200";
        row("nothing", "'PPC'", "", "", near, 65);
        row("at minimum range", "'PPC'", "", "", "'range': 90", 65);
        row("inside it", "'PPC'", "", "", "'range': 89", 35);
        row("Tactics 5 cuts it", "'PPC'", ", 'tactics': 5", "", "'range': 45", 65);
        row("by 45 m", "'PPC'", ", 'tactics': 7", "", "'range': 44", 35);
        row("and Tactics 8 again", "'PPC'", ", 'tactics': 8", "", "'range': 1", 65);
        row("at the medium limit", "'PPC'", "", "", "'range': 360", 65);
        row("beyond it", "'PPC'", "", "", "'range': 361", 45);
        row("at the maximum", "'PPC'", "", "", "'range': 540", 45);
        row("beyond that", "'PPC'", "", "", "'range': 541", 0);
        row("light", "'PPC'", "", ", 'weightClass': 'light'", near, 50);
        row("70 m earns no pip", "'PPC'", "", ", 'moved': 70", near, 65);
        row("71 m earns one", "'PPC'", "", ", 'moved': 71", near, 55);
        row("a jump another", "'PPC'", "", ", 'moved': 71, 'stance': 'jumped'", near, 45);
        row("and the ability", "'PPC'", "", ", 'moved': 71, 'abilities': 'evasiveMovement'", near, 45);
        row("four at most", "'PPC'", "", ", 'moved': 300", near, 35);
        row("six at Piloting 10", "'PPC'", "", ", 'moved': 300, 'piloting': 10", near, 25);
        row("a lock takes two", "'PPC'", "", ", 'moved': 140, 'stance': 'locked'", near, 55);
        row("blocked", "'PPC'", "", "", "'range': 200, 'lineOfFire': 'blocked'", 0);
        row("indirect", lrm, "", "", "'range': 200, 'lineOfFire': 'blocked'", 50);
        row("with Tactics 7", lrm, ", 'tactics': 7", "", "'range': 200, 'lineOfFire': 'blocked'", 60);
        row("its statistic", lrm, ", 'effects': ['ToHitIndirectModifier Float_Add -2']", "",
            "'range': 200, 'lineOfFire': 'blocked'", 60);
        row("from a hill", "'PPC'", "", "", "'range': 200, 'patches': ['hill -100 0 30']", 70);
        row("up a hill", "'PPC'", "", "", "'range': 200, 'patches': ['hill 100 0 30']", 65);
        row("into crystals", "'PPC'", "", "", "'range': 200, 'patches': ['crystals 100 0 30']", 45);
        row("out of crystals", "'PPC'", "", "", "'range': 200, 'patches': ['crystals -100 0 30']", 55);
        row("out of radiation", "'PPC'", "", "", "'range': 200, 'patches': ['radiation -100 0 30']", 60);
        row("shut down", "'PPC'", "", ", 'stance': 'shutDown'", near, 85);
        row("overheated", "'PPC'", ", 'heat': 61", "", near, 60);
        row("not with Guts 6", "'PPC'", ", 'heat': 75, 'guts': 6", "", near, 65);
        row("stood up", "'PPC'", ", 'stance': 'stoodUp'", "", near, 45);
        row("sprinted", "'PPC'", ", 'stance': 'sprinted'", "", near, 45);
        row("damaged", "'PPC'", ", 'stance': 'damaged'", "", near, 55);
        row("locked", "'PPC'", ", 'stance': 'locked'", "", near, 55);
        row("Precision Strike", "'PPC'", ", 'stance': 'precise'", "", near, 85);
        row("recoil", cannon, ", 'stance': 'fired'", "", near, 55);
        row("with Guts 5", cannon, ", 'stance': 'fired', 'guts': 5", "", near, 60);
        row("no ammunition", "'AC/10'", "", "", near, 0);
        row("bonuses only cancel", "'PPC'", ", 'effects': ['AccuracyModifier Float_Add -9']", "", near, 90);
        row("gear for other weapons", "'PPC'", ", 'effects': ['AccuracyModifier Float_Add -2 weapons 0 0 0 Ballistic']",
            "", near, 65);
        row("gear for this one", "'PPC'", ", 'effects': ['AccuracyModifier Float_Add -2 weapons 0 0 0 Energy']", "",
            near, 75);
        row("never below 5 %", "'PPC'", ", 'effects': ['AccuracyModifier Set 40']", "", near, 5);
        row("an edited constant", "'PPC'", "", "", "'range': 400, 'toHit': {'longRange': 1}", 60);
    }

    void modifiers()
    {
        QFETCH(QByteArray, weapon);
        QFETCH(QByteArray, shooter);
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, settings);
        QFETCH(int, percent);
        const Plan plan = lances(post(weapon.toStdString(), "'gunnery': 6" + shooter.toStdString()),
            post("", "'effects': ['ToHitThisActor Set 5']" + target.toStdString()),
            "'spotter': true, " + settings.toStdString());
        QCOMPARE(measured(plan), percent / 100.0);
    }

    void vehiclesTurretsAndDirectFire()
    {
        const std::string shooter = post("'LRM5', 'LRM Ammo'", "'gunnery': 6");
        const std::string settings = "'range': 200, 'spotter': true";
        QCOMPARE(measured(lances(shooter, "{'type': 'Scorpion', 'moved': 140}", settings)), 0.8);
        QCOMPARE(measured(lances(shooter, "{'type': 'Gun', 'pips': 3}", settings, "{'kind': 'turret', 'name': 'Gun'}")),
            0.8);
        const std::string screened = post("", "'effects': ['ToHitThisActorDirectFire Set 6']");
        QCOMPARE(measured(lances(shooter, screened, settings)), 0.6);
        QCOMPARE(measured(lances(shooter, screened, settings + ", 'lineOfFire': 'blocked'")), 0.75);
    }

    void bookGear()
    {
        const auto chance = [](const std::string& attackers, const std::string& defenders, int range) {
            return measured(lances(
                attackers, defenders, "'detection': 'book', 'spotter': true, 'range': " + std::to_string(range)));
        };
        const auto gunner = [](const std::string& items) { return post(items, "'gunnery': 6"); };
        // A PPC's thirds end at 180, 360 and 540 m.
        const std::string stealthy = post("'Stealth armor', 'Guardian ECM'");
        QCOMPARE(chance(gunner("'PPC'"), stealthy, 180), 0.9);
        QCOMPARE(chance(gunner("'PPC'"), stealthy, 181), 0.8);
        QCOMPARE(chance(gunner("'PPC'"), stealthy, 361), 0.5);
        QCOMPARE(chance(gunner("'PPC'"), post("'Null signature system', 'Chameleon LPS'"), 200), 0.7);
        for (const auto& [moved, expected] : {std::pair(0, 0.6), {60, 0.7}, {61, 0.8}, {150, 0.8}, {151, 0.9}})
            QCOMPARE(
                chance(gunner("'PPC'"),
                    post("'Void signature system', 'Guardian ECM'", "'pips': 0, 'moved': " + std::to_string(moved)),
                    200),
                expected);

        const std::string launcher = "'LRM5', 'LRM Ammo', ";
        QCOMPARE(chance(gunner(launcher + "'Artemis IV'"), post(""), 500), 0.8);
        QCOMPARE(chance(gunner(launcher + "'Artemis V'"), post(""), 500), 0.85);
        QCOMPARE(chance(gunner(launcher + "'Artemis V'"), post("'Guardian ECM'"), 500), 0.7);
        QCOMPARE(chance(gunner("'PPC', 'Artemis V'"), post(""), 500), 0.7);
        QCOMPARE(chance(gunner(launcher + "'Narc'"), post("", "'stance': 'marked'"), 500), 0.8);
        QCOMPARE(chance(gunner(launcher + "'Narc'"), post("'Guardian ECM'", "'stance': 'marked'"), 500), 0.7);

        const std::string sniper = post("'PPC', 'C3 link'", "'gunnery': 6, 'position': [0, 0]") + ",";
        const std::string target = post("", "'position': [500, 0]");
        QCOMPARE(chance(sniper + post("'C3 link'", "'position': [400, 300]"), target, 500), 0.9);
        QCOMPARE(chance(sniper + post("'C3i link'", "'position': [400, 300]"), target, 500), 0.7);
        // The bubble holds neither of the two, but touches the line between them.
        QCOMPARE(chance(sniper + post("'C3 link'", "'position': [400, 300]"),
                     target + "," + post("'Guardian ECM'", "'position': [140, 230]"), 500),
            0.7);
    }

    void hiddenDice()
    {
        battletech::AimRules rules;
        rules.adjustsDice = true;
        VERIFY_NEAR(battletech::landingChance(rules, 0.75), 0.84, 0.005);
        VERIFY_NEAR(battletech::landingChance(rules, 0.25), 0.16, 0.005);
        VERIFY_NEAR(battletech::adjustedRoll(battletech::landingChance(rules, 0.6)), 0.6, 1e-9);
    }

    void guard()
    {
        const auto dealt = [](const std::string& target) {
            return measured(
                lances(post("'AC/20', 'AC/20 Ammo'"), target, "'range': 100, 'patches': ['forest 50 0 10']"),
                "damagePerHit");
        };
        QCOMPARE(dealt(post("")), 80);
        QCOMPARE(dealt(post("", "'stance': 'braced'")), 60);
        QCOMPARE(dealt(post("", "'stance': 'braced', 'abilities': 'bulwark'")), 40.0);
        QCOMPARE(dealt(post("", "'moved': 30, 'abilities': 'bulwark'")), 60);
        QCOMPARE(dealt("{'type': 'Scorpion', 'stance': 'braced'}"), 80);
    }

    void hitLocations()
    {
        using namespace battletech;
        const HarmRules rules;
        const PerPart whole{1, 1, 1, 1, 1, 1, 1, 1};
        const Point north{0, -1};
        QCOMPARE(quadrantOf(north, {10, -11}), Quadrant::Ahead);
        QCOMPARE(quadrantOf(north, {11, -10}), Quadrant::ToRight);
        QCOMPARE(quadrantOf(north, {-11, 10}), Quadrant::ToLeft);
        QCOMPARE(quadrantOf(north, {10, 11}), Quadrant::Behind);
        QCOMPARE(hitWeights(rules, {}, whole, Quadrant::ToRight), PerPart({1, 4, 0, 28, 0, 28, 0, 28}));
        QCOMPARE(hitWeights(rules, {.isProne = true}, whole, Quadrant::Behind), PerPart({1, 32, 16, 16, 8, 8, 8, 8}));
        QCOMPARE(hitWeights(rules, {Chassis::Vehicle}, whole, Quadrant::Behind), PerPart({0, 16, 16, 20, 5}));
        QCOMPARE(hitWeights(rules, {Chassis::Vehicle}, {1, 1, 1, 1, 0}, Quadrant::ToLeft), PerPart({20, 32, 0, 0, 0}));
        QCOMPARE(clustered(rules, Chassis::Mech, whole, LeftTorso), PerPart({0, 4, 8, 1, 4, 1, 4, 1}));
        QCOMPARE(clustered(rules, Chassis::Mech, whole, Head), PerPart({8, 4, 1, 1, 1, 1, 1, 1}));
    }

    void heatAndStability()
    {
        using namespace battletech;
        QCOMPARE(jumpHeat({}, 20), 5);
        QCOMPARE(jumpHeat({}, 121), 21);
        QCOMPARE(afterRecovery(90, 100, 2), 40);
        QCOMPARE(afterRecovery(80, 100, 0), 60);
        QCOMPARE(afterRecovery(100, 100, 5), 0);
        QCOMPARE(criticalChance({}, 0.1, 1.5, false), 0.75);
        QCOMPARE(criticalChance({}, 0.8, 1, true), 0.16);
    }
};

MUSTER_SUITE(BattletechShotTest)

} // namespace muster::testing

#include "battletech_shot_test.moc"
