// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

#include <map>

namespace muster::testing {

/// A zip archive of these files, by their paths.
QByteArray packed(const std::map<QByteArray, QByteArray>& files);

} // namespace muster::testing
