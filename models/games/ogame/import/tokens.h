// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <vector>

namespace muster::ogame {

/// A piece of an espionage report's text.
struct Token
{
    enum class Kind : std::uint8_t {
        Term, ///< a name or heading of the game's, in any of its languages
        Words, ///< any other run of words
        Number,
        Percent,
        Coordinates,
        Clock, ///< a date or a time of day
    };

    Kind kind = Kind::Words;
    QString text;
    std::string meaning; ///< of a term: an id such as "204", or a key such as "fleet"
    double value = 0;
    bool isShortened = false; ///< as in 1.5Mn
    int line = 1;
    qsizetype start = 0;
    int wordCount = 1;
    bool startsPhrase = true; ///< no other word stands just before it
    bool isLabel = false; ///< a colon follows it
};

/// Without their brackets.
std::string bareCoordinates(const Token& coordinates);
/// Names match by the longest first, whatever their case, accents, apostrophes and spaces.
std::vector<Token> tokensOf(const QString& text);

} // namespace muster::ogame
