// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/log_text.h"

#include "models/games/battletech/fight/recorder.h"
#include "models/games/battletech/fight/map.h"
#include "models/games/battletech/views/steps.h"

namespace muster::battletech {
namespace {

struct Outline
{
    Point corner;
    Point size;
};

/// A mech from behind, and a vehicle from above, so that its left is on the left.
Outline outlineOf(Chassis chassis, int part)
{
    static constexpr std::array<Outline, mostParts> mech{{{{0.39, 0}, {0.22, 0.16}}, {{0.39, 0.16}, {0.22, 0.42}},
        {{0.18, 0.12}, {0.21, 0.42}}, {{0.61, 0.12}, {0.21, 0.42}}, {{0, 0.15}, {0.18, 0.4}},
        {{0.82, 0.15}, {0.18, 0.4}}, {{0.24, 0.6}, {0.23, 0.4}}, {{0.53, 0.6}, {0.23, 0.4}}}};
    static constexpr std::array<Outline, 5> vehicle{{{{0.12, 0}, {0.76, 0.25}}, {{0.12, 0.25}, {0.23, 0.5}},
        {{0.65, 0.25}, {0.23, 0.5}}, {{0.12, 0.75}, {0.76, 0.25}}, {{0.37, 0.33}, {0.26, 0.34}}}};
    if (chassis == Chassis::Turret)
        return {{0.25, 0.25}, {0.5, 0.5}};
    return chassis == Chassis::Mech ? mech[part] : vehicle[part];
}

Piece pieceOf(const Unit& unit)
{
    const bool isMech = unit.chassis == Chassis::Mech;
    const Plating& plating = unit.plating;
    Piece piece{.name = unit.design->label, .row = unit.design->ref, .shape = shapeOf(unit.chassis)};
    piece.gauges = {{TR("battletech", "Armor and structure"), Gauge::Kind::Strength, plating.total(), plating.total()},
        {TR("battletech", "Heat"), Gauge::Kind::Energy, isMech ? unit.stats[Statistic::ShutDownLevel] : 0},
        {TR("battletech", "Instability"), Gauge::Kind::Shield, isMech ? unit.design->stability : 0}};
    for (int part = 0; part < std::ssize(partKeys(unit.chassis)); ++part) {
        piece.gauges.insert(piece.gauges.end(),
            {{TR("battletech", "Armor"), Gauge::Kind::Shield, plating.armor[part], plating.armor[part]},
                {TR("battletech", "Rear armor"), Gauge::Kind::Shield, plating.rearArmor[part], plating.rearArmor[part]},
                {TR("battletech", "Structure"), Gauge::Kind::Strength, plating.structure[part],
                    plating.structure[part]}});
        if (plating.structure[part] <= 0)
            continue;
        const Outline outline = outlineOf(unit.chassis, part);
        piece.body.push_back(
            {partName(unit.chassis, part), outline.corner, outline.size, {gaugeOf(part, 0), gaugeOf(part, 2)}});
        if (hasRearArmor(unit.chassis, part))
            piece.body.back().gauges = {gaugeOf(part, 0), gaugeOf(part, 1), gaugeOf(part, 2)};
    }
    return piece;
}

std::vector<EventKind> eventKinds()
{
    std::vector<std::string> volley{"gun", "distance", "chance", "shots", "hits", "damage", "guard", "streak"};
    for (std::size_t cause = 0; cause < causeCount; ++cause)
        volley.emplace_back(keyOf(static_cast<Cause>(cause)));
    return {{"round", TR("battletech", "Rounds")},
        {"contact", TR("battletech", "Contacts gained"),
            {"distance", "seen", "wasSeen", "level", "roll", "sightLine", "sightRange", "sensorRange", "modifier"}},
        {"contactLost", TR("battletech", "Contacts lost")},
        {"move", TR("battletech", "Moves"), {"deed", "other", "damage", "gait", "metres", "pips", "stoodUp"}},
        {"attack", TR("battletech", "Attacks"), {"damage", "distance", "quadrant", "called", "precise"}},
        {"volley", TR("battletech", "Weapons fired"), volley},
        {"hit", TR("battletech", "Hits by location"),
            {"location", "rear", "hits", "damage", "armorLeft", "structureLeft"}},
        {"critical", TR("battletech", "Critical hits"), {"item", "result"}},
        {"locationLost", TR("battletech", "Locations lost"), {"location"}},
        {"injury", TR("battletech", "Injuries"), {"cause", "injuries", "health"}},
        {"marked", TR("battletech", "Marks left by hits"), {"gun"}},
        {"unsteady", TR("battletech", "Mechs made unsteady"), {"percent"}},
        {"knockdown", TR("battletech", "Knockdowns")},
        {"overheat", TR("battletech", "Overheating"), {"heat", "damage"}},
        {"shutdown", TR("battletech", "Shutdowns"), {"heat"}},
        {"sensorLock", TR("battletech", "Sensor Locks"), {"distance"}},
        {"out", TR("battletech", "Units put out"), {"fate"}}};
}

/// One event, with its values by place.
struct Telling
{
    const Board& board;
    const Event& event;
    std::span<const double> values;

    const Unit& actor() const { return board[event.actor]; }
    const Unit& target() const { return board[event.target]; }
    int whole(std::size_t place) const { return static_cast<int>(values[place]); }
    bool flag(std::size_t place) const { return values[place] != 0; }
    VolleyRecord volley() const
    {
        return {whole(0), values[1], values[2], whole(3), whole(4), values[5], whole(6), flag(7)};
    }
};

Text contactSentence(const Telling& told, const Text& observer, const Text& target)
{
    const Text where = metres(told.values[0]);
    if (told.flag(1))
        return TR("battletech", "%1 sees %2 at %3").with(observer, target, where);
    const Text level = levelName(told.board.rules().detection, told.whole(3));
    return (told.flag(2) ? TR("battletech", "%2 slips from sight; %1 keeps a blip at %3: %4")
                         : TR("battletech", "%1 has %2 on sensors at %3: %4"))
        .with(observer, target, where, level);
}

EventText describeTurn(const Telling& told, const Cast& cast)
{
    const Text& name = cast.pieces[told.event.actor].name;
    Text move = std::array{TR("battletech", "%1 stands still"), TR("battletech", "%1 moves %2"),
        TR("battletech", "%1 jumps %2"), TR("battletech", "%1 sprints %2"),
        TR("battletech", "%1 restarts")}[told.whole(3)];
    move = told.flag(4) ? std::move(move).with(name, metres(told.values[4])) : std::move(move).with(name);
    Text sentence = Text::join({move, told.flag(6) ? TR("battletech", "after getting up") : Text(),
                                   told.flag(5) ? TR("battletech", "(evasion %1)").with(told.whole(5)) : Text()},
        " ");
    const auto deed = static_cast<Deed>(told.whole(0));
    if (deed == Deed::Brace)
        return {TR("battletech", "%1 and braces").with(sentence)};
    if (deed == Deed::None)
        return {sentence};
    const Text& other = cast.pieces[told.whole(1)].name;
    if (deed == Deed::SensorLock)
        return {TR("battletech", "%1 and locks on to %2").with(sentence, other)};
    return {TR("battletech", "%1 and fires at %2").with(sentence, other), {{}, plain(told.values[2], 1)}, told.flag(2)};
}

EventText describeAttack(const Telling& told, const Text& attacker, const Text& target)
{
    const Text attack = std::array{TR("battletech", "%1 attacks %2 at %3"),
        TR("battletech", "%1 attacks %2 at %3, from its left"), TR("battletech", "%1 attacks %2 at %3, from its right"),
        TR("battletech", "%1 attacks %2 at %3, from behind")}[told.whole(2)];
    Text manner = told.flag(3) ? TR("battletech", "with a called shot") : Text();
    if (told.flag(4))
        manner = TR("battletech", "with a Precision Strike");
    return {Text::join({Text(attack).with(attacker, target, metres(told.values[1])), manner}),
        {{}, plain(told.values[0], 1)}, told.flag(0)};
}

EventText describeVolley(const Telling& told)
{
    const VolleyRecord volley = told.volley();
    const std::string& weapon = told.actor().design->itemOf(volley.gun).name;
    Text sentence = TR("battletech", "%1 hits with %2 of %3").with(weapon, volley.hits, volley.shots);
    if (volley.shots == 0)
        sentence = (volley.isStreak ? TR("battletech", "%1 gets no lock, and holds its missiles")
                                    : TR("battletech", "%1 is out of ammunition"))
                       .with(weapon);
    else if (volley.shots == 1 || volley.hits == 0)
        sentence = (volley.hits > 0 ? TR("battletech", "%1 hits") : TR("battletech", "%1 misses")).with(weapon);
    return {sentence, {percent(volley.chance), volley.hits > 0 ? plain(volley.damage, 1) : Text()}, volley.hits > 0};
}

EventText describeHit(const Telling& told)
{
    Text part = partName(told.target().chassis, told.whole(0));
    if (told.flag(1))
        part = TR("battletech", "%1, rear").with(part);
    if (told.whole(2) > 1)
        part = TR("battletech", "%1 × %2").with(part, told.whole(2));
    const Text left = told.flag(4) ? TR("battletech", "%1: %2 armor left").with(part, plain(told.values[4], 1))
                                   : TR("battletech", "%1: %2 structure left").with(part, plain(told.values[5], 1));
    return {left, {{}, plain(told.values[3], 1)}, true};
}

Text harmSentence(const Telling& told, const Text& name)
{
    switch (static_cast<Happening>(told.event.kind)) {
    case Happening::Critical:
        return Text(std::array{TR("battletech", "Critical hit: %1 is damaged"),
                        TR("battletech", "Critical hit: %1 is destroyed"),
                        TR("battletech", "Critical hit: %1 explodes")}[told.whole(1)])
            .with(told.target().design->items[told.whole(0)].name);
    case Happening::PartLost:
        return TR("battletech", "%1 of %2 is destroyed").with(partName(told.target().chassis, told.whole(0)), name);
    case Happening::Injury:
        return TR("battletech", "The pilot of %1 is injured %2: %3 of %4")
            .with(name,
                std::array{TR("battletech", "by a head hit"), TR("battletech", "in the fall"),
                    TR("battletech", "as the torso goes"), TR("battletech", "by the explosion")}[told.whole(0)],
                told.whole(1), told.whole(2));
    case Happening::Marked:
        return TR("battletech", "%1 leaves its mark on %2").with(told.actor().design->itemOf(told.whole(0)).name, name);
    case Happening::Unsteady:
        return TR("battletech", "%1 is unsteady, and loses its evasion").with(name);
    case Happening::Fall:
        return TR("battletech", "%1 is knocked down").with(name);
    default:
        return (static_cast<Fate>(told.whole(0)) == Fate::Destroyed
                ? TR("battletech", "%1 is destroyed")
                : TR("battletech", "%1 is out, its pilot incapacitated"))
            .with(name);
    }
}

std::vector<Step> contactSteps(const Telling& told)
{
    const Detection detection = told.board.rules().detection;
    std::vector<Step> steps{{TR("battletech", "Distance"), {}, metres(told.values[0])},
        {TR("battletech", "Sight"),
            TR("battletech", "the line counts for %1, and sight reaches %2")
                .with(metres(told.values[5]), metres(told.values[6])),
            told.flag(1) ? TR("battletech", "seen") : TR("battletech", "not seen")}};
    if (detection == Detection::Book)
        steps.push_back({TR("battletech", "Sensor roll"),
            TR("battletech", "two dice %1, screens %2").with(told.whole(4), withSign(told.values[8])),
            told.whole(4) + told.whole(8)});
    if (detection == Detection::LowVisibility)
        steps.push_back({TR("battletech", "Score"),
            TR("battletech", "EW check %1, all else %2").with(withSign(told.values[4]), withSign(told.values[8])),
            plain(told.values[4] + told.values[8])});
    if (detection != Detection::LowVisibility || told.event.round > 1)
        steps.push_back({TR("battletech", "Sensors reach"), {}, metres(told.values[7])});
    else
        steps.back() = {TR("battletech", "Sensors"), TR("battletech", "they are off in round 1")};
    steps.push_back({TR("battletech", "Information"), {}, levelName(detection, told.whole(3))});
    return steps;
}

std::vector<Step> volleySteps(const Telling& told)
{
    const VolleyRecord volley = told.volley();
    const Rules& rules = told.board.rules();
    Modifiers modifiers{};
    std::ranges::copy(told.values.subspan(volleyValues), modifiers.begin());
    std::vector<Step> steps = aimSteps(rules.aim, told.actor().pilot.gunnery, modifiers);
    steps.push_back({TR("battletech", "Hits"),
        volley.isStreak ? TR("battletech", "one roll for all") : TR("battletech", "of %1").with(volley.shots),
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

Cast castOf(const Board& board)
{
    Cast cast{.states = {{}, TR("battletech", "destroyed"), TR("battletech", "incapacitated")},
        .kinds = eventKinds(),
        .columns = {TR("battletech", "To hit"), TR("battletech", "Damage")}};
    cast.terrain = terrainOf(board.forces());
    for (const Unit& unit : board.units())
        cast.pieces.push_back(pieceOf(unit));
    numberNamesakes(cast.pieces);
    return cast;
}

EventText describeEvent(const Board& board, const Cast& cast, const Event& event, std::span<const double> values)
{
    const Telling told{board, event, values};
    const Text actor = event.actor >= 0 ? cast.pieces[event.actor].name : Text();
    const Text target = event.target >= 0 ? cast.pieces[event.target].name : Text();
    switch (static_cast<Happening>(event.kind)) {
    case Happening::Round:
        if (event.round == 1 && board.rules().detection == Detection::LowVisibility)
            return {TR("battletech", "Round 1, with all sensors off")};
        return {TR("battletech", "Round %1").with(event.round)};
    case Happening::Contact:
        return {contactSentence(told, actor, target)};
    case Happening::ContactLost:
        return {(told.target().side == Side::Defender ? TR("battletech", "The attackers lose contact with %1")
                                                      : TR("battletech", "The defenders lose contact with %1"))
                .with(target)};
    case Happening::Move:
        return describeTurn(told, cast);
    case Happening::Attack:
        return describeAttack(told, actor, target);
    case Happening::Volley:
        return describeVolley(told);
    case Happening::Hit:
        return describeHit(told);
    case Happening::Overheat:
        return {TR("battletech", "%1 overheats at %2: %3 structure from each location but the head")
                .with(actor, plain(values[0], 0), plain(values[1]))};
    case Happening::ShutDown:
        return {TR("battletech", "%1 shuts down at %2 heat").with(actor, plain(values[0], 0))};
    case Happening::SensorLock:
        return {TR("battletech", "%1 locks its sensors on %2 at %3").with(actor, target, metres(values[0])), {}, true};

    default:
        return {harmSentence(told, target), {}, true};
    }
}

std::vector<Step> explainEvent(const Board& board, const Event& event, std::span<const double> values)
{
    const auto kind = static_cast<Happening>(event.kind);
    if (kind == Happening::Contact)
        return contactSteps({board, event, values});
    return kind == Happening::Volley ? volleySteps({board, event, values}) : std::vector<Step>();
}

} // namespace muster::battletech
