// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/tactics.h"

#include "models/games/empire/fight/pilots/gunnery.h"
#include "models/games/empire/fight/pilots/helm.h"

namespace muster::empire {
namespace {

struct Precept
{
    Order (*follow)(const Situation&);
    Text (*words)();
};

/// In the order of Maxim.
constexpr Precept precepts[] = {
    {gunnery::raiseShields, [] { return TR("empire", "If the shields are down and can be raised, raise them."); }},
    {gunnery::fireAtTarget,
        [] { return TR("empire", "If the phaser is ready, would do damage and would hit no friend, fire it."); }},
    {gunnery::fireBlind,
        [] { return TR("empire", "With no contact, fire the widest spread at where an enemy was lately."); }},
    {gunnery::launchTorpedo, [] { return TR("empire", "If a torpedo would lock, launch it."); }},
    {gunnery::launchMissile,
        [] { return TR("empire", "If a missile would lock and arrive, and flux can be spared, launch it."); }},
    {gunnery::launchDecoy,
        [] { return TR("empire", "If a decoy could still lure what is inbound, and too few are out, launch one."); }},
    {gunnery::zipMines,
        [] {
            return TR(
                "empire", "If an enemy's mine is within 30,000 and the ship is clear of every blast, use a zipper.");
        }},
    {helm::mindMines,
        [] { return TR("empire", "Near an enemy's mine, keep out of hyperspace, where there are no shields."); }},
    {helm::closeIn,
        [] {
            return TR("empire",
                "Close on the target, at warp down to 15,000, and stop at the fighting distance. Chase it if it runs.");
        }},
    {helm::keepDistance,
        [] { return TR("empire", "Keep the fighting distance from the target, backing off at full impulse."); }},
    {helm::search, [] { return TR("empire", "With no target, head for the nearest mark of the long scan, or stop."); }},
    {helm::maintain,
        [] { return TR("empire", "In orbit with 10 damage or more and no enemy within 30,000, order maintenance."); }},
    {gunnery::feedCloak, [] { return TR("empire", "If the cloak would fail at the next tick, load a flux pod."); }},
    {gunnery::decloak,
        [] {
            return TR("empire", "If the target is within the fighting distance, or beyond 30,000, drop the cloak.");
        }},
    {gunnery::cloak,
        [] { return TR("empire", "If the target is within 20,000 but well beyond the fighting distance, cloak."); }},
    {helm::leaveGame,
        [] {
            return TR(
                "empire", "If the combat timer has run out and a scan shows no enemy within 30,000, leave the game.");
        }},
    {gunnery::layMine,
        [] {
            return TR("empire",
                "Up to speed with an enemy within 20,000 astern, lay a mine, timed for its arrival and the ship's getting clear.");
        }},
    {gunnery::jamPursuer,
        [] {
            return TR(
                "empire", "If an enemy is within 20,000 and the ship is up to speed and not jammed, launch a jammer.");
        }},
    {helm::run, [] { return TR("empire", "Run from the nearest enemy at the rated warp."); }},
    {helm::landForces,
        [] { return TR("empire", "In orbit, send all fighters while they can do harm, and then all troops."); }},
    {helm::orbitPlanet, [] { return TR("empire", "Within 250 of a planet that they can harm, enter orbit."); }},
    {helm::headForPlanet, [] { return TR("empire", "Head for the nearest planet that they can harm."); }},
    {helm::withdraw,
        [] { return TR("empire", "Under an ion cannon with nothing left to land, pull away at full impulse."); }},
    {helm::resupply,
        [] {
            return TR("empire",
                "With no enemy within 30,000, visit a planet within 50,000 for its supplies, or from 50 damage for maintenance.");
        }},
    {helm::guardLead,
        [] { return TR("empire", "If ahead on gold in the last 180 s, keep 30,000 away from every enemy."); }},
    {helm::holdTargetSector,
        [] {
            return TR("empire",
                "Go to the middle of the target sector and stay, unless the ship and its target are both in that sector.");
        }},
    {helm::saveShip,
        [] {
            return TR("empire",
                "Above 75 damage, keep 30,000 away from every enemy, and seek maintenance if a planet is near.");
        }},
};
static_assert(std::size(precepts) == static_cast<std::size_t>(Tactic::SaveShip) + 1);

} // namespace

Text wordsOf(Tactic tactic)
{
    return precepts[static_cast<int>(tactic)].words();
}

Order follow(Tactic tactic, const Situation& situation)
{
    return precepts[static_cast<int>(tactic)].follow(situation);
}

} // namespace muster::empire
