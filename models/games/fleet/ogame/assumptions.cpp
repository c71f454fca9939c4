// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/ogame/assumptions.h"

#include "models/games/fleet/ogame/attack.h"
#include "models/games/fleet/ogame/schema.h"

#include <algorithm>
#include <iterator>

namespace muster::ogame {
namespace {

std::vector<Assumption> disputedRules(const FieldReader& settings)
{
    return {
        settings.word("shieldLoss") == "steps"
            ? Assumption::ofSetting("shieldLoss", TR("ogame", "shields fall in whole percents"),
                  TR("ogame",
                      "Shields fall in whole percents, and the fraction of a shot is wasted. Some simulators take them point for point, which can turn a battle against Deathstars."))
            : Assumption::ofSetting("shieldLoss", TR("ogame", "shields fall point for point"),
                  TR("ogame",
                      "Shields fall point for point. Most simulators take them in whole percents, which can turn a battle against Deathstars.")),
        settings.word("onePercentShot") == "bounces"
            ? Assumption::ofSetting("onePercentShot", TR("ogame", "a 1 % shot bounces"),
                  TR("ogame", "A shot of exactly 1 % of the full shield bounces."))
            : Assumption::ofSetting("onePercentShot", TR("ogame", "a 1 % shot counts"),
                  TR("ogame", "A shot of exactly 1 % of the full shield counts.")),
        Assumption::ofSetting("bouncesExplode", {},
            settings.flag("bouncesExplode") ? TR("ogame", "A shot that bounces still rolls for an explosion.")
                                            : TR("ogame", "A shot that bounces does not roll for an explosion.")),
        Assumption::ofSetting("rapidFireTable", {},
            TR("ogame", "The Deathstar's rapid fire: %1.").with(settings.shown("rapidFireTable"))),
        Assumption::ofSetting("deathstarChance", {},
            TR("ogame", "A General's Light Fighter destroys a Deathstar outright in %1 of battles.")
                .with(settings.shown("deathstarChance"))),
        Assumption::ofSetting("debrisShare", TR("ogame", "%1 debris").with(settings.shown("debrisShare")),
            TR("ogame",
                "In this universe ships leave %1 as debris and defences %2; each destroyed defence is repaired with a chance of %3; Reapers take up to %4.")
                .with(settings.shown("debrisShare"), settings.shown("defenceDebrisShare"),
                    settings.shown("repairShare"), settings.shown("reaperShare"))),
    };
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& plan, const Mission& mission)
{
    const FieldReader settings(schema().settings, plan.settings);
    std::vector<Assumption> all;
    if (const Text unseen = unseenBy(plan); !unseen.empty())
        all.push_back({"unknown", {}, TR("ogame", "%1. The real odds may be far worse.").with(unseen)});
    std::ranges::move(disputedRules(settings), std::back_inserter(all));
    if (mission.plunderShare != settings.real("plunderShare"))
        all.push_back({"discoverer", TR("ogame", "75 % loot"),
            TR("ogame", "A Discoverer takes 75 % from an inactive player."), Place::setting("plunderShare")});
    if (mission.supremacy) {
        const Text ratio = plain(*mission.supremacy, 1);
        const Text brief
            = (settings.flag("retreat") ? TR("ogame", "retreat at %1 : 1") : TR("ogame", "no retreat at %1 : 1"))
                  .with(ratio);
        all.push_back({"retreat", *mission.supremacy >= 3 || settings.flag("retreat") ? brief : Text(),
            TR("ogame",
                "The fleets stand at %1 : 1. From 5 : 1, or 3 : 1 with an Admiral, the ships of an active player under 500,000 points may flee. %2")
                .with(ratio, settings.flag("retreat") ? TR("ogame", "Here they do.") : TR("ogame", "Here they stay.")),
            Place::setting("retreat")});
    }
    const auto grounded = std::ranges::find_if(
        mission.fleets, [](const Mission::Fleet& fleet) { return fleet.side == Side::Attacker && !fleet.flight; });
    if (grounded != mission.fleets.end() && !mission.onlyMissiles) {
        all.push_back({"fuel", TR("ogame", "no fuel"),
            TR("ogame", "Fuel and flight time are left out until both the fleet and its target have coordinates."),
            Place::force({static_cast<int>(grounded - mission.fleets.begin())}, "coordinates")});
    } else {
        all.push_back({"fuel", {},
            TR("ogame", "Fuel is an estimate, since sources differ on its rounding. A General saves %1.")
                .with(settings.shown("generalFuelDiscount")),
            Place::setting("generalFuelDiscount")});
    }
    all.push_back({"engine", {},
        TR("ogame",
            "The game's combat code is not published. Fleets fire in their order and units by the game's ids; a shot that breaks a shield spills at once; all six rounds are fought; defences hit by missiles are not repaired.")});
    all.push_back({"leftOut", {},
        TR("ogame",
            "Food as loot, and the loading priority of the fleet page, are left out. A wreck field is not counted as profit.")});
    return all;
}

} // namespace muster::ogame
