// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/explorer/testbed.h"
#include "models/analysis/sheets/desk.h"
#include "models/analysis/tables.h"
#include "models/game/lab.h"
#include "models/plan/local_names.h"
#include "models/plan/stock.h"

#include <utility>

namespace muster {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is at least this.
double roundStep(double least)
{
    double step = 1;
    for (int turn = 0; step < least; ++turn)
        step *= turn % 3 == 1 ? 2.5 : 2;
    return step;
}

/// Round steps, out to where the side's weapons have all but ceased to matter.
std::vector<double> rangesWorthListing(const Advisor& advisor, const Plan& plan)
{
    constexpr double mostSteps = 16;
    const Schema& schema = advisor.game->schema();
    const double longest = findField(schema.settings, schema.rangeKey)->maximum;
    std::vector<double> probes{0};
    while (probes.back() < longest)
        probes.push_back(std::min(longest, std::ceil(probes.back() * 1.1 + 0.5)));
    const Volleys volleys = volleysIn(plan, *advisor.game, *advisor.known, probes);
    double furthest = 1;
    for (std::size_t index = 0; const RowRef ref : plan.rows()) {
        const std::vector<Shot>& shots = volleys.rows[index++];
        const double peak = shots.empty() ? 0 : std::ranges::max(shots, {}, &Shot::damagePerRound).damagePerRound;
        for (std::size_t step = 0; step < shots.size() && plan.sideOf(ref) == advisor.side; ++step)
            furthest = shots[step].damagePerRound > peak / 10 ? std::max(furthest, probes[step]) : furthest;
    }
    const double step = roundStep(furthest / mostSteps);
    std::vector<double> ranges{0};
    while (ranges.back() < furthest && ranges.back() + step <= longest)
        ranges.push_back(ranges.back() + step);
    return ranges;
}

Table stripOf(const Text& rangeLabel, std::span<const double> ranges, std::span<const Shot> shots)
{
    Table strip{.columns = {{{}, rangeLabel}}, .rows = {{{TR("report", "Hit %")}}, {{TR("report", "Damage")}}}};
    for (std::size_t step = 0; step < shots.size(); ++step) {
        const bool hits = shots[step].damagePerRound > 0;
        strip.columns.push_back({.label = plain(ranges[step], 0), .figures = true});
        strip.rows[0].cells.push_back(hits ? plain(shots[step].hitChance * 100, 0) : Text(std::string("–")));
        strip.rows[1].cells.push_back(hits ? plain(shots[step].damagePerRound, 0) : Text(std::string("–")));
    }
    return std::ranges::any_of(shots, [](const Shot& shot) { return shot.damagePerRound > 0; }) ? strip : Table();
}

/// Those of each part of its body, or else all that it has.
std::vector<Card::Boxes> boxesOf(const Piece& piece, const Text& prefix)
{
    constexpr double mostInLine = 64;
    constexpr double mostForPart = 30;
    std::vector<Card::Boxes> all;
    const auto add = [&](const Gauge& gauge, const Text& whose) {
        if (gauge.maximum > 0)
            all.push_back({Text::join({all.empty() || !piece.body.empty() ? whose : Text(), gauge.label}, ": "),
                gauge.maximum, gauge.kind == Gauge::Kind::Strength ? gauge.maximum - gauge.start : 0,
                roundStep(gauge.maximum / mostInLine), !whose.empty() && !piece.body.empty()});
    };
    if (piece.body.empty()) {
        for (const Gauge& gauge : piece.gauges)
            add(gauge, prefix);
        return all;
    }
    for (const BodyPart& part : piece.body) {
        for (Text label = all.empty() ? Text::join({prefix, part.label}, " · ") : part.label;
            const int gauge : part.gauges)
            add(piece.gauges[gauge], std::exchange(label, {}));
    }
    const double each = all.empty() ? 1 : roundStep(std::ranges::max(all, {}, &Card::Boxes::most).most / mostForPart);
    for (Card::Boxes& boxes : all)
        boxes.each = each;
    return all;
}

/// What a box stands for, where that is not 1.
Text boxNote(const std::vector<Card::Boxes>& unit)
{
    std::vector<Text> sizes;
    for (const Card::Boxes& boxes : unit)
        sizes.push_back(
            boxes.each == 1 ? Text() : TR("report", "%1 of %2").with(plain(boxes.each, 0), boxes.caption()));
    const bool areAlike = !unit.empty() && unit.front().each > 1
        && std::ranges::count(unit, unit.front().each, &Card::Boxes::each) == std::ssize(unit);
    const Text size = areAlike ? plain(unit.front().each, 0) : Text::join(sizes, "; ");
    return size.empty() ? size : TR("report", "A box is %1.").with(size);
}

/// By row; none where the plan could not be fought even against stand-ins.
std::map<RowRef, std::vector<Piece>> piecesOf(const Advisor& advisor, Plan plan)
{
    std::map<RowRef, std::vector<Piece>> pieces;
    if (advisor.game->explorer())
        addStandIns(plan, *advisor.game, *advisor.known);
    if (anyOf(advisor.game->review(plan)->problems(), Severity::Obstacle))
        return pieces;
    Cast cast = advisor.game->prepare(plan)->cast();
    for (Piece& piece : cast.pieces)
        pieces[piece.row].push_back(std::move(piece));
    return pieces;
}

Text skillsOf(const Plan& plan, const Schema& schema, const Row& row, std::vector<std::string> told)
{
    const Entry& type = plan.entry(row.type);
    FieldSpecs skills = schema.kindOf(type).fields;
    Fields inherited = type.fields;
    std::erase_if(skills, [&](const FieldSpec& spec) { return spec.change != ChangeKind::Skills; });
    for (const Field& field : row.fields)
        inherited.set(field.key, field.value);
    const Text usual = figuresIn(skills, inherited, told);
    std::ranges::transform(skills, std::back_inserter(told), &FieldSpec::key);
    return Text::join({usual, figuresIn(schema.kindOf(type).fieldsOfRow(), row.fields, told)});
}

void addFit(Desk::Blocks& blocks, const Fit& fit, const Problems& problems, RowRef ref)
{
    std::vector<Text> capacities;
    std::ranges::transform(fit.capacities, std::back_inserter(capacities), &Capacity::text);
    blocks.insert(
        blocks.end(), {Heading{fit.title}, Paragraph{Text::join(capacities, " · "), Paragraph::Style::Strong}});
    for (const Problem& problem : problems) {
        if (problem.place.ref == ref)
            blocks.emplace_back(Paragraph{problem.text, Paragraph::Style::Bullet});
    }
    Table bays = baysTable(fit);
    dropEmptyColumns(bays);
    std::vector<Text> figures;
    for (const Fit::Figure& figure : fit.figures)
        figures.push_back(Text::join({figure.label, figure.shown}, ": "));
    blocks.insert(blocks.end(), {std::move(bays), Paragraph{Text::join(figures, " · ")}, Charts{{fit.chart}}});
}

/// With `lab`, each card follows its unit's fit. `only` is the id of one row, or empty for the player's side.
Desk::Blocks cardsOf(const Advisor& advisor, const Plan& plan, const Lab* lab = nullptr, const std::string& only = {})
{
    constexpr std::size_t mostTracked = 24;
    const Schema& schema = advisor.game->schema();
    const bool hasRanges = advisor.game->explorer() && !schema.rangeKey.empty();
    const std::vector<double> ranges = hasRanges ? rangesWorthListing(advisor, plan) : std::vector<double>();
    const Volleys volleys = hasRanges ? volleysIn(plan, *advisor.game, *advisor.known, ranges) : Volleys();
    const std::unique_ptr<Review> review = advisor.game->review(plan);
    const std::vector<GroupSummary> summaries = review->summaries();
    const Problems problems = lab ? review->problems() : Problems();
    std::map<RowRef, std::vector<Piece>> pieces = piecesOf(advisor, plan);

    Desk::Blocks blocks;
    Table roster;
    const std::vector<RowRef> rows = plan.rows();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const RowRef ref = rows[index];
        const Row& row = plan.row(ref);
        if (only.empty() ? plan.sideOf(ref) != advisor.side : row.id != only)
            continue;
        if (ref.row == 0 || !only.empty())
            roster = rosterTable(plan, schema, ref.group, summaries[ref.group]);
        if (ref.row == 0 && !lab)
            blocks.insert(blocks.end(), {Heading{roster.title}, Paragraph{roster.note, Paragraph::Style::Note}});
        if ((row.fielded() == 0 && only.empty()) || (lab && !lab->serves(schema.kindOf(plan.entry(row.type)))))
            continue;
        if (lab)
            addFit(blocks, lab->fitOf(plan, ref), problems, ref);
        const RowSummary& about = summaries[ref.group].rows[ref.row];
        const Text& name = roster.rows[ref.row].cells.front();
        Card card{row.count > 1 || row.hasUnknownCount() ? TR("report", "%1 × %2").with(countText(row), name) : name,
            {about.details, skillsOf(plan, schema, row, about.told)}};
        if (hasRanges)
            card.strip = stripOf(findField(schema.settings, schema.rangeKey)->label, ranges, volleys.rows[index]);
        for (const Piece& piece : std::span(pieces[ref]).first(std::min(mostTracked, pieces[ref].size())))
            card.units.push_back(boxesOf(piece, row.count > 1 ? Text(card.units.size() + 1) : Text()));
        card.note = Text::join(
            {card.units.empty() ? Text() : boxNote(card.units.front()),
                pieces[ref].size() > mostTracked ? TR("report", "Only the first %1 have boxes.").with(mostTracked)
                                                 : Text()},
            " ");
        blocks.emplace_back(std::move(card));
    }
    if (hasRanges && !blocks.empty())
        blocks.emplace_back(Paragraph{
            Text::join(
                {TR("report",
                     "Hit is the chance of one unit's best weapon, and damage what it can expect in a round from all that it fires."),
                    volleys.note},
                " "),
            Paragraph::Style::Note});
    return blocks;
}

} // namespace

void writeRoster(Desk& desk)
{
    const Plan& plan = desk.plan();
    if (plan.fielded(plan.viewpoint()) == 0) {
        desk.say(TR("report", "Your side has no units yet."));
        return;
    }
    if (desk.schema().builder == Builder::Roster) {
        desk.addWorked("roster", [](const Advisor& advisor, const Plan& whole) { return cardsOf(advisor, whole); });
        return;
    }
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        if (plan.groups[group].side != plan.viewpoint())
            continue;
        Table table = rosterTable(plan, desk.schema(), group, desk.summaries()[group]);
        dropEmptyColumns(table);
        table.columns.push_back({.label = TR("report", "Left after the battle"), .figures = true});
        for (TableRow& row : table.rows)
            row.cells.emplace_back(std::string("__________"));
        desk.addTable(std::move(table));
    }
}

void writeRecords(Desk& desk)
{
    const std::string only = desk.request().row;
    if (only.empty() && desk.plan().fielded(desk.plan().viewpoint()) == 0)
        desk.say(TR("report", "Your side has no units yet."));
    else
        desk.addWorked("records", [only](const Advisor& advisor, const Plan& plan) {
            return cardsOf(advisor, plan, advisor.game->lab(), only);
        });
}

void writeKit(Desk& desk)
{
    const Plan& plan = desk.plan();
    const Ownership ownership(plan, desk.schema());
    Table table{TR("report", "Kit totals"),
        {{{}, TR("report", "Item")}, {{}, TR("report", "Carried")}, {.label = TR("report", "Owned"), .figures = true},
            {{}, TR("tables", "Figures")}}};
    for (const auto& [name, count] : stockInUse(plan, desk.schema(), plan.viewpoint())) {
        if (const Entry& item = plan.entry(name); desk.schema().kindOf(item).role == Role::Equipment) {
            const std::optional<std::int64_t> owned = ownership.owned(item);
            table.rows.push_back(
                {{localName(plan, name), count, owned ? Text(*owned) : Text(), desk.game().summaryOf(item)}});
        }
    }
    dropEmptyColumns(table);
    desk.addTable(std::move(table));
}

} // namespace muster
