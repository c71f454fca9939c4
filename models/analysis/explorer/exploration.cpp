// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/explorer/exploration.h"

#include "models/analysis/advice/phrases.h"
#include "models/analysis/explorer/weapon_chart.h"
#include "models/plan/lookup.h"

#include <cmath>
#include <numeric>
#include <set>

namespace muster {

namespace {

std::vector<int> listedWeapons(const ExplorerSetup& setup, const FieldReader& inputs)
{
    const Listed listed = inputs[shown::listed];
    std::vector<const std::string*> wanted;
    for (const FieldSpec& filter : setup.spec().filters) {
        const std::string& chosen = inputs.value(filter.key).word();
        wanted.push_back(chosen == filter.choices.front().id ? nullptr : &chosen);
    }

    std::vector<int> weapons;
    const std::vector<Arsenal::Item>& items = setup.arsenal().items();
    for (int weapon = 0; weapon < std::ssize(items); ++weapon) {
        const bool isOwned = setup.owned(weapon).value_or(0) > 0;
        const bool isOfClasses = std::ranges::equal(wanted, items[weapon].classes,
            [](const std::string* id, const std::string& own) { return !id || *id == own; });
        // Whoever asks for a class wants to see it, usable or not.
        const bool isAskedFor = !wanted.empty() && wanted.front();
        if (isOfClasses
            && (isOwned || listed == Listed::All
                || (listed == Listed::Usable && (items[weapon].isUsable || isAskedFor))))
            weapons.push_back(weapon);
    }
    return weapons;
}

WeaponList listAt(const ExplorerSetup& setup, const FieldReader& inputs, const std::vector<int>& weapons)
{
    const std::string& main = setup.spec().mainInput;
    WeaponList list{.steps = stepsAlong(setup, inputs, main, weapons)};
    list.curves = setup.arsenal().shots(inputs, weapons, list.steps);
    const std::size_t now = std::ranges::find(list.steps, inputs.value(main).number()) - list.steps.begin();

    std::vector<WeaponList::Line> lines;
    for (std::size_t index = 0; index < weapons.size(); ++index) {
        const auto curve = std::span(list.curves).subspan(index * list.steps.size(), list.steps.size());
        const auto first = std::ranges::max_element(curve, {}, &Shot::damagePerRound);
        const auto end = std::find_if(
            first, curve.end(), [&](const Shot& shot) { return shot.damagePerRound < first->damagePerRound - 1e-9; });
        lines.push_back({weapons[index], curve[now], measured(setup, Gauged::ForCost, weapons[index], curve[now]),
            list.steps[first - curve.begin()], first->damagePerRound > 0 ? list.steps[end - curve.begin() - 1] : -1});
    }

    std::vector<std::size_t> order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&, measure = inputs[shown::measure]](std::size_t index) {
        return measured(setup, measure, lines[index].weapon, lines[index].shot);
    });
    for (const std::size_t index : order) {
        list.lines.push_back(lines[index]);
        list.starts.push_back(index * list.steps.size());
    }
    return list;
}

void findBestPair(Exploration& found, std::vector<int> weapons)
{
    constexpr int usualSpan = 10;
    const ExplorerSetup& setup = *found.setup;
    const FieldReader inputs = found.reader();
    const bool isOfOwned = inputs[shown::listed] == Listed::Owned;
    const auto from = static_cast<int>(inputs.find(shown::pairFrom).value_or(0));
    const auto to = static_cast<int>(inputs.find(shown::pairTo).value_or(std::max(from, usualSpan)));
    found.pairSpan = {from, to};
    if (to < from) {
        found.pairText = TR("explorer", "none, since the span ends before it begins; raise the second range");
        return;
    }

    std::erase_if(weapons, [&](int weapon) { return !setup.arsenal().items()[weapon].isUsable && !isOfOwned; });
    std::vector<std::int64_t> most;
    for (const int weapon : weapons)
        most.push_back(isOfOwned ? setup.owned(weapon).value_or(0) : INT64_MAX);
    found.pair = setup.arsenal().bestPair(inputs, weapons, most, from, to);

    std::vector<Text> held;
    for (const auto [weapon, count] : found.pair.filled) {
        const Text label = weaponLabel(setup.arsenal().items()[weapon]);
        held.push_back(count > 1 ? TR("explorer", "%1 × %2").with(count, label) : label);
    }
    const Text damage = plain(found.pair.damagePerRound, 1);
    if (held.empty())
        found.pairText = TR("explorer", "none of the listed weapons does any harm there");
    else if (held.size() == 1)
        found.pairText = TR("explorer", "%1 alone, for %2 a round").with(held[0], damage);
    else
        found.pairText = TR("explorer", "%1, with %2 as secondary, for %3 a round").with(held[0], held[1], damage);
}

} // namespace

ExplorerSetup::ExplorerSetup(const Plan& plan, const Game& game, const Catalogue& known)
    : m_game(game)
    , m_fields(spec().allFields())
    , m_testbed(testbedFor(plan, game, known))
    , m_arsenal(game.explorer()->arsenal(m_testbed, entriesFor(plan, known, game.scopesOf(plan))))
    , m_stock(plan.stock)
{
    for (const Arsenal::Item& item : m_arsenal->items()) {
        m_numbers.emplace(item.name, static_cast<int>(m_numbers.size()));
        m_namesWeapons = m_namesWeapons || m_stock.contains(item.name);
    }
}

int ExplorerSetup::find(const std::string& name) const
{
    const auto found = m_numbers.find(name);
    return found == m_numbers.end() ? -1 : found->second;
}

std::optional<std::int64_t> ExplorerSetup::owned(int weapon) const
{
    if (!m_namesWeapons)
        return std::nullopt;
    const auto found = m_stock.find(m_arsenal->items()[weapon].name);
    return found == m_stock.end() ? 0 : found->second;
}

Exploration explore(std::shared_ptr<const ExplorerSetup> setup, const Plan& plan)
{
    Exploration found{std::move(setup)};
    found.inputs = found.setup->arsenal().given();
    for (const FieldSpec& spec : found.setup->fields()) {
        if (const Value* own = plan.explorer.inputs.find(spec.key))
            found.inputs.set(spec.key, *own);
    }

    const std::vector<int> weapons = listedWeapons(*found.setup, found.reader());
    found.list = listAt(*found.setup, found.reader(), weapons);
    if (found.setup->spec().hasPairs)
        findBestPair(found, weapons);
    drawWeapons(found, plan);
    return found;
}

std::vector<double> stepsAlong(
    const ExplorerSetup& setup, const FieldReader& inputs, const std::string& key, std::span<const int> weapons)
{
    const FieldSpec& input = inputs.spec(key);
    std::set<double> steps;
    if (input.type == FieldType::Flag || input.type == FieldType::Choice) {
        while (steps.size() < std::max<std::size_t>(2, input.choices.size()))
            steps.insert(static_cast<double>(steps.size()));
        return {steps.begin(), steps.end()};
    }

    constexpr double mostSteps = 100;
    const double now = inputs.value(key).number();
    const double end
        = std::clamp(std::max(setup.arsenal().reach(input, weapons), now), input.minimum + 1, input.maximum);
    double stride = 1;
    for (int turn = 0; (end - input.minimum) / stride > mostSteps; ++turn)
        stride *= turn % 3 == 1 ? 2.5 : 2;
    for (double count = 0; (count - 1) * stride < end; ++count)
        steps.insert(std::clamp(count * stride, input.minimum, input.maximum));
    steps.insert(now);
    return {steps.begin(), steps.end()};
}

double measured(const ExplorerSetup& setup, Gauged measure, int weapon, const Shot& shot)
{
    if (measure != Gauged::ForCost)
        return measure == Gauged::HitChance ? shot.hitChance : shot.damagePerRound;
    const double cost = setup.arsenal().items()[weapon].cost;
    return cost > 0 ? shot.useful / cost * setup.spec().costLot : 0;
}

std::vector<Column> workedColumns(const ExplorerSetup& setup)
{
    const ExplorerSpec& spec = setup.spec();
    std::vector<Column> columns{{"damagePerRound", TR("explorer", "A round"), spec.perRound, true},
        {"forCost", TR("explorer", "For cost"), spec.forCost, true}};
    if (setup.hasRanges()) {
        columns.insert(columns.begin(), {"hitChance", TR("explorer", "Hit"), TR("explorer", "Hit chance"), true});
        columns.push_back(
            figureColumn("bestRange", TR("explorer", "Best at"), TR("explorer", "The range at which it does most")));
    }
    if (setup.namesWeapons())
        columns.push_back(figureColumn("owned", TR("explorer", "Owned")));
    return columns;
}

std::vector<Text> workedFigures(const ExplorerSetup& setup, const WeaponList::Line& line)
{
    const auto amount = [](double value) {
        return value < 1000 ? fixed(value, value < 10 ? 2 : 1) : value < 1e6 ? fixed(value, 0) : abridged(value);
    };
    std::vector<Text> figures{amount(line.shot.damagePerRound),
        setup.arsenal().items()[line.weapon].cost > 0 ? amount(line.forCost) : Text()};
    if (setup.hasRanges()) {
        figures.insert(figures.begin(), chance(line.shot.hitChance));
        const Text span = line.bestTo > line.bestFrom
            ? TR("explorer", "%1–%2").with(plain(line.bestFrom), plain(line.bestTo))
            : plain(line.bestFrom);
        figures.push_back(line.bestTo < 0 ? Text() : span);
    }
    if (const std::optional<std::int64_t> owned = setup.owned(line.weapon))
        figures.push_back(*owned > 0 ? Text(*owned) : Text());
    return figures;
}

Text weaponLabel(const Arsenal::Item& item)
{
    return markedIf(item.isEstimated, item.label);
}

Text pairSentence(const Exploration& exploration)
{
    return TR("explorer", "Best pair for ranges %1 to %2: %3.")
        .with(exploration.pairSpan[0], exploration.pairSpan[1], exploration.pairText);
}

Table tabulate(const Exploration& exploration, std::span<const int> lines)
{
    const ExplorerSetup& setup = *exploration.setup;
    Table table{setup.spec().title, {{"weapon", setup.spec().weapon}}, {}, exploration.conditions};
    std::ranges::copy(workedColumns(setup), std::back_inserter(table.columns));
    std::ranges::copy(setup.arsenal().columns(), std::back_inserter(table.columns));
    for (const int index : lines) {
        const WeaponList::Line& line = exploration.list.lines[index];
        const Arsenal::Item& item = setup.arsenal().items()[line.weapon];
        std::vector<Text>& cells = table.rows.emplace_back(TableRow{{weaponLabel(item)}}).cells;
        std::ranges::move(workedFigures(setup, line), std::back_inserter(cells));
        std::ranges::copy(item.figures, std::back_inserter(cells));
    }
    return table;
}

bool setDrawn(ExplorerState& state, const std::string& weapon, bool isDrawn)
{
    std::vector<std::string>& drawn = state.drawn;
    if (!isDrawn) {
        std::ranges::replace(drawn, weapon, std::string());
        state.whatIfs.erase(weapon);
        while (!drawn.empty() && drawn.back().empty())
            drawn.pop_back();
    } else if (std::ranges::count(drawn, weapon) == 0) {
        const auto free = std::ranges::find(drawn, std::string());
        if (free == drawn.end() && drawn.size() >= mostTicked)
            return false;
        (free == drawn.end() ? drawn.emplace_back() : *free) = weapon;
    }
    return true;
}

} // namespace muster
