// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/json_path.h"

#include "models/formats/limits.h"
#include "models/formats/wording.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/text/failure.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::battletech {
namespace {

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype at)
{
    return pattern.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
}

} // namespace

bool JsonPath::readFilter(const std::string& text, Step& step)
{
    static const QRegularExpression comparison(
        uR"(\s*@((?:\.\w+)*)\s*([=!])=\s*(?:'([^']*)'|(true|false|null)|(-?[\d.]+))\s*(&&|\|\||$))"_s);
    const QString filter = toQt(text);
    step.filter.emplace_back();
    for (qsizetype at = 0;;) {
        const QRegularExpressionMatch found = matchAt(comparison, filter, at);
        if (!found.hasMatch())
            return false;
        const Value value = found.hasCaptured(3)
            ? Value(found.captured(3).toStdString())
            : (found.hasCaptured(4) ? readLooseJson(found.captured(4)) : Value(found.captured(5).toDouble()));
        step.filter.back().push_back(
            {lowered(found.captured(1).mid(1).toStdString()), value, found.captured(2) == u"="});
        if (found.captured(6).isEmpty())
            return true;
        if (found.captured(6) == u"||")
            step.filter.emplace_back();
        at = found.capturedEnd();
    }
}

std::optional<JsonPath> JsonPath::read(const std::string& text)
{
    using enum Step::Kind;
    static const QRegularExpression piece(
        uR"((\.{0,2})(\w+)|\.?\['([^']*)'\]|\.?\[(\d{1,9})\]|(\.?\[\*\]|\.\*)|\.?\[\?\(((?:'[^']*'|[^'()])*+)\)\])"_s);
    const QString path = toQt(text).trimmed();
    JsonPath read;
    for (qsizetype at = path.startsWith(u'$') ? 1 : 0; at < path.size();) {
        const QRegularExpressionMatch found = matchAt(piece, path, at);
        if (!found.hasMatch() || read.m_steps.size() > limits::nesting)
            return std::nullopt;
        Step step{
            found.capturedLength(1) == 2 ? Below : Key, lowered((found.captured(2) + found.captured(3)).toStdString())};
        if (found.hasCaptured(4))
            step = {.kind = Index, .index = found.captured(4).toUInt()};
        else if (found.hasCaptured(5) || found.hasCaptured(6))
            step.kind = found.hasCaptured(5) ? Any : Filter;
        if (step.kind == Filter && !readFilter(found.captured(6).toStdString(), step))
            return std::nullopt;
        read.m_steps.push_back(std::move(step));
        at = found.capturedEnd();
    }
    // Each further descent would multiply the work.
    return std::ranges::count(read.m_steps, Below, &Step::kind) > 1 ? std::nullopt : std::optional(read);
}

bool JsonPath::Step::selects(const Value& element, std::size_t place) const
{
    const auto holds = [&](const Comparison& each) {
        return ((each.key.empty() ? element : element.at(each.key)) == each.value) == each.isEqual;
    };
    return kind == Kind::Any || (kind == Kind::Index && index == place)
        || std::ranges::any_of(filter, [&](const auto& all) { return std::ranges::all_of(all, holds); });
}

bool JsonPath::isPlain() const
{
    return std::ranges::all_of(m_steps, [](const Step& step) { return step.kind == Step::Kind::Key; });
}

Value JsonPath::created(const Value& whole, std::size_t keys, const Value& seed) const
{
    Value grown = whole;
    for (std::size_t place = m_steps.size() - std::min(keys, m_steps.size());
        place < m_steps.size() && m_steps[place].kind == Step::Kind::Key; ++place) {
        const Change add = [&](const Value& node, bool /*isInList*/) {
            Fields fields = node.fields();
            const Value held = fields.take(m_steps[place].key);
            fields.append(
                m_steps[place].key, !held.isNull() ? held : (place + 1 == m_steps.size() ? seed : Value(Fields())));
            return Value::List{node.isFields() ? Value(std::move(fields)) : node};
        };
        grown = rewritten(grown, false, std::span(m_steps).first(place), add, 0).front();
    }
    return grown;
}

Value JsonPath::changed(const Value& whole, const Change& change) const
{
    const Value::List left = rewritten(whole, false, m_steps, change, 0);
    return left.empty() ? Value(Fields()) : left.front();
}

Value::List JsonPath::rewritten(
    const Value& node, bool isInList, std::span<const Step> steps, const Change& change, std::size_t depth)
{
    if (depth > limits::nesting)
        throw BadInput(TR("battletech", "this is past the limit of %1")
                .with(TR("files", "%1 levels of nesting").with(limits::nesting)));
    if (steps.empty())
        return change(node, isInList);
    const Step& step = steps.front();
    const auto visited = [&](const Value& child, bool isSelected) {
        Value::List kept = step.kind == Step::Kind::Below ? rewritten(child, node.isList(), steps, change, depth + 1)
                                                          : Value::List{child};
        return isSelected ? rewritten(kept.front(), node.isList(), steps.subspan(1), change, depth + 1) : kept;
    };
    Value::List elements;
    for (const Value& element : node.list())
        std::ranges::move(
            visited(element, step.selects(element, &element - node.list().data())), std::back_inserter(elements));
    Fields fields;
    for (const auto& [key, value] : node.fields()) {
        for (Value& left : visited(value, step.kind == Step::Kind::Any || (!key.empty() && step.key == key)))
            fields.append(key, std::move(left));
    }
    return {node.isList() ? Value(std::move(elements)) : (node.isFields() ? Value(std::move(fields)) : node)};
}

} // namespace muster::battletech
