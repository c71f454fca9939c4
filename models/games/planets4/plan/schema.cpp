// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/schema.h"

#include <span>

namespace muster::planets4 {
namespace {

constexpr double highestRating = 1000;

struct ModeWords
{
    const char* rankId;
    Text name;
    std::vector<std::string> aliases;
};

const ModeWords& modeWords(Mode mode)
{
    static const std::map<Mode, ModeWords> words{{Mode::Peaceful, {"peaceful", TR("planets4", "Peaceful")}},
        {Mode::RoamingDefense, {"roamingDefense", TR("planets4", "Roaming Defense"), {"Roaming Defence"}}},
        {Mode::DeepPatrol, {"deepGroundPatrol", TR("planets4", "Deep Ground Patrol")}},
        {Mode::AttackAndRun, {"attackAndRun", TR("planets4", "Attack and Run")}},
        {Mode::Crush,
            {"crushKillDestroy", TR("planets4", "Crush Kill Destroy!"), {"Crush Kill Destroy", "Kill Kill Kill"}}},
        {Mode::Capture, {"capture", TR("planets4", "Capture!"), {"Capture"}}}};
    return words.at(mode);
}

struct ClassWords
{
    const char* id;
    const char* fighterRatingId;
    Text name;
};

const ClassWords& classWords(int targetClass)
{
    static const std::map<int, ClassWords> words{{Soldiers, {"soldiers", "troops", TR("planets4", "Soldiers")}},
        {Armour, {"armour", "groundUnits", TR("planets4", "Armour")}}, {Air, {"air", "air", TR("planets4", "Air")}},
        {City, {"city", "cities", TR("planets4", "City")}}};
    return words.at(targetClass);
}

FieldSpec ratingField(const Key<int>& key, Text label, int fallback = 0)
{
    return FieldSpec::integer(key, std::move(label), 0, highestRating, fallback);
}

FieldSpec percentField(const Key<int>& key, Text label, int fallback, double maximum = 100)
{
    return FieldSpec::integer(key, TR("planets4", "%1, %").with(std::move(label)), 0, maximum, fallback);
}

FieldSpec ratioField(const Key<int>& key, Text label, int fallback)
{
    FieldSpec spec = percentField(key, std::move(label), fallback, 1000);
    spec.minimum = 100;
    return spec;
}

KindSpec unitKind(std::string id, Text label, Text plural, std::string icon, int first, int last)
{
    std::vector<Option<Kind>> kinds;
    for (int kind = first; kind <= last; ++kind)
        kinds.push_back({static_cast<Kind>(kind), kindId(kind), kindName(kind)});
    return {std::move(id), std::move(label), std::move(plural), std::move(icon), Role::Unit,
        {FieldSpec::choice(keys::countsAs, TR("planets4", "Counts as"), kinds)}};
}

KindSpec raceKind()
{
    KindSpec race{raceKindId, TR("planets4", "Race"), TR("planets4", "Races"), "race", Role::Trait};
    addSection(race.fields, TR("planets4", "Combat stats"),
        {ratingField(keys::colonistCombat, TR("planets4", "Colonist"))
                .explained(TR("planets4", "The power of 10,000 colonists.")),
            ratingField(keys::crewCombat, TR("planets4", "Crew")).explained(TR("planets4", "The power of 100 crew.")),
            ratingField(keys::troopCombat, TR("planets4", "Troop"))
                .explained(TR("planets4", "The power of one troop.")),
            ratingField(keys::highGuardCombat, TR("planets4", "High guard"))
                .explained(TR("planets4", "The power of one high guard, in phase 2 only.")),
            FieldSpec::choice(keys::special, TR("planets4", "Special"),
                {{Special::None, "none", TR("planets4", "None")},
                    {Special::Centaur, "centaur", TR("planets4", "Centaurs: Psi Warriors"), {"centaurs"}},
                    {Special::Borg, "borg", TR("planets4", "Borg: drones become troops")},
                    {Special::Uea, "uea", TR("planets4", "UEA: any lead captures")}})});
    for (const Kind kind : {Fighter1, Fighter2, Fighter3}) {
        addSection(race.fields, kindName(kind),
            {ratingField(keys::fighterRating(kind, Air), TR("planets4", "Air")),
                ratingField(keys::fighterRating(kind, Soldiers), TR("planets4", "Troops")),
                ratingField(keys::fighterRating(kind, City), TR("planets4", "Cities")),
                ratingField(keys::fighterRating(kind, Armour), TR("planets4", "Ground units")),
                ratingField(keys::fighterPower(kind), TR("planets4", "Custom strength"))
                    .explained(TR("planets4", "Used only where the battle sets fighters' strength to Custom."))});
    }
    return race;
}

FieldSpecs baseFields()
{
    std::vector<Option<Mode>> modes;
    for (const Mode mode : allModes)
        modes.push_back({mode, modeId(mode), modeName(mode), modeWords(mode).aliases});
    return {
        FieldSpec::reference(keys::race, TR("planets4", "Race"), raceKindId).whenAbsent(TR("planets4", "choose one")),
        FieldSpec::choice(keys::mode, TR("planets4", "Attack mode"), modes)
            .explained(TR("planets4", "Decides who marches, what they go for, and which base attacks."))
            .lever(ChangeKind::Orders),
        FieldSpec::words(keys::team, TR("planets4", "Team"))
            .whenAbsent(TR("planets4", "none"))
            .explained(TR("planets4", "Bases of one team leave each other alone, unless they are marked as hostile.")),
        FieldSpec{.key = keys::hostile,
            .label = TR("planets4", "Hostile to"),
            .type = FieldType::Groups,
            .help = TR("planets4", "Each hostile pair meets once in the turn."),
            .placeholder = TR("planets4", "nobody")},
        FieldSpec::flag(keys::founded, TR("planets4", "Founded this turn"))
            .explained(TR("planets4", "A new base sits out the ground combat."))};
}

void addOrderSettings(FieldSpecs& settings)
{
    addSection(settings, TR("planets4", "Who attacks (disputed)"),
        {FieldSpec::choice(keys::alwaysTosses, TR("planets4", "Order"),
             {{false, "lowerFirst", TR("planets4", "Lower mode first")},
                 {true, "alwaysRandom", TR("planets4", "Always a toss")}})
                .explained(TR("planets4", "Between two bases that both have an army. The sources disagree.")),
            ratioField(keys::blockRatio, TR("planets4", "Lead to block"), 200)
                .explained(TR("planets4", "An invader with more than this in troops and high guard stops a raid.")),
            FieldSpec::choice(keys::blockCountsArmy, TR("planets4", "The block counts"),
                {{false, "base", TR("planets4", "The whole base")}, {true, "army", TR("planets4", "The army")}})});
    FieldSpecs ranks;
    for (const Mode mode : std::span(allModes).subspan(1)) {
        const int rank = static_cast<int>(std::min(mode, Mode::Crush));
        ranks.push_back(FieldSpec::integer(keys::rank(mode), modeName(mode), 1, modeCount - 1, rank)
                .explained(TR("planets4", "The lower rank attacks; equal ranks toss a coin.")));
    }
    addSection(settings, TR("planets4", "Ranks (assumed)"), ranks);
}

void addFireTables(FieldSpecs& settings)
{
    const auto tough = [](Kind kind, Text label, int fallback) {
        return FieldSpec::integer(keys::toughness(kind), std::move(label), 1, 100'000, fallback);
    };
    addSection(settings, TR("planets4", "Toughness (assumed)"),
        {tough(Colonist, kindName(Colonist), 1), tough(Crew, kindName(Crew), 5), tough(Troop, kindName(Troop), 10),
            tough(Fighter1, TR("planets4", "Fighters"), 40), tough(Assault1, TR("planets4", "Assault units"), 100),
            tough(Turret, kindName(Turret), 100)});
    const auto addRow = [&](Kind kind, const Text& label, std::array<int, classCount> shares) {
        FieldSpecs fields;
        for (int targetClass = 0; targetClass < classCount; ++targetClass)
            fields.push_back(
                percentField(keys::damage(kind, targetClass), className(targetClass), shares[targetClass], 1000));
        addSection(settings, label, fields);
    };
    addRow(Troop, TR("planets4", "Fire of personnel (assumed)"), {100, 25, 10, 25});
    addRow(Assault1, TR("planets4", "Fire of assault units 1 (assumed)"), {100, 100, 25, 50});
    addRow(Assault2, TR("planets4", "Fire of assault units 2 (assumed)"), {100, 100, 25, 50});
    addRow(Assault3, TR("planets4", "Fire of assault units 3 (assumed)"), {100, 100, 25, 50});
    addRow(Turret, TR("planets4", "Fire of laser turrets (assumed)"), {100, 100, 0, 0});
    addRow(AaGun, TR("planets4", "Fire of AA guns (assumed)"), {0, 0, 100, 0});
}

FieldSpecs turnSettings()
{
    FieldSpecs settings = commonSettings();
    addSection(settings, TR("planets4", "The fight (assumed)"),
        {percentField(keys::lethality, TR("planets4", "Lethality"), 20)
                .explained(TR("planets4", "The share of fire that kills in phase 1. At 0, only phase 2 is left.")),
            percentField(keys::luckSpread, TR("planets4", "Luck spread"), 25)
                .explained(TR("planets4", "How far a volley strays from its average. 0 gives the average result.")),
            percentField(keys::rushBackPenalty, TR("planets4", "Rush-back loss"), 25)
                .explained(TR("planets4", "What an army loses in fire and strength by hurrying home.")),
            FieldSpec::choice(keys::fighterStat, TR("planets4", "Fighters' strength"),
                {{FighterStat::Mean, "mean", TR("planets4", "Mean rating")},
                    {FighterStat::Sum, "sum", TR("planets4", "Sum of ratings")},
                    {FighterStat::Custom, "custom", TR("planets4", "Custom")}}),
            ratingField(keys::turretPower, TR("planets4", "Turret power"), 100),
            ratingField(keys::aaPower, TR("planets4", "AA gun power"), 100),
            percentField(keys::crushPrisoners, TR("planets4", "Spared by Crush"), 100)});
    addOrderSettings(settings);
    addSection(settings, TR("planets4", "Phase 2 and the races"),
        {ratioField(keys::captureRatio, TR("planets4", "Lead to capture"), 300),
            ratioField(keys::ueaCaptureRatio, TR("planets4", "For the UEA"), 100),
            ratingField(keys::assaultPower, TR("planets4", "Assault unit power"), 100),
            percentField(keys::psiStep, TR("planets4", "Psi bonus each"), 2, 50),
            percentField(keys::psiCap, TR("planets4", "Psi bonus cap"), 30, 50),
            percentField(keys::droneDraft, TR("planets4", "Borg draft"), 20)});
    addFireTables(settings);
    return settings;
}

} // namespace

const Schema& schema()
{
    static const Schema described{
        .id = "planets4",
        .name = TR("planets4", "VGA Planets 4"),
        .rulesRevision = TR("rules revision", "PlanetsWiki, model 1").source(),
        .words = {.group = TR("planets4", "Base"),
            .addGroup = TR("planets4", "Add Base"),
            .savedGroups = TR("planets4", "Bases"),
            .chartTab = TR("planets4", "Troops"),
            .cost = TR("planets4", "Heads"),
            .gettingStarted = TR("planets4",
                "Type what each base holds, and choose its race and attack mode.\n\nThe odds appear as soon as both have a race."),
            .briefings = {TR("planets4", "Modes"), TR("planets4", "Strength")},
            .nextFight = TR("planets4", "Next Turn")},
        .kinds = {unitKind("personnel", TR("planets4", "Personnel"), TR("planets4", "Personnel"), "character", Colonist,
                      HighGuard),
            unitKind("fighter", TR("planets4", "Fighter"), TR("planets4", "Fighters"), "ship", Fighter1, Fighter3),
            unitKind("assault", TR("planets4", "Assault unit"), TR("planets4", "Assault units"), "droid", Assault1,
                Assault3),
            unitKind("gun", TR("planets4", "Gun"), TR("planets4", "Guns"), "defence", Turret, AaGun), raceKind()},
        .groupFields = baseFields(),
        .settings = turnSettings(),
        .mostInRow = mostOfKind,
        .builder = Builder::CountList,
        // Two peaceful bases would never fight, so the attackers start with an order.
        .startingFields = {fieldsOf({{keys::mode, modeId(Mode::Capture)}}), {}},
        .secretOrder = keys::mode,
    };
    return described;
}

Text modeName(Mode mode)
{
    return modeWords(mode).name;
}

std::string modeId(Mode mode)
{
    // Files hold the English name, so it must not be reworded.
    return modeName(mode).source();
}

Text className(int targetClass)
{
    return classWords(targetClass).name;
}

Text kindName(int kind, Special special)
{
    if (kind == Assault3 && special == Special::Centaur)
        return TR("planets4", "Psi Warriors");
    if (isFighter(kind))
        return TR("planets4", "Fighters %1").with(kind - Fighter1 + 1);
    if (isAssaultUnit(kind))
        return TR("planets4", "Assault units %1").with(kind - Assault1 + 1);
    static const std::map<int, Text> names{{Colonist, TR("planets4", "Colonists")}, {Crew, TR("planets4", "Crew")},
        {Troop, TR("planets4", "Troops")}, {HighGuard, TR("planets4", "High guard")},
        {Turret, TR("planets4", "Laser turrets")}, {AaGun, TR("planets4", "AA guns")}};
    return names.at(kind);
}

std::string kindId(int kind)
{
    static const std::map<int, std::string> ids{{Colonist, "colonist"}, {Crew, "crew"}, {Troop, "troop"},
        {HighGuard, "highGuard"}, {Fighter1, "fighter1"}, {Fighter2, "fighter2"}, {Fighter3, "fighter3"},
        {Assault1, "assault1"}, {Assault2, "assault2"}, {Assault3, "assault3"}, {Turret, "turret"}, {AaGun, "aaGun"}};
    return ids.at(kind);
}

std::string classId(int targetClass)
{
    return classWords(targetClass).id;
}

Key<int> keys::fighterRating(int kind, int targetClass)
{
    return Key<int>(classWords(targetClass).fighterRatingId).under(kindId(kind));
}

Key<int> keys::fighterPower(int kind)
{
    return Key<int>("power").under(kindId(kind));
}

Key<int> keys::rank(Mode ofMode)
{
    return Key<int>("rank").of(modeWords(ofMode).rankId);
}

Key<int> keys::toughness(int kind)
{
    return Key<int>("toughness").of(isFighter(kind) ? "fighter" : isAssaultUnit(kind) ? "assault" : kindId(kind));
}

Key<int> keys::damage(int kind, int targetClass)
{
    return Key<int>("damageTable").of(isPersonnel(kind) ? "personnel" : kindId(kind)).of(classId(targetClass));
}

} // namespace muster::planets4
