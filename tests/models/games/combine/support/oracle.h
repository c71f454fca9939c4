// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"

#include <random>

namespace muster::testing {

/// The rules of ground combat as plainly as they can be written: every shot lists its targets and works out its
/// figures anew. It takes the units' figures from the game, and none of its arithmetic.
class CombineOracle
{
public:
    /// Readings of the rules that the product does not offer.
    struct Variant
    {
        bool rollFromOne = false;
        bool realDamageRoll = false;
        bool criticalIsSkill = false;
    };

    struct Trial
    {
        std::array<bool, 2> standing{};
        int rounds = 0;
        std::vector<int> survivors;
        std::array<int, 2> experience{};
        std::array<int, 2> captured{};
    };

    CombineOracle(const Plan& plan, Variant variant);
    Trial fight();

private:
    struct Soldier
    {
        const combine::UnitRow* type = nullptr;
        int hp = 0;
        int shield = 0;
        int ionic = 0;
        int disabledAt = -1;
        bool exposed = true;

        bool isPlayer() const { return type->body.kind == combine::UnitKind::Character; }
        bool isDroid() const { return type->body.kind == combine::UnitKind::Droid; }
        bool isUp() const { return hp > (isPlayer() ? 1 : 0); }
        bool canFight() const { return isUp() && disabledAt < 0; }
    };
    using Squad = std::vector<Soldier>;

    bool stands(Side side) const;
    void recover();
    int capture(Side side) const;
    void attack(std::size_t party, std::size_t enemy);
    std::vector<const combine::Gun*> gunsFired(const Soldier& shooter) const;
    double rangeModifier(const combine::Weapon& weapon) const;
    std::vector<Soldier*> validTargets(Squad& squad) const;
    int fire(const Soldier& shooter, combine::Tactic tactic, Squad& enemies);
    bool shoot(const Soldier& shooter, const combine::Gun& gun, Soldier& target);
    double uniform() { return std::uniform_real_distribution<>()(m_random); }
    Soldier* anyOf(const std::vector<Soldier*>& soldiers);

    combine::Setup m_setup;
    Variant m_variant;
    std::mt19937_64 m_random;
    std::vector<Squad> m_squads;
    Trial m_trial;
    int m_range = 0;
    int m_minutes = 0;
};

} // namespace muster::testing
