// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/narration.h"

#include "models/games/planets4/rules/clash.h"
#include "models/games/planets4/fight/events.h"
#include "models/games/planets4/plan/schema.h"

namespace muster::planets4 {
namespace {

Text initiativeText(Initiative::Reason reason, const Base& chosen)
{
    switch (reason) {
    case Initiative::Reason::NoArmies:
        return TR("planets4", "Neither has an army: no fight");
    case Initiative::Reason::NoTarget:
        return TR("planets4", "The patrol of %1 finds no army: no fight").with(chosen.name);
    case Initiative::Reason::OnlyArmy:
        return TR("planets4", "%1 has the only army, and attacks").with(chosen.name);
    case Initiative::Reason::LowerRank:
        return TR("planets4", "%1 has the lower mode, and goes first").with(chosen.name);
    case Initiative::Reason::Toss:
        break;
    }
    return TR("planets4", "%1 wins the toss, and goes first").with(chosen.name);
}

Text resultText(Clash::Result result, const Base& attacker, const Base& defender)
{
    switch (result) {
    case Clash::Result::Patrol:
        return TR("planets4", "The skirmish ends, and both armies go home");
    case Clash::Result::Raid:
        return TR("planets4", "The raiders of %1 go home").with(attacker.name);
    case Clash::Result::Held:
        return TR("planets4", "%1 fails to take %2").with(attacker.name, defender.name);
    case Clash::Result::Taken:
        break;
    }
    return TR("planets4", "%1 takes %2").with(attacker.name, defender.name);
}

} // namespace

EventText describeEvent(const Setup& setup, const Event& event, std::span<const double> values)
{
    const auto whole = [&](int index) { return static_cast<std::int64_t>(values[index]); };
    const Base& base = setup.bases[whole(0)];
    const auto enemy = [&]() -> const Base& { return setup.bases[whole(1)]; };
    const auto kind = [&] { return kindName(static_cast<int>(values[1]), base.race.special); };
    switch (static_cast<Deed>(event.kind)) {
    case Deed::SitOut:
        return {TR("planets4", "%1 is newly founded, and sits out").with(base.name)};
    case Deed::Draft:
        return {TR("planets4", "%1 drafts drones as troops: %2").with(base.name, whole(1))};
    case Deed::Meeting:
        return {TR("planets4", "Pair %1: %2 and %3").with(event.round, base.name, enemy().name)};
    case Deed::Skip:
        return {TR("planets4", "Pair %1: %2 and %3 do not meet, as one has fallen")
                .with(event.round, base.name, enemy().name)};
    case Deed::Marshal:
        return {TR("planets4", "%1: army %2, garrison %3").with(base.name, abridged(values[1]), abridged(values[2]))};
    case Deed::Marchers:
        return {TR("planets4", "%1: %2 of %3 march").with(kind(), whole(2), whole(3))};
    case Deed::Initiative:
        return {initiativeText(static_cast<Initiative::Reason>(whole(2)), base)};
    case Deed::Block:
        return {TR("planets4", "%1 blocks the raid by %2 to %3, and attacks").with(base.name, whole(2), whole(3))};
    case Deed::RushBack:
        return {TR("planets4", "The army of %1 rushes back, at %2")
                .with(base.name, percent(setup.rules.rushBack / 100.0))};
    case Deed::Volley:
        return {
            (whole(1) == 0 ? TR("planets4", "%1 fires, with luck %2") : TR("planets4", "%1 fires back, with luck %2"))
                .with(base.name, percent(values[2] / 100)),
            {{}, abridged(values[3])}, values[3] > 0};
    case Deed::Fire:
        return {TR("planets4", "at %1").with(className(static_cast<int>(values[1]))),
            {abridged(values[2]), percent(values[5], 1)}, values[5] > 0};
    case Deed::Losses:
        return {TR("planets4", "%1: %2 left").with(kind(), whole(4)), {{}, abridged(values[2])}, true};
    case Deed::Strength:
        return {TR("planets4", "Strength %1 against %2").with(abridged(values[2]), abridged(values[3]))};
    case Deed::Outcome: {
        const auto result = static_cast<Clash::Result>(whole(2));
        return {resultText(result, base, enemy()), {}, result == Clash::Result::Taken};
    }
    case Deed::Prisoners:
        return {TR("planets4", "%1 made prisoner: %2").with(kind(), whole(2)),
            {{}, values[3] > values[2] ? abridged(values[3] - values[2]) : Text()}, true};
    case Deed::Spoils:
        return {TR("planets4", "%1 among the spoils: %2").with(kind(), whole(2)), {}, true};
    case Deed::Abandon:
        break;
    }
    return {TR("planets4", "%1 has nobody left, and is abandoned").with(base.name), {}, true};
}

std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values)
{
    const Rules& rules = setup.rules;
    const Base& base = setup.bases[static_cast<int>(values[0])];
    switch (static_cast<Deed>(event.kind)) {
    case Deed::Marshal:
        return {{TR("planets4", "Attack mode"), {}, modeName(base.mode)},
            {TR("planets4", "Garrison"), {}, plain(values[2])}, {TR("planets4", "Marching"), {}, plain(values[1])}};
    case Deed::Marchers:
        return {{TR("planets4", "In the base"), {}, plain(values[3])},
            {TR("planets4", "Marching"),
                TR("planets4", "%1, rounded down")
                    .with(percent(marchingPercent(base.mode, static_cast<int>(values[1])) / 100.0)),
                plain(values[2])}};
    case Deed::Fire:
        return {{TR("planets4", "Fire in all"), {}, plain(values[2], 4)},
            {TR("planets4", "Lethality"), TR("planets4", "assumed"), percent(rules.lethality / 100.0)},
            {TR("planets4", "Luck"), {}, percent(values[4] / 100)},
            {TR("planets4", "Pool"), TR("planets4", "count × toughness, over the class"), plain(values[3])},
            {TR("planets4", "Share killed"), TR("planets4", "fire × lethality × luck ÷ pool"), percent(values[5], 2)}};
    case Deed::Losses:
        if (values[3] == 0)
            return {};
        return {{TR("planets4", "In the garrison"), {}, plain(values[2] - values[3])},
            {TR("planets4", "Rushing back"), {}, plain(values[3])}, {TR("planets4", "Killed"), {}, plain(values[2])}};
    case Deed::Strength:
        return {{TR("planets4", "Defence"), {}, plain(values[3], 4)},
            {TR("planets4", "Capture line"), TR("planets4", "× %1").with(plain(base.race.captureRatio / 100.0)),
                plain(values[4], 4)},
            {TR("planets4", "Attack"), TR("planets4", "must be over the line"), plain(values[2], 4)}};
    default:
        return {};
    }
}

} // namespace muster::planets4
