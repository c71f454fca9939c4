// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/review.h"

#include "models/games/ogame/fight/battle.h"
#include "models/games/ogame/plan/lifeforms.h"
#include "models/games/ogame/plan/schema.h"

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
        Assumption::ofSetting("fireOutlastsEnemy", {},
            settings.flag("fireOutlastsEnemy")
                ? TR("ogame", "Rapid fire goes on when no enemy is left alive, as in reports up to 2020.")
                : TR("ogame", "Rapid fire stops when no enemy is left alive, as a report of 2024 suggests.")),
        Assumption::ofSetting("repairDraw", {},
            settings.word("repairDraw") == "byType"
                ? TR("ogame",
                      "One percentage of each type of defence is repaired, drawn evenly within 10 points of the repair share. Under 10 losses, each unit has its own chance.")
                : TR("ogame", "Each destroyed defence has its own chance of repair.")),
        Assumption::ofSetting("rapidFireTable", {},
            TR("ogame", "The Deathstar's rapid fire: %1.").with(settings.shown("rapidFireTable"))),
        Assumption::ofSetting("deathstarChance", {},
            TR("ogame", "A General's Light Fighter destroys a Deathstar outright in %1 of battles.")
                .with(settings.shown("deathstarChance"))),
        Assumption::ofSetting("debrisShare", TR("ogame", "%1 debris").with(settings.shown("debrisShare")),
            TR("ogame",
                "In this universe ships leave %1 as debris and defences %2; %3 of the destroyed defences are repaired on average; Reapers take up to %4.")
                .with(settings.shown("debrisShare"), settings.shown("defenceDebrisShare"),
                    settings.shown("repairShare"), settings.shown("reaperShare"))),
    };
}

/// Those that hold only where the plan makes use of them.
void addCircumstances(const Plan& plan, const Mission& mission, std::vector<Assumption>& all)
{
    const FieldReader settings(schema().settings, plan.settings);
    const FieldReader planet = fieldsOfFleet(plan, mission.planet);
    if (settings.flag("plunderFood"))
        all.push_back(Assumption::ofSetting("plunderFood", TR("ogame", "food is loaded first"),
            TR("ogame", "Food is loaded first, takes room from the rest, and counts for nothing in the profit.")));
    if (planet.real("refractorBonus") > 0)
        all.push_back({"refractorBonus", TR("ogame", "the Refractor multiplies the moon chance"),
            TR("ogame",
                "The moon chance is an estimate: the Supra Refractor is taken to multiply it, where one guide adds half a point a level."),
            Place::force({mission.planet}, "refractorBonus")});
    if (settings.flag("skipsSystems") && settings.integer("skippedSystems") == 0)
        all.push_back(Assumption::ofSetting("skippedSystems", TR("ogame", "no system is skipped"),
            TR("ogame",
                "In this universe flights skip empty or inactive systems. Enter how many lie on the way, or time and fuel may be too high.")));
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& plan, const Mission& mission)
{
    const FieldReader settings(schema().settings, plan.settings);
    std::vector<Assumption> all;
    if (const Text unseen = unseenBy(plan); !unseen.empty())
        all.push_back({"unknown", {}, TR("ogame", "%1. The real odds may be far worse.").with(unseen)});
    if (const std::vector<int> groups = groupsWithUnseenBonuses(plan); !groups.empty())
        all.push_back({"lifeformUnseen", {},
            TR("ogame", "%1. They can turn a battle: enter them, or paste the report from the game's API.")
                .with(unseenBonuses(plan)),
            Place::force({groups.front()}, "lifeform")});
    std::ranges::move(disputedRules(settings), std::back_inserter(all));
    addCircumstances(plan, mission, all);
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
            TR("ogame",
                "Fuel follows the game's fleet page. How the discounts of classes and lifeforms combine is assumed. A General saves %1.")
                .with(settings.shown("generalFuelDiscount")),
            Place::setting("generalFuelDiscount")});
    }
    all.push_back({"engine", {},
        TR("ogame",
            "The game's combat code is not published. Fleets fire in their order and units by the game's ids; a shot that breaks a shield spills at once; all six rounds are fought; defences hit by missiles are not repaired.")});
    all.push_back({"leftOut", {},
        TR("ogame",
            "Other loading priorities of the fleet page than food first are left out. A wreck field is not counted as profit.")});
    return all;
}

} // namespace muster::ogame
