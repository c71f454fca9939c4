// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/map_picture.h"

#include <algorithm>
#include <set>

namespace muster {
namespace {

void noteLayers(std::set<int>& layers, const std::vector<Mark>& marks)
{
    for (const Mark& mark : marks)
        layers.insert(mark.layer);
}

std::vector<int> layersIn(const MapPicture& picture)
{
    std::set<int> layers;
    noteLayers(layers, picture.terrain.scenery);
    noteLayers(layers, picture.marks);
    return {layers.begin(), layers.end()};
}

/// Fire shows wherever it comes from.
bool isFire(const Layer& layer)
{
    using enum Layer::Figure;
    return layer.figure == Line || layer.figure == Dart || layer.figure == Burst;
}

Awareness awarenessOf(const Pose& pose, Side side, std::optional<Side> viewer)
{
    return viewer.value_or(side) == side ? Awareness::Seen : pose.toEnemy;
}

void addTracks(MapPicture& picture, const Replay& replay, int piece, int lastFrame, std::optional<Side> viewer)
{
    constexpr int mostPoints = 500;
    const int stride = 1 + lastFrame / mostPoints;
    bool isBroken = true;
    for (int frame = 0; frame <= lastFrame; ++frame) {
        const Pose& pose = replay.frames()[frame].poses[piece];
        const bool shows = pose.isPresent && awarenessOf(pose, replay.sideOf(piece), viewer) == Awareness::Seen;
        if (shows && (isBroken || pose.jumped))
            picture.tracks.push_back({piece, {pose.at}});
        else if (shows && (frame % stride == 0 || frame == lastFrame))
            picture.tracks.back().points.push_back(pose.at);
        isBroken = !shows;
    }
}

Counter counterOf(const Piece& about, int piece, const Pose& pose, const Scene& scene)
{
    Counter counter{piece, about.name, about.shape, pose.isVeiled ? Counter::Look::Veiled : Counter::Look::Solid,
        pose.at, pose.heading};
    counter.size = about.size;
    if (scene.value(piece, Change::state) > 0) {
        counter.look = Counter::Look::Wreck;
        return counter;
    }
    for (const int gauge : barsOf(about))
        counter.bars.push_back({about.gauges[gauge].kind, scene.value(piece, gauge) / about.gauges[gauge].maximum});
    return counter;
}

} // namespace

Bounds MapPicture::bounds(bool withTracks) const
{
    std::vector<Point> points = unseen;
    for (const Counter& counter : counters)
        points.insert(points.end(),
            {counter.at - Point{counter.radius, counter.radius} * 0.5,
                counter.at + Point{counter.radius, counter.radius} * 0.5});
    for (const Track& track : withTracks ? std::span(tracks) : std::span<const Track>())
        points.insert(points.end(), track.points.begin(), track.points.end());
    if (points.empty())
        return {};
    const auto [west, east] = std::ranges::minmax(points, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(points, {}, &Point::y);
    return {{west.x, north.y}, {east.x, south.y}};
}

MapPicture pictureOf(const Plan& plan, const Deployment& deployment)
{
    MapPicture picture{.title = TR("map", "At the start"), .terrain = deployment.terrain, .marks = deployment.marks};
    for (int owner = 0; owner < std::ssize(deployment.tokens); ++owner) {
        const Token& token = deployment.tokens[owner];
        picture.sides.emplace_back();
        if (token.row.isRow())
            picture.sides.back() = plan.sideOf(token.row);
        for (const Point& place : token.places) {
            Counter counter{owner, &place == &token.places.front() ? token.name : Text(), token.shape,
                token.row.isRow() ? Counter::Look::Solid : Counter::Look::Handle, place, token.heading};
            counter.size = token.size;
            counter.radius = token.radius;
            if (token.topSpeed > 0)
                counter.throttle = token.speed / token.topSpeed;
            picture.counters.push_back(std::move(counter));
        }
    }
    picture.legend = layersIn(picture);
    return picture;
}

MapPicture pictureOf(const Replay& replay, int frame, const Scene& scene, std::optional<Side> viewer)
{
    const Frame& now = replay.frames()[frame];
    MapPicture picture{.title = replay.timeText(now.time), .terrain = *replay.cast().terrain};
    for (int piece = 0; piece < std::ssize(replay.cast().pieces); ++piece) {
        picture.sides.emplace_back(replay.sideOf(piece));
        addTracks(picture, replay, piece, frame, viewer);
        const Pose& pose = now.poses[piece];
        const Awareness awareness = awarenessOf(pose, replay.sideOf(piece), viewer);
        if (pose.isPresent && awareness == Awareness::Seen)
            picture.counters.push_back(counterOf(replay.cast().pieces[piece], piece, pose, scene));
        else if (pose.isPresent && awareness == Awareness::Blip)
            picture.counters.push_back({.owner = piece, .look = Counter::Look::Blip, .at = pose.at});
        else if (pose.isPresent)
            picture.unseen.push_back(pose.at);
    }
    std::ranges::copy_if(now.marks, std::back_inserter(picture.marks), [&](const Mark& mark) {
        return mark.owner < 0 || isFire(picture.terrain.layers[mark.layer])
            || awarenessOf(now.poses[mark.owner], replay.sideOf(mark.owner), viewer) == Awareness::Seen;
    });
    picture.legend = layersIn(picture);
    return picture;
}

MapPicture aftermathOf(const Replay& replay)
{
    Scene scene(replay.cast());
    replay.move(scene, -1, replay.size() - 1);
    MapPicture picture = pictureOf(replay, static_cast<int>(replay.frames().size()) - 1, scene);
    picture.title
        = TR("map", "Battle %1: %2").with(std::to_string(replay.trial()), replay.describe(replay.size() - 1).sentence);
    std::erase_if(picture.marks,
        [&](const Mark& mark) { return picture.terrain.layers[mark.layer].figure != Layer::Figure::Spikes; });
    picture.legend = layersIn(picture);
    return picture;
}

std::vector<int> legendOf(const Replay& replay)
{
    std::set<int> layers;
    noteLayers(layers, replay.cast().terrain->scenery);
    for (const Frame& frame : replay.frames())
        noteLayers(layers, frame.marks);
    return {layers.begin(), layers.end()};
}

bool isKnownTo(const Replay& replay, int event, Side viewer)
{
    const Event& happened = replay.event(event);
    const auto isOwn = [&](int piece) { return piece >= 0 && replay.sideOf(piece) == viewer; };
    if (replay.kind(event).isIntelligence)
        return !isOwn(happened.target);
    const int subject = happened.target >= 0 ? happened.target : happened.actor;
    if (subject < 0 || isOwn(happened.actor) || isOwn(happened.target))
        return true;
    return replay.frames()[replay.frameAfter(event)].poses[subject].toEnemy == Awareness::Seen;
}

Table tabulate(const MapPicture& picture)
{
    Table table{picture.title,
        {{"unit", TR("map", "Unit")}, {"x", TR("map", "East")}, {"y", TR("map", "South")},
            {.key = "heading", .label = TR("map", "Heading"), .figures = true}}};
    for (const Counter& counter : picture.counters) {
        table.rows.push_back(
            {{counter.look == Counter::Look::Blip ? TR("map", "Contact") : counter.name, plain(counter.at.x, 0),
                 plain(counter.at.y, 0), counter.heading ? plain(*counter.heading, 0) : Text()},
                picture.sideOf(counter.owner), counter.look == Counter::Look::Wreck});
    }
    return table;
}

std::vector<int> barsOf(const Piece& piece)
{
    std::vector<int> bars;
    for (int gauge = 0; gauge < std::ssize(piece.gauges); ++gauge) {
        const auto holdsIt = [gauge](const BodyPart& part) { return std::ranges::count(part.gauges, gauge) > 0; };
        if (piece.gauges[gauge].maximum > 0 && std::ranges::none_of(piece.body, holdsIt))
            bars.push_back(gauge);
    }
    return bars;
}

} // namespace muster
