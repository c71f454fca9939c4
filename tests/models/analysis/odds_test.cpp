// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/outline.h"
#include "models/analysis/summary.h"
#include "models/formats/json.h"
#include "models/formats/output/results.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "models/text/failure.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What must hold in every game.
class OddsTest : public QObject
{
    Q_OBJECT

    static std::vector<Plan> everyExample()
    {
        std::vector<Plan> plans;
        for (const Game* game : allGames()) {
            for (const Example& example : examplesOf(*game))
                plans.push_back(openExample(example.name).plan);
        }
        return plans;
    }

    static bool replaysAreTheTrials(const Plan& plan)
    {
        constexpr int runs = 12;
        const Odds odds = oddsOf(plan, runs);
        Tally replayed(plan, odds.layout);
        for (int trial = 0; trial < runs; ++trial)
            replayed.add(Replay(plan, gameOf(plan).prepare(plan), 1, trial).result(), trial);
        return oddsValue(plan, odds, {}) == oddsValue(plan, {odds.layout, replayed}, {});
    }

private slots:
    void aSampleHasTheMomentsOfItsValues()
    {
        Sample sample;
        int trial = 0;
        for (const std::int64_t value : {2, 4, 4, 4, 5, 5, 7, 9})
            sample.add(value + 4'000'000'000'000'000'000, trial++);
        QCOMPARE(sample.deviation(), 2);
        QCOMPARE(sample.most().trial, 7);
        QCOMPARE(sample.bins().size(), 8U);
        QCOMPARE(sample.binAt(0.5).trial, 1);
        QCOMPARE(sample.binAt(0.5).count, 3);
    }

    void aSampleDoesNotCareHowItWasSplit()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<int, bool>>& values) {
            Sample whole;
            std::array<Sample, 2> halves;
            for (int trial = 0; trial < std::ssize(values); ++trial) {
                whole.add(values[trial].first, trial);
                halves[values[trial].second ? 1 : 0].add(values[trial].first, trial);
            }
            halves[0].merge(halves[1]);
            RC_ASSERT(halves[0].mean() == whole.mean());
            RC_ASSERT(halves[0].least().trial == whole.least().trial);
            RC_ASSERT(halves[0].most().trial == whole.most().trial);
            RC_ASSERT(std::ranges::equal(halves[0].bins(), whole.bins(), [](const auto& one, const auto& other) {
                return one.from == other.from && one.count == other.count && one.trial == other.trial;
            }));
        }));
    }

    void intervalsAreWilsons()
    {
        // Newcombe 1998, table II.
        VERIFY_NEAR(Chance::sampled(81, 263).low, 0.2553, 0.00005);
        VERIFY_NEAR(Chance::sampled(81, 263).high, 0.3662, 0.00005);
        VERIFY_NEAR(Chance::sampled(0, 20).high, 0.1611, 0.00005);
    }

    void oneThreadAndSeveralGiveTheSameBytes()
    {
        for (const Plan& plan : everyExample()) {
            const auto with = [&](int threads) {
                const Odds odds = computeOdds(plan, *gameOf(plan).prepare(plan),
                    {.seed = 7, .precision = 0.008, .workBudget = 20'000'000, .threads = threads});
                return writeJson(oddsValue(plan, odds, {}));
            };
            QCOMPARE(with(5), with(1));
        }
    }

    void samplingStopsAtThePrecisionOrTheBudget()
    {
        const Plan plan = squads("{'type': 'Veteran', 'count': 4}", "{'type': 'Recruit', 'count': 5}");
        const Odds fine = computeOdds(plan, *gameOf(plan).prepare(plan), {});
        QVERIFY(fine.precision() <= 0.003 && fine.precision() > 0.0028);
        const Odds cut = computeOdds(plan, *gameOf(plan).prepare(plan), {.workBudget = 500'000});
        QCOMPARE(cut.status, Odds::Status::BudgetSpent);
        QVERIFY(cut.tally.runs() < fine.tally.runs() / 4);
    }

    void stoppingThrows()
    {
        std::stop_source stop;
        const Plan plan = fullSquads();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
            computeOdds(plan, *gameOf(plan).prepare(plan), {.runs = 1'000'000'000'000}, stop.get_token(),
                [&](const Odds&) { stop.request_stop(); }));
    }

    void aReplayIsTheTrialThatWasCounted()
    {
        for (const Plan& plan : everyExample())
            QVERIFY2(replaysAreTheTrials(plan), plan.name.c_str());
        QVERIFY(rc::check([] { RC_ASSERT(replaysAreTheTrials(arbitrarySquads())); }));
    }

    void everyBarOpensABattleThatShowsIt()
    {
        const Plan plan
            = squads("{'type': 'Veteran'}, {'type': 'Veteran', 'count': 3}", "{'type': 'Recruit', 'count': 5}");
        const Odds odds = oddsOf(plan, 5000);
        const auto fought = [&](std::int64_t trial) { return Replay(plan, gameOf(plan).prepare(plan), 1, trial); };
        const Histogram losses = histogramOf(readingsOf(plan, odds)[2], odds.exact);
        QVERIFY(losses.trials.size() > 1);
        for (std::size_t bar = 0; bar < losses.trials.size(); ++bar)
            QCOMPARE(3 - fought(losses.trials[bar].value_or(-1)).result().survivors[1],
                losses.chart.series[0].points[bar].x);
        QCOMPARE(fought(odds.bestTrial(Side::Attacker)).ending().outcome, Outcome::Attacker);
        QCOMPARE(fought(odds.worstTrial(Side::Attacker)).ending().outcome, Outcome::Defender);
        QCOMPARE(fought(odds.typicalTrial()).ending().outcome, Outcome::Defender);
    }

    void aSampleNeverClaimsCertainty()
    {
        const Plan plan = squads("{'type': 'Veteran', 'count': 12}", "{'type': 'Worker'}");
        QCOMPARE(say(verdictOf(plan, oddsOf(plan, 50'000)).headline()).simplified(),
            u"Win over 99.99 % · Draw under 0.01 % · Loss under 0.01 %"_s);
        QCOMPARE(say(chanceText(oddsOf(plan, 100), 0)).simplified(), u"under 4 %"_s);
        const Odds few = oddsOf(plan, 8);
        QCOMPARE(say(verdictOf(plan, few).headline()).simplified(),
            u"8 of 8 won, each by round %1"_s.arg(few.tally.rounds().most().value));
        const Plan apart = squads("{'type': 'Veteran'}", "{'type': 'Recruit'}", "'range': 60");
        QCOMPARE(say(verdictOf(apart, computeOdds(apart, *gameOf(apart).prepare(apart), {})).headline()).simplified(),
            u"Win 0 % (exact) · Draw 100 % · Loss 0 %"_s);
    }

    void aSceneWindsBothWays()
    {
        const Plan plan = squads("{'type': 'Veteran', 'count': 3}", "{'type': 'Worker'}");
        const Replay replay(plan, gameOf(plan).prepare(plan), 1, 0);
        Scene scene(replay.cast());
        replay.move(scene, -1, replay.size() - 1);
        QCOMPARE(scene.value(3, 0), 0);
        QCOMPARE(say(replay.cast().states[static_cast<std::size_t>(scene.value(3, Change::state))]), u"dead"_s);
        replay.move(scene, replay.size() - 1, -1);
        QCOMPARE(scene.value(3, 0), 73);
        QCOMPARE(scene.value(3, Change::state), 0);
    }

    void aForkGoesOnFromItsMoment()
    {
        const Plan plan = fullSquads();
        const auto battle = gameOf(plan).prepare(plan);
        const auto fight = battle->newFight();
        const auto finish = [&](Fight& which) {
            Result result = Result::blank(plan, battle->layout());
            while (!which.isOver())
                which.fightRound({});
            which.settle(result);
            return result.figures;
        };
        fight->start(Dice::forTrial(1, 3), nullptr);
        fight->fightRound({});
        const auto otherLuck = finish(*fight->fork(Dice(99)));
        const auto sameLuck = finish(*fight->fork(Dice::forTrial(1, 3)));
        QCOMPARE(finish(*fight), sameLuck);
        QVERIFY(otherLuck != sameLuck);
    }

    void everyExampleCanBeExplained()
    {
        for (const Plan& plan : everyExample()) {
            const Game& game = gameOf(plan);
            QVERIFY2(!anyOf(game.review(plan)->problems(), Severity::Obstacle), plan.name.c_str());
            QStringList said;
            const DamageTable table = game.views(plan)->damageTable({});
            for (int cell = 0; cell < std::ssize(table.rows) * std::ssize(table.measures); cell += 7) {
                for (const Step& step : game.views(plan)
                         ->explainCell(cell / static_cast<int>(table.measures.size()),
                             cell % static_cast<int>(table.measures.size()))
                         .steps)
                    said << say(step.what) << say(step.working) << say(step.result);
            }
            const Replay replay(plan, game.prepare(plan), 1, 0);
            for (int event = 0; event < replay.size(); ++event) {
                said << say(replay.describe(event).sentence);
                for (const Step& step : replay.explain(event))
                    said << say(step.what) << say(step.working) << say(step.result);
            }
            QCOMPARE(said.filter(QRegularExpression(uR"(%[0-9n]|\(s\)|\bnan\b)"_s)), QStringList());
        }
    }
};

MUSTER_SUITE(OddsTest)

} // namespace muster::testing

#include "odds_test.moc"
