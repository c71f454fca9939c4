// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/views.h"

namespace muster::planets4 {
namespace {

Text remedyOf(const Balance& balance)
{
    const Party& invader = balance.invader;
    if (!balance.troopsNeeded)
        return TR("planets4", "No number of troops would cross the capture line.");
    const std::int64_t toHold = heldToSend(*balance.troopsNeeded, invader.mode, Troop);
    if (balance.attack > balance.line)
        return TR("planets4", "That is over the capture line. Troops to spare: %1.").with(invader.held[Troop] - toHold);
    return TR("planets4", "More troops to cross the capture line: %1 in the base, so that %2 more march.")
        .with(toHold - invader.held[Troop], *balance.troopsNeeded - invader.army[Troop]);
}

Text findingOf(const Balance& balance, const Base& invader, const Base& target)
{
    Text sentence = isInvasion(invader.mode) ? TR("planets4", "Before any shot, %1 brings %2 against the %3 of %4.")
                                             : TR("planets4", "On Capture!, %1 would bring %2 against the %3 of %4.");
    sentence = std::move(sentence).with(
        invader.name, strengthText(balance.attack), strengthText(balance.defence), target.name);
    return Text::join({sentence, remedyOf(balance)}, " ");
}

Table strengthTable(const Balance& balance, const Base& invader, const Base& target, const Rules& rules)
{
    const std::array<Force, 2>& sides = balance.sides;
    const auto figures = [](const char* key, Text label, Text help = {}) {
        return Column{.key = key, .label = std::move(label), .help = std::move(help), .figures = true};
    };
    Table table{TR("planets4", "%1 invades %2").with(invader.name, target.name),
        {{"kind", TR("planets4", "Kind")}, figures("marching", TR("planets4", "Marching")),
            figures("attack", TR("planets4", "Attack")), figures("garrison", TR("planets4", "Garrison")),
            figures("rushing", TR("planets4", "Rushing back"),
                TR("planets4", "Assumed to be worth %1").with(percent(rules.rushBack / 100.0))),
            figures("defence", TR("planets4", "Defence"))}};
    const auto count = [](std::int64_t units) { return units > 0 ? Text(units) : Text(); };
    bool anyGuess = false;
    for (int kind = 0; !isGun(kind); ++kind) {
        const std::array<std::int64_t, 2> counts{sides[0].count(kind), sides[1].count(kind)};
        if (counts[0] + counts[1] == 0)
            continue;
        const auto strength = [&](int side) {
            const bool isGuess = isFighter(kind) || sides[side].units[Rushing][kind] > 0;
            anyGuess = anyGuess || (isGuess && counts[side] > 0);
            const std::int64_t sum
                = strengthOf(sides[side], Ready, kind, rules) + strengthOf(sides[side], Rushing, kind, rules);
            return counts[side] > 0 ? markedIf(isGuess, strengthText(sum)) : Text();
        };
        table.rows.push_back({{kindName(kind, sides[counts[0] > 0 ? 0 : 1].race->special), count(counts[0]),
            strength(0), count(sides[1].units[Ready][kind]), count(sides[1].units[Rushing][kind]), strength(1)}});
    }
    const auto addSum = [&](Text label, Text attack, Text defence = {}) {
        table.rows.push_back({{std::move(label), {}, std::move(attack), {}, {}, std::move(defence)}, {}, false, true});
    };
    addSum(TR("planets4", "Strength"), strengthText(balance.attack), strengthText(balance.defence));
    addSum(TR("planets4", "Capture line, %1× the defence").with(plain(invader.race.captureRatio / 100.0)),
        strengthText(balance.line));
    addSum(balance.attack > balance.line ? TR("planets4", "Over the line by") : TR("planets4", "Short of the line by"),
        strengthText(std::abs(balance.attack - balance.line)));
    table.note
        = Text::join({TR("planets4", "Phase 1 is left out. Guns have no strength, and a base holds at the line."),
                         anyGuess ? TR("planets4", "≈ rests on an assumed rule.") : Text()},
            " ");
    return table;
}

} // namespace

Text strengthText(std::int64_t strength)
{
    const double points = static_cast<double>(strength) / powerScale;
    return plain(points, points < 1e9 ? 4 : 0);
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
        briefing.findings.push_back(findingOf(balance, setup.bases[pair[0]], setup.bases[pair[1]]));
        briefing.tables.push_back(strengthTable(balance, setup.bases[pair[0]], setup.bases[pair[1]], setup.rules));
    }
    if (briefing.tables.empty())
        briefing.findings.push_back(TR("planets4", "No two bases meet this turn."));
    return briefing;
}

} // namespace muster::planets4
