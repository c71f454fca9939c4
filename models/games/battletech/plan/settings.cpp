// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {
namespace {

FieldSpec patchesField()
{
    Options<Ground> grounds = groundOptions;
    std::erase_if(grounds, [](const Option<Ground>& ground) { return ground.value == Ground::Open; });
    constexpr double furthest = 10'000;
    return FieldSpec::records(keys::patches, TR("battletech", "Patches"),
        {FieldSpec::choice(keys::ground, TR("battletech", "ground"), grounds),
            FieldSpec::real(keys::x, TR("battletech", "east"), -furthest, furthest, {}),
            FieldSpec::real(keys::y, TR("battletech", "south"), -furthest, furthest, {}),
            FieldSpec::real(keys::radius, TR("battletech", "radius"), 1, furthest, 60)})
        .whenAbsent(TR("battletech", "open ground"))
        .explained(TR("battletech", "Round patches of forest, hill, water and other ground. Draw them on the map."));
}

FieldSpecs conditionFields()
{
    return {
        FieldSpec::choice(keys::detection, TR("battletech", "Detection"),
            {{Detection::Vanilla, scopes::vanilla, TR("battletech", "Vanilla")},
                {Detection::Book, scopes::book, TR("battletech", "Book"), {"tabletop"}},
                {Detection::LowVisibility, scopes::mod, TR("battletech", "LowVisibility"), {"lowvis"}}})
            .explained(TR(
                "battletech", "The unmodded video game, the tabletop's double-blind rules, or the mod LowVisibility."))
            .headline(),
        FieldSpec::real(keys::range, TR("battletech", "Range"), 0, 5000, 600)
            .explained(TR("battletech", "Metres between the first units of the two sides."))
            .headline(),
        FieldSpec::choice(keys::firstMove, TR("battletech", "First move"),
            {{FirstMove::Toss, "toss", TR("battletech", "By a toss")},
                {FirstMove::Attackers, keyOf(Side::Attacker), sideName(Side::Attacker)},
                {FirstMove::Defenders, keyOf(Side::Defender), sideName(Side::Defender)}})
            .explained(TR("battletech", "Which side opens the first phase in which both have a unit.")),
        FieldSpec::choice(keys::light, TR("battletech", "Light"),
            {{Light::Day, "day", TR("battletech", "Day"), {"daylight", "bright", "morning", "noon", "afternoon"}},
                {Light::Twilight, "twilight", TR("battletech", "Twilight"), {"dim", "sunrise", "sunset"}},
                {Light::Night, "night", TR("battletech", "Night"), {"dark", "darkness"}}})
            .onlyIn({scopes::book, scopes::mod}),
        FieldSpec::choice(keys::weather, TR("battletech", "Weather"),
            {{Weather::Clear, "clear", TR("battletech", "Clear")},
                {Weather::Rain, "rain", TR("battletech", "Rain or snow"), {"snow"}},
                {Weather::LightFog, "lightFog", TR("battletech", "Light fog")},
                {Weather::HeavyFog, "heavyFog", TR("battletech", "Heavy fog or smoke"), {"smoke", "fog"}}})
            .onlyIn({scopes::book, scopes::mod}),
        FieldSpec::choice(keys::biome, TR("battletech", "Biome"),
            {{Biome::Temperate, "temperate", TR("battletech", "Temperate")},
                {Biome::Desert, "desert", TR("battletech", "Desert or badlands"), {"badlands"}},
                {Biome::Lunar, "lunar", TR("battletech", "Lunar")},
                {Biome::Martian, "martian", TR("battletech", "Martian")},
                {Biome::Tundra, "tundra", TR("battletech", "Tundra")},
                {Biome::Polar, "polar", TR("battletech", "Polar")}})
            .explained(TR("battletech", "It changes how much heat a mech sheds.")),
        FieldSpec::integer(keys::rounds, TR("battletech", "Most rounds"), 1, 200, 60)
            .explained(TR("battletech", "After this many the fight is undecided.")),
        patchesField(),
    };
}

FieldSpecs readingFields()
{
    return {
        FieldSpec::choice(keys::longSensors, TR("battletech", "Sensor range"),
            {{false, "stock", TR("battletech", "400 m, as in the game's files")},
                {true, "notes", TR("battletech", "500 m, as in the mod's notes")}})
            .onlyIn({scopes::vanilla}),
        FieldSpec::choice(keys::followsTables, TR("battletech", "Sensor figures"),
            {{false, "notes", TR("battletech", "The mod's design notes")},
                {true, "tables", TR("battletech", "Tactical Operations")}})
            .explained(TR("battletech", "They differ on the light probe, Watchdog and Nova CEWS."))
            .onlyIn({scopes::book}),
        FieldSpec::choice(keys::strictProbes, TR("battletech", "Probes"),
            {{false, "graded", TR("battletech", "Graded: screens hamper the roll")},
                {true, "strict", TR("battletech", "Strict: all or nothing")}})
            .explained(TR("battletech",
                "Under the strict rule a sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius."))
            .onlyIn({scopes::book}),
        FieldSpec::flag(keys::inclusiveBands, TR("battletech", "A roll also scans the nearer bands"))
            .onlyIn({scopes::book}),
        FieldSpec::flag(keys::ecmAtTarget, TR("battletech", "ECM around the target counts"), true)
            .explained(TR("battletech", "As in later printings. In earlier ones, only ECM around the observer does."))
            .onlyIn({scopes::book}),
        FieldSpec::flag(keys::fireAtBlips, TR("battletech", "A sensor contact may be fired on")).onlyIn({scopes::book}),
        FieldSpec::choice(keys::modPreset, TR("battletech", "Mod settings"),
            {{ModPreset::Shipped, "shipped", TR("battletech", "As shipped")},
                {ModPreset::Fallback, "fallback", TR("battletech", "The mod's fallbacks")},
                {ModPreset::RogueTech, "roguetech", TR("battletech", "RogueTech")}})
            .onlyIn({scopes::mod}),
        FieldSpec::flag(keys::lockNeedsRange, TR("battletech", "Sensors help a shot only in range"))
            .explained(TR("battletech", "The mod itself does not test the distance."))
            .onlyIn({scopes::mod}),
        FieldSpec::choice(keys::terrainSignatures, TR("battletech", "Signatures"),
            {{false, "stock", TR("battletech", "The same on any ground")},
                {true, "readme", TR("battletech", "Forest 0.8, water 1.2")}})
            .onlyIn({scopes::vanilla, scopes::mod}),
        FieldSpec::flag(keys::hiddenDice, TR("battletech", "The game's hidden dice adjustment"))
            .explained(TR("battletech",
                "As in 2018: a shown 75 % lands 84 % of the time, and a likely shot that misses helps the next.")),
    };
}

} // namespace

FieldSpecs battleSettings()
{
    FieldSpecs settings = commonSettings();
    addSection(settings, TR("battletech", "Battle"), conditionFields());
    addSection(settings, TR("battletech", "Reading of the rules"), readingFields());
    addSection(settings, TR("battletech", "For charts and tables"),
        {FieldSpec::choice(keys::lineOfFire, TR("battletech", "Line of fire"),
             {{Clearance::Clear, "clear", TR("battletech line of fire", "Clear")},
                 {Clearance::Obstructed, "obstructed", TR("battletech", "Obstructed")},
                 {Clearance::Blocked, "blocked", TR("battletech", "Blocked")}}),
            FieldSpec::flag(keys::hasSpotter, TR("battletech", "Someone else has the target in sight"))
                .explained(TR("battletech", "Without this, a shot needs a contact by the units of the plan."))});
    std::ranges::move(constantFields(), std::back_inserter(settings));
    return settings;
}

} // namespace muster::battletech
