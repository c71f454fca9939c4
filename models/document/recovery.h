// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/plan_file.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace muster {

class Document;

/// Keeps a copy of the open plans on disk while Muster runs, and finds those of a Muster that did not close properly.
class Recovery : public QObject
{
    Q_OBJECT

public:
    struct Rescued
    {
        OpenedPlan opened;
        QString path; ///< of its own file, if it has one
        bool isModified = false;
    };

    /// `documents` gives the open plans, in their order.
    Recovery(const QString& folder, std::function<std::vector<const Document*>()> documents, QObject* parent = nullptr);
    /// Leaves the copy behind, unless discard() was called.
    ~Recovery() override;

    static QString defaultFolder();

    /// The plans that others left. Their copies go once this one's own are on disk. One that cannot be read is set
    /// aside, and named in `faults`.
    std::vector<Rescued> rescue(std::vector<Text>& faults);
    /// Something has changed, so the copy is written again within a second.
    void touch();
    /// The player has saved or given up everything.
    void discard();

signals:
    void failed(const QString& message);

private:
    void write();

    QString m_folder;
    QString m_file;
    QLockFile m_lock;
    std::function<std::vector<const Document*>()> m_documents;
    std::map<QString, std::shared_ptr<QLockFile>> m_adopted; ///< the files of others, locked against a third Muster
    QTimer m_timer;
    QThreadPool m_writer;
};

} // namespace muster
