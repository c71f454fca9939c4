// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/plan/review.h"

namespace muster::colony {

Problems problemsOf(const Plan& plan, const Setup& setup)
{
    return fleet::problemsOf(plan, schema(), setup);
}

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    return fleet::summariesOf(plan, setup, [&](const Group& group) {
        std::vector<Text> levels;
        for (const Research& research : researches())
            levels.push_back(Text::join({research.name, levelOf(plan, group, research)}, " "));
        return Text::join(levels);
    });
}

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& /*setup*/)
{
    const Text share = FieldReader(schema().settings, plan.settings).shown(keys::debrisShare);
    return {
        {"debrisShare", TR("colony", "%1 debris").with(share),
            TR("colony",
                "The debris share is not published. Here wrecked ships leave %1 of the first two resources, unless a resource has a share of its own; structures leave none.")
                .with(share),
            Place::setting(keys::debrisShare)},
        {"research", TR("colony", "research adds up linearly"),
            TR("colony", "Each research level adds 10 % of the base value, without compounding or rounding.")},
        {"targets", TR("colony", "wrecks draw fire until the round ends"),
            TR("colony",
                "Targets are drawn alike from all units that began the round, so a shot at one already killed is lost. Hull damage lasts the battle.")},
        {"points", {},
            TR("colony",
                "Lost points are the build cost of what was lost, at the set number of points for 1,000 of each resource."),
            Place::setting(keys::pointsPerThousand.of("metal"))},
        {"fuel", {}, TR("colony", "No fuel figures are published, so profit is loot less losses.")}};
}

} // namespace muster::colony
