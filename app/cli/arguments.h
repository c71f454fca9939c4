// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QCommandLineParser>

namespace muster {

/// Every option of the command line, whichever commands take it.
QList<QCommandLineOption> allOptions();

/// The words after a command's name. Every fault in them is thrown as BadInput.
class Arguments
{
public:
    /// `options` are the names of those that the command takes.
    Arguments(const QStringList& words, const QStringList& options, QString usage);

    /// Exactly this many, or at least this many.
    QStringList operands(int count, bool orMore = false) const;
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    QString text(const char* option) const { return m_parser.value(QLatin1String(option)); }
    QStringList texts(const char* option) const { return m_parser.values(QLatin1String(option)); }
    /// Checked against `spec`, whose key is the option's name.
    Value value(FieldSpec spec) const;
    /// The number in a part of an option's value.
    double number(FieldSpec spec, const QString& text, const Text& label) const;
    std::uint64_t seed() const;
    [[noreturn]] void refuse(const Text& why) const;

private:
    QCommandLineParser m_parser;
    QString m_usage;
};

} // namespace muster
