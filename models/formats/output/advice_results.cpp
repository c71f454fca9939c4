// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/output/advice_results.h"

#include "models/formats/output/results.h"
#include "models/formats/plan_json.h"
#include "models/plan/conform.h"

namespace muster {
namespace {

Fields estimateFields(const Estimate& estimate, const char* key = "mean")
{
    return fieldsOf({{key, estimate.mean}, {"low", estimate.low}, {"high", estimate.high}});
}

Value forceValue(const Force& force, const Advisor& advisor, Plan plan)
{
    applyForce(plan, advisor.side, force, false);
    complete(plan, *advisor.game, *advisor.known);
    Value::List units;
    Value::List groups;
    for (const auto& [group, rows] : force.detachments) {
        const std::string& name = plan.groups[group].name;
        groups.emplace_back(name);
        for (const Row& row : rows)
            units.emplace_back(
                fieldsOf({{"unit", row.label()}, {"type", row.type}, {"count", row.count}, {"group", name}}));
    }
    Value::List warnings;
    std::ranges::transform(force.warnings, std::back_inserter(warnings), sentenceOf);
    return fieldsOf({{"cost", force.cost}, {"win", chanceFields(force.win)}, {"runs", force.runs},
        {"exact", force.isExact}, {"losses", estimateFields(force.losses)},
        {"profit", force.profit ? estimateFields(*force.profit) : Value()}, {"force", sentenceOf(force.description)},
        {"profitWithDebris", force.profitWithDebris ? estimateFields(*force.profitWithDebris) : Value()},
        {"groups", groups}, {"units", units}, {"warnings", warnings}, {"plan", toValue(plan)}});
}

Value blindOrderValue(const BlindOrder& order)
{
    Value::List options;
    for (const BlindOrder::Option& option : order.options)
        options.emplace_back(
            fieldsOf({{"choice", option.id}, {"mean", option.mean}, {"worst", option.worst}, {"lost", option.lost}}));
    return fieldsOf({{"group", order.group}, {"field", order.field}, {"best", order.options.front().id},
        {"safest", order.safest().id}, {"options", options}});
}

void flatten(const Fields& fields, const std::string& stem, Fields& record)
{
    for (const auto& [key, value] : fields) {
        if (value.isFields() && key != "plan")
            flatten(value.fields(), stem + key + ".", record);
        else if (!value.isFields() && !value.isList())
            record.append(stem + key, value);
    }
}

} // namespace

Value comparisonValue(const Comparison& comparison, const Plan& first, const Plan& second, Side advised)
{
    const Objective objective = comparison.objective(advised);
    const Estimate& gap = comparison.winGaps[indexOf(objective == Objective::Win ? Side::Attacker : advised)];
    Fields losses;
    for (const Side side : bothSides)
        losses.append(keyOf(side), estimateFields(comparison.lossGaps[indexOf(side)]));
    return fieldsOf({{"difference", estimateFields(gap, "p")}, {"tooClose", gap.includesZero()},
        {"defenderDifference", estimateFields(comparison.winGaps[indexOf(Side::Defender)], "p")},
        {"lostDifference", losses},
        {"runs", std::max(comparison.odds[0].tally.runs(), comparison.odds[1].tally.runs())},
        {"exact", comparison.isExact()}, {"objective", objectiveOption(objective).id},
        {"plans", Value::List{oddsValue(first, comparison.odds[0], {}), oddsValue(second, comparison.odds[1], {})}}});
}

Value solutionValue(const Solution& solution, const Advisor& advisor, const Plan& plan)
{
    Value::List options;
    for (const Force& force : solution.options)
        options.push_back(forceValue(force, advisor, plan));
    Value::List curve;
    for (const Force& force : solution.curve) {
        Fields point = forceValue(force, advisor, plan).fields();
        point.take("plan");
        curve.emplace_back(point);
    }
    Value::List notes;
    std::ranges::transform(solution.notes, std::back_inserter(notes), sentenceOf);
    return fieldsOf(
        {{"status", std::array{"searching", "solved", "impossible", "gaveUp"}[static_cast<int>(solution.status)]},
            {"side", keyOf(advisor.side)}, {"objective", objectiveOption(solution.objective).id},
            {"countsHeads", solution.countsHeads}, {"trials", solution.trials}, {"notes", notes}, {"options", options},
            {"curve", curve}});
}

Value outfitValue(const Outfit& outfit, const Advisor& advisor, Plan plan)
{
    applyOutfit(plan, outfit);
    complete(plan, *advisor.game, *advisor.known);
    Value::List rows;
    for (const Group& group : outfit.groups) {
        for (const Row& row : group.units) {
            Fields line = fieldsOf(
                {{"group", group.name}, {"unit", row.label()}, {"type", row.type}, {"count", row.fielded()}});
            for (const auto& [slot, names] : plan.equipmentOf(row))
                line.set("equipment." + slot, sentenceOf(Text::join({names.begin(), names.end()}, "; ")));
            rows.emplace_back(std::move(line));
        }
    }
    Value::List notes;
    std::ranges::transform(outfit.notes, std::back_inserter(notes), sentenceOf);
    return fieldsOf(
        {{"before", chanceFields(outfit.before)}, {"success", chanceFields(outfit.success)}, {"cost", outfit.cost},
            {"changed", outfit.isChanged}, {"notes", notes}, {"rows", rows}, {"plan", toValue(plan)}});
}

Value weaponsValue(const Exploration& exploration)
{
    const ExplorerSetup& setup = *exploration.setup;
    const WeaponList& list = exploration.list;
    Value::List rows;
    for (std::size_t index = 0; index < list.lines.size(); ++index) {
        const WeaponList::Line& line = list.lines[index];
        const Arsenal::Item& item = setup.arsenal().items()[line.weapon];
        Value::List points;
        for (const Shot& shot : list.curveOf(index))
            points.emplace_back(Value::List{list.steps[points.size()], shot.damagePerRound});
        rows.emplace_back(fieldsOf({{"weapon", item.name}, {"hitChance", line.shot.hitChance},
            {"damagePerHit", line.shot.damagePerHit}, {"damagePerRound", line.shot.damagePerRound}, {"cost", item.cost},
            {"forCost", item.cost > 0 ? line.forCost : Value()},
            {"bestRange", setup.hasRanges() && line.bestTo >= 0 ? line.bestFrom : Value()}, {"usable", item.isUsable},
            {"estimated", item.isEstimated}, {"owned", setup.owned(line.weapon) ? *setup.owned(line.weapon) : Value()},
            {"points", points}}));
    }

    Fields inputs;
    for (const FieldSpec& input : setup.spec().inputs)
        inputs.append(input.key, exploration.reader().value(input.key));
    const auto party = [&](Side role) {
        const Testbed& testbed = setup.testbed();
        const Row& row = testbed.plan.row(role == Side::Attacker ? testbed.shooter : testbed.target);
        return fieldsOf({{"unit", row.label()}, {"type", row.type}, {"standIn", testbed.standsIn[indexOf(role)]}});
    };
    return fieldsOf({{"shooter", party(Side::Attacker)}, {"target", party(Side::Defender)}, {"inputs", inputs},
        {"along", setup.spec().mainInput}, {"conditions", sentenceOf(exploration.conditions)},
        {"bestPair", exploration.pair.filled.empty() ? Value() : Value(sentenceOf(exploration.pairText))},
        {"rows", rows}});
}

Value sweepValue(const Sweep& sweep, Side side)
{
    Value::List points;
    Value::List skipped;
    for (const Sweep::Point& point : sweep.points) {
        Fields fields = fieldsOf({{"value", point.values.front()}});
        if (point.values.size() > 1)
            fields.append("secondValue", point.values.back());
        if (point.runs == 0) {
            fields.append("reason", sentenceOf(point.obstacle));
            skipped.emplace_back(fields);
            continue;
        }
        Fields outcomes;
        for (const Outcome outcome : allOutcomes)
            outcomes.append(keyOf(outcome), chanceFields(point.outcomes[indexOf(outcome)]));
        Fields lost;
        for (const Side each : bothSides)
            lost.append(keyOf(each), estimateFields(point.lost[indexOf(each)]));
        Fields figures;
        for (const auto& [spec, value] : point.figures)
            figures.append(spec.key, estimateFields(value));
        for (const Field& field :
            fieldsOf({{"outcomes", outcomes}, {"lost", lost}, {"runs", point.runs}, {"exact", point.isExact},
                {"success", chanceFields(point.successes[indexOf(side)])}, {"figures", figures}}))
            fields.append(field.key, field.value);
        points.emplace_back(fields);
    }
    Value::List paths;
    for (const SweepAxis& axis : sweep.request.axes)
        paths.emplace_back(axis.variable.path);
    const std::vector<double> evens = sweep.breakEvens(side);
    return fieldsOf(
        {{"fields", paths}, {"side", keyOf(side)}, {"objective", objectiveOption(sweep.objectives[indexOf(side)]).id},
            {"breakEven", Value::List(evens.begin(), evens.end())}, {"points", points}, {"skipped", skipped}});
}

Value rankingValue(const Ranking& ranking)
{
    const auto standing = [](const Standing& each) {
        return fieldsOf({{"place", each.place > 0 ? each.place : Value()}, {"tied", each.isTied}});
    };
    Value::List changes;
    for (const RankedChange& change : ranking.changes)
        changes.emplace_back(
            fieldsOf({{"text", sentenceOf(change.change.label())}, {"gain", estimateFields(change.gain)},
                {"difference", estimateFields(change.winGain, "p")}, {"cost", change.cost}, {"runs", change.runs},
                {"byGain", standing(change.byGain)}, {"byValue", standing(change.byValue)}}));
    return fieldsOf({{"measure", std::array{"win", "ownLosses", "enemyLosses"}[static_cast<int>(ranking.criterion)]},
        {"win", chanceFields(ranking.win)}, {"tried", ranking.tried}, {"leftOut", ranking.leftOut},
        {"objective", objectiveOption(ranking.objective).id},
        {"blindOrder", ranking.blindOrder ? blindOrderValue(*ranking.blindOrder) : Value()}, {"changes", changes}});
}

Value chanceHistoryValue(const ChanceHistory& history)
{
    Value::List points;
    for (const auto& [round, win] : history.moments)
        points.emplace_back(fieldsOf({{"round", round}, {"win", chanceFields(win)}}));
    const std::size_t turn = history.turningPoint();
    return fieldsOf({{"trial", history.trial}, {"runs", history.copies},
        {"turningPoint", turn > 0 ? history.moments[turn].round : Value()}, {"points", points}});
}

Value::List flatRecords(const Value::List& objects)
{
    Value::List records;
    for (const Value& object : objects) {
        Fields record;
        flatten(object.fields(), {}, record);
        records.emplace_back(record);
    }
    return records;
}

} // namespace muster
