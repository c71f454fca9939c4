// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/review.h"

#include "models/games/battletech/plan/effect_text.h"
#include "models/games/battletech/plan/rig.h"
#include "models/games/battletech/plan/unit.h"

namespace muster::battletech {
namespace {

Text dotted(std::vector<Text> parts)
{
    return Text::join(std::move(parts), " · ");
}

Text tonsText(double tons)
{
    return tons > 0 ? TR("battletech", "%1 t").with(plain(tons)) : Text();
}

/// In the order that they are met, with a count before any that repeats.
Text counted(const std::vector<std::string>& names)
{
    std::vector<Text> parts;
    for (auto name = names.begin(); name != names.end(); ++name) {
        if (std::find(names.begin(), name, *name) != name)
            continue;
        const auto count = std::ranges::count(names, *name);
        parts.push_back(count > 1 ? TR("battletech", "%1 × %2").with(count, *name) : Text(*name));
    }
    return Text::join(parts);
}

Text weaponText(const FieldReader& fields, const Item& item)
{
    const Ballistics& weapon = item.ballistics;
    const Text damage = weapon.shots > 1 ? TR("battletech", "%1 × %2").with(weapon.shots, plain(weapon.damage))
                                         : plain(weapon.damage);
    return dotted({weapon.damage > 0 ? TR("battletech", "%1 damage").with(damage) : Text(),
        weapon.minRange > 0 ? TR("battletech", "%1 to %2").with(plain(weapon.minRange), metres(weapon.maxRange))
                            : metres(weapon.maxRange),
        weapon.heat > 0 ? TR("battletech", "%1 heat").with(plain(weapon.heat)) : Text(),
        weapon.guidance == Guidance::None ? Text() : fields.shown(keys::guidance), tonsText(item.tons),
        weapon.isCoil ? TR("battletech", "damage and heat by the shooter's evasion") : Text(),
        effectsText(item.effects)});
}

Text gearText(const FieldReader& fields, const Item& item)
{
    return dotted({item.sinking != 0 ? TR("battletech", "sinks %1 heat").with(plain(item.sinking)) : Text(),
        item.isJet ? TR("battletech", "jump jet") : Text(),
        item.probe == Sensor::Mech
            ? Text()
            : TR("battletech", "probe: %1, radius %2").with(fields.shown(keys::probe), metres(item.probeRadius)),
        item.ecm == Ecm::None
            ? Text()
            : TR("battletech", "ECM: %1, radius %2").with(fields.shown(keys::ecm), metres(item.ecmRadius)),
        item.concealment == Concealment::None ? Text() : fields.shown(keys::concealment),
        item.fireControl == FireControl::None ? Text() : fields.shown(keys::fireControl),
        item.pings ? TR("battletech", "can lock every enemy near by") : Text(),
        item.blast > 0
            ? TR_N("battletech", "%n shell(s) that strike all within %1").with(metres(item.blast)).count(item.rounds)
            : Text(),
        effectsText(item.effects), item.needsEcm ? TR("battletech", "needs ECM") : Text(), tonsText(item.tons)});
}

RowSummary summariseRow(const Plan& plan, const Setup& setup, const UnitDesign& design)
{
    const Row& row = plan.row(design.ref);
    Unit unit(setup.rules, design);
    const Sighting sighting = sightingOf(setup.rules, unit, {}, {}, false);
    std::vector<std::string> weapons;
    std::vector<std::string> gear;
    for (const Item& item : std::span(design.items).subspan(1)) {
        if (item.kind == Item::Kind::Weapon)
            weapons.push_back(item.name);
        else if (item.isOfTheBook() || !item.effects.empty())
            gear.push_back(item.name);
    }
    const Pilot& pilot = unit.pilot;
    const double range = unit.doctrine == Doctrine::Brawl ? unit.arms.brawlRange : unit.arms.holdRange;
    RowSummary summary{
        dotted({optionOf(doctrineOptions(), unit.doctrine).label,
            TR("battletech", "sees %1, senses %2")
                .with(metres(sighting.sightReach), metres(sensorReach(setup.rules, unit, sighting, 0))),
            TR("battletech", "pilot %1/%2/%3/%4").with(pilot.gunnery, pilot.piloting, pilot.guts, pilot.tactics),
            counted(gear), counted(weapons)}),
        design.tons * static_cast<double>(row.fielded()), design.isEstimated};
    put(summary.derived, keys::pips,
        pipsFor(setup.rules.move, unit, design.pose.moved, design.pose.is(Stance::Jumped)));
    for (const auto& [key, skill] : {std::pair(keys::gunnery, pilot.gunnery), {keys::piloting, pilot.piloting},
             {keys::guts, pilot.guts}, {keys::tactics, pilot.tactics}})
        put(summary.derived, key, skill);
    summary.told = {keys::pilot, keys::gunnery, keys::piloting, keys::guts, keys::tactics, keys::doctrine};
    summary.vital = Vital{keys::damageTaken, design.plating.total(), true};
    if (!figuresOf(plan, row).has(keys::bareTons))
        put(summary.derived, keys::bareTons, Rig(plan, row).bareTons());
    if (unit.doctrine != Doctrine::Spot)
        put(summary.derived, keys::keepRange, range);
    return summary;
}

} // namespace

Text summaryOf(const Entry& entry)
{
    const FieldReader fields(schema().kindOf(entry).fields, entry.fields);
    if (!chassisOf(entry.kind)) {
        const Item item = readItem(entry);
        if (item.kind == Item::Kind::Ammo)
            return dotted(
                {TR("battletech", "rounds of %1: %2").with(fields[keys::ammo], item.rounds), tonsText(item.tons)});
        return item.kind == Item::Kind::Weapon ? weaponText(fields, item) : gearText(fields, item);
    }
    double armor = 0;
    for (const Key<double>& layer : {keys::armor, keys::rearArmor}) {
        for (const Field& part : entry.fields.at(layer).fields())
            armor += part.value.number();
    }
    std::vector<std::string> names;
    for (const auto& [slot, items] : entry.equipment)
        names.insert(names.end(), items.begin(), items.end());
    return dotted(
        {tonsText(fields[keys::tons]), fields.shown(keys::weightClass), TR("battletech", "%1 armor").with(plain(armor)),
            fields[keys::walk] > 0 ? TR("battletech", "moves %1").with(metres(fields[keys::walk])) : Text(),
            counted(names)});
}

std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup)
{
    std::vector<GroupSummary> lances(plan.groups.size());
    for (const UnitDesign& design : setup.designs)
        lances[design.ref.group].rows.push_back(summariseRow(plan, setup, design));
    for (std::size_t group = 0; group < lances.size(); ++group) {
        const FieldReader fields(schema().groupFields, plan.groups[group].fields);
        lances[group].details = dotted({TR_N("battletech", "%n unit(s)").count(plan.groups[group].fielded()),
            fields[keys::computer] ? TR("battletech", "the game's AI") : Text(),
            fields[keys::inspired] ? TR("battletech", "inspired") : Text()});
    }
    return lances;
}

} // namespace muster::battletech
