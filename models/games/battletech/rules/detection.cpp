// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/detection.h"

#include <bit>
#include <numbers>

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

// The book.

Penetration penetrationOf(Sensor sensor, Screen screen)
{
    if (screen == Screen::Chameleon)
        return Penetration::Always;
    if (screen == Screen::Nova || (sensor != Sensor::Bloodhound && sensor != Sensor::Nova))
        return Penetration::Never;
    return sensor == Sensor::Bloodhound && screen == Screen::Angel ? Penetration::Harder : Penetration::Always;
}

double lightRange(const Rules& rules)
{
    const double byLight = rules.book.sight[ordinal(rules.light)];
    return rules.weather == Weather::Clear ? byLight : std::min(byLight, rules.book.weatherSight);
}

double visualRange(const Rules& rules, const UnitStatus& target)
{
    if (!target.suite.hasVoidSignature && !target.suite.hasChameleon)
        return lightRange(rules);
    return hexMetres * floorOf(lightRange(rules) / hexMetres / (target.suite.hasVoidSignature ? 4 : 2));
}

double bandMetres(const BookRules& rules, const UnitStatus& observer)
{
    const Sensor sensor = observer.suite.sensor;
    const double own = rules.bandHexes[ordinal(observer.chassis == Chassis::Mech ? Sensor::Mech : Sensor::Vehicle)];
    const double given = rules.bandHexes[ordinal(sensor)];
    return hexMetres * (sensor == Sensor::Prototype ? own + given : std::max(own, given));
}

Scan scanOf(const BookRules& rules, const UnitStatus& observer, const UnitStatus& target)
{
    const Ecm ecm = std::max(observer.hostileEcm, rules.countsEcmAtTarget ? target.friendlyEcm : Ecm::None);
    const auto bit = [](Screen screen, bool isUp) { return (isUp ? 1U : 0U) << ordinal(screen); };
    const Suite& suite = target.suite;
    const unsigned screens = bit(Screen::Guardian, ecm == Ecm::Guardian) | bit(Screen::Angel, ecm == Ecm::Angel)
        | bit(Screen::Nova, ecm == Ecm::Nova) | bit(Screen::Stealth, suite.hasStealth)
        | bit(Screen::NullSignature, suite.hasNullSignature) | bit(Screen::VoidSignature, suite.hasVoidSignature)
        | bit(Screen::Chameleon, suite.hasChameleon);

    const Sensor sensor = observer.suite.sensor;
    int modifier = 0;
    Penetration worst = Penetration::Always;
    for (unsigned left = screens; left != 0; left &= left - 1) {
        const int screen = std::countr_zero(left);
        modifier += static_cast<int>(rules.modifiers[ordinal(sensor)][screen]);
        worst = rules.isStrict ? std::min(worst, penetrationOf(sensor, static_cast<Screen>(screen))) : worst;
    }
    const double radius = observer.suite.probeRadius;
    return {.sensor = sensor,
        .width = bandMetres(rules, observer),
        .screens = screens,
        .modifier = modifier,
        .isDefeated = worst == Penetration::Never,
        .certainWithin = rules.isStrict && worst == Penetration::Always && radius > 0 ? radius : -1};
}

double concealmentPoints(const BookRules& rules, const UnitStatus& target, double distance, double maxRange)
{
    const Suite& suite = target.suite;
    double points = 0;
    if (suite.isConcealed()) {
        const int third = maxRange > 0 ? std::clamp(ceilOf(3 * distance / maxRange) - 1, 0, 2) : 0;
        points = rules.concealment[third] * (suite.hasNullSignature && suite.hasChameleon ? 2 : 1);
    }
    if (suite.hasVoidSignature) {
        const int hexes = ceilOf(target.moved / hexMetres);
        points += static_cast<double>(
            std::ranges::count_if(rules.voidHexes, [hexes](double most) { return hexes <= most; }));
    }
    return points;
}

// LowVisibility.

double checkAtLeast(const ModRules& rules, int check)
{
    const double edge = check >= 1 ? check : check - 1;
    return std::erfc((edge - rules.mean) / rules.sigma / std::numbers::sqrt2) / 2;
}

double mapVision(const Rules& rules, bool hasNightVision)
{
    const Light light = hasNightVision && rules.light == Light::Night ? Light::Day : rules.light;
    const double weather = rules.weather == Weather::Clear ? 1 : rules.mod.weather[ordinal(rules.weather) - 1];
    return std::max<double>(rules.mod.leastSight, ceilOf(rules.mod.sight[ordinal(light)] * weather));
}

Interference interferenceOf(const UnitStatus& observer, const UnitStatus& target)
{
    const Statistics& stats = target.stats;
    Interference found{observer.stats[Statistic::ProbeCarrier] + stats[Statistic::ProbePing]};
    found.shield = positivePart(positivePart(stats[Statistic::EcmShield]) - found.probe);
    if (stats.stealth) {
        const double cut = stats.stealth->signatureCut;
        found.stealthCut = cut > 0 ? positivePart(cut - 0.05 * found.probe) : cut;
    }
    if (stats.mimetic) {
        const double hexes = stats.mimetic->hexesPerCharge;
        const int spent = hexes > 0 ? floorOf(ceilOf(target.moved / hexMetres) / hexes) : 0;
        found.charges = positivePart(positivePart(stats.mimetic->charges - spent) - found.probe);
        found.mimeticVisibility = 1 - found.charges * stats.mimetic->visibilityPerCharge;
        found.mimeticAttack = ceilOf(found.charges * stats.mimetic->attackPerCharge);
    }
    if (stats.narc)
        found.narcGain = positivePart(stats.narc->signatureGain - 0.1 * found.shield);
    if (stats.tag)
        found.tagGain = stats.tag->signatureGain - (1 - found.mimeticVisibility);
    return found;
}

double modVisibility(const ModRules& rules, const UnitStatus& target, const Interference& interference)
{
    return (target.isShutDown ? rules.shutDownVisibility : 1) * target.stats[Statistic::VisibilityMultiplier]
        * interference.mimeticVisibility * (isCover(target.footing.ground) ? rules.coverVisibility : 1)
        + target.stats[Statistic::VisibilityAbsolute];
}

double modSignature(const ModRules& rules, const UnitStatus& target, const Interference& interference)
{
    const double own = target.stats[Statistic::Signature];
    return std::max(rules.leastSignature,
        (own == 0 ? 1 : own) * (target.isShutDown ? rules.shutDownSignature : 1) * (1 - interference.stealthCut)
            * (1 - 0.1 * interference.shield) * (1 + interference.narcGain) * (1 + interference.tagGain));
}

Score scoreOf(
    const ModRules& rules, const UnitStatus& observer, const UnitStatus& target, const Interference& interference)
{
    const Statistics& stats = target.stats;
    const double jammed = positivePart(observer.stats[Statistic::EcmJammed]);
    const bool isTagged = stats.tag && stats.tag->attack > interference.mimeticAttack;
    return {.tactics = tacticsBonus(rules, observer.pilot),
        .advancedSensors = observer.stats[Statistic::AdvancedSensors],
        .ping = stats[Statistic::ProbePing],
        .ecm = std::max(rules.worstEcmDetails, -(jammed + interference.shield)),
        .stealth = stats.stealth ? -stats.stealth->details : 0,
        .narc = stats.narc ? positivePart(stats.narc->details - interference.shield) : 0,
        .tag = isTagged ? positivePart(stats.tag->details - interference.mimeticAttack) : 0};
}

SensorTerms sensorTermsOf(
    const ModRules& rules, const UnitStatus& attacker, const UnitStatus& target, const Interference& interference)
{
    const Statistics& stats = target.stats;
    SensorTerms terms;
    terms.jammed = floorOf(positivePart(attacker.stats[Statistic::EcmJammed]) * rules.jammedFactor);
    terms.shield
        = positivePart(floorOf(positivePart(stats[Statistic::EcmShield]) * rules.shieldedFactor) - interference.probe);
    terms.narc = stats.narc ? -positivePart(stats.narc->attack - terms.shield) : 0;
    terms.tag = stats.tag ? -positivePart(stats.tag->attack - interference.mimeticAttack) : 0;
    return terms;
}

double stealthModifier(const Stealth& stealth, const std::array<double, 3>& limits, double distance, double probe)
{
    const auto passed = std::ranges::count_if(limits, [distance](double limit) { return !isWithin(distance, limit); });
    const double figure = passed == 0 ? 0 : stealth.attack[passed - 1];
    return figure > 0 ? positivePart(figure - probe) : figure;
}

double zoomModifier(const Zoom& zoom, double distance)
{
    const int steps = zoom.hexesPerStep > 0 ? floorOf(floorOf(distance / hexMetres) / zoom.hexesPerStep) : 0;
    return zoom.start < zoom.end ? std::min(zoom.end, zoom.start + steps) : std::max(zoom.end, zoom.start - steps);
}

double heatModifier(const HeatVision& vision, double heat, double distance)
{
    constexpr double best = -5;
    const int steps = vision.heatPerStep > 0 ? floorOf(heat / vision.heatPerStep) : 0;
    const int decay = vision.metresPerDecay > 0 ? floorOf(distance / vision.metresPerDecay) : 0;
    return std::min(0.0, std::max(best, vision.perStep * steps) + decay);
}

// All three.

void sizeUp(const Rules& rules, const UnitStatus& observer, const UnitStatus& target, Sighting& sighting)
{
    switch (rules.detection) {
    case Detection::Vanilla:
        sightVanilla(rules, observer, target, sighting);
        break;
    case Detection::Book:
        sighting.spot = lightRange(rules);
        sighting.sightReach = visualRange(rules, target);
        sighting.scan = scanOf(rules.book, observer, target);
        break;
    case Detection::LowVisibility:
        sightMod(rules, observer, target, sighting);
        break;
    }
}

Sighting sightingOf(
    const Rules& rules, const UnitStatus& observer, const UnitStatus& target, const Line& line, bool isTracked)
{
    Sighting sighting{.line = line, .allowance = allowanceFor(rules, isTracked)};
    sizeUp(rules, observer, target, sighting);
    sighting.isSeen = isInSight(rules.ground, line, sighting.sightReach);
    return sighting;
}

double sensorRange(const Rules& rules, const UnitStatus& observer, int roll)
{
    if (rules.detection == Detection::Book)
        return 3 * bandMetres(rules.book, observer);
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

Echo<double> echoOf(const Rules& rules, const Sighting& sighting)
{
    if (rules.detection == Detection::Book)
        return {sighting.scan.isDefeated ? -1.0 : 1.0, 1.0 * sighting.scan.modifier, sighting.scan.certainWithin};
    return {sighting.signature, sighting.score.total(), sighting.isNarced ? HUGE_VAL : -1};
}

Coverage<double> coverageOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll)
{
    return {rules, 1.0 * roll, sweepOf(rules, observer, roll), echoOf(rules, sighting), sighting.line.distance,
        [&] { return sighting.allowance; }};
}

Contact contactOf(const Rules& rules, const UnitStatus& observer, const Sighting& sighting, int roll)
{
    const Coverage<double> coverage = coverageOf(rules, observer, sighting, roll);
    Contact contact{
        .isSeen = isInSight(rules.ground, sighting.line, sighting.sightReach), .isOnSensors = coverage.finds};
    int level = contact.isOnSensors ? 1 : 0;
    if (rules.detection == Detection::LowVisibility) {
        // The mod's levels come from sensors alone.
        contact.hasLock = coverage.isClear && (coverage.isInRange || !rules.mod.lockNeedsRange);
        level = coverage.isInRange ? levelFor(roll + sighting.score.total()) : level;
    } else if (contact.isSeen) {
        level = Contact::fullLevel;
    } else if (contact.isOnSensors && rules.detection == Detection::Vanilla) {
        level += stepsAt(rules.skills.blips, observer.pilot.tactics);
    }
    contact.level = static_cast<std::uint8_t>(level);
    return contact;
}

bool gainsByRoll(const Rules& rules, const UnitStatus& observer)
{
    // Their sum is what sensorRange() gains by the boost.
    return rules.detection == Detection::LowVisibility
        && rules.mod.sensors[ordinal(observer.chassis)] + observer.stats[Statistic::SensorAbsolute] >= 0;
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
    double upTo = 0;
    for (const Face& face : m_faces)
        m_upTo.push_back(static_cast<std::uint64_t>((upTo += face.chance) * 0x1p32));
    m_upTo.back() = std::numeric_limits<std::uint64_t>::max();
    for (std::size_t high = 0; high < m_lowest.size(); ++high)
        m_lowest[high] = static_cast<int>(std::ranges::upper_bound(m_upTo, high << 24U) - m_upTo.begin());
}

} // namespace muster::battletech
