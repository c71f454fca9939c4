// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/target_tables.h"
#include "models/formats/import/merging.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/opponents.h"
#include "models/plan/profile.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <random>

using namespace Qt::StringLiterals;

namespace muster::testing {

class TargetsTest : public QObject
{
    Q_OBJECT

    static std::string target(
        const std::string& name, std::int64_t metal, const std::string& more = {}, const std::string& settings = {})
    {
        return "{'name': '" + name + "', 'settings': {" + settings + "}, 'groups': [{'name': '" + name + "', " + more
            + " 'resources': {'metal': " + std::to_string(metal) + "}}]},";
    }

    static Plan raiding(const std::string& stock, const std::string& targets, const std::string& settings = {})
    {
        return planFrom("{'game': 'ogame', 'settings': {" + settings + "}, 'stock': {" + stock
            + "}, 'groups': [{'name': 'Me', 'side': 'attacker'}], 'opponents': [" + targets + "]}");
    }

    static double profitOf(const Missions& missions)
    {
        double profit = 0;
        for (const Mission& mission : missions.list)
            profit += mission.profit;
        return profit;
    }

    static Plan pasted(const QString& text, Plan plan = emptyPlan(gameNamed("ogame"), "Us", "Them"))
    {
        mergeImports(plan, gameOf(plan), importsOf(text));
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        return plan;
    }

    static QString scan(const QString& headline, const QString& metal, const QString& defence = {})
    {
        return u"Espionage report from %1\nResources\n%2\n0\n0\n0\nFleets\nDefence\n%3\nBuilding\nMetal Mine 1\nResearch\nWeapons Technology 1\n\n"_s
            .arg(headline, metal, defence);
    }

    /// Every way to send Small and Large Cargo, which hold 5,000 and 25,000, to farms that give half of what they have.
    static double bestByTrial(
        std::vector<std::int64_t> stores, int small, int large, int missions, std::size_t from = 0)
    {
        double best = 0;
        for (std::size_t farm = from; farm < stores.size() && missions > 0; ++farm) {
            for (int sent = 1; sent < (small + 1) * (large + 1); ++sent) {
                const int smalls = sent % (small + 1);
                const int larges = sent / (small + 1);
                const std::int64_t loot = std::min<std::int64_t>(stores[farm] / 2, 5000 * smalls + 25'000 * larges);
                stores[farm] -= loot;
                best = std::max(best,
                    static_cast<double>(loot)
                        + bestByTrial(stores, small - smalls, large - larges, missions - 1, farm));
                stores[farm] += loot;
            }
        }
        return best;
    }

private slots:
    void opponentsAreSavedAndTheirFaultsHaveAPlace()
    {
        const Plan plan = raiding(
            "'Cruiser': 3", target("A", 10, "'units': [{'type': 'light laser', 'count': 2}],", "'plunderShare': 0.75"));
        QCOMPARE(plan.opponents.all().at(0).groups.at(0).units.at(0).type, "Light Laser");
        QVERIFY(plan.findEntry("Light Laser"));
        QVERIFY(readPlan(writePlan(plan), {}).plan == plan);
        QVERIFY(readShareCode(shareCodeOf(plan, gameOf(plan)), {}).plan.opponents == plan.opponents);
        const auto refusal = [](const std::string& targets) {
            return refusalOf([&] { readPlan(jsonFrom("{'game': 'ogame', 'opponents': [" + targets + "]}"), {}); });
        };
        VERIFY_CONTAINS(refusal(target("A", 1) + target("B", 1, "'units': [{'type': 'Cruser'}],")),
            "opponents.1.groups.0.units.0.type");
        VERIFY_CONTAINS(refusal(target("A", 1, {}, "'plunderShare': 7000")), "opponents.0.settings.plunderShare");
        VERIFY_CONTAINS(refusal("{'name': 'A'}"), "opponents.0.groups");
    }

    void choosingAnotherOpponentLosesNothing()
    {
        Plan plan = raiding("'Cruiser': 3", target("Bandit", 100, {}, "'plunderShare': 1") + target("Plain", 200));
        const Game& game = gameOf(plan);
        const auto choose = [&](const char* name) { face(plan, game, opponentsWithEnemy(plan, game.schema()), name); };
        plan.groups.push_back({.name = "Typed in", .side = Side::Defender, .units = {{.type = "Cruiser"}}});
        choose("Bandit");
        QCOMPARE(plan.settings.at("plunderShare"), Value(1));
        plan.groups.back().fields.set("resources.metal", 123);
        choose("Plain");
        QCOMPARE(plan.settings.at("plunderShare"), Value(0.5));
        choose("Bandit");
        QCOMPARE(plan.groups.back().fields.at("resources.metal"), Value(123));
        // The player's own fleet must not be taken for the target.
        swapSides(plan);
        QCOMPARE(opponentsOf(plan, game.schema()).front().groups.front().name, "Bandit");
        QCOMPARE(plan.opponents.all().back().name, "Typed in");
    }

    void aNewerScanReplacesAnOlder()
    {
        const QString morning = scan(u"Vega [1:2:3] 01.01.2027 08:00:00"_s, u"800"_s);
        const QString noon = scan(u"Renamed [1:2:3] 01.01.2027 12:00:00"_s, u"1200"_s);
        const QString other = scan(u"Lyra [1:2:4] 31.12.2026 23:00:00"_s, u"50"_s);
        for (const Plan& plan : {pasted(morning + other + noon), pasted(noon + other + morning),
                 pasted(noon, pasted(other, pasted(morning)))}) {
            const std::vector<Opponent> opponents = opponentsOf(plan, gameOf(plan).schema());
            QCOMPARE(opponents.size(), 2U);
            QCOMPARE(opponents[0].groups[0].fields.at("resources.metal"), Value(1200));
            QCOMPARE(plan.groups.size(), 2U);
            const Table table = targetsTable(listTargets(advisorFor(plan), plan, true), gameOf(plan),
                std::vector<std::size_t>{0, 1}, "2027-01-01 12:45:30");
            QCOMPARE(table.rows[0].cells.back().number(), 45 * 60);
        }
    }

    void anUnreadableScanIsNamedAndTheRestAreRead()
    {
        const QString text = scan(u"Vega [1:2:3]"_s, u"800"_s)
            + scan(u"Broken [1:2:5]"_s, u"1"_s, u"Light Laser 99999999999999"_s) + scan(u"Lyra [1:2:4]"_s, u"50"_s);
        QCOMPARE(pasted(text).opponents.all().size(), 2U);
        VERIFY_CONTAINS(say(Text::join(notesOf(importsOf(text)))), "Broken [1:2:5]");
    }

    void targetsAreRankedByProfitWithWhatIsOwned()
    {
        const Plan plan = raiding("'Small Cargo': 30, 'Espionage Probe': 200",
            target("Poor", 10'000) + target("Fort", 9'000'000, "'units': [{'type': 'Plasma Turret', 'count': 50}],")
                + target("Bandit", 60'000, {}, "'plunderShare': 1") + target("Rich", 1'000'000));
        TargetList targets = listTargets(advisorFor(plan), plan, true);
        rateTargets(advisorFor(plan), targets);
        QCOMPARE(targets.ranking(gameOf(plan)), (std::vector<std::size_t>{3, 2, 0, 1}));
        for (const auto& [index, ships] : {std::pair(0, 1), {2, 12}, {3, 30}}) {
            QCOMPARE(targets.lines[index]->force, (std::vector<Row>{{.type = "Small Cargo", .count = ships}}));
            QCOMPARE(targets.lines[index]->takings.profit, 5000 * ships);
        }
        QCOMPARE(targets.lines[1]->success.p, 0);

        Plan chosen = plan;
        face(chosen, gameOf(plan), plan.opponents.all(), "Bandit");
        complete(chosen, gameOf(plan), builtInCatalogue(gameOf(plan)));
        TargetList again = listTargets(advisorFor(plan), chosen, true);
        rateTargets(advisorFor(plan), again);
        QCOMPARE(again.lines[3]->takings.profit, 150'000);
    }

    void slotsAreFilledAsWellAsByTryingEverything()
    {
        std::mt19937 random(7);
        for (int problem = 0; problem < 12; ++problem) {
            const auto upTo = [&](unsigned most) { return 1 + static_cast<int>(random() % most); };
            const int small = upTo(6);
            const int large = upTo(3);
            const int missions = 1 + upTo(3);
            std::vector<std::int64_t> stores;
            std::string targets;
            for (const char* name : {"A", "B", "C"})
                targets += target(name, stores.emplace_back(1000 * upTo(110)));
            const Plan plan = raiding(
                "'Small Cargo': " + std::to_string(small) + ", 'Large Cargo': " + std::to_string(large), targets);
            const Missions filled = fillSlots(advisorFor(plan), plan, missions);
            const double best = bestByTrial(stores, small, large, missions);
            QVERIFY2(profitOf(filled) >= 0.98 * best && profitOf(filled) <= best,
                qPrintable(u"problem %1: %2 of %3"_s.arg(problem).arg(profitOf(filled)).arg(best)));
            QVERIFY(std::ssize(filled.list) <= missions);
        }
    }

    void scarceWarshipsGoWhereTheyPayMost()
    {
        constexpr int cargo = 5;
        constexpr int cruisers = 4;
        const std::array<std::pair<int, std::int64_t>, 3> forts{{{12, 50'000}, {5, 30'000}, {0, 16'000}}};
        std::string targets;
        std::array<std::map<std::pair<int, int>, double>, 3> profits;
        for (std::size_t fort = 0; fort < forts.size(); ++fort) {
            const auto [launchers, metal] = forts[fort];
            targets += target("T" + std::to_string(fort), metal,
                "'units': [{'type': 'Rocket Launcher', 'count': " + std::to_string(launchers) + "}],");
            for (int sent = 1; sent < (cargo + 1) * (cruisers + 1); ++sent) {
                const Plan one = ogamePlan({{202, sent % (cargo + 1)}, {206, sent / (cargo + 1)}}, {{401, launchers}},
                    {}, "'resources': {'metal': " + std::to_string(metal) + "},");
                profits[fort][{sent % (cargo + 1), sent / (cargo + 1)}]
                    = figureOf(oddsOf(one, 3000), "profit.attacker");
            }
        }
        double best = 0;
        for (std::size_t first = 0; first < forts.size(); ++first) {
            for (const auto& [one, profit] : profits[first]) {
                for (const auto& [other, more] : profits[(first + 1) % forts.size()])
                    best = one.first + other.first <= cargo && one.second + other.second <= cruisers
                        ? std::max(best, profit + more)
                        : best;
            }
        }
        const Plan plan = raiding("'Small Cargo': 5, 'Cruiser': 4", targets, "'bashLimit': 1");
        VERIFY_NEAR(profitOf(fillSlots(advisorFor(plan), plan, 2)), best, 0.02 * best);
    }

    void wavesKeepToTheBashingLimit()
    {
        const auto against = [](const std::string& fields) {
            const Plan plan = raiding("'Large Cargo': 100", target("Farm", 1'000'000, fields));
            return fillSlots(advisorFor(plan), plan, 8);
        };
        const Missions active = against({});
        QCOMPARE(active.list.size(), 6U);
        QCOMPARE(active.list[2].wave, 3);
        QCOMPARE(active.list[2].profit, 125'000);
        QCOMPARE(profitOf(active), 984'375);
        QCOMPARE(against("'attacksToday': 4,").list.size(), 2U);
        QCOMPARE(against("'inactive': true,").list.size(), 8U);
        VERIFY_CONTAINS(say(Text::join(against("'attacksToday': 6,").notes)), "bashing limit: Farm");

        const Missions blind = against("'unknown': ['defence'],");
        QVERIFY(blind.list.empty());
        VERIFY_CONTAINS(say(Text::join(blind.notes)), "may fight: Farm");
    }

    void aPatrolCarriesItsWounds()
    {
        const std::string hero = "{'type': 'Veteran', 'hp': 200}";
        const auto patrolWith = [&](const std::string& settings) {
            Plan plan = squads(hero, "{'type': 'Recruit', 'count': 2}", settings);
            plan.opponents = std::vector<Opponent>{{"Near", {plan.groups[1]}, fieldsOf({{"range", 7}})},
                {"Next", {plan.groups[1]}, fieldsOf({{"range", 7}})},
                {"Far", {plan.groups[1]}, fieldsOf({{"range", 20}})}};
            TargetList targets = listTargets(advisorFor(plan), plan, true);
            rateTargets(advisorFor(plan), targets);
            return targets;
        };
        const double alone = endingOf(oddsOf(squads(hero, "{'type': 'Recruit', 'count': 2}"), 40'000), "attackersWin");
        QVERIFY(alone > 0.3);
        // Ten days heal any wound, so the fights are then independent.
        const TargetList rested = patrolWith("'range': 1, 'rest': '10d'");
        VERIFY_NEAR(rested.patrol[0].through.p, alone, 0.04);
        VERIFY_NEAR(rested.patrol[1].through.p, alone * alone, 0.04);
        QVERIFY(rested.lines[2]->success.p < 0.05);
        QVERIFY(patrolWith("'range': 1").patrol[1].through.p < alone * alone - 0.1);
    }

    void restHealsAtThePublishedRates()
    {
        // Nobody can hit at this range. Two days give back 2 × 10, and the shield 5 an hour.
        const Plan plan
            = squads("{'type': 'Veteran', 'count': 2, 'hp': 100, 'currentHp': 30, 'shield': 100, 'currentShield': 0}",
                "{'type': 'Recruit'}", "'range': 100, 'rounds': 1, 'rest': '71h'");
        const Row row = planAfterTrial(plan).row({0, 0});
        QCOMPARE(row.count, 2);
        QCOMPARE(row.fields.at("currentHp"), Value(50));
        QVERIFY(!row.fields.find("currentShield"));
    }

    void aProfileKeepsTheAccountAndNotTheBattle()
    {
        Plan plan = pasted(ogameCase(u"own-fleet.json"_s));
        const Game& game = gameOf(plan);
        QCOMPARE(plan.stock.at("Cruiser"), 900);
        plan.settings.set("retreat", true);
        plan.settings.set("debrisShare", 0.7);
        plan.groups[0].fields.set("throttle", 0.5);
        Plan next = emptyPlan(game, "Us", "Them");
        applyProfile(next, game, readPlan(writePlan(profileOf(plan, game, builtInCatalogue(game))), {}).plan);
        complete(next, game, builtInCatalogue(game));
        QVERIFY(next.stock == plan.stock && next.groups[0].units.empty());
        QCOMPARE(next.groups[0].fields.at("research.armour"), Value(17));
        QCOMPARE(next.groups[0].fields.at("lifeform.Bomber.attack"), Value(0.4));
        QCOMPARE(next.settings.at("debrisShare"), Value(0.7));
        QCOMPARE(next.settings.at("retreat"), Value(false));
        QVERIFY(!next.groups[0].fields.find("throttle"));
    }

    void theCommandLineRanksAndFills()
    {
        const QString folder = QStringLiteral(MUSTER_TEST_DATA "/cases/ogame/");
        const Run imported = runMuster(u"import %1own-fleet.json %1thirty-scans.txt --game ogame"_s.arg(folder));
        const Plan plan = readPlan(imported.out, {}).plan;
        QCOMPARE(plan.groups.size(), 2U);
        QCOMPARE(plan.opponents.all().size(), 30U);
        QVERIFY(imported.errors.count(u'\n') < 10);

        const Run run = runMuster(
            u"targets - %1thirty-scans.txt nowhere.txt --slots 5 --effort 0.2 --json"_s.arg(folder), imported.out);
        VERIFY_CONTAINS(run.errors, "nowhere.txt");
        const Value answer = run.json();
        QCOMPARE(answer.at("targets").list().size(), 30U);
        QVERIFY(std::ranges::is_sorted(answer.at("targets").list(), std::greater(), [](const Value& line) {
            return std::ranges::find(line.at("figures").fields(), "profit.attacker", &Field::key)
                ->value.at("mean")
                .number();
        }));
        QCOMPARE(answer.at("missions").list().size(), 5U);
        StockList left = plan.stock;
        for (const Value& mission : answer.at("missions").list()) {
            QVERIFY(mission.at("profit").number() > 0 && mission.at("wave").number() >= 1);
            for (const auto& [type, count] : mission.at("units").fields())
                left[type] -= static_cast<std::int64_t>(count.number());
        }
        QVERIFY(std::ranges::all_of(left, [](const auto& owned) { return owned.second >= 0; }));
        QCOMPARE(runMuster(u"targets example:combine-ambush example:combine-droids --slots 2"_s).code, 2);
        QCOMPARE(runMuster(u"targets example:combine-ambush example:combine-droids --json"_s)
                     .json()
                     .at("targets")
                     .list()
                     .size(),
            1U);
    }
};

MUSTER_SUITE(TargetsTest)

} // namespace muster::testing

#include "targets_test.moc"
