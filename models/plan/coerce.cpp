// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/coerce.h"

#include "models/plan/grids.h"
#include "models/text/names.h"
#include "models/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace muster {
namespace {

constexpr std::size_t longestList = 1000;

Coerced complain(Text text)
{
    return {.complaint = std::move(text)};
}

Text wantedNumber(const FieldSpec& spec)
{
    if (spec.type == FieldType::Share)
        return TR("plan", "Use a share from %1 to %2 (%3).")
            .with(plain(spec.minimum), plain(spec.maximum), percent(spec.maximum));
    if (spec.type == FieldType::Real)
        return TR("plan", "Use a number from %1 to %2.").with(plain(spec.minimum), plain(spec.maximum));
    return TR("plan", "Use a whole number from %1 to %2.").with(plain(spec.minimum), plain(spec.maximum));
}

Coerced coerceNumber(const FieldSpec& spec, const Value& value, char decimalMark)
{
    const bool whole = spec.type == FieldType::Integer || spec.type == FieldType::Integers;
    const TypedNumber number = value.isNumber()
        ? TypedNumber{TypedNumber::Status::Read, value.number()}
        : readNumber(value.word(), whole ? Expect::Whole : Expect::Real, decimalMark);
    if (number.status == TypedNumber::Status::Ambiguous)
        return complain(TR("plan",
            "In %1 the mark could group thousands or begin the decimals. Leave it out, or add a fourth decimal.")
                .with(cited(value)));
    if (number.status == TypedNumber::Status::NotANumber || number.value < spec.minimum || number.value > spec.maximum
        || (whole && number.value != std::floor(number.value)))
        return complain(TR("plan", "%1 cannot be %2. %3").with(spec.label, cited(value), wantedNumber(spec)));
    return {number.value + 0.0};
}

Coerced coerceFlag(const FieldSpec& spec, const Value& value)
{
    const std::string word = folded(value.word());
    // Spreadsheets write their own language's words for true and false.
    static const std::set<std::string> yes{"true", "yes", "y", "1", "x", "✓", "wahr", "ja", "vrai", "oui"};
    static const std::set<std::string> no{"false", "no", "n", "0", "falsch", "nein", "faux", "non"};
    if (value == Value(true) || value == Value(1) || yes.contains(word))
        return {true};
    if (value == Value(false) || value == Value(0) || no.contains(word))
        return {false};
    return complain(TR("plan", "%1 cannot be %2. Use true or false.").with(spec.label, cited(value)));
}

Coerced coerceChoice(const FieldSpec& spec, const Value& value)
{
    if (std::ranges::count(spec.choices, value.word(), &Choice::id) > 0)
        return {value.word()};
    std::vector<std::string> ids;
    for (const Choice& choice : spec.choices) {
        const auto isWritten = [&](const std::string& name) { return folded(name) == folded(value.word()); };
        if (isWritten(choice.id) || std::ranges::any_of(choice.aliases, isWritten))
            return {choice.id};
        ids.push_back(choice.id);
    }
    constexpr std::size_t mostListed = 6;
    Text remedy = ids.size() > mostListed ? suggestion(value.word(), ids) : Text();
    if (remedy.empty())
        remedy = TR("plan", "Use one of: %1.").with(Text::join({ids.begin(), ids.end()}));
    return complain(TR("plan", "%1 cannot be %2. %3").with(spec.label, cited(value), remedy));
}

/// In "1,000, 2,500" the commas without a space are group marks; in "100,200" they part the items.
std::string withoutGroupCommas(std::string text)
{
    if (text.find(", ") == std::string::npos && text.find(';') == std::string::npos
        && text.find(",000") == std::string::npos)
        return text;
    for (auto at = text.find(',', 1); at != std::string::npos; at = text.find(',', at + 1)) {
        const bool followsDigit = text[at - 1] >= '0' && text[at - 1] <= '9';
        if (followsDigit && std::min(text.find_first_not_of("0123456789", at + 1), text.size()) == at + 4)
            text[at] = '\'';
    }
    std::erase(text, '\'');
    return text;
}

Value::List splitList(const std::string& text, std::string_view separators)
{
    Value::List items;
    for (auto from = text.find_first_not_of(separators); from != std::string::npos;) {
        const auto to = text.find_first_of(separators, from);
        items.emplace_back(text.substr(from, to - from));
        from = text.find_first_not_of(separators, to);
    }
    return items;
}

/// A space parts two choices only where the words together are not one, as "Sensor Lock" is.
Value::List splitChoices(const FieldSpec& spec, const std::string& text)
{
    const auto isChoice = [&](const Value& item) { return coerceChoice(spec, item).complaint.empty(); };
    Value::List items;
    for (const Value& phrase : splitList(text, ",;")) {
        const Value::List words = splitList(phrase.word(), " ");
        if (words.size() <= longestList && !isChoice(phrase) && std::ranges::all_of(words, isChoice))
            items.insert(items.end(), words.begin(), words.end());
        else
            items.emplace_back(trimmed(phrase.word()));
        if (items.size() > longestList)
            break;
    }
    return items;
}

Coerced coerceDuration(const FieldSpec& spec, const Value& value, char decimalMark)
{
    const std::optional<double> seconds = value.isNumber() ? value.number() : readDuration(value.word(), decimalMark);
    if (!seconds || *seconds < 0 || *seconds > spec.maximum)
        return complain(TR(
            "plan", "%1 cannot be %2. Use a time from now, such as 1:30, 1:30:15 or 1h 30m; a bare number is seconds.")
                .with(spec.label, cited(value)));
    return {*seconds};
}

Coerced coerceList(const FieldSpec& spec, const Value& value)
{
    Value::List items = value.list();
    if (value.isWord())
        items = spec.type == FieldType::Choices ? splitChoices(spec, value.word())
                                                : splitList(withoutGroupCommas(value.word()), ",; ");
    else if (!value.isList())
        items = {value};
    if (items.size() > longestList)
        return complain(TR("plan", "%1 can list at most %2 items.").with(spec.label, longestList));
    for (Value& item : items) {
        Coerced each = spec.type == FieldType::Choices ? coerceChoice(spec, item) : coerceNumber(spec, item, 0);
        if (!each.complaint.empty())
            return each;
        item = each.value;
    }
    return {items};
}

Coerced coerceGroups(const FieldSpec& spec, const Value& value)
{
    const Value::List names = value.isList() ? value.list() : Value::List{value};
    if (!std::ranges::all_of(names, &Value::isWord))
        return complain(TR("plan", "%1 must be a list of the names of groups.").with(spec.label));
    return {names};
}

/// A typed line as an object.
Fields splitRecord(const FieldSpecs& columns, const std::string& line)
{
    Fields record;
    std::string rest = trimmed(line);
    for (const FieldSpec& column : columns) {
        const std::size_t end = &column == &columns.back() ? std::string::npos : rest.find_first_of(" \t");
        if (!rest.empty())
            record.append(column.key, rest.substr(0, end));
        rest = end == std::string::npos ? std::string() : trimmed(rest.substr(end));
    }
    return record;
}

Coerced coerceRecord(const FieldSpec& spec, const Value& written, char decimalMark)
{
    const Fields given = written.isWord() ? splitRecord(spec.columns, written.word()) : written.fields();
    std::vector<Text> keys;
    for (const FieldSpec& column : spec.columns)
        keys.emplace_back(column.key);
    Fields record;
    for (const auto& [key, value] : given) {
        const auto column
            = std::ranges::find(spec.columns, folded(key), [](const FieldSpec& each) { return folded(each.key); });
        if (column == spec.columns.end())
            return complain(TR("plan", "The key “%1” is not known. Use: %2.").with(key, Text::join(keys)));
        Coerced cell = coerce(*column, value, decimalMark);
        if (!cell.complaint.empty())
            return cell;
        record.set(column->key, std::move(cell.value));
    }
    for (const FieldSpec& column : spec.columns) {
        if (!record.find(column.key) && column.fallback.isNull())
            return complain(TR("plan", "%1 is missing. Give: %2.").with(column.label, Text::join(keys)));
        if (!record.find(column.key))
            record.set(column.key, column.fallback);
    }
    return {record};
}

Coerced coerceRecords(const FieldSpec& spec, const Value& value, char decimalMark)
{
    Value::List lines = value.isList() ? value.list() : Value::List{value};
    if (value.isWord()) {
        lines.clear();
        std::istringstream text(value.word());
        for (std::string line; std::getline(text, line);)
            lines.emplace_back(line);
    }
    if (lines.size() > longestList)
        return complain(TR("plan", "%1 can list at most %2 items.").with(spec.label, longestList));
    Value::List records;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].isWord() && trimmed(lines[index].word()).empty())
            continue;
        Coerced record = coerceRecord(spec, lines[index], decimalMark);
        if (!record.complaint.empty())
            return complain(TR("plan", "%1, line %2: %3").with(spec.label, index + 1, record.complaint));
        records.push_back(std::move(record.value));
    }
    return {records};
}

/// "research" for research.weapons.
std::string_view outerKeyOf(const FieldSpec& spec)
{
    return std::string_view(spec.key).substr(0, spec.key.find('.'));
}

/// The fields under one key, such as "research", with that key taken off their own.
FieldSpecs fieldsUnder(const FieldSpecs& specs, const std::string& key)
{
    FieldSpecs nested;
    for (const FieldSpec& spec : specs) {
        if (spec.key.starts_with(key + ".")) {
            nested.push_back(spec);
            nested.back().key.erase(0, key.size() + 1);
        }
    }
    return nested;
}

/// Never in the middle of a letter, which UTF-8 may spread over several bytes.
std::string cutShort(const std::string& words)
{
    std::size_t end = 60;
    if (words.size() <= end)
        return words;
    while (end > 0 && (static_cast<unsigned char>(words[end]) & 0xc0U) == 0x80U)
        --end;
    return words.substr(0, end) + "…";
}

/// A position may be written [x, y].
bool isTupleOf(const FieldSpecs& parts, const Value& value)
{
    return parts.size() == 2 && value.list().size() == 2 && parts.front().key == "x";
}

/// The ends of 1-3, 1..3 or {"from": 1, "to": 3}, if that is what it is. A dash may also be a sign.
std::optional<Fields> endsOf(const Value& value, char decimalMark)
{
    if (value.isSpan() || value.isFields())
        return value.isSpan() ? fieldsOf(value.span()) : value.fields();
    constexpr std::size_t longest = 140;
    if (value.word().size() > longest || value.word().empty())
        return std::nullopt;
    const auto isNumber = [&](const std::string& text) {
        return readNumber(text, Expect::Real, decimalMark).status != TypedNumber::Status::NotANumber
            || readDuration(text, decimalMark);
    };
    const std::string text = replaced(replaced(replaced(trimmed(value.word()), "–", "-"), "—", "-"), "..", "-");
    for (auto at = text.find('-', 1); at != std::string::npos; at = text.find('-', at + 1)) {
        std::string from = trimmed(text.substr(0, at));
        const std::string to = trimmed(text.substr(at + 1));
        if (!isNumber(from) || !isNumber(to) || to.empty())
            continue;
        from += to.ends_with('%') && !from.ends_with('%') ? "%" : "";
        return fieldsOf({{"from", from}, {"to", to}});
    }
    return std::nullopt;
}

Coerced coerceSpan(FieldSpec spec, Fields ends, char decimalMark)
{
    spec.takesSpan = false;
    const Value tie = ends.take("tie");
    const Value guess = ends.take("guess");
    if (!ends.find("from") || !ends.find("to") || std::ranges::distance(ends) != 2)
        return complain(TR("plan", "%1 cannot be this object. Write an unknown as %2.")
                .with(spec.label, std::string(R"({"from": 1, "to": 3})")));
    const Coerced from = coerce(spec, ends.at("from"), decimalMark);
    const Coerced to = coerce(spec, ends.at("to"), decimalMark);
    if (!from.complaint.empty() || !to.complaint.empty())
        return from.complaint.empty() ? to : from;
    if (from.value.number() > to.value.number())
        return complain(TR("plan", "%1 cannot run from %2 down to %3. Put the lower end first.")
                .with(spec.label, spec.show(from.value), spec.show(to.value)));
    if (from.value == to.value)
        return from;
    Span span = Span::between(from.value.number(), to.value.number(), spec.isWhole());
    span.tie = tie.word();
    span.isGuess = guess.flag();
    return {span};
}

} // namespace

Text cited(const Value& value)
{
    if (value.isSpan())
        return FieldSpec().show(value);
    if (value.isNumber())
        return plain(value.number(), 6);
    if (value.isFlag())
        return std::string(value.flag() ? "true" : "false");
    if (value.isList())
        return TR("plan", "a list");
    if (value.isFields())
        return TR("plan", "an object");
    return TR("plan", "“%1”").with(cutShort(value.word()));
}

Coerced coerce(const FieldSpec& spec, const Value& value, char decimalMark)
{
    if (const std::optional<Fields> ends = spec.takesSpan ? endsOf(value, decimalMark) : std::nullopt)
        return coerceSpan(spec, *ends, decimalMark);
    if (value.isSpan() && spec.isNumeric())
        return complain(TR("plan", "%1 cannot be an unknown. Use one number.").with(spec.label));
    switch (spec.type) {
    case FieldType::Integer:
    case FieldType::Real:
    case FieldType::Share:
        return coerceNumber(spec, value, decimalMark);
    case FieldType::Flag:
        return coerceFlag(spec, value);
    case FieldType::Choice:
        return coerceChoice(spec, value);
    case FieldType::Integers:
    case FieldType::Choices:
        return coerceList(spec, value);
    case FieldType::Duration:
        return coerceDuration(spec, value, decimalMark);
    case FieldType::Groups:
        return coerceGroups(spec, value);
    case FieldType::Records:
        return coerceRecords(spec, value, decimalMark);
    case FieldType::Grid:
        return coerceGrid(spec, value);
    case FieldType::Words:
    case FieldType::Reference:
        break;
    }
    if (!value.isWord())
        return complain(TR("plan", "%1 cannot be %2. Use text in quotation marks.").with(spec.label, cited(value)));
    if (Text fault = spec.faultOf ? spec.faultOf(trimmed(value.word())) : Text(); !fault.empty())
        return complain(std::move(fault));
    return {trimmed(value.word())};
}

void coerceFields(Fields& fields, const FieldSpecs& specs, const std::vector<std::string>& otherKeys,
    const Place& place, Problems& problems)
{
    Fields result;
    for (const auto& [writtenKey, value] : fields) {
        auto known = std::ranges::find(specs, writtenKey, outerKeyOf);
        if (known == specs.end())
            known = std::ranges::find(
                specs, folded(writtenKey), [](const FieldSpec& spec) { return folded(outerKeyOf(spec)); });
        const std::string key(known == specs.end() ? writtenKey : outerKeyOf(*known));
        const auto here = [&] { return place.at(place.field.empty() ? key : place.field + "." + key); };
        if (known == specs.end() && !findField(specs, key)) {
            std::vector<std::string> candidates;
            for (const FieldSpec& spec : specs)
                candidates.emplace_back(outerKeyOf(spec));
            candidates.insert(candidates.end(), otherKeys.begin(), otherKeys.end());
            problems.push_back({Severity::Warning, here(),
                TR("plan", "The key “%1” is not known, and has no effect. %2").with(key, suggestion(key, candidates))});
            result.append(key, value);
        } else if (value.isNull() || (value.isWord() && trimmed(value.word()).empty())) {
            continue;
        } else if (result.find(key)) {
            problems.push_back({Severity::Error, here(), TR("plan", "“%1” is given twice. Remove one.").with(key)});
        } else if (const FieldSpec* spec = findField(specs, key)) {
            Coerced coerced = coerce(*spec, value);
            if (coerced.complaint.empty())
                result.append(key, std::move(coerced.value));
            else
                problems.push_back({Severity::Error, here(), coerced.complaint});
        } else if (const FieldSpecs parts = fieldsUnder(specs, key); value.isFields() || isTupleOf(parts, value)) {
            Fields nested = value.fields();
            for (std::size_t index = 0; index < value.list().size(); ++index)
                nested.append(parts[index].key, value.list()[index]);
            coerceFields(nested, parts, {}, here(), problems);
            result.append(key, std::move(nested));
        } else {
            problems.push_back({Severity::Error, here(),
                TR("plan", "This cannot be %1. Use an object such as %2.")
                    .with(cited(value), "{\"" + parts.front().key + "\": 1}")});
        }
    }
    fields = std::move(result);
}

} // namespace muster
