// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/group_builder.h"

#include "models/plan/grids.h"
#include "models/text/failure.h"
#include "models/text/names.h"
#include "models/text/numbers.h"

#include <QDateTime>
#include <QRegularExpression>

namespace muster::ogame {
namespace {

int idIn(const std::string& text)
{
    const double id = readNumber(text, Expect::Whole).value;
    return id > 0 && id < 1e6 ? static_cast<int>(id) : 0;
}

const FieldSpec& groupField(std::string_view key)
{
    return *findField(schema().groupFields, key);
}

/// By the game's number, of which 0 is no class, or by its English name.
Value classIn(const Value& given, const FieldSpec& field)
{
    const double number = std::floor(numberIn(given).value_or(0));
    const auto found = std::ranges::find_if(field.choices, [&](const Choice& choice) {
        return (number >= 1 && choice.value == number) || choice.id == folded(given.word());
    });
    return found == field.choices.end() ? Value() : Value(found->id);
}

} // namespace

void GroupBuilder::put(int id, const Value& amount)
{
    static const std::map<int, Key<int>> fields{{36, keys::spaceDock}, {109, keys::weapons}, {110, keys::shielding},
        {111, keys::armour}, {114, keys::hyperspace}, {115, keys::combustion}, {117, keys::impulse},
        {118, keys::hyperspaceDrive}};
    if (const auto field = fields.find(id); field != fields.end()) {
        if (amount.isNull() || amount == Value(""))
            m_blanks.push_back(groupField(field->second).label);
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

void GroupBuilder::put(const std::string& id, const Value& amount)
{
    if (idIn(id) == 0)
        passOver(cited(id));
    else
        put(idIn(id), amount);
}

void GroupBuilder::putAll(const Value& byId, const char* key)
{
    for (const auto& [id, item] : byId.fields())
        put(id, item.isFields() ? item.at(key) : item);
}

void GroupBuilder::putBuilding(int id, double level)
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
        set(keys::refractorBonus, level / 200);
}

void GroupBuilder::putResources(const Value& amounts)
{
    for (const std::string key : {"metal", "crystal", "deuterium", "food"}) {
        // The server counts production in fractions.
        const Value& amount = amounts.at(key);
        if (key != "food" || numberIn(amount) > 0)
            set(keys::resources.of(key), amount.isNumber() ? Value(std::floor(amount.number())) : amount);
    }
}

void GroupBuilder::addDebris(const Value& amount)
{
    if (const double more = numberIn(amount).value_or(0); more > 0)
        set(keys::debrisInOrbit, m_group.fields.at(keys::debrisInOrbit).number() + std::floor(more));
}

bool GroupBuilder::putLifeformBonuses(const Value& byId)
{
    bool any = false;
    for (const auto& [id, bonuses] : byId.fields()) {
        const auto name = unitNames().find(idIn(id));
        for (const auto& [theirs, ours] :
            {std::pair("weapon", keys::attack), {"shield", keys::shield}, {"armor", keys::hull},
                {"cargo", keys::cargoBonus}, {"speed", keys::speedBonus}, {"fuel", keys::fuelSaved}}) {
            const Value& given = bonuses.at(theirs);
            const std::optional<double> bonus = numberIn(given);
            any = any || bonus;
            if (!bonuses.fields().find(theirs) || bonus == 0)
                continue;
            // Some programs write a saving of fuel with a minus sign.
            if (bonus && name != unitNames().end() && (*bonus > 0 || ours.name() == keys::fuelSaved.name()))
                setGridCell(
                    m_group, lifeformGrid(), name->second, *findField(lifeformGrid().columns, ours), std::abs(*bonus));
            else
                passOver(TR("import", "the bonus %1 of id %2").with(cited(given), id));
        }
    }
    return any;
}

void GroupBuilder::putClassBooster(const Value& byClass)
{
    const auto number = static_cast<int>(FieldReader(schema().groupFields, m_group.fields)[keys::playerClass]);
    if (const double booster = numberIn(byClass.at(std::to_string(number))).value_or(0); booster > 0)
        set(keys::classBooster, booster);
}

void GroupBuilder::putPlanetBonuses(const Value& bonuses)
{
    putClassBooster(bonuses.at("characterClassBooster"));
    for (const auto& [ours, theirs] :
        {std::pair(keys::refractorBonus, "moonChanceIncrease"), {keys::recyclingShare, "recycleAttackerFleet"}}) {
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

template<typename Class>
void GroupBuilder::setOneClass(const Key<Class>& key, const Value& given)
{
    if (given.isNull())
        return;
    const Value id = classIn(given, groupField(key));
    set(key, id);
    if (id.isNull() && numberIn(given) != 0 && given != Value(""))
        passOver(Text::join({groupField(key).label, cited(given)}, " "));
}

void GroupBuilder::setClass(const Value& playerClass, const Value& allianceClass)
{
    setOneClass(keys::playerClass, playerClass);
    setOneClass(keys::allianceClass, allianceClass);
}

void GroupBuilder::setCoordinates(const std::string& coordinates)
{
    set(keys::coordinates, coordinates.empty() ? Value() : Value(coordinates));
}

void GroupBuilder::setScanTime(const QString& text)
{
    using namespace Qt::StringLiterals;
    static const QRegularExpression stamp(
        uR"((?:(\d\d\.\d\d\.\d{4})\s+(\d\d:\d\d:\d\d))|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?)"_s);
    const QRegularExpressionMatch found = stamp.match(text);
    const QDateTime time = found.hasCaptured(1)
        ? QDateTime(QDate::fromString(found.captured(1), u"dd.MM.yyyy"), QTime::fromString(found.captured(2)))
        : QDateTime::fromString(found.captured(), Qt::ISODate).toLocalTime();
    if (time.isValid())
        set(keys::scanned, time.toString(u"yyyy-MM-dd HH:mm:ss").toStdString());
}

void GroupBuilder::markUnknown(ScanPart part)
{
    Value::List parts = m_group.fields.at(keys::unknown).list();
    parts.emplace_back(groupField(keys::unknown).idOf(part));
    set(keys::unknown, parts);
}

void GroupBuilder::setPlanetType(const Value& type)
{
    constexpr int moonType = 3;
    if (numberIn(type))
        setMoon(numberIn(type) == moonType);
}

std::int64_t GroupBuilder::total(int firstId, int lastId) const
{
    std::int64_t sum = 0;
    for (const auto& [id, count] : m_counts)
        sum += id >= firstId && id <= lastId ? count : 0;
    return sum;
}

std::vector<Text> GroupBuilder::notes() const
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
    if (m_recyclingLevel > 0 && !m_group.fields.find(keys::recyclingShare))
        all.push_back(TR("import",
            "its recycling building (level %1) takes a share of the debris that is not given. Enter it under Recycling.")
                .with(plain(m_recyclingLevel)));
    return all;
}

void GroupBuilder::addTo(Import& found) const
{
    Group group = m_group;
    const bool isMoon = m_isMoon.value_or(m_hasMoonBuilding && !m_hasPlanetBuilding);
    if (isMoon)
        muster::put(group.fields, keys::atMoon, true);
    if (!m_bonusesSeen)
        muster::put(group.fields, keys::lifeformUnseen, true);
    // A scanned player may be made the attacker, and has not fired these.
    if (group.side == Side::Defender && has(Missile))
        muster::put(group.fields, keys::keepsMissiles, true);
    // Names go into the plan's file, which is the same in every language.
    if (group.name.empty() && group.side == Side::Attacker)
        group.name = "Fleet";
    else if (group.name.empty())
        group.name = isMoon ? "Moon" : "Planet";
    if (const Value* coordinates = group.fields.find(keys::coordinates))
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

Import GroupBuilder::alone() const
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
    put(found.plan.settings, keys::plunderShare,
        numberIn(percents.isWord() ? Value(bare) : percents).value_or(50) / 100);
}

} // namespace muster::ogame
