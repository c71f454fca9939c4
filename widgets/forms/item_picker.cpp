// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/item_picker.h"

#include "models/document/document.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace muster {

ItemPicker::ItemPicker(const Document& document, CatalogueModel::Filter offered, const std::string& held, QWidget* slot)
    : QFrame(slot, Qt::Popup)
    , m_document(document)
    , m_offered(std::move(offered))
    , m_model(document, m_offered)
    , m_held(held)
    , m_search(searchBox(tr("Search by name, class or figure")))
    , m_list(listTree(&m_model, slot->accessibleName()))
    , m_noMatch(noteLabel(tr("Nothing that fits here matches. Try fewer letters.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_search->setObjectName(u"itemSearch"_s);
    m_search->installEventFilter(this);
    m_list->setObjectName(u"items"_s);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setDragEnabled(false);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(0);
    // Scrolling by pixel would measure every row, and a mod pack has thousands.
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    auto* empty = new QPushButton(tr("&Leave Empty"));
    empty->setObjectName(u"leaveEmpty"_s);
    empty->setToolTip(tr("Del does this without opening the list"));
    empty->setAutoDefault(true);
    empty->setVisible(!held.empty());

    QBoxLayout* layout = column(this, 4);
    layout->addLayout(row({m_search, empty}));
    layout->addWidget(m_noMatch);
    layout->addWidget(m_list, 1);

    connect(m_search, &QLineEdit::textChanged, this, &ItemPicker::showSearch);
    connect(m_list, &QTreeView::clicked, this, &ItemPicker::pickAt);
    connect(empty, &QPushButton::clicked, this, [this] { pick({}); });
}

void ItemPicker::rankFor(RowRef row, SlotPlace place)
{
    std::vector<const Entry*> items = m_document.entries();
    std::erase_if(items, [this](const Entry* item) { return !m_offered(*item); });
    m_model.setPromises(promisesOf(m_document.advisor(1), m_document.plan(), row, place, std::move(items)));
}

void ItemPicker::open(const QString& search, const QRect& part)
{
    const QWidget* slot = parentWidget();
    const QRect room = slot->screen()->availableGeometry();
    const QRect anchor = m_anchor = (part.isNull() ? slot->rect() : part).translated(slot->mapToGlobal(QPoint()));
    const QSize wanted(fontMetrics().averageCharWidth() * 96, fontMetrics().lineSpacing() * 28);
    // Below the slot, unless it would be cramped there and has more room above.
    const int below = room.bottom() - anchor.bottom();
    const int above = anchor.top() - room.top();
    const bool drops = below >= std::min(wanted.height(), above);
    const QSize size = wanted.boundedTo({room.width(), drops ? below : above});
    setGeometry({{std::max(room.left(), std::min(anchor.left(), room.right() - size.width())),
                     drops ? anchor.bottom() + 1 : anchor.top() - size.height()},
        size});
    show();
    m_search->setFocus(Qt::PopupFocusReason);
    m_search->setText(search);
    showSearch(search);
}

bool ItemPicker::eventFilter(QObject* watched, QEvent* event)
{
    auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    switch (key ? key->key() : 0) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        pickAt(m_list->currentIndex());
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        moveCursor(key);
        return true;
    default:
        return QFrame::eventFilter(watched, event);
    }
}

void ItemPicker::mousePressEvent(QMouseEvent* event)
{
    // A click on the slot closes the list, and must not go on to open it again.
    setAttribute(Qt::WA_NoMouseReplay, m_anchor.contains(event->globalPosition().toPoint()));
    QFrame::mousePressEvent(event);
}

void ItemPicker::showSearch(const QString& search)
{
    m_model.setSearch(search);
    const QModelIndex held = search.isEmpty() ? m_model.indexOf(m_held) : QModelIndex();
    m_list->setCurrentIndex(held.isValid() ? held : m_model.bestMatch());
    m_list->scrollTo(m_list->currentIndex(), QAbstractItemView::PositionAtCenter);
    // Where the best come first, those are what the player has come to see.
    if (search.isEmpty() && m_model.bestMatch().data(AsideRole).isValid()) {
        m_list->setCurrentIndex(held.isValid() ? held : m_model.index(0, 0, m_model.index(0, 0)));
        m_list->scrollToTop();
    }
    m_noMatch->setVisible(m_model.rowCount() == 0);
}

void ItemPicker::moveCursor(QKeyEvent* key)
{
    QApplication::sendEvent(m_list, key);
    // The cursor passes over headings.
    if (const QModelIndex heading = m_list->currentIndex(); heading.isValid() && !heading.parent().isValid()) {
        const bool rises = heading.row() > 0 && (key->key() == Qt::Key_Up || key->key() == Qt::Key_PageUp);
        m_list->setCurrentIndex(rises ? m_list->indexAbove(heading) : m_list->indexBelow(heading));
    }
}

void ItemPicker::pickAt(const QModelIndex& index)
{
    if (const QString name = index.data(NameRole).toString(); !name.isEmpty())
        pick(name.toStdString());
}

void ItemPicker::pick(const std::string& name)
{
    close();
    if (name != m_held)
        emit picked(name);
}

} // namespace muster
