// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/schema.h"

// A plan in the game's own types.

namespace muster::battletech {

constexpr int mostGuns = 32;
constexpr int mostItems = 200;

/// A catalogue entry of equipment.
struct Item
{
    enum class Kind : std::uint8_t { Weapon, Ammo, Gear };

    std::string name;
    int part = 0;
    int size = 1;
    double tons = 0;
    std::vector<Effect> effects;
    Kind kind = Kind::Gear;
    bool isEstimated = false;

    bool isLost = false; ///< in an earlier fight, like the next
    int roundsUsed = 0;

    int rounds = 0;
    std::string ammo; ///< folded
    Ballistics ballistics;
    Category category = Category::Energy;
    std::array<std::string, 3> family; ///< category, type and subtype, folded, for an effect to match

    double sinking = 0;
    double probeRadius = 0;
    double ecmRadius = 0;
    bool isJet = false;
    bool needsEcm = false;
    Sensor probe = Sensor::Mech; ///< `Mech` means that it is no probe
    Ecm ecm = Ecm::None;
    Concealment concealment = Concealment::None;
    FireControl fireControl = FireControl::None;

    bool isOfTheBook() const;
    bool isOfTheMod() const;
    /// ECM under either rule set.
    bool isEcm() const;
    /// Takes away what the rule set does not know.
    void confineTo(Detection detection);
};

Item readItem(const Entry& entry);

inline FieldReader effectCells(const Value& record)
{
    return {effectsField().columns, record.fields()};
}
/// Leaves out those that have a fault.
std::vector<Effect> readEffects(const Value::List& records);
/// What is wrong with one record of effects, and the remedy; empty if nothing.
Text faultOfEffect(const Value& record);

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
    std::string label;
    bool isEstimated = false;
    std::vector<Point> places; ///< one for each fielded unit
    double heading = 0;

    UnitStatus bare; ///< the chassis and its pilot, without equipment
    double tons = 0;
    double walk = 0;
    double sprint = 0;
    double stability = 100;
    Plating plating; ///< as it counts in a fight
    Plating worn; ///< what it has lost of that before this one
    int injuries = 0;
    std::vector<Item> items; ///< the first has no place, and holds the effects of the unit itself
    std::vector<Gun> guns; ///< by location
    std::vector<int> firingOrder; ///< the most damage for its heat first
    std::vector<int> byReach; ///< the longest medium range first

    Doctrine doctrine = Doctrine::ByLoadout;
    std::optional<double> keepRange;
    double heatRisk = 0;
    int calledPart = CentreTorso;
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
    int rounds = 0;
    double range = 0;
    Clearance shownClearance = Clearance::Clear;
    bool showsSpotter = false;
    Problems problems; ///< found in reading
};

/// The same unit with this weapon, and no other.
UnitDesign armedOnlyWith(UnitDesign design, const Rules& rules, const Entry& weapon);

/// What is beyond `mostGuns` and `mostItems` is left out, and noted as a problem.
Setup readSetup(const Plan& plan);

/// The rules of a plan's settings. A list of the wrong length is passed over, and noted in `problems`.
Rules readRules(const Fields& settings, Problems& problems);

} // namespace muster::battletech
