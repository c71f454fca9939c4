// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/ogame/sighting.h"

#include "models/core/coerce.h"
#include "models/core/failure.h"
#include "models/core/names.h"
#include "models/core/numbers.h"
#include "models/games/fleet/ogame/schema.h"
#include "models/games/fleet/ogame/units.h"

namespace muster::ogame {
namespace {

int idIn(const std::string& text)
{
    const double id = readNumber(text, Expect::Whole).value;
    return id > 0 && id < 1e6 ? static_cast<int>(id) : 0;
}

Value classIn(const Value& given, const char* key)
{
    const std::vector<Choice>& classes = findField(schema().groupFields, key)->choices;
    const std::optional<double> number = numberIn(given);
    if (number && *number >= 1 && *number < static_cast<double>(classes.size()))
        return classes[static_cast<std::size_t>(*number)].id;
    const auto named = std::ranges::find(classes, folded(given.word()), &Choice::id);
    return named == classes.end() ? Value() : Value(named->id);
}

} // namespace

void Sighting::put(int id, const Value& amount)
{
    static const std::map<int, const char*> fields{{36, "spaceDock"}, {109, "research.weapons"},
        {110, "research.shielding"}, {111, "research.armour"}, {114, "research.hyperspace"},
        {115, "research.combustion"}, {117, "research.impulse"}, {118, "research.hyperspaceDrive"}};
    if (const auto field = fields.find(id); field != fields.end()) {
        if (amount.isNull() || amount == Value(""))
            m_blanks.push_back(findField(schema().groupFields, field->second)->label);
        set(field->second, amount);
        return;
    }
    const auto name = unitNames().find(id);
    if (name == unitNames().end()) {
        // Below the ships are buildings and researches that play no part in a battle.
        constexpr int firstShip = 200;
        if (id > firstShip && numberIn(amount) != 0)
            passOver(TR("import", "id %1").with(std::to_string(id)));
        return;
    }
    const Coerced count = coerce(FieldSpec::integer({}, name->second, 0, static_cast<double>(schema().mostInRow)),
        amount.isNull() ? Value(0) : amount);
    if (!count.complaint.empty())
        throw BadInput(count.complaint);
    if (count.value.number() > 0)
        m_counts.try_emplace(id, static_cast<std::int64_t>(count.value.number()));
}

void Sighting::put(const std::string& id, const Value& amount)
{
    if (idIn(id) == 0)
        passOver(cited(id));
    else
        put(idIn(id), amount);
}

void Sighting::putLifeformBonuses(const std::string& id, const Value& bonuses)
{
    for (const auto& [theirs, ours] : {std::pair("weapon", "attack"), {"shield", "shield"}, {"armor", "hull"},
             {"cargo", "cargo"}, {"speed", "speed"}, {"fuel", "fuel"}}) {
        if (const double bonus = std::abs(numberIn(bonuses.at(theirs)).value_or(0)); bonus > 0)
            m_bonuses[idIn(id)].set(std::string("lifeform.") + ours, bonus);
    }
}

void Sighting::setClass(const Value& playerClass, const Value& allianceClass)
{
    for (const auto& [key, given] : {std::pair("class", playerClass), {"allianceClass", allianceClass}}) {
        if (given.isNull())
            continue;
        const Value id = classIn(given, key);
        set(key, id);
        if (id.isNull() && numberIn(given) != 0 && given != Value(""))
            passOver(Text::join({findField(schema().groupFields, key)->label, cited(given)}, " "));
    }
}

void Sighting::setCoordinates(const std::string& coordinates)
{
    set("coordinates", coordinates.empty() ? Value() : Value(coordinates));
}

void Sighting::markUnknown(const char* part)
{
    const Value* earlier = m_group.fields.find("unknown");
    Value::List parts = earlier ? earlier->list() : Value::List();
    parts.emplace_back(part);
    set("unknown", parts);
}

void Sighting::addTo(Import& found) const
{
    Group group = m_group;
    // Names go into the plan's file, which is the same in every language.
    if (group.name.empty())
        group.name = group.side == Side::Attacker ? "Fleet" : "Planet";
    if (const Value* coordinates = group.fields.find("coordinates"))
        group.name += " [" + coordinates->word() + "]";
    for (const auto& [id, count] : m_counts)
        group.units.push_back({.type = unitNames().at(id),
            .count = count,
            .fields = m_bonuses.contains(id) ? m_bonuses.at(id) : Fields()});
    constexpr std::size_t mostListed = 20;
    if (!m_passedOver.empty()) {
        const std::vector<Text> listed(m_passedOver.begin(),
            m_passedOver.begin() + static_cast<std::ptrdiff_t>(std::min(mostListed, m_passedOver.size())));
        found.notes.push_back(
            TR("import", "%1: not recognised, and left out: %2.").with(group.name, Text::join(listed)));
    }
    if (!m_blanks.empty())
        found.notes.push_back(TR("import", "%1: no level is given for: %2. Enter any that is not 0.")
                .with(group.name, Text::join(m_blanks)));
    if (found.plan.name.empty() || group.side == Side::Defender)
        found.plan.name = group.name;
    found.plan.groups.push_back(std::move(group));
}

Import Sighting::alone() const
{
    Import found{.isOwn = m_group.side == Side::Attacker};
    addTo(found);
    return found;
}

std::optional<double> numberIn(const Value& value)
{
    if (value.isNumber() || value.isFlag())
        return value.number() + (value.flag() ? 1 : 0);
    const TypedNumber number = readNumber(value.word(), Expect::Real, '.');
    return number.status == TypedNumber::Status::Read ? std::optional(number.value) : std::nullopt;
}

Value shareIn(const Value& value)
{
    const std::optional<double> number = numberIn(value);
    return number ? Value(*number > 1 ? *number / 100 : *number) : Value();
}

} // namespace muster::ogame
