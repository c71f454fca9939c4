// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/tags.h"

#include "models/formats/html_entities.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

/// Returns where the tag ends.
qsizetype readAttributes(QStringView html, qsizetype at, Tag& tag)
{
    const auto takeWhile = [&](const auto& belongs) {
        const qsizetype from = at;
        while (at < html.size() && belongs(html[at]))
            ++at;
        return html.sliced(from, at - from);
    };
    const auto isNext = [&](QChar letter) { return at < html.size() && html[at] == letter; };
    const auto isSpace = [](QChar letter) { return letter.isSpace(); };
    const auto isBare = [](QChar letter) { return !letter.isSpace() && letter != u'>'; };
    for (takeWhile(isSpace); at < html.size() && html[at] != u'>'; takeWhile(isSpace)) {
        const QString name = takeWhile([&](QChar letter) { return isBare(letter) && letter != u'='; }).toString();
        takeWhile(isSpace);
        if (!isNext(u'='))
            continue;
        ++at;
        takeWhile(isSpace);
        const QChar quote = isNext(u'"') || isNext(u'\'') ? html[at++] : QChar();
        const QStringView value
            = quote.isNull() ? takeWhile(isBare) : takeWhile([quote](QChar letter) { return letter != quote; });
        at += isNext(quote) ? 1 : 0;
        tag.attributes.insert(name.toLower(), unescapedHtml(value));
    }
    tag.classes = tag.attributes.value(u"class"_s).simplified().split(u' ', Qt::SkipEmptyParts);
    return std::min(at + 1, html.size());
}

bool breaksLine(const Tag& tag)
{
    static const QStringList inLine = u"a span font b i u em strong small figure img td th"_s.split(u' ');
    // The game's styles set these apart.
    static const QStringList floated
        = u"fright resspan ctn msg_title msg_date msg_sender_label msg_content"_s.split(u' ');
    return (!inLine.contains(tag.name) && !tag.name.endsWith(u"-icon"))
        || std::ranges::any_of(tag.classes, [](const QString& name) { return floated.contains(name); });
}

} // namespace

std::vector<Tag> tagsOf(const QString& html)
{
    static const QRegularExpression opening(uR"(<(?:!--|(/?)([A-Za-z!?][^\s/>]*+)))"_s);
    std::vector<Tag> tags(1);
    qsizetype at = 0;
    const auto find = [&](const QString& end) {
        const qsizetype found = html.indexOf(end, at, Qt::CaseInsensitive);
        return found < 0 ? html.size() : found;
    };
    for (const QRegularExpressionMatch& match : opening.globalMatch(html)) {
        if (match.capturedStart() < at)
            continue;
        tags.back().textAfter += unescapedHtml(QStringView(html).sliced(at, match.capturedStart() - at));
        at = match.capturedEnd();
        if (match.capturedView(2).isEmpty()) {
            at = std::min(find(u"-->"_s) + 3, html.size());
            continue;
        }
        Tag tag{match.captured(2).toLower(), !match.capturedView(1).isEmpty()};
        at = readAttributes(html, at, tag);
        if (!tag.isEnd && (tag.name == u"script" || tag.name == u"style"))
            at = find(u"</"_s + tag.name);
        tags.push_back(std::move(tag));
    }
    tags.back().textAfter += unescapedHtml(QStringView(html).sliced(at));
    return tags;
}

Tags elementAt(Tags tags)
{
    int depth = 0;
    for (std::size_t at = 0; at < tags.size(); ++at) {
        if (tags[at].name == tags.front().name)
            depth += tags[at].isEnd ? -1 : 1;
        if (depth == 0)
            return tags.first(at);
    }
    return tags;
}

Tags elementOfClass(Tags tags, QStringView name)
{
    const auto found = std::ranges::find_if(tags, [name](const Tag& tag) { return tag.hasClass(name); });
    return elementAt({found, tags.end()});
}

QString visibleText(Tags tags)
{
    static const QRegularExpression spaces(uR"([ \t\r\n]+)"_s);
    QString text;
    bool keepsLines = false;
    for (const Tag& tag : tags) {
        keepsLines = tag.name == u"pre" ? !tag.isEnd : keepsLines;
        if (breaksLine(tag))
            text += u'\n';
        else if (tag.name == u"td" || tag.name == u"th")
            text += u'\t';
        text += keepsLines ? tag.textAfter : QString(tag.textAfter).replace(spaces, u" "_s);
    }
    QStringList lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines << line.trimmed();
    }
    return lines.join(u'\n');
}

} // namespace muster::ogame
