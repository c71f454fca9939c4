// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/common/controls.h"

#include "models/formats/wording.h"
#include "models/text/failure.h"
#include "widgets/common/delegates.h"
#include "widgets/common/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// More than a field could want: a report, a link or a plan.
bool clipboardHoldsDocument()
{
    constexpr qsizetype longestValue = 60;
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    return text.size() > longestValue || text.contains(u'\n') || text.contains(u'|');
}

class Tamer final : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* editor, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        const bool passOn = (key
                                && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)
                                    || (key->matches(QKeySequence::Paste) && clipboardHoldsDocument())))
            || (event->type() == QEvent::Wheel && !qobject_cast<QWidget*>(editor)->hasFocus());
        if (passOn)
            event->ignore();
        return passOn;
    }
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* noteLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, mutedColour(palette));
    label->setPalette(palette);
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setFont(scaled(label->font(), 1, true));
    label->setWordWrap(true);
    return label;
}

QLabel* warningLabel()
{
    QLabel* label = noteLabel();
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, warningColour(palette));
    label->setPalette(palette);
    return label;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(const QString& text, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setText(text + u" ▾"_s);
    button->setAccessibleName(text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setStyleSheet(u"QToolButton::menu-indicator { image: none }"_s);
    button->setAutoRaise(true);
    return button;
}

QLineEdit* searchBox(const QString& placeholder)
{
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    tame(box);
    return box;
}

QComboBox* narrowCombo(int letters)
{
    auto* combo = new QComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(letters);
    combo->setMaxVisibleItems(24);
    tame(combo);
    return combo;
}

QTreeView* listTree(QAbstractItemModel* model, const QString& accessibleName)
{
    auto* tree = new QTreeView;
    tree->setAccessibleName(accessibleName);
    tree->setModel(model);
    tree->setItemDelegate(new ItemDelegate(tree));
    tintSelection(*tree);
    tree->setHeaderHidden(true);
    tree->setIndentation(12);
    tree->setDragEnabled(true);
    tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree->expandAll();
    QObject::connect(model, &QAbstractItemModel::modelReset, tree, &QTreeView::expandAll);
    return tree;
}

QScrollArea* scrolling(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return layout;
}

QBoxLayout* column(QWidget* parent, int margin)
{
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(4);
    return layout;
}

void tame(QWidget* editor)
{
    editor->setFocusPolicy(Qt::StrongFocus);
    editor->installEventFilter(new Tamer(editor));
}

bool startsTyping(const QKeyEvent& key)
{
    return !key.text().isEmpty() && key.text().front().isLetterOrNumber()
        && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

void tell(QWidget* parent, const QString& text, const QString& details)
{
    constexpr qsizetype mostLines = 12;
    QStringList lines = details.split(u'\n');
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << u"…"_s;
    auto* box = new QMessageBox(
        details.isEmpty() ? QMessageBox::Warning : QMessageBox::Information, u"Muster"_s, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(details.isEmpty() ? text : text + u"\n\n"_s + lines.join(u'\n'));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Failure& failure) {
        tell(parent, say(failure.text()));
        return false;
    }
}

QString askSavePath(QWidget* parent, const QString& name, const QString& description, const QString& suffix)
{
    QFileDialog dialog(parent, say(TR("files", "Save As")), {}, u"%1 (*.%2)"_s.arg(description, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QString(name).replace(QRegularExpression(uR"([/\\:*?"<>|])"_s), u"-"_s) + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace muster
