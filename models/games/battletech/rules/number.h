// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cmath>
#include <concepts>
#include <type_traits>

// A rule that is written for any `Number` serves both a chart, with one double, and a fight, with the `Lanes` of eight
// enemies or eight spots. It chooses with these in place of branches.

namespace muster::battletech {

/// What comparing two numbers gives.
template<typename Number>
using FlagOf = decltype(Number() < Number());

template<std::floating_point Number>
constexpr Number least(Number one, std::type_identity_t<Number> other)
{
    return one < other ? one : other;
}

template<std::floating_point Number>
constexpr Number most(Number one, std::type_identity_t<Number> other)
{
    return one > other ? one : other;
}

template<std::floating_point Number>
constexpr Number choose(bool condition, Number ifSo, std::type_identity_t<Number> ifNot)
{
    return condition ? ifSo : ifNot;
}

inline double rootOf(double square)
{
    return std::sqrt(square);
}

} // namespace muster::battletech
