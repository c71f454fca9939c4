// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/changes.h"

#include "models/analysis/advice/equip/fittings.h"
#include "models/analysis/advice/solver/recruits.h"
#include "models/plan/edits.h"
#include "models/plan/group_links.h"
#include "models/plan/local_names.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace muster {
namespace {

/// The numbers worth trying in place of the present one. A setting, such as the range, may move far.
std::set<double> numbersNear(const FieldSpec& spec, double now, bool movesFar)
{
    const bool whole = spec.type == FieldType::Integer || spec.type == FieldType::Duration;
    std::set<double> numbers;
    if (whole && std::abs(now) < 50) {
        numbers = movesFar ? std::set{now - 2, now - 1, now + 1, now + 2, now + 5, 0.0} : std::set{now - 1, now + 1};
        // Marks and stores can be bought several at a time, and one mine alone may do nothing.
        if (spec.change == ChangeKind::Equipment)
            numbers.insert({now + 3, now + 8});
    }
    for (const double factor :
        movesFar ? std::vector{0.25, 0.5, 0.75, 0.9, 1.1, 1.25, 1.5, 2.0} : std::vector{0.8, 1.25}) {
        if (movesFar || !whole || std::abs(now) >= 50)
            numbers.insert(std::clamp(roundedTo(now * factor, 2, whole), spec.minimum, spec.maximum));
    }
    // Only an order can be the better for less. Less of anything else could lead the ranking by luck alone.
    std::erase_if(numbers, [&](double number) {
        return number == now || number < spec.minimum || number > spec.maximum
            || (number < now && spec.change != ChangeKind::Orders);
    });
    return numbers;
}

std::vector<Value> stepsOf(const FieldSpec& spec, const Value& present, bool movesFar)
{
    std::vector<Value> values;
    // One number in place of a span would pass off the end of the doubt as a gain.
    if (present.isSpan())
        return values;
    if (spec.type == FieldType::Flag)
        values.emplace_back(!present.flag());
    for (const Choice& choice : spec.choices) {
        if (spec.type == FieldType::Choice && choice.id != present.word())
            values.emplace_back(choice.id);
        if (Value::List more = present.list();
            spec.type == FieldType::Choices && std::ranges::count(more, Value(choice.id)) == 0) {
            more.emplace_back(choice.id);
            values.emplace_back(std::move(more));
        }
    }
    for (const double number : present.isNumber() ? numbersNear(spec, present.number(), movesFar) : std::set<double>())
        values.emplace_back(number);
    return values;
}

Text stepText(const FieldSpec& spec, const Value& present, const Value& value)
{
    if (spec.type == FieldType::Choices)
        return TR("advice", "add %1").with(spec.choiceWith(value.list().back().word()).label);
    return present.isNull() ? TR("advice", "%1 → %2").with(spec.label, spec.show(value))
                            : TR("advice", "%1 %2 → %3").with(spec.label, spec.show(present), spec.show(value));
}

class ChangeLister
{
public:
    ChangeLister(const Advisor& advisor, const Plan& plan, const Means& means)
        : m_advisor(advisor)
        , m_means(means)
        , m_plan(plan)
        , m_schema(advisor.game->schema())
        , m_scopes(advisor.game->scopesOf(plan))
        , m_entries(advisor.entries(plan))
        , m_summaries(advisor.game->review(plan)->summaries())
    {
    }

    ChangeList run(std::size_t most, bool withItems)
    {
        addLevers({}, m_schema.settings, FieldReader(m_schema.settings, m_plan.settings),
            [&game = *m_advisor.game](
                Plan& plan, const std::string& key, const Value& value) { changeSetting(plan, game, key, value); });
        for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
            if (m_plan.groups[group].side == m_advisor.side)
                addGroupChanges(group);
        }
        if (const int first = firstGroupOf(m_plan, m_advisor.side);
            first >= 0 && m_schema.builder == Builder::CountList && m_advisor.may(ChangeKind::Units))
            addNewTypes(first);

        // The changes of the dearest rows come first, and a third of the turns is kept for the items.
        std::ranges::stable_sort(m_changes, std::greater(), &Proposal::weight);
        Fittings fittings = withItems && m_advisor.may(ChangeKind::Equipment)
            ? promisingFittings(m_advisor, m_plan, m_means, std::max(most / 3, most - std::min(most, m_changes.size())))
            : Fittings();
        const std::size_t kept = std::min(m_changes.size(), most - fittings.best.size());
        const std::size_t leftOut = fittings.leftOut + m_changes.size() - kept;
        m_changes.resize(kept);
        for (const Fitting& fitting : fittings.best)
            addFitting(fitting);
        return {std::move(m_changes), leftOut};
    }

private:
    using Setter = std::function<void(Plan&, const std::string& key, const Value&)>;

    void addLevers(const Text& subject, const FieldSpecs& specs, const FieldReader& reader, const Setter& set,
        const Fields& derived = {})
    {
        for (const FieldSpec& spec : specs) {
            if (!spec.change || !m_advisor.may(*spec.change) || !spec.isShownIn(m_scopes)
                || spec.onlyFor == opposite(m_advisor.side))
                continue;
            const Value* worked = reader.has(spec.key) ? nullptr : derived.find(spec.key);
            const Value& present = worked ? *worked : reader.value(spec.key);
            for (const Value& value : stepsOf(spec, present, &specs == &m_schema.settings)) {
                m_changes.push_back({subject, stepText(spec, present, value),
                    [set, key = spec.key, value](Plan& plan) { set(plan, key, value); }});
            }
        }
    }

    void addGroupChanges(int index)
    {
        const Group& group = m_plan.groups[index];
        addLevers(
            group.name, m_schema.groupFields, FieldReader(m_schema.groupFields, group.fields),
            [index, &schema = m_schema](Plan& plan, const std::string& key, const Value& value) {
                setGroupField(plan, schema, index, key, value);
            },
            m_summaries[index].derived);
        for (RowRef ref{index, 0}; ref.row < std::ssize(group.units); ++ref.row) {
            const Row& row = m_plan.row(ref);
            if (row.fielded() == 0)
                continue;
            const std::size_t first = m_changes.size();
            const Text subject = subjectOf(ref);
            const Entry& type = m_plan.entry(row.type);
            const KindSpec& kind = m_schema.kindOf(type);
            const double price = m_summaries[index].rows[ref.row].cost / static_cast<double>(row.count);
            const std::int64_t more = withinMeans(type, static_cast<double>(row.count) / 10, price);
            if (!row.hasUnknownCount() && row.count + more <= m_schema.mostInRow && m_advisor.may(ChangeKind::Units))
                m_changes.push_back({subject, TR("advice", "%1 more").with(more),
                    [ref, more](Plan& plan) { plan.row(ref).count += more; }});
            const FieldSpecs specs = kind.fieldsOfRow();
            addLevers(
                subject, specs, FieldReader(specs, row.fields, &type.fields),
                [ref](Plan& plan, const std::string& key, const Value& value) { plan.row(ref).fields.set(key, value); },
                m_summaries[index].rows[ref.row].derived);
            for (Proposal& change : std::span(m_changes).subspan(first))
                change.weight = (1 + price) * static_cast<double>(row.count);
        }
    }

    Text subjectOf(RowRef ref) const
    {
        const bool hasAllies = std::ranges::count(m_plan.groups, m_advisor.side, &Group::side) > 1;
        const Group& group = m_plan.groups[ref.group];
        const Text label = localLabel(m_plan, m_plan.row(ref));
        const bool hasTwin = std::ranges::count(group.units, m_plan.row(ref).label(), &Row::label) > 1;
        return Text::join({hasAllies ? group.name : std::string(),
            hasTwin ? TR("advice", "%1 (row %2)").with(label, ref.row + 1) : label});
    }

    /// A round number, or as many as are left to own or to pay for; but at least one.
    std::int64_t withinMeans(const Entry& type, double wanted, double price) const
    {
        const auto used = m_inUse.find(type.name);
        const auto spare = static_cast<double>(
            m_means.ownership().owned(type).value_or(INT64_MAX) - (used == m_inUse.end() ? 0 : used->second));
        const double affordable = price > 0 ? m_means.budget() / price : HUGE_VAL;
        return static_cast<std::int64_t>(std::max(1.0, std::min({roundedTo(wanted, 2, true), spare, affordable})));
    }

    /// As many of each absent type as a twentieth of the group's cost buys, but no more than a usual row would gain.
    void addNewTypes(int index)
    {
        constexpr std::size_t mostTypes = 60;
        const Group& group = m_plan.groups[index];
        Plan oneOfEach = m_plan;
        std::vector<Row>& rows = oneOfEach.groups[index].units;
        rows.clear();
        for (const Entry* entry : m_entries) {
            const auto isFielded = [&](const Row& row) { return row.type == entry->name && row.fielded() > 0; };
            if (m_schema.kindOf(*entry).role == Role::Unit && std::ranges::none_of(group.units, isFielded)
                && rows.size() < mostTypes)
                rows.push_back({.type = entry->name});
        }
        std::vector<std::int64_t> counts{1};
        std::ranges::transform(group.units, std::back_inserter(counts), &Row::fielded);
        std::ranges::sort(counts);
        const double usual = static_cast<double>(counts[counts.size() / 2]) / 10;
        const std::vector<RowSummary> prices
            = m_advisor.game->review(m_advisor.completed(oneOfEach))->summaries()[index].rows;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!prices[row].takesPart)
                continue;
            const double bought = prices[row].cost > 0 ? m_summaries[index].cost() / 20 / prices[row].cost : usual;
            const Row added{.type = rows[row].type,
                .count
                = withinMeans(*m_advisor.findEntry(m_plan, rows[row].type), std::min(bought, usual), prices[row].cost)};
            m_changes.push_back(
                {group.name, TR("advice", "add %1 × %2").with(added.count, localName(m_plan, added.type)),
                    [index, added](Plan& plan) {
                        std::erase_if(plan.groups[index].units,
                            [&](const Row& old) { return old.type == added.type && old.count == 0; });
                        insertRows(plan, {index}, {added});
                    }});
        }
    }

    void addFitting(const Fitting& fitting)
    {
        const Equipment before = m_plan.equipmentOf(m_plan.row(fitting.ref));
        const Equipment after = m_plan.equipmentOf(fitting.row);
        const Text gained = namesOnlyIn(after, before);
        const Text lost = namesOnlyIn(before, after);
        const Text swap
            = lost.empty() ? TR("advice", "add %1").with(gained) : TR("advice", "%1 → %2").with(lost, gained);
        if (!gained.empty() || !fitting.change.empty())
            m_changes.push_back({subjectOf(fitting.ref), fitting.change.empty() ? swap : fitting.change,
                [fitting](Plan& plan) { plan.row(fitting.ref) = fitting.row; }});
    }

    const Advisor& m_advisor;
    const Means& m_means;
    const Plan& m_plan;
    const Schema& m_schema;
    Scopes m_scopes;
    std::vector<const Entry*> m_entries;
    std::vector<GroupSummary> m_summaries;
    std::vector<Proposal> m_changes;
    StockList m_inUse = stockInUse(m_plan, m_schema, m_advisor.side);
};

} // namespace

ChangeList listChanges(const Advisor& advisor, const Plan& plan, const Means& means, std::size_t most, bool withItems)
{
    return ChangeLister(advisor, plan, means).run(most, withItems);
}

} // namespace muster
