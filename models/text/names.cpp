// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/text/names.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>
#include <utility>

namespace muster {
namespace {

constexpr std::string_view noBreakSpace = "\u00a0";

std::size_t editDistance(std::string_view from, std::string_view to)
{
    // Two letters swapped are one slip, so the row before last is kept too.
    std::vector<std::size_t> beforeLast;
    std::vector<std::size_t> last;
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0U);
    for (std::size_t row = 1; row <= from.size(); ++row) {
        beforeLast = std::exchange(last, costs);
        costs[0] = row;
        for (std::size_t i = 1; i <= to.size(); ++i) {
            costs[i] = std::min({last[i - 1] + (from[row - 1] == to[i - 1] ? 0 : 1), last[i] + 1, costs[i - 1] + 1});
            if (row > 1 && i > 1 && from[row - 1] == to[i - 2] && from[row - 2] == to[i - 1])
                costs[i] = std::min(costs[i], beforeLast[i - 2] + 1);
        }
    }
    return costs.back();
}

std::string compared(std::string_view name)
{
    constexpr std::size_t longestCompared = 64;
    return folded(name.substr(0, longestCompared));
}

bool abbreviates(const std::string& part, const std::string& whole)
{
    return part.size() > 2 && whole.find(part) != std::string::npos;
}

/// Whether one could be a slip for the other: a part of it, or wrong in no more than about one letter of three.
bool resembles(const std::string& written, const std::string& meant)
{
    return abbreviates(written, meant) || abbreviates(meant, written)
        || editDistance(written, meant) <= std::max<std::size_t>(1, (written.size() + 1) / 3);
}

} // namespace

std::string replaced(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string trimmed(std::string_view text)
{
    const std::string result = replaced(text, noBreakSpace, " ");
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = result.find_first_not_of(blanks);
    return first == std::string::npos ? std::string()
                                      : result.substr(first, result.find_last_not_of(blanks) - first + 1);
}

std::string folded(std::string_view name)
{
    const auto counts = [](char32_t letter) { return letter != ' ' && letter != '_'; };
    std::string result;
    // Nearly every name is ASCII, and a large import compares millions.
    if (std::ranges::all_of(name, [](char letter) { return letter >= ' ' && letter <= '~'; })) {
        for (const char letter : name) {
            if (counts(letter))
                result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        return result;
    }
    UErrorCode error = U_ZERO_ERROR;
    const icu::UnicodeString composed
        = icu::Normalizer2::getNFCInstance(error)->normalize(icu::UnicodeString::fromUTF8(trimmed(name)), error);
    icu::UnicodeString letters;
    for (int at = 0; at < composed.length(); at = composed.moveIndex32(at, 1)) {
        if (counts(composed.char32At(at)))
            letters.append(u_foldCase(composed.char32At(at), U_FOLD_CASE_DEFAULT));
    }
    return letters.toUTF8String(result);
}

std::string nearest(std::string_view name, const std::vector<std::string>& candidates)
{
    const std::string wanted = compared(name);
    std::string best;
    auto bestDistance = std::numeric_limits<std::size_t>::max();
    for (const std::string& candidate : candidates) {
        const std::string other = compared(candidate);
        // A name cut short is nearer than its missing letters suggest.
        const std::size_t distance
            = std::min(2 * editDistance(wanted, other), abbreviates(wanted, other) ? 3 : bestDistance);
        if (distance < bestDistance) {
            bestDistance = distance;
            best = candidate;
        }
    }
    return best;
}

Text suggestion(std::string_view name, const std::vector<std::string>& candidates)
{
    const std::string best = nearest(name, candidates);
    if (!best.empty() && resembles(compared(name), compared(best)))
        return TR("plan", "Did you mean “%1”?").with(best);
    // A far-fetched guess would mislead, but a short list helps.
    constexpr std::size_t mostListed = 20;
    const std::set<std::string> all(candidates.begin(), candidates.end());
    return all.empty() || all.size() > mostListed
        ? Text()
        : TR("plan", "Use one of: %1.").with(Text::join({all.begin(), all.end()}));
}

Text nearestFew(std::string_view name, std::vector<std::string> candidates)
{
    constexpr std::size_t few = 3;
    std::vector<Text> found;
    while (found.size() < few && !candidates.empty()) {
        const std::string best = nearest(name, candidates);
        found.push_back(TR("plan", "“%1”").with(best));
        std::erase(candidates, best);
    }
    return found.empty() ? Text() : TR("plan", "The nearest: %1.").with(Text::join(found));
}

} // namespace muster
