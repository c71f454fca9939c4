// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/equipment_kinds.h"

#include "models/games/battletech/plan/constants.h"
#include "models/games/battletech/rules/statistics.h"

namespace muster::battletech {
namespace {

constexpr double longestReach = 10'000;

void addBulk(FieldSpecs& fields)
{
    addSection(fields, TR("battletech", "Bulk"),
        {FieldSpec::real("tons", TR("battletech", "Tons"), -100'000, 100'000).alsoCalled({"Tonnage", "weight"}),
            FieldSpec::integer("slots", TR("battletech", "Slots"), 0, 1000, 1)
                .explained(TR("battletech", "The more it fills, the likelier a critical hit is to strike it."))
                .alsoCalled({"InventorySize", "size"})});
}

FieldSpec ammoField()
{
    return FieldSpec::words("ammo", TR("battletech", "Ammunition")).alsoCalled({"AmmoCategory"});
}

FieldSpec rangeField(std::string key, Text label, std::vector<std::string> aliases, Value fallback = {})
{
    return FieldSpec::real(std::move(key), std::move(label), 0, longestReach, std::move(fallback))
        .whenAbsent(TR("battletech", "the next"))
        .alsoCalled(std::move(aliases));
}

} // namespace

FieldSpec effectsField()
{
    std::vector<Choice> statistics;
    for (std::size_t index = 0; index < statisticCount; ++index) {
        const std::string name = specOf(static_cast<Statistic>(index)).name;
        statistics.push_back({name, name});
    }
    const auto asSpelt = [](std::initializer_list<std::string> ids) {
        std::vector<Choice> choices;
        for (const std::string& id : ids)
            choices.push_back({id, id});
        return choices;
    };
    return FieldSpec::records("effects", TR("battletech", "Effects"),
        {FieldSpec::choice("statistic", TR("battletech", "statistic"), statistics).defaultingTo({}),
            FieldSpec::choice(
                "operation", TR("battletech", "operation"), asSpelt({"Set", "Int_Add", "Float_Add", "Float_Multiply"})),
            FieldSpec::words("value", TR("battletech", "value")),
            FieldSpec::choice("on", TR("battletech", "on"),
                asSpelt({"self", "weapons", "allies", "otherAllies", "enemies", "target", "targetUntilMoved"})),
            FieldSpec::real("range", TR("battletech", "range"), 0, longestReach),
            FieldSpec::integer("rounds", TR("battletech", "rounds"), 0, 1000),
            FieldSpec::integer("stacks", TR("battletech", "stacks"), -1, 1000),
            FieldSpec::words("weapons", TR("battletech", "weapons")).defaultingTo("")})
        .whenAbsent(TR("battletech", "such as LV_ECM_SHIELD Int_Add 2 allies 90"))
        .explained(TR("battletech",
            "In the words of the game's files. An effect is on self, its weapons, the allies, otherAllies or enemies within a range, or the target of a hit for some rounds."));
}

KindSpec weaponKind()
{
    KindSpec kind{"weapon", TR("battletech", "Weapon"), TR("battletech", "Weapons"), "weapon", Role::Equipment};
    addSection(kind.fields, TR("battletech", "Fire"),
        {FieldSpec::real("damage", TR("battletech", "Damage"), 0, 10'000)
                .explained(TR("battletech", "Of one shot."))
                .alsoCalled({"damage_per_shot", "dmg"}),
            FieldSpec::integer("shots", TR("battletech", "Shots"), 0, 1000, 1).alsoCalled({"ShotsWhenFired"}),
            FieldSpec::real("heat", TR("battletech", "Heat"), 0, 1000).alsoCalled({"HeatGenerated"}),
            FieldSpec::real("instability", TR("battletech", "Instability"), 0, 1000)
                .explained(TR("battletech", "Of one shot."))
                .alsoCalled({"instability_per_shot"}),
            FieldSpec::real("heatDamage", TR("battletech", "Heat damage"), 0, 1000),
            FieldSpec::real("critical", TR("battletech", "Critical factor"), 0, 100, 1)
                .alsoCalled({"CriticalChanceMultiplier", "crit_multiplier"}),
            FieldSpec::real("accuracy", TR("battletech", "Accuracy"), -50, 50)
                .explained(TR("battletech", "A modifier: below 0 is better."))
                .alsoCalled({"AccuracyModifier", "accuracy_mod"}),
            FieldSpec::real("refire", TR("battletech", "Recoil"), -50, 50).alsoCalled({"RefireModifier", "refire_mod"}),
            FieldSpec::flag("indirect", TR("battletech", "Indirect fire")).alsoCalled({"IndirectFireCapable"})});
    addSection(kind.fields, TR("battletech", "Range, in metres"),
        {rangeField("minRange", TR("battletech", "Minimum"), {"min_m"}, 0),
            rangeField("shortRange", TR("battletech", "Short"), {"short_m"}),
            rangeField("mediumRange", TR("battletech", "Medium"), {"medium_m"})
                .explained(TR("battletech", "Beyond this, a shot is at long range.")),
            rangeField("longRange", TR("battletech", "Long"), {"long_m"}),
            rangeField("maxRange", TR("battletech", "Maximum"), {"max_m"}, 0)});
    addSection(kind.fields, TR("battletech", "Kind"),
        {FieldSpec::choice("category", TR("battletech", "Category"),
             {{"energy", TR("battletech", "Energy")}, {"ballistic", TR("battletech", "Ballistic")},
                 {"missile", TR("battletech", "Missile")},
                 {"support", TR("battletech", "Support"), {"AntiPersonnel"}}}),
            FieldSpec::words("family", TR("battletech", "Type"))
                .explained(TR("battletech", "Such as Laser or SRM. The missiles of an LRM cluster."))
                .alsoCalled({"type"}),
            FieldSpec::words("subType", TR("battletech", "Subtype")).hidden().alsoCalled({"WeaponSubType"}),
            ammoField().whenAbsent(TR("battletech", "none")),
            FieldSpec::integer("rounds", TR("battletech", "Own rounds"), 0, 10'000)
                .alsoCalled({"StartingAmmoCapacity", "internal_ammo"}),
            FieldSpec::choice("guidance", TR("battletech", "Guidance"),
                {{"none", TR("battletech", "None")}, {"streak", TR("battletech", "Streak")},
                    {"narc", TR("battletech", "Narc pod")}})
                .onlyIn({"book"}),
            effectsField()});
    addBulk(kind.fields);
    return kind;
}

KindSpec ammoKind()
{
    KindSpec kind{"ammo", TR("battletech", "Ammunition"), TR("battletech", "Ammunition"), "missile", Role::Equipment,
        {ammoField().explained(TR("battletech", "As its weapons name it, such as AC20.")),
            FieldSpec::integer("rounds", TR("battletech ammunition", "Rounds"), 0, 10'000).alsoCalled({"Capacity"})}};
    addBulk(kind.fields);
    return kind;
}

KindSpec gearKind()
{
    KindSpec kind{"gear", TR("battletech", "Gear"), TR("battletech", "Gear"), "sensor", Role::Equipment,
        {FieldSpec::real("sinking", TR("battletech", "Heat sinking"), -1000, 1000).alsoCalled({"DissipationCapacity"}),
            FieldSpec::flag("jumpJet", TR("battletech", "Jump jet")),
            FieldSpec::flag("needsEcm", TR("battletech", "Needs ECM"))
                .explained(TR("battletech", "It works only while its carrier has working ECM.")),
            effectsField()}};
    std::vector<Choice> probes{{"none", TR("battletech", "None")}};
    for (const char* id : {"light", "beagle", "clan", "bloodhound", "prototype", "watchdog", "nova"})
        probes.push_back({id, sensorName(static_cast<Sensor>(probes.size()))});
    addSection(kind.fields, TR("battletech", "Under the book's rules"),
        {FieldSpec::choice("probe", TR("battletech", "Probe"), probes).onlyIn({"book"}),
            FieldSpec::real("probeHexes", TR("battletech", "Probe radius, hexes"), 0, 100)
                .alsoCalled({"probe_radius_hex"})
                .onlyIn({"book"}),
            FieldSpec::choice("ecm", TR("battletech", "ECM"),
                {{"none", TR("battletech", "None")}, {"guardian", screenName(Screen::Guardian)},
                    {"angel", screenName(Screen::Angel)}, {"nova", screenName(Screen::Nova)}})
                .onlyIn({"book"}),
            FieldSpec::real("ecmHexes", TR("battletech", "ECM radius, hexes"), 0, 100)
                .alsoCalled({"ecm_radius_hex"})
                .onlyIn({"book"}),
            FieldSpec::choice("concealment", TR("battletech", "Concealment"),
                {{"none", TR("battletech", "None")}, {"stealth", screenName(Screen::Stealth)},
                    {"null", screenName(Screen::NullSignature)}, {"void", screenName(Screen::VoidSignature)},
                    {"chameleon", screenName(Screen::Chameleon)}})
                .onlyIn({"book"}),
            FieldSpec::choice("fireControl", TR("battletech", "Fire control"),
                {{"none", TR("battletech", "None")}, {"artemisIV", TR("battletech", "Artemis IV")},
                    {"artemisV", TR("battletech", "Artemis V")}, {"c3", TR("battletech", "C3")},
                    {"c3i", TR("battletech", "C3i")}})
                .onlyIn({"book"})});
    addBulk(kind.fields);
    return kind;
}

} // namespace muster::battletech
