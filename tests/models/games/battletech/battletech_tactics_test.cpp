// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/battletech/support/firing_range.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

/// When units act, where they go, and whom they fire on.
class BattletechTacticsTest : public QObject
{
    Q_OBJECT

    static double distanceAtEnd(const Plan& plan, int one, int other)
    {
        const Replay replay(plan, gameOf(plan).prepare(plan), 1, 0);
        return distanceBetween(replay.frames().back().poses[one].at, replay.frames().back().poses[other].at);
    }

private slots:
    void phasesRunByWeightAndSidesAlternate()
    {
        const Plan plan = lances(
            "{'type': 'Atlas AS7-D'}, {'type': 'Scorpion'}, {'type': 'Locust LCT-1V'}, {'type': 'Jenner JR7-D'}",
            "{'type': 'Orion ON1-K'}, {'type': 'Commando COM-2D'}, {'type': 'Panther PNT-9R', 'abilities': 'masterTactician'}, {'type': 'Manticore'}",
            "'range': 4000, 'rounds': 1");
        std::vector<int> order;
        for (const Logged& move : eventsOf(plan, 0, "move"))
            order.push_back(move.actor);
        // With nobody to fire on, the Master Tactician defers.
        QCOMPARE(order, std::vector({2, 5, 3, 6, 1, 4, 0, 7}));
        const Plan near
            = lances(post("'PPC'"), post("'PPC'", "'abilities': 'masterTactician'"), "'range': 200, 'rounds': 1");
        QCOMPARE(eventsOf(near, 0, "move").at(0).actor, 1);
    }

    void doctrinesKeepTheirRanges()
    {
        const std::string settings = "'detection': 'book', 'range': 900, 'rounds': 8, " + always(1);
        const auto griffin = [](const std::string& fields) { return "{'type': 'Griffin GRF-1N', " + fields + "}"; };
        const std::string target = frail("", ", 'armor': {'centerTorso': 9999}");
        const auto isBetween
            = [](double distance, double least, double most) { return distance >= least && distance <= most; };
        QVERIFY(isBetween(distanceAtEnd(lances(griffin("'doctrine': 'hold'"), target, settings), 0, 1), 280, 420));
        QVERIFY(isBetween(
            distanceAtEnd(lances(griffin("'doctrine': 'hold', 'keepRange': 240"), target, settings), 0, 1), 160, 240));
        QVERIFY(isBetween(
            distanceAtEnd(lances(griffin("'doctrine': 'hold'"), target, settings + ", 'light': 'night'"), 0, 1), 0,
            150));
        const std::string inAWood = "'range': 380, 'rounds': 8, 'patches': ['forest 0 0 900'], " + always(1);
        QVERIFY(isBetween(distanceAtEnd(lances(griffin("'doctrine': 'hold'"), target, inAWood), 0, 1), 0, 150));
        QVERIFY(isBetween(distanceAtEnd(lances("{'type': 'Hunchback HBK-4G'}", target, settings), 0, 1), 30, 180));
        QCOMPARE(distanceAtEnd(lances(griffin("'doctrine': 'ambush'"), target, settings), 0, 1), 900);
    }

    void aPilotClosesOnConcealmentThatGrowsWithRange()
    {
        // Its PPC and LRM reach 630 m, and the book's penalty starts beyond a third of a weapon's range.
        const auto rangeKeptFrom = [](const std::string& gear) {
            return distanceAtEnd(
                lances("{'type': 'Griffin GRF-1N'}", post("'M Laser'" + gear, "'armor': {'centerTorso': 9000}"),
                    "'detection': 'book', 'range': 500, 'rounds': 6, 'harm': {'health': 1000}"),
                0, 1);
        };
        QVERIFY(rangeKeptFrom("") > 270);
        QVERIFY(rangeKeptFrom(", 'Null signature system'") < rangeKeptFrom("") - 30);
    }

    void supportFiresOverAHillAtWhatASpotterSees()
    {
        const Plan plan = lances(
            "{'type': 'LRM Carrier', 'position': [0, 0]}, {'type': 'Locust LCT-1V', 'doctrine': 'spot', 'position': [300, 400]}",
            post("'PPC', 'PPC', 'PPC'", "'position': [400, 0], 'gunnery': 10, 'sinking': 200"),
            "'rounds': 1, 'harm': {'health': 1000}, 'patches': ['hill 150 0 90']");
        // In some battles the spotter falls before the carrier's turn.
        std::vector<Logged> volleys;
        for (int trial = 0; trial < 10; ++trial) {
            std::ranges::copy_if(eventsOf(plan, trial, "volley"), std::back_inserter(volleys),
                [](const Logged& volley) { return volley.actor == 0; });
        }
        QVERIFY(volleys.size() >= 15);
        for (const Logged& volley : volleys)
            QCOMPARE(volley["indirect"], 3);
    }

    void aSensorLockLetsTheLanceFireAtABlip()
    {
        const auto story = [](const std::string& ability) {
            return storyOf(lances(post("'Popgun'", "'weightClass': 'light', 'abilities': [" + ability + "]") + ","
                                   + post("'PPC'", "'gunnery': 10"),
                               post("'Popgun'"), "'range': 390, 'rounds': 1"),
                {{"sensorLock", {}}, {"attack", {}}});
        };
        QCOMPARE(story(""), u"");
        QCOMPARE(story("'sensorLock'"), u"sensorLock, attack");
    }

    void multiTargetNeverPicksStealthSecond()
    {
        const auto targets = [](const std::string& near) {
            const Plan plan = lances(post("'PPC', 'S Laser'", "'abilities': 'multiTarget', 'position': [0, 0]"),
                post("'Popgun'", "'position': [300, 0]") + ","
                    + post(near, "'position': [30, 5], 'armor': {'head': 99999}"),
                "'detection': 'book', 'rounds': 1");
            return eventsOf(plan, 0, "attack").size();
        };
        QCOMPARE(targets(""), 2U);
        QCOMPARE(targets("'Stealth armor', 'Guardian ECM'"), 1U);
    }

    void underTheModACalledShotNeedsAGoodLook()
    {
        const auto isCalled = [](int range, const std::string& sensors) {
            Plan plan = lances(post("'PPC'", "'effects': ['LV_ADVANCED_SENSORS Set " + sensors + "']"),
                post("'Popgun'"), "'detection': 'lowvisibility', 'rounds': 2, 'range': " + std::to_string(range));
            plan.groups[0].fields.set("precisionStrikes", 2);
            return eventsOf(plan, 0, "attack").back()["called"] != 0;
        };
        // Identification by sight reaches 210 m.
        QVERIFY(isCalled(210, "-50"));
        QVERIFY(!isCalled(211, "-50"));
        QVERIFY(isCalled(211, "50"));
    }
};

MUSTER_SUITE(BattletechTacticsTest)

} // namespace muster::testing

#include "battletech_tactics_test.moc"
