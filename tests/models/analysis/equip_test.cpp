// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/equip/equip.h"
#include "models/analysis/advice/ranking.h"
#include "models/formats/wording.h"
#include "models/plan/stock.h"
#include "tests/gui/support/puzzles.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <set>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Advice within the player's stock and budget.
class EquipTest : public QObject
{
    Q_OBJECT

    static Plan patrol(const std::string& stock, const std::string& settings = "'range': 5", int enemies = 3)
    {
        return planFrom("{'game': 'combine', 'stock': {" + stock + "}, 'settings': {" + settings
            + "}, 'groups': [{'side': 'attacker', 'units': [{'type': 'Rifleman', 'projectile': 5, 'dexterity': 3},"
              "{'type': 'Rifleman', 'nonProjectile': 4, 'dodge': 3}, {'type': 'Criminal'}]},"
              "{'side': 'defender', 'units': [{'type': 'Criminal', 'count': "
            + std::to_string(enemies)
            + ", 'projectile': 2, 'dexterity': 1, 'equipment': {'primary': ['DLT-20a']}}]}]}");
    }

    static Plan equipped(Plan plan, double effort = 0.25)
    {
        Advisor advisor = advisorOf(plan);
        advisor.effort = effort;
        applyOutfit(plan, equipSide(advisor, plan));
        return advisor.completed(plan);
    }

    static double winOf(const Plan& plan, std::int64_t runs) { return oddsOf(plan, runs).chance(Outcome::Attacker).p; }

    static StockList usedIn(const Plan& plan) { return stockInUse(plan, gameOf(plan).schema(), Side::Attacker); }

    static double costIn(const Plan& plan) { return costOf(plan, *gameOf(plan).review(plan), Side::Attacker); }

private slots:
    void itComesWithinAPointOfTheBestOfAllSharings_data()
    {
        QTest::addColumn<int>("range");
        QTest::newRow("close") << 1;
        QTest::newRow("far") << 6;
    }

    void itComesWithinAPointOfTheBestOfAllSharings()
    {
        QFETCH(int, range);
        std::array<std::string, 3> weapons{"A280", "Bowcaster", "Relby K-23"};
        const Plan plan = patrol(
            "'A280': 1, 'Bowcaster': 1, 'Relby K-23': 1, 'Kinetic Armour': 1", "'range': " + std::to_string(range));
        const Advisor advisor = advisorOf(plan);
        // Each weapon and the armour go to any of the three, who can hold two weapons each.
        std::vector<std::pair<double, Plan>> all;
        for (int code = 0; code < 3 * 3 * 3 * 3; ++code) {
            Plan each = plan;
            int digits = code;
            for (const std::string& weapon : weapons) {
                Equipment& kit = each.groups[0].units[std::exchange(digits, digits / 3) % 3].equipment;
                kit[kit.contains("primary") ? "secondary" : "primary"] = {weapon};
            }
            each.groups[0].units[digits].equipment["chest"] = {"Kinetic Armour"};
            all.emplace_back(0, advisor.completed(each));
            all.back().first = winOf(all.back().second, 1500);
        }
        std::ranges::sort(all, std::greater(), &std::pair<double, Plan>::first);
        double best = 0;
        for (const auto& [rough, each] : std::span(all).first(6))
            best = std::max(best, winOf(each, 40'000));
        QVERIFY(best > 0.05 && best < 0.99);
        QVERIFY2(winOf(equipped(plan), 40'000) >= best - 0.01, QByteArray::number(best));
    }

    void itKeepsToTheStockAndSplitsRows()
    {
        Plan plan = patrol("'A280': 2, 'A295': 3, 'Flak Jacket': 4, 'Vibroblade': 1", "'range': 5", 7);
        plan.groups[0].units[0].count = 6;
        const Plan best = equipped(plan);
        QVERIFY(best.groups[0].units.size() > 3 && best.groups[1] == plan.groups[1]);
        QCOMPARE(best.fielded(Side::Attacker), 8);
        for (const auto& [name, used] : usedIn(best))
            QVERIFY2(best.entry(name).kind == "npc" || used <= plan.stock.at(name), name.c_str());
        QCOMPARE(usedIn(best)["A280"] + usedIn(best)["A295"], 5);
    }

    void itKeepsToTheBudget()
    {
        const Plan plan = patrol({}, "'range': 5, 'budget': 2500");
        const Plan best = equipped(plan);
        QVERIFY(costIn(best) > costIn(plan) && costIn(best) <= costIn(plan) + 2500);
        QVERIFY(winOf(best, 2000) > winOf(plan, 2000) + 0.1);
    }

    void anOverdrawnStockIsAWarningThatEquippingMends()
    {
        Plan plan = patrol("'A280': 1");
        for (Row& row : plan.groups[0].units)
            row.equipment["primary"] = {"A280"};
        VERIFY_CONTAINS(warningsOf(plan), "A280");
        QCOMPARE(usedIn(equipped(plan))["A280"], 1);
    }

    void bestChangeKeepsToStockBudgetAndKind()
    {
        const auto changesTo = [](const Plan& plan, std::vector<ChangeKind> kinds) {
            Advisor advisor = advisorOf(plan);
            advisor.effort = 0.05;
            advisor.kinds = std::move(kinds);
            std::vector<Plan> changed;
            for (const RankedChange& each : rankChanges(advisor, plan).changes) {
                each.change.apply(changed.emplace_back(plan));
                changed.back() = advisor.completed(changed.back());
            }
            return changed;
        };
        const Plan owning = patrol("'A280': 1, 'Bowcaster': 1", "'range': 5", 1);
        const std::vector<Plan> kits = changesTo(owning, {ChangeKind::Equipment});
        QVERIFY(!kits.empty());
        for (const Plan& each : kits) {
            QVERIFY(each.settings == owning.settings && each.fielded(Side::Attacker) == 3);
            QCOMPARE(usedIn(each)["A280"] + usedIn(each)["Bowcaster"], 1);
        }
        const Plan poor = patrol({}, "'range': 5, 'budget': 600", 1);
        const std::vector<Plan> cheap = changesTo(poor, {});
        QVERIFY(!cheap.empty());
        for (const Plan& each : cheap)
            QVERIFY(costIn(each) <= costIn(poor) + 600);
    }

    void theCheapestForceKeepsToTheStock()
    {
        const QByteArray plan = jsonFrom(
            "{'game': 'ogame', 'stock': {'Cruiser': 3, 'Light Fighter': 500}, 'groups': ["
            "{'side': 'attacker', 'units': [{'type': 'Cruiser'}, {'type': 'Light Fighter'}, {'type': 'Battleship'}]},"
            "{'side': 'defender', 'units': [{'type': 'Rocket Launcher', 'count': 200}]}]}");
        const Value units = runMuster(u"solve - --json --effort 0.1"_s, plan)
                                .json()
                                .at("options")
                                .list()
                                .at(0)
                                .at("plan")
                                .at("groups")
                                .list()
                                .at(0)
                                .at("units");
        for (const Value& row : units.list()) {
            const double most = row.at("type") == Value("Cruiser") ? 3
                : row.at("type") == Value("Light Fighter")         ? 500
                                                                   : 0;
            QVERIFY(row.at("benched") == Value(true) || row.at("count").number() <= most);
        }
    }

    void theCommandGivesThePlanAndBothChances()
    {
        const Run run = runMuster(u"equip - --json --effort 0.1 --stock A280=3"_s, writePlan(patrol({})));
        const Value outfit = run.json();
        QVERIFY(outfit.at("success").at("low").number() > outfit.at("before").at("high").number());
        const Plan plan = patrol("'A280': 3");
        QCOMPARE(outfit.at("cost").number(), 3 * plan.entry("A280").fields.at("cost").number());
        QCOMPARE(outfit.at("plan").at("groups").list().size(), 2U);
        QCOMPARE(runMuster(u"equip example:ogame-raid"_s).code, 2);
    }

    void aTacticChangesFromItsRound()
    {
        const auto with = [](const Fields& orders) {
            Plan plan = patrol({}, "'range': 5", 5);
            for (Row& row : plan.groups[0].units)
                row.equipment["primary"] = {"A295"};
            for (const auto& [key, value] : orders)
                plan.groups[0].fields.set(key, value);
            return advisorOf(plan).completed(plan);
        };
        // How many enemies the first shooter aims at, in the first two rounds of several battles.
        const auto mostTargets = [](const Plan& plan, int round) {
            std::size_t most = 0;
            for (int trial = 0; trial < 3; ++trial) {
                std::map<std::string, std::set<std::string>> targets;
                const Value replay = runMuster(u"replay - --json --trial %1"_s.arg(trial), writePlan(plan)).json();
                for (const Value& event : replay.at("events").list()) {
                    const bool isShot = event.at("kind") == Value("hit") || event.at("kind") == Value("miss");
                    if (isShot && event.at("round") == Value(round) && event.at("actor").word().starts_with("Rifleman"))
                        most = std::max(most,
                            (targets[event.at("actor").word()].insert(event.at("target").word()),
                                targets[event.at("actor").word()].size()));
                }
            }
            return most;
        };
        const Plan changing = with(fieldsOf({{"tactic", "focus"}, {"tacticChanges", Value::List{2}}}));
        QCOMPARE(mostTargets(changing, 1), 1U);
        QVERIFY(mostTargets(changing, 2) > 1);
        QCOMPARE(mostTargets(with(fieldsOf({{"tactic", "focus"}})), 2), 1U);
    }
};

MUSTER_SUITE(EquipTest)

} // namespace muster::testing

#include "equip_test.moc"
