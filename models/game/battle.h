// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/log.h"
#include "models/presentation/table.h"
#include "models/random/dice.h"

#include <memory>
#include <stop_token>

namespace muster {

/// One of the ways in which a game's battles end.
struct Ending
{
    std::string id;
    Text label;
    Outcome outcome = Outcome::Draw;
    std::vector<Side> wipesOut; ///< the sides that do not survive it, even if some of their units are alive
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
    bool isProfit = false; ///< its side's profit, which advice can aim at
};

/// A figure of one layout. By default it is one that this battle does not count.
struct FigureId
{
    int index = -1;
};

/// What the results of a battle consist of.
struct ResultLayout
{
    std::vector<Ending> endings;
    std::vector<FigureSpec> figures;
    Text caveat; ///< what must be said beside the verdict
    double secondsPerRound = 0; ///< if the game runs on a clock, its rounds are shown as times
    std::vector<RowRef> props; ///< rows that count among no side's losses: see propsOf()
    /// The number of equally likely ways in which the battle can go, if it is few enough to fight them all for exact
    /// odds: 1 where chance plays no part. A fight must then take all its luck from one first `dice.below(cases)`.
    std::optional<std::int64_t> cases;
    std::array<FigureId, 2> profitWithDebris; ///< by side, in a game that counts profit

    FigureId add(FigureSpec figure);
    /// Returns its number, for Result::ending.
    int addEnding(Ending ending);
};

/// What it takes to set up, or to review, each row of a plan.
constexpr std::int64_t workOfRow = 6000;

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
    std::int64_t lootLeft = 0; ///< what was on offer, and the attackers did not carry off
    // Only where the plan has unknowns.
    std::vector<std::int64_t> fielded; ///< for each row, if a count was drawn
    int strand = -1; ///< see Strands

    /// With room for every row and figure.
    static Result blank(const Plan& plan, const ResultLayout& layout);

    /// Setting up and counting a trial is work too.
    std::int64_t allWork() const { return work + std::ssize(survivors) + std::ssize(figures) + 1; }
    std::int64_t get(FigureId figure) const { return figure.index < 0 ? 0 : figures[figure.index]; }
    void set(FigureId figure, std::int64_t count)
    {
        if (figure.index >= 0)
            figures[figure.index] = count;
    }
};

/// A battle under way. One thread uses it, for one trial after another.
class Fight
{
public:
    virtual ~Fight() = default;

    /// Before a trial: takes on its values of the plan's unknowns, and returns them. Throws Cancelled.
    virtual std::span<const double> draw(
        std::uint64_t /*seed*/, std::int64_t /*trial*/, const std::stop_token& /*stop*/)
    {
        return {};
    }
    /// `log`, if given, hears the whole trial without changing it.
    virtual void start(Dice dice, Log* log) = 0;
    virtual bool isOver() const = 0;
    /// How many rounds have been fought.
    virtual int round() const = 0;
    /// Throws Cancelled if asked to stop during a long round.
    virtual void fightRound(const std::stop_token& stop) = 0;
    /// `result` already has room for every row and figure.
    virtual void settle(Result& result) = 0;
    /// Where units have a Vital: sets for each of their rows the points that its living units have left.
    virtual void countPoints(std::span<double> /*byRow*/) const {}
    /// After settle(): `byRow` has each row's survivors as one remnant. Puts in what else the plan can say of them.
    virtual void describeLeft(std::span<std::vector<Remnant>> /*byRow*/) const {}
    /// A copy of this moment that goes on with other luck and no log.
    virtual std::unique_ptr<Fight> fork(Dice dice) const = 0;
};

/// Fights one trial to its end. Throws Cancelled.
void runTrial(Fight& fight, Dice dice, Result& result, const std::stop_token& stop, Log* log = nullptr);
/// The same, but no further than `rounds` unless that is 0.
void runRounds(Fight& fight, Dice dice, int rounds, Result& result, const std::stop_token& stop, Log* log = nullptr);

class Battle;

/// One trial's values of a plan's unknowns, and the battle that they make.
struct Draw
{
    std::shared_ptr<const Battle> battle;
    Fields values; ///< by their paths
    Text told; ///< the same in words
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

    const ResultLayout& layout() const { return m_layout; }
    /// The fight refers to this battle, which must outlive it.
    virtual std::unique_ptr<Fight> newFight() const = 0;

    /// Nothing if the plan has no unknowns. The trial keeps the dice that this layout gives it. Throws Cancelled.
    virtual std::optional<Draw> draw(
        std::uint64_t /*seed*/, std::int64_t /*trial*/, const std::stop_token& /*stop*/) const
    {
        return {};
    }
    /// In a game whose figures follow from the ending and the survivors: fills them in, and in `repaired` the units of
    /// each row that come back. False in any other.
    virtual bool settleAccounts(Dice& /*dice*/, Result& /*result*/, std::span<std::int64_t> /*repaired*/) const
    {
        return false;
    }

    virtual Cast cast() const = 0;
    virtual EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const = 0;
    /// Every step of an event; empty where the sentence says it all.
    virtual std::vector<Step> explain(const Event& /*event*/, std::span<const double> /*values*/) const { return {}; }

protected:
    ResultLayout m_layout; ///< for the constructor to fill
};

/// The battle of a game that has castOf(), describeEvent() and explainEvent() for some part of it.
template<typename Subject>
class DescribedBattle : public Battle
{
public:
    Cast cast() const final { return castOf(subject()); }
    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const final
    {
        return describeEvent(subject(), cast, event, values);
    }
    std::vector<Step> explain(const Event& event, std::span<const double> values) const final
    {
        return explainEvent(subject(), event, values);
    }

private:
    virtual const Subject& subject() const = 0;
};

} // namespace muster
