// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::ogame {

struct Coordinates
{
    int galaxy = 0;
    int system = 0;
    int position = 0;

    /// "1:100:8", with or without brackets.
    static std::optional<Coordinates> read(std::string_view text);
};

/// The systems between two places in one galaxy, the shorter way round.
int systemsApart(const Coordinates& from, const Coordinates& to, const FieldReader& settings);
int distanceBetween(const Coordinates& from, const Coordinates& to, const FieldReader& settings);

/// The ships of one row, as they fly.
struct Engines
{
    std::int64_t count = 0;
    double speed = 0;
    double fuelRate = 0;
};

/// With the drive that the fleet's research gives it, and every bonus.
Engines enginesOf(
    int id, const FieldReader& stats, const Fields& bonuses, const FieldReader& fleet, const FieldReader& settings);

struct Flight
{
    std::int64_t seconds = 0;
    std::int64_t fuel = 0;
};

Flight fly(const std::vector<Engines>& ships, int distance, double throttle, double fleetSpeed, int holdHours = 0);

} // namespace muster::ogame
