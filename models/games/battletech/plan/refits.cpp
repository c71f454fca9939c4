// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/refits.h"

#include "models/games/battletech/plan/rig.h"
#include "models/games/battletech/plan/unit.h"

#include <set>

// A rough rating proposes fits. Advice then fights them by the true rules.

namespace muster::battletech {
namespace {

using Stocked = std::shared_ptr<const Item>;

/// A weapon should not run dry in a usual fight.
constexpr double volleysWanted = 10;
constexpr std::size_t mostWeaponTypes = 40;
constexpr std::size_t mostSwaps = 4;

bool isSink(const Item& item)
{
    return item.kind == Item::Kind::Gear && item.sinking > 0 && item.effects.empty();
}

struct RatedRig
{
    Rig rig;
    double strength = 0;
};

class Fitter
{
public:
    Fitter(const Plan& plan, RowRef ref, const Supplies& supplies)
        : m_plan(plan)
        , m_ref(ref)
        , m_rules(readRules(plan.settings, m_ignored))
        , m_design(readDesign(plan, m_rules, plan.row(ref), ref, m_ignored))
        , m_unit(m_rules, m_design)
        , m_present(plan, plan.row(ref))
    {
        for (const Mounted& mounted : m_present.items()) {
            m_spare[mounted.item->name] += mounted.isFixed ? 0 : 1;
            m_mountedSinking += mounted.item->sinking;
        }
        for (const Entry* entry : supplies.items) {
            Item item = readItem(*entry);
            item.confineTo(m_rules.detection);
            m_spare[item.name] += std::clamp<std::int64_t>(supplies.spare(*entry), 0, mostItems);
            if (m_spare[item.name] > 0 && !entry->fields.at(keys::builtIn).flag())
                shelve(std::make_shared<const Item>(std::move(item)));
        }
        // What it takes out, it can put back.
        for (const Mounted& mounted : m_present.items()) {
            const auto isIt = [&](const Stocked& each) { return each->name == mounted.item->name; };
            if (!mounted.isFixed && (mounted.item->kind == Item::Kind::Ammo || isSink(*mounted.item))
                && std::ranges::none_of(m_ammo, isIt) && std::ranges::none_of(m_sinks, isIt))
                shelve(mounted.item);
        }
        std::ranges::stable_sort(
            m_sinks, std::greater(), [](const Stocked& sink) { return sink->sinking / std::max(0.1, sink->tons); });
    }

    std::vector<Refit> run()
    {
        if (!m_present.mostTons())
            return {};
        const double usual = std::max(3 * hexMetres, m_unit.arms.bestRange);
        for (const double range : {usual, 6 * hexMetres, 10 * hexMetres})
            offer(rebuiltFor(range));
        Rig filled = m_present;
        filled.fillTonnage();
        if (filled.armorPoints() > m_present.armorPoints() || m_present.spareTons() < 0)
            offer(filled);

        std::vector<RatedRig> swaps = neighboursOf(m_present, usual);
        swaps.erase(swaps.begin() + static_cast<std::ptrdiff_t>(std::min(swaps.size(), mostSwaps)), swaps.end());
        for (std::size_t rank = 0; rank < std::max(swaps.size(), m_gear.size()); ++rank) {
            if (rank < m_gear.size())
                offerGear(m_gear[rank], usual);
            if (rank < swaps.size()) {
                swaps[rank].rig.fillTonnage();
                offer(swaps[rank].rig);
            }
        }
        return std::move(m_refits);
    }

private:
    void shelve(const Stocked& item)
    {
        const bool changesAFight = item->isOfTheBook() || item->isJet || item->pings || item->blast > 0
            || std::ranges::any_of(
                item->effects, [](const Effect& effect) { return effect.statistic != Statistic::Morale; });
        const auto fitsSomewhere = [&] {
            return std::ranges::any_of(m_present.parts(), [&](Part part) {
                const Room& room = m_present.roomIn(part);
                return !room.hardpoints || room.omni + (*room.hardpoints)[ordinal(item->ballistics.category)] > 0;
            });
        };
        if (item->kind == Item::Kind::Ammo)
            m_ammo.push_back(item);
        else if (isSink(*item))
            m_sinks.push_back(item);
        else if (item->kind == Item::Kind::Gear && changesAFight)
            m_gear.push_back(item);
        else if (item->ballistics.damage > 0 && m_weapons.size() < mostWeaponTypes && fitsSomewhere())
            m_weapons.push_back(item);
    }

    /// False if there is none left, or no room for it.
    bool add(Rig& rig, const Stocked& item) const
    {
        const auto used = std::ranges::count_if(
            rig.items(), [&](const Mounted& each) { return !each.isFixed && each.item->name == item->name; });
        const Part part = rig.placeFor(*item);
        if (used >= m_spare.at(item->name) || !rig.fits(*item, part))
            return false;
        rig.mount(item, part);
        return true;
    }

    /// Of the rounds that it has for a weapon, the share of what all its weapons of that kind want.
    static double supplyFor(const Rig& rig, const Item& weapon)
    {
        if (weapon.ammo.empty() && weapon.rounds == 0)
            return 1;
        double rounds = 0;
        double shots = 0;
        for (const Mounted& mounted : rig.items()) {
            if (mounted.item->ammo == weapon.ammo && (!weapon.ammo.empty() || mounted.item.get() == &weapon)) {
                rounds += mounted.item->rounds;
                shots += mounted.item->kind == Item::Kind::Weapon ? mounted.item->ballistics.shots : 0;
            }
        }
        return rounds / std::max(1.0, shots * volleysWanted);
    }

    /// The damage and the heat of its weapons, over some ranges about this one.
    std::pair<double, double> fireOf(const Rig& rig, double range) const
    {
        double damage = 0;
        double heat = 0;
        for (const Mounted& mounted : rig.items()) {
            const Ballistics& weapon = mounted.item->ballistics;
            if (mounted.item->kind != Item::Kind::Weapon)
                continue;
            const double supply = std::min(1.0, 1.15 * supplyFor(rig, *mounted.item));
            for (const auto& [distance, weight] : {std::pair(range / 2, 0.2), {range * 0.9, 0.5}, {range * 1.4, 0.3}}) {
                const double modifier = usualModifier + weapon.accuracy
                    + (distance > weapon.limits[1] ? m_rules.aim.longRange : 0)
                    + (distance < weapon.minRange ? m_rules.aim.tooNear : 0);
                const double share = distance <= weapon.maxRange ? weight * supply : 0;
                damage += share * weapon.damage * weapon.shots
                    * roughChance(m_rules.aim, baseChance(m_rules.aim, m_unit.pilot), modifier);
                heat += share * weapon.heat;
            }
        }
        return {damage, heat};
    }

    /// What it deals, times what it takes to put it out, once its spare tons have gone into armor.
    double strengthOf(const Rig& rig, std::pair<double, double> fire) const
    {
        double room = m_unit.stats[Statistic::Sinking] - m_mountedSinking + m_unit.stats[Statistic::OverheatLevel] / 8;
        for (const Mounted& mounted : rig.items())
            room += mounted.item->sinking;
        const double armor
            = std::min(rig.mostArmor(), rig.armorPoints() + rig.spareTons() / std::max(epsilon, rig.tonsOfArmor(1)));
        const double structure = rig.plating().total() - rig.armorPoints();
        const double steady = fire.first * std::min(1.0, room / std::max(1.0, fire.second));
        // A mech without armor loses its weapons long before it falls.
        return armor < rig.mostArmor() / 4
            ? armor - rig.mostArmor()
            : (0.8 * steady + 0.2 * fire.first + m_unit.blow.damage / 8) * (armor + structure / 3);
    }

    /// Gives it the ammunition and the heat sinks that suit its weapons.
    RatedRig completed(Rig rig, double range) const
    {
        rig.unmount([](const Mounted& each) { return each.item->kind == Item::Kind::Ammo || isSink(*each.item); });
        for (const Stocked& box : m_ammo) {
            const auto weapon = std::ranges::find_if(rig.items(), [&](const Mounted& each) {
                return each.item->kind == Item::Kind::Weapon && each.item->ammo == box->ammo;
            });
            const Stocked user = weapon == rig.items().end() || box->rounds == 0 ? nullptr : weapon->item;
            while (user && supplyFor(rig, *user) < 0.8 && add(rig, box)) {}
        }
        const std::pair fire = fireOf(rig, range);
        double strength = strengthOf(rig, fire);
        for (const Stocked& sink : m_sinks) {
            while (add(rig, sink)) {
                if (const double more = strengthOf(rig, fire); more > strength) {
                    strength = more;
                    continue;
                }
                rig.unmount([](const Mounted& /*last*/) { return true; }, 1);
                break;
            }
        }
        return {std::move(rig), strength};
    }

    /// With one weapon more, one fewer, or one for another; the strongest first.
    std::vector<RatedRig> neighboursOf(const Rig& rig, double range) const
    {
        Rig bare = rig;
        bare.unmount([](const Mounted& each) { return each.item->kind == Item::Kind::Ammo || isSink(*each.item); });
        std::set<std::string> names{""};
        for (const Mounted& mounted : bare.items()) {
            if (mounted.item->kind == Item::Kind::Weapon && !mounted.isFixed)
                names.insert(mounted.item->name);
        }
        std::vector<RatedRig> found;
        for (const std::string& name : names) {
            Rig less = bare;
            less.unmount([&](const Mounted& each) { return each.item->name == name; }, 1);
            if (!name.empty())
                found.push_back(completed(less, range));
            for (const Stocked& weapon : m_weapons) {
                if (Rig more = less; weapon->name != name && add(more, weapon))
                    found.push_back(completed(std::move(more), range));
            }
        }
        std::ranges::stable_sort(found, std::greater(), &RatedRig::strength);
        return found;
    }

    Rig rebuiltFor(double range) const
    {
        constexpr int mostSteps = 16;
        Rig start = m_present;
        if (!start.breaches(m_ref).empty())
            start.unmount([](const Mounted& /*any*/) { return true; });
        RatedRig best = completed(std::move(start), range);
        for (int step = 0; step < mostSteps; ++step) {
            std::vector<RatedRig> near = neighboursOf(best.rig, range);
            if (near.empty() || near.front().strength <= best.strength * (1 + epsilon))
                break;
            best = std::move(near.front());
        }
        best.rig.fillTonnage();
        return best.rig;
    }

    /// Its tons come out of armor, or out of heat sinks where those are worth less.
    void offerGear(const Stocked& gear, double range)
    {
        Rig rig = m_present;
        const auto isIt = [&](const Mounted& each) { return each.item->name == gear->name; };
        const bool hasEcm = std::ranges::any_of(m_design.items, &Item::isEcm);
        if ((!gear->isJet && std::ranges::any_of(rig.items(), isIt)) || (gear->needsEcm && !hasEcm) || !add(rig, gear))
            return;
        // One jet is of little use.
        while (gear->isJet && rig.jets() < 3 && add(rig, gear)) {}
        const std::pair fire = fireOf(rig, range);
        for (Rig cooler = rig;
            cooler.spareTons() < 0 && cooler.unmount([](const Mounted& each) { return isSink(*each.item); }, 1) > 0;) {
            if (strengthOf(cooler, fire) > strengthOf(rig, fire))
                rig = cooler;
        }
        if (rig.spareTons() < 0)
            rig.fillTonnage();
        offer(rig);
    }

    Text changeTo(const Rig& rig) const
    {
        std::map<std::string, int> counts;
        for (const Mounted& mounted : rig.items())
            ++counts[mounted.item->name];
        for (const Mounted& mounted : m_present.items())
            --counts[mounted.item->name];
        std::array<std::vector<Text>, 2> parts;
        for (const auto& [name, count] : counts) {
            if (count != 0)
                parts[count > 0 ? 0 : 1].push_back(
                    std::abs(count) > 1 ? TR("battletech", "%1 × %2").with(std::abs(count), name) : Text(name));
        }
        if (const double armor = rig.armorPoints() - m_present.armorPoints(); armor != 0)
            parts[armor > 0 ? 0 : 1].push_back(TR("battletech", "%1 armor").with(plain(std::abs(armor))));
        if (parts[0].empty())
            return parts[1].empty() ? Text() : TR("battletech", "take off %1").with(Text::join(parts[1]));
        return parts[1].empty()
            ? TR("advice", "add %1").with(Text::join(parts[0]))
            : TR("battletech", "%1 in place of %2").with(Text::join(parts[0]), Text::join(parts[1]));
    }

    void offer(const Rig& rig)
    {
        Refit refit{m_plan.row(m_ref), changeTo(rig)};
        rig.writeTo(m_plan, refit.row);
        if (!refit.change.empty() && rig.breaches(m_ref).empty()
            && std::ranges::count(m_refits, refit.change, &Refit::change) == 0)
            m_refits.push_back(std::move(refit));
    }

    const Plan& m_plan;
    RowRef m_ref;
    Problems m_ignored;
    Rules m_rules;
    UnitDesign m_design;
    Unit m_unit;
    Rig m_present;
    double m_mountedSinking = 0;
    std::map<std::string, std::int64_t> m_spare; ///< how many of each it can have, with those that it has
    std::vector<Stocked> m_weapons;
    std::vector<Stocked> m_ammo;
    std::vector<Stocked> m_sinks;
    std::vector<Stocked> m_gear;
    std::vector<Refit> m_refits;
};

} // namespace

std::vector<Refit> refitsOf(const Plan& plan, RowRef ref, const Supplies& supplies)
{
    return Fitter(plan, ref, supplies).run();
}

std::vector<const Entry*> byPromise(const std::vector<const Entry*>& items)
{
    std::multimap<std::pair<Item::Kind, double>, const Entry*> ranked;
    for (const Entry* entry : items) {
        if (entry->fields.at(keys::rare).flag() || entry->fields.at(keys::builtIn).flag())
            continue;
        const Item item = readItem(*entry);
        // Of gear, what bears on seeing and being seen can decide a fight, and what helps a blow seldom does.
        const bool helpsBlows = std::ranges::any_of(item.effects, [](const Effect& effect) {
            return effect.weapons == "melee" || effect.weapons == "dfa" || effect.statistic == Statistic::LandingDamage;
        });
        const double ofGear = item.bearsOnContacts() || item.isOfTheBook() ? 10 : (helpsBlows ? 0.1 : 1);
        const double use = item.kind == Item::Kind::Weapon ? item.ballistics.damage * item.ballistics.shots : ofGear;
        ranked.emplace(std::pair(item.kind, -use / (1 + positivePart(item.tons))), entry);
    }
    std::vector<const Entry*> ordered;
    for (const auto& [rank, entry] : ranked)
        ordered.push_back(entry);
    return ordered;
}

} // namespace muster::battletech
