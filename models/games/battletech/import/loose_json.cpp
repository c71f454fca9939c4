// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/loose_json.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <charconv>
#include <utility>

namespace muster::battletech {
namespace {

class LooseParser
{
public:
    explicit LooseParser(std::string_view text)
        : m_text(text)
    {
    }

    Value whole()
    {
        if (peek() == 0)
            throw BadInput(TR("battletech", "It is empty. Check that it is the right file."));
        Value value = read(0);
        if (peekPastCommas() != 0)
            fail(TR("battletech", "there is more after the end"));
        return value;
    }

private:
    [[noreturn]] void fail(const Text& fault) const
    {
        const std::string_view before = m_text.substr(0, m_at);
        const QString line = QString::fromUtf8(before.substr(before.rfind('\n') + 1));
        throw BadInput(TR("battletech", "Line %1, column %2: %3. Mend the file there, or get it again.")
                .with(std::ranges::count(before, '\n') + 1, line.size() + 1, fault));
    }

    [[noreturn]] void failPast(const Text& limit) const
    {
        fail(TR("battletech", "this is past the limit of %1").with(limit));
    }

    /// The next letter that is no space or comment; 0 at the end.
    char peek()
    {
        for (; m_at < m_text.size(); ++m_at) {
            const char letter = m_text[m_at];
            if (static_cast<unsigned char>(letter) <= ' ')
                continue;
            const std::string_view opening = letter == '/' ? m_text.substr(m_at, 2) : std::string_view();
            if (opening == "//") {
                m_at = std::min(m_text.find('\n', m_at), m_text.size() - 1);
            } else if (opening == "/*") {
                const std::size_t end = m_text.find("*/", m_at + 2);
                if (end == std::string_view::npos)
                    fail(TR("battletech", "this comment is never closed"));
                m_at = end + 1;
            } else if (m_text.substr(m_at).starts_with("\u00a0")) {
                ++m_at;
            } else {
                return letter;
            }
        }
        return 0;
    }

    char peekPastCommas()
    {
        while (peek() == ',')
            ++m_at;
        return peek();
    }

    Value read(std::size_t depth)
    {
        if (depth > limits::nesting)
            failPast(TR("files", "%1 levels of nesting").with(limits::nesting));
        if (++m_values > limits::values)
            failPast(TR("files", "%1 values in a file").with(limits::values));
        switch (peek()) {
        case '{':
            return readObject(depth);
        case '[':
            return readList(depth);
        case '"':
            return readString();
        case 0:
            fail(TR("battletech", "the file ends too soon"));
        default:
            return readWord();
        }
    }

    Value readObject(std::size_t depth)
    {
        Fields fields;
        std::size_t seen = 0; ///< a bit for each key's hash, so that few need a search for their twin
        for (++m_at; peekPastCommas() != '}';) {
            if (peek() != '"')
                fail(peek() == 0 ? TR("battletech", "the file ends too soon")
                                 : TR("battletech", "a name in quotation marks, or a closing brace, should come here"));
            if (std::cmp_greater_equal(fields.end() - fields.begin(), limits::keysInObject))
                failPast(TR("files", "%1 items in one list or object").with(limits::keysInObject));
            std::string key = lowered(readString());
            if (peek() != ':')
                fail(TR("battletech", "a colon should come here"));
            ++m_at;
            const std::size_t bit = std::size_t{1}
                << (std::hash<std::string>()(key) % std::numeric_limits<std::size_t>::digits);
            if ((std::exchange(seen, seen | bit) & bit) != 0)
                fields.take(key);
            Value value = read(depth + 1);
            fields.append(std::move(key), std::move(value));
        }
        ++m_at;
        return fields;
    }

    Value readList(std::size_t depth)
    {
        Value::List list;
        for (++m_at; peekPastCommas() != ']';)
            list.push_back(read(depth + 1));
        ++m_at;
        return list;
    }

    std::string readString()
    {
        const std::size_t opening = m_at++;
        std::string text;
        for (std::size_t from = m_at; m_at < m_text.size(); ++m_at) {
            const char letter = m_text[m_at];
            if (letter != '"' && letter != '\\')
                continue;
            text += m_text.substr(from, m_at - from);
            if (letter == '"') {
                ++m_at;
                return text;
            }
            readEscape(text);
            from = m_at + 1;
        }
        m_at = opening;
        fail(TR("battletech", "this quotation mark is never closed"));
    }

    /// Stops on its last letter.
    void readEscape(std::string& text)
    {
        QString units;
        std::uint16_t unit = 0;
        constexpr std::size_t length = 6;
        for (std::string_view code = m_text.substr(m_at, length); code.size() == length && code.starts_with("\\u")
            && std::from_chars(code.data() + 2, code.data() + length, unit, 16).ptr == code.data() + length;
            code = m_text.substr(m_at, length)) {
            units += QChar(unit);
            m_at += length;
        }
        if (!units.isEmpty()) {
            text += units.toStdString();
            --m_at;
        } else if (++m_at < m_text.size()) {
            const std::size_t known = std::string_view("ntrbf").find(m_text[m_at]);
            text += known == std::string_view::npos ? m_text[m_at] : "\n\t\r\b\f"[known];
        }
    }

    Value readWord()
    {
        const std::size_t end = std::min(m_text.find_first_of(" \t\n,]}/\"", m_at), m_text.size());
        std::string_view word = m_text.substr(m_at, end - m_at);
        const auto is
            = [&](std::string_view keyword) { return QByteArrayView(word).compare(keyword, Qt::CaseInsensitive) == 0; };
        Value value;
        if (is("true") || is("false")) {
            value = is("true");
        } else if (!is("null")) {
            word.remove_prefix(word.starts_with('+') ? 1 : 0);
            word.remove_suffix(word.ends_with('f') ? 1 : 0);
            double number = 0;
            const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
            if (error != std::errc() || stop != word.data() + word.size() || !std::isfinite(number))
                fail(TR("battletech", "a number, a text in quotation marks, true, false or null should come here"));
            value = number;
        }
        m_at = end;
        return value;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_values = 0;
};

} // namespace

std::string lowered(std::string text)
{
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

std::vector<std::string> wordsIn(const Value& value)
{
    std::vector<std::string> words;
    for (const Value& each : value.isList() ? value.list() : Value::List{value}) {
        if (!each.word().empty())
            words.push_back(each.word());
    }
    return words;
}

Value readLooseJson(const QString& text)
{
    return LooseParser(text.toStdString()).whole();
}

double numberIn(const Value& value)
{
    const double number = value.isWord() ? QByteArray::fromStdString(value.word()).toDouble() : value.number();
    return std::isfinite(number) ? number : 0;
}

bool flagIn(const Value& value)
{
    return value.flag() || folded(value.word()) == "true";
}

Value merged(const Value& whole, const Value& fragment)
{
    if (!whole.isFields() || !fragment.isFields())
        return fragment;
    Fields fields = whole.fields();
    for (const auto& [key, value] : fragment.fields()) {
        const Value before = fields.take(key);
        fields.append(key, value.isNull() ? before : merged(before, value));
    }
    return fields;
}

} // namespace muster::battletech
