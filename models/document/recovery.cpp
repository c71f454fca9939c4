// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/recovery.h"

#include "models/document/document.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/text/failure.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString lockOf(const QString& file)
{
    return file + u".lock"_s;
}

Recovery::Rescued rescuedFrom(const Value& tab, const QString& file)
{
    Recovery::Rescued rescued{readPlanJson(writeJson(tab.at("plan")), file.toStdString()), toQt(tab.at("path").word()),
        tab.at("modified").flag()};
    // One that is not known differs from any file's, so saving asks.
    rescued.opened.digest = QByteArray::fromStdString(tab.at("digest").word()).leftJustified(1, '?');
    // A plan without changes follows its file, unless the copy is now all that there is.
    if (!rescued.isModified && !rescued.path.isEmpty()) {
        try {
            rescued.opened = openPlan(rescued.path);
        } catch (const BadInput&) {
            rescued.isModified = true;
        }
    }
    rescued.opened.warnings.clear();
    return rescued;
}

} // namespace

Recovery::Recovery(const QString& folder, std::function<std::vector<const Document*>()> documents, QObject* parent)
    : QObject(parent)
    , m_folder(folder)
    , m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".json"_s))
    , m_lock(lockOf(m_file))
    , m_documents(std::move(documents))
{
    QDir().mkpath(folder);
    m_lock.tryLock();
    m_writer.setMaxThreadCount(1);
    constexpr int delayMs = 1000;
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
}

QString Recovery::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/recovery"_s;
}

std::vector<Recovery::Rescued> Recovery::rescue(std::vector<Text>& faults)
{
    std::vector<Rescued> plans;
    for (const QFileInfo& info :
        QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const QString file = info.filePath();
        auto lock = std::make_shared<QLockFile>(lockOf(file));
        // A lock is stale once its process is gone, however young or old it is.
        lock->setStaleLockTime(0);
        if (!lock->tryLock())
            continue;
        std::optional<Text> fault;
        const auto attempt = [&](const std::function<void()>& step) {
            try {
                step();
            } catch (const BadInput& failure) {
                fault = failure.text();
            }
        };
        attempt([&] {
            const Value left = readJson(readFile(file), file.toStdString());
            for (const Value& tab : left.at("tabs").list())
                attempt([&] { plans.push_back(rescuedFrom(tab, file)); });
        });
        if (!fault) {
            m_adopted[file] = lock;
        } else if (const QString aside = file + u".unread"_s; QFile::rename(file, aside)) {
            faults.push_back(TR("files", "A plan that was open could not be brought back. It is kept in %1.\n%2")
                    .with(aside.toStdString(), *fault));
        }
    }
    touch();
    return plans;
}

void Recovery::touch()
{
    if (!m_timer.isActive())
        m_timer.start();
}

void Recovery::discard()
{
    m_timer.stop();
    m_writer.waitForDone();
    QFile::remove(m_file);
    for (const auto& [file, lock] : std::exchange(m_adopted, {}))
        QFile::remove(file);
}

void Recovery::write()
{
    std::vector<std::pair<std::shared_ptr<const Plan>, Fields>> tabs;
    for (const Document* document : m_documents())
        tabs.emplace_back(document->whole(),
            fieldsOf({{"path", document->path().toStdString()}, {"digest", document->digest().toStdString()},
                {"modified", document->isModified()}}));
    // Only the latest state is worth writing.
    m_writer.clear();
    m_writer.start([this, tabs, adopted = m_adopted] {
        Value::List values;
        for (auto [plan, tab] : tabs) {
            tab.append("plan", toValue(*plan));
            values.emplace_back(std::move(tab));
        }
        try {
            writeFile(m_file, writeJson(fieldsOf({{"tabs", values}})));
            for (const auto& [file, lock] : adopted)
                QFile::remove(file);
        } catch (const Failure& failure) {
            emit failed(say(TR("files", "Your open plans would not outlast a crash. %1").with(failure.text())));
        }
    });
}

} // namespace muster
