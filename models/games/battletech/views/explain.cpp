// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/explain.h"

#include <numeric>

namespace muster::battletech {
namespace {

/// Steps that are left out where they change nothing.
struct Working
{
    std::vector<Step> steps;

    void add(const Text& what, const Text& working, const Text& result) { steps.push_back({what, working, result}); }
    void factor(const Text& what, double factor, const Text& working = {})
    {
        if (std::abs(factor - 1) > epsilon)
            add(what, working, times(factor));
    }
    void term(const Text& what, double amount, const Text& working = {})
    {
        if (std::abs(amount) > epsilon)
            add(what, working, withSign(amount));
    }
};

Text afterProbe(const Interference& interference)
{
    return interference.probe != 0 ? TR("battletech", "after a probe of %1").with(plain(interference.probe)) : Text();
}

void addSpot(Working& working, const Rules& rules, const UnitStatus& observer)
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

void addScan(Working& working, const Rules& all, const UnitStatus& observer, const Sighting& sighting)
{
    const BookRules& rules = all.book;
    const Scan& scan = sighting.scan;
    const double width = scan.width;
    working.add(optionOf(sensorOptions, scan.sensor).label,
        TR("battletech", "bands end at %1, %2 and %3").with(metres(width), metres(2 * width), metres(3 * width)),
        textFor(scan.bandAt(sighting.line.distance),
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
    if (isWithin(sighting.line.distance, scan.certainWithin)) {
        working.add(TR("battletech", "Inside the probe's radius"), TR("battletech", "under the strict rule"),
            TR("battletech", "no roll"));
        return;
    }
    std::vector<Text> rolls;
    for (int roll = 2; roll <= 12; ++roll)
        rolls.push_back(contactOf(all, observer, sighting, roll).isOnSensors ? Text(roll) : Text());
    const Text listed = Text::join(rolls);
    working.add(
        TR("battletech", "Two dice must show"), {}, listed.empty() ? TR("battletech", "no roll will do") : listed);
}

void addModSignature(
    Working& working, const ModRules& rules, const UnitStatus& target, const Interference& interference)
{
    const double own = target.stats[Statistic::Signature];
    working.factor(TR("battletech", "Target's own signature"), own == 0 ? 1 : own);
    working.factor(TR("battletech", "Target shut down"), target.isShutDown ? rules.shutDownSignature : 1);
    working.factor(TR("battletech", "Target's stealth"), 1 - interference.stealthCut, afterProbe(interference));
    working.factor(TR("battletech", "Target's ECM shield"), 1 - 0.1 * interference.shield, afterProbe(interference));
    working.factor(TR("battletech", "Narc"), 1 + interference.narcGain);
    working.factor(TR("battletech", "TAG"), 1 + interference.tagGain);
}

void addScore(Working& working, const UnitStatus& observer, const Sighting& sighting)
{
    const Score& score = sighting.score;
    const double jammed = positivePart(observer.stats[Statistic::EcmJammed]);
    const Text toScore = TR("battletech", "to the score");
    working.term(TR("battletech", "Tactics"), score.tactics, toScore);
    working.term(TR("battletech", "Advanced sensors"), score.advancedSensors, toScore);
    working.term(TR("battletech", "Probe ping"), score.ping, toScore);
    working.term(TR("battletech", "Jammed by ECM"), -jammed, toScore);
    working.term(TR("battletech", "Target's ECM shield"), -sighting.interference.shield, toScore);
    working.term(TR("battletech", "Limit on ECM"), score.ecm + jammed + sighting.interference.shield, toScore);
    working.term(TR("battletech", "Target's stealth"), score.stealth, toScore);
    working.term(TR("battletech", "Narc"), score.narc, TR("battletech", "to the score; and a blip at any distance"));
    working.term(TR("battletech", "TAG"), score.tag, toScore);
    working.add(
        TR("battletech", "EW check needed"), TR("battletech", "for a score of 0"), withSign(ceilOf(-score.total())));
}

std::vector<Step> sightSteps(
    const Rules& rules, const UnitStatus& observer, const UnitStatus& target, const Sighting& sighting)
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

/// `roll` is the EW check that LowVisibility's range is shown for.
std::vector<Step> sensorSteps(
    const Rules& rules, const UnitStatus& observer, const UnitStatus& target, const Sighting& sighting, int roll)
{
    Working working;
    if (rules.detection == Detection::Book) {
        addScan(working, rules, observer, sighting);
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

Text whyNoShot(const Lineup& lineup, Duel duel, const ContactOdds& look, const ShotOdds& prospect, int gun)
{
    if (!prospect.isLoaded)
        return prospect.shots > 0 ? TR("battletech", "it has no ammunition") : TR("battletech", "it fires nothing");
    if (prospect.hindrance == Hindrance::OutOfRange)
        return TR("battletech", "the weapon reaches %1")
            .with(metres(lineup.field()[duel.shooter].weapons[gun].maxRange));
    if (prospect.hindrance == Hindrance::NoLine)
        return TR("battletech", "the line is blocked, and the weapon cannot fire indirectly");
    if (prospect.hindrance == Hindrance::Immune)
        return TR("battletech", "the target's ECM foils indirect fire");
    if (prospect.isHidden)
        return TR("battletech", "the target has a stealth charge of its ECM left");
    if (look.chanceThat(&Contact::exists) > 0)
        return TR("battletech", "a blip is not enough, and nobody of the side sees the target");
    return TR("battletech", "nobody of the side has the target in sight or on sensors");
}

Modifiers modifiersOf(const Lineup& lineup, Duel duel, const ContactOdds& look, int gun, bool hasLock, double& chance)
{
    Modifiers modifiers{};
    const Targeting shot = lineup.targeting(duel, look.sighting, hasLock);
    chance = Aim(lineup.rules(), shot, &modifiers)
                 .chance(lineup.field()[duel.shooter].weapons[gun], lineup.statusOf(duel.shooter));
    return modifiers;
}

/// The likelier state of the attacker's sensors in full, and the other by what differs.
void addAim(std::vector<Step>& steps, const Lineup& lineup, Duel duel, const ContactOdds& look, int gun)
{
    const double locked = look.chanceThat(&Contact::hasLock);
    const bool usually = locked >= 0.5;
    double usualChance = 0;
    double otherChance = 0;
    const Modifiers usual = modifiersOf(lineup, duel, look, gun, usually, usualChance);
    const Modifiers other = modifiersOf(lineup, duel, look, gun, !usually, otherChance);
    const AimRules& rules = lineup.rules().aim;
    std::ranges::move(aimSteps(lineup.rules(), lineup.field()[duel.shooter].pilot, usual), std::back_inserter(steps));
    if (locked > 0 && locked < 1 && usual != other) {
        std::vector<Text> changes;
        for (const Option<Cause>& cause : causeOptions) {
            // Only the mod's modifiers depend on the check.
            if (const double amount = other[ordinal(cause.value)]; cause.value >= Cause::Zoom && amount != 0)
                changes.push_back(Text::join({cause.label, withSign(amount)}, " "));
        }
        steps.push_back({(usually ? TR("battletech", "If the EW check fails, %1")
                                  : TR("battletech", "If the EW check succeeds, %1"))
                             .with(chance(usually ? 1 - locked : locked)),
            Text::join(changes), percent(otherChance)});
    }
    if (rules.adjustsDice)
        steps.push_back({TR("battletech", "Hidden dice adjustment"),
            TR("battletech", "a shown %1 lands").with(percent(usualChance)),
            chance(landingChance(rules, usualChance))});
}

double distanceOf(const Lineup& lineup, Duel duel)
{
    return lengthOf(lineup.field()[duel.target].at - lineup.field()[duel.shooter].at);
}

} // namespace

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

std::vector<Step> aimSteps(const Rules& all, const Pilot& pilot, const Modifiers& modifiers, bool isBlow)
{
    const AimRules& rules = all.aim;
    const double base = isBlow ? baseChance(all.melee, pilot) : baseChance(rules, pilot);
    Working working;
    working.add(TR("battletech", "Base chance"),
        isBlow ? TR("battletech", "Piloting %1").with(pilot.piloting)
               : TR("battletech", "Gunnery %1").with(pilot.gunnery),
        percent(base, 1));
    for (const Option<Cause>& cause : causeOptions)
        working.term(cause.label, modifiers[ordinal(cause.value)]);
    const double total = std::accumulate(modifiers.begin(), modifiers.end(), 0.0);
    const int counted = countedModifier(total);
    working.add(TR("battletech", "All modifiers"),
        total < 0 ? TR("battletech", "bonuses only cancel penalties")
                  : TR("battletech", "which costs %1").with(percent(lossFor<double>(rules, counted), 1)),
        withSign(counted));
    working.add(TR("battletech", "To hit"), TR("battletech", "rounded, from 5 to 95 %"),
        percent(chanceFor(rules, base, total)));
    return working.steps;
}

Text unitName(const Lineup& lineup, int unit)
{
    const UnitDesign& design = *lineup.field()[unit].design;
    return markedIf(design.isEstimated, design.label);
}

Text gunName(const Lineup& lineup, int unit, int gun)
{
    const UnitDesign& design = *lineup.field()[unit].design;
    const Item& item = design.itemOf(gun);
    const bool isElsewhere = std::ranges::any_of(
        design.items, [&](const Item& other) { return other.name == item.name && other.part != item.part; });
    return Text::join(
        {markedIf(item.isEstimated, item.name), isElsewhere ? partOf(design.bare.chassis, item.part).label : Text()});
}

Explanation explainContact(const Lineup& lineup, Duel duel, bool asLevel)
{
    const Rules& rules = lineup.rules();
    const Unit& observer = lineup.field()[duel.shooter];
    const Unit& target = lineup.field()[duel.target];
    const ContactOdds look = lineup.look(duel);
    Explanation explanation{
        TR("battletech", "%1 looks for %2 at %3")
            .with(unitName(lineup, duel.shooter), unitName(lineup, duel.target), metres(distanceOf(lineup, duel))),
        sightSteps(rules, observer, target, look.sighting)};
    std::vector<Step>& steps = explanation.steps;
    std::ranges::move(sensorSteps(rules, observer, target, look.sighting, observer.design->pose.check.value_or(0)),
        std::back_inserter(steps));
    const auto firstContact = std::ranges::find_if(lineup.facesOf(duel.shooter),
        [&](const SensorDie::Face& face) { return contactOf(rules, observer, look.sighting, face.roll).isOnSensors; });
    if (lineup.facesOf(duel.shooter).size() > 1 && rules.detection == Detection::LowVisibility
        && firstContact != lineup.facesOf(duel.shooter).end() && !look.sighting.isNarced)
        steps.push_back({TR("battletech", "EW check needed"), TR("battletech", "for both the score and the distance"),
            withSign(firstContact->roll)});
    steps.push_back({TR("battletech", "Chance on sensors"), {}, chance(look.chanceThat(&Contact::isOnSensors), 2)});
    if (!asLevel) {
        steps.push_back({TR("battletech", "Chance of a contact"),
            look.sighting.isSeen ? TR("battletech", "it is in sight") : Text(),
            chance(look.chanceThat(&Contact::exists), 2)});
        return explanation;
    }
    for (int level = 0; level <= Contact::fullLevel; ++level) {
        if (const double share = look.chanceThat([level](const Contact& contact) { return contact.level == level; });
            share > 0)
            steps.push_back(
                {TR("battletech", "Level %1").with(level), levelName(rules.detection, level), chance(share, 2)});
    }
    steps.push_back({TR("battletech", "Mean level"), {}, fixed(look.meanLevel(), 2)});
    return explanation;
}

Explanation explainSide(const Lineup& lineup, Side side)
{
    const Battlefield& field = lineup.field();
    const Duel leads{field.of(side).front(), field.of(opposite(side)).front()};
    Explanation explanation{(side == Side::Attacker ? TR("battletech", "The attackers look for the defenders at %1")
                                                    : TR("battletech", "The defenders look for the attackers at %1"))
            .with(metres(distanceOf(lineup, leads)))};
    double noneDoes = 1;
    for (const int observer : field.of(side)) {
        const bool sees = lineup.anyContact(observer, [](const Contact& contact) { return contact.isSeen; }) > 0;
        const double any = lineup.anyContact(observer, [](const Contact& contact) { return contact.exists(); });
        noneDoes *= 1 - any;
        explanation.steps.push_back({unitName(lineup, observer),
            sees ? TR("battletech", "sees an enemy") : TR("battletech", "by sensors alone"), chance(any, 2)});
    }
    explanation.steps.push_back({TR("battletech", "Chance of a contact"),
        TR("battletech", "by any of them; each rolls for itself"), chance(1 - noneDoes, 2)});
    return explanation;
}

Explanation explainShot(const Lineup& lineup, Duel duel, int gun, bool withDamage)
{
    const ContactOdds look = lineup.look(duel);
    const double spotting = lineup.spotting(duel);
    const ShotOdds prospect = lineup.prospect(duel, look, spotting, gun);
    Explanation explanation{TR("battletech", "%1 of %2 against %3 at %4")
            .with(gunName(lineup, duel.shooter, gun), unitName(lineup, duel.shooter), unitName(lineup, duel.target),
                metres(distanceOf(lineup, duel)))};
    std::vector<Step>& steps = explanation.steps;
    if (prospect.spottedChance > 0) {
        addAim(steps, lineup, duel, look, gun);
        const double own = look.chanceThat([&](const Contact& contact) { return allowsFire(lineup.rules(), contact); });
        if (own < 1) {
            steps.push_back({TR("battletech", "Its own contact"),
                TR("battletech", "its sight reaches %1").with(metres(look.sighting.sightReach)), chance(own)});
            steps.push_back({TR("battletech", "A lancemate's contact"), {}, chance(spotting)});
        }
    }
    if (prospect.shotChance == 0) {
        steps.push_back({TR("battletech", "No shot"), whyNoShot(lineup, duel, look, prospect, gun), chance(0)});
    } else if (look.cases.size() > 1 || prospect.shotChance < 1) {
        steps.push_back({TR("battletech", "Hit chance"),
            TR("battletech", "with a shot in %1 of rounds").with(chance(prospect.shotChance)),
            chance(prospect.hitChance)});
    }
    if (!withDamage)
        return explanation;
    const Unit& shooter = lineup.field()[duel.shooter];
    const Ballistics& weapon = shooter.weapons[gun];
    Working changes;
    changes.factor(
        TR("battletech", "Shooter's pips or jump"), weapon.damage > 0 ? damageOf(weapon, shooter) / weapon.damage : 1);
    changes.factor(TR("battletech", "Target's gear or marks"), damageFactor(weapon, lineup.field()[duel.target]));
    std::ranges::move(changes.steps, std::back_inserter(steps));
    steps.push_back({TR("battletech", "Damage of a hit"),
        prospect.guard > 0 ? TR("battletech", "%1, less guard level %2").with(plain(weapon.damage), prospect.guard)
                           : Text(),
        plain(prospect.damagePerHit)});
    steps.push_back({TR("battletech", "Damage a round"),
        TR("battletech", "%1 × %2 × %3").with(chance(prospect.hitChance), plain(prospect.damagePerHit), prospect.shots),
        plain(prospect.damage)});
    return explanation;
}

} // namespace muster::battletech
