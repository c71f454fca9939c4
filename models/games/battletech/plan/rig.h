// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"

#include <functional>

namespace muster::battletech {

/// What one location can hold. Nothing stands for a limit that is not known.
struct Room
{
    std::optional<double> armor;
    std::optional<double> rearArmor;
    std::optional<double> slots;
    std::optional<std::array<double, 4>> hardpoints; ///< by category
    double omni = 0;
};

struct Mounted
{
    std::shared_ptr<const Item> item;
    Part part = Head;
    bool isFixed = false;
};

/// One row's armor and equipment against what its chassis can carry, in a form that is quick to copy and change.
class Rig
{
public:
    static constexpr double armorPerTon = 80;
    static constexpr double armorStep = 5;

    Rig(const Plan& plan, const Row& row);

    Chassis chassis() const { return m_frame->chassis; }
    /// The locations that it has.
    const std::vector<Part>& parts() const { return m_frame->parts; }
    const Room& roomIn(Part part) const { return m_frame->rooms[part]; }
    /// Nothing for what is not weighed: a vehicle, a turret, or a mech whose tons are not given.
    std::optional<double> mostTons() const { return m_frame->tons; }
    std::optional<int> mostJets() const { return m_frame->mostJets; }
    double bareTons() const { return m_frame->bareTons; }
    double tonsOfArmor(double points) const { return points / armorPerTon * m_frame->armorFactor; }

    const std::vector<Mounted>& items() const { return m_items; }
    const Plating& plating() const { return m_plating; }
    double armorPoints() const;
    double mostArmor() const;
    double tons() const;
    double spareTons() const { return mostTons() ? *mostTons() - tons() : HUGE_VAL; }
    int jets() const;
    int slotsIn(Part part) const;
    std::array<int, 4> weaponsIn(Part part) const;

    /// Why one more item cannot go there, whatever it weighs; empty if it can.
    Text refusal(const Item& item, Part part) const;
    bool fits(const Item& item, Part part) const { return obstacleTo(item, part) == Obstacle::None; }
    /// Where a player would put it: where it fits, or else most nearly.
    Part placeFor(const Item& item) const;
    /// Each limit of the game's that it breaks.
    Problems breaches(RowRef ref) const;

    void mount(std::shared_ptr<const Item> item, Part part) { m_items.push_back({std::move(item), part}); }
    /// Takes out those that are not fixed and for which `goes` holds, the last first, and at most so many. Returns how
    /// many.
    int unmount(const std::function<bool(const Mounted&)>& goes, int most = mostItems);
    /// Spreads so many points, or as many as its locations take, as a player would.
    void spreadArmor(double points);
    /// Trims or adds armor, until it weighs what its chassis carries.
    void fillTonnage();
    void writeTo(const Plan& plan, Row& row) const;

private:
    enum class Obstacle : std::uint8_t { None, Slots, Jets, Hardpoint, Location, Tonnage };
    /// What no refit changes.
    struct Frame
    {
        Chassis chassis = Chassis::Mech;
        std::vector<Part> parts;
        std::array<Room, mostParts> rooms;
        std::optional<double> tons;
        std::optional<int> mostJets;
        double bareTons = 0;
        double armorFactor = 1;
        std::vector<std::pair<Part, std::string>> lacking; ///< fixed items that the row has left out
    };

    Obstacle obstacleTo(const Item& item, Part part) const;
    bool lacksHardpoints(Part part, const std::array<int, 4>& weapons) const;
    void addBreaches(Part part, RowRef ref, Problems& problems) const;

    std::shared_ptr<const Frame> m_frame;
    std::vector<Mounted> m_items;
    Plating m_plating; ///< as it is listed
};

} // namespace muster::battletech
