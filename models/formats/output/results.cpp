// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/output/results.h"

#include "models/formats/wording.h"

namespace muster {
namespace {

Fields sampleFields(const Sample& sample, double scale = 1)
{
    if (sample.count() == 0)
        return fieldsOf({{"mean", {}}, {"sd", {}}, {"min", {}}, {"max", {}}});
    return fieldsOf({{"mean", sample.mean() * scale}, {"sd", sample.deviation() * scale},
        {"min", static_cast<double>(sample.least().value) * scale},
        {"max", static_cast<double>(sample.most().value) * scale}});
}

Fields rowFields(const Plan& plan, RowRef ref)
{
    const Row& row = plan.row(ref);
    return fieldsOf(
        {{"group", plan.groups[ref.group].name}, {"row", row.id}, {"type", row.type}, {"count", row.fielded()}});
}

Fields pairingFields(const Plan& plan, const Pairing& pairing)
{
    const Row& shooter = plan.row(pairing.shooter);
    const Row& target = plan.row(pairing.target);
    return fieldsOf({{"group", plan.groups[pairing.shooter.group].name}, {"row", shooter.id}, {"unit", shooter.label()},
        {"weapon", pairing.weapon}, {"slot", pairing.slot}, {"targetGroup", plan.groups[pairing.target.group].name},
        {"targetRow", target.id}, {"target", target.label()}, {"condition", pairing.condition}});
}

Value assumptionValue(const Assumption& assumption)
{
    const Place& place = assumption.place;
    Fields fields = fieldsOf({{"id", assumption.id}, {"text", sentenceOf(assumption.text)},
        {"setting", place.scope == Place::Scope::Settings ? Value(place.field) : Value()}});
    if (place.scope == Place::Scope::Entry)
        fields.append("entry", place.entry);
    return fields;
}

Value pointsValue(const std::vector<Point>& points)
{
    Value::List list;
    for (const Point& point : points)
        list.emplace_back(Value::List{point.x, point.y});
    return list;
}

} // namespace

std::string sentenceOf(const Text& text)
{
    return say(text).replace(QChar::Nbsp, u' ').toStdString();
}

Fields chanceFields(const Chance& chance)
{
    return fieldsOf({{"p", chance.p}, {"low", chance.low}, {"high", chance.high}});
}

Value oddsValue(const Plan& plan, const Odds& odds, const std::vector<Assumption>& assumptions)
{
    Fields outcomes;
    for (const Outcome outcome : allOutcomes)
        outcomes.append(keyOf(outcome), chanceFields(odds.chance(outcome)));
    Fields details;
    for (int index = 0; index < std::ssize(odds.layout.endings); ++index) {
        Fields detail = chanceFields(odds.share(odds.tally.ending(index).count()));
        detail.append("outcome", keyOf(odds.layout.endings[index].outcome));
        details.append(odds.layout.endings[index].id, detail);
    }
    Value::List units;
    for (const RowRef ref : plan.rows()) {
        Fields unit = rowFields(plan, ref);
        unit.append("survivors", sampleFields(odds.tally.survivors(static_cast<int>(units.size()))));
        units.emplace_back(unit);
    }
    Fields figures;
    for (int index = 0; index < std::ssize(odds.layout.figures); ++index)
        figures.append(
            odds.layout.figures[index].key, sampleFields(odds.tally.figure(index), odds.layout.figures[index].scale));
    Value::List assumed;
    std::ranges::transform(assumptions, std::back_inserter(assumed), assumptionValue);

    const auto chanceOf = [](const std::optional<Chance>& chance) { return chance ? Value(chance->p) : Value(); };
    Value::List unknowns;
    for (const auto& [unknown, atFrom, atTo] : odds.scouting.leads)
        unknowns.emplace_back(fieldsOf({{"field", unknown.path}, {"from", unknown.span.from}, {"to", unknown.span.to},
            {"atFrom", chanceOf(atFrom)}, {"atTo", chanceOf(atTo)}}));

    return fieldsOf({{"runs", odds.tally.runs()}, {"exact", odds.exact}, {"seed", std::to_string(odds.seed)},
        {"objective", objectiveOption(odds.tally.objective(plan.viewpoint())).id},
        {"success", chanceFields(odds.success(plan.viewpoint()))}, {"unknowns", unknowns},
        {"worstCase", chanceOf(odds.scouting.worst)}, {"bestCase", chanceOf(odds.scouting.best)},
        {"outcomes", outcomes}, {"outcomeDetails", details}, {"rounds", sampleFields(odds.tally.rounds())},
        {"units", units}, {"figures", figures},
        {"trials",
            fieldsOf({{"best", odds.bestTrial(plan.viewpoint())}, {"typical", odds.typicalTrial()},
                {"worst", odds.worstTrial(plan.viewpoint())}})},
        {"assumptions", assumed}});
}

Value::List damageRecords(const Plan& plan, const DamageTable& table)
{
    Value::List rows;
    for (const DamageRow& row : table.rows) {
        Fields fields = pairingFields(plan, row.pairing);
        for (std::size_t measure = 0; measure < table.measures.size(); ++measure) {
            const std::optional<double>& value = row.values[measure];
            fields.append(table.measures[measure].column.key, value ? Value(*value) : Value());
        }
        // Where a game has no roll to hit, everything lands.
        if (!fields.find("hitChance"))
            fields.append("hitChance", 1);
        fields.append("fires", row.fires);
        rows.emplace_back(std::move(fields));
    }
    return rows;
}

Value curvesValue(const Plan& plan, const std::vector<Chart>& charts)
{
    Value::List paired;
    Value::List sides;
    Value::List findings;
    for (const Chart& chart : charts) {
        for (const Series& series : chart.series) {
            Fields fields = series.pairing ? pairingFields(plan, *series.pairing)
                                           : fieldsOf({{"side", series.side ? keyOf(*series.side) : Value()}});
            if (series.row.isRow())
                fields = rowFields(plan, series.row);
            fields.append("quantity", series.quantity.empty() ? chart.id : series.quantity);
            fields.append("points", pointsValue(series.points));
            if (!series.low.empty()) {
                fields.append("low", pointsValue(series.low));
                fields.append("high", pointsValue(series.high));
            }
            (series.quantity.empty() ? sides : paired).emplace_back(std::move(fields));
        }
        std::ranges::transform(chart.findings, std::back_inserter(findings), sentenceOf);
    }
    return fieldsOf({{"series", paired}, {"totals", sides}, {"findings", findings}});
}

Value::List eventRecords(const Replay& replay)
{
    Value::List events;
    for (int index = 0; index < replay.size(); ++index) {
        const Event& event = replay.event(index);
        const EventKind& kind = replay.kind(index);
        Fields fields = fieldsOf({{"round", event.round}, {"kind", kind.id},
            {"text", sentenceOf(replay.describe(index).sentence)}, {"depth", event.depth}});
        if (event.actor >= 0)
            fields.append("actor", sentenceOf(replay.cast().pieces[event.actor].name));
        if (event.target >= 0)
            fields.append("target", sentenceOf(replay.cast().pieces[event.target].name));
        for (std::size_t value = 0; value < replay.values(index).size(); ++value)
            fields.append(kind.valueKeys[value], replay.values(index)[value]);
        events.emplace_back(std::move(fields));
    }
    return events;
}

std::vector<std::string> eventKeys(const Cast& cast)
{
    std::vector<std::string> keys{"round", "kind", "text", "depth", "actor", "target"};
    for (const EventKind& kind : cast.kinds)
        std::ranges::copy_if(kind.valueKeys, std::back_inserter(keys),
            [&](const std::string& key) { return std::ranges::count(keys, key) == 0; });
    return keys;
}

Fields replayFields(const Plan& plan, const Replay& replay)
{
    Value::List units;
    for (const RowRef ref : plan.rows()) {
        Fields unit = rowFields(plan, ref);
        unit.append("survivors", replay.result().survivors[units.size()]);
        units.emplace_back(unit);
    }
    return fieldsOf({{"seed", std::to_string(replay.seed())}, {"trial", replay.trial()},
        {"outcome", keyOf(replay.ending().outcome)}, {"outcomeDetail", replay.ending().id},
        {"rounds", replay.result().rounds}, {"units", units}, {"drawn", replay.drawn().values}});
}

Value::List oddsRecords(const Value& odds)
{
    Value::List records;
    const auto add = [&](const char* section, const std::string& name, const Value& figures) {
        Fields record = fieldsOf({{"section", section}, {"name", name}});
        for (const Field& field : figures.fields())
            record.append(field.key, field.value);
        records.emplace_back(record);
    };
    for (const char* section : {"outcomes", "outcomeDetails", "figures"}) {
        for (const Field& field : odds.at(section).fields())
            add(section, field.key, field.value);
    }
    add("figures", "rounds", odds.at("rounds"));
    for (const Value& unit : odds.at("units").list()) {
        Fields figures = unit.at("survivors").fields();
        for (const char* key : {"group", "row", "count"})
            figures.append(key, unit.at(key));
        add("survivors", unit.at("type").word(), figures);
    }
    for (const Value& unknown : odds.at("unknowns").list()) {
        Fields figures = unknown.fields();
        const Value field = figures.take("field");
        add("unknowns", field.word(), figures);
    }
    return records;
}

Value::List curveRecords(const Value& curves)
{
    Value::List records;
    for (const Value& series : curves.at("series").list()) {
        Fields record = series.fields();
        const Value points = record.take("points");
        const std::array bands{std::pair("low", record.take("low")), std::pair("high", record.take("high"))};
        for (std::size_t index = 0; index < points.list().size(); ++index) {
            record.set("x", points.list()[index].list()[0]);
            record.set("y", points.list()[index].list()[1]);
            for (const auto& [key, band] : bands)
                record.set(key, band.isList() ? band.list()[index].list()[1] : Value());
            records.emplace_back(record);
        }
    }
    return records;
}

} // namespace muster
