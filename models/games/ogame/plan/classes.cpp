// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/classes.h"

#include "models/games/ogame/rules/units.h"

#include <algorithm>

namespace muster::ogame {
namespace {

bool isFreighter(int id)
{
    return id == SmallCargo || id == LargeCargo;
}

} // namespace

Classes::Classes(const FieldReader& fleet, const FieldReader& settings)
    : m_fleet(fleet)
    , m_settings(settings)
{
}

bool Classes::is(std::string_view playerClass) const
{
    return m_settings.flag("classes") && m_fleet.word("class") == playerClass;
}

int Classes::level(const std::string& research) const
{
    const int general = is("general") ? static_cast<int>(2 * (1 + m_fleet.real("classBooster")) + 1e-9) : 0;
    const int warriors = m_fleet.word("allianceClass") == "warriors" ? 1 : 0;
    return m_fleet.integer("research." + research) + (m_fleet.flag("levelsIncludeClass") ? 0 : general + warriors);
}

double Classes::cargoBonus(int id) const
{
    if (is("collector") && isFreighter(id))
        return boosted("collectorCargo");
    return is("general") && (id == Recycler || id == Pathfinder) ? boosted("generalCargo") : 0;
}

double Classes::speedBonus(int id) const
{
    if (isFreighter(id))
        return (is("collector") ? boosted("collectorSpeed") : 0)
            + (m_fleet.word("allianceClass") == "traders" ? 0.1 : 0);
    if (!is("general") || id == ColonyShip || id == Probe || id == Deathstar)
        return 0;
    return boosted(id == Recycler ? "generalRecyclerSpeed" : "generalSpeed");
}

double Classes::fuelDiscount(int id) const
{
    if (!is("general"))
        return 0;
    return std::min(
        1.0, boosted("generalFuelDiscount") + (id == Recycler ? boosted("generalRecyclerFuelDiscount") : 0));
}

double Classes::boosted(std::string_view setting) const
{
    return m_settings.real(setting) * (1 + m_fleet.real("classBooster"));
}

} // namespace muster::ogame
