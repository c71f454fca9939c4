// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/doctrines.h"
#include "models/plan/catalogue.h"

namespace muster::empire {

namespace kinds {
inline constexpr const char* ship = "ship";
inline constexpr const char* cybertron = "cybertron";
inline constexpr const char* droid = "droid";
inline constexpr const char* planet = "planet";
inline constexpr const char* mine = "mine";
inline constexpr const char* upgrade = "upgrade";
} // namespace kinds

/// Sets of editions, for what only some of them have.
namespace editions {
inline const Scopes classic{keyOf(EditionId::Classic)};
inline const Scopes next{keyOf(EditionId::Next)};
inline const Scopes arena{keyOf(EditionId::Arena)};
inline const Scopes notClassic{next[0], arena[0]};
inline const Scopes notArena{classic[0], next[0]};
inline const Scopes all{classic[0], next[0], arena[0]};
} // namespace editions

// settings.cpp has the keys of the bulletin board's settings.
namespace keys {

// Settings.
inline const Key<EditionId> edition("edition");
inline const Key<EditionId> figuresOf("figuresOf");
inline const Key<Mode> mode("mode");
inline const Key<int> range("range");
inline const Key<int> timeLimit("timeLimit");
inline const Key<int> spread("spread"); ///< also of a row
inline const Key<bool> staging("staging");
inline const Key<bool> randomNebulas("randomNebulas");
inline const Key<bool> salvageSpies("salvageSpies");
inline const Key<bool> drawsClocks("clocks");
inline const Key<double> cloakLeak("cloakLeak");
inline const Key<Value::List> wormholes("wormholes");
inline const Key<Value::List> nebulas("nebulas");
inline const Key<int> x("x"); ///< this and the rest are their columns
inline const Key<int> y("y");
inline const Key<int> exitX("exitX");
inline const Key<int> exitY("exitY");

// A ship's marks and class.
inline const Key<int> phaser("phaser");
inline const Key<int> shield("shield");
inline const Key<std::vector<Upgrade>> upgrades("upgrades"); ///< also of a planet
inline const Key<int> classNumber("class");
inline const Key<int> damf("damf");
inline const Key<int> maxPhaser("maxPhaser");
inline const Key<int> maxShield("maxShield");
inline const Key<int> torpedoTubes("torpedoTubes");
inline const Key<int> missileTubes("missileTubes");
inline const Key<bool> decoyLauncher("decoyLauncher");
inline const Key<bool> jammerLauncher("jammerLauncher");
inline const Key<bool> zipperLauncher("zipperLauncher");
inline const Key<bool> mineLauncher("mineLauncher");
inline const Key<bool> cloak("cloak");
inline const Key<bool> planetAttack("planetAttack");
inline const Key<bool> cybFiresFirst("cybFiresFirst");
inline const Key<int> acceleration("acceleration");
inline const Key<int> warp("warp");
inline const Key<int> tons("tons");
inline const Key<int> scanRange("scanRange");
inline const Key<int> points("points");
inline const Key<int> price("price");
inline const Key<int> cybPursuers("cybPursuers");
inline const Key<int> lowestClassPursued("lowestClassPursued");
inline const Key<int> npcCount("npcCount");
inline const Key<int> toughness("toughness");
inline const Key<int> faction("faction");
inline const Key<unsigned> loadout("loadout");
inline const Key<Temper> temper("temper");

// A player's orders.
inline const Key<Doctrine> doctrine("doctrine");
inline const Key<int> reaction("reaction");
inline const Key<int> distance("distance");
inline const Key<int> charge("charge");
inline const Key<int> leastShot("leastShot");
inline const Key<int> decoysOut("decoysOut");
inline const Key<int> retreatAt("retreatAt");
inline const Key<int> disconnectAt("disconnectAt");
inline const Key<double> aimError("aimError");
inline const Key<bool> lures("transponder");
inline const Key<Value::List> commands("commands");
inline const Key<int> at("at"); ///< this and the next are its columns
inline const Key<std::string> command("command");

// A ship's state at the start, and its player's standing.
inline const Key<int> speed("speed");
inline const Key<int> phaserCharge("phaserCharge");
inline const Key<int> shieldCharge("shieldCharge");
inline const Key<int> flux("flux");
inline const Key<double> damage("damage");
inline const Key<bool> shieldsUp("shieldsUp");
inline const Key<bool> cloaked("cloaked");
inline const Key<bool> inCombat("inCombat");
inline const Key<int> rank("rank");
inline const Key<int> kills("kills");
inline const Key<int> planetsOwned("planetsOwned");
inline const Key<std::int64_t> score("score");
inline const Key<std::int64_t> killScore("killScore");
inline const Key<std::int64_t> cash("cash");

// The explorer, beside some of the above.
inline const Key<int> targetSpeed("targetSpeed");
inline const Key<std::string> system("system");

// Planets, mines and upgrades.
inline const Key<int> phaserBoost("phaserBoost");
inline const Key<int> shieldBoost("shieldBoost");
inline const Key<bool> offersMaintenance("offersMaintenance");
inline const Key<bool> restocked("restocked");
inline const Key<std::string> password("password");
inline const Key<int> fuse("fuse");
inline const Key<Upgrade> fits("fits");

/// How many of an item a ship or a planet has.
inline Key<std::int64_t> stock(Item item)
{
    return Key<std::int64_t>(keyOf(item));
}

} // namespace keys

} // namespace muster::empire
