// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

#include <QHash>
#include <QStringList>

// A table is read alike in whatever language Muster runs, so its words are matched in all that Muster speaks.
namespace muster {

/// The form in which headings are compared: letters and digits alone, in one case.
QString headingKey(const QString& heading);

/// The key of a label in English, and then in each other language.
QStringList keysOf(const Text& label);

bool isSpeltAs(const QString& key, const Text& label);
/// The English names of a game's built-in entries, by the keys of their names in the other languages.
QHash<QString, std::string> entriesByLocalName(const Game& game);

} // namespace muster
