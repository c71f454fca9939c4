// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/desktop_scheme_linux.h"

#include "widgets/common/appearance.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr auto schemeGroup = "org.freedesktop.appearance"_L1;
constexpr auto schemeKey = "color-scheme"_L1;

} // namespace

DesktopScheme::DesktopScheme(QObject* parent)
    : QObject(parent)
{
    // Without an address, asking would start a bus of Muster's own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;
    QDBusConnection bus = QDBusConnection::sessionBus();
    // The slot is found by the names of its types, and Qt registers this one only when it first meets it.
    qRegisterMetaType<QDBusVariant>();
    bus.connect(service, path, settings, u"SettingChanged"_s, this, SLOT(follow(QString, QString, QDBusVariant)));

    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, u"Read"_s);
    question << QString(schemeGroup) << QString(schemeKey);
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
            follow(schemeGroup, schemeKey, reply.value());
    });
}

void DesktopScheme::follow(const QString& group, const QString& key, const QDBusVariant& value)
{
    constexpr int prefersDark = 1;
    // The answer to Read is wrapped twice.
    const QVariant scheme = value.variant().canConvert<QDBusVariant>() ? value.variant().value<QDBusVariant>().variant()
                                                                       : value.variant();
    if (group == schemeGroup && key == schemeKey)
        setDesktopIsDark(scheme.toInt() == prefersDark);
}

} // namespace muster
