// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

/// A sentence for lupdate to extract. Arguments are %1 to %9; TR_N has a plural form and takes %n from count().
#define TR(context, source) ::muster::Text::message(context, source)
#define TR_N(context, source) ::muster::Text::message(context, source)

namespace muster {

enum class NumberStyle : std::uint8_t {
    Plain, ///< up to `decimals` places, without trailing zeros
    Fixed,
    Short, ///< 12.3 M for large amounts
    Percent,
    Chance, ///< a percentage that reads 0 or 100 only when it is
    SampledChance, ///< a percentage that never reads 0 or 100
    Duration, ///< seconds
};

struct NumberFormat
{
    NumberStyle style = NumberStyle::Plain;
    int decimals = 0;

    bool operator==(const NumberFormat&) const = default;
};

/// Words and numbers that are not yet in any language. They are translated and formatted where they are shown.
class Text
{
public:
    enum class Kind : std::uint8_t { Literal, Number, Message, List };

    Text() = default;
    /// The player's own words, never translated.
    Text(std::string literal);
    Text(const char*) = delete;
    Text(double number, NumberFormat format);
    template<typename T>
        requires(std::is_integral_v<T>)
    Text(T whole)
        : Text(static_cast<double>(whole), {})
    {
    }

    static Text message(const char* context, const char* source);
    /// Empty parts are left out.
    static Text join(std::vector<Text> parts, std::string separator = ", ");

    template<typename... Arguments>
    Text with(Arguments&&... arguments) &&
    {
        (m_arguments.emplace_back(std::forward<Arguments>(arguments)), ...);
        return std::move(*this);
    }
    Text count(std::int64_t n) &&;

    Kind kind() const { return m_kind; }
    bool empty() const;
    const std::string& literal() const { return m_literal; }
    const char* context() const { return m_context; }
    const char* source() const { return m_source; }
    const std::vector<Text>& arguments() const { return m_arguments; }
    /// A number's value, or a plural message's count.
    std::optional<double> number() const { return m_number; }
    NumberFormat format() const { return m_format; }

    bool operator==(const Text&) const = default;

private:
    Kind m_kind = Kind::Literal;
    std::string m_literal;
    const char* m_context = nullptr;
    const char* m_source = nullptr;
    std::vector<Text> m_arguments;
    std::optional<double> m_number;
    NumberFormat m_format;
};

Text plain(double number, int decimals = 2);
Text fixed(double number, int decimals);
Text abridged(double number);
Text percent(double fraction, int decimals = 0);
Text chance(double fraction, int decimals = 1);
Text duration(double seconds);
/// Marks something that rests on a guessed figure.
Text markedIf(bool estimated, Text text);

} // namespace muster
