// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/map/camera.h"

#include <QFont>
#include <QPalette>
#include <QSet>

class QPainter;

// Draws a MapPicture, the same way for the screen and for paper.

namespace muster {

struct MapStyle
{
    QPalette palette;
    QFont font;
    int selected = -1; ///< an owner
    bool showsHelm = false; ///< the selected counter has a handle for its heading
    QSet<int> hiddenLayers;
    bool isOnPaper = false;
};

/// Night is dark in either theme, and on paper only a tint.
MapStyle underTheSky(MapStyle style, double darkness);

/// Fills the camera's area.
void paintMap(QPainter& painter, const MapPicture& picture, const Camera& camera, const MapStyle& style);

/// Where each entry of the legend goes, from the top left of a strip of this width.
std::vector<QRectF> legendPlaces(const MapPicture& picture, const QFont& font, double width);
double legendHeight(const std::vector<QRectF>& places);
void paintLegend(QPainter& painter, const MapPicture& picture, const QRectF& area, const MapStyle& style);

/// The whole picture with its legend, on white.
void paintMapOnPaper(QPainter& painter, const MapPicture& picture, const QRectF& area);

/// How far the handle for the heading stands from its counter, at rest and at full speed.
constexpr double helmAtRest = 30;
constexpr double helmAtFull = 90;
/// The handle on the rim of a counter that has a radius.
QPointF rimOf(const Counter& counter, const Camera& camera);
QPointF helmOf(const Counter& counter, const Camera& camera);

/// The closest that a map is fitted.
double leastSpanOf(const Terrain& terrain);

} // namespace muster
