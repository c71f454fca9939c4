// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/steps.h"

#include <functional>

namespace muster::empire {
namespace {

Step vulnerabilityStep(double vulnerability, double result)
{
    return {TR("empire", "Vulnerability"),
        TR("empire", "× %1: 100 ÷ DAMF, and × 0.625 with armor plating").with(plain(vulnerability, 3)), plain(result)};
}

/// The last step of a blow whose damage runs evenly with a roll.
Step rollStep(bool isShielded, const Text& factor, std::optional<double> u, const std::function<double(double)>& hullAt)
{
    return {isShielded ? TR("empire", "Through the shield") : TR("empire", "On the hull"),
        u ? TR("empire", "× %1, with U = %2").with(factor, plain(*u, 3))
          : TR("empire", "× %1, with U from 0 to 1").with(factor),
        u ? plain(hullAt(*u)) : TR("empire", "%1 to %2").with(plain(hullAt(0)), plain(hullAt(1)))};
}

Text formula(const char* letters)
{
    return std::string(letters);
}

Step falloffStep(double distance, double reach, int power, double result)
{
    return {TR("empire", "Distance"),
        TR("empire", "× (1 − %1 ÷ %2) to the power %3").with(plain(distance, 0), plain(reach, 0), power),
        plain(result)};
}

void addBlastShield(Steps& steps, int raisedMark, std::optional<int> rollOf5, const std::function<double(int)>& hullAt)
{
    if (raisedMark == 0)
        return;
    steps.push_back({TR("empire", "Through the shield"),
        rollOf5 ? TR("empire", "÷ (mark %1 + a roll of %2)").with(raisedMark, *rollOf5)
                : TR("empire", "÷ (mark %1 + a roll from 0 to 4)").with(raisedMark),
        rollOf5 ? plain(hullAt(*rollOf5)) : TR("empire", "%1 to %2").with(plain(hullAt(4)), plain(hullAt(0)))});
}

} // namespace

Steps beamSteps(const Rules& rules, const Beam& beam, double distance, const BeamTarget& target)
{
    const BbsSettings& bbs = rules.bbs;
    const Beam narrow{beam.isHyper, beam.mark, fullPhaserCharge, 0};
    const double base = beamBase(rules, beam, distance);
    Steps steps{{TR("empire", "Base"), formula(beam.isHyper ? "HPDAMMAX" : "PDAMMAX"),
                    beam.isHyper ? bbs.hyperDamage : bbs.phaserDamage},
        falloffStep(distance, beam.reach(), beam.isHyper ? bbs.hyperFalloff : bbs.phaserFalloff,
            beamBase(rules, narrow, distance))};
    if (!beam.isHyper)
        steps.push_back({TR("empire", "Spread and charge"),
            TR("empire", "× (1 − %1 ÷ 11)² × %2 %").with(beam.spread, beam.charge), plain(base)});
    const bool weighs = rules.edition.beamsWeighTonnage;
    const Text gain = beam.isHyper && weighs ? Text(beam.mark)
                                             : TR("empire", "(%1 + 1) ÷ %2").with(beam.mark, plain(weighs ? 2.5 : 2));
    const double power = (weighs ? whole(base) : base) * beamGain(rules, beam);
    steps.push_back({TR("empire", "Mark"),
        (weighs ? TR("empire", "rounded down, × %1") : TR("empire", "× %1")).with(gain), plain(power)});
    if (!beam.isHyper && target.inHyperspace) {
        const bool reaches = beam.mark >= bbs.markToReachWarp;
        steps.push_back({TR("empire", "Into hyperspace"),
            reaches ? TR("empire", "× ½") : TR("empire", "takes mark %1 or more").with(bbs.markToReachWarp),
            plain(reaches ? power / 2 : 0)});
    }
    const double result = beamPower(rules, beam, distance, target);
    if (weighs)
        steps.push_back({TR("empire", "The target's hold"),
            TR("empire", "÷ (1 + %1 tons ÷ 15,000), rounded down").with(plain(target.tons, 0)), plain(result)});
    else
        steps.push_back(vulnerabilityStep(target.vulnerability, result));
    if (beamDamage(result) != result)
        steps.push_back({TR("empire", "Too faint"), TR("empire", "less than 1 makes contact only"), 0});
    return steps;
}

Steps torpedoSteps(const Rules& rules, double vulnerability, bool isShielded, std::optional<double> u)
{
    return {{TR("empire", "Base"), formula("TDAMMAX"), rules.bbs.torpedoDamage},
        vulnerabilityStep(vulnerability, torpedoBlow(rules, vulnerability, false, 1, 0).hull),
        rollStep(isShielded, formula(isShielded ? "U ÷ 2" : "(1 + U) ÷ 2"), u,
            [&](double luck) { return torpedoBlow(rules, vulnerability, isShielded, luck, 0).hull; })};
}

Steps missileSteps(const Rules& rules, int charge, double vulnerability, bool isShielded, std::optional<double> u)
{
    return {{TR("empire", "Base"), formula("MDAMMAX"), rules.bbs.missileDamage},
        {TR("empire", "Charge on arrival"), TR("empire", "× %1 ÷ %2").with(charge, rules.edition.mostMissileCharge),
            plain(missileBlow(rules, charge, 1, false, 1, 0).hull)},
        vulnerabilityStep(vulnerability, missileBlow(rules, charge, vulnerability, false, 1, 0).hull),
        rollStep(isShielded, formula(isShielded ? "U ÷ 10" : "(1 + U) ÷ 2"), u,
            [&](double luck) { return missileBlow(rules, charge, vulnerability, isShielded, luck, 0).hull; })};
}

Steps ionSteps(const Rules& rules, bool isShielded, std::optional<double> u)
{
    return {{TR("empire", "Base"), formula("IDAMMAX"), rules.bbs.ionDamage},
        rollStep(isShielded, formula(isShielded ? "U × 3 ÷ 20" : "(1 + U) ÷ 2"), u,
            [&](double luck) { return ionBlow(rules, isShielded, luck, 0).hull; })};
}

Steps mineSteps(const Rules& rules, double distance, double vulnerability, int raisedMark, std::optional<int> rollOf5)
{
    Steps steps{{TR("empire", "Base"), formula("MNDAMMAX"), rules.bbs.mineDamage},
        falloffStep(distance, blastRadius, rules.edition.minePower, mineBase(rules, distance)),
        vulnerabilityStep(vulnerability, mineBlow(rules, distance, vulnerability, 0, 0).hull)};
    addBlastShield(steps, raisedMark, rollOf5,
        [&](int luck) { return mineBlow(rules, distance, vulnerability, raisedMark, luck).hull; });
    return steps;
}

Steps selfDestructSteps(const Rules& rules, double distance, int might, int raisedMark, int rollOf5)
{
    Steps steps{{TR("empire", "Base"), formula("MNDAMMAX"), rules.bbs.mineDamage},
        falloffStep(distance, blastRadius, 3, selfDestructBlow(rules, distance, 1, 0, 0).hull),
        {TR("empire", "The exploding ship"), TR("empire", "× %1").with(might),
            plain(selfDestructBlow(rules, distance, might, 0, 0).hull)}};
    addBlastShield(steps, raisedMark, rollOf5,
        [&](int luck) { return selfDestructBlow(rules, distance, might, raisedMark, luck).hull; });
    return steps;
}

Step drainStep(int mark, double magnitude, double drain)
{
    return {TR("empire", "Off the shield"),
        TR("empire", "a hit of %1 × (80 − 4 × mark %2) %, rounded down").with(plain(magnitude, 1), mark),
        plain(drain, 1)};
}

} // namespace muster::empire
