// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/spellings.h"

#include "models/formats/plan_file.h"
#include "models/formats/wording.h"

#include <QDir>
#include <QTranslator>

#include <list>
#include <utility>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// The first is empty, and so stands for English.
const std::list<QTranslator>& everyLanguage()
{
    static const std::list<QTranslator> languages = [] {
        std::list<QTranslator> loaded(1);
        for (const QFileInfo& file : QDir(u":/i18n"_s).entryInfoList({u"muster_*.qm"_s}, QDir::Files, QDir::Name)) {
            if (file.baseName() != u"muster_en" && !loaded.emplace_back().load(file.filePath()))
                loaded.pop_back();
        }
        return loaded;
    }();
    return languages;
}

QString wordsIn(const QTranslator& language, const Text& label)
{
    QStringList parts;
    for (const Text& part : label.arguments())
        parts << wordsIn(language, part);
    if (label.kind() != Text::Kind::Message)
        return parts.isEmpty() ? say(label) : parts.join(u' ');
    QString words = language.translate(label.context(), label.source());
    if (words.isEmpty())
        words = QString::fromUtf8(label.source());
    for (qsizetype index = 0; index < parts.size(); ++index)
        words.replace(u'%' + QString::number(index + 1), parts[index]);
    return words;
}

} // namespace

QString headingKey(const QString& heading)
{
    // The compatible form also makes plain letters of fullwidth ones.
    QString key = heading.normalized(QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    for (const auto& [variant, usual] :
        {std::pair(u"armor"_s, u"armour"_s), {u"defense"_s, u"defence"_s}, {u"ß"_s, u"ss"_s}}) {
        if (key.contains(variant))
            key.replace(variant, usual);
    }
    return key;
}

QStringList keysOf(const Text& label)
{
    if (label.kind() == Text::Kind::Literal)
        return {headingKey(say(label))};
    QStringList keys;
    for (const QTranslator& language : everyLanguage())
        keys << headingKey(wordsIn(language, label));
    return keys;
}

bool isSpeltAs(const QString& key, const Text& label)
{
    return !key.isEmpty() && keysOf(label).contains(key);
}

QHash<QString, std::string> entriesByLocalName(const Game& game)
{
    QHash<QString, std::string> entries;
    const std::string context = contextOfNames(game.schema().id);
    for (const Entry& entry : builtInCatalogue(game).entries()) {
        for (const QTranslator& language : everyLanguage()) {
            if (const QString local = language.translate(context.c_str(), entry.name.c_str()); !local.isEmpty())
                entries.insert(headingKey(local), entry.name);
        }
    }
    return entries;
}

} // namespace muster
