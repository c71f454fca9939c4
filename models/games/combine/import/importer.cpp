// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/import/importer.h"

#include "models/formats/import/importer.h"
#include "models/formats/json.h"
#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/formats/xml.h"
#include "models/games/combine/import/reply.h"
#include "models/games/combine/plan/editing.h"
#include "models/games/combine/plan/schema.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <QRegularExpression>
#include <set>

using namespace Qt::StringLiterals;

namespace muster::combine {
namespace {

using Mapping = std::initializer_list<std::pair<const char*, std::string>>;

/// In an entry's estimates, it stands for the weapons that are built in.
constexpr const char* equipmentGuess = "equipment";

const char* kindOf(Prefix prefix)
{
    static const std::map<Prefix, const char*> kinds{{Prefix::Character, kindIds::character},
        {Prefix::Npc, kindIds::npc}, {Prefix::Creature, kindIds::creature}, {Prefix::Droid, kindIds::droid},
        {Prefix::Weapon, kindIds::weapon}, {Prefix::Race, kindIds::race}};
    return kinds.contains(prefix) ? kinds.at(prefix) : kindIds::armour;
}

/// The API's words for the classes of weapon are matched loosely. Nothing for a class that names no skill.
std::optional<WeaponClass> skillOfClass(const std::string& name)
{
    using enum WeaponClass;
    const QString key = headingKey(toQt(name));
    for (const auto& [word, skill] : {std::pair("lightsab", Lightsaber), {"non", NonProjectile},
             {"melee", NonProjectile}, {"heavy", Heavy}, {"projectile", Projectile}}) {
        if (key.contains(QLatin1String(word)))
            return skill;
    }
    return {};
}

/// "Energy (Personal)" and "energy_p" are both Energy (P).
Value damageTypeOf(const std::string& name, const FieldSpec& spec)
{
    static const QRegularExpression scale(uR"((p)ersonal$|(h)eavy$|(f)orce$|(o)rbital$)"_s);
    const QString key = headingKey(toQt(name)).replace(scale, uR"(\1\2\3\4)"_s);
    const auto found
        = std::ranges::find(spec.choices, key, [](const Choice& choice) { return headingKey(toQt(choice.id)); });
    return found == spec.choices.end() ? name : found->id;
}

/// The game calls an attack by the name of its creature, and a catalogue has one entry of each name.
std::string attackOf(const std::string& creature)
{
    return creature + " Attack";
}

class ReplyReader
{
public:
    ReplyReader(const ImportRequest& request, Findings& findings)
        : m_request(request)
        , m_findings(findings)
    {
    }

    /// Reads weapons and races, then other types, then units, then their items, since each refers to those before.
    void read(std::vector<std::pair<std::string, Subject>> subjects)
    {
        std::ranges::stable_sort(subjects, {}, [](const auto& each) {
            const Prefix prefix = each.second.prefix();
            return std::pair(each.second.isIndividual(),
                prefix == Prefix::Weapon || prefix == Prefix::Race ? 0 : 1 + static_cast<int>(prefix == Prefix::Item));
        });
        for (const auto& [source, subject] : subjects) {
            m_source = source;
            if (subject.prefix() == Prefix::Other || (subject.name().empty() && !subject.isIndividual()))
                note(TR("import", "%1 takes no part in ground combat, and was passed over.")
                        .with(cited(subject.name())));
            else if (subject.prefix() == Prefix::Item && subject.isIndividual())
                handOver(subject);
            else if (subject.prefix() == Prefix::Item)
                readItemType(subject);
            else if (subject.isIndividual())
                readUnit(subject);
            else
                readType(subject);
        }
        m_findings.entries = m_entries.entries();
        if (!m_party.units.empty())
            m_findings.reports.push_back(
                {.plan = {.groups = {m_party}}, .isOwn = true, .placing = Import::Placing::AddRows});
        // A squad with only what it holds says nothing of what else is owned.
        if (m_hasLooseItems)
            m_findings.reports.push_back({.plan = {.stock = m_stock}, .isOwn = true});
    }

private:
    void note(Text text) { m_findings.omissions.push_back({Omission::Kind::Part, m_source, std::move(text)}); }

    const Entry* find(const std::string& name, std::string_view kind = {}) const
    {
        const Entry* entry = m_entries.find(name);
        // What an alias leads to may have been read already.
        if (const Entry* known = entry ? nullptr : m_request.known.find(name))
            entry = m_entries.find(known->name) ? m_entries.find(known->name) : known;
        return entry && (kind.empty() || entry->kind == kind) ? entry : nullptr;
    }

    /// The weapon that a type points to.
    const Entry* findWeapon(const Subject& reference) const
    {
        for (const std::string& name :
            {reference.word({}), attackOf(reference.word({})), reference.word("attributes.uid")}) {
            if (const Entry* named = find(name, kindIds::weapon))
                return named;
        }
        return nullptr;
    }

    /// The entry as it is known, or a new one with the given fields marked as guesses until the reply has them.
    Entry entryFor(const std::string& kind, const std::string& name, const std::string& uid,
        std::vector<std::string> needed = {}) const
    {
        const Entry* known = find(name, kind) ? find(name, kind) : find(uid, kind);
        Entry entry = known ? *known : Entry{.kind = kind, .name = name, .estimated = std::move(needed)};
        entry.id = entry.id.empty() ? uid : entry.id;
        return entry;
    }

    /// Sets a field if the reply has a sound value for it.
    bool set(
        Fields& fields, const FieldSpecs& specs, const std::string& key, const Value& value, const Subject& subject)
    {
        const FieldSpec* spec = findField(specs, key);
        if (!spec || value.isNull() || value == Value(""))
            return false;
        const Coerced coerced = coerce(*spec, value, '.');
        if (coerced.complaint.empty())
            fields.set(key, coerced.value);
        else
            note(TR("import", "%1: %2 Set it by editing the entry.").with(subject.name(), coerced.complaint));
        return coerced.complaint.empty();
    }

    void confirm(Entry& entry, const std::string& key, const Value& value, const Subject& subject)
    {
        if (set(entry.fields, schema().kindOf(entry).fields, key, value, subject))
            std::erase(entry.estimated, key);
    }

    static Fields skillsOf(const Subject& subject)
    {
        const Fields given = subject.skills();
        Fields skills;
        for (const auto& [word, key] : Mapping{{"strength", keys::strength}, {"dexterity", keys::dexterity},
                 {"dodge", keys::dodge}, {"projectile", keys::projectile}, {"nonprojectile", keys::nonProjectile},
                 {"heavyweapons", keys::heavy}, {"lightsabercombat", keys::lightsaber}}) {
            if (const Value* value = given.find(word))
                skills.append(key, *value);
        }
        return skills;
    }

    static std::vector<std::string> neededBy(Prefix prefix)
    {
        switch (prefix) {
        case Prefix::Weapon:
            return {keys::skill, keys::damageType, keys::minDamage, keys::maxDamage, keys::firepower, keys::hits,
                keys::optimumRange, keys::dropOff};
        case Prefix::Race:
            return {keys::hpMultiplier};
        case Prefix::Creature:
            return {keys::baseHp, keys::armour, keys::partySlots, equipmentGuess};
        case Prefix::Droid:
            return {keys::hp, keys::ionic, keys::armour, keys::partySlots, keys::dexterity, keys::dodge,
                keys::projectile, equipmentGuess};
        default:
            return {keys::strength, keys::dexterity, keys::dodge, keys::projectile, keys::nonProjectile, keys::heavy};
        }
    }

    void readType(const Subject& type)
    {
        const std::string className = type.word("class.attributes.value") + type.word("class");
        const bool isAttack = type.prefix() == Prefix::Weapon && !find(type.name(), kindIds::weapon)
            && (headingKey(toQt(className)) == u"creature" || find(type.name(), kindIds::creature));
        Entry entry = entryFor(
            kindOf(type.prefix()), isAttack ? attackOf(type.name()) : type.name(), type.uid(), neededBy(type.prefix()));
        for (const auto& [path, key] : Mapping{{"mindamage", keys::minDamage}, {"maxdamage", keys::maxDamage},
                 {"optimumrange", keys::optimumRange}, {"dropoff", keys::dropOff}, {"firepower", keys::firepower},
                 {"maxhits", keys::hits}, {"dual", keys::dualWield}, {"hull", keys::hp}, {"shield", keys::shield},
                 {"ioniccapacity", keys::ionic}, {"armour", keys::armour}, {"slotsize", keys::partySlots},
                 {"basehp", keys::baseHp}, {"hpmultiplier", keys::hpMultiplier}, {"price.credits", keys::cost}})
            confirm(entry, key, type.at(path), type);
        for (const auto& [key, value] : skillsOf(type))
            confirm(entry, key, value, type);
        if (type.prefix() == Prefix::Weapon) {
            confirm(entry, keys::damageType,
                damageTypeOf(type.word("damagetype"), readerOf(entry).spec(keys::damageType)), type);
            classify(entry, className, type);
        }
        if (const std::vector<Subject> weapons = type.each("weapons.weapon");
            !weapons.empty() && schema().kindOf(entry).findSlot(slotIds::builtIn))
            mountWeapons(entry, weapons);
        m_entries.put(std::move(entry));
    }

    /// Only some classes say which skill a weapon takes, and the game files lightsabers under Non Projectile.
    void classify(Entry& weapon, const std::string& className, const Subject& type)
    {
        const FieldReader stats = readerOf(weapon);
        const FieldSpec& skills = stats.spec(keys::skill);
        std::optional<WeaponClass> skill = skillOfClass(className);
        if (skill == WeaponClass::NonProjectile && stats[keys::damageType] == lightsaberDamage)
            skill = WeaponClass::Lightsaber;
        const Coerced known = coerce(stats.spec(keys::category), className);
        if (known.complaint.empty())
            weapon.fields.set(keys::category, known.value);
        if (skill || !known.complaint.empty())
            confirm(weapon, keys::skill, skill ? skills.idOf(*skill) : className, type);
        else if (!weapon.fields.find(keys::skill))
            weapon.fields.set(keys::skill,
                skills.idOf(stats[keys::category] == Category::Creature ? WeaponClass::NonProjectile
                                                                        : WeaponClass::Projectile));
    }

    void mountWeapons(Entry& entry, const std::vector<Subject>& weapons)
    {
        std::vector<std::string> names;
        for (const Subject& weapon : weapons) {
            const Entry* known = findWeapon(weapon);
            if (!known) {
                note(TR("import", "%1 has the weapon %2. Import the reply for that type with it.")
                        .with(entry.name, cited(weapon.word({}))));
                return;
            }
            names.insert(names.end(),
                std::clamp(toQt(weapon.word("attributes.quantity")).toInt(), 1, mostBuiltInWeapons), known->name);
        }
        entry.equipment[slotIds::builtIn] = names;
        std::erase(entry.estimated, equipmentGuess);
    }

    /// In the API, what a unit carries is an item, which refers to a weapon for its figures.
    void readItemType(const Subject& item)
    {
        const std::vector<Subject> weapons = item.each("weapons.weapon");
        const Entry* weapon = weapons.empty() ? nullptr : findWeapon(weapons.front());
        QString worn;
        for (const Subject& slot : item.each("equippableslots.equippableslot"))
            worn += toQt(slot.word({}) + slot.word("attributes.type")).toLower();
        const bool isArmour = weapons.empty() && (worn.contains(u"head") || worn.contains(u"chest"));
        if (!weapon && !isArmour && !find(item.name(), kindIds::weapon) && !find(item.name(), kindIds::armour)) {
            note(weapons.empty()
                    ? TR("import", "%1 takes no part in ground combat, and was passed over.").with(cited(item.name()))
                    : TR("import", "%1 has the weapon %2. Import the reply for that type with it.")
                          .with(item.name(), cited(weapons.front().word({}))));
            return;
        }
        Entry entry = entryFor(weapon || find(item.name(), kindIds::weapon) ? kindIds::weapon : kindIds::armour,
            item.name(), item.uid(), {keys::armour});
        if (weapon) {
            entry.fields = weapon->fields;
            entry.estimated = weapon->estimated;
            entry.fields.set(keys::builtInOnly, {});
        } else if (isArmour && entry.kind == kindIds::armour) {
            confirm(entry, keys::worn,
                readerOf(entry).spec(keys::worn).idOf(worn.contains(u"chest") ? Worn::Chest : Worn::Head), item);
        }
        entry.id = item.uid();
        confirm(entry, keys::cost, item.at("price.credits"), item);
        m_entries.put(std::move(entry));
    }

    void readUnit(const Subject& unit)
    {
        const bool isDroid = unit.prefix() == Prefix::Droid;
        const std::string typeName = unit.prefix() == Prefix::Character ? "Player" : unit.word("type");
        if (typeName.empty() || schema().findKind(kindOf(unit.prefix()))->role != Role::Unit) {
            note(TR("import", "%1 has no type, and was passed over.").with(cited(unit.name())));
            return;
        }
        Entry type
            = entryFor(kindOf(unit.prefix()), typeName, unit.word("type.attributes.uid"), neededBy(unit.prefix()));
        const FieldSpecs specs = schema().kindOf(type).fieldsOfRow();
        Row row{.type = type.name, .name = unit.name()};
        for (const auto& [key, value] : skillsOf(unit))
            set(row.fields, specs, key, value, unit);
        set(row.fields, specs, keys::level, unit.at(unit.at("level").isNull() ? "xpLevel" : "level"), unit);

        const std::string health = isDroid ? "hull" : "hp";
        for (const auto& [pool, key, leftKey] : {std::tuple(health, keys::hp, keys::currentHp),
                 {"shield", keys::shield, keys::currentShield}, {"ionic", keys::ionic, keys::currentIonic}}) {
            const bool isOwn = pool == "hp" && !unit.at("healthMax").isNull();
            const std::string most = isOwn ? "healthMax" : pool + ".attributes.max";
            const std::string left = isOwn ? "health" : pool;
            // A droid's pools are those of its type.
            if (isDroid)
                confirm(type, key, unit.at(most), unit);
            else
                set(row.fields, specs, key, unit.at(most), unit);
            if (pool == health && (unit.word(left) == "0" || unit.word("wrecked") == "yes"))
                row.benched = true;
            else if (unit.word(left) != unit.word(most))
                set(row.fields, specs, leftKey, unit.at(left), unit);
        }
        if (row.benched)
            note(TR("import", "%1 is dead or wrecked, and stays on the bench.").with(unit.name()));
        if (const std::string race = unit.word("race"); !race.empty()) {
            if (!find(race, kindIds::race))
                m_entries.put(entryFor(kindIds::race, race, unit.word("race.attributes.uid"), neededBy(Prefix::Race)));
            put(row.fields, keys::race, race);
        }
        // A new creature needs some base HP, though its own maximum is what counts.
        if (!find(type.name) && unit.prefix() == Prefix::Creature)
            set(type.fields, specs, keys::baseHp, unit.at("hp.attributes.max"), unit);
        if (!find(type.name) || isDroid)
            m_entries.put(type);

        // A roster's page gives no skills, and the unit's own reply may come with it.
        const auto [place, isNew] = m_rows.try_emplace(unit.uid(), m_party.units.size());
        if (isNew)
            m_party.units.push_back(std::move(row));
        else if (!unit.skills().empty())
            m_party.units[place->second] = std::move(row);
    }

    void handOver(const Subject& item)
    {
        // Pages of an inventory may overlap.
        if (!m_itemsSeen.insert(item.uid()).second)
            return;
        const auto holder = m_rows.find(item.word("location.container.attributes.uid"));
        if (holder != m_rows.end() && folded(item.word("type")) == folded("Restraining Bolt")) {
            put(m_party.fields, keys::restrainingBolts,
                FieldReader(schema().groupFields, m_party.fields)[keys::restrainingBolts] + 1);
            return;
        }
        const Entry* type = find(item.word("type"), kindIds::weapon) ? find(item.word("type"), kindIds::weapon)
                                                                     : find(item.word("type"), kindIds::armour);
        if (type)
            ++m_stock[type->name];
        if (type && holder == m_rows.end()) {
            m_hasLooseItems = true;
            return;
        }
        Row* row = !type || holder == m_rows.end() ? nullptr : &m_party.units[holder->second];
        const Entry* carrier = row ? find(row->type) : nullptr;
        if (carrier && equip({.catalogue = {*carrier, *type}}, *row, *type))
            note(TR("import", "%1 holds %2. The reply does not say in which slot, so check it.")
                    .with(row->label(), type->name));
        else
            note(TR("import", "%1 is no weapon or armour that one of these units could use, and was passed over.")
                    .with(cited(item.name())));
    }

    const ImportRequest& m_request;
    Findings& m_findings;
    std::string m_source;
    Catalogue m_entries;
    Group m_party{.name = keyOf(Side::Attacker)};
    std::map<std::string, std::size_t> m_rows; ///< by uid
    std::set<std::string> m_itemsSeen;
    StockList m_stock;
    bool m_hasLooseItems = false;
};

/// Types become catalogue entries, individuals become rows of the player's party, and their items the stock.
class CombineImporter final : public Importer
{
public:
    using Importer::Importer;

    Findings readFiles(const ImportRequest& request, std::span<const TextFile> files) const override
    {
        Findings findings;
        std::vector<std::pair<std::string, Subject>> subjects;
        for (const TextFile& file : files) {
            request.watch.reach(&file - files.data(), files.size());
            const QString text = file.text.trimmed();
            // Every reply has ids such as 12:345. Those of other games have no colon.
            static const QRegularExpression id(
                uR"(uid\x22?\s*[:=>]\s*[\x22']?\s*\d+:\d)"_s, QRegularExpression::CaseInsensitiveOption);
            if (!text.contains(id) && !text.contains(u"swcapi")) {
                findings.omissions.push_back({Omission::Kind::Foreign, file.name,
                    TR("import", "Nothing in it was recognised. Give %1.").with(importableFormats(request.game))});
                continue;
            }
            try {
                std::vector<Subject> found
                    = subjectsIn(text.startsWith(u'<') ? readXml(text) : readJson(file.text.toUtf8(), "JSON"));
                if (found.empty())
                    throw BadInput(TR("import",
                        "This reply describes no type and no unit. A list of types has only names: save the reply for each one."));
                for (Subject& subject : found)
                    subjects.emplace_back(file.name, std::move(subject));
            } catch (const BadInput& failure) {
                findings.omissions.push_back({Omission::Kind::Unusable, file.name, failure.text()});
            }
        }
        ReplyReader(request, findings).read(std::move(subjects));
        return findings;
    }
};

} // namespace

const Importer& importer()
{
    static const CombineImporter only(
        TR("import", "a saved reply of the game's API, as JSON or XML"), "*.json *.xml *.csv *.tsv *.xlsx");
    return only;
}

} // namespace muster::combine
