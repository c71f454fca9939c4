// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/import/importer.h"

#include "models/formats/json.h"
#include "models/formats/wording.h"
#include "models/formats/xml.h"
#include "models/games/combine/plan/classes.h"
#include "models/games/combine/import/reply.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include "models/formats/import/importer.h"
#include "models/formats/tables/spellings.h"
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::combine {
namespace {

using Mapping = std::initializer_list<std::pair<const char*, const char*>>;

const char* kindOf(Prefix prefix)
{
    static const std::map<Prefix, const char*> kinds{{Prefix::Character, "character"}, {Prefix::Npc, "npc"},
        {Prefix::Creature, "creature"}, {Prefix::Droid, "droid"}, {Prefix::Weapon, "weapon"}, {Prefix::Race, "race"}};
    return kinds.contains(prefix) ? kinds.at(prefix) : "armour";
}

/// The API's words for the classes of weapon are matched loosely. Null for a class that names no skill.
Value skillOfClass(const std::string& name)
{
    const QString key = headingKey(toQt(name));
    for (const auto& [word, skill] : Mapping{{"lightsab", "lightsaber"}, {"non", "nonProjectile"},
             {"melee", "nonProjectile"}, {"heavy", "heavy"}, {"projectile", "projectile"}}) {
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
        , m_schema(request.game.schema())
        , m_findings(findings)
    {
    }

    /// What is named comes before what names it: weapons and races, then types, units, and the items that units hold.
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
            if (const Entry* named = find(name, "weapon"))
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
        if (set(entry.fields, m_schema.kindOf(entry).fields, key, value, subject))
            std::erase(entry.estimated, key);
    }

    static Fields skillsOf(const Subject& subject)
    {
        const Fields given = subject.skills();
        Fields skills;
        for (const auto& [word, key] : Mapping{{"strength", "strength"}, {"dexterity", "dexterity"}, {"dodge", "dodge"},
                 {"projectile", "projectile"}, {"nonprojectile", "nonProjectile"}, {"heavyweapons", "heavy"},
                 {"lightsabercombat", "lightsaber"}}) {
            if (const Value* value = given.find(word))
                skills.append(key, *value);
        }
        return skills;
    }

    static std::vector<std::string> neededBy(Prefix prefix)
    {
        switch (prefix) {
        case Prefix::Weapon:
            return {"skill", "damageType", "minDamage", "maxDamage", "firepower", "hits", "optimumRange", "dropOff"};
        case Prefix::Race:
            return {"hpMultiplier"};
        case Prefix::Creature:
            return {"baseHp", "armour", "slots", "equipment"};
        case Prefix::Droid:
            return {"hp", "ionic", "armour", "slots", "dexterity", "dodge", "projectile", "equipment"};
        default:
            return {"strength", "dexterity", "dodge", "projectile", "nonProjectile", "heavy"};
        }
    }

    void readType(const Subject& type)
    {
        const std::string className = type.word("class.attributes.value") + type.word("class");
        const bool isAttack = type.prefix() == Prefix::Weapon && !find(type.name(), "weapon")
            && (headingKey(toQt(className)) == u"creature" || find(type.name(), "creature"));
        Entry entry = entryFor(
            kindOf(type.prefix()), isAttack ? attackOf(type.name()) : type.name(), type.uid(), neededBy(type.prefix()));
        for (const auto& [path, key] : Mapping{{"mindamage", "minDamage"}, {"maxdamage", "maxDamage"},
                 {"optimumrange", "optimumRange"}, {"dropoff", "dropOff"}, {"firepower", "firepower"},
                 {"maxhits", "hits"}, {"dual", "dualWield"}, {"hull", "hp"}, {"shield", "shield"},
                 {"ioniccapacity", "ionic"}, {"armour", "armour"}, {"slotsize", "slots"}, {"basehp", "baseHp"},
                 {"hpmultiplier", "hpMultiplier"}, {"price.credits", "cost"}})
            confirm(entry, key, type.at(path), type);
        for (const auto& [key, value] : skillsOf(type))
            confirm(entry, key, value, type);
        if (type.prefix() == Prefix::Weapon) {
            confirm(entry, "damageType",
                damageTypeOf(type.word("damagetype"), *findField(m_schema.kindOf(entry).fields, "damageType")), type);
            classify(entry, className, type);
        }
        if (const std::vector<Subject> weapons = type.each("weapons.weapon");
            !weapons.empty() && m_schema.kindOf(entry).findSlot("builtIn"))
            mountWeapons(entry, weapons);
        m_entries.put(std::move(entry));
    }

    /// Only some classes say which skill a weapon takes, and the game files lightsabers under Non Projectile.
    void classify(Entry& weapon, const std::string& className, const Subject& type)
    {
        const Value skill = skillOfClass(className);
        const FieldSpec& classes = *findField(m_schema.kindOf(weapon).fields, classKey);
        const Coerced known = coerce(classes, className);
        if (known.complaint.empty())
            weapon.fields.set(classKey, known.value);
        if (known.complaint.empty() && skill.isNull()) {
            if (!weapon.fields.find("skill"))
                weapon.fields.set("skill", isNatural(weapon) ? "nonProjectile" : "projectile");
            return;
        }
        const bool isLightsaber
            = skill == Value("nonProjectile") && weapon.fields.at("damageType") == Value("Lightsaber");
        confirm(weapon, "skill", skill.isNull() ? Value(className) : isLightsaber ? Value("lightsaber") : skill, type);
    }

    void mountWeapons(Entry& entry, const std::vector<Subject>& weapons)
    {
        constexpr int mostOfOne = 20;
        std::vector<std::string> names;
        for (const Subject& weapon : weapons) {
            const Entry* known = findWeapon(weapon);
            if (!known) {
                note(TR("import", "%1 has the weapon %2. Import the reply for that type with it.")
                        .with(entry.name, cited(weapon.word({}))));
                return;
            }
            names.insert(
                names.end(), std::clamp(toQt(weapon.word("attributes.quantity")).toInt(), 1, mostOfOne), known->name);
        }
        entry.equipment["builtIn"] = names;
        std::erase(entry.estimated, "equipment");
    }

    /// What is carried is an item, which points to the weapon that has the figures.
    void readItemType(const Subject& item)
    {
        const std::vector<Subject> weapons = item.each("weapons.weapon");
        const Entry* weapon = weapons.empty() ? nullptr : findWeapon(weapons.front());
        QString worn;
        for (const Subject& slot : item.each("equippableslots.equippableslot"))
            worn += toQt(slot.word({}) + slot.word("attributes.type")).toLower();
        const bool isArmour = weapons.empty() && (worn.contains(u"head") || worn.contains(u"chest"));
        if (!weapon && !isArmour && !find(item.name(), "weapon") && !find(item.name(), "armour")) {
            note(weapons.empty()
                    ? TR("import", "%1 takes no part in ground combat, and was passed over.").with(cited(item.name()))
                    : TR("import", "%1 has the weapon %2. Import the reply for that type with it.")
                          .with(item.name(), cited(weapons.front().word({}))));
            return;
        }
        Entry entry = entryFor(
            weapon || find(item.name(), "weapon") ? "weapon" : "armour", item.name(), item.uid(), {"armour"});
        if (weapon) {
            entry.fields = weapon->fields;
            entry.estimated = weapon->estimated;
            entry.fields.set("builtInOnly", {});
        } else if (isArmour && entry.kind == "armour") {
            confirm(entry, "worn", worn.contains(u"chest") ? "chest" : "head", item);
        }
        entry.id = item.uid();
        confirm(entry, "cost", item.at("price.credits"), item);
        m_entries.put(std::move(entry));
    }

    void readUnit(const Subject& unit)
    {
        const bool isDroid = unit.prefix() == Prefix::Droid;
        const std::string typeName = unit.prefix() == Prefix::Character ? "Player" : unit.word("type");
        if (typeName.empty() || m_schema.findKind(kindOf(unit.prefix()))->role != Role::Unit) {
            note(TR("import", "%1 has no type, and was passed over.").with(cited(unit.name())));
            return;
        }
        Entry type
            = entryFor(kindOf(unit.prefix()), typeName, unit.word("type.attributes.uid"), neededBy(unit.prefix()));
        const FieldSpecs specs = m_schema.kindOf(type).fieldsOfRow();
        Row row{.type = type.name, .name = unit.name()};
        for (const auto& [key, value] : skillsOf(unit))
            set(row.fields, specs, key, value, unit);
        set(row.fields, specs, "level", unit.at(unit.at("level").isNull() ? "xpLevel" : "level"), unit);

        const std::string health = isDroid ? "hull" : "hp";
        for (const auto& [pool, key, leftKey] : {std::tuple(health, "hp", "currentHp"),
                 {"shield", "shield", "currentShield"}, {"ionic", "ionic", "currentIonic"}}) {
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
            if (!find(race, "race"))
                m_entries.put(entryFor("race", race, unit.word("race.attributes.uid"), neededBy(Prefix::Race)));
            row.fields.set("race", race);
        }
        // A new creature needs some base HP, though its own maximum is what counts.
        if (!find(type.name) && unit.prefix() == Prefix::Creature)
            set(type.fields, specs, "baseHp", unit.at("hp.attributes.max"), unit);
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
        const auto holder = m_rows.find(item.word("location.container.attributes.uid"));
        if (holder != m_rows.end() && folded(item.word("type")) == folded("Restraining Bolt")) {
            m_party.fields.set("restrainingBolts", m_party.fields.at("restrainingBolts").number() + 1);
            return;
        }
        const Entry* type
            = find(item.word("type"), "weapon") ? find(item.word("type"), "weapon") : find(item.word("type"), "armour");
        Row* row = holder == m_rows.end() || !type ? nullptr : &m_party.units[holder->second];
        const Entry* carrier = row ? find(row->type) : nullptr;
        if (carrier && m_request.game.loadout()->equip({.catalogue = {*carrier, *type}}, *row, *type))
            note(TR("import", "%1 holds %2. The reply does not say in which slot, so check it.")
                    .with(row->label(), type->name));
        else
            note(TR("import", "%1 is no weapon or armour in the hands of one of these units, and was passed over.")
                    .with(cited(item.name())));
    }

    const ImportRequest& m_request;
    const Schema& m_schema;
    Findings& m_findings;
    std::string m_source;
    Catalogue m_entries;
    Group m_party{.name = keyOf(Side::Attacker)};
    std::map<std::string, std::size_t> m_rows; ///< by uid
};

} // namespace

Findings importReplies(const ImportRequest& request, std::span<const TextFile> files)
{
    Findings findings;
    std::vector<std::pair<std::string, Subject>> subjects;
    for (const TextFile& file : files) {
        request.watch.reach(&file - files.data(), files.size());
        const QString text = file.text.trimmed();
        // Every reply has ids, and the files of other games that have them lack the colon.
        static const QRegularExpression id(
            uR"(uid\x22?\s*[:=>]\s*[\x22']?\s*\d+:\d)"_s, QRegularExpression::CaseInsensitiveOption);
        if (!text.contains(id) && !text.contains(u"swcapi")) {
            findings.omissions.push_back({Omission::Kind::Foreign, file.name,
                TR("import", "Nothing in it was recognised. Give %1.").with(muster::importableFormats(request.game))});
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

Text importableFormats()
{
    return TR("import", "a saved reply of the game's API, as JSON or XML");
}

const Importer& importer()
{
    class Own final : public Importer
    {
    public:
        using Importer::Importer;
        Findings readFiles(const ImportRequest& request, std::span<const TextFile> files) const override
        {
            return importReplies(request, files);
        }
    };
    static const Own only(importableFormats(), "*.json *.xml *.csv *.tsv *.xlsx");
    return only;
}

} // namespace muster::combine
