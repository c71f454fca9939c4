// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/schema.h"

#include "models/games/planets4/plan/summary.h"

#include <algorithm>

namespace muster::planets4 {
namespace {

constexpr double highestRating = 1000;

FieldSpec ratingField(std::string key, Text label, int fallback = 0)
{
    return FieldSpec::integer(std::move(key), std::move(label), 0, highestRating, fallback);
}

FieldSpec percentField(std::string key, Text label, int fallback, double maximum = 100)
{
    return FieldSpec::integer(std::move(key), TR("planets4", "%1, %").with(std::move(label)), 0, maximum, fallback);
}

FieldSpec ratioField(std::string key, Text label, int fallback)
{
    FieldSpec spec = percentField(std::move(key), std::move(label), fallback, 1000);
    spec.minimum = 100;
    return spec;
}

KindSpec unitKind(std::string id, Text label, Text plural, std::string icon, int first, int last)
{
    std::vector<Choice> kinds;
    for (int kind = first; kind <= last; ++kind)
        kinds.push_back({kindKey(kind), kindName(kind)});
    return {std::move(id), std::move(label), std::move(plural), std::move(icon), Role::Unit,
        {FieldSpec::choice("countsAs", TR("planets4", "Counts as"), kinds)}};
}

KindSpec raceKind()
{
    KindSpec race{"race", TR("planets4", "Race"), TR("planets4", "Races"), "race", Role::Trait};
    addSection(race.fields, TR("planets4", "Combat stats"),
        {ratingField("colonistCombat", TR("planets4", "Colonist"))
                .explained(TR("planets4", "The power of 10,000 colonists.")),
            ratingField("crewCombat", TR("planets4", "Crew")).explained(TR("planets4", "The power of 100 crew.")),
            ratingField("troopCombat", TR("planets4", "Troop")).explained(TR("planets4", "The power of one troop.")),
            ratingField("highGuardCombat", TR("planets4", "High guard"))
                .explained(TR("planets4", "The power of one high guard, in phase 2 only.")),
            FieldSpec::choice("special", TR("planets4", "Special"),
                {{"none", TR("planets4", "None")}, {"centaur", TR("planets4", "Centaurs: Psi Warriors"), {"centaurs"}},
                    {"borg", TR("planets4", "Borg: drones become troops")},
                    {"uea", TR("planets4", "UEA: any lead captures")}})});
    for (const Kind kind : {Fighter1, Fighter2, Fighter3}) {
        addSection(race.fields, kindName(kind),
            {ratingField(fighterKey(kind, Air), TR("planets4", "Air")),
                ratingField(fighterKey(kind, Soldiers), TR("planets4", "Troops")),
                ratingField(fighterKey(kind, City), TR("planets4", "Cities")),
                ratingField(fighterKey(kind, Armour), TR("planets4", "Ground units")),
                ratingField(kindKey(kind) + ".power", TR("planets4", "Custom strength"))
                    .explained(TR("planets4", "Used only where the battle sets fighters' strength to Custom."))});
    }
    return race;
}

FieldSpecs baseFields()
{
    std::vector<Choice> modes;
    for (int mode = 0; mode < modeCount; ++mode)
        modes.push_back({modeId(static_cast<Mode>(mode)), modeName(static_cast<Mode>(mode))});
    modes[static_cast<int>(Mode::RoamingDefense)].aliases = {"Roaming Defence"};
    modes[static_cast<int>(Mode::Crush)].aliases = {"Crush Kill Destroy", "Kill Kill Kill"};
    modes[static_cast<int>(Mode::Capture)].aliases = {"Capture"};
    return {FieldSpec::reference("race", TR("planets4", "Race"), "race").whenAbsent(TR("planets4", "choose one")),
        FieldSpec::choice("mode", TR("planets4", "Attack mode"), modes)
            .explained(TR("planets4", "Decides who marches, what they go for, and which base attacks."))
            .lever(),
        FieldSpec::words("team", TR("planets4", "Team"))
            .whenAbsent(TR("planets4", "none"))
            .explained(TR("planets4", "Bases of one team leave each other alone, unless they are marked as hostile.")),
        FieldSpec{.key = "hostile",
            .label = TR("planets4", "Hostile to"),
            .type = FieldType::Groups,
            .help = TR("planets4", "Each hostile pair meets once in the turn."),
            .placeholder = TR("planets4", "nobody")},
        FieldSpec::flag("founded", TR("planets4", "Founded this turn"))
            .explained(TR("planets4", "A new base sits out the ground combat."))};
}

void addOrderSettings(FieldSpecs& settings)
{
    addSection(settings, TR("planets4", "Who attacks (disputed)"),
        {FieldSpec::choice("attackOrder", TR("planets4", "Order"),
             {{"lowerFirst", TR("planets4", "Lower mode first")}, {"alwaysRandom", TR("planets4", "Always a toss")}})
                .explained(TR("planets4", "Between two bases that both have an army. The sources disagree.")),
            ratioField("blockRatio", TR("planets4", "Lead to block"), 200)
                .explained(TR("planets4", "An invader with more than this in troops and high guard stops a raid.")),
            FieldSpec::choice("blockCounts", TR("planets4", "The block counts"),
                {{"base", TR("planets4", "The whole base")}, {"army", TR("planets4", "The army")}})});
    FieldSpecs ranks;
    for (int index = 1; index < modeCount; ++index) {
        const auto mode = static_cast<Mode>(index);
        ranks.push_back(FieldSpec::integer(rankKey(mode), modeName(mode), 1, modeCount - 1, std::min(index, 4))
                .explained(TR("planets4", "The lower rank attacks; equal ranks toss a coin.")));
    }
    addSection(settings, TR("planets4", "Ranks (assumed)"), ranks);
}

void addFireTables(FieldSpecs& settings)
{
    const auto tough = [](Kind kind, Text label, int fallback) {
        return FieldSpec::integer(toughnessKey(kind), std::move(label), 1, 100'000, fallback);
    };
    addSection(settings, TR("planets4", "Toughness (assumed)"),
        {tough(Colonist, kindName(Colonist), 1), tough(Crew, kindName(Crew), 5), tough(Troop, kindName(Troop), 10),
            tough(Fighter1, TR("planets4", "Fighters"), 40), tough(Assault1, TR("planets4", "Assault units"), 100),
            tough(Turret, kindName(Turret), 100)});
    const auto addRow = [&](Kind kind, const Text& label, std::array<int, classCount> shares) {
        FieldSpecs fields;
        for (int targetClass = 0; targetClass < classCount; ++targetClass)
            fields.push_back(
                percentField(damageKey(kind, targetClass), className(targetClass), shares[targetClass], 1000));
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
        {percentField("lethality", TR("planets4", "Lethality"), 20)
                .explained(TR("planets4", "The share of fire that kills in phase 1. At 0, only phase 2 is left.")),
            percentField("luckSpread", TR("planets4", "Luck spread"), 25)
                .explained(TR("planets4", "How far a volley strays from its average. 0 gives the average result.")),
            percentField("rushBackPenalty", TR("planets4", "Rush-back loss"), 25)
                .explained(TR("planets4", "What an army loses in fire and strength by hurrying home.")),
            FieldSpec::choice("fighterStat", TR("planets4", "Fighters' strength"),
                {{"mean", TR("planets4", "Mean rating")}, {"sum", TR("planets4", "Sum of ratings")},
                    {"custom", TR("planets4", "Custom")}}),
            ratingField("turretPower", TR("planets4", "Turret power"), 100),
            ratingField("aaPower", TR("planets4", "AA gun power"), 100),
            percentField("crushPrisoners", TR("planets4", "Spared by Crush"), 100)});
    addOrderSettings(settings);
    addSection(settings, TR("planets4", "Phase 2 and the races"),
        {ratioField("captureRatio", TR("planets4", "Lead to capture"), 300),
            ratioField("ueaCaptureRatio", TR("planets4", "For the UEA"), 100),
            ratingField("assaultPower", TR("planets4", "Assault unit power"), 100),
            percentField("psiStep", TR("planets4", "Psi bonus each"), 2, 50),
            percentField("psiCap", TR("planets4", "Psi bonus cap"), 30, 50),
            percentField("droneDraft", TR("planets4", "Borg draft"), 20)});
    addFireTables(settings);
    return settings;
}

/// Two peaceful bases would never fight.
Fields startingFields(Side side)
{
    Fields fields;
    if (side == Side::Attacker)
        fields.set("mode", modeId(Mode::Capture));
    return fields;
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
            .briefings = {TR("planets4", "Modes"), TR("planets4", "Strength")}},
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
        .startingFields = {startingFields(Side::Attacker), startingFields(Side::Defender)},
    };
    return described;
}

Text modeName(Mode mode)
{
    return std::array{TR("planets4", "Peaceful"), TR("planets4", "Roaming Defense"),
        TR("planets4", "Deep Ground Patrol"), TR("planets4", "Attack and Run"), TR("planets4", "Crush Kill Destroy!"),
        TR("planets4", "Capture!")}[static_cast<int>(mode)];
}

std::string modeId(Mode mode)
{
    // Files hold the English name, so it must not be reworded.
    return modeName(mode).source();
}

Text className(int targetClass)
{
    return std::array{TR("planets4", "Soldiers"), TR("planets4", "Armour"), TR("planets4", "Air"),
        TR("planets4", "City")}[targetClass];
}

Text kindName(int kind, Special special)
{
    if (kind == Assault3 && special == Special::Centaur)
        return TR("planets4", "Psi Warriors");
    if (isFighter(kind))
        return TR("planets4", "Fighters %1").with(kind - Fighter1 + 1);
    if (isAssaultUnit(kind))
        return TR("planets4", "Assault units %1").with(kind - Assault1 + 1);
    if (isGun(kind))
        return kind == Turret ? TR("planets4", "Laser turrets") : TR("planets4", "AA guns");
    return std::array{TR("planets4", "Colonists"), TR("planets4", "Crew"), TR("planets4", "Troops"),
        TR("planets4", "High guard")}[kind];
}

std::string kindKey(int kind)
{
    return std::array{"colonist", "crew", "troop", "highGuard", "fighter1", "fighter2", "fighter3", "assault1",
        "assault2", "assault3", "turret", "aaGun"}[kind];
}

std::string classKey(int targetClass)
{
    return std::array{"soldiers", "armour", "air", "city"}[targetClass];
}

std::string rankKey(Mode mode)
{
    return std::string("rank.")
        + std::array{"peaceful", "roamingDefense", "deepGroundPatrol", "attackAndRun", "crushKillDestroy",
            "capture"}[static_cast<int>(mode)];
}

std::string toughnessKey(int kind)
{
    if (isFighter(kind))
        return "toughness.fighter";
    return "toughness." + (isAssaultUnit(kind) ? "assault" : kindKey(kind));
}

std::string damageKey(int kind, int targetClass)
{
    return "damageTable." + (isPersonnel(kind) ? "personnel" : kindKey(kind)) + "." + classKey(targetClass);
}

std::string fighterKey(int kind, int targetClass)
{
    return kindKey(kind) + "." + std::array{"troops", "groundUnits", "air", "cities"}[targetClass];
}

} // namespace muster::planets4
