// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/review.h"

#include "models/plan/local_names.h"

namespace muster::combine {
namespace {

/// Said beside the result only for a side that has come with ion weapons and without bolts.
std::optional<Assumption> ofCapture(const Setup& setup, Side side)
{
    const auto hasIons = [](const UnitRow& row) { return row.hasGun(&Gun::isIonic); };
    if (!setup.fields(side, hasIons) || !setup.fields(opposite(side), &UnitRow::canBeDisabled))
        return std::nullopt;
    const bool hasBolts = std::ranges::any_of(
        setup.parties, [&](const Party& party) { return party.side == side && party.restrainingBolts > 0; });
    const auto first = std::ranges::find(setup.parties, side, &Party::side) - setup.parties.begin();
    return Assumption{std::string("capture.") + keyOf(side),
        hasBolts ? Text() : TR("combine", "no restraining bolts, so no capture"),
        TR("combine",
            "Each capture uses up a restraining bolt. They are fitted after the last round, by a party that still has a person able to fight."),
        Place::force({static_cast<int>(first)}, keys::restrainingBolts)};
}

std::optional<Assumption> ofNaturalAttacks(const Setup& setup)
{
    const auto bites = [](const UnitRow& row) {
        return row.count > 0 && row.body.kind == UnitKind::Creature
            && row.hasGun([](const Gun& gun) { return gun.weapon.isMelee() && gun.weapon.estimated; });
    };
    if (std::ranges::none_of(setup.rows, bites))
        return std::nullopt;
    return Assumption{"naturalAttacks", TR("combine", "creatures strike at range 0"),
        TR("combine",
            "The game's data gives no skill for a creature's attack, so it is taken for a melee weapon. Set its skill to Projectile, and it follows its optimum range.")};
}

Text leaderText(LeaderExposed exposed)
{
    if (exposed == LeaderExposed::LastDead)
        return TR("combine",
            "A leader who is not a player can be hit only once the rest of the party is dead; a disabled droid still shields it.");
    if (exposed == LeaderExposed::LastOut)
        return TR("combine", "A leader who is not a player can be hit once the rest of the party is dead or disabled.");
    return TR("combine",
        "Every leader can be hit from the start, although the published rules protect one who is not a player.");
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup)
{
    const Conditions& rules = setup.conditions;
    const FieldReader settings(schema().settings, plan.settings);
    std::vector<Assumption> assumptions{
        rules.fallenFire
            ? Assumption::ofSetting(keys::fallenFire, TR("combine", "the fallen still fire"),
                  TR("combine",
                      "A unit that falls in a round still fires in it. No other open point moves the odds as much."))
            : Assumption::ofSetting(keys::fallenFire, TR("combine", "the fallen do not fire back"),
                  TR("combine",
                      "A unit that falls before its turn does not fire. No other open point moves the odds as much.")),
        rules.spreadRepeats
            ? Assumption::ofSetting(keys::spreadRepeats, TR("combine", "Spread Fire may repeat"),
                  TR("combine", "Under Spread Fire each shot draws its target anew."))
            : Assumption::ofSetting(keys::spreadRepeats, TR("combine", "Spread Fire never repeats"),
                  TR("combine", "Under Spread Fire a weapon repeats a target only after it has aimed at every enemy.")),
        Assumption::ofSetting(keys::leaderExposed,
            rules.leaderExposed == LeaderExposed::Always ? TR("combine", "leaders are exposed")
                                                         : TR("combine", "NPC leaders fall last"),
            leaderText(rules.leaderExposed)),
        Assumption::ofSetting(keys::leaderTakesSlots, {},
            rules.leaderTakesSlots
                ? TR("combine",
                      "A leader who is not a player counts among the 12 slots, although the Ground Combat rules exempt every leader.")
                : TR("combine",
                      "A leader takes none of the 12 slots, as the Ground Combat rules say. Other pages count an NPC leader among them.")),
        rules.fullAtOptimum
            ? Assumption::ofSetting(keys::fullAtOptimum, TR("combine", "no penalty at optimum"),
                  TR("combine", "A weapon at its optimum range has no range penalty."))
            : Assumption::ofSetting(keys::fullAtOptimum, TR("combine", "drop-off even at optimum"),
                  TR("combine",
                      "The range formula applies even at the optimum range, where it costs a pistol about a ninth of its hits.")),
        Assumption::ofSetting(keys::distance, {},
            TR("combine", "The rules do not say how grid distance is measured. Here: %1.")
                .with(settings.shown(keys::distance))),
        Assumption::ofSetting(keys::defendersAttack,
            rules.defendersAttack ? TR("combine", "both sides attack") : TR("combine", "return fire only"),
            TR("combine",
                "A battle is single attacks repeated, each on the first enemy party still standing, for at most %1 rounds. Defenders: %2.")
                .with(rules.mostRounds, settings.shown(keys::defendersAttack))),
        Assumption::ofSetting(keys::recovery, {},
            rules.recovery
                ? TR("combine",
                      "Shields recover at each full hour of the battle; HP and ionic capacity at each full day.")
                : TR("combine", "Nothing recovers between rounds.")),
        {"rolls", {},
            TR("combine",
                "The range factor multiplies the threshold; the damage roll is a whole number; a critical comes in (weapon skill − 1) % of hits; damage spills past a shield.")},
        {"weapons", {},
            TR("combine",
                "The primary slot fires on a tie; every built-in weapon that can hit fires; every shot of a weapon is rolled; poison is plain damage.")},
        {"leftOut", {},
            TR("combine",
                "These are the Ground Combat rules of %1, not compared with a real battle report. Force powers and deflection are left out, since their formulas were not found.")
                .with(localRevision(schema().rulesRevision))},
    };
    for (const std::optional<Assumption>& each :
        {ofNaturalAttacks(setup), ofCapture(setup, Side::Attacker), ofCapture(setup, Side::Defender)}) {
        if (each)
            assumptions.push_back(*each);
    }
    return assumptions;
}

} // namespace muster::combine
