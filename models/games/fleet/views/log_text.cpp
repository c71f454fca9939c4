// SPDX-License-Identifier: GPL-3.0-or-later

#include "models/games/fleet/fight/events.h"
#include "models/games/fleet/views/views.h"

#include <cmath>

namespace muster::fleet {
namespace {

/// A logged shot, in the engine's terms again.
struct LoggedShot
{
    LoggedShot(const Setup& setup, const Event& event, const ShotEvent& logged)
        : shooter(setup.ofPiece(event.actor).stack)
        , target(setup.ofPiece(event.target).stack)
        , blow(setup.lineup.blow(shooter, target))
        , before{logged.shieldBefore, static_cast<std::int32_t>(std::llround(logged.hullBefore / setup.scale))}
        , after{logged.shieldAfter, static_cast<std::int32_t>(std::llround(logged.hullAfter / setup.scale))}
        , damage(blow.damageTo(before))
    {
    }

    bool held() const { return before.shield >= blow.needed; }
    bool exploded() const { return after.hull == 0 && damage < before.hull; }

    int shooter;
    int target;
    Blow blow;
    Health before;
    Health after;
    std::int32_t damage;
};

EventText fired(Text sentence, const Firepower& fire, bool bounced = false)
{
    return {std::move(sentence),
        {abridged(fire.shots), abridged(fire.damage), fire.destroyed > 0 ? abridged(fire.destroyed) : Text()},
        fire.destroyed > 0 || (!bounced && fire.damage > fire.soaked)};
}

struct Describer
{
    EventText operator()(const RoundEvent& round) const
    {
        return {TR("fleet", "Round %1: %2 against %3")
                .with(event.round, abridged(round.attackers), abridged(round.defenders))};
    }
    EventText operator()(const FireEvent& fire) const
    {
        return fired(TR("fleet", "%1 × %2").with(abridged(fire.units), cast.pieces[event.actor].name), fire);
    }
    EventText operator()(const VolleyEvent& fire) const { return fired(TR("fleet", "at %1").with(target()), fire); }
    EventText operator()(const BounceEvent& fire) const
    {
        return fired(TR("fleet", "bounce off %1").with(target()), fire, true);
    }
    EventText operator()(const TotalEvent& fire) const
    {
        return fired(fire.side == Side::Attacker ? TR("fleet", "All attackers") : TR("fleet", "All defenders"), fire);
    }
    EventText operator()(const StrikeEvent& strike) const
    {
        return {
            TR("fleet", "%1 × %2: %3").with(plain(strike.destroyed), target(), setup.ofPiece(event.target).earlyLoss),
            {{}, {}, abridged(strike.destroyed)}, true};
    }
    EventText operator()(const ShotEvent& logged) const
    {
        const LoggedShot shot(setup, event, logged);
        const Text name = Text::join({setup.ofStack(shot.target).label, plain(logged.unit)}, " ");
        if (shot.before.hull == 0)
            return {TR("fleet", "%1 is already a wreck").with(name)};
        Text sentence = TR("fleet", "%1 has %2 hull left").with(name, plain(logged.hullAfter));
        if (shot.after.hull == 0)
            sentence = (shot.exploded() ? TR("fleet", "%1 explodes") : TR("fleet", "%1 is destroyed")).with(name);
        else if (shot.held())
            sentence = (setup.lineup.bounces(shot.shooter, shot.target) ? TR("fleet", "It bounces off %1")
                                                                        : TR("fleet", "The shield of %1 holds"))
                           .with(name);
        return {sentence, {{}, plain(shot.blow.attack * setup.scale), shot.after.hull == 0 ? Text(1) : Text()},
            shot.after != shot.before};
    }

    const Text& target() const { return cast.pieces[event.target].name; }

    const Setup& setup;
    const Cast& cast;
    const Event& event;
};

std::vector<Step> explainShot(const Setup& setup, const Event& event, const ShotEvent& logged)
{
    const LoggedShot shot(setup, event, logged);
    if (shot.before.hull == 0)
        return {{TR("fleet", "Wasted"), TR("fleet", "a unit killed this round still draws fire"), {}}};
    std::vector<Step> steps = blowSteps(setup, shot.shooter, shot.target);
    const auto shield = [&](Health health) {
        return setup.lineup.rules.shieldSteps ? percent(health.shield / 100.0) : plain(health.shield * setup.scale);
    };
    const std::int32_t hull = std::max(0, shot.before.hull - shot.damage);
    steps.push_back({TR("fleet", "Shield left"), TR("fleet", "from %1").with(shield(shot.before)), shield(shot.after)});
    steps.push_back({TR("fleet", "Hull left"),
        TR("fleet", "%1 − %2").with(plain(logged.hullBefore), plain(shot.damage * setup.scale)),
        plain(hull * setup.scale)});
    if (const double survival = shot.blow.survival(hull, shot.held()); hull > 0 && survival < 1)
        steps.push_back(
            {TR("fleet", "Explosion"), TR("fleet", "below 70 % hull: a chance of %1").with(chance(1 - survival)),
                shot.exploded() ? TR("plan", "yes") : TR("plan", "no")});
    return steps;
}

} // namespace

Cast castOf(const Setup& setup)
{
    Cast cast{.kinds = Events::kinds(),
        .columns = {TR("fleet", "Shots"), TR("fleet", "Damage"), TR("fleet", "Kills")},
        .hasStacks = true};
    cast.harmOf = [](const Event& event, std::span<const double> values) {
        const bool isVolley = Events::is<VolleyEvent>(event) || Events::is<BounceEvent>(event);
        return Harm{isVolley ? Events::read<VolleyEvent>(values).damage : 0};
    };
    for (const auto& [state, label] : std::map<PieceState, Text>{{PieceState::Fighting, {}},
             {PieceState::Gone, TR("fleet", "gone")}, {PieceState::Absent, TR("fleet", "absent")}})
        cast.states.push_back(label);
    for (const UnitRow& unit : setup.rows) {
        const auto count = static_cast<double>(unit.count);
        if (unit.piece >= 0)
            cast.pieces.push_back({unit.label, unit.ref, {{TR("fleet", "Units"), Gauge::Kind::Strength, count, count}},
                static_cast<int>(unit.stack < 0 ? PieceState::Absent : PieceState::Fighting)});
    }
    return cast;
}

EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values)
{
    return Events::visit<EventText>(event, values, Describer{setup, cast, event});
}

std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values)
{
    if (Events::is<RoundEvent>(event) || Events::is<StrikeEvent>(event))
        return {};
    if (Events::is<ShotEvent>(event))
        return explainShot(setup, event, Events::read<ShotEvent>(values));
    std::vector<Step> steps;
    if (event.target >= 0)
        steps = blowSteps(setup, setup.ofPiece(event.actor).stack, setup.ofPiece(event.target).stack);
    const auto fire = Events::read<Firepower>(values);
    steps.insert(steps.end(),
        {{TR("fleet", "Shots"), {}, plain(fire.shots)}, {TR("fleet", "Their attack in all"), {}, plain(fire.damage)},
            {TR("fleet", "Soaked by shields"), {}, plain(fire.soaked)},
            {TR("fleet", "Destroyed"), {}, plain(fire.destroyed)}});
    return steps;
}

} // namespace muster::fleet
