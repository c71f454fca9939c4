// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/views/views.h"

#include <stdexcept>

namespace muster::planets4 {
namespace {

/// One kind of one base, firing at one class of another.
struct FireLine
{
    RowRef shooter;
    RowRef target; ///< one row of the class
    int kind;
    int targetClass;
    Force firing;
    Force targets;

    double rating() const { return static_cast<double>(firing.race->rating[kind][targetClass]) / ratingScale; }
    Wide fire(const Rules& rules) const { return fireOf(firing, kind, targetClass, rules); }
    double share(const Rules& rules, int luck = 100) const
    {
        return shareKilled(fire(rules), poolOf(targets, targetClass, rules), luck, rules);
    }
    double kills(const Rules& rules, int luck = 100) const
    {
        std::int64_t count = 0;
        for (int member = 0; member < kindCount; ++member)
            count += classOf(member) == targetClass ? targets.count(member) : 0;
        return static_cast<double>(count) * share(rules, luck);
    }
};

/// The sides of a pair's fight, in the order of the pair. The first wins any toss, and invades if nobody attacks.
std::array<Force, 2> facingSides(const Setup& setup, Pair pair)
{
    Parties parties = setup.openingParties(pair);
    const Initiative initiative = whoAttacks(parties, 0, setup.rules);
    if (!initiative.isFight())
        return sidesOf({parties[0].race, Mode::Capture, parties[0].held}, parties[1]);
    const std::array<Force, 2> sides = sidesOf(parties[initiative.attacker], parties[1 - initiative.attacker]);
    return {sides[initiative.attacker], sides[1 - initiative.attacker]};
}

/// The first row of a kind. Drafted drones without one belong to the colonists.
const UnitRow* rowOf(const Base& base, int kind)
{
    const auto found = std::ranges::find(base.rows, kind, &UnitRow::kind);
    return found == base.rows.end() ? &*std::ranges::find(base.rows, Colonist, &UnitRow::kind) : &*found;
}

void addFireLines(
    std::vector<FireLine>& lines, const Base& from, const Base& to, const Force& firing, const Force& targets)
{
    for (int kind = 0; kind < kindCount; ++kind) {
        for (int targetClass = 0; targetClass < classCount && kind != HighGuard && firing.count(kind) > 0;
            ++targetClass) {
            int member = kindCount - 1;
            while (member >= 0 && (classOf(member) != targetClass || targets.count(member) == 0))
                --member;
            if (member >= 0)
                lines.push_back({rowOf(from, kind)->ref, rowOf(to, member)->ref, kind, targetClass, firing, targets});
        }
    }
}

std::vector<FireLine> fireLines(const Setup& setup, Pair pair)
{
    std::vector<FireLine> lines;
    const std::array<Force, 2> sides = facingSides(setup, pair);
    for (const int from : {0, 1})
        addFireLines(lines, setup.bases[pair[from]], setup.bases[pair[1 - from]], sides[from], sides[1 - from]);
    return lines;
}

FireLine fireLineAt(const Setup& setup, std::size_t row)
{
    for (const Pair pair : setup.pairsFrom(Side::Attacker)) {
        const std::vector<FireLine> lines = fireLines(setup, pair);
        if (row < lines.size())
            return lines[row];
        row -= lines.size();
    }
    throw std::out_of_range("fireLineAt");
}

Chart killsByLuck(const FireLine& line, const Rules& rules, Side side)
{
    Series kills{.label = TR("planets4", "Kills"), .side = side};
    for (int luck = 100 - rules.luckSpread; luck <= 100 + rules.luckSpread; ++luck)
        kills.points.push_back({static_cast<double>(luck), line.kills(rules, luck)});
    return {.title = TR("planets4", "Kills at each luck"),
        .style = Chart::Style::Bars,
        .x = {TR("planets4", "Luck, %")},
        .y = {kills.label, {NumberStyle::Short}},
        .series = {kills}};
}

} // namespace

DamageTable damageTable(const Setup& setup, const DamageRequest& request)
{
    const Rules& rules = setup.rules;
    DamageTable table{
        .measures = {{{"units", TR("planets4", "Firing")}, {NumberStyle::Short}},
            {{"damagePerHit", TR("planets4", "Fire of one")}, {NumberStyle::Plain, 5}},
            {{"damagePerRound", TR("planets4", "Fire in all"), {}, true}, {NumberStyle::Short}},
            {{"share", TR("planets4", "Share killed"), TR("planets4", "Of the class, by this kind's fire alone"), true},
                {NumberStyle::Percent, 1}},
            {{"kills", TR("planets4", "Kills")}, {NumberStyle::Short}}},
        .note = TR("planets4", "Phase 1 is an assumed model. Fire is at even luck, before any losses."),
        .weaponHeading = TR("planets4", "Class"),
        .namesPartOfTarget = true};
    for (const Pair pair : setup.pairsFrom(Side::Attacker)) {
        for (const FireLine& line : fireLines(setup, pair)) {
            const Text kind = kindName(line.kind, line.firing.race->special);
            DamageRow row{{line.shooter, kindId(line.kind), {}, line.target, classId(line.targetClass)},
                TR("planets4", "%1: %2").with(setup.bases[line.shooter.group].name, kind), className(line.targetClass),
                setup.bases[line.target.group].name, line.rating() > 0,
                {static_cast<double>(line.firing.count(line.kind)), line.rating(),
                    static_cast<double>(line.fire(rules)) / fireScale, line.share(rules), line.kills(rules)}};
            if (!table.add(std::move(row), request))
                return table;
        }
    }
    return table;
}

Explanation explainDamage(const Plan& plan, const Setup& setup, int row)
{
    const Rules& rules = setup.rules;
    const FireLine line = fireLineAt(setup, row);
    const Race& race = *line.firing.race;
    const Text source = isFighter(line.kind)
        ? TR("planets4", "the fighter's own rating")
        : TR("planets4", "power %1 × %2")
              .with(strengthText(race.power[line.kind]),
                  percent(FieldReader(schema().settings, plan.settings)[keys::damage(line.kind, line.targetClass)]
                      / 100.0));
    std::vector<Step> steps{{TR("planets4", "Fire of one"), source, plain(line.rating(), 6)},
        {TR("planets4", "At full value"), {}, line.firing.units[Ready][line.kind]}};
    if (const std::int64_t rushing = line.firing.units[Rushing][line.kind]; rushing > 0)
        steps.push_back({TR("planets4", "Rushing back"),
            TR("planets4", "worth %1").with(percent(rules.rushBack / 100.0)), rushing});
    if (const int psi = psiPercent(line.firing, line.kind, rules); psi > 100)
        steps.push_back({TR("planets4", "Psi Warriors"), line.firing.count(Assault3), percent(psi / 100.0)});
    steps.insert(steps.end(),
        {{TR("planets4", "Fire in all"), {}, plain(static_cast<double>(line.fire(rules)) / fireScale)},
            {TR("planets4", "Pool"), TR("planets4", "count × toughness, over the class"),
                poolOf(line.targets, line.targetClass, rules)},
            {TR("planets4", "Share killed"),
                TR("planets4", "fire × %1 lethality ÷ pool").with(percent(rules.lethality / 100.0)),
                percent(line.share(rules), 2)},
            {TR("planets4", "Kills"), {}, plain(line.kills(rules), 1)}});
    return {TR("planets4", "%1 of %2 against %3 of %4")
                .with(kindName(line.kind, race.special), setup.bases[line.shooter.group].name,
                    className(line.targetClass), setup.bases[line.target.group].name),
        steps, killsByLuck(line, rules, plan.sideOf(line.shooter))};
}

} // namespace muster::planets4
