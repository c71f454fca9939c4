// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/settings.h"

#include "models/games/battletech/plan/constants.h"
#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {
namespace {

FieldSpec patchesField()
{
    std::vector<Choice> grounds;
    for (const char* id : {"forest", "rubble", "whirlwind", "hill", "water", "road", "crystals", "radiation"})
        grounds.push_back({id, groundName(static_cast<Ground>(grounds.size()))});
    constexpr double furthest = 10'000;
    return FieldSpec::records("patches", TR("battletech", "Patches"),
        {FieldSpec::choice("ground", TR("battletech", "ground"), grounds),
            FieldSpec::real("x", TR("battletech", "east"), -furthest, furthest, {}),
            FieldSpec::real("y", TR("battletech", "south"), -furthest, furthest, {}),
            FieldSpec::real("radius", TR("battletech", "radius"), 1, furthest, 60)})
        .whenAbsent(TR("battletech", "open ground; type, say, forest 150 0 60"))
        .explained(TR("battletech",
            "Round patches of forest, rubble, whirlwind, hill, water, road, crystals or radiation. Drag them on the map."));
}

FieldSpecs conditionFields()
{
    return {
        FieldSpec::choice("detection", TR("battletech", "Detection"),
            {{"vanilla", TR("battletech", "Vanilla")}, {"book", TR("battletech", "Book"), {"tabletop"}},
                {"lowvisibility", TR("battletech", "LowVisibility"), {"lowvis"}}})
            .explained(TR(
                "battletech", "The unmodded video game, the tabletop's double-blind rules, or the mod LowVisibility."))
            .headline(),
        FieldSpec::real("range", TR("battletech", "Range"), 0, 5000, 600)
            .explained(TR("battletech", "Metres between the first units of the two sides."))
            .headline(),
        FieldSpec::choice("light", TR("battletech", "Light"),
            {{"day", TR("battletech", "Day"), {"daylight", "bright", "morning", "noon", "afternoon"}},
                {"twilight", TR("battletech", "Twilight"), {"dim", "sunrise", "sunset"}},
                {"night", TR("battletech", "Night"), {"dark", "darkness"}}})
            .onlyIn({"book", "lowvisibility"}),
        FieldSpec::choice("weather", TR("battletech", "Weather"),
            {{"clear", TR("battletech", "Clear")}, {"rain", TR("battletech", "Rain or snow"), {"snow"}},
                {"lightFog", TR("battletech", "Light fog")},
                {"heavyFog", TR("battletech", "Heavy fog or smoke"), {"smoke", "fog"}}})
            .onlyIn({"book", "lowvisibility"}),
        FieldSpec::choice("biome", TR("battletech", "Biome"),
            {{"temperate", TR("battletech", "Temperate")},
                {"desert", TR("battletech", "Desert or badlands"), {"badlands"}}, {"lunar", TR("battletech", "Lunar")},
                {"martian", TR("battletech", "Martian")}, {"tundra", TR("battletech", "Tundra")},
                {"polar", TR("battletech", "Polar")}})
            .explained(TR("battletech", "It changes how much heat a mech sheds.")),
        FieldSpec::integer("rounds", TR("battletech", "Most rounds"), 1, 200, 60)
            .explained(TR("battletech", "After this many the fight is undecided.")),
        patchesField(),
    };
}

FieldSpecs readingFields()
{
    return {
        FieldSpec::choice("sensorPreset", TR("battletech", "Sensor range"),
            {{"stock", TR("battletech", "400 m, as in the game's files")},
                {"notes", TR("battletech", "500 m, as in the mod's notes")}})
            .onlyIn({"vanilla"}),
        FieldSpec::choice("bookPreset", TR("battletech", "Sensor figures"),
            {{"notes", TR("battletech", "The mod's design notes")},
                {"tables", TR("battletech", "Tactical Operations")}})
            .explained(TR("battletech", "They differ on the light probe, Watchdog and Nova CEWS."))
            .onlyIn({"book"}),
        FieldSpec::choice("probes", TR("battletech", "Probes"),
            {{"graded", TR("battletech", "Graded: screens hamper the roll")},
                {"strict", TR("battletech", "Strict: all or nothing")}})
            .explained(TR("battletech",
                "Under the strict rule a sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius."))
            .onlyIn({"book"}),
        FieldSpec::flag("inclusiveBands", TR("battletech", "A roll also scans the nearer bands")).onlyIn({"book"}),
        FieldSpec::flag("ecmAtTarget", TR("battletech", "ECM around the target counts"), true)
            .explained(TR("battletech", "As in later printings. In earlier ones, only ECM around the observer does."))
            .onlyIn({"book"}),
        FieldSpec::flag("fireAtBlips", TR("battletech", "A sensor contact may be fired on")).onlyIn({"book"}),
        FieldSpec::choice("modPreset", TR("battletech", "Mod settings"),
            {{"shipped", TR("battletech", "As shipped")}, {"fallback", TR("battletech", "The mod's fallbacks")},
                {"roguetech", TR("battletech", "RogueTech")}})
            .onlyIn({"lowvisibility"}),
        FieldSpec::flag("lockNeedsRange", TR("battletech", "Sensors help a shot only in range"))
            .explained(TR("battletech", "The mod itself does not test the distance."))
            .onlyIn({"lowvisibility"}),
        FieldSpec::choice("terrainPreset", TR("battletech", "Signatures"),
            {{"stock", TR("battletech", "The same on any ground")},
                {"readme", TR("battletech", "Forest 0.8, water 1.2")}})
            .onlyIn({"vanilla", "lowvisibility"}),
        FieldSpec::flag("hiddenDice", TR("battletech", "The game's hidden dice adjustment"))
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
        {FieldSpec::choice("lineOfFire", TR("battletech", "Line of fire"),
             {{"clear", TR("battletech line of fire", "Clear")}, {"obstructed", TR("battletech", "Obstructed")},
                 {"blocked", TR("battletech", "Blocked")}}),
            FieldSpec::flag("spotter", TR("battletech", "Someone else has the target in sight"))
                .explained(TR("battletech", "Without this, a shot needs a contact by the units of the plan."))});
    std::ranges::move(constantFields(), std::back_inserter(settings));
    return settings;
}

} // namespace muster::battletech
