// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/rules/clash.h"
#include "models/presentation/briefing.h"

// Phase 2 by itself, as it stands before any shot. It rests on far less guesswork than the odds do.

namespace muster::planets4 {

/// A strength as the player reads it.
Text strengthText(std::int64_t strength);

/// One base's invasion of another, under Capture! if it has no such order. It refers to the planet.
class Balance
{
public:
    Balance(const Setup& setup, Pair pair);

    std::int64_t attack() const { return m_attack; }
    std::int64_t defence() const { return m_defence; }
    std::int64_t line() const { return captureLine(m_defence, *m_invader.race); }
    /// The fewest troops that must march to cross the line; none if a base cannot hold enough.
    std::optional<std::int64_t> troopsNeeded() const;

    /// A few words for the verdict.
    Text brief() const;
    Text finding() const;
    Table table() const;

private:
    Text remedy() const;

    const Setup& m_setup;
    Pair m_pair;
    Party m_invader;
    std::array<Force, 2> m_sides;
    std::int64_t m_attack;
    std::int64_t m_defence;
};

/// The invasions that are ordered, the attackers' first. The attackers' first pair counts even without an order.
std::vector<Pair> invasionsOf(const Setup& setup);

Briefing strengthBriefing(const Setup& setup);

} // namespace muster::planets4
