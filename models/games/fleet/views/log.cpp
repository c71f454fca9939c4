// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/views/log.h"

#include "models/games/fleet/views/damage.h"

#include <cmath>

namespace muster::fleet {
namespace {

enum class Deed : std::uint8_t { Round, Fire, Volley, Bounce, Shot, Total, Strike };

/// Pieces are the rows that field anything, in plan order.
int pieceOf(const Theatre& theatre, int squadron)
{
    return static_cast<int>(std::count_if(theatre.squadrons.begin(), theatre.squadrons.begin() + squadron,
        [](const Squadron& other) { return other.count > 0; }));
}

int squadronOf(const Theatre& theatre, int piece)
{
    int index = 0;
    for (; theatre.squadrons[index].count == 0 || piece > 0; ++index)
        piece -= theatre.squadrons[index].count > 0 ? 1 : 0;
    return index;
}

void showCount(Log& log, int piece, std::int64_t count)
{
    log.change(piece, 0, static_cast<double>(count));
    log.change(piece, Change::state, count == 0 ? 1 : 0);
}

struct Firepower
{
    double shots = 0;
    double damage = 0;
    double soaked = 0;
    double destroyed = 0;

    void operator+=(const Firepower& other)
    {
        *this = {shots + other.shots, damage + other.damage, soaked + other.soaked, destroyed + other.destroyed};
    }
};

/// Writes one round: each stack's fire, then each side's totals.
class RoundWriter
{
public:
    RoundWriter(Log& log, const Theatre& theatre, Amounts alive, const RoundRecord& record)
        : m_log(log)
        , m_theatre(theatre)
        , m_record(record)
        , m_began(alive)
        , m_alive(std::move(alive))
    {
        for (const int squadron : theatre.squadronOfStack)
            m_pieces.push_back(pieceOf(theatre, squadron));
    }

    void write()
    {
        const Lineup& lineup = m_theatre.lineup;
        std::array<Firepower, 2> sides;
        for (int shooter = 0; shooter < lineup.size(); ++shooter) {
            if (m_began[shooter] == 0)
                continue;
            const std::size_t event = m_log.add(Deed::Fire, 1, m_pieces[shooter], -1, {0, 0, 0, 0, 0});
            Firepower fire;
            for (int target = 0; target < lineup.size(); ++target)
                fire += writeVolley(shooter, target);
            m_log.amend(
                event, {fire.shots, fire.damage, fire.soaked, fire.destroyed, static_cast<double>(m_began[shooter])});
            sides[indexOf(lineup.sideOf(shooter))] += fire;
        }
        for (const Side side : bothSides) {
            const Firepower& fire = sides[indexOf(side)];
            m_log.add(Deed::Total, 1, -1, -1,
                {fire.shots, fire.damage, fire.soaked, fire.destroyed, static_cast<double>(indexOf(side))});
        }
    }

private:
    Firepower writeVolley(int shooter, int target)
    {
        const RoundRecord::Volley& volley = m_record.volleys[shooter * m_theatre.lineup.size() + target];
        if (volley.shots == 0)
            return {};
        const Blow& blow = m_theatre.lineup.blow(shooter, target);
        const double unit = m_theatre.unit;
        const auto shots = static_cast<double>(volley.shots);
        const Firepower fire{
            shots, shots * blow.attack * unit, volley.toll.soaked * unit, static_cast<double>(volley.toll.destroyed)};
        m_log.add(bounces(m_theatre.lineup, shooter, target) ? Deed::Bounce : Deed::Volley, 2, m_pieces[shooter],
            m_pieces[target], {fire.shots, fire.damage, fire.soaked, fire.destroyed});
        const std::int64_t left = m_alive[target] - volley.toll.destroyed;
        for (const RoundRecord::Shot& shot : m_record.shots) {
            if (shot.shooter != shooter || shot.target != target)
                continue;
            m_log.add(Deed::Shot, 3, m_pieces[shooter], m_pieces[target],
                {shot.unit + 1.0, static_cast<double>(shot.before.shield), shot.before.hull * unit,
                    static_cast<double>(shot.after.shield), shot.after.hull * unit});
            m_alive[target] -= shot.before.hull > 0 && shot.after.hull == 0 ? 1 : 0;
            showCount(m_log, m_pieces[target], m_alive[target]);
        }
        m_alive[target] = left;
        showCount(m_log, m_pieces[target], left);
        return fire;
    }

    Log& m_log;
    const Theatre& m_theatre;
    const RoundRecord& m_record;
    Amounts m_began;
    Amounts m_alive;
    std::vector<int> m_pieces;
};

/// A logged shot, in the engine's terms again.
struct LoggedShot
{
    LoggedShot(const Theatre& theatre, const Event& event, std::span<const double> values)
        : shooter(theatre.squadrons[squadronOf(theatre, event.actor)].stack)
        , target(theatre.squadrons[squadronOf(theatre, event.target)].stack)
        , blow(theatre.lineup.blow(shooter, target))
        , before{static_cast<std::int32_t>(values[1]),
              static_cast<std::int32_t>(std::llround(values[2] / theatre.unit))}
        , after{static_cast<std::int32_t>(values[3]), static_cast<std::int32_t>(std::llround(values[4] / theatre.unit))}
        , damage(blow.damageTo(before))
    {
    }

    bool held() const { return before.shield >= blow.needed; }
    bool exploded() const { return after.hull == 0 && damage < before.hull; }

    int shooter;
    int target;
    Blow blow;
    Craft before;
    Craft after;
    std::int32_t damage;
};

EventText describeShot(const Theatre& theatre, const Event& event, std::span<const double> values)
{
    const LoggedShot shot(theatre, event, values);
    const Text name = Text::join({theatre.ofStack(shot.target).label, plain(values[0])}, " ");
    if (shot.before.hull == 0)
        return {TR("fleet", "%1 is already a wreck").with(name)};
    Text sentence = TR("fleet", "%1 has %2 hull left").with(name, plain(values[4]));
    if (shot.after.hull == 0)
        sentence = (shot.exploded() ? TR("fleet", "%1 explodes") : TR("fleet", "%1 is destroyed")).with(name);
    else if (shot.held())
        sentence = (bounces(theatre.lineup, shot.shooter, shot.target) ? TR("fleet", "It bounces off %1")
                                                                       : TR("fleet", "The shield of %1 holds"))
                       .with(name);
    return {sentence, {{}, plain(shot.blow.attack * theatre.unit), shot.after.hull == 0 ? Text(1) : Text()},
        shot.after != shot.before};
}

} // namespace

Cast castOf(const Theatre& theatre)
{
    const std::vector<std::string> fire{"shots", "damage", "soaked", "destroyed"};
    const auto fireAnd = [&](const char* key) {
        std::vector<std::string> keys = fire;
        keys.emplace_back(key);
        return keys;
    };
    Cast cast{.states = {{}, TR("fleet", "gone"), TR("fleet", "absent")},
        .kinds = {{"round", TR("fleet", "Rounds"), {"attackers", "defenders"}},
            {"fire", TR("fleet", "Each stack's fire"), fireAnd("units")}, {"volley", TR("fleet", "Volleys"), fire},
            {"bounce", TR("fleet", "Volleys that bounce"), fire},
            {"shot", TR("fleet", "Single shots"), {"unit", "shieldBefore", "hullBefore", "shieldAfter", "hullAfter"}},
            {"total", TR("fleet", "Each side's totals"), fireAnd("side")},
            {"strike", TR("fleet", "Losses before round 1"), {"destroyed"}}},
        .columns = {TR("fleet", "Shots"), TR("fleet", "Damage"), TR("fleet", "Kills")}};
    for (const Squadron& squadron : theatre.squadrons) {
        const auto count = static_cast<double>(squadron.count);
        if (squadron.count > 0)
            cast.pieces.push_back({squadron.label, squadron.ref,
                {{TR("fleet", "Units"), Gauge::Kind::Strength, count, count}}, squadron.stack < 0 ? 2 : 0});
    }
    return cast;
}

void logOpening(Log& log, const Theatre& theatre, std::span<const std::int64_t> counts)
{
    for (int index = 0; index < std::ssize(counts); ++index) {
        if (const std::int64_t lost = theatre.squadrons[index].count - counts[index]; lost > 0) {
            log.add(Deed::Strike, 0, -1, pieceOf(theatre, index), {static_cast<double>(lost)});
            showCount(log, pieceOf(theatre, index), counts[index]);
        }
    }
}

void logRound(Log& log, const Theatre& theatre, int round, Amounts alive, const RoundRecord& record)
{
    std::array<double, 2> units{};
    for (int stack = 0; stack < std::ssize(alive); ++stack)
        units[indexOf(theatre.lineup.sideOf(stack))] += static_cast<double>(alive[stack]);
    log.setRound(round);
    log.add(Deed::Round, 0, -1, -1, {units[0], units[1]});
    RoundWriter(log, theatre, std::move(alive), record).write();
}

EventText describeEvent(const Campaign& campaign, const Cast& cast, const Event& event, std::span<const double> values)
{
    const auto name = [&](int piece) { return cast.pieces[piece].name; };
    const auto fired = [&](Text sentence) {
        return EventText{std::move(sentence),
            {abridged(values[0]), abridged(values[1]), values[3] > 0 ? abridged(values[3]) : Text()},
            values[3] > 0 || values[1] > values[2]};
    };
    switch (static_cast<Deed>(event.kind)) {
    case Deed::Round:
        return {TR("fleet", "Round %1: %2 against %3").with(event.round, abridged(values[0]), abridged(values[1]))};
    case Deed::Fire:
        return fired(TR("fleet", "%1 × %2").with(abridged(values[4]), name(event.actor)));
    case Deed::Volley:
        return fired(TR("fleet", "at %1").with(name(event.target)));
    case Deed::Bounce: {
        EventText text = fired(TR("fleet", "bounce off %1").with(name(event.target)));
        text.landed = values[3] > 0;
        return text;
    }
    case Deed::Shot:
        return describeShot(campaign.theatre(), event, values);
    case Deed::Total:
        return fired(values[4] == 0 ? TR("fleet", "All attackers") : TR("fleet", "All defenders"));
    case Deed::Strike:
        break;
    }
    return {TR("fleet", "%1 × %2: %3")
                .with(plain(values[0]), name(event.target),
                    campaign.openingLoss(squadronOf(campaign.theatre(), event.target))),
        {{}, {}, abridged(values[0])}, true};
}

std::vector<Step> explainEvent(const Theatre& theatre, const Event& event, std::span<const double> values)
{
    const auto deed = static_cast<Deed>(event.kind);
    if (deed == Deed::Round || deed == Deed::Strike)
        return {};
    std::vector<Step> steps;
    if (event.target >= 0)
        steps = blowSteps(theatre, theatre.squadrons[squadronOf(theatre, event.actor)].stack,
            theatre.squadrons[squadronOf(theatre, event.target)].stack);
    if (deed != Deed::Shot) {
        steps.insert(steps.end(),
            {{TR("fleet", "Shots"), {}, plain(values[0])}, {TR("fleet", "Their attack in all"), {}, plain(values[1])},
                {TR("fleet", "Soaked by shields"), {}, plain(values[2])},
                {TR("fleet", "Destroyed"), {}, plain(values[3])}});
        return steps;
    }
    const LoggedShot shot(theatre, event, values);
    if (shot.before.hull == 0)
        return {{TR("fleet", "Wasted"), TR("fleet", "a unit killed this round still draws fire"), {}}};
    const auto shield = [&](Craft craft) {
        return theatre.lineup.rules.shieldSteps ? percent(craft.shield / 100.0) : plain(craft.shield * theatre.unit);
    };
    const std::int32_t hull = std::max(0, shot.before.hull - shot.damage);
    steps.push_back({TR("fleet", "Shield left"), TR("fleet", "from %1").with(shield(shot.before)), shield(shot.after)});
    steps.push_back({TR("fleet", "Hull left"),
        TR("fleet", "%1 − %2").with(plain(values[2]), plain(shot.damage * theatre.unit)), plain(hull * theatre.unit)});
    if (const double survival = shot.blow.survival(hull, shot.held()); hull > 0 && survival < 1)
        steps.push_back(
            {TR("fleet", "Explosion"), TR("fleet", "below 70 % hull: a chance of %1").with(chance(1 - survival)),
                shot.exploded() ? TR("plan", "yes") : TR("plan", "no")});
    return steps;
}

} // namespace muster::fleet
