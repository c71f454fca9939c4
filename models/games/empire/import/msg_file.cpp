// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/import/msg_file.h"

#include "models/plan/coerce.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::empire {
namespace {

/// Appends a line of an option, and returns whether its closing brace is on it. A tilde escapes a brace or a tilde.
bool appendUpToBrace(QString& contents, QStringView line)
{
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (line[at] == u'}')
            return true;
        const bool escapes = line[at] == u'~' && at + 1 < line.size() && (line[at + 1] == u'}' || line[at + 1] == u'~');
        contents += line[at += escapes ? 1 : 0];
    }
    contents += u'\n';
    return false;
}

BadInput unclosed(const MsgOption& option)
{
    return damageAt(option.line, TR("empire", "%1 has no closing brace.").with(option.name.toStdString()));
}

} // namespace

QString MsgOption::lastWord() const
{
    static const QRegularExpression separators(uR"([\s:?]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = contents.split(separators, Qt::SkipEmptyParts);
    return words.isEmpty() ? QString() : words.last().toUpper();
}

QString MsgOption::text() const
{
    static const QRegularExpression colours(uR"(\e\[[0-9;]*[A-Za-z])"_s);
    return QString(contents).remove(colours).simplified();
}

qint64 MsgOption::number(qint64 minimum, qint64 maximum) const
{
    const QString word = lastWord();
    bool isNumber = word == u"YES" || word == u"NO";
    const qint64 value = isNumber ? qint64{word == u"YES"} : word.toLongLong(&isNumber);
    if (isNumber && value >= minimum && value <= maximum)
        return value;
    const Text wanted = maximum == 1 && minimum == 0
        ? TR("empire", "YES or NO")
        : TR("empire", "a whole number from %1 to %2").with(minimum, maximum);
    throw damageAt(line,
        TR("empire", "%1 must end in %2, not in %3.").with(name.toStdString(), wanted, cited(word.toStdString())));
}

const MsgOption* MsgFile::find(const QString& name) const
{
    const auto place = places.find(name);
    return place == places.end() ? nullptr : &list[*place];
}

MsgFile readMsgFile(const QString& text)
{
    static const QRegularExpression opening(uR"(^([A-Z][A-Z0-9_]*)\h*\{)"_s);
    static const QRegularExpression unopened(uR"(^([A-Z][A-Z0-9_]{3,})\h[^{]*\}.*\b[NLBES]\b)"_s);
    MsgFile options;
    bool isOpen = false;
    int number = 0;
    for (const QString& line : text.section(u'\x1a', 0, 0).split(u'\n')) {
        ++number;
        const QRegularExpressionMatch start = line.contains(u'{') ? opening.match(line) : QRegularExpressionMatch();
        if (start.hasMatch() && isOpen)
            throw unclosed(options.list.last());
        if (start.hasMatch()) {
            options.places.insert(start.captured(1), options.list.size());
            options.list.append({start.captured(1), {}, number});
        }
        if (start.hasMatch() || isOpen)
            isOpen = !appendUpToBrace(
                options.list.last().contents, QStringView(line).mid(start.hasMatch() ? start.capturedEnd() : 0));
        else if (const QRegularExpressionMatch stray = unopened.match(line); stray.hasMatch())
            throw damageAt(number, TR("empire", "%1 has no opening brace.").with(stray.captured(1).toStdString()));
    }
    if (isOpen)
        throw unclosed(options.list.last());
    return options;
}

BadInput damageAt(int line, const Text& fault)
{
    return BadInput(
        TR("empire", "line %1: %2 Mend that line, or take a fresh copy from the board. Nothing was imported.")
            .with(std::to_string(line), fault));
}

} // namespace muster::empire
