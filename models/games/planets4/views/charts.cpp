// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/views.h"

#include "models/games/planets4/views/prospects.h"

namespace muster::planets4 {
namespace {

/// The chance that one base takes another, by the troops that it sends. It keeps every point that it works out.
class CaptureCurve
{
public:
    CaptureCurve(const Setup& setup, Pair pair, const ChartRequest& request)
        : m_setup(setup)
        , m_pair(pair)
        , m_request(request)
    {
        // The drafted drones become plain troops, so that the count can go below theirs.
        Base& invader = m_setup.bases[pair[0]];
        invader.held = setup.opening(pair[0]);
        invader.mode = invasionMode(invader.mode);
        if (invader.race.special == Special::Borg)
            invader.race.special = Special::None;
    }

    const Base& invader() const { return m_setup.bases[m_pair[0]]; }
    const Prospects& latest() const { return m_latest; }
    const std::map<std::int64_t, double>& points() const { return m_points; }

    double at(std::int64_t sent) { return atHolding(heldToSend(sent, invader().mode, Troop)); }

    double atHolding(std::int64_t troops)
    {
        m_setup.bases[m_pair[0]].held[Troop] = troops;
        const auto [point, isNew] = m_points.try_emplace(marshal(invader().held, invader().mode)[Troop]);
        if (isNew) {
            m_latest = prospectsOf({&m_setup, 1}, m_pair, m_request).front();
            point->second = m_latest.takes;
        }
        return point->second;
    }

    /// The fewest troops that give a chance which some known point reaches, to about one part in a thousand.
    std::int64_t fewestFor(double chance)
    {
        const auto above = std::ranges::find_if(m_points, [&](const auto& point) { return point.second >= chance; });
        std::int64_t enough = above->first;
        std::int64_t tooFew = above == m_points.begin() ? enough : std::prev(above)->first;
        while (enough - tooFew > 1 + enough / 5000) {
            const std::int64_t middle = (enough + tooFew) / 2;
            (at(middle) >= chance ? enough : tooFew) = middle;
        }
        return enough;
    }

private:
    Setup m_setup;
    Pair m_pair;
    const ChartRequest& m_request;
    std::map<std::int64_t, double> m_points;
    Prospects m_latest;
};

/// Fills in the curve, closely where it rises, and says what it shows.
std::vector<Text> trace(CaptureCurve& curve, std::int64_t farthest, const std::string& target)
{
    curve.at(0);
    const double best = curve.at(farthest);
    if (best == 0)
        return {TR("planets4", "More troops do not take %1 as the modes stand.").with(target)};
    const std::int64_t first = curve.fewestFor(1e-9);
    const std::int64_t last = curve.fewestFor(best);
    constexpr int steps = 16;
    for (int step = 1; step < steps; ++step)
        curve.at(first + (last - first) * step / steps);
    for (int step = 1; step < steps; ++step)
        curve.at(farthest * step / steps);
    return {TR("planets4", "Sending %1 (%2 in the base) gives the best chance to take %3: %4.")
                .with(last, heldToSend(last, curve.invader().mode, Troop), target, curve.latest().chanceText(best)),
        first > 0 && first < last ? TR("planets4", "The first chance comes at %1.").with(first) : Text()};
}

Chart captureChart(const Plan& plan, const Setup& setup, Pair pair, const ChartRequest& request)
{
    const Base& invader = setup.bases[pair[0]];
    const Base& target = setup.bases[pair[1]];
    CaptureCurve curve(setup, pair, request);
    const std::int64_t mostSent = mostOfKind * marchingPercent(Mode::Capture, Troop) / 100;
    const std::int64_t sent = marshal(setup.opening(pair[0]), Mode::Capture)[Troop];
    const std::optional<std::int64_t> needed = Balance(setup, pair).troopsNeeded;
    constexpr std::int64_t shortestAxis = 100;
    std::int64_t farthest = std::min(mostSent, std::max({shortestAxis, sent, needed.value_or(0) * 3 / 2}));
    curve.atHolding(setup.opening(pair[0])[Troop]);
    // Guns, and other enemies, can ask for far more than the capture line does.
    const double ceiling = CaptureCurve(setup, pair, request).at(mostSent);
    while (farthest < mostSent && curve.at(farthest) < ceiling * 0.98)
        farthest = std::min(mostSent, farthest * 2);

    Chart chart{.id = "capture." + plan.groups[pair[0]].id + "." + plan.groups[pair[1]].id,
        .title = TR("planets4", "Taking %1").with(target.name),
        .x = {TR("planets4", "Troops sent by %1").with(invader.name), {NumberStyle::Short}},
        .cursor = static_cast<double>(sent)};
    // Not in the initialiser: GCC 12 destroys members twice if one of them throws, as a cancelled trace does.
    chart.findings = trace(curve, farthest, target.name);
    std::erase_if(chart.findings, [](const Text& finding) { return finding.empty(); });
    chart.y = {TR("planets4", "Chance to capture"), curve.latest().chanceFormat()};
    chart.note = Text::join(
        {isInvasion(invader.mode) ? Text() : TR("planets4", "As if %1 were on Capture!").with(invader.name),
            needed > 0 ? TR("planets4", "The capture line is what it would take without phase 1.") : Text(),
            curve.latest().basis()},
        " ");
    if (needed > 0)
        chart.markers.push_back({static_cast<double>(*needed), TR("planets4", "Capture line")});

    Series series{.label = chart.title, .side = invader.side, .quantity = "captureChance"};
    for (const auto& [troops, chance] : curve.points())
        series.points.push_back({static_cast<double>(troops), chance});
    const auto troops = std::ranges::find(invader.rows, Troop, &UnitRow::kind);
    if (troops != invader.rows.end()) {
        series.row = troops->ref;
        if (troops->count == setup.opening(pair[0])[Troop] && !plan.row(troops->ref).benched) {
            chart.cursorRow = plan.row(troops->ref).id;
            chart.cursorScale = marchingPercent(Mode::Capture, Troop) / 100.0;
        }
    }
    chart.series.push_back(std::move(series));
    return chart;
}

} // namespace

std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const ChartRequest& request)
{
    if (const Text why = whyNoProspects(setup); !why.empty())
        return {{.id = "capture", .findings = {why}}};
    constexpr std::size_t mostCharts = 3;
    std::vector<Chart> charts;
    for (const Pair pair : invasionsOf(setup)) {
        if (charts.size() < mostCharts)
            charts.push_back(captureChart(plan, setup, pair, request));
    }
    return charts;
}

} // namespace muster::planets4
