// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <array>
#include <optional>

// The formulas of ground combat. They work on counts, so a million troops cost no more than one, and in whole
// numbers, so that ties are exact.

namespace muster::planets4 {

/// Indexes a Counts.
enum Kind : std::uint8_t {
    Colonist,
    Crew,
    Troop,
    HighGuard,
    Fighter1,
    Fighter2,
    Fighter3,
    Assault1,
    Assault2,
    Assault3,
    Turret,
    AaGun,
};
inline constexpr int kindCount = AaGun + 1;

enum TargetClass : std::uint8_t { Soldiers, Armour, Air, City };
inline constexpr int classCount = City + 1;

enum class Mode : std::uint8_t { Peaceful, RoamingDefense, DeepPatrol, AttackAndRun, Crush, Capture };
inline constexpr std::array allModes{
    Mode::Peaceful, Mode::RoamingDefense, Mode::DeepPatrol, Mode::AttackAndRun, Mode::Crush, Mode::Capture};
inline constexpr int modeCount = allModes.size();

enum class Special : std::uint8_t { None, Centaur, Borg, Uea };

using Counts = std::array<std::int64_t, kindCount>;

inline constexpr std::int64_t mostOfKind = 50'000'000;
inline constexpr std::int64_t mostAaGuns = 10'000;
/// Power and strength are counted in ten-thousandths.
inline constexpr std::int64_t powerScale = 10'000;
/// A rating is a power times a percentage.
inline constexpr std::int64_t ratingScale = powerScale * 100;
/// Fire is a rating times the percentages for psi and for rushing back.
inline constexpr std::int64_t fireScale = ratingScale * 100 * 100;

constexpr bool isPersonnel(int kind)
{
    return kind <= HighGuard;
}
constexpr bool isFighter(int kind)
{
    return kind >= Fighter1 && kind <= Fighter3;
}
constexpr bool isAssaultUnit(int kind)
{
    return kind >= Assault1 && kind <= Assault3;
}
constexpr bool isGun(int kind)
{
    return kind >= Turret;
}
/// None for high guard and AA guns, which phase 1 cannot touch.
constexpr std::optional<TargetClass> classOf(int kind)
{
    if (kind == HighGuard || kind == AaGun)
        return std::nullopt;
    if (isPersonnel(kind))
        return kind == Colonist ? City : Soldiers;
    return isFighter(kind) ? Air : Armour;
}
constexpr bool isPatrol(Mode mode)
{
    return mode == Mode::RoamingDefense || mode == Mode::DeepPatrol;
}
constexpr bool isInvasion(Mode mode)
{
    return mode >= Mode::Crush;
}
/// The mode in which a base would invade.
constexpr Mode invasionMode(Mode mode)
{
    return isInvasion(mode) ? mode : Mode::Capture;
}

/// The battle's settings. Shares and ratios are percentages.
struct Rules
{
    bool alwaysTosses = false;
    std::array<int, modeCount> rank{};
    int blockRatio = 0;
    bool blockCountsArmy = false;
    int rushBack = 0; ///< what a returning army is still worth
    int lethality = 0;
    int luckSpread = 0;
    Counts toughness{};
    int psiStep = 0;
    int psiCap = 0;
    int droneDraft = 0;
    int crushPrisoners = 0;
};

struct Race
{
    Special special = Special::None;
    int captureRatio = 0;
    Counts power{};
    std::array<std::array<std::int64_t, classCount>, kindCount> rating{};
};

/// Indexes a Force: at full value, or hurrying home.
enum Post : std::uint8_t { Ready, Rushing };
inline constexpr std::array bothPosts{Ready, Rushing};

/// One side of a fight.
struct Force
{
    const Race* race = nullptr;
    std::array<Counts, 2> units{};

    std::int64_t count(int kind) const { return units[Ready][kind] + units[Rushing][kind]; }
};

struct Volley
{
    int luck = 100;
    std::array<Wide, classCount> fire{};
    std::array<std::int64_t, classCount> pool{};
    std::array<Counts, 2> lost{};
};

std::int64_t total(const Counts& counts);
std::int64_t personnel(const Counts& counts);

int marchingPercent(Mode mode, int kind);
Counts marshal(const Counts& held, Mode mode);
/// The fewest of a kind that a base must hold for so many to march.
std::int64_t heldToSend(std::int64_t marching, Mode mode, int kind);
/// The drones that become troops.
std::int64_t draftOf(const Counts& held, const Race& race, const Rules& rules);

int psiPercent(const Force& force, int kind, const Rules& rules);
int rushPercent(Post post, const Rules& rules);

Wide fireOf(const Force& force, int kind, int targetClass, const Rules& rules);
std::int64_t poolOf(const Force& force, int targetClass, const Rules& rules);
/// The share of a class that so much fire kills.
double shareKilled(Wide fire, std::int64_t pool, int luck, const Rules& rules);
/// That share of `count`, rounded half up.
std::int64_t killed(std::int64_t count, Wide fire, std::int64_t pool, int luck, const Rules& rules);
/// Takes the losses off `target`.
Volley fireVolley(const Force& shooter, Force& target, int luck, const Rules& rules);

std::int64_t strengthOf(const Force& force, Post post, int kind, const Rules& rules);
std::int64_t strengthOf(const Force& force, const Rules& rules);
/// The strength that an invader must exceed.
std::int64_t captureLine(std::int64_t defence, const Race& invader);

/// A base as it comes to a meeting.
struct Party
{
    const Race* race = nullptr;
    Mode mode = Mode::Peaceful;
    Counts held{};
    Counts army = marshal(held, mode);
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
