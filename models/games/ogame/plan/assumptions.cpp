// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/guesses.h"
#include "models/games/ogame/plan/review.h"

namespace muster::ogame {
namespace {

bool isDefence(const Plan& plan, const std::string& type)
{
    const Entry* entry = plan.findEntry(type);
    return entry && entry->kind == fleet::defenceKind;
}

/// Some formats have the ships' bonuses and not the defences'.
bool lacksDefences(const Plan& plan, const Group& group)
{
    return group.side == Side::Defender
        && std::ranges::any_of(group.units, [&](const Row& row) { return isDefence(plan, row.type); })
        && std::ranges::none_of(
            group.fields.at(keys::lifeform).fields(), [&](const Field& line) { return isDefence(plan, line.key); });
}

bool lacksAll(const Group& group)
{
    return group.fields.at(keys::lifeform).fields().empty();
}

/// The groups whose import could not show their bonuses, and for which none have been entered since.
std::vector<int> groupsWithUnseenBonuses(const Plan& plan)
{
    std::vector<int> groups;
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        if (group.fields.at(keys::lifeformUnseen).flag() && (lacksAll(group) || lacksDefences(plan, group)))
            groups.push_back(index);
    }
    return groups;
}

Text unseenBonuses(const Plan& plan)
{
    constexpr std::size_t mostNamed = 3;
    const std::vector<int> groups = groupsWithUnseenBonuses(plan);
    std::vector<Text> names;
    for (const int index : groups) {
        const Group& group = plan.groups[index];
        names.push_back(lacksAll(group) ? Text(group.name) : TR("ogame", "the defences of %1").with(group.name));
    }
    if (names.size() > mostNamed) {
        names.resize(mostNamed);
        names.emplace_back(std::string("…"));
    }
    return names.empty() ? Text() : TR("ogame", "No lifeform bonuses were seen for %1").with(Text::join(names));
}

Text unseenParts(const Plan& plan)
{
    Value::List unseen;
    for (const Group& group : plan.groups) {
        for (const Value& part : partsLeftOut(group)) {
            if (std::ranges::find(unseen, part) == unseen.end())
                unseen.push_back(part);
        }
    }
    return unseen.empty() ? Text()
                          : TR("ogame", "Unknown, and not in these odds: %1")
                                .with(findField(schema().groupFields, keys::unknown)->show(unseen));
}

std::vector<Assumption> disputedRules(const FieldReader& settings)
{
    return {
        settings[keys::shieldSteps]
            ? Assumption::ofSetting(keys::shieldSteps, TR("ogame", "shields fall in whole percents"),
                  TR("ogame",
                      "Shields fall in whole percents, and the fraction of a shot is wasted. Some simulators take them point for point, which can turn a battle against Deathstars."))
            : Assumption::ofSetting(keys::shieldSteps, TR("ogame", "shields fall point for point"),
                  TR("ogame",
                      "Shields fall point for point. Most simulators take them in whole percents, which can turn a battle against Deathstars.")),
        settings[keys::onePercentBounces]
            ? Assumption::ofSetting(keys::onePercentBounces, TR("ogame", "a 1 % shot bounces"),
                  TR("ogame", "A shot of exactly 1 % of the full shield bounces."))
            : Assumption::ofSetting(keys::onePercentBounces, TR("ogame", "a 1 % shot counts"),
                  TR("ogame", "A shot of exactly 1 % of the full shield counts.")),
        Assumption::ofSetting(keys::bouncesExplode, {},
            settings[keys::bouncesExplode] ? TR("ogame", "A shot that bounces still rolls for an explosion.")
                                           : TR("ogame", "A shot that bounces does not roll for an explosion.")),
        Assumption::ofSetting(keys::fireOutlastsEnemy, {},
            settings[keys::fireOutlastsEnemy]
                ? TR("ogame", "Rapid fire goes on when no enemy is left alive, as in reports up to 2020.")
                : TR("ogame", "Rapid fire stops when no enemy is left alive, as a report of 2024 suggests.")),
        Assumption::ofSetting(keys::repairsByType, {},
            settings[keys::repairsByType]
                ? TR("ogame",
                      "One percentage of each type of defence is repaired, drawn evenly within 10 points of the repair share. Under 10 losses, each unit has its own chance.")
                : TR("ogame", "Each destroyed defence has its own chance of repair.")),
        Assumption::ofSetting(keys::usesRapidFireV7, {},
            TR("ogame", "The Deathstar's rapid fire: %1.").with(settings.shown(keys::usesRapidFireV7))),
        Assumption::ofSetting(keys::deathstarChance, {},
            TR("ogame", "A General's Light Fighter destroys a Deathstar outright in %1 of battles.")
                .with(settings.shown(keys::deathstarChance))),
        Assumption::ofSetting(keys::debrisShare, TR("ogame", "%1 debris").with(settings.shown(keys::debrisShare)),
            TR("ogame",
                "In this universe ships leave %1 as debris and defences %2; %3 of the destroyed defences are repaired on average; Reapers take up to %4.")
                .with(settings.shown(keys::debrisShare), settings.shown(keys::defenceDebrisShare),
                    settings.shown(keys::repairShare), settings.shown(keys::reaperShare))),
    };
}

/// Those that hold only where the plan makes use of them.
void addCircumstances(const Plan& plan, const Setup& setup, std::vector<Assumption>& all)
{
    const FieldReader settings = settingsOf(plan);
    const FieldReader planet = fieldsOfFleet(plan, setup.planet);
    if (settings[keys::plunderFood])
        all.push_back(Assumption::ofSetting(keys::plunderFood, TR("ogame", "food is loaded first"),
            TR("ogame", "Food is loaded first, takes room from the rest, and counts for nothing in the profit.")));
    if (planet[keys::refractorBonus] > 0)
        all.push_back({"refractorBonus", TR("ogame", "the Refractor multiplies the moon chance"),
            TR("ogame",
                "The moon chance is an estimate: the Supra Refractor is taken to multiply it, where one guide adds half a point a level."),
            Place::force({setup.planet}, keys::refractorBonus)});
    if (settings[keys::skipsSystems] && settings[keys::skippedSystems] == 0)
        all.push_back(Assumption::ofSetting(keys::skippedSystems, TR("ogame", "no system is skipped"),
            TR("ogame",
                "In this universe flights skip empty or inactive systems. Enter how many lie on the way, or time and fuel may be too high.")));
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup)
{
    const FieldReader settings = settingsOf(plan);
    std::vector<Assumption> all;
    if (const auto guessed = std::ranges::find_if(plan.groups, hasGuessedResearch); guessed != plan.groups.end())
        all.push_back({"guessedResearch", TR("ogame", "research guessed"),
            TR("ogame",
                "The scan did not reveal their research. It is taken to lie within 3 levels of yours, or from 6 to 16 if yours is not entered. Type over it if you know better."),
            Place::force({static_cast<int>(guessed - plan.groups.begin())}, keys::weapons)});
    if (const Text unseen = unseenParts(plan); !unseen.empty())
        all.push_back({"unknown", {}, TR("ogame", "%1. The real odds may be far worse.").with(unseen)});
    if (const std::vector<int> groups = groupsWithUnseenBonuses(plan); !groups.empty())
        all.push_back({"lifeformUnseen", {},
            TR("ogame", "%1. They can turn a battle: enter them, or paste the report from the game's API.")
                .with(unseenBonuses(plan)),
            Place::force({groups.front()}, keys::lifeform)});
    std::ranges::move(disputedRules(settings), std::back_inserter(all));
    addCircumstances(plan, setup, all);
    if (setup.plunderShare != settings[keys::plunderShare])
        all.push_back({"discoverer", TR("ogame", "75 % loot"),
            TR("ogame", "A Discoverer takes 75 % from an inactive player."), Place::setting(keys::plunderShare)});
    if (setup.supremacy) {
        const Text ratio = plain(*setup.supremacy, 1);
        const Text brief
            = (settings[keys::retreat] ? TR("ogame", "retreat at %1 : 1") : TR("ogame", "no retreat at %1 : 1"))
                  .with(ratio);
        all.push_back({"retreat", *setup.supremacy >= 3 || settings[keys::retreat] ? brief : Text(),
            TR("ogame",
                "The fleets stand at %1 : 1. From 5 : 1, or 3 : 1 with an Admiral, the ships of an active player under 500,000 points may flee. %2")
                .with(ratio, settings[keys::retreat] ? TR("ogame", "Here they do.") : TR("ogame", "Here they stay.")),
            Place::setting(keys::retreat)});
    }
    const auto grounded = std::ranges::find_if(
        setup.fleets, [](const Setup::Fleet& fleet) { return fleet.side == Side::Attacker && !fleet.flight; });
    if (grounded != setup.fleets.end() && setup.fleetsMeet) {
        all.push_back({"fuel", TR("ogame", "no fuel"),
            TR("ogame", "Fuel and flight time are left out until both the fleet and its target have coordinates."),
            Place::force({static_cast<int>(grounded - setup.fleets.begin())}, keys::coordinates)});
    } else {
        all.push_back({"fuel", {},
            TR("ogame",
                "Fuel follows the game's fleet page. How the discounts of classes and lifeforms combine is assumed. A General saves %1.")
                .with(settings.shown(keys::generalFuelDiscount)),
            Place::setting(keys::generalFuelDiscount)});
    }
    all.push_back({"engine", {},
        TR("ogame",
            "The game's combat code is not published. Fleets fire in their order and units by the game's ids; a shot that breaks a shield spills at once; all six rounds are fought; defences hit by missiles are not repaired.")});
    all.push_back({"leftOut", {},
        TR("ogame",
            "Other loading priorities of the fleet page than food first are left out. A wreck field is not counted as profit.")});
    return all;
}

Text caveatOf(const Plan& plan)
{
    return Text::join({unseenParts(plan), unseenBonuses(plan)}, " · ");
}

} // namespace muster::ogame
