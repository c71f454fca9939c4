// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/review.h"

#include "models/game/estimates.h"

namespace muster::combine {
namespace {

/// The game's word for how hurt a unit is.
Text healthLabel(int health, int maximum)
{
    const int share = static_cast<int>(100LL * health / maximum);
    if (share >= 76)
        return TR("combine", "slightly wounded");
    return share >= 41 ? TR("combine", "wounded") : TR("combine", "badly wounded");
}

Text itemsText(const std::vector<std::string>& names)
{
    const bool alike = names.size() > 1 && std::ranges::count(names, names.front()) == std::ssize(names);
    return alike ? TR("combine", "%1 × %2").with(names.size(), names.front())
                 : Text::join({names.begin(), names.end()}, " + ");
}

RowSummary summariseRow(const Plan& plan, const UnitRow& row, bool leads)
{
    const Row& planRow = plan.row(row.ref);
    Equipment equipment = plan.equipmentOf(planRow);
    std::vector<Text> parts;
    for (const SlotSpec& slot : schema().kindOf(plan.entry(planRow.type)).equipmentSlots)
        parts.push_back(itemsText(equipment[slot.id]));
    const Text pool = poolName(Pool::Health, row.body.kind);
    const int health = row.start.health();
    const int most = row.maximum.health();
    const Text condition = health < most
        ? TR("combine", "%1 of %2 %3, %4").with(health, most, pool, healthLabel(health, most))
        : Text::join({most, pool}, " ");
    return {Text::join({Text::join(parts), condition, leads ? TR("combine", "leads") : Text()}, " · "),
        static_cast<double>(row.cost * row.count),
        row.estimated || row.hasGun([](const Gun& gun) { return gun.weapon.estimated; }),
        fieldsOf({{keys::hp, most}, {keys::currentHp, most}, {keys::currentShield, row.maximum.shield},
            {keys::currentIonic, row.maximum.ionic()}}),
        {keys::hp, keys::currentHp}, true, Vital{keys::currentHp, static_cast<double>(most)}};
}

} // namespace

Text summaryOf(const Entry& entry)
{
    const KindSpec& kind = schema().kindOf(entry);
    const FieldReader stats(kind.fields, entry.fields);
    const auto named = [&](std::string_view key) {
        return stats.value(key).number() > 0 ? Text::join({stats.spec(key).label, stats.shown(key)}, " ") : Text();
    };
    if (entry.kind == kindIds::weapon) {
        const Text damage = TR("combine", "%1–%2").with(stats.shown(keys::minDamage), stats.shown(keys::maxDamage));
        return markedOnce(entry, schema(),
            Text::join(
                {TR("combine", "%1 × %2 %3").with(stats.shown(keys::hits), damage, stats.shown(keys::damageType)),
                    named(keys::firepower),
                    readWeapon(entry).isMelee()
                        ? TR("combine", "melee")
                        : TR("combine", "range %1, drop-off %2")
                              .with(stats.shown(keys::optimumRange), stats.shown(keys::dropOff)),
                    stats[keys::dualWield] ? TR("combine", "dual wield") : Text(), named(keys::cost)}));
    }

    std::vector<Text> parts;
    for (const auto& [slot, names] : entry.equipment)
        parts.push_back(itemsText(names));
    for (const FieldSpec& spec : kind.fields) {
        if (!spec.isHidden && entry.fields.find(spec.key) && stats.value(spec.key).isNumber())
            parts.push_back(named(spec.key));
    }
    return markedOnce(entry, schema(), Text::join(parts));
}

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    std::vector<GroupSummary> summaries;
    for (std::size_t group = 0; group < setup.parties.size(); ++group) {
        const Party& party = setup.parties[group];
        const FieldSpec& tactics = *findField(schema().groupFields, keys::tactic);
        Text tactic = tactics.show(tactics.idOf(party.tactic));
        for (const int round : party.tacticChanges)
            tactic = TR("combine", "%1, from round %2 %3")
                         .with(tactic, round, tactics.show(tactics.idOf(party.tacticIn(round))));
        summaries.push_back({Text::join(
            {TR("combine", "%1 / %2 slots · %3").with(plain(setup.slotsTaken(party)), partySlots, tactic),
                party.restrainingBolts > 0 ? TR_N("combine", "%n bolt(s)").count(party.restrainingBolts) : Text()},
            " · ")});
    }
    for (int index = 0; index < std::ssize(setup.rows); ++index) {
        const UnitRow& row = setup.rows[index];
        const std::vector<int>& party = setup.parties[row.ref.group].rows;
        summaries[row.ref.group].rows.push_back(summariseRow(plan, row, !party.empty() && party.front() == index));
    }
    return summaries;
}

} // namespace muster::combine
