// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <string>

namespace muster {

/// The name itself if it is free, and else the next of its series that is: after "Wing 2" comes "Wing 3".
std::string freeName(const std::string& name, const std::function<bool(const std::string&)>& isTaken);
/// One of several that share a name: "Scout 2", or "Wing 2-1" where the name ends in a number of its own.
std::string numbered(const std::string& name, std::size_t number);

} // namespace muster
