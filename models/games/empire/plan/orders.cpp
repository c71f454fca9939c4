// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/orders.h"

#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <sstream>
#include <utility>

namespace muster::empire {
namespace {

/// Capitals are typed as they stand. The other words are arguments, which are optional in brackets.
struct Syntax
{
    Verb verb;
    const char* pattern;
};

constexpr Syntax syntaxes[] = {{Verb::FirePhaser, "PHA bearing [spread]"}, {Verb::LaunchTorpedo, "TOR contact"},
    {Verb::LaunchMissile, "MIS contact [charge]"}, {Verb::LayMine, "MIN fuse"}, {Verb::LaunchDecoy, "DEC"},
    {Verb::LaunchJammer, "JAM"}, {Verb::LaunchZipper, "ZIP"}, {Verb::ShieldsUp, "SHI UP"},
    {Verb::ShieldsDown, "SHI DOWN"}, {Verb::CloakOn, "CLO ON"}, {Verb::CloakOff, "CLO OFF"},
    {Verb::Lock, "LOC contact"}, {Verb::Unlock, "LOC"}, {Verb::ScanShip, "SCA SH contact"},
    {Verb::ScanSector, "SCA SE"}, {Verb::ScanRange, "SCA RA zoom"}, {Verb::ScanLong, "SCA LO"},
    {Verb::Impulse, "IMP impulse [bearing]"}, {Verb::Warp, "WAR warp [bearing]"}, {Verb::TurnBy, "ROT bearing"},
    {Verb::TurnTo, "ROT @heading"}, {Verb::Stop, "STO"}, {Verb::Orbit, "ORB planet"},
    {Verb::SendTroops, "ATT number TRO"}, {Verb::SendFighters, "ATT number FIG"}, {Verb::Maintain, "MAI [password]"},
    {Verb::Destruct, "DES"}, {Verb::Abort, "ABO"}, {Verb::LoadPod, "FLU"}, {Verb::Exit, "X"}};

struct Range
{
    std::string_view argument;
    int minimum;
    int maximum;
};

constexpr Range argumentRanges[]
    = {{"bearing", -180, 180}, {"spread", 0, 5}, {"charge", 1, 50'000}, {"fuse", 1, 50}, {"zoom", 1, 9},
        {"impulse", 0, 99}, {"warp", 0, 382}, {"@heading", 0, 359}, {"planet", 1, 64}, {"number", 1, 1'000'000'000}};

std::vector<std::string> wordsIn(std::string_view line)
{
    std::istringstream stream{std::string(line)};
    std::vector<std::string> words;
    for (std::string word; stream >> word;)
        words.push_back(word);
    return words;
}

bool isKeyword(const std::string& part)
{
    return part.front() >= 'A' && part.front() <= 'Z';
}

/// Three letters identify a word.
bool spells(const std::string& typed, const std::string& keyword)
{
    return folded(typed).substr(0, keyword == "X" ? 2 : std::min<std::size_t>(3, keyword.size()))
        == folded(keyword).substr(0, 3);
}

std::string argumentOf(const std::string& part)
{
    return part.front() == '[' ? part.substr(1, part.size() - 2) : part;
}

const Range* rangeOf(std::string_view argument)
{
    const Range* range = std::ranges::find(argumentRanges, argument, &Range::argument);
    return range == std::end(argumentRanges) ? nullptr : range;
}

std::optional<double> numberIn(std::string_view word, const Range& range)
{
    if (range.argument == "number" && folded(word) == "all")
        return Order::all;
    if (word.starts_with('@') != range.argument.starts_with('@'))
        return std::nullopt;
    word.remove_prefix(word.starts_with('@') || word.starts_with('+') ? 1 : 0);
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || number < range.minimum || number > range.maximum)
        return std::nullopt;
    return number;
}

std::optional<TypedOrder> match(const Syntax& syntax, const std::vector<std::string>& words)
{
    const std::vector<std::string> parts = wordsIn(syntax.pattern);
    if (words.size() > parts.size() || words.size() < parts.size() - (parts.back().front() == '[' ? 1 : 0))
        return std::nullopt;
    TypedOrder typed{{syntax.verb}};
    bool hasFirst = false;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string argument = argumentOf(parts[index]);
        const std::string word = folded(words[index]);
        if (const Range* range = rangeOf(argument)) {
            const std::optional<double> number = numberIn(word, *range);
            if (!number)
                return std::nullopt;
            (std::exchange(hasFirst, true) ? typed.order.second.emplace() : typed.order.first) = *number;
        } else if (argument == "contact") {
            if (word != "@" && (word.size() != 1 || word[0] < 'a' || word[0] >= 'a' + mostContacts))
                return std::nullopt;
            typed.order.contact = word == "@" ? Order::lockedShip : word[0] - 'a';
        } else if (argument == "password") {
            typed.password = word;
        } else if (!spells(word, argument)) {
            return std::nullopt;
        }
    }
    return typed;
}

Text argumentName(const std::string& argument)
{
    static const std::map<std::string, Text> names{{"bearing", TR("empire", "bearing")},
        {"spread", TR("empire", "spread")}, {"contact", TR("empire", "contact")}, {"charge", TR("empire", "charge")},
        {"fuse", TR("empire", "fuse")}, {"zoom", TR("empire", "zoom")}, {"impulse", TR("empire", "impulse")},
        {"warp", TR("empire", "warp")}, {"@heading", TR("empire", "@heading")}, {"planet", TR("empire", "planet")},
        {"number", TR("empire", "number")}, {"password", TR("empire", "password")}};
    return names.at(argument);
}

Text usageOf(const Syntax& syntax)
{
    std::vector<Text> parts;
    std::vector<Text> limits;
    for (const std::string& part : wordsIn(syntax.pattern)) {
        const Text name = isKeyword(part) ? part : argumentName(argumentOf(part));
        parts.push_back(part.front() == '[' ? Text::join({std::string("["), name, std::string("]")}, {}) : name);
        if (const Range* range = rangeOf(argumentOf(part)))
            limits.push_back(TR("empire", "%1 from %2 to %3").with(name, range->minimum, range->maximum));
        else if (part == "contact")
            limits.push_back(TR("empire", "a contact's letter from A to O, or @ for the locked ship"));
    }
    const Text pattern = Text::join(parts, " ");
    return limits.empty() ? pattern : TR("empire", "%1 (%2)").with(pattern, Text::join(limits));
}

} // namespace

TypedOrder readOrder(std::string_view line)
{
    const std::vector<std::string> words = wordsIn(replaced(line, "−", "-"));
    std::vector<Text> usages;
    std::vector<std::string> commands;
    for (const Syntax& syntax : syntaxes) {
        commands.push_back(wordsIn(syntax.pattern).front());
        if (words.empty() || !spells(words.front(), commands.back()))
            continue;
        if (std::optional<TypedOrder> typed = match(syntax, words))
            return *typed;
        usages.push_back(usageOf(syntax));
    }
    const Text given = cited(std::string(line));
    if (usages.empty())
        return {.fault = TR("empire", "%1 is not one of the game's commands. %2")
                    .with(given, suggestion(line.substr(0, 3), commands))};
    return {.fault = TR("empire", "%1 cannot be typed so. Use: %2.").with(given, Text::join(usages, "; "))};
}

std::string spelled(const Order& order)
{
    const Syntax* syntax = std::ranges::find(syntaxes, order.verb, &Syntax::verb);
    std::string line;
    bool hasFirst = false;
    for (const std::string& part : wordsIn(syntax == std::end(syntaxes) ? "" : syntax->pattern)) {
        const std::string argument = argumentOf(part);
        std::string word = isKeyword(part) ? part : std::string();
        if (argument == "contact") {
            word = order.contact == Order::lockedShip ? '@' : static_cast<char>('A' + order.contact);
        } else if (rangeOf(argument)) {
            const std::optional<double> number = std::exchange(hasFirst, true) ? order.second : order.first;
            if (argument == "number" && number == Order::all)
                word = "ALL";
            else if (number && !(argument == "charge" && number == 0))
                word = (argument.starts_with('@') ? "@" : "") + std::to_string(std::llround(*number));
        }
        line += line.empty() || word.empty() ? word : " " + word;
    }
    return line;
}

} // namespace muster::empire
