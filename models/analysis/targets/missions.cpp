// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/missions.h"

#include "models/analysis/targets/schedule.h"
#include "models/plan/stock.h"
#include "models/text/failure.h"

namespace muster {
namespace {

void addNamed(std::vector<Text>& notes, Text sentence, std::vector<Text> names)
{
    constexpr std::size_t mostNamed = 12;
    if (const auto more = std::ssize(names) - static_cast<std::int64_t>(mostNamed); more > 0) {
        names.resize(mostNamed);
        names.push_back(TR_N("story", "%n more").count(more));
    }
    if (!names.empty())
        notes.push_back(std::move(sentence).with(Text::join(names)));
}

} // namespace

Missions fillSlots(const Advisor& advisor, Plan plan, int fleetSlots, const TargetList* rated)
{
    constexpr std::int64_t workOfLine = 4'000'000;
    const Game& game = *advisor.game;
    if (plan.viewpoint() != Side::Attacker || std::ranges::count(plan.groups, Side::Attacker, &Group::side) == 0)
        throw BadInput(TR("targets", "Missions are for the attackers. Make them your side."));
    Missions missions{.fleetSlots = fleetSlots};
    if (std::erase_if(plan.groups,
            [own = std::ranges::find(plan.groups, Side::Attacker, &Group::side)->id](
                const Group& group) { return group.side == Side::Attacker && group.id != own; })
        > 0)
        missions.notes.push_back(TR("targets", "The missions are flown by your first fleet alone."));
    const Hangar hangar(plan, game);
    if (hangar.types.empty())
        throw BadInput(TR("targets", "There are no ships to send. List those that you own in the hangar."));
    if (!canPickForces(plan, game))
        plan.stock = stockInUse(plan, game.schema(), Side::Attacker);
    TargetList targets = listTargets(advisor, plan, true, rated);
    rateTargets(advisor, targets);

    // A target that does not pay with the whole hangar to choose from will not with a part of it.
    std::vector<Raid> raids;
    std::vector<std::size_t> places;
    std::vector<Text> blind;
    std::vector<Text> bashed;
    std::vector<Text> faulty;
    for (const std::size_t index : targets.ranking(game)) {
        const TargetLine& line = *targets.lines[index];
        const std::string& name = targets.opponents[index].name;
        if (!line.fault.empty() || line.mayBeStronger) {
            (line.mayBeStronger ? blind : faulty).emplace_back(name);
            continue;
        }
        if (targets.profitOf(line) <= 0 || std::ssize(raids) >= 3 * fleetSlots + 30)
            continue;
        Raid raid{targets.facing(advisor, index), Counts(hangar.types.size())};
        raid.mostWaves = game.raiding()->prospectOf(raid.plan).attacksLeft.value_or(fleetSlots);
        if (raid.mostWaves == 0) {
            bashed.emplace_back(name);
            continue;
        }
        for (const Row& row : line.force)
            raid.hint[std::ranges::find(hangar.types, row.type) - hangar.types.begin()] = row.count;
        raids.push_back(std::move(raid));
        places.push_back(index);
    }

    const std::vector<Wave> waves = bestSchedule(advisor, hangar, raids, fleetSlots);
    missions.list.resize(waves.size());
    Advisor single = advisor;
    single.threads = 1;
    advisor.forEach(waves.size(), [&](std::size_t index) {
        const Wave& wave = waves[index];
        Mission& mission = missions.list[index] = {targets.opponents[places[wave.raid]].name, wave.number,
            rate(single, wave.plan, advisor.budget(workOfLine))};
        mission.line.force = hangar.rowsOf(wave.force);
        mission.profit = targets.profitOf(mission.line);
    });
    for (std::size_t index = 1; index < missions.list.size(); ++index) {
        constexpr double gap = 5;
        const Mission& before = missions.list[index - 1];
        if (Mission& mission = missions.list[index]; mission.wave > 1 && mission.line.takings.seconds > 0)
            mission.wait
                = std::max(0.0, before.wait + before.line.takings.seconds + gap - mission.line.takings.seconds);
    }
    std::map<std::string, double> sums;
    for (const Mission& mission : missions.list)
        sums[mission.target] += mission.profit;
    std::ranges::stable_sort(
        missions.list, std::greater(), [&](const Mission& mission) { return sums[mission.target]; });
    Counts spare = hangar.owned;
    for (const Wave& wave : waves)
        std::ranges::transform(spare, wave.force, spare.begin(), std::minus());
    missions.spare = hangar.rowsOf(spare);

    addNamed(missions.notes,
        TR("targets",
            "Left out, since the scan did not show all that may fight: %1. Scan again, or untick “Not seen” in its form."),
        blind);
    addNamed(missions.notes, TR("targets", "Left out, at the bashing limit: %1."), bashed);
    addNamed(missions.notes, TR("targets", "Left out, since it cannot be fought: %1."), faulty);
    if (std::ranges::any_of(waves, [](const Wave& wave) { return wave.number > 1; }))
        missions.notes.push_back(TR("targets",
            "A later wave meets what one simulated battle left, repairs included. It must land after the wave before it."));
    return missions;
}

} // namespace muster
