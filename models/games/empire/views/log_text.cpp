// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/fight/events.h"
#include "models/games/empire/views/steps.h"

namespace muster::empire {
namespace {

/// %1 is the actor and %2 the target. %3 and %4 are the notice's figures.
Text sentenceOf(Notice notice)
{
    using enum Notice;
    static const std::map<Notice, Text> sentences{
        {ShieldBroken, TR("empire", "The shield of %1 breaks, at a charge of %3")},
        {ShieldFailed, TR("empire", "The shield of %1 fails for lack of flux")},
        {ShieldMended, TR("empire", "The shield of %1 is mended, and can be raised")},
        {SystemMended, TR("empire", "%1 has repaired its %3")},
        {PodLoaded, TR("empire", "%1 loads a flux pod by itself")},
        {EntersHyperspace, TR("empire", "%1 enters hyperspace")},
        {LeavesHyperspace, TR("empire", "%1 is back in normal space")},
        {EnginesStarved, TR("empire", "%1 brakes for lack of flux")},
        {DriveStrained, TR("empire", "Overspeed strains the drive of %1: strike %3 of 6")},
        {DriveDerated, TR("empire", "The drive of %1 is now rated for warp %3")},
        {Hidden, TR("empire", "%1 is hidden by its cloak")},
        {CloakFailed, TR("empire", "The cloak of %1 fails for lack of flux")},
        {BearingLeaked, TR("empire", "%1 picks up the cloaked %2 near bearing %3")},
        {LockLost, TR("empire", "%1 loses its lock on %2")},
        {MineWarning, TR("empire", "%1 is warned of a mine %3 away")},
        {FusesCut, TR("empire", "Mines set to go off at the next tick: %3")},
        {Contacts, TR("empire", "Ships on the scan: %3")},
        {Marks, TR("empire", "%2 has a mark %3 phaser and a mark %4 shield")},
        {FoundBroken, TR("empire", "%2 has damage to its %3")},
        {MarksDrawn, TR("empire", "%1 has a mark %3 phaser and a mark %4 shield in this battle")},
        {MaintenanceDone, TR("empire", "The maintenance of %1 is finished")},
        {MaintenanceCancelled, TR("empire", "The maintenance of %1 is broken off")},
        {Supplied, TR("empire", "%1 takes the supplies of %2. Its phaser is mark %3 and its shield mark %4")},
        {Document, TR("empire", "%1 finds a secret document that names %3 of the planets of %2")},
        {Disconnected, TR("empire", "%1 disconnects, and leaves the game unharmed")},
        {Pursues, TR("empire", "%1 makes %2 its quarry")}, {GivesUp, TR("empire", "%1 gives up on %2")},
        {CallsForHelp, TR("empire", "%1 calls for help against %2")}, {Dashes, TR("empire", "%1 dashes off")},
        {Flees, TR("empire", "%1 runs")}, {Respawns, TR("empire", "%1 returns with a fresh ship, in sector %3 %4")},
        {MatchStarts, TR("empire", "The match begins")},
        {TargetMoves, TR("empire", "The target moves to sector %3 %4")}, {Restocked, TR("empire", "%1 is restocked")},
        {Score, TR("empire", "%1 ends the match with a score of %3")}};
    return sentences.at(notice);
}

Text sentenceOf(Hazard hazard)
{
    using enum Hazard;
    static const std::map<Hazard, Text> sentences{
        {Sanctuary, TR("empire", "%1 is punished for aggression in sector 0 0")},
        {Collision, TR("empire", "%1 flies into a planet")}, {Wormhole, TR("empire", "%1 passes through a wormhole")},
        {Boundary, TR("empire", "%1 hits the edge of the galaxy")},
        {WreckedDrive, TR("empire", "Overspeed wrecks the drive of %1")},
        {OwnBlast, TR("empire", "%1 blows itself up")},
        {Disconnection, TR("empire", "%1 disconnects while its combat timer runs")}};
    return sentences.at(hazard);
}

Text refusalText(Refusal refusal)
{
    using enum Refusal;
    static const std::map<Refusal, Text> reasons{{None, {}},
        {NotInEdition, TR("empire", "this edition has no such command")},
        {Doomed, TR("empire", "the ship is breaking up")}, {NotFitted, TR("empire", "the ship is not fitted for it")},
        {Broken, TR("empire", "the system is broken")},
        {Reloading, TR("empire", "it is not ready again until the next tick")},
        {NoStock, TR("empire", "there are too few aboard")},
        {Cloaked, TR("empire", "the cloak is on, or still fading")},
        {InHyperspace, TR("empire", "the ship is in hyperspace")},
        {NotCharged, TR("empire", "the phaser's charge is below 60")},
        {NoFlux, TR("empire", "there is too little flux")}, {Jammed, TR("empire", "the ship is jammed")},
        {NoContact, TR("empire", "there is no such contact")},
        {TargetSheltered, TR("empire", "the target is in sector 0 0")},
        {NoLock, TR("empire", "the target is too far or too fast for a lock")},
        {TooManyInbound, TR("empire", "three are already on their way to the target")},
        {TooManyOut, TR("empire", "too many are out already")},
        {NeedsCharge, TR("empire", "classic needs the missile's charge")},
        {Sanctuary, TR("empire", "the ship is in sector 0 0")}, {InCombat, TR("empire", "the combat timer is running")},
        {TooFast, TR("empire", "that is over one and a half times the rated warp")},
        {NoPlanet, TR("empire", "no such planet is within 250")},
        {NotInOrbit, TR("empire", "the ship is not in orbit")},
        {OwnPlanet, TR("empire", "the planet is its own side's")},
        {NoMaintenance, TR("empire", "the planet offers no maintenance")},
        {WrongPassword, TR("empire", "the password is wrong")}, {NoCash, TR("empire", "there is too little cash")},
        {NoCountdown, TR("empire", "no self-destruct is running")}};
    return reasons.at(refusal);
}

Text unlessZero(double figure, int decimals)
{
    return figure == 0 ? Text() : fixed(figure, decimals);
}

Text clockText(int seconds)
{
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

/// A sentence, and the figures for the columns beside it.
struct LogLine
{
    Text sentence;
    double distance = 0;
    int drain = 0;
    double hull = 0;
};

struct Wording
{
    const Edition& edition;
    Text actor;
    Text target;

    LogLine operator()(const events::Tick& tick) const
    {
        return {tick.tick == 0 ? TR("empire", "At the start") : TR("empire", "Tick %1").with(tick.tick), tick.distance};
    }
    LogLine operator()(const events::Command& command) const
    {
        const Text typed = TR("empire", "%1: %2").with(actor, spelled(command.order()));
        if (command.refusal != Refusal::None)
            return {TR("empire", "%1 is refused: %2").with(typed, refusalText(command.refusal))};
        return {target.empty() ? typed : TR("empire", "%1 (%2)").with(typed, target)};
    }
    template<typename Cause>
    LogLine operator()(const events::Hit<Cause>& hit) const
    {
        return {hitSentence(hit).with(target, damageWord(wholeAs(hit.hull), edition.knowsNegligibleDamage)),
            hit.distance, hit.drain, hit.hull};
    }
    LogLine operator()(const events::SystemHit& hit) const
    {
        if (hit.system == shieldLocation)
            return {TR("empire", "The shield of %1 is knocked out, at a charge of %2").with(actor, -hit.outage)};
        return {(edition.damagesByLocation ? TR_N("empire", "%1 loses its %2, for %n repair point(s)")
                                           : TR_N("empire", "%1 loses its %2, for %n tick(s)"))
                .with(actor, nameOf(static_cast<System>(hit.system)))
                .count(hit.outage)};
    }
    LogLine operator()(const events::StoresLost& loss) const
    {
        return {TR("empire", "%1 lost aboard %2: %3").with(nameOf(loss.item), actor, loss.count)};
    }
    LogLine operator()(const events::Decoyed& lured) const
    {
        Text sentence = lured.item == Torpedoes ? TR("empire", "A decoy of %1 lures a torpedo")
                                                : TR("empire", "A decoy of %1 lures a missile");
        return {std::move(sentence).with(actor), 1.0 * lured.distance};
    }
    LogLine operator()(const events::ProjectileLost& lost) const
    {
        Text sentence
            = lost.item == Torpedoes ? TR("empire", "A torpedo loses %1") : TR("empire", "A missile loses %1");
        return {std::move(sentence).with(actor), 1.0 * lost.distance};
    }
    LogLine operator()(events::MineBlast /*blast*/) const
    {
        return {actor.empty() ? TR("empire", "A mine goes off") : TR("empire", "A mine of %1 goes off").with(actor)};
    }
    LogLine operator()(const events::Jammed& jam) const
    {
        if (jam.ticks == 0)
            return {TR("empire", "%1 is too far off to be jammed").with(target)};
        return {(jam.severity == 0 ? TR_N("empire", "%1 is jammed for %n tick(s)")
                                   : TR_N("empire", "%1 is jammed for %n tick(s), at severity %2"))
                .with(target, jam.severity)
                .count(jam.ticks)};
    }
    LogLine operator()(const events::ScanReport& scan) const
    {
        const Text motion = TR("empire", "%1 is at bearing %2, on heading %3 at speed %4")
                                .with(target, plain(scan.bearing, 0), plain(scan.heading, 0), plain(scan.speed, 0));
        if (!scan.showsState)
            return {motion, scan.distance};
        return {Text::join({motion, damageWord(wholeAs(scan.hullDamage), edition.knowsNegligibleDamage),
                    scan.shieldsUp ? TR("empire", "shields up") : TR("empire", "shields down")}),
            scan.distance};
    }
    LogLine operator()(const events::Landed& landing) const
    {
        Text end = landing.rout ? TR("empire", "The rest are routed, and %1 holds") : TR("empire", "%1 holds");
        if (landing.captured)
            end = TR("empire", "%1 is captured");
        else if (landing.victory)
            end = TR("empire", "The fight is won, but %1 does not change hands");
        return {(landing.item == Troops ? TR("empire", "Troops lost: %1. Defenders lost: %2. %3")
                                        : TR("empire", "Fighters lost: %1. Defenders lost: %2. %3"))
                .with(landing.sent - landing.survivors, landing.killed, std::move(end).with(target))};
    }
    LogLine operator()(events::Destroyed /*loss*/) const
    {
        return {actor.empty() ? TR("empire", "%1 is destroyed, and nobody gets the kill").with(target)
                              : TR("empire", "%1 is destroyed, and %2 gets the kill").with(target, actor)};
    }
    LogLine operator()(const events::Awarded& award) const
    {
        return {Text::join({award.points > 0 ? TR_N("empire", "%1 gains %n point(s)").with(actor).count(award.points)
                                             : TR("empire", "%1 gains no points").with(actor),
                               award.forfeit > 0 ? TR("empire", "%1 forfeits %2").with(target, award.forfeit) : Text(),
                               award.cash > 0 ? TR("empire", "%1 in cash changes hands").with(award.cash) : Text()},
            "; ")};
    }
    LogLine operator()(const events::Salvaged& salvage) const
    {
        return {TR("empire", "%1 salvaged by %2: %3 of %4")
                .with(nameOf(salvage.item), actor, salvage.count, salvage.aboard)};
    }
    LogLine operator()(const events::Noticed& news) const
    {
        const bool namesSystem = news.notice == Notice::SystemMended || news.notice == Notice::FoundBroken;
        const Text first = namesSystem ? nameOf(static_cast<System>(wholeAs(news.first))) : plain(news.first, 0);
        return {sentenceOf(news.notice).with(actor, target, first, plain(news.second, 0))};
    }

    // %1 is the ship that is hit, and %2 the word for the damage.
    static Text hitSentence(const events::Hit<events::ByBeam>& hit)
    {
        if (hit.hull != 0)
            return TR("empire", "The beam hits %1: %2");
        return hit.shieldMark > 0 ? TR("empire", "The shield of %1 takes the beam")
                                  : TR("empire", "The beam brushes %1");
    }
    static Text hitSentence(events::ByTorpedo /*cause*/) { return TR("empire", "A torpedo hits %1: %2"); }
    static Text hitSentence(events::ByMissile /*cause*/) { return TR("empire", "A missile hits %1: %2"); }
    static Text hitSentence(events::ByMine /*cause*/) { return TR("empire", "The mine's blast hits %1: %2"); }
    static Text hitSentence(events::ByBlast /*cause*/) { return TR("empire", "The explosion hits %1: %2"); }
    static Text hitSentence(events::ByIonCannon /*cause*/) { return TR("empire", "The ion cannon hits %1: %2"); }
    static Text hitSentence(events::ByHazard cause) { return sentenceOf(cause.hazard); }
};

/// The steps of the kinds of event that have any.
struct Explaining
{
    const Setup& setup;
    const Event& event;

    Steps operator()(const events::Command& command) const
    {
        if (!setup.ships[event.actor].isPlayer())
            return {{TR("empire", "Flown by the game"), TR("empire", "The Orders tab says how it decides.")}};
        if (command.doctrine == Doctrine::Commands)
            return {{TR("empire", "A timed command"),
                TR("empire", "It is in the ship's list for second %1.").with(event.round)}};
        return {{TR("empire", "%1, rule %2").with(listOf(command.doctrine).name, command.rule),
            rulesOf(command.doctrine)[command.rule - 1]}};
    }
    template<typename Cause>
    Steps operator()(const events::Hit<Cause>& hit) const
    {
        Steps steps = weaponSteps(hit);
        if (hit.shieldMark > 0)
            steps.push_back(drainStep(hit.shieldMark, hit.magnitude, hit.drain));
        steps.push_back({TR("empire", "Hull damage"),
            TR("empire", "%1 before; 100 is fatal").with(plain(hit.hullDamage - hit.hull)), plain(hit.hullDamage)});
        return steps;
    }
    Steps operator()(const events::Landed& landing) const
    {
        const bool isByTroops = landing.item == Troops;
        const std::int64_t defenders = isByTroops ? landing.troopsBefore : landing.fightersBefore;
        return {{TR("empire", "Sent"),
                    TR("empire", "against troops: %1, fighters: %2").with(landing.troopsBefore, landing.fightersBefore),
                    landing.sent},
            {TR("empire", "Attackers lost"),
                TR("empire", "to both arms, with the defence's roll at %1").with(plain(landing.defenceRoll, 3)),
                landing.sent - landing.survivors},
            {TR("empire", "Defenders killed"),
                TR("empire", "of the same arm, with the attack's roll at %1").with(plain(landing.attackRoll, 3)),
                landing.killed},
            {TR("empire", "Left"),
                isByTroops ? TR("empire",
                                 "A capture needs more than four times the garrison, or no troops and no fighters left")
                           : TR("empire", "A capture takes no fighters left, and fewer than 5 troops"),
                TR("empire", "%1 against %2").with(landing.survivors, defenders - landing.killed)}};
    }

    Steps weaponSteps(const events::Hit<events::ByBeam>& hit) const
    {
        Steps steps = beamSteps(setup.rules, {hit.spread < 0, hit.mark, hit.charge, hit.spread}, hit.distance,
            {setup.ships[event.target].type.tons, hit.vulnerability, hit.inHyperspace});
        if (hit.hull > 0 && hit.hull < hit.magnitude)
            steps.push_back({TR("empire", "Between the game's own ships"),
                TR("empire", "limited by the shooter's toughness"), plain(hit.hull)});
        return steps;
    }
    Steps weaponSteps(const events::Hit<events::ByTorpedo>& hit) const
    {
        return torpedoSteps(setup.rules, hit.vulnerability, hit.shieldMark > 0, hit.roll);
    }
    Steps weaponSteps(const events::Hit<events::ByMissile>& hit) const
    {
        return missileSteps(setup.rules, hit.charge, hit.vulnerability, hit.shieldMark > 0, hit.roll);
    }
    Steps weaponSteps(const events::Hit<events::ByMine>& hit) const
    {
        return mineSteps(setup.rules, hit.distance, hit.vulnerability, hit.shieldMark, hit.roll);
    }
    Steps weaponSteps(const events::Hit<events::ByBlast>& hit) const
    {
        return selfDestructSteps(setup.rules, hit.distance, hit.might, hit.shieldMark, hit.roll);
    }
    Steps weaponSteps(const events::Hit<events::ByIonCannon>& hit) const
    {
        return ionSteps(setup.rules, hit.shieldMark > 0, hit.roll);
    }
    static Steps weaponSteps(events::ByHazard /*cause*/) { return {}; }
};

} // namespace

EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values)
{
    const auto nameAt = [&](int piece) { return piece == nobody ? Text() : cast.pieces[piece].name; };
    const Wording wording{setup.rules.edition, nameAt(event.actor), nameAt(event.target)};
    const auto entry = Events::visit<LogLine>(event, values, wording);
    return {entry.sentence,
        {event.depth < 2 ? clockText(event.round) : Text(), unlessZero(entry.distance, 0), unlessZero(entry.drain, 0),
            unlessZero(entry.hull, 1)},
        entry.hull > 0 || entry.drain > 0 || Events::is<events::Destroyed>(event) || Events::is<events::Landed>(event)};
}

std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values)
{
    const Explaining explaining{setup, event};
    return Events::visit<Steps>(event, values, [&](const auto& typed) {
        if constexpr (requires { explaining(typed); })
            return explaining(typed);
        else
            return Steps();
    });
}

Text damageWord(int damage, bool knowsNegligible)
{
    if (damage < 2)
        return damage == 1 && knowsNegligible ? TR("empire", "negligible damage") : TR("empire", "no damage");
    if (damage < 25)
        return damage < 12 ? TR("empire", "very light damage") : TR("empire", "light damage");
    if (damage < 75)
        return damage < 50 ? TR("empire", "moderate damage") : TR("empire", "heavy damage");
    return TR("empire", "severe damage");
}

} // namespace muster::empire
