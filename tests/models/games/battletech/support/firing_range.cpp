// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/battletech/support/firing_range.h"

#include <QStringList>

#include <algorithm>

namespace muster::testing {

Plan firingRange(
    const std::string& weapon, const std::string& target, const std::string& settings, const std::string& shooter)
{
    return lances(post("'Test gun'", "'gunnery': 10" + shooter), target, "'range': 100, " + settings,
        "{'kind': 'weapon', 'name': 'Test gun', 'maxRange': 600, " + weapon + "}");
}

std::string always(int part)
{
    std::string weights;
    for (int each = 0; each < 8; ++each)
        weights += each == part ? "1," : "0,";
    return "'harm': {'front': [" + weights + "], 'prone': [" + weights + "]}";
}

std::string frail(const std::string& equipment, const std::string& fields)
{
    return "{'type': 'Post', 'equipment': {'head': 'Popgun', " + equipment + "}" + fields + "}";
}

QString storyOf(const Plan& plan, const std::map<std::string, std::vector<std::string>>& wanted)
{
    for (int trial = 0; trial < 100; ++trial) {
        const std::vector<Logged> events = eventsOf(plan, trial);
        if (std::ranges::any_of(
                events, [](const Logged& event) { return event.kind == "volley" && event["hits"] < event["shots"]; }))
            continue;
        QStringList story;
        for (const Logged& event : events) {
            if (!wanted.contains(event.kind))
                continue;
            story << QString::fromStdString(event.kind);
            for (const std::string& key : wanted.at(event.kind))
                story.back() += u' ' + QString::number(key == "round" ? event.round : event[key]);
        }
        return story.join(u", ");
    }
    return {};
}

} // namespace muster::testing
