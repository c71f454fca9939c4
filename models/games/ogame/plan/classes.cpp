// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/classes.h"

#include <cmath>

namespace muster::ogame {
namespace {

bool isFreighter(int id)
{
    return id == SmallCargo || id == LargeCargo;
}

const Key<int>& researchOf(Drive drive)
{
    if (drive == Drive::Combustion)
        return keys::combustion;
    return drive == Drive::Impulse ? keys::impulse : keys::hyperspaceDrive;
}

} // namespace

int Classes::level(const Key<int>& research) const
{
    const int general = is(PlayerClass::General) ? static_cast<int>(2 * (1 + fleet[keys::classBooster]) + 1e-9) : 0;
    const int warriors = fleet[keys::allianceClass] == AllianceClass::Warriors ? 1 : 0;
    return fleet[research] + (fleet[keys::levelsIncludeClass] ? 0 : general + warriors);
}

double Classes::cargoBonus(int id) const
{
    if (is(PlayerClass::Collector) && isFreighter(id))
        return boosted(keys::collectorCargo);
    return is(PlayerClass::General) && (id == Recycler || id == Pathfinder) ? boosted(keys::generalCargo) : 0;
}

double Classes::speedBonus(int id) const
{
    if (isFreighter(id))
        return (is(PlayerClass::Collector) ? boosted(keys::collectorSpeed) : 0)
            + (fleet[keys::allianceClass] == AllianceClass::Traders ? 0.1 : 0);
    if (!is(PlayerClass::General) || id == ColonyShip || id == Probe || id == Deathstar)
        return 0;
    return boosted(id == Recycler ? keys::generalRecyclerSpeed : keys::generalSpeed);
}

double Classes::fuelDiscount(int id) const
{
    if (!is(PlayerClass::General))
        return 0;
    return std::min(
        1.0, boosted(keys::generalFuelDiscount) + (id == Recycler ? boosted(keys::generalRecyclerFuelDiscount) : 0));
}

Engines Classes::enginesOf(int id, const FieldReader& stats, const Fields& lifeform) const
{
    const char* fitted = nullptr;
    for (const char* refit : keys::refits) {
        const std::optional<int> needed = stats.find(keys::refitLevel.under(refit));
        if (needed && fleet[researchOf(stats[keys::drive.under(refit)])] >= *needed)
            fitted = refit;
    }
    const auto figure
        = [&](const auto& key) { return stats[fitted && stats.has(key.under(fitted)) ? key.under(fitted) : key]; };
    const FieldReader bonuses(lifeformGrid().columns, lifeform);
    const Drive drive = figure(keys::drive);
    const double factor
        = 1 + 0.1 * static_cast<int>(drive) * fleet[researchOf(drive)] + speedBonus(id) + bonuses[keys::speedBonus];

    constexpr double mostSaved = 0.3;
    const double rate = std::floor(figure(keys::fuel) * settings[keys::fuelFactor] + 1e-9) * (1 - fuelDiscount(id))
        * (1 - std::min(mostSaved, bonuses[keys::fuelSaved]));
    return {0, figure(keys::speed) * factor, std::max(1.0, std::floor(rate + 1e-9))};
}

} // namespace muster::ogame
