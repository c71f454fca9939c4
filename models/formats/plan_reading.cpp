// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_json.h"

#include "models/formats/limits.h"
#include "models/plan/coerce.h"
#include "models/plan/opponents.h"
#include "models/plan/stock.h"
#include "models/text/names.h"

#include <algorithm>

namespace muster {
namespace {

/// An object whose keys are taken one by one, in any case or spacing. What is left are the game's own fields.
class Record
{
public:
    Record(const Value& value, std::string path, Problems& problems)
        : m_rest(value.fields())
        , m_path(std::move(path))
        , m_problems(problems)
        , m_sound(value.isFields())
    {
        if (!m_sound)
            m_problems.push_back({Severity::Error, {.field = m_path},
                TR("plan", "This cannot be %1. Use an object in braces.").with(cited(value))});
    }

    std::string pathOf(const std::string& key) const { return m_path.empty() ? key : m_path + "." + key; }
    const Fields& rest() const { return m_rest; }

    void fail(const std::string& key, Text text)
    {
        if (m_sound)
            m_problems.push_back({Severity::Error, {.field = pathOf(key)}, std::move(text)});
    }

    Value take(const std::string& key)
    {
        const auto found = std::ranges::find(m_rest, key, [](const Field& field) { return folded(field.key); });
        return found == m_rest.end() ? Value() : m_rest.take(std::string(found->key));
    }

    Value take(const FieldSpec& spec)
    {
        const Value value = take(spec.key);
        const Coerced coerced = value.isNull() ? Coerced{spec.fallback} : coerce(spec, value);
        if (!coerced.complaint.empty())
            fail(spec.key, coerced.complaint);
        return coerced.complaint.empty() ? coerced.value : spec.fallback;
    }

    std::string word(const std::string& key, bool required = false)
    {
        const std::string text = wordIn(take(key), key);
        if (required && trimmed(text).empty())
            fail(key, TR("plan", "“%1” is missing. Add it.").with(key));
        return text;
    }

    std::string name(const std::string& key, bool required = false) { return trimmed(word(key, required)); }

    /// Any whole number. How many a row may have is the game's to say.
    Value count()
    {
        static const FieldSpec spec = takingSpan(FieldSpec::integer({}, TR("plan", "The count"), -1e15, 1e15));
        const Value value = take("count");
        const Coerced whole = coerce(spec, value.isNull() ? Value(1) : value);
        if (!whole.complaint.empty())
            fail("count",
                value.isFields() || value.word().find('-', 1) != std::string::npos
                    ? whole.complaint
                    : TR("plan", "The count cannot be %1. Use a whole number of units.").with(cited(value)));
        return whole.value;
    }

    Value::List list(const std::string& key)
    {
        const Value value = take(key);
        if (!value.isList() && !value.isNull())
            fail(key, TR("plan", "This cannot be %1. Use a list in square brackets.").with(cited(value)));
        return value.list();
    }

    Fields object(const std::string& key)
    {
        const Value value = take(key);
        return value.isNull() ? Fields() : Record(value, pathOf(key), m_problems).rest();
    }

    /// One name stands for a list of one.
    std::vector<std::string> names(const Value& value, const std::string& key)
    {
        std::vector<std::string> result;
        for (const Value& item : value.isList() ? value.list() : Value::List{value})
            result.push_back(trimmed(wordIn(item, key)));
        std::erase(result, std::string());
        return result;
    }

    Equipment equipment()
    {
        Equipment result;
        for (const auto& [slot, items] : object("equipment"))
            result[slot] = names(items, "equipment." + slot);
        return result;
    }

private:
    /// A name or id that is all digits may have lost its quotation marks.
    std::string wordIn(const Value& value, const std::string& key)
    {
        if (value.isNumber() && std::abs(value.number()) < 1e15
            && value.number() == static_cast<double>(static_cast<std::int64_t>(value.number())))
            return std::to_string(static_cast<std::int64_t>(value.number()));
        if (!value.isWord() && !value.isNull())
            fail(key, TR("plan", "This cannot be %1. Use text in quotation marks.").with(cited(value)));
        return value.word();
    }

    Fields m_rest;
    std::string m_path;
    Problems& m_problems;
    bool m_sound;
};

Row rowFromValue(const Value& value, const std::string& path, Problems& problems)
{
    Record record(value, path, problems);
    Row row{record.name("id"), record.name("type", true), record.name("name")};
    row.setCount(record.count());
    row.benched = record.take(FieldSpec::flag("benched", TR("plan", "Benched"))).flag();
    row.equipment = record.equipment();
    row.fields = record.rest();
    return row;
}

Aftermath resultFromValue(const Value& value, Problems& problems)
{
    Record record(value, "result", problems);
    const auto number
        = [](Record& from, const std::string& key) { return from.take(FieldSpec::real(key, key, -1e18, 1e18, {})); };
    const auto whole = [](Record& from, const std::string& key, double most) {
        return from.take(FieldSpec::integer(key, key, 0, most, {}));
    };
    Aftermath result{static_cast<int>(whole(record, "rounds", 1e9).number())};
    if (const Value length = whole(record, "length", 1e9); !length.isNull())
        result.length = static_cast<int>(length.number());
    std::vector<Choice> outcomes;
    for (const Outcome outcome : allOutcomes)
        outcomes.push_back({keyOf(outcome)});
    const Value ended = record.take(FieldSpec::choice("outcome", std::string("outcome"), outcomes).defaultingTo({}));
    result.outcome = outcomeWithKey(ended.word());
    if (const Fields lost = record.object("worthLost"); !lost.empty()) {
        Record sides(lost, "result.worthLost", problems);
        result.worthLost
            = {number(sides, keyOf(Side::Attacker)).number(), number(sides, keyOf(Side::Defender)).number()};
    }
    for (const auto& [key, figure] : record.object("figures")) {
        const Coerced told = coerce(FieldSpec::real(key, key, -1e18, 1e18), figure);
        if (!told.complaint.empty())
            record.fail("figures", told.complaint);
        result.figures[key] = told.value.number();
    }
    for (const auto& [id, remnants] : record.object("rows")) {
        std::vector<Remnant>& left = result.rows[id];
        for (const Value& each : remnants.isList() ? remnants.list() : Value::List{remnants}) {
            Record remnant(each, "result.rows." + id, problems);
            const Value count = whole(remnant, "count", 1e15);
            const bool isRepaired = remnant.take(FieldSpec::flag("repaired", std::string("repaired"))).flag();
            left.push_back(
                {count.isNull() ? 1 : static_cast<std::int64_t>(count.number()), remnant.rest(), isRepaired});
        }
    }
    for (const Field& other : record.rest())
        record.fail(other.key, TR("plan", "A result has no key “%1”. Remove it.").with(other.key));
    return result;
}

/// An opponent's groups need not name their side.
Group groupFromValue(const Value& value, const std::string& path, Problems& problems, bool needsSide = true)
{
    Record record(value, path, problems);
    Group group{record.name("id"), record.name("name")};
    FieldSpec side
        = FieldSpec::choice("side", TR("plan", "The side"), {{keyOf(Side::Attacker)}, {keyOf(Side::Defender)}});
    if (needsSide && std::ranges::none_of(record.rest(), [](const Field& field) {
            return folded(field.key) == "side" && !field.value.isNull();
        }))
        record.fail("side", TR("plan", "“side” is missing. Add “attacker” or “defender”."));
    group.side = record.take(side).word() == keyOf(Side::Defender) ? Side::Defender : Side::Attacker;
    if (group.name.empty())
        group.name = keyOf(group.side);
    for (const Value& row : record.list("units"))
        group.units.push_back(
            rowFromValue(row, record.pathOf("units." + std::to_string(group.units.size())), problems));
    group.fields = record.rest();
    return group;
}

Problems pastLimits(const Value::List& groups, std::size_t entries)
{
    std::size_t rows = 0;
    for (const Value& group : groups) {
        for (const Field& field : group.fields())
            rows += folded(field.key) == "units" ? field.value.list().size() : 0;
    }
    return muster::pastLimits(groups.size(), rows, entries);
}

std::vector<Opponent> opponentsFrom(Record& plan, Problems& problems)
{
    std::vector<Opponent> opponents;
    const Value::List given = plan.list("opponents");
    if (given.size() > mostOpponents) {
        plan.fail("opponents", tooManyOpponents());
        return {};
    }
    for (const Value& value : given) {
        Record record(value, "opponents." + std::to_string(opponents.size()), problems);
        Opponent& opponent = opponents.emplace_back(Opponent{record.name("name"), {}, record.object("settings")});
        const Value::List groups = record.list("groups");
        if (const Problems excess = pastLimits(groups, 0); groups.empty() || !excess.empty()) {
            record.fail("groups",
                groups.empty() ? TR("plan", "“%1” is missing. Add it.").with(std::string("groups"))
                               : excess.front().text);
            continue;
        }
        for (const Value& group : groups)
            opponent.groups.push_back(groupFromValue(
                group, record.pathOf("groups." + std::to_string(opponent.groups.size())), problems, false));
        if (opponent.name.empty())
            opponent.name = opponent.groups.front().name;
        Fields unknown = record.rest();
        const std::size_t before = problems.size();
        coerceFields(unknown, {}, {"name", "groups", "settings"}, {}, problems);
        for (Problem& problem : std::span(problems).subspan(before))
            problem = {Severity::Error, {.field = record.pathOf(problem.place.field)}, problem.text};
    }
    return opponents;
}

StockList stockFrom(Record& plan)
{
    StockList stock;
    for (const auto& [name, count] : plan.object("stock")) {
        const Coerced owned = coerce(ownedField(), count);
        if (!owned.complaint.empty())
            plan.fail("stock." + name, owned.complaint);
        stock[trimmed(name)] += static_cast<std::int64_t>(owned.value.number());
    }
    if (stock.size() > mostInStock)
        plan.fail("stock", tooMuchStock());
    return stock;
}

ExplorerState explorerFrom(Record& plan, Problems& problems)
{
    Record record(plan.object("explorer"), "explorer", problems);
    ExplorerState state{record.name("shooter"), record.name("target")};
    for (const Value& name : record.list("drawn")) {
        const std::vector<std::string> names = record.names(name, "drawn");
        state.drawn.push_back(names.empty() ? std::string() : names.front());
    }
    for (const auto& [name, figures] : record.object("whatIf"))
        state.whatIfs[name] = Record(figures, "explorer.whatIf." + name, problems).rest();
    state.inputs = record.rest();
    return state;
}

} // namespace

Entry entryFromValue(const Value& value, const std::string& path, Problems& problems)
{
    Record record(value, path, problems);
    Entry entry{record.name("kind", true), record.name("name", true), record.name("id"), record.name("scope")};
    const Value origin = record.take(
        FieldSpec::choice("origin", TR("plan", "The origin"), {{originKeys[2]}, {originKeys[1]}, {originKeys[0]}}));
    entry.origin = static_cast<Origin>(std::ranges::find(originKeys, origin.word()) - originKeys.begin());
    entry.estimated = record.names(record.take("estimated"), "estimated");
    entry.equipment = record.equipment();
    entry.fields = record.rest();
    return entry;
}

Plan planFromValue(const Value& value, Problems& problems)
{
    Record record(value, {}, problems);
    const double format
        = record.take(FieldSpec::integer("format", TR("plan", "The format"), 1, 1e9, planFormat)).number();
    if (format > planFormat) {
        record.fail("format",
            TR("plan", "This plan is in format %1, and this Muster reads format %2. Open it in a newer Muster.")
                .with(plain(format), planFormat));
        return {};
    }
    Plan plan{record.name("game", true), record.word("name"), record.object("settings")};
    const Value::List entries = record.list("catalogue");
    const Value::List groups = record.list("groups");
    if (const Problems excess = pastLimits(groups, entries.size()); !excess.empty()) {
        problems.insert(problems.end(), excess.begin(), excess.end());
        return plan;
    }
    for (const Value& entry : entries)
        plan.catalogue.push_back(entryFromValue(entry, "catalogue." + std::to_string(plan.catalogue.size()), problems));
    for (const Value& group : groups)
        plan.groups.push_back(groupFromValue(group, "groups." + std::to_string(plan.groups.size()), problems));
    plan.opponents = opponentsFrom(record, problems);
    plan.faced = record.name("faced");
    plan.stock = stockFrom(record);
    plan.explorer = explorerFrom(record, problems);
    // Release 0.1 kept notes of any shape, as a key that it did not know.
    if (record.rest().at("notes").isWord())
        plan.notes = record.word("notes");
    // So it did with any "result" of the player's own.
    if (record.rest().at("result.rows").isFields())
        plan.result = resultFromValue(record.take("result"), problems);
    plan.unknown = record.rest();
    coerceFields(plan.unknown, {},
        {"format", "game", "name", "settings", "catalogue", "groups", "stock", "explorer", "opponents"}, {}, problems);
    return plan;
}

Problems pastLimits(std::size_t groups, std::size_t rows, std::size_t entries)
{
    if (groups > limits::groups || rows > limits::rows)
        return {{Severity::Error, {.field = "groups"},
            TR("plan", "A plan has a limit of %1 groups and %2 rows. Give like units one row with a count.")
                .with(limits::groups, limits::rows)}};
    if (entries > limits::entries)
        return {{Severity::Error, {.field = "catalogue"},
            TR("plan", "A plan has a limit of %1 entries. Remove those that it does not use.").with(limits::entries)}};
    return {};
}

} // namespace muster
