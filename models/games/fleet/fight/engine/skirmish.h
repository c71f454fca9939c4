// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/lineup.h"

namespace muster::fleet {

/// A battle of a few units, fought shot by shot.
class Skirmish
{
public:
    /// The units alive on each side.
    using Totals = std::array<std::int64_t, 2>;

    explicit Skirmish(const Lineup& lineup);

    Totals start(std::span<const std::int64_t> counts);
    /// Returns the shots fired.
    std::int64_t fightRound(Dice& dice, Totals& totals, RoundRecord* record);
    /// By stack.
    void count(const Totals& totals, std::span<std::int64_t> alive) const;
    bool isSound(const Totals& totals) const;

private:
    struct Single
    {
        Health health;
        std::uint32_t stack = 0;
        std::int32_t number = 0;
    };

    template<bool hasRapidFire, typename Listener>
    std::int64_t fire(Dice& dice, const Totals& totals, Listener hear);
    std::int64_t fireAndRecord(Dice& dice, const Totals& totals, RoundRecord& record);
    Totals clearWrecks(const Totals& totals);

    const Lineup* m_lineup;
    bool m_hasRapidFire = false;
    std::vector<Health> m_fresh; ///< by stack
    std::vector<Single> m_singles; ///< the attackers that are alive, then the defenders
};

} // namespace muster::fleet
