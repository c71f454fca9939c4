// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/problem.h"

#include "models/plan/local_names.h"
#include "models/text/failure.h"

#include <algorithm>

namespace muster {
namespace {

Text namesAt(const Place& place, const Plan& plan)
{
    if (place.scope == Place::Scope::Entry || place.scope == Place::Scope::Stock)
        return place.entry;
    if (place.scope != Place::Scope::Force)
        return {};
    return Text::join(
        {plan.groups[place.ref.group].name, place.ref.isRow() ? localLabel(plan, plan.row(place.ref)) : Text()});
}

} // namespace

std::string pathOf(const Place& place, const Plan& plan)
{
    std::string path;
    if (place.scope == Place::Scope::Settings) {
        path = "settings";
    } else if (place.scope == Place::Scope::Entry) {
        const Entry* entry = plan.findEntry(place.entry);
        path = entry ? "catalogue." + std::to_string(entry - plan.catalogue.data()) : "catalogue";
    } else if (place.scope == Place::Scope::Stock) {
        path = "stock";
    } else if (place.scope == Place::Scope::Force) {
        path = "groups." + std::to_string(place.ref.group);
        if (place.ref.isRow())
            path += ".units." + std::to_string(place.ref.row);
    }
    return path + (path.empty() || place.field.empty() ? "" : ".") + place.field;
}

Place Place::at(std::string key) const
{
    Place place = *this;
    place.field = std::move(key);
    return place;
}

Problem emptySide(const Plan& plan, Side side)
{
    const auto group = std::ranges::find(plan.groups, side, &Group::side);
    const Place place = group == plan.groups.end() ? Place{.field = "groups"}
                                                   : Place::force({static_cast<int>(group - plan.groups.begin())});
    return {Severity::Obstacle, place,
        side == Side::Attacker ? TR("plan", "There are no attackers yet. Add at least one unit.")
                               : TR("plan", "There are no defenders yet. Add at least one unit."),
        true};
}

Problems emptySides(const Plan& plan)
{
    Problems problems;
    for (const Side side : bothSides) {
        if (plan.fielded(side) == 0)
            problems.push_back(emptySide(plan, side));
    }
    return problems;
}

bool anyOf(const Problems& problems, Severity atLeast)
{
    return std::ranges::any_of(problems, [&](const Problem& problem) { return problem.severity >= atLeast; });
}

Text describe(const Problem& problem, const Plan& plan)
{
    return problem.saysWhere ? problem.text : Text::join({namesAt(problem.place, plan), problem.text}, ": ");
}

Text describeInFile(const Problem& problem, const Plan& plan, const std::string& file)
{
    const Text names = namesAt(problem.place, plan);
    const Text path = pathOf(problem.place, plan);
    return Text::join({file, names.empty() ? path : TR("plan", "%1 (%2)").with(path, names), problem.text}, ": ");
}

void refuse(const Problems& problems, Severity atLeast, const Plan& plan, const std::string& file)
{
    constexpr std::size_t mostListed = 10;
    std::vector<Text> lines;
    std::int64_t unlisted = 0;
    for (const Problem& problem : problems) {
        if (problem.severity >= atLeast && lines.size() < mostListed)
            lines.push_back(describeInFile(problem, plan, file));
        else if (problem.severity >= atLeast)
            ++unlisted;
    }
    if (unlisted > 0)
        lines.push_back(TR_N("plan", "… and %n more problem(s).").count(unlisted));
    if (!lines.empty())
        throw BadInput(Text::join(lines, "\n"));
}

} // namespace muster
