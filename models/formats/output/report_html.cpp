// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/output/report_html.h"

#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString escaped(const Text& text)
{
    return say(text).toHtmlEscaped();
}

QString sideClass(std::optional<Side> side)
{
    return side ? QString::fromLatin1(keyOf(*side)) : u"neither"_s;
}

constexpr int pageWidth = 820;

constexpr QStringView style = uR"(
body { font: 14px/1.45 system-ui, sans-serif; color: #1d2430; background: #fff; max-width: 820px; margin: 2em auto; padding: 0 1em }
h1 { margin-bottom: 0 } h2 { border-bottom: 1px solid #c9ced6; margin-top: 1.6em } h3 { margin: 1em 0 .3em; font-size: 1em }
p { margin: .3em 0 } p.bullet { display: list-item; margin-left: 1.3em } .note, .muted { color: #626b79 } .strong { font-weight: 600 }
table { border-collapse: collapse; width: 100% } tr { break-inside: avoid } th { background: #eef0f4; text-align: left }
th, td { padding: 3px 8px; border-bottom: 1px solid #e3e6eb; vertical-align: top } .number { text-align: right; white-space: nowrap }
tr.attacker td:first-child { border-left: 3px solid #1f6fc4 } tr.defender td:first-child { border-left: 3px solid #c9560c }
.bar { display: flex; height: 16px; margin: 1em 0 .4em; print-color-adjust: exact }
.bar .attacker { background: #1f6fc4 } .bar .defender { background: #c9560c } .bar .neither { background: #a3aab5 }
.verdict { font-size: 1.3em; font-weight: 600 } .charts { display: flex } figure { flex: 1; margin: 0; break-inside: avoid } figure > svg { width: 100%; height: auto }
.matrix td, .matrix th { text-align: center; print-color-adjust: exact } .matrix tbody th { text-align: left } .current { outline: 2px solid; outline-offset: -2px }
.card { border: 1px solid #c9ced6; padding: 0 .7em .5em; margin: .6em 0; break-inside: avoid } .card table { font-size: .85em } .boxes { margin-right: 1em; overflow-wrap: anywhere }
)";

struct HtmlWriter
{
    const Illustrator& draw;

    QString operator()(const Heading& heading) const { return u"<h2>%1</h2>\n"_s.arg(escaped(heading.text)); }

    QString operator()(const Paragraph& paragraph) const
    {
        constexpr std::array<QStringView, 4> classes{u"plain", u"bullet", u"strong", u"note"};
        return u"<p class=\"%1\">%2</p>\n"_s.arg(
            classes[static_cast<std::size_t>(paragraph.style)], escaped(paragraph.text));
    }

    QString operator()(const Verdict& verdict) const
    {
        QString bar;
        for (const Verdict::Part& part : verdict.parts)
            bar += u"<div class=\"%1\" style=\"flex: %2\"></div>"_s.arg(
                sideClass(part.side), QString::number(part.share * 1000, 'f', 1));
        return u"<div class=\"bar\">%1</div>\n<p class=\"verdict\">%2</p>\n<p><b>%5</b></p>\n<p>%3</p>\n<p class=\"note\">%4</p>\n"_s
            .arg(bar, escaped(verdict.headline()), escaped(Text::join(verdict.costs, " · ")), escaped(verdict.basis),
                escaped(verdict.caveat));
    }

    QString operator()(const Table& table) const
    {
        QString html = table.title.empty() ? QString() : u"<h3>%1</h3>\n"_s.arg(escaped(table.title));
        QStringList alignments;
        html += u"<table>\n<thead><tr>";
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            alignments << (holdsNumbers(table, column) ? u" class=\"number\""_s : QString());
            html += u"<th%1>%2</th>"_s.arg(alignments.back(), escaped(table.columns[column].label));
        }
        html += u"</tr></thead>\n<tbody>\n";
        for (const TableRow& row : table.rows) {
            html += u"<tr class=\"%1%2%3\">"_s.arg(
                sideClass(row.side), row.muted ? u" muted"_s : QString(), row.strong ? u" strong"_s : QString());
            for (qsizetype column = 0; column < alignments.size(); ++column)
                html += u"<td%1>%2</td>"_s.arg(alignments[column], escaped(row.cells[column]));
            html += u"</tr>\n";
        }
        html += u"</tbody>\n</table>\n";
        return table.note.empty() ? html : html + u"<p class=\"note\">%1</p>\n"_s.arg(escaped(table.note));
    }

    QString operator()(const Charts& row) const
    {
        QString html;
        for (const Chart& chart : row.charts)
            html += u"<figure><h3>%1</h3>\n%2</figure>\n"_s.arg(
                escaped(chart.title), draw.chart(chart, pageWidth / static_cast<int>(row.charts.size())));
        return u"<div class=\"charts\">\n%1</div>\n"_s.arg(html);
    }

    QString operator()(const MapFigure& map) const
    {
        return u"<figure><h3>%1</h3>\n%2</figure>\n"_s.arg(escaped(map.picture.title), draw.map(map, pageWidth));
    }

    QString operator()(const Matrix& matrix) const
    {
        QString html = u"<h3>%1</h3>\n<table class=\"matrix\">\n<thead><tr><th>%2</th>"_s.arg(
            escaped(matrix.title), escaped(matrix.corner));
        for (const Text& label : matrix.columns)
            html += u"<th>%1</th>"_s.arg(escaped(label));
        html += u"</tr></thead>\n<tbody>\n";
        for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
            html += u"<tr><th>%1</th>"_s.arg(escaped(matrix.rows[row]));
            for (const Matrix::Cell& cell :
                std::span(matrix.cells).subspan(row * matrix.columns.size(), matrix.columns.size()))
                html += u"<td%1 style=\"background: rgba(%2, %3)\">%4</td>"_s.arg(
                    cell.isCurrent ? u" class=\"current\""_s : QString(),
                    cell.lean > 0 ? u"31, 111, 196"_s : u"201, 86, 12"_s,
                    QString::number(0.4 * std::abs(cell.lean), 'f', 2),
                    escaped(Text::join(cell.lines, "\n")).replace(u'\n', u"<br>"_s));
            html += u"</tr>\n";
        }
        return html + u"</tbody>\n</table>\n<p class=\"note\">%1</p>\n"_s.arg(escaped(matrix.note));
    }

    QString operator()(const Card& card) const
    {
        QString html = u"<h3>%1</h3>\n"_s.arg(escaped(card.title));
        for (const Text& line : card.lines)
            html += (*this)(Paragraph{line});
        html += card.strip.rows.empty() ? QString() : (*this)(card.strip);
        for (const std::vector<Card::Boxes>& unit : card.units) {
            html += u"<p>";
            for (const Card::Boxes& boxes : unit)
                html += u"<span class=\"boxes\">%1 %2</span> "_s.arg(escaped(boxes.caption()),
                    QString(boxes.crossed(), u'☒') + QString(boxes.count() - boxes.crossed(), u'☐'));
            html += u"</p>\n";
        }
        return u"<div class=\"card\">\n%1%2</div>\n"_s.arg(html, (*this)(Paragraph{card.note, Paragraph::Style::Note}));
    }
};

} // namespace

QString htmlOf(const Report& report, const Illustrator& draw)
{
    QString body;
    for (const Block& block : report.blocks)
        body += std::visit(HtmlWriter{draw}, block);
    return u"<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<title>%1</title>\n<style>%2</style>\n</head>\n<body>\n"
           "<h1>%1</h1>\n<p class=\"note\">%3</p>\n%4</body>\n</html>\n"_s.arg(
               escaped(report.title), style, escaped(report.subtitle), body);
}

} // namespace muster
