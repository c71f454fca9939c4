// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/game.h"

#include "models/games/fleet/plan/schema.h"
#include "models/games/fleet/game.h"
#include "models/games/fleet/plan/review.h"
#include "models/games/ogame/plan/review.h"
#include "models/games/ogame/fight/battle.h"
#include "models/games/ogame/import/importer.h"
#include "models/games/ogame/plan/lifeforms.h"
#include "models/games/ogame/plan/schema.h"
#include "models/games/ogame/rules/units.h"
#include "models/plan/grids.h"
#include "models/plan/local_names.h"
#include "models/presentation/table.h"

#include <algorithm>
#include <array>
#include <set>

namespace muster::ogame {
namespace {

std::array<int, 3> levelsOf(const Classes& classes)
{
    return {classes.level("weapons"), classes.level("shielding"), classes.level("armour")};
}

void warnOfUnseen(const Plan& plan, Problems& problems)
{
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        if (const FieldReader fields = fieldsOfFleet(plan, group); !fields.value("unknown").list().empty()) {
            problems.push_back({Severity::Warning, Place::force({group}, "unknown"),
                TR("ogame",
                    "The scan did not reveal: %1. Only what is entered fights, so the real odds may be far worse. Scan with more probes, or enter a guess.")
                    .with(fields.shown("unknown"))});
        }
    }
}

/// A plan does not say who owns a fleet, but two that fight at different levels cannot be one player's.
void warnOfAllies(const Plan& plan, Side side, Problems& problems)
{
    constexpr std::size_t mostFleets = 16;
    constexpr std::size_t mostPlayers = 5;
    std::size_t fleets = 0;
    std::set<std::array<int, 3>> players;
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        if (plan.groups[group].side != side)
            continue;
        if (++fleets == 2 && !FieldReader(schema().settings, plan.settings).flag("alliedCombat"))
            problems.push_back({Severity::Breach, Place::force({group}),
                TR("ogame",
                    "This universe has no allied combat, so only one fleet fights on a side. Remove the others.")});
        if (fleets == mostFleets + 1)
            problems.push_back({Severity::Breach, Place::force({group}),
                TR("ogame", "The game allows %1 fleets a side. Remove or merge some.").with(mostFleets)});
        const bool takesPart = plan.groups[group].fielded() > 0 || &plan.groups[group] == fleet::planetOf(plan);
        if (takesPart && players.insert(levelsOf(classesOf(plan, group))).second && players.size() == mostPlayers + 1)
            problems.push_back({Severity::Breach, Place::force({group}, "research.weapons"),
                TR("ogame",
                    "The game allows %1 players a side, and by its research this fleet belongs to one more. Remove it, or check its levels.")
                    .with(mostPlayers)});
    }
}

Text describeFleet(const Plan& plan, const Group& group)
{
    const FieldReader fields(schema().groupFields, group.fields);
    const auto [weapons, shielding, armour] = levelsOf({fields, {schema().settings, plan.settings}});
    const auto chosen = [&](const char* key) { return fields.word(key) == "none" ? Text() : fields.shown(key); };
    return Text::join({TR("ogame", "fights at levels %1 / %2 / %3").with(weapons, shielding, armour), chosen("class"),
                          chosen("allianceClass"), fields.word("coordinates")},
        " · ");
}

Table rapidFireTable(const Plan& plan, const fleet::Theatre& theatre)
{
    Table table{TR("ogame", "Rapid fire"),
        {{"shooter", TR("ogame", "Shooter")}, {"target", TR("ogame", "Target")},
            {"rapidFire", TR("ogame", "Rapid fire"), {}, true}},
        {}, TR("ogame", "For the types in this plan, against any target.")};
    std::vector<std::string> listed;
    for (const fleet::Squadron& squadron : theatre.squadrons) {
        if (std::ranges::find(listed, squadron.type) != listed.end())
            continue;
        listed.push_back(squadron.type);
        for (const auto& [id, name] : unitNames()) {
            if (const std::uint32_t rate = squadron.rapidFireAgainst(name); rate > 1)
                table.rows.push_back({{localName(plan, squadron.type), localName(plan, name), rate}});
        }
    }
    return table;
}

class OGameReview final : public Review
{
public:
    explicit OGameReview(const Plan& plan)
        : m_plan(plan)
        , m_mission(readMission(plan, m_ofReading))
    {
    }

    Problems problems() const override
    {
        Problems problems = fleet::problemsOf(m_plan, schema(), m_ofReading);
        for (const Side side : bothSides)
            warnOfAllies(m_plan, side, problems);
        warnOfUnseen(m_plan, problems);
        return problems;
    }

    std::vector<GroupSummary> summaries() const override
    {
        std::vector<GroupSummary> summaries = fleet::summariesOf(
            m_plan, m_mission.theatre, [this](const Group& group) { return describeFleet(m_plan, group); });
        for (const RowRef ref : m_plan.rows())
            summaries[ref.group].rows[ref.row].derived.set(
                lifeformGrid().key, gridFigures(m_plan.groups[ref.group], lifeformGrid(), m_plan.row(ref)));
        return summaries;
    }
    std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan, m_mission); }

private:
    const Plan& m_plan;
    Problems m_ofReading;
    Mission m_mission;
};

class OGame final : public fleet::FleetGame
{
public:
    const Schema& schema() const override { return ogame::schema(); }
    Text summaryOf(const Entry& entry) const override { return fleet::summariseUnit(schema(), entry); }
    const Importer* importer() const override { return &ogame::importer(); }
    std::vector<std::string> impliedEntries(const Plan& /*plan*/) const override
    {
        return {unitNames().at(SmallCargo), unitNames().at(LargeCargo), unitNames().at(Recycler)};
    }
    std::vector<Table> referenceTables(const Plan& plan, const fleet::Theatre& theatre) const override
    {
        return {rapidFireTable(plan, theatre)};
    }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<OGameReview>(plan); }

    std::unique_ptr<const fleet::Campaign> campaign(const Plan& plan) const override
    {
        Problems unheard;
        return attackOf(plan, readMission(plan, unheard));
    }
};

} // namespace

const Game& game()
{
    static const OGame only;
    return only;
}

} // namespace muster::ogame
