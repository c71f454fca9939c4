// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/sheets/sheets.h"

namespace muster {

/// What the sections of one draft read from and write to.
class Desk
{
public:
    using Blocks = std::vector<Block>;

    Desk(const ReportRequest& request, const Workings& workings);

    const ReportRequest& request() const { return m_request; }
    const Plan& plan() const { return *m_request.plan; }
    const Game& game() const { return *m_request.advisor.game; }
    const Schema& schema() const { return game().schema(); }
    const Odds& odds() const { return *m_request.odds; }
    const Review& review() const { return *m_review; }
    const std::vector<GroupSummary>& summaries() const { return m_summaries; }
    bool has(const std::string& section) const { return std::ranges::count(m_request.sections, section) > 0; }
    /// False while they are still being refined, which the draft then says.
    bool hasSettledOdds();
    /// The battle to tell of. Nothing until the odds show which is typical.
    std::optional<std::int64_t> trial();

    void add(Block block) { m_draft.report.blocks.push_back(std::move(block)); }
    void say(Text text, Paragraph::Style style = Paragraph::Style::Plain);
    /// Unless it has no rows.
    void addTable(Table table);
    /// It is printed only if something follows it in its section.
    void head(Text text);

    /// Null until `work` has been done, which a task is then left for. It gets an advisor that can be stopped.
    template<typename Answer>
    const Answer* worked(
        const std::string& key, const std::function<Answer(const Advisor&, const Plan&)>& work, bool isSlow = false)
    {
        const Working* found = find(key, work, isSlow);
        return found ? &std::get<Answer>(*found) : nullptr;
    }

    /// Adds blocks that take a while.
    void addWorked(const std::string& key, const std::function<Blocks(const Advisor&, const Plan&)>& work);

    void endSection();
    Draft& draft() { return m_draft; }

private:
    const Working* find(
        const std::string& key, const std::function<Working(const Advisor&, const Plan&)>& work, bool isSlow);
    void wait();

    const ReportRequest& m_request;
    const Workings& m_workings;
    std::unique_ptr<const Review> m_review;
    std::vector<GroupSummary> m_summaries;
    Draft m_draft{.isFinal = true};
    bool m_isWaiting = false; ///< in this section
};

// The sections.

void writeVerdict(Desk& desk);
void writeFigures(Desk& desk);
void writeScouting(Desk& desk);
void writeLuck(Desk& desk);
void writeOdds(Desk& desk);

void writeForces(Desk& desk);
void writeWarnings(Desk& desk);
void writeRoster(Desk& desk);
void writeRecords(Desk& desk);
void writeKit(Desk& desk);

void writeMissions(Desk& desk);
void writeTargets(Desk& desk);

void writeOrder(Desk& desk);
void writeChanges(Desk& desk);
void writeCheapest(Desk& desk);
void writeComparison(Desk& desk);
void writeSweep(Desk& desk);

void writeOverview(Desk& desk);
void writeBriefings(Desk& desk);
void writeCharts(Desk& desk);
void writeWeapons(Desk& desk);
void writeMap(Desk& desk);
void writeDamage(Desk& desk);

void writeStory(Desk& desk);
void writeTurns(Desk& desk);
void writeLog(Desk& desk);

void writeNotes(Desk& desk);
void writeAssumptions(Desk& desk);
void writeEntries(Desk& desk);

/// Without its flat lines, and those that are not chosen. Nothing if that leaves none, or only a bar or two.
std::optional<Chart> worthPrinting(const Chart& chart);

} // namespace muster
