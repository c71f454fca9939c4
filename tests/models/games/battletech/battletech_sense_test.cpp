// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/body.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/models/games/battletech/support/oracle.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What any player knows about who wins, and a duel against a plain reading of the rules.
class BattletechSenseTest : public QObject
{
    Q_OBJECT

    static std::string mech(
        const std::string& type, const std::string& fields = {}, const std::string& pilot = "veteran")
    {
        return "{'type': '" + type + "', 'pilot': '" + pilot + "'" + (fields.empty() ? "" : ", ") + fields + "}";
    }

    static std::string lance(const std::string& scout = {}, const std::string& pilot = "veteran")
    {
        return mech("Atlas AS7-D", {}, pilot) + "," + mech("Orion ON1-K", {}, pilot) + ","
            + mech("Catapult CPLT-C1", {}, pilot) + "," + mech("Jenner JR7-D", scout, pilot);
    }

    static Plan tossed(const std::string& attackers, const std::string& defenders, const std::string& settings = {})
    {
        return lances(attackers, defenders, "'firstMove': 'toss'" + (settings.empty() ? "" : ", " + settings));
    }

    /// The attackers' share of the fights that are decided.
    static double shareOf(const Plan& plan, int runs = 3000)
    {
        const Odds odds = oddsOf(plan, runs);
        return odds.chance(Outcome::Attacker).p / (odds.chance(Outcome::Attacker).p + odds.chance(Outcome::Defender).p);
    }

    static std::pair<std::string, std::string> written(const DuelOracle::Mech& from, const std::string& name)
    {
        const std::array<std::string, 8> parts{
            "head", "centerTorso", "leftTorso", "rightTorso", "leftArm", "rightArm", "leftLeg", "rightLeg"};
        std::string row
            = "{'type': 'Post', 'gunnery': " + std::to_string(from.gunnery) + ", 'guts': " + std::to_string(from.guts);
        for (const auto& [key, points] : {std::pair("armor", from.armor), {"structure", from.structure}}) {
            row += std::string(", '") + key + "': {";
            for (std::size_t part = 0; part < parts.size(); ++part)
                row += (part > 0 ? ", '" : "'") + parts[part] + "': " + std::to_string(points[part]);
            row += "}";
        }
        std::string equipment;
        std::string entries;
        for (const DuelOracle::Weapon& weapon : from.weapons) {
            const std::string gun = name + parts[weapon.location];
            const std::string comma = entries.empty() ? "" : ", ";
            equipment += comma + "'" + parts[weapon.location] + "': '" + gun + "'";
            entries += comma + "{'kind': 'weapon', 'name': '" + gun + "', 'maxRange': 300, 'mediumRange': "
                + (weapon.isAtLongRange ? "50" : "200") + ", 'damage': " + std::to_string(weapon.damage)
                + ", 'shots': " + std::to_string(weapon.shots) + ", 'accuracy': " + std::to_string(weapon.accuracy)
                + ", 'slots': " + (weapon.takesCriticals ? "1" : "0") + "}";
        }
        return {row + ", 'equipment': {" + equipment + "}}", entries};
    }

private slots:
    void aMirrorMatchIsEvenAtEveryRange()
    {
        for (const int range : {100, 300, 500, 600, 650, 800, 1000})
            VERIFY_NEAR(shareOf(tossed(lance(), lance(), "'range': " + std::to_string(range))), 0.5, 0.05);
    }

    void nobodyWaitsForEver()
    {
        for (const char* settings : {"'range': 600", "'range': 1000", "'detection': 'lowvisibility', 'light': 'night'"})
            QVERIFY2(oddsOf(tossed(lance(), lance(), settings), 1000).chance(Outcome::Draw).p < 0.01, settings);
    }

    void theBetterSideWinsMore_data()
    {
        QTest::addColumn<QByteArray>("better");
        QTest::addColumn<QByteArray>("worse");
        QTest::addColumn<QByteArray>("settings");
        const auto row
            = [](const char* name, const std::string& better, const std::string& worse, const char* settings = "") {
                  QTest::newRow(name) << QByteArray::fromStdString(better) << QByteArray::fromStdString(worse)
                                      << QByteArray(settings);
              };
        const std::string hunchback = "Hunchback HBK-4G";
        row("heavier", mech("Orion ON1-K"), mech("Centurion CN9-A"));
        row("heavier still", mech("Atlas AS7-D"), mech("Orion ON1-K"));
        row("more", mech(hunchback, "'count': 2"), mech(hunchback));
        row("better piloted", mech(hunchback, {}, "elite"), mech(hunchback, {}, "regular"));
        row("a better piloted lance", lance({}, "regular"), lance({}, "green"));
        row("in cover", mech(hunchback, "'walk': 0"), mech(hunchback, "'walk': 0"),
            "'range': 200, 'patches': ['forest -100 0 60']");
        row("in ambush", mech(hunchback, "'doctrine': 'ambush'"), mech(hunchback), "'patches': ['forest -300 0 60']");
        row("seeing further", mech("Awesome AWS-8Q", "'spotter': 1.5"), mech("Awesome AWS-8Q"));
        row("seeing at night", mech("Awesome AWS-8Q", "'equipment': {'leftArm': 'Night vision'}"),
            mech("Awesome AWS-8Q"), "'detection': 'lowvisibility', 'light': 'night'");
        row("with only its fists",
            mech("Atlas AS7-D",
                "'equipment': {'centerTorso': [], 'leftTorso': [], 'rightTorso': [], 'leftArm': [], 'rightArm': []}"),
            mech("Scorpion"), "'range': 90");
    }

    void theBetterSideWinsMore()
    {
        QFETCH(QByteArray, better);
        QFETCH(QByteArray, worse);
        QFETCH(QByteArray, settings);
        const double share = shareOf(tossed(better.toStdString(), worse.toStdString(), settings.toStdString()));
        QVERIFY2(share > 0.53, QByteArray::number(share));
    }

    void anAbilityDoesNoHarm_data()
    {
        QTest::addColumn<QByteArray>("abilities");
        for (const char* each : {"multiTarget", "breachingShot", "evasiveMovement", "acePilot", "bulwark",
                 "coolantVent", "sensorLock", "masterTactician"})
            QTest::newRow(each) << QByteArray(each);
    }

    void anAbilityDoesNoHarm()
    {
        QFETCH(QByteArray, abilities);
        const std::string given = "'abilities': '" + abilities.toStdString() + "'";
        const auto pair = [](const std::string& fields) {
            return mech("Orion ON1-K", fields, "elite") + "," + mech("Centurion CN9-A", fields, "elite");
        };
        // Three standard errors of 3,000 fights are 2.7 points.
        for (const double share :
            {shareOf(tossed(pair(given), pair({}))), shareOf(tossed(lance(given, "elite"), lance({}, "elite"))),
                shareOf(tossed(
                    lance(given, "elite"), lance({}, "elite"), "'detection': 'lowvisibility', 'light': 'night'"))})
            QVERIFY2(share > 0.473, QByteArray::number(share));
    }

    void threePpcsDoNotBrawl_data()
    {
        QTest::addColumn<QByteArray>("pilot");
        for (const char* each : {"regular", "veteran", "elite"})
            QTest::newRow(each) << QByteArray(each);
    }

    void threePpcsDoNotBrawl()
    {
        QFETCH(QByteArray, pilot);
        // Against a mech that is no faster, and so cannot force it.
        const Plan plan
            = tossed(mech("Awesome AWS-8Q", {}, pilot.toStdString()), mech("Stalker STK-3F", {}, "regular"));
        int near = 0;
        int attacks = 0;
        for (int trial = 0; trial < 50; ++trial) {
            for (const Logged& attack : eventsOf(plan, trial, "attack")) {
                attacks += attack.actor == 0 ? 1 : 0;
                near += attack.actor == 0 && attack["distance"] < 90 ? 1 : 0;
            }
        }
        QVERIFY2(attacks > 100 && near * 10 < attacks, QByteArray::number(near) + " of " + QByteArray::number(attacks));
    }

    void aMechBetweenTwoEnemiesHidesItsBack()
    {
        const std::string armored = "'armor': {'centerTorso': 9000}, 'position': ";
        const Plan plan = lances(mech("Atlas AS7-D", "'position': [0, 0], 'walk': 1, 'sprint': 1"),
            post("'M Laser'", armored + "[200, 0]") + "," + post("'M Laser'", armored + "[-200, 0]"), "'rounds': 3");
        int attacks = 0;
        for (const Logged& attack : eventsOf(plan, 0, "attack")) {
            // By the second round it has fired, and so has turned.
            if (attack.target == 0 && attack.round > 1) {
                ++attacks;
                QVERIFY(attack["quadrant"] != static_cast<int>(battletech::Quadrant::Behind));
            }
        }
        QCOMPARE(attacks, 4);
    }

    void fireSupportStaysBehindItsHill()
    {
        const Plan plan = lances(
            mech("LRM Carrier", "'position': [-520, 0]") + "," + mech("Atlas AS7-D", "'position': [-200, 150]"),
            mech("Awesome AWS-8Q", "'position': [0, 0], 'walk': 0, 'spotter': 3"),
            "'rounds': 2, 'patches': ['hill -400 0 90']");
        int attacks = 0;
        for (const Logged& attack : eventsOf(plan, 0, "attack")) {
            attacks += attack.actor == 0 ? 1 : 0;
            QVERIFY(attack.actor != 0 || attack["distance"] > 490);
        }
        QVERIFY(attacks > 0);
    }

    void aScoutDoesNotChargeAlone()
    {
        const Plan plan = tossed(lance(), lance() + "," + lance(), "'range': 900, 'rounds': 2");
        for (int trial = 0; trial < 20; ++trial) {
            for (const Logged& attack : eventsOf(plan, trial, "attack"))
                QVERIFY(attack.target != 3 || attack["distance"] > 270);
        }
    }

    void anAmbusherStaysInItsWood()
    {
        const Plan plan = tossed(mech("Hunchback HBK-4G", "'doctrine': 'ambush'"), mech("Hunchback HBK-4G"),
            "'patches': ['forest -300 0 60']");
        int covered = 0;
        int volleys = 0;
        for (int trial = 0; trial < 50; ++trial) {
            for (const Logged& volley : eventsOf(plan, trial, "volley")) {
                volleys += volley.target == 0 && volley["gun"] >= 0 ? 1 : 0;
                covered += volley.target == 0 && volley["guard"] > 0 ? 1 : 0;
            }
        }
        QVERIFY2(volleys > 100 && covered > 0.7 * volleys,
            QByteArray::number(covered) + " of " + QByteArray::number(volleys));
    }

    void aDuelAgreesWithTheOracle()
    {
        std::mt19937 random(7); // NOLINT(cert-msc32-c, cert-msc51-cpp): tests are seeded
        const auto between
            = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
        const auto anyMech = [&] {
            DuelOracle::Mech made{between(1, 10), between(1, 10)};
            for (int part = 0; part < 8; ++part) {
                made.armor[part] = between(30, 70);
                made.structure[part] = part >= 6 ? 9000 : between(30, 70);
                if (part >= 1 && part <= 5)
                    made.weapons.push_back(
                        {part, between(10, 25), between(1, 2), between(-1, 4), between(0, 1) == 1, part != 1});
            }
            return made;
        };
        for (int duel = 0; duel < 12; ++duel) {
            constexpr int runs = 6000;
            const DuelOracle::Mech first = anyMech();
            const DuelOracle::Mech second = anyMech();
            const auto [attacker, itsWeapons] = written(first, "A ");
            const auto [defender, theirs] = written(second, "D ");
            const Odds odds
                = oddsOf(lances(attacker, defender, "'range': 100, 'rounds': 200", itsWeapons + "," + theirs), runs);
            DuelOracle oracle;
            Sample rounds;
            double wins = 0;
            for (int trial = 0; trial < runs; ++trial) {
                const DuelOracle::Trial fought = oracle.fight(first, second);
                rounds.add(fought.rounds, trial);
                wins += fought.firstWins ? 1.0 / runs : 0;
            }
            VERIFY_NEAR(odds.chance(Outcome::Attacker).p, wins, 0.035);
            QVERIFY(agree(odds.tally.rounds(), rounds));
        }
    }
};

MUSTER_SUITE(BattletechSenseTest)

} // namespace muster::testing

#include "battletech_sense_test.moc"
