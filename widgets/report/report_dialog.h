// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"
#include "widgets/report/report_file.h"

#include <QDialog>
#include <QPrinter>

class QCheckBox;
class QComboBox;
class QLabel;
class QPrintPreviewWidget;

namespace muster {

class Document;
class Forecast;
class Paper;

/// The print preview, from which a report goes to a printer, a file or the clipboard.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `trial` is the one to log; a typical one if none.
    ReportDialog(
        const Document& document, const Forecast& forecast, std::optional<std::int64_t> trial, QWidget* parent);
    ~ReportDialog() override;

private:
    QWidget* makeControls();
    void compose();
    void showPaper(std::shared_ptr<const Report> report, std::shared_ptr<const Paper> paper);
    void print();
    void save(ReportFormat format, const QString& description, const QString& suffix);

    const Document& m_document;
    const Forecast& m_forecast;
    std::optional<std::int64_t> m_trial;
    Job m_job;
    std::shared_ptr<const Report> m_report;
    std::shared_ptr<const Paper> m_paper;
    QPrinter m_previewPrinter;
    QPrintPreviewWidget* m_preview;
    QComboBox* m_length;
    QComboBox* m_size;
    QCheckBox* m_withLog;
    QCheckBox* m_withAdvice;
    QWidget* m_outputs;
    QLabel* m_status;
};

} // namespace muster
