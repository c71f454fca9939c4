// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/html_entities.h"

#include <QMap>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString letterNamed(QStringView name)
{
    if (name.startsWith(u'#')) {
        const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
        const char32_t code = name.mid(isHex ? 2 : 1).toUInt(nullptr, isHex ? 16 : 10);
        return code > 0 && code <= QChar::LastValidCodePoint ? QString::fromUcs4(&code, 1) : QString();
    }
    static const QMap<QString, QString> signs{{u"amp"_s, u"&"_s}, {u"lt"_s, u"<"_s}, {u"gt"_s, u">"_s},
        {u"quot"_s, u"\""_s}, {u"apos"_s, u"'"_s}, {u"nbsp"_s, u" "_s}, {u"thinsp"_s, u" "_s}, {u"ndash"_s, u"–"_s},
        {u"mdash"_s, u"—"_s}, {u"minus"_s, u"−"_s}, {u"rsquo"_s, u"’"_s}, {u"lsquo"_s, u"‘"_s}, {u"times"_s, u"×"_s},
        {u"szlig"_s, u"ß"_s}};
    static const QMap<QString, QChar> accents{{u"grave"_s, QChar(0x300)}, {u"acute"_s, QChar(0x301)},
        {u"circ"_s, QChar(0x302)}, {u"tilde"_s, QChar(0x303)}, {u"uml"_s, QChar(0x308)}, {u"ring"_s, QChar(0x30A)},
        {u"cedil"_s, QChar(0x327)}};
    if (const auto accent = accents.find(name.mid(1).toString()); accent != accents.end())
        return (name.front() + QString(*accent)).normalized(QString::NormalizationForm_C);
    return signs.value(name.toString());
}

} // namespace

QString unescapedHtml(QStringView text)
{
    constexpr qsizetype longestName = 10;
    QString result;
    for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&')) {
        const qsizetype length = text.mid(at + 1, longestName).indexOf(u';');
        const QString letter = length > 0 ? letterNamed(text.sliced(at + 1, length)) : QString();
        result.append(text.first(at)).append(letter.isEmpty() ? u"&"_s : letter);
        text = text.mid(at + (letter.isEmpty() ? 1 : length + 2));
    }
    return result.append(text);
}

} // namespace muster
