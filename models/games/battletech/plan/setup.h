// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/item.h"

// A plan in the game's own types.

namespace muster::battletech {

constexpr int mostGuns = 32;
constexpr int mostItems = 200;

/// A set of guns has a bit for each.
constexpr std::uint32_t gunBit(int gun)
{
    return 1U << static_cast<unsigned>(gun);
}

struct Gun
{
    int item = 0;
    bool needsAmmo = false;
    std::vector<int> feeds; ///< the items that hold its rounds
};

/// How a row stands for the charts and tables.
struct ChartPose
{
    double moved = 0;
    std::optional<int> pips;
    double heat = 0;
    std::optional<int> check;
    std::bitset<stanceCount> stances;

    bool is(Stance stance) const { return stances[ordinal(stance)]; }
};

/// What all the units of a row have in common.
struct UnitDesign
{
    RowRef ref;
    Side side = Side::Attacker;
    bool isEstimated = false;
    bool guessesBlows = false; ///< its type does not give their figures
    std::string label;
    std::vector<Point> places; ///< one for each fielded unit
    double heading = 0;

    UnitStatus bare; ///< the chassis and its pilot, without equipment
    double tons = 0;
    std::array<WayCosts, 2> wayCosts{}; ///< at a walk, and at a sprint
    Ballistics blow; ///< in melee
    Ballistics drop; ///< in a death from above
    Plating plating; ///< as it counts in a fight
    Plating worn; ///< what it has lost of that before this one
    int injuries = 0;
    double heatCarried = 0;
    double instabilityCarried = 0;
    std::vector<Item> items; ///< the first has no place, and holds the effects of the unit itself
    std::vector<Gun> guns; ///< by location
    std::array<std::vector<int>, mostParts> filled; ///< the item in each slot that has one, by location
    std::array<std::vector<int>, mostParts> mounted; ///< the items, by location
    std::vector<int> firingOrder; ///< the most damage for its heat first
    std::vector<int> byReach; ///< the longest medium range first

    std::optional<double> keepRange;
    double heatRisk = 0;
    int calledPart = CentreTorso;
    Doctrine doctrine = Doctrine::ByLoadout;
    bool isComputer = false;
    ChartPose pose;

    const Item& itemOf(int gun) const { return items[guns[gun].item]; }
};

struct Setup
{
    Rules rules;
    std::vector<Patch> patches;
    std::vector<UnitDesign> designs; ///< one for each row, in plan order
    std::vector<int> precisionStrikes; ///< for each lance
    FirstMove firstMove = FirstMove::Toss;
    bool isUnplaced = false; ///< the field is open, and no row has a position or a heading
    int rounds = 0;
    double range = 0;
    Clearance shownClearance = Clearance::Clear;
    bool showsSpotter = false;
    Problems problems; ///< found in reading
};

/// The same unit with this weapon, and no other.
UnitDesign armedOnlyWith(UnitDesign design, const Rules& rules, const Entry& weapon);

/// One row by itself, which stands nowhere.
UnitDesign readDesign(const Plan& plan, const Rules& rules, const Row& row, RowRef ref, Problems& problems);

/// What is beyond `mostGuns` and `mostItems` is left out, and noted as a problem.
Setup readSetup(const Plan& plan);

/// The rules of a plan's settings. A list of the wrong length is passed over, and noted in `problems`.
Rules readRules(const Fields& settings, Problems& problems);
/// Brings the settings that a release saved under earlier rules up to these.
void upgradeSettings(Fields& settings);

} // namespace muster::battletech
