// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/text/text.h"

namespace muster {

Text::Text(std::string literal)
    : m_literal(std::move(literal))
{
}

Text::Text(double number, NumberFormat format)
    : m_kind(Kind::Number)
    , m_number(number)
    , m_format(format)
{
}

Text Text::message(const char* context, const char* source)
{
    Text text;
    text.m_kind = Kind::Message;
    text.m_context = context;
    text.m_source = source;
    return text;
}

Text Text::join(std::vector<Text> parts, std::string separator)
{
    std::erase_if(parts, [](const Text& part) { return part.empty(); });
    Text text(std::move(separator));
    text.m_kind = Kind::List;
    text.m_arguments = std::move(parts);
    return text;
}

Text Text::count(std::int64_t n) &&
{
    m_number = static_cast<double>(n);
    return std::move(*this);
}

bool Text::empty() const
{
    return (m_kind == Kind::Literal && m_literal.empty()) || (m_kind == Kind::List && m_arguments.empty());
}

Text plain(double number, int decimals)
{
    return {number, {NumberStyle::Plain, decimals}};
}

Text fixed(double number, int decimals)
{
    return {number, {NumberStyle::Fixed, decimals}};
}

Text abridged(double number)
{
    return {number, {NumberStyle::Short, 0}};
}

Text percent(double fraction, int decimals)
{
    return {fraction, {NumberStyle::Percent, decimals}};
}

Text chance(double fraction, int decimals)
{
    return {fraction, {NumberStyle::Chance, decimals}};
}

Text duration(double seconds)
{
    return {seconds, {NumberStyle::Duration, 0}};
}

Text markedIf(bool estimated, Text text)
{
    return estimated ? Text::join({std::move(text), std::string("≈")}, "\u00a0") : std::move(text);
}

} // namespace muster
