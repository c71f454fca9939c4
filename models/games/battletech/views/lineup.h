// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/battlefield.h"
#include "models/presentation/damage_table.h"

// What the rules give for units that stand at a chosen distance, over every sensor roll.

namespace muster::battletech {

/// The total chance of the cases that count; exactly 1 if all do.
template<typename Cases, typename Counts>
double chanceOver(const Cases& cases, Counts counts)
{
    double sum = 0;
    bool always = true;
    for (const auto& each : cases) {
        const bool does = counts(each);
        sum += does ? each.chance : 0;
        always = always && does;
    }
    return always ? 1 : sum;
}

/// One observer against one target.
struct ContactOdds
{
    struct Case
    {
        Contact contact;
        double chance = 0;
    };

    Sighting sighting;
    std::vector<Case> cases; ///< each that can happen

    template<typename Holds>
    double chanceThat(Holds holds) const
    {
        return chanceOver(cases, [&](const Case& each) { return std::invoke(holds, each.contact); });
    }
    double meanLevel() const;
};

/// One weapon against one target.
struct ShotOdds
{
    Hindrance hindrance = Hindrance::None;
    bool isHidden = false; ///< the target, by the stock ECM
    bool isLoaded = true;
    double shotChance = 0; ///< that there is a shot at all
    double hitChance = 0; ///< that there is, and that it lands
    double spottedChance = 0; ///< that it lands, if a lancemate has the target
    int guard = 0;
    double damagePerHit = 0;
    int shots = 0;
    double damage = 0; ///< the mean of one attack
};

/// One row's first unit against that of another.
struct Duel
{
    int shooter = 0;
    int target = 0;
};

/// A battlefield on which each row stands as its fields for charts and tables say.
class Lineup
{
public:
    /// The setup must outlive it.
    explicit Lineup(const Setup& setup);

    const Setup& setup() const { return m_setup; }
    const Rules& rules() const { return m_setup.rules; }
    /// Of what bubbles do, it is up to date only for the two that last stood apart.
    const Battlefield& field() const { return m_field; }
    /// Every fielded row against every enemy row.
    std::vector<Duel> duels() const;
    Duel duelOf(const Pairing& pairing) const;
    /// The first of each kind of weapon in each location.
    std::vector<int> distinctGuns(int unit) const;
    /// `gun` is negative for the unit as an observer.
    Pairing pairingOf(Duel duel, int gun) const;
    /// What a unit may roll for its sensors.
    std::span<const SensorDie::Face> facesOf(int unit) const;

    /// Moves the shooter's whole side along the line between the two, until they are this far apart.
    void standApart(Duel duel, double distance);
    /// Along the plan's line of fire.
    ContactOdds look(Duel duel) const;
    /// With every unit where the plan has it, and across the ground between the two.
    ContactOdds lookInPlace(Duel duel);
    /// The chance that someone other than the shooter lets it fire.
    double spotting(Duel duel) const;
    ShotOdds prospect(Duel duel, const ContactOdds& look, double spotting, int gun) const;
    /// The same for a weapon that the shooter need not have.
    ShotOdds prospect(
        Duel duel, const ContactOdds& look, double spotting, const Ballistics& weapon, bool isLoaded = true) const;
    Targeting targeting(Duel duel, const Sighting& sighting, bool hasLock) const;
    WeaponStatus statusOf(int unit) const;
    /// The chance that one unit has a contact of this kind, or a better one, with any enemy.
    double anyContact(int observer, bool (*counts)(const Contact&)) const;
    /// The furthest at which any roll gives this observer a contact.
    double longestReach(Duel duel) const;

private:
    void takePose(Unit& unit);
    /// Bubbles are applied to a unit only when it is looked at, since a duel seldom needs the rest of the field.
    const Unit& settled(int unit) const;
    ContactOdds oddsOf(int unit, const Sighting& sighting) const;
    bool isHidden(Duel duel, const ContactOdds& look) const;
    Sighting sighting(Duel duel, Clearance clearance) const;
    /// The chance of a roll that is good enough. Whatever one contact is enough for, a better one must be too.
    template<typename Suffices>
    double chanceOfRoll(int observer, Suffices suffices) const;

    const Setup& m_setup;
    mutable Battlefield m_field;
    mutable std::vector<std::uint8_t> m_isUnsettled;
    SensorDie m_die;
    std::vector<Point> m_homes;
    std::vector<double> m_depths; ///< of the cover that each unit looks out of
    std::vector<SensorDie::Face> m_givenChecks;
};

} // namespace muster::battletech
