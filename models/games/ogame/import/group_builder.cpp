// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/group_builder.h"

#include "models/games/ogame/plan/lifeforms.h"
#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/units.h"
#include "models/plan/coerce.h"
#include "models/plan/grids.h"
#include "models/text/failure.h"
#include "models/text/names.h"
#include "models/text/numbers.h"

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
        // Below the ships are buildings and researches, and far above them those of the lifeforms.
        constexpr int firstShip = 200;
        constexpr int firstOfLifeforms = 11'000;
        if (id <= firstShip || id >= firstOfLifeforms)
            putBuilding(id, numberIn(amount).value_or(0));
        else if (numberIn(amount) != 0)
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

void Sighting::putAll(const Value& byId, const char* key)
{
    for (const auto& [id, item] : byId.fields())
        put(id, item.isFields() ? item.at(key) : item);
}

void Sighting::putBuilding(int id, double level)
{
    if (level <= 0)
        return;
    constexpr std::array onlyOnMoons{41, 42, 43};
    constexpr std::array onlyOnPlanets{1, 2, 3, 15, 31, 33, 44};
    constexpr int recyclingPlant = 12'112;
    constexpr int supraRefractor = 14'112;
    m_hasMoonBuilding = m_hasMoonBuilding || std::ranges::count(onlyOnMoons, id) > 0;
    m_hasPlanetBuilding = m_hasPlanetBuilding || std::ranges::count(onlyOnPlanets, id) > 0;
    if (id == recyclingPlant)
        m_recyclingLevel = level;
    if (id == supraRefractor)
        set("refractorBonus", level / 200);
}

void Sighting::putResources(const Value& amounts)
{
    for (const std::string key : {"metal", "crystal", "deuterium", "food"}) {
        // The server counts production in fractions.
        const Value& amount = amounts.at(key);
        if (key != "food" || numberIn(amount) > 0)
            set("resources." + key, amount.isNumber() ? Value(std::floor(amount.number())) : amount);
    }
}

void Sighting::addDebris(const Value& amount)
{
    if (const double more = numberIn(amount).value_or(0); more > 0)
        set("debrisInOrbit", m_group.fields.at("debrisInOrbit").number() + std::floor(more));
}

bool Sighting::putLifeformBonuses(const Value& byId)
{
    bool any = false;
    for (const auto& [id, bonuses] : byId.fields()) {
        const auto name = unitNames().find(idIn(id));
        for (const auto& [theirs, ours] : {std::pair("weapon", "attack"), {"shield", "shield"}, {"armor", "hull"},
                 {"cargo", "cargo"}, {"speed", "speed"}, {"fuel", "fuel"}}) {
            const Value& given = bonuses.at(theirs);
            const std::optional<double> bonus = numberIn(given);
            any = any || bonus;
            if (!bonuses.fields().find(theirs) || bonus == 0)
                continue;
            // Some programs write a saving of fuel with a minus sign.
            if (bonus && name != unitNames().end() && (*bonus > 0 || ours == std::string_view("fuel")))
                setGridCell(
                    m_group, lifeformGrid(), name->second, *findField(lifeformGrid().columns, ours), std::abs(*bonus));
            else
                passOver(TR("import", "the bonus %1 of id %2").with(cited(given), id));
        }
    }
    return any;
}

void Sighting::putClassBooster(const Value& byClass)
{
    const int number = FieldReader(schema().groupFields, m_group.fields).choice<int>("class");
    if (const double booster = numberIn(byClass.at(std::to_string(number))).value_or(0); booster > 0)
        set("classBooster", booster);
}

void Sighting::putPlanetBonuses(const Value& bonuses)
{
    putClassBooster(bonuses.at("characterClassBooster"));
    for (const auto& [ours, theirs] :
        {std::pair("refractorBonus", "moonChanceIncrease"), {"recyclingShare", "recycleAttackerFleet"}}) {
        if (const double bonus = numberIn(bonuses.at(theirs)).value_or(0); bonus > 0)
            set(ours, bonus);
    }
    if (numberIn(bonuses.at("spaceDockExtender")) > 0)
        note(TR("import", "its lifeform bonus to the Space Dock is not used, so the wreck field may be larger."));
    const auto isPositive = [](const Field& store) { return numberIn(store.value) > 0; };
    if (const Value& den = bonuses.at("denCapacity");
        numberIn(den) > 0 || std::ranges::any_of(den.fields(), isPositive))
        note(TR("import", "its lifeform bonus that hides resources is not used, so the loot may be smaller."));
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

void Sighting::setPlanetType(const Value& type)
{
    constexpr int moonType = 3;
    if (numberIn(type))
        setMoon(numberIn(type) == moonType);
}

std::int64_t Sighting::total(int firstId, int lastId) const
{
    std::int64_t sum = 0;
    for (const auto& [id, count] : m_counts)
        sum += id >= firstId && id <= lastId ? count : 0;
    return sum;
}

std::vector<Text> Sighting::notes() const
{
    std::vector<Text> all;
    if (!m_passedOver.empty()) {
        constexpr std::ptrdiff_t mostListed = 20;
        const std::vector<Text> listed(
            m_passedOver.begin(), m_passedOver.begin() + std::min(mostListed, std::ssize(m_passedOver)));
        all.push_back(TR("import", "not recognised, and left out: %1.").with(Text::join(listed)));
    }
    if (!m_blanks.empty())
        all.push_back(TR("import", "no level is given for: %1. Enter any that is not 0.").with(Text::join(m_blanks)));
    std::ranges::copy(m_notes, std::back_inserter(all));
    if (m_group.side == Side::Attacker && has(Missile))
        all.push_back(TR("import", "the missiles in its silo (%1) are not launched. Type in any that you will fire.")
                .with(m_counts.at(Missile)));
    if (m_recyclingLevel > 0 && !m_group.fields.find("recyclingShare"))
        all.push_back(TR("import",
            "its recycling building (level %1) takes a share of the debris that is not given. Enter it under Recycling.")
                .with(plain(m_recyclingLevel)));
    return all;
}

void Sighting::addTo(Import& found) const
{
    Group group = m_group;
    const bool isMoon = m_isMoon.value_or(m_hasMoonBuilding && !m_hasPlanetBuilding);
    if (isMoon)
        group.fields.set("atMoon", true);
    if (!m_bonusesSeen)
        group.fields.set("lifeformUnseen", true);
    // A scanned player may be made the attacker, and has not fired these.
    if (group.side == Side::Defender && has(Missile))
        group.fields.set("keepsMissiles", true);
    // Names go into the plan's file, which is the same in every language.
    if (group.name.empty() && group.side == Side::Attacker)
        group.name = "Fleet";
    else if (group.name.empty())
        group.name = isMoon ? "Moon" : "Planet";
    if (const Value* coordinates = group.fields.find("coordinates"))
        group.name += " [" + coordinates->word() + "]";
    for (const auto& [id, count] : m_counts) {
        // An export lists the whole planet, and an attacker's missiles would all be fired.
        if (id != Missile || group.side == Side::Defender)
            group.units.push_back({.type = unitNames().at(id), .count = count});
        if (id >= FirstDefence || id == Satellite || id == Crawler)
            found.immobileTypes.push_back(unitNames().at(id));
    }

    for (const Text& sentence : notes())
        found.notes.push_back(TR("import", "%1: %2").with(group.name, sentence));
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

bool isSet(const Value& flag)
{
    return numberIn(flag).value_or(flag.word().empty() || flag.word() == "false" ? 0 : 1) != 0;
}

std::string digitsOf(const Value& number)
{
    const double whole = numberIn(number).value_or(0);
    return std::abs(whole) < 1e15 ? std::to_string(static_cast<std::int64_t>(whole)) : std::string();
}

void setPlunder(Import& found, const Value& percents)
{
    const std::string bare = replaced(percents.word(), "%", "");
    found.plan.settings.set("plunderShare", numberIn(percents.isWord() ? Value(bare) : percents).value_or(50) / 100);
}

} // namespace muster::ogame
