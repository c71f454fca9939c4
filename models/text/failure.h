// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/text/text.h"

#include <exception>

namespace muster {

/// Something that the player must be told about: a full disk, a locked library.
class Failure : public std::exception
{
public:
    explicit Failure(Text text)
        : m_text(std::move(text))
    {
    }
    const Text& text() const { return m_text; }
    const char* what() const noexcept override { return m_text.source() ? m_text.source() : "muster::Failure"; }

private:
    Text m_text;
};

/// A failure that the player can mend by changing what they gave.
class BadInput : public Failure
{
public:
    using Failure::Failure;
};

/// Thrown out of long work whose answer is no longer wanted.
class Cancelled : public std::exception
{
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace muster
