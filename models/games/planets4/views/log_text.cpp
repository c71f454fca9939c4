// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/views.h"

#include "models/games/planets4/fight/events.h"

namespace muster::planets4 {
namespace {

/// Puts one event into words.
struct Narrator
{
    const Setup& setup;
    int round;

    const std::string& name(int base) const { return setup.bases[base].name; }
    Text units(int base, int kind) const { return kindName(kind, setup.bases[base].race.special); }
    static Text rough(std::int64_t count) { return abridged(static_cast<double>(count)); }

    EventText operator()(const events::SitOut& event) const
    {
        return {TR("planets4", "%1: newly founded, so no part in the fight").with(name(event.base))};
    }
    EventText operator()(const events::Draft& event) const
    {
        return {TR("planets4", "%1: drones drafted as troops: %2").with(name(event.base), event.drones)};
    }
    EventText operator()(const events::Meeting& event) const
    {
        return {TR("planets4", "Pair %1: %2 and %3").with(round, name(event.base), name(event.enemy))};
    }
    EventText operator()(const events::Skip& event) const
    {
        return {TR("planets4", "Pair %1: %2 and %3 do not meet, as one has fallen")
                .with(round, name(event.base), name(event.enemy))};
    }
    EventText operator()(const events::Marshal& event) const
    {
        return {TR("planets4", "%1: army %2, garrison %3")
                .with(name(event.base), rough(event.army), rough(event.garrison))};
    }
    EventText operator()(const events::Marchers& event) const
    {
        return {
            TR("planets4", "%1: %2 of %3 march").with(units(event.base, event.unitKind), event.marching, event.held)};
    }
    EventText operator()(const events::Initiative& event) const
    {
        switch (event.reason) {
        case Initiative::Reason::NoArmies:
            return {TR("planets4", "Neither has an army: no fight")};
        case Initiative::Reason::NoTarget:
            return {TR("planets4", "The patrol of %1 finds no army: no fight").with(name(event.base))};
        case Initiative::Reason::OnlyArmy:
            return {TR("planets4", "The army of %1 is the only one, and attacks").with(name(event.base))};
        case Initiative::Reason::LowerRank:
            return {TR("planets4", "The army of %1 has the lower mode, and goes first").with(name(event.base))};
        case Initiative::Reason::Toss:
            break;
        }
        return {TR("planets4", "The army of %1 wins the toss, and goes first").with(name(event.base))};
    }
    EventText operator()(const events::Block& event) const
    {
        return {TR("planets4", "The army of %1 blocks the raid by %2 to %3, and attacks")
                .with(name(event.base), event.heads, event.enemyHeads)};
    }
    EventText operator()(const events::RushBack& event) const
    {
        return {TR("planets4", "The army of %1 rushes back, at %2")
                .with(name(event.base), percent(setup.rules.rushBack / 100.0))};
    }
    EventText operator()(const events::Volley& event) const
    {
        return {(event.isReturn ? TR("planets4", "Return fire from %1, with luck %2")
                                : TR("planets4", "Fire from %1, with luck %2"))
                    .with(name(event.base), percent(event.luck / 100.0)),
            {{}, rough(event.killed)}, event.killed > 0};
    }
    EventText operator()(const events::Fire& event) const
    {
        return {TR("planets4", "at %1").with(className(event.targetClass)),
            {abridged(event.working.fire), percent(event.working.share, 1)}, event.working.share > 0};
    }
    EventText operator()(const events::Losses& event) const
    {
        return {TR("planets4", "%1: %2 left").with(units(event.base, event.unitKind), event.left),
            {{}, rough(event.lost)}, true};
    }
    EventText operator()(const events::Strength& event) const
    {
        return {TR("planets4", "Strength %1 against %2").with(abridged(event.attack), abridged(event.defence))};
    }
    EventText operator()(const events::Outcome& event) const
    {
        switch (event.result) {
        case Clash::Result::Patrol:
            return {TR("planets4", "The skirmish ends, and both armies go home")};
        case Clash::Result::Raid:
            return {TR("planets4", "The raiders of %1 go home").with(name(event.base))};
        case Clash::Result::Held:
            return {TR("planets4", "The army of %1 fails to take %2").with(name(event.base), name(event.enemy))};
        case Clash::Result::Taken:
            break;
        }
        return {TR("planets4", "The army of %1 takes %2").with(name(event.base), name(event.enemy)), {}, true};
    }
    EventText operator()(const events::Prisoners& event) const
    {
        return {TR("planets4", "%1 made prisoner: %2").with(units(event.base, event.unitKind), event.count),
            {{}, event.found > event.count ? rough(event.found - event.count) : Text()}, true};
    }
    EventText operator()(const events::Spoils& event) const
    {
        return {
            TR("planets4", "%1 among the spoils: %2").with(units(event.base, event.unitKind), event.count), {}, true};
    }
    EventText operator()(const events::Abandon& event) const
    {
        return {TR("planets4", "%1: nobody is left, and the base is abandoned").with(name(event.base)), {}, true};
    }
};

} // namespace

Cast castOf(const Setup& setup)
{
    Cast cast{.states = std::vector<Text>(PieceStateCount),
        .kinds = Events::kinds(),
        .columns = {TR("planets4", "Fire"), TR("planets4", "Killed")},
        .hasStacks = true,
        .actsByGroup = true};
    cast.states[Dead] = TR("planets4", "dead");
    cast.states[Captured] = TR("planets4", "taken");
    cast.states[Deserted] = TR("planets4", "abandoned");
    cast.states[SittingOut] = TR("planets4", "sits out");
    for (const Base& base : setup.bases) {
        for (const UnitRow& row : base.rows) {
            if (row.count > 0)
                cast.pieces.push_back({row.label, row.ref,
                    {{TR("planets4", "Alive"), Gauge::Kind::Strength, logged(row.count), logged(row.count)}},
                    base.isNew ? SittingOut : Fighting});
        }
    }
    return cast;
}

EventText describeEvent(const Setup& setup, const Cast& /*cast*/, const Event& event, std::span<const double> values)
{
    return Events::visit<EventText>(event, values, Narrator{setup, event.round});
}

std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values)
{
    if (Events::is<events::Marshal>(event)) {
        const auto step = Events::read<events::Marshal>(values);
        return {{TR("planets4", "Attack mode"), {}, modeName(setup.bases[step.base].mode)},
            {TR("planets4", "Garrison"), {}, step.garrison}, {TR("planets4", "Marching"), {}, step.army}};
    }
    if (Events::is<events::Marchers>(event)) {
        const auto step = Events::read<events::Marchers>(values);
        const Text share = percent(marchingPercent(setup.bases[step.base].mode, step.unitKind) / 100.0);
        return {{TR("planets4", "In the base"), {}, step.held},
            {TR("planets4", "Marching"), TR("planets4", "%1, rounded down").with(share), step.marching}};
    }
    if (Events::is<events::Fire>(event)) {
        const auto step = Events::read<events::Fire>(values).working;
        return {{TR("planets4", "Fire in all"), {}, plain(step.fire, 4)},
            {TR("planets4", "Lethality"), TR("planets4", "assumed"), percent(setup.rules.lethality / 100.0)},
            {TR("planets4", "Luck"), {}, percent(step.luck / 100.0)},
            {TR("planets4", "Pool"), TR("planets4", "count × toughness, over the class"), step.pool},
            {TR("planets4", "Share killed"), TR("planets4", "fire × lethality × luck ÷ pool"), percent(step.share, 2)}};
    }
    if (Events::is<events::Losses>(event)) {
        if (const auto step = Events::read<events::Losses>(values); step.lostRushing > 0)
            return {{TR("planets4", "In the garrison"), {}, step.lost - step.lostRushing},
                {TR("planets4", "Rushing back"), {}, step.lostRushing}, {TR("planets4", "Killed"), {}, step.lost}};
    }
    if (!Events::is<events::Strength>(event))
        return {};
    const auto step = Events::read<events::Strength>(values);
    const Text ratio = plain(setup.bases[step.base].race.captureRatio / 100.0);
    return {{TR("planets4", "Defence"), {}, plain(step.defence, 4)},
        {TR("planets4", "Capture line"), TR("planets4", "× %1").with(ratio), plain(step.line, 4)},
        {TR("planets4", "Attack"), TR("planets4", "must be over the line"), plain(step.attack, 4)}};
}

} // namespace muster::planets4
