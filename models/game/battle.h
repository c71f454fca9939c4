// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/log.h"
#include "models/presentation/views.h"
#include "models/random/dice.h"

#include <memory>
#include <stop_token>

namespace muster {

enum class Outcome : std::uint8_t { Attacker, Defender, Draw };
inline constexpr std::array allOutcomes{Outcome::Attacker, Outcome::Defender, Outcome::Draw};

constexpr Outcome winFor(Side side)
{
    return side == Side::Attacker ? Outcome::Attacker : Outcome::Defender;
}
constexpr int indexOf(Outcome outcome)
{
    return static_cast<int>(outcome);
}
constexpr const char* keyOf(Outcome outcome)
{
    return std::array{"attacker", "defender", "draw"}[indexOf(outcome)];
}

/// One of the ways in which a game's battles end.
struct Ending
{
    std::string id;
    Text label;
    Outcome outcome = Outcome::Draw;
};

/// Something that a game counts in each trial. Counts are whole, so that totals do not depend on their order.
struct FigureSpec
{
    std::string key;
    Text label;
    std::optional<Side> side;
    NumberFormat format; ///< NumberStyle::Chance for one that is 0 or 1
    double scale = 1; ///< the worth of one count
    bool isHeadline = false; ///< shown in the verdict
    bool isInBrief = false; ///< shown in the one-page report, as the headline ones are
};

/// What the results of a battle consist of.
struct Ledger
{
    std::vector<Ending> endings;
    std::vector<FigureSpec> figures;
    Text caveat; ///< what must be said beside the verdict
    double secondsPerRound = 0; ///< if the game runs on a clock, its rounds are shown as times
    std::vector<RowRef> props; ///< rows that count among no side's losses: see propsOf()
};

struct Result
{
    /// For a figure that has no value in this trial, such as the time to a kill that never came.
    static constexpr std::int64_t noFigure = std::numeric_limits<std::int64_t>::min();

    int ending = 0;
    int rounds = 0;
    std::int64_t margin = 0; ///< ranks trials of one outcome: more is better for the attackers
    std::int64_t work = 0; ///< about one for each shot; budgets count this, never time
    std::vector<std::int64_t> survivors; ///< for each row, in plan order
    std::vector<std::int64_t> figures;
};

/// A battle under way. One thread uses it, for one trial after another.
class Fight
{
public:
    virtual ~Fight() = default;

    /// `log`, if given, hears the whole trial without changing it.
    virtual void start(Dice dice, Log* log) = 0;
    virtual bool isOver() const = 0;
    /// Throws Cancelled if asked to stop during a long round.
    virtual void fightRound(const std::stop_token& stop) = 0;
    /// `result` already has room for every row and figure.
    virtual void settle(Result& result) = 0;
    /// After settle(): turns the plan that was fought into what the trial left of it. For games with a sequel.
    virtual void carryOver(Plan& /*plan*/, const Result& /*result*/) const {}
    /// A copy of this moment that goes on with other luck and no log.
    virtual std::unique_ptr<Fight> fork(Dice dice) const = 0;
};

struct EventText
{
    Text sentence;
    std::vector<Text> columns;
    bool landed = false; ///< it did something to its target
};

/// A plan in the game's own types, ready to be fought. It never changes, so any thread may use it.
class Battle
{
public:
    virtual ~Battle() = default;

    virtual const Ledger& ledger() const = 0;
    /// The fight refers to this battle, which must outlive it.
    virtual std::unique_ptr<Fight> newFight() const = 0;
    /// The number of equally likely ways in which the battle can go, if it is few enough to fight them all for exact
    /// odds: 1 where chance plays no part. A fight must then take all its luck from one first `dice.below(cases)`.
    virtual std::optional<std::int64_t> cases() const = 0;

    virtual Cast cast() const = 0;
    virtual EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const = 0;
    /// Every step of an event; empty where the sentence says it all.
    virtual std::vector<Step> explain(const Event& event, std::span<const double> values) const = 0;
};

} // namespace muster
