// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/import/mail.h"
#include "models/games/ogame/import/group_builder.h"

namespace muster::ogame {

/// Splits a text into the game's messages, and reads those that are espionage reports: in any layout from the classic
/// one to version 11, or as the message list sums them up, and in any of the game's languages. `otherwise` is what any
/// other piece is taken for, and `isMoon` what the markup round the text has shown.
void readSpyReports(
    const QString& text, Mail& mail, Message otherwise = Message::Unplaced, std::optional<bool> isMoon = {});

/// The name and coordinates in a report's title.
void readHeadline(const QString& title, Sighting& planet);
/// The classes in the lines about the player.
void readClasses(const QString& text, Sighting& planet);

// The notes that a report needs in text and in markup alike.
Text shortenedFigures();
Text takenForPlanet();
Text lootByStanding(bool isBandit);

} // namespace muster::ogame
