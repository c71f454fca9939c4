// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

#include <functional>

namespace muster::testing {

inline double secondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

/// Runs `measure` a few times and reports the median of each figure that it returns.
void reportMedians(benchmark::State& state, int repeats, const std::function<std::map<std::string, double>()>& measure);

/// The most memory that a process has held, in MB; 0 where the system does not say.
double peakMegabytes(qint64 process);

} // namespace muster::testing

#define MUSTER_BENCHMARK(function) BENCHMARK(function)->Iterations(1)->Unit(benchmark::kMillisecond)
