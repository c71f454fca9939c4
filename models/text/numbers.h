// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace muster {

struct TypedNumber
{
    enum class Status : std::uint8_t { Read, NotANumber, Ambiguous };

    Status status = Status::NotANumber;
    double value = 0;
};

enum class Expect : std::uint8_t { Whole, Real };

/// Reads a number as people type it: 12500, 12,500, 12.500, 12 500, 12.5k, 0,5, 30 %.
/// One mark before exactly three digits groups a whole number. In a real one it is ambiguous, unless `decimalMark`
/// says which mark the writer uses for decimals.
TypedNumber readNumber(std::string_view text, Expect expect, char decimalMark = 0);

/// Seconds, from 1:30 (hours and minutes), 1:30:15, 1d 2h 30m 15s or a bare number of them.
std::optional<double> readDuration(std::string_view text, char decimalMark = 0);

} // namespace muster
