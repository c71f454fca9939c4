// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/sweep/variables.h"
#include "models/analysis/scouting.h"
#include "models/formats/plan_file.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "tests/bench/measure.h"
#include "tests/support/plans.h"

namespace muster::testing {
namespace {

/// Ten of the whole numbers that can move by a fifth either way, from the last row backwards.
Plan withTenUnknowns(const Plan& known)
{
    Plan plan = known;
    const Game& game = gameOf(plan);
    const std::vector<Variable> variables = variablesOf(plan, game);
    for (auto next = variables.rbegin(); next != variables.rend() && unknownsOf(plan, game.schema()).size() < 10;
        ++next) {
        const auto& [path, owner, spec, place, value, isRange] = *next;
        if (place.scope != Place::Scope::Force || !spec.isWhole() || spec.isPrice || value.number() <= 0)
            continue;
        const double reach = std::ceil(value.number() / 5);
        const Span span = Span::between(std::max({1.0, spec.minimum, value.number() - reach}),
            std::min(spec.maximum, value.number() + reach), true);
        const auto makesBattle = [&](double end) {
            Plan probe = known;
            next->set(probe, game, end);
            return !anyOf(game.review(probe)->problems(), Severity::Obstacle);
        };
        if (!makesBattle(span.from) || !makesBattle(span.to))
            continue;
        if (spec.key == "count")
            plan.row(place.ref).setCount(span);
        else
            (place.ref.isGroup() ? plan.groups[place.ref.group].fields : plan.row(place.ref).fields)
                .set(spec.key, span);
    }
    complete(plan, game, builtInCatalogue(game));
    return plan;
}

/// To the first verdict, and to the last with what to scout.
std::pair<double, double> millisecondsOf(const Plan& plan, const OddsRequest& request = {})
{
    QElapsedTimer timer;
    timer.start();
    const auto passed = [&] { return static_cast<double>(timer.nsecsElapsed()) * 1e-6; };
    std::optional<double> first;
    foresee(plan, gameOf(plan), request, {}, [&](const Odds&) { first = first.value_or(passed()); });
    return {first.value_or(passed()), passed()};
}

void tenUnknowns(benchmark::State& state)
{
    constexpr std::array names{
        "combine-ambush", "ogame-raid", "colony-dome", "planets4-assault", "empire-cybertron", "battletech-fog"};
    const Plan known = openExample(names.at(state.range())).plan;
    const Plan unsure = withTenUnknowns(known);
    const OddsRequest equal{.runs = 50'000};
    state.SetLabel(names.at(state.range()));
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        const auto [first, last] = millisecondsOf(unsure);
        return {{"unknowns", static_cast<double>(unknownsOf(unsure, gameOf(unsure).schema()).size())},
            {"first_ms", first}, {"last_ms", last}, {"over_none", last / millisecondsOf(known).second},
            {"at_equal_runs", millisecondsOf(unsure, equal).second / millisecondsOf(known, equal).second}};
    });
}

MUSTER_BENCHMARK(tenUnknowns)->DenseRange(0, 5);

} // namespace

} // namespace muster::testing
