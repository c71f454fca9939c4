// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>
#include <QStringList>

#include <functional>
#include <span>
#include <vector>

// A web page as a flat run of tags. Pages leave some open, and a copy may begin or end anywhere.

namespace muster::html {

struct Tag
{
    QString name; ///< in lower case, like the attributes' names; empty for the start of the page
    bool isEnd = false;
    QHash<QString, QString> attributes;
    QStringList classes;
    QString textAfter;

    bool hasClass(QStringView wanted) const { return classes.contains(wanted); }
};

using Tags = std::span<const Tag>;

/// Hands over each tag in turn, without comments, scripts and styles. Throws BadInput past a limit, and
/// whatever `take` throws.
void readPage(const QString& page, const std::function<void(Tag)>& take);
std::vector<Tag> tagsOf(const QString& page);

/// From the first tag up to, and without, the one that ends it.
Tags elementAt(Tags tags);
/// The first element of a class; empty if there is none.
Tags elementOfClass(Tags tags, QStringView name);

/// As a browser shows it, with a line for each block. The page's styles make blocks of `blockClasses` too.
QString visibleText(Tags tags, const QStringList& blockClasses);

} // namespace muster::html
