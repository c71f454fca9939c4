// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/setup.h"

#include "models/game/estimates.h"

#include <cmath>
#include <set>

namespace muster::combine {
namespace {

int maximumHealth(const Plan& plan, const FieldReader& stats, UnitKind kind)
{
    if (stats.has(keys::hp))
        return stats[keys::hp];
    if (kind == UnitKind::Creature && stats.has(keys::baseHp))
        return creatureHealth(stats[keys::baseHp], stats[keys::level]);
    const double multiplier = stats.has(keys::race) ? readerOf(plan.entry(stats[keys::race]))[keys::hpMultiplier] : 1;
    return personHealth(multiplier, stats[keys::level], stats[keys::strength]);
}

/// Reads a row's equipment into it.
struct EquipmentReader
{
    const Plan& plan;
    UnitRow& row;
    const Place& place;
    Problems& problems;

    void fill(const SlotSpec& slot, const std::vector<std::string>& names) const
    {
        const std::size_t room = slot.grows ? mostBuiltInWeapons : slot.places.size();
        if (names.size() > room)
            warn(slot,
                TR_N("combine", "The slot %1 has room for %n item(s), so the rest are left out. Remove them.")
                    .with(slot.label)
                    .count(static_cast<std::int64_t>(room)));
        const Weapon* mainHand = nullptr;
        row.guns.reserve(row.guns.size() + room);
        for (const std::string& name : std::span(names).first(std::min(room, names.size()))) {
            const Entry& item = plan.entry(name);
            row.cost += readerOf(item)[keys::cost];
            if (item.kind == kindIds::armour) {
                wear(slot, item, !slot.grows && names.size() > 1 && slot.places.size() > 1);
                continue;
            }
            Weapon weapon = readWeapon(item);
            if (!slot.grows && !canBeCarried(item))
                warn(slot, TR("combine", "Nobody can carry %1 in the game. Choose another weapon.").with(name));
            if (weapon.hits == 0)
                continue;
            if (mainHand && !(mainHand->dualWield && weapon.dualWield)) {
                warn(slot,
                    TR("combine",
                        "Only two dual-wield weapons can share a slot, so %1 is left out. Move it to another slot.")
                        .with(name));
                continue;
            }
            const WeaponSlot held = slot.id == slotIds::primary ? WeaponSlot::Primary : WeaponSlot::Secondary;
            row.guns.push_back(
                row.arm(std::move(weapon), slot.grows ? WeaponSlot::BuiltIn : held, mainHand != nullptr));
            if (slot.grows)
                row.guns.back().copy = static_cast<int>(std::count(names.data(), &name + 1, name));
            mainHand = slot.grows ? nullptr : &row.guns.back().weapon;
        }
    }

    void warn(const SlotSpec& slot, Text text) const
    {
        problems.push_back({Severity::Breach, place.at(equipmentField(slot.id)), std::move(text)});
    }

    void wear(const SlotSpec& slot, const Entry& item, bool sharesSlot) const
    {
        if (row.body.kind == UnitKind::Droid) {
            warn(slot,
                TR("combine", "A droid's armour comes from its type, so %1 does nothing. Remove it.").with(item.name));
            return;
        }
        if (sharesSlot)
            warn(slot,
                TR("combine", "%1 needs a slot to itself in the game. Move it to the other weapon slot.")
                    .with(item.name));
        row.body.armour += readerOf(item)[keys::armour];
        row.maximum.shield += readerOf(item)[keys::shield];
        row.estimated = row.estimated || fightsOnGuesses(item, schema());
    }
};

Pools readWounds(const FieldReader& stats, const Pools& maximum, const Place& place, Problems& problems)
{
    const auto left = [&](const Key<int>& key, int most) {
        const int given = stats.find(key).value_or(most);
        if (given > most)
            problems.push_back({Severity::Obstacle, place.at(key),
                TR("combine", "It cannot start with %1 points where its maximum is %2. Lower the figure, or clear it.")
                    .with(given, most)});
        return std::min(most, given);
    };
    return {left(keys::currentShield, maximum.shield),
        {left(keys::currentHp, maximum.health()), left(keys::currentIonic, maximum.ionic())}};
}

int openingRange(const FieldReader& settings)
{
    const Distance measure = settings[keys::distance];
    const int across = settings[keys::squaresAcross];
    const int down = settings[keys::squaresDown];
    const double line = std::sqrt(across * across + down * down);
    if (measure == Distance::Direct)
        return settings[keys::range];
    if (measure == Distance::LargestAxis)
        return std::max(across, down);
    return static_cast<int>(measure == Distance::Nearest ? std::round(line) : line);
}

} // namespace

const char* slotIdOf(WeaponSlot slot)
{
    if (slot == WeaponSlot::Primary || slot == WeaponSlot::Secondary)
        return slot == WeaponSlot::Primary ? slotIds::primary : slotIds::secondary;
    return slot == WeaponSlot::BuiltIn ? slotIds::builtIn : "unarmed";
}

bool Setup::fields(Side side, const std::function<bool(const UnitRow&)>& wanted) const
{
    return std::ranges::any_of(
        rows, [&](const UnitRow& row) { return row.side == side && row.count > 0 && wanted(row); });
}

bool Setup::leaderIsProtected(const Party& party) const
{
    return !party.rows.empty() && conditions.leaderExposed != LeaderExposed::Always
        && rows[party.rows.front()].body.kind != UnitKind::Character;
}

double Setup::slotsTaken(const Party& party) const
{
    double taken = 0;
    for (const int index : party.rows) {
        const UnitRow& row = rows[index];
        const bool leadsForFree
            = index == party.rows.front() && (!conditions.leaderTakesSlots || row.body.kind == UnitKind::Character);
        taken += row.partySlots * (row.count - (leadsForFree ? 1 : 0));
    }
    return taken;
}

Weapon readWeapon(const Entry& entry)
{
    const FieldReader stats = readerOf(entry);
    const auto type = std::ranges::find(damageTypes(), stats[keys::damageType], &DamageType::name);
    return {entry.name, stats[keys::skill], type == damageTypes().end() ? damageTypes().data() : &*type,
        stats[keys::minDamage], stats[keys::maxDamage], stats[keys::firepower], stats[keys::hits],
        stats[keys::optimumRange], stats[keys::dropOff], stats[keys::dualWield], fightsOnGuesses(entry, schema())};
}

Category categoryOf(const Entry& item)
{
    // Read as a weapon's, since armour has no such field and so counts as Other.
    return FieldReader(schema().findKind(kindIds::weapon)->fields, item.fields)[keys::category];
}

bool canBeCarried(const Entry& weapon)
{
    const Category category = categoryOf(weapon);
    return category != Category::Creature && category != Category::Mounted && category != Category::Planetary
        && !readerOf(weapon)[keys::builtInOnly] && weapon.name != unarmedStrike;
}

Conditions readConditions(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    Conditions conditions{.ranges = {openingRange(settings)},
        .mostRounds = settings[keys::rounds],
        .defendersAttack = settings[keys::defendersAttack],
        .recovery = settings[keys::recovery],
        .fallenFire = settings[keys::fallenFire],
        .spreadRepeats = settings[keys::spreadRepeats],
        .fullAtOptimum = settings[keys::fullAtOptimum],
        .leaderTakesSlots = settings[keys::leaderTakesSlots],
        .leaderExposed = settings[keys::leaderExposed]};
    for (const int range : settings[keys::laterRanges]) {
        if (std::ssize(conditions.ranges) < conditions.mostRounds)
            conditions.ranges.push_back(range);
    }
    return conditions;
}

UnitRow readUnitRow(const Plan& plan, const Row& planRow, const Place& place, Problems* problems)
{
    Problems ignored;
    Problems& found = problems && planRow.fielded() > 0 ? *problems : ignored;
    const Entry& type = plan.entry(planRow.type);
    const KindSpec& spec = schema().kindOf(type);
    const UnitKind kind = unitKindOf(type.kind);
    const FieldReader stats(spec.fields, planRow.fields, &type.fields);
    const int ionic = kind == UnitKind::Droid ? stats[keys::ionic] : 0;

    UnitRow row{.ref = place.ref,
        .label = planRow.label(),
        .count = static_cast<int>(planRow.fielded()),
        .body = {kind, stats[keys::dodge], stats[keys::armour], ionic > 0},
        .skills = {stats[keys::dexterity], stats[keys::dodge], stats[keys::projectile], stats[keys::nonProjectile],
            stats[keys::heavy], stats[keys::lightsaber], stats[keys::forceAware]},
        .maximum = {stats[keys::shield], {maximumHealth(plan, stats, kind), ionic}},
        .partySlots = stats[keys::partySlots],
        .cost = stats[keys::cost],
        .estimated = fightsOnGuesses(type, schema(), planRow.fields)};

    if (!row.isPerson() && !stats.has(keys::hp) && !(kind == UnitKind::Creature && stats.has(keys::baseHp)))
        found.push_back({Severity::Warning, place.at(keys::hp),
            TR("combine", "It has no figure for its HP or hull, so a human's %1 stands in. Enter one.")
                .with(row.maximum.health())});

    Equipment equipment = plan.equipmentOf(planRow);
    EquipmentReader reader{plan, row, place, found};
    for (const SlotSpec& slot : spec.equipmentSlots)
        reader.fill(slot, equipment[slot.id]);
    if (const Entry* fists = plan.findEntry(unarmedStrike);
        row.isPerson() && row.guns.empty() && fists && fists->kind == kindIds::weapon)
        row.guns.push_back(row.arm(readWeapon(*fists), WeaponSlot::Unarmed, false));

    row.start = readWounds(FieldReader(spec.rowFields, planRow.fields), row.maximum, place, found);
    return row;
}

Setup readSetup(const Plan& plan)
{
    Setup setup{readConditions(plan)};
    for (const Group& group : plan.groups) {
        const FieldReader fields(schema().groupFields, group.fields);
        const std::vector<int> rounds = fields[keys::tacticChanges];
        const std::set<int> changes(rounds.begin(), rounds.end());
        setup.parties.push_back({group.name, group.side, fields[keys::tactic], fields[keys::restrainingBolts], {},
            {changes.begin(), changes.end()}});
    }
    for (const RowRef ref : plan.rows()) {
        UnitRow row = readUnitRow(plan, plan.row(ref), Place::force(ref), &setup.problems);
        row.side = plan.sideOf(ref);
        if (row.count > 0)
            setup.parties[ref.group].rows.push_back(static_cast<int>(setup.rows.size()));
        setup.rows.push_back(std::move(row));
    }
    return setup;
}

} // namespace muster::combine
