// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDBusVariant>
#include <QObject>

namespace muster {

/// Follows the light or dark setting of a Linux desktop through its settings portal, which Qt does only from 6.5.
class DesktopScheme : public QObject
{
    Q_OBJECT

public:
    explicit DesktopScheme(QObject* parent = nullptr);

private slots:
    void follow(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace muster
