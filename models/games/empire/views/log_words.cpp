// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/log_words.h"

#include "models/games/empire/plan/doctrines.h"
#include "models/games/empire/views/log_values.h"
#include "models/games/empire/views/news.h"
#include "models/games/empire/views/steps.h"

namespace muster::empire {
namespace {

Text commandSentence(const LoggedCommand& command, const Parties& parties)
{
    const Text typed = TR("empire", "%1: %2").with(parties.actor, spelled(command.order));
    if (command.refusal != Refusal::None)
        return TR("empire", "%1 is refused: %2").with(typed, refusalText(command.refusal));
    return parties.target.empty() ? typed : TR("empire", "%1 (%2)").with(typed, parties.target);
}

Text hitSentence(Deed deed, const LoggedHit& hit, const Parties& parties, const Edition& edition)
{
    if (deed == Deed::Hazard)
        return hazardText(unlogged<Hazard>(hit.own[0]), parties.target);
    if (deed == Deed::BeamHit && hit.hull == 0)
        return (
            hit.shieldMark > 0 ? TR("empire", "The shield of %1 takes the beam") : TR("empire", "The beam brushes %1"))
            .with(parties.target);
    static const std::array sentences{TR("empire", "The beam hits %1: %2"), TR("empire", "A torpedo hits %1: %2"),
        TR("empire", "A missile hits %1: %2"), TR("empire", "The mine's blast hits %1: %2"),
        TR("empire", "The explosion hits %1: %2"), TR("empire", "The ion cannon hits %1: %2")};
    return Text(sentences[static_cast<int>(deed) - static_cast<int>(Deed::BeamHit)])
        .with(parties.target, damageWord(wholeAs(hit.hull), edition.knowsNegligibleDamage));
}

Text systemSentence(const Text& ship, std::span<const double> values, const Edition& edition)
{
    if (values[0] == allSystems.size())
        return TR("empire", "The shield of %1 is knocked out, at a charge of %2").with(ship, plain(0 - values[1], 0));
    return (edition.damagesByLocation ? TR_N("empire", "%1 loses its %2, for %n repair point(s)")
                                      : TR_N("empire", "%1 loses its %2, for %n tick(s)"))
        .with(ship, nameOf(unlogged<System>(values[0])))
        .count(unlogged<int>(values[1]));
}

Text landingSentence(const LoggedLanding& landing, const Text& planet)
{
    Text end;
    if (landing.isTaken != 0)
        end = TR("empire", "%1 is captured").with(planet);
    else if (landing.isVictory != 0)
        end = TR("empire", "The fight is won, but %1 does not change hands").with(planet);
    else
        end = (landing.isRout != 0 ? TR("empire", "The rest are routed, and %1 holds") : TR("empire", "%1 holds"))
                  .with(planet);
    return (unlogged<Item>(landing.arm) == Troops ? TR("empire", "Troops lost: %1. Defenders lost: %2. %3")
                                                  : TR("empire", "Fighters lost: %1. Defenders lost: %2. %3"))
        .with(plain(landing.sent - landing.survivors, 0), plain(landing.killed, 0), end);
}

Text scanSentence(const Text& target, std::span<const double> values, const Edition& edition)
{
    const Text motion = TR("empire", "%1 is at bearing %2, on heading %3 at speed %4")
                            .with(target, plain(values[1], 0), plain(values[2], 0), plain(values[3], 0));
    if (values[4] == 0)
        return motion;
    return Text::join({motion, damageWord(unlogged<int>(values[5]), edition.knowsNegligibleDamage),
        values[6] != 0 ? TR("empire", "shields up") : TR("empire", "shields down")});
}

Text jamSentence(const Text& ship, std::span<const double> values)
{
    if (values[0] == 0)
        return TR("empire", "%1 is too far off to be jammed").with(ship);
    return (values[1] == 0 ? TR_N("empire", "%1 is jammed for %n tick(s)")
                           : TR_N("empire", "%1 is jammed for %n tick(s), at severity %2"))
        .with(ship, plain(values[1], 0))
        .count(unlogged<int>(values[0]));
}

Text awardSentence(const Parties& parties, std::span<const double> values)
{
    return Text::join(
        {values[0] > 0 ? TR_N("empire", "%1 gains %n point(s)").with(parties.actor).count(std::llround(values[0]))
                       : TR("empire", "%1 gains no points").with(parties.actor),
            values[1] > 0 ? TR("empire", "%1 forfeits %2").with(parties.target, plain(values[1], 0)) : Text(),
            values[2] > 0 ? TR("empire", "%1 in cash changes hands").with(plain(values[2], 0)) : Text()},
        "; ");
}

Text outcomeSentence(Deed deed, const Parties& parties, std::span<const double> values, const Edition& edition)
{
    const bool isTorpedo = !values.empty() && values[0] == static_cast<int>(Torpedoes);
    switch (deed) {
    case Deed::Tick:
        return values[0] == 0 ? TR("empire", "At the start") : TR("empire", "Tick %1").with(plain(values[0], 0));
    case Deed::SystemHit:
        return systemSentence(parties.actor, values, edition);
    case Deed::StoresLost:
        return TR("empire", "%1 lost aboard %2: %3")
            .with(nameOf(unlogged<Item>(values[0])), parties.actor, plain(values[1], 0));
    case Deed::Decoyed:
        return (
            isTorpedo ? TR("empire", "A decoy of %1 lures a torpedo") : TR("empire", "A decoy of %1 lures a missile"))
            .with(parties.actor);
    case Deed::ProjectileLost:
        return (isTorpedo ? TR("empire", "A torpedo loses %1") : TR("empire", "A missile loses %1"))
            .with(parties.actor);
    case Deed::MineBlast:
        return parties.actor.empty() ? TR("empire", "A mine goes off")
                                     : TR("empire", "A mine of %1 goes off").with(parties.actor);
    case Deed::Jammed:
        return jamSentence(parties.target, values);
    case Deed::ScanReport:
        return scanSentence(parties.target, values, edition);
    case Deed::Landing:
        return landingSentence(LoggedLanding::from(values), parties.target);
    case Deed::Destroyed:
        return parties.actor.empty()
            ? TR("empire", "%1 is destroyed, and nobody gets the kill").with(parties.target)
            : TR("empire", "%1 is destroyed, and %2 gets the kill").with(parties.target, parties.actor);
    case Deed::Award:
        return awardSentence(parties, values);
    case Deed::Salvage:
        return TR("empire", "%1 salvaged by %2: %3 of %4")
            .with(nameOf(unlogged<Item>(values[0])), parties.actor, plain(values[1], 0), plain(values[2], 0));
    default:
        return noticeText(unlogged<Notice>(values[0]), parties, values[1], values[2]);
    }
}

Text unlessZero(double figure, int decimals)
{
    return figure == 0 ? Text() : fixed(figure, decimals);
}

Text clockText(int seconds)
{
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

Steps commandSteps(const Setup& setup, const Event& event, const LoggedCommand& command)
{
    if (!setup.ships[event.actor].isPlayer())
        return {{TR("empire", "Flown by the game"), TR("empire", "The Orders tab says how it decides.")}};
    const auto doctrine = static_cast<Doctrine>(command.doctrine);
    if (doctrine == Doctrine::Commands)
        return {{TR("empire", "A timed command"),
            TR("empire", "It is in the ship's list for second %1.").with(event.round)}};
    return {
        {TR("empire", "%1, rule %2").with(listOf(doctrine).name, command.rule), rulesOf(doctrine)[command.rule - 1]}};
}

Steps hitSteps(const Setup& setup, const Event& event, const LoggedHit& hit)
{
    const Rules& rules = setup.rules;
    const bool isShielded = hit.shieldMark > 0;
    const auto own = [&](int index) { return unlogged<int>(hit.own[index]); };
    switch (static_cast<Deed>(event.kind)) {
    case Deed::BeamHit: {
        Steps steps = beamSteps(rules, {own(2) < 0, own(0), own(1), own(2)}, hit.distance,
            {setup.ships[event.target].type.tons, hit.vulnerability, own(3) != 0});
        if (hit.hull > 0 && hit.hull < hit.magnitude)
            steps.push_back({TR("empire", "Between the game's own ships"),
                TR("empire", "limited by the shooter's toughness"), plain(hit.hull)});
        return steps;
    }
    case Deed::TorpedoHit:
        return torpedoSteps(rules, hit.vulnerability, isShielded, hit.own[0]);
    case Deed::MissileHit:
        return missileSteps(rules, own(1), hit.vulnerability, isShielded, hit.own[0]);
    case Deed::MineHit:
        return mineSteps(rules, hit.distance, hit.vulnerability, hit.shieldMark, own(0));
    case Deed::BlastHit:
        return selfDestructSteps(rules, hit.distance, own(1), hit.shieldMark, own(0));
    case Deed::IonCannon:
        return ionSteps(rules, isShielded, hit.own[0]);
    default:
        return {};
    }
}

Steps landingSteps(const LoggedLanding& landing)
{
    const bool isByTroops = unlogged<Item>(landing.arm) == Troops;
    const double defenders = isByTroops ? landing.troopsBefore : landing.fightersBefore;
    return {{TR("empire", "Sent"),
                TR("empire", "against troops: %1, fighters: %2")
                    .with(plain(landing.troopsBefore, 0), plain(landing.fightersBefore, 0)),
                plain(landing.sent, 0)},
        {TR("empire", "Attackers lost"),
            TR("empire", "to both arms, with the defence's roll at %1").with(plain(landing.defenceRoll, 3)),
            plain(landing.sent - landing.survivors, 0)},
        {TR("empire", "Defenders killed"),
            TR("empire", "of the same arm, with the attack's roll at %1").with(plain(landing.attackRoll, 3)),
            plain(landing.killed, 0)},
        {TR("empire", "Left"),
            isByTroops
                ? TR("empire", "A capture needs more than four times the garrison, or no troops and no fighters left")
                : TR("empire", "A capture takes no fighters left, and fewer than 5 troops"),
            TR("empire", "%1 against %2").with(plain(landing.survivors, 0), plain(defenders - landing.killed, 0))}};
}

} // namespace

EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values)
{
    const auto deed = static_cast<Deed>(event.kind);
    const auto nameAt = [&](int piece) { return piece == nobody ? Text() : cast.pieces[piece].name; };
    const Parties parties{nameAt(event.actor), nameAt(event.target)};
    EventText text;
    text.columns = {event.depth < 2 ? clockText(event.round) : Text(), {}, {}, {}};
    if (isCommand(deed)) {
        text.sentence = commandSentence(LoggedCommand(values), parties);
    } else if (isHit(deed)) {
        const LoggedHit hit(values);
        text.sentence = hitSentence(deed, hit, parties, setup.rules.edition);
        text.columns
            = {text.columns[0], unlessZero(hit.distance, 0), unlessZero(hit.drain, 0), unlessZero(hit.hull, 1)};
        text.landed = hit.hull > 0 || hit.drain > 0;
    } else {
        text.sentence = outcomeSentence(deed, parties, values, setup.rules.edition);
        text.landed = deed == Deed::Destroyed || deed == Deed::Landing;
        if (deed == Deed::Tick || deed == Deed::Decoyed || deed == Deed::ProjectileLost || deed == Deed::ScanReport)
            text.columns[1] = unlessZero(values[deed == Deed::ScanReport ? 0 : 1], 0);
    }
    return text;
}

std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values)
{
    const auto deed = static_cast<Deed>(event.kind);
    if (isCommand(deed))
        return commandSteps(setup, event, LoggedCommand(values));
    if (deed == Deed::Landing)
        return landingSteps(LoggedLanding::from(values));
    if (!isHit(deed))
        return {};
    const LoggedHit hit(values);
    Steps steps = hitSteps(setup, event, hit);
    if (hit.shieldMark > 0)
        steps.push_back(drainStep(hit.shieldMark, hit.magnitude, hit.drain));
    steps.push_back({TR("empire", "Hull damage"),
        TR("empire", "%1 before; 100 is fatal").with(plain(hit.total - hit.hull)), plain(hit.total)});
    return steps;
}

} // namespace muster::empire
