// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/schema.h"

#include "models/games/combine/plan/classes.h"
#include "models/games/combine/plan/editing.h"
#include "models/games/combine/rules/rules.h"
#include "models/games/combine/plan/shortlist.h"
#include "models/games/combine/plan/summary.h"

namespace muster::combine {
namespace {

constexpr double mostPoints = 1'000'000;
constexpr double mostDamage = 100'000;

FieldSpec costField()
{
    FieldSpec cost
        = FieldSpec::integer("cost", TR("combine", "Cost"), 0, 1e12)
              .alsoCalled({"Price", "Credits", "Value"})
              .explained(TR("combine",
                  "Credits to replace one. The built-in catalogue has the game's base values, and players often pay far more."));
    cost.isPrice = true;
    return cost;
}

FieldSpec skillField(std::string key, Text label, Text help)
{
    return FieldSpec::integer(std::move(key), std::move(label), 0, highestSkill).explained(std::move(help)).lever();
}

FieldSpecs unitFields(UnitKind kind)
{
    const bool droid = kind == UnitKind::Droid;
    const bool creature = kind == UnitKind::Creature;
    const bool person = !droid && !creature;
    FieldSpecs fields;
    addSection(fields, TR("combine", "Skills"),
        {
            skillField("dexterity", TR("combine", "Dexterity"), TR("combine", "Adds in full to the attack value.")),
            skillField("dodge", TR("combine", "Dodge"),
                TR("combine", "Each point cancels one point of the enemy's attack value.")),
            skillField("projectile", TR("combine", "Projectile"),
                TR("combine", "Projectile Weapons. Every second point helps to hit; every point adds damage.")),
            skillField("nonProjectile", TR("combine", "Non-projectile"),
                TR("combine", "Non-Projectile Weapons: blades, staves, claws and fists.")),
            skillField("heavy", TR("combine", "Heavy"), TR("combine", "Heavy Weapons.")),
            skillField("strength", TR("combine", "Strength"), TR("combine", "Counts only towards HP.")).hidden(!person),
            skillField("lightsaber", TR("combine", "Lightsaber"),
                TR("combine", "Lightsaber Combat. Counts only for the Force-aware."))
                .hidden(!person),
            FieldSpec::flag("forceAware", TR("combine", "Force-aware")).hidden(!person),
        });
    addSection(fields, TR("combine", "Body"),
        {
            FieldSpec::reference("race", TR("combine", "Race"), "race")
                .whenAbsent(TR("combine", "Any with a human's HP"))
                .hidden(!person),
            FieldSpec::integer("baseHp", TR("combine", "Base HP"), 1, mostPoints / 10, {}).hidden(!creature),
            FieldSpec::integer("level", TR("combine", "Level"), 0, 90, 1).hidden(droid),
            FieldSpec::integer("hp", droid ? TR("combine", "Hull") : TR("combine", "HP"), 1, mostPoints, {})
                .whenAbsent(TR("combine", "formula"))
                .explained(TR("combine", "The maximum. Leave it empty to have it worked out.")),
            FieldSpec::integer("ionic", TR("combine", "Ionic"), 0, mostPoints)
                .explained(TR("combine", "Ionic capacity. At 0 the droid is disabled."))
                .hidden(!droid),
            FieldSpec::integer("shield", TR("combine", "Shield"), 0, mostPoints)
                .explained(TR("combine", "Shield points of its own, before any from equipment."))
                .hidden(creature),
            FieldSpec::real("armour", TR("combine", "Armour"), 0, mostPoints)
                .explained(TR("combine", "Armour of its own, before any from equipment.")),
            FieldSpec::real("slots", TR("combine", "Party slots"), 0, 100, 1).hidden(person),
            costField(),
            unitClassField(kind).hidden(),
        });
    return fields;
}

FieldSpecs woundFields(UnitKind kind)
{
    const auto pool = [](std::string key, Text label) {
        return FieldSpec::integer(std::move(key), std::move(label), 0, mostPoints, {})
            .whenAbsent(TR("combine", "full"))
            .explained(TR("combine", "What it has left when the battle starts."));
    };
    const bool droid = kind == UnitKind::Droid;
    FieldSpecs fields;
    addSection(fields, TR("combine", "Wounded start"),
        {
            pool("currentHp", droid ? TR("combine", "Hull left") : TR("combine", "HP left")).vital(),
            pool("currentShield", TR("combine", "Shield left")).hidden(kind == UnitKind::Creature),
            pool("currentIonic", TR("combine", "Ionic left")).hidden(!droid),
        });
    return fields;
}

bool isWornOn(const Entry& item, std::string_view part)
{
    return FieldReader(schema().kindOf(item).fields, item.fields).word("worn") == part;
}

bool suitsHand(const Entry& item, std::size_t place)
{
    if (item.kind == "armour")
        return place == 0 && isWornOn(item, "hand");
    return canBeCarried(item)
        && (place == 0 || FieldReader(schema().kindOf(item).fields, item.fields).flag("dualWield"));
}

SlotSpec armourSlot(const std::string& id, const Text& label)
{
    return {id, label, {"armour"}, {label}};
}

SlotSpec builtInSlot(const Text& label)
{
    return {.id = "builtIn", .label = label, .kinds = {"weapon"}, .places = {label}, .grows = true, .isFixed = true};
}

std::vector<SlotSpec> slotsOf(UnitKind kind)
{
    if (kind == UnitKind::Creature)
        return {builtInSlot(TR("combine", "Natural"))};
    const SlotSpec primary{"primary", TR("combine", "Primary"), {"weapon", "armour"},
        {TR("combine", "Primary"), TR("combine", "Primary, off hand")}};
    const SlotSpec secondary{"secondary", TR("combine", "Secondary"), {"weapon", "armour"},
        {TR("combine", "Secondary"), TR("combine", "Secondary, off hand")}};
    if (kind == UnitKind::Droid)
        return {primary, secondary, builtInSlot(TR("combine", "Built in"))};
    return {primary, secondary, armourSlot("head", TR("combine", "Head")), armourSlot("chest", TR("combine", "Chest"))};
}

KindSpec unitKind(UnitKind kind, const std::string& id, Text label, Text plural)
{
    KindSpec spec{
        id, std::move(label), std::move(plural), id, Role::Unit, unitFields(kind), woundFields(kind), slotsOf(kind)};
    spec.classKey = kind == UnitKind::Character ? "" : classKey;
    return spec;
}

KindSpec weaponKind()
{
    std::vector<Choice> types;
    for (const DamageType& type : damageTypes())
        types.push_back({type.name, std::string(type.name)});

    KindSpec kind{"weapon", TR("combine", "Weapon"), TR("combine", "Weapons"), "weapon", Role::Equipment};
    kind.classKey = classKey;
    addSection(kind.fields, TR("combine", "Damage"),
        {
            FieldSpec::choice("damageType", TR("combine", "Damage type"), types).defaultingTo("Energy (P)"),
            FieldSpec::integer("minDamage", TR("combine", "Min damage"), 0, mostDamage)
                .alsoCalled({"Minimum damage", "Min dmg"}),
            FieldSpec::integer("maxDamage", TR("combine", "Max damage"), 0, mostDamage)
                .alsoCalled({"Maximum damage", "Max dmg"}),
            FieldSpec::real("firepower", TR("combine", "Firepower"), 0, mostPoints)
                .explained(TR("combine", "Damage is multiplied by firepower ÷ (firepower + armour).")),
            FieldSpec::integer("hits", TR("combine", "Max hits"), 0, 100, 1)
                .explained(TR("combine", "Shots in each round.")),
        });
    addSection(kind.fields, TR("combine", "Handling"),
        {
            FieldSpec::choice("skill", TR("combine", "Skill"),
                {{"projectile", TR("combine", "Projectile")}, {"nonProjectile", TR("combine", "Non-projectile")},
                    {"heavy", TR("combine", "Heavy")}, {"lightsaber", TR("combine", "Lightsaber")}})
                .explained(TR("combine", "Non-projectile weapons and lightsabers hit only at range 0."))
                .alsoCalled({"Skill class", "Class"}),
            FieldSpec::integer("optimumRange", TR("combine", "Optimum range"), 0, longestRange)
                .alsoCalled({"Opt range", "Optimal range", "Optimum"}),
            FieldSpec::real("dropOff", TR("combine", "Drop-off"), 0, longestRange, 1)
                .explained(TR("combine", "This many squares from the optimum, about half the hits are lost.")),
            FieldSpec::flag("dualWield", TR("combine", "Dual wield")),
            costField(),
            weaponClassField(),
            FieldSpec::flag("builtInOnly", TR("combine", "Built in only"))
                .explained(TR("combine", "It is no item, so nobody can carry it, whatever its class.")),
        });
    return kind;
}

KindSpec armourKind()
{
    KindSpec kind{"armour", TR("combine", "Armour"), TR("combine", "Armour and shields"), "armour", Role::Equipment,
        {FieldSpec::real("armour", TR("combine", "Armour"), 0, mostPoints),
            FieldSpec::integer("shield", TR("combine", "Shield"), 0, mostPoints),
            FieldSpec::choice("worn", TR("combine", "Worn on"),
                {{"chest", TR("combine", "Chest")}, {"head", TR("combine", "Head")}, {"hand", TR("combine", "Hand")}}),
            costField()}};
    kind.classKey = "worn";
    return kind;
}

FieldSpecs partyFields()
{
    return {FieldSpec::choice("tactic", TR("combine", "Tactic"),
                {{"spread", TR("combine", "Spread Fire")}, {"focus", TR("combine", "Focus Fire")}})
                .explained(TR("combine",
                    "Spread Fire sends each shot at another enemy. Focus Fire sends all of a unit's shots at one."))
                .lever(),
        FieldSpec::integer("restrainingBolts", TR("combine", "Restraining bolts"), 0, mostUnits)
            .explained(TR("combine", "How many its people have equipped. Capturing a disabled droid uses up one."))};
}

FieldSpecs battleSettings()
{
    FieldSpecs settings = commonSettings();
    addSection(settings, TR("combine", "Battle"),
        {
            FieldSpec::integer("range", TR("combine", "Range"), 0, longestRange)
                .explained(TR("combine", "Grid squares between the parties. 0 is the same square."))
                .headline()
                .lever(),
            FieldSpec::integer("rounds", TR("combine", "Most rounds"), 1, 1000, 40)
                .explained(TR("combine", "After this many the battle is undecided.")),
            FieldSpec::integers("laterRanges", TR("combine", "Later ranges"), 0, longestRange)
                .whenAbsent(TR("combine", "the same throughout"))
                .explained(TR("combine",
                    "The range in round 2, round 3 and so on, such as 9, 5, 0. The last one holds from then on.")),
            FieldSpec::choice("enemy", TR("combine", "Defenders"),
                {{"returnFire", TR("combine", "Only return fire")},
                    {"attack", TR("combine", "Also attack, on their own timer")}})
                .explained(TR("combine", "If they also attack, two rounds are fought every 30 minutes.")),
            FieldSpec::flag("recovery", TR("combine", "Recover between rounds"), true)
                .explained(TR(
                    "combine", "Shields regain 5 % in each full hour; HP and ionic capacity 10 % in each full day.")),
        });
    addSection(settings, TR("combine", "Range from the map"),
        {
            FieldSpec::choice("distance", TR("combine", "Measure"),
                {{"direct", TR("combine", "Range as entered")},
                    {"roundDown", TR("combine", "Straight line, rounded down")},
                    {"nearest", TR("combine", "Straight line, to the nearest")},
                    {"largestAxis", TR("combine", "The larger of the two")}}),
            FieldSpec::integer("squaresAcross", TR("combine", "Squares across"), 0, 70),
            FieldSpec::integer("squaresDown", TR("combine", "Squares down"), 0, 70),
        });
    addSection(settings, TR("combine", "Where the rules are silent"),
        {
            FieldSpec::choice("fallenUnits", TR("combine", "Fallen units"),
                {{"fire", TR("combine", "Still fire that round")}, {"silent", TR("combine", "Do not fire back")}})
                .explained(
                    TR("combine", "The rules call fire simultaneous. No other open point moves the odds as much.")),
            FieldSpec::choice("spreadTargets", TR("combine", "Spread Fire"),
                {{"distinct", TR("combine", "Tries every enemy first")},
                    {"independent", TR("combine", "May repeat a target")}}),
            FieldSpec::choice("leaderExposed", TR("combine", "NPC leader"),
                {{"lastDead", TR("combine", "Exposed when the rest are dead")},
                    {"lastOut", TR("combine", "Exposed when dead or disabled")},
                    {"always", TR("combine", "Exposed from the start")}})
                .explained(TR(
                    "combine", "A leader who is not a player cannot be hit until the rest of the party is defeated.")),
            FieldSpec::choice("leaderSlot", TR("combine", "Leader's slot"),
                {{"free", TR("combine", "No leader takes one")},
                    {"counted", TR("combine", "Only a player takes none")}})
                .explained(TR("combine",
                    "The Ground Combat rules allow a leader and 12 slots. Other pages count an NPC leader among the 12.")),
            FieldSpec::choice("atOptimum", TR("combine", "At optimum"),
                {{"formula", TR("combine", "The range formula applies")}, {"full", TR("combine", "No range penalty")}})
                .explained(TR("combine",
                    "The formula costs a weapon with drop-off 1 about a ninth of its hits even at its optimum range.")),
        });
    return settings;
}

} // namespace

bool suits(const KindSpec& carrier, const SlotSpec& slot, std::size_t place, const Entry& item)
{
    if (slot.grows)
        return canBeBuiltInto(static_cast<UnitKind>(&carrier - schema().kinds.data()), item);
    return slot.accepts("weapon") ? suitsHand(item, place) : isWornOn(item, slot.id);
}

const Schema& schema()
{
    static const Schema described{
        .id = "combine",
        .name = TR("combine", "Star Wars Combine"),
        .rulesRevision = TR("rules revision", "Year 24 Day 357").source(),
        .words = {TR("combine", "Party"), TR("combine", "Add Party"), TR("combine", "Squads"), TR("combine", "Range"),
            TR("combine", "Credits"),
            TR("combine",
                "Select a party, and double-click a unit in the catalogue to add it. Then double-click a weapon or armour to equip it.\n\nThe odds appear as soon as both sides have someone.")},
        .kinds = {unitKind(UnitKind::Character, "character", TR("combine", "Character"), TR("combine", "Characters")),
            unitKind(UnitKind::Npc, "npc", TR("combine", "NPC"), TR("combine", "NPCs")),
            unitKind(UnitKind::Creature, "creature", TR("combine", "Creature"), TR("combine", "Creatures")),
            unitKind(UnitKind::Droid, "droid", TR("combine", "Droid"), TR("combine", "Droids")), weaponKind(),
            armourKind(),
            {"race", TR("combine", "Race"), TR("combine", "Races"), "race", Role::Trait,
                {FieldSpec::real("hpMultiplier", TR("combine", "HP multiplier"), 0, 100, 1)}}},
        .groupFields = partyFields(),
        .settings = battleSettings(),
        .mostInRow = 1000,
        .rangeKey = "range",
    };
    return described;
}

} // namespace muster::combine
