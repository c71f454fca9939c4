// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/explain.h"

namespace muster::battletech {
namespace {

void append(std::vector<Step>& steps, const std::vector<Step>& more)
{
    steps.insert(steps.end(), more.begin(), more.end());
}

Text whyNoShot(const Survey& survey, Duel duel, const Look& look, const Prospect& prospect, int gun)
{
    if (!prospect.isLoaded)
        return prospect.shots > 0 ? TR("battletech", "it has no ammunition") : TR("battletech", "it fires nothing");
    if (prospect.bar == Bar::OutOfRange)
        return TR("battletech", "the weapon reaches %1")
            .with(metres(survey.board()[duel.shooter].weapons[gun].maxRange));
    if (prospect.bar == Bar::NoLine)
        return TR("battletech", "the line is blocked, and the weapon cannot fire indirectly");
    if (look.chanceThat(&Contact::exists) > 0)
        return TR("battletech", "a blip is not enough, and nobody of the side sees the target");
    return TR("battletech", "nobody of the side has the target in sight or on sensors");
}

Modifiers modifiersOf(const Survey& survey, Duel duel, const Look& look, int gun, bool hasLock, double& chance)
{
    Modifiers modifiers{};
    const Approach onto = survey.approach(duel, look.sighting, hasLock);
    chance = Aim(survey.rules(), onto, &modifiers)
                 .chance(survey.board()[duel.shooter].weapons[gun], survey.wearOf(duel.shooter));
    return modifiers;
}

/// The likelier state of the attacker's sensors in full, and the other by what differs.
void addAim(std::vector<Step>& steps, const Survey& survey, Duel duel, const Look& look, int gun)
{
    const double locked = look.chanceThat(&Contact::hasLock);
    const bool usually = locked >= 0.5;
    double usualChance = 0;
    double otherChance = 0;
    const Modifiers usual = modifiersOf(survey, duel, look, gun, usually, usualChance);
    const Modifiers other = modifiersOf(survey, duel, look, gun, !usually, otherChance);
    const AimRules& rules = survey.rules().aim;
    append(steps, aimSteps(rules, survey.board()[duel.shooter].pilot.gunnery, usual));
    if (locked > 0 && locked < 1 && usual != other) {
        std::vector<Text> changes;
        for (const Option<Cause>& cause : causeOptions()) {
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

double distanceOf(const Survey& survey, Duel duel)
{
    return lengthOf(survey.board()[duel.target].at - survey.board()[duel.shooter].at);
}

} // namespace

Text unitName(const Survey& survey, int unit)
{
    const Design& design = *survey.board()[unit].design;
    return markedIf(design.isEstimated, design.label);
}

Text gunName(const Survey& survey, int unit, int gun)
{
    const Design& design = *survey.board()[unit].design;
    const Item& item = design.itemOf(gun);
    const bool isElsewhere = std::ranges::any_of(
        design.items, [&](const Item& other) { return other.name == item.name && other.part != item.part; });
    return Text::join(
        {markedIf(item.isEstimated, item.name), isElsewhere ? partOf(design.bare.chassis, item.part).label : Text()});
}

Explanation explainContact(const Survey& survey, Duel duel, bool asLevel)
{
    const Rules& rules = survey.rules();
    const Unit& observer = survey.board()[duel.shooter];
    const Unit& target = survey.board()[duel.target];
    const Look look = survey.look(duel);
    Explanation explanation{
        TR("battletech", "%1 looks for %2 at %3")
            .with(unitName(survey, duel.shooter), unitName(survey, duel.target), metres(distanceOf(survey, duel))),
        sightSteps(rules, observer, target, look.sighting)};
    std::vector<Step>& steps = explanation.steps;
    append(steps, sensorSteps(rules, observer, target, look.sighting, observer.design->showing.check.value_or(0)));
    const auto firstContact = std::ranges::find_if(survey.facesOf(duel.shooter),
        [&](const SensorDie::Face& face) { return contactOf(rules, observer, look.sighting, face.roll).isOnSensors; });
    if (survey.facesOf(duel.shooter).size() > 1 && rules.detection == Detection::LowVisibility
        && firstContact != survey.facesOf(duel.shooter).end() && !look.sighting.isNarced)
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

Explanation explainSide(const Survey& survey, Side side)
{
    const Board& board = survey.board();
    const Duel leads{board.of(side).front(), board.of(opposite(side)).front()};
    Explanation explanation{(side == Side::Attacker ? TR("battletech", "The attackers look for the defenders at %1")
                                                    : TR("battletech", "The defenders look for the attackers at %1"))
            .with(metres(distanceOf(survey, leads)))};
    double noneDoes = 1;
    for (const int observer : board.of(side)) {
        const bool sees = survey.anyContact(observer, [](const Contact& contact) { return contact.isSeen; }) > 0;
        const double any = survey.anyContact(observer, [](const Contact& contact) { return contact.exists(); });
        noneDoes *= 1 - any;
        explanation.steps.push_back({unitName(survey, observer),
            sees ? TR("battletech", "sees an enemy") : TR("battletech", "by sensors alone"), chance(any, 2)});
    }
    explanation.steps.push_back({TR("battletech", "Chance of a contact"),
        TR("battletech", "by any of them; each rolls for itself"), chance(1 - noneDoes, 2)});
    return explanation;
}

Explanation explainShot(const Survey& survey, Duel duel, int gun, bool withDamage)
{
    const Look look = survey.look(duel);
    const double spotting = survey.spotting(duel);
    const Prospect prospect = survey.prospect(duel, look, spotting, gun);
    Explanation explanation{TR("battletech", "%1 of %2 against %3 at %4")
            .with(gunName(survey, duel.shooter, gun), unitName(survey, duel.shooter), unitName(survey, duel.target),
                metres(distanceOf(survey, duel)))};
    std::vector<Step>& steps = explanation.steps;
    if (prospect.spottedChance > 0) {
        addAim(steps, survey, duel, look, gun);
        const double own = look.chanceThat([&](const Contact& contact) { return allowsFire(survey.rules(), contact); });
        if (own < 1) {
            steps.push_back({TR("battletech", "Its own contact"),
                TR("battletech", "its sight reaches %1").with(metres(look.sighting.sightReach)), chance(own)});
            steps.push_back({TR("battletech", "A lancemate's contact"), {}, chance(spotting)});
        }
    }
    if (prospect.shotChance == 0) {
        steps.push_back({TR("battletech", "No shot"), whyNoShot(survey, duel, look, prospect, gun), chance(0)});
    } else if (look.cases.size() > 1 || prospect.shotChance < 1) {
        steps.push_back({TR("battletech", "Hit chance"),
            TR("battletech", "with a shot in %1 of rounds").with(chance(prospect.shotChance)),
            chance(prospect.hitChance)});
    }
    if (!withDamage)
        return explanation;
    steps.push_back({TR("battletech", "Damage of a hit"),
        prospect.guard > 0 ? TR("battletech", "%1, less guard level %2")
                                 .with(plain(survey.board()[duel.shooter].weapons[gun].damage), prospect.guard)
                           : Text(),
        plain(prospect.damagePerHit)});
    steps.push_back({TR("battletech", "Damage a round"),
        TR("battletech", "%1 × %2 × %3").with(chance(prospect.hitChance), plain(prospect.damagePerHit), prospect.shots),
        plain(prospect.damage)});
    return explanation;
}

} // namespace muster::battletech
