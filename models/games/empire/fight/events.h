// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/doctrines.h"
#include "models/games/empire/plan/orders.h"
#include "models/presentation/events.h"

namespace muster::empire {

// What the log can hold. views/log_text.cpp puts it into words.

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
    CallsForHelp,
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
MUSTER_EVENT(Tick, "tick", TR("empire", "Tick"), (int, tick), (double, distance));

/// What every command holds: the order, and the rule that gave it.
struct Command
{
    MUSTER_VALUES((Verb, verb), (double, first), (double, second), (bool, hasSecond), (int, contact),
        (Doctrine, doctrine), (int, rule), (Refusal, refusal))

    Order order() const { return {verb, first, hasSecond ? std::optional(second) : std::nullopt, contact}; }
};
MUSTER_EVENT_WITH(PhaserShot, "phaser", TR("empire", "Phaser"), Command);
MUSTER_EVENT_WITH(HyperPhaserShot, "hyperPhaser", TR("empire", "Hyper-phaser"), Command);
MUSTER_EVENT_WITH(TorpedoLaunch, "torpedo", TR("empire", "Torpedo"), Command);
MUSTER_EVENT_WITH(MissileLaunch, "missile", TR("empire", "Missile"), Command);
MUSTER_EVENT_WITH(MineLaid, "mine", TR("empire", "Mine"), Command);
MUSTER_EVENT_WITH(DecoyLaunch, "decoy", TR("empire", "Decoy"), Command);
MUSTER_EVENT_WITH(JammerLaunch, "jammer", TR("empire", "Jammer"), Command);
MUSTER_EVENT_WITH(ZipperLaunch, "zipper", TR("empire", "Zipper"), Command);
MUSTER_EVENT_WITH(CloakOrder, "cloak", TR("empire", "Cloak"), Command);
MUSTER_EVENT_WITH(ShieldOrder, "shields", TR("empire", "Shields"), Command);
MUSTER_EVENT_WITH(HelmOrder, "helm", TR("empire", "Helm"), Command);
MUSTER_EVENT_WITH(Scan, "scan", TR("empire", "Scan"), Command);
MUSTER_EVENT_WITH(LockOrder, "lock", TR("empire", "Lock"), Command);
MUSTER_EVENT_WITH(Assault, "assault", TR("empire", "Assault"), Command);
MUSTER_EVENT_WITH(Maintenance, "maintenance", TR("empire", "Maintenance"), Command);
MUSTER_EVENT_WITH(SelfDestruct, "selfDestruct", TR("empire", "Self-destruct"), Command);
MUSTER_EVENT_WITH(PodLoaded, "flux", TR("empire", "Flux pod"), Command);
MUSTER_EVENT_WITH(Leaving, "exit", TR("empire", "Leaving the game"), Command);
MUSTER_EVENT_WITH(Refused, "refused", TR("empire", "Refused command"), Command);

/// What every hit holds: `hull` is what it did, and `hullDamage` the total after it.
struct Impact
{
    MUSTER_VALUES((double, hull), (int, drain), (int, magnitude), (int, shieldMark), (double, hullDamage),
        (double, distance), (double, vulnerability))
};
/// `Cause` is one of the By… types, which gives the kind and the remaining values.
template<typename Cause>
using Hit = Parts<Impact, Cause>;
/// The spread is -1 for a hyper-phaser.
MUSTER_EVENT(
    ByBeam, "beamHit", TR("empire", "Beam hit"), (int, mark), (int, charge), (int, spread), (bool, inHyperspace));
MUSTER_EVENT(ByTorpedo, "torpedoHit", TR("empire", "Torpedo hit"), (double, roll), (int, charge));
MUSTER_EVENT(ByMissile, "missileHit", TR("empire", "Missile hit"), (double, roll), (int, charge));
MUSTER_EVENT(ByMine, "mineHit", TR("empire", "Mine hit"), (int, roll));
MUSTER_EVENT(ByBlast, "blastHit", TR("empire", "Self-destruct hit"), (int, roll), (int, might));
MUSTER_EVENT(ByIonCannon, "ionCannon", TR("empire", "Ion cannon"), (double, roll));
MUSTER_EVENT(ByHazard, "hazard", TR("empire", "Hazard"), (Hazard, hazard));

/// The system is a System, or shieldLocation.
MUSTER_EVENT(SystemHit, "systemHit", TR("empire", "System damage"), (int, system), (int, outage));
MUSTER_EVENT(StoresLost, "storesLost", TR("empire", "Stores lost"), (Item, item), (std::int64_t, count));
MUSTER_EVENT(Decoyed, "decoyed", TR("empire", "Decoyed"), (Item, item), (int, distance));
MUSTER_EVENT(ProjectileLost, "projectileLost", TR("empire", "Projectile lost"), (Item, item), (int, distance));
MUSTER_EVENT_WITH(MineBlast, "mineBlast", TR("empire", "Mine blast"), NoValues);
MUSTER_EVENT(Jammed, "jammed", TR("empire", "Jamming"), (int, ticks), (int, severity));
MUSTER_EVENT(ScanReport, "scanReport", TR("empire", "Scan report"), (double, distance), (double, bearing),
    (double, heading), (double, speed), (bool, showsState), (double, hullDamage), (bool, shieldsUp));
MUSTER_EVENT(Landed, "landing", TR("empire", "Landing"), (Item, item), (std::int64_t, sent), (std::int64_t, survivors),
    (std::int64_t, killed), (bool, rout), (bool, victory), (bool, captured), (std::int64_t, troopsBefore),
    (std::int64_t, fightersBefore), (double, defenceRoll), (double, attackRoll));
MUSTER_EVENT_WITH(Destroyed, "destroyed", TR("empire", "Destruction"), NoValues);
MUSTER_EVENT(
    Awarded, "award", TR("empire", "Points"), (std::int64_t, points), (std::int64_t, forfeit), (std::int64_t, cash));
MUSTER_EVENT(Salvaged, "salvage", TR("empire", "Salvage"), (Item, item), (std::int64_t, count), (std::int64_t, aboard));
MUSTER_EVENT(Noticed, "notice", TR("empire", "Other news"), (Notice, notice), (double, first), (double, second));

using List = EventList<Tick, PhaserShot, HyperPhaserShot, TorpedoLaunch, MissileLaunch, MineLaid, DecoyLaunch,
    JammerLaunch, ZipperLaunch, CloakOrder, ShieldOrder, HelmOrder, Scan, LockOrder, Assault, Maintenance, SelfDestruct,
    PodLoaded, Leaving, Refused, Hit<ByBeam>, Hit<ByTorpedo>, Hit<ByMissile>, Hit<ByMine>, Hit<ByBlast>,
    Hit<ByIonCannon>, Hit<ByHazard>, SystemHit, StoresLost, Decoyed, ProjectileLost, MineBlast, Jammed, ScanReport,
    Landed, Destroyed, Awarded, Salvaged, Noticed>;

} // namespace events

using Events = events::List;

} // namespace muster::empire
