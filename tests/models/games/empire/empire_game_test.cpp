// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/replay.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/list.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

using namespace Qt::StringLiterals;

namespace muster::testing {

using namespace empire;

/// What the player is given and told.
class EmpireGameTest : public QObject
{
    Q_OBJECT

    static Plan duel(const char* edition, const std::string& settings = "'range': 5000")
    {
        return spacePlan(edition, {"{'type': 'Destroyer', 'phaser': 10, 'torpedoes': 5}"},
            {"{'type': 'Destroyer', 'name': 'Foe', 'shield': 5}"}, settings);
    }

    static Chart chartOf(const Plan& plan, const char* id)
    {
        const std::vector<Chart> charts = empireGame().views(plan)->charts({});
        return charts.at(std::ranges::find(charts, id, &Chart::id) - charts.begin());
    }

    static double heightAt(const Series& series, double x)
    {
        return series.points.at(std::ranges::find(series.points, x, &Point::x) - series.points.begin()).y;
    }

    static std::string arbitraryShip(const char* edition)
    {
        const std::vector<const Entry*> entries
            = builtInCatalogue(empireGame()).entriesIn(empireGame().scopesOf(spacePlan(edition, {}, {})));
        const Entry& type = **rc::gen::suchThat(
            rc::gen::elementOf(entries), [](const Entry* entry) { return entry->kind != "upgrade"; });
        const auto number = [](const char* key, int below) {
            return std::string(", '") + key + "': " + std::to_string(*rc::gen::resize(100, rc::gen::inRange(0, below)));
        };
        std::string row = "{'type': '" + type.name + "', 'position': {'x': 0" + number("y", 40'000) + "}";
        if (type.kind == "planet")
            return row + number("troops", 900) + number("fighters", 90) + number("ionCannons", 90) + "}";
        if (type.kind != "ship")
            return row + "}";
        for (const char* key :
            {"phaser", "shield", "torpedoes", "missiles", "mines", "decoys", "jammers", "zippers", "reaction"})
            row += number(key, 12);
        return row + number("speed", 3000) + number("troops", 2000) + number("fighters", 200) + ", 'doctrine': '"
            + *rc::gen::element<std::string>(
                "auto", "close", "standOff", "ambush", "flee", "assault", "hold", "king", "hoard")
            + "', 'commands': ['"
            + *rc::gen::element<std::string>(
                "9 DES", "5 TOR A", "2 MIN 3", "40 X", "3 WAR 12 90", "7 MIS B 900", "4 SCA SH A")
            + "']}";
    }

private slots:
    void commandsAreReadAsTheGameReadsThem()
    {
        for (const auto& [line, spelling] : {std::pair("phaser -12 3", "PHA -12 3"), {"  tor  b", "TOR B"},
                 {"MISSILE @ 900", "MIS @ 900"}, {"shi down", "SHI DOWN"}, {"rot @270", "ROT @270"},
                 {"attack all troops", "ATT ALL TRO"}, {"x", "X"}, {"WAR 9 −45", "WAR 9 -45"}})
            QCOMPARE(spelled(readOrder(line).order), spelling);
        VERIFY_CONTAINS(say(readOrder("PHA 0 6").fault), "spread from 0 to 5");
        for (const auto& [line, usage] :
            {std::pair("PHA", "PHA bearing [spread]"), {"MIS", "MIS contact [charge]"}, {"MIN", "MIN fuse"},
                {"SCA", "SCA RA zoom"}, {"IMP", "IMP impulse"}, {"WAR", "WAR warp"}, {"ROT", "ROT @heading"},
                {"ORB", "ORB planet"}, {"ATT", "ATT number TRO"}, {"MAI a b", "MAI [password]"}})
            VERIFY_CONTAINS(say(readOrder(line).fault), usage);
        VERIFY_CONTAINS(say(readOrder("TRO A").fault), "not one of the game's commands");
        const Run run = runMuster(u"odds -"_s,
            jsonFrom(
                "{'format': 1, 'game': 'empire', 'groups': [{'name': 'A', 'side': 'attacker', 'units': [{'type': 'Destroyer', 'commands': ['1 SHI UP', '2 MIN 51']}]}]}"));
        QCOMPARE(run.code, 2);
        VERIFY_CONTAINS(run.errors, "groups.0.units.0.commands");
        VERIFY_CONTAINS(run.errors, "fuse from 1 to 50");
    }

    void brokenLimitsAreWarnedOf()
    {
        const auto warningOf
            = [](const char* edition, const char* row) { return warningsOf(spacePlan(edition, {row}, {idle()})); };
        VERIFY_CONTAINS(warningOf(classic, "{'type': 'Interceptor', 'phaser': 11}"),
            "phaser (attacker, Interceptor): The class takes up to mark 10");
        VERIFY_CONTAINS(warningOf(classic, "{'type': 'Interceptor', 'torpedoes': 314}"), "The load is 1,002 tons");
        VERIFY_CONTAINS(warningOf(classic, "{'type': 'Interceptor', 'missiles': 1}"), "no missile tubes");
        VERIFY_CONTAINS(
            warningOf(geNext, "{'type': 'Interceptor', 'upgrades': ['armor']}"), "cannot fit Armor plating");
        VERIFY_CONTAINS(warningOf(geArena, "{'type': 'Dreadnought'}"), "not on the list of the mode Battle");
        VERIFY_CONTAINS(warningOf(geArena, "{'type': 'Monitor', 'phaser': 5}"), "fixed loadout");
        VERIFY_CONTAINS(warningsOf(spacePlan(classic, {idle()}, {planet()})), "Only troops or fighters");
        VERIFY_CONTAINS(warningsOf(spacePlan(classic, {idle("'count': 33")}, {idle("'count': 32")})), "takes up to 64");
        QCOMPARE(warningOf(classic, "{'type': 'Interceptor', 'torpedoes': 313}").contains(u"load"), false);
    }

    void anotherEditionBringsItsOwnFiguresAndKeepsEditedOnes()
    {
        Plan plan = duel(classic, "'HPDAMMAX': 77");
        changeSetting(plan, empireGame(), "edition", "next");
        complete(plan, empireGame(), builtInCatalogue(empireGame()));
        const Setup setup = readSetup(plan);
        QCOMPARE(setup.rules.bbs.phaserDamage, 40);
        QCOMPARE(setup.rules.bbs.hyperDamage, 77);
        QCOMPARE(setup.ships[0].type.damf, 175);
        QCOMPARE(warningsOf(plan), QString());
    }

    void aShipIsPricedWithItsRefitsStoresAndUpgrades()
    {
        Plan plan = duel(geNext);
        const Entry& armor = *builtInCatalogue(empireGame()).find("Armor plating");
        QVERIFY(empireGame().loadout()->equip(plan, plan.row({0, 0}), armor));
        QVERIFY(!empireGame().loadout()->equip(plan, plan.row({0, 0}), armor));
        QVERIFY(!empireGame().loadout()->equip(
            plan, plan.row({0, 0}), *builtInCatalogue(empireGame()).find("Acceleration boosters")));
        QCOMPARE(empireGame().review(plan)->summaries()[0].cost(), 800'000 + (1'800'000 - 3334) + 5 * 7 + 8'750'000);
    }

    void theCommandLineGivesTheTable()
    {
        const Value table = runMuster(u"table - --json"_s, writePlan(duel(classic))).json();
        const auto cell = [&](const char* weapon, const char* condition, const char* key) {
            const auto row = std::ranges::find_if(table.at("rows").list(), [&](const Value& each) {
                return each.at("weapon").word() == weapon && each.at("condition").word() == condition
                    && each.at("target").word() == "Foe";
            });
            return row->at(key).number();
        };
        QCOMPARE(cell("Phaser", "shieldsDown", "damagePerHit"), 85);
        QCOMPARE(cell("Phaser", "shieldsUp", "damagePerHit"), 0);
        QCOMPARE(cell("Phaser", "shieldsUp", "shieldDrain"), 51);
        QCOMPARE(cell("Phaser", "shieldsUp", "hitsToBreak"), 2);
        VERIFY_NEAR(cell("Torpedo", "shieldsDown", "damagePerHit"), 35 / 0.9 * 0.75, 1e-6);
        VERIFY_NEAR(cell("Torpedo", "shieldsUp", "damagePerHit"), 35 / 0.9 * 0.25, 1e-6);
        VERIFY_NEAR(cell("Missile", "shieldsDown", "damagePerHit"), 25 / 0.9 * 0.75, 1e-6);
        QCOMPARE(cell("Mine", "shieldsDown", "damagePerHit"), 10);
    }

    void theMarkedDistancesAreWhereABattleTurns()
    {
        for (const char* edition : {classic, geNext}) {
            const Chart chart = chartOf(spacePlan(edition, {idle("'phaser': 15")}, {idle("'shield': 5")}), "phaser");
            const auto firedAt = [&](double range, const char* shields) {
                Encounter fight(edition, {idle("'phaser': 15")},
                    {idle(std::string("'shield': 5, 'shieldsUp': ") + shields)}, "'range': " + std::to_string(range));
                fight.type(0, "PHA 0 1");
                return fight.b().isDoomed() || fight.b().shield.state == Shield::State::Broken;
            };
            QVERIFY(firedAt(chart.markers[0].x, "false") && !firedAt(chart.markers[0].x + 1, "false"));
            const Chart weak = chartOf(spacePlan(edition, {idle("'phaser': 19")}, {idle("'shield': 1")}), "phaser");
            QVERIFY(weak.markers[1].x > weak.markers[0].x && weak.markers[1].series == 0);
            if (edition == std::string(geNext))
                QVERIFY(firedAt(chart.markers[1].x, "true") && !firedAt(chart.markers[1].x + 1, "true"));
        }
    }

    void theChartsGiveTheRulesFigures()
    {
        const Plan plan = duel(classic, "'range': 10000");
        QCOMPARE(heightAt(chartOf(plan, "phaser").series[0], 5000), 85);
        // ⌊50 × 0.75⁵⌋ × 10 ÷ (4 ÷ 3).
        QCOMPARE(heightAt(chartOf(plan, "hyperPhaser").series[0], 10'000), 82);
        QCOMPARE(heightAt(chartOf(plan, "marks").series[9 * 7 + 1], 5000), 85);
        VERIFY_NEAR(heightAt(chartOf(plan, "locks").series[0], 0), 35'300, 1e-6);
        VERIFY_NEAR(heightAt(chartOf(plan, "locks").series[3], 99), 15'174, 0.5);
        VERIFY_NEAR(heightAt(chartOf(plan, "decoys").series[0], 5), 1 - 0.379, 0.001);
        QCOMPARE(heightAt(chartOf(plan, "mines").series[0], 2500), 35);
        VERIFY_NEAR(
            heightAt(chartOf(duel(geNext, "'range': 10000"), "missiles").series[0], 20'000), (8.25 + 16.5) / 2, 1e-9);
        const Explanation steps = empireGame().views(plan)->explainPoint(chartOf(plan, "phaser"), 0, 5000);
        QCOMPARE(say(steps.steps[2].result) + u' ' + say(steps.steps.back().result), u"26.74 85"_s);
    }

    void theCaptureChartAgreesWithArithmeticAndWithTheBattle()
    {
        const Plan plan
            = spacePlan(classic, {captain("assault", "'troops': 2600")}, {planet("'troops': 1000")}, "'range': 200");
        const Chart chart = chartOf(plan, "captureByTroops");
        // One order captures if 1000 − 2600 (0.1 + 0.35 U) < (2600 − 1000 (0.25 + 1.25 V)) ÷ 4, or U > (152.5 + 312.5
        // V) ÷ 910.
        VERIFY_NEAR(heightAt(chart.series[0], 2600), 1 - (152.5 + 156.25) / 910, 0.035);
        VERIFY_NEAR(heightAt(chart.series[1], 2600), endingOf(oddsOf(plan, 2000), "captured"), 0.03);
    }

    void theOddsCountTimeAmmunitionCreditPointsAndSalvage()
    {
        const Odds kill
            = oddsOf(spacePlan(geNext, {idle(), idle("'id': 'ace', 'torpedoes': 3, 'commands': ['1 TOR B']")},
                         {idle("'damage': 99, 'shieldsUp': false, 'gold': 7, 'fluxPods': 0")},
                         "'clocks': 'fixed', 'range': 3000"),
                50);
        QCOMPARE(endingOf(kill, "defendersDestroyed"), 1);
        for (const auto& [key, mean] : {std::pair("timeToKill.attacker", 12), {"spent.torpedoes.attacker", 1},
                 {"kills.ace", 1}, {"kills.r1", 0}, {"points.attacker", 1000}, {"points.defender", -350},
                 {"cash.attacker", 2000}, {"salvage.attacker", 7000}})
            QCOMPARE(figureOf(kill, key), mean);
    }

    void whatIsInFlightStillCounts()
    {
        const std::string doomed = idle("'damage': 99, 'shieldsUp': false, 'torpedoes': 1, 'commands': ['1 TOR A']");
        const Plan plan
            = spacePlan(geNext, {idle("'damage': 99, 'commands': ['2 PHA 0']")}, {doomed}, "'clocks': 'fixed'");
        const Odds odds = oddsOf(plan, 20);
        QCOMPARE(endingOf(odds, "mutual"), 1);
        QCOMPARE(odds.tally.rounds().mean(), 30);
        QCOMPARE(
            endingOf(oddsOf(spacePlan(geNext, {idle()}, {idle("'commands': ['9 X']")}), 20), "defendersEscape"), 1);
    }

    void equalShipsHaveEqualOdds()
    {
        for (const char* edition : {classic, geNext}) {
            const std::string ship = captain("close", "'torpedoes': 5, 'decoys': 5");
            const Odds odds = oddsOf(spacePlan(edition, {ship}, {ship}), 6000);
            VERIFY_NEAR(odds.chance(Outcome::Attacker).p, odds.chance(Outcome::Defender).p, 0.04);
        }
    }

    void sixtyFourShipsEndAtTheTimeLimit()
    {
        const Odds odds = oddsOf(spacePlan(classic, {captain("close", "'count': 32, 'torpedoes': 9")},
                                     {cybertron("'count': 32")}, "'timeLimit': 20"),
            4);
        QCOMPARE(odds.tally.rounds().most().value, 20);
    }

    void theExamplesShowEverything()
    {
        std::set<std::string> kinds;
        std::set<std::string> editions;
        for (const Example& example : examplesOf(empireGame())) {
            const Plan plan = openExample(example.name).plan;
            QCOMPARE(warningsOf(plan), QString());
            editions.insert(plan.settings.find("edition")->word());
            const Replay replay(plan, empireGame().prepare(plan), 1, 0);
            for (int event = 0; event < replay.size(); ++event)
                kinds.insert(replay.kind(event).id);
        }
        QCOMPARE(editions.size(), 3U);
        for (const char* kind : {"phaser", "hyperPhaser", "torpedo", "missile", "mine", "zipper", "decoy", "jammer",
                 "cloak", "ionCannon", "assault", "salvage"})
            QVERIFY2(kinds.contains(kind), kind);
    }

    void aForkGoesOnFromItsMomentAndLeavesTheFightAlone()
    {
        const Plan plan = openExample("empire-cybertron").plan;
        const auto battle = empireGame().prepare(plan);
        const auto finish = [&](Fight& fight) {
            Result result = Result::blank(plan, battle->layout());
            while (!fight.isOver())
                fight.fightRound({});
            fight.settle(result);
            return result;
        };
        const auto fight = battle->newFight();
        fight->start(Dice(1), nullptr);
        const Result whole = finish(*fight);
        fight->start(Dice(1), nullptr);
        for (int second = 0; second < 40; ++second)
            fight->fightRound({});
        std::set<int> lengths;
        for (int luck = 0; luck < 20; ++luck)
            lengths.insert(finish(*fight->fork(Dice(luck))).rounds);
        QVERIFY(lengths.size() > 1 && *lengths.begin() > 40);
        QVERIFY(finish(*fight).figures == whole.figures);
    }

    void anyBattleEndsAndListeningChangesNothing()
    {
        QVERIFY(rc::check([] {
            const char* edition = *rc::gen::element(classic, geNext, geArena);
            const Plan plan = spacePlan(edition, {captain("close"), arbitraryShip(edition), arbitraryShip(edition)},
                {arbitraryShip(edition), arbitraryShip(edition)}, "'timeLimit': 240");
            RC_PRE(!anyOf(empireGame().review(plan)->problems(), Severity::Obstacle));
            const Replay replay(plan, empireGame().prepare(plan), 1, 0);
            Result quiet = Result::blank(plan, empireGame().prepare(plan)->layout());
            const auto battle = empireGame().prepare(plan);
            runTrial(*battle->newFight(), Dice::forTrial(1, 0), quiet, {});
            RC_ASSERT(quiet.rounds <= 240 && quiet.ending < std::ssize(battle->layout().endings));
            RC_ASSERT(quiet.figures == replay.result().figures && quiet.rounds == replay.result().rounds);
            RC_ASSERT(std::ssize(replay.frames()) == quiet.rounds + 1);
            for (int event = 0; event < replay.size(); ++event) {
                RC_ASSERT(replay.values(event).size() <= replay.kind(event).valueKeys.size());
                RC_ASSERT(!replay.describe(event).sentence.empty());
                replay.explain(event);
            }
            RC_ASSERT(empireGame().map()->deployment(plan).tokens.size() == 5U);
            RC_ASSERT(empireGame().views(plan)->damageTable({}).measures.size() == 7U);
        }));
    }
};

MUSTER_SUITE(EmpireGameTest)

} // namespace muster::testing

#include "empire_game_test.moc"
