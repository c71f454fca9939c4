// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/combine/plan/setup.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The published tables, and the worked examples that involve no sampling.
class CombineRulesTest : public QObject
{
    Q_OBJECT

    static DamageTable tableOf(const Plan& plan) { return gameOf(plan).views(plan)->damageTable({}); }
    static combine::UnitRow firstOf(const Plan& plan) { return combine::readSetup(plan).rows.front(); }
    static Plan duelAt(int range)
    {
        return squads("{'type': 'Veteran'}", "{'type': 'Recruit'}", "'range': " + std::to_string(range));
    }

private slots:
    void hitPoints()
    {
        const auto health = [](const std::string& row) {
            return firstOf(
                squads(row, "{'type': 'Recruit'}", {}, "{'kind': 'creature', 'name': 'Beast', 'baseHp': 55}"))
                .maximum.health();
        };
        QCOMPARE(health("{'type': 'Veteran'}"), 73);
        QCOMPARE(health("{'type': 'Recruit'}"), 61);
        QCOMPARE(health("{'type': 'Veteran', 'race': 'Human', 'level': 10}"), 145);
        QCOMPARE(health("{'type': 'Veteran', 'race': 'Abyssin', 'level': 5, 'strength': 4}"), 193);
        QCOMPARE(health("{'type': 'Veteran', 'level': 10, 'hp': 56}"), 56);
        QCOMPARE(health("{'type': 'Beast', 'level': 3}"), 72);
    }

    void thresholds()
    {
        const std::vector<std::vector<int>> official{{58, 72, 83, 92, 97, 99, 99, 99}, {42, 58, 72, 83, 92, 97, 99, 99},
            {28, 42, 58, 72, 83, 92, 97, 99}, {17, 28, 42, 58, 72, 83, 92, 97}, {8, 17, 28, 42, 58, 72, 83, 92},
            {3, 8, 17, 28, 42, 58, 72, 83}};
        for (int cell = 0; cell < 48; ++cell)
            QCOMPARE(combine::threshold(cell % 8, cell / 8), official[cell / 8][cell % 8]);
        QCOMPARE(combine::attackValue(3, 3), 4);
        QCOMPARE(combine::attackValue(3, 1.5), 3);
    }

    void lightsaberSkill()
    {
        const std::string official = "011122"
                                     "112223"
                                     "222333"
                                     "233334"
                                     "333444"
                                     "344455";
        for (int cell = 0; cell < 36; ++cell)
            QCOMPARE(combine::weaponSkill({.nonProjectile = cell / 6, .lightsaber = cell % 6, .forceAware = true},
                         combine::WeaponClass::Lightsaber),
                official[cell] - '0');
        QCOMPARE(combine::weaponSkill({.nonProjectile = 5, .lightsaber = 5}, combine::WeaponClass::Lightsaber), 2.5);
        QCOMPARE(
            combine::weaponSkill({.projectile = 1, .nonProjectile = 2, .heavy = 3}, combine::WeaponClass::Heavy), 3);
    }

    void dropOff()
    {
        const std::map<int, std::vector<double>> published{{0, {0.8868, 0.9829, 0.9977, 0.9997, 1}},
            {1, {0.5220, 0.8838, 0.9799, 0.9947, 0.9967}}, {3, {0.0581, 0.1542, 0.5160, 0.8778, 0.9739}},
            {6, {0.0320, 0.0323, 0.0343, 0.0491, 0.1452}}, {16, {0.002, 0.002, 0.002, 0.002, 0.002}},
            {17, {0, 0, 0, 0, 0}}};
        for (const auto& [delta, factors] : published) {
            for (int column = 0; column < 5; ++column) {
                const combine::Weapon weapon{.optimumRange = 20, .dropOff = column + 1.0};
                VERIFY_NEAR(combine::rangeFactor(weapon, 20 + delta, false), factors[column], 0.00005);
                VERIFY_NEAR(combine::rangeFactor(weapon, 20 - delta, false), factors[column], 0.00005);
            }
        }
        QCOMPARE(combine::rangeFactor({.optimumRange = 2, .dropOff = 1}, 2, true), 1);
        QCOMPARE(combine::rangeFactor(
                     {.weaponClass = combine::WeaponClass::NonProjectile, .optimumRange = 1, .dropOff = 5}, 1, true),
            0);
    }

    void everyDamageTypeAgainstEveryClass()
    {
        // In tenths: soft, mechanical, facility, vehicle; X is ten.
        const std::map<std::string, std::string> official{{"Physical (P)", "XX11"}, {"Energy (P)", "XX11"},
            {"Explosive (P)", "1XXX"}, {"Ionic (P)", "0X11"}, {"Lightsaber", "XXXX"}, {"Poison", "XX11"},
            {"Nonlethal", "XX11"}, {"Energy (F)", "XXXX"}, {"Physical (F)", "XXXX"}, {"Bonus (F)", "XXXX"},
            {"Soft (F)", "X000"}, {"Physical (H)", "XXXX"}, {"Energy (H)", "335X"}, {"Explosive (H)", "11X5"},
            {"Ionic (H)", "01XX"}, {"Concussive (H)", "213X"}, {"Turbolaser (H)", "11X5"}, {"Energy (O)", "XXXX"},
            {"Ionic (O)", "XXXX"}};
        QCOMPARE(combine::damageTypes().size(), official.size());
        for (const combine::DamageType& type : combine::damageTypes()) {
            const auto factor = [&](int column) {
                return official.at(type.name)[column] == 'X' ? 1 : (official.at(type.name)[column] - '0') / 10.0;
            };
            for (int column = 0; column < 4; ++column)
                QCOMPARE(type.factors[column], factor(column));
            const DamageTable table
                = tableOf(squads("{'type': 'Veteran', 'projectile': 0, 'equipment': {'primary': 'Probe'}}",
                    "{'type': 'Worker'}, {'type': 'Battle Droid', 'armour': 0}", {},
                    "{'kind': 'weapon', 'name': 'Probe', 'minDamage': 10, 'maxDamage': 10, 'damageType': '"
                        + std::string(type.name) + "'}"));
            QCOMPARE(measureOf(table, 0, "damagePerHit"),
                std::string_view(type.name).starts_with("Ionic") ? 0 : 10 * factor(0));
            QCOMPARE(measureOf(table, 1, "damagePerHit"), 10 * factor(1));
        }
    }

    void oneRifleShot()
    {
        const combine::Gun gun = firstOf(duelAt(7)).guns.front();
        const double factor = combine::damageFactor(gun.weapon, gun.hand, {.armour = 10});
        QCOMPARE(gun.attack, 5);
        QCOMPARE(gun.die.normal(13), 18.2);
        VERIFY_NEAR(gun.die.normal(13) * factor, 12.133, 0.0005);
        QCOMPARE(combine::roundAtRandom(gun.die.normal(13) * factor, 0.86), 12);
        QCOMPARE(combine::roundAtRandom(gun.die.normal(13) * factor, 0.87), 13);
        VERIFY_NEAR(gun.die.normal(17) * factor, 13.333, 0.0005);
        QCOMPARE(gun.die.criticalChance(), 0.03);
        QCOMPARE(gun.die.critical() * factor, 20);
    }

    void damageOfAHit()
    {
        const combine::Gun gun = firstOf(duelAt(7)).guns.front();
        const Distribution damage = gun.die.distribution(20.0 / 30);
        std::map<int, double> worked{
            {9, 0.0588}, {10, 0.0941}, {11, 0.0941}, {12, 0.0941}, {13, 0.4468}, {14, 0.1822}, {20, 0.03}};
        for (int amount = 0; amount < 25; ++amount)
            VERIFY_NEAR(damage.at(amount), worked[amount], worked[amount] > 0 ? 0.00005 : 0);
        VERIFY_NEAR(damage.mean(), 12.5927, 0.00005);
        const std::array beforeArmour{15.0, 16.2364, 17.3280, 18.1955, 18.8891, 19.44};
        for (int skill = 0; skill <= 5; ++skill)
            VERIFY_NEAR(combine::DamageDie(gun.weapon, skill).mean(), beforeArmour[skill], 0.00005);
    }

    void rifleAgainstRange()
    {
        const std::vector<Chart> charts = gameOf(duelAt(7)).views(duelAt(7))->charts({});
        const std::map<int, Point> worked{{7, {0.92, 34.754}}, {10, {0.896, 33.849}}, {11, {0.8048, 30.403}},
            {12, {0.4692, 17.726}}, {13, {0.1336, 5.048}}, {19, {0.0129, 0.487}}};
        for (const auto& [range, expected] : worked) {
            VERIFY_NEAR(measureOf(tableOf(duelAt(range)), 0, "hitChance"), expected.x, 0.00005);
            VERIFY_NEAR(measureOf(tableOf(duelAt(range)), 0, "damagePerRound"), expected.y, 0.0005);
            VERIFY_NEAR(charts[0].series[0].points[range].y, expected.y, 0.0005);
            VERIFY_NEAR(charts[1].series[0].points[range].y, expected.x, 0.00005);
            VERIFY_NEAR(charts[2].series[0].points[range].y, expected.y, 0.0005);
        }
        QCOMPARE(combine::experience(4, 6), 26);
    }

    void twoPistols()
    {
        const DamageTable table = tableOf(squads(
            "{'type': 'Veteran', 'equipment': {'primary': ['Pistol', 'Pistol']}}, {'type': 'Robot', 'equipment': {'primary': ['Pistol', 'Pistol']}}",
            "{'type': 'Recruit'}", "'range': 2",
            "{'kind': 'droid', 'name': 'Robot', 'hp': 50, 'dexterity': 3, 'projectile': 4}"));
        VERIFY_NEAR(measureOf(table, 0, "hitChance"), 0.8158, 0.00005);
        VERIFY_NEAR(measureOf(table, 0, "damagePerRound"), 10.362, 0.0005);
        VERIFY_NEAR(measureOf(table, 1, "damagePerRound"), 2.590, 0.0005);
        VERIFY_NEAR(measureOf(table, 2, "damagePerRound") + measureOf(table, 3, "damagePerRound"), 20.724, 0.0005);
    }

    void theSlotTrap()
    {
        const Plan plan = squads("{'type': 'Veteran', 'equipment': {'secondary': ['Pistol', 'Pistol']}}",
            "{'type': 'Recruit'}", "'range': 4");
        const DamageTable table = tableOf(plan);
        QVERIFY(!table.rows[0].fires && table.rows[1].fires && table.rows[2].fires);
        const Chart chart = gameOf(plan).views(plan)->charts({}).front();
        VERIFY_NEAR(chart.series[0].points[4].y, 2.297, 0.0005);
        QCOMPARE(chart.stretches.back().to, 4.5);
        VERIFY_CONTAINS(warningsOf(plan), "fires Pistol for 2.3 a round, where Rifle would deal 33.8");
    }

    void whichSlotFires()
    {
        const combine::UnitRow tie = firstOf(squads(
            "{'type': 'Veteran', 'equipment': {'primary': 'E-11', 'secondary': 'Rifle'}}", "{'type': 'Recruit'}"));
        QCOMPARE(combine::firingSlot(tie, 6, false), combine::WeaponSlot::Primary);
        QCOMPARE(combine::firingSlot(tie, 7, false), combine::WeaponSlot::Secondary);
        QCOMPARE(combine::firingSlot(tie, 24, false), std::nullopt);
        const combine::UnitRow sword
            = firstOf(squads("{'type': 'Veteran', 'equipment': {'secondary': 'Sword'}}", "{'type': 'Recruit'}"));
        QCOMPARE(combine::firingSlot(sword, 0, false), combine::WeaponSlot::Secondary);
        QCOMPARE(combine::firingSlot(sword, 1, false), combine::WeaponSlot::Primary);
    }

    void shotsToKill()
    {
        // Every hit is 10 and 58 % of shots hit, so 25 points take three hits.
        const Plan plan = squads("{'type': 'Worker', 'equipment': {'primary': 'Ten'}}",
            "{'type': 'Worker', 'dodge': 0, 'hp': 20, 'shield': 5}", "'atOptimum': 'full'",
            "{'kind': 'weapon', 'name': 'Ten', 'minDamage': 10, 'maxDamage': 10, 'hits': 4}");
        QCOMPARE(measureOf(tableOf(plan), 0, "shotsToKill"), 3 / 0.58);
        QCOMPARE(measureOf(tableOf(plan), 0, "killChance"), 4 * std::pow(0.58, 3) * 0.42 + std::pow(0.58, 4));
        QCOMPARE(say(gameOf(plan).views(plan)->explainCell(0, 3).steps.back().result), u"5.2"_s);
    }

    void anIonWeaponIsSaidToDisable()
    {
        const auto against = [](const std::string& droid) {
            return squads("{'type': 'Veteran', 'equipment': {'primary': 'Ion gun'}}", droid, "'range': 0",
                "{'kind': 'weapon', 'name': 'Ion gun', 'damageType': 'Ionic (P)', 'minDamage': 5, 'maxDamage': 9},"
                "{'kind': 'droid', 'name': 'Sentry', 'hp': 50, 'ionic': 20}");
        };
        const Plan unarmed = against("{'type': 'Sentry'}");
        QCOMPARE(say(tableOf(unarmed).measures[3].column.label), u"Shots to disable"_s);
        const Plan armed = against("{'type': 'Sentry', 'equipment': {'primary': 'Rifle'}}");
        QCOMPARE(say(tableOf(armed).measures[3].column.label), u"Shots to put out"_s);
        const std::unique_ptr<Views> views = gameOf(armed).views(armed);
        VERIFY_CONTAINS(say(views->explainCell(0, 4).title), "Disable in a round");
        VERIFY_CONTAINS(say(views->explainCell(1, 4).title), "Kill in a round");
    }

    void bestRangeIsWhereTheLeadIsGreatest()
    {
        // Pistols fade with every square, and the rifle barely does until well past its optimum.
        const Plan plan
            = squads("{'type': 'Veteran'}", "{'type': 'Recruit', 'equipment': {'primary': 'Pistol'}}", "'range': 2");
        VERIFY_CONTAINS(
            say(gameOf(plan).views(plan)->charts({}).front().findings.front()), "Best range 7: you deal 34.8");
    }

    void partySlots()
    {
        const auto warnings = [](const std::string& rows) { return warningsOf(squads(rows, "{'type': 'Recruit'}")); };
        QCOMPARE(warnings("{'type': 'Player', 'equipment': {'primary': 'Rifle'}}, {'type': 'Veteran', 'count': 12}"),
            QString());
        QCOMPARE(warnings("{'type': 'Veteran', 'count': 13}"), QString());
        QCOMPARE(warnings("{'type': 'Battle Droid', 'count': 25}"), QString());
        VERIFY_CONTAINS(warnings("{'type': 'Veteran', 'count': 14}"), "groups.0 (Blue): It takes 13 slots");
        VERIFY_CONTAINS(warnings("{'type': 'Battle Droid', 'count': 26}"), "12.5 slots");
        QCOMPARE(warnings("{'type': 'Veteran', 'count': 13}, {'type': 'Veteran', 'benched': true}"), QString());
        VERIFY_CONTAINS(warnings("{'type': 'Worker'}"), "unarmed, and cannot strike at range 7");
        VERIFY_CONTAINS(warnings("{'type': 'Worker', 'equipment': {'primary': 'Heavy Blaster'}}"),
            "Nobody can carry Heavy Blaster");
        VERIFY_CONTAINS(warnings("{'type': 'Nerf'}"), "only draws fire");
        VERIFY_CONTAINS(
            warnings("{'type': 'Veteran', 'equipment': {'primary': ['Rifle', 'Pistol']}}"), "Pistol is left out");
        VERIFY_CONTAINS(warnings("{'type': 'Veteran', 'currentHp': 74}"), "its maximum is 73");
    }

    void theOtherReadingCountsAnNpcLeader()
    {
        const auto warnings = [](const std::string& rows) {
            return warningsOf(squads(rows, "{'type': 'Recruit'}", "'range': 7, 'leaderSlot': 'counted'"));
        };
        QCOMPARE(warnings("{'type': 'Veteran', 'count': 12}"), QString());
        VERIFY_CONTAINS(warnings("{'type': 'Veteran', 'count': 13}"), "It takes 13 slots");
        VERIFY_CONTAINS(warnings("{'type': 'Battle Droid', 'count': 25}"), "12.5 slots");
        QCOMPARE(warnings("{'type': 'Player', 'equipment': {'primary': 'Rifle'}}, {'type': 'Veteran', 'count': 12}"),
            QString());
    }

    void armourAddsUp()
    {
        const combine::UnitRow fighter = firstOf(squads(
            "{'type': 'Veteran', 'equipment': {'head': 'Cap', 'secondary': 'Buckler'}}", "{'type': 'Recruit'}", {},
            "{'kind': 'armour', 'name': 'Cap', 'armour': 3}, {'kind': 'armour', 'name': 'Buckler', 'armour': 4, 'shield': 9}"));
        QCOMPARE(fighter.body.armour, 17);
        QCOMPARE(fighter.start.shield, 9);
    }

    void rangeFromTheMap()
    {
        for (const auto& [measure, range] :
            std::map<std::string, int>{{"direct", 1}, {"roundDown", 5}, {"nearest", 6}, {"largestAxis", 4}}) {
            const Plan plan
                = squads("", "", "'range': 1, 'squaresAcross': 4, 'squaresDown': 4, 'distance': '" + measure + "'");
            QCOMPARE(combine::readConditions(plan).ranges.front(), range);
        }
    }
};

MUSTER_SUITE(CombineRulesTest)

} // namespace muster::testing

#include "combine_rules_test.moc"
