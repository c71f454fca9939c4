// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"

namespace muster {

Advice adviceFrom(const ChanceHistory& history, Side side)
{
    const bool timed = history.layout.secondsPerRound > 0;
    const auto when = [&](int round) { return timed ? duration(round * history.layout.secondsPerRound) : Text(round); };
    const std::string trial = std::to_string(history.trial);
    Chart chart{.id = "turningPoints",
        .title = TR("advice", "Win chance in the course of battle %1").with(trial),
        .x = {timed ? TR("advice", "Seconds") : TR("advice", "After round")},
        .y = winAxis(),
        .series = {{sideName(side), side}}};
    Advice advice;
    advice.table = {chart.title,
        {figureColumn("round", timed ? TR("advice", "Time") : chart.x.label), figureColumn("win", TR("advice", "Win")),
            figureColumn("interval", TR("advice", "95 % interval")), figureColumn("swing", TR("advice", "Swing"))}};
    const std::size_t turn = history.turningPoint();
    for (std::size_t index = 0; index < history.moments.size(); ++index) {
        const auto& [round, win] = history.moments[index];
        addToBand(chart.series.front(), history.placeOf(round), estimateOf(win));
        advice.table.rows.push_back({{when(round), winText(win), intervalText(win),
                                         index == 0 ? Text() : pointsText(win.p - history.moments[index - 1].win.p)},
            std::nullopt, false, index == turn && turn > 0});
    }
    if (turn == 0) {
        advice.findings
            = {TR("advice", "Battle %1 had no turning point: its end was never much in doubt.").with(trial)};
    } else {
        const ChanceHistory::Moment& before = history.moments[turn - 1];
        const ChanceHistory::Moment& after = history.moments[turn];
        Text span = after.round - before.round == 1
            ? TR("advice", "in round %1").with(after.round)
            : TR("advice", "in rounds %1 to %2").with(before.round + 1, after.round);
        if (timed)
            span = TR("advice", "between %1 and %2").with(when(before.round), when(after.round));
        advice.findings = {TR("advice", "Battle %1 turned %2: your win chance went from %3 to %4.")
                .with(trial, span, winText(before.win, 0), winText(after.win, 0))};
        chart.markers.push_back({history.placeOf(after.round), TR("advice", "Turning point"), 0});
    }
    advice.charts = {chart};
    advice.notes
        = {TR_N("advice", "From each point, %n copy(s) of the battle went on with other luck.").count(history.copies)};
    return advice;
}

} // namespace muster
