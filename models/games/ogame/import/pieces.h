// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/import/mail.h"
#include "models/games/ogame/import/tokens.h"

namespace muster::ogame {

/// One message of a pasted text, or a part of one that names a place of its own.
struct Piece
{
    std::span<const Token> tokens;
    bool hasTitle = false; ///< one that Muster knows, of a scan or of anything else
    bool hasCoordinates = false;
    std::optional<Message> otherKind; ///< if its title or its shape shows that it is no scan
};

/// Splits at each title, and where titles are not known, at the line of each new set of coordinates.
std::vector<Piece> piecesOf(std::span<const Token> tokens);

} // namespace muster::ogame
