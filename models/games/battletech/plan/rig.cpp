// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/rig.h"

#include "models/plan/edits.h"
#include "models/text/names.h"

#include <numeric>
#include <ranges>

namespace muster::battletech {
namespace {

/// As the game allows.
constexpr double tolerance = 1e-4;

constexpr bool isSideOrLimb(Part part)
{
    return part >= LeftTorso;
}

Plating listedPlating(Chassis chassis, const FieldReader& figures)
{
    Plating plating;
    for (const Option<Part>& part : partsOf(chassis)) {
        plating.armor[part.value] = figures[keys::armor.of(part.id)];
        plating.structure[part.value] = figures[keys::structure.of(part.id)];
        plating.rearArmor[part.value] = hasRearArmor(chassis, part.value) ? figures[keys::rearArmor.of(part.id)] : 0;
    }
    return plating;
}

double armorOf(const Plating& plating)
{
    return std::accumulate(plating.armor.begin(), plating.armor.end(), 0.0)
        + std::accumulate(plating.rearArmor.begin(), plating.rearArmor.end(), 0.0);
}

std::array<Room, mostParts> roomsOf(const FieldReader& figures, const Plating& plating, bool isStockLike)
{
    std::array<Room, mostParts> rooms;
    // What holds for every stock mech stands in for limits that the type does not give.
    for (int part = 0; part < mostParts && isStockLike; ++part) {
        rooms[part] = {part == Head ? 45 : 2 * plating.structure[part],
            hasRearArmor(Chassis::Mech, part) ? plating.structure[part] : 0,
            std::array{1, 4, 10, 10, 8, 8, 4, 4}[part]};
    }
    for (const Value& record : figures[keys::limits]) {
        const FieldReader limits(figures.spec(keys::limits).columns, record.fields());
        Room& room = rooms[limits[keys::location]];
        room = {limits[keys::armor], limits[keys::rearArmor], limits[keys::mostSlots], std::array<double, 4>(),
            limits[keys::omni]};
        for (const Option<Category>& category : categoryOptions)
            (*room.hardpoints)[ordinal(category.value)] = limits[hardpointKey(category.value)];
    }
    return rooms;
}

double bareTonsOf(const Plan& plan, const Row& row, const FieldReader& figures)
{
    if (const std::optional<double> given = figures.find(keys::bareTons))
        return *given;
    const Row stock{.type = row.type};
    const Equipment equipment = plan.equipmentOf(stock);
    // A type that comes with no equipment says nothing of what it can carry.
    if (equipment.empty())
        return 0;
    const FieldReader ofStock = figuresOf(plan, stock);
    double tons = ofStock[keys::tons]
        - armorOf(listedPlating(Chassis::Mech, ofStock)) / Rig::armorPerTon * ofStock[keys::armorFactor];
    for (const auto& [slot, names] : equipment) {
        for (const std::string& name : names)
            tons -= plan.entry(name).fields.at(keys::tons).number();
    }
    return tons;
}

/// The locations in which a player would try an item, the likeliest first.
std::array<Part, mostParts> placesFor(const Item& item)
{
    if (item.kind == Item::Kind::Weapon)
        return {RightTorso, LeftTorso, RightArm, LeftArm, CentreTorso, Head, LeftLeg, RightLeg};
    if (item.kind == Item::Kind::Ammo || item.isJet || item.sinking > 0)
        return {LeftLeg, RightLeg, LeftTorso, RightTorso, CentreTorso, LeftArm, RightArm, Head};
    return {CentreTorso, LeftTorso, RightTorso, Head, LeftArm, RightArm, LeftLeg, RightLeg};
}

} // namespace

Rig::Rig(const Plan& plan, const Row& row)
{
    const FieldReader figures = figuresOf(plan, row);
    Frame frame{*chassisOf(plan.entry(row.type).kind)};
    m_plating = listedPlating(frame.chassis, figures);
    Equipment equipment = plan.equipmentOf(row);
    for (const Option<Part>& part : partsOf(frame.chassis)) {
        if (m_plating.structure[part.value] > 0 || !equipment[part.id].empty())
            frame.parts.push_back(part.value);
        for (const std::string& name : equipment[part.id]) {
            const auto twin = std::ranges::find(
                m_items, name, [](const Mounted& each) -> const std::string& { return each.item->name; });
            mount(twin == m_items.end() ? std::make_shared<const Item>(readItem(plan.entry(name))) : twin->item,
                part.value);
        }
    }
    for (const Value& record : figures[keys::fixedItems]) {
        const FieldReader cells(figures.spec(keys::fixedItems).columns, record.fields());
        const auto isIt = [part = cells[keys::location], name = folded(cells[keys::itemName])](const Mounted& each) {
            return !each.isFixed && each.part == part && folded(each.item->name) == name;
        };
        if (const auto found = std::ranges::find_if(m_items, isIt); found != m_items.end())
            found->isFixed = true;
        else
            frame.lacking.emplace_back(cells[keys::location], cells[keys::itemName]);
    }
    if (frame.chassis == Chassis::Mech) {
        frame.tons = figures[keys::tons] > 0 ? std::optional(figures[keys::tons]) : std::nullopt;
        frame.mostJets = figures.find(keys::mostJets);
        frame.bareTons = bareTonsOf(plan, row, figures);
        frame.armorFactor = figures[keys::armorFactor];
        frame.rooms = roomsOf(figures, m_plating, frame.tons.has_value());
    }
    m_frame = std::make_shared<const Frame>(std::move(frame));
}

double Rig::armorPoints() const
{
    return armorOf(m_plating);
}

double Rig::mostArmor() const
{
    double most = 0;
    for (const Part part : parts())
        most += roomIn(part).armor.value_or(m_plating.armor[part])
            + roomIn(part).rearArmor.value_or(m_plating.rearArmor[part]);
    return most;
}

double Rig::tons() const
{
    double sum = bareTons() + tonsOfArmor(armorPoints());
    for (const Mounted& mounted : m_items)
        sum += mounted.item->tons;
    return sum;
}

int Rig::jets() const
{
    return static_cast<int>(std::ranges::count_if(m_items, [](const Mounted& each) { return each.item->isJet; }));
}

int Rig::slotsIn(Part part) const
{
    int used = 0;
    for (const Mounted& mounted : m_items)
        used += (mounted.part == part ? mounted.item->size : 0) + (isSideOrLimb(part) ? mounted.item->sizeInEach : 0);
    return used;
}

std::array<int, 4> Rig::weaponsIn(Part part) const
{
    std::array<int, 4> counts{};
    for (const Mounted& mounted : m_items)
        counts[ordinal(mounted.item->ballistics.category)]
            += mounted.part == part && mounted.item->needsHardpoint() && !mounted.isFixed ? 1 : 0;
    return counts;
}

bool Rig::lacksHardpoints(Part part, const std::array<int, 4>& weapons) const
{
    const Room& room = roomIn(part);
    double surplus = 0;
    for (std::size_t category = 0; room.hardpoints && category < weapons.size(); ++category)
        surplus += positivePart(weapons[category] - (*room.hardpoints)[category]);
    return surplus > room.omni;
}

Rig::Obstacle Rig::obstacleTo(const Item& item, Part part) const
{
    if (chassis() != Chassis::Mech)
        return item.isJet ? Obstacle::Location : Obstacle::None;
    if (mostTons() && (*mostTons() < item.leastTons || *mostTons() > item.mostTons))
        return Obstacle::Tonnage;
    if (item.locations.any() && !item.locations[part])
        return Obstacle::Location;
    if (item.needsHardpoint()) {
        std::array<int, 4> weapons = weaponsIn(part);
        ++weapons[ordinal(item.ballistics.category)];
        if (lacksHardpoints(part, weapons))
            return Obstacle::Hardpoint;
    }
    if (item.isJet && mostJets() && jets() >= *mostJets())
        return Obstacle::Jets;
    const auto overflows = [&](Part each) {
        const int more = (each == part ? item.size : 0) + (isSideOrLimb(each) ? item.sizeInEach : 0);
        return more > 0 && slotsIn(each) + more > roomIn(each).slots.value_or(HUGE_VAL);
    };
    return std::ranges::any_of(parts(), overflows) ? Obstacle::Slots : Obstacle::None;
}

Text Rig::refusal(const Item& item, Part part) const
{
    switch (obstacleTo(item, part)) {
    case Obstacle::Slots:
        return TR("battletech", "There are too few free slots.");
    case Obstacle::Jets:
        return TR("battletech", "The chassis takes no more jump jets.");
    case Obstacle::Hardpoint:
        return TR("battletech", "There is no free hardpoint of its kind.");
    case Obstacle::Location:
        return TR("battletech", "%1 does not go in this location.").with(item.name);
    case Obstacle::Tonnage:
        return TR("battletech", "%1 is for mechs of %2 to %3 tons.")
            .with(item.name, plain(item.leastTons), plain(item.mostTons));
    case Obstacle::None:
        break;
    }
    return {};
}

Part Rig::placeFor(const Item& item) const
{
    if (chassis() != Chassis::Mech)
        return chassis() == Chassis::Vehicle && item.kind == Item::Kind::Weapon && m_plating.structure[TurretTop] > 0
            ? TurretTop
            : Front;
    return std::ranges::min(placesFor(item), {}, [&](Part part) { return obstacleTo(item, part); });
}

void Rig::addBreaches(Part part, RowRef ref, Problems& problems) const
{
    const Option<Part>& named = partOf(chassis(), part);
    const Room& room = roomIn(part);
    const auto warn = [&](const auto& key, Text text) {
        problems.push_back({Severity::Breach, Place::force(ref, key.of(named.id)), std::move(text)});
    };
    if (room.slots && slotsIn(part) > *room.slots)
        warn(keys::equipment,
            TR("battletech", "%1: its equipment needs %2 slots, and there are %3. Move something.")
                .with(named.label, slotsIn(part), plain(*room.slots)));
    std::vector<Text> weapons;
    for (const Mounted& mounted : m_items) {
        const Item& item = *mounted.item;
        if (mounted.part != part || mounted.isFixed)
            continue;
        weapons.emplace_back(item.needsHardpoint() ? item.name : std::string());
        const bool isMisplaced = chassis() == Chassis::Mech && item.locations.any() && !item.locations[part];
        if (isMisplaced || obstacleTo(item, part) == Obstacle::Tonnage)
            warn(keys::equipment,
                TR("battletech", "%1: %2 Move it, or take it out.").with(named.label, refusal(item, part)));
    }
    if (lacksHardpoints(part, weaponsIn(part)))
        warn(keys::equipment,
            TR("battletech", "%1: there are not the hardpoints for %2. Move a weapon.")
                .with(named.label, Text::join(weapons)));
    if (room.armor && m_plating.armor[part] > *room.armor)
        warn(keys::armor,
            TR("battletech", "%1: it has %2 armor, and can carry at most %3.")
                .with(named.label, plain(m_plating.armor[part]), plain(*room.armor)));
    if (room.rearArmor && m_plating.rearArmor[part] > *room.rearArmor)
        warn(keys::rearArmor,
            TR("battletech", "%1: it has %2 rear armor, and can carry at most %3.")
                .with(named.label, plain(m_plating.rearArmor[part]), plain(*room.rearArmor)));
    for (const auto& [place, name] : m_frame->lacking) {
        if (place == part)
            warn(keys::equipment,
                TR("battletech", "%1: %2 is built in, and cannot be taken out. Put it back.").with(named.label, name));
    }
}

Problems Rig::breaches(RowRef ref) const
{
    Problems problems;
    if (spareTons() < -tolerance) {
        problems.push_back({Severity::Breach, Place::force(ref, keys::equipment),
            TR("battletech", "It weighs %1 tons, and its chassis carries %2. Take off equipment or armor.")
                .with(plain(tons(), 4), plain(*mostTons()))});
    }
    if (mostJets() && jets() > *mostJets()) {
        const auto last
            = std::ranges::find_if(std::views::reverse(m_items), [](const Mounted& each) { return each.item->isJet; });
        problems.push_back({Severity::Breach, Place::force(ref, keys::equipment.of(partOf(chassis(), last->part).id)),
            TR("battletech", "It has too many jump jets: %2, where its chassis takes %1.").with(*mostJets(), jets())});
    }
    for (const Part part : parts())
        addBreaches(part, ref, problems);
    return problems;
}

int Rig::unmount(const std::function<bool(const Mounted&)>& goes, int most)
{
    int gone = 0;
    for (std::size_t index = m_items.size(); index-- > 0 && gone < most;) {
        if (!m_items[index].isFixed && goes(m_items[index])) {
            m_items.erase(m_items.begin() + static_cast<std::ptrdiff_t>(index));
            ++gone;
        }
    }
    return gone;
}

void Rig::spreadArmor(double points)
{
    struct Layer
    {
        double* points;
        double most;
        double share; ///< how full it is kept, beside the others
    };
    constexpr PerPart shares{3, 1.1, 1, 1, 0.9, 0.9, 0.8, 0.8};
    constexpr double rearShare = 0.5;
    std::vector<Layer> layers;
    for (const Part part : parts()) {
        layers.push_back({&m_plating.armor[part], roomIn(part).armor.value_or(m_plating.armor[part]), shares[part]});
        layers.push_back(
            {&m_plating.rearArmor[part], roomIn(part).rearArmor.value_or(m_plating.rearArmor[part]), rearShare});
    }
    points = std::min(points, mostArmor());
    // Each step goes to the layer that is furthest behind. Only absurd limits take steps of more than five.
    const double step = armorStep * std::max(1, ceilOf(points / 20'000));
    m_plating.armor = m_plating.rearArmor = {};
    const auto fullness = [step](const Layer& layer) {
        return *layer.points >= layer.most ? HUGE_VAL : (*layer.points + step / 2) / layer.most / layer.share;
    };
    while (!layers.empty()) {
        const Layer& next = *std::ranges::min_element(layers, {}, fullness);
        const double more = std::min(step, next.most - *next.points);
        if (more <= 0 || !isWithin(more, points))
            break;
        *next.points += more;
        points -= more;
    }
}

void Rig::fillTonnage()
{
    const double perPoint = tonsOfArmor(1);
    spreadArmor(perPoint > 0 ? armorPoints() + (spareTons() + tolerance / 2) / perPoint : HUGE_VAL);
}

void Rig::writeTo(const Plan& plan, Row& row) const
{
    const Row stock{.type = row.type};
    const FieldReader ofStock = figuresOf(plan, stock);
    const FieldReader own = figuresOf(plan, row);
    Equipment held = plan.equipmentOf(row);
    Equipment usual = plan.equipmentOf(stock);
    for (const Option<Part>& part : partsOf(chassis())) {
        std::vector<std::string> names;
        for (const Mounted& mounted : m_items) {
            if (mounted.part == part.value)
                names.push_back(mounted.item->name);
        }
        if (names != held[part.id])
            setSlot(plan, row, part.id, std::ranges::is_permutation(names, usual[part.id]) ? usual[part.id] : names);
        for (const auto& [key, points] : {std::pair(keys::armor.of(part.id), m_plating.armor[part.value]),
                 {keys::rearArmor.of(part.id), m_plating.rearArmor[part.value]}}) {
            if (findField(schema().kindOf(plan.entry(row.type)).fields, key) && own[key] != points)
                row.fields.set(key, ofStock[key] == points ? Value() : Value(points));
        }
    }
}

} // namespace muster::battletech
