// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"

#include "models/plan/local_names.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <QDateTime>
#include <climits>
#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString fixedNumber(double value, int decimals)
{
    const QLocale locale;
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return locale.toString(roundsToZero ? 0.0 : value, 'f', decimals).replace(u'-', u'−');
}

QString plainNumber(double value, int decimals)
{
    const double rounded = std::round(value * std::pow(10.0, decimals));
    int zeros = 0;
    while (zeros < decimals && std::fmod(rounded, std::pow(10.0, zeros + 1)) == 0)
        ++zeros;
    return fixedNumber(rounded / std::pow(10.0, decimals), decimals - zeros);
}

QString shortNumber(double value)
{
    const double size = std::abs(value);
    if (size < 1e6)
        return plainNumber(value, size < 100 ? 1 : 0);
    const auto scaled = [&](Text unit, double scale) {
        return say(std::move(unit).with(plain(value / scale, size / scale < 10 ? 2 : 1)));
    };
    if (size < 999.95e6)
        return scaled(TR("numbers", "%1 M"), 1e6);
    return size < 999.95e9 ? scaled(TR("numbers", "%1 bn"), 1e9) : scaled(TR("numbers", "%1 tn"), 1e12);
}

QString withPercentSign(const QString& number)
{
    return number + u"\u00a0%"_s;
}

/// Near either end it takes a second decimal, and then says "under" or "over" rather than round to a certainty.
QString chanceNumber(double fraction, int decimals, bool exact)
{
    const double value = fraction * 100;
    if (exact && (fraction == 0 || fraction == 1))
        return withPercentSign(fixedNumber(value, 0));
    if (value < 0.01)
        return say(TR("numbers", "under %1").with(percent(0.0001, 2)));
    if (value > 99.99)
        return say(TR("numbers", "over %1").with(percent(0.9999, 2)));
    return withPercentSign(fixedNumber(value, std::min(value, 100 - value) < std::pow(10.0, -decimals) ? 2 : decimals));
}

QString durationNumber(double seconds)
{
    const auto whole = std::llround(seconds);
    const auto part = [](Text unit, long long amount) { return amount > 0 ? std::move(unit).with(amount) : Text(); };
    if (whole == 0)
        return say(TR("numbers", "%1 s").with(0));
    return say(Text::join({part(TR("numbers", "%1 h"), whole / 3600), part(TR("numbers", "%1 min"), whole / 60 % 60),
                              part(TR("numbers", "%1 s"), whole % 60)},
        " "));
}

QString sayNumber(double value, NumberFormat format)
{
    if (std::isinf(value))
        return say(TR("numbers", "never"));
    switch (format.style) {
    case NumberStyle::Plain:
        return plainNumber(value, format.decimals);
    case NumberStyle::Fixed:
        return fixedNumber(value, format.decimals);
    case NumberStyle::Short:
        return shortNumber(value);
    case NumberStyle::Percent:
        return withPercentSign(plainNumber(value * 100, format.decimals));
    case NumberStyle::Chance:
    case NumberStyle::SampledChance:
        return chanceNumber(value, format.decimals, format.style == NumberStyle::Chance);
    case NumberStyle::Duration:
        break;
    }
    return durationNumber(value);
}

QString sayLocalName(const Text& text)
{
    const std::string context = contextOfNames(text.arguments()[0].literal());
    return QCoreApplication::translate(context.c_str(), text.arguments()[1].literal().c_str());
}

/// French puts a space before these marks.
QString localSeparator(const std::string& separator)
{
    if (separator == ": ")
        return QCoreApplication::translate("punctuation", ":") + u' ';
    return separator == "; " ? QCoreApplication::translate("punctuation", ";") + u' ' : toQt(separator);
}

/// Fills in all arguments in one pass, so that a "%2" in a player's name stays as it is.
QString sayMessage(const Text& text)
{
    QString frame;
    if (const std::optional<double> count = text.number()) {
        // Qt would write %n without group marks, and only up to two billion.
        const int n = static_cast<int>(*count > INT_MAX ? 1e9 + std::fmod(*count, 100) : *count);
        frame = QCoreApplication::translate(text.context(), text.source(), nullptr, n);
        if (n > 999)
            frame.replace(QString::number(n), plainNumber(*count, 0));
    } else {
        frame = QCoreApplication::translate(text.context(), text.source());
    }
    QString result;
    for (qsizetype at = 0; at < frame.size(); ++at) {
        const int argument = frame[at] == u'%' && at + 1 < frame.size() ? frame[at + 1].digitValue() : -1;
        if (argument >= 1 && argument <= std::ssize(text.arguments())) {
            result += say(text.arguments()[argument - 1]);
            ++at;
        } else {
            result += frame[at];
        }
    }
    return result.trimmed();
}

} // namespace

QString say(const Text& text)
{
    switch (text.kind()) {
    case Text::Kind::Literal:
        return toQt(text.literal());
    case Text::Kind::Number:
        return sayNumber(text.number().value_or(0), text.format());
    case Text::Kind::Message:
        return text.context() == std::string_view(localNameContext) ? sayLocalName(text) : sayMessage(text);
    case Text::Kind::List:
        break;
    }
    QStringList parts;
    for (const Text& part : text.arguments())
        parts << say(part);
    return parts.join(localSeparator(text.literal()));
}

void useLanguage(const QLocale& locale)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    const auto install = [&](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        return translator->load(language, name, u"_"_s, folder) && QCoreApplication::installTranslator(translator);
    };
    // English needs a file too, for its plurals. Qt's own dialogs follow only a language that Muster speaks.
    install(QLocale(QLocale::English), u"muster"_s, u":/i18n"_s);
    if (QLocale().language() != QLocale::English && install(QLocale(), u"muster"_s, u":/i18n"_s))
        install(QLocale(), u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

std::string contextOfNames(const std::string& game)
{
    return game + " names";
}

std::string localTime()
{
    return QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH:mm:ss").toStdString();
}

QStringList spokenLanguages()
{
    QStringList languages;
    for (const QFileInfo& file : QDir(u":/i18n"_s).entryInfoList({u"muster_*.qm"_s}))
        languages << file.baseName().section(u'_', 1);
    return languages;
}

QString nameOfLanguage(const QString& language)
{
    // Qt would say "American English".
    const QLocale locale(language);
    const QString name = locale.language() == QLocale::English ? u"English"_s : locale.nativeLanguageName();
    return locale.toUpper(name.left(1)) + name.mid(1);
}

QLocale localeFor(const QString& language)
{
    const bool followsSystem = language.isEmpty() || QLocale(language).language() == QLocale::system().language();
    return followsSystem ? QLocale::system() : QLocale(language);
}

} // namespace muster
