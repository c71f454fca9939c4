// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Whole battles against 2,000 runs of each in the classic program 3.2e (bsimser/ge, commit 9bf8e3a).
class EmpireOriginalTest : public QObject
{
    Q_OBJECT

    struct Measured
    {
        const char* name;
        int timeLimit;
        std::string attacker;
        std::string defenders;
        double attackersLost;
        double defendersLost;
        double seconds;
        double salvage = 0;
    };

    static std::string ship(const std::string& type, int east, int south, int heading, const std::string& fields = {})
    {
        return "{'type': '" + type + "', 'position': [" + std::to_string(east) + ", " + std::to_string(south)
            + "], 'heading': " + std::to_string(heading) + (fields.empty() ? "" : ", ") + fields + "}";
    }

    /// These commands a second apart, so many times.
    static std::string orders(
        int first, int every, int times, const std::vector<std::string>& commands, std::string lines = {})
    {
        for (int time = 0; time < times; ++time) {
            for (int second = first + time * every; const std::string& command : commands)
                lines += (lines.empty() ? "'" : ", '") + std::to_string(second++) + " " + command + "'";
        }
        return ", 'doctrine': 'commands', 'commands': [" + lines + "]";
    }

    static std::vector<Measured> battles()
    {
        const std::string still = ", 'doctrine': 'commands'";
        const std::string shielded = "'shield': 5" + still;
        const std::string bare = shielded + ", 'shieldsUp': false";
        const std::string scout = "Cybertron Scout";
        const std::string cruiser = "Cybertron Battle Cruiser";
        const auto west = [](const std::string& fields, const char* type = "Destroyer") {
            return ship(type, 32'500, 35'000, 90, fields);
        };
        const auto east = [](const std::string& type) { return ship(type, 37'500, 35'000, 270); };
        const auto corner = [](const std::string& fields, const char* type = "Destroyer") {
            return ship(type, 32'000, 32'000, 127, fields);
        };
        const auto away = [](const std::string& type, int distance, const std::string& fields = {}) {
            return ship(type, 32'000 + distance * 4 / 5, 32'000 + distance * 3 / 5, 307, fields);
        };
        const auto salvos = [](int every, int times) {
            return orders(2, every, times, {"TOR @", "TOR @", "TOR @", "SHI UP"}, "'1 LOC A'");
        };
        return {{"base star", 900, west(shielded), east("Cybertron Base Star"), 1, 0, 29.3},
            {"cruiser", 900, west(shielded), east(cruiser), 0.846, 0, 491.6},
            {"obliterator", 900, west(shielded), east("Sarten Obliterator"), 1, 0, 27.9},
            {"scout", 900, west(shielded), east(scout), 0.1305, 0, 861.4},
            {"distant cruiser", 1800, corner(shielded), away(cruiser, 300'000), 0.9545, 0, 1037.2},
            {"freighter", 900, west("'shield': 3" + still, "Heavy Freighter"), east(scout), 0, 0, 900},
            {"two scouts", 900, corner(shielded), away(scout, 5000) + "," + ship(scout, 28'000, 38'000, 34), 0.511, 0,
                708.9},
            {"unshielded, drone", 900, west(bare), east("Sarten Attack Drone"), 0.0815, 0, 879.5},
            {"jammers", 900, corner("'shieldsUp': false, 'jammers': 3" + orders(20, 150, 3, {"JAM"})),
                away(scout, 5000), 0.465, 0, 661.3},
            {"unshielded, scout", 900, west(bare), east(scout), 0.7965, 0, 413},
            {"decoys", 360,
                corner("'shield': 7, 'kills': 70, 'decoys': 20" + orders(1, 90, 4, std::vector<std::string>(5, "DEC"))),
                away(scout, 12'000), 0.651, 0, 232.9},
            {"phasers", 300, corner("'phaser': 10, 'shield': 5" + orders(50, 6, 24, {"PHA 0 3", "SHI UP"})),
                away(cruiser, 9000), 0, 0.4215, 226.3, 114'413},
            {"torpedoes", 300, corner("'shield': 5, 'torpedoes': 18" + salvos(30, 6)), away(scout, 9000), 0.0155,
                0.2485, 256.1, 64'442},
            {"survey drone", 300, corner("'shield': 2, 'torpedoes': 18" + salvos(18, 6), "Interceptor"),
                away("Vakory Survey Drone", 4000), 0.009, 0.7365, 146.8, 895},
            {"transport", 300, corner("'shield': 5, 'torpedoes': 24" + salvos(18, 8)),
                away("Murdonian Transport", 5000), 0.0025, 0.7235, 120.4, 45'335},
            {"duel", 240, corner("'phaser': 7, 'shield': 6" + orders(2, 10, 20, {"PHA 0 1", "SHI UP"})),
                away("Battle Cruiser", 6000, "'phaser': 6, 'shield': 8" + orders(4, 9, 22, {"PHA 0 1", "SHI UP"})),
                0.255, 0.322, 172.4, 63}};
    }

private slots:
    void eachAgreesWithinSamplingError()
    {
        constexpr int runs = 6000;
        constexpr double errors = 4; // standard errors of the difference, as 54 figures are compared
        for (const Measured& battle : battles()) {
            const Odds odds
                = oddsOf(planFrom("{'format': 1, 'game': 'empire', 'settings': {'timeLimit': "
                             + std::to_string(battle.timeLimit) + "}, 'groups': [{'side': 'attacker', 'units': ["
                             + battle.attacker + "]}, {'side': 'defender', 'units': [" + battle.defenders + "]}]}"),
                    runs);
            const auto agrees = [&](const Sample& own, double original) {
                return std::abs(own.mean() - original)
                    <= 1e-9 + errors * own.deviation() * std::sqrt(1.0 / runs + 1.0 / 2000);
            };
            const auto salvage = std::ranges::find(odds.layout.figures, "salvage.attacker", &FigureSpec::key)
                - odds.layout.figures.begin();
            QVERIFY2(agrees(odds.tally.lost(Side::Attacker), battle.attackersLost), battle.name);
            QVERIFY2(agrees(odds.tally.lost(Side::Defender), battle.defendersLost), battle.name);
            QVERIFY2(agrees(odds.tally.rounds(), battle.seconds), battle.name);
            QVERIFY2(agrees(odds.tally.figure(static_cast<int>(salvage)), battle.salvage), battle.name);
        }
    }
};

MUSTER_SUITE(EmpireOriginalTest)

} // namespace muster::testing

#include "empire_original_test.moc"
