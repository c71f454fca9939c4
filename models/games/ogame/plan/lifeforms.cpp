// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/lifeforms.h"

#include <algorithm>

namespace muster::ogame {
namespace {

bool isDefence(const Plan& plan, const std::string& type)
{
    const Entry* entry = plan.findEntry(type);
    return entry && entry->kind == "defence";
}

/// Some formats have the ships' bonuses and not the defences'.
bool lacksDefences(const Plan& plan, const Group& group)
{
    return group.side == Side::Defender
        && std::ranges::any_of(group.units, [&](const Row& row) { return isDefence(plan, row.type); })
        && std::ranges::none_of(
            group.fields.at("lifeform").fields(), [&](const Field& line) { return isDefence(plan, line.key); });
}

bool lacksAll(const Group& group)
{
    return group.fields.at("lifeform").fields().empty();
}

} // namespace

const FieldSpec& lifeformGrid()
{
    const auto bonus = [](const char* key, Text label, std::vector<std::string> kinds, double most = 100) {
        return FieldSpec::share(key, std::move(label), 0, most).forKinds(std::move(kinds));
    };
    static const FieldSpec grid
        = FieldSpec::grid("lifeform", TR("ogame", "Lifeform bonuses"),
            {bonus("attack", TR("ogame", "Attack"), {"ship", "defence"}),
                bonus("shield", TR("ogame", "Shield"), {"ship", "defence"}),
                bonus("hull", TR("ogame", "Hull"), {"ship", "defence"}), bonus("cargo", TR("ogame", "Cargo"), {"ship"}),
                bonus("speed", TR("ogame", "Speed"), {"ship"}), bonus("fuel", TR("ogame", "Fuel saved"), {"ship"}, 1)})
              .whenAbsent(TR("ogame", "None"))
              .explained(
                  TR("ogame", "The player's total for each type, in percent. It holds whenever that type is fielded."));
    return grid;
}

Text describeBonuses(const Fields& bonuses)
{
    const std::array shares{bonuses.at("attack").number(), bonuses.at("shield").number(), bonuses.at("hull").number()};
    if (std::ranges::max(shares) == 0)
        return {};
    const auto shown = [&](int index) { return percent(shares[index], 2); };
    return TR("ogame", "lifeforms +%1")
        .with(std::ranges::min(shares) == std::ranges::max(shares) ? shown(0)
                                                                   : Text::join({shown(0), shown(1), shown(2)}, " / "));
}

std::vector<int> groupsWithUnseenBonuses(const Plan& plan)
{
    std::vector<int> groups;
    for (int index = 0; index < std::ssize(plan.groups); ++index) {
        const Group& group = plan.groups[index];
        if (group.fields.at("lifeformUnseen").flag() && (lacksAll(group) || lacksDefences(plan, group)))
            groups.push_back(index);
    }
    return groups;
}

Text unseenBonuses(const Plan& plan)
{
    constexpr std::size_t mostNamed = 3;
    const std::vector<int> groups = groupsWithUnseenBonuses(plan);
    std::vector<Text> names;
    for (const int index : groups) {
        const Group& group = plan.groups[index];
        names.push_back(lacksAll(group) ? Text(group.name) : TR("ogame", "the defences of %1").with(group.name));
    }
    if (names.size() > mostNamed) {
        names.resize(mostNamed);
        names.emplace_back(std::string("…"));
    }
    return names.empty() ? Text() : TR("ogame", "No lifeform bonuses were seen for %1").with(Text::join(names));
}

} // namespace muster::ogame
