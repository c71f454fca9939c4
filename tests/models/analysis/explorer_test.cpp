// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/explorer/exploration.h"
#include "models/analysis/explorer/weapon_chart.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace muster::testing {

class ExplorerTest : public QObject
{
    Q_OBJECT

    static Exploration explored(const Plan& plan)
    {
        return explore(std::make_shared<const ExplorerSetup>(plan, gameOf(plan), builtInCatalogue(gameOf(plan))), plan);
    }

    static Plan duel(const std::string& kit = {}, int range = 7)
    {
        return squads("{'type': 'Veteran'" + kit + "}", "{'type': 'Recruit'}", "'range': " + std::to_string(range));
    }

    static const Shot& shotOf(const Exploration& found, const std::string& weapon)
    {
        return std::ranges::find(found.list.lines, found.setup->find(weapon), &WeaponList::Line::weapon)->shot;
    }

    /// What the damage table, which has tests of its own, gives the first row.
    static double tableDamage(const Plan& plan)
    {
        const Run run = runMuster(u"table - --json"_s, writePlan(plan));
        double sum = 0;
        const Value table = run.json();
        for (const Value& row : table.at("rows").list()) {
            if (row.at("row").word() == plan.row({0, 0}).id && row.at("fires").flag())
                sum += row.at("damagePerRound").number();
        }
        return sum;
    }

private slots:
    void aWeaponHasTheFiguresOfTheRules()
    {
        // Threshold 0.92; 10–20 × 1.4 up to 20, 3 % criticals of 30, × 20 ÷ 30, at the factor of Energy (P).
        const Shot shot = shotOf(explored(duel()), "Rifle");
        VERIFY_NEAR(shot.hitChance, 0.92, 1e-4);
        VERIFY_NEAR(shot.damagePerHit, 12.593, 1e-3);
        VERIFY_NEAR(shot.damagePerRound, 3 * 0.92 * 12.593, 1e-2);

        // Five squares out, drop-off 5 leaves 1 − 0.95 ÷ 2 − 0.015.
        Plan far = duel();
        far.explorer.inputs.set("range", 12);
        VERIFY_NEAR(shotOf(explored(far), "Rifle").hitChance, 0.92 * 0.51, 1e-4);
        far.explorer.inputs.set("armour", 20);
        VERIFY_NEAR(shotOf(explored(far), "Rifle").damagePerHit, 12.593 * 30 / 40, 1e-3);
    }

    void itAgreesWithThePlanThatCarriesTheWeapon()
    {
        for (const char* weapon : {"A280", "Bowcaster", "Vibroblade", "Lightsaber Blade", "C4-CZN"}) {
            for (const int range : {0, 5}) {
                const Plan armed = duel(std::string(", 'equipment': {'primary': ['") + weapon + "']}", range);
                VERIFY_NEAR(shotOf(explored(duel({}, range)), weapon).damagePerRound, tableDamage(armed), 1e-6);
            }
        }
    }

    void anEmptyPlanOfEachGameHasCurves()
    {
        for (const char* game : {"combine", "battletech", "empire", "ogame", "colony"}) {
            const Exploration found = explored(planFrom(std::string("{'game': '") + game + "'}"));
            QVERIFY2(found.list.lines.size() > 3 && found.chart.series.size() == 3, game);
            QVERIFY2(std::ranges::max(found.chart.series[0].points, {}, &Point::y).y > 0, game);
            VERIFY_CONTAINS(say(found.chart.subtitle), "stand-in");
        }
    }

    void everyInputCanBeAnAxisAndMakeAHeatMap()
    {
        for (const Game* game : allGames()) {
            if (!game->explorer())
                continue;
            Plan plan = openExample(examplesOf(*game).front().name).plan;
            const FieldSpecs fields = game->schema().explorer->allFields();
            for (const Choice& along : findField(fields, shown::along)->choices) {
                plan.explorer.inputs.set(shown::along, along.id);
                const Chart chart = explored(plan).chart;
                QVERIFY2(chart.cursorSetting == along.id && chart.series.at(0).points.size() > 1, along.id.c_str());
            }
        }
        Plan plan = duel();
        plan.explorer.drawn = {"Rifle"};
        plan.explorer.inputs.set(shown::across, "armour");
        const HeatMap heat = explored(plan).chart.heat.value();
        QCOMPARE(heat.ys.front(), 0);
        VERIFY_NEAR(heat.cells.at(7).value, 3 * 0.92 * 12.593 * 30 / 20, 1e-2);
    }

    void theBandNamesTheBestAtEachWholeSquare()
    {
        Plan plan = duel();
        plan.explorer.drawn = {"Rifle", "", "Relby K-23", "Vibroblade"};
        const Chart chart = explored(plan).chart;
        QCOMPARE(chart.series.at(1).colour, 2);
        for (std::size_t range = 0; range < 12; ++range) {
            const Series& best
                = *std::ranges::max_element(chart.series, {}, [&](const Series& each) { return each.points[range].y; });
            const auto holds = [&](const auto& band) { return band.from < range && range < band.to; };
            QCOMPARE(say(std::ranges::find_if(chart.strips.at(0).bands, holds)->label), say(best.label));
        }
    }

    void theBestPairIsTheBestOfAllPairsInTheGame()
    {
        const std::vector<std::string> owned{
            "A280", "A295", "Bowcaster", "Relby K-23", "Vibroblade", "X-45 Sniper Rifle"};
        constexpr int last = 14;
        Plan plan = duel();
        for (const std::string& name : owned)
            plan.stock[name] = 1;
        plan.explorer.inputs = fieldsOf({{"listed", "owned"}, {"pairFrom", 0}, {"pairTo", last}});
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));

        std::vector<double> ranges(last + 1);
        std::iota(ranges.begin(), ranges.end(), 0);
        double best = 0;
        for (const std::string& first : owned) {
            for (const std::string& second : owned) {
                const Plan armed = duel(", 'equipment': {'primary': ['" + first + "'], 'secondary': ["
                    + (first == second ? "" : "'" + second + "'") + "]}");
                const Volleys volleys = volleysIn(armed, gameOf(armed), builtInCatalogue(gameOf(armed)), ranges);
                double sum = 0;
                for (const Shot& shot : volleys.rows[0])
                    sum += shot.damagePerRound;
                best = std::max(best, sum / (last + 1));
            }
        }
        const BestPair pair = explored(plan).pair;
        QCOMPARE(pair.filled.size(), 2U);
        VERIFY_NEAR(pair.damagePerRound, best, 1e-6);
    }

    void aWhatIfMovesTheCurveAndLeavesTheBattle()
    {
        Plan plan = duel();
        plan.explorer.drawn = {"Rifle"};
        dragHandle(plan, gameOf(plan).schema(), "Rifle", "optimumRange", 9.8);
        const Chart chart = explored(plan).chart;
        QCOMPARE(chart.series.size(), 2U);
        QVERIFY(chart.series[1].isGhost);
        VERIFY_NEAR(chart.series[0].points[15].y, 3 * 0.92 * 0.51 * 12.593, 1e-2);
        VERIFY_NEAR(chart.series[1].points[12].y, 3 * 0.92 * 0.51 * 12.593, 1e-2);
        QVERIFY(plan.entry("Rifle") == duel().entry("Rifle"));
        dragHandle(plan, gameOf(plan).schema(), "Rifle", "optimumRange", 7);
        QVERIFY(plan.explorer.whatIfs.empty());
    }

    void whatIsDrawnAndOwnedIsSavedAndShared()
    {
        const Plan plan
            = planFrom("{'game': 'combine', 'stock': {'a280': '3', 'Flak Jacket': 2}, 'notes': 'Mind the ridge',"
                       "'settings': {'budget': 5000}, 'explorer': {'drawn': ['A295', '', 'Bowcaster'], 'dodge': 4,"
                       "'shooter': 'Stormtrooper', 'whatIf': {'A295': {'dropOff': 2}}}}");
        QCOMPARE(plan.stock, (StockList{{"A280", 3}, {"Flak Jacket", 2}}));
        QCOMPARE(plan.explorer.inputs.at("dodge").number(), 4);
        QVERIFY(plan.findEntry("Bowcaster") && plan.findEntry("A280"));
        QVERIFY(readPlan(writePlan(plan), "saved").plan == plan);
        const Plan shared = readShareCode(shareCodeOf(plan, gameOf(plan)), "shared").plan;
        QVERIFY(shared.stock == plan.stock && shared.explorer == plan.explorer && shared.notes == plan.notes);
    }

    void anImpossibleInputOrStockIsRefusedWithItsPlace()
    {
        const auto refusal = [](const std::string& part) {
            return refusalOf([&] { readPlan(jsonFrom("{'game': 'combine', " + part + "}"), "test"); });
        };
        VERIFY_CONTAINS(refusal("'stock': {'A280': -1}"), "stock.A280");
        VERIFY_CONTAINS(refusal("'stock': {'A28O': 1}"), "A280");
        VERIFY_CONTAINS(refusal("'stock': [1]"), "stock");
        VERIFY_CONTAINS(refusal("'explorer': {'dodge': 99}"), "explorer.dodge");
        VERIFY_CONTAINS(refusal("'settings': {'budget': -5}"), "settings.budget");
    }

    void theCommandListsEveryWeaponWithTheMostDamageFirst()
    {
        const Value found = runMuster(u"weapons - --json"_s, writePlan(duel())).json();
        const Value::List& rows = found.at("rows").list();
        QVERIFY(rows.size() > 206);
        QVERIFY(std::ranges::is_sorted(
            rows, std::greater(), [](const Value& row) { return row.at("damagePerRound").number(); }));
        const Value& rifle
            = *std::ranges::find(rows, Value("Rifle"), [](const Value& row) { return row.at("weapon"); });
        VERIFY_NEAR(rifle.at("points").list().at(12).list().at(1).number(), 3 * 0.92 * 0.51 * 12.593, 1e-2);

        QVERIFY(runMuster(u"weapons - --json"_s, "{\"game\": \"combine\"}").json().at("target").at("standIn").flag());
        const Run bad = runMuster(u"weapons example:combine-ambush --input dodge=99"_s);
        QCOMPARE(bad.code, 2);
        VERIFY_CONTAINS(bad.errors, "dodge");
    }
};

MUSTER_SUITE(ExplorerTest)

} // namespace muster::testing

#include "explorer_test.moc"
