// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/text/numbering.h"

namespace muster {
namespace {

/// The place of the space before a small number at the end, or npos. A long one is more likely part of the name.
std::size_t endOfStem(const std::string& name)
{
    constexpr std::size_t mostDigits = 2;
    const std::size_t space = name.find_last_not_of("0123456789");
    const bool isNumbered = space != std::string::npos && space > 0 && name[space] == ' ' && space + 1 < name.size()
        && name.size() - space - 1 <= mostDigits;
    return isNumbered ? space : std::string::npos;
}

} // namespace

std::string freeName(const std::string& name, const std::function<bool(const std::string&)>& isTaken)
{
    const std::size_t end = endOfStem(name);
    std::string free = name;
    for (int number = end == std::string::npos ? 1 : std::stoi(name.substr(end)); isTaken(free);)
        free = name.substr(0, end) + " " + std::to_string(++number);
    return free;
}

std::string numbered(const std::string& name, std::size_t number)
{
    return name + (endOfStem(name) == std::string::npos ? " " : "-") + std::to_string(number);
}

} // namespace muster
