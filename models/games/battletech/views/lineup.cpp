// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/lineup.h"

#include <functional>
#include <utility>

namespace muster::battletech {

double ContactOdds::meanLevel() const
{
    double mean = 0;
    for (const Case& each : cases)
        mean += each.chance * each.contact.level;
    return cases.size() == 1 ? cases.front().contact.level : mean;
}

Lineup::Lineup(const Setup& setup)
    : m_setup(setup)
    , m_field(m_setup)
    , m_isUnsettled(m_field.size())
    , m_die(m_setup.rules)
{
    for (Unit& unit : m_field.units()) {
        takePose(unit);
        m_homes.push_back(unit.at);
        m_givenChecks.push_back({unit.design->pose.check.value_or(0), 1});
        std::vector<Patch> around = m_setup.patches;
        std::erase_if(around, [&](const Patch& patch) { return !isInside(unit.at, patch.centre, patch.radius); });
        m_depths.push_back(lineBetween(around, unit.at, m_field[m_field.of(opposite(unit.side)).front()].at).cover);
    }
    for (int unit = 0; unit < m_field.size(); ++unit)
        m_field.settle(unit);
}

void Lineup::takePose(Unit& unit)
{
    const ChartPose& pose = unit.design->pose;
    const bool isMech = unit.chassis == Chassis::Mech;
    unit.moved = pose.moved;
    unit.heat = isMech ? pose.heat : 0;
    unit.isOverheated = !isWithin(unit.heat, unit.stats[Statistic::OverheatLevel]);
    unit.hasSprinted = pose.is(Stance::Sprinted);
    unit.hasJumped = pose.is(Stance::Jumped);
    unit.chargesSpent = pose.is(Stance::JustFired) ? 1 : 0;
    unit.hasStoodUp = pose.is(Stance::StoodUp);
    unit.isBraced = pose.is(Stance::Braced);
    unit.isProne = pose.is(Stance::Prone);
    unit.isShutDown = pose.is(Stance::ShutDown);
    unit.isLocked = unit.isImpaired = pose.is(Stance::Locked);
    unit.hasSensorsOn = !pose.is(Stance::SensorsOff);
    const int earned
        = unit.isProne || unit.isShutDown ? 0 : pipsFor(rules().move, unit, unit.moved, pose.is(Stance::Jumped));
    unit.pips
        = pose.pips.value_or(std::max(0, earned - (unit.isLocked ? static_cast<int>(rules().move.lockedPips) : 0)));
    if (!pose.is(Stance::Marked))
        return;
    for (const int enemy : m_field.of(opposite(unit.side))) {
        for (const Item& item : m_field[enemy].design->items)
            unit.takeHitEffects(item);
    }
}

std::vector<Duel> Lineup::duels() const
{
    const auto leadsItsRow = [this](int unit) { return unit == 0 || m_field[unit].design != m_field[unit - 1].design; };
    std::vector<Duel> all;
    for (int shooter = 0; shooter < m_field.size(); ++shooter) {
        for (const int target : m_field.of(opposite(m_field[shooter].side))) {
            if (leadsItsRow(shooter) && leadsItsRow(target))
                all.push_back({shooter, target});
        }
    }
    return all;
}

Duel Lineup::duelOf(const Pairing& pairing) const
{
    const auto firstOf = [this](RowRef row) {
        const std::span units = m_field.units();
        return static_cast<int>(
            std::ranges::find(units, row, [](const Unit& unit) { return unit.design->ref; }) - units.begin());
    };
    return {firstOf(pairing.shooter), firstOf(pairing.target)};
}

std::vector<int> Lineup::distinctGuns(int unit) const
{
    const UnitDesign& design = *m_field[unit].design;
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

Pairing Lineup::pairingOf(Duel duel, int gun) const
{
    const UnitDesign& design = *m_field[duel.shooter].design;
    Pairing pairing{.shooter = design.ref, .target = m_field[duel.target].design->ref};
    if (gun >= 0) {
        pairing.weapon = design.itemOf(gun).name;
        pairing.slot = partOf(design.bare.chassis, design.itemOf(gun).part).id;
    }
    return pairing;
}

std::span<const SensorDie::Face> Lineup::facesOf(int unit) const
{
    const bool isGiven = rules().detection == Detection::LowVisibility && m_field[unit].design->pose.check;
    return isGiven ? std::span(&m_givenChecks[unit], 1) : m_die.faces();
}

void Lineup::standApart(Duel duel, double distance)
{
    const Point home = m_homes[duel.shooter];
    const Point fixed = m_homes[duel.target];
    const Point shift = fixed + directionBetween(fixed, home) * distance - home;
    for (int unit = 0; unit < m_field.size(); ++unit)
        m_field[unit].at = m_field[unit].side == m_field[duel.shooter].side ? m_homes[unit] + shift : m_homes[unit];
    std::ranges::fill(m_isUnsettled, m_field.hasBubbles());
    settled(duel.shooter);
    settled(duel.target);
}

const Unit& Lineup::settled(int unit) const
{
    if (std::exchange(m_isUnsettled[unit], false))
        m_field.resettle(unit);
    return m_field[unit];
}

ContactOdds Lineup::lookInPlace(Duel duel)
{
    for (int unit = 0; unit < m_field.size(); ++unit)
        m_field[unit].at = m_homes[unit];
    std::ranges::fill(m_isUnsettled, m_field.hasBubbles());
    const Unit& observer = settled(duel.shooter);
    const Unit& target = settled(duel.target);
    return oddsOf(duel.shooter,
        sightingOf(rules(), observer, target, lineBetween(m_setup.patches, observer.at, target.at),
            target.design->pose.is(Stance::Tracked)));
}

Sighting Lineup::sighting(Duel duel, Clearance clearance) const
{
    const Unit& observer = settled(duel.shooter);
    const Unit& target = settled(duel.target);
    const double distance = lengthOf(target.at - observer.at);
    return sightingOf(rules(), observer, target,
        {distance, std::min(distance, m_depths[duel.shooter] + m_depths[duel.target]), clearance},
        target.design->pose.is(Stance::Tracked));
}

template<typename Suffices>
double Lineup::chanceOfRoll(int observer, Suffices suffices) const
{
    const std::span faces = facesOf(observer);
    const auto succeeds = [&](const SensorDie::Face& face) { return suffices(face.roll); };
    if (!gainsByRoll(rules(), m_field[observer]))
        return chanceOver(faces, succeeds);
    if (!succeeds(faces.back()))
        return 0;
    const int least = std::ranges::partition_point(faces, std::not_fn(succeeds))->roll;
    return chanceOver(faces, [least](const SensorDie::Face& face) { return face.roll >= least; });
}

ContactOdds Lineup::look(Duel duel) const
{
    return oddsOf(duel.shooter, sighting(duel, m_setup.shownClearance));
}

ContactOdds Lineup::oddsOf(int unit, const Sighting& sighting) const
{
    ContactOdds look{sighting};
    const Unit& observer = m_field[unit];
    const auto contactOn
        = [&](const SensorDie::Face& face) { return contactOf(rules(), observer, look.sighting, face.roll); };
    const bool isOrdered = gainsByRoll(rules(), observer);
    const std::span faces = facesOf(unit);
    for (auto face = faces.begin(); face != faces.end();) {
        const Contact contact = contactOn(*face);
        auto same = std::ranges::find(look.cases, contact, &ContactOdds::Case::contact);
        if (same == look.cases.end())
            same = look.cases.insert(same, {contact});
        const auto isAlike = [&](const SensorDie::Face& other) { return contactOn(other) == contact; };
        const auto end = isOrdered ? std::partition_point(face + 1, faces.end(), isAlike) : face + 1;
        for (; face != end; ++face)
            same->chance += face->chance;
    }
    return look;
}

double Lineup::spotting(Duel duel) const
{
    if (m_setup.showsSpotter || m_field[duel.target].isLocked)
        return 1;
    double noneDoes = 1;
    for (const int mate : m_field.of(m_field[duel.shooter].side)) {
        if (mate == duel.shooter || noneDoes == 0)
            continue;
        const Sighting theirs = sighting({mate, duel.target}, Clearance::Clear);
        const auto letsFire
            = [&](int roll) { return allowsFire(rules(), contactOf(rules(), m_field[mate], theirs, roll)); };
        noneDoes *= 1 - chanceOfRoll(mate, letsFire);
    }
    return 1 - noneDoes;
}

Targeting Lineup::targeting(Duel duel, const Sighting& sighting, bool hasLock) const
{
    if (m_field[duel.shooter].suite.link != FireControl::None) {
        for (const int mate : m_field.of(m_field[duel.shooter].side))
            settled(mate);
    }
    Targeting shot = m_field.targeting(duel.shooter, duel.target, sighting, hasLock);
    shot.isPrecise = m_field[duel.shooter].design->pose.is(Stance::Precise);
    return shot;
}

bool Lineup::isHidden(Duel duel, const ContactOdds& look) const
{
    Unit& target = m_field[duel.target];
    target.watchers = look.sighting.isSeen && m_field[duel.shooter].stats[Statistic::StripsCharges] != 0 ? 1 : 0;
    return target.isHidden();
}

WeaponStatus Lineup::statusOf(int unit) const
{
    const ChartPose& pose = m_field[unit].design->pose;
    return {pose.is(Stance::Damaged), pose.is(Stance::JustFired)};
}

ShotOdds Lineup::prospect(Duel duel, const ContactOdds& look, double spotting, int gun) const
{
    const Unit& shooter = m_field[duel.shooter];
    return prospect(duel, look, spotting, shooter.weapons[gun], shooter.shotsReady(gun) > 0);
}

ShotOdds Lineup::prospect(
    Duel duel, const ContactOdds& look, double spotting, const Ballistics& weapon, bool isLoaded) const
{
    ShotOdds prospect{.hindrance = hindranceTo(weapon, look.sighting.line, m_field[duel.target]),
        .isHidden = isHidden(duel, look),
        .isLoaded = isLoaded,
        .guard = guardLevel(m_field[duel.target]),
        .shots = weapon.shots};
    prospect.damagePerHit = damageOf(weapon, m_field[duel.shooter]) * damageFactor(weapon, m_field[duel.target])
        * guardFactor(rules().harm, prospect.guard);
    if (prospect.hindrance != Hindrance::None || !prospect.isLoaded || prospect.isHidden)
        return prospect;
    const auto mayFire = [this](const Contact& contact) { return allowsFire(rules(), contact); };
    prospect.shotChance = 1 - (1 - look.chanceThat(mayFire)) * (1 - spotting);
    for (const bool hasLock : {false, true}) {
        const double share = look.chanceThat([&](const Contact& contact) { return contact.hasLock == hasLock; });
        if (share == 0)
            continue;
        const double own
            = look.chanceThat([&](const Contact& contact) { return contact.hasLock == hasLock && mayFire(contact); });
        const Targeting shot = targeting(duel, look.sighting, hasLock);
        const double lands = landingChance(rules().aim, Aim(rules(), shot).chance(weapon, statusOf(duel.shooter)));
        prospect.spottedChance += share * lands;
        prospect.hitChance += (own + (share - own) * spotting) * lands;
    }
    prospect.damage = prospect.hitChance * prospect.damagePerHit * prospect.shots;
    return prospect;
}

double Lineup::anyContact(int observer, bool (*counts)(const Contact&)) const
{
    std::vector<Sighting> sightings;
    for (const int target : m_field.of(opposite(m_field[observer].side)))
        sightings.push_back(sighting({observer, target}, m_setup.shownClearance));
    return chanceOfRoll(observer, [&](int roll) {
        return std::ranges::any_of(
            sightings, [&](const Sighting& each) { return counts(contactOf(rules(), m_field[observer], each, roll)); });
    });
}

double Lineup::longestReach(Duel duel) const
{
    const Sighting found = sighting(duel, Clearance::Clear);
    return std::max(
        found.sightReach, sensorReach(rules(), m_field[duel.shooter], found, facesOf(duel.shooter).back().roll));
}

} // namespace muster::battletech
