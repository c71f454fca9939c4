// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/pages.h"

#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/game/lab.h"
#include "models/plan/edits.h"
#include "models/plan/group_links.h"
#include "models/plan/local_names.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/equipment_form.h"
#include "widgets/forms/field_form.h"
#include "widgets/forms/grid_dialog.h"
#include "widgets/forms/value_box.h"

#include <QAction>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString changeLabel(const FieldSpecs& specs, const std::string& key)
{
    return say(TR("commands", "Change %1").with(findField(specs, key)->label));
}

/// Runs `show` now and after every edit.
void follow(Document& document, QWidget* page, const std::function<void()>& show)
{
    QObject::connect(&document, &Document::planChanged, page, show);
    show();
}

/// Edits the group or row with this id, if it is still there, and those that are selected with it.
void editForce(Document& document, const std::string& id, const QString& label, const std::string& key,
    const std::function<void(Plan&, RowRef)>& change)
{
    const RowRef shown = document.plan().locate(id);
    if (shown.group < 0)
        return;
    const std::vector<RowRef> edited = document.editedWith(shown);
    const auto changeAll = [&](Plan& plan) {
        for (const RowRef ref : edited)
            change(plan, ref);
    };
    document.edit(label, changeAll, key.empty() ? QString() : mergeKeyOf(document.plan(), edited, key));
}

/// In sight while the page's edits go to more than its own row or group.
QLabel* severalNote(Document& document, const std::string& id)
{
    QLabel* note = warningLabel();
    note->setObjectName(u"severalSelected"_s);
    const auto show = [&document, id, note] {
        const std::size_t count = document.editedWith(document.plan().locate(id)).size();
        note->setText(say(TR("forms", "%1 selected. An edit here changes each that has the field.").with(count)));
        note->setHidden(count < 2);
    };
    QObject::connect(&document, &Document::severalChanged, note, show);
    QTimer::singleShot(0, note, show);
    note->hide();
    return note;
}

/// A new entry with the figures of the first of its kind, so that those which the player leaves are still plausible.
Entry draftOf(const Document& document, const std::string& kind)
{
    const std::vector<const Entry*> entries = document.entries();
    const auto model = std::ranges::find(entries, kind, &Entry::kind);
    Entry draft{.kind = kind};
    if (model != entries.end()) {
        draft.fields = (*model)->fields;
        draft.estimated = (*model)->estimated;
    }
    return draft;
}

FieldSpec nameField()
{
    return FieldSpec::words("name", TR("forms", "Name"));
}

/// A row's fields in two: the sections of its own that hold a lever, such as a pilot's skills, and the rest.
std::array<FieldSpecs, 2> aboveAndBelowEquipment(const KindSpec& kind)
{
    std::array<FieldSpecs, 2> parts{FieldSpecs(), kind.fields};
    for (const FieldSpec& spec : kind.rowFields) {
        const bool leads = std::ranges::any_of(kind.rowFields,
            [&](const FieldSpec& other) { return other.change && other.section.source() == spec.section.source(); });
        parts[leads && !kind.equipmentSlots.empty() ? 0 : 1].push_back(spec);
    }
    return parts;
}

EquipmentForm* makeEquipmentForm(Document& document, const std::string& id, const KindSpec& kind)
{
    auto* equipment = new EquipmentForm(kind, document, id);
    QObject::connect(equipment, &EquipmentForm::editRequested, equipment,
        [&document, equipment](const std::string& item) { EntryDialog::edit(document, item, equipment->window()); });
    QObject::connect(equipment, &EquipmentForm::chosen, equipment,
        [&document, id](const std::string& slot, std::size_t place, const std::string& item) {
            editForce(document, id, say(TR("commands", "Change Equipment")), {}, [&](Plan& plan, RowRef ref) {
                const KindSpec& carrier = document.schema().kindOf(plan.entry(plan.row(ref).type));
                const SlotSpec* own = carrier.findSlot(slot);
                const Entry* entry = document.findEntry(item);
                if (own
                    && (!entry || plan.idOf(ref) == id
                        || document.game().loadout()->offers(carrier, {own, place}, *entry)))
                    setEquipment(plan, plan.row(ref), slot, place, item);
            });
        });
    return equipment;
}

} // namespace

QWidget* rowPage(Document& document, const std::string& id, const KindSpec& kind, const std::function<void()>& openLab)
{
    auto* page = new QWidget;
    auto* count = new ValueBox(document.schema().countField(TR("forms", "Count")));
    auto* name = new ValueBox(nameField());
    auto* editType = new QAction(icon(u"edit"_s), say(TR("forms", "Edit the type's figures")), page);
    const auto [above, below] = aboveAndBelowEquipment(kind);
    const std::array forms{new FieldForm(takingSpans(above), document), new FieldForm(takingSpans(below), document)};
    const Lab* lab = document.game().lab();
    EquipmentForm* equipment = lab ? nullptr : makeEquipmentForm(document, id, kind);
    const FieldSpecs specs = kind.fieldsOfRow();

    QBoxLayout* layout = column(page, 8);
    QBoxLayout* head = row({count, plainLabel(u"×"_s), name, toolButton(editType)});
    head->setStretch(0, 1);
    head->setStretch(2, 3);
    layout->addWidget(severalNote(document, id));
    layout->addLayout(head);
    if (lab && lab->serves(kind)) {
        auto* refit = new QAction(icon(u"weapon"_s), say(document.schema().words.lab), page);
        refit->setObjectName(u"openLab"_s);
        QObject::connect(refit, &QAction::triggered, page, openLab);
        head->addWidget(toolButton(refit, Qt::ToolButtonTextBesideIcon));
    }
    layout->addWidget(forms[0]);
    forms[0]->setVisible(!above.empty());
    if (equipment)
        layout->addWidget(equipment);
    layout->addSpacing(4);
    layout->addWidget(forms[1]);
    layout->addStretch();

    QObject::connect(count, &ValueBox::edited, page, [&document, id](const Value& value) {
        if (const RowRef ref = document.plan().locate(id); ref.isRow() && !value.isNull())
            setCount(document, ref, value);
    });
    QObject::connect(name, &ValueBox::edited, page, [&document, id](const Value& value) {
        editForce(document, id, say(TR("commands", "Rename")), "name",
            [&](Plan& plan, RowRef ref) { plan.row(ref).name = value.word(); });
    });
    QObject::connect(editType, &QAction::triggered, page, [&document, id, page] {
        EntryDialog::edit(document, document.plan().row(document.plan().locate(id)).type, page->window());
    });
    const auto setField = [&document, id, specs](const std::string& key, const Value& value) {
        editForce(document, id, changeLabel(specs, key), key,
            [&](Plan& plan, RowRef ref) { setRowField(plan, document.schema(), ref, key, value); });
    };
    for (FieldForm* form : forms)
        QObject::connect(form, &FieldForm::edited, page, setField);
    follow(document, page, [=, &document] {
        const Plan& plan = document.plan();
        const RowRef ref = plan.locate(id);
        if (!ref.isRow())
            return;
        const Row& unit = plan.row(ref);
        const Entry& type = plan.entry(unit.type);
        count->setValue(unit.countValue());
        name->setValue(unit.name.empty() ? Value() : Value(unit.name), say(localName(plan, unit.type)).toStdString());
        if (equipment)
            equipment->setEquipment(plan.equipmentOf(unit));
        for (FieldForm* form : forms)
            form->setValues({unit.fields, &type.fields, document.summaries()[ref.group].rows[ref.row].derived,
                estimatedFields(type, unit.fields)});
    });
    return page;
}

QWidget* groupPage(Document& document, const std::string& id)
{
    FieldSpecs specs{nameField(),
        FieldSpec::choice("side", TR("forms", "Side"),
            {{keyOf(Side::Attacker), sideName(Side::Attacker)}, {keyOf(Side::Defender), sideName(Side::Defender)}})};
    const Side side = document.plan().sideOf(document.plan().locate(id));
    std::ranges::copy_if(document.schema().fieldsOfGroup(), std::back_inserter(specs),
        [side](const FieldSpec& spec) { return spec.onlyFor.value_or(side) == side; });
    QLabel* summary = noteLabel();
    auto* page = new QWidget;
    auto* form = new FieldForm(specs, document);
    QBoxLayout* layout = column(page, 8);
    layout->addWidget(severalNote(document, id));
    layout->addWidget(summary);
    layout->addWidget(form);
    layout->addStretch();

    QObject::connect(
        form, &FieldForm::edited, page, [&document, id, specs](const std::string& key, const Value& value) {
            editForce(document, id, changeLabel(specs, key), key, [&](Plan& plan, RowRef ref) {
                Group& group = plan.groups[ref.group];
                if (key == "side")
                    group.side = value.word() == keyOf(Side::Attacker) ? Side::Attacker : Side::Defender;
                else if (key != "name")
                    setGroupField(plan, document.schema(), ref.group, key, value);
                else if (!value.isNull())
                    group.name = value.word();
            });
        });
    QObject::connect(form, &FieldForm::gridRequested, page, [&document, id, specs, page](const std::string& key) {
        editGrid(document, id, *findField(specs, key), page->window());
    });
    const auto show = [=, &document] {
        if (const RowRef ref = document.plan().locate(id); ref.isGroup()) {
            const Group& group = document.plan().groups[ref.group];
            summary->setText(say(document.summaries()[ref.group].details));
            summary->setVisible(!summary->text().isEmpty());
            Fields shown = group.fields;
            shown.set("name", group.name);
            shown.set("side", keyOf(group.side));
            shown.set("id", id);
            form->setValues({.own = shown, .derived = document.summaries()[ref.group].derived});
        }
    };
    QObject::connect(form, &FieldForm::newEntryRequested, page, [=, &document](const std::string& key) {
        // The list goes back to the entry in use, until there is a new one.
        show();
        auto* dialog
            = new EntryDialog(document, draftOf(document, findField(specs, key)->referredKind), {}, page->window());
        QObject::connect(dialog, &EntryDialog::stored, form,
            [form, key](const QString& name) { emit form->edited(key, name.toStdString()); });
        dialog->open();
    });
    follow(document, page, show);
    return page;
}

QWidget* battlePage(Document& document)
{
    FieldSpecs specs{FieldSpec::words("name", TR("forms", "Plan name"))};
    std::ranges::copy(document.schema().settings, std::back_inserter(specs));
    auto* page = new QWidget;
    auto* form = new FieldForm(specs, document);
    QBoxLayout* layout = column(page, 8);
    layout->addWidget(form);
    layout->addWidget(noteLabel(say(
        TR("forms", "%1, rules of %2.").with(document.schema().name, localRevision(document.schema().rulesRevision)))));
    layout->addStretch();

    QObject::connect(form, &FieldForm::edited, page, [&document](const std::string& key, const Value& value) {
        if (key == "name")
            document.edit(say(TR("commands", "Rename")), [&](Plan& plan) { plan.name = value.word(); }, u"name"_s);
        else
            setSetting(document, key, value);
    });
    follow(document, page, [form, &document] {
        Fields shown = document.plan().settings;
        shown.set("name", document.plan().name);
        form->setValues({shown});
    });
    return page;
}

} // namespace muster
