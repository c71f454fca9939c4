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
    for (const Row& row : force.rows)
        units.emplace_back(fieldsOf({{"unit", row.label()}, {"type", row.type}, {"count", row.count}}));
    Value::List warnings;
    std::ranges::transform(force.warnings, std::back_inserter(warnings), sentenceOf);
    return fieldsOf({{"cost", force.cost}, {"win", chanceFields(force.win)}, {"runs", force.runs},
        {"exact", force.isExact}, {"losses", estimateFields(force.losses)},
        {"profit", force.profit ? estimateFields(*force.profit) : Value()}, {"force", sentenceOf(force.description)},
        {"units", units}, {"warnings", warnings}, {"plan", toValue(plan)}});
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

Value comparisonValue(const Comparison& comparison, const Plan& first, const Plan& second)
{
    const Estimate& gap = comparison.winGaps[indexOf(Side::Attacker)];
    Fields losses;
    for (const Side side : bothSides)
        losses.append(keyOf(side), estimateFields(comparison.lossGaps[indexOf(side)]));
    return fieldsOf({{"difference", estimateFields(gap, "p")}, {"tooClose", gap.includesZero()},
        {"defenderDifference", estimateFields(comparison.winGaps[indexOf(Side::Defender)], "p")},
        {"lostDifference", losses},
        {"runs", std::max(comparison.odds[0].tally.runs(), comparison.odds[1].tally.runs())},
        {"exact", comparison.isExact()},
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
            {"side", keyOf(advisor.side)}, {"countsHeads", solution.countsHeads}, {"trials", solution.trials},
            {"notes", notes}, {"options", options}, {"curve", curve}});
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
        for (const Field& field :
            fieldsOf({{"outcomes", outcomes}, {"lost", lost}, {"runs", point.runs}, {"exact", point.isExact}}))
            fields.append(field.key, field.value);
        points.emplace_back(fields);
    }
    Value::List paths;
    for (const SweepAxis& axis : sweep.request.axes)
        paths.emplace_back(axis.variable.path);
    const std::vector<double> evens = sweep.breakEvens(side);
    return fieldsOf({{"fields", paths}, {"side", keyOf(side)}, {"breakEven", Value::List(evens.begin(), evens.end())},
        {"points", points}, {"skipped", skipped}});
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
        {"changes", changes}});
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
