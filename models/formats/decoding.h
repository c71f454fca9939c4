// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/text.h"

#include <QString>

namespace muster {

inline constexpr const char* usualCodePage = "windows-1252";

struct DecodedText
{
    QString text; ///< as tidied() leaves it
    Text remark; ///< names the encoding, unless all of it was UTF-8
};

/// The one place where a user's bytes become text. A byte that is not part of any letter is read by the code page, so
/// it spoils no other.
DecodedText decodeText(const QByteArray& bytes, const char* codePage = usualCodePage);

/// With "\n" for every line end, and without a chat's code fence or a terminal's colours.
QString tidied(QString text);

} // namespace muster
