// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {

Options<Doctrine> doctrineOptions()
{
    const Text advance = TR("battletech", "Advance on the enemy, no faster than the rest of the side can follow.");
    const Text closeIn = TR("battletech", "Go nearer if the lance cannot fire from there.");
    return {
        {Doctrine::Brawl, "brawl", TR("battletech", "Brawl"), {"brawler"},
            {advance, TR("battletech", "Close until four fifths of its firepower is at short range."),
                TR("battletech", "Strike a blow where that does more than its weapons would.")}},
        {Doctrine::Hold, "hold", TR("battletech", "Hold a range"), {"hold a range", "sniper"},
            {advance, TR("battletech", "Keep the longest range that is short for a third of its firepower."), closeIn,
                TR("battletech", "Strike only an enemy that has come too near to shoot well.")}},
        {Doctrine::Spot, "spot", TR("battletech", "Spot"), {"spotter", "scout"},
            {TR("battletech", "Go a little ahead of the side."),
                TR("battletech", "Keep the enemy at the edge of its sight, or of its sensors if it has Sensor Lock."),
                TR("battletech", "Hold a range once no armed lancemate is left.")}},
        {Doctrine::Support, "support", TR("battletech", "Support by indirect fire"), {"indirect"},
            {advance, TR("battletech", "Keep its range, whether it sees the enemy or not."),
                TR("battletech", "Fire from behind a hill where that spares it more than it loses."),
                TR("battletech", "Hold a range once no lancemate is left to spot.")}},
        {Doctrine::Ambush, "ambush", TR("battletech", "Lie in wait"), {"wait"},
            {TR("battletech", "Stand braced, and hold fire. In cover, draw back out of sight of an enemy that nears."),
                TR("battletech",
                    "Open fire when a contact comes within its range, or a first shot is fired by anyone."),
                TR("battletech", "Fight from its cover, until it has had no shot for three rounds."),
                TR("battletech", "Come out sooner, if it is fast and the enemy is upon it.")}},
        {Doctrine::ByLoadout, "auto", TR("battletech", "By loadout"), {},
            {TR("battletech", "Support, if half its firepower can fire indirectly."),
                TR("battletech", "Brawl, if two thirds of its firepower are at their best within 180 m."),
                TR("battletech", "Else hold a range."),
                TR("battletech", "Press on while its side is far ahead, or the enemy is concealed at range.")}},
    };
}

const Options<Part>& partsOf(Chassis chassis)
{
    static const Options<Part> mech{{Head, "head", TR("battletech", "Head")},
        {CentreTorso, "centerTorso", TR("battletech", "Center torso")},
        {LeftTorso, "leftTorso", TR("battletech", "Left torso")},
        {RightTorso, "rightTorso", TR("battletech", "Right torso")}, {LeftArm, "leftArm", TR("battletech", "Left arm")},
        {RightArm, "rightArm", TR("battletech", "Right arm")}, {LeftLeg, "leftLeg", TR("battletech", "Left leg")},
        {RightLeg, "rightLeg", TR("battletech", "Right leg")}};
    static const Options<Part> vehicle{{Front, "front", TR("battletech", "Front")},
        {LeftSide, "left", TR("battletech", "Left side")}, {RightSide, "right", TR("battletech", "Right side")},
        {Rear, "rear", TR("battletech", "Rear")}, {TurretTop, "turret", TR("battletech", "Turret")}};
    static const Options<Part> turret{{TurretBody, vehicle.back().id, vehicle.back().label}};
    if (chassis == Chassis::Mech)
        return mech;
    return chassis == Chassis::Vehicle ? vehicle : turret;
}

const Options<Category> categoryOptions{{Category::Energy, "energy", TR("battletech", "Energy")},
    {Category::Ballistic, "ballistic", TR("battletech", "Ballistic")},
    {Category::Missile, "missile", TR("battletech", "Missile")},
    {Category::Support, "support", TR("battletech", "Support"), {"AntiPersonnel"}}};

const Options<Ground> groundOptions{{Ground::Forest, "forest", TR("battletech", "Forest")},
    {Ground::Rubble, "rubble", TR("battletech", "Rubble")},
    {Ground::Whirlwind, "whirlwind", TR("battletech", "Whirlwind")}, {Ground::Hill, "hill", TR("battletech", "Hill")},
    {Ground::Water, "water", TR("battletech", "Water")}, {Ground::Road, "road", TR("battletech", "Road")},
    {Ground::Crystals, "crystals", TR("battletech", "Crystals")},
    {Ground::Radiation, "radiation", TR("battletech", "Radiation")},
    {Ground::Rough, "rough", TR("battletech", "Rough ground")}, {Ground::Marsh, "marsh", TR("battletech", "Marsh")},
    {Ground::Geothermal, "geothermal", TR("battletech", "Geothermal")}, {Ground::Ice, "ice", TR("battletech", "Ice")},
    {Ground::Open, "open", TR("battletech", "Open ground")}};

const Options<Sensor> sensorOptions{{Sensor::Mech, "mech", TR("battletech", "Mech sensors")},
    {Sensor::Light, "light", TR("battletech", "Light probe")}, {Sensor::Beagle, "beagle", TR("battletech", "Beagle")},
    {Sensor::Clan, "clan", TR("battletech", "Clan probe")},
    {Sensor::Bloodhound, "bloodhound", TR("battletech", "Bloodhound")},
    {Sensor::Prototype, "prototype", TR("battletech", "Prototype EW")},
    {Sensor::Watchdog, "watchdog", TR("battletech", "Watchdog")}, {Sensor::Nova, "nova", TR("battletech", "Nova CEWS")},
    {Sensor::Vehicle, "vehicle", TR("battletech", "Vehicle sensors")}};

const Options<Cause> causeOptions{{Cause::TooNear, "tooNear", TR("battletech", "Inside minimum range")},
    {Cause::LongRange, "longRange", TR("battletech", "Long range")},
    {Cause::Size, "size", TR("battletech", "Target's size")}, {Cause::Evasion, "evasion", TR("battletech", "Evasion")},
    {Cause::Obstructed, "obstructed", TR("battletech", "Obstructed line")},
    {Cause::Indirect, "indirect", TR("battletech", "Indirect fire")},
    {Cause::Height, "height", TR("battletech", "From high ground")},
    {Cause::TargetDown, "targetDown", TR("battletech", "Target shut down or prone")},
    {Cause::TargetGround, "targetGround", TR("battletech", "Target in crystals or radiation")},
    {Cause::TargetDefence, "targetDefence", TR("battletech", "Target's defensive gear")},
    {Cause::Overheated, "overheated", TR("battletech", "Overheated")},
    {Cause::StoodUp, "stoodUp", TR("battletech", "Stood up")},
    {Cause::Sprinted, "sprinted", TR("battletech", "Sprinted")},
    {Cause::OwnGround, "ownGround", TR("battletech", "In crystals or radiation")},
    {Cause::Accuracy, "accuracy", TR("battletech", "Own gear, or a PPC hit")},
    {Cause::SensorLocked, "sensorLocked", TR("battletech", "Under a Sensor Lock")},
    {Cause::Inspired, "inspired", TR("battletech", "Lance inspired")},
    {Cause::PrecisionStrike, "precisionStrike", TR("battletech", "Precision Strike")},
    {Cause::Weapon, "weapon", TR("battletech", "Weapon's accuracy")},
    {Cause::Arm, "arm", TR("battletech", "Weapon in an arm")},
    {Cause::Damaged, "damaged", TR("battletech", "Weapon damaged")},
    {Cause::Recoil, "recoil", TR("battletech", "Recoil")},
    {Cause::MissileDefence, "missileDefence", TR("battletech", "ECM against missiles")},
    {Cause::Rough, "rough", TR("battletech", "Target on rough ground")},
    {Cause::FromAbove, "fromAbove", TR("battletech", "Death from above")},
    {Cause::Concealment, "concealment", TR("battletech", "Target's concealment")},
    {Cause::Artemis, "artemis", TR("battletech", "Artemis")},
    {Cause::Homing, "homing", TR("battletech", "Homing on a Narc pod")},
    {Cause::Secondary, "secondary", TR("battletech", "Secondary target")},
    {Cause::Zoom, "zoom", TR("battletech", "Zoom")}, {Cause::Mimetic, "mimetic", TR("battletech", "Mimetic armor")},
    {Cause::HeatVision, "heatVision", TR("battletech", "Heat vision")},
    {Cause::NoVisuals, "noVisuals", TR("battletech", "No visuals")},
    {Cause::Jammed, "jammed", TR("battletech", "Jammed by ECM")},
    {Cause::Shield, "shield", TR("battletech", "Target's ECM shield")},
    {Cause::Stealth, "stealth", TR("battletech", "Target's stealth")}, {Cause::Narc, "narc", TR("battletech", "Narc")},
    {Cause::Tag, "tag", TR("battletech", "TAG")}, {Cause::NoSensors, "noSensors", TR("battletech", "No sensors")},
    {Cause::Blind, "blind", TR("battletech", "Firing blind")}};

Text screenName(Screen screen)
{
    return textFor(screen,
        {{Screen::Guardian, TR("battletech", "Guardian")}, {Screen::Angel, TR("battletech", "Angel")},
            {Screen::Nova, TR("battletech", "Nova's ECM")}, {Screen::Stealth, TR("battletech", "Stealth armor")},
            {Screen::NullSignature, TR("battletech", "Null signature")},
            {Screen::VoidSignature, TR("battletech", "Void signature")},
            {Screen::Chameleon, TR("battletech", "Chameleon")}});
}

Text metres(double distance)
{
    return TR("battletech", "%1 m").with(plain(distance, 0));
}

Text conditionsOf(const Rules& rules)
{
    return Text::join({choiceOf(schema().settings, keys::light, rules.light).label,
        rules.weather == Weather::Clear ? Text() : choiceOf(schema().settings, keys::weather, rules.weather).label});
}

} // namespace muster::battletech
