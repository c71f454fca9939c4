// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/failure.h"

#include <QMap>
#include <QString>

// The .MSG files of a MajorBBS board: options of the form NAME {prompt and value} TYPE, with commentary between them.

namespace muster::empire {

struct MsgOption
{
    QString name;
    QString contents; ///< all that is between the braces
    int line = 0;

    /// The value of a number, a flag or a choice.
    QString lastWord() const;
    /// The value of a text, without its colours.
    QString text() const;
    /// A number, or YES or NO as 1 or 0. Throws BadInput.
    qint64 number(qint64 minimum, qint64 maximum) const;
};

struct MsgFile
{
    QList<MsgOption> list;
    QMap<QString, qsizetype> places;

    const MsgOption* find(const QString& name) const;
};

/// Throws BadInput, naming the line, if the file is damaged.
MsgFile readMsgFile(const QString& text);

BadInput damageAt(int line, const Text& fault);

} // namespace muster::empire
