// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/captain.h"

#include "models/games/empire/fight/ending.h"
#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

// Weapons and countermeasures.

bool mayFight(const Situation& situation)
{
    return !situation.state.shelters(situation.ship.at);
}

bool isUpToSpeed(const Ship& ship)
{
    return ship.speed > 0 && ship.speed == ship.orderedSpeed;
}

bool wouldStrikeFriend(const Situation& situation, const Beam& beam, double aim)
{
    const Ship& ship = situation.ship;
    return !situation.state.edition.beamsSpareFriends
        && std::ranges::any_of(situation.state.ships, [&](const Ship& other) {
               return &other != &ship && other.isInPlay() && !situation.isEnemy(other)
                   && powerAgainst(situation.state, ship, beam, other)
                   && isInArc(situation.state.rules, beam, aim, headingBetween(ship.at, other.at));
           });
}

Order shotAt(const Situation& situation, const Beam& beam, Point place)
{
    Order order{Verb::FirePhaser, std::round(situation.ship.bearingOf(place))};
    if (!beam.isHyper)
        order.second = beam.spread;
    return wouldStrikeFriend(situation, beam, situation.ship.heading + order.first) ? Order() : order;
}

/// Whether the captain has had the time to read of another's last shot, and to answer it.
bool hasNoticed(const Situation& situation, const Ship& other)
{
    constexpr int secondsToRead = 2;
    return situation.state.now - other.openedAt >= secondsToRead + situation.conduct.reaction;
}

/// A shot opens the shields, so a captain waits for the enemy players to have spent their phasers. As they may wait
/// too, it now and then goes first. The game's own ships fire when they will, so waiting for them gains nothing.
bool isTimeToOpen(const Situation& situation)
{
    const Ship& ship = situation.ship;
    return ship.mind.isKeen || !ship.shield.isUp()
        || std::ranges::none_of(situation.state.ships, [&](const Ship& other) {
               return other.isPlayer() && situation.isEnemy(other) && other.isInPlay() && other.works(Phaser)
                   && other.plan->conduct.doctrine != Doctrine::Flee
                   && (other.phaserCharge >= leastPhaserCharge || !hasNoticed(situation, other))
                   && powerAgainst(
                          situation.state, other, {other.isInHyperspace(), other.phaserMark, fullPhaserCharge, 1}, ship)
                          .value_or(0)
                   >= 1;
           });
}

/// Whether a beam of this power is worth opening the shields for.
bool getsThrough(const Situation& situation, const Beam& beam, const Ship& target, int power)
{
    const Ship& ship = situation.ship;
    const bool isOpen = !target.shield.isUp()
        && (target.shield.state == Shield::State::Broken || !target.isPlayer() || hasNoticed(situation, target));
    if (beam.isHyper || isOpen || !ship.shield.isUp())
        return true;
    // In classic, even a deflected hit can break a system of a damaged ship.
    if (!situation.state.edition.damagesByLocation && target.damage > 20)
        return isTimeToOpen(situation);
    const auto isFriend
        = [&](const Ship& other) { return other.isInPlay() && !situation.isEnemy(other) && other.works(Phaser); };
    constexpr int usualTorpedo = 20;
    const int own = target.shield.drainOf(power);
    const auto drain = own * std::ranges::count_if(situation.state.ships, isFriend)
        + target.torpedoes.size() * target.shield.drainOf(usualTorpedo);
    const int ticksToCharge = (beam.charge + 10 * beam.mark - 1) / (10 * beam.mark);
    return own > 0 && (drain >= target.shield.charge - 2 || drain > 3 * target.shield.mark * ticksToCharge)
        && isTimeToOpen(situation);
}

bool canLaunch(const Situation& situation, const Ship& target, Item kind)
{
    return !target.inbound(kind).isFull() && mayFight(situation)
        && obstacleToLaunch(situation.state, situation.ship, kind, target.index, situation.conduct.charge)
        == Refusal::None
        && isListed(situation.state, situation.ship, target) && isTimeToOpen(situation);
}

/// If the target cannot be attacked, the nearest enemy is tried.
template<typename Attempt>
Order againstTargetOrNearest(const Situation& situation, const Attempt& attempt)
{
    const Order order = situation.target ? attempt(*situation.target) : Order();
    return order.verb == Verb::None && situation.nearest && situation.nearest != situation.target
        ? attempt(*situation.nearest)
        : order;
}

Order raiseShields(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool canRaise = ship.shield.state == Shield::State::Down && ship.orderedSpeed < warpOne
        && obstacleToShield(situation.state, ship, true) == Refusal::None
        && hasFlux(situation.state, ship, 100 * ship.shield.mark);
    return {canRaise ? Verb::ShieldsUp : Verb::None};
}

Order fireAtTarget(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    if (!situation.nearest || obstacleToBeam(state, ship) != Refusal::None || !mayFight(situation))
        return {};
    const Beam beam = beamOf(ship, situation.conduct.spread);
    return againstTargetOrNearest(situation, [&](const Ship& target) -> Order {
        const int power = wholeAs(powerAgainst(state, ship, beam, target).value_or(0));
        if (power < situation.conduct.leastShot || !getsThrough(situation, beam, target, power))
            return {};
        if (isSpared(state, ship, target))
            return {.verb = Verb::Lock, .target = target.index};
        return shotAt(situation, beam, target.at);
    });
}

Order fireBlind(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool isRecent
        = ship.mind.lastSeenAt != nobody && (!situation.isScanning || situation.state.now - ship.mind.lastSeenAt <= 60);
    if (situation.nearest || !isRecent || ship.isInHyperspace()
        || obstacleToBeam(situation.state, ship) != Refusal::None || !mayFight(situation)
        || !isNearer(ship.at, ship.mind.lastSeen, sectorSize))
        return {};
    return shotAt(situation, beamOf(ship, widestSpread), ship.mind.lastSeen);
}

Order launchTorpedo(const Situation& situation)
{
    if (situation.ship.stock[Torpedoes] == 0 || situation.ship.isInHyperspace())
        return {};
    return againstTargetOrNearest(situation, [&](const Ship& target) {
        return Order{
            .verb = canLaunch(situation, target, Torpedoes) ? Verb::LaunchTorpedo : Verb::None, .target = target.index};
    });
}

Order launchMissile(const Situation& situation)
{
    constexpr int fluxToKeep = 5000;
    const Rules& rules = situation.state.rules;
    const Ship& ship = situation.ship;
    const int charge = situation.conduct.charge;
    if (ship.stock[Missiles] == 0 || (ship.stock[FluxPods] == 0 && ship.flux - missileFlux(rules, charge) < fluxToKeep))
        return {};
    return againstTargetOrNearest(situation, [&](const Ship& target) {
        const bool arrives = canLaunch(situation, target, Missiles)
            && flightOf(
                rules, Projectile::launchedAt(Missiles, distanceBetween(ship.at, target.at), charge), target.speed)
                   .hits;
        return Order{
            .verb = arrives ? Verb::LaunchMissile : Verb::None, .first = logged(charge), .target = target.index};
    });
}

Order launchDecoy(const Situation& situation)
{
    const Ship& ship = situation.ship;
    if (ship.stock[Decoys] == 0 || ship.decoys.size() >= situation.conduct.decoys)
        return {};
    const auto canBeLured
        = [&](const Inbound& inbound) { return !inbound.isStalled && !inbound.projectile.hits(situation.state.rules); };
    const bool helps
        = std::ranges::any_of(ship.torpedoes, canBeLured) || std::ranges::any_of(ship.missiles, canBeLured);
    return {helps && obstacleToDecoy(situation.state, ship) == Refusal::None ? Verb::LaunchDecoy : Verb::None};
}

Order zipMines(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    // The ship makes up to two more moves before the mines go off.
    const double clearance = blastRadius + 2 * std::max(ship.speed, ship.orderedSpeed) / speedPerUnit;
    bool isWorthIt = false;
    for (const Mine& mine : state.mines) {
        if (isNearer(ship.at, mine.at, clearance))
            return {};
        isWorthIt |= situation.isHostile(mine) && mine.fuse > 1
            && isNearer(ship.at, mine.at, std::min(30'000.0, ship.scanRange));
    }
    return {isWorthIt && obstacleToLauncher(state, ship, Zippers) == Refusal::None ? Verb::LaunchZipper : Verb::None};
}

Order layMine(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    if (!situation.hasEnemyWithin(20'000) || !isUpToSpeed(ship)
        || dot(ship.course, situation.nearest->at - ship.at) >= 0 || obstacleToMine(state, ship) != Refusal::None
        || std::ranges::any_of(
            state.mines, [&](const Mine& mine) { return isNearer(ship.at, mine.at, blastRadius / 2); }))
        return {};
    const auto ticksToCover = [](double distance, double speed) { return distance * speedPerUnit / (2 * speed); };
    const double ticksToClear = std::ceil(ticksToCover(blastRadius, ship.speed)) + 1;
    const double ticksToArrive = std::round(
        ticksToCover(distanceBetween(ship.at, situation.nearest->at), std::max(fullImpulse, situation.nearest->speed)));
    if (ticksToClear > longestFuse)
        return {};
    return {Verb::LayMine, std::clamp<double>(ticksToArrive, ticksToClear, longestFuse)};
}

Order jamPursuer(const Situation& situation)
{
    const bool jams = situation.hasEnemyWithin(20'000) && situation.ship.jamTicks == 0 && isUpToSpeed(situation.ship)
        && obstacleToLauncher(situation.state, situation.ship, Jammers) == Refusal::None;
    return {jams ? Verb::LaunchJammer : Verb::None};
}

Order feedCloak(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool wouldFail = ship.isCloaked() && ship.stock[FluxPods] > 0
        && !hasFlux(situation.state, ship, situation.state.bbs.cloakFlux + 100 * ship.shield.mark + 100);
    return {wouldFail ? Verb::LoadPod : Verb::None};
}

Order cloak(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool cloaks = situation.target && situation.distance > situation.conduct.distance + 1000
        && situation.distance < 20'000 && !ship.isCloaked() && ship.works(Cloak) && !ship.isInHyperspace()
        && ship.orderedSpeed < warpOne && (ship.stock[FluxPods] > 0 || ship.flux >= 2 * situation.state.bbs.cloakFlux);
    return {cloaks ? Verb::CloakOn : Verb::None};
}

Order decloak(const Situation& situation)
{
    const bool isTime = situation.ship.isCloaked() && situation.target
        && (situation.distance <= situation.conduct.distance || situation.distance > 30'000);
    return {isTime ? Verb::CloakOff : Verb::None};
}

// The helm, and planets.

/// Where a ship leaves hyperspace, to have its shields up before beams can hurt it.
constexpr double dropOutDistance = 15'000;
constexpr double safeDistance = 30'000;

template<typename Test>
int nearestPlanet(const Situation& situation, const Test& suits)
{
    const std::vector<Planet>& planets = situation.state.planets;
    const auto away = [&](int planet) { return squaredDistance(situation.ship.at, planets[planet].plan->at); };
    int found = nobody;
    for (int planet = 0; planet < std::ssize(planets); ++planet)
        found = suits(planet) && (found == nobody || away(planet) < away(found)) ? planet : found;
    return found;
}

int planetToAssault(const Situation& situation)
{
    return nearestPlanet(situation, [&](int index) {
        const Planet& planet = situation.state.planets[index];
        return canHurt(situation.state, situation.ship, Fighters, planet)
            || canHurt(situation.state, situation.ship, Troops, planet);
    });
}

Order orbitIfNear(const Situation& situation, int planet)
{
    if (obstacleToOrbit(situation.state, situation.ship, planet) != Refusal::None)
        return {};
    return {.verb = Verb::Orbit, .first = logged(situation.state.planets[planet].plan->number), .target = planet};
}

Order flyToPlanet(const Situation& situation, int planet)
{
    return situation.approach(situation.state.planets[planet].plan->at, 1500, orbitReach / 2);
}

Order maintenanceOrder(const Situation& situation)
{
    const Ship& ship = situation.ship;
    if (ship.isInMaintenance)
        return {Verb::Wait};
    if (ship.orbit == nobody || ship.damage < 10)
        return {};
    const Planet& planet = situation.state.planets[ship.orbit];
    const int password = planet.owner == ship.side() ? planet.plan->password : 0;
    const bool isOffered = obstacleToMaintenance(situation.state, ship, password) == Refusal::None;
    return {.verb = isOffered ? Verb::Maintain : Verb::None, .password = password};
}

Order runIfThreatened(const Situation& situation)
{
    if (!situation.hasEnemyWithin(safeDistance))
        return situation.stop();
    return situation.runFrom(situation.nearest->at, situation.topSpeed());
}

Order mindMines(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const Ship* target = situation.target;
    const double wary = blastRadius + ship.speed / speedPerUnit;
    const auto isThreat
        = [&](const Mine& mine) { return isNearer(ship.at, mine.at, wary) && situation.isHostile(mine); };
    // With the target at hand, the rules that follow stay at impulse by themselves.
    if (std::ranges::none_of(situation.state.mines, isThreat)
        || (target && !target->isInHyperspace() && situation.distance < dropOutDistance))
        return {};
    return situation.steer(target ? target->at - ship.at : ship.orderedCourse, fullImpulse);
}

Order closeIn(const Situation& situation)
{
    const Ship* target = situation.target;
    if (!target)
        return {};
    const Ship& ship = situation.ship;
    const Point offset = target->at - ship.at;
    // An enemy that attacks leaves hyperspace by itself, so only one that is getting away is chased.
    if (target->isInHyperspace() && target->orderedSpeed >= warpOne && dot(target->course, offset) > 0
        && !ship.isCloaked()) {
        const double gain = std::clamp(situation.distance - 3000, 0.0, situation.topSpeed());
        return situation.steer(offset, std::min(situation.topSpeed(), target->speed + gain));
    }
    const double distance = situation.conduct.distance;
    if (situation.distance <= distance)
        return situation.stop();
    return situation.distance < dropOutDistance
        ? situation.steer(offset, fullImpulse)
        : situation.approach(target->at, std::max(dropOutDistance, distance), 0);
}

Order keepDistance(const Situation& situation)
{
    if (situation.target && situation.distance < situation.conduct.distance - 1000)
        return situation.runFrom(situation.target->at, fullImpulse);
    return closeIn(situation);
}

Order search(const Situation& situation)
{
    const Ship* mark = situation.nearestMark();
    return mark ? situation.approach(mark->at, dropOutDistance, 0) : situation.stop();
}

Order run(const Situation& situation)
{
    if (!situation.nearest)
        return {};
    const Order order = situation.runFrom(situation.ship.at - situation.wayOut(), situation.topSpeed());
    return order.verb == Verb::Wait ? Order() : order;
}

Order leaveGame(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool leaves = situation.isScanning && !situation.state.setup.isMatch && !isHeldByTimer(situation.state, ship)
        && !ship.isDoomed() && !situation.hasEnemyWithin(safeDistance);
    return {leaves ? Verb::Exit : Verb::None};
}

Order maintain(const Situation& situation)
{
    return situation.hasEnemyWithin(safeDistance) ? Order() : maintenanceOrder(situation);
}

Order landForces(const Situation& situation)
{
    const Ship& ship = situation.ship;
    if (ship.orbit == nobody)
        return {};
    for (const Item arm : {Fighters, Troops}) {
        if (canHurt(situation.state, ship, arm, situation.state.planets[ship.orbit]))
            return {arm == Troops ? Verb::SendTroops : Verb::SendFighters, logged(ship.stock[arm])};
    }
    return {};
}

Order orbitPlanet(const Situation& situation)
{
    const int planet = planetToAssault(situation);
    return planet == situation.ship.orbit ? Order() : orbitIfNear(situation, planet);
}

Order headForPlanet(const Situation& situation)
{
    const int planet = planetToAssault(situation);
    return planet == nobody ? Order() : flyToPlanet(situation, planet);
}

Order withdraw(const Situation& situation)
{
    const int source = situation.ship.ionSource;
    if (source == nobody)
        return {};
    return situation.runFrom(situation.state.planets[source].plan->at, fullImpulse);
}

Order resupply(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    if (state.planets.empty() || situation.hasEnemyWithin(safeDistance))
        return {};
    const auto isStocked = [&](int planet) { return holdsSupplies(state, state.planets[planet]); };
    const int planet = nearestPlanet(situation, [&](int index) {
        const PlanetPlan& plan = *state.planets[index].plan;
        const bool mends
            = plan.offersMaintenance && (ship.damage >= 50 || (ship.isInMaintenance && ship.orbit == index));
        return isNearer(ship.at, plan.at, 50'000) && (isStocked(index) || mends);
    });
    if (planet == nobody)
        return {};
    if (ship.orbit == planet && !isStocked(planet))
        return maintenanceOrder(situation).verb == Verb::Maintain ? maintenanceOrder(situation) : Order{Verb::Wait};
    const Order orbit = orbitIfNear(situation, planet);
    return orbit.verb == Verb::None ? flyToPlanet(situation, planet) : orbit;
}

Order guardLead(const Situation& situation)
{
    const State& state = situation.state;
    const bool isAhead = state.setup.timeLimit - state.now <= 180
        && situation.ship.stock[Gold] > bestScoreOf(state, opposite(situation.ship.side()));
    return isAhead ? runIfThreatened(situation) : Order();
}

Order holdTargetSector(const Situation& situation)
{
    const Sector sector = situation.state.target;
    const Ship* target = situation.target;
    if (target && sectorOf(target->at) == sector && sectorOf(situation.ship.at) == sector && !target->isInHyperspace())
        return {};
    return situation.approach(sector.centre(), 3000, 3000);
}

Order saveShip(const Situation& situation)
{
    if (situation.ship.damage <= 75)
        return {};
    const Order errand = resupply(situation);
    return errand.verb == Verb::None ? runIfThreatened(situation) : errand;
}

constexpr auto ruleOf(Tactic tactic)
{
    using Row = std::pair<Tactic, Order (*)(const Situation&)>;
    using T = Tactic;
    constexpr Row rows[] = {{T::RaiseShields, raiseShields}, {T::FireBeam, fireAtTarget}, {T::FireBlind, fireBlind},
        {T::Torpedo, launchTorpedo}, {T::Missile, launchMissile}, {T::Decoy, launchDecoy}, {T::Zip, zipMines},
        {T::MindMines, mindMines}, {T::Close, closeIn}, {T::KeepDistance, keepDistance}, {T::Search, search},
        {T::Maintain, maintain}, {T::FeedCloak, feedCloak}, {T::Decloak, decloak}, {T::Cloak, cloak},
        {T::Leave, leaveGame}, {T::LayMine, layMine}, {T::Jam, jamPursuer}, {T::Run, run}, {T::Land, landForces},
        {T::Orbit, orbitPlanet}, {T::HeadForPlanet, headForPlanet}, {T::Withdraw, withdraw}, {T::Resupply, resupply},
        {T::GuardLead, guardLead}, {T::HoldTarget, holdTargetSector}, {T::SaveShip, saveShip}};
    static_assert(
        std::ranges::is_sorted(rows, {}, &Row::first) && std::size(rows) == static_cast<int>(T::SaveShip) + 1);
    return rows[static_cast<int>(tactic)].second;
}

template<Doctrine doctrine, std::size_t tried = 0>
int followFrom(const Situation& situation, Order& order)
{
    if constexpr (tried < tacticsOf(doctrine).size()) {
        constexpr auto rule = ruleOf(tacticsOf(doctrine)[tried]);
        const Order given = rule(situation);
        if (given.verb == Verb::None)
            return followFrom<doctrine, tried + 1>(situation, order);
        order = given;
        return tried + 1;
    }
    return 0;
}

/// Flattened, so that a rule that does not apply costs only its first test.
template<Doctrine doctrine>
[[gnu::flatten]] int followList(const Situation& situation, Order& order)
{
    return followFrom<doctrine>(situation, order);
}

} // namespace

int follow(Doctrine doctrine, const Situation& situation, Order& order)
{
    static constexpr auto lists = []<std::size_t... each>(std::index_sequence<each...>) {
        return std::array{&followList<static_cast<Doctrine>(each)>...};
    }(std::make_index_sequence<static_cast<std::size_t>(Doctrine::Scored) + 1>());
    return lists[static_cast<std::size_t>(doctrine)](situation, order);
}

} // namespace muster::empire
