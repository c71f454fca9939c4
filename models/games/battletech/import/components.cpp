// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/definitions.h"

#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/games/battletech/plan/setup.h"
#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <QLocale>
#include <QRegularExpression>

namespace muster::battletech {
namespace {

struct FoundEffects
{
    Value::List records; ///< as the field `effects` has them
    std::vector<Text> skipped; ///< each with its reason
};

/// Where an effect is listed: in a component, or in one of its auras.
struct Holder
{
    double range = 0;
    bool isAura = false;
    bool appliesToSelf = true;
};

bool isSet(const Value& word)
{
    return !word.word().empty() && word.word() != "NotSet";
}

std::string writtenValue(const Value& value)
{
    if (value.isFlag())
        return value.flag() ? "true" : "false";
    return value.isNumber() ? QByteArray::number(value.number(), 'f', QLocale::FloatingPointShortest).toStdString()
                            : trimmed(value.word());
}

/// The narrowest of the filters that are set.
std::string weaponFilterOf(const Value& statistic)
{
    for (const char* key : {"targetweaponsubtype", "targetweapontype", "targetammocategory", "targetweaponcategory"}) {
        if (isSet(statistic.at(key)))
            return statistic.at(key).word();
    }
    return {};
}

/// Nothing where Muster has nothing like it.
std::optional<Reach> reachOf(const Value& effect, const Holder& holder)
{
    const std::string& trigger = effect.at("targetingdata.effecttriggertype").word();
    const std::string& target = effect.at("targetingdata.effecttargettype").word();
    const Value& collection = effect.at("statisticdata.targetcollection");
    if (trigger == "OnHit" && !isSet(collection) && target != "Creator")
        return flagIn(effect.at("durationdata.ticksonmovements")) ? Reach::TargetUntilMoved : Reach::Target;
    if (trigger != "Passive" && isSet(effect.at("targetingdata.effecttriggertype")) && !holder.isAura)
        return {};
    if (target == "EnemiesWithinRange" || target == "AlliesWithinRange") {
        if (isSet(collection))
            return {};
        if (target == "EnemiesWithinRange")
            return Reach::Enemies;
        return holder.appliesToSelf ? Reach::Allies : Reach::OtherAllies;
    }
    if (target == "AllLanceMates" && !isSet(collection))
        return Reach::Lance;
    if (!holder.appliesToSelf || (target != "Creator" && isSet(effect.at("targetingdata.effecttargettype"))))
        return {};
    if (!isSet(collection) || collection.word() == "Pilot")
        return Reach::Self;
    return collection.word() == "Weapon" ? std::optional(Reach::Weapons) : std::nullopt;
}

/// Why the effect cannot be used, if it cannot.
Text readEffect(const Value& effect, const Holder& holder, Value::List& records)
{
    const std::string& type = effect.at("effecttype").word();
    // These only draw something.
    if (type == "VFXEffect" || type == "FloatieEffect")
        return {};
    if (type != "StatisticEffect")
        return TR("battletech", "%1 is no StatisticEffect.")
            .with(type.empty() ? effect.at("description.id").word() : type);
    const Value& statistic = effect.at("statisticdata");
    const std::string name = trimmed(statistic.at("statname").word());
    const std::string& operation = statistic.at("operation").word();
    const std::string filter = weaponFilterOf(statistic);
    const FieldSpecs& columns = effectsField().columns;
    const auto offers
        = [&](std::string_view key, const std::string& id) { return findField(columns, key)->choiceWith(id).id == id; };
    if (!offers(keys::statistic, name))
        return TR("battletech", "%1 plays no part in Muster's fights.").with(Text::join({name, filter}, " / "));
    if (!offers(keys::operation, operation))
        return TR("battletech", "%1 uses the operation %2, which Muster lacks.").with(name, operation);
    const std::optional<Reach> reach = reachOf(effect, holder);
    if (!reach)
        return TR("battletech", "%1 has a trigger or a target that Muster lacks.").with(name);

    constexpr double most = 1000;
    const double range = holder.isAura ? holder.range : numberIn(effect.at("targetingdata.range"));
    const bool isBubble = Effect{.reach = *reach}.isBubble();
    const double rounds = reach == Reach::Target ? std::floor(numberIn(effect.at("durationdata.duration"))) : 0;
    const Value record = fieldsOf({{keys::statistic, name}, {keys::operation, operation},
        {keys::value, writtenValue(statistic.at("modvalue"))}, {keys::on, choiceOf(columns, keys::on, *reach).id},
        {keys::range, isBubble && reach != Reach::Lance ? std::clamp(range, 0.0, 10 * most) : 0},
        {keys::rounds, std::clamp(rounds, 0.0, most)},
        {keys::stacks, std::clamp(std::floor(numberIn(effect.at("durationdata.stacklimit"))), -1.0, most)},
        {keys::weapons, reach == Reach::Weapons ? filter : std::string()}});
    Text fault = faultOfEffect(record);
    if (fault.empty())
        records.push_back(record);
    return fault;
}

void readList(const Value& effects, const Holder& holder, FoundEffects& found)
{
    for (const Value& effect : effects.list()) {
        if (Text reason = effect.isFields() ? readEffect(effect, holder, found.records) : Text(); !reason.empty())
            found.skipped.push_back(std::move(reason));
    }
}

/// The effects of a component's definition, wherever the game or a mod pack puts them.
FoundEffects effectsOf(const Value& definition, bool isSwitchedOn)
{
    FoundEffects found;
    readList(definition.at("statuseffects"), {}, found);
    readList(definition.at("custom.activatablecomponent").at(isSwitchedOn ? "statuseffects" : "offlinestatuseffects"),
        {}, found);
    for (const Value& aura : definition.at("auras").list()) {
        if (aura.at("state").word() != (isSwitchedOn ? "Offline" : "Online"))
            readList(aura.at("statuseffects"), {numberIn(aura.at("range")), true, flagIn(aura.at("applyself"))}, found);
    }
    return found;
}

/// A mod pack may let the pilot switch a component.
bool startsSwitchedOn(const Value& definition)
{
    const Value& activatable = definition.at("custom.activatablecomponent");
    return !activatable.isFields() || flagIn(activatable.at("activebydefault"));
}

/// One of the game's own words, in the form in which they are compared.
std::string keywordIn(const Value& written)
{
    return headingKey(toQt(written.word())).toStdString();
}

void readCategory(const Definition& definition, Fields& to, Findings& findings)
{
    const Value& from = definition.content;
    const Value& written = from.at(from.at("weaponcategoryid").isNull() ? "category" : "weaponcategoryid");
    if (written.isNull() || written == Value("NotSet"))
        return;
    const std::optional<Category> category = categoryIn(written);
    to.set(keys::category, optionOf(categoryOptions, category.value_or(Category::Support)).id);
    if (!category)
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech", "Its category, %1, is not known, and was taken for Support. Set it by editing the entry.")
                .with(cited(written))});
}

void readWeapon(const Value& from, Fields& to)
{
    copyFields(from, to,
        {{"type", keys::family}, {"weaponsubtype", keys::subType}, {"minrange", keys::minRange},
            {"maxrange", keys::maxRange}, {"damage", keys::damage}, {"shotswhenfired", keys::shots},
            {"heatgenerated", keys::heat}, {"heatdamage", keys::heatDamage}, {"instability", keys::instability},
            {"accuracymodifier", keys::accuracy}, {"refiremodifier", keys::refire},
            {"criticalchancemultiplier", keys::critical}, {"indirectfirecapable", keys::indirect},
            {"startingammocapacity", keys::rounds}, {"evasivepipsignored", keys::pipsIgnored},
            {"directfiremodifier", keys::directAccuracy}});
    copyField(
        from, {isSet(from.at("ammocategory")) ? "ammocategory" : "ammocategoryid", "ammocategory"}, to, keys::ammo);
    const std::array bands{&keys::shortRange, &keys::mediumRange, &keys::longRange};
    const Value::List& limits = from.at("rangesplit").list();
    for (std::size_t band = 0; band < std::min(bands.size(), limits.size()); ++band)
        to.set(*bands[band], limits[band]);
}

void readAmmo(const Definition& definition, const Definitions& definitions, const Catalogue& known, Entry& box,
    Findings& findings)
{
    copyField(definition.content, {"capacity"}, box.fields, keys::rounds);
    const std::string& id = definition.content.at("ammoid").word();
    if (const Value& ammunition = definitions.contentOf(id);
        isSet(ammunition.at("ammocategoryid")) || isSet(ammunition.at("category"))) {
        copyField(ammunition, {isSet(ammunition.at("ammocategoryid")) ? "ammocategoryid" : "category"}, box.fields,
            keys::ammo);
        return;
    }
    if (id.empty())
        return;
    // The game's own ammunition is named after its category, as Ammunition_AC20 is.
    const std::string rest = id.substr(id.find('_') + 1);
    box.fields.set(keys::ammo, rest);
    if (std::ranges::none_of(known.entries(), [&](const Entry& each) {
            return each.kind == kinds::ammo && each.origin == Origin::BuiltIn
                && folded(each.fields.at(keys::ammo).word()) == folded(rest);
        })) {
        box.estimated.emplace_back(keys::ammo.name());
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech",
                "%1, which says what it feeds, is not among the files, so it was taken to feed %2. Import the two together.")
                .with(id, rest)});
    }
}

void readGear(const Value& from, Fields& to)
{
    copyFields(from, to,
        {{"dissipationcapacity", keys::sinking}, {"mintonnage", keys::leastTons}, {"maxtonnage", keys::mostTons}});
    // A word names a location, or several, as Torso and Arms do.
    Value::List allowed;
    const QStringList words
        = toQt(from.at("allowedlocations").word()).toLower().remove(u' ').split(u',', Qt::SkipEmptyParts);
    for (const Option<Part>& part : partsOf(Chassis::Mech)) {
        if (std::ranges::any_of(words, [&](const QString& word) {
                return toQt(part.id).toLower().endsWith(word.endsWith(u's') ? word.chopped(1) : word);
            }))
            allowed.emplace_back(part.id);
    }
    if (!words.isEmpty())
        to.set(keys::locations, allowed.empty() ? Value() : Value(allowed));
}

/// What LowVisibility's tags of early 2019 most nearly are in its later effects.
Value::List effectsOfTags(const Value& from)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^lv-(jammer|probe)_m(\d{1,2})(?:_r(\d{1,2}))?)"));
    Value::List records;
    for (const std::string& tag : wordsIn(from.at("componenttags.items"))) {
        const QRegularExpressionMatch found
            = tag.starts_with("lv-") ? pattern.match(toQt(tag)) : QRegularExpressionMatch();
        const auto add = [&](Statistic statistic, Reach reach) {
            const FieldSpecs& columns = effectsField().columns;
            records.emplace_back(fieldsOf({{keys::statistic, specOf(statistic).name}, {keys::operation, "Int_Add"},
                {keys::value, found.captured(2).toStdString()}, {keys::on, choiceOf(columns, keys::on, reach).id},
                {keys::range, reach == Reach::Self ? 0 : hexMetres * std::max(1, found.captured(3).toInt())}}));
        };
        if (found.captured(1) == u"jammer") {
            add(Statistic::EcmShield, Reach::Allies);
            add(Statistic::EcmJammed, Reach::Enemies);
        } else if (found.hasMatch()) {
            add(Statistic::ProbeCarrier, Reach::Self);
            add(Statistic::AdvancedSensors, Reach::Self);
        }
    }
    return records;
}

/// A fragment replaces the lists that it has, and leaves the others.
Value::List effectsKept(const Value& fragment, const Fields& stock)
{
    Value::List kept = stock.at(keys::effects).list();
    std::erase_if(kept, [&](const Value& record) {
        return fragment.fields().find(effectCells(record)[keys::range] > 0 ? "auras" : "statuseffects") != nullptr;
    });
    return kept;
}

void addEffects(const Definition& definition, Entry entry, Findings& findings)
{
    const Value& from = definition.content;
    const FoundEffects usual = effectsOf(from, startsSwitchedOn(from));
    const FoundEffects switchedOn = startsSwitchedOn(from) ? usual : effectsOf(from, true);
    Value::List kept = effectsKept(from, entry.fields);
    if (const Value::List tagged = effectsOfTags(from); !tagged.empty()) {
        kept = tagged;
        entry.estimated.emplace_back(keys::effects.name());
    }
    const auto add = [&](Value::List records) {
        records.insert(records.begin(), kept.begin(), kept.end());
        entry.fields.set(keys::effects, records.empty() ? Value() : Value(std::move(records)));
        findings.entries.push_back(entry);
    };
    add(usual.records);
    if (switchedOn.records != usual.records) {
        // Plans and share codes refer to an entry by its name, so that is the same in every language.
        entry.name += " (switched on)";
        entry.id += "#on";
        add(switchedOn.records);
    }
    if (!switchedOn.skipped.empty())
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech", "Effects left out: %1").with(Text::join(switchedOn.skipped, " "))});
}

} // namespace

std::optional<Category> categoryIn(const Value& written)
{
    const std::string keyword = keywordIn(written);
    // Mod packs have categories of their own, such as SupportBallistic.
    for (const Option<Category>& category : categoryOptions) {
        if (keyword.starts_with(category.id))
            return category.value;
    }
    return keyword == "antipersonnel" ? std::optional(Category::Support) : std::nullopt;
}

std::string shownName(const Definition& definition)
{
    for (const char* key : {"description.uiname", "description.name"}) {
        if (std::string name = trimmed(definition.content.at(key).word()); !name.empty())
            return name;
    }
    return definition.id;
}

void readComponent(const Definition& definition, const Definitions& definitions, const Entry* stock,
    const Catalogue& known, Findings& findings)
{
    const Value& from = definition.content;
    const std::string type = keywordIn(from.at("componenttype"));
    Entry entry{.kind = kinds::gear, .name = shownName(definition), .id = definition.id};
    if (stock)
        entry = *stock;
    else if (type == "weapon" || type == "ammunitionbox")
        entry.kind = type == "weapon" ? kinds::weapon : kinds::ammo;
    else if (type != "heatsink" && type != "jumpjet" && type != "upgrade")
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech",
                "Its ComponentType, %1, is not known, so it was taken for gear. Check that line of the file.")
                .with(cited(from.at("componenttype")))});
    if (entry.kind == kinds::weapon
        && (keywordIn(from.at("category")) == "melee" || keywordIn(from.at("weaponcategoryid")) == "melee")) {
        findings.omissions.push_back({Omission::Kind::Remark, definition.file,
            TR("battletech", "It is a melee attack, whose figures come from each chassis.")});
        return;
    }
    copyField(from, {"tonnage"}, entry.fields, keys::tons);
    copyField(from, {"inventorysize"}, entry.fields, keys::slotCount);
    copyPrice(from, entry.fields, keys::price);
    if (flagIn(from.at("canexplode")))
        put(entry.fields, keys::explodes, true);
    // Mod packs mark so what only a chassis can have.
    if (from.at("allowedlocations") == Value("None"))
        put(entry.fields, keys::builtIn, true);
    if (entry.kind == kinds::ammo) {
        readAmmo(definition, definitions, known, entry, findings);
        findings.entries.push_back(std::move(entry));
        return;
    }
    if (from.at("shotswhenfired") == Value(0) && from.at("modes").list().empty()) {
        findings.omissions.push_back({Omission::Kind::Part, definition.file,
            TR("battletech",
                "It fires no shots. Whatever else it does, such as shooting down missiles, is left out.")});
    }
    if (entry.kind == kinds::weapon) {
        readWeapon(from, entry.fields);
        readCategory(definition, entry.fields, findings);
    } else {
        readGear(from, entry.fields);
    }
    if (type == "jumpjet")
        put(entry.fields, keys::jumpJet, true);
    addEffects(definition, std::move(entry), findings);
}

} // namespace muster::battletech
