// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/rules/rules.h"

// One meeting of two hostile bases.

namespace muster::planets4 {

/// A base as it comes to a meeting.
struct Party
{
    Party() = default;
    Party(const Race& ofRace, Mode inMode, const Counts& holding)
        : race(&ofRace)
        , mode(inMode)
        , held(holding)
        , army(marshal(holding, inMode))
    {
    }

    const Race* race = nullptr;
    Mode mode = Mode::Peaceful;
    Counts held{};
    Counts army{};
};

using Parties = std::array<Party, 2>;

struct Initiative
{
    enum class Reason : std::uint8_t { NoArmies, NoTarget, OnlyArmy, LowerRank, Toss };

    Reason reason = Reason::NoArmies;
    int attacker = 0; ///< one of the two parties
    bool blocked = false; ///< the other was chosen, but its raid was stopped

    bool isFight() const { return reason >= Reason::OnlyArmy; }
};

/// `coin` is the party that wins a toss, if there is one.
Initiative whoAttacks(const Parties& parties, int coin, const Rules& rules);
/// The troops and high guard that count for blocking a raid.
std::int64_t blockingHeads(const Party& party, const Rules& rules);
/// The attacker's army, and what meets it.
std::array<Force, 2> sidesOf(const Party& attacker, const Party& defender);

/// A fight. Its arrays have the attacker first.
struct Clash
{
    enum class Result : std::uint8_t { Patrol, Raid, Held, Taken };

    /// `luck` is that of each volley.
    Clash(const Party& attacker, const Party& defender, std::array<int, 2> luck, const Rules& rules);

    std::int64_t lost(int side, int kind) const;

    std::array<Force, 2> survivors;
    std::array<Volley, 2> volleys;
    std::array<std::int64_t, 2> strength{}; ///< in an invasion
    Result result = Result::Patrol;
};

} // namespace muster::planets4
