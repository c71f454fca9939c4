// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/import/group_builder.h"
#include "models/games/ogame/import/mail.h"

// The formats that the importer tells apart.

namespace muster::ogame {

/// "coords;1:100:8|109;6|…", as the game's fleet page gives it, one fleet to a line.
std::vector<Import> readFleetStrings(const QString& text);
/// The fleet page's later export.
Import readFleetJson(const Value& json);

/// An espionage or combat report as the game's API gives it. Throws BadInput for any other answer.
Import readApiReport(const Value& json);

/// The JSON in a link that fills in TrashSim or a simulator like it, or in its base64 alone, perhaps wrapped by a mail
/// program. Empty if the text is neither.
QByteArray prefillIn(const QString& text);
Import readPrefill(const Value& json);

/// Splits a text into the game's messages, and reads those that are espionage reports: in any layout from the classic
/// one to version 11, or as the message list sums them up, and in any of the game's languages. `otherwise` is what any
/// other passage is taken for, and `isMoon` what the markup round the text has shown.
void readSpyReports(
    const QString& text, Mail& mail, Message otherwise = Message::Unplaced, std::optional<bool> isMoon = {});

/// The name and coordinates in a report's title.
void readHeadline(const QString& title, GroupBuilder& planet);
/// The classes in the lines about the player.
void readClasses(const QString& text, GroupBuilder& planet);

// The notes that a report needs in text and in markup alike.
Text shortenedFigures();
Text takenForPlanet();
Text lootByStanding(bool isBandit);

bool looksLikeMarkup(const QString& text);
/// The scans in the markup of a report or of the message list, from version 6 on. Any other page is read by the text
/// that it shows, unless only the markup is wanted.
std::vector<Import> readMarkup(const QString& html, Source kind);

/// How a format writes the classes' bonuses and the other shares.
enum class Shares : std::uint8_t { Fractions, FractionsOrPercents };

/// Takes a universe's settings, under the names of serverData.xml or of a simulator's link, and notes those that bear
/// on an attack and cannot be used.
void readUniverse(const Value& given, Shares shares, Import& found);
Import readServerData(const QString& xml);

} // namespace muster::ogame
