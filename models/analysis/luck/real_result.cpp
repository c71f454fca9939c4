// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/real_result.h"

#include "models/analysis/luck/yardstick.h"
#include "models/analysis/sequel.h"
#include "models/plan/local_names.h"
#include "models/text/failure.h"

#include <cmath>

namespace muster {
namespace {

/// Nothing while both sides have units.
std::optional<Outcome> outcomeByUnits(const Plan& plan, const ResultLayout& layout, const Aftermath& real)
{
    std::array<bool, 2> stands{};
    for (const RowRef ref : plan.rows()) {
        if (survivorsOf(plan.row(ref), real) > 0 && std::ranges::count(layout.props, ref) == 0)
            stands[indexOf(plan.sideOf(ref))] = true;
    }
    if (stands[0] == stands[1])
        return stands[0] ? std::nullopt : std::optional(Outcome::Draw);
    return winFor(stands[0] ? Side::Attacker : Side::Defender);
}

/// The group of that name, or else the one at that place on its side.
int groupLike(const Plan& before, const Plan& after, int index)
{
    const Group& group = after.groups[index];
    const auto place = std::count_if(after.groups.begin(), after.groups.begin() + index,
        [&](const Group& other) { return other.side == group.side; });
    std::vector<int> allies;
    std::vector<int> namesakes;
    for (int each = 0; each < std::ssize(before.groups); ++each) {
        if (before.groups[each].side == group.side)
            allies.push_back(each);
        if (before.groups[each].side == group.side && before.groups[each].name == group.name)
            namesakes.push_back(each);
    }
    if (namesakes.size() == 1)
        return namesakes.front();
    return place < std::ssize(allies) ? allies[place] : -1;
}

Fields changesBetween(const Row& before, const Row& after, const FieldSpecs& specs)
{
    Fields changes;
    for (const FieldSpec& spec : specs) {
        if (const Value& now = after.fields.at(spec.key); !spec.isOpen() && now != before.fields.at(spec.key))
            changes.append(spec.key, now);
    }
    return changes;
}

} // namespace

std::int64_t survivorsOf(const Row& row, const Aftermath& real)
{
    const auto told = real.rows.find(row.id);
    if (told == real.rows.end())
        return row.fielded();
    std::int64_t survivors = 0;
    for (const Remnant& remnant : told->second)
        survivors += remnant.isRepaired ? 0 : remnant.count;
    return survivors;
}

double pointsLeftOf(const Row& row, const Vital& vital, const Aftermath& real)
{
    const auto told = real.rows.find(row.id);
    double points = 0;
    for (const Remnant& remnant : told == real.rows.end() ? std::vector<Remnant>{{row.fielded()}} : told->second) {
        const Value* own = remnant.fields.find(vital.key);
        points += static_cast<double>(remnant.count) * vital.pointsLeft(own ? *own : row.fields.at(vital.key));
    }
    return points;
}

Aftermath withAccounts(const Plan& plan, const Battle& battle, Aftermath real)
{
    const ResultLayout& layout = battle.layout();
    const std::vector<RowRef> rows = plan.rows();
    const Outcome outcome = real.outcome.value_or(outcomeByUnits(plan, layout, real).value_or(Outcome::Draw));
    const auto ending = std::ranges::find(layout.endings, outcome, &Ending::outcome);
    if (!real.isOver() || !listsUnits(real) || ending == layout.endings.end())
        return real;
    Result result = Result::blank(plan, layout);
    result.ending = static_cast<int>(ending - layout.endings.begin());
    for (std::size_t row = 0; row < rows.size(); ++row)
        result.survivors[row] = std::min(plan.row(rows[row]).fielded(), survivorsOf(plan.row(rows[row]), real));

    // What differs from one throw of the dice to the next is no figure of the real fight.
    constexpr int throws = 200;
    std::vector<std::int64_t> sure;
    std::vector<std::int64_t> repaired(rows.size());
    std::vector<double> usuallyRepaired(rows.size());
    for (int each = 0; each < throws; ++each) {
        if (Dice dice = Dice::forTrial(0, each); !battle.settleAccounts(dice, result, repaired))
            return real;
        sure = each == 0 ? result.figures : sure;
        for (std::size_t figure = 0; figure < sure.size(); ++figure)
            sure[figure] = sure[figure] == result.figures[figure] ? sure[figure] : Result::noFigure;
        for (std::size_t row = 0; row < rows.size(); ++row)
            usuallyRepaired[row] += static_cast<double>(repaired[row]) / throws;
    }
    for (std::size_t figure = 0; figure < sure.size(); ++figure) {
        if (sure[figure] != Result::noFigure)
            real.figures.try_emplace(
                layout.figures[figure].key, static_cast<double>(sure[figure]) * layout.figures[figure].scale);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto told = real.rows.find(plan.row(rows[row]).id);
        if (told != real.rows.end() && usuallyRepaired[row] > 0
            && std::ranges::none_of(told->second, &Remnant::isRepaired))
            told->second.push_back({.count = std::llround(usuallyRepaired[row]), .isRepaired = true});
    }
    return real;
}

Plan planAfterReal(const Advisor& advisor, const Plan& plan, const Aftermath& real)
{
    const Game& game = *advisor.game;
    const std::unique_ptr<const Battle> battle = game.prepare(plan);
    if (!listsUnits(real)) {
        const Yardstick yardstick(plan, game, battle->layout(), real);
        const std::vector<Yardstick::Marks> trials = yardstick.simulate(advisor, plan, 500, advisor.budget(1e8));
        const auto nearest = std::ranges::min_element(trials, {},
            [&](const Yardstick::Marks& trial) { return std::abs(trial.standing - yardstick.real().standing); });
        Aftermath like = aftermathOfTrial(plan, *battle, advisor.seed, nearest - trials.begin(), 0, advisor.stop);
        for (const auto& [key, figure] : real.figures)
            like.figures[key] = figure;
        return planAfter(plan, game, like);
    }
    Aftermath whole = real;
    whole.rounds = outcomeByUnits(plan, battle->layout(), real) ? 0 : real.rounds;
    return planAfter(plan, game, withAccounts(plan, *battle, std::move(whole)));
}

Aftermath aftermathBetween(const Plan& before, const Plan& after, const Schema& schema)
{
    if (before.game != after.game)
        throw BadInput(
            TR("luck", "The result is of another game than the plan. Give the same plan as it stands afterwards."));
    Aftermath real;
    for (const RowRef ref : before.rows()) {
        // Whatever was repaired is in the counts already.
        if (before.row(ref).fielded() > 0)
            real.rows[before.row(ref).id] = {{.isRepaired = true}};
    }
    for (const RowRef ref : after.rows()) {
        const Row& row = after.row(ref);
        if (row.fielded() == 0)
            continue;
        const int group = groupLike(before, after, ref.group);
        const FieldSpecs specs = schema.kindOf(after.entry(row.type)).fieldsOfRow();
        const auto likeness = [&](const Row& old) {
            const FieldSpecs& own = schema.kindOf(after.entry(row.type)).fields;
            return std::tuple(old.type == row.type && old.fielded() > 0, old.name == row.name,
                row.label().starts_with(old.label()), old.equipment == row.equipment,
                -std::ranges::distance(changesBetween(old, row, own)),
                old.hasUnknownCount() || survivorsOf(old, real) + row.count <= old.count, old.id == row.id);
        };
        const std::vector<Row> none;
        const std::vector<Row>& olds = group < 0 ? none : before.groups[group].units;
        const auto old = std::ranges::max_element(olds, {}, likeness);
        if (old == olds.end() || !std::get<0>(likeness(*old)))
            throw BadInput(TR("luck",
                "The result has %1 in “%2”, and the plan has none there. Give the same plan as it stands afterwards.")
                    .with(localLabel(after, row), after.groups[ref.group].name));
        real.rows[old->id].push_back({row.count, changesBetween(*old, row, specs)});
    }
    return real;
}

} // namespace muster
