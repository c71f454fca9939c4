// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/review.h"

#include "models/games/battletech/plan/rig.h"
#include "models/games/battletech/plan/unit.h"

#include <set>

namespace muster::battletech {
namespace {

void reviewEffects(const Fields& fields, const Place& place, Severity severity, Problems& problems)
{
    const Value::List& records = fields.at(keys::effects).list();
    for (const Value& record : records) {
        if (Text fault = faultOfEffect(record); !fault.empty())
            problems.push_back({severity, place.at(keys::effects), std::move(fault)});
    }
    for (const Effect& effect : readEffects(records)) {
        if (effect.statistic == Statistic::Narc && effect.figures[2] < 0) {
            problems.push_back({Severity::Warning, place.at(keys::effects),
                TR("battletech",
                    "The third figure of LV_NARC is negative, so it does not help a shot. A bonus is now written as a positive figure.")});
        }
    }
}

/// Why a mounted item does nothing, or less than it might; empty if it works.
Text whyIdle(const Plan& plan, const Setup& setup, const Unit& unit, const Item& item)
{
    if (item.kind == Item::Kind::Ammo)
        return {};
    const Item whole = readItem(plan.entry(item.name));
    if (whole.isOfTheBook() && !item.isOfTheBook() && !item.isOfTheMod())
        return TR("battletech", "What %1 does belongs to the book's rules, and has no effect under these.")
            .with(item.name);
    if (whole.isOfTheMod() && !item.isOfTheMod() && !item.isOfTheBook())
        return TR("battletech", "What %1 does belongs to LowVisibility, and has no effect under these rules.")
            .with(item.name);
    if (item.needsEcm && std::ranges::none_of(unit.design->items, &Item::isEcm))
        return TR("battletech", "%1 needs ECM on the same unit, and does nothing without. Mount some.").with(item.name);
    if (item.concealment == Concealment::Chameleon && !unit.suite.hasChameleon)
        return TR("battletech", "%1 cannot be combined with stealth armor or void signature, and does nothing.")
            .with(item.name);
    if (item.fireControl >= FireControl::C3) {
        std::size_t members = 0;
        for (const UnitDesign& other : setup.designs) {
            if (other.ref.group == unit.design->ref.group
                && std::ranges::count(other.items, item.fireControl, &Item::fireControl) > 0)
                members += other.places.size();
        }
        if (members < 2)
            return TR("battletech", "%1 links units of one lance, and no other has it.").with(item.name);
    }
    return {};
}

void reviewPilot(const UnitDesign& design, Problems& problems)
{
    const Pilot& pilot = design.bare.pilot;
    const auto breach = [&](const std::string& key, Text text) {
        problems.push_back({Severity::Breach, Place::force(design.ref, key), std::move(text)});
    };
    const FieldSpecs& specs = schema().kinds.front().rowFields;
    const std::array skills{std::pair(keys::gunnery, pilot.gunnery), std::pair(keys::piloting, pilot.piloting),
        std::pair(keys::guts, pilot.guts), std::pair(keys::tactics, pilot.tactics)};
    std::array<int, 2> counts{};
    for (std::size_t ability = 0; ability < abilityCount; ++ability) {
        if (!pilot.abilities[ability])
            continue;
        const auto nameOf = [&](std::size_t each) {
            return choiceOf(specs, Key<Ability>(keys::abilities.name()), static_cast<Ability>(each)).label;
        };
        const auto& [key, skill] = skills[ability / 2];
        const int level = ability % 2 == 0 ? 5 : 8;
        ++counts[ability % 2];
        if (skill < level)
            breach(key,
                TR("battletech", "In the game, %1 needs %2 %3.")
                    .with(nameOf(ability), findField(specs, key)->label, level));
        else if (level == 8 && !pilot.abilities[ability - 1])
            breach(keys::abilities,
                TR("battletech", "In the game, %1 needs %2.").with(nameOf(ability), nameOf(ability - 1)));
    }
    if (counts[0] > 2 || counts[1] > 1)
        breach(keys::abilities,
            TR("battletech", "In the game, a pilot has at most two abilities of level 5, and one of level 8."));
}

void reviewUnit(const Plan& plan, const Setup& setup, const UnitDesign& design, Problems& problems)
{
    const Unit unit(setup.rules, design);
    const auto warn = [&](const std::string& key, Text text, Severity severity = Severity::Warning) {
        problems.push_back({severity, Place::force(design.ref, key), std::move(text)});
    };
    const auto slotOf = [&](const Item& item) { return keys::equipment.of(partOf(unit.chassis, item.part).id); };
    std::ranges::move(Rig(plan, plan.row(design.ref)).breaches(design.ref), std::back_inserter(problems));
    std::set<std::string> named;
    for (int gun = 0; gun < std::ssize(design.guns); ++gun) {
        const Item& item = design.itemOf(gun);
        if (item.ballistics.shots > 0 && unit.shotsReady(gun) == 0 && named.insert(item.name).second)
            warn(
                slotOf(item), TR("battletech", "%1 has no ammunition, so it never fires. Mount some.").with(item.name));
    }
    for (const Item& item : std::span(design.items).subspan(1)) {
        if (Text reason = named.insert(item.name).second ? whyIdle(plan, setup, unit, item) : Text(); !reason.empty())
            warn(slotOf(item), std::move(reason));
    }
    if (design.guns.empty())
        warn({},
            unit.isArmed() ? TR("battletech", "It has no weapon, so it can only strike blows.")
                           : TR("battletech", "It has no weapon, so it only spots."));
    else if (design.keepRange && unit.arms.total > 0 && *design.keepRange > unit.arms.longest
        && unit.doctrine != Doctrine::Spot)
        warn(keys::keepRange,
            TR("battletech", "It is to keep %1, and its weapons reach %2.")
                .with(metres(*design.keepRange), metres(unit.arms.longest)));

    reviewPilot(design, problems);
}

} // namespace

Problems problemsOf(const Plan& plan, const Setup& setup)
{
    Problems problems;
    for (const Side side : bothSides) {
        if (plan.fielded(side) == 0)
            problems.push_back(emptySide(plan, side));
        if (plan.fielded(side) > mostUnitsASide) {
            problems.push_back({Severity::Obstacle, {},
                TR("battletech", "%1: a side can have at most %2 units, and this one has %3. Remove or bench some.")
                    .with(sideName(side), mostUnitsASide, plan.fielded(side))});
        }
    }
    problems.insert(problems.end(), setup.problems.begin(), setup.problems.end());
    for (const UnitDesign& design : setup.designs) {
        if (design.places.empty())
            continue;
        reviewEffects(plan.row(design.ref).fields, Place::force(design.ref), Severity::Obstacle, problems);
        reviewUnit(plan, setup, design, problems);
    }
    return problems;
}

Problems faultsOf(const Entry& entry)
{
    Problems problems;
    if (entry.kind != kinds::ammo)
        reviewEffects(entry.fields, Place::ofEntry(entry.name), Severity::Error, problems);
    if (entry.kind != kinds::weapon)
        return problems;
    if (const Ballistics weapon = readItem(entry).ballistics; weapon.minRange > weapon.maxRange) {
        problems.push_back({Severity::Error, Place::ofEntry(entry.name, keys::minRange),
            TR("battletech", "The minimum range, %1, is above the maximum, %2. Lower the one or raise the other.")
                .with(metres(weapon.minRange), metres(weapon.maxRange))});
    }
    return problems;
}

} // namespace muster::battletech
