// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/bench/measure.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QFile>

using namespace Qt::StringLiterals;

namespace muster::testing {

void reportMedians(benchmark::State& state, int repeats, const std::function<std::map<std::string, double>()>& measure)
{
    std::map<std::string, std::vector<double>> readings;
    while (state.KeepRunning()) {
        for (int repeat = 0; repeat < repeats; ++repeat) {
            for (const auto& [name, value] : measure())
                readings[name].push_back(value);
        }
    }
    for (auto& [name, values] : readings) {
        std::ranges::sort(values);
        state.counters[name] = values[values.size() / 2];
    }
}

double peakMegabytes(qint64 process)
{
    QFile status(u"/proc/%1/status"_s.arg(process));
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString::fromUtf8(status.readAll()).section(u"VmHWM:"_s, 1).simplified().section(u' ', 0, 0).toDouble()
        / 1024;
}

} // namespace muster::testing

int main(int argc, char* argv[])
{
    benchmark::Initialize(&argc, argv);
    const muster::testing::Sandbox sandbox(argc, argv, muster::testing::Sandbox::make<QApplication>);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
