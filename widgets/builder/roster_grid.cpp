// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/document.h"
#include "models/formats/output/table_text.h"
#include "models/formats/plan_file.h"
#include "models/formats/tables/headings.h"
#include "models/items/roles.h"
#include "models/items/roster_grid_model.h"
#include "widgets/builder/forces_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/delegates.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/forms/item_picker.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>

#include <set>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

/// What it commits goes to every cell that was selected when it opened.
class GridDelegate final : public CellDelegate
{
public:
    GridDelegate(QTableView& view, RosterGridModel& model)
        : CellDelegate(&view)
        , m_view(view)
        , m_model(model)
    {
    }

    QWidget* createEditor(
        QWidget* parent, const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        m_cells = selectedWith(m_view, index);
        if (const FieldSpec* spec = m_model.fieldAt(index); spec && spec->type == FieldType::Choice) {
            auto* combo = new QComboBox(parent);
            for (const Choice& choice : spec->choices)
                combo->addItem(say(choice.label));
            return combo;
        }
        auto* editor = new QLineEdit(parent);
        editor->setFrame(false);
        editor->setAlignment(Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
        tame(editor);
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        // A verdict that comes in must not undo what is being typed.
        if (!editor->property("filled").toBool())
            CellDelegate::setEditorData(editor, index);
        editor->setProperty("filled", true);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        const auto* line = qobject_cast<QLineEdit*>(editor);
        const QString text = line ? line->text() : qobject_cast<QComboBox*>(editor)->currentText();
        if (m_cells.size() > 1 || text != index.data(Qt::EditRole).toString())
            m_model.fill(m_cells, text);
    }

    /// The selected cells that hold the same sort of thing as this one.
    static QModelIndexList selectedWith(const QTableView& view, const QModelIndex& index)
    {
        const auto& model = dynamic_cast<const RosterGridModel&>(*view.model());
        QModelIndexList cells = view.selectionModel()->selectedIndexes();
        cells.removeIf([&](const QModelIndex& cell) {
            return cell.column() != index.column()
                && (view.selectionModel()->isRowSelected(cell.row()) || !model.fieldAt(cell) || !model.fieldAt(index));
        });
        return cells.contains(index) ? cells : QModelIndexList{index};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        CellDelegate::initStyleOption(option, index);
        const QColor colour = sideColour(static_cast<Side>(index.data(SideRole).toInt()), option->palette);
        option->textElideMode = m_model.slotAt(index) ? Qt::ElideRight : Qt::ElideMiddle;
        if (m_model.refOf(index).isGroup()) {
            option->backgroundBrush = blend(option->palette.color(QPalette::Base), colour, 0.2);
        } else if (index.column() == 0) {
            option->icon = {};
            option->features &= ~QStyleOptionViewItem::HasDecoration;
        }
    }

private:
    QTableView& m_view;
    RosterGridModel& m_model;
    mutable QModelIndexList m_cells;
};

class RosterGrid final : public QTableView
{
public:
    explicit RosterGrid(Document& document)
        : m_document(document)
        , m_model(document)
    {
        setObjectName(u"rosterGrid"_s);
        setAccessibleName(say(TR("roster", "Forces")));
        setModel(&m_model);
        setItemDelegate(new GridDelegate(*this, m_model));
        styleAsSheet(*this);
        setWordWrap(false);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
        horizontalHeader()->setMinimumSectionSize(0);
        horizontalHeader()->setHighlightSections(false);
        horizontalHeader()->setFont(scaled(font(), 0.92));
        addAction(say(TR("roster", "&Fill Down")), Qt::CTRL | Qt::Key_D, this, [this] {
            m_model.fillDown(selectedIndexes());
        })->setShortcutContext(Qt::WidgetShortcut);

        connect(&document, &Document::selectionChanged, this, &RosterGrid::followDocument);
        connect(&m_model, &QAbstractItemModel::modelReset, this, &RosterGrid::followDocument);
        connect(&m_model, &RosterGridModel::volleysChanged, this, &RosterGrid::fitColumns);
    }

    RosterGridModel& cells() { return m_model; }

    std::vector<std::string> selectedIds() const
    {
        std::set<RowRef> refs;
        for (const QModelIndex& index : selectedIndexes())
            refs.insert(m_model.refOf(index));
        std::vector<std::string> ids;
        for (const RowRef ref : refs) {
            // A selection that runs over a group's line is of the rows on either side of it.
            if (m_model.isCurrent() && (ref.isRow() || refs.size() == 1))
                ids.push_back(m_document.plan().idOf(ref));
        }
        return ids;
    }

protected:
    void showEvent(QShowEvent* event) override
    {
        m_model.setWanted(true);
        followDocument();
        fitColumns();
        QTableView::showEvent(event);
    }

    void hideEvent(QHideEvent* event) override
    {
        m_model.setWanted(isVisible());
        QTableView::hideEvent(event);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QTableView::resizeEvent(event);
        fitColumns();
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        QTableView::currentChanged(current, previous);
        if (current.isValid() && m_model.isCurrent()) {
            m_column = current.column();
            m_document.select(m_model.refOf(current));
        }
    }

    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override
    {
        if (!m_model.slotAt(index))
            return QTableView::edit(index, trigger, event);
        if (!editTriggers().testFlag(trigger) || trigger == NoEditTriggers)
            return false;
        const auto* key = trigger == AnyKeyPressed ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        pickItem(index, key ? key->text().trimmed() : QString());
        return true;
    }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override
    {
        QTableView::closeEditor(editor, hint);
        if (hint == QAbstractItemDelegate::SubmitModelCache && selectedIndexes().size() < 2)
            setCurrentIndex(moveCursor(MoveDown, {}));
    }

    bool event(QEvent* event) override
    {
        // The list's own shortcuts are for rows, and these keys are for cells.
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key || state() == EditingState || !isForCells(*key))
            return QTableView::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (state() == EditingState || !(isEnter || isForCells(*event)))
            QTableView::keyPressEvent(event);
        else if (isEnter)
            edit(currentIndex(), EditKeyPressed, nullptr);
        else if (event->matches(QKeySequence::Copy))
            copyCells();
        else if (event->matches(QKeySequence::Paste))
            pasteCells();
        else if (event->key() == Qt::Key_D)
            m_model.fillDown(selectedIndexes());
        else
            m_model.fill(selectedIndexes(), {});
    }

private:
    bool isForCells(const QKeyEvent& key) const
    {
        if (!currentIndex().isValid())
            return false;
        const bool hasWholeLines = selectionModel()->isRowSelected(currentIndex().row());
        if (key.matches(QKeySequence::Paste))
            return !clipboardCells().empty();
        return key.keyCombination() == (Qt::CTRL | Qt::Key_D)
            || (!hasWholeLines
                && (key.matches(QKeySequence::Copy) || key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace));
    }

    /// None for a plan, a report or a table with a header, which the window imports.
    std::vector<QStringList> clipboardCells() const
    {
        constexpr qsizetype longest = 200'000;
        QString text = QApplication::clipboard()->text().remove(u'\r');
        if (text.endsWith(u'\n'))
            text.chop(1);
        if (text.isEmpty() || text.size() > longest || planFormOf(text) != PlanForm::None || text.startsWith(u'<')
            || text.startsWith(u'{'))
            return {};
        const auto headingsIn
            = [this](const Sheet& sheet) { return Headings::of(m_document.schema()).findHeader(sheet).matched; };
        if (const std::optional<Sheet> table = readDelimited(text.section(u'\n', 0, 0), headingsIn);
            table && headingsIn(*table) > 1)
            return {};
        std::vector<QStringList> lines;
        for (const QString& line : text.split(u'\n')) {
            QStringList& cells = lines.emplace_back();
            for (const QString& cell : line.split(u'\t'))
                cells << toQt(textOf(cellFrom(cell)));
        }
        return lines;
    }

    void pasteCells()
    {
        const std::vector<QStringList> lines = clipboardCells();
        const QModelIndexList cells = selectedIndexes();
        if (lines.size() == 1 && lines.front().size() == 1 && cells.size() > 1)
            m_model.fill(cells, lines.front().front());
        else
            m_model.paste(cells.isEmpty() ? currentIndex() : *std::ranges::min_element(cells, std::less()), lines);
    }

    void copyCells()
    {
        std::map<int, std::map<int, QString>> lines;
        for (const QModelIndex& cell : selectedIndexes()) {
            const QString text = cell.data(Qt::EditRole).toString().simplified();
            lines[cell.row()][cell.column()] = couldBeFormula(text) ? u'\'' + text : text;
        }
        QString block;
        for (const auto& [row, line] : lines) {
            for (const auto& [column, text] : line)
                block += text + (column == line.rbegin()->first ? u'\n' : u'\t');
        }
        QApplication::clipboard()->setText(block);
    }

    void pickItem(const QModelIndex& index, const QString& search)
    {
        const RowRef ref = m_model.refOf(index);
        const SlotPlace place{m_model.slotAt(index), m_model.columnAt(index.column()).place};
        const KindSpec& carrier = m_document.schema().kindOf(m_document.plan().entry(m_document.plan().row(ref).type));
        const QString held = index.data(Qt::EditRole).toString();
        const QModelIndexList cells = GridDelegate::selectedWith(*this, index);
        const auto isOffered = [this, &carrier, place](const Entry& item) {
            return m_document.game().loadout()->offers(carrier, place, item);
        };

        // With several cells, even what this one holds is news to the others.
        auto* picker
            = new ItemPicker(m_document, isOffered, cells.size() > 1 ? std::string() : held.toStdString(), viewport());
        connect(picker, &ItemPicker::picked, this, [this, cells, place, held](const std::string& name) {
            m_model.fill(cells, place.slot->grows && !name.empty() ? held + u';' + toQt(name) : toQt(name));
        });
        picker->rankFor(ref, place);
        picker->open(search, visualRect(index));
    }

    void followDocument()
    {
        const RowRef ref = m_document.selection();
        if (m_model.isCurrent() && ref.group >= 0 && m_model.refOf(currentIndex()) != ref)
            selectionModel()->setCurrentIndex(m_model.indexOf(ref, std::min(m_column, m_model.columnCount() - 1)),
                QItemSelectionModel::ClearAndSelect);
    }

    /// Figures get the width that they need, and names share what is left.
    void fitColumns()
    {
        std::vector<int> widths;
        std::vector<int> wordy;
        for (int column = 0; column < m_model.columnCount(); ++column) {
            const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
            widths.push_back(
                std::max(sizeHintForColumn(column) + 2, horizontalHeader()->fontMetrics().size(0, title).width() + 9));
            if (const RosterColumn::Kind kind = m_model.columnAt(column).kind;
                kind == RosterColumn::Kind::Name || kind == RosterColumn::Kind::Item)
                wordy.push_back(column);
        }
        shareWidth(*this, widths, wordy, fontMetrics().averageCharWidth() * 13);
    }

    Document& m_document;
    RosterGridModel m_model;
    int m_column = 1;
};

} // namespace

ForcesView rosterGrid(Document& document)
{
    auto* grid = new RosterGrid(document);
    QLabel* note = warningLabel();
    note->setObjectName(u"gridNote"_s);
    // A complaint stands until the next edit, however late the figures of the last one come in.
    const auto complaint = std::make_shared<QString>();
    const auto show = [grid, note, complaint] {
        note->setText(complaint->isEmpty() ? grid->cells().remark() : *complaint);
        note->setHidden(note->text().isEmpty());
    };
    QObject::connect(&grid->cells(), &RosterGridModel::complained, note, [complaint, show](const QString& text) {
        *complaint = text;
        show();
    });
    QObject::connect(&document, &Document::planChanged, note, [complaint] { complaint->clear(); });
    QObject::connect(&grid->cells(), &RosterGridModel::volleysChanged, note, show);
    return {grid, [grid] { return grid->selectedIds(); }, note};
}

} // namespace muster
