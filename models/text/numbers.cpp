// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/text/numbers.h"

#include "models/text/names.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <utility>

namespace muster {
namespace {

struct Suffix
{
    std::string_view letters;
    int exponent;
};

constexpr std::array<Suffix, 9> suffixes{
    {{"mrd", 9}, {"mio", 6}, {"kk", 6}, {"mn", 6}, {"bn", 9}, {"k", 3}, {"m", 6}, {"b", 9}, {"%", -2}}};

bool allDigits(std::string_view text)
{
    return std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

/// A suffix such as k, or what a spreadsheet writes after a large number: E+06. Nothing if there is neither.
std::optional<int> takeExponent(std::string& text)
{
    if (const auto at = text.find_first_of("eE"); at != std::string::npos && at + 1 < text.size()) {
        const std::string power = text.substr(at + (text[at + 1] == '+' || text[at + 1] == '-' ? 2 : 1));
        if (!power.empty() && power.size() <= 2 && allDigits(power))
            return std::stoi(std::exchange(text, text.substr(0, at)).substr(at + 1));
    }
    for (const auto& [letters, exponent] : suffixes) {
        if (text.size() > letters.size() && folded(text.substr(text.size() - letters.size())) == letters) {
            text = trimmed(text.substr(0, text.size() - letters.size()));
            return exponent;
        }
    }
    return std::nullopt;
}

/// Takes the group marks out of "1,234,567". False if they do not stand between threes.
bool ungroup(std::string& whole)
{
    const auto first = whole.find_first_of(".,' ");
    if (first == std::string::npos)
        return allDigits(whole);
    if (first == 0 || first > 3 || (whole.size() - first) % 4 != 0)
        return false;
    const char mark = whole[first];
    for (auto at = first; at < whole.size(); at += 4) {
        if (whole[at] != mark || !allDigits(whole.substr(at + 1, 3)))
            return false;
    }
    std::erase(whole, mark);
    return allDigits(whole);
}

} // namespace

TypedNumber readNumber(std::string_view text, Expect expect, char decimalMark)
{
    constexpr std::size_t longest = 64;
    if (text.size() > longest)
        return {};
    if (double whole = 0; !text.empty() && allDigits(text)) {
        std::from_chars(text.data(), text.data() + text.size(), whole);
        return {TypedNumber::Status::Read, whole};
    }
    std::string digits = replaced(replaced(replaced(trimmed(text), "\u202f", " "), "’", "'"), "−", "-");
    const bool negative = digits.starts_with('-');
    if (negative || digits.starts_with('+'))
        digits.erase(0, 1);
    const std::optional<int> exponent = takeExponent(digits);

    auto point = digits.find_last_of(".,");
    if (point != std::string::npos && digits.find(digits[point]) != point)
        point = std::string::npos;
    const bool mayGroup = point != std::string::npos && !exponent && point == digits.find_first_of(".,' ") && point >= 1
        && point <= 3 && digits.size() - point == 4 && digits[0] != '0';
    const bool ambiguous = mayGroup && expect == Expect::Real && decimalMark == 0;
    if (mayGroup && (expect == Expect::Whole || digits[point] != decimalMark))
        point = std::string::npos;

    std::string whole = digits.substr(0, point);
    const std::string fraction = point == std::string::npos ? std::string() : digits.substr(point + 1);
    if (!ungroup(whole) || !allDigits(fraction) || (whole.empty() && fraction.empty()))
        return {};
    if (ambiguous)
        return {.status = TypedNumber::Status::Ambiguous};

    const std::string scientific = "0" + whole + "." + fraction + "0e" + std::to_string(exponent.value_or(0));
    double value = 0;
    std::from_chars(scientific.data(), scientific.data() + scientific.size(), value);
    return {TypedNumber::Status::Read, negative ? -value : value};
}

std::optional<double> readDuration(std::string_view text, char decimalMark)
{
    static const std::map<std::string, double> units{
        {"d", 86'400}, {"h", 3600}, {"m", 60}, {"min", 60}, {"s", 1}, {"", 1}};
    std::string rest = folded(text);
    const bool isClock = rest.find(':') != std::string::npos;
    double clockUnit = 3600;
    std::optional<double> seconds;
    while (!rest.empty()) {
        const auto digitsEnd = std::min(rest.size(), rest.find_first_not_of("0123456789.,"));
        const auto unitEnd = std::min(rest.size(), rest.find_first_of("0123456789", digitsEnd));
        const std::string unit = rest.substr(digitsEnd, unitEnd - digitsEnd);
        const TypedNumber number = readNumber(rest.substr(0, digitsEnd), Expect::Real, decimalMark);
        const bool unitFits = isClock ? (unit == ":" || unit.empty()) && clockUnit >= 1
                                      : units.contains(unit) && (!unit.empty() || !seconds);
        if (number.status != TypedNumber::Status::Read || !unitFits)
            return std::nullopt;
        seconds = seconds.value_or(0) + number.value * (isClock ? clockUnit : units.at(unit));
        clockUnit /= 60;
        rest.erase(0, unitEnd);
    }
    return seconds;
}

} // namespace muster
