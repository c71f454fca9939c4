// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/review.h"

namespace muster::planets4 {
namespace {

void checkRows(const Plan& plan, const Base& base, Problems& problems)
{
    Counts seen{};
    for (const UnitRow& row : base.rows) {
        if (row.count == 0)
            continue;
        const auto report = [&](Severity severity, Text text) {
            problems.push_back({severity, Place::force(row.ref, "count"), std::move(text)});
        };
        seen[row.kind] += row.count;
        const Race& race = base.race;
        if (seen[row.kind] > mostOfKind)
            report(Severity::Obstacle,
                TR("planets4", "A base holds at most %1 of a kind. Lower the count.").with(mostOfKind));
        else if (row.kind == AaGun && seen[AaGun] > mostAaGuns)
            report(
                Severity::Breach, TR("planets4", "A base holds at most %1 AA guns. Lower the count.").with(mostAaGuns));
        if (!plan.groups[row.ref.group].fields.find(keys::race))
            continue;
        if (plan.row(row.ref).type == "Psi Warrior" && race.special != Special::Centaur)
            report(Severity::Breach,
                TR("planets4", "Only Centaurs have Psi Warriors. These fight as plain assault units of type 3."));
        if (isFighter(row.kind) && race.power[row.kind] == 0)
            report(Severity::Warning,
                TR("planets4", "The race gives these fighters no strength. Enter their figures in the race."));
    }
}

void checkAllies(const Plan& plan, const Setup& setup, Problems& problems)
{
    const auto saysNothing = [&](int base) {
        return !plan.groups[base].fields.find(keys::team) && !plan.groups[base].fields.find(keys::hostile);
    };
    for (const Pair pair : setup.pairs) {
        if (setup.bases[pair[0]].side == setup.bases[pair[1]].side && std::ranges::all_of(pair, saysNothing)
            && whoAttacks(setup.openingParties(pair), 0, setup.rules).isFight())
            problems.push_back({Severity::Warning, Place::force({pair[1]}, keys::hostile),
                TR("planets4", "It also fights %1, as bases are hostile until told otherwise. Give allies one team.")
                    .with(setup.bases[pair[0]].name)});
    }
}

} // namespace

Problems problemsOf(const Plan& plan, const Setup& setup)
{
    Problems problems;
    if (plan.fielded(Side::Attacker) == 0)
        problems.push_back(emptySide(plan, Side::Attacker));
    if (std::ranges::find(plan.groups, Side::Defender, &Group::side) == plan.groups.end())
        problems.push_back(emptySide(plan, Side::Defender));
    for (int base = 0; base < std::ssize(setup.bases); ++base) {
        if (!plan.groups[base].fields.find(keys::race))
            problems.push_back({Severity::Obstacle, Place::force({base}, keys::race),
                TR("planets4", "The base has no race. Choose one.")});
        checkRows(plan, setup.bases[base], problems);
    }
    if (anyOf(problems, Severity::Obstacle))
        return problems;
    if (setup.pairs.empty())
        problems.push_back({Severity::Warning, Place::force({0}, keys::hostile),
            TR("planets4", "Nobody fights: no two bases are hostile, leaving out those founded this turn.")});
    checkAllies(plan, setup, problems);
    return problems;
}

} // namespace muster::planets4
