// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/effects.h"

#include "models/games/battletech/import/loose_json.h"
#include "models/games/battletech/plan/items.h"
#include "models/text/names.h"

#include <QLocale>

namespace muster::battletech {
namespace {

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

/// Empty where Muster has nothing like it.
std::string reachOf(const Value& effect, const Holder& holder)
{
    const std::string& trigger = effect.at("targetingdata.effecttriggertype").word();
    const std::string& target = effect.at("targetingdata.effecttargettype").word();
    const Value& collection = effect.at("statisticdata.targetcollection");
    if (trigger == "OnHit" && !isSet(collection) && target != "Creator")
        return flagIn(effect.at("durationdata.ticksonmovements")) ? "targetUntilMoved" : "target";
    if (trigger != "Passive" && isSet(effect.at("targetingdata.effecttriggertype")) && !holder.isAura)
        return {};
    if (target == "EnemiesWithinRange" || target == "AlliesWithinRange") {
        if (isSet(collection))
            return {};
        if (target == "EnemiesWithinRange")
            return "enemies";
        return holder.appliesToSelf ? "allies" : "otherAllies";
    }
    if (!holder.appliesToSelf || (target != "Creator" && isSet(effect.at("targetingdata.effecttargettype"))))
        return {};
    if (!isSet(collection) || collection.word() == "Pilot")
        return "self";
    return collection.word() == "Weapon" ? "weapons" : "";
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
    if (!statisticNamed(name) || filter == "Melee" || filter == "DFA")
        return TR("battletech", "%1 plays no part in Muster's fights.").with(Text::join({name, filter}, " / "));
    if (operation != "Set" && operation != "Int_Add" && operation != "Float_Add" && operation != "Float_Multiply")
        return TR("battletech", "%1 uses the operation %2, which Muster lacks.").with(name, operation);
    const std::string reach = reachOf(effect, holder);
    if (reach.empty())
        return TR("battletech", "%1 has a trigger or a target that Muster lacks.").with(name);

    constexpr double most = 1000;
    const double range = holder.isAura ? holder.range : numberIn(effect.at("targetingdata.range"));
    const bool isBubble = reach == "enemies" || reach.ends_with("llies");
    const Value record = fieldsOf({{"statistic", name}, {"operation", operation},
        {"value", writtenValue(statistic.at("modvalue"))}, {"on", reach},
        {"range", isBubble ? std::clamp(range, 0.0, 10 * most) : 0},
        {"rounds",
            reach == "target" ? std::clamp(std::floor(numberIn(effect.at("durationdata.duration"))), 0.0, most) : 0},
        {"stacks", std::clamp(std::floor(numberIn(effect.at("durationdata.stacklimit"))), -1.0, most)},
        {"weapons", reach == "weapons" ? filter : std::string()}});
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

} // namespace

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

bool isSwitchable(const Value& definition)
{
    return definition.at("custom.activatablecomponent").isFields();
}

bool startsSwitchedOn(const Value& definition)
{
    return !isSwitchable(definition) || flagIn(definition.at("custom.activatablecomponent.activebydefault"));
}

} // namespace muster::battletech
