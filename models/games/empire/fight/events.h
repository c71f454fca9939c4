// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/doctrines.h"
#include "models/games/empire/plan/orders.h"
#include "models/presentation/events.h"

namespace muster::empire {

// What the log can hold. views/log_words.cpp puts it into words.

/// Stands for the shields among the systems.
inline constexpr int shieldLocation = allSystems.size();

enum class Hazard : std::uint8_t { Sanctuary, Collision, Wormhole, Boundary, WreckedDrive, OwnBlast, Disconnection };

enum class Notice : std::uint8_t {
    ShieldBroken,
    ShieldFailed,
    ShieldMended,
    SystemMended,
    PodLoaded,
    EntersHyperspace,
    LeavesHyperspace,
    EnginesStarved,
    DriveStrained,
    DriveDerated,
    Hidden,
    CloakFailed,
    BearingLeaked,
    LockLost,
    MineWarning,
    FusesCut,
    Contacts,
    Marks,
    FoundBroken,
    MarksDrawn,
    MaintenanceDone,
    MaintenanceCancelled,
    Supplied,
    Document,
    Disconnected,
    Pursues,
    GivesUp,
    Dashes,
    Flees,
    Respawns,
    MatchStarts,
    TargetMoves,
    Restocked,
    Score,
};

/// Why the game will not carry out a command.
enum class Refusal : std::uint8_t {
    None,
    NotInEdition,
    Doomed,
    NotFitted,
    Broken,
    Reloading,
    NoStock,
    Cloaked,
    InHyperspace,
    NotCharged,
    NoFlux,
    Jammed,
    NoContact,
    TargetSheltered,
    NoLock,
    TooManyInbound,
    TooManyOut,
    NeedsCharge,
    Sanctuary,
    InCombat,
    TooFast,
    NoPlanet,
    NotInOrbit,
    OwnPlanet,
    NoMaintenance,
    WrongPassword,
    NoCash,
    NoCountdown,
};

namespace events {

/// The distance is that between the nearest two enemies.
struct Tick
{
    static EventKind kind() { return {"tick", TR("empire", "Tick")}; }
    MUSTER_VALUES((int, tick), (double, distance))
};

/// What every command holds: the order, and the rule that gave it.
struct Command
{
    MUSTER_VALUES((Verb, verb), (double, first), (double, second), (bool, hasSecond), (int, contact),
        (Doctrine, doctrine), (int, rule), (Refusal, refusal))

    Order order() const { return {verb, first, hasSecond ? std::optional(second) : std::nullopt, contact}; }
};
struct PhaserShot : Command
{
    static EventKind kind() { return {"phaser", TR("empire", "Phaser")}; }
};
struct HyperPhaserShot : Command
{
    static EventKind kind() { return {"hyperPhaser", TR("empire", "Hyper-phaser")}; }
};
struct TorpedoLaunch : Command
{
    static EventKind kind() { return {"torpedo", TR("empire", "Torpedo")}; }
};
struct MissileLaunch : Command
{
    static EventKind kind() { return {"missile", TR("empire", "Missile")}; }
};
struct MineLaid : Command
{
    static EventKind kind() { return {"mine", TR("empire", "Mine")}; }
};
struct DecoyLaunch : Command
{
    static EventKind kind() { return {"decoy", TR("empire", "Decoy")}; }
};
struct JammerLaunch : Command
{
    static EventKind kind() { return {"jammer", TR("empire", "Jammer")}; }
};
struct ZipperLaunch : Command
{
    static EventKind kind() { return {"zipper", TR("empire", "Zipper")}; }
};
struct CloakOrder : Command
{
    static EventKind kind() { return {"cloak", TR("empire", "Cloak")}; }
};
struct ShieldOrder : Command
{
    static EventKind kind() { return {"shields", TR("empire", "Shields")}; }
};
struct HelmOrder : Command
{
    static EventKind kind() { return {"helm", TR("empire", "Helm")}; }
};
struct Scan : Command
{
    static EventKind kind() { return {"scan", TR("empire", "Scan")}; }
};
struct LockOrder : Command
{
    static EventKind kind() { return {"lock", TR("empire", "Lock")}; }
};
struct Assault : Command
{
    static EventKind kind() { return {"assault", TR("empire", "Assault")}; }
};
struct Maintenance : Command
{
    static EventKind kind() { return {"maintenance", TR("empire", "Maintenance")}; }
};
struct SelfDestruct : Command
{
    static EventKind kind() { return {"selfDestruct", TR("empire", "Self-destruct")}; }
};
struct PodLoaded : Command
{
    static EventKind kind() { return {"flux", TR("empire", "Flux pod")}; }
};
struct Leaving : Command
{
    static EventKind kind() { return {"exit", TR("empire", "Leaving the game")}; }
};
struct Refused : Command
{
    static EventKind kind() { return {"refused", TR("empire", "Refused command")}; }
};

/// What every hit holds: `hull` is what it did, and `hullDamage` the total after it.
struct Impact
{
    MUSTER_VALUES((double, hull), (int, drain), (int, magnitude), (int, shieldMark), (double, hullDamage),
        (double, distance), (double, vulnerability))
};
/// `Cause` is one of the By… types, which gives the kind and the remaining values.
template<typename Cause>
struct Hit : Impact, Cause
{
    static void forEachValue(auto& self, auto visit)
    {
        Impact::forEachValue(self, visit);
        Cause::forEachValue(self, visit);
    }
};
/// The spread is -1 for a hyper-phaser.
struct ByBeam
{
    static EventKind kind() { return {"beamHit", TR("empire", "Beam hit")}; }
    MUSTER_VALUES((int, mark), (int, charge), (int, spread), (bool, inHyperspace))
};
struct ByTorpedo
{
    static EventKind kind() { return {"torpedoHit", TR("empire", "Torpedo hit")}; }
    MUSTER_VALUES((double, roll), (int, charge))
};
struct ByMissile
{
    static EventKind kind() { return {"missileHit", TR("empire", "Missile hit")}; }
    MUSTER_VALUES((double, roll), (int, charge))
};
struct ByMine
{
    static EventKind kind() { return {"mineHit", TR("empire", "Mine hit")}; }
    MUSTER_VALUES((int, roll))
};
struct ByBlast
{
    static EventKind kind() { return {"blastHit", TR("empire", "Self-destruct hit")}; }
    MUSTER_VALUES((int, roll), (int, might))
};
struct ByIonCannon
{
    static EventKind kind() { return {"ionCannon", TR("empire", "Ion cannon")}; }
    MUSTER_VALUES((double, roll))
};
struct ByHazard
{
    static EventKind kind() { return {"hazard", TR("empire", "Hazard")}; }
    MUSTER_VALUES((Hazard, hazard))
};

/// The system is a System, or shieldLocation.
struct SystemHit
{
    static EventKind kind() { return {"systemHit", TR("empire", "System damage")}; }
    MUSTER_VALUES((int, system), (int, outage))
};
struct StoresLost
{
    static EventKind kind() { return {"storesLost", TR("empire", "Stores lost")}; }
    MUSTER_VALUES((Item, item), (std::int64_t, count))
};
struct Decoyed
{
    static EventKind kind() { return {"decoyed", TR("empire", "Decoyed")}; }
    MUSTER_VALUES((Item, item), (int, distance))
};
struct ProjectileLost
{
    static EventKind kind() { return {"projectileLost", TR("empire", "Projectile lost")}; }
    MUSTER_VALUES((Item, item), (int, distance))
};
struct MineBlast : NoValues
{
    static EventKind kind() { return {"mineBlast", TR("empire", "Mine blast")}; }
};
struct Jammed
{
    static EventKind kind() { return {"jammed", TR("empire", "Jamming")}; }
    MUSTER_VALUES((int, ticks), (int, severity))
};
struct ScanReport
{
    static EventKind kind() { return {"scanReport", TR("empire", "Scan report")}; }
    MUSTER_VALUES((double, distance), (double, bearing), (double, heading), (double, speed), (bool, showsState),
        (double, hullDamage), (bool, shieldsUp))
};
struct Landed
{
    static EventKind kind() { return {"landing", TR("empire", "Landing")}; }
    MUSTER_VALUES((Item, item), (std::int64_t, sent), (std::int64_t, survivors), (std::int64_t, killed), (bool, rout),
        (bool, victory), (bool, captured), (std::int64_t, troopsBefore), (std::int64_t, fightersBefore),
        (double, defenceRoll), (double, attackRoll))
};
struct Destroyed : NoValues
{
    static EventKind kind() { return {"destroyed", TR("empire", "Destruction")}; }
};
struct Awarded
{
    static EventKind kind() { return {"award", TR("empire", "Points")}; }
    MUSTER_VALUES((std::int64_t, points), (std::int64_t, forfeit), (std::int64_t, cash))
};
struct Salvaged
{
    static EventKind kind() { return {"salvage", TR("empire", "Salvage")}; }
    MUSTER_VALUES((Item, item), (std::int64_t, count), (std::int64_t, aboard))
};
struct Noticed
{
    static EventKind kind() { return {"notice", TR("empire", "Other news")}; }
    MUSTER_VALUES((Notice, notice), (double, first), (double, second))
};

using List = EventList<Tick, PhaserShot, HyperPhaserShot, TorpedoLaunch, MissileLaunch, MineLaid, DecoyLaunch,
    JammerLaunch, ZipperLaunch, CloakOrder, ShieldOrder, HelmOrder, Scan, LockOrder, Assault, Maintenance, SelfDestruct,
    PodLoaded, Leaving, Refused, Hit<ByBeam>, Hit<ByTorpedo>, Hit<ByMissile>, Hit<ByMine>, Hit<ByBlast>,
    Hit<ByIonCannon>, Hit<ByHazard>, SystemHit, StoresLost, Decoyed, ProjectileLost, MineBlast, Jammed, ScanReport,
    Landed, Destroyed, Awarded, Salvaged, Noticed>;

} // namespace events

} // namespace muster::empire
