// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/classes.h"
#include "models/games/ogame/plan/timetable.h"
#include "models/games/ogame/views/raid.h"
#include "models/plan/grids.h"
#include "models/plan/stock.h"

#include <cmath>

namespace muster::ogame {
namespace {

/// By the clock if the launch has a time of day, and else counted from the launch.
Text momentText(const Plan& plan, std::int64_t seconds)
{
    constexpr std::int64_t day = 86'400;
    const std::optional<double> launch = settingsOf(plan).find(keys::launchAt);
    const auto clockOf = [](std::int64_t time, bool pads) {
        const auto twoDigits = [](std::int64_t part) { return std::to_string(100 + part).substr(1); };
        return (pads ? twoDigits(time / 3600) : std::to_string(time / 3600)) + ":" + twoDigits(time / 60 % 60) + ":"
            + twoDigits(time % 60);
    };
    if (!launch)
        return (seconds < 0 ? "−" : "+") + clockOf(std::abs(seconds), false);
    const std::int64_t time = std::llround(*launch) + seconds;
    const std::int64_t inDay = (time % day + day) % day;
    const Text clock = clockOf(inDay, true);
    const std::int64_t days = (time - inDay) / day;
    return days == 0 ? clock
                     : (days > 0 ? TR("ogame", "%1 (+%2 d)") : TR("ogame", "%1 (−%2 d)")).with(clock, std::abs(days));
}

Text effectText(std::int64_t flight, std::int64_t left)
{
    const std::optional<std::int64_t> delay = delayOnJoining(flight, left);
    return !delay    ? TR("ogame", "refused")
        : *delay > 0 ? TR("ogame", "delays by %1").with(duration(static_cast<double>(*delay)))
                     : TR("ogame", "no delay");
}

Text fleetLabel(const Plan& plan, int group)
{
    const std::string& owner = ownerOf(plan, group);
    const std::string& name = plan.groups[group].name;
    return owner.empty() || name.starts_with(owner) ? Text(name) : Text::join({owner, name}, ": ");
}

/// They fly from the first attacker that harvests, or else from the first.
std::optional<std::pair<int, Flight>> harvestOf(const Plan& plan, const Setup& setup, std::int64_t recyclers)
{
    int harvester = -1;
    for (int group = static_cast<int>(plan.groups.size()) - 1; group >= 0; --group) {
        if (plan.groups[group].side == Side::Attacker
            && (fieldsOfFleet(plan, group)[keys::harvests] || !fieldsOfFleet(plan, harvester)[keys::harvests]))
            harvester = group;
    }
    const Entry* type = plan.findEntry(unitNames().at(Recycler));
    if (!type || recyclers == 0 || setup.fleets[harvester].distance == 0)
        return std::nullopt;
    Engines engines = classesOf(plan, harvester)
                          .enginesOf(Recycler, {schema().kindOf(*type).fields, type->fields},
                              gridFigures(plan.groups[harvester], lifeformGrid(), {.type = type->name}));
    engines.count = recyclers;
    if (engines.speed <= 0)
        return std::nullopt;
    return std::pair(
        harvester, fly({engines}, setup.fleets[harvester].distance, 1, settingsOf(plan)[keys::fleetSpeed]));
}

} // namespace

Table timetableTable(const Plan& plan, const Setup& setup, const fleet::Accounts& accounts)
{
    const Timetable times = timetableOf(plan, setup);
    if (times.lines.empty())
        return {};
    const bool isAllied = times.lines.size() > 1;
    Table table{TR("ogame", "Timetable"),
        {{{}, TR("ogame", "Fleet")}, figureColumn(TR("ogame", "Flight")), figureColumn(TR("ogame", "Launch")),
            figureColumn(TR("ogame", "Home"))}};
    if (isAllied)
        table.columns.push_back(figureColumn(TR("ogame", "Last chance to join")));
    const auto add = [&](Text label, std::int64_t flight, std::int64_t launch, std::int64_t arrival, Text joining) {
        table.rows.push_back({{std::move(label), duration(static_cast<double>(flight)), momentText(plan, launch),
            momentText(plan, 2 * arrival - launch), std::move(joining)}});
        table.rows.back().cells.resize(table.columns.size());
    };
    for (const Timetable::Line& line : times.lines)
        add(fleetLabel(plan, line.group), line.flight, line.launch, times.arrival,
            line.leads      ? TR("ogame", "leads")
                : line.left ? effectText(line.flight, *line.left)
                            : momentText(plan, times.arrival - leastLeftToJoin(line.flight)));
    std::vector<Text> notes{
        (settingsOf(plan).has(keys::launchAt) ? TR("ogame", "The battle is at %1.")
                                              : TR("ogame", "Times count from the launch, and the battle is at %1."))
            .with(momentText(plan, times.arrival))};
    if (isAllied)
        notes.push_back(TR("ogame",
            "A fleet that joins after its launch time delays them all. The way home is assumed to take as long as the way out."));
    const auto recyclers = static_cast<std::int64_t>(std::ceil(accounts.of("recyclers") - 1e-6));
    if (const auto harvest = harvestOf(plan, setup, recyclers)) {
        const std::int64_t arrival = times.arrival + settingsOf(plan)[keys::recyclerGap];
        const Text label = TR_N("ogame", "%n Recycler(s)").count(recyclers);
        add(Text::join({isAllied ? ownerOf(plan, harvest->first) : std::string(), label}, ": "),
            harvest->second.seconds, arrival - harvest->second.seconds, arrival, {});
        notes.push_back(TR("ogame", "Recyclers can only be sent to a field that exists; a lost probe makes one."));
    }
    table.note = Text::join(notes, " ");
    return table;
}

Table throttleTable(const Plan& plan, const Setup& setup)
{
    constexpr std::size_t mostFleets = 5;
    std::vector<Timetable::Line> lines = timetableOf(plan, setup).lines;
    Table table{TR("ogame", "Throttle"), {figureColumn(TR("ogame", "Speed"))}};
    if (lines.size() > mostFleets)
        table.note = TR("ogame", "Only the first %1 fleets are shown.").with(mostFleets);
    lines.resize(std::min(mostFleets, lines.size()));
    const bool isAlone = lines.size() == 1;
    for (const Timetable::Line& line : lines)
        table.columns.push_back(figureColumn(isAlone ? TR("ogame", "Flight") : fleetLabel(plan, line.group)));
    if (isAlone)
        table.columns.push_back(figureColumn(TR("ogame", "Fuel ≈")));
    for (int percents = 100; percents > 0; percents -= 5) {
        TableRow row{{percent(percents / 100.0)}};
        bool isOffered = false;
        for (const Timetable::Line& line : lines) {
            const Setup::Fleet& fleet = setup.fleets[line.group];
            const bool hasStep = percents % 10 == 0 || (fleet.isGeneral && settingsOf(plan)[keys::generalHalfSteps]);
            const Flight flight
                = fly(fleet.engines, fleet.distance, percents / 100.0, settingsOf(plan)[keys::fleetSpeed]);
            const Text time = duration(static_cast<double>(flight.seconds));
            row.cells.push_back(!hasStep ? Text()
                    : line.left          ? Text::join({time, effectText(flight.seconds, *line.left)})
                                         : time);
            if (isAlone)
                row.cells.emplace_back(flight.fuel);
            row.strong = isAlone && flight.seconds == line.flight;
            isOffered = isOffered || hasStep;
        }
        if (isOffered)
            table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace muster::ogame
