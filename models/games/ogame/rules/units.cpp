// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/rules/units.h"

#include "models/text/names.h"

namespace muster::ogame {

const std::map<int, std::string>& unitNames()
{
    static const std::map<int, std::string> names{{202, "Small Cargo"}, {203, "Large Cargo"}, {204, "Light Fighter"},
        {205, "Heavy Fighter"}, {206, "Cruiser"}, {207, "Battleship"}, {208, "Colony Ship"}, {209, "Recycler"},
        {210, "Espionage Probe"}, {211, "Bomber"}, {212, "Solar Satellite"}, {213, "Destroyer"}, {214, "Deathstar"},
        {215, "Battlecruiser"}, {217, "Crawler"}, {218, "Reaper"}, {219, "Pathfinder"}, {401, "Rocket Launcher"},
        {402, "Light Laser"}, {403, "Heavy Laser"}, {404, "Gauss Cannon"}, {405, "Ion Cannon"}, {406, "Plasma Turret"},
        {407, "Small Shield Dome"}, {408, "Large Shield Dome"}, {502, "Anti-Ballistic Missiles"},
        {503, "Interplanetary Missiles"}};
    return names;
}

int unitId(const Entry& entry)
{
    for (const auto& [id, name] : unitNames()) {
        if (entry.id.empty() ? folded(entry.name) == folded(name) : entry.id == std::to_string(id))
            return id;
    }
    constexpr int own = 1000;
    return own;
}

} // namespace muster::ogame
