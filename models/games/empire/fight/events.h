// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

// What the log can hold. views/events.cpp names each kind's values, and puts them into words.

namespace muster::empire {

enum class Deed : std::uint8_t {
    Tick,
    // Commands.
    PhaserShot,
    HyperPhaserShot,
    TorpedoLaunch,
    MissileLaunch,
    MineLaid,
    DecoyLaunch,
    JammerLaunch,
    ZipperLaunch,
    CloakOrder,
    ShieldOrder,
    HelmOrder,
    Scan,
    LockOrder,
    Assault,
    Maintenance,
    SelfDestruct,
    PodLoaded,
    Exit,
    Refused,
    // Hits.
    BeamHit,
    TorpedoHit,
    MissileHit,
    MineHit,
    BlastHit,
    IonCannon,
    Hazard,
    // What comes of them.
    SystemHit,
    StoresLost,
    Decoyed,
    ProjectileLost,
    MineBlast,
    Jammed,
    ScanReport,
    Landing,
    Destroyed,
    Award,
    Salvage,
    Notice,
};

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

} // namespace muster::empire
