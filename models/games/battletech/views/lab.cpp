// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/lab.h"

#include "models/games/battletech/plan/refits.h"
#include "models/games/battletech/plan/rig.h"
#include "models/games/battletech/plan/unit.h"

#include <set>

namespace muster::battletech {
namespace {

/// Seen from behind, or a vehicle from above, so that left is on the left.
int columnOf(Chassis chassis, Part part)
{
    if (chassis == Chassis::Mech)
        return std::array{2, 2, 1, 3, 0, 4, 1, 3}[part];
    return std::array{1, 0, 2, 1, 1}[part];
}

std::vector<Part> partsOnTheDoll(const Rig& rig)
{
    std::vector<Part> parts = rig.parts();
    if (rig.chassis() == Chassis::Vehicle)
        std::ranges::stable_partition(parts, [](Part part) { return part != Rear; });
    return parts;
}

Bay bayOf(const Rig& rig, Part part)
{
    const Option<Part>& named = partOf(rig.chassis(), part);
    const Room& room = rig.roomIn(part);
    Bay bay{.id = named.id, .label = named.label, .column = columnOf(rig.chassis(), part), .takesItems = true};
    if (room.slots)
        bay.capacities.push_back(
            {"slots", TR("battletech", "Slots"), static_cast<double>(rig.slotsIn(part)), room.slots});
    if (room.hardpoints) {
        double spilt = 0;
        for (const Option<Category>& category : categoryOptions) {
            const double most = (*room.hardpoints)[ordinal(category.value)];
            const double used = rig.weaponsIn(part)[ordinal(category.value)];
            spilt += room.omni > 0 ? positivePart(used - most) : 0;
            if (most > 0 || (used > 0 && room.omni == 0))
                bay.capacities.push_back(
                    {category.id, category.label, room.omni > 0 ? std::min(used, most) : used, most});
        }
        if (room.omni > 0)
            bay.capacities.push_back({"omni", TR("battletech", "Omni"), spilt, room.omni});
    }
    bay.dials.push_back(
        {keys::armor.of(named.id), TR("battletech", "armor"), rig.plating().armor[part], room.armor, Rig::armorStep});
    if (hasRearArmor(rig.chassis(), part))
        bay.dials.push_back({keys::rearArmor.of(named.id), TR("battletech", "rear"), rig.plating().rearArmor[part],
            room.rearArmor, Rig::armorStep});
    for (const Mounted& mounted : rig.items()) {
        if (mounted.part != part)
            continue;
        const auto same = std::ranges::find_if(bay.items,
            [&](const Bay::Item& each) { return each.name == mounted.item->name && each.isFixed == mounted.isFixed; });
        if (same == bay.items.end())
            bay.items.push_back({mounted.item->name, 1, mounted.isFixed});
        else
            ++same->count;
    }
    return bay;
}

Fit::Figure figure(std::string key, Text label, double value, Text working = {})
{
    return {std::move(key), std::move(label), value, plain(value, 1), std::move(working)};
}

Fit::Figure distance(std::string key, Text label, double value, Text working = {})
{
    return {std::move(key), std::move(label), value, metres(value), std::move(working)};
}

/// The figures of all its weapons fired at once.
struct Alpha
{
    explicit Alpha(const Unit& unit)
    {
        double room = unit.chassis == Chassis::Mech ? cooling(*unit.rules, unit) : HUGE_VAL;
        for (const int gun : unit.design->firingOrder) {
            const Ballistics& weapon = unit.weapons[gun];
            const double volley = damageOf(weapon, unit) * weapon.shots;
            const double hot = heatOf(weapon, unit);
            damage += volley;
            heat += hot;
            instability += weapon.instability * weapon.shots;
            sustained += (unit.loaded & gunBit(gun)) == 0 ? 0 : volley * (hot > room ? room / hot : 1);
            room = positivePart(room - ((unit.loaded & gunBit(gun)) == 0 ? 0 : hot));
            longest = std::max(longest, weapon.maxRange);
            meanRange += weapon.limits[1] / static_cast<double>(unit.weapons.size());
            damages.push_back(plain(volley));
            heats.push_back(hot > 0 ? plain(hot) : Text());
        }
    }

    double damage = 0;
    double heat = 0;
    double instability = 0;
    double sustained = 0;
    double longest = 0;
    double meanRange = 0;
    std::vector<Text> damages;
    std::vector<Text> heats;
};

void addHeatFigures(std::vector<Fit::Figure>& figures, const Unit& unit, const Alpha& alpha)
{
    const double shed = cooling(*unit.rules, unit);
    const double limit = unit.stats[Statistic::OverheatLevel];
    const double own = unit.design->bare.stats[Statistic::Sinking];
    Fit::Figure turns{"turnsToOverheat", TR("battletech", "Turns to overheat"), {}, TR("battletech", "never"),
        TR("battletech", "It sheds all that its weapons make.")};
    if (!isWithin(alpha.heat, shed)) {
        turns = figure(turns.key, turns.label, 1 + floorOf(limit / (alpha.heat - shed)),
            TR("battletech", "Each turn of firing everything adds %1 heat, and it overheats above %2.")
                .with(plain(alpha.heat - shed), plain(limit)));
    }
    figures.insert(figures.end(),
        {figure("alphaHeat", TR("battletech", "Alpha heat"), alpha.heat, Text::join(alpha.heats, " + ")),
            figure("cooling", TR("battletech", "Cooling"), shed,
                TR("battletech", "%1 of its own and %2 from gear, at %3 in this biome.")
                    .with(plain(own), plain(unit.stats[Statistic::Sinking] - own),
                        percent(unit.rules->heat.biomePercent[ordinal(unit.rules->biome)] / 100))),
            std::move(turns),
            figure("sustainedDamage", TR("battletech", "Sustained damage"), alpha.sustained,
                TR("battletech",
                    "What it can fire turn after turn within its cooling, the coolest weapons first, if all hit."))});
}

std::optional<Fit::Figure> priceOf(const Plan& plan, const Row& row, const Rig& rig)
{
    constexpr double perArmorPoint = 625;
    constexpr double rounding = 10'000;
    const FieldReader figures = figuresOf(plan, row);
    const Text label = TR("battletech", "Price");
    if (row.equipment.empty() && !row.fields.find(keys::armor) && !row.fields.find(keys::rearArmor)
        && figures[keys::price] > 0)
        return figure(
            "price", label, figures[keys::price], TR("battletech", "In C-bills, as the game lists the stock mech."));
    if (figures[keys::chassisPrice] == 0)
        return std::nullopt;
    double price = figures[keys::chassisPrice] + perArmorPoint * rig.armorPoints();
    for (const Mounted& mounted : rig.items())
        price += mounted.isFixed ? 0 : mounted.item->price;
    Fit::Figure estimate = figure("price", label, std::round(price / rounding) * rounding,
        TR("battletech", "In C-bills: the chassis, what is mounted, and 625 for each point of armor."));
    estimate.shown = markedIf(true, estimate.shown);
    return estimate;
}

std::vector<Fit::Figure> figuresOfFit(const Unit& unit, const Rig& rig)
{
    const Alpha alpha(unit);
    const bool isMech = unit.chassis == Chassis::Mech;
    std::vector figures{
        figure("alphaDamage", TR("battletech", "Alpha damage"), alpha.damage, Text::join(alpha.damages, " + "))};
    if (isMech)
        addHeatFigures(figures, unit, alpha);
    figures.insert(figures.end(),
        {figure("stabilityDamage", TR("battletech", "Stability damage"), alpha.instability),
            distance("longestRange", TR("battletech", "Longest range"), alpha.longest),
            distance("meanRange", TR("battletech", "Mean best range"), alpha.meanRange,
                TR("battletech", "Of its weapons, up to where long range begins.")),
            figure("armor", TR("battletech", "Armor"), rig.armorPoints()),
            figure("structure", TR("battletech", "Structure"), rig.plating().total() - rig.armorPoints()),
            distance("walk", TR("battletech", "Walk"), unit.stats[Statistic::Walk]),
            distance("sprint", TR("battletech", "Sprint"), unit.stats[Statistic::Sprint])});
    if (isMech) {
        figures.insert(figures.end(),
            {distance("jump", TR("battletech", "Jump"), jumpReach(unit.rules->move, unit, unit.jets)),
                figure("meleeDamage", TR("battletech", "Melee"), unit.blow.damage),
                figure("dfaDamage", TR("battletech", "Death from above"),
                    unit.jets > 0 ? unit.drop.shots * unit.drop.damage : 0)});
    }
    for (Fit::Figure& each : std::span(figures).last(isMech ? 2 : 0))
        each.shown = markedIf(unit.design->guessesBlows, each.shown);
    return figures;
}

Chart chartOfFit(const Unit& unit, const Text& title)
{
    Rules rules = *unit.rules;
    rules.detection = Detection::Vanilla;
    Chart chart{.id = "fit",
        .title = TR("battletech", "Damage against range"),
        .subtitle
        = TR("battletech", "All weapons, with this pilot's chance against a heavy mech that stands in the open"),
        .x = {TR("battletech", "Distance (m)")},
        .y = {TR("battletech", "Expected damage")},
        .series = {{.label = title, .colour = 0}}};
    // The curve is level between the ranges at which a weapon changes.
    std::set<double> edges{0};
    for (const Ballistics& weapon : unit.weapons) {
        const double least = minimumRange(rules, weapon, unit.pilot);
        edges.insert({positivePart(least - 1), least, weapon.limits[1], weapon.limits[1] + 1, weapon.maxRange,
            weapon.maxRange + 1});
    }
    edges.insert(*edges.rbegin() + hexMetres - 1);
    const UnitStatus target;
    for (const double metres : edges) {
        const Sighting sighting{.line = {metres}, .isSeen = true};
        const Targeting shot{unit, target, sighting, true, metres};
        const Aim aim(rules, shot);
        double expected = 0;
        for (int gun = 0; gun < std::ssize(unit.weapons); ++gun) {
            const Ballistics& weapon = unit.weapons[gun];
            if (hindranceTo(weapon, sighting.line, target) == Hindrance::None)
                expected
                    += landingChance(rules.aim, aim.chance(weapon, {})) * damageOf(weapon, unit) * unit.shotsReady(gun);
        }
        chart.series.front().points.push_back({metres, expected});
    }
    return chart;
}

Part partWithId(const Rig& rig, const std::string& id)
{
    return std::ranges::find(partsOf(rig.chassis()), id, &Option<Part>::id)->value;
}

class MechLab final : public Lab
{
public:
    bool serves(const KindSpec& kind) const override { return kind.role == Role::Unit; }
    std::vector<std::string> fieldsOfFit() const override { return {keys::armor, keys::rearArmor}; }

    Fit fitOf(const Plan& plan, RowRef ref) const override
    {
        const Row& row = plan.row(ref);
        Problems ignored;
        const Rules rules = readRules(plan.settings, ignored);
        const UnitDesign design = readDesign(plan, rules, row, ref, ignored);
        Unit unit(rules, design);
        // The game counts a COIL with three pips.
        unit.pips = 3;
        const Rig rig(plan, row);

        Fit fit{.title = markedIf(design.isEstimated,
                    row.type.starts_with(row.name) ? Text(row.type) : Text::join({row.name, row.type}))};
        if (rig.mostTons()) {
            fit.capacities = {{"tons", TR("battletech", "Tons"), std::round(rig.tons() * 1e6) / 1e6, rig.mostTons()},
                {"armor", TR("battletech", "Armor"), rig.armorPoints(), rig.mostArmor()}};
        }
        if (rig.mostJets().value_or(0) > 0 || rig.jets() > 0)
            fit.capacities.push_back(
                {"jumpJets", TR("battletech", "Jets"), static_cast<double>(rig.jets()), rig.mostJets()});
        for (const Part part : partsOnTheDoll(rig))
            fit.bays.push_back(bayOf(rig, part));
        fit.figures = figuresOfFit(unit, rig);
        if (std::optional<Fit::Figure> price = priceOf(plan, row, rig))
            fit.figures.push_back(std::move(*price));
        fit.chart = chartOfFit(unit, row.label());
        return fit;
    }

    std::vector<Text> refusals(const Plan& plan, RowRef ref, const Entry& entry) const override
    {
        const Rig rig(plan, plan.row(ref));
        const Item item = readItem(entry);
        std::vector<Text> all;
        for (const Part part : partsOnTheDoll(rig))
            all.push_back(rig.refusal(item, part));
        return all;
    }

    std::function<bool(const Entry&)> sortFor(const Plan& plan, RowRef ref, const std::string& bay) const override
    {
        Rig rig(plan, plan.row(ref));
        rig.unmount([](const Mounted& /*any*/) { return true; });
        return [rig, part = partWithId(rig, bay)](const Entry& entry) {
            return !chassisOf(entry.kind) && !entry.fields.at(keys::builtIn).flag() && rig.fits(readItem(entry), part);
        };
    }

    void mount(const Plan& plan, Row& row, const std::string& bay, const Entry& entry) const override
    {
        Rig rig(plan, row);
        const auto item = std::make_shared<const Item>(readItem(entry));
        rig.mount(item, bay.empty() ? rig.placeFor(*item) : partWithId(rig, bay));
        rig.writeTo(plan, row);
    }

    void unmount(const Plan& plan, Row& row, const std::string& bay, const Entry& entry) const override
    {
        Rig rig(plan, row);
        rig.unmount([&, part = partWithId(rig, bay)](
                        const Mounted& each) { return each.part == part && each.item->name == entry.name; },
            1);
        rig.writeTo(plan, row);
    }

    std::vector<Shortcut> shortcuts() const override
    {
        return {{"strip", TR("battletech", "Strip"), TR("battletech", "Take out everything that is not fixed")},
            {"maxArmor", TR("battletech", "Max Armor"), TR("battletech", "Spread as much armor as its tonnage allows")},
            {"stock", TR("battletech fit", "Stock"),
                TR("battletech", "Go back to the equipment and armor that its type comes with")}};
    }

    void useShortcut(const Plan& plan, Row& row, const std::string& id) const override
    {
        if (id == "stock") {
            row.equipment.clear();
            for (const std::string& key : fieldsOfFit())
                row.fields.set(key, {});
            return;
        }
        Rig rig(plan, row);
        if (id == "strip")
            rig.unmount([](const Mounted& /*any*/) { return true; }, std::numeric_limits<int>::max());
        else if (rig.mostTons()
            && rig.spareTons() + rig.tonsOfArmor(rig.armorPoints()) > 0) // or no armor would be left
            rig.fillTonnage();
        rig.writeTo(plan, row);
    }

    std::vector<Refit> refits(const Plan& plan, RowRef ref, const Supplies& supplies) const override
    {
        return refitsOf(plan, ref, supplies);
    }
};

} // namespace

const Lab& mechLab()
{
    static const MechLab only;
    return only;
}

} // namespace muster::battletech
