// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/target_tables.h"

#include "models/analysis/chance_text.h"
#include "models/analysis/tables.h"
#include "models/plan/local_names.h"

#include <charconv>
#include <chrono>
#include <cmath>

namespace muster {
namespace {

/// From year, month, day, hour, minute and perhaps second, with anything between them.
std::optional<std::chrono::sys_seconds> momentIn(const std::string& text)
{
    std::array<int, 6> parts{};
    std::size_t read = 0;
    const char* const end = text.data() + text.size();
    for (const char* next = text.data(); next < end && read < parts.size(); ++next) {
        const auto [after, error] = std::from_chars(next, end, parts[read]);
        if (error != std::errc() || parts[read] > 9999)
            break;
        ++read;
        next = after == end ? end - 1 : after;
    }
    const std::chrono::year_month_day day = std::chrono::year(parts[0]) / parts[1] / parts[2];
    if (read < 5 || !day.ok())
        return std::nullopt;
    return std::chrono::sys_days(day) + std::chrono::seconds(3600LL * parts[3] + 60LL * parts[4] + parts[5]);
}

/// To the minute, or the hour if it is long.
Text roughDuration(double seconds)
{
    const double step = seconds >= 36'000 ? 3600 : seconds >= 600 ? 60 : 1;
    return duration(std::round(seconds / step) * step);
}

Text ageText(const std::string& time, const std::string& now)
{
    const auto then = momentIn(time);
    const auto present = momentIn(now);
    return then && present
        ? roughDuration(std::floor(std::max(0.0, static_cast<double>((*present - *then).count())) / 60) * 60)
        : Text();
}

Text forceText(const Plan& plan, std::vector<Row> rows)
{
    std::ranges::stable_sort(rows, std::greater(), &Row::count);
    std::vector<Text> parts;
    for (const Row& row : rows)
        parts.push_back(Text::join({row.count, localName(plan, row.type)}, "\u00a0"));
    return Text::join(parts);
}

Text chanceCell(const Chance& chance)
{
    return chanceText(chance, {.decimals = 0, .boundDecimals = 0, .isTerse = true});
}

Column figure(Text label, Text help = {}, std::string key = {})
{
    const bool isRanked = key == rankingColumn;
    return {std::move(key), std::move(label), std::move(help), isRanked, false, true};
}

std::vector<Column> raidColumns(bool countsDebris)
{
    return {figure(TR("targets", "Chance")), figure(TR("fleet", "Loot")), figure(TR("fleet", "Debris")),
        figure(TR("targets", "Losses")), figure(markedIf(true, TR("fleet", "Fuel"))),
        figure(TR("targets", "Flight"), TR("targets", "One way, at the speed in your fleet's form.")),
        figure(countsDebris ? TR("targets", "Profit with debris") : TR("fleet", "Profit"), {}, rankingColumn),
        figure(TR("targets", "An hour"), TR("targets", "The profit for each hour there and back."))};
}

std::vector<Text> raidCells(Text chance, const Takings& takings, double profit)
{
    const auto amount = [](double value) { return std::abs(value) < 0.5 ? Text() : abridged(std::round(value)); };
    const bool flies = takings.seconds > 0;
    return {std::move(chance), amount(takings.loot), amount(takings.debris), amount(takings.losses),
        amount(takings.fuel), flies ? roughDuration(takings.seconds) : Text(), abridged(std::round(profit)),
        flies ? amount(profit * 1800 / takings.seconds) : Text()};
}

template<typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more)
{
    items.insert(items.end(), more.begin(), more.end());
}

Table raidsTable(
    const TargetList& targets, const Game& game, std::span<const std::size_t> lines, const std::string& now)
{
    Table table{.columns = {{{}, TR("targets", "Target")}, {{}, TR("targets", "Send")}}};
    append(table.columns, raidColumns(targets.own.settings.at(countsDebrisKey).flag()));
    append(table.columns, {figure(TR("targets", "Scan's age")), {{}, TR("targets", "Not seen")}});
    for (const std::size_t index : lines) {
        const Opponent& opponent = targets.opponents[index];
        const TargetLine* line = targets.lines[index].get();
        TableRow& row = table.rows.emplace_back(TableRow{.cells = {opponent.name}, .muted = true});
        if (line && line->fault.empty()) {
            row.cells.push_back(forceText(targets.own, line->force));
            append(row.cells, raidCells(chanceCell(line->success), line->takings, targets.profitOf(*line)));
            row.muted = targets.profitOf(*line) <= 0;
        } else {
            row.cells.push_back(line ? line->fault : Text(std::string("…")));
        }
        row.cells.resize(table.columns.size() - 2);
        append(row.cells,
            {ageText(game.raiding()->scanOf(opponent.groups.front()).time, now), line ? line->unseen : Text()});
    }
    return table;
}

void addRiskAndPay(Table& table, const TargetList& targets, const Schema& schema, std::span<const std::size_t> lines)
{
    const Side own = targets.own.viewpoint();
    table.columns.push_back(figure(TR("targets", "Risk"), TR("targets", "The chance that the enemy wins.")));
    for (const auto& [key, label] : schema.payFigures)
        table.columns.push_back(figure(label, TR("targets", "On average, over fights won and lost.")));
    for (std::size_t place = 0; place < lines.size(); ++place) {
        auto& cells = table.rows[place].cells;
        if (const TargetLine* line = targets.lines[lines[place]].get(); line && line->fault.empty()) {
            cells.push_back(chanceCell(line->outcomes[indexOf(winFor(opposite(own)))]));
            for (const auto& [key, label] : schema.payFigures) {
                const auto pay = std::ranges::find(line->figures, key + "." + keyOf(own), &TargetLine::Figure::key);
                cells.push_back(pay == line->figures.end() ? Text() : plain(pay->mean, 0));
            }
        }
        cells.resize(table.columns.size());
    }
}

Table fightsTable(const TargetList& targets, const Schema& schema, std::span<const std::size_t> lines)
{
    const Side own = targets.own.viewpoint();
    const FieldSpec* range = findField(schema.settings, schema.rangeKey);
    Table table{
        .columns = {{{}, TR("targets", "Opponent")}, {{}, TR("report", "Units")}, figure(range ? range->label : Text()),
            figure(TR("targets", "Chance"), {}, rankingColumn),
            figure(TR("targets", "You lose"), TR("targets", "Units, on average.")), figure(TR("targets", "They lose")),
            figure(TR("targets", "In turn"),
                TR("targets",
                    "The chance to win this fight and all that are listed before it, with the wounds carried over.")),
            figure(TR("targets", "Then left"), TR("targets", "Your units, in the patrols that get this far."))}};
    const bool isHunt = !schema.payFigures.empty();
    for (const std::size_t index : lines) {
        const Opponent& opponent = targets.opponents[index];
        const TargetLine* line = targets.lines[index].get();
        std::vector<Text> units;
        for (const Group& group : opponent.groups) {
            for (const Row& unit : group.units)
                units.push_back(unit.fielded() > 0
                        ? TR("report", "%1 × %2").with(unit.count, localLabel(targets.own, unit))
                        : Text());
        }
        const bool isRated = line && line->fault.empty();
        const bool isItsName = isHunt && units.size() == 1 && !opponent.groups.front().units.empty()
            && opponent.groups.front().units.front().count == 1
            && opponent.groups.front().units.front().type == opponent.name;
        TableRow row{
            {opponent.name, line && !isRated ? line->fault : (isItsName ? Text() : Text::join(units)),
                range ? FieldReader(schema.settings, opponent.settings, &targets.own.settings).shown(range->key)
                      : Text()},
            {}, !isRated};
        if (isRated)
            append(row.cells,
                {chanceCell(line->success), fixed(line->lost[indexOf(own)], 1),
                    fixed(line->lost[indexOf(opposite(own))], 1)});
        if (index < targets.patrol.size())
            append(row.cells,
                {chanceCell(targets.patrol[index].through),
                    targets.patrol[index].through.p > 0 ? fixed(targets.patrol[index].left, 1) : Text()});
        row.cells.resize(table.columns.size());
        table.rows.push_back(std::move(row));
    }
    if (isHunt)
        addRiskAndPay(table, targets, schema, lines);
    if (!targets.patrol.empty())
        table.note = TR("targets",
            "In turn: a patrol that meets them in the order listed, and ends with the first fight that it does not win. Known to ±%1 points.")
                         .with(fixed(100
                                 * std::ranges::max(
                                     targets.patrol, {}, [](const Leg& leg) { return leg.through.halfWidth(); })
                                     .through.halfWidth(),
                             1));
    return table;
}

} // namespace

Table targetsTable(
    const TargetList& targets, const Game& game, std::span<const std::size_t> lines, const std::string& now)
{
    Table table = game.raiding() ? raidsTable(targets, game, lines, now) : fightsTable(targets, game.schema(), lines);
    dropEmptyColumns(table);
    return table;
}

Table missionsTable(const Missions& missions, const Plan& plan)
{
    Table table{.columns = {figure(TR("targets", "Wave")), {{}, TR("targets", "Target")}, {{}, TR("targets", "Send")}}};
    append(table.columns, raidColumns(plan.settings.at(countsDebrisKey).flag()));
    table.columns.push_back(figure(TR("targets", "Wait"),
        TR("targets", "From the launch of the first wave, to land five seconds after the one before.")));
    Takings all;
    for (const Mission& mission : missions.list) {
        const Takings& own = mission.line.takings;
        table.rows.push_back({{mission.wave, mission.target, forceText(plan, mission.line.force)}});
        append(table.rows.back().cells, raidCells(chanceCell(mission.line.success), own, mission.profit));
        table.rows.back().cells.push_back(mission.wait > 0 ? duration(mission.wait) : Text());
        all = {all.loot + own.loot, all.debris + own.debris, all.losses + own.losses, all.fuel + own.fuel, 0,
            all.profit + mission.profit};
    }
    std::vector<Text> notes = missions.notes;
    if (missions.list.empty()) {
        notes.insert(notes.begin(), TR("targets", "No mission pays."));
    } else {
        table.rows.push_back({{{}, TR("targets", "%1 of %2 slots").with(missions.list.size(), missions.fleetSlots), {}},
            {}, false, true});
        append(table.rows.back().cells, raidCells({}, all, all.profit));
        table.rows.back().cells.emplace_back();
        if (!missions.spare.empty())
            notes.push_back(TR("targets", "At home: %1.").with(forceText(plan, missions.spare)));
    }
    table.note = Text::join(notes, " ");
    dropEmptyColumns(table);
    return table;
}

} // namespace muster
