// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/document.h"
#include "models/items/counts_model.h"
#include "models/items/roles.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/builder/forces_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// The types with their icons down the side; the groups in their sides' colours, with their worth, across.
class SheetHeader final : public QHeaderView
{
public:
    explicit SheetHeader(Qt::Orientation orientation)
        : QHeaderView(orientation)
    {
        setSectionsClickable(true);
        QPalette belowSections = palette();
        belowSections.setColor(QPalette::Window, belowSections.color(QPalette::Base));
        setPalette(belowSections);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const auto about = [&](int role) { return model()->headerData(section, orientation(), role); };
        const auto write = [&](const QRect& area, const QString& text, Qt::Alignment alignment) {
            painter->drawText(area, static_cast<int>(alignment) | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        painter->fillRect(rect, palette().base());
        if (orientation() == Qt::Vertical) {
            if (selectionModel()->currentIndex().row() == section)
                painter->fillRect(
                    rect, blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.5));
            if (section > 0 && about(IconNameRole) != model()->headerData(section - 1, orientation(), IconNameRole))
                painter->fillRect(QRect(rect.topLeft(), QSize(rect.width(), 1)), palette().mid());
            icon(about(IconNameRole).toString(), mutedColour(palette()))
                .paint(painter, QRect(rect.left() + 3, rect.top(), 14, rect.height()));
            painter->setPen(palette().color(QPalette::Text));
            write(rect.adjusted(21, 0, -2, 0), about(Qt::DisplayRole).toString(), Qt::AlignVCenter);
            return;
        }
        const auto side = static_cast<Side>(about(SideRole).toInt());
        const QColor colour = sideColour(side, palette());
        const QRect area = rect.adjusted(4, 2, -4, -4);
        painter->fillRect(QRect(rect.left(), rect.bottom() - 1, rect.width() - 1, 2), colour);
        painter->setPen(colour);
        painter->setFont(scaled(font(), 1, true));
        // Among many allies the name matters more than the worth, and takes both lines.
        if (const QString name = about(Qt::DisplayRole).toString();
            isCrowded() && painter->fontMetrics().horizontalAdvance(name) > area.width()) {
            painter->setFont(scaled(font(), 0.85));
            painter->drawText(rect.adjusted(1, 3, -2, -3), Qt::AlignRight | Qt::TextWrapAnywhere, name);
            return;
        }
        write(area, about(Qt::DisplayRole).toString(), Qt::AlignTop | Qt::AlignRight);
        painter->setPen(mutedColour(palette()));
        painter->setFont(scaled(font(), 0.92));
        // A figure that is cut short says nothing, so the icon gives way to it.
        const QString worth = about(DetailsRole).toString();
        if (painter->fontMetrics().horizontalAdvance(worth) + 14 <= area.width())
            icon(toQt(keyOf(side)), colour).paint(painter, QRect(area.left(), area.bottom() - 12, 12, 12));
        write(area, worth, Qt::AlignBottom | Qt::AlignRight);
    }

    QSize sectionSizeFromContents(int section) const override
    {
        if (orientation() == Qt::Horizontal)
            return {0, 2 * fontMetrics().height() + 8};
        const int name
            = fontMetrics().horizontalAdvance(model()->headerData(section, orientation(), Qt::DisplayRole).toString());
        return {std::min(name, fontMetrics().averageCharWidth() * (isCrowded() ? 17 : 24)) + 26, 0};
    }

private:
    bool isCrowded() const { return model()->columnCount() > 3; }
};

class CountDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(
        QWidget* parent, const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        auto* editor = new QLineEdit(parent);
        editor->setAlignment(Qt::AlignRight);
        editor->setFrame(false);
        tame(editor);
        return editor;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const QColor colour = sideColour(static_cast<Side>(index.data(SideRole).toInt()), option->palette);
        if (!option->text.isEmpty())
            option->backgroundBrush = blend(option->palette.color(QPalette::Base), colour, 0.1);
        option->font.setStrikeOut(index.data(MutedRole).toBool());
        option->font.setBold(index.data(StrongRole).toBool());
        if (index.data(WarningRole).toBool()) {
            option->icon = icon(u"warning"_s, warningColour(option->palette));
            option->decorationSize = {14, 14};
            option->features |= QStyleOptionViewItem::HasDecoration;
        }
    }
};

class CountSheet final : public QTableView
{
public:
    explicit CountSheet(Document& document)
        : m_document(document)
        , m_model(document)
    {
        setObjectName(u"counts"_s);
        setAccessibleName(say(TR("roster", "Forces")));
        setHorizontalHeader(new SheetHeader(Qt::Horizontal));
        setVerticalHeader(new SheetHeader(Qt::Vertical));
        setModel(&m_model);
        setItemDelegate(new CountDelegate(this));
        styleAsSheet(*this);
        horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 10);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);

        connect(&document, &Document::selectionChanged, this, &CountSheet::followDocument);
        connect(&document, &Document::planChanged, this, &CountSheet::followDocument);
        connect(verticalHeader(), &QHeaderView::sectionDoubleClicked, this, [this](int line) {
            EntryDialog::edit(
                m_document, m_model.headerData(line, Qt::Vertical, NameRole).toString().toStdString(), window());
        });
        followDocument();
    }

    CountsModel& counts() { return m_model; }

    /// A group counts as selected only when its whole column is, so that Del on an empty cell removes nothing.
    std::vector<std::string> selectedIds() const
    {
        std::vector<std::string> ids;
        for (const QModelIndex& index : selectedIndexes()) {
            const RowRef ref
                = selectionModel()->isColumnSelected(index.column()) ? RowRef{index.column()} : m_model.refOf(index);
            if (ref.isRow() || selectionModel()->isColumnSelected(index.column()))
                ids.push_back(m_document.plan().idOf(ref));
        }
        return ids;
    }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        QTableView::currentChanged(current, previous);
        verticalHeader()->viewport()->update();
        if (current.isValid()) {
            m_line = current.row();
            m_document.select(m_model.refOf(current));
        }
    }

    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override
    {
        // By the time that a count is committed, the selection may have moved on.
        if (state() != EditingState)
            m_model.fillTogether(selectedIndexes());
        return QTableView::edit(index, trigger, event);
    }

    void commitData(QWidget* editor) override
    {
        // The cursor may already be on its way to the next cell, and must not be called back to this one.
        m_committing = true;
        QTableView::commitData(editor);
        m_committing = false;
    }

    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override
    {
        QTableView::closeEditor(editor, hint);
        if (hint == QAbstractItemDelegate::SubmitModelCache)
            stepDown();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState)
            stepDown();
        else if (event->text().size() == 1 && event->text().front().isLetter() && state() != EditingState)
            jumpTo(event->text());
        else
            QTableView::keyPressEvent(event);
    }

private:
    void stepDown() { setCurrentIndex(moveCursor(MoveDown, {})); }

    /// A letter goes to the next type that starts with it.
    void jumpTo(const QString& letter)
    {
        for (int step = 1; step <= m_model.rowCount(); ++step) {
            const int line = (m_line + step) % m_model.rowCount();
            if (m_model.headerData(line, Qt::Vertical, Qt::DisplayRole)
                    .toString()
                    .startsWith(letter, Qt::CaseInsensitive)) {
                setCurrentIndex(m_model.index(line, std::max(0, currentIndex().column())));
                return;
            }
        }
    }

    void followDocument()
    {
        const RowRef ref = m_document.selection();
        if (m_committing || ref.group < 0
            || (currentIndex().isValid()
                && (m_model.refOf(currentIndex()) == ref || (ref.isGroup() && currentIndex().column() == ref.group))))
            return;
        selectionModel()->setCurrentIndex(m_model.indexOf(ref, m_line), QItemSelectionModel::ClearAndSelect);
    }

    Document& m_document;
    CountsModel m_model;
    int m_line = 0;
    bool m_committing = false;
};

} // namespace

ForcesView countSheet(Document& document, const Remark& remark)
{
    auto* sheet = new CountSheet(document);
    QObject::connect(&sheet->counts(), &CountsModel::remarked, sheet, remark);
    return {sheet, [sheet] { return sheet->selectedIds(); }};
}

} // namespace muster
