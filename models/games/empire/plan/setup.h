// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/keys.h"
#include "models/games/empire/plan/orders.h"
#include "models/games/empire/rules/space.h"
#include "models/games/empire/rules/trade.h"
#include "models/games/empire/rules/weapons.h"

#include <bitset>

// A plan in the game's own types.

namespace muster::empire {

struct ShipClass
{
    Pilot pilot = Pilot::Player;
    int number = 0;
    int maxPhaser = 0;
    int maxShield = 0;
    BySystem fitted{}; ///< the number of tubes, and otherwise 0 or 1
    bool attacksPlanets = false;
    int acceleration = 0;
    int warp = 0;
    double tons = 0;
    std::int64_t price = 0;
    int points = 0;
    double scanRange = 0;
    int damf = 100;
    bool drawsFire = false; ///< Cybertrons shoot it unprovoked
    int pursuers = 0;
    int lowestPursued = 0;
    int inGame = 0;
    int toughness = 0;
    int faction = 0;
    unsigned loadout = 0;
    Temper temper = Temper::Transport;

    bool mayFit(Upgrade upgrade) const { return (loadout & bitOf(upgrade)) != 0; }
    bool isBase() const { return pilot == Pilot::Cybertron && warp == 0; }
    /// A code that the game does not know is taken for a transport's.
    Breed breed() const { return loadout >= 1 && loadout <= 6 ? static_cast<Breed>(loadout - 1) : Breed::Transport; }
};

/// The lowest and the highest mark that ge-next draws for a class whose top mark is `most`.
inline std::pair<int, int> drawnMarks(Pilot pilot, int most)
{
    return pilot == Pilot::Droid ? std::pair(std::min(1, most), most) : std::pair(most / 2, most / 2 * 2);
}

/// How a player flies.
struct Conduct
{
    Doctrine doctrine = Doctrine::Close;
    int reaction = 1; ///< seconds from one command to the next
    double aimError = 0;
    int spread = 1;
    int charge = 0; ///< of a missile
    double distance = 0; ///< at which the doctrine fights
    int leastShot = 1;
    int decoys = 0; ///< to keep out while under fire
    int retreatAt = 100;
};

struct TimedOrder
{
    int second = 0;
    Order order;
};

/// A ship, planet or mine: its row in the plan, and its place on the map.
struct Unit
{
    RowRef ref;
    int row = 0; ///< in plan order
    Side side = Side::Attacker;
    std::string name;
    Point at;
};

struct ShipPlan : Unit
{
    ShipClass type;
    int phaser = 0; ///< a middling mark, where it is drawn for each battle
    int shield = 0;
    bool drawsPhaser = false;
    bool drawsShield = false;
    Stock stock{};
    std::bitset<allItems.size()> drawsStock;
    unsigned upgrades = 0;
    bool lures = false; ///< its transponder asks for more pursuers, rather than fewer

    double heading = 0;
    double speed = 0;
    bool shieldsUp = true;
    std::optional<int> shieldCharge; ///< full if absent
    int phaserCharge = fullPhaserCharge;
    double damage = 0;
    int flux = freshFlux;
    bool isCloaked = false;
    bool isInCombat = false;

    Standing standing;
    Conduct conduct;
    std::vector<TimedOrder> script; ///< earliest first
    std::optional<int> hangsUpAt;

    bool isPlayer() const { return type.pilot == Pilot::Player; }
    bool meansToLand() const;
    bool has(Upgrade upgrade) const { return (upgrades & bitOf(upgrade)) != 0; }
    double vulnerability() const { return vulnerabilityOf(type.damf, has(Armor)); }
};

struct PlanetPlan : Unit
{
    Stock stock{};
    int number = 1; ///< within its sector
    int password = 0;
    bool isStake = false; ///< taking or holding it decides the battle
    bool offersMaintenance = false; ///< this and the rest are for the arena
    bool isRestocked = false;
    int phaserBoost = 0;
    int shieldBoost = 0;
    unsigned upgrades = 0;
};

struct MinePlan : Unit
{
    int fuse = 1;
    int layer = nobody;
};

struct Wormhole
{
    Point mouth;
    Point exit;
};

struct Setup
{
    Rules rules;
    Mode mode = Mode::Battle;
    bool isMatch = false; ///< an arena with a player on each side
    int staging = 0; ///< seconds before a match
    int timeLimit = 0; ///< with the staging
    int galaxyRadius = 0;
    double scanShare = 1; ///< of a player's scanner range
    double range = 0;
    int spread = 1;
    bool drawsClocks = true;
    bool drawsNebulas = false;
    double leakChance = 0;
    std::vector<ShipPlan> ships;
    std::vector<PlanetPlan> planets;
    std::vector<MinePlan> mines;
    std::vector<Wormhole> wormholes;
    std::vector<Sector> nebulas;

    /// The galaxy's north-west corner has both coordinates at the first, and the south-east one at the second.
    double lowerEdge() const { return -sectorSize * galaxyRadius; }
    double upperEdge() const { return sectorSize * (galaxyRadius + (rules.edition.boundaryTurnsShipsBack ? 1 : 0)); }
    double scanRangeOf(const ShipPlan& ship, unsigned upgrades) const;
    /// The first ship of a side; nothing if it has none.
    const ShipPlan* leadOf(Side side) const;
};

ShipClass classOf(const Entry& type, const Fields& overrides = {});
/// The plan may have obstacles.
Setup readSetup(const Plan& plan);
/// The first ship of each row.
std::vector<const ShipPlan*> rowLeads(const Setup& setup);
/// A row by itself, as one that is benched or is not in the plan.
ShipPlan shipOf(const Plan& plan, const Rules& rules, const Entry& type, const Row& row);
PlanetPlan planetOf(const Entry& type, const Row& row);
/// Whether the class can send this arm against a planet.
bool canLand(const Rules& rules, const ShipClass& type, Item arm);

std::vector<FieldReader> recordsOf(const FieldReader& fields, const Key<Value::List>& key);
/// Of a wormhole or a nebula.
Point placeIn(const FieldReader& record);

} // namespace muster::empire
