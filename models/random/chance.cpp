// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/random/chance.h"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace muster {

double student95(double freedom)
{
    return boost::math::quantile(boost::math::students_t(freedom), 0.975);
}

Chance Chance::sampled(std::int64_t count, std::int64_t runs, double overlap)
{
    const double n = static_cast<double>(runs) / overlap;
    const double p = static_cast<double>(count) / static_cast<double>(runs);
    const double weight = z95 * z95 / n;
    const double centre = (p + weight / 2) / (1 + weight);
    const double spread = z95 * std::sqrt(p * (1 - p) / n + weight / (4 * n)) / (1 + weight);
    return {p, count == 0 ? 0 : centre - spread, count == runs ? 1 : centre + spread};
}

Chance Chance::exact(std::int64_t count, std::int64_t cases)
{
    const double p = static_cast<double>(count) / static_cast<double>(cases);
    return {p, p, p};
}

} // namespace muster
