// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/report.h"

#include "models/analysis/advice/report_advice.h"
#include "models/analysis/tables.h"
#include "models/game/estimates.h"
#include "models/game/views.h"
#include "models/plan/local_names.h"

#include <utility>

namespace muster {
namespace {

Text titleOf(const Plan& plan)
{
    return plan.name.empty() ? TR("report", "Battle plan") : Text(plan.name);
}

Text headlineSettings(const Plan& plan, const Schema& schema)
{
    std::vector<Text> parts{schema.name};
    for (const FieldSpec& spec : schema.settings) {
        if (spec.isHeadline)
            parts.push_back(Text::join({spec.label, FieldReader(schema.settings, plan.settings).shown(spec.key)}, " "));
    }
    return Text::join(parts, " · ");
}

/// The assumptions in two sentences: the rules, and the guessed figures.
std::vector<Text> briefAssumptions(const std::vector<Assumption>& assumptions)
{
    std::array<std::vector<Text>, 2> briefs;
    for (const Assumption& assumption : assumptions)
        briefs[assumption.place.scope == Place::Scope::Entry ? 1 : 0].push_back(assumption.brief);
    std::vector<Text> sentences;
    if (const Text rules = Text::join(briefs[0], "; "); !rules.empty())
        sentences.push_back(TR("report", "Assumes: %1.").with(rules));
    if (const Text entries = Text::join(briefs[1]); !entries.empty())
        sentences.push_back(TR("report", "≈ Rests on estimates, not the game's figures, for: %1.").with(entries));
    return sentences;
}

Table shortened(Table table, std::size_t mostRows)
{
    if (table.rows.size() > mostRows) {
        table.note = Text::join(
            {TR_N("report", "… and %n more row(s)").count(static_cast<std::int64_t>(table.rows.size() - mostRows)),
                table.note},
            " · ");
        table.rows.resize(mostRows);
    }
    return table;
}

class Composer
{
public:
    Composer(const Plan& plan, const Game& game, const Odds& odds, const std::stop_token& stop)
        : m_plan(plan)
        , m_game(game)
        , m_odds(odds)
        , m_review(game.review(plan))
        , m_views(game.views(plan))
        , m_charts(m_views->charts({.seed = odds.seed, .stop = stop}))
    {
        m_report = {titleOf(plan), subtitleOf(plan, game.schema()), {verdictOf(plan, odds)}};
        for (const Text& sentence : briefAssumptions(allAssumptions(plan, game, *m_review)))
            add(Paragraph{sentence});
        for (Chart& chart : m_charts)
            chart.title = chart.title.empty() ? game.schema().words.chartTab : chart.title;
    }

    Report brief()
    {
        constexpr std::size_t rowsInAll = 16;
        constexpr std::size_t mostGroups = 4;
        m_report.onePage = true;
        addRosters(mostGroups, rowsInAll / std::min(mostGroups, m_plan.groups.size()));
        std::vector<Chart> pair = lossHistograms();
        if (!m_charts.empty())
            pair = {m_charts.front(), pair.front()};
        add(Charts{pair});
        for (const Text& finding : pair.front().findings)
            add(Paragraph{finding, true});
        addWarnings(3);
        std::vector<Reading> readings = readingsOf(m_plan, m_odds);
        std::erase_if(
            readings, [](const Reading& reading) { return !reading.spec.isHeadline && !reading.spec.isInBrief; });
        add(readingsTable(m_odds, readings));
        return m_report;
    }

    Report full(const ReportOptions& options, const std::stop_token& stop)
    {
        add(Heading{TR("report", "Forces")});
        addRosters(m_plan.groups.size(), m_plan.rows().size());
        addGrids();
        addWarnings(m_plan.rows().size() * 4 + 10);
        const bool hasMap = m_game.map() != nullptr;
        if (hasMap)
            add(pictureOf(m_plan, m_game.map()->deployment(m_plan)));
        std::optional<Replay> replay;
        if (hasMap || options.withLog)
            replay.emplace(
                m_plan, m_game.prepare(m_plan), m_odds.seed, options.trial.value_or(m_odds.typicalTrial()), stop);

        add(Heading{TR("report", "Odds")});
        add(endingsTable(m_odds));
        add(readingsTable(m_odds, readingsOf(m_plan, m_odds)));
        add(Charts{lossHistograms()});
        if (hasMap && !replay->frames().empty())
            add(aftermathOf(*replay));

        if (options.advisor)
            addAdviceSections(options, stop);

        for (int page = 0; page < std::ssize(m_game.schema().words.briefings); ++page) {
            add(Heading{m_game.schema().words.briefings[page]});
            addBriefing(m_views->briefing(page, {.seed = m_odds.seed, .stop = stop}));
        }

        if (!m_charts.empty())
            add(Heading{m_game.schema().words.chartTab});
        for (const Chart& chart : m_charts)
            addChart(chart, &chart == &m_charts.front());

        constexpr std::size_t mostDamageRows = 2000;
        Table damage = tabulate(m_plan, m_views->damageTable({stop, mostDamageRows}));
        add(Heading{std::exchange(damage.title, {})});
        add(std::move(damage));

        add(Heading{TR("report", "Assumptions")});
        for (const Assumption& assumption : m_review->assumptions())
            add(Paragraph{assumption.text, true});
        add(settingsTable(m_plan, m_game));
        add(entriesTable(m_plan, m_game));

        if (options.withLog) {
            constexpr int mostEvents = 10'000;
            Table log = logTable(*replay, mostEvents);
            add(Heading{std::exchange(log.title, {})});
            add(std::move(log));
        }
        return m_report;
    }

private:
    template<typename Part>
    void add(Part part)
    {
        m_report.blocks.emplace_back(std::move(part));
    }

    void addRosters(std::size_t mostGroups, std::size_t mostRows)
    {
        const std::vector<GroupSummary> summaries = m_review->summaries();
        for (std::size_t group = 0; group < std::min(mostGroups, summaries.size()); ++group)
            add(shortened(rosterTable(m_plan, m_game.schema(), static_cast<int>(group), summaries[group]), mostRows));
        if (summaries.size() > mostGroups)
            add(Paragraph{TR_N("report", "… and %n more group(s), listed in the full report.")
                    .count(static_cast<std::int64_t>(summaries.size() - mostGroups))});
    }

    void addGrids()
    {
        for (const Group& group : m_plan.groups) {
            for (const FieldSpec& spec : m_game.schema().groupFields) {
                if (Table table = spec.type == FieldType::Grid ? gridTable(m_plan, group, spec) : Table();
                    !table.rows.empty())
                    add(std::move(table));
            }
        }
    }

    void addWarnings(std::size_t most)
    {
        const Problems problems = allProblems(m_plan, m_game, *m_review);
        for (std::size_t index = 0; index < std::min(most, problems.size()); ++index)
            add(Paragraph{TR("report", "Warning: %1").with(describe(problems[index], m_plan)), true});
        if (problems.size() > most)
            add(Paragraph{
                TR_N("report", "… and %n more warning(s).").count(static_cast<std::int64_t>(problems.size() - most)),
                true});
    }

    void addAdviceSections(const ReportOptions& options, const std::stop_token& stop)
    {
        // Five kinds of advice together take about as long as one does by itself.
        Advisor advisor = *options.advisor;
        advisor.effort /= 5;
        advisor.stop = stop;
        for (const auto& [title, advice] : adviceForReport(
                 advisor, m_plan, m_odds, options.trial.value_or(m_odds.typicalTrial()), options.pinned.get())) {
            add(Heading{Text::join({TR("report", "Advice"), title}, ": ")});
            addAdvice(m_report, advice);
        }
    }

    void addBriefing(const Briefing& briefing)
    {
        for (const Text& finding : briefing.findings)
            add(Paragraph{finding, true});
        for (const Matrix& matrix : briefing.matrices)
            add(tabulate(matrix));
        for (const Table& table : briefing.tables)
            add(table);
    }

    void addChart(const Chart& chart, bool withRemarks)
    {
        add(Charts{{chart}});
        for (const Text& finding : chart.findings)
            add(Paragraph{finding, true});
        if (withRemarks && !chart.note.empty())
            add(Paragraph{chart.note, true});
        for (const Stretch& stretch : withRemarks ? chart.stretches : std::vector<Stretch>())
            add(Paragraph{TR("report", "Shaded: %1").with(stretch.label), true});
    }

    std::vector<Chart> lossHistograms() const
    {
        std::vector<Chart> charts;
        for (const Reading& reading : readingsOf(m_plan, m_odds)) {
            if (reading.spec.key.starts_with("lost.") && reading.spec.isHeadline)
                charts.push_back(histogramOf(m_odds, reading).chart);
        }
        return charts;
    }

    const Plan& m_plan;
    const Game& m_game;
    const Odds& m_odds;
    std::unique_ptr<const Review> m_review;
    std::unique_ptr<const Views> m_views;
    std::vector<Chart> m_charts;
    Report m_report;
};

} // namespace

Report composeReport(
    const Plan& plan, const Game& game, const Odds& odds, const ReportOptions& options, const std::stop_token& stop)
{
    Composer composer(plan, game, odds, stop);
    return options.brief ? composer.brief() : composer.full(options, stop);
}

void addAdvice(Report& report, const Advice& advice)
{
    for (const Text& finding : advice.findings)
        report.blocks.emplace_back(Paragraph{finding});
    if (!advice.charts.empty())
        report.blocks.emplace_back(Charts{advice.charts});
    Table table = advice.matrix ? tabulate(*advice.matrix) : advice.table;
    table.title = {};
    table.note = Text::join(advice.notes, " ");
    if (!table.rows.empty())
        report.blocks.emplace_back(std::move(table));
    else if (!table.note.empty())
        report.blocks.emplace_back(Paragraph{table.note});
}

Text subtitleOf(const Plan& plan, const Schema& schema)
{
    const Text side = plan.viewpoint() == Side::Attacker ? TR("report", "from the attackers' side")
                                                         : TR("report", "from the defenders' side");
    return Text::join({headlineSettings(plan, schema), side}, " · ");
}

Text chatSummary(const Plan& plan, const Game& game, const Odds& odds)
{
    std::vector<Text> lines{TR("report", "%1 (%2)").with(titleOf(plan), headlineSettings(plan, game.schema()))};
    for (const Group& group : plan.groups) {
        std::vector<Text> rows;
        for (const Row& row : group.units)
            rows.push_back(row.fielded() > 0 ? TR("report", "%1 × %2").with(row.count, localLabel(plan, row)) : Text());
        lines.push_back(
            (group.side == Side::Attacker ? TR("report", "%1 (attacking): %2") : TR("report", "%1 (defending): %2"))
                .with(group.name, Text::join(rows)));
    }
    const Verdict verdict = verdictOf(plan, odds);
    lines.insert(lines.end(),
        {Text::join({sideName(plan.viewpoint()), verdict.headline()}, ": "), verdict.caveat,
            Text::join(verdict.costs, " · "), verdict.basis});
    std::ranges::move(briefAssumptions(allAssumptions(plan, game)), std::back_inserter(lines));
    return Text::join(lines, "\n");
}

Table logTable(const Replay& replay, int mostRows)
{
    Table table{
        TR("report", "Log of battle %1, seed %2").with(std::to_string(replay.trial()), std::to_string(replay.seed())),
        {{"event", TR("report", "Event")}}};
    for (const Text& column : replay.cast().columns)
        table.columns.push_back({.label = column, .figures = true});
    for (int index = 0; index < std::min(mostRows, replay.size()); ++index) {
        const Event& event = replay.event(index);
        EventText text = replay.describe(index);
        std::string indent;
        for (int depth = 0; depth < event.depth; ++depth)
            indent += "\u2003";
        TableRow row{{Text::join({indent, text.sentence}, {})},
            event.actor >= 0 ? std::optional(replay.sideOf(event.actor)) : std::nullopt, false, event.depth == 0};
        std::ranges::move(text.columns, std::back_inserter(row.cells));
        row.cells.resize(table.columns.size());
        table.rows.push_back(std::move(row));
    }
    if (replay.size() > mostRows)
        table.note = TR_N("report", "… and %n more event(s), which the replay shows.").count(replay.size() - mostRows);
    return table;
}

} // namespace muster
