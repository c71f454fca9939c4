// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <QStringList>

namespace muster::testing {

struct Run
{
    int code = 0;
    QByteArray out;
    QString errors;

    Value json() const;
};

/// Runs the built program with no display. `words` are split at spaces, except within quotation marks.
Run runMuster(const QString& words, const QByteArray& input = {});

} // namespace muster::testing
