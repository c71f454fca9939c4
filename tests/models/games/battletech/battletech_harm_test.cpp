// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/body.h"
#include "tests/models/games/battletech/support/firing_range.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <array>
#include <map>
#include <numeric>

namespace muster::testing {

/// What hits, heat and falls do to a unit in a fight.
class BattletechHarmTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLocationHasItsShareOfTheRolls()
    {
        using battletech::PerPart;
        for (const PerPart& weights : {PerPart{1, 16, 14, 14, 10, 10, 8, 8}, {1, 4, 28, 0, 28, 0, 28, 0}, {1},
                 {0, 0, 0, 0, 0, 0, 0, 0.3}, {5, 5, 5, 5, 5, 5, 5, 5}}) {
            const battletech::HitTable table(weights);
            constexpr int steps = 1 << 16;
            PerPart rolls{};
            // The lowest and the highest roll of each step.
            for (std::uint32_t step = 0; step < steps; ++step) {
                rolls[table.partAt(step << 16U)] += 0.5;
                rolls[table.partAt(step << 16U | 0xffffU)] += 0.5;
            }
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            for (std::size_t part = 0; part < weights.size(); ++part)
                VERIFY_NEAR(rolls[part] / steps, weights[part] / total, weights[part] == 0 ? 0 : 1e-4);
        }
    }

    void hitsFallByTheTableAndCalledShotsLeanOnIt()
    {
        const auto shareOf = [](const Plan& plan, int part) {
            std::array<double, 2> hits{};
            for (int trial = 0; trial < 400; ++trial) {
                for (const Logged& hit : eventsOf(plan, trial, "hit"))
                    hits[hit["location"] == part ? 1 : 0] += hit["hits"];
            }
            return hits[1] / (hits[0] + hits[1]);
        };
        const std::string armored = "'guts': 10, 'heading': 270";
        const std::string sturdy = "'rounds': 1, 'harm': {'health': 1000}";
        VERIFY_NEAR(
            shareOf(firingRange("'damage': 1, 'shots': 50", post("'Popgun'", armored), sturdy), 1), 16.0 / 81, 0.012);
        // Facing north, it has the attacker on its left.
        VERIFY_NEAR(shareOf(firingRange("'damage': 1, 'shots': 50", post("'Popgun'", "'heading': 0"), sturdy), 4),
            28.0 / 89, 0.014);
        Plan called = firingRange("'damage': 1", post("'Popgun'"), sturdy, ", 'tactics': 9");
        called.groups[0].fields.set("precisionStrikes", 1);
        VERIFY_NEAR(shareOf(called, 1), 120.0 / 185, 0.08);
    }

    void damagePassesInwardAndATorsoTakesItsArm()
    {
        const std::string body
            = ", 'armor': {'leftArm': 10, 'leftTorso': 20, 'centerTorso': 30}, 'structure': {'leftArm': 15, 'leftTorso': 25, 'centerTorso': 40}";
        const std::map<std::string, std::vector<std::string>> told{
            {"hit", {"location", "damage"}}, {"locationLost", {"location"}}, {"injury", {}}, {"out", {"fate"}}};
        // From round 2 on, the target has braced.
        QCOMPARE(storyOf(firingRange("'damage': 80", frail("", body), "'rounds': 2, " + always(4)), told),
            u"hit 4 25, locationLost 4, hit 2 45, locationLost 2, hit 1 10, injury, hit 1 60, locationLost 1, out 1");
        QCOMPARE(storyOf(firingRange("'damage': 45", frail("", body), "'rounds': 1, " + always(2)), told),
            u"hit 2 45, locationLost 2, locationLost 4, injury");
    }

    void aShotFromBehindMeetsRearArmorAndNoGuard()
    {
        const Plan plan = firingRange("'damage': 40",
            post("'Popgun'", "'heading': 90, 'armor': {'centerTorso': 99}, 'rearArmor': {'centerTorso': 15}"),
            "'rounds': 1, 'patches': ['forest 50 0 9'], 'harm': {'rear': [0, 1, 0, 0, 0, 0, 0, 0]}");
        QCOMPARE(storyOf(plan, {{"hit", {"rear", "damage", "structureLeft"}}}), u"hit 1 40 8975");
        const auto inCover = [](const std::string& shooter) {
            return storyOf(
                firingRange("'damage': 40", post("'Popgun'"), "'rounds': 1, 'patches': ['forest 50 0 9']", shooter),
                {{"attack", {"damage"}}});
        };
        QCOMPARE(inCover(""), u"attack 32");
        QCOMPARE(inCover(", 'abilities': 'breachingShot'"), u"attack 40");
    }

    void aVehicleHasThreeQuartersAndDiesWithAnyLocation()
    {
        // A Scorpion's front has 80 armor and 15 structure, and it acts first.
        const auto story = [](const std::string& damage) {
            return storyOf(firingRange("'accuracy': -9, 'damage': " + damage,
                               "{'type': 'Scorpion', 'walk': 0, 'equipment': {'turret': 'Popgun'}}",
                               "'rounds': 1, 'harm': {'vehicleEnd': [0, 1, 0], 'perGuard': 0}"),
                {{"hit", {"structureLeft"}}, {"out", {}}});
        };
        QCOMPARE(story("71"), u"hit 0.25");
        QCOMPARE(story("71.25"), u"hit 0, out");
    }

    void headHitsIncapacitate()
    {
        const std::map<std::string, std::vector<std::string>> told{{"injury", {"injuries"}}, {"out", {"fate"}}};
        QCOMPARE(storyOf(firingRange("'damage': 1", post("'Popgun'"), always(0)), told),
            u"injury 1, injury 2, injury 3, out 2");
        QCOMPARE(storyOf(firingRange("'damage': 1", post("'Popgun'", "'guts': 7"), always(0)), told),
            u"injury 1, injury 2, injury 3, injury 4, injury 5, out 2");
    }

    void criticalHits()
    {
        const std::map<std::string, std::vector<std::string>> told{
            {"critical", {"result"}}, {"locationLost", {"location"}}, {"injury", {"cause"}}};
        const auto story = [&](const std::string& item) {
            return storyOf(
                firingRange("'damage': 1, 'critical': 2", frail("'leftArm': " + item), "'rounds': 3, " + always(4)),
                told);
        };
        QCOMPARE(story("'S Laser'"), u"critical 0, critical 1");
        QCOMPARE(story("'Heat Sink'"), u"critical 1");
        QCOMPARE(story("'SRM Ammo'"), u"critical 2, locationLost 4, injury 3");

        const Plan plain = firingRange("'damage': 1", frail("'leftArm': 'Heat Sink'"), "'rounds': 1, " + always(4));
        Plan computer = plain;
        computer.groups[0].fields.set("computer", true);
        for (const auto& [plan, expected] : {std::pair(plain, 0.95 * 0.5), {computer, 0.95 * 0.1}}) {
            double count = 0;
            for (int trial = 0; trial < 1000; ++trial)
                count += static_cast<double>(eventsOf(plan, trial, "critical").size());
            VERIFY_NEAR(count / 1000, expected, 0.05);
        }
    }

    void aCriticalHitOnItsEcmStripsStealth()
    {
        const auto story = [](const std::string& equipment) {
            return storyOf(lances(post("'Test gun'", "'gunnery': 10"), frail(equipment),
                               "'detection': 'book', 'range': 500, 'rounds': 2, " + always(4),
                               "{'kind': 'weapon', 'name': 'Test gun', 'maxRange': 600, 'damage': 1, 'critical': 2}"),
                {{"volley", {"concealment"}}});
        };
        QCOMPARE(story("'leftArm': 'Guardian ECM', 'rightArm': 'Stealth armor'"), u"volley 4, volley 0");
        QCOMPARE(story("'leftArm': 'Null signature system'"), u"volley 4, volley 0");
        QCOMPARE(story("'rightArm': 'Null signature system'"), u"volley 4, volley 4");
    }

    void heatBuildsAndAMechKeepsWithinItsLimit()
    {
        const std::map<std::string, std::vector<std::string>> told{
            {"attack", {"round"}}, {"overheat", {"heat", "damage"}}, {"shutdown", {}}};
        const std::string hot = "'damage': 1, 'heat': 70";
        const std::string target = post("'Popgun'");
        // 40 after one shot; a second would leave 80, so it cools to 10 first.
        QCOMPARE(storyOf(firingRange(hot, target, "'rounds': 4"), told), u"attack 1, attack 3");
        QCOMPARE(storyOf(firingRange(hot, target, "'rounds': 5", ", 'heatRisk': 100"), told),
            u"attack 1, attack 2, overheat 80 7, attack 3, overheat 120 7, shutdown, attack 5");
        QCOMPARE(storyOf(firingRange("'damage': 1, 'heat': 90", target, "'rounds': 1, 'biome': 'lunar'",
                             ", 'heatRisk': 100, 'heatSinks': 2"),
                     told),
            u"attack 1, overheat 66.6 7");
        QCOMPARE(storyOf(firingRange("'damage': 1, 'heatDamage': 95", target), told), u"attack 1, overheat 65 7");
    }

    void onlyAnUnsteadyMechFalls()
    {
        const std::map<std::string, std::vector<std::string>> told{
            {"unsteady", {"round"}}, {"knockdown", {"round"}}, {"injury", {"cause"}}};
        const auto story = [&](const std::string& instability, const std::string& target) {
            return storyOf(lances(post("'Test gun'", "'gunnery': 10, 'count': 2, 'weightClass': 'light'"),
                               post("'Popgun'", "'stability': 100" + target), "'range': 100, 'rounds': 1, " + always(1),
                               "{'kind': 'weapon', 'name': 'Test gun', 'maxRange': 600, 'damage': 1, 'instability': "
                                   + instability + "}"),
                told);
        };
        QCOMPARE(story("20", ""), u"");
        QCOMPARE(story("20.5", ""), u"unsteady 1");
        QCOMPARE(story("50", ""), u"unsteady 1, knockdown 1, injury 1");
        QCOMPARE(story("50", ", 'piloting': 4"), u"unsteady 1");
    }
};

MUSTER_SUITE(BattletechHarmTest)

} // namespace muster::testing

#include "battletech_harm_test.moc"
