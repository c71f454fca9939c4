// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>
#include <QStringList>

#include <span>
#include <vector>

// A web page as a flat run of tags. The game leaves some open, and a copy may begin or end anywhere.

namespace muster::ogame {

struct Tag
{
    QString name; ///< in lower case, like the attributes' names
    bool isEnd = false;
    QHash<QString, QString> attributes;
    QStringList classes;
    QString textAfter;

    bool hasClass(QStringView wanted) const { return classes.contains(wanted); }
};

using Tags = std::span<const Tag>;

/// Without comments, scripts and styles. Attributes may hold < and >.
std::vector<Tag> tagsOf(const QString& html);

/// From the first tag up to, and without, the one that ends it.
Tags elementAt(Tags tags);
/// The first element of a class; empty if there is none.
Tags elementOfClass(Tags tags, QStringView name);

/// As a browser shows it, with a line for each block.
QString visibleText(Tags tags);

} // namespace muster::ogame
