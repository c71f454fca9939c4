// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/import/columns_editor.h"

#include "models/formats/wording.h"
#include "widgets/common/controls.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollBar>

#include <span>

using namespace Qt::StringLiterals;

namespace muster {

ColumnsEditor::ColumnsEditor(QWidget* parent)
    : QScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ColumnsEditor::setTables(const std::vector<TableLayout>& tables, const Schema& schema)
{
    constexpr std::size_t mostShown = 12;
    const QWidget* focused = isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
    const QString focusedName = focused ? focused->objectName() : QString();
    const int scrolled = verticalScrollBar()->value();
    auto* content = new QWidget;
    QBoxLayout* layout = column(content);
    for (const TableLayout& table : std::span(tables).first(std::min(mostShown, tables.size())))
        layout->addWidget(makeTable(table, schema));
    layout->addStretch();
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
    if (auto* successor = focusedName.isEmpty() ? nullptr : content->findChild<QWidget*>(focusedName))
        successor->setFocus();
}

QWidget* ColumnsEditor::makeTable(const TableLayout& table, const Schema& schema)
{
    const int letter = fontMetrics().averageCharWidth();
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(0, 0, 6, 10);
    grid->setVerticalSpacing(3);
    const auto shortened = [&](const std::string& text) {
        return fontMetrics().elidedText(toQt(text).simplified(), Qt::ElideRight, letter * 14);
    };
    grid->addWidget(headingLabel(fontMetrics().elidedText(toQt(table.name), Qt::ElideMiddle, letter * 44)), 0, 0, 1, 3);
    const auto addChoice = [&](const QString& name, const QString& label, const QString& example,
                               const std::vector<TableLayout::Option>& options, const std::string& current,
                               const std::function<void(TableChoices&, const std::string&)>& choose) {
        QComboBox* combo = narrowCombo(18);
        combo->setObjectName(name);
        combo->setAccessibleName(label);
        tame(combo);
        for (const TableLayout::Option& option : options)
            combo->addItem(say(option.label), toQt(option.key));
        combo->setCurrentIndex(std::max(0, combo->findData(toQt(current))));
        const int line = grid->rowCount();
        grid->addWidget(plainLabel(label), line, 0);
        QLabel* sample = noteLabel(example);
        sample->setWordWrap(false);
        grid->addWidget(sample, line, 1);
        grid->addWidget(combo, line, 2);
        connect(combo, &QComboBox::currentIndexChanged, this, [this, combo, choose, source = table.name] {
            choose(m_choices[source], combo->currentData().toString().toStdString());
            emit changed();
        });
    };

    std::vector<TableLayout::Option> subjects{
        {{}, TR("import", "As their Kind says")}, {rosterSubject, TR("import", "Forces")}};
    for (const KindSpec& kind : schema.kinds)
        subjects.push_back({kind.id, kind.plural});
    addChoice(u"subject"_s, tr("The rows are"), {}, subjects, table.subject,
        [](TableChoices& choices, const std::string& key) {
            choices.subject = key.empty() ? std::nullopt : std::optional(key);
        });
    const char mark = m_choices.contains(table.name) ? m_choices[table.name].decimalMark : '\0';
    addChoice(u"decimalMark"_s, tr("Decimal mark"), {},
        {{{}, TR("import", "As the figures show")}, {".", TR("import", "Point: 1,234.5")},
            {",", TR("import", "Comma: 1.234,5")}},
        std::string(mark == 0 ? 0 : 1, mark),
        [](TableChoices& choices, const std::string& key) { choices.decimalMark = key.empty() ? '\0' : key.front(); });
    constexpr std::size_t mostNew = 40;
    if (!table.newEntries.empty())
        grid->setRowMinimumHeight(grid->rowCount(), 8);
    for (const auto& [name, kind] : std::span(table.newEntries).first(std::min(mostNew, table.newEntries.size()))) {
        addChoice(u"kind:"_s + toQt(name), shortened(name), tr("is new"), table.kinds, kind,
            [name = name](TableChoices& choices, const std::string& key) { choices.kinds[name] = key; });
    }
    grid->setRowMinimumHeight(grid->rowCount(), 8);
    std::vector<TableLayout::Option> targets{{{}, TR("import", "Pass it over")}};
    targets.insert(targets.end(), table.targets.begin(), table.targets.end());
    for (const TableLayout::Column& each : table.columns) {
        addChoice(u"column:"_s + toQt(each.heading), shortened(each.heading), shortened(each.example), targets,
            each.key, [heading = each.heading](TableChoices& choices, const std::string& key) {
                std::erase_if(choices.columns, [&](const auto& earlier) {
                    return !key.empty() && earlier.second == key && !key.starts_with("equipment");
                });
                choices.columns[heading] = key;
            });
    }
    return box;
}

} // namespace muster
