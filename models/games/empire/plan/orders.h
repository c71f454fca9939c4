// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/text.h"

#include <string_view>

namespace muster::empire {

enum class Verb : std::uint8_t {
    None,
    Wait, ///< a choice to carry on, with no command
    FirePhaser,
    LaunchTorpedo,
    LaunchMissile,
    LayMine,
    LaunchDecoy,
    LaunchJammer,
    LaunchZipper,
    ShieldsUp,
    ShieldsDown,
    CloakOn,
    CloakOff,
    Lock,
    Unlock,
    ScanShip,
    ScanSector,
    ScanRange,
    ScanLong,
    Impulse,
    Warp,
    TurnBy,
    TurnTo,
    Stop,
    Orbit,
    SendTroops,
    SendFighters,
    Maintain,
    Destruct,
    Abort,
    LoadPod,
    Exit,
};

inline constexpr int mostContacts = 15;

/// One of the game's commands.
struct Order
{
    static constexpr int noContact = -1;
    static constexpr int lockedShip = mostContacts; ///< the contact "@"
    static constexpr double all = -1; ///< of the troops or fighters aboard

    Verb verb = Verb::None;
    double first = 0; ///< its numbers, in the order in which they are typed
    std::optional<double> second;
    int contact = noContact; ///< 0 for the letter A
    int target = -1; ///< a ship that a pilot has chosen, in place of a letter
    int password = 0; ///< the number of a planet's password; 0 for none that any planet has
};

struct TypedOrder
{
    Order order;
    std::string password;
    Text fault; ///< empty if the order is sound
};

TypedOrder readOrder(std::string_view line);
/// As a player would type it.
std::string spelled(const Order& order);

} // namespace muster::empire
