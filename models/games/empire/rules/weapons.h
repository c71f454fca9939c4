// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/bbs_settings.h"

// What each weapon does. A function that involves luck takes its rolls as arguments: `u` is uniform from 0 to 1, and
// `rollOfN` is a whole number below N.

namespace muster::empire {

inline constexpr int leastPhaserCharge = 60;
inline constexpr int fullPhaserCharge = 100;
inline constexpr int widestSpread = 5;
inline constexpr double hyperPhaserReach = 40'000;
inline constexpr double hyperPhaserArc = 5;
inline constexpr int hyperPhaserFlux = 5000;
inline constexpr double blastRadius = 10'000;
inline constexpr int mostInbound = 3; ///< of each kind, at one target
inline constexpr int mostDecoys = 10;
inline constexpr int longestFuse = 50;

struct Shield
{
    enum class State : std::uint8_t { Down, Up, Broken };

    static constexpr int breakingCharge = 2; ///< a hit that leaves no more breaks it

    int mark = 0;
    int charge = 0;
    State state = State::Down;

    static Shield full(int mark) { return {mark, 40 + 10 * mark, State::Up}; }
    int capacity() const { return full(mark).charge; }
    bool isUp() const { return state == State::Up; }
    /// The mark that a blast meets: 0 unless the shield is up.
    int raisedMark() const { return isUp() ? mark : 0; }
    int drainOf(int magnitude) const;
    void absorb(int magnitude);
    /// One step of a broken shield's repair.
    void mend();
};

/// What a beam needs to know of its target.
struct BeamTarget
{
    double tons = 0;
    double vulnerability = 1;
    bool inHyperspace = false;
};

inline double vulnerabilityOf(int damf, bool hasArmor)
{
    return 100.0 / damf * (hasArmor ? 0.625 : 1);
}

struct Beam
{
    bool isHyper = false;
    int mark = 1;
    int charge = fullPhaserCharge;
    int spread = 1;

    double reach() const { return isHyper ? hyperPhaserReach : 20'000 + 4000 * mark; }
    /// A ship must lie less than this many degrees from the aim.
    double arc() const { return isHyper ? hyperPhaserArc : spread + 2; }
};

bool isInArc(const Rules& rules, const Beam& beam, double aim, double direction);
/// Before the mark and the target count.
double beamBase(const Rules& rules, const Beam& beam, double distance);
double beamGain(const Rules& rules, const Beam& beam);
/// In ge-next a power below 1 makes contact, and does no damage.
double beamPower(const Rules& rules, const Beam& beam, double distance, const BeamTarget& target);
double beamDamage(double power);
inline int phaserRecharge(int mark)
{
    return 10 * mark;
}

/// Damage to the hull, and the magnitude of the hit on a shield that is up.
struct Blow
{
    double hull = 0;
    int magnitude = 0;
};

Blow beamBlow(const Beam& beam, double damage, bool isShielded);
Blow torpedoBlow(const Rules& rules, double vulnerability, bool isShielded, double u, int rollOf20);
Blow missileBlow(const Rules& rules, int charge, double vulnerability, bool isShielded, double u, double shieldU);
/// Before the target counts.
double mineBase(const Rules& rules, double distance);
Blow mineBlow(const Rules& rules, double distance, double vulnerability, int raisedMark, int rollOf5);
Blow selfDestructBlow(const Rules& rules, double distance, int might, int raisedMark, int rollOf5);
int selfDestructMight(const Rules& rules, int classNumber, int damf);
Blow ionBlow(const Rules& rules, bool isShielded, double u, int rollOf50);

/// ge-next's measure of how badly a hit that has taken the hull to `damage` may harm a location; 0 if it cannot.
int severityOf(double damage, double hit);
/// How much of a stock such a hit destroys.
std::int64_t storesSpoiled(std::int64_t stock, int severity, Dice& dice);

/// A torpedo or missile locks on at less than this distance.
double lockLimit(const Rules& rules, Item kind, double ownSpeed, double targetSpeed);
inline int missileFlux(const Rules& rules, int charge)
{
    return rules.edition.missileCostsItsCharge ? charge : charge / rules.bbs.chargePerFlux;
}

/// It has no position, only a gap to its target.
struct Projectile
{
    enum class Course : std::uint8_t { Flying, Lost, Stalled };

    Item kind = Torpedoes;
    int gap = 0;
    int charge = 0;

    static Projectile launchedAt(Item kind, double distance, int charge);
    int step(const Rules& rules) const;
    bool hits(const Rules& rules) const;
    bool meetsDecoys() const { return gap < (kind == Torpedoes ? 5000 : 3000); }
    Course close(const Rules& rules, double targetSpeed);
};

inline int Projectile::step(const Rules& rules) const
{
    if (kind == Torpedoes)
        return rules.bbs.torpedoStep;
    if (!rules.edition.missilesChase)
        return rules.bbs.missileStep;
    return wholeAs(rules.bbs.missileStep * std::clamp(std::sqrt(5000.0 / (charge + 300)), 0.5, 2.0));
}

inline bool Projectile::hits(const Rules& rules) const
{
    return kind == Missiles && rules.edition.projectilesStall ? gap < step(rules) : gap <= step(rules);
}

/// A whole flight at a target that keeps its speed, if no decoy ends it.
struct Flight
{
    bool hits = false;
    int ticks = 0;
    int decoyChances = 0;
    int chargeLeft = 0;

    double chancePast(const Rules& rules, int decoys) const;
};

Flight flightOf(const Rules& rules, Projectile projectile, double targetSpeed);

} // namespace muster::empire
