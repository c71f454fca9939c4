// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"

// A map as the window and the report draw it, from a plan or from a moment of a replay.

namespace muster {

/// A unit on the map.
struct Counter
{
    enum class Look : std::uint8_t { Solid, Veiled, Blip, Wreck, Handle };

    struct Bar
    {
        Gauge::Kind kind = Gauge::Kind::Strength;
        double share = 0;
    };

    int owner = 0; ///< a piece of a replay, or a token of a deployment
    Text name;
    Shape shape = Shape::Arrow;
    Look look = Look::Solid;
    Point at;
    std::optional<double> heading;
    std::optional<double> throttle; ///< its speed as a share of the most, where the player may set that
    std::vector<Bar> bars;
    double size = 1;
    double radius = 0; ///< of the scenery that a handle belongs to, where that can be resized
};

struct Track
{
    int owner = 0;
    std::vector<Point> points;
};

struct Bounds
{
    Point least;
    Point most;
};

struct MapPicture
{
    Text title;
    Terrain terrain;
    std::vector<std::optional<Side>> sides; ///< of each owner
    std::vector<Counter> counters;
    std::vector<Point>
        unseen; ///< where the counters are that the viewer does not know of, so that the view holds still
    std::vector<Track> tracks;
    std::vector<Mark> marks;
    std::vector<int> legend; ///< the layers worth naming

    std::optional<Side> sideOf(int owner) const { return owner < 0 ? std::nullopt : sides[owner]; }
    /// Around the counters, and the tracks if asked.
    Bounds bounds(bool withTracks = false) const;
};

MapPicture pictureOf(const Plan& plan, const Deployment& deployment);
/// One frame of a replay with a map, with the gauges of `scene`. A `viewer` sees only what that side knows.
MapPicture pictureOf(const Replay& replay, int frame, const Scene& scene, std::optional<Side> viewer = {});
/// The end of a replay with a map, with every track and without the last shots.
MapPicture aftermathOf(const Replay& replay);
/// The layers that show at any time.
std::vector<int> legendOf(const Replay& replay);

/// Whether a side learns of an event: of all that is done by or to its own units, and of what it sees the enemy do.
bool isKnownTo(const Replay& replay, int event, Side viewer);

/// Where everything stands, for those who cannot see the picture.
Table tabulate(const MapPicture& picture);

/// The gauges that are shown as bars: all but those of the body.
std::vector<int> barsOf(const Piece& piece);

} // namespace muster
