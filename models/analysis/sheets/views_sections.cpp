// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/explorer/exploration.h"
#include "models/analysis/sheets/desk.h"
#include "models/game/views.h"
#include "models/plan/unknowns.h"

#include <utility>

namespace muster {
namespace {

/// Those worth printing, as the player has them. Nothing while they are still to come.
std::optional<std::vector<Chart>> chartsFor(Desk& desk)
{
    const auto* worked = desk.worked<std::vector<Chart>>("charts", [](const Advisor& advisor, const Plan& plan) {
        return advisor.game->views(plan)->charts({advisor.seed, advisor.stop});
    });
    if (!worked)
        return std::nullopt;
    std::vector<Chart> all = *worked;
    if (desk.request().chooseCharts)
        desk.request().chooseCharts(all);
    std::vector<Chart> charts;
    for (const Chart& chart : all) {
        if (std::optional<Chart> kept = chart.isAside ? std::nullopt : worthPrinting(chart))
            charts.push_back(std::move(*kept));
    }
    return charts;
}

const Briefing* briefingFor(Desk& desk, int page)
{
    if (desk.schema().briefingsNeedOdds && !desk.hasSettledOdds())
        return nullptr;
    return desk.worked<Briefing>("briefing " + std::to_string(page),
        [page, averages = desk.odds().averages()](const Advisor& advisor, const Plan& plan) {
            return advisor.game->views(plan)->briefing(page, {advisor.seed, advisor.stop, averages});
        });
}

/// The overview is the game's first matrix if it has one, and else its first chart.
struct Overview
{
    bool isKnown = false;
    const Matrix* matrix = nullptr;
};

Overview overviewOf(Desk& desk)
{
    if (desk.schema().words.briefings.empty())
        return {true};
    const Briefing* first = briefingFor(desk, 0);
    return {first != nullptr, first && !first->matrices.empty() ? &first->matrices.front() : nullptr};
}

void noteUnknowns(Desk& desk)
{
    if (hasUnknowns(desk.plan()))
        desk.say(Text::join({middleNote(), bandNote()}, " "), Paragraph::Style::Note);
}

void addFindings(Desk& desk, const Chart& chart, std::size_t most)
{
    for (const Text& finding : std::span(chart.findings).first(std::min(most, chart.findings.size())))
        desk.say(finding, Paragraph::Style::Bullet);
    std::vector<Text> stretches;
    for (const Stretch& stretch : chart.stretches) {
        if (stretches.size() < most && std::ranges::count(stretches, stretch.label) == 0)
            stretches.push_back(stretch.label);
    }
    if (!stretches.empty())
        desk.say(TR("report", "Shaded: %1").with(Text::join(stretches, " ")), Paragraph::Style::Bullet);
}

/// Tables that say the same are printed once, under all their titles.
std::vector<Table> withoutRepeats(const std::vector<Table>& tables)
{
    std::vector<Table> distinct;
    for (const Table& table : tables) {
        const auto same = std::ranges::find_if(distinct, [&](const Table& other) {
            return other.note == table.note
                && std::ranges::equal(other.rows, table.rows, {}, &TableRow::cells, &TableRow::cells);
        });
        if (same == distinct.end())
            distinct.push_back(table);
        else
            same->title = Text::join({same->title, table.title}, "; ");
    }
    return distinct;
}

template<typename Part>
void addFirstFew(Desk& desk, std::span<const Part> parts)
{
    constexpr std::size_t most = 8;
    for (const Part& part : parts.first(std::min(most, parts.size())))
        desk.add(part);
    if (parts.size() > most)
        desk.say(TR_N("report", "… and %n more, which the window shows.")
                     .count(static_cast<std::int64_t>(parts.size() - most)),
            Paragraph::Style::Note);
}

} // namespace

void writeOverview(Desk& desk)
{
    const Overview overview = overviewOf(desk);
    if (overview.matrix) {
        desk.add(*overview.matrix);
        return;
    }
    const std::optional<std::vector<Chart>> charts = overview.isKnown ? chartsFor(desk) : std::nullopt;
    if (!charts || charts->empty())
        return;
    const Chart& chart = charts->front();
    desk.add(Charts{{chart}});
    addFindings(desk, chart, 2);
    noteUnknowns(desk);
    if (!chart.cursorSetting.empty() && !chart.findings.empty() && (desk.has("order") || desk.has("changes")))
        desk.say(
            TR("report",
                "The chart is of one moment. The recommended change rests on whole battles, so where they differ, go by that."),
            Paragraph::Style::Note);
}

void writeBriefings(Desk& desk)
{
    const std::vector<Text>& titles = desk.schema().words.briefings;
    for (int page = 0; page < std::ssize(titles); ++page) {
        desk.head(titles[page]);
        const Briefing* briefing = briefingFor(desk, page);
        if (!briefing)
            continue;
        std::vector<Paragraph> findings;
        for (const Text& finding : briefing->findings)
            findings.push_back({finding, Paragraph::Style::Bullet});
        addFirstFew<Paragraph>(desk, findings);
        const bool isShown = page == 0 && desk.has("overview") && !briefing->matrices.empty();
        addFirstFew(desk, std::span(briefing->matrices).subspan(isShown ? 1 : 0));
        addFirstFew<Table>(desk, withoutRepeats(briefing->tables));
    }
}

void writeCharts(Desk& desk)
{
    constexpr std::size_t most = 8;
    constexpr std::size_t fewLines = 4;
    desk.head(desk.schema().words.chartTab);
    const Overview overview = overviewOf(desk);
    std::optional<std::vector<Chart>> charts = overview.isKnown ? chartsFor(desk) : std::nullopt;
    if (!charts)
        return;
    if (desk.has("overview") && !overview.matrix && !charts->empty())
        charts->erase(charts->begin());
    if (!charts->empty())
        noteUnknowns(desk);
    const auto isSmall = [](const Chart& chart) { return chart.series.size() <= fewLines && chart.strips.size() < 2; };
    for (std::span rest = std::span(*charts).first(std::min(most, charts->size())); !rest.empty();) {
        const std::span abreast = rest.first(rest.size() > 1 && isSmall(rest[0]) && isSmall(rest[1]) ? 2 : 1);
        desk.add(Charts{{abreast.begin(), abreast.end()}});
        for (const Chart& chart : abreast)
            addFindings(desk, chart, 3);
        rest = rest.subspan(abreast.size());
    }
}

void writeWeapons(Desk& desk)
{
    if (desk.plan().explorer.drawn.empty())
        return;
    desk.head(desk.schema().explorer->title);
    desk.addWorked("weapons", [](const Advisor& advisor, const Plan& plan) {
        const Exploration found
            = explore(std::make_shared<const ExplorerSetup>(plan, *advisor.game, *advisor.known), plan);
        Chart chart = found.chart;
        chart.handles.clear();
        Desk::Blocks blocks{Paragraph{chart.subtitle, Paragraph::Style::Note}, Charts{{chart}}};
        for (const Text& finding : chart.findings)
            blocks.emplace_back(Paragraph{finding, Paragraph::Style::Bullet});
        std::vector<int> lines;
        for (int line = 0; line < std::ssize(found.list.lines); ++line) {
            if (std::ranges::count(found.drawn, found.list.lines[line].weapon) > 0)
                lines.push_back(line);
        }
        if (Table table = tabulate(found, lines); !lines.empty()) {
            table.title = {};
            blocks.emplace_back(std::move(table));
        }
        return blocks;
    });
}

void writeMap(Desk& desk)
{
    MapPicture picture = pictureOf(desk.plan(), desk.game().map()->deployment(desk.plan()));
    desk.head(std::exchange(picture.title, {}));
    desk.add(MapFigure{std::move(picture)});
}

} // namespace muster
