// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/setup.h"

#include "models/game/estimates.h"
#include "models/games/combine/plan/classes.h"
#include "models/games/combine/plan/schema.h"

#include <cmath>

namespace muster::combine {
namespace {

FieldReader readerOf(const Entry& entry)
{
    return {schema().kindOf(entry).fields, entry.fields};
}

int maximumHealth(const Plan& plan, const FieldReader& stats, UnitKind kind)
{
    if (stats.has("hp"))
        return stats.integer("hp");
    if (kind == UnitKind::Creature && stats.has("baseHp"))
        return creatureHealth(stats.integer("baseHp"), stats.integer("level"));
    const double multiplier = stats.has("race") ? readerOf(plan.entry(stats.word("race"))).real("hpMultiplier") : 1;
    return personHealth(multiplier, stats.integer("level"), stats.integer("strength"));
}

/// Puts a row's equipment on its fighter.
class EquipmentReader
{
public:
    EquipmentReader(const Plan& plan, UnitRow& row, const Place& place, Problems& problems)
        : m_plan(plan)
        , m_row(row)
        , m_place(place)
        , m_problems(problems)
    {
    }

    void fill(const SlotSpec& slot, const std::vector<std::string>& names)
    {
        const std::size_t room = slot.grows ? mostBuiltInWeapons : slot.places.size();
        if (names.size() > room)
            warn(slot,
                TR_N("combine", "The slot %1 has room for %n item(s), so the rest are left out. Remove them.")
                    .with(slot.label)
                    .count(static_cast<std::int64_t>(room)));
        const Weapon* mainHand = nullptr;
        m_row.guns.reserve(m_row.guns.size() + room);
        for (const std::string& name : std::span(names).first(std::min(room, names.size()))) {
            const Entry& item = m_plan.entry(name);
            m_row.cost += readerOf(item).amount("cost");
            if (item.kind == "armour") {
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
            const WeaponSlot held = slot.id == "primary" ? WeaponSlot::Primary : WeaponSlot::Secondary;
            m_row.guns.push_back(
                m_row.arm(std::move(weapon), slot.grows ? WeaponSlot::BuiltIn : held, mainHand != nullptr));
            if (slot.grows)
                m_row.guns.back().copy = static_cast<int>(std::count(names.data(), &name + 1, name));
            mainHand = slot.grows ? nullptr : &m_row.guns.back().weapon;
        }
    }

private:
    void warn(const SlotSpec& slot, Text text)
    {
        m_problems.push_back({Severity::Breach, m_place.at("equipment." + slot.id), std::move(text)});
    }

    void wear(const SlotSpec& slot, const Entry& item, bool sharesSlot)
    {
        if (m_row.body.kind == UnitKind::Droid) {
            warn(slot,
                TR("combine", "A droid's armour comes from its type, so %1 does nothing. Remove it.").with(item.name));
            return;
        }
        if (sharesSlot)
            warn(slot,
                TR("combine", "%1 needs a slot to itself in the game. Move it to the other weapon slot.")
                    .with(item.name));
        m_row.body.armour += readerOf(item).real("armour");
        m_row.maximum.shield += readerOf(item).integer("shield");
        m_row.estimated = m_row.estimated || fightsOnGuesses(item, schema());
    }

    const Plan& m_plan;
    UnitRow& m_row;
    const Place& m_place;
    Problems& m_problems;
};

Pools readWounds(const FieldReader& stats, const Pools& maximum, const Place& place, Problems& problems)
{
    const auto left = [&](const char* key, int most) {
        if (!stats.has(key))
            return most;
        if (stats.integer(key) > most) {
            problems.push_back({Severity::Obstacle, place.at(key),
                TR("combine", "It cannot start with %1 points where its maximum is %2. Lower the figure, or clear it.")
                    .with(stats.integer(key), most)});
        }
        return std::min(most, stats.integer(key));
    };
    return {left("currentShield", maximum.shield),
        {left("currentHp", maximum.health()), left("currentIonic", maximum.ionic())}};
}

int openingRange(const FieldReader& settings)
{
    const std::string& measure = settings.word("distance");
    const int across = settings.integer("squaresAcross");
    const int down = settings.integer("squaresDown");
    const double line = std::sqrt(across * across + down * down);
    if (measure == "direct")
        return settings.integer("range");
    if (measure == "largestAxis")
        return std::max(across, down);
    return static_cast<int>(measure == "nearest" ? std::round(line) : line);
}

} // namespace

const char* slotKey(WeaponSlot slot)
{
    return std::array{"primary", "secondary", "builtIn", "unarmed"}[static_cast<int>(slot)];
}

Gun UnitRow::arm(Weapon weapon, WeaponSlot slot, bool offHand) const
{
    const double skill = weaponSkill(skills, weapon.weaponClass);
    const DamageDie die(weapon, skill);
    return {std::move(weapon), slot, offHand, skill, attackValue(skills.dexterity, skill),
        handFactor(offHand, body.kind), die};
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
        const bool leadsForFree = index == party.rows.front()
            && (!conditions.leaderTakesSlots || row.body.kind == UnitKind::Character);
        taken += row.partySlots * (row.count - (leadsForFree ? 1 : 0));
    }
    return taken;
}

Weapon readWeapon(const Entry& entry)
{
    const FieldReader stats = readerOf(entry);
    return {entry.name, stats.choice<WeaponClass>("skill"), &damageTypes()[stats.choice<int>("damageType")],
        stats.integer("minDamage"), stats.integer("maxDamage"), stats.real("firepower"), stats.integer("hits"),
        stats.integer("optimumRange"), stats.real("dropOff"), stats.flag("dualWield"),
        fightsOnGuesses(entry, schema())};
}

Conditions readConditions(const Plan& plan)
{
    const FieldReader settings(schema().settings, plan.settings);
    Conditions conditions{.ranges = {openingRange(settings)},
        .mostRounds = settings.integer("rounds"),
        .defendersAttack = settings.word("enemy") == "attack",
        .recovery = settings.flag("recovery"),
        .fallenFire = settings.word("fallenUnits") == "fire",
        .spreadRepeats = settings.word("spreadTargets") == "independent",
        .fullAtOptimum = settings.word("atOptimum") == "full",
        .leaderTakesSlots = settings.word("leaderSlot") == "counted",
        .leaderExposed = settings.choice<LeaderExposed>("leaderExposed")};
    for (const Value& range : settings.value("laterRanges").list()) {
        if (std::ssize(conditions.ranges) < conditions.mostRounds)
            conditions.ranges.push_back(static_cast<int>(range.number()));
    }
    return conditions;
}

UnitRow readUnitRow(const Plan& plan, const Row& planRow, const Place& place, Problems* problems)
{
    Problems ignored;
    Problems& found = problems && planRow.fielded() > 0 ? *problems : ignored;
    const Entry& type = plan.entry(planRow.type);
    const KindSpec& spec = schema().kindOf(type);
    const auto kind = static_cast<UnitKind>(&spec - schema().kinds.data());
    const FieldReader stats(spec.fields, planRow.fields, &type.fields);
    const int ionic = kind == UnitKind::Droid ? stats.integer("ionic") : 0;

    UnitRow row{.ref = place.ref,
        .label = planRow.label(),
        .count = static_cast<int>(planRow.fielded()),
        .body = {kind, stats.integer("dodge"), stats.real("armour"), ionic > 0},
        .skills = {stats.integer("dexterity"), stats.integer("dodge"), stats.integer("projectile"),
            stats.integer("nonProjectile"), stats.integer("heavy"), stats.integer("lightsaber"),
            stats.flag("forceAware")},
        .maximum = {stats.integer("shield"), {maximumHealth(plan, stats, kind), ionic}},
        .partySlots = stats.real("slots"),
        .cost = stats.amount("cost"),
        .estimated = fightsOnGuesses(type, schema(), planRow.fields)};

    const bool person = row.isPerson();
    if (!person && !stats.has("hp") && !(kind == UnitKind::Creature && stats.has("baseHp")))
        found.push_back({Severity::Warning, place.at("hp"),
            TR("combine", "It has no figure for its HP or hull, so a human's %1 stands in. Enter one.")
                .with(row.maximum.health())});

    Equipment equipment = plan.equipmentOf(planRow);
    EquipmentReader reader(plan, row, place, found);
    for (const SlotSpec& slot : spec.equipmentSlots)
        reader.fill(slot, equipment[slot.id]);
    if (const Entry* fists = plan.findEntry(unarmedStrike);
        person && row.guns.empty() && fists && fists->kind == "weapon")
        row.guns.push_back(row.arm(readWeapon(*fists), WeaponSlot::Unarmed, false));

    row.start = readWounds(FieldReader(spec.rowFields, planRow.fields), row.maximum, place, found);
    return row;
}

Setup readSetup(const Plan& plan, Problems* problems)
{
    Setup setup{readConditions(plan)};
    for (const Group& group : plan.groups) {
        const FieldReader fields(schema().groupFields, group.fields);
        setup.parties.push_back(
            {group.name, group.side, fields.choice<Tactic>("tactic"), fields.integer("restrainingBolts")});
    }
    for (const RowRef ref : plan.rows()) {
        UnitRow row = readUnitRow(plan, plan.row(ref), Place::force(ref), problems);
        row.side = plan.sideOf(ref);
        if (row.count > 0)
            setup.parties[ref.group].rows.push_back(static_cast<int>(setup.rows.size()));
        setup.rows.push_back(std::move(row));
    }
    return setup;
}

std::optional<WeaponSlot> firingSlot(const UnitRow& row, int range, bool fullAtOptimum)
{
    // Guns stand in slot order, main hand first, so the first usable one ranks its slot and the primary wins a tie.
    const Gun* best = nullptr;
    std::optional<WeaponSlot> ranked;
    for (const Gun& gun : row.guns) {
        if (gun.slot == WeaponSlot::BuiltIn || gun.slot == ranked || rangeFactor(gun.weapon, range, fullAtOptimum) <= 0)
            continue;
        ranked = gun.slot;
        if (!best || gun.weapon.offOptimum(range) < best->weapon.offOptimum(range))
            best = &gun;
    }
    return best ? std::optional(best->slot) : std::nullopt;
}

bool fires(const UnitRow& row, const Gun& gun, int range, bool fullAtOptimum)
{
    return rangeFactor(gun.weapon, range, fullAtOptimum) > 0
        && (gun.slot == WeaponSlot::BuiltIn || gun.slot == firingSlot(row, range, fullAtOptimum));
}

double hitChance(const Gun& gun, int dodge, int range, bool fullAtOptimum)
{
    return hitChance(threshold(gun.attack, dodge), rangeFactor(gun.weapon, range, fullAtOptimum), gun.hand);
}

} // namespace muster::combine
