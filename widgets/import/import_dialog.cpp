// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/import/import_dialog.h"

#include "models/formats/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/import/columns_editor.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int progressSteps = 200;

} // namespace

ImportDialog::ImportDialog(QWidget* parent)
    : QDialog(parent)
    , m_summary(headingLabel({}))
    , m_progress(new QProgressBar)
    , m_columns(new ColumnsEditor)
    , m_lists(new QTabWidget)
    , m_detail(plainLabel())
    , m_note(noteLabel())
{
    setWindowTitle(tr("Import"));
    m_summary->setObjectName(u"importSummary"_s);
    m_progress->setAccessibleName(tr("Progress"));
    m_lists->setObjectName(u"importLists"_s);
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_detail->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName(u"import"_s);

    QBoxLayout* layout = column(this, 10);
    layout->addWidget(m_summary);
    layout->addWidget(m_progress);
    m_columns->setFixedWidth(fontMetrics().averageCharWidth() * 58);
    QBoxLayout* middle = row({m_columns, m_lists});
    middle->setStretch(1, 1);
    middle->setSpacing(8);
    layout->addLayout(middle, 1);
    layout->addWidget(m_detail);
    layout->addWidget(m_note);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_lists, &QTabWidget::currentChanged, m_detail, &QLabel::clear);
    connect(m_columns, &ColumnsEditor::changed, this, &ImportDialog::start);
    connect(&m_job, &Job::failed, this, &ImportDialog::showFailure);
}

void ImportDialog::read(Reader reader)
{
    m_summary->setText(tr("Reading…"));
    m_progress->setRange(0, 0);
    m_progress->show();
    for (QWidget* part : std::initializer_list<QWidget*>{m_columns, m_lists, m_detail, m_note})
        part->hide();
    m_reader = std::move(reader);
    start();
}

void ImportDialog::start()
{
    m_import->setEnabled(false);
    m_job.start([this, reader = m_reader, choices = m_columns->choices()](const Job::Context& context) {
        std::size_t shownStep = 0;
        const auto report = [&](std::size_t done, std::size_t total) {
            const std::size_t step = done * progressSteps / std::max<std::size_t>(1, total);
            if (std::exchange(shownStep, step) != step)
                context.deliver([this, done, total] { showProgress(done, total); });
        };
        const auto preview = std::make_shared<ImportPreview>(reader({context.stop(), report}, choices));
        context.deliver([this, preview] { showPreview(std::move(*preview)); });
    });
    constexpr int patienceMs = 200;
    QTimer::singleShot(patienceMs, this, [this] {
        if (m_job.isRunning() && !isVisible()) {
            resize(420, sizeHint().height());
            open();
        }
    });
}

void ImportDialog::done(int result)
{
    m_job.cancel();
    QDialog::done(result);
}

void ImportDialog::showProgress(std::size_t done, std::size_t total)
{
    m_progress->setRange(0, static_cast<int>(total));
    m_progress->setValue(static_cast<int>(done));
}

void ImportDialog::showPreview(ImportPreview preview)
{
    m_preview = std::move(preview);
    if (!m_preview.needsConsent()) {
        accept();
        return;
    }
    m_summary->setText(say(m_preview.summary));
    m_progress->hide();
    const bool isAgain = m_columns->isVisible();
    const bool hasTables = !m_preview.findings.tables.empty();
    m_columns->setTables(m_preview.findings.tables, m_preview.game->schema());
    m_columns->setVisible(hasTables);
    while (m_lists->count() > 0)
        delete m_lists->widget(0);
    for (const Table* table : {&m_preview.added, &m_preview.changed, &m_preview.skipped}) {
        if (table->rows.empty())
            continue;
        auto* view = new TableView(say(table->title));
        view->allowSorting();
        view->setTable(*table);
        // A reason is often longer than its cell.
        connect(view, &TableView::cellChosen, this,
            [this, table](int row) { m_detail->setText(say(table->rows[row].cells.back())); });
        m_lists->addTab(view, say(TR("import", "%1 (%2)").with(table->title, table->rows.size())));
    }
    const bool hasLists = m_lists->count() > 0;
    m_lists->setVisible(hasLists || hasTables);
    m_detail->setVisible(hasLists);
    m_note->setText(m_preview.findings.empty()
            ? tr("There is nothing new to import.")
            : tr("Entries go into your catalogue, and replace this plan's copies unless you have edited those. Undo takes the whole import back."));
    constexpr std::size_t mostRemarks = 3;
    if (std::vector<Text> remarks = m_preview.remarks; !remarks.empty()) {
        remarks.resize(std::min(remarks.size(), mostRemarks));
        if (m_preview.remarks.size() > mostRemarks)
            remarks.push_back(TR_N("import", "… and %n more such remark(s).")
                    .count(static_cast<std::int64_t>(m_preview.remarks.size() - mostRemarks)));
        m_note->setText(say(Text::join(remarks, "\n")) + u'\n' + m_note->text());
    }
    m_note->show();
    m_import->setEnabled(!m_preview.findings.empty());
    if (isAgain)
        return;
    m_import->setDefault(true);
    m_import->setFocus();
    resize(hasLists || hasTables ? QSize(hasTables ? 1160 : 900, 540) : sizeHint());
    if (parentWidget())
        move(parentWidget()->geometry().center() - rect().center());
    open();
}

void ImportDialog::showFailure(const QString& message)
{
    reject();
    tell(parentWidget(), message);
}

} // namespace muster
