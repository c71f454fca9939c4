// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/report_dialog.h"

#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/files.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/report/pages_view.h"
#include "widgets/report/paper.h"
#include "widgets/report/sections_list.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDate>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {

ReportDialog::ReportDialog(
    Document& document, const Forecast& forecast, OnScreen shown, QVariantMap choices, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_forecast(forecast)
    , m_shown(std::move(shown))
    , m_choices(std::move(choices))
    , m_sheets(sheetKinds(document.game()))
    , m_pages(new PagesView)
    , m_sections(new SectionsList(sectionsOf(document.game())))
    , m_size(new QComboBox)
    , m_notes(new QPlainTextEdit(toQt(document.plan().notes)))
    , m_outputs(makeOutputs())
    , m_status(noteLabel())
{
    setWindowTitle(tr("Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    const std::string last
        = document.canBeFought() ? m_choices.value(u"sheet"_s, u"full"_s).toString().toStdString() : "roster";
    m_sheetIndex = static_cast<int>(std::ranges::find(m_sheets, last, &Option<SheetKind>::id) - m_sheets.begin())
        % static_cast<int>(m_sheets.size());
    m_sheetIndex = m_shown.sheet ? static_cast<int>(*m_shown.sheet) : m_sheetIndex;
    m_sections->setHasBattle(document.canBeFought());
    QBoxLayout* layout = row({makeControls(), m_pages});
    layout->setStretch(1, 1);
    setLayout(layout);
    resize(parent->window()->size().boundedTo({1140, 960}) - QSize(0, 30));

    connect(&m_setting, &Job::failed, m_status, &QLabel::setText);
    connect(&m_working, &Job::failed, m_status, &QLabel::setText);
    connect(&forecast, &Forecast::changed, this, [this] {
        // Rough odds come faster than long pages can be set.
        m_isStale = m_setting.isRunning();
        if (!m_isStale)
            compose();
    });
    connect(&document, &Document::annotated, this, &ReportDialog::compose);
    connect(&document, &QObject::destroyed, this, &QDialog::reject);
    showSheet(m_sheetIndex);
}

QWidget* ReportDialog::makeControls()
{
    auto* sheets = new QComboBox;
    sheets->setObjectName(u"reportSheet"_s);
    sheets->setAccessibleName(tr("Sheet"));
    for (const Option<SheetKind>& each : m_sheets)
        sheets->addItem(say(each.label));
    sheets->setCurrentIndex(m_sheetIndex);
    connect(sheets, &QComboBox::currentIndexChanged, this, [this](int index) {
        showSheet(index);
        remember(u"sheet"_s, toQt(sheet().id));
    });
    m_size->setAccessibleName(tr("Paper"));
    m_size->addItem(tr("A4"), QPageSize::A4);
    m_size->addItem(tr("Letter"), QPageSize::Letter);
    m_size->setCurrentIndex(std::max(0, m_size->findData(m_choices.value(u"paper"_s, localPageSize().id()).toInt())));
    connect(m_size, &QComboBox::currentIndexChanged, this, [this] {
        remember(u"paper"_s, m_size->currentData());
        compose();
    });
    connect(m_sections, &SectionsList::edited, this, [this] {
        QStringList ids;
        std::ranges::transform(
            m_sections->ticked(), std::back_inserter(ids), [](const std::string& id) { return toQt(id); });
        remember(toQt(sheet().id), ids);
        compose();
    });

    m_notes->setObjectName(u"reportNotes"_s);
    m_notes->setAccessibleName(tr("Your notes"));
    m_notes->setPlaceholderText(tr("Your notes. They are saved with the plan."));
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(fontMetrics().lineSpacing() * 4 + 12);
    connect(m_notes, &QPlainTextEdit::textChanged, this, [this] {
        m_document.annotate(
            tr("Change the Notes"), [this](Plan& plan) { plan.notes = m_notes->toPlainText().toStdString(); },
            u"notes"_s);
    });

    const auto button = [this](const QString& iconName, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& run) {
        QAction* action = addAction(icon(iconName), text, keys, this, run);
        action->setToolTip(keys.isEmpty() ? text : tr("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        return toolButton(action, iconName.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    };
    QBoxLayout* order = row({button(u"up"_s, tr("Move the section up"), Qt::CTRL | Qt::Key_Up,
                                 [this] { m_sections->moveCurrent(-1); }),
        button(u"down"_s, tr("Move the section down"), Qt::CTRL | Qt::Key_Down, [this] { m_sections->moveCurrent(1); }),
        nullptr, button({}, tr("Usual sections"), {}, [this] {
            remember(toQt(sheet().id), {});
            showSheet(m_sheetIndex);
        })});
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    QBoxLayout* foot = row({button(u"less"_s, tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_pages->zoom(0.8); }),
        button(u"add"_s, tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_pages->zoom(1.25); }),
        button({}, tr("Whole page"), {}, [this] { m_pages->toggleWholePage(); }), nullptr, close});

    m_status->setObjectName(u"reportStatus"_s);
    m_status->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    auto* controls = new QWidget;
    QBoxLayout* layout = column(controls, 10);
    layout->setSpacing(6);
    QBoxLayout* top = row({sheets, m_size});
    top->setStretch(0, 1);
    layout->addLayout(top);
    layout->addWidget(m_sections, 1);
    layout->addLayout(order);
    layout->addWidget(m_notes);
    layout->addWidget(m_outputs);
    layout->addWidget(m_status);
    layout->addLayout(foot);
    controls->setFixedWidth(std::max(controls->minimumSizeHint().width(), fontMetrics().averageCharWidth() * 42));
    return controls;
}

QWidget* ReportDialog::makeOutputs()
{
    const auto guarded = [this](const std::function<void()>& run) { return [this, run] { attempt(this, run); }; };
    auto* saving = new QMenu(this);
    auto* copying = new QMenu(this);
    for (const Option<ReportFormat>& format : reportFormats()) {
        if (format.value == ReportFormat::Pdf)
            continue;
        saving->addAction(say(format.label), this, guarded([this, format] { save(format); }))
            ->setObjectName(toQt("save." + format.id));
        copying->addAction(say(format.label), this, guarded([this, format] { copy(format.value); }))
            ->setObjectName(toQt("copy." + format.id));
    }
    copying->addSeparator();
    copying
        ->addAction(tr("A few lines for a chat"), this,
            [this] {
                QApplication::clipboard()->setText(
                    say(chatSummary(m_document.plan(), m_document.game(), m_forecast.answer()->odds)));
                m_status->setText(tr("A short summary is on the clipboard."));
            })
        ->setEnabled(m_document.canBeFought());

    auto* outputs = new QWidget;
    auto* grid = new QGridLayout(outputs);
    grid->setContentsMargins({});
    const auto add = [grid](const QString& name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    connect(add(u"print"_s, tr("&Print…")), &QPushButton::clicked, this, guarded([this] { print(); }));
    connect(add(u"savePdf"_s, tr("Save P&DF…")), &QPushButton::clicked, this,
        guarded([this] { save(reportFormats().front()); }));
    add(u"copyReport"_s, tr("&Copy As"))->setMenu(copying);
    add(u"saveReport"_s, tr("&Save As"))->setMenu(saving);
    return outputs;
}

QPageSize ReportDialog::pageSize() const
{
    return QPageSize(static_cast<QPageSize::PageSizeId>(m_size->currentData().toInt()));
}

void ReportDialog::showSheet(int index)
{
    m_sheetIndex = index;
    std::vector<std::string> ids;
    for (const QString& id : m_choices.value(toQt(sheet().id)).toStringList())
        ids.push_back(id.toStdString());
    m_sections->setTicked(ids.empty() ? usualSections(sheet().value, m_document.game()) : ids);
    compose();
}

void ReportDialog::remember(const QString& key, const QVariant& value)
{
    if (value.isValid())
        m_choices[key] = value;
    else
        m_choices.remove(key);
    emit choicesChanged(m_choices);
}

void ReportDialog::compose()
{
    m_outputs->setEnabled(false);
    m_isStale = false;
    const std::shared_ptr<const Forecast::Answer> answer
        = m_document.canBeFought() && m_forecast.isCurrent() ? m_forecast.answer() : nullptr;
    const bool awaitsOdds = m_document.canBeFought() && !answer;
    const ReportRequest request{m_document.whole(),
        answer ? std::shared_ptr<const Odds>(answer, &answer->odds) : nullptr, m_document.advisor(m_forecast.seed()),
        sheet().value, m_sections->ticked(), m_shown.trial, m_document.pinned(), m_shown.chooseCharts, today(),
        localTime(), m_shown.row};
    m_setting.start(
        [this, request, awaitsOdds, size = pageSize(), workings = m_shown.workings](const Job::Context& context) {
            const auto draft = std::make_shared<const Draft>(draftReport(request, workings));
            context.deliver([this, draft, awaitsOdds, paper = std::make_shared<const Paper>(draft->report, size)] {
                m_setting.cancel();
                m_report = {draft, &draft->report};
                m_pages->setPaper(paper);
                m_outputs->setEnabled(draft->isFinal && !awaitsOdds);
                m_status->setText(m_outputs->isEnabled() ? tr("%Ln page(s)", nullptr, paper->pageCount())
                        : draft->pending.empty()         ? tr("Waiting for the odds to settle…")
                                                         : tr("Working out the rest…"));
                work(draft->pending);
                if (m_isStale)
                    compose();
            });
        });
}

void ReportDialog::work(const std::vector<Task>& pending)
{
    const auto running = std::ranges::find(pending, m_task, &Task::key);
    // Something quick that has just been asked for does not wait for advice.
    if (running != pending.end() && running->isSlow == pending.front().isSlow)
        return;
    m_working.cancel();
    m_task = pending.empty() ? std::string() : pending.front().key;
    if (pending.empty())
        return;
    m_working.start([this, task = pending.front()](const Job::Context& context) {
        context.deliver([this, key = task.key, working = std::make_shared<const Working>(task.run(context.stop()))] {
            m_shown.workings[key] = working;
            compose();
        });
    });
}

void ReportDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_document.title());
    printer.setPageSize(pageSize());
    QPrintDialog dialog(&printer, this);
    if (dialog.exec() != QDialog::Accepted)
        return;

    // The dialog may have chosen other paper.
    const Paper paper(*m_report, printer.pageLayout().pageSize());
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setFullPage(true);
    paper.print(printer, printer.fromPage(), printer.toPage());
}

void ReportDialog::save(const Option<ReportFormat>& format)
{
    const QString path = askSavePath(this, m_document.title(), say(format.label), toQt(format.id));
    if (path.isEmpty())
        return;
    writeFile(path,
        format.value == ReportFormat::Pdf ? m_pages->paper()->pdf()
                                          : renderReport(*m_report, format.value, pageSize()));
    m_status->setText(tr("Saved as %1").arg(QFileInfo(path).fileName()));
}

void ReportDialog::copy(ReportFormat format)
{
    constexpr qsizetype discordMessage = 2000;
    const QString text = QString::fromUtf8(renderReport(*m_report, format, pageSize()));
    auto* copied = new QMimeData;
    copied->setText(text);
    if (format == ReportFormat::Html)
        copied->setHtml(text);
    QApplication::clipboard()->setMimeData(copied);
    m_status->setText(format == ReportFormat::Markdown && text.size() > discordMessage
            ? tr("Copied %L1 characters. A message on Discord holds %L2.").arg(text.size()).arg(discordMessage)
            : tr("The report is on the clipboard."));
}

Text today()
{
    return QLocale().toString(QDate::currentDate(), say(TR("report date", "d MMMM yyyy"))).toStdString();
}

} // namespace muster
