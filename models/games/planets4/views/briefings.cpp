// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/views.h"

#include "models/games/planets4/views/prospects.h"

#include <cmath>
#include <numeric>

namespace muster::planets4 {
namespace {

constexpr std::size_t mostMatrices = 4;

Matrix::Cell modeCell(const Prospects& prospects, Side own)
{
    const auto chanceLine = [&](Text line, double share) {
        return share > 0 ? std::move(line).with(prospects.chanceText(share)) : Text();
    };
    const auto heads = [&](int party) { return abridged(std::round(prospects.dead[party])); };
    const bool bothStand = prospects.takes + prospects.falls == 0;
    if (bothStand && prospects.dead[0] + prospects.dead[1] == 0)
        return {{TR("planets4", "no losses"), {}, {}}};
    return {
        {bothStand ? TR("planets4", "no capture") : chanceLine(TR("planets4", "take %1"), prospects.takes),
            chanceLine(TR("planets4", "lose %1"), prospects.falls), TR("planets4", "%1 : %2").with(heads(0), heads(1))},
        (prospects.takes - prospects.falls) * (own == Side::Attacker ? 1 : -1)};
}

Matrix modeMatrix(const Plan& plan, const Setup& setup, Pair pair, const ChartRequest& request)
{
    const Base& own = setup.bases[pair[0]];
    const Base& enemy = setup.bases[pair[1]];
    Matrix matrix{.title = TR("planets4", "%1 against %2").with(own.name, enemy.name),
        .corner = TR("planets4", "Yours ↓ theirs →"),
        .measures = {TR("planets4", "Chance to take %1").with(enemy.name),
            TR("planets4", "Chance to lose %1").with(own.name), TR("planets4", "Expected dead, yours : theirs")},
        .editLabel = TR("planets4", "Change Attack Modes")};
    std::vector<Setup> variants;
    for (const Mode ownMode : allModes) {
        matrix.rows.push_back(modeName(ownMode));
        for (const Mode enemyMode : allModes) {
            Setup& variant = variants.emplace_back(setup);
            variant.bases[pair[0]].mode = ownMode;
            variant.bases[pair[1]].mode = enemyMode;
        }
    }
    Prospects roughest{.exact = true};
    for (const Prospects& prospects : prospectsOf(variants, pair, request)) {
        const std::vector<Base>& bases = variants[matrix.cells.size()].bases;
        Matrix::Cell& cell = matrix.cells.emplace_back(modeCell(prospects, own.side));
        cell.isCurrent = bases[pair[0]].mode == own.mode && bases[pair[1]].mode == enemy.mode;
        for (const int base : pair)
            cell.edits.push_back({plan.groups[base].id, keys::mode, modeId(bases[base].mode)});
        roughest = prospects.exact ? roughest : prospects;
    }
    matrix.columns = matrix.rows;
    matrix.note = Text::join(
        {TR("planets4", "The chance to take their base and to lose yours, and the expected dead, yours : theirs."),
            setup.bases.size() > 2 ? TR("planets4", "The other bases keep their modes.") : Text(), roughest.basis()},
        " ");
    return matrix;
}

Table marchingTable(const Setup& setup)
{
    struct KindGroup
    {
        Text label;
        int first;
        int last;
    };
    std::vector<KindGroup> groups{{kindName(Colonist), Colonist, Colonist}, {kindName(Crew), Crew, Crew},
        {kindName(Troop), Troop, Troop}, {kindName(HighGuard), HighGuard, HighGuard},
        {TR("planets4", "Fighters"), Fighter1, Fighter3}, {TR("planets4", "Assault units"), Assault1, Assault3},
        {TR("planets4", "Guns"), Turret, AaGun}};
    const auto sum = [](const Counts& counts, const KindGroup& group) {
        return std::reduce(counts.begin() + group.first, counts.begin() + group.last + 1);
    };
    Counts anywhere{};
    for (int base = 0; base < std::ssize(setup.bases); ++base)
        std::ranges::transform(anywhere, setup.opening(base), anywhere.begin(), std::plus());
    std::erase_if(groups, [&](const KindGroup& group) { return sum(anywhere, group) == 0; });

    Table table{TR("planets4", "Who marches and who stays"), {{"base", TR("planets4", "Base")}, {"post", {}}}};
    for (const KindGroup& group : groups)
        table.columns.push_back({.key = kindId(group.first), .label = group.label, .figures = true});
    std::vector<Text> drafts;
    for (int index = 0; index < std::ssize(setup.bases); ++index) {
        const Base& base = setup.bases[index];
        const Counts held = setup.opening(index);
        const Counts army = marshal(held, base.isNew ? Mode::Peaceful : base.mode);
        TableRow marching{{base.name, TR("planets4", "marches")}, base.side};
        TableRow staying{
            {base.isNew ? TR("planets4", "(newly founded)") : TR("planets4", "(%1)").with(modeName(base.mode)),
                TR("planets4", "stays")}};
        for (const KindGroup& group : groups) {
            const bool hasAny = sum(held, group) > 0;
            marching.cells.push_back(hasAny ? Text(sum(army, group)) : Text());
            staying.cells.push_back(hasAny ? Text(sum(held, group) - sum(army, group)) : Text());
        }
        table.rows.insert(table.rows.end(), {marching, staying});
        if (setup.drafted(index) > 0)
            drafts.push_back(TR_N("planets4", "The troops of %1 include %n drafted drone(s).")
                    .with(base.name)
                    .count(setup.drafted(index)));
    }
    table.note = Text::join(drafts, " ");
    return table;
}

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

Briefing modesBriefing(const Plan& plan, const Setup& setup, const ChartRequest& request)
{
    Briefing briefing{.tables = {marchingTable(setup)}};
    if (Text why = whyNoProspects(setup); !why.empty()) {
        briefing.findings.push_back(std::move(why));
        return briefing;
    }
    std::vector<Pair> pairs = setup.pairsFrom(plan.viewpoint());
    std::erase_if(pairs, [&](Pair pair) { return setup.bases[pair[0]].side != plan.viewpoint(); });
    if (pairs.empty())
        briefing.findings.push_back(TR("planets4", "No base of yours meets an enemy this turn, whatever its mode."));
    if (pairs.size() > mostMatrices) {
        briefing.findings.push_back(TR("planets4", "Only the first %1 of your %2 hostile pairs have a table.")
                .with(mostMatrices, pairs.size()));
        pairs.resize(mostMatrices);
    }
    for (const Pair pair : pairs)
        briefing.matrices.push_back(modeMatrix(plan, setup, pair, request));
    return briefing;
}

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
