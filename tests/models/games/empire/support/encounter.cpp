// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/empire/support/encounter.h"

#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/games/empire/fight/clock.h"
#include "models/games/empire/fight/systems/systems.h"
#include "models/games/empire/views/views.h"
#include "tests/support/plans.h"

namespace muster::testing {
namespace {

std::string afterComma(const std::string& fields)
{
    return fields.empty() ? fields : ", " + fields;
}

std::string spaceRow(const char* type, const std::string& fields)
{
    return std::string("{'type': '") + type + "'" + afterComma(fields) + "}";
}

std::string spaceGroup(const char* side, const Rows& rows)
{
    std::string units;
    for (const std::string& row : rows)
        units += units.empty() ? row : ", " + row;
    return std::string("{'name': '") + side + "', 'side': '" + side + "', 'units': [" + units + "]}";
}

std::string testClass(const char* kind, const char* name)
{
    return std::string("{'kind': '") + kind + "', 'name': '" + name
        + "', 'class': 4, 'phaser': 10, 'shield': 10, 'maxPhaser': 19, 'maxShield': 19, 'damf': 100, 'tons': 15000, "
          "'acceleration': 1000, 'warp': 10, 'scanRange': 100000, 'points': 1000, 'torpedoTubes': 1, 'missileTubes': 1, "
          "'decoyLauncher': true, 'jammerLauncher': true, 'zipperLauncher': true, 'mineLauncher': true, 'cloak': true, "
          "'planetAttack': true, 'cybPursuers': 1, 'loadout': 255, 'faction': "
        + (kind[0] == 'd' ? "2}" : "1}");
}

std::optional<empire::events::Command> commandIn(const Log& log, const Event& event)
{
    using Found = std::optional<empire::events::Command>;
    return empire::Events::visit<Found>(event, log.values(event), []<typename Kind>(const Kind& typed) {
        if constexpr (std::is_base_of_v<empire::events::Command, Kind>)
            return Found(typed);
        else
            return Found();
    });
}

} // namespace

std::vector<CsvRow> empireTable(const char* name)
{
    const QList<QByteArray> lines
        = readFile(QString::fromUtf8(MUSTER_TEST_DATA "/empire/" + QByteArray(name) + ".csv")).trimmed().split('\n');
    const QList<QByteArray> keys = lines.first().trimmed().split(',');
    std::vector<CsvRow> rows;
    for (const QByteArray& line : lines.mid(1)) {
        rows.emplace_back();
        for (const QByteArray& cell : line.trimmed().split(','))
            rows.back().insert(keys[rows.back().size()], cell);
    }
    return rows;
}

QStringList differences(const Entry& type, const CsvRow& row)
{
    using namespace empire;
    const ShipPlan ship = shipOf({}, shippedRules(EditionId::Next), type, {});
    const ShipClass is = classOf(type);
    QMap<QByteArray, std::int64_t> figures{{"class", is.number}, {"max_shield", is.maxShield},
        {"max_phaser", is.maxPhaser}, {"torpedo", is.fitted[TorpedoTubes]}, {"missile", is.fitted[MissileTubes]},
        {"decoy", is.fitted[DecoyRack]}, {"jammer", is.fitted[JammerRack]}, {"zipper", is.fitted[ZipperRack]},
        {"mine", is.fitted[MineRack]}, {"planet_attack", is.attacksPlanets}, {"cloak", is.fitted[Cloak]},
        {"accel", is.acceleration}, {"warp", is.warp}, {"tons", std::llround(is.tons)}, {"price", is.price},
        {"points", is.points}, {"scan_range", std::llround(is.scanRange)}, {"cyb_fires_first", is.drawsFire},
        {"cyb_pursuers", is.pursuers}, {"lowest_class_pursued", is.lowestPursued}, {"npc_count", is.inGame},
        {"toughness", is.toughness}, {"damf", is.damf}, {"faction", is.faction}, {"loadout", is.loadout}};
    if (row.contains("mode") && ship.isPlayer()) {
        figures.insert({{"start_phaser", ship.phaser}, {"start_shield", ship.shield},
            {"flux_pods", ship.stock[FluxPods]}, {"gold", ship.stock[Gold]}});
        for (const Item item : ammunition)
            figures.insert(keyOf(item), ship.stock[item]);
    }
    QStringList columns;
    for (const QByteArray& key : figures.keys()) {
        if (figures[key] != row.value(key).toLongLong())
            columns << QString::fromUtf8(row["name"] + ": " + key);
    }
    if (row["type"] != std::array{"USER", "CYBORG", "DROID"}[static_cast<int>(is.pilot)]
        || row["name"].toStdString() != type.name)
        columns << QString::fromUtf8(row["name"]);
    return columns;
}

std::string idle(const std::string& fields)
{
    return captain("commands", fields);
}

std::string captain(const std::string& doctrine, const std::string& fields)
{
    return spaceRow("Hull", "'doctrine': '" + doctrine + "'" + afterComma(fields));
}

std::string cybertron(const std::string& fields)
{
    return spaceRow("Robot", fields);
}

std::string droid(const std::string& fields)
{
    return spaceRow("Drudge", fields);
}

std::string planet(const std::string& fields)
{
    return spaceRow("Planet", fields);
}

std::string placedAt(double east, double south)
{
    return "'position': {'x': " + std::to_string(35'000 + east) + ", 'y': " + std::to_string(35'000 + south) + "}";
}

Plan spacePlan(const char* edition, const Rows& attackers, const Rows& defenders, const std::string& settings)
{
    return planFrom(std::string("{'format': 1, 'game': 'empire', 'settings': {'edition': '") + edition + "'"
        + afterComma(settings) + "}, 'catalogue': [" + testClass("ship", "Hull") + ", "
        + testClass("cybertron", "Robot") + ", " + testClass("droid", "Drudge") + "], 'groups': ["
        + spaceGroup("attacker", attackers) + ", " + spaceGroup("defender", defenders) + "]}");
}

Encounter::Encounter(const char* edition, const Rows& attackers, const Rows& defenders, const std::string& settings)
    : m_setup(empire::readSetup(spacePlan(edition, attackers, defenders, "'clocks': 'fixed'" + afterComma(settings))))
    , m_state(m_setup)
    , m_cast(empire::castOf(m_setup))
{
    restart(0);
}

void Encounter::restart(int trial)
{
    m_state.recorder = &m_recorder.emplace(m_log.emplace(m_cast));
    empire::openBattle(m_state, Dice::forTrial(1, trial));
    empire::runOpeningSecond(m_state);
}

empire::Refusal Encounter::type(int index, const char* lines)
{
    std::size_t last = 0;
    for (const QByteArray& line : QByteArray(lines).split(';')) {
        const empire::TypedOrder typed = empire::readOrder(line.toStdString());
        if (!typed.fault.empty())
            qFatal("%s", qUtf8Printable(say(typed.fault)));
        last = m_log->events().size();
        empire::command(m_state, ship(index), typed.order);
    }
    return commandIn(*m_log, m_log->events().at(last)).value().refusal;
}

void Encounter::run(int seconds)
{
    for (int second = 0; second < seconds; ++second)
        empire::runSecond(m_state);
}

double Encounter::mean(int trials, const std::function<double()>& trial)
{
    double total = 0;
    for (int number = 0; number < trials; ++number) {
        restart(number);
        total += trial();
    }
    return total / trials;
}

QStringList Encounter::said(const std::string& kind) const
{
    QStringList lines;
    for (const Event& event : m_log->events()) {
        if (kind.empty() || m_cast.kinds[event.kind].id == kind)
            lines << say(empire::describeEvent(m_setup, m_cast, event, m_log->values(event)).sentence);
    }
    return lines;
}

QStringList Encounter::typed(int index) const
{
    QStringList lines;
    for (const Event& event : m_log->events()) {
        if (const auto command = commandIn(*m_log, event); command && event.actor == index)
            lines << toQt(empire::spelled(command->order()));
    }
    return lines;
}

} // namespace muster::testing
