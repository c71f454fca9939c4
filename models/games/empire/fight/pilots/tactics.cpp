// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/helm_tactics.h"
#include "models/games/empire/fight/pilots/weapon_tactics.h"

namespace muster::empire {
namespace {

constexpr auto ruleOf(Tactic tactic)
{
    using Row = std::pair<Tactic, Order (*)(const Situation&)>;
    using T = Tactic;
    using namespace muster::empire::tactic;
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
