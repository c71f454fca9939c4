// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/detection.h"

#include <numbers>

namespace muster::battletech {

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

double chargesLeft(const Mimetic& mimetic, double moved)
{
    const int lost = mimetic.hexesPerCharge > 0 ? floorOf(ceilOf(moved / hexMetres) / mimetic.hexesPerCharge) : 0;
    return positivePart(mimetic.charges - lost);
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
        found.charges = positivePart(chargesLeft(*stats.mimetic, target.moved) - found.probe);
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

} // namespace muster::battletech
