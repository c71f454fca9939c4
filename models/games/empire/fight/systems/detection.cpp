// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

[[gnu::noinline]] bool isNebula(const State& state, Sector sector)
{
    if (std::ranges::find(state.setup.nebulas, sector) != state.setup.nebulas.end())
        return true;
    if (!state.setup.drawsNebulas || sector == Sector())
        return false;
    Dice dice = state.nebulaDice.branch(static_cast<std::uint64_t>(sector.x * 100'003LL + sector.y));
    return oneIn(dice, 180 / state.bbs.nebulaOdds);
}

bool showsOnScan(const State& state, const Ship& viewer, const Ship& other, const Order& order)
{
    if (order.verb == Verb::ScanLong)
        return showsOnLongScan(state, viewer, other);
    if (!isListed(state, viewer, other))
        return false;
    if (order.verb == Verb::ScanSector)
        return sectorOf(viewer.at) == sectorOf(other.at);
    return isNearer(viewer.at, other.at, viewer.scanRange / ((10 - order.first) * (10 - order.first)));
}

void jamBySeverity(Ship& ship, double distance, int ticks)
{
    const int severity = std::max(1, 10 - wholeAs(distance / (ship.has(EnhancedScanners) ? 3000 : 5000)));
    const int present = ship.jamSeverity;
    ship.jamSeverity = std::max(severity, present);
    ship.jamTicks
        = severity > present ? ticks : std::max({ship.jamTicks, 1, (ticks * severity + present / 2) / present});
}

} // namespace

bool isInNebula(const State& state, Point at)
{
    // A margin leaves the edges to sectorOf() and its rounding.
    constexpr double inside = sectorSize / 2 - 1;
    for (const KnownSector& known : state.lastSectors) {
        if (std::abs(at.x - known.centre.x) < inside && std::abs(at.y - known.centre.y) < inside)
            return known.isNebula;
    }
    const Sector sector = sectorOf(at);
    state.lastSectors = {{{sector.centre(), isNebula(state, sector)}, state.lastSectors.front()}};
    return state.lastSectors.front().isNebula;
}

[[gnu::flatten]] bool nebulaHides(const State& state, Point one, Point other)
{
    const bool isInside = isInNebula(state, one);
    return isInside != isInNebula(state, other) || (isInside && !isNearer(one, other, 1200));
}

bool isListed(const State& state, const Ship& viewer, const Ship& other)
{
    if (&viewer == &other || !sees(state, viewer, other))
        return false;
    if (std::ssize(state.ships) <= mostContacts + 1)
        return true;
    const std::pair place(squaredDistance(viewer.at, other.at), other.index);
    return std::ranges::count_if(state.ships, [&](const Ship& rival) {
        return &rival != &viewer && std::pair(squaredDistance(viewer.at, rival.at), rival.index) < place
            && isVisible(state, viewer, rival);
    }) < mostContacts;
}

bool showsOnLongScan(const State& state, const Ship& viewer, const Ship& other)
{
    return other.isInPlay() && isNearer(viewer.at, other.at, 10 * viewer.scanRange)
        && (state.edition.longScanShowsCloaks || isVisible(state, viewer, other));
}

[[gnu::noinline]] void assignLetters(const State& state, Ship& viewer)
{
    SmallList<std::pair<double, int>, mostShips> seen;
    for (const Ship& other : state.ships) {
        if (&other != &viewer && sees(state, viewer, other))
            seen.add({squaredDistance(viewer.at, other.at), other.index});
    }
    const std::span listed(seen.begin(), std::min(seen.size(), mostContacts));
    std::partial_sort(seen.begin(), seen.begin() + listed.size(), seen.end());
    for (std::int8_t& letter : viewer.letters) {
        if (std::ranges::count(listed, letter, &std::pair<double, int>::second) == 0)
            letter = nobody;
    }
    for (const auto& [distance, other] : listed) {
        if (std::ranges::count(viewer.letters, other) == 0)
            *std::ranges::find(viewer.letters, nobody) = static_cast<std::int8_t>(other);
    }
}

int shipLettered(const State& state, Ship& viewer, int contact)
{
    if (contact != Order::lockedShip)
        return viewer.letters[contact];
    if (viewer.lock != nobody && !state.edition.reviewsLocks) {
        const Ship& locked = state.ships[viewer.lock];
        viewer.lock = locked.isInPlay() && isNearer(viewer.at, locked.at, viewer.scanRange) ? viewer.lock : nobody;
    }
    return viewer.lock;
}

int letterOf(const Ship& viewer, int other)
{
    // One that has no letter is reached through the lock, whose number follows the last letter's.
    return static_cast<int>(std::ranges::find(viewer.letters, other) - viewer.letters.begin());
}

void reviewLock(const State& state, Ship& ship)
{
    constexpr int ticksOfGrace = 5;
    if (ship.lock == nobody)
        return;
    const Ship& locked = state.ships[ship.lock];
    ship.lockHiddenFor = isVisible(state, ship, locked) ? 0 : ship.lockHiddenFor + 1;
    if (!locked.isInPlay() || !isNearer(ship.at, locked.at, ship.scanRange) || ship.lockHiddenFor > ticksOfGrace)
        state.notice(Notice::LockLost, ship.index, std::exchange(ship.lock, nobody));
}

void reportScan(const State& state, const Ship& ship, const Order& order)
{
    if (!state.recorder)
        return;
    if (order.verb != Verb::ScanShip) {
        const auto shown = std::ranges::count_if(
            state.ships, [&](const Ship& other) { return &other != &ship && showsOnScan(state, ship, other, order); });
        state.noticeEffect(Notice::Contacts, ship.index, nobody, logged(shown));
        return;
    }
    const Ship& other = state.ships[order.target];
    const bool isClear = !ship.isInHyperspace() && !other.isInHyperspace();
    state.noteEffect(events::ScanReport{distanceBetween(ship.at, other.at), ship.bearingOf(other.at), other.heading,
                         other.speed, isClear, std::round(other.damage), other.shield.isUp()},
        ship.index, other.index);
    if (!ship.has(EnhancedScanners))
        return;
    state.noticeEffect(Notice::Marks, ship.index, other.index, other.phaserMark, other.shield.mark);
    for (const System system : allSystems) {
        if (other.outage[system] > 0)
            state.noticeEffect(Notice::FoundBroken, ship.index, other.index, system);
    }
}

void jam(State& state, const Ship& launcher)
{
    const double radius = state.edition.jammingHasSeverity ? 50'000 : launcher.scanRange;
    for (Ship& ship : state.ships) {
        if (!ship.isInPlay() || !isNearer(launcher.at, ship.at, radius))
            continue;
        const double distance = distanceBetween(launcher.at, ship.at);
        if (state.edition.jammingHasSeverity)
            jamBySeverity(ship, distance, state.bbs.jamTicks);
        else
            ship.jamTicks = wholeAs(state.bbs.jamTicks * (1 - distance / radius));
        state.noteEffect(events::Jammed{ship.jamTicks, ship.jamSeverity}, launcher.index, ship.index);
    }
    state.flash({JammingLayer, launcher.index, launcher.at, {}, radius});
}

void ageJammingAndCloak(const State& state, Ship& ship)
{
    ship.jamTicks = std::max(0, ship.jamTicks - 1);
    ship.jamSeverity = ship.jamTicks > 0 ? ship.jamSeverity : 0;
    ship.isCloakFading = false;
    if (!ship.isCloaked() || ship.isHidden() || ++ship.cloakAge < Ship::ticksToHide)
        return;
    ship.lock = state.edition.cloakFadesOut ? nobody : ship.lock;
    state.notice(Notice::Hidden, ship.index);
}

[[gnu::noinline]] void leakBearing(State& state, Ship& hidden)
{
    for (Ship& ship : state.ships) {
        if (ship.side() == hidden.side() || !ship.isPlayer() || !ship.isInPlay()
            || !isNearer(ship.at, hidden.at, sectorSize) || hidden.dice.fraction() >= state.setup.leakChance)
            continue;
        const double direction = headingBetween(ship.at, hidden.at) + 20 * hidden.dice.fraction() - 10;
        ship.mind.lastSeen = stepFrom(ship.at, direction, distanceBetween(ship.at, hidden.at));
        ship.mind.lastSeenAt = state.now;
        state.notice(Notice::BearingLeaked, ship.index, hidden.index, asBearing(direction - ship.heading));
    }
}

} // namespace muster::empire
