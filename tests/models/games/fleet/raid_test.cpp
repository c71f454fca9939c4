// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/ogame/rules/flight.h"
#include "models/games/ogame/rules/moons.h"
#include "models/games/ogame/rules/settlement.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class RaidTest : public QObject
{
    Q_OBJECT

    static Briefing pageOf(const Plan& plan)
    {
        return gameOf(plan).views(plan)->briefing(0, {.averages = oddsOf(plan, 200).averages()});
    }

    /// A line to a row, with bars between its cells.
    static QString tableOf(const Plan& plan, const char* title)
    {
        QStringList lines;
        for (const Table& table : pageOf(plan).tables) {
            for (const TableRow& row :
                say(table.title).startsWith(QString::fromUtf8(title)) ? table.rows : std::vector<TableRow>())
                lines << say(Text::join(row.cells, "|"));
        }
        return lines.join(u'\n').replace(QChar::Nbsp, u' ');
    }

    /// Battleships 10 systems from the target, and Cruisers one.
    static Plan unionWith(const std::string& cruisers, const std::string& settings = {})
    {
        return alliedPlan(
            {"{'name': 'Lead', 'side': 'attacker', 'coordinates': '1:110:8', 'research': {'hyperspaceDrive': 8, 'combustion': 12}, 'units': [{'type': 'Battleship', 'count': 100}]}",
                "{'name': 'Late', 'side': 'attacker', 'coordinates': '1:101:8', 'research': {'impulse': 10}, "
                    + cruisers + " 'units': [{'type': 'Cruiser', 'count': 100}]}",
                "{'name': 'Prey', 'side': 'defender', 'coordinates': '1:100:8', 'units': [{'type': 'Small Cargo', 'count': 10}]}"},
            settings);
    }

private slots:
    void theSummaryLeadsWithProfit()
    {
        // Two Small Cargo hold 10,000 of the 50,000 on offer.
        const Briefing page = pageOf(ogamePlan({{202, 2}}, {}, {}, "'resources': {'metal': 100000},"));
        QStringList tiles;
        for (const Tile& tile : page.tiles)
            tiles << say(tile.label) + u'=' + say(tile.value);
        QCOMPARE(tiles.join(u' '), u"Profit=10,000 Loot=10,000 Stays behind=40,000 Your losses=0 Large Cargo needed=2");
    }

    void missilesNeededByType()
    {
        const auto against = [](const Units& defences) {
            return tableOf(alliedPlan({fleetJson(Side::Attacker, {12, 0, 0}, {{202, 1}}),
                               fleetJson(Side::Defender, {0, 0, 15}, defences)}),
                "Missiles");
        };
        const QString table = against({{401, 100}, {403, 100}, {404, 100}, {406, 100}, {407, 1}});
        for (const char* line : {"Rocket Launcher|100|52|2|", "Heavy Laser|100|13|8|", "Gauss Cannon|100|3|34|",
                 "Plasma Turret|100|1|95|", "Small Shield Dome|1|1|1|"})
            VERIFY_CONTAINS(table, line);
        // 3,630,000 of hull at 26,400 a missile.
        VERIFY_CONTAINS(table, "All defences|401|138|");
        VERIFY_CONTAINS(against({{406, 100}, {502, 20}}), "Plasma Turret|100|1|115|");
    }

    void roundsCountWhatMissilesDestroyed()
    {
        // Five missiles of 12,000 take all 100 launchers of hull 200.
        const Plan plan = ogamePlan({{503, 5}, {202, 1}}, {{401, 100}});
        const Series defenders = gameOf(plan).views(plan)->charts({})[1].series[1];
        QCOMPARE(defenders.points[0].y, 100);
        QCOMPARE(defenders.points[1].y, 0);
    }

    void shipsForAMoonShot()
    {
        const auto at = [](const std::string& settings) {
            return tableOf(ogamePlan({{204, 1}}, {{401, 1}}, settings), "Ships to lose");
        };
        QCOMPARE(at("'debrisShare': 0.3"), u"1,667|1,667|247|112|3,334|6,667");
        QCOMPARE(at("'debrisShare': 0.7"), u"715|715|106|48|1,429|2,858");
        QCOMPARE(at("'debrisShare': 0.8"), u"625|625|93|42|1,250|2,500");
        VERIFY_CONTAINS(at("'deuteriumDebris': true"), "|230|");
    }

    void destroyingAMoon()
    {
        VERIFY_NEAR(ogame::destructionChance(3605, 1), 0.3996, 5e-5);
        VERIFY_NEAR(ogame::destructionChance(8366, 25), 0.4267, 5e-5);
        QCOMPARE(ogame::destructionChance(3605, 10), 1);
        VERIFY_NEAR(ogame::deathstarRisk(8366), 0.4573, 5e-5);
        QCOMPARE(ogame::deathstarsForCertain(3605), 7);
        QCOMPARE(ogame::deathstarsForCertain(8366), 138);
        QCOMPARE(ogame::deathstarsForCertain(8944), 340);
        const QString waves
            = tableOf(ogamePlan({{214, 24}}, {}, {}, "'atMoon': true, 'moonSize': 8944,"), "Destroying");
        VERIFY_CONTAINS(waves, "24|1|26.59 %|11.35");
        VERIFY_CONTAINS(waves, "24|6|49.81 %|8.68");
    }

    void joiningAnAttack()
    {
        QCOMPARE(ogame::delayOnJoining(3946, 3036), 910);
        QCOMPARE(ogame::delayOnJoining(3947, 3036), std::nullopt);
        const QString throttle = tableOf(unionWith("'joinsAfter': 600,"), "Throttle");
        for (const char* line : {"100 %|1 h 36 s|46 min 8 s, no delay", "51 min 15 s, delays by 39 s",
                 "57 min 38 s, delays by 7 min 2 s", "1 h 5 min 51 s, refused"})
            VERIFY_CONTAINS(throttle, line);
        VERIFY_CONTAINS(warningsOf(unionWith("'joinsAfter': 600, 'throttle': 0.7,")), "will not let it join");
        QCOMPARE(warningsOf(unionWith("'joinsAfter': 600, 'throttle': 0.8,")), QString());
    }

    void aTimetableByTheClock()
    {
        // The Cruisers need 2,768 s of the 3,636, and may join until 2,130 are left. The Recyclers need 10,091.
        const QString times = tableOf(unionWith({}, "'launchAt': '23:00'"), "Timetable");
        VERIFY_CONTAINS(times, "Lead|1 h 36 s|23:00:00|01:01:12 (+1 d)|leads");
        VERIFY_CONTAINS(times, "Late|46 min 8 s|23:14:28|00:46:44 (+1 d)|23:25:06");
        VERIFY_CONTAINS(times, "1 Recycler|2 h 48 min 11 s|21:12:30|");
        VERIFY_CONTAINS(tableOf(unionWith({}), "Timetable"), "−1:47:30");
    }

    void sharingAProfit()
    {
        using Amounts = std::vector<std::int64_t>;
        const auto received = [](const std::vector<ogame::Stake>& stakes) {
            Amounts sums(stakes.size());
            for (const ogame::Transfer& transfer : ogame::transfersFor(stakes)) {
                sums[transfer.from] -= transfer.amount;
                sums[transfer.to] += transfer.amount;
            }
            return sums;
        };
        QCOMPARE(received({{20, 30}, {10, 10}, {130, 0}}), (Amounts{50, 40, -90}));
        QCOMPARE(received({{20, 30, 60}, {10, 10, 30}, {130, 0, 10}}), (Amounts{82, 36, -118}));
        QCOMPARE(ogame::sharesOf(std::vector<ogame::Stake>{{0, 10, 1}, {0, 0, 2}}), (Amounts{-3, -7}));
    }

    void alliesArePaidByPlayerAndNotByFleet()
    {
        // 40,000 of room: Ann's two fleets load 10,000, and Bob's 30,000.
        const auto fleets = [](const std::string& settings) {
            return alliedPlan({fleetJson(Side::Attacker, {}, {{202, 1}}, "'owner': 'Ann',"),
                                  fleetJson(Side::Attacker, {}, {{202, 1}}),
                                  fleetJson(Side::Attacker, {}, {{202, 1}, {203, 1}}, "'owner': 'Bob',"),
                                  fleetJson(Side::Defender, {}, {}, "'resources': {'metal': 1000000},")},
                settings);
        };
        QCOMPARE(tableOf(fleets({}), "Who sends"), u"Bob|Ann|10,000");
        // They brought 8,000 and 16,000.
        QCOMPARE(tableOf(fleets("'split': 'weighted'"), "Who sends"), u"Bob|Ann|3,333");
    }
};

MUSTER_SUITE(RaidTest)

} // namespace muster::testing

#include "raid_test.moc"
