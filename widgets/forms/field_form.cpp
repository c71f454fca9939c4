// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/field_form.h"

#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/local_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/groups_box.h"
#include "widgets/forms/records_box.h"
#include "widgets/forms/value_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QMetaMethod>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

bool needsWholeLine(const FieldSpec& spec)
{
    constexpr qsizetype shortLabel = 16;
    const bool isSmall = spec.type == FieldType::Integer || spec.type == FieldType::Real
        || spec.type == FieldType::Share || spec.type == FieldType::Flag;
    const bool isLongShare = spec.type == FieldType::Share && spec.maximum > 1;
    return !isSmall || isLongShare || say(spec.label).size() > shortLabel || spec.maximum > 1e9;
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

QLabel* stepsLabel(const FieldSpec& spec)
{
    if (std::ranges::all_of(spec.choices, [](const Choice& choice) { return choice.steps.empty(); }))
        return nullptr;
    QLabel* label = noteLabel();
    label->setObjectName(toQt(spec.key + ".steps"));
    label->setTextFormat(Qt::RichText);
    label->setFont(scaled(label->font(), 0.92));
    return label;
}

void showSteps(QLabel& label, const Choice& choice)
{
    QString rows;
    for (std::size_t step = 0; step < choice.steps.size(); ++step)
        rows += u"<tr><td>%1.&nbsp;</td><td>%2</td></tr>"_s.arg(
            QString::number(step + 1), say(choice.steps[step]).toHtmlEscaped());
    label.setText(rows.isEmpty() ? rows : u"<table cellspacing=0>%1</table>"_s.arg(rows));
}

} // namespace

FieldForm::FieldForm(const FieldSpecs& specs, const Document& document, Marks marks, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_grid(new QGridLayout(this))
    , m_oneToALine(marks == Marks::Shown && isTooWideForPairs(specs, document.schema()))
    , m_scopes(document.scopes())
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(3, 1);
    m_specs = withOpenFields(specs, document.plan(), document.schema());
    std::erase_if(m_specs, [](const FieldSpec& spec) { return spec.isHidden; });
    // The editor of a catalogue entry is there for exactly these.
    for (FieldSpec& spec : m_specs)
        spec.isAdvanced = spec.isAdvanced && marks == Marks::Shown;
    std::ranges::stable_partition(m_specs, [](const FieldSpec& spec) { return !spec.isAdvanced; });
    for (const FieldSpec& spec : m_specs) {
        const bool continues = !m_lines.empty() && say(m_lines.back().spec.section) == say(spec.section)
            && m_lines.back().spec.isAdvanced == spec.isAdvanced;
        QWidget* heading = continues ? m_lines.back().heading : makeHeading(spec);
        const Line line{spec, plainLabel(), makeEditor(spec), marks == Marks::Editable ? makeMark(spec) : nullptr,
            stepsLabel(spec), new QWidget(this), heading};
        line.cell->setLayout(row({line.editor}));
        if (line.mark) {
            line.cell->layout()->addWidget(line.mark);
            line.cell->addAction(QString(), Qt::CTRL | Qt::Key_E, line.mark, &QToolButton::click)
                ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        }
        if (line.steps)
            line.steps->setParent(this);
        line.label->setParent(this);
        line.label->setBuddy(line.editor);
        m_lines.push_back(line);
    }
    arrange();
}

QWidget* FieldForm::makeHeading(const FieldSpec& spec)
{
    if (!spec.isAdvanced) {
        QLabel* label = spec.section.empty() ? nullptr : headingLabel(say(spec.section));
        if (label) {
            label->setParent(this);
            label->setContentsMargins(0, m_lines.empty() ? 0 : 6, 0, 0);
        }
        return label;
    }
    auto* button = new QToolButton(this);
    button->setText(withoutMnemonics(spec.section.empty() ? tr("More") : say(spec.section)));
    button->setFont(scaled(font(), 1, true));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setStyleSheet(u"QToolButton:!focus { border: none; padding: 2px 0 }"_s);
    button->setIconSize({9, 9});
    button->setCheckable(true);
    connect(button, &QToolButton::toggled, this, &FieldForm::arrange);
    return button;
}

void FieldForm::arrange()
{
    while (const QLayoutItem* item = m_grid->takeAt(0))
        delete item;
    constexpr std::size_t mostBesideLabel = 4;
    QSet<QWidget*> shown;
    int place = 0; // two to a line
    const auto put = [&](QWidget* widget, int column, int span, Qt::Alignment alignment = {}) {
        m_grid->addWidget(widget, place / 2, place % 2 * 2 + column, 1, span, alignment);
        shown << widget;
    };
    const auto putAcross = [&](QWidget* widget) {
        place += place % 2;
        put(widget, 0, 4);
        place += 2;
    };
    for (const Line& line : m_lines) {
        if (!line.spec.isShownIn(m_scopes))
            continue;
        if (line.heading && !shown.contains(line.heading))
            putAcross(line.heading);
        if (auto* fold = qobject_cast<QToolButton*>(line.heading)) {
            fold->setArrowType(fold->isChecked() ? Qt::DownArrow : Qt::RightArrow);
            if (!fold->isChecked())
                continue;
        }
        const bool wide = m_oneToALine || needsWholeLine(line.spec);
        place += wide ? place % 2 : 0;
        if (line.spec.type == FieldType::Flag) {
            put(line.cell, 0, wide ? 4 : 2);
        } else if (line.spec.type == FieldType::Choices && line.spec.choices.size() > mostBesideLabel) {
            putAcross(line.label);
            put(line.cell, 0, 4);
        } else {
            put(line.label, 0, 1, line.spec.type == FieldType::Records ? Qt::AlignTop : Qt::Alignment());
            put(line.cell, 1, wide ? 3 : 1);
        }
        place += wide ? 2 : 1;
        if (line.steps)
            putAcross(line.steps);
    }
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        child->setVisible(shown.contains(child));
}

void FieldForm::unfoldTo(const std::string& key)
{
    for (const Line& line : m_lines) {
        if (auto* fold = qobject_cast<QToolButton*>(line.heading); fold && line.spec.key == key)
            fold->setChecked(true);
    }
}

void FieldForm::setValues(const Values& values)
{
    if (std::exchange(m_scopes, m_document.scopes()) != m_document.scopes())
        arrange();
    const FieldReader fields(m_specs, values.own, values.inherited);
    for (Line& line : m_lines) {
        const std::string& key = line.spec.key;
        const Value* derived = values.derived.find(key);
        showValue(line, fields.value(key), derived ? *derived : Value());
        // A tie is mutual, so the game's view of it counts, not this group's list alone.
        if (auto* box = qobject_cast<GroupsBox*>(line.editor))
            box->setValue(m_document.plan(), Value(values.own).at("id").word(), derived ? *derived : Value());

        const bool estimated = std::ranges::find(values.estimated, key) != values.estimated.end();
        const bool overrides = values.inherited && values.own.find(key);
        if (line.mark)
            line.mark->setChecked(estimated);
        if (const std::pair marked(estimated, overrides); std::exchange(line.marked, marked) == marked)
            continue;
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
        connect(combo, &QComboBox::activated, this, [this, combo, report, key = spec.key] {
            const std::string chosen = combo->currentData().toString().toStdString();
            if (combo->currentData().isValid())
                report(chosen.empty() ? Value() : Value(chosen));
            else
                emit newEntryRequested(key);
        });
        editor = combo;
    } else if (spec.type == FieldType::Records) {
        auto* box = new RecordsBox(spec);
        connect(box, &RecordsBox::edited, this, report);
        editor = box;
    } else if (spec.type == FieldType::Grid) {
        auto* button = new QPushButton;
        connect(button, &QPushButton::clicked, this, [this, key = spec.key] { emit gridRequested(key); });
        editor = button;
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
    mark->setToolTip(tr("Pressed while the figure is an estimate. Changing the figure releases it.") + u" (Ctrl+E)"_s);
    mark->setCheckable(true);
    // Tab passes over the marks, since it goes from figure to figure.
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
    if (auto* box = qobject_cast<RecordsBox*>(line.editor))
        box->setValue(value);
    if (auto* button = qobject_cast<QPushButton*>(line.editor); button && line.spec.type == FieldType::Grid)
        button->setText(say(line.spec.show(value)) + u'…');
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
                combo->addItem(say(markedIf(!entry->estimated.empty(), localName(m_document.plan(), entry->name))),
                    toQt(entry->name));
        }
        if (isSignalConnected(QMetaMethod::fromSignal(&FieldForm::newEntryRequested))) {
            combo->insertSeparator(combo->count());
            combo->addItem(icon(u"add"_s), tr("New %1…").arg(say(line.spec.label)));
        }
    }
    combo->setCurrentIndex(std::max(0, combo->findData(toQt(value.word()))));
    if (line.steps)
        showSteps(*line.steps, line.spec.choices[combo->currentIndex()]);
}

} // namespace muster
