// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/ogame/game.h"

#include "models/games/fleet/ogame/attack.h"
#include "models/games/fleet/ogame/schema.h"
#include "models/games/fleet/ogame/units.h"

namespace muster::ogame {
namespace {

std::vector<Assumption> disputedRules(const FieldReader& settings)
{
    const auto open = [](const char* key, Text brief, Text text) {
        return Assumption{key, std::move(brief), std::move(text), Place::setting(key)};
    };
    return {
        settings.word("shieldLoss") == "steps"
            ? open("shieldLoss", TR("ogame", "shields fall in whole percents"),
                  TR("ogame",
                      "Shields fall in whole percents, and the fraction of a shot is wasted. Some simulators take them point for point, which can turn a battle against Deathstars."))
            : open("shieldLoss", TR("ogame", "shields fall point for point"),
                  TR("ogame",
                      "Shields fall point for point. Most simulators take them in whole percents, which can turn a battle against Deathstars.")),
        settings.word("onePercentShot") == "bounces"
            ? open("onePercentShot", TR("ogame", "a 1 % shot bounces"),
                  TR("ogame", "A shot of exactly 1 % of the full shield bounces."))
            : open("onePercentShot", TR("ogame", "a 1 % shot counts"),
                  TR("ogame", "A shot of exactly 1 % of the full shield counts.")),
        open("bouncesExplode", {},
            settings.flag("bouncesExplode") ? TR("ogame", "A shot that bounces still rolls for an explosion.")
                                            : TR("ogame", "A shot that bounces does not roll for an explosion.")),
        open("rapidFireTable", {},
            TR("ogame", "The Deathstar's rapid fire: %1.").with(settings.shown("rapidFireTable"))),
        open("deathstarChance", {},
            TR("ogame", "A General's Light Fighter destroys a Deathstar outright in %1 of battles.")
                .with(settings.shown("deathstarChance"))),
        open("debrisShare", TR("ogame", "%1 debris").with(settings.shown("debrisShare")),
            TR("ogame",
                "In this universe ships leave %1 as debris and defences %2; each destroyed defence is repaired with a chance of %3; Reapers take up to %4.")
                .with(settings.shown("debrisShare"), settings.shown("defenceDebrisShare"),
                    settings.shown("repairShare"), settings.shown("reaperShare"))),
    };
}

class OGame final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return ogame::schema(); }
    std::unique_ptr<const fleet::Campaign> campaign(const Plan& plan, Problems& problems) const override
    {
        return attackOf(plan, problems);
    }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override
    {
        return {unitNames().at(SmallCargo), unitNames().at(LargeCargo), unitNames().at(Recycler)};
    }

    Problems check(const Plan& plan) const override
    {
        Problems problems = FleetGame::check(plan);
        for (int group = 0; group < std::ssize(plan.groups); ++group) {
            if (const FieldReader fields = fieldsOfFleet(plan, group); !fields.value("unknown").list().empty()) {
                problems.push_back({Severity::Warning, Place::force({group}, "unknown"),
                    TR("ogame",
                        "The scan did not reveal: %1. Only what is entered fights, so the real odds may be far worse. Scan with more probes, or enter a guess.")
                        .with(fields.shown("unknown"))});
            }
        }
        return problems;
    }

    Text describeFleet(const Group& group, const Plan& /*plan*/) const override
    {
        const FieldReader fields(schema().groupFields, group.fields);
        const auto chosen = [&](const char* key) { return fields.word(key) == "none" ? Text() : fields.shown(key); };
        return Text::join({TR("ogame", "fights at levels %1 / %2 / %3")
                                  .with(effectiveLevel(fields, "weapons"), effectiveLevel(fields, "shielding"),
                                      effectiveLevel(fields, "armour")),
                              chosen("class"), chosen("allianceClass"), fields.word("coordinates")},
            " · ");
    }

    std::vector<Assumption> assumptions(const Plan& plan) const override
    {
        const FieldReader settings(schema().settings, plan.settings);
        Problems unheard;
        const Mission mission = readMission(plan, unheard);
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
                    "The fleets stand at %1 : 1. From 5 : 1, or 3 : 1 with an Admiral, the ships of an active player under 500,000 points may flee. Here they flee: %2.")
                    .with(ratio, settings.shown("retreat")),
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

    std::vector<Table> referenceTables(const Plan& plan) const override
    {
        Problems unheard;
        const fleet::Theatre theatre = readMission(plan, unheard).theatre;
        Table table{TR("ogame", "Rapid fire"),
            {{"shooter", TR("ogame", "Shooter")}, {"target", TR("ogame", "Target")},
                {"rapidFire", TR("ogame", "Rapid fire"), {}, true}},
            {}, TR("ogame", "For the types in this plan, against any target.")};
        std::vector<std::string> listed;
        for (const fleet::Squadron& squadron : theatre.squadrons) {
            if (std::ranges::find(listed, squadron.type) != listed.end())
                continue;
            listed.push_back(squadron.type);
            for (const auto& [id, name] : unitNames()) {
                if (const std::uint32_t rate = squadron.rapidFireAgainst(name); rate > 1)
                    table.rows.push_back({{squadron.type, name, rate}});
            }
        }
        return {table};
    }
};

} // namespace

const fleet::FleetGame& game()
{
    static const OGame ogame;
    return ogame;
}

} // namespace muster::ogame
