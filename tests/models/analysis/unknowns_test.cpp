// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/changes.h"
#include "models/analysis/advice/comparison.h"
#include "models/analysis/replay.h"
#include "models/analysis/scouting.h"
#include "models/formats/import/merging.h"
#include "models/formats/json.h"
#include "models/formats/share_code.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class UnknownsTest : public QObject
{
    Q_OBJECT

    static Plan against(const std::string& fields)
    {
        return squads("{'type': 'Veteran', 'count': 3}", "{'type': 'Veteran', " + fields + "}");
    }

    static double winOf(const Plan& plan, std::int64_t runs) { return oddsOf(plan, runs).chance(Outcome::Attacker).p; }

    static Plan withLastCount(Plan plan, const Value& count)
    {
        plan.groups.back().units.back().setCount(count);
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        return plan;
    }

private slots:
    void savingAPlanLeavesItsOddsAsTheyAre()
    {
        for (const auto& keys : {std::array{"dodge", "projectile"}, {"projectile", "dodge"}}) {
            Plan plan = openExample("combine-ambush").plan;
            Row& row = plan.row({1, 1});
            row.fields = {};
            for (const char* key : keys)
                row.fields.set(key, Span::between(0, 5, true));
            const Plan reopened = readPlan(writePlan(plan), {}).plan;
            QCOMPARE(oddsOf(reopened, 500).tally.lost(Side::Attacker).mean(),
                oddsOf(plan, 500).tally.lost(Side::Attacker).mean());
        }
    }

    void aSpanIsTypedInManyWays()
    {
        const FieldSpec spec = takingSpans({FieldSpec::integer("n", std::string("N"), -10, 1e6)}).front();
        for (const auto& [typed, from, to] : {std::tuple("1-3", 1, 3), {"1 – 3", 1, 3}, {"1..3", 1, 3},
                 {"2k-5k", 2000, 5000}, {"500-2k", 500, 2000}, {"-3--1", -3, -1}, {"1.000-12.500", 1000, 12'500}})
            QCOMPARE(coerce(spec, typed).value, Value(Span::between(from, to, true)));
        QCOMPARE(coerce(spec, "2-2").value, Value(2));
        QCOMPARE(coerce(spec, "-2").value, Value(-2));
        for (const char* typed : {"3-1", "1-", "1-2-3", "1-2000000", "1.5-3"})
            QVERIFY2(!coerce(spec, typed).complaint.empty(), typed);
    }

    void aBadSpanIsRefusedAtItsField()
    {
        const auto refusal = [](const std::string& fields, const std::string& settings = {}) {
            return refusalOf([&] {
                readPlan(jsonFrom("{'game': 'combine', 'settings': {" + settings
                             + "}, 'groups': [{'side': 'attacker', 'units': [{'type': 'Bandit', " + fields + "}]}]}"),
                    "p");
            });
        };
        VERIFY_CONTAINS(refusal("'dodge': {'from': 3, 'to': 1}"), "groups.0.units.0.dodge");
        VERIFY_CONTAINS(refusal("'dodge': {'from': 3, 'to': 1}"), "lower end first");
        VERIFY_CONTAINS(refusal("'dodge': {'from': 1, 'to': 9999}"), "groups.0.units.0.dodge");
        VERIFY_CONTAINS(refusal("'dodge': {'from': 1}"), "groups.0.units.0.dodge");
        VERIFY_CONTAINS(refusal("'count': {'from': -1, 'to': 2}"), "groups.0.units.0.count");
        VERIFY_CONTAINS(refusal("", "'range': {'from': 1, 'to': 2}"), "settings.range");
    }

    void spansSurviveFilesCodesAndTables()
    {
        const Plan plan = against("'count': '2-4', 'dodge': {'from': 1, 'to': 3}");
        QCOMPARE(unknownsOf(plan, gameOf(plan).schema()).size(), 2U);
        QCOMPARE(readPlan(writePlan(plan), {}).plan.groups, plan.groups);
        QCOMPARE(readShareCode(shareCodeOf(plan, gameOf(plan)), {}).plan.row({1, 0}).countValue(),
            Value(Span::between(2, 4, true)));
        const Plan builtIn = planFrom(
            "{'game': 'combine', 'groups': [{'side': 'attacker', 'units': [{'type': 'Bandit', 'count': '2-4', 'dodge': '1-3'}]}]}");
        const Run run = runMuster(u"import - --game combine"_s, rosterCsv(builtIn, gameOf(builtIn)));
        const Row row = readPlan(run.out, {}).plan.row({0, 0});
        QCOMPARE(row.countValue(), builtIn.row({0, 0}).countValue());
        QCOMPARE(row.fields.at("dodge"), builtIn.row({0, 0}).fields.at("dodge"));
    }

    void theOddsAreTheMeanOfTheCases()
    {
        double mean = 0;
        for (const int count : {2, 3, 4}) {
            for (const int dodge : {0, 1, 2, 3, 4})
                mean
                    += winOf(against("'count': " + std::to_string(count) + ", 'dodge': " + std::to_string(dodge)), 3000)
                    / 15;
        }
        const Plan plan = against("'count': '2-4', 'dodge': '0-4'");
        const Chance chance = oddsOf(plan, 45'000).chance(Outcome::Attacker);
        VERIFY_NEAR(chance.p, mean, 0.012);
        QVERIFY(chance.halfWidth() < 0.02);
        QCOMPARE(
            oddsOf(plan, 2000, 1).tally.count(Outcome::Attacker), oddsOf(plan, 2000, 3).tally.count(Outcome::Attacker));
    }

    void everyGameDrawsACount()
    {
        for (const char* name :
            {"combine-ambush", "ogame-raid", "colony-dome", "planets4-assault", "empire-cybertron", "battletech-fog"}) {
            const Plan plan = openExample(name).plan;
            const auto count = static_cast<double>(plan.groups.back().units.back().count);
            const Plan unsure = withLastCount(plan, Span::between(count, count + 1, true));
            constexpr std::int64_t runs = 1600;
            const double mean = (winOf(plan, runs / 2) + winOf(withLastCount(plan, count + 1), runs / 2)) / 2;
            VERIFY_NEAR(winOf(unsure, runs), mean, 0.06);
            VERIFY_CONTAINS(sheetText(unsure, SheetKind::Full, 50), "What to scout");
        }
    }

    void aReplayIsTheTrialThatWasCounted()
    {
        const Plan plan = against("'count': '1-5', 'dodge': '0-4', 'hp': '20-90'");
        const std::shared_ptr<const Battle> battle = gameOf(plan).prepare(plan);
        constexpr int runs = 150;
        int wins = 0;
        int rounds = 0;
        for (int trial = 0; trial < runs; ++trial) {
            const Replay replay(plan, battle, 1, trial);
            QCOMPARE(std::ranges::distance(replay.drawn().values), 3);
            QCOMPARE(
                Value(std::ssize(replay.cast().pieces) - 3), *replay.drawn().values.find("groups.1.units.0.count"));
            wins += replay.ending().outcome == Outcome::Attacker ? 1 : 0;
            rounds += replay.result().rounds;
        }
        const Odds odds = oddsOf(plan, runs);
        QCOMPARE(odds.tally.count(Outcome::Attacker), wins);
        VERIFY_NEAR(odds.tally.rounds().mean() * runs, rounds, 1e-6);
    }

    void theWidestSwingIsScoutedFirst()
    {
        // Nobody has a heavy weapon, so that skill does nothing.
        const Plan plan = against("'count': 3, 'heavy': '0-5', 'dodge': '0-5'");
        const Scouting scouting = foresee(plan, gameOf(plan), {.runs = 24'000}).scouting;
        QCOMPARE(scouting.leads.size(), 2U);
        QCOMPARE(scouting.leads.front().unknown.path, "groups.1.units.0.dodge");
        VERIFY_NEAR(scouting.leads.back().swing(), 0, 0.03);
        VERIFY_NEAR(scouting.best.value_or(Chance()).p, winOf(against("'count': 3, 'dodge': 0"), 4000), 0.05);
        VERIFY_NEAR(scouting.worst.value_or(Chance()).p, winOf(against("'count': 3, 'dodge': 5"), 4000), 0.05);
        const Value lead
            = runMuster(u"odds - --json --runs 3000"_s, writePlan(plan)).json().at("unknowns").list().at(0);
        QCOMPARE(lead.at("field"), Value("groups.1.units.0.dodge"));
        QVERIFY(lead.at("atFrom").number() > lead.at("atTo").number() + 0.2);
    }

    void tablesShowTheMiddleAndCurvesABand()
    {
        const Plan plan = against("'dodge': '1-3'");
        const auto hitChance
            = [](const Plan& of) { return measureOf(gameOf(of).views(of)->damageTable({}), 0, "hitChance"); };
        QCOMPARE(hitChance(plan), hitChance(against("'dodge': 2")));
        VERIFY_CONTAINS(say(gameOf(plan).views(plan)->damageTable({}).note), "middle");
        const auto curve = [](const Plan& of) { return gameOf(of).views(of)->charts({}).front().series.front(); };
        QCOMPARE(curve(plan).points.at(7).y, curve(against("'dodge': 2")).points.at(7).y);
        QCOMPARE(curve(plan).low.at(7).y, curve(against("'dodge': 3")).points.at(7).y);
        QCOMPARE(curve(plan).high.at(7).y, curve(against("'dodge': 1")).points.at(7).y);
    }

    void aPrintedChartSaysThatItShowsTheMiddle()
    {
        VERIFY_CONTAINS(sheetText(against("'dodge': '1-3'"), SheetKind::Full, 50), "A band reaches");
    }

    void aGainsIntervalAllowsForSharedDraws()
    {
        // The second plan cannot lose, so the gain is what the first's chance lacks. Its draws all but decide it.
        const Plan first = against("'count': '1-6', 'dodge': '0-5', 'hp': '5-200'");
        const Plan second = squads("{'type': 'Veteran', 'count': 12, 'hp': 900}", "{'type': 'Recruit'}");
        const double gain = 1 - winOf(first, 100'000);
        int covered = 0;
        constexpr int seeds = 30;
        for (int seed = 2; seed < 2 + seeds; ++seed) {
            Advisor advisor = advisorFor(first);
            advisor.seed = seed;
            const Estimate gap = compare(advisor, first, second, {.runs = 1500}).winGaps[0];
            covered += gap.low <= gain && gain <= gap.high ? 1 : 0;
        }
        QVERIFY2(covered >= 25, qPrintable(QString::number(covered)));
    }

    void adviceLeavesAnUnknownAsItIs()
    {
        const Plan plan
            = squads("{'type': 'Veteran', 'count': '2-4', 'dodge': '0-2'}", "{'type': 'Veteran', 'count': 3}");
        const Advisor advisor = advisorFor(plan);
        const ChangeList list = listChanges(advisor, plan, Means(advisor, plan), 500, false);
        QVERIFY(!list.changes.empty());
        for (const Proposal& change : list.changes) {
            Plan changed = plan;
            change.apply(changed);
            QCOMPARE(changed.row({0, 0}).countValue(), plan.row({0, 0}).countValue());
            QCOMPARE(changed.row({0, 0}).fields.at("dodge"), plan.row({0, 0}).fields.at("dodge"));
        }
    }

    void whatNoSpanStandsForIsStillNamed()
    {
        Plan plan = alliedPlan({fleetJson(Side::Attacker, {12, 10, 2}, {{206, 20}})});
        mergeImports(plan, gameOf(plan),
            importsOf(u"Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\n0\n"_s));
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        VERIFY_CONTAINS(sheetText(plan, SheetKind::Full, 50), "not in these odds: Fleet");
    }

    void aSplitRowKeepsOneDraw()
    {
        Plan plan = against("'count': 3, 'dodge': '0-5'");
        splitRow(plan, gameOf(plan).schema(), {1, 0});
        QCOMPARE(plan.groups[1].units.size(), 3U);
        QCOMPARE(unknownsOf(plan, gameOf(plan).schema()).size(), 1U);
    }

    void unseenResearchLiesRoundYourOwn()
    {
        Plan plan = alliedPlan({fleetJson(Side::Attacker, {12, 10, 2}, {{206, 20}})});
        const auto scan = [&](const QString& more) {
            mergeImports(plan, gameOf(plan),
                importsOf(
                    u"Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\n0\nFleets\nDefence\nRocket Launcher 70\n"_s
                    + more));
            complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        };
        const auto ends = [&](const char* key) {
            const Span& span = plan.groups.back().fields.at(key).span();
            return std::pair(span.from, span.to);
        };
        scan({});
        QCOMPARE(ends("research.weapons"), std::pair(9.0, 15.0));
        QCOMPARE(ends("research.shielding"), std::pair(7.0, 13.0));
        QCOMPARE(ends("research.armour"), std::pair(1.0, 5.0));
        plan.groups.front().fields.set("research.weapons", 20);
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        QCOMPARE(ends("research.weapons"), std::pair(17.0, 23.0));
        scan(u"Building\nMetal Mine 1\nResearch\nWeapons Technology 4\n"_s);
        QVERIFY(!hasUnknowns(plan));
    }

    void adviceLeavesTheUnknownsAlone()
    {
        const Plan plan = squads(
            "{'type': 'Recruit', 'count': 3, 'dodge': '1-3'}", "{'type': 'Veteran', 'count': '2-3', 'dodge': '0-4'}");
        const Value solved
            = runMuster(u"solve - --json --win 0.8 --effort 0.1 --using Recruit"_s, writePlan(plan)).json();
        const Plan option = readPlan(writeJson(solved.at("options").list().at(0).at("plan")), {}).plan;
        QCOMPARE(option.groups[1], plan.groups[1]);
        QCOMPARE(option.row({0, 0}).fields.at("dodge"), plan.row({0, 0}).fields.at("dodge"));
        QVERIFY(winOf(option, 4000) > 0.76);
        QVERIFY(!runMuster(u"advise - --json --effort 0.05"_s, writePlan(plan)).json().at("changes").list().empty());
    }
};

MUSTER_SUITE(UnknownsTest)

} // namespace muster::testing

#include "unknowns_test.moc"
