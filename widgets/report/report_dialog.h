// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/sheets/sheets.h"
#include "models/document/job.h"
#include "widgets/report/report_file.h"

#include <QDialog>
#include <QVariantMap>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace muster {

class Document;
class Forecast;
class PagesView;
class SectionsList;

/// What the window has on show, so that paper agrees with it and need not work it out again.
struct OnScreen
{
    std::optional<std::int64_t> trial;
    std::function<void(std::vector<Chart>&)> chooseCharts;
    Workings workings;
    std::optional<SheetKind> sheet; ///< the one that goes with the tab in sight
    std::string row; ///< the id of the one in the lab, if that is in sight
};

/// The print preview, from which a report goes to a printer, a file or the clipboard.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `choices` are as choicesChanged() last gave them for this game.
    ReportDialog(Document& document, const Forecast& forecast, OnScreen shown, QVariantMap choices, QWidget* parent);

signals:
    void choicesChanged(const QVariantMap& choices);

private:
    QWidget* makeControls();
    QWidget* makeOutputs();
    const Option<SheetKind>& sheet() const { return m_sheets[m_sheetIndex]; }
    QPageSize pageSize() const;
    void showSheet(int index);
    void remember(const QString& key, const QVariant& value);
    /// Sets what is known so far, and starts on the next thing that is not.
    void compose();
    void work(const std::vector<Task>& pending);
    void print();
    void save(const Option<ReportFormat>& format);
    void copy(ReportFormat format);

    Document& m_document;
    const Forecast& m_forecast;
    OnScreen m_shown;
    QVariantMap m_choices;
    std::vector<Option<SheetKind>> m_sheets;
    int m_sheetIndex = 0;
    Job m_setting;
    Job m_working;
    std::string m_task; ///< the key of what is being worked out
    bool m_isStale = false; ///< the odds have moved on since the pages that are being set
    std::shared_ptr<const Report> m_report;

    PagesView* m_pages;
    SectionsList* m_sections;
    QComboBox* m_size;
    QPlainTextEdit* m_notes;
    QWidget* m_outputs;
    QLabel* m_status;
};

/// As a report gives it.
Text today();

} // namespace muster
