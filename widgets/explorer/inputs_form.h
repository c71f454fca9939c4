// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/explorer/exploration.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace muster {

class Document;
class ValueBox;

/// Sets one of the explorer's inputs or choices; a null value goes back to the plan's.
void setInput(Document& document, const std::string& key, const Value& value);

/// The editor of one of ExplorerSpec::allFields(), which edits the document.
QWidget* inputEditor(Document& document, const FieldSpec& spec);
/// `applied` is what holds, and shows in grey unless it is the player's `own`.
void showInput(QWidget& editor, const Value& own, const Value& applied);

/// Shooter, target and conditions, beside the chart, and the what-if of one weapon.
class InputsForm : public QWidget
{
    Q_OBJECT

public:
    explicit InputsForm(Document& document, QWidget* parent = nullptr);

    /// `weapon` is the one whose handles are on the chart, if any.
    void follow(const Exploration& exploration, const std::string& weapon);

private:
    void addInputs(std::optional<Side> role);
    void addWhatIf();
    /// Two to a line, unless it is wide.
    void place(const FieldSpec& spec, QWidget* editor);
    void fillParties(Side role, const Testbed& testbed);
    void chooseParty(Side role);
    void setWhatIf(const std::string& key, const Value& value);

    Document& m_document;
    QGridLayout* m_grid;
    int m_place = 0;
    std::array<QComboBox*, 2> m_parties{};
    std::map<std::string, QWidget*> m_editors;
    std::map<std::string, ValueBox*> m_whatIfs;
    QLabel* m_whatIfTitle = nullptr;
    QList<QWidget*> m_whatIfParts;
    std::string m_weapon;
    std::shared_ptr<const ExplorerSetup> m_listedFor;
};

} // namespace muster
