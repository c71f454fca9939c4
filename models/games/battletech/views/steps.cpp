// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/explain.h"

#include <numeric>

namespace muster::battletech {
namespace {

/// Steps that are left out where they change nothing.
class Working
{
public:
    void add(Text what, Text working, Text result)
    {
        steps.push_back({std::move(what), std::move(working), std::move(result)});
    }
    void factor(Text what, double factor, Text working = {})
    {
        if (std::abs(factor - 1) > hair)
            add(std::move(what), std::move(working), times(factor));
    }
    void term(Text what, double amount, Text working = {})
    {
        if (std::abs(amount) > hair)
            add(std::move(what), std::move(working), withSign(amount));
    }

    std::vector<Step> steps;
};

Text afterProbe(const Interference& interference)
{
    return interference.probe != 0 ? TR("battletech", "after a probe of %1").with(plain(interference.probe)) : Text();
}

void addSpot(Working& working, const Rules& rules, const Presence& observer)
{
    if (observer.isShutDown) {
        working.factor(TR("battletech", "Observer shut down"), rules.ground.shutDownSight);
    } else if (observer.isProne) {
        working.factor(TR("battletech", "Observer prone"), rules.ground.proneSight);
    } else {
        working.factor(TR("battletech", "Observer's optics"), observer.stats[Statistic::SpotterMultiplier]);
        working.term(TR("battletech", "Observer's rangefinder"), observer.stats[Statistic::SpotterAbsolute],
            TR("battletech", "metres"));
    }
}

void addScan(Working& working, const BookRules& rules, const Scan& scan)
{
    const double width = bandMetres(rules, scan.sensor);
    working.add(optionOf(sensorOptions(), scan.sensor).label,
        TR("battletech", "bands end at %1, %2 and %3").with(metres(width), metres(2 * width), metres(3 * width)),
        textFor(scan.band,
            {{Band::Short, TR("battletech", "short band")}, {Band::Medium, TR("battletech", "medium band")},
                {Band::Long, TR("battletech", "long band")}, {Band::Beyond, TR("battletech", "out of range")}}));
    for (std::size_t index = 0; index < screenCount; ++index) {
        const auto screen = static_cast<Screen>(index);
        if (!scan.screens[index])
            continue;
        if (rules.isStrict && penetrationOf(scan.sensor, screen) == Penetration::Never)
            working.add(screenName(screen), TR("battletech", "under the strict rule"), TR("battletech", "defeats it"));
        else
            working.add(screenName(screen), TR("battletech", "to the roll"),
                withSign(rules.modifiers[ordinal(scan.sensor)][index]));
    }
    if (scan.isCertain) {
        working.add(TR("battletech", "Inside the probe's radius"), TR("battletech", "under the strict rule"),
            TR("battletech", "no roll"));
        return;
    }
    std::vector<Text> rolls;
    for (int roll = 2; roll <= 12; ++roll)
        rolls.push_back(finds(rules, scan, roll) ? Text(roll) : Text());
    const Text listed = Text::join(rolls);
    working.add(
        TR("battletech", "Two dice must show"), {}, listed.empty() ? TR("battletech", "no roll will do") : listed);
}

void addModSignature(Working& working, const ModRules& rules, const Presence& target, const Interference& interference)
{
    const double own = target.stats[Statistic::Signature];
    working.factor(TR("battletech", "Target's own signature"), own == 0 ? 1 : own);
    working.factor(TR("battletech", "Target shut down"), target.isShutDown ? rules.shutDownSignature : 1);
    working.factor(TR("battletech", "Target's stealth"), 1 - interference.stealthCut, afterProbe(interference));
    working.factor(TR("battletech", "Target's ECM shield"), 1 - 0.1 * interference.shield, afterProbe(interference));
    working.factor(TR("battletech", "Narc"), 1 + interference.narcGain);
    working.factor(TR("battletech", "TAG"), 1 + interference.tagGain);
}

void addScore(Working& working, const Presence& observer, const Sighting& sighting)
{
    const Score& score = sighting.score;
    const double jammed = positivePart(observer.stats[Statistic::EcmJammed]);
    working.term(TR("battletech", "Tactics"), score.tactics, TR("battletech", "to the score"));
    working.term(TR("battletech", "Advanced sensors"), score.advancedSensors, TR("battletech", "to the score"));
    working.term(TR("battletech", "Probe ping"), score.ping, TR("battletech", "to the score"));
    working.term(TR("battletech", "Jammed by ECM"), -jammed, TR("battletech", "to the score"));
    working.term(
        TR("battletech", "Target's ECM shield"), -sighting.interference.shield, TR("battletech", "to the score"));
    working.term(TR("battletech", "Limit on ECM"), score.ecm + jammed + sighting.interference.shield,
        TR("battletech", "to the score"));
    working.term(TR("battletech", "Target's stealth"), score.stealth, TR("battletech", "to the score"));
    working.term(TR("battletech", "Narc"), score.narc, TR("battletech", "to the score; and a blip at any distance"));
    working.term(TR("battletech", "TAG"), score.tag, TR("battletech", "to the score"));
    working.add(
        TR("battletech", "EW check needed"), TR("battletech", "for a score of 0"), withSign(ceilOf(-score.total())));
}

} // namespace

Text withSign(double number)
{
    return number > 0 ? TR("battletech", "+%1").with(plain(number)) : plain(number + 0.0);
}

Text times(double factor)
{
    return TR("battletech", "× %1").with(plain(factor, 3));
}

Text levelName(Detection detection, int level)
{
    if (detection == Detection::LowVisibility)
        return std::array{TR("battletech", "nothing"), TR("battletech", "position and kind"),
            TR("battletech", "armor and weapon types"), TR("battletech", "structure and weapon names"),
            TR("battletech", "everything")}[level];
    return std::array{TR("battletech", "nothing"), TR("battletech", "position only"),
        TR("battletech", "position and kind"), TR("battletech", "kind and details"),
        TR("battletech", "fully seen")}[level];
}

std::vector<Step> aimSteps(const AimRules& rules, int gunnery, const Modifiers& modifiers)
{
    Working working;
    working.add(TR("battletech", "Base chance"), TR("battletech", "Gunnery %1").with(gunnery),
        percent(baseChance(rules, gunnery), 1));
    for (const Option<Cause>& cause : causeOptions())
        working.term(cause.label, modifiers[ordinal(cause.value)]);
    const double total = std::accumulate(modifiers.begin(), modifiers.end(), 0.0);
    const int counted = countedModifier(total);
    working.add(TR("battletech", "All modifiers"),
        total < 0 ? TR("battletech", "bonuses only cancel penalties")
                  : TR("battletech", "which costs %1").with(percent(lossFor(rules, counted), 1)),
        withSign(counted));
    working.add(TR("battletech", "To hit"), TR("battletech", "rounded, from 5 to 95 %"),
        percent(chanceFor(rules, gunnery, total)));
    return working.steps;
}

std::vector<Step> sightSteps(
    const Rules& rules, const Presence& observer, const Presence& target, const Sighting& sighting)
{
    Working working;
    if (rules.detection == Detection::Book) {
        working.add(TR("battletech", "Visual range"), conditionsOf(rules), metres(sighting.spot));
        if (target.suite.hasVoidSignature || target.suite.hasChameleon)
            working.add(screenName(target.suite.hasChameleon ? Screen::Chameleon : Screen::VoidSignature),
                TR("battletech", "in whole hexes"), times(target.suite.hasChameleon ? 0.5 : 0.25));
    } else if (rules.detection == Detection::Vanilla) {
        working.add(TR("battletech", "Visual range"), {}, metres(rules.vanilla.sight));
        addSpot(working, rules, observer);
        working.factor(TR("battletech", "Target's visibility"), sighting.visibility);
    } else {
        const bool seesAtNight = observer.stats[Statistic::NightVision] != 0;
        working.add(TR("battletech", "Visual range"),
            Text::join({conditionsOf(rules),
                seesAtNight && rules.light == Light::Night ? TR("battletech", "with night vision") : Text()}),
            metres(mapVision(rules, seesAtNight)));
        addSpot(working, rules, observer);
        const Interference& interference = sighting.interference;
        working.factor(TR("battletech", "Target's visibility"), sighting.visibility,
            interference.charges > 0
                ? Text::join({TR("battletech", "mimetic charges: %1").with(plain(interference.charges)),
                      afterProbe(interference)})
                : Text());
    }
    const Line& line = sighting.line;
    Text against = TR("battletech", "reaches %1").with(metres(sighting.sightReach));
    if (line.clearance == Clearance::Blocked)
        against = TR("battletech", "the line is blocked");
    else if (line.cover > 0)
        against = TR("battletech", "reaches %1; with %2 of cover the line counts for %3")
                      .with(metres(sighting.sightReach), metres(line.cover), metres(sightLength(rules.ground, line)));
    working.add(
        TR("battletech", "Sight"), against, sighting.isSeen ? TR("battletech", "seen") : TR("battletech", "not seen"));
    return working.steps;
}

std::vector<Step> sensorSteps(
    const Rules& rules, const Presence& observer, const Presence& target, const Sighting& sighting, int roll)
{
    Working working;
    if (rules.detection == Detection::Book) {
        addScan(working, rules.book, sighting.scan);
        return working.steps;
    }
    const bool isMod = rules.detection == Detection::LowVisibility;
    if (isMod && !observer.hasSensorsOn)
        return {{TR("battletech", "Sensors"), {}, TR("battletech", "off")}};
    working.add(TR("battletech", "Sensor range"),
        isMod ? TR("battletech", "with tactics bonus %1 and an EW check of %2")
                    .with(plain(tacticsBonus(rules.mod, observer.pilot)), withSign(roll))
              : Text(),
        metres(sensorRange(rules, observer, roll)));
    if (isMod) {
        addModSignature(working, rules.mod, target, sighting.interference);
        working.factor(TR("battletech", "Target's ground"),
            sighting.signature / modSignature(rules.mod, target, sighting.interference));
    } else {
        working.factor(TR("battletech", "Target's signature"), sighting.signature,
            target.isShutDown ? TR("battletech", "shut down") : Text());
        working.term(TR("battletech", "Already tracked"), sighting.allowance, TR("battletech", "metres"));
    }
    working.add(TR("battletech", "Sensors reach"), {},
        TR("battletech", "%1 m").with(plain(sensorReach(rules, observer, sighting, roll))));
    if (isMod)
        addScore(working, observer, sighting);
    return working.steps;
}

} // namespace muster::battletech
