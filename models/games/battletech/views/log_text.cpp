// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/views.h"

#include "models/games/battletech/fight/events.h"
#include "models/games/battletech/views/explain.h"

namespace muster::battletech {
namespace {

/// Puts each kind of event into words.
struct Describer
{
    const Battlefield& field;
    const Cast& cast;
    const Event& event;

    const Text& actor() const { return cast.pieces[event.actor].name; }
    const Text& target() const { return cast.pieces[event.target].name; }
    const Text& locationName(int part) const { return partOf(field[event.target].chassis, part).label; }
    Text weaponName(int gun) const
    {
        if (gun >= 0)
            return field[event.actor].design->itemOf(gun).name;
        return gun == meleeGun ? TR("battletech", "The blow") : TR("battletech", "The landing");
    }
    static EventText landed(Text sentence) { return {std::move(sentence), {}, true}; }

    EventText operator()(RoundEvent /*round*/) const
    {
        if (event.round == 1 && field.rules().detection == Detection::LowVisibility)
            return {TR("battletech", "Round 1, with all sensors off")};
        return {TR("battletech", "Round %1").with(event.round)};
    }

    EventText operator()(const ContactEvent& contact) const
    {
        if (contact.seen)
            return {TR("battletech", "%1 sees %2 at %3").with(actor(), target(), metres(contact.distance))};
        return {(contact.wasSeen ? TR("battletech", "%2 slips from sight; %1 keeps a blip at %3: %4")
                                 : TR("battletech", "%1 has %2 on sensors at %3: %4"))
                .with(actor(), target(), metres(contact.distance), levelName(field.rules().detection, contact.level))};
    }

    EventText operator()(ContactLostEvent /*lost*/) const
    {
        return {(field[event.target].side == Side::Defender ? TR("battletech", "The attackers lose contact with %1")
                                                            : TR("battletech", "The defenders lose contact with %1"))
                .with(target())};
    }

    EventText operator()(const MoveEvent& move) const
    {
        Text went = textFor(move.gait,
            {{Gait::Still, TR("battletech", "%1 stands still")}, {Gait::Walk, TR("battletech", "%1 moves %2")},
                {Gait::Jump, TR("battletech", "%1 jumps %2")}, {Gait::Sprint, TR("battletech", "%1 sprints %2")},
                {Gait::Restart, TR("battletech", "%1 restarts")}});
        went = move.metres != 0 ? std::move(went).with(actor(), metres(move.metres)) : std::move(went).with(actor());
        const Text evasion = move.pips != 0 ? TR("battletech", "(evasion %1)").with(move.pips) : Text();
        const Text sentence
            = Text::join({went, move.stoodUp ? TR("battletech", "after getting up") : Text(), evasion}, " ");
        if (move.deed == Action::Brace)
            return {TR("battletech", "%1 and braces").with(sentence)};
        if (move.deed == Action::None)
            return {sentence};
        if (move.deed == Action::Ping)
            return {TR("battletech", "%1 and pings with its probe").with(sentence)};
        const Text& other = cast.pieces[move.other].name;
        if (move.deed == Action::SensorLock)
            return {TR("battletech", "%1 and locks on to %2").with(sentence, other)};
        Text deed = textFor(move.deed,
            {{Action::Attack,
                 move.firedFirst ? TR("battletech", "%1 after firing at %2") : TR("battletech", "%1 and fires at %2")},
                {Action::Melee, TR("battletech", "%1 and strikes %2")},
                {Action::FromAbove, TR("battletech", "%1 and lands on %2")},
                {Action::Barrage, TR("battletech", "%1 and shells %2")}});
        return {std::move(deed).with(sentence, other), {{}, plain(move.damage, 1)}, move.damage != 0};
    }

    EventText operator()(const AttackEvent& attack) const
    {
        Text sentence = textFor(attack.quadrant,
            {{Quadrant::Ahead, TR("battletech", "%1 attacks %2 at %3")},
                {Quadrant::ToLeft, TR("battletech", "%1 attacks %2 at %3, from its left")},
                {Quadrant::ToRight, TR("battletech", "%1 attacks %2 at %3, from its right")},
                {Quadrant::Behind, TR("battletech", "%1 attacks %2 at %3, from behind")}});
        Text manner = attack.called ? TR("battletech", "with a called shot") : Text();
        if (attack.precise)
            manner = TR("battletech", "with a Precision Strike");
        if (attack.deed != Action::Attack) {
            manner = textFor(attack.deed,
                {{Action::Melee, TR("battletech", "in melee")},
                    {Action::FromAbove, TR("battletech", "with a death from above")},
                    {Action::Barrage, TR("battletech", "with a shell")}});
        }
        return {Text::join({std::move(sentence).with(actor(), target(), metres(attack.distance)), manner}),
            {{}, plain(attack.damage, 1)}, attack.damage != 0};
    }

    EventText operator()(const VolleyEvent& volley) const
    {
        const Text weapon = weaponName(volley.gun);
        Text sentence = TR("battletech", "%1 hits with %2 of %3").with(weapon, volley.hits, volley.shots);
        if (volley.shots == 0 && volley.streak)
            sentence = TR("battletech", "%1 gets no lock, and holds its missiles").with(weapon);
        else if (volley.shots == 0)
            sentence = TR("battletech", "%1 is out of ammunition").with(weapon);
        else if (volley.shots == 1 || volley.hits == 0)
            sentence = (volley.hits > 0 ? TR("battletech", "%1 hits") : TR("battletech", "%1 misses")).with(weapon);
        return {
            sentence, {percent(volley.chance), volley.hits > 0 ? plain(volley.damage, 1) : Text()}, volley.hits > 0};
    }

    EventText operator()(const HitEvent& hit) const
    {
        Text part = locationName(hit.location);
        if (hit.rear)
            part = TR("battletech", "%1, rear").with(part);
        if (hit.hits > 1)
            part = TR("battletech", "%1 × %2").with(part, hit.hits);
        const Text left = hit.armorLeft != 0
            ? TR("battletech", "%1: %2 armor left").with(part, plain(hit.armorLeft, 1))
            : TR("battletech", "%1: %2 structure left").with(part, plain(hit.structureLeft, 1));
        return {left, {{}, plain(hit.damage, 1)}, true};
    }

    EventText operator()(const CriticalEvent& critical) const
    {
        Text sentence = textFor(critical.result,
            {{CriticalResult::Damaged, TR("battletech", "Critical hit: %1 is damaged")},
                {CriticalResult::Destroyed, TR("battletech", "Critical hit: %1 is destroyed")},
                {CriticalResult::Exploded, TR("battletech", "Critical hit: %1 explodes")}});
        return landed(std::move(sentence).with(field[event.target].design->items[critical.item].name));
    }

    EventText operator()(const PartLostEvent& lost) const
    {
        return landed(TR("battletech", "%1 of %2 is destroyed").with(locationName(lost.location), target()));
    }

    EventText operator()(const InjuryEvent& injury) const
    {
        using enum InjuryCause;
        const Text how = textFor(injury.cause,
            {{HeadHit, TR("battletech", "by a head hit")}, {Knockdown, TR("battletech", "in the fall")},
                {TorsoLost, TR("battletech", "as the torso goes")}, {Explosion, TR("battletech", "by the explosion")}});
        return landed(TR("battletech", "The pilot of %1 is injured %2: %3 of %4")
                .with(target(), how, injury.injuries, static_cast<int>(injury.health)));
    }

    EventText operator()(const MarkedEvent& marked) const
    {
        return landed(TR("battletech", "%1 leaves its mark on %2").with(weaponName(marked.gun), target()));
    }

    EventText operator()(UnsteadyEvent /*unsteady*/) const
    {
        return landed(TR("battletech", "%1 is unsteady, and loses its evasion").with(target()));
    }

    EventText operator()(FallEvent /*fall*/) const
    {
        return landed(TR("battletech", "%1 is knocked down").with(target()));
    }

    EventText operator()(const OverheatEvent& overheat) const
    {
        return {TR("battletech", "%1 overheats at %2: %3 structure from each location but the head")
                .with(actor(), plain(overheat.heat, 0), plain(overheat.damage))};
    }

    EventText operator()(const ShutDownEvent& shutDown) const
    {
        return {TR("battletech", "%1 shuts down at %2 heat").with(actor(), plain(shutDown.heat, 0))};
    }

    EventText operator()(const VentEvent& vent) const
    {
        return {TR("battletech", "%1 vents coolant, and will shed %2 more heat").with(actor(), plain(vent.heat))};
    }

    EventText operator()(const SensorLockEvent& lock) const
    {
        return landed(
            TR("battletech", "%1 locks its sensors on %2 at %3").with(actor(), target(), metres(lock.distance)));
    }

    EventText operator()(const OutEvent& out) const
    {
        if (out.fate == Fate::Destroyed)
            return landed(TR("battletech", "%1 is destroyed").with(target()));
        return landed(TR("battletech", "%1 is out, its pilot incapacitated").with(target()));
    }
};

std::vector<Step> contactSteps(const ContactEvent& contact, Detection detection, int round)
{
    std::vector<Step> steps{{TR("battletech", "Distance"), {}, metres(contact.distance)},
        {TR("battletech", "Sight"),
            TR("battletech", "the line counts for %1, and sight reaches %2")
                .with(metres(contact.sightLine), metres(contact.sightRange)),
            contact.seen ? TR("battletech", "seen") : TR("battletech", "not seen")}};
    if (detection == Detection::Book)
        steps.push_back({TR("battletech", "Sensor roll"),
            TR("battletech", "two dice %1, screens %2").with(contact.roll, withSign(contact.modifier)),
            contact.roll + static_cast<int>(contact.modifier)});
    if (detection == Detection::LowVisibility)
        steps.push_back({TR("battletech", "Score"),
            TR("battletech", "EW check %1, all else %2").with(withSign(contact.roll), withSign(contact.modifier)),
            plain(contact.roll + contact.modifier)});
    if (detection != Detection::LowVisibility || round > 1)
        steps.push_back({TR("battletech", "Sensors reach"), {}, metres(contact.sensorRange)});
    else
        steps.back() = {TR("battletech", "Sensors"), TR("battletech", "they are off in round 1")};
    steps.push_back({TR("battletech", "Information"), {}, levelName(detection, contact.level)});
    return steps;
}

std::vector<Step> volleySteps(const VolleyEvent& volley, const Rules& rules, const Pilot& pilot)
{
    std::vector<Step> steps = aimSteps(rules, pilot, volley.modifiers, volley.gun < 0);
    if (volley.gun < 0 && steps.back().result.number() != volley.chance)
        steps = {{TR("battletech", "To hit"), TR("battletech", "the target cannot dodge"), percent(volley.chance)}};
    steps.push_back({TR("battletech", "Hits"),
        volley.streak ? TR("battletech", "one roll for all") : TR("battletech", "of %1").with(volley.shots),
        volley.hits});
    if (volley.hits > 0 && volley.guard > 0)
        steps.push_back({TR("battletech", "Guard"), TR("battletech", "level %1").with(volley.guard),
            times(guardFactor(rules.harm, volley.guard))});
    if (volley.hits > 0)
        steps.push_back({TR("battletech", "Damage"),
            TR("battletech", "%1 × %2").with(volley.hits, plain(volley.damage / volley.hits)), plain(volley.damage)});
    return steps;
}

} // namespace

EventText describeEvent(const Battlefield& field, const Cast& cast, const Event& event, std::span<const double> values)
{
    return Events::visit<EventText>(event, values, Describer{field, cast, event});
}

std::vector<Step> explainEvent(const Battlefield& field, const Event& event, std::span<const double> values)
{
    if (Events::is<ContactEvent>(event))
        return contactSteps(Events::read<ContactEvent>(values), field.rules().detection, event.round);
    if (Events::is<VolleyEvent>(event))
        return volleySteps(Events::read<VolleyEvent>(values), field.rules(), field[event.actor].pilot);
    return {};
}

} // namespace muster::battletech
