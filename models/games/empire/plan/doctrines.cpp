// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/doctrines.h"

#include "models/games/empire/fight/pilots/tactics.h"

namespace muster::empire {
namespace {

/// In the order of Doctrine.
const std::vector<DecisionList>& allLists()
{
    using M = Tactic;
    static const std::vector<DecisionList> lists{{"auto", TR("empire", "As the plan suggests")},
        {"close", TR("empire", "Close and fire"), Prey::Nearest,
            {M::RaiseShields, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::Zip, M::MindMines, M::Close,
                M::FireBlind, M::Search}},
        {"standOff", TR("empire", "Stand off"), Prey::Nearest,
            {M::RaiseShields, M::Torpedo, M::Missile, M::FireBeam, M::Decoy, M::MindMines, M::KeepDistance,
                M::FireBlind, M::Search}},
        {"ambush", TR("empire", "Ambush from cloak"), Prey::Nearest,
            {M::RaiseShields, M::FeedCloak, M::Cloak, M::Decloak, M::FireBeam, M::Torpedo, M::Missile, M::Decoy,
                M::Close, M::Search}},
        {"flee", TR("empire", "Flee behind mines"), Prey::Nearest,
            {M::Leave, M::RaiseShields, M::LayMine, M::Jam, M::Run, M::Decoy}},
        {"assault", TR("empire", "Assault a planet"), Prey::Nearest,
            {M::RaiseShields, M::Land, M::Orbit, M::Withdraw, M::FireBeam, M::Torpedo, M::Decoy, M::HeadForPlanet,
                M::Close}},
        {"hold", TR("empire", "Hold course and fire"), Prey::Nearest,
            {M::RaiseShields, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::FireBlind, M::Maintain}},
        {"commands", TR("empire", "Timed commands only")},
        {"hunt", TR("empire", "Arena: hunt"), Prey::Nearest,
            {M::RaiseShields, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::MindMines, M::Resupply, M::Close,
                M::Search}},
        {"hoard", TR("empire", "Arena: hoard"), Prey::Richest,
            {M::RaiseShields, M::GuardLead, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::MindMines, M::Resupply,
                M::Close, M::Search}},
        {"king", TR("empire", "Arena: hold the sector"), Prey::Nearest,
            {M::RaiseShields, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::HoldTarget, M::Close}},
        {"base", TR("empire", "Arena: raze the bases"), Prey::Bases,
            {M::RaiseShields, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::Close, M::Search}},
        {"scored", TR("empire", "Arena: play for points"), Prey::Dearest,
            {M::RaiseShields, M::SaveShip, M::FireBeam, M::Torpedo, M::Missile, M::Decoy, M::MindMines, M::Resupply,
                M::Close, M::Search}}};
    return lists;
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
    std::ranges::transform(listOf(doctrine).tactics, std::back_inserter(rules), wordsOf);
    return rules;
}

Text targetOf(Doctrine doctrine)
{
    switch (listOf(doctrine).prey) {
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

std::vector<Choice> doctrineChoices()
{
    std::vector<Choice> choices;
    for (const DecisionList& list : allLists())
        choices.push_back({list.id, list.name, {}, rulesOf(static_cast<Doctrine>(choices.size()))});
    return choices;
}

} // namespace muster::empire
