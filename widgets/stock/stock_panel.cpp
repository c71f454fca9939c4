// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/stock/stock_panel.h"

#include "models/analysis/advice/equip/equip.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/document/kit_commands.h"
#include "models/formats/files.h"
#include "models/formats/import/import.h"
#include "models/items/roles.h"
#include "models/plan/local_names.h"
#include "models/plan/stock.h"
#include "widgets/common/controls.h"
#include "widgets/common/delegates.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

/// Completes the name in “3 × nam”.
class NameCompleter final : public QCompleter
{
public:
    explicit NameCompleter(QLineEdit& box)
        : QCompleter(QStringList(), &box)
        , m_box(box)
    {
        setCaseSensitivity(Qt::CaseInsensitive);
        setFilterMode(Qt::MatchContains);
    }

    QStringList splitPath(const QString& path) const override { return {path.mid(countIn(path).size())}; }
    QString pathFromIndex(const QModelIndex& index) const override
    {
        return countIn(m_box.text()) + index.data().toString();
    }

private:
    static QString countIn(const QString& text)
    {
        static const QRegularExpression count(uR"(^\s*[\d.,]+[kM]?\s*(?:[x×*]\s*)?\s)"_s);
        return count.match(text).captured();
    }

    QLineEdit& m_box;
};

} // namespace

StockPanel::StockPanel(Document& document, const Forecast& forecast, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_forecast(forecast)
    , m_model(document)
    , m_entry(searchBox(tr("Count and name, then Enter")))
    , m_complaint(warningLabel())
    , m_table(new QTableView)
    , m_hint(noteLabel(tr(
          "Type what you own, or paste a table. Once the list has any equipment, or any units, advice takes you to own no other.")))
    , m_budget(new ValueBox(*findField(document.schema().settings, budgetKey)))
    , m_equip(new QPushButton)
{
    m_entry->setObjectName(u"stockEntry"_s);
    m_entry->setCompleter(new NameCompleter(*m_entry));
    m_entry->installEventFilter(this);
    m_complaint->setObjectName(u"stockComplaint"_s);
    m_complaint->hide();
    m_hint->setFont(scaled(font(), 0.92));
    m_budget->setToolTip(asTooltip(say(findField(document.schema().settings, budgetKey)->help)));
    m_equip->setObjectName(u"equip"_s);
    m_equip->setToolTip(tr("Share out what you own, within the budget, for the best chance to win"));

    m_table->setObjectName(u"stock"_s);
    m_table->setAccessibleName(say(document.schema().words.stock));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new CellDelegate(m_table));
    styleAsSheet(*m_table);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(StockModel::Name, QHeaderView::Stretch);
    m_table->addAction(tr("&Remove"), QKeySequence::Delete, this, &StockPanel::removeSelected)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_table->installEventFilter(this);

    auto* menu = new QMenu(this);
    menu->setObjectName(u"stockMenu"_s);
    QBoxLayout* layout = column(this, 4);
    layout->addWidget(m_entry);
    layout->addWidget(m_complaint);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_hint);
    layout->addLayout(row({plainLabel(m_budget->accessibleName()), m_budget, menuButton(tr("List"), menu)}));
    layout->addWidget(m_equip);
    m_equip->setVisible(document.game().loadout() != nullptr);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { attempt(this, [&] { fillMenu(*menu); }); });
    // The completer puts its choice into the box only after the key has been handled.
    connect(m_entry, &QLineEdit::returnPressed, this, [this] { takeText(m_entry->text()); }, Qt::QueuedConnection);
    connect(m_entry, &QLineEdit::textEdited, this, [this] { complain({}); });
    connect(&m_model, &StockModel::complained, this, &StockPanel::complain);
    connect(
        m_budget, &ValueBox::edited, this, [this](const Value& value) { setSetting(m_document, budgetKey, value); });
    connect(m_equip, &QPushButton::clicked, this, &StockPanel::equip);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        complain(message);
        showState();
    });
    connect(&document, &Document::planChanged, this, [this] {
        m_job.cancel();
        showState();
    });
    showState();
}

void StockPanel::reveal(const std::string& name)
{
    const QModelIndex cell = m_model.indexOf(name);
    m_table->setCurrentIndex(cell);
    (cell.isValid() ? static_cast<QWidget*>(m_table) : m_entry)->setFocus();
}

void StockPanel::hideEquipping()
{
    m_equip->hide();
}

void StockPanel::equip()
{
    if (m_job.isRunning()) {
        m_job.cancel();
    } else {
        m_job.start([this, plan = m_document.snapshot(), advisor = m_document.advisor(m_forecast.seed())](
                        const Job::Context& context) mutable {
            advisor.stop = context.stop();
            context.deliver([this, outfit = equipSide(advisor, *plan)] {
                m_job.cancel();
                m_document.edit(
                    say(m_document.schema().words.equip), [&](Plan& edited) { applyOutfit(edited, outfit); });
                emit remarked(say(Text::join({outfitText(outfit), Text::join(outfit.notes, " ")}, " ")));
                showState();
            });
        });
    }
    complain({});
    showState();
}

bool StockPanel::eventFilter(QObject* watched, QEvent* event)
{
    // A list of several lines is for the stock, and not for the window's own import.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !dynamic_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))
        return QWidget::eventFilter(watched, event);
    const QString text = QApplication::clipboard()->text().trimmed();
    if (event->type() == QEvent::KeyPress && watched == m_entry && !text.contains(u'\n') && !text.contains(u'\t')
        && !text.startsWith(u'{'))
        return false;
    if (event->type() == QEvent::KeyPress)
        take(std::array{ImportFile{{}, text.toUtf8()}});
    event->accept();
    return true;
}

void StockPanel::showEvent(QShowEvent* /*event*/)
{
    QStringList names;
    for (const Entry* entry : m_document.entries()) {
        if (m_document.schema().kindOf(*entry).role != Role::Trait)
            names << say(localName(m_document.plan(), entry->name));
    }
    qobject_cast<QStringListModel*>(m_entry->completer()->model())->setStringList(names);
}

void StockPanel::fillMenu(QMenu& menu)
{
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        return menu.addAction(text, this, [this, run] { attempt(this, run); });
    };
    const QString change = say(TR("commands", "Change %1").with(m_document.schema().words.stock));
    const bool hasStock = !m_document.plan().stock.empty();
    menu.clear();
    add(tr("&Paste a Table"), [this] { take(std::array{ImportFile{{}, QApplication::clipboard()->text().toUtf8()}}); });
    add(tr("&Import Files…"), [this] { importFiles(); });
    add(tr("&Add What Is in Use"), [this, change] {
        m_document.edit(change, [this](Plan& plan) {
            for (const auto& [name, used] : stockInUse(plan, m_document.schema(), plan.viewpoint()))
                plan.stock[name] = std::max(plan.stock[name], used);
        });
    });
    add(tr("&Clear"), [this, change] {
        m_document.edit(change, [](Plan& plan) { plan.stock.clear(); });
    })->setEnabled(hasStock);
    menu.addSeparator();
    add(tr("&Keep in the Library…"), [this] {
        const QString title = say(m_document.schema().words.stock);
        if (const QString name
            = QInputDialog::getText(this, title, tr("Name in the library:"), QLineEdit::Normal, title).simplified();
            !name.isEmpty())
            emit remarked(say(keepStock(m_document, name)));
    })->setEnabled(hasStock);
    for (const LibraryItem& item : shelved(m_document, Shelf::Stocks))
        add(tr("Use %1").arg(withoutMnemonics(item.name)),
            [this, item] { emit remarked(say(useStock(m_document, item))); });
}

bool StockPanel::take(std::span<const ImportFile> files)
{
    constexpr std::size_t fewFaults = 2;
    std::vector<Text> faults;
    attempt(this, [&] { faults = importStock(m_document, files); });
    complain(faults.size() > fewFaults ? QString() : say(Text::join(faults, "\n")));
    if (faults.size() > fewFaults)
        tell(this, tr("These were left out of the list."), say(Text::join(faults, "\n")));
    return faults.empty();
}

void StockPanel::takeText(const QString& text)
{
    if (!text.trimmed().isEmpty() && take(std::array{ImportFile{{}, text.toUtf8()}}))
        m_entry->clear();
}

void StockPanel::importFiles()
{
    std::vector<ImportFile> files;
    for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Import Files")))
        files.push_back({QFileInfo(path).fileName().toStdString(), readFile(path)});
    if (!files.empty())
        take(files);
}

void StockPanel::removeSelected()
{
    const QModelIndexList cells = m_table->selectionModel()->selectedIndexes();
    m_document.edit(say(TR("commands", "Change %1").with(m_document.schema().words.stock)), [&](Plan& plan) {
        for (const QModelIndex& cell : cells)
            plan.stock.erase(m_model.nameAt(cell));
    });
}

void StockPanel::complain(const QString& text)
{
    m_complaint->setText(text);
    m_complaint->setHidden(text.isEmpty());
}

void StockPanel::showState()
{
    m_hint->setVisible(m_document.plan().stock.empty());
    m_budget->setValue(m_document.plan().settings.at(budgetKey));
    m_equip->setText(
        m_job.isRunning() ? tr("Working… Cancel") : withoutMnemonics(say(m_document.schema().words.equip)));
}

} // namespace muster
