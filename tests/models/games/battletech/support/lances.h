// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"
#include "models/formats/import/import.h"

namespace muster::testing {

/// Rows, settings and catalogue entries in the JSON of planFrom(). The catalogue always has the mech Post, which
/// cannot move, is hard to destroy and has no armor or weapon, and the weapon Popgun, which reaches 1 m. The
/// attackers move first unless the settings say otherwise.
Plan lances(const std::string& attackers, const std::string& defenders, const std::string& settings = {},
    const std::string& entries = {});

/// A Post with these items in its center torso, and any further fields.
std::string post(const std::string& items, const std::string& fields = {});

/// The value of the first series of a quantity, which is the first attacker's, at one of its distances.
double curveAt(const Plan& plan, std::string_view quantity, double distance);

/// One event of a replay.
struct Logged
{
    std::string kind;
    int round = 0;
    int actor = -1;
    int target = -1;
    std::map<std::string, double> values;

    double operator[](const std::string& key) const { return values.at(key); }
};
/// The events of one kind, or all.
std::vector<Logged> eventsOf(const Plan& plan, std::int64_t trial, std::string_view kind = {});

/// Files laid out like the game's, of about their size: for every five, a weapon, gear, a chassis, its movement and a
/// mech.
std::vector<ImportFile> modPack(int files);

} // namespace muster::testing
