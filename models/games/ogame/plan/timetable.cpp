// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/timetable.h"

#include "models/games/ogame/plan/schema.h"

#include <cmath>

namespace muster::ogame {

Timetable timetableOf(const Plan& plan, const Setup& setup)
{
    Timetable table;
    std::vector<Timetable::Line> timed;
    for (int group = 0; group < std::ssize(setup.fleets); ++group) {
        const Setup::Fleet& fleet = setup.fleets[group];
        const std::optional<double> after = fieldsOfFleet(plan, group).find(keys::joinsAfter);
        if (fleet.side == Side::Attacker && fleet.flight)
            (after ? timed : table.lines).push_back({group, fleet.flight->seconds, std::llround(after.value_or(0))});
    }
    std::ranges::stable_sort(table.lines, std::greater(), &Timetable::Line::flight);
    std::ranges::stable_sort(timed, {}, &Timetable::Line::launch);
    if (table.lines.empty() && timed.empty())
        return table;
    if (table.lines.empty()) {
        table.lines.push_back(timed.front());
        timed.erase(timed.begin());
    }
    Timetable::Line& leader = table.lines.front();
    leader.leads = true;
    table.arrival = leader.launch + leader.flight;
    for (Timetable::Line& line : timed) {
        line.left = table.arrival - line.launch;
        table.arrival += delayOnJoining(line.flight, *line.left).value_or(0);
    }
    for (Timetable::Line& line : std::span(table.lines).subspan(1))
        line.launch = table.arrival - line.flight;
    table.lines.insert(table.lines.end(), timed.begin(), timed.end());
    std::ranges::stable_sort(table.lines, {}, &Timetable::Line::launch);
    return table;
}

} // namespace muster::ogame
