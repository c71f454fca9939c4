// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/detection.h"

namespace muster::battletech {

Penetration penetrationOf(Sensor sensor, Screen screen)
{
    if (screen == Screen::Chameleon)
        return Penetration::Always;
    if (screen == Screen::Nova || (sensor != Sensor::Bloodhound && sensor != Sensor::Nova))
        return Penetration::Never;
    return sensor == Sensor::Bloodhound && screen == Screen::Angel ? Penetration::Harder : Penetration::Always;
}

double lightRange(const Rules& rules)
{
    const double byLight = rules.book.sight[ordinal(rules.light)];
    return rules.weather == Weather::Clear ? byLight : std::min(byLight, rules.book.weatherSight);
}

double visualRange(const Rules& rules, const UnitStatus& target)
{
    if (!target.suite.hasVoidSignature && !target.suite.hasChameleon)
        return lightRange(rules);
    return hexMetres * floorOf(lightRange(rules) / hexMetres / (target.suite.hasVoidSignature ? 4 : 2));
}

double bandMetres(const BookRules& rules, Sensor sensor)
{
    return rules.bandHexes[ordinal(sensor)] * hexMetres;
}

Scan scanOf(const BookRules& rules, const UnitStatus& observer, const UnitStatus& target, double distance)
{
    Scan scan{observer.suite.sensor};
    const double width = bandMetres(rules, scan.sensor);
    scan.band = static_cast<Band>(std::clamp(ceilOf(distance / width) - 1, 0, 3));
    const Ecm ecm = std::max(observer.hostileEcm, rules.countsEcmAtTarget ? target.friendlyEcm : Ecm::None);
    scan.screens[ordinal(Screen::Guardian)] = ecm == Ecm::Guardian;
    scan.screens[ordinal(Screen::Angel)] = ecm == Ecm::Angel;
    scan.screens[ordinal(Screen::Nova)] = ecm == Ecm::Nova;
    scan.screens[ordinal(Screen::Stealth)] = target.suite.hasStealth;
    scan.screens[ordinal(Screen::NullSignature)] = target.suite.hasNullSignature;
    scan.screens[ordinal(Screen::VoidSignature)] = target.suite.hasVoidSignature;
    scan.screens[ordinal(Screen::Chameleon)] = target.suite.hasChameleon;

    Penetration worst = Penetration::Always;
    for (std::size_t screen = 0; scan.screens.any() && screen < screenCount; ++screen) {
        if (!scan.screens[screen])
            continue;
        scan.modifier += static_cast<int>(rules.modifiers[ordinal(scan.sensor)][screen]);
        worst = std::min(worst, penetrationOf(scan.sensor, static_cast<Screen>(screen)));
    }
    const double radius = observer.suite.probeRadius;
    scan.isDefeated = rules.isStrict && worst == Penetration::Never;
    scan.isCertain = rules.isStrict && worst == Penetration::Always && radius > 0 && isWithin(distance, radius);
    return scan;
}

bool finds(const BookRules& rules, const Scan& scan, int roll)
{
    if (scan.isCertain || scan.isDefeated || scan.band == Band::Beyond)
        return scan.isCertain;
    const int total = roll + scan.modifier;
    const bool scansFurther = scan.band != Band::Long && total <= rules.bandRolls[ordinal(scan.band) + 1];
    return total <= rules.bandRolls[ordinal(scan.band)] && (rules.isInclusive || !scansFurther);
}

double concealmentPoints(const BookRules& rules, const UnitStatus& target, double distance, double maxRange)
{
    const Suite& suite = target.suite;
    double points = 0;
    if (suite.hasStealth || suite.hasNullSignature || suite.hasChameleon) {
        const int third = maxRange > 0 ? std::clamp(ceilOf(3 * distance / maxRange) - 1, 0, 2) : 0;
        points = rules.concealment[third] * (suite.hasNullSignature && suite.hasChameleon ? 2 : 1);
    }
    if (suite.hasVoidSignature) {
        const int hexes = ceilOf(target.moved / hexMetres);
        points += static_cast<double>(
            std::ranges::count_if(rules.voidHexes, [hexes](double most) { return hexes <= most; }));
    }
    return points;
}

} // namespace muster::battletech
