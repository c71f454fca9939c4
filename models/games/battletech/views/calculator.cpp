// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/calculator.h"

namespace muster::battletech {

double Look::meanLevel() const
{
    double mean = 0;
    for (const Case& each : cases)
        mean += each.chance * each.contact.level;
    return cases.size() == 1 ? cases.front().contact.level : mean;
}

Survey::Survey(const Forces& forces)
    : m_forces(forces)
    , m_board(m_forces)
    , m_die(m_forces.rules)
{
    for (Unit& unit : m_board.units()) {
        takePose(unit);
        m_homes.push_back(unit.at);
        m_givenChecks.push_back({unit.design->showing.check.value_or(0), 1});
        std::vector<Patch> around = m_forces.patches;
        std::erase_if(around, [&](const Patch& patch) { return !isInside(unit.at, patch.centre, patch.radius); });
        m_depths.push_back(lineBetween(around, unit.at, m_board[m_board.of(opposite(unit.side)).front()].at).cover);
    }
    for (int unit = 0; unit < m_board.size(); ++unit)
        m_board.settle(unit);
}

void Survey::takePose(Unit& unit)
{
    const Showing& showing = unit.design->showing;
    const bool isMech = unit.chassis == Chassis::Mech;
    unit.moved = showing.moved;
    unit.heat = isMech ? showing.heat : 0;
    unit.isOverheated = !isWithin(unit.heat, unit.stats[Statistic::OverheatLevel]);
    unit.hasSprinted = showing.is(Stance::Sprinted);
    unit.hasStoodUp = showing.is(Stance::StoodUp);
    unit.isBraced = showing.is(Stance::Braced);
    unit.isProne = showing.is(Stance::Prone);
    unit.isShutDown = showing.is(Stance::ShutDown);
    unit.isLocked = unit.isImpaired = showing.is(Stance::Locked);
    unit.hasSensorsOn = !showing.is(Stance::SensorsOff);
    const int earned
        = unit.isProne || unit.isShutDown ? 0 : pipsFor(rules().move, unit, unit.moved, showing.is(Stance::Jumped));
    unit.pips
        = showing.pips.value_or(std::max(0, earned - (unit.isLocked ? static_cast<int>(rules().move.lockedPips) : 0)));
    if (!showing.is(Stance::Marked))
        return;
    for (const int enemy : m_board.of(opposite(unit.side))) {
        for (const Item& item : m_board[enemy].design->items)
            unit.takeBrands(item);
    }
}

std::vector<Duel> Survey::duels() const
{
    const auto leadsItsRow = [this](int unit) { return unit == 0 || m_board[unit].design != m_board[unit - 1].design; };
    std::vector<Duel> all;
    for (int shooter = 0; shooter < m_board.size(); ++shooter) {
        for (const int target : m_board.of(opposite(m_board[shooter].side))) {
            if (leadsItsRow(shooter) && leadsItsRow(target))
                all.push_back({shooter, target});
        }
    }
    return all;
}

Duel Survey::duelOf(const Pairing& pairing) const
{
    const auto firstOf = [this](RowRef row) {
        const std::span units = m_board.units();
        return static_cast<int>(
            std::ranges::find(units, row, [](const Unit& unit) { return unit.design->ref; }) - units.begin());
    };
    return {firstOf(pairing.shooter), firstOf(pairing.target)};
}

std::vector<int> Survey::distinctGuns(int unit) const
{
    const Design& design = *m_board[unit].design;
    std::vector<int> guns;
    for (int gun = 0; gun < std::ssize(design.guns); ++gun) {
        const Item& item = design.itemOf(gun);
        if (std::ranges::none_of(guns, [&](int other) {
                return design.itemOf(other).name == item.name && design.itemOf(other).part == item.part;
            }))
            guns.push_back(gun);
    }
    return guns;
}

Pairing Survey::pairingOf(Duel duel, int gun) const
{
    const Design& design = *m_board[duel.shooter].design;
    Pairing pairing{.shooter = design.ref, .target = m_board[duel.target].design->ref};
    if (gun >= 0) {
        pairing.weapon = design.itemOf(gun).name;
        pairing.slot = partOf(design.bare.chassis, design.itemOf(gun).part).id;
    }
    return pairing;
}

std::span<const SensorDie::Face> Survey::facesOf(int unit) const
{
    const bool isGiven = rules().detection == Detection::LowVisibility && m_board[unit].design->showing.check;
    return isGiven ? std::span(&m_givenChecks[unit], 1) : m_die.faces();
}

void Survey::standApart(Duel duel, double distance)
{
    const Point home = m_homes[duel.shooter];
    const Point fixed = m_homes[duel.target];
    const Point shift = fixed + directionBetween(fixed, home) * distance - home;
    for (int unit = 0; unit < m_board.size(); ++unit)
        m_board[unit].at = m_board[unit].side == m_board[duel.shooter].side ? m_homes[unit] + shift : m_homes[unit];
    for (int unit = 0; m_board.hasBubbles() && unit < m_board.size(); ++unit)
        m_board.settle(unit);
}

Sighting Survey::sighting(Duel duel, Clearance clearance) const
{
    const Unit& observer = m_board[duel.shooter];
    const Unit& target = m_board[duel.target];
    const double distance = lengthOf(target.at - observer.at);
    return sightingOf(rules(), observer, target,
        {distance, std::min(distance, m_depths[duel.shooter] + m_depths[duel.target]), clearance},
        target.design->showing.is(Stance::Tracked));
}

Look Survey::look(Duel duel, std::optional<Clearance> clearance) const
{
    Look look{sighting(duel, clearance.value_or(m_forces.shownClearance))};
    for (const SensorDie::Face& face : facesOf(duel.shooter)) {
        const Contact contact = contactOf(rules(), m_board[duel.shooter], look.sighting, face.roll);
        const auto same = std::ranges::find(look.cases, contact, &Look::Case::contact);
        if (same == look.cases.end())
            look.cases.push_back({contact, face.chance});
        else
            same->chance += face.chance;
    }
    return look;
}

double Survey::spotting(Duel duel) const
{
    if (m_forces.showsSpotter || m_board[duel.target].isLocked)
        return 1;
    double noneDoes = 1;
    for (const int mate : m_board.of(m_board[duel.shooter].side)) {
        if (mate == duel.shooter || noneDoes == 0)
            continue;
        const Look theirs = look({mate, duel.target}, Clearance::Clear);
        noneDoes *= 1 - theirs.chanceThat([this](const Contact& contact) { return allowsFire(rules(), contact); });
    }
    return 1 - noneDoes;
}

Approach Survey::approach(Duel duel, const Sighting& sighting, bool hasLock) const
{
    Approach onto = m_board.approach(duel.shooter, duel.target, sighting, hasLock);
    onto.isPrecise = m_board[duel.shooter].design->showing.is(Stance::Precise);
    return onto;
}

Wear Survey::wearOf(int unit) const
{
    const Showing& showing = m_board[unit].design->showing;
    return {showing.is(Stance::Damaged), showing.is(Stance::JustFired)};
}

Prospect Survey::prospect(Duel duel, const Look& look, double spotting, int gun) const
{
    const Unit& shooter = m_board[duel.shooter];
    const Ballistics& weapon = shooter.weapons[gun];
    Prospect prospect{.bar = barTo(weapon, look.sighting.line),
        .isLoaded = shooter.shotsReady(gun) > 0,
        .guard = guardLevel(m_board[duel.target]),
        .shots = weapon.shots};
    prospect.damagePerHit = weapon.damage * guardFactor(rules().harm, prospect.guard);
    if (prospect.bar != Bar::None || !prospect.isLoaded)
        return prospect;
    const auto mayFire = [this](const Contact& contact) { return allowsFire(rules(), contact); };
    prospect.shotChance = 1 - (1 - look.chanceThat(mayFire)) * (1 - spotting);
    for (const bool hasLock : {false, true}) {
        const double share = look.chanceThat([&](const Contact& contact) { return contact.hasLock == hasLock; });
        if (share == 0)
            continue;
        const double own
            = look.chanceThat([&](const Contact& contact) { return contact.hasLock == hasLock && mayFire(contact); });
        const Approach onto = approach(duel, look.sighting, hasLock);
        const double lands = landingChance(rules().aim, Aim(rules(), onto).chance(weapon, wearOf(duel.shooter)));
        prospect.spottedChance += share * lands;
        prospect.hitChance += (own + (share - own) * spotting) * lands;
    }
    prospect.damage = prospect.hitChance * prospect.damagePerHit * prospect.shots;
    return prospect;
}

double Survey::anyContact(int observer, bool (*counts)(const Contact&)) const
{
    std::vector<Sighting> sightings;
    for (const int target : m_board.of(opposite(m_board[observer].side)))
        sightings.push_back(sighting({observer, target}, m_forces.shownClearance));
    return chanceOver(facesOf(observer), [&](const SensorDie::Face& face) {
        return std::ranges::any_of(sightings,
            [&](const Sighting& each) { return counts(contactOf(rules(), m_board[observer], each, face.roll)); });
    });
}

double Survey::longestReach(Duel duel) const
{
    const Sighting found = sighting(duel, Clearance::Clear);
    return std::max(
        found.sightReach, sensorReach(rules(), m_board[duel.shooter], found, facesOf(duel.shooter).back().roll));
}

} // namespace muster::battletech
