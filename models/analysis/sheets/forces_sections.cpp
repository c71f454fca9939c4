// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"
#include "models/analysis/tables.h"
#include "models/game/estimates.h"
#include "models/plan/local_names.h"

namespace muster {
namespace {

/// Every row of both sides, in the most compact form that suits the plan.
class ForcesWriter
{
public:
    explicit ForcesWriter(Desk& desk)
        : m_desk(desk)
        , m_plan(desk.plan())
    {
        const Odds* odds = desk.request().odds.get();
        for (int index = 0; const RowRef ref : m_plan.rows()) {
            if (odds && m_plan.row(ref).fielded() > 0 && std::ranges::count(odds->layout.props, ref) == 0)
                m_lost[ref] = std::max(0.0, m_plan.row(ref).meanCount() - odds->tally.survivors(index).mean());
            ++index;
        }
        for (const Side side : bothSides) {
            for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
                if (m_plan.groups[group].side == side && !m_plan.groups[group].units.empty())
                    m_groups.push_back(group);
            }
        }
    }

    void write()
    {
        constexpr std::size_t mostAbreast = 5;
        if (m_desk.schema().builder == Builder::Roster)
            rowByRow();
        else if (m_groups.size() <= mostAbreast)
            typeByType();
        else
            groupByGroup();
        for (const int group : m_groups) {
            for (const FieldSpec& spec : m_desk.schema().groupFields) {
                if (spec.type == FieldType::Grid)
                    m_desk.addTable(gridTable(m_plan, m_plan.groups[group], spec));
            }
        }
    }

private:
    /// Of a row or a group.
    Text lostText(RowRef ref) const
    {
        double lost = 0;
        for (auto each = m_lost.lower_bound(ref);
            each != m_lost.end() && (each->first == ref || (ref.isGroup() && each->first.group == ref.group)); ++each)
            lost += each->second;
        return lost < 0.005 ? Text() : lost >= 1e7 ? abridged(lost) : plain(lost, lost < 1 ? 2 : lost < 100 ? 1 : 0);
    }

    static Column lostColumn() { return {.label = TR("report", "Mean loss"), .figures = true}; }
    Table rosterOf(int group) const { return rosterTable(m_plan, m_desk.schema(), group, m_desk.summaries()[group]); }

    static Text countOf(const Row& row)
    {
        return row.benched ? TR("report", "(%1 benched)").with(countText(row)) : countText(row);
    }

    /// The row's name, with what has been typed over its type's figures.
    Text nameOf(RowRef ref) const
    {
        const Row& row = m_plan.row(ref);
        const RowSummary& about = m_desk.summaries()[ref.group].rows[ref.row];
        const Text name = markedIf(about.estimated, localLabel(m_plan, row));
        const Text own = Text::join({row.name.empty() ? Text() : localName(m_plan, row.type),
            figuresIn(m_desk.schema().kindOf(m_plan.entry(row.type)).fieldsOfRow(), row.fields, about.told)});
        return own.empty() ? name : TR("tables", "%1 (%2)").with(name, own);
    }

    void rowByRow()
    {
        Table table{.columns = {{{}, TR("tables", "Unit")}, {.label = TR("roster", "No."), .figures = true},
                        {{}, TR("report", "Kit and figures")}, {{}, m_desk.schema().words.cost}, lostColumn()}};
        for (const int index : m_groups) {
            const Group& group = m_plan.groups[index];
            const GroupSummary& summary = m_desk.summaries()[index];
            table.rows.push_back(
                {{group.name, group.fielded(), Text::join({sideName(group.side), summary.details}, " · "),
                     summary.cost() > 0 ? plain(summary.cost(), 0) : Text(), lostText({index})},
                    group.side, false, true});
            Table roster = rosterOf(index);
            for (RowRef ref{index, 0}; TableRow & row : roster.rows) {
                row.cells.resize(table.columns.size());
                row.cells.back() = lostText(ref);
                table.rows.push_back(std::move(row));
                ++ref.row;
            }
        }
        dropEmptyColumns(table);
        m_desk.addTable(std::move(table));
    }

    void typeByType()
    {
        Table table{.columns = {{{}, TR("tables", "Unit")}}};
        for (const int index : m_groups) {
            const Group& group = m_plan.groups[index];
            const std::size_t column = table.columns.size();
            table.columns.insert(table.columns.end(), {{.label = group.name, .figures = true}, lostColumn()});
            for (RowRef ref{index, 0}; ref.row < std::ssize(group.units); ++ref.row) {
                if (m_plan.row(ref).count == 0)
                    continue;
                const Text name = nameOf(ref);
                auto line = std::ranges::find_if(
                    table.rows, [&](const TableRow& row) { return row.cells[0] == name && row.cells[column].empty(); });
                if (line == table.rows.end()) {
                    line = table.rows.insert(line, TableRow{{name}});
                    line->cells.resize(1 + 2 * m_groups.size());
                }
                line->cells[column] = countOf(m_plan.row(ref));
                line->cells[column + 1] = lostText(ref);
            }
        }
        dropEmptyColumns(table);
        m_desk.addTable(std::move(table));
        for (const int index : m_groups)
            m_desk.say(TR("tables", "%1: %2").with(m_plan.groups[index].name, rosterOf(index).note));
    }

    void groupByGroup()
    {
        Table table{.columns = {{{}, m_desk.schema().words.group}, {{}, TR("report", "Units")}, lostColumn()}};
        for (const int index : m_groups) {
            const Group& group = m_plan.groups[index];
            std::vector<Text> units;
            for (RowRef ref{index, 0}; ref.row < std::ssize(group.units); ++ref.row)
                units.push_back(m_plan.row(ref).count > 0
                        ? TR("report", "%1 × %2").with(countOf(m_plan.row(ref)), nameOf(ref))
                        : Text());
            table.rows.push_back(
                {{group.name,
                     Text::join({Text::join(units), sideName(group.side), m_desk.summaries()[index].details}, " · "),
                     lostText({index})},
                    group.side});
        }
        dropEmptyColumns(table);
        m_desk.addTable(std::move(table));
    }

    Desk& m_desk;
    const Plan& m_plan;
    std::map<RowRef, double> m_lost;
    std::vector<int> m_groups; ///< those with rows, the attackers first
};

} // namespace

void writeForces(Desk& desk)
{
    ForcesWriter(desk).write();
}

void writeWarnings(Desk& desk)
{
    const std::size_t most = desk.request().sheet == SheetKind::Brief ? 4 : 40;
    const Problems problems = allProblems(desk.plan(), desk.game(), desk.review());
    for (const Problem& problem : std::span(problems).first(std::min(most, problems.size())))
        desk.say(TR("report", "Warning: %1").with(describe(problem, desk.plan())), Paragraph::Style::Bullet);
    if (problems.size() > most)
        desk.say(TR_N("report", "… and %n more warning(s).").count(static_cast<std::int64_t>(problems.size() - most)),
            Paragraph::Style::Bullet);
}

} // namespace muster
