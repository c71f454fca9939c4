// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/field_form.h"

#include "models/formats/wording.h"
#include "models/items/document.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/groups_box.h"
#include "widgets/forms/value_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

bool needsWholeLine(const FieldSpec& spec)
{
    constexpr qsizetype shortLabel = 16;
    const bool isSmall = spec.type == FieldType::Integer || spec.type == FieldType::Real
        || spec.type == FieldType::Share || spec.type == FieldType::Flag;
    return !isSmall || say(spec.label).size() > shortLabel || spec.maximum > 1e9;
}

/// One box for each choice, named by its id.
QWidget* tickBoxes(const FieldSpec& spec, const std::function<void(const Value&)>& report)
{
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (const Choice& choice : spec.choices) {
        auto* box = new QCheckBox(withoutMnemonics(say(choice.label)));
        box->setObjectName(toQt(choice.id));
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
        if (!boxes->focusProxy())
            boxes->setFocusProxy(box);
        QObject::connect(box, &QCheckBox::clicked, boxes, [boxes, report] {
            Value::List ticked;
            for (const QCheckBox* each : boxes->findChildren<QCheckBox*>()) {
                if (each->isChecked())
                    ticked.emplace_back(each->objectName().toStdString());
            }
            report(ticked.empty() ? Value() : Value(ticked));
        });
    }
    return boxes;
}

/// Beside a count list the forms have a narrow column, in which two long labels leave no room for their editors.
bool isTooWideForPairs(const FieldSpecs& specs, const Schema& schema)
{
    constexpr qsizetype roomForLabels = 30;
    qsizetype longest = 0;
    qsizetype longestPaired = 0;
    for (const FieldSpec& spec : specs) {
        const qsizetype letters = spec.isHidden || spec.type == FieldType::Flag ? 0 : say(spec.label).size();
        longest = std::max(longest, letters);
        longestPaired = std::max(longestPaired, needsWholeLine(spec) ? 0 : letters);
    }
    return schema.builder == Builder::CountList && longest + longestPaired > roomForLabels;
}

} // namespace

FieldForm::FieldForm(const FieldSpecs& specs, const Document& document, Marks marks, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    const bool oneToALine = marks == Marks::Shown && isTooWideForPairs(specs, document.schema());
    QString section;
    int place = 0; // two to a line
    for (const FieldSpec& spec : withOpenFields(specs, document.plan(), document.schema())) {
        if (spec.isHidden)
            continue;
        const bool wide = oneToALine || needsWholeLine(spec);
        if (const QString heading = say(spec.section); std::exchange(section, heading) != heading) {
            place += place % 2;
            QLabel* label = headingLabel(heading);
            label->setContentsMargins(0, place > 0 ? 6 : 0, 0, 0);
            grid->addWidget(label, place / 2, 0, 1, 4);
            place += 2;
        }
        place += wide ? place % 2 : 0;
        const Line line{spec, plainLabel(), makeEditor(spec), marks == Marks::Editable ? makeMark(spec) : nullptr};
        QBoxLayout* cell = row({line.editor});
        if (line.mark)
            cell->addWidget(line.mark);
        if (spec.type == FieldType::Flag) {
            line.label->setParent(this);
            line.label->hide();
            grid->addLayout(cell, place / 2, place % 2 * 2, 1, wide ? 4 : 2);
        } else {
            line.label->setBuddy(line.editor);
            grid->addWidget(line.label, place / 2, place % 2 * 2);
            grid->addLayout(cell, place / 2, place % 2 * 2 + 1, 1, wide ? 3 : 1);
        }
        place += wide ? 2 : 1;
        m_lines.push_back(line);
    }
}

void FieldForm::setValues(const Values& values)
{
    for (const Line& line : m_lines) {
        const std::string& key = line.spec.key;
        const FieldSpecs alone{line.spec};
        const Value* derived = values.derived.find(key);
        showValue(line, FieldReader(alone, values.own, values.inherited).value(key), derived ? *derived : Value());
        // A tie is mutual, so the game's view of it counts, not this group's list alone.
        if (auto* box = qobject_cast<GroupsBox*>(line.editor))
            box->setValue(m_document.plan(), Value(values.own).at("id").word(), derived ? *derived : Value());

        const bool estimated = std::ranges::find(values.estimated, key) != values.estimated.end();
        const bool overrides = values.inherited && values.own.find(key);
        const QString label = say(markedIf(estimated && !line.mark, line.spec.label));
        const QString tooltip = asTooltip(say(Text::join(
            {line.spec.help, estimated ? TR("forms", "≈ This is an estimate, not the game's figure.") : Text(),
                overrides ? TR("forms", "Set for this row only. Clear it to follow the type again.") : Text()},
            "\n")));
        line.label->setText(withoutMnemonics(label));
        line.label->setFont(scaled(font(), 1, overrides));
        line.label->setToolTip(tooltip);
        line.editor->setToolTip(tooltip);
        if (auto* box = qobject_cast<QCheckBox*>(line.editor))
            box->setText(withoutMnemonics(label));
        if (line.mark)
            line.mark->setChecked(estimated);
    }
}

QWidget* FieldForm::makeEditor(const FieldSpec& spec)
{
    const auto report = [this, key = spec.key](const Value& value) { emit edited(key, value); };
    QWidget* editor = nullptr;
    if (spec.type == FieldType::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, report);
        editor = box;
    } else if (spec.type == FieldType::Choices) {
        editor = tickBoxes(spec, report);
    } else if (spec.type == FieldType::Choice || spec.type == FieldType::Reference) {
        QComboBox* combo = narrowCombo();
        for (const Choice& choice : spec.choices)
            combo->addItem(say(choice.label), toQt(choice.id));
        connect(combo, &QComboBox::activated, this, [combo, report] {
            const std::string chosen = combo->currentData().toString().toStdString();
            report(chosen.empty() ? Value() : Value(chosen));
        });
        editor = combo;
    } else if (spec.type == FieldType::Groups) {
        auto* box = new GroupsBox(spec);
        connect(box, &GroupsBox::edited, this, report);
        editor = box;
    } else {
        auto* box = new ValueBox(spec);
        connect(box, &ValueBox::edited, this, report);
        editor = box;
    }
    editor->setObjectName(toQt(spec.key));
    editor->setAccessibleName(say(spec.label));
    return editor;
}

QToolButton* FieldForm::makeMark(const FieldSpec& spec)
{
    auto* mark = new QToolButton;
    mark->setText(u"≈"_s);
    mark->setObjectName(toQt(spec.key + ".estimated"));
    mark->setAccessibleName(tr("%1 is an estimate").arg(say(spec.label)));
    mark->setToolTip(tr("Pressed while the figure is an estimate. Changing the figure releases it."));
    mark->setCheckable(true);
    mark->setFocusPolicy(Qt::ClickFocus);
    const QColor warning = warningColour(palette());
    mark->setStyleSheet(
        u"QToolButton { border: none; border-radius: 3px; padding: 2px; color: palette(mid) } QToolButton:checked { color: %1; background: %2; font-weight: bold }"_s
            .arg(warning.name(), blend(palette().color(QPalette::Base), warning, 0.25).name()));
    connect(mark, &QToolButton::clicked, this,
        [this, key = spec.key](bool checked) { emit estimateToggled(key, checked); });
    return mark;
}

void FieldForm::showValue(const Line& line, const Value& value, const Value& derived) const
{
    if (auto* box = qobject_cast<ValueBox*>(line.editor))
        box->setValue(value, derived);
    if (auto* box = qobject_cast<QCheckBox*>(line.editor))
        box->setChecked(value.flag());
    for (QCheckBox* box : line.editor->findChildren<QCheckBox*>())
        box->setChecked(std::ranges::find(value.list(), Value(box->objectName().toStdString())) != value.list().end());
    auto* combo = qobject_cast<QComboBox*>(line.editor);
    if (!combo)
        return;
    if (line.spec.type == FieldType::Reference) {
        combo->clear();
        if (line.spec.fallback.isNull())
            combo->addItem(say(line.spec.placeholder), u""_s);
        for (const Entry* entry : m_document.entries()) {
            if (entry->kind == line.spec.referredKind)
                combo->addItem(say(markedIf(!entry->estimated.empty(), entry->name)), toQt(entry->name));
        }
    }
    combo->setCurrentIndex(std::max(0, combo->findData(toQt(value.word()))));
}

} // namespace muster
