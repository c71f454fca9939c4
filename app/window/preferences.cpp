// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/preferences.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// In the order of Theme.
QStringList themeKeys()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Preferences::Preferences(const QString& path)
    : m_settings(path, QSettings::IniFormat)
{
}

QString Preferences::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + u"/preferences.ini"_s;
}

Theme Preferences::theme() const
{
    return static_cast<Theme>(std::max<qsizetype>(0, themeKeys().indexOf(m_settings.value("theme").toString())));
}

void Preferences::setTheme(Theme theme)
{
    m_settings.setValue("theme", themeKeys().at(static_cast<int>(theme)));
}

QString Preferences::lastGame() const
{
    return m_settings.value("lastGame").toString();
}

void Preferences::setLastGame(const QString& game)
{
    m_settings.setValue("lastGame", game);
}

QString Preferences::language() const
{
    return m_settings.value("language").toString();
}

void Preferences::setLanguage(const QString& language)
{
    m_settings.setValue("language", language);
}

QStringList Preferences::recentFiles() const
{
    return m_settings.value("recent").toStringList();
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr qsizetype mostKept = 9;
    // Another Muster may have added some meanwhile.
    m_settings.sync();
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue("recent", paths.mid(0, mostKept));
}

void Preferences::clearRecentFiles()
{
    m_settings.remove("recent");
}

QList<Preferences::Tab> Preferences::tabs() const
{
    QList<Tab> tabs;
    const auto keyAt = [&](const QString& key) { return u"tabs/%1/%2"_s.arg(tabs.size()).arg(key); };
    while (m_settings.contains(keyAt(u"location"_s)))
        tabs << Tab{m_settings.value(keyAt(u"location"_s)).toString(), m_settings.value(keyAt(u"results"_s)).toInt(),
            m_settings.value(keyAt(u"front"_s)).toBool()};
    return tabs;
}

void Preferences::setTabs(const QList<Tab>& tabs)
{
    m_settings.remove("tabs");
    for (qsizetype index = 0; index < tabs.size(); ++index) {
        m_settings.beginGroup(u"tabs/%1"_s.arg(index));
        m_settings.setValue("location", tabs[index].location);
        m_settings.setValue("results", tabs[index].results);
        m_settings.setValue("front", tabs[index].isInFront);
        m_settings.endGroup();
    }
}

QByteArray Preferences::geometry() const
{
    return m_settings.value("geometry").toByteArray();
}

void Preferences::setGeometry(const QByteArray& geometry)
{
    m_settings.setValue("geometry", geometry);
}

QVariantMap Preferences::reportChoices(const QString& game) const
{
    return m_settings.value(u"report/"_s + game).toMap();
}

void Preferences::setReportChoices(const QString& game, const QVariantMap& choices)
{
    m_settings.setValue(u"report/"_s + game, choices);
}

QByteArray Preferences::dividers(const QString& game) const
{
    return m_settings.value(u"dividers/"_s + game).toByteArray();
}

void Preferences::setDividers(const QString& game, const QByteArray& dividers)
{
    m_settings.setValue(u"dividers/"_s + game, dividers);
}

} // namespace muster
