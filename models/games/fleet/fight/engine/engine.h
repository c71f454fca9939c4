// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/stack.h"
#include "models/plan/plan.h"

namespace muster::fleet {

constexpr int mostRounds = 6;

/// The stacks of a battle: the attackers' in firing order, then the defenders'.
struct Lineup
{
    ShotRules rules;
    std::vector<CombatValues> values;
    std::vector<std::int64_t> counts;
    int attackerStacks = 0;
    std::vector<Blow> blows; ///< by shooter, then by target

    int size() const { return static_cast<int>(values.size()); }
    int first(Side side) const { return side == Side::Attacker ? 0 : attackerStacks; }
    int end(Side side) const { return side == Side::Attacker ? attackerStacks : size(); }
    Side sideOf(int stack) const { return stack < attackerStacks ? Side::Attacker : Side::Defender; }
    const Blow& blow(int shooter, int target) const { return blows[shooter * size() + target]; }
    /// Whether the shot does nothing while the target has any shield.
    bool bounces(int shooter, int target) const
    {
        return rules.bounces && blow(shooter, target).step == 0 && values[target].shield > 0;
    }
};

/// What happened in a round, for the log.
struct RoundRecord
{
    struct Volley
    {
        std::int64_t shots = 0;
        Tally tally;
    };

    struct Shot
    {
        int shooter = 0;
        int target = 0;
        int unit = 0; ///< its number within its stack, from 0
        Health before;
        Health after;
    };

    std::vector<Volley> volleys; ///< by shooter, then by target
    std::vector<Shot> shots; ///< only in a small battle
};

/// Fights the six rounds. The outcome has the distribution of the unit-by-unit rules at every size.
class Engine
{
public:
    explicit Engine(const Lineup& lineup, const Tuning& tuning = {});

    /// `counts` may be below the lineup's, for those lost before the first round.
    void start(Dice dice, std::span<const std::int64_t> counts);
    void reroll(Dice dice) { m_dice = dice; }
    bool isOver() const { return m_round == mostRounds || m_totals[0] == 0 || m_totals[1] == 0; }
    /// A record is kept without changing the round.
    void fightRound(const std::stop_token& stop, RoundRecord* record = nullptr);

    int round() const { return m_round; }
    /// By stack.
    std::span<const std::int64_t> alive();
    std::int64_t alive(Side side) const { return m_totals[indexOf(side)]; }
    std::int64_t work() const { return m_space.work; }
    /// Whether the counts add up and every unit is whole enough to go on, as they must between rounds.
    bool isSound();

private:
    struct Single
    {
        Health health;
        int stack = 0;
        int number = 0;
    };

    template<bool recorded>
    void fireSingleShots(RoundRecord* record);
    void clearSingles();
    void countShots(Side side, const Dice& dice);
    void fireAndRecord(const Dice& dice, RoundRecord& record);
    void fireVolleys(Side side, const Dice& dice, RoundRecord* record);

    const Lineup* m_lineup;
    bool m_small = false;
    Dice m_dice;
    int m_round = 0;
    std::vector<Health> m_fresh;
    std::vector<std::int64_t> m_alive;
    std::array<std::int64_t, 2> m_totals{};
    std::vector<Single> m_singles; ///< in a small battle: the attackers that are alive, then the defenders
    std::vector<Stack> m_stacks;
    std::vector<std::int64_t> m_shots; ///< by shooter, then by target
    std::vector<double> m_lastWeights;
    std::vector<double> m_earlierWeights;
    Workspace m_space;
};

} // namespace muster::fleet
