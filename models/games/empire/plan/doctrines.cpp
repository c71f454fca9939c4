// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/doctrines.h"

#include "models/text/assert.h"

namespace muster::empire {
namespace {

const std::vector<DecisionList>& allLists()
{
    static const std::vector<DecisionList> lists{{Doctrine::Automatic, "auto", TR("empire", "As the plan suggests")},
        {Doctrine::Close, "close", TR("empire", "Close and fire")},
        {Doctrine::StandOff, "standOff", TR("empire", "Stand off")},
        {Doctrine::Ambush, "ambush", TR("empire", "Ambush from cloak")},
        {Doctrine::Flee, "flee", TR("empire", "Flee behind mines")},
        {Doctrine::Assault, "assault", TR("empire", "Assault a planet")},
        {Doctrine::Hold, "hold", TR("empire", "Hold course and fire")},
        {Doctrine::Commands, "commands", TR("empire", "Timed commands only")},
        {Doctrine::Hunt, "hunt", TR("empire", "Arena: hunt")}, {Doctrine::Hoard, "hoard", TR("empire", "Arena: hoard")},
        {Doctrine::King, "king", TR("empire", "Arena: hold the sector")},
        {Doctrine::Base, "base", TR("empire", "Arena: raze the bases")},
        {Doctrine::Scored, "scored", TR("empire", "Arena: play for points")}};
    return lists;
}

Text wordsOf(Tactic tactic)
{
    using enum Tactic;
    static const std::map<Tactic, Text> words{
        {RaiseShields, TR("empire", "If the shields are down and can be raised, raise them.")},
        {FireBeam,
            TR("empire",
                "If the phaser is ready, would reach the hull or wear the shield down, and would hit no friend, fire it. Against a player, prefer the moment after their shot.")},
        {FireBlind, TR("empire", "With no contact, fire the widest spread at where an enemy was lately.")},
        {Torpedo, TR("empire", "If a torpedo would lock, launch it.")},
        {Missile, TR("empire", "If a missile would lock and arrive, and flux can be spared, launch it.")},
        {Decoy, TR("empire", "If a decoy could still lure what is inbound, and too few are out, launch one.")},
        {Zip, TR("empire", "If an enemy's mine is within 30,000 and the ship is clear of every blast, use a zipper.")},
        {MindMines, TR("empire", "Near an enemy's mine, keep out of hyperspace, where there are no shields.")},
        {Close,
            TR("empire",
                "Close on the target, at warp down to 15,000, and stop at the fighting distance. Chase it if it runs.")},
        {KeepDistance, TR("empire", "Keep the fighting distance from the target, backing off at full impulse.")},
        {Search, TR("empire", "With no target, head for the nearest mark of the long scan, or stop.")},
        {Maintain, TR("empire", "In orbit with 10 damage or more and no enemy within 30,000, order maintenance.")},
        {FeedCloak, TR("empire", "If the cloak would fail at the next tick, load a flux pod.")},
        {Decloak, TR("empire", "If the target is within the fighting distance, or beyond 30,000, drop the cloak.")},
        {Cloak, TR("empire", "If the target is within 20,000 but well beyond the fighting distance, cloak.")},
        {Leave,
            TR("empire", "If the combat timer has run out and a scan shows no enemy within 30,000, leave the game.")},
        {LayMine,
            TR("empire",
                "Up to speed with an enemy within 20,000 astern, lay a mine, timed for its arrival and the ship's getting clear.")},
        {Jam,
            TR("empire", "If an enemy is within 20,000 and the ship is up to speed and not jammed, launch a jammer.")},
        {Run, TR("empire", "Pick the course that leads best away from all enemies, and keep to it at the rated warp.")},
        {Land, TR("empire", "In orbit, send all fighters while they can do harm, and then all troops.")},
        {Orbit, TR("empire", "Within 250 of a planet that they can harm, enter orbit.")},
        {HeadForPlanet, TR("empire", "Head for the nearest planet that they can harm.")},
        {Withdraw, TR("empire", "Under an ion cannon with nothing left to land, pull away at full impulse.")},
        {Resupply,
            TR("empire",
                "With no enemy within 30,000, visit a planet within 50,000 for its supplies, or from 50 damage for maintenance.")},
        {GuardLead, TR("empire", "If ahead on gold in the last 180 s, keep 30,000 away from every enemy.")},
        {HoldTarget,
            TR("empire",
                "Go to the middle of the target sector and stay, unless the ship and its target are both in that sector.")},
        {SaveShip,
            TR("empire",
                "Above 75 damage, keep 30,000 away from every enemy, and seek maintenance if a planet is near.")}};
    return words.at(tactic);
}

} // namespace

const DecisionList& listOf(Doctrine doctrine)
{
    return allLists()[static_cast<int>(doctrine)];
}

std::vector<Text> rulesOf(Doctrine doctrine)
{
    if (doctrine == Doctrine::Automatic)
        return {TR("empire", "With timed commands: only those."),
            TR("empire", "In the arena: the doctrine of its mode."),
            TR("empire", "With troops or fighters aboard and a planet on the map: assault."),
            TR("empire", "Otherwise: close and fire. The Orders tab has the lists.")};
    if (doctrine == Doctrine::Commands)
        return {TR(
            "empire", "Give each timed command at its second, and nothing else. Nobody raises the shields for you.")};
    std::vector<Text> rules;
    std::ranges::transform(tacticsOf(doctrine), std::back_inserter(rules), wordsOf);
    return rules;
}

Text targetOf(Doctrine doctrine)
{
    switch (preyOf(doctrine)) {
    case Prey::Richest:
        return TR("empire", "The target is the enemy in contact that has the most gold.");
    case Prey::Bases:
        return TR("empire", "The target is the nearest Cyber-Base.");
    case Prey::Dearest:
        return TR("empire", "The target is the enemy in contact that is worth the most points.");
    case Prey::Nearest:
        break;
    }
    return TR("empire", "The target is the nearest enemy in contact.");
}

Options<Doctrine> doctrineOptions()
{
    Options<Doctrine> options;
    for (const DecisionList& list : allLists()) {
        MUSTER_ASSERT(&listOf(list.doctrine) == &list);
        options.push_back({list.doctrine, list.id, list.name, {}, rulesOf(list.doctrine)});
    }
    return options;
}

} // namespace muster::empire
