// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/lab.h"
#include "models/plan/opponents.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What any player knows about captains and outfits, and what ge-next's droids do.
class EmpireSenseTest : public QObject
{
    Q_OBJECT

    static Plan stock(const std::string& attacker, const std::string& defenders, const std::string& settings = {})
    {
        return planFrom("{'format': 1, 'game': 'empire', 'settings': {" + settings
            + "}, 'groups': [{'side': 'attacker', 'units': [" + attacker + "]}, {'side': 'defender', 'units': ["
            + defenders + "]}]}");
    }

    static std::string destroyer(int phaser, int shield, int reaction)
    {
        return "{'type': 'Destroyer', 'torpedoes': 10, 'decoys': 10, 'phaser': " + std::to_string(phaser)
            + ", 'shield': " + std::to_string(shield) + ", 'reaction': " + std::to_string(reaction) + "}";
    }

    /// The attacker's wins, less its losses, against a Destroyer of marks 5 and 5 and one second.
    static double leadOf(const std::string& attacker)
    {
        const Odds odds = oddsOf(stock(attacker, destroyer(5, 5, 1)), 4000);
        return odds.chance(Outcome::Attacker).p - odds.chance(Outcome::Defender).p;
    }

private slots:
    void equipmentMattersAndOneSecondDoesNotDecide()
    {
        VERIFY_NEAR(leadOf(destroyer(5, 5, 1)), 0, 0.05);
        QVERIFY(leadOf(destroyer(5, 15, 1)) > 0.08);
        QVERIFY(leadOf(destroyer(7, 5, 1)) > 0.08);
        const double quicker = leadOf(destroyer(5, 5, 0));
        QVERIFY2(quicker > 0.08 && quicker < 0.6, QByteArray::number(quicker));
    }

    void noShieldIsDroppedForAShotThatDoesNothing()
    {
        // Mark 1 deals 28 here. That drains 11 of a mark 10 shield, which regains 300 before the next shot.
        Encounter weak(classic, {captain("hold", "'phaser': 1, 'shield': 5")}, {idle("'shield': 10")}, "'range': 1000");
        weak.run(120);
        QCOMPARE(weak.typed(0), QStringList());
        Encounter open(classic, {captain("hold", "'phaser': 1, 'shield': 5")},
            {idle("'shield': 10, 'shieldsUp': false")}, "'range': 1000");
        open.run(3);
        QVERIFY(open.typed(0).value(0).startsWith(u"PHA"));
    }

    void aFleeingCaptainKeepsToOneWayOut()
    {
        Encounter chase(classic, {captain("flee", placedAt(0))},
            {cybertron(placedAt(9000, 2000)), cybertron(placedAt(-9500, 2000))});
        chase.run(120);
        QCOMPARE(chase.typed(0).filter(u"WAR"_s).size(), 1);
        // Both are a little to the south.
        QVERIFY(chase.a().orderedCourse.y < -0.8);
    }

    void aDroidOfNextCallsForHelpAndTurnsAway()
    {
        Encounter raid(geNext, {idle("'phaser': 3")}, {droid("'loadout': 2, 'shield': 10")}, "'range': 5000");
        raid.run(60);
        QCOMPARE(raid.b().orderedSpeed, 0);
        raid.type(0, "PHA 0");
        raid.run(3);
        QCOMPARE(raid.said().filter(u"calls for help"_s).size(), 1);
        QCOMPARE(raid.b().orderedSpeed, 990);
        VERIFY_NEAR(raid.b().orderedHeading, 90, 25);
        raid.b().damage = 51;
        raid.run(12);
        QCOMPARE(raid.b().orderedSpeed, 10'000);
    }

    void aDefenseDroneAvengesItsFaction()
    {
        const auto hunts = [](int faction) {
            Encounter raid(geNext, {idle("'phaser': 10")},
                {droid("'loadout': 1, 'faction': 2, 'damf': 200, 'shieldsUp': false, " + placedAt(1000)),
                    droid("'loadout': 5, 'faction': " + std::to_string(faction) + ", " + placedAt(0, 60'000))});
            raid.a().at = raid.b().at - Point{1000, 0};
            raid.type(0, ("PHA " + std::to_string(std::lround(raid.a().bearingOf(raid.b().at)))).c_str());
            raid.run(60);
            return raid.ship(2).mind.quarry == 0;
        };
        QVERIFY(hunts(2));
        QVERIFY(!hunts(3));
    }

    void theShipyardCountsTonsAndCredits()
    {
        Plan plan = stock("{'type': 'Destroyer', 'torpedoes': 10}", "", "'edition': 'next'");
        const Lab& yard = *gameOf(plan).lab();
        const auto spent = [&] { return yard.fitOf(plan, {0, 0}).capacities.at(1).used; };
        const Value::List prices = plan.settings.at("itemPrices").list();
        QCOMPARE(spent(), 10 * prices.at(2).number());
        const Entry& armor = *builtInCatalogue(gameOf(plan)).find("Armor plating", {"next"});
        yard.mount(plan, plan.row({0, 0}), "upgrades", armor);
        QCOMPARE(yard.fitOf(plan, {0, 0}).bays.back().items.at(0).name, "Armor plating");
        QCOMPARE(spent(), 10 * prices.at(2).number() + plan.settings.at("upgradePrices").list().at(1).number() * 1.75);
        yard.useShortcut(plan, plan.row({0, 0}), "stock");
        QCOMPARE(spent(), 0);
    }

    void everyOutfitKeepsToItsBudget()
    {
        for (const double budget : {0.0, 3000.0, 100'000.0, 1e6}) {
            const Plan plan = stock("{'type': 'Destroyer'}", "{'type': 'Cybertron Scout'}");
            const std::vector<Refit> outfits = gameOf(plan).lab()->refits(plan, {0, 0}, {.budget = budget});
            QCOMPARE(outfits.empty(), budget == 0);
            for (const Refit& outfit : outfits) {
                Plan changed = plan;
                changed.row({0, 0}) = outfit.row;
                QVERIFY(gameOf(plan).lab()->fitOf(changed, {0, 0}).capacities.at(1).used <= budget);
                QCOMPARE(warningsOf(changed), QString());
            }
        }
    }

    void thePreyIsTheEditionsOwn()
    {
        const auto prey = [](const std::string& edition) {
            const Plan plan = stock("{'type': 'Destroyer'}", "", "'edition': '" + edition + "'");
            std::vector<Opponent> opponents;
            for (int twice = 0; twice < 2; ++twice)
                addPrey(opponents, plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
            return opponents.size();
        };
        const auto listed = [](const char* table) {
            return static_cast<std::size_t>(
                std::ranges::count_if(empireTable(table), [](const CsvRow& row) { return row["type"] != "USER"; }));
        };
        QCOMPARE(prey("classic"), listed("ships_classic"));
        QCOMPARE(prey("next"), listed("ships_next"));
    }
};

MUSTER_SUITE(EmpireSenseTest)

} // namespace muster::testing

#include "empire_sense_test.moc"
