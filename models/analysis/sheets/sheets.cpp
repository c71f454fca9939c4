// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"

namespace muster {
namespace {

constexpr unsigned in(SheetKind sheet)
{
    return 1U << static_cast<unsigned>(sheet);
}

constexpr unsigned inFull = in(SheetKind::Full);
constexpr unsigned inBrief = in(SheetKind::Brief) | inFull;

struct Section
{
    SectionSpec spec;
    void (*write)(Desk&) = nullptr;
    unsigned sheets = 0; ///< that usually have it
    bool isOffered = true;
};

std::vector<Section> allSections(const Game& game)
{
    using enum SectionSpec::Needs;
    const Schema& schema = game.schema();
    const bool hasKit
        = std::ranges::any_of(schema.kinds, [](const KindSpec& kind) { return !kind.equipmentSlots.empty(); });
    std::vector<Section> all{{{"verdict", TR("sections", "Verdict")}, writeVerdict, inBrief},
        {{"order", TR("sections", "Recommended order"), Advice}, writeOrder, inBrief},
        {{"notes", TR("sections", "Your notes"), Forces}, writeNotes, ~0U},
        {{"forces", TR("sections", "Forces"), Forces}, writeForces, inBrief},
        {{"warnings", TR("sections", "Warnings"), Forces}, writeWarnings, inBrief},
        {{"figures", TR("sections", "Key figures")}, writeFigures, inBrief},
        {{"overview", TR("sections", "At a glance")}, writeOverview, inBrief},
        {{"roster", TR("sections", "Roster"), Forces}, writeRoster, in(SheetKind::Roster)},
        {{"records", TR("sections", "Record sheets"), Forces}, writeRecords, in(SheetKind::Record),
            game.lab() != nullptr},
        {{"kit", TR("sections", "Kit totals"), Forces}, writeKit, in(SheetKind::Roster), hasKit},
        {{"missions", TR("targets", "Missions"), Forces}, writeMissions, in(SheetKind::Targets),
            game.raiding() != nullptr},
        {{"targets", schema.words.opponents, Forces}, writeTargets, in(SheetKind::Targets)},
        {{"scouting", TR("unknowns", "What to scout")}, writeScouting, inFull},
        {{"luck", TR("luck", "What really happened")}, writeLuck, inFull},
        {{"odds", TR("sections", "Odds")}, writeOdds, inFull},
        {{"changes", TR("sections", "Best changes"), Advice}, writeChanges, inFull},
        {{"cheapest", TR("sections", "Cheapest force"), Advice}, writeCheapest, inFull},
        {{"comparison", TR("sections", "Against the pinned plan"), Advice}, writeComparison, inFull},
        {{"sweep", TR("sections", "Sweep"), Advice}, writeSweep},
        {{"map", TR("sections", "Map")}, writeMap, inFull, game.map() != nullptr},
        {{"briefings", Text::join(schema.words.briefings)}, writeBriefings, inFull, !schema.words.briefings.empty()},
        {{"charts", TR("sections", "Charts: %1").with(schema.words.chartTab)}, writeCharts, inFull},
        {{"weapons", TR("sections", "Explorer's chart"), Forces}, writeWeapons, inFull | in(SheetKind::Roster),
            game.explorer() != nullptr},
        {{"damage", TR("sections", "Damage")}, writeDamage, inFull},
        {{"story", TR("sections", "Story of a battle")}, writeStory, in(SheetKind::Story)},
        {{"turns", TR("sections", "Turning point"), Advice}, writeTurns, in(SheetKind::Story)},
        {{"assumptions", TR("sections", "Assumptions and settings"), Forces}, writeAssumptions, inFull},
        {{"entries", TR("sections", "Catalogue entries"), Forces}, writeEntries, inFull},
        {{"log", TR("sections", "Log of a battle")}, writeLog}};
    std::erase_if(all, [](const Section& section) { return !section.isOffered; });
    return all;
}

} // namespace

std::vector<Option<SheetKind>> sheetKinds(const Game& game)
{
    std::vector<Option<SheetKind>> kinds{{SheetKind::Brief, "brief", TR("sheets", "Brief")},
        {SheetKind::Full, "full", TR("sheets", "Full report")}, {SheetKind::Roster, "roster", TR("sheets", "Roster")},
        {SheetKind::Story, "story", TR("sheets", "Story of a battle")},
        {SheetKind::Targets, "targets", TR("sheets", "Targets")}};
    if (game.lab())
        kinds.push_back({SheetKind::Record, "record", TR("sheets", "Record sheet")});
    return kinds;
}

std::vector<SectionSpec> sectionsOf(const Game& game)
{
    std::vector<SectionSpec> specs;
    std::ranges::transform(allSections(game), std::back_inserter(specs), &Section::spec);
    return specs;
}

std::vector<std::string> usualSections(SheetKind sheet, const Game& game)
{
    std::vector<std::string> ids;
    for (const Section& section : allSections(game)) {
        if ((section.sheets & in(sheet)) != 0)
            ids.push_back(section.spec.id);
    }
    return ids;
}

Draft draftReport(const ReportRequest& request, const Workings& workings)
{
    Desk desk(request, workings);
    Report& report = desk.draft().report;
    const bool hasOneEnemy = request.sheet != SheetKind::Targets || !desk.plan().name.empty();
    report.title = hasOneEnemy ? titleOf(desk.plan()) : TR("report", "Battle plan");
    report.subtitle = Text::join(
        {sheetKinds(desk.game())[static_cast<std::size_t>(request.sheet)].label,
            request.sheet == SheetKind::Targets ? desk.schema().name : subtitleOf(desk.plan(), desk.schema()),
            request.date},
        " · ");

    const std::vector<Section> all = allSections(desk.game());
    bool isInBrief = (in(request.sheet) & inBrief) != 0;
    for (const std::string& id : request.sections) {
        const auto section = std::ranges::find(all, id, [](const Section& each) { return each.spec.id; });
        if (section == all.end() || (!request.odds && section->spec.needs != SectionSpec::Needs::Forces))
            continue;
        section->write(desk);
        desk.endSection();
        isInBrief = isInBrief && (section->sheets & in(SheetKind::Brief)) != 0;
        report.briefBlocks = isInBrief ? report.blocks.size() : report.briefBlocks;
    }
    return std::move(desk.draft());
}

Report composeReport(const ReportRequest& request)
{
    Workings workings;
    for (;;) {
        Draft draft = draftReport(request, workings);
        if (draft.pending.empty())
            return std::move(draft.report);
        for (const Task& task : draft.pending)
            workings[task.key] = std::make_shared<const Working>(task.run(request.advisor.stop));
    }
}

} // namespace muster
