// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/schema.h"

namespace muster::combine {
namespace {

constexpr double mostPoints = 1'000'000;
constexpr double mostDamage = 100'000;

FieldSpec costField()
{
    FieldSpec cost
        = FieldSpec::integer(keys::cost, TR("combine", "Cost"), 0, 1e12)
              .alsoCalled({"Price", "Credits", "Value"})
              .explained(TR("combine",
                  "Credits to replace one. The built-in catalogue has the game's base values, and players often pay far more."));
    cost.isPrice = true;
    return cost;
}

FieldSpec skillField(const Key<int>& key, Text label, Text shortLabel, Text help)
{
    return FieldSpec::integer(key, std::move(label), 0, highestSkill)
        .shortened(std::move(shortLabel))
        .explained(std::move(help))
        .lever(ChangeKind::Skills);
}

/// An entry of the player's own need not have a class.
FieldSpec classField(Text label, std::vector<Option<Category>> classes)
{
    classes.push_back({Category::Generic, "generic", TR("combine", "Generic")});
    classes.push_back({Category::Other, "other", TR("combine", "Other")});
    return FieldSpec::choice(keys::category, std::move(label), classes).defaultingTo(classes.back().id);
}

FieldSpec weaponClassField()
{
    using enum Category;
    return classField(TR("combine", "Class"),
        {{Ordinary, "projectile", TR("combine", "Projectile")},
            {Ordinary, "nonProjectile", TR("combine", "Non-projectile")}, {Ordinary, "heavy", TR("combine", "Heavy")},
            {Ordinary, "thrown", TR("combine", "Thrown")}, {Ordinary, "explosive", TR("combine", "Explosive")},
            {Mounted, "mounted", TR("combine", "Mounted"), {"Mounted Weapons"}},
            {Planetary, "planetary", TR("combine", "Planetary"), {"Planetary Weapons"}},
            {Creature, "creature", TR("combine", "Creature")}})
        .explained(TR("combine", "Nobody can carry a mounted or planetary weapon, or a creature's attack."));
}

/// The game gives creatures a size in place of a class.
FieldSpec unitClassField(UnitKind kind)
{
    using enum Category;
    if (kind == UnitKind::Creature)
        return classField(TR("combine", "Size"),
            {{Ordinary, "tiny", TR("combine", "Tiny")}, {Ordinary, "small", TR("combine", "Small")},
                {Ordinary, "medium", TR("combine", "Medium")}, {Ordinary, "large", TR("combine", "Large")},
                {Ordinary, "huge", TR("combine", "Huge")}, {Ordinary, "colossal", TR("combine", "Colossal")}});
    const Option<Category> military{Ordinary, "military", TR("combine", "Military"), {"Military NPCs"}};
    if (kind == UnitKind::Droid)
        return classField(TR("combine", "Class"),
            {military, {Ordinary, "security", TR("combine", "Security")},
                {Ordinary, "astromech", TR("combine", "Astromech")}, {Ordinary, "labour", TR("combine", "Labour")},
                {Ordinary, "medical", TR("combine", "Medical")}, {Ordinary, "power", TR("combine", "Power")},
                {Ordinary, "protocol", TR("combine", "Protocol")}});
    return classField(TR("combine", "Class"), {military, {Ordinary, "civil", TR("combine", "Civil"), {"Civil NPCs"}}});
}

FieldSpecs unitFields(UnitKind kind)
{
    const bool droid = kind == UnitKind::Droid;
    const bool creature = kind == UnitKind::Creature;
    const bool person = !droid && !creature;
    FieldSpecs fields;
    addSection(fields, TR("combine", "Skills"),
        {
            skillField(keys::dexterity, TR("combine", "Dexterity"), TR("combine short", "Dex"),
                TR("combine", "Adds in full to the attack value.")),
            skillField(keys::dodge, TR("combine", "Dodge"), TR("combine short", "Dodge"),
                TR("combine", "Each point cancels one point of the enemy's attack value.")),
            skillField(keys::projectile, TR("combine", "Projectile"), TR("combine short", "Proj"),
                TR("combine", "Projectile Weapons. Every second point helps to hit; every point adds damage.")),
            skillField(keys::nonProjectile, TR("combine", "Non-projectile"), TR("combine short", "N-proj"),
                TR("combine", "Non-Projectile Weapons: blades, staves, claws and fists.")),
            skillField(
                keys::heavy, TR("combine", "Heavy"), TR("combine short", "Heavy"), TR("combine", "Heavy Weapons.")),
            skillField(keys::strength, TR("combine", "Strength"), TR("combine short", "Str"),
                TR("combine", "Counts only towards HP."))
                .hidden(!person),
            skillField(keys::lightsaber, TR("combine", "Lightsaber"), TR("combine short", "Saber"),
                TR("combine", "Lightsaber Combat. Counts only for the Force-aware."))
                .hidden(!person),
            FieldSpec::flag(keys::forceAware, TR("combine", "Force-aware")).hidden(!person),
        });
    addSection(fields, TR("combine", "Body"),
        {
            FieldSpec::reference(keys::race, TR("combine", "Race"), kindIds::race)
                .whenAbsent(TR("combine", "Any with a human's HP"))
                .hidden(!person),
            FieldSpec::integer(keys::baseHp, TR("combine", "Base HP"), 1, mostPoints / 10, {}).hidden(!creature),
            FieldSpec::integer(keys::level, TR("combine", "Level"), 0, 90, 1).hidden(droid),
            FieldSpec::integer(keys::hp, droid ? TR("combine", "Hull") : TR("combine", "HP"), 1, mostPoints, {})
                .whenAbsent(TR("combine", "formula"))
                .explained(TR("combine", "The maximum. Leave it empty to have it worked out.")),
            FieldSpec::integer(keys::ionic, TR("combine", "Ionic"), 0, mostPoints)
                .explained(TR("combine", "Ionic capacity. At 0 the droid is disabled."))
                .hidden(!droid),
            FieldSpec::integer(keys::shield, TR("combine", "Shield"), 0, mostPoints)
                .explained(TR("combine", "Shield points of its own, before any from equipment."))
                .hidden(creature),
            FieldSpec::real(keys::armour, TR("combine", "Armour"), 0, mostPoints)
                .explained(TR("combine", "Armour of its own, before any from equipment.")),
            FieldSpec::real(keys::partySlots, TR("combine", "Party slots"), 0, 100, 1).hidden(person),
            costField(),
            unitClassField(kind).hidden(),
        });
    return fields;
}

FieldSpecs woundFields(UnitKind kind)
{
    const auto pool = [](const Key<int>& key, Text label) {
        return FieldSpec::integer(key, std::move(label), 0, mostPoints, {})
            .whenAbsent(TR("combine", "full"))
            .explained(TR("combine", "What it has left when the battle starts."));
    };
    const bool droid = kind == UnitKind::Droid;
    FieldSpecs fields;
    addSection(fields, TR("combine", "Wounded start"),
        {
            pool(keys::currentHp, droid ? TR("combine", "Hull left") : TR("combine", "HP left")).vital(),
            pool(keys::currentShield, TR("combine", "Shield left")).hidden(kind == UnitKind::Creature),
            pool(keys::currentIonic, TR("combine", "Ionic left")).hidden(!droid),
        });
    return fields;
}

std::vector<SlotSpec> slotsOf(UnitKind kind)
{
    const auto armourSlot
        = [](const char* id, const Text& label) { return SlotSpec{id, label, {kindIds::armour}, {label}}; };
    const auto builtInSlot = [](const Text& label) {
        return SlotSpec{.id = slotIds::builtIn,
            .label = label,
            .kinds = {kindIds::weapon},
            .places = {label},
            .grows = true,
            .isFixed = true};
    };
    if (kind == UnitKind::Creature)
        return {builtInSlot(TR("combine", "Natural"))};
    const SlotSpec primary{slotIds::primary, TR("combine", "Primary"), {kindIds::weapon, kindIds::armour},
        {TR("combine", "Primary"), TR("combine", "Primary, off hand")}};
    const SlotSpec secondary{slotIds::secondary, TR("combine", "Secondary"), {kindIds::weapon, kindIds::armour},
        {TR("combine", "Secondary"), TR("combine", "Secondary, off hand")}};
    if (kind == UnitKind::Droid)
        return {primary, secondary, builtInSlot(TR("combine", "Built in"))};
    return {primary, secondary, armourSlot(slotIds::head, TR("combine", "Head")),
        armourSlot(slotIds::chest, TR("combine", "Chest"))};
}

KindSpec unitKind(const std::string& id, Text label, Text plural)
{
    const UnitKind kind = unitKindOf(id);
    KindSpec spec{
        id, std::move(label), std::move(plural), id, Role::Unit, unitFields(kind), woundFields(kind), slotsOf(kind)};
    spec.classKey = kind == UnitKind::Character ? "" : keys::category.name();
    return spec;
}

KindSpec weaponKind()
{
    std::vector<Choice> types;
    for (const DamageType& type : damageTypes())
        types.push_back({type.name, std::string(type.name)});

    KindSpec kind{kindIds::weapon, TR("combine", "Weapon"), TR("combine", "Weapons"), "weapon", Role::Equipment};
    kind.classKey = keys::category.name();
    addSection(kind.fields, TR("combine", "Damage"),
        {
            FieldSpec::choice(keys::damageType, TR("combine", "Damage type"), types).defaultingTo("Energy (P)"),
            FieldSpec::integer(keys::minDamage, TR("combine", "Min damage"), 0, mostDamage)
                .alsoCalled({"Minimum damage", "Min dmg"}),
            FieldSpec::integer(keys::maxDamage, TR("combine", "Max damage"), 0, mostDamage)
                .alsoCalled({"Maximum damage", "Max dmg"}),
            FieldSpec::real(keys::firepower, TR("combine", "Firepower"), 0, mostPoints)
                .explained(TR("combine", "Damage is multiplied by firepower ÷ (firepower + armour).")),
            FieldSpec::integer(keys::hits, TR("combine", "Max hits"), 0, 100, 1)
                .explained(TR("combine", "Shots in each round.")),
        });
    addSection(kind.fields, TR("combine", "Handling"),
        {
            FieldSpec::choice(keys::skill, TR("combine", "Skill"),
                {{WeaponClass::Projectile, "projectile", TR("combine", "Projectile")},
                    {WeaponClass::NonProjectile, "nonProjectile", TR("combine", "Non-projectile")},
                    {WeaponClass::Heavy, "heavy", TR("combine", "Heavy")},
                    {WeaponClass::Lightsaber, "lightsaber", TR("combine", "Lightsaber")}})
                .explained(TR("combine", "Non-projectile weapons and lightsabers hit only at range 0."))
                .alsoCalled({"Skill class", "Class"}),
            FieldSpec::integer(keys::optimumRange, TR("combine", "Optimum range"), 0, longestRange)
                .alsoCalled({"Opt range", "Optimal range", "Optimum"})
                .shortened(TR("combine short", "Opt")),
            FieldSpec::real(keys::dropOff, TR("combine", "Drop-off"), 0, longestRange, 1)
                .explained(TR("combine", "This many squares from the optimum, about half the hits are lost."))
                .shortened(TR("combine short", "Drop")),
            FieldSpec::flag(keys::dualWield, TR("combine", "Dual wield")),
            costField(),
            weaponClassField(),
            FieldSpec::flag(keys::builtInOnly, TR("combine", "Built in only"))
                .explained(TR("combine", "It is no item, so nobody can carry it, whatever its class.")),
        });
    return kind;
}

KindSpec armourKind()
{
    KindSpec kind{kindIds::armour, TR("combine", "Armour"), TR("combine", "Armour and shields"), "armour",
        Role::Equipment,
        {FieldSpec::real(keys::armour, TR("combine", "Armour"), 0, mostPoints),
            FieldSpec::integer(keys::shield, TR("combine", "Shield"), 0, mostPoints),
            FieldSpec::choice(keys::worn, TR("combine", "Worn on"),
                {{Worn::Chest, "chest", TR("combine", "Chest")}, {Worn::Head, "head", TR("combine", "Head")},
                    {Worn::Hand, "hand", TR("combine", "Hand")}}),
            costField()}};
    kind.classKey = keys::worn.name();
    return kind;
}

FieldSpecs partyFields()
{
    return {FieldSpec::choice(keys::tactic, TR("combine", "Tactic"),
                {{Tactic::Spread, "spread", TR("combine", "Spread Fire")},
                    {Tactic::Focus, "focus", TR("combine", "Focus Fire")}})
                .explained(TR("combine",
                    "Spread Fire sends each shot at another enemy. Focus Fire sends all of a unit's shots at one."))
                .lever(ChangeKind::Orders),
        FieldSpec::integers(keys::tacticChanges, TR("combine", "Switch in rounds"), 2, 1000)
            .whenAbsent(TR("combine", "the same throughout"))
            .explained(TR("combine",
                "The party takes up the other tactic from this round on. With 3, 6 it does so in round 3, and goes back in round 6.")),
        FieldSpec::integer(keys::restrainingBolts, TR("combine", "Restraining bolts"), 0, mostUnits)
            .explained(TR("combine", "How many its people have equipped. Capturing a disabled droid uses up one."))};
}

FieldSpecs battleSettings()
{
    FieldSpecs settings = commonSettings();
    addSection(settings, TR("combine", "Battle"),
        {
            FieldSpec::integer(keys::range, TR("combine", "Range"), 0, longestRange)
                .explained(TR("combine", "Grid squares between the parties. 0 is the same square."))
                .headline()
                .lever(ChangeKind::Orders),
            FieldSpec::integer(keys::rounds, TR("combine", "Most rounds"), 1, 1000, 40)
                .explained(TR("combine", "After this many the battle is undecided.")),
            FieldSpec::integers(keys::laterRanges, TR("combine", "Later ranges"), 0, longestRange)
                .whenAbsent(TR("combine", "the same throughout"))
                .explained(TR("combine",
                    "The range in round 2, round 3 and so on, such as 9, 5, 0. The last one holds from then on.")),
            FieldSpec::choice(keys::defendersAttack, TR("combine", "Defenders"),
                {{false, "returnFire", TR("combine", "Only return fire")},
                    {true, "attack", TR("combine", "Also attack, on their own timer")}})
                .explained(TR("combine", "If they also attack, two rounds are fought every 30 minutes.")),
            FieldSpec::flag(keys::recovery, TR("combine", "Recover between rounds"), true)
                .explained(TR(
                    "combine", "Shields regain 5 % in each full hour; HP and ionic capacity 10 % in each full day.")),
            FieldSpec::duration(keys::rest, TR("combine", "Rest afterwards"))
                .whenAbsent(TR("combine", "none"))
                .optional()
                .explained(TR("combine", "The time to recover before the next fight of a patrol, such as 6h or 2d.")),
        });
    addSection(settings, TR("combine", "Range from the map"),
        {
            FieldSpec::choice(keys::distance, TR("combine", "Measure"),
                {{Distance::Direct, "direct", TR("combine", "Range as entered")},
                    {Distance::RoundDown, "roundDown", TR("combine", "Straight line, rounded down")},
                    {Distance::Nearest, "nearest", TR("combine", "Straight line, to the nearest")},
                    {Distance::LargestAxis, "largestAxis", TR("combine", "The larger of the two")}}),
            FieldSpec::integer(keys::squaresAcross, TR("combine", "Squares across"), 0, 70),
            FieldSpec::integer(keys::squaresDown, TR("combine", "Squares down"), 0, 70),
        });
    addSection(settings, TR("combine", "Where the rules are silent"),
        {
            FieldSpec::choice(keys::fallenFire, TR("combine", "Fallen units"),
                {{true, "fire", TR("combine", "Still fire that round")},
                    {false, "silent", TR("combine", "Do not fire back")}})
                .explained(
                    TR("combine", "The rules call fire simultaneous. No other open point moves the odds as much.")),
            FieldSpec::choice(keys::spreadRepeats, TR("combine", "Spread Fire"),
                {{false, "distinct", TR("combine", "Tries every enemy first")},
                    {true, "independent", TR("combine", "May repeat a target")}}),
            FieldSpec::choice(keys::leaderExposed, TR("combine", "NPC leader"),
                {{LeaderExposed::LastDead, "lastDead", TR("combine", "Exposed when the rest are dead")},
                    {LeaderExposed::LastOut, "lastOut", TR("combine", "Exposed when dead or disabled")},
                    {LeaderExposed::Always, "always", TR("combine", "Exposed from the start")}})
                .explained(TR(
                    "combine", "A leader who is not a player cannot be hit until the rest of the party is defeated.")),
            FieldSpec::choice(keys::leaderTakesSlots, TR("combine", "Leader's slot"),
                {{false, "free", TR("combine", "No leader takes one")},
                    {true, "counted", TR("combine", "Only a player takes none")}})
                .explained(TR("combine",
                    "The Ground Combat rules allow a leader and 12 slots. Other pages count an NPC leader among the 12.")),
            FieldSpec::choice(keys::fullAtOptimum, TR("combine", "At optimum"),
                {{false, "formula", TR("combine", "The range formula applies")},
                    {true, "full", TR("combine", "No range penalty")}})
                .explained(TR("combine",
                    "The formula costs a weapon with drop-off 1 about a ninth of its hits even at its optimum range.")),
        });
    return settings;
}

ExplorerSpec explorerSpec()
{
    const FieldSpecs person = unitFields(UnitKind::Character);
    const FieldSpecs weapon = weaponKind().fields;
    const auto like = [&](std::string_view key) { return *findField(person, key); };
    const auto filter = [&](std::string_view key, Text all) {
        FieldSpec spec = *findField(weapon, key);
        spec.choices.insert(spec.choices.begin(), {"all", std::move(all)});
        return std::move(spec).defaultingTo("all");
    };

    const Row soldier{.type = "Rifleman", .equipment = {{slotIds::primary, {"A295"}}}};
    ExplorerSpec spec{.title = TR("combine", "Weapons"),
        .weapon = TR("combine", "Weapon"),
        .mainInput = keys::range,
        .filters
        = {filter(keys::category, TR("combine", "Any class")), filter(keys::damageType, TR("combine", "Any damage"))},
        .handles = {{keys::optimumRange}, {keys::dropOff, keys::optimumRange}},
        .standIns = {soldier, soldier},
        .forCost = TR("combine", "For 1,000 credits"),
        .costLot = 1000,
        .hasPairs = true};
    addSection(spec.inputs, {},
        {like(keys::dexterity), like(keys::projectile), like(keys::nonProjectile), like(keys::heavy),
            like(keys::lightsaber), like(keys::forceAware).shortened(TR("combine short", "Force"))},
        Side::Attacker);
    addSection(spec.inputs, {},
        {like(keys::dodge),
            FieldSpec::real(keys::armour, TR("combine", "Armour"), 0, 1000)
                .explained(TR("combine", "Its own and all that it wears.")),
            FieldSpec::choice(keys::targetKind, TR("combine", "Kind"),
                {{TargetKind::Soft, "soft", TR("combine", "Person or creature")},
                    {TargetKind::Droid, "droid", TR("combine", "Droid")},
                    {TargetKind::DroidWithoutIonic, "plainDroid", TR("combine", "Droid without ionic")}})},
        Side::Defender);
    spec.inputs.push_back(FieldSpec::integer(keys::range, TR("combine", "Range"), 0, longestRange));
    return spec;
}

} // namespace

const Schema& schema()
{
    static const Schema described{
        .id = "combine",
        .name = TR("combine", "Star Wars Combine"),
        .rulesRevision = TR("rules revision", "Year 24 Day 357").source(),
        .words = {TR("combine", "Party"), TR("combine", "Add Party"), TR("combine", "Squads"), TR("combine", "Range"),
            TR("combine", "Credits"),
            TR("combine",
                "Select a party, and double-click a unit in the catalogue to add it. Then double-click a weapon or armour to equip it.\n\nThe odds appear as soon as both sides have someone."),
            {}, TR("combine", "Armoury"), TR("combine", "Equip My Squad")},
        .kinds = {unitKind(kindIds::character, TR("combine", "Character"), TR("combine", "Characters")),
            unitKind(kindIds::npc, TR("combine", "NPC"), TR("combine", "NPCs")),
            unitKind(kindIds::creature, TR("combine", "Creature"), TR("combine", "Creatures")),
            unitKind(kindIds::droid, TR("combine", "Droid"), TR("combine", "Droids")), weaponKind(), armourKind(),
            {kindIds::race, TR("combine", "Race"), TR("combine", "Races"), "race", Role::Trait,
                {FieldSpec::real(keys::hpMultiplier, TR("combine", "HP multiplier"), 0, 100, 1)}}},
        .groupFields = partyFields(),
        .settings = battleSettings(),
        .mostInRow = 1000,
        .rangeKey = keys::range,
        .explorer = explorerSpec(),
        .usualRounds = 1,
        .hasPatrols = true,
    };
    return described;
}

UnitKind unitKindOf(std::string_view kindId)
{
    if (kindId == kindIds::creature)
        return UnitKind::Creature;
    if (kindId == kindIds::droid)
        return UnitKind::Droid;
    return kindId == kindIds::character ? UnitKind::Character : UnitKind::Npc;
}

Text poolName(Pool pool, UnitKind kind)
{
    if (pool == Pool::Ionic)
        return TR("combine", "ionic");
    return kind == UnitKind::Droid ? TR("combine", "hull") : TR("combine", "HP");
}

} // namespace muster::combine
