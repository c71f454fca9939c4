// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/changes.h"

#include "models/analysis/advice/solver/unit_pool.h"
#include "models/plan/edits.h"
#include "models/plan/group_links.h"
#include "models/plan/local_names.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace muster {
namespace {

/// The values worth trying in place of the present one. A setting, such as the range, may move far.
std::vector<Value> stepsOf(const FieldSpec& spec, const Value& present, bool movesFar)
{
    std::vector<Value> values;
    if (spec.type == FieldType::Flag)
        values.emplace_back(!present.flag());
    for (const Choice& choice : spec.type == FieldType::Choice ? spec.choices : std::vector<Choice>()) {
        if (choice.id != present.word())
            values.emplace_back(choice.id);
    }
    if (!present.isNumber())
        return values;
    const double now = present.number();
    const bool whole = spec.type == FieldType::Integer || spec.type == FieldType::Duration;
    std::set<double> numbers;
    if (whole && std::abs(now) < 50)
        numbers = movesFar ? std::set{now - 2, now - 1, now + 1, now + 2, now + 5, 0.0} : std::set{now - 1, now + 1};
    for (const double factor :
        movesFar ? std::vector{0.25, 0.5, 0.75, 0.9, 1.1, 1.25, 1.5, 2.0} : std::vector{0.8, 1.25}) {
        if (movesFar || !whole || std::abs(now) >= 50)
            numbers.insert(std::clamp(roundedTo(now * factor, 2, whole), spec.minimum, spec.maximum));
    }
    for (const double number : numbers) {
        if (number != now && number >= spec.minimum && number <= spec.maximum)
            values.emplace_back(number);
    }
    return values;
}

/// Items that types have only as parts of themselves, and that nobody can therefore be given.
std::set<std::string> bodyPartsAmong(const std::vector<const Entry*>& entries, const Plan& plan, const Schema& schema)
{
    std::set<std::string> fixed;
    std::set<std::string> carried;
    const auto note = [&](const Entry& type, const Equipment& equipment) {
        for (const auto& [id, names] : equipment) {
            const SlotSpec* slot = schema.kindOf(type).findSlot(id);
            (slot && slot->isFixed ? fixed : carried).insert(names.begin(), names.end());
        }
    };
    for (const Entry* entry : entries)
        note(*entry, entry->equipment);
    for (const RowRef ref : plan.rows())
        note(plan.entry(plan.row(ref).type), plan.row(ref).equipment);
    std::erase_if(fixed, [&](const std::string& name) { return carried.contains(name); });
    return fixed;
}

class ChangeLister
{
public:
    ChangeLister(const Advisor& advisor, const Plan& plan)
        : m_advisor(advisor)
        , m_plan(plan)
        , m_schema(advisor.game->schema())
        , m_scopes(advisor.game->scopesOf(plan))
        , m_entries(advisor.entries(plan))
        , m_summaries(advisor.game->review(plan)->summaries())
    {
        const std::set<std::string> bodyParts = bodyPartsAmong(m_entries, plan, m_schema);
        std::erase_if(m_entries, [&](const Entry* entry) { return bodyParts.contains(entry->name); });
    }

    ChangeList run(std::size_t most)
    {
        addLevers({}, m_schema.settings, FieldReader(m_schema.settings, m_plan.settings),
            [&game = *m_advisor.game](
                Plan& plan, const std::string& key, const Value& value) { changeSetting(plan, game, key, value); });
        for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
            if (m_plan.groups[group].side == m_advisor.side)
                addGroupChanges(group);
        }
        if (const int first = firstGroupOf(m_plan, m_advisor.side);
            first >= 0 && m_schema.builder == Builder::CountList)
            addNewTypes(first);

        // A third of the turns is kept for the items, however many levers there are.
        const std::size_t all = m_changes.size() + m_fittings.size();
        thin(m_changes, most - std::min(most / 3, m_fittings.size()));
        thin(m_fittings, most - m_changes.size());
        const std::size_t leftOut = all - m_changes.size() - m_fittings.size();
        std::vector<std::pair<RowRef, Row>> fitted;
        for (const Fitting& fitting : m_fittings)
            addFitting(fitting, fitted);
        return {std::move(m_changes), leftOut};
    }

private:
    using Setter = std::function<void(Plan&, const std::string& key, const Value&)>;

    /// An item for a row: where a player would put it, or in the place of one that the row carries.
    struct Fitting
    {
        RowRef ref;
        const Entry* item = nullptr;
        const SlotSpec* slot = nullptr;
        std::size_t place = 0;
    };

    template<typename Item>
    void thin(std::vector<Item>& items, std::size_t most) const
    {
        Dice dice = Dice::forTrial(m_advisor.seed, 0);
        std::vector<Item> kept;
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (dice.below(items.size() - index) < most - kept.size())
                kept.push_back(std::move(items[index]));
        }
        items = std::move(kept);
    }

    void addLevers(const Text& subject, const FieldSpecs& specs, const FieldReader& reader, const Setter& set,
        const Fields& derived = {})
    {
        for (const FieldSpec& spec : specs) {
            if (!spec.isLever || !spec.isShownIn(m_scopes) || spec.onlyFor == opposite(m_advisor.side))
                continue;
            const Value* worked = reader.has(spec.key) ? nullptr : derived.find(spec.key);
            const Value& present = worked ? *worked : reader.value(spec.key);
            for (const Value& value : stepsOf(spec, present, &specs == &m_schema.settings)) {
                m_changes.push_back({subject,
                    present.isNull()
                        ? TR("advice", "%1 → %2").with(spec.label, spec.show(value))
                        : TR("advice", "%1 %2 → %3").with(spec.label, spec.show(present), spec.show(value)),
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
            const Text subject = subjectOf(ref);
            const Entry& type = m_plan.entry(row.type);
            const KindSpec& kind = m_schema.kindOf(type);
            const auto more
                = static_cast<std::int64_t>(std::max(1.0, roundedTo(static_cast<double>(row.count) / 10, 2, true)));
            if (row.count + more <= m_schema.mostInRow)
                m_changes.push_back({subject, TR("advice", "%1 more").with(more),
                    [ref, more](Plan& plan) { plan.row(ref).count += more; }});
            const FieldSpecs specs = kind.fieldsOfRow();
            addLevers(
                subject, specs, FieldReader(specs, row.fields, &type.fields),
                [ref](Plan& plan, const std::string& key, const Value& value) { plan.row(ref).fields.set(key, value); },
                m_summaries[index].rows[ref.row].derived);
            listFittings(ref, kind);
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
            const double bought = prices[row].cost > 0 ? m_summaries[index].cost() / 20 / prices[row].cost : usual;
            const Row added{.type = rows[row].type,
                .count = static_cast<std::int64_t>(std::max(1.0, roundedTo(std::min(bought, usual), 2, true)))};
            m_changes.push_back(
                {group.name, TR("advice", "add %1 × %2").with(added.count, localName(m_plan, added.type)),
                    [index, added](Plan& plan) {
                        std::erase_if(plan.groups[index].units,
                            [&](const Row& old) { return old.type == added.type && old.count == 0; });
                        insertRows(plan, {index}, {added});
                    }});
        }
    }

    void listFittings(RowRef ref, const KindSpec& kind)
    {
        const Loadout* loadout = m_advisor.game->loadout();
        if (!loadout)
            return;
        Equipment carried = m_plan.equipmentOf(m_plan.row(ref));
        for (const Entry* item : loadout->worthTrying(m_plan, ref, m_entries)) {
            bool fits = false;
            for (const SlotSpec& slot : kind.equipmentSlots) {
                if (slot.isFixed || !slot.accepts(item->kind))
                    continue;
                const std::vector<std::string>& names = carried[slot.id];
                const auto suits = [&](std::size_t place) { return loadout->suits(kind, slot, place, *item); };
                fits = fits || suits(0) || suits(names.size());
                for (std::size_t place = 0; place < names.size(); ++place) {
                    const bool isFirstOfItsName
                        = std::ranges::find(names, names[place]) - names.begin() == static_cast<std::ptrdiff_t>(place);
                    if (isFirstOfItsName && names[place] != item->name && m_plan.entry(names[place]).kind == item->kind
                        && suits(place))
                        m_fittings.push_back({ref, item, &slot, place});
                }
            }
            if (fits)
                m_fittings.push_back({ref, item});
        }
    }

    /// The items that are in one equipment and not in the other.
    static Text namesOnlyIn(const Equipment& one, const Equipment& other)
    {
        std::multiset<std::string> names;
        for (const auto& [slot, items] : one)
            names.insert(items.begin(), items.end());
        for (const auto& [slot, items] : other) {
            for (const std::string& item : items)
                names.extract(item);
        }
        return Text::join({names.begin(), names.end()});
    }

    void addFitting(const Fitting& fitting, std::vector<std::pair<RowRef, Row>>& fitted)
    {
        const RowRef ref = fitting.ref;
        Row row = m_plan.row(ref);
        if (fitting.slot)
            setEquipment(m_plan, row, fitting.slot->id, fitting.place, fitting.item->name);
        else if (!m_advisor.game->loadout()->equip(m_plan, row, *fitting.item))
            return;
        const Equipment before = m_plan.equipmentOf(m_plan.row(ref));
        const Equipment after = m_plan.equipmentOf(row);
        const Text gained = namesOnlyIn(after, before);
        const Text lost = namesOnlyIn(before, after);
        if (gained.empty() || std::ranges::count(fitted, std::pair(ref, row)) > 0)
            return;
        fitted.emplace_back(ref, row);
        m_changes.push_back({subjectOf(ref),
            lost.empty() ? TR("advice", "add %1").with(gained) : TR("advice", "%1 → %2").with(lost, gained),
            [ref, row](Plan& plan) { plan.row(ref) = row; }});
    }

    const Advisor& m_advisor;
    const Plan& m_plan;
    const Schema& m_schema;
    Scopes m_scopes;
    std::vector<const Entry*> m_entries;
    std::vector<GroupSummary> m_summaries;
    std::vector<Proposal> m_changes;
    std::vector<Fitting> m_fittings;
};

} // namespace

ChangeList listChanges(const Advisor& advisor, const Plan& plan, std::size_t most)
{
    return ChangeLister(advisor, plan).run(most);
}

} // namespace muster
