// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck_text.h"
#include "models/analysis/scouting.h"
#include "models/analysis/sheets/desk.h"
#include "models/analysis/tables.h"
#include "models/game/estimates.h"

namespace muster {
namespace {

bool isSideLoss(const Reading& reading)
{
    return reading.spec.key.starts_with("lost.") && reading.spec.isHeadline;
}

/// The forces have each row's losses, and a figure that is always 0 says nothing.
std::vector<Reading> tellingReadings(const Desk& desk)
{
    std::vector<Reading> readings = readingsOf(desk.plan(), desk.odds());
    std::erase_if(readings, [](const Reading& reading) {
        const bool isZero = reading.sample->least().value == 0 && reading.sample->most().value == 0;
        return reading.lossesOutOf || (isZero && !isSideLoss(reading));
    });
    return readings;
}

} // namespace

void writeVerdict(Desk& desk)
{
    desk.add(verdictOf(desk.plan(), desk.odds()));
    desk.say(Text::join(briefAssumptions(allAssumptions(desk.plan(), desk.game(), desk.review())), " "),
        Paragraph::Style::Note);
}

void writeFigures(Desk& desk)
{
    constexpr std::size_t abreast = 2;
    const Side own = desk.plan().viewpoint();
    std::vector<Reading> readings = tellingReadings(desk);
    // The verdict has the headline ones of the player's side.
    std::erase_if(readings, [&](const Reading& reading) {
        const bool isInVerdict
            = isSideLoss(reading) || (reading.spec.isHeadline && reading.spec.side.value_or(own) == own);
        return (isInVerdict && desk.has("verdict")) || !(reading.spec.isHeadline || reading.spec.isInBrief);
    });
    if (readings.size() == 1 && readings.front().sample->deviation() == 0)
        return;
    const Table all = readingsTable(desk.odds(), readings);
    const std::size_t lines = (readings.size() + abreast - 1) / abreast;
    Table table{.rows = std::vector<TableRow>(lines)};
    for (std::size_t index = 0; index < lines * abreast; ++index) {
        std::vector<Text>& cells = table.rows[index % lines].cells;
        cells.resize(cells.size() + 3);
        if (index >= readings.size())
            continue;
        if (index % lines == 0)
            table.columns.insert(table.columns.end(),
                {{{}, TR("odds", "Figure")}, {.label = TR("odds", "Mean"), .figures = true},
                    {.label = TR("report", "Least to most"), .figures = true}});
        const FigureSpec& spec = readings[index].spec;
        const std::vector<Text>& row = all.rows[index].cells;
        cells.end()[-3] = spec.side.value_or(own) == own ? spec.label : TR("report", "%1 (theirs)").with(spec.label);
        cells.end()[-2] = row[1];
        cells.end()[-1] = row[3].empty() ? Text() : TR("report", "%1 to %2").with(row[3], row[4]);
    }
    table.columns.resize(3 * abreast);
    dropEmptyColumns(table);
    desk.addTable(std::move(table));
}

void writeScouting(Desk& desk)
{
    constexpr std::size_t mostPrinted = 12;
    Table table = scoutingTable(desk.odds(), desk.plan().viewpoint());
    table.rows.resize(std::min(table.rows.size(), mostPrinted));
    table.title = {};
    desk.addTable(std::move(table));
}

void writeLuck(Desk& desk)
{
    if (!desk.plan().result)
        return;
    desk.addWorked(
        "luck", [](const Advisor& advisor, const Plan& plan) { return blocksOf(luckOf(advisor, plan, *plan.result)); });
}

void writeOdds(Desk& desk)
{
    const Odds& odds = desk.odds();
    desk.head(TR("report", "Odds"));
    Table endings = endingsTable(odds);
    std::erase_if(endings.rows, [](const TableRow& row) { return row.muted; });
    while (odds.exact && endings.columns.size() > 2)
        dropColumn(endings, 2);
    endings.title = endings.note = {};
    if (endings.rows.size() > 1)
        desk.addTable(std::move(endings));

    const std::vector<Reading> readings = tellingReadings(desk);
    Table figures = readingsTable(odds, readings);
    figures.title = {};
    dropEmptyColumns(figures);
    desk.addTable(std::move(figures));
    Charts losses;
    for (const Reading& reading : readings) {
        if (const std::optional<Chart> chart
            = isSideLoss(reading) ? worthPrinting(histogramOf(reading, odds.exact).chart) : std::nullopt)
            losses.charts.push_back(*chart);
    }
    if (!losses.charts.empty())
        desk.add(std::move(losses));
}

} // namespace muster
