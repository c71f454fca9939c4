// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/fleet/plan/setup.h"

namespace muster::fleet {

/// What one trial left of each squadron, and what comes of it.
struct Reckoning
{
    Outcome outcome = Outcome::Draw;
    std::span<std::int64_t> survivors; ///< by squadron
    std::span<std::int64_t> figures;
    Amounts rebuilt; ///< by squadron: those that come back after the battle
    Amounts loot; ///< by resource
};

/// What a game adds round the six rounds: whatever comes before them, and the accounts after.
class Campaign
{
public:
    virtual ~Campaign() = default;

    virtual const Theatre& theatre() const = 0;
    virtual std::vector<FigureSpec> figures() const = 0;
    /// How it ends if the fleets never meet; nothing if they do.
    virtual std::optional<Ending> endingWithoutFight() const = 0;
    /// Whether open() or reckon() use their dice.
    virtual bool involvesLuck() const { return false; }
    virtual Text caveat() const { return {}; }

    /// Takes off `counts`, by squadron, those that are lost before the first round.
    virtual void open(Dice& /*dice*/, std::span<std::int64_t> /*counts*/) const {}
    /// Why open() takes units off this squadron.
    virtual Text openingLoss(int /*squadron*/) const { return {}; }
    /// Fills in the figures, the rebuilt and the loot.
    virtual void reckon(Dice& dice, Reckoning& reckoning) const = 0;
    /// Brings up to date for the next wave whatever is neither a count nor one of the theatre's resources.
    virtual void carryOver(Plan& /*plan*/, const Result& /*result*/) const {}
};

/// What happens before the first round of a trial.
class Opening
{
public:
    explicit Opening(const Campaign& campaign);

    /// Returns the units that each stack has left.
    std::span<const std::int64_t> strike(const Dice& trial);
    std::span<const std::int64_t> bySquadron() const { return m_counts; }

private:
    const Campaign& m_campaign;
    Amounts m_fielded;
    Amounts m_counts;
    Amounts m_byStack;
};

std::unique_ptr<Battle> battleOf(std::unique_ptr<const Campaign> campaign, const Tuning& tuning = {});

/// Writes figures in the order that they were named.
class FigureWriter
{
public:
    explicit FigureWriter(std::span<std::int64_t> figures)
        : m_next(figures.data())
    {
    }
    void operator()(std::int64_t value) { *m_next++ = value; }

private:
    std::int64_t* m_next;
};

/// A share that a player has typed, such as 0.3, applied without the error of its binary form.
class Share
{
public:
    explicit Share(double fraction = 0);

    /// Rounded down.
    std::int64_t of(std::int64_t amount) const { return amount / whole * m_parts + amount % whole * m_parts / whole; }

    std::int64_t ofRoundedUp(std::int64_t amount) const
    {
        return of(amount) + (amount % whole * m_parts % whole > 0 ? 1 : 0);
    }

private:
    static constexpr std::int64_t whole = 1'000'000;
    std::int64_t m_parts;
};

/// amount × part ÷ whole, rounded down, for any sizes.
inline std::int64_t proportion(std::int64_t amount, std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? 0 : static_cast<std::int64_t>(static_cast<Wide>(amount) * part / whole);
}

/// The ships of this hold that it takes to carry an amount.
inline std::int64_t shipsFor(std::int64_t amount, std::int64_t hold)
{
    return hold > 0 ? (amount + hold - 1) / hold : 0;
}

Plan planAfter(std::unique_ptr<const Campaign> campaign, Plan plan, std::uint64_t seed, std::int64_t trial,
    const std::stop_token& stop);

} // namespace muster::fleet
