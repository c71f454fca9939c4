// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/waiting.h"

#include <QFileInfo>
#include <QMap>
#include <QTest>

#include <memory>

namespace muster::testing {

inline QMap<QString, std::unique_ptr<QObject> (*)()>& suites()
{
    static QMap<QString, std::unique_ptr<QObject> (*)()> known;
    return known;
}

template<typename Suite>
bool registerSuite(const char* file) noexcept
{
    const QString name = QFileInfo(QString::fromUtf8(file)).baseName();
    suites().insert(
        name.left(name.lastIndexOf(u'_')), []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    return true;
}

inline QByteArray distanceMessage(double actual, double expected, double tolerance)
{
    return QByteArray::number(actual, 'g', 10) + " is not within " + QByteArray::number(tolerance) + " of "
        + QByteArray::number(expected, 'g', 10);
}

} // namespace muster::testing

#define MUSTER_SUITE(Suite) const bool registered##Suite = ::muster::testing::registerSuite<Suite>(__FILE__);

/// The main() of a program that tests only these games.
#define MUSTER_TEST_GAMES(...)                                                                                         \
    std::span<const muster::Game* const> muster::allGames()                                                            \
    {                                                                                                                  \
        static const std::vector<const Game*> games{__VA_ARGS__};                                                      \
        return games;                                                                                                  \
    }                                                                                                                  \
    int main(int argc, char* argv[])                                                                                   \
    {                                                                                                                  \
        return muster::testing::runSuite(argc, argv);                                                                  \
    }

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
        ::muster::testing::distanceMessage(actual, expected, tolerance).constData())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(QString(text).contains(QString::fromUtf8(part)),                                                          \
        qUtf8Printable(QString::fromUtf8(part) + QLatin1String(" is not in: ") + QString(text)))
