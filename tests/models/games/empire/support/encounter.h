// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"
#include "models/games/empire/plan/settings.h"

#include <QMap>
#include <QStringList>

#include <memory>

namespace muster::testing {

inline constexpr const char* classic = "classic";
inline constexpr const char* geNext = "next";
inline constexpr const char* geArena = "arena";

using CsvRow = QMap<QByteArray, QByteArray>;
/// A file of tests/data/empire.
std::vector<CsvRow> empireTable(const char* name);

/// The columns of a row of a ship table in which a class has other figures.
QStringList differences(const Entry& type, const CsvRow& row);

// Rows of three classes that are the same in every edition: marks 10, DAMF 100, 15,000 tons, acceleration 1,000, warp
// 10, scanners of 100,000, 1,000 points, class 4, and one of every fitting.

/// A player's ship that does only what it is told.
std::string idle(const std::string& fields = {});
std::string captain(const std::string& doctrine, const std::string& fields = {});
std::string cybertron(const std::string& fields = {});
std::string droid(const std::string& fields = {});
std::string planet(const std::string& fields = {});
/// The fields that put a row this far east and south of the middle of sector 3 3.
std::string placedAt(double east, double south = 0);

using Rows = std::vector<std::string>;
Plan spacePlan(const char* edition, const Rows& attackers, const Rows& defenders, const std::string& settings = {});

/// A battle on fixed clocks that a test steps through and reaches into. Unplaced sides are 10,000 apart, with the
/// attackers to the west. Ship 0 moves at 3 s, 6 s, …, ship 1 at 1 s, 4 s, …, and ticks fall at 6 s, 12 s, ….
class Encounter
{
public:
    Encounter(const char* edition, const Rows& attackers, const Rows& defenders, const std::string& settings = {});

    empire::State& state() { return m_state; }
    empire::Ship& ship(int index) { return m_state.ships[index]; }
    empire::Ship& a() { return ship(0); }
    empire::Ship& b() { return ship(1); }
    double gap() { return distanceBetween(a().at, b().at); }

    /// Types commands, with semicolons between them, and returns what became of the last.
    empire::Refusal type(int index, const char* lines);
    void run(int seconds);
    void ticks(int count) { run(count * empire::tickSeconds); }
    /// The mean of what `trial` returns, over fresh starts with other luck.
    double mean(int trials, const std::function<double()>& trial);

    /// The log's sentences, or only those of one kind of event.
    QStringList said(const std::string& kind = {}) const;
    /// The commands that a ship has given, as typed.
    QStringList typed(int index) const;

private:
    void restart(int trial);

    empire::Setup m_setup;
    empire::State m_state;
    Cast m_cast;
    std::optional<Log> m_log;
    std::optional<empire::Recorder> m_recorder;
};

} // namespace muster::testing

/// Compares what a function of the edition gives for classic and for ge-next.
#define COMPARE_EDITIONS(function, inClassic, inNext)                                                                  \
    do {                                                                                                               \
        QCOMPARE((function)(::muster::testing::classic), inClassic);                                                   \
        QCOMPARE((function)(::muster::testing::geNext), inNext);                                                       \
    } while (false)
