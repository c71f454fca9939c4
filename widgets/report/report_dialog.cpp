// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/report_dialog.h"

#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/report/paper.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {

ReportDialog::ReportDialog(
    const Document& document, const Forecast& forecast, std::optional<std::int64_t> trial, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_forecast(forecast)
    , m_trial(trial)
    , m_preview(new QPrintPreviewWidget(&m_previewPrinter))
    , m_length(new QComboBox)
    , m_size(new QComboBox)
    , m_withLog(new QCheckBox(tr("With the &log of a battle")))
    , m_withAdvice(new QCheckBox(tr("With &advice")))
    , m_outputs(new QWidget)
    , m_status(noteLabel())
{
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_previewPrinter.setOutputFormat(QPrinter::PdfFormat);
    m_previewPrinter.setFullPage(true);
    m_preview->fitToWidth();
    QBoxLayout* layout = row({makeControls(), m_preview});
    layout->setStretch(1, 1);
    setLayout(layout);
    resize(parent->window()->size().boundedTo({1040, 900}) - QSize(0, 30));

    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, [this](QPrinter* printer) {
        if (m_paper)
            attempt(this, [&] { m_paper->print(*printer); });
    });
    connect(&m_job, &Job::failed, m_status, &QLabel::setText);
    connect(&forecast, &Forecast::changed, this, &ReportDialog::compose);
    connect(&document, &QObject::destroyed, this, &QDialog::reject);
    compose();
}

ReportDialog::~ReportDialog()
{
    // The preview must go before the printer that it draws on.
    delete m_preview;
}

QWidget* ReportDialog::makeControls()
{
    m_length->setObjectName(u"reportLength"_s);
    m_length->setAccessibleName(tr("Length"));
    m_length->addItems({tr("Full report"), tr("One-page brief")});
    m_size->setAccessibleName(tr("Paper"));
    m_size->addItem(tr("A4 paper"), QPageSize::A4);
    m_size->addItem(tr("Letter paper"), QPageSize::Letter);
    m_size->setCurrentIndex(m_size->findData(localPageSize().id()));
    m_withLog->setObjectName(u"reportLog"_s);
    m_withAdvice->setObjectName(u"reportAdvice"_s);
    m_withAdvice->setChecked(true);
    connect(m_withAdvice, &QCheckBox::toggled, this, &ReportDialog::compose);
    connect(m_length, &QComboBox::currentIndexChanged, this, &ReportDialog::compose);
    connect(m_size, &QComboBox::currentIndexChanged, this, &ReportDialog::compose);
    connect(m_withLog, &QCheckBox::toggled, this, &ReportDialog::compose);

    QBoxLayout* outputs = column(m_outputs);
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, run] { attempt(this, run); });
        outputs->addWidget(button);
    };
    add(u"print"_s, tr("&Print…"), [this] { print(); });
    add(u"savePdf"_s, tr("Save as P&DF…"), [this] { save(ReportFormat::Pdf, tr("PDF document"), u"pdf"_s); });
    add(u"saveHtml"_s, tr("Save as &HTML…"), [this] { save(ReportFormat::Html, tr("Web page"), u"html"_s); });
    add(u"copyForChat"_s, tr("Copy for &Chat"), [this] {
        QApplication::clipboard()->setText(
            say(chatSummary(m_document.plan(), m_document.game(), m_forecast.answer()->odds)));
        m_status->setText(tr("A short summary is on the clipboard."));
    });

    auto* zoomIn = new QAction(icon(u"add"_s), tr("Zoom in"), this);
    auto* zoomOut = new QAction(icon(u"less"_s), tr("Zoom out"), this);
    auto* fit = new QAction(tr("Whole page"), this);
    connect(zoomIn, &QAction::triggered, m_preview, [this] { m_preview->zoomIn(1.25); });
    connect(zoomOut, &QAction::triggered, m_preview, [this] { m_preview->zoomOut(1.25); });
    connect(fit, &QAction::triggered, m_preview, &QPrintPreviewWidget::fitInView);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* controls = new QWidget;
    controls->setFixedWidth(std::max(m_withLog->sizeHint().width(), m_outputs->sizeHint().width()) + 40);
    QBoxLayout* layout = column(controls, 12);
    layout->setSpacing(8);
    layout->addWidget(m_length);
    layout->addWidget(m_size);
    layout->addWidget(m_withAdvice);
    layout->addWidget(m_withLog);
    layout->addSpacing(8);
    layout->addWidget(m_outputs);
    layout->addWidget(m_status);
    layout->addStretch();
    layout->addLayout(row({toolButton(zoomOut), toolButton(zoomIn), nullptr, toolButton(fit, Qt::ToolButtonTextOnly)}));
    layout->addWidget(close);
    return controls;
}

void ReportDialog::compose()
{
    ReportOptions options{m_length->currentIndex() == 1, m_withLog->isChecked(), m_trial};
    if (m_withAdvice->isChecked())
        options.advisor = m_document.advisor(m_forecast.seed());
    options.pinned = m_document.pinned();
    m_withAdvice->setEnabled(!options.brief);
    m_withLog->setEnabled(!options.brief);
    m_outputs->setEnabled(false);
    m_status->setText(m_forecast.isSettled() ? tr("Setting the pages…") : tr("Waiting for the odds to settle…"));
    if (!m_forecast.isSettled()) {
        m_job.cancel();
        return;
    }
    const QPageSize size(static_cast<QPageSize::PageSizeId>(m_size->currentData().toInt()));
    m_job.start(
        [this, options, size, answer = m_forecast.answer(), &game = m_document.game()](const Job::Context& context) {
            auto report = std::make_shared<const Report>(
                composeReport(*answer->plan, game, answer->odds, options, context.stop()));
            context.deliver(
                [this, report, paper = std::make_shared<const Paper>(*report, size)] { showPaper(report, paper); });
        });
}

void ReportDialog::showPaper(std::shared_ptr<const Report> report, std::shared_ptr<const Paper> paper)
{
    m_report = std::move(report);
    m_paper = std::move(paper);
    m_previewPrinter.setPageLayout(m_paper->pageLayout());
    m_preview->updatePreview();
    m_outputs->setEnabled(true);
    m_status->setText(tr("%Ln page(s)", nullptr, m_paper->pageCount()));
}

void ReportDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_document.title());
    printer.setPageSize(m_paper->pageLayout().pageSize());
    QPrintDialog dialog(&printer, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // The dialog may have chosen other paper.
    const Paper paper(*m_report, printer.pageLayout().pageSize());
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true);
    paper.print(printer, printer.fromPage(), printer.toPage());
}

void ReportDialog::save(ReportFormat format, const QString& description, const QString& suffix)
{
    const QString path = askSavePath(this, m_document.title(), description, suffix);
    if (path.isEmpty())
        return;
    writeFile(path, renderReport(*m_report, format, m_paper->pageLayout().pageSize()));
    m_status->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
}

} // namespace muster
