// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/views/matchups.h"

namespace muster::empire {
namespace {

Table numberedList(Text title, const std::vector<Text>& rules, Text note)
{
    Table table{std::move(title), {{"rule", TR("empire", "Rule")}}, {}, std::move(note)};
    for (const Text& rule : rules)
        table.rows.push_back({{TR("empire", "%1. %2").with(table.rows.size() + 1, rule)}});
    return table;
}

Table doctrineTable(const Text& ships, const ShipPlan& ship, Doctrine doctrine)
{
    const Conduct& conduct = ship.conduct;
    const Tactics tactics = tacticsOf(doctrine);
    const bool hasDistance
        = std::ranges::count(tactics, Tactic::Close) + std::ranges::count(tactics, Tactic::KeepDistance) > 0;
    return numberedList(TR("empire", "%1: %2").with(ships, listOf(doctrine).name), rulesOf(doctrine),
        Text::join(
            {targetOf(doctrine),
                hasDistance ? TR("empire", "The fighting distance is %1.").with(plain(conduct.distance, 0)) : Text(),
                conduct.reaction == 0 ? TR("empire", "Commands follow each other at once.")
                                      : TR("empire", "One command every %1 s.").with(conduct.reaction),
                doctrine != conduct.doctrine
                    ? TR("empire", "This list takes over from %1 hull damage.").with(conduct.retreatAt)
                    : Text()},
            " "));
}

Table scriptTable(const Text& ships, const ShipPlan& ship)
{
    Table table{TR("empire", "%1: timed commands").with(ships),
        {{"command", TR("empire", "Command")}, {"second", TR("empire", "Second")}}};
    for (const TimedOrder& timed : ship.script)
        table.rows.push_back({{spelled(timed.order), timed.second}});
    table.note
        = TR("empire", "Contacts get their letters from A on, nearest first, and keep them while they stay listed.");
    return table;
}

std::vector<Text> classicCybertronRules(const ShipClass& type)
{
    const bool isTough = type.toughness == 1;
    return {isTough
            ? TR("empire", "It decides every 3 to 8 s while its combat timer runs, and is always keen.")
            : TR("empire",
                  "It decides every 7 to 12 s while its combat timer runs, and is keen one time in three, or always against over 30 kills."),
        TR("empire", "Until it has fired or been hit, it decides only every 31 to 56 s, whoever is in range."),
        TR("empire",
            "It fires within its scanner range: on sight at some classes, and otherwise at a player too close or in combat."),
        isTough
            ? TR("empire", "It fires its phaser, barring a blunder, and up to five torpedoes, which never run out.")
            : TR("empire",
                  "If keen it fires its phaser, barring a blunder, and half the time a torpedo. They never run out."),
        TR("empire", "It keeps five decoys out, raises even broken shields, and dashes off one time in twenty."),
        TR("empire", "It steers straight at its quarry: at warp beyond three sectors, and at impulse within."),
        TR("empire",
            "Jammed, it holds fire and runs straight on for minutes. Above 75 damage it flees one time in ten. Either way it may lay a mine.")};
}

std::vector<Text> nextCybertronRules(const ShipClass& type)
{
    const int toughness = type.toughness;
    return {TR("empire", "It decides every 6 to %1 s while it sees a player.").with(10 - toughness),
        TR("empire", "It fires within %1: on sight at some classes, and otherwise if crowded or once there is combat.")
            .with(plain(std::min(type.scanRange, 30'000.0 + 2000 * toughness), 0)),
        TR("empire", "Its phaser fires one time in %1, each torpedo tube one in %2, and each missile tube one in %3.")
            .with(4 - toughness / 2, 5 - toughness, 12 - 2 * toughness),
        TR("empire",
            "Its shields stay up when it fires. Its marks and stocks are drawn for each battle, unless you enter them."),
        TR("empire", "It closes on its quarry at warp and then at impulse, and wanders within half a sector of it."),
        TR("empire",
            "Jammed to severity 4, it holds fire. Above 75 damage it flees one time in ten, dropping mines and jammers.")};
}

std::vector<Text> droidRules(const ShipClass& type, const Edition& edition)
{
    const Text neverFires = TR("empire", "It never fires.");
    if (edition.npcsHaveStocks) {
        const Breed breed = type.breed();
        if (breed == Breed::DefenseDrone)
            return {TR("empire",
                        "It hunts its attacker at any range, with its beam and torpedoes, and lays mines when close."),
                TR("empire", "It also turns on a player who has done its faction more than 50 damage.")};
        return {
            TR("empire",
                "It keeps its course until it is attacked. Then it calls for help and turns away, at warp once it is badly hurt."),
            breed == Breed::Scow ? neverFires
                                 : TR("empire", "It fires only at its attacker, within 30,000, and never a missile.")};
    }
    if (type.temper == Temper::Scow)
        return {neverFires};
    std::vector<Text> rules{TR("empire",
        "Once hit, it fires dead ahead every 7 to 12 s while its combat timer runs, and may swerve away once.")};
    if (type.temper == Temper::Drone)
        rules.push_back(TR("empire",
            "Half the time it also sends a torpedo at its last attacker. Above 75 damage it mines, jams and runs."));
    return rules;
}

Table robotTable(const Text& ships, const ShipClass& type, const Edition& edition)
{
    const Text title = TR("empire", "%1: flown by the game").with(ships);
    if (type.pilot == Pilot::Droid)
        return numberedList(title, droidRules(type, edition), {});
    return numberedList(title, edition.npcsHaveStocks ? nextCybertronRules(type) : classicCybertronRules(type), {});
}

} // namespace

Briefing ordersBriefing(const Plan& plan, const Setup& setup)
{
    Briefing briefing;
    briefing.findings = {TR("empire",
        "Each captain follows the first rule that applies. The odds hold for these orders: a player who flies otherwise will do better or worse.")};
    for (const ShipPlan* ship : rowLeads(setup)) {
        const Text name = labelOf(plan, *ship);
        const Doctrine doctrine = ship->conduct.doctrine;
        if (!ship->isPlayer())
            briefing.tables.push_back(robotTable(name, ship->type, setup.rules.edition));
        if (!ship->script.empty())
            briefing.tables.push_back(scriptTable(name, *ship));
        if (!ship->isPlayer() || doctrine == Doctrine::Commands)
            continue;
        briefing.tables.push_back(doctrineTable(name, *ship, doctrine));
        if (ship->conduct.retreatAt < fatalDamage && doctrine != Doctrine::Flee)
            briefing.tables.push_back(doctrineTable(name, *ship, Doctrine::Flee));
    }
    return briefing;
}

} // namespace muster::empire
