// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/formats/tables/headings.h"

namespace muster {

/// A sheet whose header has been found, and whose columns have been given their meanings.
class MappedTable
{
public:
    /// Gives the entry of a name, or null. It tells a roster, whose rows name types of unit, from a catalogue.
    using Finder = std::function<const Entry*(const std::string& name)>;

    MappedTable(Sheet sheet, std::string name, const Schema& schema, TableChoices choices, const Finder& known);

    /// Gives the columns their meanings anew, once more entries are known.
    void map(const Finder& known);

    const TableLayout& layout() const { return m_layout; }
    bool isRoster() const { return m_layout.subject == rosterSubject; }
    /// It has a column that names its rows, and one more.
    bool hasHeader() const;
    /// It is no sure catalogue: with more entries known, it could turn out to be a roster.
    bool mayBeRoster() const;
    /// The kind of a row that names none. An entry keeps its kind if that fits the columns as well as any.
    const KindSpec& kindFor(const Entry* namesake, const std::string& name = {}) const;
    /// Other kinds fit the columns as well.
    bool isKindInDoubt() const { return m_fitting.size() > 1; }
    /// Null unless the player has said what this entry is.
    const KindSpec* chosenKind(const std::string& name) const;

    /// Calls `read` for each row of data, and lists those for which it throws BadInput.
    void forEachRow(
        const ImportWatch& watch, Findings& findings, const std::function<void(const SheetRow&)>& read) const;
    /// The cell of the column with one of the plan file's own keys; null if there is none.
    const Value& cell(const SheetRow& row, Target::Role role) const;
    bool has(Target::Role role) const;
    /// The cells that are not blank, with their columns' targets.
    std::vector<std::pair<const Target*, const Value*>> filled(const SheetRow& row) const;
    /// A cell as its field's value; null for a dash or the like. Throws BadInput.
    Value valueOf(const FieldSpec& spec, const Value& cell) const;
    /// The same where the column may hold a multiple of the field.
    Value valueOf(const Target& target, const FieldSpec& spec, const Value& cell) const;
    /// A line that names a side and a group, and no unit.
    bool isEmptyGroup(const SheetRow& row) const;
    /// The cells of one column that are not blank, with their lines.
    std::vector<std::pair<int, std::string>> column(Target::Role role) const;
    /// The names in a cell that may list several.
    static std::vector<std::string> namesIn(const Value& cell);

private:
    void chooseSubject(const Finder& known);
    bool looksLikeRoster(const Finder& known);
    void mapColumns(const Targets& targets, const TableChoices& choices);
    void listTargets();
    /// Null unless the column holds numbers.
    const FieldSpec* numberSpecOf(std::size_t column) const;
    char decimalMarkShown() const;
    std::span<const SheetRow> body() const { return std::span(m_sheet.rows).subspan(m_header + 1); }
    /// The first few cells of a column that are not blank.
    std::vector<std::string> examplesOf(std::size_t column) const;

    const Schema& m_schema;
    const Headings& m_headings;
    TableChoices m_choices;
    Sheet m_sheet;
    std::size_t m_header = 0;
    TableLayout m_layout;
    std::vector<std::optional<Target>> m_targets; ///< by column
    std::vector<std::size_t> m_mapped; ///< the columns with a target, by key, so that their order leaves no trace
    std::vector<const KindSpec*> m_fitting;
    char m_decimalMark = 0; ///< as the figures show it
};

} // namespace muster
