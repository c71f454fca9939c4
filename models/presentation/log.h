// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/map.h"

#include <functional>
#include <span>
#include <type_traits>

namespace muster {

struct Gauge
{
    enum class Kind : std::uint8_t { Strength, Shield, Energy };

    Text label;
    Kind kind = Kind::Strength;
    double maximum = 0;
    double start = 0;
};

/// A part of a body diagram, with its place in a square of side 1. Its gauges are shown there and nowhere else.
struct BodyPart
{
    Text label;
    Point corner;
    Point size;
    std::vector<int> gauges; ///< outermost first; the part is lost with the last
};

/// One thing in the picture of a replay: a unit, or a stack of them.
struct Piece
{
    Text name;
    RowRef row;
    std::vector<Gauge> gauges;
    int startState = 0;
    Shape shape = Shape::Arrow;
    double size = 1; ///< of its counter
    std::vector<BodyPart> body;
};

/// Numbers the pieces that share a name, so that a log never has two of one name.
void numberNamesakes(std::vector<Piece>& pieces);

struct EventKind
{
    std::string id;
    Text label;
    std::vector<std::string> valueKeys;
    bool isIntelligence = false; ///< it tells what the target's enemies know of it, which its own side does not learn
};

struct Event;

/// What one event did to its target.
struct Harm
{
    double damage = 0;
    double overkill = 0; ///< the part of it that found nothing left to take
};

/// What a game's replays are made of.
struct Cast
{
    std::vector<Piece> pieces;
    std::vector<Text> states; ///< the first is "in the fight"
    std::vector<EventKind> kinds;
    std::vector<Text> columns; ///< beside the sentence of an event
    std::optional<Terrain> terrain; ///< if the log has frames for a map

    // For the story of a battle
    Harm (*harmOf)(const Event&, std::span<const double> values)
        = nullptr; ///< each point of damage counts in one event
    bool hasStacks = false; ///< a piece's first gauge is the number of its units
    bool actsByGroup = false; ///< an actor stands for its whole group
    int leftState = -1; ///< that of a piece that went of its own accord
};

struct Event
{
    std::uint8_t kind = 0;
    std::uint8_t depth = 0; ///< it belongs to the last event of lesser depth
    std::uint8_t valueCount = 0;
    int round = 0;
    int actor = -1; ///< pieces
    int target = -1;
    std::uint32_t firstValue = 0;
    std::uint32_t changesEnd = 0; ///< the changes up to here have happened once this event has
};

struct Change
{
    static constexpr int state = -1;

    int piece = 0;
    int gauge = 0; ///< or `state`
    double before = 0;
    double after = 0;
};

/// The state and gauges of every piece at one moment.
class Scene
{
public:
    explicit Scene(const Cast& cast);

    double value(int piece, int gauge) const { return m_values[m_offsets[piece] + gauge]; }
    void set(int piece, int gauge, double value) { m_values[m_offsets[piece] + gauge] = value; }

private:
    std::vector<int> m_offsets;
    std::vector<double> m_values;
};

/// A number, flag or enumerator as a log holds it.
template<typename Figure>
constexpr double logged(Figure figure)
{
    if constexpr (std::is_enum_v<Figure>)
        return static_cast<int>(figure);
    else
        return static_cast<double>(figure);
}

/// The record of one trial: numbers only, to be put into words when they are looked at.
class Log
{
public:
    static constexpr std::size_t mostEvents = 3'000'000;
    static constexpr std::size_t mostDrawn = 2'000'000; ///< poses and marks

    /// With `onPart`, it holds only some thousand events at a time, and calls that before it forgets them.
    explicit Log(const Cast& cast, std::function<void()> onPart = {})
        : m_onPart(std::move(onPart))
        , m_scene(cast)
    {
    }

    void setRound(int round) { m_round = round; }
    /// Returns the event's number. Games write through their EventList.
    std::size_t add(Event event, std::span<const double> values);
    /// The event must be the last of depth 0, or come after that.
    void amend(std::size_t event, std::span<const double> values);
    /// Records what the latest event did to a piece.
    void change(int piece, int gauge, double value);

    /// Records the map as the events so far have left it. The first frame comes before any event.
    void addFrame(Frame frame);

    const std::vector<Frame>& frames() const { return m_frames; }
    const std::vector<Event>& events() const { return m_events; }
    const std::vector<Change>& changes() const { return m_changes; }
    std::span<const double> values(const Event& event) const
    {
        return {m_values.data() + event.firstValue, event.valueCount};
    }
    /// The battle went on past the last event.
    bool isCutShort() const { return m_cutShort; }

private:
    std::function<void()> m_onPart;
    std::size_t m_forgotten = 0;
    std::vector<Event> m_events;
    std::vector<double> m_values;
    std::vector<Change> m_changes;
    std::vector<Frame> m_frames;
    std::size_t m_drawn = 0;
    Scene m_scene;
    int m_round = 0;
    bool m_cutShort = false;
};

} // namespace muster
