// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/study.h"

#include "models/core/cancelling.h"
#include "models/core/conform.h"

#include "models/core/lookup.h"
#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace muster {

Plan Study::completed(Plan plan) const
{
    complete(plan, *game, *known);
    const std::vector<std::string> used = entriesInUse(plan, *game);
    std::erase_if(plan.catalogue, [&](const Entry& entry) { return std::ranges::count(used, entry.name) == 0; });
    return plan;
}

const Entry* Study::findEntry(const Plan& plan, std::string_view name) const
{
    return entryFor(plan, name, *known, game->schema().scopesOf(plan));
}

std::vector<const Entry*> Study::entries(const Plan& plan) const
{
    std::vector<const Entry*> all = entriesFor(plan, *known, game->schema().scopesOf(plan));
    std::ranges::stable_partition(all, [&](const Entry* entry) { return plan.findEntry(entry->name) == entry; });
    return all;
}

void Study::forEach(std::size_t count, const std::function<void(std::size_t)>& task) const
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                throwIfCancelled(stop);
                task(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const std::size_t workers = threads > 0 ? static_cast<unsigned>(threads) : std::thread::hardware_concurrency();
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(workers, count))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

Problems newProblems(const Problems& before, Problems after)
{
    const auto wording
        = [](const Problem& problem) { return std::string_view(problem.text.source() ? problem.text.source() : ""); };
    std::erase_if(after, [&](const Problem& problem) {
        return problem.severity == Severity::Warning && std::ranges::count(before, wording(problem), wording) > 0;
    });
    return after;
}

double roundedTo(double value, int digits, bool whole)
{
    if (value == 0)
        return 0;
    const double places = digits - 1 - std::floor(std::log10(std::abs(value)));
    // Powers of ten are exact only from 1 up.
    const double scale = std::pow(10, std::abs(places));
    if (places < 0)
        return std::round(value / scale) * scale;
    return whole ? std::round(value) : std::round(value * scale) / scale;
}

} // namespace muster
