// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace muster::ogame {

struct Coordinates
{
    int galaxy = 0;
    int system = 0;
    int position = 0;

    /// "1:100:8", with or without brackets.
    static std::optional<Coordinates> read(std::string_view text);
};

struct Universe
{
    int galaxies = 0;
    int systems = 0;
    bool circularGalaxies = false;
    bool circularSystems = false;
    int skippedSystems = 0; ///< on the way of this flight
};

/// The systems between two places in one galaxy, the shorter way round.
int systemsApart(const Coordinates& from, const Coordinates& to, const Universe& universe);
int distanceBetween(const Coordinates& from, const Coordinates& to, const Universe& universe);

/// The ships of one row, as they fly.
struct Engines
{
    std::int64_t count = 0;
    double speed = 0;
    double fuelRate = 0;
};

struct Flight
{
    std::int64_t seconds = 0;
    std::int64_t fuel = 0;
};

Flight fly(const std::vector<Engines>& ships, int distance, double throttle, double fleetSpeed, int holdHours = 0);

/// By how much a fleet with this flight delays an attack that has so long left to fly; nothing if it may not join.
std::optional<std::int64_t> delayOnJoining(std::int64_t flight, std::int64_t left);
/// The least that an attack can have left to fly for such a fleet still to join it.
std::int64_t leastLeftToJoin(std::int64_t flight);

} // namespace muster::ogame
