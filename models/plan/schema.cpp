// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/schema.h"

#include "models/text/failure.h"

#include <algorithm>
#include <set>

namespace muster {
FieldSpecs withOpenFields(const FieldSpecs& specs, const Plan& plan, const Schema& schema)
{
    const auto stemOf = [](const FieldSpec& spec) { return spec.key.substr(0, spec.key.size() - 2); };
    std::set<std::string> names;
    const auto collect = [&](const FieldSpecs& known, const Fields& fields) {
        for (const FieldSpec& spec : known) {
            if (!spec.isOpen() || spec.isHidden)
                continue;
            for (const Field& field : fields.at(stemOf(spec)).fields())
                names.insert(field.key);
        }
    };
    for (const Entry& entry : plan.catalogue)
        collect(schema.kindOf(entry).fields, entry.fields);
    for (const Group& group : plan.groups)
        collect(schema.groupFields, group.fields);

    FieldSpecs result;
    for (const FieldSpec& spec : specs) {
        if (!spec.isOpen()) {
            result.push_back(spec);
            continue;
        }
        for (const std::string& name : names) {
            if (const std::string key = stemOf(spec) + "." + name; findField(specs, key) == &spec) {
                result.push_back(spec);
                result.back().key = key;
                result.back().label = name;
            }
        }
    }
    return result;
}

bool SlotSpec::accepts(std::string_view kind) const
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

const SlotSpec* KindSpec::findSlot(std::string_view slot) const
{
    const auto found = std::ranges::find(equipmentSlots, slot, &SlotSpec::id);
    return found == equipmentSlots.end() ? nullptr : &*found;
}

FieldSpecs KindSpec::fieldsOfRow() const
{
    FieldSpecs all = fields;
    all.insert(all.end(), rowFields.begin(), rowFields.end());
    return takingSpans(std::move(all));
}

const FieldSpec* KindSpec::findRowField(std::string_view key) const
{
    const FieldSpec* spec = findField(fields, key);
    return spec ? spec : findField(rowFields, key);
}

std::vector<SlotPlace> KindSpec::places() const
{
    std::vector<SlotPlace> all;
    for (const SlotSpec& slot : equipmentSlots) {
        for (std::size_t place = 0; place < slot.places.size() && !slot.grows && !slot.isFixed; ++place)
            all.push_back({&slot, place});
    }
    return all;
}

FieldSpecs ExplorerSpec::allFields() const
{
    const FieldSpec& main = *findField(inputs, mainInput);
    std::vector<Choice> axes{{main.key, main.label}};
    std::vector<Choice> maps{{shown::curves, TR("explorer", "Curves")}};
    for (const FieldSpec& input : inputs) {
        if (&input != &main) {
            axes.push_back({input.key, input.label});
            maps.push_back({input.key, TR("explorer", "Heat map: %1").with(input.label)});
        }
    }

    FieldSpecs all = inputs;
    all.insert(all.end(), filters.begin(), filters.end());
    all.insert(all.end(),
        {FieldSpec::choice(shown::along, TR("explorer", "Along"), axes),
            FieldSpec::choice(shown::across, TR("explorer", "Chart"), maps),
            FieldSpec::choice(shown::measure, TR("explorer", "Measure"),
                {{Gauged::DamagePerRound, "damagePerRound", perRound},
                    {Gauged::HitChance, "hitChance", TR("explorer", "Hit chance")},
                    {Gauged::ForCost, "forCost", forCost}})
                .defaultingTo(leadsWithCost ? "forCost" : "damagePerRound"),
            FieldSpec::choice(shown::listed, TR("explorer", "List"),
                {{Listed::Usable, "usable", TR("explorer", "Usable")},
                    {Listed::Owned, "owned", TR("explorer", "Owned")},
                    {Listed::All, "all", TR("explorer", "Everything")}}),
            FieldSpec::integer(shown::pairFrom.name(), TR("explorer", "From range"), main.minimum, main.maximum, {}),
            FieldSpec::integer(shown::pairTo.name(), TR("explorer", "To range"), main.minimum, main.maximum, {})});
    return all;
}

FieldSpec Schema::countField(Text label) const
{
    return takingSpan(FieldSpec::integer("count", std::move(label), 0, static_cast<double>(mostInRow)));
}

const KindSpec* Schema::findKind(std::string_view kind) const
{
    const auto found = std::ranges::find(kinds, kind, &KindSpec::id);
    return found == kinds.end() ? nullptr : &*found;
}

const KindSpec& Schema::kindOf(const Entry& entry) const
{
    if (const KindSpec* kind = findKind(entry.kind))
        return *kind;
    throw BadInput(TR("plan", "“%1” is a “%2”, which %3 does not have.").with(entry.name, entry.kind, name));
}

Text countText(const Row& row)
{
    return FieldSpec().show(row.countValue());
}

FieldSpecs commonSettings(bool countsProfit)
{
    std::vector objectives{objectiveOption(Objective::Win), objectiveOption(Objective::Survive)};
    if (countsProfit)
        objectives.push_back(objectiveOption(Objective::Deny));
    return {FieldSpec::choice("viewpoint", TR("plan", "Your side"),
                {{keyOf(Side::Attacker), sideName(Side::Attacker)}, {keyOf(Side::Defender), sideName(Side::Defender)}})
                .hidden(),
        FieldSpec::words("rulesRevision", TR("plan", "Rules revision")).hidden(),
        FieldSpec::real(budgetKey, TR("plan", "Budget"), 0, 1e18, {})
            .whenAbsent(TR("plan", "no limit"))
            .explained(TR("plan", "The most that advice may add to the cost of your side."))
            .hidden(),
        FieldSpec::choice(objectiveKey, TR("plan", "Objective"), objectives)
            .explained(TR("plan", "What counts as success, for the verdict and for all advice."))
            .optional()
            .hidden()};
}

Option<Objective> objectiveOption(Objective objective)
{
    if (objective == Objective::Survive)
        return {objective, "survive", TR("objective", "Survive"), {"escape", "hold"}};
    if (objective == Objective::Deny)
        return {objective, "deny", TR("objective", "Deny profit")};
    return {objective, "win", TR("objective", "Win")};
}

Objective objectiveOf(const Plan& plan, Side side)
{
    const auto isChosen
        = [&](Objective objective) { return plan.settings.at(objectiveKey).word() == objectiveOption(objective).id; };
    if (side == Side::Defender && isChosen(Objective::Deny))
        return Objective::Deny;
    return side == plan.viewpoint() && isChosen(Objective::Survive) ? Objective::Survive : Objective::Win;
}

void setObjective(Plan& plan, Side side, Objective objective)
{
    plan.settings.set("viewpoint", keyOf(side));
    plan.settings.set(objectiveKey, objectiveOption(objective).id);
}

Text sideName(Side side)
{
    return side == Side::Attacker ? TR("plan", "Attackers") : TR("plan", "Defenders");
}

FieldReader::FieldReader(const FieldSpecs& specs, const Fields& own, const Fields* inherited)
    : m_specs(&specs)
    , m_own(&own)
    , m_inherited(inherited)
{
}

} // namespace muster
