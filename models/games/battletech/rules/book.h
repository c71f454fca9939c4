// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/presence.h"

// The tabletop's double-blind rules.

namespace muster::battletech {

enum class Band : std::uint8_t { Short, Medium, Long, Beyond };

/// Whether a probe finds what is behind a screen, where that is all or nothing.
enum class Penetration : std::uint8_t { Never, Harder, Always };
Penetration penetrationOf(Sensor sensor, Screen screen);

/// One sensor against one target, before the roll.
struct Scan
{
    Sensor sensor = Sensor::Mech;
    Band band = Band::Beyond;
    std::bitset<screenCount> screens;
    int modifier = 0;
    bool isDefeated = false; ///< under the strict rule
    bool isCertain = false;
};

double lightRange(const Rules& rules);
double visualRange(const Rules& rules, const Presence& target);
double bandMetres(const BookRules& rules, Sensor sensor);
Scan scanOf(const BookRules& rules, const Presence& observer, const Presence& target, double distance);
/// `roll` is the total of two dice.
bool finds(const BookRules& rules, const Scan& scan, int roll);

/// What the target's concealment adds to a shot, in book points.
double concealmentPoints(const BookRules& rules, const Presence& target, double distance, double maxRange);

} // namespace muster::battletech
