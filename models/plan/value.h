// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace muster {

class Value;
struct Field;

/// A number that is known only to lie between two others. Each trial draws it evenly.
struct Span
{
    double from = 0;
    double to = 0;
    double middle = 0; ///< what stands for it wherever one number is needed
    std::string tie; ///< spans of one field that share this name are drawn as one, as those of a split row are
    bool isGuess = false; ///< Muster put it there, for a figure that was not seen

    static Span between(double from, double to, bool isWhole);
    bool operator==(const Span&) const = default;
};

/// Named values in the order they were added. A path such as "research.weapons" reaches into nested fields.
class Fields
{
public:
    // Defined where Field is complete.
    Fields();
    Fields(const Fields& other);
    Fields(Fields&& other) noexcept;
    Fields& operator=(const Fields& other);
    Fields& operator=(Fields&& other) noexcept;
    ~Fields();

    const Value* find(std::string_view path) const;
    /// Null if there is no such field.
    const Value& at(std::string_view path) const;
    /// A null value removes the field.
    void set(std::string_view path, Value value);
    /// Adds a key as it is, dots and all.
    void append(std::string key, Value value);
    Value take(std::string_view key);

    bool empty() const;
    std::vector<Field>::const_iterator begin() const;
    std::vector<Field>::const_iterator end() const;

    /// Order does not count.
    bool operator==(const Fields& other) const;

private:
    std::vector<Field> m_fields;
};

/// Anything that JSON can hold. Asking for the wrong type gives that type's empty value. A span is a number too: its
/// middle.
class Value
{
public:
    using List = std::vector<Value>;

    Value() = default;
    Value(bool flag)
        : m_data(flag)
    {
    }
    template<typename T>
        requires(std::is_arithmetic_v<T> && !std::is_same_v<T, bool>)
    Value(T number)
        : m_data(static_cast<double>(number))
    {
    }
    Value(std::string word)
        : m_data(std::move(word))
    {
    }
    Value(const char* word)
        : m_data(std::string(word))
    {
    }
    Value(List list)
        : m_data(std::move(list))
    {
    }
    Value(Fields fields)
        : m_data(std::move(fields))
    {
    }
    Value(Span span);

    bool isNull() const { return std::holds_alternative<std::monostate>(m_data); }
    bool isFlag() const { return std::holds_alternative<bool>(m_data); }
    bool isNumber() const { return std::holds_alternative<double>(m_data) || isSpan(); }
    bool isSpan() const { return std::holds_alternative<Spanned>(m_data); }
    bool isWord() const { return std::holds_alternative<std::string>(m_data); }
    bool isList() const { return std::holds_alternative<List>(m_data); }
    bool isFields() const { return std::holds_alternative<Fields>(m_data); }

    bool flag() const;
    double number() const;
    const Span& span() const;
    const std::string& word() const;
    const List& list() const;
    const Fields& fields() const;
    /// The field at a path, or null.
    const Value& at(std::string_view path) const;

    bool operator==(const Value& other) const;

private:
    /// Spans are rare, so they do not make every value larger.
    struct Spanned
    {
        std::shared_ptr<const Span> span;
        bool operator==(const Spanned& other) const { return *span == *other.span; }
    };

    std::variant<std::monostate, bool, double, std::string, List, Fields, Spanned> m_data;
};

struct Field
{
    std::string key;
    Value value;
};

Fields fieldsOf(std::initializer_list<Field> fields);
/// A span as a file has it.
Fields fieldsOf(const Span& span);
/// A number or a span, as coerce() reads it back whole. The dash is one that no spreadsheet takes for a date's.
std::string plainFigure(const Value& number);
Value listOf(const std::vector<std::string>& words);

} // namespace muster
