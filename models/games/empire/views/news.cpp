// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/news.h"

#include "models/games/empire/rules/terms.h"
#include "models/games/empire/views/log_values.h"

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
        {Dashes, TR("empire", "%1 dashes off")}, {Flees, TR("empire", "%1 runs")},
        {Respawns, TR("empire", "%1 returns with a fresh ship, in sector %3 %4")},
        {MatchStarts, TR("empire", "The match begins")},
        {TargetMoves, TR("empire", "The target moves to sector %3 %4")}, {Restocked, TR("empire", "%1 is restocked")},
        {Score, TR("empire", "%1 ends the match with a score of %3")}};
    return sentences.at(notice);
}

} // namespace

Text noticeText(Notice notice, const Parties& parties, double first, double second)
{
    const bool namesSystem = notice == Notice::SystemMended || notice == Notice::FoundBroken;
    return sentenceOf(notice).with(parties.actor, parties.target,
        namesSystem ? nameOf(unlogged<System>(first)) : plain(first, 0), plain(second, 0));
}

Text hazardText(Hazard hazard, const Text& victim)
{
    static const std::array sentences{TR("empire", "%1 is punished for aggression in sector 0 0"),
        TR("empire", "%1 flies into a planet"), TR("empire", "%1 passes through a wormhole"),
        TR("empire", "%1 hits the edge of the galaxy"), TR("empire", "Overspeed wrecks the drive of %1"),
        TR("empire", "%1 blows itself up"), TR("empire", "%1 disconnects while its combat timer runs")};
    return Text(sentences[static_cast<int>(hazard)]).with(victim);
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

} // namespace muster::empire
