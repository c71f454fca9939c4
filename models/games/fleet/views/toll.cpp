// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/views/toll.h"

#include <cmath>

namespace muster::fleet {

double Toll::toBreak() const
{
    if (fresh.shield == 0)
        return 0;
    const std::int64_t hits = blow.step == 0 ? 0 : (std::int64_t{fresh.shield} + blow.step - 1) / blow.step;
    return blow.step == 0 ? HUGE_VAL : static_cast<double>(hits);
}

std::pair<std::int64_t, std::vector<double>> Toll::deaths() const
{
    if (toBreak() == HUGE_VAL || blow.attack == 0)
        return {};
    std::int64_t safe = 0;
    for (std::int64_t stride = std::int64_t{1} << 33; stride > 0; stride /= 2)
        safe += blow.endure(fresh, safe + stride).survival == 1 ? stride : 0;
    std::vector<double> chances;
    for (double living = 1; living > 1e-15;) {
        const double next = blow.endure(fresh, safe + std::ssize(chances) + 1).survival;
        chances.push_back(living - next);
        living = next;
    }
    return {safe, chances};
}

double Toll::toKill() const
{
    const auto [safe, chances] = deaths();
    auto mean = static_cast<double>(safe);
    for (std::size_t index = 0; index < chances.size(); ++index)
        mean += static_cast<double>(index + 1) * chances[index];
    return chances.empty() ? HUGE_VAL : mean;
}

} // namespace muster::fleet
