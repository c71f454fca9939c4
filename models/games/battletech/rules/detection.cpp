// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/detection.h"

namespace muster::battletech {
namespace {

double cappedAt(double cap, double range)
{
    return cap > 0 ? std::min(cap, range) : range;
}

double spotFrom(const GroundRules& rules, const UnitStatus& observer, double base)
{
    if (observer.isShutDown || observer.isProne)
        return base * (observer.isShutDown ? rules.shutDownSight : rules.proneSight);
    return base * observer.stats[Statistic::SpotterMultiplier] + observer.stats[Statistic::SpotterAbsolute];
}

double signatureOn(const GroundRules& rules, Ground ground)
{
    if (ground == Ground::Forest)
        return rules.forestSignature;
    return ground == Ground::Water ? rules.waterSignature : 1;
}

void sightVanilla(const Rules& rules, const UnitStatus& observer, const UnitStatus& target, Sighting& sighting)
{
    const VanillaRules& vanilla = rules.vanilla;
    sighting.spot = positivePart(spotFrom(rules.ground, observer, vanilla.sight));
    sighting.visibility = target.stats[Statistic::VisibilityMultiplier]
        + (target.isShutDown ? vanilla.shutDownVisibility : 0) + target.stats[Statistic::VisibilityAbsolute];
    sighting.sightReach = positivePart(sighting.spot * sighting.visibility);
    sighting.signature = std::max(vanilla.leastSignature,
        (1 + target.stats[Statistic::Signature] + (target.isShutDown ? vanilla.shutDownSignature : 0))
            * signatureOn(rules.ground, target.footing.ground));
}

void sightMod(const Rules& rules, const UnitStatus& observer, const UnitStatus& target, Sighting& sighting)
{
    const ModRules& mod = rules.mod;
    const double map = mapVision(rules, observer.stats[Statistic::NightVision] != 0);
    const auto spot = [&](double base) { return std::max(mod.leastSight, spotFrom(rules.ground, observer, base)); };
    const auto reach
        = [&](double range) { return cappedAt(mod.sightCap, std::max(mod.leastSight, range * sighting.visibility)); };
    sighting.interference = interferenceOf(observer, target);
    sighting.spot = spot(map);
    sighting.visibility = modVisibility(mod, target, sighting.interference);
    sighting.sightReach = reach(sighting.spot);
    sighting.identifyReach = reach(spot(std::min(map, mod.scanRange)));
    sighting.signature = std::max(mod.leastSignature,
        modSignature(mod, target, sighting.interference) * signatureOn(rules.ground, target.footing.ground));
    sighting.score = scoreOf(mod, observer, target, sighting.interference);
    sighting.isNarced = target.stats.narc.has_value();
}

} // namespace

Sighting sightingOf(
    const Rules& rules, const UnitStatus& observer, const UnitStatus& target, const Line& line, bool isTracked)
{
    Sighting sighting{.allowance = allowanceFor(rules, isTracked)};
    switch (rules.detection) {
    case Detection::Vanilla:
        sightVanilla(rules, observer, target, sighting);
        break;
    case Detection::Book:
        sighting.spot = lightRange(rules);
        sighting.sightReach = visualRange(rules, target);
        break;
    case Detection::LowVisibility:
        sightMod(rules, observer, target, sighting);
        break;
    }
    relocate(rules, observer, target, line, sighting);
    return sighting;
}

void relocate(
    const Rules& rules, const UnitStatus& observer, const UnitStatus& target, const Line& line, Sighting& sighting)
{
    sighting.line = line;
    sighting.isSeen
        = line.clearance != Clearance::Blocked && isWithin(sightLength(rules.ground, line), sighting.sightReach);
    if (rules.detection == Detection::Book)
        sighting.scan = scanOf(rules.book, observer, target, line.distance);
}

double sensorRange(const Rules& rules, const UnitStatus& observer, int roll)
{
    if (rules.detection == Detection::Book)
        return 3 * bandMetres(rules.book, observer.suite.sensor);
    const double multiplier = observer.stats[Statistic::SensorMultiplier]
        * (isCover(observer.footing.ground) ? rules.ground.coverSensors : 1);
    const double absolute = observer.stats[Statistic::SensorAbsolute];
    if (rules.detection == Detection::Vanilla)
        return positivePart(rules.vanilla.sensors * multiplier + absolute);
    const double boost = sensorBoost(roll, tacticsBonus(rules.mod, observer.pilot));
    return std::max(rules.mod.leastSensors,
        rules.mod.sensors[ordinal(observer.chassis)] * (multiplier + boost) + absolute * (1 + boost));
}

double sensorReach(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll)
{
    const double reach = sensorRange(rules, observer, roll) * sighting.signature + sighting.allowance;
    return rules.detection == Detection::LowVisibility ? cappedAt(rules.mod.sensorCap, reach) : reach;
}

Contact contactOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll)
{
    const auto isInRange
        = [&] { return isWithin(sighting.line.distance, sensorReach(rules, observer, sighting, roll)); };
    Contact contact{sighting.isSeen};
    int level = 0;
    switch (rules.detection) {
    case Detection::Vanilla:
        level = isInRange() ? 1 + stepsAt(rules.skills.blips, observer.pilot.tactics) : 0;
        break;
    case Detection::Book:
        level = finds(rules.book, sighting.scan, roll) ? 1 : 0;
        break;
    case Detection::LowVisibility:
        if (observer.hasSensorsOn) {
            const int scored = levelFor(roll + sighting.score.total());
            const int inRange = scored > 0 && isInRange() ? scored : 0;
            level = std::max(inRange, sighting.isNarced ? 1 : 0);
            contact.hasLock = (rules.mod.lockNeedsRange ? inRange : scored) > 0;
        }
        break;
    }
    contact.isOnSensors = level > 0;
    // The mod's levels come from sensors alone.
    const bool showsAll = contact.isSeen && rules.detection != Detection::LowVisibility;
    contact.level = static_cast<std::uint8_t>(showsAll ? Contact::fullLevel : level);
    return contact;
}

bool allowsFire(const Rules& rules, const Contact& contact)
{
    const bool blipsWillDo = rules.detection == Detection::LowVisibility
        || (rules.detection == Detection::Book && rules.book.firesAtBlips);
    return blipsWillDo ? contact.exists() : contact.isSeen;
}

SensorDie::SensorDie(const Rules& rules)
{
    if (rules.detection == Detection::Vanilla) {
        m_faces.push_back({0, 1});
    } else if (rules.detection == Detection::Book) {
        for (int total = 2; total <= 12; ++total)
            m_faces.push_back({total, (6 - std::abs(total - 7)) / 36.0});
    } else {
        // The last face on either side takes in the billionth of draws that lie beyond it.
        constexpr double sigmas = 6;
        const int lowest = static_cast<int>(rules.mod.mean - sigmas * rules.mod.sigma);
        const int highest = static_cast<int>(rules.mod.mean + sigmas * rules.mod.sigma);
        for (int check = lowest; check <= highest; ++check) {
            m_faces.push_back({check,
                (check == lowest ? 1 : checkAtLeast(rules.mod, check))
                    - (check == highest ? 0 : checkAtLeast(rules.mod, check + 1))});
        }
    }
    for (const Face& face : m_faces)
        m_upTo.push_back(face.chance + (m_upTo.empty() ? 0 : m_upTo.back()));
    m_upTo.pop_back();
}

int SensorDie::rollAt(double fraction) const
{
    return m_faces[std::ranges::upper_bound(m_upTo, fraction) - m_upTo.begin()].roll;
}

} // namespace muster::battletech
