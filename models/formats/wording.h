// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/text.h"

#include <QLocale>
#include <QString>

namespace muster {

/// Translates a text and writes its numbers the local way. The result is plain text, never markup.
QString say(const Text& text);

/// Loads the translations for a locale, and makes it the one that numbers follow.
void useLanguage(const QLocale& locale);
/// Where the translations keep a game's local names, which translations/extract.py gathers from its catalogue.
std::string contextOfNames(const std::string& game);
/// The codes of the languages that Muster has, such as "de".
QStringList spokenLanguages();
/// In that language itself.
QString nameOfLanguage(const QString& language);
/// The system's locale if that speaks the language, or if none is given; else the language's usual one.
QLocale localeFor(const QString& language);

/// Now, written like the time of a scan.
std::string localTime();

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace muster
