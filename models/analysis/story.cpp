// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/story.h"

#include "models/analysis/tables.h"
#include "models/plan/local_names.h"
#include "models/text/cancelling.h"

#include <utility>

namespace muster {
namespace {

/// So many units of one piece.
struct Fall
{
    int piece = 0;
    int by = -1;
    double count = 1;
};

struct RoundTotals
{
    int first = 0;
    int last = 0;
    std::array<double, 2> dealt{};
    std::array<double, 2> left{};
    std::vector<Fall> falls;
};

/// A line of the table of units: a piece, or in a crowd all of one row.
struct Fighter
{
    Text name;
    Side side = Side::Attacker;
    double dealt = 0;
    double overkill = 0;
    double taken = 0;
    double kills = 0;
    double lost = 0;
    std::map<int, double> lostTo; ///< by fighter
    int piece = 0; ///< its first
    int state = 0;
    int fellIn = 0;
};

Text amountText(double amount)
{
    return amount <= 0 ? Text() : amount >= 1e6 ? abridged(amount) : plain(amount, amount < 10 ? 1 : 0);
}

Text firstFew(std::vector<Text> parts, std::size_t most)
{
    if (const auto more = std::ssize(parts) - static_cast<std::int64_t>(most); more > 0) {
        parts.resize(most);
        parts.push_back(TR_N("story", "%n more").count(more));
    }
    return Text::join(parts);
}

std::vector<std::pair<int, double>> largestFirst(const std::map<int, double>& counts)
{
    std::vector<std::pair<int, double>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<int, double>::second);
    return sorted;
}

class Storyteller
{
public:
    Storyteller(const Plan& plan, const Replay& replay)
        : m_replay(replay)
        , m_cast(replay.cast())
        , m_lastHarmer(m_cast.pieces.size(), -1)
    {
        constexpr std::size_t mostSingly = 36;
        m_isSingly = !m_cast.hasStacks && m_cast.pieces.size() <= mostSingly;
        for (int piece = 0; piece < std::ssize(m_cast.pieces); ++piece) {
            const Piece& each = m_cast.pieces[piece];
            if (m_isSingly || piece == 0 || each.row != m_cast.pieces[piece - 1].row) {
                const Text label = m_isSingly ? each.name : localLabel(plan, plan.row(each.row));
                const bool needsGroup
                    = !m_isSingly && std::ranges::count(plan.groups, replay.sideOf(piece), &Group::side) > 1;
                m_fighters.push_back(
                    {.name = needsGroup ? TR("tables", "%1 (%2)").with(label, replay.groupOf(piece)) : label,
                        .side = replay.sideOf(piece),
                        .piece = piece});
            }
            m_fighterOf.push_back(static_cast<int>(m_fighters.size()) - 1);
            m_left[indexOf(replay.sideOf(piece))] += m_cast.hasStacks ? each.gauges.front().start
                : each.startState == 0                                ? 1
                                                                      : 0;
        }
    }

    Story tell(const std::stop_token& stop)
    {
        Story story;
        for (int top = 0; top < m_replay.size();) {
            throwIfCancelled(stop);
            m_fresh.clear();
            const int last = m_replay.lastWithin(top);
            for (int index = top; index <= last; ++index)
                hear(index);
            if (!m_fresh.empty())
                story.fallen[top] = fallsText(m_fresh, false);
            top = last + 1;
        }
        fillRounds(story);
        story.units = unitsTable();
        return story;
    }

private:
    RoundTotals& totalsOf(const Event& event)
    {
        if (m_rounds.empty() || m_rounds.back().last != event.round)
            m_rounds.push_back({.first = event.round, .last = event.round, .left = m_left});
        return m_rounds.back();
    }

    void hear(int index)
    {
        const Event& event = m_replay.event(index);
        const bool isFought = index + 1 < m_replay.size() && m_cast.harmOf && event.target >= 0;
        if (const Harm harm = isFought ? m_cast.harmOf(event, m_replay.values(index)) : Harm(); harm.damage > 0) {
            m_fighters[m_fighterOf[event.target]].taken += harm.damage - harm.overkill;
            if (event.actor >= 0 && event.actor != event.target) {
                m_fighters[m_fighterOf[event.actor]].dealt += harm.damage - harm.overkill;
                m_fighters[m_fighterOf[event.actor]].overkill += harm.overkill;
                totalsOf(event).dealt[indexOf(m_replay.sideOf(event.actor))] += harm.damage - harm.overkill;
                m_lastHarmer[event.target] = event.actor;
            }
        }
        for (const Change& change : m_replay.changes(index))
            follow(event, change);
    }

    void follow(const Event& event, const Change& change)
    {
        Fighter& victim = m_fighters[m_fighterOf[change.piece]];
        if (change.gauge == Change::state)
            victim.state = static_cast<int>(change.after);
        const auto standing = [this](double value) { return m_cast.hasStacks ? value : value == 0 ? 1.0 : 0.0; };
        const double count = change.gauge == (m_cast.hasStacks ? 0 : Change::state)
            ? standing(change.before) - standing(change.after)
            : 0;
        if (count == 0)
            return;

        RoundTotals& round = totalsOf(event);
        m_left[indexOf(victim.side)] -= count;
        round.left = m_left;
        victim.lost += count;
        if (count < 0)
            return;
        const bool isStruck = event.actor >= 0 && m_replay.sideOf(event.actor) != victim.side;
        const int by = m_cast.hasStacks        ? (isStruck ? event.actor : -1)
            : victim.state == m_cast.leftState ? -1
                                               : m_lastHarmer[change.piece];
        victim.fellIn = event.round;
        if (by >= 0) {
            victim.lostTo[m_fighterOf[by]] += count;
            m_fighters[m_fighterOf[by]].kills += count;
        }
        round.falls.push_back({change.piece, by, count});
        m_fresh.push_back(round.falls.back());
    }

    Text nameOfKiller(int fighter) const
    {
        return m_cast.actsByGroup ? Text(m_replay.groupOf(m_fighters[fighter].piece)) : m_fighters[fighter].name;
    }

    Text fallsText(const std::vector<Fall>& falls, bool withKillers) const
    {
        std::vector<Text> parts;
        std::map<int, double> counts;
        for (const Fall& fall : falls) {
            const Fighter& victim = m_fighters[m_fighterOf[fall.piece]];
            if (!m_isSingly)
                counts[m_fighterOf[fall.piece]] += fall.count;
            else if (withKillers && fall.by >= 0)
                parts.push_back(TR("story", "%1 to %2").with(victim.name, m_cast.pieces[fall.by].name));
            else
                parts.push_back(victim.state == m_cast.leftState
                        ? TR("tables", "%1 (%2)").with(victim.name, m_cast.states[victim.state])
                        : victim.name);
        }
        for (const auto& [fighter, count] : largestFirst(counts))
            parts.push_back(TR("report", "%1 × %2").with(amountText(count), m_fighters[fighter].name));
        return firstFew(parts, m_isSingly ? 12 : 4);
    }

    Text roundText(int round) const
    {
        const double seconds = m_replay.secondsPerRound();
        return seconds > 0 ? duration(seconds * round) : Text(round);
    }

    void fillRounds(Story& story) const
    {
        constexpr std::size_t mostLines = 20;
        const bool isTimed = m_replay.secondsPerRound() > 0;
        const auto figure = [](Text label) { return Column{.label = std::move(label), .figures = true}; };
        story.rounds = {TR("story", "Round by round"),
            {figure(isTimed ? TR("story", "Time") : TR("story", "Round")), figure(TR("story", "Attackers deal")),
                figure(TR("story", "Defenders deal")), figure(TR("story", "Attackers left")),
                figure(TR("story", "Defenders left")),
                {{}, m_isSingly ? TR("story", "Who fell to whom") : TR("story", "Who fell")}}};
        const std::size_t stride = (m_rounds.size() + mostLines - 1) / mostLines;
        for (std::size_t first = 0; first < m_rounds.size(); first += stride) {
            RoundTotals sum{m_rounds[first].first};
            for (const RoundTotals& round :
                std::span(m_rounds).subspan(first, std::min(stride, m_rounds.size() - first))) {
                sum = {sum.first, round.last, {sum.dealt[0] + round.dealt[0], sum.dealt[1] + round.dealt[1]},
                    round.left, std::move(sum.falls)};
                sum.falls.insert(sum.falls.end(), round.falls.begin(), round.falls.end());
            }
            const Text when = sum.first == sum.last
                ? roundText(sum.first)
                : TR("story", "%1–%2").with(roundText(sum.first), roundText(sum.last));
            story.rounds.rows.push_back({{when, amountText(sum.dealt[0]), amountText(sum.dealt[1]),
                plain(sum.left[0], 0), plain(sum.left[1], 0), fallsText(sum.falls, true)}});
            story.lastRounds.push_back(sum.last);
        }
        dropEmptyColumns(story.rounds);
    }

    Text fateOf(const Fighter& fighter) const
    {
        std::vector<Text> killers;
        for (const auto& [killer, count] : largestFirst(fighter.lostTo))
            killers.push_back(m_isSingly || fighter.lostTo.size() == 1
                    ? nameOfKiller(killer)
                    : TR("story", "%1: %2").with(nameOfKiller(killer), amountText(count)));
        const Text by = killers.empty() ? Text() : TR("story", "to %1").with(firstFew(killers, 3));
        const Text when = (m_replay.secondsPerRound() > 0 ? TR("story", "after %1") : TR("story", "in round %1"))
                              .with(roundText(fighter.fellIn));
        if (m_isSingly)
            return fighter.state == 0 ? Text()
                                      : Text::join({Text::join({m_cast.states[fighter.state], when}, " "), by});
        const bool isOutAlive = m_cast.hasStacks && fighter.lost < m_cast.pieces[fighter.piece].gauges.front().start;
        return Text::join(
            {by,
                isOutAlive && fighter.state > 0 ? TR("story", "the rest %1").with(m_cast.states[fighter.state])
                                                : Text()},
            "; ");
    }

    Table unitsTable() const
    {
        constexpr std::size_t mostLines = 60;
        std::vector<const Fighter*> listed;
        for (const Fighter& fighter : m_fighters) {
            if (fighter.dealt + fighter.taken + fighter.lost > 0 || fighter.state > 0)
                listed.push_back(&fighter);
        }
        const auto figure = [](Text label, Text help = {}) {
            return Column{{}, std::move(label), std::move(help), false, false, true};
        };
        Table table{TR("story", "Unit by unit"),
            {{{}, TR("tables", "Unit")}, figure(TR("story", "Dealt")),
                figure(TR("story", "Overkill"),
                    TR("story", "Damage beyond what its targets had left. It is not counted as dealt.")),
                figure(TR("story", "Taken")), figure(TR("story", "Kills")), figure(TR("story", "Lost")),
                {{}, TR("story", "Fate")}}};
        if (listed.size() > mostLines) {
            table.note = TR_N("story", "… and %n more, which lost fewer.")
                             .count(static_cast<std::int64_t>(listed.size() - mostLines));
            std::ranges::stable_sort(listed, std::greater(), &Fighter::lost);
            listed.resize(mostLines);
            std::ranges::sort(listed);
        }
        for (const Fighter* each : listed)
            table.rows.push_back({{each->name, amountText(each->dealt), amountText(each->overkill),
                                      amountText(each->taken), amountText(m_cast.actsByGroup ? 0 : each->kills),
                                      amountText(m_isSingly ? 0 : each->lost), fateOf(*each)},
                each->side});
        dropEmptyColumns(table);
        return table;
    }

    const Replay& m_replay;
    const Cast& m_cast;
    bool m_isSingly = false;
    std::vector<Fighter> m_fighters;
    std::vector<int> m_fighterOf; ///< by piece
    std::vector<int> m_lastHarmer;
    std::array<double, 2> m_left{};
    std::vector<RoundTotals> m_rounds;
    std::vector<Fall> m_fresh; ///< since the last event of depth 0
};

} // namespace

Story storyOf(const Plan& plan, const Replay& replay, const std::stop_token& stop)
{
    return Storyteller(plan, replay).tell(stop);
}

} // namespace muster
