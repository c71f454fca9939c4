// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {
namespace {

constexpr double longestReach = 10'000;

void addBulk(FieldSpecs& fields)
{
    addSection(fields, TR("battletech", "Bulk"),
        {FieldSpec::real(keys::tons, TR("battletech", "Tons"), -100'000, 100'000).alsoCalled({"Tonnage", "weight"}),
            FieldSpec::integer(keys::slotCount, TR("battletech", "Slots"), 0, 1000, 1)
                .explained(TR("battletech", "The more it fills, the likelier a critical hit is to strike it."))
                .alsoCalled({"InventorySize", "size"})});
}

FieldSpec ammoField()
{
    return FieldSpec::words(keys::ammo, TR("battletech", "Ammunition")).alsoCalled({"AmmoCategory"});
}

FieldSpec rangeField(const Key<double>& key, Text label, std::vector<std::string> aliases, Value fallback = {})
{
    return FieldSpec::real(key, std::move(label), 0, longestReach, std::move(fallback))
        .whenAbsent(TR("battletech", "the next"))
        .alsoCalled(std::move(aliases));
}

/// An option that is shown as the game's files spell it.
template<typename T>
Option<T> spelt(T value, const std::string& id)
{
    return {value, id, id};
}

FieldSpec makeEffectsField()
{
    using enum Operation;
    using enum Reach;
    Options<Statistic> statistics;
    for (const StatisticSpec& spec : statisticSpecs)
        statistics.push_back(spelt(spec.statistic, spec.name));
    return FieldSpec::records(keys::effects, TR("battletech", "Effects"),
        {FieldSpec::choice(keys::statistic, TR("battletech", "statistic"), statistics).defaultingTo({}),
            FieldSpec::choice(keys::operation, TR("battletech", "operation"),
                {spelt(Set, "Set"), spelt(IntAdd, "Int_Add"), spelt(FloatAdd, "Float_Add"),
                    spelt(FloatMultiply, "Float_Multiply")}),
            FieldSpec::words(keys::value, TR("battletech", "value")),
            FieldSpec::choice(keys::on, TR("battletech", "on"),
                {spelt(Self, "self"), spelt(Weapons, "weapons"), spelt(Allies, "allies"),
                    spelt(OtherAllies, "otherAllies"), spelt(Enemies, "enemies"), spelt(Target, "target"),
                    spelt(TargetUntilMoved, "targetUntilMoved")}),
            FieldSpec::real(keys::range, TR("battletech", "range"), 0, longestReach),
            FieldSpec::integer(keys::rounds, TR("battletech", "rounds"), 0, 1000),
            FieldSpec::integer(keys::stacks, TR("battletech", "stacks"), -1, 1000),
            FieldSpec::words(keys::weapons, TR("battletech", "weapons")).defaultingTo("")})
        .whenAbsent(TR("battletech", "such as LV_ECM_SHIELD Int_Add 2 allies 90"))
        .explained(TR("battletech",
            "In the words of the game's files. An effect is on self, its weapons, the allies, otherAllies or enemies within a range, or the target of a hit for some rounds."));
}

} // namespace

const FieldSpec& effectsField()
{
    static const FieldSpec field = makeEffectsField();
    return field;
}

KindSpec weaponKind()
{
    KindSpec kind{kinds::weapon, TR("battletech", "Weapon"), TR("battletech", "Weapons"), "weapon", Role::Equipment};
    addSection(kind.fields, TR("battletech", "Fire"),
        {FieldSpec::real(keys::damage, TR("battletech", "Damage"), 0, 10'000)
                .explained(TR("battletech", "Of one shot."))
                .alsoCalled({"damage_per_shot", "dmg"}),
            FieldSpec::integer(keys::shots, TR("battletech", "Shots"), 0, 1000, 1).alsoCalled({"ShotsWhenFired"}),
            FieldSpec::real(keys::heat, TR("battletech", "Heat"), 0, 1000).alsoCalled({"HeatGenerated"}),
            FieldSpec::real(keys::instability, TR("battletech", "Instability"), 0, 1000)
                .explained(TR("battletech", "Of one shot."))
                .alsoCalled({"instability_per_shot"}),
            FieldSpec::real(keys::heatDamage, TR("battletech", "Heat damage"), 0, 1000),
            FieldSpec::real(keys::critical, TR("battletech", "Critical factor"), 0, 100, 1)
                .alsoCalled({"CriticalChanceMultiplier", "crit_multiplier"}),
            FieldSpec::real(keys::accuracy, TR("battletech", "Accuracy"), -50, 50)
                .explained(TR("battletech", "A modifier: below 0 is better."))
                .alsoCalled({"AccuracyModifier", "accuracy_mod"}),
            FieldSpec::real(keys::refire, TR("battletech", "Recoil"), -50, 50)
                .alsoCalled({"RefireModifier", "refire_mod"}),
            FieldSpec::flag(keys::indirect, TR("battletech", "Indirect fire")).alsoCalled({"IndirectFireCapable"})});
    addSection(kind.fields, TR("battletech", "Range, in metres"),
        {rangeField(keys::minRange, TR("battletech", "Minimum"), {"min_m"}, 0),
            rangeField(keys::shortRange, TR("battletech", "Short"), {"short_m"}),
            rangeField(keys::mediumRange, TR("battletech", "Medium"), {"medium_m"})
                .explained(TR("battletech", "Beyond this, a shot is at long range.")),
            rangeField(keys::longRange, TR("battletech", "Long"), {"long_m"}),
            rangeField(keys::maxRange, TR("battletech", "Maximum"), {"max_m"}, 0)});
    addSection(kind.fields, TR("battletech", "Kind"),
        {FieldSpec::choice(keys::category, TR("battletech", "Category"), categoryOptions()),
            FieldSpec::words(keys::family, TR("battletech", "Type"))
                .explained(TR("battletech", "Such as Laser or SRM. The missiles of an LRM cluster."))
                .alsoCalled({"type"}),
            FieldSpec::words(keys::subType, TR("battletech", "Subtype")).hidden().alsoCalled({"WeaponSubType"}),
            ammoField().whenAbsent(TR("battletech", "none")),
            FieldSpec::integer(keys::rounds, TR("battletech", "Own rounds"), 0, 10'000)
                .alsoCalled({"StartingAmmoCapacity", "internal_ammo"}),
            FieldSpec::choice(keys::guidance, TR("battletech", "Guidance"),
                {{Guidance::None, "none", TR("battletech", "None")},
                    {Guidance::Streak, "streak", TR("battletech", "Streak")},
                    {Guidance::Narc, "narc", TR("battletech", "Narc pod")}})
                .onlyIn({scopes::book}),
            effectsField()});
    addBulk(kind.fields);
    return kind;
}

KindSpec ammoKind()
{
    KindSpec kind{kinds::ammo, TR("battletech", "Ammunition"), TR("battletech", "Ammunition"), "missile",
        Role::Equipment,
        {ammoField().explained(TR("battletech", "As its weapons name it, such as AC20.")),
            FieldSpec::integer(keys::rounds, TR("battletech ammunition", "Rounds"), 0, 10'000)
                .alsoCalled({"Capacity"})}};
    addBulk(kind.fields);
    return kind;
}

KindSpec gearKind()
{
    KindSpec kind{kinds::gear, TR("battletech", "Gear"), TR("battletech", "Gear"), "sensor", Role::Equipment,
        {FieldSpec::real(keys::sinking, TR("battletech", "Heat sinking"), -1000, 1000)
                .alsoCalled({"DissipationCapacity"}),
            FieldSpec::flag(keys::jumpJet, TR("battletech", "Jump jet")),
            FieldSpec::flag(keys::needsEcm, TR("battletech", "Needs ECM"))
                .explained(TR("battletech", "It works only while its carrier has working ECM.")),
            effectsField()}};
    Options<Sensor> probes = sensorOptions();
    std::erase_if(probes, [](const Option<Sensor>& sensor) { return sensor.value == Sensor::Vehicle; });
    *std::ranges::find(probes, Sensor::Mech, &Option<Sensor>::value) = {Sensor::Mech, "none", TR("battletech", "None")};
    addSection(kind.fields, TR("battletech", "Under the book's rules"),
        {FieldSpec::choice(keys::probe, TR("battletech", "Probe"), probes).onlyIn({scopes::book}),
            FieldSpec::real(keys::probeHexes, TR("battletech", "Probe radius, hexes"), 0, 100)
                .alsoCalled({"probe_radius_hex"})
                .onlyIn({scopes::book}),
            FieldSpec::choice(keys::ecm, TR("battletech", "ECM"),
                {{Ecm::None, "none", TR("battletech", "None")},
                    {Ecm::Guardian, "guardian", screenName(Screen::Guardian)},
                    {Ecm::Angel, "angel", screenName(Screen::Angel)}, {Ecm::Nova, "nova", screenName(Screen::Nova)}})
                .onlyIn({scopes::book}),
            FieldSpec::real(keys::ecmHexes, TR("battletech", "ECM radius, hexes"), 0, 100)
                .alsoCalled({"ecm_radius_hex"})
                .onlyIn({scopes::book}),
            FieldSpec::choice(keys::concealment, TR("battletech", "Concealment"),
                {{Concealment::None, "none", TR("battletech", "None")},
                    {Concealment::Stealth, "stealth", screenName(Screen::Stealth)},
                    {Concealment::NullSignature, "null", screenName(Screen::NullSignature)},
                    {Concealment::VoidSignature, "void", screenName(Screen::VoidSignature)},
                    {Concealment::Chameleon, "chameleon", screenName(Screen::Chameleon)}})
                .onlyIn({scopes::book}),
            FieldSpec::choice(keys::fireControl, TR("battletech", "Fire control"),
                {{FireControl::None, "none", TR("battletech", "None")},
                    {FireControl::ArtemisIV, "artemisIV", TR("battletech", "Artemis IV")},
                    {FireControl::ArtemisV, "artemisV", TR("battletech", "Artemis V")},
                    {FireControl::C3, "c3", TR("battletech", "C3")},
                    {FireControl::C3i, "c3i", TR("battletech", "C3i")}})
                .onlyIn({scopes::book})});
    addBulk(kind.fields);
    return kind;
}

} // namespace muster::battletech
