// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/lanes.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <QScopedValueRollback>
#include <rapidcheck.h>

#include <set>

namespace muster::testing {

/// Whole fights: their odds, their logs and their forks.
class BattletechFightTest : public QObject
{
    Q_OBJECT

    static Plan arbitraryLances()
    {
        const auto any = [](std::vector<std::string> words) { return *rc::gen::elementOf(words); };
        const std::string rules = any({"vanilla", "book", "lowvisibility"});
        const std::map<std::string, std::vector<std::string>> gear{{"vanilla", {"'Rangefinder'", ""}},
            {"book",
                {"'Angel ECM', 'Stealth armor'", "'Nova CEWS', 'C3 link'", "'Narc'", "'Streak SRM2', 'SRM Ammo'", ""}},
            {"lowvisibility",
                {"'ECM shield aura', 'TAG'", "'Mimetic armor', 'Zoom'", "'Narc', 'ECM jamming aura'", ""}}};
        std::array<std::string, 2> sides;
        for (std::string& side : sides) {
            for (int unit = *rc::gen::inRange(1, 5); unit > 0; --unit) {
                side += "{'type': '"
                    + any({"Jenner JR7-D", "Catapult CPLT-C1", "Atlas AS7-D", "Griffin GRF-1N", "Hunchback HBK-4G"})
                    + "', 'doctrine': '" + any({"brawl", "hold", "spot", "support", "ambush"})
                    + "', 'heatRisk': " + any({"0", "100"}) + ", 'abilities': ["
                    + any({"", "'sensorLock'", "'multiTarget', 'masterTactician'"}) + "], 'equipment': {'head': ["
                    + any(gear.at(rules)) + "]}},";
            }
        }
        return lances(sides[0], sides[1],
            "'rounds': 12, 'detection': '" + rules + "', 'light': '" + any({"day", "night"})
                + "', 'range': " + any({"0", "250", "700"}) + ", 'patches': ["
                + any({"", "'hill 0 0 60', 'forest 100 80 70', 'water -90 0 50'"}) + "]");
    }

    /// Follows a log with no knowledge of the engine.
    static bool keepsTheRules(const Plan& plan, std::int64_t trial)
    {
        const bool blipsWillDo = Value(plan.settings).at("detection").word() == "lowvisibility";
        const std::vector<RowRef> rows = plan.rows();
        std::set<int> out;
        std::map<int, bool> isSeen;
        std::set<int> acted;
        bool hasSprinted = false;
        for (const Logged& event : eventsOf(plan, trial)) {
            if (event.kind == "round")
                acted.clear();
            if (event.kind == "out" && !out.insert(event.target).second)
                return false;
            if (event.kind == "contact" || event.kind == "sensorLock")
                isSeen[event.target] = event.kind == "sensorLock" || event["seen"] != 0;
            if (event.kind == "contactLost" && isSeen.erase(event.target) == 0)
                return false;
            if (event.kind == "move") {
                const Value type = plan.entry(plan.row(rows[event.actor]).type).fields;
                hasSprinted = event["gait"] == 3;
                const double most = event["gait"] == 2 ? 180 : type.at(hasSprinted ? "sprint" : "walk").number();
                if (out.contains(event.actor) || !acted.insert(event.actor).second || event["metres"] > most + 1e-6)
                    return false;
            }
            if (event.kind == "attack"
                && (hasSprinted || out.contains(event.target) || !isSeen.contains(event.target)
                    || !(blipsWillDo || isSeen[event.target])))
                return false;
        }
        return true;
    }

private slots:
    void aDuelOfTurretsHasItsWorkedOdds()
    {
        // Any hit kills. The attacker fires first at 30 %, the defender at 40 %: 0.3 ÷ (1 − 0.7 × 0.6).
        const std::string entries = "{'kind': 'weapon', 'name': 'Gun', 'damage': 9, 'maxRange': 300, 'accuracy': 14},"
                                    "{'kind': 'turret', 'name': 'Tower', 'tons': 10, 'equipment': {'turret': 'Gun'}}";
        const Odds odds = oddsOf(
            lances("{'type': 'Tower', 'gunnery': 2}", "{'type': 'Tower', 'gunnery': 6}", "'range': 200", entries),
            100'000);
        VERIFY_NEAR(odds.chance(Outcome::Attacker).p, 0.3 / 0.58, 0.006);
        VERIFY_NEAR(odds.tally.rounds().mean(), 1 / 0.58, 0.015);
        VERIFY_NEAR(figureOf(odds, "tonsLost.defender"), 3 / 0.58, 0.06);
    }

    void aForkGoesOnFromItsMomentWithOtherLuck()
    {
        const Plan plan = openExample("battletech-ambush").plan;
        const std::unique_ptr<Battle> battle = gameOf(plan).prepare(plan);
        const auto finish = [&](Fight& fight) {
            Result result = Result::blank(plan, battle->layout());
            while (!fight.isOver())
                fight.fightRound({});
            fight.settle(result);
            return result.figures;
        };
        const std::unique_ptr<Fight> fight = battle->newFight();
        fight->start(Dice(5), nullptr);
        for (int round = 0; round < 4; ++round)
            fight->fightRound({});
        const auto same = finish(*fight->fork(Dice(5)));
        QVERIFY(finish(*fight->fork(Dice(6))) != same);
        QCOMPARE(finish(*fight), same);
    }

    void everyProcessorFightsAlike()
    {
        const auto totalsOf = [](const Plan& plan, bool isWide) {
            const QScopedValueRollback width(battletech::usesWideLanes, battletech::usesWideLanes && isWide);
            const Odds odds = oddsOf(plan, plan.rows().size() > 12 ? 10 : 100);
            return std::vector{
                odds.tally.rounds().mean(), figureOf(odds, "damage.attacker"), figureOf(odds, "damage.defender")};
        };
        for (const std::string name : {"ambush", "doubleblind", "fog", "spotter"}) {
            Plan plan = openExample("battletech-" + name).plan;
            QCOMPARE(totalsOf(plan, true), totalsOf(plan, false));
            // More than eight a side take several sets of lanes.
            for (Group& group : plan.groups) {
                const std::vector<Row> rows = group.units;
                for (int copy = 1; copy < 3; ++copy)
                    group.units.insert(group.units.end(), rows.begin(), rows.end());
            }
            QCOMPARE(totalsOf(plan, true), totalsOf(plan, false));
        }
    }

    void moreWoodsThanAPilotMindsStillSlowIt()
    {
        // Twenty specks come first in the list, and then a wood in which a metre takes one and a quarter.
        std::string patches;
        for (int speck = 0; speck < 20; ++speck)
            patches += "'road " + std::to_string(-40 - speck) + " 0 1', ";
        const Plan plan = lances("{'type': 'Hunchback HBK-4G', 'position': [0, 0], 'sprint': 120}",
            post("'Popgun'", "'position': [2000, 0]"), "'rounds': 1, 'patches': [" + patches + "'forest 0 0 500']");
        const std::vector<Logged> moves = eventsOf(plan, 0, "move");
        VERIFY_NEAR((*std::ranges::find(moves, 0, &Logged::actor))["metres"], 120 / 1.25, 1e-6);
    }

    void anyLogKeepsTheRules()
    {
        QVERIFY(rc::check([] { RC_ASSERT(keepsTheRules(arbitraryLances(), *rc::gen::inRange(0, 1000))); }));
    }

    void shotsLandAsOftenAsTheLogSays()
    {
        double surplus = 0;
        double variance = 0;
        const Plan plan = openExample("battletech-fog").plan;
        for (int trial = 0; trial < 60; ++trial) {
            for (const Logged& volley : eventsOf(plan, trial, "volley")) {
                // A kill cuts short a volley of several.
                if (volley["shots"] != 1)
                    continue;
                surplus += volley["hits"] - volley["chance"];
                variance += volley["chance"] * (1 - volley["chance"]);
            }
        }
        QVERIFY(variance > 500);
        VERIFY_NEAR(surplus, 0, 4 * std::sqrt(variance));
    }
};

MUSTER_SUITE(BattletechFightTest)

} // namespace muster::testing

#include "battletech_fight_test.moc"
