// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/map.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace muster {

/// Fills a disc with trees, waves or the like, so that kinds of ground differ without colour. Sizes are pixels.
void paintTexture(QPainter& painter, Layer::Texture texture, QPointF centre, double radius, QColor ink);

} // namespace muster
