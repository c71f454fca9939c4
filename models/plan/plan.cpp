// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/plan.h"

#include "models/text/failure.h"

#include <algorithm>

namespace muster {

bool Entry::isEstimated(std::string_view key) const
{
    return std::ranges::find(estimated, key) != estimated.end();
}

const std::vector<Opponent>& Opponents::all() const
{
    static const std::vector<Opponent> none;
    return m_list ? *m_list : none;
}

void Row::setCount(const Value& value)
{
    count = static_cast<std::int64_t>(value.number());
    countSpan = value.isSpan() ? std::optional(value.span()) : std::nullopt;
}

double Row::meanCount() const
{
    return hasUnknownCount() ? (countSpan->from + countSpan->to) / 2 : static_cast<double>(count);
}

std::int64_t Group::fielded() const
{
    std::int64_t total = 0;
    for (const Row& row : units)
        total += row.fielded();
    return total;
}

const Entry* Plan::findEntry(std::string_view entryName) const
{
    const auto found = std::ranges::find(catalogue, entryName, &Entry::name);
    return found == catalogue.end() ? nullptr : &*found;
}

const Entry& Plan::entry(std::string_view entryName) const
{
    if (const Entry* found = findEntry(entryName))
        return *found;
    throw BadInput(TR("plan", "The catalogue has no “%1”. Add it, or choose another.").with(std::string(entryName)));
}

std::vector<RowRef> Plan::rows() const
{
    std::vector<RowRef> refs;
    for (int group = 0; group < std::ssize(groups); ++group) {
        for (int row = 0; row < std::ssize(groups[group].units); ++row)
            refs.push_back({group, row});
    }
    return refs;
}

RowRef Plan::locate(std::string_view id) const
{
    for (int group = 0; group < std::ssize(groups); ++group) {
        if (groups[group].id == id)
            return {group, -1};
        const auto& units = groups[group].units;
        if (const auto found = std::ranges::find(units, id, &Row::id); found != units.end())
            return {group, static_cast<int>(found - units.begin())};
    }
    return {};
}

std::string Plan::idOf(RowRef ref) const
{
    if (ref.isRow())
        return row(ref).id;
    return ref.isGroup() ? groups[ref.group].id : std::string();
}

std::int64_t Plan::fielded(Side side) const
{
    std::int64_t total = 0;
    for (const Group& group : groups)
        total += group.side == side ? group.fielded() : 0;
    return total;
}

Side Plan::viewpoint() const
{
    return settings.at("viewpoint").word() == keyOf(Side::Defender) ? Side::Defender : Side::Attacker;
}

Equipment Plan::equipmentOf(const Row& row) const
{
    Equipment equipment = row.equipment;
    if (const Entry* type = findEntry(row.type))
        equipment.insert(type->equipment.begin(), type->equipment.end());
    return equipment;
}

} // namespace muster
