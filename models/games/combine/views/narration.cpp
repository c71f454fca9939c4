// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/views/narration.h"

#include "models/games/combine/views/matchup.h"

namespace muster::combine {
namespace {

ShotRecord shotIn(std::span<const double> values)
{
    const auto whole = [&](std::size_t index) { return index < values.size() ? static_cast<int>(values[index]) : 0; };
    return {whole(0), whole(1), values[2], values[3], whole(4) != 0, whole(5), whole(6), whole(7), whole(8), whole(9)};
}

/// A droid has ionic capacity where others have none, and every piece keeps the same gauges in the same order.
std::vector<Gauge> gaugesOf(const UnitRow& row)
{
    const auto gauge = [](Text label, Gauge::Kind kind, int most, int start) {
        return Gauge{std::move(label), kind, static_cast<double>(most), static_cast<double>(start)};
    };
    return {gauge(poolName(Pool::Health, row.body.kind), Gauge::Kind::Strength, row.maximum.health(),
                row.start.health()),
        gauge(TR("combine", "Shield"), Gauge::Kind::Shield, row.maximum.shield, row.start.shield),
        gauge(TR("combine", "Ionic"), Gauge::Kind::Energy, row.maximum.ionic(), row.start.ionic())};
}

Text downSentence(Status status, bool droid)
{
    if (status == Status::Stunned)
        return TR("combine", "%1 is stunned");
    if (status == Status::Disabled)
        return TR("combine", "%1 is disabled");
    return droid ? TR("combine", "%1 is destroyed") : TR("combine", "%1 is killed");
}

EventText describeShot(const Prepared& prepared, const Cast& cast, const Event& event, const ShotRecord& shot)
{
    const Text target = cast.pieces[event.target].name;
    const Weapon& weapon = prepared.rowOf(event.actor).guns[shot.gun].weapon;
    EventText text{{}, {TR("combine", "< %1").with(fixed(shot.needed * 100, 1)), fixed(shot.rolled * 100, 1), {}}};
    if (static_cast<Happening>(event.kind) == Happening::Miss) {
        text.sentence = TR("combine", "%1 misses %2").with(weapon.name, target);
        return text;
    }
    const UnitKind kind = prepared.rowOf(event.target).body.kind;
    const Text blow = (shot.critical ? TR("combine", "%1 hits %2 critically") : TR("combine", "%1 hits %2"))
                          .with(weapon.name, target);
    text.landed = shot.shieldLost + shot.poolLost > 0;
    text.sentence = text.landed
        ? TR("combine", "%1: %2 %3 left").with(blow, shot.poolLeft, poolName(weapon.type->pool, kind))
        : TR("combine", "%1, to no effect").with(blow);
    if (shot.shieldLost > 0 && shot.poolLost == 0)
        text.sentence = TR("combine", "%1: the shield takes it").with(blow);
    text.columns.back() = shot.damage;
    return text;
}

} // namespace

Cast castOf(const Prepared& prepared)
{
    const std::vector<std::string> shot{"gun", "range", "needed", "rolled"};
    std::vector<std::string> hit = shot;
    hit.insert(hit.end(), {"critical", "damageRoll", "damage", "shieldLost", "poolLost", "poolLeft"});
    Cast cast{.states = {{}, TR("combine", "dead"), TR("combine", "stunned"), TR("combine", "disabled")},
        .kinds = {{"round", TR("combine", "Rounds"), {"range", "minutes"}}, {"attack", TR("combine", "Attacks")},
            {"volley", TR("combine", "Volleys"), {"shots", "damagingShots", "damage", "xp"}},
            {"miss", TR("combine", "Misses"), shot}, {"hit", TR("combine", "Hits"), hit},
            {"wasted", TR("combine", "Shots with no target"), {"gun", "shots"}},
            {"down", TR("combine", "Units put out"), {"status"}}, {"exposed", TR("combine", "Leaders exposed")},
            {"recovery", TR("combine", "Recovery"), {"shield", "hp", "ionic"}}},
        .columns = {TR("combine", "Needed"), TR("combine", "Rolled"), TR("combine", "Damage")}};

    for (const Unit& unit : prepared.units()) {
        const UnitRow& row = prepared.setup().rows[unit.row];
        cast.pieces.push_back({row.label, row.ref, gaugesOf(row), static_cast<int>(unit.status)});
    }
    numberNamesakes(cast.pieces);
    return cast;
}

EventText describeEvent(const Prepared& prepared, const Cast& cast, const Event& event, std::span<const double> values)
{
    const auto name = [&](int piece) { return cast.pieces[piece].name; };
    const auto party = [&](int piece) { return prepared.setup().parties[cast.pieces[piece].row.group].name; };
    const auto whole = [&](std::size_t index) { return static_cast<int>(values[index]); };
    switch (static_cast<Happening>(event.kind)) {
    case Happening::Round:
        if (whole(1) == 0)
            return {TR("combine", "Round %1, at range %2").with(event.round, whole(0))};
        return {TR("combine", "Round %1, at range %2, after %3").with(event.round, whole(0), duration(values[1] * 60))};
    case Happening::Attack:
        return {TR("combine", "Attack by %1 on %2").with(party(event.actor), party(event.target))};
    case Happening::Volley:
        return {TR_N("combine", "%1: %2 of %n shot(s) hurt, %3 XP")
                    .with(name(event.actor), whole(1), whole(3))
                    .count(whole(0)),
            {{}, {}, whole(2)}, whole(2) > 0};
    case Happening::Miss:
    case Happening::Hit:
        return describeShot(prepared, cast, event, shotIn(values));
    case Happening::Wasted:
        return {TR_N("combine", "%1 has no target left for %n shot(s)")
                .with(prepared.rowOf(event.actor).guns[whole(0)].weapon.name)
                .count(whole(1))};
    case Happening::Down:
        return {
            downSentence(static_cast<Status>(whole(0)), prepared.units()[event.target].isDroid).with(name(event.target)),
            {}, true};
    case Happening::Exposed:
        return {TR("combine", "The leader, %1, is exposed").with(name(event.target))};
    case Happening::Recovery:
        break;
    }
    const UnitKind kind = prepared.rowOf(event.actor).body.kind;
    const auto gain = [&](std::size_t index, const Text& pool) {
        return whole(index) > 0 ? Text::join({whole(index), pool}, " ") : Text();
    };
    const Text gains = Text::join({gain(0, TR("combine", "shield")), gain(1, poolName(Pool::Health, kind)),
        gain(2, poolName(Pool::Ionic, kind))});
    return {gains.empty() ? TR("combine", "%1 starts up again").with(name(event.actor))
                          : TR("combine", "%1 regains %2").with(name(event.actor), gains)};
}

std::vector<Step> explainEvent(const Prepared& prepared, const Event& event, std::span<const double> values)
{
    const auto kind = static_cast<Happening>(event.kind);
    if (kind != Happening::Hit && kind != Happening::Miss)
        return {};
    const ShotRecord shot = shotIn(values);
    const UnitRow& shooter = prepared.rowOf(event.actor);
    const UnitRow& target = prepared.rowOf(event.target);
    const Gun& gun = shooter.guns[shot.gun];

    std::vector<Step> steps = aimSteps(shooter, gun, target, shot.range, prepared.conditions().fullAtOptimum);
    steps.push_back({TR("combine", "Roll"),
        TR("combine", "%1 against %2").with(fixed(shot.rolled * 100, 2), fixed(shot.needed * 100, 2)),
        kind == Happening::Hit ? TR("combine", "hit") : TR("combine", "miss")});
    if (kind == Happening::Miss)
        return steps;

    const double base = shot.critical ? gun.die.critical() : gun.die.normal(shot.damageRoll);
    if (shot.critical) {
        steps.push_back({TR("combine", "Critical hit"),
            TR("combine", "%1 × the maximum of %2").with(plain(1.5), gun.weapon.maxDamage), plain(base)});
    } else {
        steps.push_back({TR("combine", "Damage roll"),
            TR("combine", "from %1 to %2").with(gun.weapon.minDamage, gun.weapon.maxDamage), shot.damageRoll});
        steps.push_back(skillBonusStep(gun, base));
    }
    addReductionSteps(steps, gun, target, base);
    steps.push_back({TR("combine", "Rounded at random"), {}, shot.damage});
    if (shot.shieldLost > 0)
        steps.push_back({TR("combine", "Taken from the shield"), {}, shot.shieldLost});
    steps.push_back({TR("combine", "Taken from %1").with(poolName(gun.weapon.type->pool, target.body.kind)),
        TR("combine", "%1 → %2").with(shot.poolLeft + shot.poolLost, shot.poolLeft), shot.poolLost});
    return steps;
}

void logShot(Log& log, int shooter, int target, const ShotRecord& shot)
{
    if (shot.rolled >= shot.needed) {
        log.add(Happening::Miss, 2, shooter, target, {logged(shot.gun), logged(shot.range), shot.needed, shot.rolled});
        return;
    }
    log.add(Happening::Hit, 2, shooter, target,
        {logged(shot.gun), logged(shot.range), shot.needed, shot.rolled, logged(shot.critical), logged(shot.damageRoll),
            logged(shot.damage), logged(shot.shieldLost), logged(shot.poolLost), logged(shot.poolLeft)});
}

void logUnit(Log& log, int piece, const Unit& unit)
{
    log.change(piece, static_cast<int>(PoolGauge::Health), unit.pools.health());
    log.change(piece, static_cast<int>(PoolGauge::Shield), unit.pools.shield);
    log.change(piece, static_cast<int>(PoolGauge::Ionic), unit.pools.ionic());
    log.change(piece, Change::state, static_cast<int>(unit.status));
}

} // namespace muster::combine
