// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class ColonyTest : public QObject
{
    Q_OBJECT

    /// Rows give their own attack, shield and hull. A Hull costs 1,000 / 500 / 100 and carries 15; a Wall costs 300.
    static Plan colony(const std::string& attackers, const std::string& defenders, const std::string& planet = {},
        const std::string& settings = {}, const std::string& fleet = {})
    {
        return planFrom("{'game': 'colony', 'settings': {" + settings + R"(}, 'catalogue': [
            {'kind': 'ship', 'name': 'Hull', 'attack': 50, 'shield': 10, 'hull': 400, 'cargo': 15, 'cost': {'metal': 1000, 'crystal': 500, 'deuterium': 100}},
            {'kind': 'defence', 'name': 'Wall', 'attack': 1, 'shield': 10000, 'hull': 10000, 'cost': {'metal': 300}}], 'groups': [{)"
            + fleet + "'side': 'attacker', 'units': [" + attackers + "]}, {" + planet + "'side': 'defender', 'units': ["
            + defenders + "]}]}");
    }

    static Odds exactOdds(const Plan& plan) { return computeOdds(plan, *gameOf(plan).prepare(plan), {}); }

private slots:
    void workedBattles()
    {
        const Plan duel = colony("{'type': 'Hull'}", "{'type': 'Hull', 'attack': 80, 'shield': 20, 'hull': 200}");
        const Odds lost = exactOdds(duel);
        QVERIFY(lost.exact);
        QCOMPARE(lost.chance(Outcome::Defender).p, 1);
        QCOMPARE(lost.tally.rounds().mean(), 6);
        QCOMPARE(loggedIn(replayOf(duel), 6, "shot", "hullAfter", Side::Attacker), 20);

        const std::string glass = "{'type': 'Hull', 'attack': 100, 'shield': 0, 'hull': 100}";
        const Odds mutual = exactOdds(colony(glass, glass));
        QCOMPARE(endingOf(mutual, "bothDestroyed"), 1);
        QCOMPARE(mutual.tally.rounds().mean(), 1);

        const Plan held = colony("{'type': 'Hull', 'count': 200}", "{'type': 'Wall'}");
        QCOMPARE(endingOf(exactOdds(held), "bothStand"), 1);
        QCOMPARE(loggedIn(replayOf(held), 6, "volley", "soaked", Side::Attacker), 10'000);

        const Odds won = exactOdds(colony("{'type': 'Hull', 'count': 300}", "{'type': 'Wall'}",
            "'resources': {'metal': 10000, 'crystal': 6000, 'deuterium': 2000},"));
        QVERIFY(won.exact);
        QCOMPARE(won.chance(Outcome::Attacker).p, 1);
        QCOMPARE(won.tally.rounds().mean(), 2);
        QCOMPARE(figureOf(won, "loot.metal"), 2500);
        QCOMPARE(figureOf(won, "loot.crystal"), 1500);
        QCOMPARE(figureOf(won, "loot.deuterium"), 500);
        QCOMPARE(figureOf(won, "profit.defender"), -4800);
    }

    void anUndefendedPlanetFallsInNoRounds()
    {
        const std::string stock = "'resources': {'metal': 101, 'crystal': 7},";
        const Odds odds = exactOdds(colony("{'type': 'Hull', 'count': 4}", "", stock));
        QCOMPARE(odds.chance(Outcome::Attacker).p, 1);
        QCOMPARE(odds.tally.rounds().mean(), 0);
        QCOMPARE(figureOf(odds, "loot.metal"), 50);
        QCOMPARE(figureOf(odds, "loot.crystal"), 3);
        QCOMPARE(
            figureOf(exactOdds(colony("{'type': 'Hull', 'count': 4}", "", stock, {}, "'aboard': 33,")), "loot.metal"),
            101 * 27 / 108);
        VERIFY_CONTAINS(warningsOf(colony("", "{'type': 'Wall'}")), "no attackers");
    }

    void lootOfAHugeStoreIsExact()
    {
        const Odds odds = exactOdds(colony("{'type': 'Hull', 'count': 10000000000}", "",
            "'resources': {'metal': 900000000000000, 'crystal': 100000000000000},"));
        QCOMPARE(odds.tally.figure(0).most().value, 135'000'000'000);
    }

    void researchIsLinearAndUnrounded()
    {
        // 5 × 1.1 is 5.5, so two shots do 11: just enough for a hull of 10 × 1.1, and not for one of 10 × 1.2.
        const auto roundsAgainst = [](const std::string& level) {
            return replayOf(colony("{'type': 'Hull', 'attack': 5}", "{'type': 'Wall', 'shield': 0, 'hull': 10}",
                                "'research': {'armour': " + level + "},", {}, "'research': {'weapons': 1},"))
                .result()
                .rounds;
        };
        QCOMPARE(roundsAgainst("1"), 2);
        QCOMPARE(roundsAgainst("2"), 3);
    }

    void onlyWhatIsReadyFights()
    {
        const auto outcomeAt = [](const std::string& arrival) {
            return replayOf(
                colony("{'type': 'Hull'}", "{'type': 'Wall', 'readyAt': '1:30'}", {}, "'arrival': '" + arrival + "'"))
                .ending()
                .outcome;
        };
        QCOMPARE(outcomeAt("1h 29m 59s"), Outcome::Attacker);
        QCOMPARE(outcomeAt("90m"), Outcome::Draw);
        const Plan late = colony("{'type': 'Hull'}", "{'type': 'Wall'}", {}, "'arrival': 60",
            "'research': {'weapons': 3}, 'researchReadyAt': {'weapons': 61},");
        QCOMPARE(measureOf(gameOf(late).views(late)->damageTable({}), 0, "damagePerHit"), 60);
        VERIFY_CONTAINS(say(gameOf(late).review(late)->summaries().front().details),
            "Pulse Optics 2, Deflector Theory 0, Hull Plating 0");
    }

    void aFleetTurnsBack()
    {
        const Odds odds = exactOdds(colony("{'type': 'Hull', 'count': 300}", "{'type': 'Wall'}",
            "'resources': {'metal': 10000},", "'relations': 'newcomer'"));
        QCOMPARE(endingOf(odds, "turnedBack"), 1);
        QCOMPARE(odds.tally.survivors(1).mean(), 1);
        QCOMPARE(figureOf(odds, "loot.metal"), 0);
    }

    void debrisAndPointsComeFromShipsAndNothingIsRepaired()
    {
        const Plan plan = colony("{'type': 'Hull', 'count': 5000, 'attack': 1000000}",
            "{'type': 'Hull', 'count': 3}, {'type': 'Wall', 'count': 2}", {}, "'pointsPerThousand': {'deuterium': 10}");
        const Odds odds = oddsOf(plan, 10);
        QCOMPARE(figureOf(odds, "debris.metal"), 900);
        QCOMPARE(figureOf(odds, "debris.crystal"), 450);
        QCOMPARE(figureOf(odds, "debris.deuterium"), 0);
        QCOMPARE(figureOf(odds, "losses.defender"), 5400);
        QCOMPARE(figureOf(odds, "pointsLost.defender"), 8.1);
        QVERIFY(planAfterTrial(plan).groups[1].units.empty());
    }

    void aPlanMayNameItsOwnResources()
    {
        const Odds odds
            = exactOdds(colony("{'type': 'Hull', 'count': 2}", "", "'resources': {'metal': 50, 'spice': 250},"));
        QCOMPARE(figureOf(odds, "loot.spice"), 25);
        QCOMPARE(figureOf(odds, "loot.metal"), 5);
    }
};

MUSTER_SUITE(ColonyTest)

} // namespace muster::testing

#include "colony_test.moc"
