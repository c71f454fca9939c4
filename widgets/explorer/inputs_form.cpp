// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/explorer/inputs_form.h"

#include "models/document/document.h"
#include "models/items/roles.h"
#include "models/plan/local_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace muster {

void setInput(Document& document, const std::string& key, const Value& value)
{
    const Text label = findField(document.schema().explorer->allFields(), key)->label;
    document.annotate(
        say(TR("commands", "Change %1").with(label)), [&](Plan& plan) { plan.explorer.inputs.set(key, value); },
        toQt("explorer/" + key));
}

QWidget* inputEditor(Document& document, const FieldSpec& spec)
{
    const auto report = [&document, key = spec.key](const Value& value) { setInput(document, key, value); };
    QWidget* editor = nullptr;
    if (spec.type == FieldType::Flag) {
        auto* box = new QCheckBox(withoutMnemonics(say(spec.briefLabel())));
        QObject::connect(box, &QCheckBox::clicked, box, report);
        editor = box;
    } else if (spec.type == FieldType::Choice) {
        QComboBox* combo = narrowCombo(6);
        for (const Choice& choice : spec.choices)
            combo->addItem(say(choice.label), toQt(choice.id));
        combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 24);
        QObject::connect(combo, &QComboBox::activated, combo,
            [combo, report] { report(combo->currentData().toString().toStdString()); });
        editor = combo;
    } else {
        auto* box = new ValueBox(spec);
        QObject::connect(box, &ValueBox::edited, box, report);
        editor = box;
    }
    editor->setObjectName(toQt("explorer." + spec.key));
    editor->setAccessibleName(say(spec.label));
    editor->setToolTip(asTooltip(say(Text::join({spec.label, spec.help}, ": "))));
    return editor;
}

void showInput(QWidget& editor, const Value& own, const Value& applied)
{
    const Value& value = own.isNull() ? applied : own;
    if (auto* box = qobject_cast<ValueBox*>(&editor))
        box->setValue(own, applied);
    if (auto* box = qobject_cast<QCheckBox*>(&editor))
        box->setChecked(value.flag());
    if (auto* combo = qobject_cast<QComboBox*>(&editor))
        combo->setCurrentIndex(combo->findData(toQt(value.word())));
}

InputsForm::InputsForm(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(3, 1);
    for (const Side role : bothSides) {
        QComboBox* combo = m_parties[indexOf(role)] = narrowCombo(6);
        const Text title = role == Side::Attacker ? TR("explorer", "Shooter") : TR("explorer", "Target");
        combo->setObjectName(role == Side::Attacker ? u"explorer.shooter"_s : u"explorer.target"_s);
        combo->setAccessibleName(say(title));
        combo->setToolTip(tr("Take the figures from a row of the plan, or from a type"));
        combo->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
        connect(combo, &QComboBox::activated, this, [this, role] { chooseParty(role); });
        QLabel* heading = headingLabel(say(title));
        heading->setWordWrap(false);
        m_place += m_place % 2;
        m_grid->addWidget(heading, m_place / 2, 0);
        m_grid->addWidget(combo, m_place / 2, 1, 1, 3);
        m_place += 2;
        addInputs(role);
    }
    addInputs(std::nullopt);
    addWhatIf();
    m_grid->setRowStretch(m_grid->rowCount(), 1);
}

void InputsForm::addInputs(std::optional<Side> role)
{
    m_place += m_place % 2;
    for (const FieldSpec& input : m_document.schema().explorer->inputs) {
        if (input.onlyFor == role)
            place(input, m_editors[input.key] = inputEditor(m_document, input));
    }
}

void InputsForm::place(const FieldSpec& spec, QWidget* editor)
{
    constexpr qsizetype shortLabel = 8;
    const QString label = say(spec.briefLabel());
    const bool isWide = spec.type == FieldType::Choice || label.size() > shortLabel || spec.maximum > 9999;
    m_place += isWide ? m_place % 2 : 0;
    const int column = m_place % 2 * 2;
    if (spec.type == FieldType::Flag) {
        m_grid->addWidget(editor, m_place / 2, column, 1, isWide ? 4 : 2);
    } else {
        const int span = label.size() > shortLabel && spec.type != FieldType::Choice ? 3 : 1;
        QLabel* caption = plainLabel(withoutMnemonics(label));
        caption->setBuddy(editor);
        m_grid->addWidget(caption, m_place / 2, column, 1, span);
        m_grid->addWidget(editor, m_place / 2, column + span, 1, isWide ? 4 - span : 1);
    }
    m_place += isWide ? 2 : 1;
}

void InputsForm::addWhatIf()
{
    const Schema& schema = m_document.schema();
    if (schema.explorer->handles.empty())
        return;
    const int first = m_grid->count();
    m_place += m_place % 2;
    m_whatIfTitle = headingLabel({});
    m_whatIfTitle->setWordWrap(false);
    m_whatIfTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_grid->addWidget(m_whatIfTitle, m_place / 2, 0, 1, 4);
    m_place += 2;
    for (const ExplorerSpec::Handle& handle : schema.explorer->handles) {
        const KindSpec& kind = *std::ranges::find_if(
            schema.kinds, [&](const KindSpec& each) { return findField(each.fields, handle.key) != nullptr; });
        const FieldSpec& spec = *findField(kind.fields, handle.key);
        ValueBox* box = m_whatIfs[handle.key] = new ValueBox(spec);
        box->setObjectName(toQt("whatIf." + handle.key));
        box->setToolTip(tr("Try another figure, or drag its square on the curve. Clear it to go back."));
        connect(box, &ValueBox::edited, this, [this, key = handle.key](const Value& value) { setWhatIf(key, value); });
        place(spec, box);
    }
    for (int index = first; index < m_grid->count(); ++index)
        m_whatIfParts << m_grid->itemAt(index)->widget();
}

void InputsForm::follow(const Exploration& exploration, const std::string& weapon)
{
    const Plan& plan = m_document.plan();
    if (std::exchange(m_listedFor, exploration.setup) != exploration.setup) {
        for (const Side role : bothSides)
            fillParties(role, exploration.setup->testbed());
    }
    for (const auto& [key, editor] : m_editors)
        showInput(*editor, plan.explorer.inputs.at(key), exploration.setup->arsenal().given().at(key));

    m_weapon = weapon;
    const Entry* entry = weapon.empty() ? nullptr : plan.findEntry(weapon);
    for (QWidget* part : std::as_const(m_whatIfParts))
        part->setVisible(entry != nullptr);
    if (!entry || !m_whatIfTitle)
        return;
    m_whatIfTitle->setText(tr("What if: %1").arg(toQt(weapon)));
    const auto whatIf = plan.explorer.whatIfs.find(weapon);
    for (const auto& [key, box] : m_whatIfs)
        box->setValue(whatIf == plan.explorer.whatIfs.end() ? Value() : whatIf->second.at(key),
            FieldReader(m_document.schema().kindOf(*entry).fields, entry->fields).value(key));
}

void InputsForm::fillParties(Side role, const Testbed& testbed)
{
    const Plan& plan = m_document.plan();
    const auto takesPart = [this](const Entry& type) {
        return m_document.game().explorer()->takesPart(m_document.schema().kindOf(type));
    };
    const std::string& chosen = role == Side::Attacker ? plan.explorer.shooter : plan.explorer.target;
    QComboBox& combo = *m_parties[indexOf(role)];
    combo.clear();
    combo.addItem(chosen.empty()     ? say(nameIn(testbed, role))
            : role == Side::Attacker ? tr("Your first unit")
                                     : tr("Their first unit"),
        QString());
    for (const RowRef ref : plan.rows()) {
        if (const Side side = plan.sideOf(ref); takesPart(plan.entry(plan.row(ref).type)))
            combo.addItem(icon(toQt(keyOf(side)), sideColour(side, palette())), say(localLabel(plan, plan.row(ref))),
                toQt(plan.idOf(ref)));
    }
    combo.insertSeparator(combo.count());

    // More types than anyone would scroll through; any other can be added to the plan.
    constexpr std::size_t mostTypes = 400;
    std::map<QString, std::string> types;
    for (const Entry* entry : m_document.entries()) {
        if (takesPart(*entry) && (types.size() < mostTypes || entry->name == chosen))
            types[say(localName(plan, entry->name))] = entry->name;
    }
    for (const auto& [label, name] : types)
        combo.addItem(label, toQt(name));
    combo.setCurrentIndex(chosen.empty() ? 0 : std::max(0, combo.findData(toQt(chosen))));
}

void InputsForm::chooseParty(Side role)
{
    const QComboBox& combo = *m_parties[indexOf(role)];
    m_document.annotate(say(TR("commands", "Change %1").with(combo.accessibleName().toStdString())), [&](Plan& plan) {
        (role == Side::Attacker ? plan.explorer.shooter : plan.explorer.target)
            = combo.currentData().toString().toStdString();
        for (const FieldSpec& input : m_document.schema().explorer->inputs) {
            if (input.onlyFor == role)
                plan.explorer.inputs.set(input.key, {});
        }
    });
}

void InputsForm::setWhatIf(const std::string& key, const Value& value)
{
    const auto change = [&](Plan& plan) {
        Fields& whatIf = plan.explorer.whatIfs[m_weapon];
        whatIf.set(key, value);
        if (whatIf.empty())
            plan.explorer.whatIfs.erase(m_weapon);
    };
    m_document.annotate(say(TR("explorer", "What If")), change, toQt("whatIf/" + m_weapon + "/" + key));
}

} // namespace muster
