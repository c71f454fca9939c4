// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/rules/rules.h"

#include <algorithm>
#include <numeric>

namespace muster::planets4 {
namespace {

/// Fire times lethality and luck, over this, is the toughness that it destroys.
constexpr std::int64_t harmScale = fireScale * 100 * 100;

/// The share of one class that a volley kills.
class KillShare
{
public:
    KillShare(Wide fire, std::int64_t pool, int luck, const Rules& rules)
        : m_harm(fire * (rules.lethality * luck))
        , m_whole(static_cast<Wide>(pool) * harmScale)
        , m_share(m_harm >= m_whole ? 1 : static_cast<double>(m_harm) / static_cast<double>(m_whole))
    {
    }

    double share() const { return m_share; }

    std::int64_t of(std::int64_t count) const
    {
        // Dividing 128 bits is slow, and only needed where a double could fall on the wrong side of a half.
        constexpr double doubt = 1e-6;
        const double halfUp = static_cast<double>(count) * m_share + 0.5;
        const auto rounded = static_cast<std::int64_t>(halfUp + doubt);
        if (halfUp - static_cast<double>(rounded) > doubt)
            return rounded;
        return 2 * count * m_harm >= (2 * rounded - 1) * m_whole ? rounded : rounded - 1;
    }

private:
    Wide m_harm;
    Wide m_whole;
    double m_share;
};

/// The count of a kind, weighted by its percentages for psi and for rushing back.
std::int64_t weightOf(const Force& force, int kind, const Rules& rules)
{
    return (force.units[Ready][kind] * rushPercent(Ready, rules)
               + force.units[Rushing][kind] * rushPercent(Rushing, rules))
        * psiPercent(force, kind, rules);
}

constexpr auto marchingShares = [] {
    std::array<std::array<int, kindCount>, modeCount> shares{};
    const auto set = [&](Mode mode, int crew, int troops, int highGuard, int vehicles) {
        auto& ofMode = shares[static_cast<int>(mode)];
        ofMode[Crew] = crew;
        ofMode[Troop] = troops;
        ofMode[HighGuard] = highGuard;
        std::fill(&ofMode[Fighter1], &ofMode[Turret], vehicles);
    };
    set(Mode::RoamingDefense, 0, 25, 0, 0);
    set(Mode::DeepPatrol, 0, 50, 0, 50);
    set(Mode::AttackAndRun, 0, 90, 0, 100);
    set(Mode::Crush, 95, 95, 80, 100);
    set(Mode::Capture, 95, 95, 80, 100);
    return shares;
}();

} // namespace

std::int64_t total(const Counts& counts)
{
    return std::reduce(counts.begin(), counts.end());
}

std::int64_t personnel(const Counts& counts)
{
    return counts[Colonist] + counts[Crew] + counts[Troop] + counts[HighGuard];
}

int marchingPercent(Mode mode, int kind)
{
    return marchingShares[static_cast<int>(mode)][kind];
}

Counts marshal(const Counts& held, Mode mode)
{
    Counts army{};
    for (int kind = 0; kind < kindCount; ++kind)
        army[kind] = held[kind] * marchingPercent(mode, kind) / 100;
    return army;
}

std::int64_t heldToSend(std::int64_t marching, Mode mode, int kind)
{
    const int share = marchingPercent(mode, kind);
    return (marching * 100 + share - 1) / share;
}

std::int64_t draftOf(const Counts& held, const Race& race, const Rules& rules)
{
    if (race.special != Special::Borg)
        return 0;
    return std::clamp<std::int64_t>(mostOfKind - held[Troop], 0, held[Colonist] * rules.droneDraft / 100);
}

int psiPercent(const Force& force, int kind, const Rules& rules)
{
    if (force.race->special != Special::Centaur || !isAssaultUnit(kind))
        return 100;
    return 100 + static_cast<int>(std::min<std::int64_t>(rules.psiCap, rules.psiStep * force.count(Assault3)));
}

int rushPercent(Post post, const Rules& rules)
{
    return post == Rushing ? rules.rushBack : 100;
}

Wide fireOf(const Force& force, int kind, int targetClass, const Rules& rules)
{
    return static_cast<Wide>(weightOf(force, kind, rules)) * force.race->rating[kind][targetClass];
}

std::int64_t poolOf(const Force& force, int targetClass, const Rules& rules)
{
    std::int64_t pool = 0;
    for (int kind = 0; kind < kindCount; ++kind)
        pool += classOf(kind) == targetClass ? force.count(kind) * rules.toughness[kind] : 0;
    return pool;
}

double shareKilled(Wide fire, std::int64_t pool, int luck, const Rules& rules)
{
    return KillShare(fire, pool, luck, rules).share();
}

std::int64_t killed(std::int64_t count, Wide fire, std::int64_t pool, int luck, const Rules& rules)
{
    return KillShare(fire, pool, luck, rules).of(count);
}

Volley fireVolley(const Force& shooter, Force& target, int luck, const Rules& rules)
{
    Volley volley{luck};
    for (int targetClass = 0; targetClass < classCount; ++targetClass) {
        volley.pool[targetClass] = poolOf(target, targetClass, rules);
        if (volley.pool[targetClass] == 0)
            continue;
        for (int kind = 0; kind < kindCount; ++kind) {
            if (shooter.count(kind) > 0)
                volley.fire[targetClass] += fireOf(shooter, kind, targetClass, rules);
        }
        const KillShare share(volley.fire[targetClass], volley.pool[targetClass], luck, rules);
        for (int kind = 0; kind < kindCount; ++kind) {
            if (classOf(kind) != targetClass)
                continue;
            for (const Post post : bothPosts) {
                volley.lost[post][kind] = share.of(target.units[post][kind]);
                target.units[post][kind] -= volley.lost[post][kind];
            }
        }
    }
    return volley;
}

std::int64_t strengthOf(const Force& force, Post post, int kind, const Rules& rules)
{
    if (isGun(kind))
        return 0;
    // In two parts, because the whole product would not fit 64 bits.
    constexpr std::int64_t whole = 10'000;
    const std::int64_t power = force.units[post][kind] * force.race->power[kind];
    const std::int64_t worth = psiPercent(force, kind, rules) * rushPercent(post, rules);
    return power / whole * worth + power % whole * worth / whole;
}

std::int64_t strengthOf(const Force& force, const Rules& rules)
{
    std::int64_t strength = 0;
    for (const Post post : bothPosts) {
        for (int kind = 0; kind < kindCount; ++kind)
            strength += force.units[post][kind] > 0 ? strengthOf(force, post, kind, rules) : 0;
    }
    return strength;
}

std::int64_t captureLine(std::int64_t defence, const Race& invader)
{
    return defence / 100 * invader.captureRatio + defence % 100 * invader.captureRatio / 100;
}

Initiative whoAttacks(const Parties& parties, int coin, const Rules& rules)
{
    using enum Initiative::Reason;
    const std::array marches{total(parties[0].army) > 0, total(parties[1].army) > 0};
    if (!marches[0] && !marches[1])
        return {NoArmies};
    if (marches[0] != marches[1]) {
        const int armed = marches[0] ? 0 : 1;
        return {isPatrol(parties[armed].mode) ? NoTarget : OnlyArmy, armed};
    }
    const int lead = rules.rank[static_cast<int>(parties[0].mode)] - rules.rank[static_cast<int>(parties[1].mode)];
    Initiative initiative{Toss, coin};
    if (!rules.alwaysTosses && lead != 0)
        initiative = {LowerRank, lead < 0 ? 0 : 1};
    const Party& chosen = parties[initiative.attacker];
    const Party& other = parties[1 - initiative.attacker];
    if (chosen.mode == Mode::AttackAndRun && isInvasion(other.mode)
        && 100 * blockingHeads(other, rules) > rules.blockRatio * blockingHeads(chosen, rules))
        return {initiative.reason, 1 - initiative.attacker, true};
    return initiative;
}

std::int64_t blockingHeads(const Party& party, const Rules& rules)
{
    const Counts& counted = rules.blockCountsArmy ? party.army : party.held;
    return counted[Troop] + counted[HighGuard];
}

std::array<Force, 2> sidesOf(const Party& attacker, const Party& defender)
{
    if (isPatrol(attacker.mode))
        return {{{attacker.race, {attacker.army}}, {defender.race, {defender.army}}}};
    Counts garrison = defender.held;
    for (int kind = 0; kind < kindCount; ++kind)
        garrison[kind] -= defender.army[kind];
    return {{{attacker.race, {attacker.army}}, {defender.race, {garrison, defender.army}}}};
}

Clash::Clash(const Party& attacker, const Party& defender, std::array<int, 2> luck, const Rules& rules)
    : survivors(sidesOf(attacker, defender))
    , volleys{fireVolley(survivors[0], survivors[1], luck[0], rules),
          fireVolley(survivors[1], survivors[0], luck[1], rules)}
{
    if (isInvasion(attacker.mode)) {
        strength = {strengthOf(survivors[0], rules), strengthOf(survivors[1], rules)};
        result = strength[0] > captureLine(strength[1], *attacker.race) ? Result::Taken : Result::Held;
    } else if (attacker.mode == Mode::AttackAndRun) {
        result = Result::Raid;
    }
}

std::int64_t Clash::lost(int side, int kind) const
{
    const Volley& volley = volleys[1 - side];
    return volley.lost[Ready][kind] + volley.lost[Rushing][kind];
}

} // namespace muster::planets4
