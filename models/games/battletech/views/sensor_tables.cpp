// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/views.h"

#include "models/games/battletech/views/explain.h"

#include <utility>

namespace muster::battletech {
namespace {

Column figuresColumn(Text label)
{
    return {.label = std::move(label), .figures = true};
}

double sensorChance(const Rules& rules, const UnitStatus& observer, const UnitStatus& target, double distance)
{
    const Sighting sighting = sightingOf(rules, observer, target, {distance}, false);
    const SensorDie die(rules);
    double sum = 0;
    for (const SensorDie::Face& face : die.faces())
        sum += contactOf(rules, observer, sighting, face.roll).isOnSensors ? face.chance : 0;
    return sum > 1 - 1e-12 ? 1 : sum;
}

UnitStatus behind(Screen screen)
{
    UnitStatus target;
    for (const auto& [kind, ecm] :
        {std::pair{Screen::Guardian, Ecm::Guardian}, {Screen::Angel, Ecm::Angel}, {Screen::Nova, Ecm::Nova}})
        target.friendlyEcm = screen == kind ? ecm : target.friendlyEcm;
    target.suite.hasStealth = screen == Screen::Stealth;
    target.suite.hasNullSignature = screen == Screen::NullSignature;
    target.suite.hasVoidSignature = screen == Screen::VoidSignature;
    target.suite.hasChameleon = screen == Screen::Chameleon;
    return target;
}

std::vector<Table> bookTables(Rules rules)
{
    rules.book.countsEcmAtTarget = true;
    Table odds{TR("battletech", "Sensors against concealment"),
        {{.label = TR("battletech", "Sensor")}, figuresColumn(TR("battletech", "Band"))}, {},
        TR("battletech",
            "What each screen adds to the roll, and the chance of a contact in the first of three bands, which is %1 with no screen. Screens add up.")
            .with(chance(sensorChance(rules, {}, {}, 0), 0))};
    Table strict{TR("battletech", "Which probe beats what"), {{.label = TR("battletech", "Sensor")}}, {},
        rules.book.isStrict
            ? TR("battletech", "This plan follows it. Some cells are assumed.")
            : TR("battletech", "For reference: this plan follows the graded rule above. Some cells are assumed.")};
    for (std::size_t screen = 0; screen < screenCount; ++screen) {
        odds.columns.push_back(figuresColumn(screenName(static_cast<Screen>(screen))));
        if (static_cast<Screen>(screen) != Screen::Chameleon)
            strict.columns.push_back(odds.columns.back());
    }
    using enum Sensor;
    for (const Sensor sensor : {Vehicle, Mech, Prototype, Light, Beagle, Clan, Watchdog, Bloodhound, Nova}) {
        UnitStatus observer;
        observer.chassis = sensor == Vehicle ? Chassis::Vehicle : Chassis::Mech;
        observer.suite.sensor = sensor;
        const double width = bandMetres(rules.book, observer);
        TableRow row{{optionOf(sensorOptions, sensor).label, metres(width)}};
        TableRow verdicts{{optionOf(sensorOptions, sensor).label}};
        for (std::size_t index = 0; index < screenCount; ++index) {
            const auto screen = static_cast<Screen>(index);
            row.cells.push_back(TR("battletech", "%1: %2")
                    .with(withSign(rules.book.modifiers[ordinal(sensor)][index]),
                        chance(sensorChance(rules, observer, behind(screen), width), 0)));
            if (screen != Screen::Chameleon)
                verdicts.cells.push_back(textFor(penetrationOf(sensor, screen),
                    {{Penetration::Never, TR("battletech", "no")},
                        {Penetration::Harder, TR("battletech", "yes, but harder")},
                        {Penetration::Always, TR("battletech", "yes")}}));
        }
        odds.rows.push_back(std::move(row));
        if (sensor != Vehicle && sensor != Mech)
            strict.rows.push_back(std::move(verdicts));
    }
    return {odds, strict};
}

template<typename Change>
std::pair<Text, UnitStatus> variant(Text name, Change change)
{
    UnitStatus unit;
    change(unit);
    return {std::move(name), unit};
}

std::pair<Text, UnitStatus> variant(Text name, Statistic statistic, double value)
{
    return variant(std::move(name), [&](UnitStatus& unit) { unit.stats[statistic] = value; });
}

Table modTable(const Rules& rules)
{
    constexpr Stealth example{0.2, 4, {1, 2, 3}};
    const std::array targets{variant(TR("battletech", "Nothing"), Statistic::EcmShield, 0),
        variant(TR("battletech", "Shield 2"), Statistic::EcmShield, 2),
        variant(TR("battletech", "Shield 4"), Statistic::EcmShield, 4),
        variant(TR("battletech", "Stealth"), [&](UnitStatus& unit) { unit.stats.stealth = example; }),
        variant(TR("battletech", "Stealth, shield 4"),
            [&](UnitStatus& unit) {
                unit.stats.stealth = example;
                unit.stats[Statistic::EcmShield] = 4;
            }),
        variant(TR("battletech", "Shut down"), [](UnitStatus& unit) { unit.isShutDown = true; })};
    const auto skilled = [](int tactics) {
        return variant(
            TR("battletech", "Tactics %1").with(tactics), [=](UnitStatus& unit) { unit.pilot.tactics = tactics; });
    };
    Table table{TR("battletech", "Sensors against concealment"), {{.label = TR("battletech", "A mech with")}}, {},
        TR("battletech",
            "How far sensors reach with an EW check of 0, and the chance of a contact close by. Rows with gear have Tactics 4. The gear is that of the mod's own examples; its stealth is 0.20_4_1_2_3.")};
    for (const auto& [name, target] : targets)
        table.columns.push_back(figuresColumn(name));
    for (auto [name, observer] :
        {skilled(1), skilled(4), skilled(10), variant(TR("battletech", "Probe 3"), Statistic::ProbeCarrier, 3),
            variant(TR("battletech", "Advanced sensors 2"), Statistic::AdvancedSensors, 2),
            variant(TR("battletech", "Jammed 3"), Statistic::EcmJammed, 3)}) {
        observer.pilot.tactics = observer.stats == Statistics() ? observer.pilot.tactics : 4;
        TableRow row{{name}};
        for (const auto& [column, target] : targets) {
            row.cells.push_back(TR("battletech", "%1: %2")
                    .with(metres(sensorReach(rules, observer, sightingOf(rules, observer, target, {}, false), 0)),
                        chance(sensorChance(rules, observer, target, 0), 0)));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table vanillaTable(const Rules& rules)
{
    Table table{TR("battletech", "Sensors against concealment"),
        {{.label = TR("battletech", "Target")}, figuresColumn(TR("battletech", "Seen at")),
            figuresColumn(TR("battletech", "New blip at")), figuresColumn(TR("battletech", "Tracked to"))},
        {},
        TR("battletech",
            "For an observer without gear. A shot needs the target seen by someone of the side, or a Sensor Lock.")};
    for (const auto& [name, target] : {variant(TR("battletech", "In the open"), Statistic::Signature, 0),
             variant(TR("battletech", "In forest, at its edge"),
                 [](UnitStatus& unit) { unit.footing.ground = Ground::Forest; }),
             variant(TR("battletech", "In water"), [](UnitStatus& unit) { unit.footing.ground = Ground::Water; }),
             variant(TR("battletech", "Shut down"), [](UnitStatus& unit) { unit.isShutDown = true; })}) {
        const Sighting fresh = sightingOf(rules, {}, target, {}, false);
        table.rows.push_back({{name, metres(fresh.sightReach), metres(sensorReach(rules, {}, fresh, 0)),
            metres(sensorReach(rules, {}, sightingOf(rules, {}, target, {}, true), 0))}});
    }
    return table;
}

Table levelsTable(const Rules& rules)
{
    Table table{TR("battletech", "What a contact tells"),
        {{.label = TR("battletech", "Level")}, {.label = TR("battletech", "Needs")},
            {.label = TR("battletech", "Tells")}}};
    const auto add = [&](int level, Text needs) {
        table.rows.push_back({{level, std::move(needs), levelName(rules.detection, level)}});
    };
    if (rules.detection == Detection::LowVisibility) {
        for (int level = 1; level <= Contact::fullLevel; ++level)
            add(level, TR("battletech", "sensor range, and a score of %1").with(3 * (level - 1)));
        table.note = TR("battletech", "Any contact of the side may be fired on. Sight is apart from these levels.");
        return table;
    }
    add(1,
        rules.detection == Detection::Book ? TR("battletech", "a roll for its band")
                                           : TR("battletech", "sensor range"));
    for (int step = 0; rules.detection == Detection::Vanilla && step < 2; ++step)
        add(2 + step, TR("battletech", "sensor range, and Tactics %1").with(plain(rules.skills.blips[step])));
    add(Contact::fullLevel, TR("battletech", "sight"));
    return table;
}

Text findingText(const ContactOdds& look)
{
    if (look.sighting.isSeen)
        return TR("battletech", "seen");
    const Text found = chance(look.chanceThat(&Contact::exists), 0);
    const Line& line = look.sighting.line;
    if (!isWithin(line.distance, look.sighting.sightReach))
        return found;
    return (line.clearance == Clearance::Blocked ? TR("battletech", "%1, behind a hill")
                                                 : TR("battletech", "%1, behind cover"))
        .with(found);
}

Table findingsOf(Lineup& lineup, Side side)
{
    Table table{side == Side::Attacker ? TR("battletech", "What the attackers find")
                                       : TR("battletech", "What the defenders find"),
        {{.label = TR("battletech", "Observer")}, figuresColumn(TR("battletech", "Sight / sensors"))}};
    if (side == Side::Defender)
        table.note = TR("battletech",
            "How far each enemy is on the map, and whether it is seen across the ground between, or else the chance of a contact by sensors in a round.");
    int observer = -1;
    for (const Duel duel : lineup.duels()) {
        const Unit& unit = lineup.field()[duel.shooter];
        if (unit.side != side)
            continue;
        const Rules& rules = lineup.rules();
        if (std::exchange(observer, duel.shooter) != duel.shooter) {
            const Sighting plainly = sightingOf(rules, unit, {}, {}, false);
            table.rows.push_back(
                {{unitName(lineup, observer),
                     TR("battletech", "%1 / %2")
                         .with(plain(plainly.sightReach, 0),
                             metres(sensorReach(rules, unit, plainly, unit.design->pose.check.value_or(0))))},
                    side});
        }
        if (table.rows.size() == 1)
            table.columns.push_back(figuresColumn(unitName(lineup, duel.target)));
        const ContactOdds look = lineup.lookInPlace(duel);
        table.rows.back().cells.push_back(
            TR("battletech", "%1: %2").with(metres(look.sighting.line.distance), findingText(look)));
    }
    return table;
}

} // namespace

Briefing sensorBriefing(const Setup& setup)
{
    Lineup lineup(setup);
    Briefing briefing{.tables = {findingsOf(lineup, Side::Attacker), findingsOf(lineup, Side::Defender)}};
    std::ranges::move(referenceTables(setup.rules), std::back_inserter(briefing.tables));
    return briefing;
}

std::vector<Table> referenceTables(const Rules& rules)
{
    std::vector<Table> tables;
    if (rules.detection == Detection::Book)
        tables = bookTables(rules);
    else
        tables = {rules.detection == Detection::Vanilla ? vanillaTable(rules) : modTable(rules)};
    tables.push_back(levelsTable(rules));
    return tables;
}

} // namespace muster::battletech
