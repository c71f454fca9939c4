// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <random>
#include <vector>

namespace muster::testing {

/// Two heavy mechs that stand face to face and fire in turn, with the rules written as plainly as they can be and
/// none of the game's code. It knows hit chance, locations, armor, transfer, critical hits and injuries; no heat, and
/// no falls, so legs must last.
class DuelOracle
{
public:
    struct Weapon
    {
        int location = 0;
        int damage = 0;
        int shots = 1;
        int accuracy = 0;
        bool isAtLongRange = false;
        bool takesCriticals = true;
        int criticals = 0;
    };
    /// Locations run head, center torso, left and right torso, left and right arm, left and right leg.
    struct Mech
    {
        int gunnery = 1;
        int guts = 1;
        std::array<int, 8> armor{};
        std::array<int, 8> structure{};
        std::vector<Weapon> weapons;
    };
    struct Trial
    {
        bool firstWins = false;
        int rounds = 0;
    };

    Trial fight(const Mech& first, const Mech& second);

private:
    struct Fighter
    {
        const Mech* fresh = nullptr;
        Mech now;
        int injuries = 0;
        bool isMarked = false;

        bool isOut() const;
    };

    void attack(const Fighter& shooter, Fighter& target);
    void hit(Fighter& target, int location, int damage);
    double uniform() { return std::uniform_real_distribution<>()(m_random); }

    std::mt19937_64 m_random{1}; // NOLINT(cert-msc32-c, cert-msc51-cpp): tests are seeded
};

} // namespace muster::testing
