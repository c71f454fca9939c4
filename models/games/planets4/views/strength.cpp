// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/strength.h"

#include "models/games/planets4/plan/schema.h"

#include <algorithm>
#include <cmath>

namespace muster::planets4 {
namespace {

Party invaderOf(const Setup& setup, int index)
{
    const Base& base = setup.bases[index];
    return {base.race, isInvasion(base.mode) ? base.mode : Mode::Capture, setup.opening(index)};
}

Text timesText(std::int64_t attack, std::int64_t defence)
{
    if (defence == 0)
        return {};
    // Rounded down, so that a near miss never reads as the ratio that is needed.
    const Wide hundredths = static_cast<Wide>(attack) * 100 / defence;
    return TR("planets4", "(%1×)").with(plain(static_cast<double>(hundredths) / 100));
}

} // namespace

Text strengthText(std::int64_t strength)
{
    const double points = static_cast<double>(strength) / powerScale;
    return plain(points, points < 1e9 ? 4 : 0);
}

Balance::Balance(const Setup& setup, Pair pair)
    : m_setup(setup)
    , m_pair(pair)
    , m_invader(invaderOf(setup, pair[0]))
    , m_sides(sidesOf(m_invader, openingParties(setup, pair)[1]))
    , m_attack(strengthOf(m_sides[0], setup.rules))
    , m_defence(strengthOf(m_sides[1], setup.rules))
{
}

std::optional<std::int64_t> Balance::troopsNeeded() const
{
    const std::int64_t power = m_invader.race->power[Troop];
    const std::int64_t others = m_attack - strengthOf(m_sides[0], Ready, Troop, m_setup.rules);
    if (others > line())
        return 0;
    if (power == 0)
        return std::nullopt;
    const std::int64_t needed = (line() - others) / power + 1;
    return heldToSend(needed, m_invader.mode, Troop) <= mostOfKind ? std::optional(needed) : std::nullopt;
}

Text Balance::brief() const
{
    const auto rough = [](std::int64_t strength) { return abridged(static_cast<double>(strength) / powerScale); };
    return TR("planets4", "Strength before phase 1: %1; over %2× captures.")
        .with(Text::join(
                  {TR("planets4", "%1 : %2").with(rough(m_attack), rough(m_defence)), timesText(m_attack, m_defence)},
                  " "),
            plain(m_invader.race->captureRatio / 100.0));
}

Text Balance::finding() const
{
    const Base& invader = m_setup.bases[m_pair[0]];
    Text sentence = isInvasion(invader.mode) ? TR("planets4", "Before any shot, %1 brings %2 against the %3 of %4.")
                                             : TR("planets4", "On Capture!, %1 would bring %2 against the %3 of %4.");
    return Text::join({std::move(sentence).with(invader.name, strengthText(m_attack), strengthText(m_defence),
                           m_setup.bases[m_pair[1]].name),
                          remedy()},
        " ");
}

Text Balance::remedy() const
{
    const std::optional<std::int64_t> needed = troopsNeeded();
    if (!needed)
        return TR("planets4", "No number of troops would cross the capture line.");
    const std::int64_t toHold = heldToSend(*needed, m_invader.mode, Troop);
    if (m_attack > line())
        return TR("planets4", "That is over the capture line. Troops to spare: %1.")
            .with(m_invader.held[Troop] - toHold);
    return TR("planets4", "More troops to cross the capture line: %1 in the base, so that %2 more march.")
        .with(toHold - m_invader.held[Troop], *needed - m_invader.army[Troop]);
}

Table Balance::table() const
{
    const Rules& rules = m_setup.rules;
    const auto figures = [](const char* key, Text label, Text help = {}) {
        return Column{.key = key, .label = std::move(label), .help = std::move(help), .figures = true};
    };
    Table table{TR("planets4", "%1 invades %2").with(m_setup.bases[m_pair[0]].name, m_setup.bases[m_pair[1]].name),
        {{"kind", TR("planets4", "Kind")}, figures("marching", TR("planets4", "Marching")),
            figures("attack", TR("planets4", "Attack")), figures("garrison", TR("planets4", "Garrison")),
            figures("rushing", TR("planets4", "Rushing back"),
                TR("planets4", "Assumed to be worth %1").with(percent(rules.rushBack / 100.0))),
            figures("defence", TR("planets4", "Defence"))}};
    const auto count = [](std::int64_t units) { return units > 0 ? Text(units) : Text(); };
    bool anyGuess = false;
    for (int kind = 0; !isGun(kind); ++kind) {
        const std::array<std::int64_t, 2> counts{m_sides[0].count(kind), m_sides[1].count(kind)};
        if (counts[0] + counts[1] == 0)
            continue;
        const auto strength = [&](int side) {
            const bool isGuess = isFighter(kind) || m_sides[side].units[Rushing][kind] > 0;
            anyGuess = anyGuess || (isGuess && counts[side] > 0);
            const std::int64_t sum
                = strengthOf(m_sides[side], Ready, kind, rules) + strengthOf(m_sides[side], Rushing, kind, rules);
            return counts[side] > 0 ? markedIf(isGuess, strengthText(sum)) : Text();
        };
        table.rows.push_back({{kindName(kind, m_sides[counts[0] > 0 ? 0 : 1].race->special), count(counts[0]),
            strength(0), count(m_sides[1].units[Ready][kind]), count(m_sides[1].units[Rushing][kind]), strength(1)}});
    }
    const auto addSum = [&](Text label, Text attack, Text defence = {}) {
        table.rows.push_back({{std::move(label), {}, std::move(attack), {}, {}, std::move(defence)}, {}, false, true});
    };
    addSum(TR("planets4", "Strength"), strengthText(m_attack), strengthText(m_defence));
    addSum(TR("planets4", "Capture line, %1× the defence").with(plain(m_invader.race->captureRatio / 100.0)),
        strengthText(line()));
    addSum(m_attack > line() ? TR("planets4", "Over the line by") : TR("planets4", "Short of the line by"),
        strengthText(std::abs(m_attack - line())));
    table.note
        = Text::join({TR("planets4", "Phase 1 is left out. Guns have no strength, and a base holds at the line."),
                         anyGuess ? TR("planets4", "≈ rests on an assumed rule.") : Text()},
            " ");
    return table;
}

std::vector<Pair> invasionsOf(const Setup& setup)
{
    std::vector<Pair> invasions;
    const std::vector<Pair> pairs = setup.pairsFrom(Side::Attacker);
    for (const int from : {0, 1}) {
        for (const Pair pair : pairs) {
            if (isInvasion(setup.bases[pair[from]].mode) || invasions.empty())
                invasions.push_back({pair[from], pair[1 - from]});
        }
    }
    return invasions;
}

Briefing strengthBriefing(const Setup& setup)
{
    constexpr std::size_t mostTables = 30;
    Briefing briefing;
    std::vector<Pair> invasions = invasionsOf(setup);
    if (invasions.size() > mostTables) {
        briefing.findings.push_back(
            TR("planets4", "Only the first %1 of %2 invasions have a table.").with(mostTables, invasions.size()));
        invasions.resize(mostTables);
    }
    for (const Pair pair : invasions) {
        const Balance balance(setup, pair);
        briefing.findings.push_back(balance.finding());
        briefing.tables.push_back(balance.table());
    }
    if (briefing.tables.empty())
        briefing.findings.push_back(TR("planets4", "No two bases meet this turn."));
    return briefing;
}

} // namespace muster::planets4
