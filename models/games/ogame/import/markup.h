// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

namespace muster::ogame {

bool looksLikeMarkup(const QString& text);

/// The scans in the markup of a report or of the message list, from version 6 on. Any other page is read by the text
/// that it shows, unless only the markup is wanted.
std::vector<Import> readMarkup(const QString& html, Source kind);

} // namespace muster::ogame
