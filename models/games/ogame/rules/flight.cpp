// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/rules/flight.h"

#include "models/text/names.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace muster::ogame {
namespace {

int shorterWay(int from, int to, int all, bool circular)
{
    const int direct = std::abs(from - to);
    return circular && direct < all ? std::min(direct, all - direct) : direct;
}

} // namespace

std::optional<Coordinates> Coordinates::read(std::string_view text)
{
    const std::string bare = replaced(replaced(folded(text), "[", ""), "]", "") + ":";
    Coordinates place;
    const char* next = bare.data();
    const char* const end = next + bare.size();
    for (int* part : {&place.galaxy, &place.system, &place.position}) {
        const auto [after, error] = std::from_chars(next, end, *part);
        if (error != std::errc() || *after != ':' || *part < 1 || *part > 1000)
            return std::nullopt;
        next = after + 1;
    }
    return next == end ? std::optional(place) : std::nullopt;
}

int systemsApart(const Coordinates& from, const Coordinates& to, const Universe& universe)
{
    return shorterWay(from.system, to.system, universe.systems, universe.circularSystems);
}

int distanceBetween(const Coordinates& from, const Coordinates& to, const Universe& universe)
{
    if (from.galaxy != to.galaxy)
        return 20'000 * shorterWay(from.galaxy, to.galaxy, universe.galaxies, universe.circularGalaxies);
    if (from.system != to.system)
        return 2700 + 95 * std::max(1, systemsApart(from, to, universe) - universe.skippedSystems);
    return from.position == to.position ? 5 : 1000 + 5 * std::abs(from.position - to.position);
}

Flight fly(const std::vector<Engines>& ships, int distance, double throttle, double fleetSpeed, int holdHours)
{
    if (ships.empty())
        return {};
    const double slowest = std::ranges::min(ships, {}, &Engines::speed).speed;
    const double seconds = std::round((10 + 3500 / throttle * std::sqrt(10.0 * distance / slowest)) / fleetSpeed);
    double cost = 0;
    double hourly = 0;
    for (const Engines& ship : ships) {
        const double pace = 35'000 / std::max(0.5, seconds * fleetSpeed - 10) * std::sqrt(10.0 * distance / ship.speed);
        const double rate = ship.fuelRate * static_cast<double>(ship.count);
        cost += std::max(1.0, rate * distance / 35'000 * std::pow(pace / 10 + 1, 2));
        hourly += rate;
    }
    const double holding = holdHours > 0 ? std::max(1.0, std::floor(hourly * holdHours / 10)) : 0;
    constexpr double beyondAnyStore = 1e17;
    return {static_cast<std::int64_t>(seconds),
        static_cast<std::int64_t>(std::min(beyondAnyStore, std::round(cost) + holding))};
}

std::optional<std::int64_t> delayOnJoining(std::int64_t flight, std::int64_t left)
{
    return left >= leastLeftToJoin(flight) ? std::optional(std::max<std::int64_t>(0, flight - left)) : std::nullopt;
}

std::int64_t leastLeftToJoin(std::int64_t flight)
{
    // It may join while flight ≤ left + 30 % of left, rounded down.
    return (10 * flight + 12) / 13;
}

} // namespace muster::ogame
