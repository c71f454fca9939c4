// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/views.h"

#include "models/games/combine/fight/events.h"
#include "models/games/combine/views/matchup.h"

namespace muster::combine {
namespace {

std::vector<Gauge> gaugesOf(const UnitRow& row)
{
    const auto gauge = [](Text label, Gauge::Kind kind, int most, int start) {
        return Gauge{std::move(label), kind, static_cast<double>(most), static_cast<double>(start)};
    };
    std::vector<Gauge> gauges(GaugeCount);
    gauges[HealthGauge]
        = gauge(poolName(Pool::Health, row.body.kind), Gauge::Kind::Strength, row.maximum.health(), row.start.health());
    gauges[ShieldGauge] = gauge(TR("combine", "Shield"), Gauge::Kind::Shield, row.maximum.shield, row.start.shield);
    gauges[IonicGauge] = gauge(TR("combine", "Ionic"), Gauge::Kind::Energy, row.maximum.ionic(), row.start.ionic());
    return gauges;
}

int overkillOf(const events::Hit& hit)
{
    // A player, and anyone under nonlethal fire, stops at 1.
    return hit.poolLeft <= 1 ? hit.damage - hit.shieldLost - hit.poolLost : 0;
}

Harm harmOf(const Event& event, std::span<const double> values)
{
    const auto hit = Events::is<events::Hit>(event) ? Events::read<events::Hit>(values) : events::Hit();
    return {logged(hit.shieldLost + hit.poolLost + overkillOf(hit)), logged(overkillOf(hit))};
}

/// Puts one event into words.
struct Narrator
{
    const Prepared& prepared;
    const Cast& cast;
    const Event& event;

    const Text& actor() const { return cast.pieces[event.actor].name; }
    const Text& target() const { return cast.pieces[event.target].name; }
    const Weapon& weapon(int gun) const { return prepared.rowOf(event.actor).guns[gun].weapon; }
    static std::vector<Text> columns(const events::HitRoll& roll, const Text& damage = {})
    {
        return {TR("combine", "< %1").with(fixed(roll.needed * 100, 1)), fixed(roll.rolled * 100, 1), damage};
    }

    EventText operator()(const events::Round& round) const
    {
        if (round.minutes == 0)
            return {TR("combine", "Round %1, at range %2").with(event.round, round.range)};
        return {TR("combine", "Round %1, at range %2, after %3")
                .with(event.round, round.range, duration(round.minutes * 60.0))};
    }
    EventText operator()(const events::Attack& /*attack*/) const
    {
        const auto party = [&](int piece) { return prepared.setup().parties[cast.pieces[piece].row.group].name; };
        return {TR("combine", "Attack by %1 on %2").with(party(event.actor), party(event.target))};
    }
    EventText operator()(const events::Volley& volley) const
    {
        return {TR_N("combine", "%1: %2 of %n shot(s) hurt, %3 XP")
                    .with(actor(), volley.damagingShots, volley.xp)
                    .count(volley.shots),
            {{}, {}, volley.damage}, volley.damage > 0};
    }
    EventText operator()(const events::Miss& miss) const
    {
        return {TR("combine", "%1 misses %2").with(weapon(miss.gun).name, target()), columns(miss)};
    }
    EventText operator()(const events::Hit& hit) const
    {
        const Text blow = (hit.critical ? TR("combine", "%1 hits %2 critically") : TR("combine", "%1 hits %2"))
                              .with(weapon(hit.gun).name, target());
        const Text pool = poolName(weapon(hit.gun).type->pool, prepared.rowOf(event.target).body.kind);
        Text harmless
            = hit.shieldLost > 0 ? TR("combine", "%1: the shield takes it") : TR("combine", "%1, to no effect");
        const Text sentence = hit.poolLost > 0 ? TR("combine", "%1: %2 %3 left").with(blow, hit.poolLeft, pool)
                                               : std::move(harmless).with(blow);
        return {overkillOf(hit) > 0 ? TR("combine", "%1 (%2 overkill)").with(sentence, overkillOf(hit)) : sentence,
            columns(hit, hit.damage), hit.shieldLost + hit.poolLost > 0};
    }
    EventText operator()(const events::Wasted& wasted) const
    {
        return {
            TR_N("combine", "%1 has no target left for %n shot(s)").with(weapon(wasted.gun).name).count(wasted.shots)};
    }
    EventText operator()(const events::Down& down) const
    {
        Text sentence
            = prepared.units()[event.target].isDroid ? TR("combine", "%1 is destroyed") : TR("combine", "%1 is killed");
        if (down.status != Status::Dead)
            sentence
                = down.status == Status::Stunned ? TR("combine", "%1 is stunned") : TR("combine", "%1 is disabled");
        return {std::move(sentence).with(target()), {}, true};
    }
    EventText operator()(const events::Exposed& /*exposed*/) const
    {
        return {TR("combine", "The leader, %1, is exposed").with(target())};
    }
    EventText operator()(const events::Recovery& regained) const
    {
        const UnitKind kind = prepared.rowOf(event.actor).body.kind;
        const auto gain
            = [](int points, const Text& pool) { return points > 0 ? Text::join({points, pool}, " ") : Text(); };
        const Text gains = Text::join({gain(regained.shield, TR("combine", "shield")),
            gain(regained.hp, poolName(Pool::Health, kind)), gain(regained.ionic, poolName(Pool::Ionic, kind))});
        return {gains.empty() ? TR("combine", "%1 starts up again").with(actor())
                              : TR("combine", "%1 regains %2").with(actor(), gains)};
    }
};

} // namespace

Cast castOf(const Prepared& prepared)
{
    Cast cast{.states = std::vector<Text>(statusCount),
        .kinds = Events::kinds(),
        .columns = {TR("combine", "Needed"), TR("combine", "Rolled"), TR("combine", "Damage")},
        .harmOf = harmOf};
    cast.states[static_cast<int>(Status::Dead)] = TR("combine", "dead");
    cast.states[static_cast<int>(Status::Stunned)] = TR("combine", "stunned");
    cast.states[static_cast<int>(Status::Disabled)] = TR("combine", "disabled");
    for (const Unit& unit : prepared.units()) {
        const UnitRow& row = prepared.setup().rows[unit.row];
        cast.pieces.push_back({row.label, row.ref, gaugesOf(row), static_cast<int>(unit.status)});
    }
    numberNamesakes(cast.pieces);
    return cast;
}

EventText describeEvent(const Prepared& prepared, const Cast& cast, const Event& event, std::span<const double> values)
{
    return Events::visit<EventText>(event, values, Narrator{prepared, cast, event});
}

std::vector<Step> explainEvent(const Prepared& prepared, const Event& event, std::span<const double> values)
{
    const bool isHit = Events::is<events::Hit>(event);
    if (!isHit && !Events::is<events::Miss>(event))
        return {};
    const auto shot = isHit ? Events::read<events::Hit>(values) : events::Hit{Events::read<events::Miss>(values), {}};
    const UnitRow& shooter = prepared.rowOf(event.actor);
    const UnitRow& target = prepared.rowOf(event.target);
    const Gun& gun = shooter.guns[shot.gun];
    const Matchup matchup{&shooter, &gun, &target};

    std::vector<Step> steps = matchup.aimSteps(shot.range, prepared.conditions().fullAtOptimum);
    steps.push_back({TR("combine", "Roll"),
        TR("combine", "%1 against %2").with(fixed(shot.rolled * 100, 2), fixed(shot.needed * 100, 2)),
        isHit ? TR("combine", "hit") : TR("combine", "miss")});
    if (!isHit)
        return steps;

    const double base = shot.critical ? gun.die.critical() : gun.die.normal(shot.damageRoll);
    if (shot.critical) {
        steps.push_back({TR("combine", "Critical hit"),
            TR("combine", "%1 × the maximum of %2").with(plain(1.5), gun.weapon.maxDamage), plain(base)});
    } else {
        steps.push_back({TR("combine", "Damage roll"),
            TR("combine", "from %1 to %2").with(gun.weapon.minDamage, gun.weapon.maxDamage), shot.damageRoll});
        steps.push_back(matchup.skillBonusStep(base));
    }
    matchup.addReductionSteps(steps, base);
    steps.push_back({TR("combine", "Rounded at random"), {}, shot.damage});
    if (shot.shieldLost > 0)
        steps.push_back({TR("combine", "Taken from the shield"), {}, shot.shieldLost});
    steps.push_back({TR("combine", "Taken from %1").with(poolName(gun.weapon.type->pool, target.body.kind)),
        TR("combine", "%1 → %2").with(shot.poolLeft + shot.poolLost, shot.poolLeft), shot.poolLost});
    return steps;
}

} // namespace muster::combine
