// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/plan/point.h"
#include "models/text/text.h"

// What a game puts on a map. x grows east and y south, in the game's unit of distance. Headings are degrees clockwise
// from north.

namespace muster {

enum class Shape : std::uint8_t { Arrow, Walker, Hull, Fort, Globe, Spikes };

/// One sort of mark. The map lists the layers in its legend, where each can be hidden.
struct Layer
{
    enum class Figure : std::uint8_t {
        Line, ///< from `at` to `to`
        Wedge, ///< from `at`, `halfAngle` either side of `heading`, out to `radius`
        Ring,
        Disc,
        Square, ///< `radius` is half its side
        Dart, ///< a projectile at `at`, flying toward `to`; hollow unless the stroke is solid
        Spikes, ///< a mine; `radius` is its reach
        Burst,
    };
    enum class Ink : std::uint8_t { Owner, Neutral, Green, Violet, Amber, Blue };
    enum class Stroke : std::uint8_t { Solid, Dashed, Dotted };
    /// What a disc is filled with.
    enum class Texture : std::uint8_t { None, Trees, Contours, Waves, Stones, Tufts, Streaks };

    Text label;
    Figure figure = Figure::Line;
    Ink ink = Ink::Owner;
    Stroke stroke = Stroke::Solid;
    bool isForSelected = false; ///< while a piece is selected, only its own marks show; otherwise all do, faintly
    Texture texture = Texture::None;
};

struct Mark
{
    int layer = 0;
    int owner = -1; ///< a piece of a replay, or a token of a deployment
    Point at;
    Point to;
    double radius = 0;
    double heading = 0;
    double halfAngle = 0;
};

/// What stays the same throughout a battle.
struct Terrain
{
    Text unit; ///< follows a distance: "m"
    double gridStep = 100; ///< the game's own grid, which the map thins out or divides as it zooms
    std::vector<Layer> layers;
    std::vector<Mark> scenery;
    bool hasFog = false; ///< the sides know different things
    bool numbersCells = false; ///< the game names the squares of its grid by column and row
    bool isCrowded = false; ///< on screen, rings and tracks show only for a selected piece
    double darkness = 0; ///< 1 at night
    Text conditions; ///< such as the light and the weather
};

enum class Awareness : std::uint8_t { Unknown, Blip, Seen };

struct Pose
{
    Point at;
    double heading = 0;
    bool isPresent = true;
    bool isVeiled = false; ///< drawn hollow, as under a cloak
    bool jumped = false; ///< it did not travel here, so its track breaks
    Awareness toEnemy = Awareness::Seen;
};

/// The map at one moment of a replay.
struct Frame
{
    double time = 0; ///< seconds where the layout has a clock, and rounds otherwise
    std::vector<Pose> poses; ///< one for each piece
    std::vector<Mark> marks; ///< all that shows now, and what was fired since the frame before
    std::size_t eventsEnd = 0; ///< the log fills in how many events have happened
};

/// Something that the player can drag about: a row, or one record of a setting that has the columns x and y.
struct Token
{
    RowRef row;
    std::string setting;
    int record = 0;
    Text name;
    Shape shape = Shape::Arrow; ///< of a row; a record is only a handle on its scenery
    std::vector<Point> places; ///< one for each unit; dragging any moves the first, and the rest keep station
    std::optional<double> heading;
    double speed = 0;
    double topSpeed = 0; ///< if not 0, the heading's handle also sets the speed, up to this
    std::string speedKey; ///< the row's field for that
    double size = 1; ///< of its counters
    double radius = 0; ///< if not 0, the record has that column too, and its rim can be dragged
};

/// Something that the player can draw: a new record of a setting, with the columns x, y and radius.
struct Brush
{
    int layer = 0;
    std::string setting;
    Fields record;
};

/// The map before the battle.
struct Deployment
{
    Terrain terrain;
    std::vector<Token> tokens;
    std::vector<Brush> brushes;
    std::vector<Mark> marks;
};

} // namespace muster
