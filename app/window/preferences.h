// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/common/appearance.h"

#include <QLocale>
#include <QSettings>

namespace muster {

/// What the window remembers from one run to the next. Losing it loses no work, so its failures are silent.
class Preferences
{
public:
    struct Tab
    {
        QString location; ///< a file, or a share code for a plan that has none
        int results = 0;
        bool isInFront = false;
    };

    explicit Preferences(const QString& path);
    static QString defaultPath();

    Theme theme() const;
    void setTheme(Theme theme);
    /// Such as "de"; empty to follow the system.
    QString language() const;
    void setLanguage(const QString& language);

    /// The latest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

    QList<Tab> tabs() const;
    void setTabs(const QList<Tab>& tabs);
    /// Of the plan that was in front when the window last closed.
    QString lastGame() const;
    void setLastGame(const QString& game);

    QByteArray geometry() const;
    void setGeometry(const QByteArray& geometry);
    /// Where the dividers stand in a plan of this game.
    QByteArray dividers(const QString& game) const;
    void setDividers(const QString& game, const QByteArray& dividers);

    /// The sheet, its sections and the paper.
    QVariantMap reportChoices(const QString& game) const;
    void setReportChoices(const QString& game, const QVariantMap& choices);

private:
    QSettings m_settings;
};

} // namespace muster
