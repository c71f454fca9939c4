// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/output/report_text.h"

#include "models/analysis/tables.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"

#include <QRegularExpression>
#include <utility>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// One way to mark text up. Each pattern has a %1.
struct Markup
{
    QString title;
    QString heading; ///< empty to underline it
    QString strong;
    QString note;
    QString bullet;
    QString code;
    QString (*inLine)(QString);
    QString (*inCode)(QString);
};

QString asItIs(QString text)
{
    return text;
}

/// A space of no width is not seen, and keeps a mark from meaning anything.
QString withoutMentions(QString text)
{
    return text.replace(u'@', u"@\u200b"_s).replace(u'`', u"`\u200b"_s);
}

QString escapedForMarkdown(QString text)
{
    static const QRegularExpression marks(uR"(([\\`*_~|<>\[\]#&]|^[-+]|(?<=^\d|^\d\d)[.)](?= )|:(?=[^\s\d])))"_s);
    return withoutMentions(text.replace(marks, uR"(\\1)"_s));
}

QString withoutTags(QString text)
{
    return text.replace(u'[', u"[\u200b"_s);
}

class TextWriter
{
public:
    explicit TextWriter(Markup markup)
        : m_markup(std::move(markup))
    {
    }

    QString write(const Report& report, bool withPictures)
    {
        line(m_markup.title, report.title);
        line(m_markup.note, report.subtitle);
        m_text += u'\n';
        for (std::size_t index = 0; index < report.blocks.size(); ++index) {
            const Block& block = report.blocks[index];
            const bool isPicture = std::holds_alternative<Charts>(block) || std::holds_alternative<MapFigure>(block);
            if (!isPicture || (withPictures && report.briefBlocks < report.blocks.size()))
                std::visit([this](const auto& part) { add(part); }, block);
        }
        return m_text.replace(QChar::Nbsp, u' ');
    }

private:
    void line(const QString& pattern, const Text& text)
    {
        if (!text.empty())
            m_text += pattern.arg(m_markup.inLine(printable(say(text)).trimmed())) + u'\n';
    }

    void add(const Heading& heading)
    {
        m_text += u'\n';
        line(m_markup.heading.isEmpty() ? u"%1\n"_s + QString(say(heading.text).size(), u'=') : m_markup.heading,
            heading.text);
    }

    void add(const Paragraph& paragraph)
    {
        const std::array patterns{u"%1"_s, m_markup.bullet, m_markup.strong, m_markup.note};
        line(patterns[static_cast<std::size_t>(paragraph.style)], paragraph.text);
    }

    void add(const Verdict& verdict)
    {
        line(m_markup.strong, verdict.headline());
        line(u"%1"_s, verdict.caveat);
        line(u"%1"_s, Text::join(verdict.costs, " · "));
        line(m_markup.note, verdict.basis);
    }

    void add(Table table)
    {
        m_text += u'\n';
        line(m_markup.strong, std::exchange(table.title, {}));
        const Text note = std::exchange(table.note, {});
        m_text += m_markup.code.arg(m_markup.inCode(alignedText(table)));
        line(m_markup.note, note);
    }

    void add(const Matrix& matrix) { add(tabulate(matrix)); }
    void add(const MapFigure& map) { add(tabulate(map.picture)); }

    void add(const Charts& row)
    {
        for (const Chart& chart : row.charts) {
            Table table = tabulate(chart, chart.chosenSeries());
            table.note = chart.style == Chart::Style::Lines ? chart.y.label : Text();
            add(std::move(table));
        }
    }

    void add(const Card& card)
    {
        m_text += u'\n';
        line(m_markup.strong, card.title);
        for (const Text& text : card.lines)
            line(u"%1"_s, text);
        if (!card.strip.rows.empty())
            m_text += m_markup.code.arg(m_markup.inCode(alignedText(card.strip)));
    }

    Markup m_markup;
    QString m_text;
};

} // namespace

QString plainTextOf(const Report& report)
{
    const QString same = u"%1"_s;
    return TextWriter({same, {}, same, same, u"- %1"_s, same, asItIs, asItIs}).write(report, true);
}

QString markdownOf(const Report& report)
{
    // Two spaces end a line in the Markdown of other sites.
    return TextWriter({u"# %1"_s, u"## %1"_s, u"**%1**  "_s, u"*%1*  "_s, u"- %1"_s, u"```\n%1```\n"_s,
                          escapedForMarkdown, withoutMentions})
        .write(report, false);
}

QString bbCodeOf(const Report& report)
{
    return TextWriter({u"[b][u]%1[/u][/b]"_s, u"[b][u]%1[/u][/b]"_s, u"[b]%1[/b]"_s, u"[i]%1[/i]"_s, u"• %1"_s,
                          u"[code]\n%1[/code]\n"_s, withoutTags, withoutTags})
        .write(report, false);
}

} // namespace muster
