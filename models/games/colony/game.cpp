// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/colony/game.h"

#include "models/games/colony/fight/battle.h"
#include "models/games/colony/plan/schema.h"
#include "models/games/fleet/game.h"
#include "models/games/fleet/plan/review.h"

namespace muster::colony {
namespace {

Text describeFleet(const Group& group, const Plan& plan)
{
    std::vector<Text> levels;
    for (int index = 0; index < 3; ++index)
        levels.push_back(Text::join({researchName(index), levelOf(group, index, arrivalOf(plan))}, " "));
    return Text::join(levels);
}

std::vector<Assumption> assumptionsOf(const Plan& plan)
{
    const Text share = FieldReader(schema().settings, plan.settings).shown("debrisShare");
    return {
        {"debrisShare", TR("colony", "%1 debris").with(share),
            TR("colony",
                "The debris share is not published. Here wrecked ships leave %1 of the first two resources, unless a resource has a share of its own; structures leave none.")
                .with(share),
            Place::setting("debrisShare")},
        {"research", TR("colony", "research adds up linearly"),
            TR("colony", "Each research level adds 10 % of the base value, without compounding or rounding.")},
        {"targets", TR("colony", "wrecks draw fire until the round ends"),
            TR("colony",
                "Targets are drawn alike from all units that began the round, so a shot at one already killed is lost. Hull damage lasts the battle.")},
        {"points", {},
            TR("colony",
                "Lost points are the build cost of what was lost, at the set number of points for 1,000 of each resource."),
            Place::setting("pointsPerThousand.metal")},
        {"fuel", {}, TR("colony", "No fuel figures are published, so profit is loot less losses.")}};
}

class ColonyReview final : public Review
{
public:
    explicit ColonyReview(const Plan& plan)
        : m_plan(plan)
        , m_raid(raidOf(plan, m_ofReading))
    {
    }

    Problems problems() const override { return fleet::problemsOf(m_plan, schema(), m_ofReading); }
    std::vector<GroupSummary> summaries() const override
    {
        return fleet::summariesOf(
            m_plan, m_raid->theatre(), [this](const Group& group) { return describeFleet(group, m_plan); });
    }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan); }

private:
    const Plan& m_plan;
    Problems m_ofReading;
    std::unique_ptr<const fleet::Campaign> m_raid;
};

class Colony final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return colony::schema(); }
    Text summaryOf(const Entry& entry) const override { return fleet::summariseUnit(schema(), entry); }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override { return {freighter, recycler}; }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<ColonyReview>(plan); }

    std::unique_ptr<const fleet::Campaign> campaign(const Plan& plan) const override
    {
        Problems unheard;
        return raidOf(plan, unheard);
    }
};

} // namespace

const Game& game()
{
    static const Colony only;
    return only;
}

} // namespace muster::colony
