// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"
#include "models/formats/import/preview.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace muster {

class ColumnsEditor;

/// Runs any import in the background, with progress and Cancel, and shows what it would add, change and skip.
/// It is accepted once there is a preview to apply: by the player, or at once if that needs no consent.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// Runs on another thread, so it must own all that it reads.
    using Reader = std::function<ImportPreview(const ImportWatch&, const ImportChoices&)>;

    explicit ImportDialog(QWidget* parent);

    /// Takes the place of any earlier reading. The dialog opens itself once it has something to show.
    void read(Reader reader);
    const ImportPreview& preview() const { return m_preview; }

    void done(int result) override;

private:
    void start();
    void showProgress(std::size_t done, std::size_t total);
    void showPreview(ImportPreview preview);
    void showFailure(const QString& message);

    Job m_job;
    Reader m_reader;
    ImportPreview m_preview;
    QLabel* m_summary;
    QProgressBar* m_progress;
    ColumnsEditor* m_columns;
    QTabWidget* m_lists;
    QLabel* m_detail;
    QLabel* m_note;
    QPushButton* m_import = nullptr;
};

} // namespace muster
