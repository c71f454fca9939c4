// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/limits.h"
#include "models/formats/tables/sheet.h"
#include "models/text/failure.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

class Splitter
{
public:
    /// Of a sample, only the columns within the limit are kept, and no more are refused.
    Splitter(QStringView text, QChar separator, int firstLine, bool isSample = false)
        : m_isSample(isSample)
        , m_rest(text)
        , m_separator(separator)
        , m_line(firstLine)
        , m_sheet{.separator = separator.toLatin1()}
    {
    }

    Sheet split()
    {
        while (!m_rest.isEmpty()) {
            const int line = m_line;
            std::vector<Value> cells;
            for (bool more = true; more;) {
                Value cell = cellFrom(m_separator == u'|' ? withoutEmphasis(nextCell()) : nextCell());
                // A spreadsheet may pad its lines far beyond the last column in use.
                if (!cell.isNull() && !m_isSample)
                    checkWidth(cells.size() + 1, line);
                if (cells.size() <= limits::tableColumns)
                    cells.push_back(std::move(cell));
                more = m_rest.startsWith(m_separator);
                m_rest = m_rest.mid(1);
            }
            ++m_line;
            if (!std::ranges::all_of(cells, isRule))
                m_sheet.add(line, std::move(cells));
        }
        return std::move(m_sheet);
    }

private:
    /// Part of the line of dashes under a header in a chat or a wiki.
    static bool isRule(const Value& cell) { return cell.word().find_first_not_of("-:=+") == std::string::npos; }

    /// A table with bars is Markdown, in which a cell may be **bold** or `code`.
    static QString withoutEmphasis(const QString& cell)
    {
        static const QRegularExpression marked(uR"(\A\s*+(\*\*|`)(.+)\1\s*\z)"_s);
        const QRegularExpressionMatch match
            = cell.contains(u'*') || cell.contains(u'`') ? marked.match(cell) : QRegularExpressionMatch();
        return match.hasMatch() ? match.captured(2) : cell;
    }

    bool endsCell(qsizetype at) const
    {
        return at >= m_rest.size() || m_rest[at] == m_separator || m_rest[at] == u'\n';
    }

    qsizetype skipSpaces(qsizetype at) const
    {
        while (at < m_rest.size() && m_rest[at] == u' ')
            ++at;
        return at;
    }

    QString nextCell()
    {
        // Some programs write ="007" to keep a spreadsheet from making it a number.
        const qsizetype start = skipSpaces(0) + (m_rest.startsWith(u"=\"") ? 1 : 0);
        if (m_rest.mid(start).startsWith(u'"')) {
            qsizetype close = m_rest.indexOf(u'"', start + 1);
            while (close >= 0 && m_rest.mid(close).startsWith(u"\"\""))
                close = m_rest.indexOf(u'"', close + 2);
            if (close < 0 && m_separator != u'\t')
                throw BadInput(
                    TR("import", "Line %1 opens a quotation that is never closed. Add the missing mark.").with(m_line));
            // Otherwise the marks are part of a name, such as "Old" Bess.
            if (const qsizetype end = skipSpaces(close + 1); close >= 0 && endsCell(end)) {
                QString quoted = m_rest.sliced(start + 1, close - start - 1).toString();
                m_line += static_cast<int>(quoted.count(u'\n'));
                m_rest = m_rest.mid(end);
                return quoted.replace(u"\"\""_s, u"\""_s);
            }
        }
        qsizetype end = 0;
        while (!endsCell(end))
            ++end;
        return std::exchange(m_rest, m_rest.mid(end)).first(end).toString();
    }

    bool m_isSample;
    QStringView m_rest;
    QChar m_separator;
    int m_line;
    Sheet m_sheet;
};

} // namespace

std::optional<Sheet> readDelimited(const QString& text, const std::function<int(const Sheet&)>& rating)
{
    static const QRegularExpression naming(
        uR"(\A\n*\x22?sep=([^\n\x22])\x22?[,;\t]*\n)"_s, QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype sampleLength = 32'768;
    const QRegularExpressionMatch named = naming.match(text.left(sampleLength));
    const QStringView body = QStringView(text).mid(named.hasMatch() ? named.capturedEnd() : 0);
    const int firstLine = 1 + static_cast<int>(named.captured().count(u'\n'));
    // The added mark closes a quotation that the sample cuts through.
    const QString sample = body.left(sampleLength).toString() + u"\n\"\n\""_s;
    QChar best;
    int bestRating = 0;
    for (const QChar separator : named.hasMatch() ? named.captured(1) : u"\t;,|"_s) {
        int rated = 0;
        for (const QStringView tried : {QStringView(sample), QStringView(sample).chopped(2)}) {
            try {
                rated = rating(Splitter(tried, separator, firstLine, true).split());
                break;
            } catch (const BadInput&) {
                continue;
            }
        }
        if (rated > bestRating) {
            bestRating = rated;
            best = separator;
        }
    }
    if (bestRating == 0)
        return std::nullopt;
    return Splitter(body, best, firstLine).split();
}

} // namespace muster
