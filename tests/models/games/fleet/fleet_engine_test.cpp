// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/draws.h"
#include "models/text/failure.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/oracle.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <hwy/targets.h>
#include <rapidcheck.h>

using namespace muster::fleet;

namespace muster::testing {

class FleetEngineTest : public QObject
{
    Q_OBJECT

    static constexpr std::int64_t always = std::numeric_limits<std::int32_t>::max();

    static std::map<std::string, Tuning> everyPath()
    {
        return {{"single shots", {.singleShotsUpTo = always}},
            {"loose, shot by shot",
                {.singleShotsUpTo = 0, .smallestCohort = always, .denseAbove = always, .countedAbove = always}},
            {"loose, counted",
                {.singleShotsUpTo = 0, .smallestCohort = always, .denseAbove = always, .countedAbove = 0}},
            {"loose, unit by unit", {0, always, 0}}, {"cohorts alone", {0, 1, always, 0}},
            {"cohorts and loose", {0, 6, 3}}, {"with little room for the loose", {0, 6, 3, 30}},
            {"cohorts in small blocks", {0, 1, always, 0, 60}}, {"in parts", {0, 1, always, 0, 30, 4}},
            {"in parts, archived and loose", {0, 3, 3, 20, 60, 6, 2}}, {"as shipped", {}}};
    }

    /// The survivors of each stack, the rounds, what each side's shields soaked, and the shots that each fired.
    static std::vector<Sample> sampleEngine(const Lineup& lineup, const Tuning& tuning, int runs)
    {
        std::vector<Sample> samples(lineup.size() + 5);
        Engine engine(lineup, tuning);
        RoundRecord record;
        for (int trial = 0; trial < runs; ++trial) {
            std::array<double, 2> soaked{};
            std::array<std::int64_t, 2> shots{};
            const bool listens = trial % 2 == 0;
            for (engine.start(Dice::forTrial(3, trial), lineup.counts); !engine.isOver();) {
                engine.fightRound({}, listens ? &record : nullptr);
                for (int pair = 0; listens && pair < std::ssize(record.volleys); ++pair) {
                    soaked[indexOf(lineup.sideOf(pair % lineup.size()))] += record.volleys[pair].tally.soaked;
                    shots[indexOf(lineup.sideOf(pair / lineup.size()))] += record.volleys[pair].shots;
                }
            }
            for (int stack = 0; stack < lineup.size(); ++stack)
                samples[stack].add(engine.alive()[stack], trial);
            samples[lineup.size()].add(engine.round(), trial);
            for (int side = 0; side < 2 && listens; ++side) {
                samples[lineup.size() + 1 + side].add(std::llround(soaked[side]), trial);
                samples[lineup.size() + 3 + side].add(shots[side], trial);
            }
        }
        return samples;
    }

    static bool everyPathAgreesWithTheOracle(const Lineup& lineup, int runs)
    {
        FleetOracle oracle(lineup);
        std::vector<Sample> expected(lineup.size() + 5);
        for (int trial = 0; trial < runs; ++trial) {
            expected[lineup.size()].add(oracle.fight(), trial);
            for (int stack = 0; stack < lineup.size(); ++stack)
                expected[stack].add(oracle.survivors()[stack], trial);
            for (int side = 0; side < 2; ++side) {
                expected[lineup.size() + 1 + side].add(oracle.soaked()[side], trial);
                expected[lineup.size() + 3 + side].add(oracle.shots()[side], trial);
            }
        }
        return std::ranges::all_of(everyPath(), [&](const auto& path) {
            const bool same = std::ranges::equal(sampleEngine(lineup, path.second, runs), expected, agree);
            if (!same)
                qWarning() << "on the path" << path.first.c_str();
            return same;
        });
    }

    static Lineup arbitraryLineup()
    {
        const auto below = [](int count) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count)); };
        const auto any = [&](std::vector<int> choices) { return choices[below(static_cast<int>(choices.size()))]; };
        Lineup lineup{below(4) == 0 ? ShotRules() : ShotRules{below(3) > 0, true, below(2) == 0, true, below(2) == 0}};
        lineup.attackerStacks = 1 + below(3);
        for (int stacks = lineup.attackerStacks + 1 + below(3); stacks > 0; --stacks) {
            lineup.values.push_back(
                {any({0, 5, 20, 53, 150, 410}), any({0, 1, 25, 53, 500, 2000}), any({100, 420, 1000, 2700})});
            lineup.counts.push_back(any({1, 2, 7, 30, 90}));
        }
        for (int pair = 0; pair < lineup.size() * lineup.size(); ++pair)
            lineup.blows.emplace_back(lineup.values[pair / lineup.size()].attack, lineup.values[pair % lineup.size()],
                lineup.rules, any({1, 1, 1, 3, 10}));
        return lineup;
    }

    static void onEveryWidth(const std::function<void()>& check)
    {
        for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets);
            check();
        }
        hwy::SetSupportedTargetsForTest(0);
    }

private slots:
    void binomialDrawsFollowTheDistribution()
    {
        Dice dice(5);
        for (const auto& [tries, chance] : std::vector<std::pair<std::int64_t, double>>{{1, 0.3}, {3, 0.5}, {7, 0.9},
                 {13, 0.04}, {25, 0.45}, {60, 0.3}, {160, 0.02}, {161, 0.002}, {900, 0.012}, {5000, 0.71},
                 {10'000'000'000, 3e-10}, {10'000'000'000'000, 0.2}}) {
            // Kolmogorov's distance stays under 1.95 ÷ √n in 999 cases of 1,000.
            constexpr int draws = 200'000;
            std::vector<std::int64_t> drawn(draws);
            std::ranges::generate(drawn, [&, tries = tries, chance = chance] { return binomial(dice, tries, chance); });
            std::ranges::sort(drawn);
            const boost::math::binomial exact(static_cast<double>(tries), chance);
            for (int rank = 0; rank < draws; rank += 5000) {
                const auto value = static_cast<double>(drawn[rank]);
                const double expected = tries > 1e12
                    ? 0.5 * std::erfc((mean(exact) - value) / standard_deviation(exact) / std::numbers::sqrt2)
                    : cdf(exact, value);
                VERIFY_NEAR(static_cast<double>(std::ranges::upper_bound(drawn, drawn[rank]) - drawn.begin()) / draws,
                    expected, 1.95 / std::sqrt(draws));
            }
        }
    }

    void aSpreadIsExactlyUniform()
    {
        // The empty ones among n units that share m shots: the classical occupancy moments.
        for (const std::int64_t shots : {4, 60, 300}) {
            const double units = 100;
            const double mean = units * std::pow(1 - 1 / units, shots);
            const double variance = mean + units * (units - 1) * std::pow(1 - 2 / units, shots) - mean * mean;
            Dice dice(1);
            Spread spread;
            Sample empty;
            for (int trial = 0; trial < 40'000; ++trial) {
                spread.deal(dice, std::vector<Cohort>{{{}, 70}, {{}, 29}, {{}, 1}}, 100, shots, {});
                std::int64_t dealt = 0;
                for (int cohort = 0; cohort < 3; ++cohort) {
                    for (int hits = 0; hits < std::ssize(spread.unitsByHits(cohort)); ++hits)
                        dealt += hits * spread.unitsByHits(cohort)[hits];
                }
                QCOMPARE(dealt, shots);
                empty.add(spread.unitsByHits(0)[0] + spread.unitsByHits(1)[0] + spread.unitsByHits(2)[0], trial);
            }
            VERIFY_NEAR(empty.mean(), mean, 0.02 * std::sqrt(variance));
            VERIFY_NEAR(empty.deviation(), std::sqrt(variance), 0.03 * std::sqrt(variance));
        }
    }

    void everyPathHasTheOraclesMeanAndSpread()
    {
        const Value::List scenarios = peerScenarios();
        for (const auto& [index, runs] : std::map<int, int>{{0, 30'000}, {1, 5000}, {2, 1200}, {3, 800}, {4, 100}})
            QVERIFY2(everyPathAgreesWithTheOracle(battleOf(scenarioPlan(scenarios[index]))->setup().lineup, runs),
                scenarios[index].at("name").word().c_str());
        QVERIFY(rc::check([] { RC_ASSERT(everyPathAgreesWithTheOracle(arbitraryLineup(), 600)); }));
    }

    void anArchiveGivesBackWhatItTook()
    {
        Archive archive;
        archive.add(std::vector<Cohort>{{{100, 2'000'000'000}, 10'000'000'000}, {{0, 5}, 1}, {{7, 5}, 300}}, {});
        archive.add(std::vector<Cohort>{{{7, 5}, 2}, {{7, 4}, 128}, {{7, 5}, 3}}, {});
        std::vector<std::tuple<int, int, std::int64_t>> found;
        const std::vector<Archive> pieces = archive.cut(3, {});
        for (const Archive& piece : pieces) {
            for (const Cohort& cohort : piece.unpacked())
                found.emplace_back(cohort.health.shield, cohort.health.hull, cohort.units);
        }
        QCOMPARE(pieces.size(), 2U);
        QCOMPARE(archive.units(), 10'000'000'434);
        QVERIFY((found == decltype(found){{7, 4, 128}, {0, 5, 1}, {7, 5, 305}, {100, 2'000'000'000, 10'000'000'000}}));
    }

    void aBattleThatOutgrowsItsArchivesIsRefused()
    {
        const auto battle = battleOf(scenarioPlan(peerScenarios()[4]));
        const Tuning cramped{.smallestCohort = 1, .mostInBattle = 0, .mostArchived = 10};
        QVERIFY_THROWS_EXCEPTION(Failure, sampleEngine(battle->setup().lineup, cramped, 1));
    }

    void largeCohortsAgreeWithTheOracle()
    {
        const auto battle = battleOf(scenarioPlan(peerScenarios()[5]));
        const Lineup& lineup = battle->setup().lineup;
        constexpr int runs = 100;
        const std::vector<Sample> fought = sampleEngine(lineup, {}, runs);
        FleetOracle oracle(lineup);
        std::vector<Sample> expected(lineup.size());
        for (int trial = 0; trial < runs; ++trial) {
            oracle.fight();
            for (int stack = 0; stack < lineup.size(); ++stack)
                expected[stack].add(oracle.survivors()[stack], trial);
        }
        QVERIFY(std::ranges::equal(std::span(fought).first(lineup.size()), expected, agree));
    }

    void listeningChangesNoPath()
    {
        QVERIFY(rc::check([] {
            const Lineup lineup = arbitraryLineup();
            for (const auto& [name, tuning] : everyPath()) {
                Engine quiet(lineup, tuning);
                Engine heard(lineup, tuning);
                RoundRecord record;
                std::vector<std::int64_t> left = lineup.counts;
                quiet.start(Dice(7), lineup.counts);
                for (heard.start(Dice(7), lineup.counts); !heard.isOver();) {
                    quiet.fightRound({});
                    heard.fightRound({}, &record);
                    for (std::size_t pair = 0; pair < record.volleys.size(); ++pair)
                        left[pair % left.size()] -= record.volleys[pair].tally.destroyed;
                }
                RC_ASSERT(std::ranges::equal(quiet.alive(), heard.alive()));
                RC_ASSERT(std::ranges::equal(quiet.alive(), left));
            }
        }));
    }

    void everyVectorWidthGivesTheScalarResult()
    {
        std::map<int, std::vector<std::int64_t>> survivors;
        onEveryWidth([&] {
            Dice dice(9);
            std::vector<Aimed> shots(512 + widestVector);
            for (const std::uint32_t count : {1, 7, 8, 9, 511, 512}) {
                const Rolls rolls(dice);
                Kernels::best().aim(rolls, 1000, Blow(50, {0, 10, 400}, {.explosions = true}), {shots.data(), count});
                for (std::uint32_t shot = 0; shot < count; ++shot) {
                    QCOMPARE(shots[shot].unit, pick(rolls[2 * shot + 1], 1000));
                    QCOMPARE(shots[shot].fatalHull, std::min<int>(279, pick(rolls[2 * shot], 400)));
                }
            }
            for (const int scenario : {1, 4, 5}) {
                const std::vector<std::int64_t> left
                    = replayOf(scenarioPlan(peerScenarios()[scenario])).result().survivors;
                QCOMPARE(left, survivors.emplace(scenario, left).first->second);
            }
        });
    }

    void vectorsOfUnitsEndureAsEachAlone()
    {
        onEveryWidth([] {
            Dice dice(4);
            const auto below = [&](std::int32_t count) { return static_cast<std::int32_t>(dice.below(count)); };
            const auto anyValue = [&] { return below(1 << below(24)); };
            for (int run = 0; run < 400; ++run) {
                const ShotRules rules{below(3) > 0, below(3) > 0, below(2) == 0, below(4) > 0, below(2) == 0};
                const CombatValues target{0, anyValue(), std::max(1, anyValue())};
                const Blow blow(anyValue(), target, rules);
                QVERIFY(blow.fitsFloats);
                constexpr std::uint32_t count = 300;
                std::vector<Health> before(count + widestVector);
                std::vector<std::int32_t> hits(before.size());
                for (std::uint32_t unit = 0; unit < count; ++unit) {
                    before[unit] = {below(fullHealth(target, rules).shield + 1), 1 + below(target.hull)};
                    hits[unit] = below(1 << below(8));
                }
                std::vector<Health> after = before;
                const Rolls rolls(dice);
                Kernels::best().endure(rolls, blow, hits.data(), {after.data(), count});
                for (std::uint32_t unit = 0; unit < count; ++unit) {
                    const Blow::Endured endured = blow.endure(before[unit], hits[unit]);
                    QVERIFY(after[unit].hull == 0 || after[unit] == endured.health);
                    if (const double roll = asFraction(rolls[unit]); std::abs(roll - endured.survival) > 1e-4 * roll)
                        QCOMPARE(after[unit].hull > 0, roll < endured.survival);
                }
            }
        });
    }

    void hitsArePoissonAndIndependent()
    {
        Dice dice(2);
        constexpr int units = 2001;
        constexpr int runs = 3000;
        std::vector<std::int32_t> hits(units + widestVector);
        for (const double mean : {0.06, 1.0, 7.3, Kernels::highestMean}) {
            Sample totals;
            std::vector<std::int64_t> found(300);
            for (int run = 0; run < runs; ++run) {
                totals.add(Kernels::best().drawHits(Rolls(dice), mean, {hits.data(), units}), run);
                for (const std::int32_t taken : std::span(hits.data(), units))
                    ++found[taken];
            }
            for (int taken = 0; taken < std::ssize(found); ++taken) {
                const double expected = units * runs * pdf(boost::math::poisson(mean), taken);
                VERIFY_NEAR(static_cast<double>(found[taken]), expected, 4.5 * std::sqrt(expected) + 2);
            }
            const double deviation = std::sqrt(units * mean);
            VERIFY_NEAR(totals.mean(), units * mean, 4.5 * deviation / std::sqrt(runs));
            VERIFY_NEAR(totals.deviation(), deviation, 4.5 * deviation / std::sqrt(2 * runs));
        }
    }

    void aMultinomialDealsByWeight()
    {
        Dice dice(6);
        constexpr int runs = 20'000;
        const std::vector<double> weights{0, 3, 0.5, 0, 11, 1, 4, 0.5, 0};
        for (const std::int64_t total : {1, 9, 512, 513, 4000}) {
            std::vector<Sample> samples(weights.size());
            for (int run = 0; run < runs; ++run) {
                std::vector<std::int64_t> counts(weights.size());
                multinomial(dice, total, weights, 20, counts);
                QCOMPARE(std::reduce(counts.begin(), counts.end()), total);
                for (std::size_t cell = 0; cell < counts.size(); ++cell)
                    samples[cell].add(counts[cell], run);
            }
            for (std::size_t cell = 0; cell < weights.size(); ++cell) {
                const double mean = static_cast<double>(total) * weights[cell] / 20;
                const double deviation = std::sqrt(mean * (1 - weights[cell] / 20));
                VERIFY_NEAR(samples[cell].mean(), mean, 4.5 * deviation / std::sqrt(runs));
                VERIFY_NEAR(samples[cell].deviation(), deviation, (total > 9 ? 0.025 : 0.1) * deviation);
            }
        }
    }

    void thePeersOutcomes_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<int>("runs");
        const std::array runs{200'000, 40'000, 8000, 8000, 800, 100, 10, 4};
        for (int index = 0; index < std::ssize(runs); ++index)
            QTest::newRow(peerScenarios()[index].at("name").word().c_str()) << index << runs[index];
    }

    /// The faithful peers differ among themselves by about 1 %, so Muster must come that close to one of the two.
    void thePeersOutcomes()
    {
        QFETCH(int, index);
        QFETCH(int, runs);
        const Value scenario = peerScenarios()[index];
        const Odds odds = oddsOf(scenarioPlan(scenario), runs);
        const auto isNearAPeer
            = [&](double ours, double spread, double slack, const std::function<double(const Value&)>& theirs) {
                  return std::ranges::any_of(std::array{"ogamex2", "trashsim"}, [&](const char* peer) {
                      return std::abs(ours - theirs(scenario.at(peer)))
                          <= slack + 4 * spread * std::sqrt(1.0 / runs + 1 / scenario.at(peer).at("runs").number());
                  });
              };
        for (const Side side : bothSides) {
            const double p = odds.chance(winFor(side)).p;
            QVERIFY(isNearAPeer(
                p, std::sqrt(p * (1 - p)), 0.005, [&](const Value& peer) { return peer.at(keyOf(side)).number(); }));
        }
        QVERIFY(isNearAPeer(odds.tally.rounds().mean(), odds.tally.rounds().deviation(), 0.02,
            [](const Value& peer) { return peer.at("rounds").number(); }));
        for (int row = 0; row < std::ssize(scenario.at("ogamex2.survivors").list()); ++row) {
            const Sample& ours = odds.tally.survivors(row);
            QVERIFY2(isNearAPeer(ours.mean(), ours.deviation(), 0.01 * ours.mean() + 0.01,
                         [&](const Value& peer) { return peer.at("survivors").list()[row].list()[0].number(); }),
                QByteArray::number(row));
        }
    }

    void aBillionUnitsGiveAHundredTimesTenMillion()
    {
        const Value scenario = peerScenarios().back();
        const Replay replay = replayOf(scenarioPlan(scenario, 100));
        const double lightFighters = 100 * scenario.at("ogamex2.survivors").list()[1].list()[0].number();
        VERIFY_NEAR(static_cast<double>(replay.result().survivors[1]), lightFighters, 0.01 * lightFighters);
        QVERIFY(replay.size() < 2000);
    }

    void aRoundCanBeCancelled()
    {
        const auto battle = battleOf(ogamePlan({{206, 700'000}}, {{401, 5'000'000}}));
        Engine engine(battle->setup().lineup);
        const std::stop_source stop;
        stop.request_stop();
        engine.start(Dice(1), battle->setup().lineup.counts);
        QVERIFY_THROWS_EXCEPTION(Cancelled, engine.fightRound(stop.get_token()));
    }

    void theLargestSidesAreFought()
    {
        QCOMPARE(replayOf(ogamePlan({{214, 10'000'000'000}}, {{210, 10'000'000'000}})).result().survivors,
            (std::vector<std::int64_t>{10'000'000'000, 0}));
        QCOMPARE(replayOf(ogamePlan({{204, 10'000'000'000}}, {{408, 1}})).result().survivors[1], 1);
        VERIFY_CONTAINS(warningsOf(ogamePlan({{204, 10'000'000'000}, {205, 1}}, {})), "at most 10,000,000,000 units");
    }
};

MUSTER_SUITE(FleetEngineTest)

} // namespace muster::testing

#include "fleet_engine_test.moc"
