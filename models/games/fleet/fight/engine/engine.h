// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/skirmish.h"

namespace muster::fleet {

constexpr int mostRounds = 6;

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
    void fightRound(const std::stop_token& stop, RoundRecord* record = nullptr)
    {
        ++m_round;
        if (m_skirmish)
            m_space.work += m_skirmish->fightRound(m_dice, m_totals, record);
        else
            fightInVolleys(stop, record);
    }

    int round() const { return m_round; }
    /// By stack.
    std::span<const std::int64_t> alive();
    std::int64_t alive(Side side) const { return m_totals[indexOf(side)]; }
    std::int64_t work() const { return m_space.work; }
    /// Whether the counts add up and every unit is whole enough to go on, as they must between rounds.
    bool isSound();

private:
    void fightInVolleys(const std::stop_token& stop, RoundRecord* record);
    void countShots(Side side, const Dice& dice);
    void fireAndRecord(const Dice& dice, RoundRecord& record);
    void fireVolleys(Side side, const Dice& dice, RoundRecord* record);

    const Lineup* m_lineup;
    Dice m_dice;
    int m_round = 0;
    std::vector<std::int64_t> m_alive;
    std::array<std::int64_t, 2> m_totals{};
    std::optional<Skirmish> m_skirmish; ///< in a small battle, which needs none of the rest
    std::vector<Stack> m_stacks;
    std::array<std::vector<int>, 2> m_standing; ///< by side: the stacks that began the round with units
    std::vector<std::uint32_t> m_fastestFire; ///< by stack
    std::vector<std::int64_t> m_shots; ///< by shooter, then by the target's place among those standing
    std::vector<int> m_shooters;
    std::vector<double> m_units;
    std::vector<double> m_lastWeights;
    std::vector<double> m_earlierWeights;
    Workspace m_space;
};

} // namespace muster::fleet
