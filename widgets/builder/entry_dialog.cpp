// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/entry_dialog.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/plan/edits.h"
#include "models/text/names.h"
#include "widgets/common/controls.h"
#include "widgets/forms/equipment_form.h"
#include "widgets/forms/field_form.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace muster {

EntryDialog::EntryDialog(Document& document, Entry entry, std::string formerName, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_entry(entry)
    , m_original(std::move(entry))
    , m_formerName(std::move(formerName))
    , m_name(new QLineEdit(toQt(m_entry.name)))
    , m_form(new FieldForm(document.schema().kindOf(m_entry).fields, document, FieldForm::Marks::Editable))
    , m_equipment(new EquipmentForm(document.schema().kindOf(m_entry), document))
    , m_keep(new QCheckBox(tr("&Keep it in my catalogue, for other plans too")))
    , m_complaint(warningLabel())
{
    const QString kind = say(document.schema().kindOf(m_entry).label);
    setWindowTitle(m_formerName.empty() ? tr("New entry: %1").arg(kind) : tr("%1: %2").arg(kind, m_name->text()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_name->setObjectName(u"name"_s);
    m_name->setAccessibleName(tr("Name"));
    m_name->selectAll();
    m_keep->setEnabled(document.collection().hasLibrary());
    m_keep->setChecked(m_keep->isEnabled());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(tr("&All Figures Are Right"), QDialogButtonBox::ResetRole);
    confirm->setToolTip(tr("Takes away every estimate mark"));
    confirm->setAutoDefault(false);
    QBoxLayout* layout = column(this, 12);
    layout->setSpacing(8);
    layout->addLayout(row({plainLabel(tr("Name")), m_name}));
    refresh();
    auto* fields = new QWidget;
    QBoxLayout* lines = column(fields);
    lines->addWidget(m_form);
    lines->addWidget(m_equipment);
    lines->addStretch();
    QScrollArea* scroller = scrolling(fields);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout->addWidget(scroller, 1);
    layout->addWidget(noteLabel(tr("A lit ≈ marks an estimate. Type the game's figure over it, and the mark goes.")));
    layout->addWidget(m_complaint);
    layout->addWidget(m_keep);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &EntryDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, [this] {
        m_entry.estimated.clear();
        refresh();
    });
    connect(m_form, &FieldForm::estimateToggled, this, &EntryDialog::markEstimated);
    connect(m_form, &FieldForm::edited, this, [this](const std::string& key, const Value& value) {
        m_entry.fields.set(key, value);
        markEstimated(key, false);
    });
    connect(m_equipment, &EquipmentForm::chosen, this,
        [this](const std::string& slot, std::size_t place, const std::string& name) {
            Row carrier{.equipment = m_entry.equipment};
            setEquipment({}, carrier, slot, place, name);
            m_entry.equipment = carrier.equipment;
            markEstimated("equipment", false);
        });
    confirm->setVisible(!m_entry.estimated.empty());

    // As tall as its fields, but no taller than the window.
    const int letter = fontMetrics().averageCharWidth();
    setMinimumWidth(std::max(letter * 72, fields->minimumSizeHint().width() + letter * 8));
    const int wanted = sizeHint().height() - scroller->sizeHint().height() + fields->sizeHint().height();
    resize(minimumWidth(),
        std::min(wanted + fontMetrics().height(), parent->window()->height() - 2 * fontMetrics().height()));
}

void EntryDialog::edit(Document& document, const std::string& name, QWidget* parent, const std::string& field)
{
    const Entry* entry = document.findEntry(name);
    if (!entry)
        return;
    auto* dialog = new EntryDialog(document, *entry, entry->name, parent);
    for (const FieldSpec& spec : document.schema().kindOf(*entry).fields) {
        const bool wanted = field.empty() ? entry->isEstimated(spec.key) && spec.maximum > 0 : spec.key == field;
        if (auto* editor = wanted ? dialog->findChild<QWidget*>(toQt(spec.key)) : nullptr) {
            editor->setFocus(Qt::TabFocusReason);
            QTimer::singleShot(
                0, editor, [dialog, editor] { dialog->findChild<QScrollArea*>()->ensureWidgetVisible(editor); });
            break;
        }
    }
    dialog->open();
}

void EntryDialog::accept()
{
    m_entry.name = trimmed(m_name->text().toStdString());
    if (const QString fault = complaint(); !fault.isEmpty()) {
        m_complaint->setText(fault);
        m_complaint->show();
        return;
    }
    const bool changed = m_entry != m_original || m_formerName.empty();
    if (changed) {
        m_entry.origin = Origin::Edited;
        m_entry.id = m_entry.name == m_formerName ? m_entry.id : std::string();
    }
    const Entry* kept = m_document.collection().catalogue(m_document.game()).find(m_entry.name, {m_entry.scope});
    const bool keeps = m_keep->isChecked() && m_entry.origin != Origin::BuiltIn && (!kept || *kept != m_entry);
    if (changed || keeps) {
        m_document.undoStack().beginMacro(tr("Edit %1").arg(toQt(m_entry.name)));
        storeEntry(m_document, m_entry, m_formerName);
        if (keeps)
            attempt(parentWidget(), [this] { keepEntry(m_document, m_entry); });
        m_document.undoStack().endMacro();
    }
    emit stored(toQt(m_entry.name));
    QDialog::accept();
}

void EntryDialog::markEstimated(const std::string& key, bool estimated)
{
    std::erase(m_entry.estimated, key);
    if (estimated)
        m_entry.estimated.push_back(key);
    refresh();
}

void EntryDialog::refresh()
{
    m_form->setValues({.own = m_entry.fields, .estimated = m_entry.estimated});
    m_equipment->setEquipment(m_entry.equipment);
    m_complaint->hide();
}

QString EntryDialog::complaint() const
{
    if (m_entry.name.empty())
        return tr("Give it a name.");
    if (const Entry* twin = m_document.findEntry(m_entry.name); twin && twin->name != m_formerName)
        return tr("The catalogue already has “%1”. Choose another name.").arg(toQt(twin->name));
    const Problems problems = m_document.game().faultsOf(m_entry);
    return anyOf(problems, Severity::Error) ? say(problems.front().text) : QString();
}

} // namespace muster
