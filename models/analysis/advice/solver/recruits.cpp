// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/recruits.h"

#include "models/analysis/advice/equip/fittings.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <set>

namespace muster {
namespace {

class Recruiter
{
public:
    Recruiter(const Advisor& advisor, const Plan& plan, Means& means)
        : m_advisor(advisor)
        , m_plan(plan)
        , m_means(means)
    {
        for (int group = 0; group < std::ssize(plan.groups); ++group) {
            if (plan.groups[group].side == advisor.side)
                m_own.push_back(group);
        }
    }

    Recruits run(const SolveRequest& request)
    {
        for (const std::string& name : request.groups)
            m_named.insert(groupCalled(name));
        if (request.offers.empty() || request.offersPresentRows)
            addPresentRows();
        for (const Offer& offer : request.offers)
            addOffer(offer);
        if (m_recruits.all.empty() || std::ssize(m_recruits.all) > mostRecruits)
            throw BadInput(
                TR("advice", "Choose from 1 to %1 rows or types that the force may be made of.").with(mostRecruits));

        std::set<int> groups = m_named;
        for (const Recruit& recruit : m_recruits.all)
            groups.insert(recruit.group);
        m_recruits.groups.assign(groups.begin(), groups.end());
        if (buysItems(m_advisor, request))
            addOtherKits();
        return std::move(m_recruits);
    }

private:
    int groupCalled(const std::string& name) const
    {
        std::vector<std::string> names;
        for (const auto member : {&Group::id, &Group::name}) {
            names.clear();
            for (const int group : m_own) {
                if (folded(names.emplace_back(m_plan.groups[group].*member)) == folded(name))
                    return group;
            }
        }
        throw BadInput(TR("advice", "%1 is not a group of this side. %2").with(cited(name), suggestion(name, names)));
    }

    /// Returns its place.
    std::size_t add(const Row& row, int group)
    {
        std::vector<Recruit>& all = m_recruits.all;
        const auto place = static_cast<std::size_t>(std::ranges::find_if(all, [&](const Recruit& each) {
            return each.group == group && each.row == row;
        }) - all.begin());
        if (place == all.size())
            all.push_back({row, group, place});
        return place;
    }

    void addPresentRows()
    {
        for (const int group : m_named.empty() ? m_own : std::vector(m_named.begin(), m_named.end())) {
            std::vector<Row> rows = m_plan.groups[group].units;
            std::erase_if(rows, [](const Row& row) { return row.fielded() == 0; });
            // Of a side with more rows than a search can handle, the later groups stay as they are.
            if (m_named.empty() && !m_recruits.all.empty()
                && std::ssize(m_recruits.all) + std::ssize(rows) > mostRecruits)
                return;
            for (const Row& row : rows)
                add(row, group);
        }
    }

    void addOffer(const Offer& offer)
    {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; offer.stock && place < m_recruits.all.size(); ++place) {
            if (rowCalled(offer.name, std::span(&m_recruits.all[place].row, 1), true))
                places.push_back(place);
        }
        if (places.empty())
            places = addNew(offer.name);
        for (const std::size_t place : offer.stock ? places : std::vector<std::size_t>()) {
            m_recruits.all[place].origin = places.front();
            m_recruits.all[place].stock = offer.stock;
            m_means.exempt(m_recruits.all[place].row.type);
        }
    }

    /// A type joins each group that is named, or else the first. A row of another group joins its own.
    std::vector<std::size_t> addNew(const std::string& name)
    {
        const std::set<int> homes = m_named.empty() ? std::set{m_own.front()} : m_named;
        const Entry* type = m_advisor.findEntry(m_plan, name);
        const bool isUnit = type && m_advisor.game->schema().kindOf(*type).role == Role::Unit;
        std::vector<std::size_t> places;
        for (const int group : homes) {
            if (const Row* row = rowCalled(name, m_plan.groups[group].units, true))
                places.push_back(add(*row, group));
        }
        for (const int group : m_named.empty() ? m_own : std::vector<int>()) {
            if (const Row* row = places.empty() ? rowCalled(name, m_plan.groups[group].units, false) : nullptr)
                places.push_back(add(*row, group));
        }
        for (const int group : places.empty() && isUnit ? homes : std::set<int>())
            places.push_back(add(newRow(m_advisor.game->schema(), *type, 0), group));
        if (places.empty())
            refuseName(name, *homes.begin());
        return places;
    }

    const Row* rowCalled(const std::string& name, std::span<const Row> rows, bool orOfType) const
    {
        const Entry* type = m_advisor.findEntry(m_plan, name);
        for (const auto member : {&Row::id, &Row::name, &Row::type}) {
            const std::string wanted = folded(member == &Row::type && type ? type->name : name);
            const auto found = std::ranges::find(rows, wanted, [&](const Row& row) { return folded(row.*member); });
            if (found != rows.end() && !wanted.empty() && (orOfType || member != &Row::type))
                return &*found;
        }
        return nullptr;
    }

    [[noreturn]] void refuseName(const std::string& name, int group) const
    {
        std::vector<std::string> names;
        std::ranges::transform(m_plan.groups[group].units, std::back_inserter(names), &Row::label);
        for (const Entry* entry : m_advisor.entries(m_plan)) {
            if (m_advisor.game->schema().kindOf(*entry).role == Role::Unit)
                names.push_back(entry->name);
        }
        throw BadInput(TR("advice", "%1 is neither a row of %2 nor a type of unit. %3")
                .with(cited(name), m_plan.groups[group].name, nearestFew(name, names)));
    }

    void addOtherKits()
    {
        Plan plan = m_plan;
        for (const int group : m_recruits.groups)
            plan.groups[group].units.clear();
        std::vector<RowRef> refs;
        for (const Recruit& recruit : m_recruits.all) {
            std::vector<Row>& rows = plan.groups[recruit.group].units;
            refs.push_back({recruit.group, static_cast<int>(rows.size())});
            rows.push_back(recruit.row);
            rows.back().count = 1;
            rows.back().benched = false;
        }
        complete(plan, *m_advisor.game, *m_advisor.known);
        if (plan.fielded(opposite(m_advisor.side)) == 0)
            return;
        const std::vector<GroupSummary> summaries = m_advisor.game->review(plan)->summaries();
        for (std::size_t index = 0; index < refs.size(); ++index) {
            const RowRef ref = refs[index];
            if (plan.row(ref).fielded() == 0)
                continue;
            for (Row& row : otherKits(m_advisor, plan, m_means, ref, summaries[ref.group].rows[ref.row].cost)) {
                std::string kit;
                for (const auto& [slot, names] : plan.equipmentOf(row)) {
                    for (const std::string& name : names)
                        kit += (kit.empty() ? "" : ", ") + name;
                }
                row.name = row.label() + " (" + kit + ")";
                row.id.clear();
                row.count = 0;
                Recruit rekitted = m_recruits.all[index];
                rekitted.row = std::move(row);
                m_recruits.all.push_back(std::move(rekitted));
                m_recruits.hasKits = true;
                // With many rows, there is room only for the kit that gives most for its price.
                if (3 * std::ssize(refs) > mostRecruits)
                    break;
            }
        }
    }

    const Advisor& m_advisor;
    const Plan& m_plan;
    Means& m_means;
    std::vector<int> m_own;
    std::set<int> m_named;
    Recruits m_recruits;
};

} // namespace

bool buysItems(const Advisor& advisor, const SolveRequest& request)
{
    return advisor.kinds.empty() ? request.offers.empty() || request.offersPresentRows
                                 : advisor.may(ChangeKind::Equipment);
}

Recruits recruitsFor(const Advisor& advisor, const Plan& plan, const SolveRequest& request, Means& means)
{
    return Recruiter(advisor, plan, means).run(request);
}

std::vector<const Entry*> typesThatTakePart(
    const Advisor& advisor, const Plan& plan, int group, std::vector<const Entry*> entries)
{
    std::erase_if(
        entries, [&](const Entry* entry) { return advisor.game->schema().kindOf(*entry).role != Role::Unit; });
    Plan oneOfEach = plan;
    oneOfEach.groups[group].units.clear();
    for (const Entry* entry : entries)
        oneOfEach.groups[group].units.push_back({.type = entry->name});
    const std::vector<RowSummary> rows = advisor.game->review(advisor.completed(oneOfEach))->summaries()[group].rows;
    std::vector<const Entry*> types;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].takesPart)
            types.push_back(entries[row]);
    }
    return types;
}

int firstGroupOf(const Plan& plan, Side side)
{
    const auto found = std::ranges::find(plan.groups, side, &Group::side);
    return found == plan.groups.end() ? -1 : static_cast<int>(found - plan.groups.begin());
}

} // namespace muster
