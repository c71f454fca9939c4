// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/wording.h"
#include "models/plan/problem.h"

#include <QStringList>

namespace muster {

/// What the item models tell their delegates, beyond Qt's own roles.
enum ItemRole : std::uint16_t {
    DetailsRole = Qt::UserRole, ///< a second line of text
    IconNameRole,
    SideRole, ///< the Side as a number; absent for neither
    MutedRole,
    StrongRole,
    WarningRole, ///< true if a warning leads here
    ShadeRole, ///< 0 to 1
    AsideRole, ///< a few words at the right of the first line
    ColourRole, ///< a curve's place among the colours
    NameRole, ///< a catalogue entry's name
};

constexpr QStringView entryMimeType = u"application/x-muster-entry";
constexpr QStringView rowsMimeType = u"application/x-muster-rows";
constexpr QStringView forcesMimeType = u"application/x-muster-forces";

/// Qt takes a tooltip for markup if it looks like any. This one stays text, and wraps.
inline QString asTooltip(const QString& text)
{
    return text.isEmpty()
        ? text
        : QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

inline QStringList warningsAbout(const Problems& problems, RowRef ref)
{
    QStringList warnings;
    for (const Problem& problem : problems) {
        if (problem.place.scope == Place::Scope::Force && problem.place.ref == ref)
            warnings << say(problem.text);
    }
    return warnings;
}

} // namespace muster
