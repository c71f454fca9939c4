// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/views.h"
#include "tests/models/games/battletech/support/firing_range.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The worked examples of the rules beyond the plain shot: blows, abilities, ground and the stock ECM.
class BattletechDeedsTest : public QObject
{
    Q_OBJECT

    /// The first blow, or landing, of the first attacker in any of some trials.
    static Logged firstBlow(const Plan& plan, int gun)
    {
        for (int trial = 0; trial < 30; ++trial) {
            for (const Logged& volley : eventsOf(plan, trial, "volley")) {
                if (volley.actor == 0 && volley["gun"] == gun && volley["hits"] == volley["shots"])
                    return volley;
            }
        }
        return {.values = {{"chance", -1}, {"damage", -1}}};
    }

    static std::string unarmed(const std::string& type, const std::string& fields)
    {
        return "{'type': '" + type
            + "', 'equipment': {'head': [], 'leftArm': [], 'rightArm': [], 'rightTorso': [], 'leftTorso': [], 'centerTorso': []}, "
            + fields + "}";
    }

private slots:
    void aBlowGoesByPilotingAndIgnoresEvasion()
    {
        const auto blow = [](const std::string& target, const std::string& more = {}) {
            const Logged volley = firstBlow(
                lances(unarmed("Hunchback HBK-4G", "'piloting': 4"), target, "'range': 100, 'rounds': 2" + more), -1);
            return std::pair(volley["chance"], volley["damage"]);
        };
        const std::string jenner = post("'Popgun'", "'weightClass': 'light', 'pips': 4");
        QCOMPARE(blow(jenner), std::pair(0.85, 80.0));
        QCOMPARE(blow(jenner, ", 'patches': ['rough 50 0 9']"), std::pair(0.65, 80.0));
        QCOMPARE(
            blow(
                "{'type': 'Bulldog', 'walk': 0, 'sprint': 0, 'structure': {'front': 999, 'left': 999, 'right': 999, 'rear': 999, 'turret': 999}}"),
            std::pair(0.95, 160.0));
    }

    void deathFromAboveHitsTwiceAndCostsTheLegs()
    {
        // It hardly walks, so only its jets reach the target.
        const std::string hawk
            = "{'type': 'Shadow Hawk SHD-2H', 'piloting': 6, 'walk': 1, 'sprint': 0, 'armor': {'leftLeg': 900, 'rightLeg': 900}, 'equipment': {'head': [], 'rightArm': [], "
              "'centerTorso': [], 'rightTorso': [], 'leftTorso': ['Jump Jet (S)', 'Jump Jet (S)', 'Jump Jet (S)']}}";
        const Plan plan = lances(hawk, post("'Popgun'", "'weightClass': 'medium'"), "'range': 120, 'rounds': 1");
        QCOMPARE(firstBlow(plan, -2)["chance"], 0.7);
        QCOMPARE(firstBlow(plan, -2)["damage"], 140);
        std::vector<std::pair<double, double>> own;
        for (const Logged& hit : eventsOf(plan, 0, "hit")) {
            if (hit.target == 0)
                own.emplace_back(hit["location"], hit["damage"]);
        }
        QCOMPARE(own, (std::vector<std::pair<double, double>>{{6, 70}, {7, 70}}));
    }

    void oneAttackInjuresOnce()
    {
        const Plan plan = firingRange("'damage': 1, 'shots': 6", frail(""), "'rounds': 2, " + always(0));
        QCOMPARE(storyOf(plan, {{"attack", {}}, {"injury", {"injuries"}}}), u"attack, injury 1, attack, injury 2");
    }

    void sureFootingEarnsAPipBeyondTheCap()
    {
        const auto pips = [](const std::string& abilities) {
            const Plan plan = lances(post("'PPC'", "'gunnery': 6"),
                post("", "'piloting': 5, 'moved': 165, 'abilities': [" + abilities + "]"), "'range': 200");
            return (0.9 - measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "hitChance")) / 0.1;
        };
        VERIFY_NEAR(pips(""), 4, 1e-9);
        VERIFY_NEAR(pips("'sureFooting'"), 5, 1e-9);
    }

    void aVentShedsFifty()
    {
        const Plan plan = firingRange("'damage': 50, 'heat': 54", frail(""), "'rounds': 2",
            ", 'sinking': 39, 'heatCarried': 55, 'guts': 5, 'abilities': 'coolantVent'");
        QCOMPARE(planAfterTrial(plan, 1).row({0, 0}).fields.at("heatCarried").number(), 20);
    }

    void groundCostsEachDriveItsOwn()
    {
        const auto walked = [](const std::string& type, const std::string& ground) {
            const Plan plan = lances("{'type': '" + type + "', 'sprint': 0, 'doctrine': 'brawl'}", post("'Popgun'"),
                "'range': 3000, 'rounds': 1, 'patches': ['" + ground + " -1500 0 900']");
            for (const Logged& move : eventsOf(plan, 0, "move")) {
                if (move.actor == 0)
                    return std::round(move["metres"]);
            }
            return -1.0;
        };
        QCOMPARE(
            std::tuple(walked("Hunchback HBK-4G", "forest"), walked("Bulldog", "forest"), walked("Striker", "forest")),
            std::tuple(96.0, 80.0, 70.0));
        QCOMPARE(std::tuple(walked("Hunchback HBK-4G", "road"), walked("Bulldog", "road"), walked("Striker", "road")),
            std::tuple(126.0, 160.0, 280.0));
    }

    void theStockEcmHidesItsCarrierAndShieldsALancemate()
    {
        const auto chances = [](const std::string& stance, const std::string& line) {
            const std::string raven = post("'X-1 ECM Equipment'", "'position': [300, 80], 'stance': ['fired']");
            const Plan plan = lances(post("'LRM5', 'LRM Ammo'", "'gunnery': 4, 'position': [0, 0]"),
                post("", "'position': [300, 0], 'stance': [" + stance + "]") + "," + raven,
                "'range': 300, 'spotter': true, 'lineOfFire': '" + line + "'");
            const DamageTable table = gameOf(plan).views(plan)->damageTable({});
            return std::pair(measureOf(table, 0, "hitChance"), measureOf(table, 1, "hitChance"));
        };
        QCOMPARE(chances("'fired'", "clear"), std::pair(0.65, 0.0));
        QCOMPARE(chances("'fired'", "blocked").first, 0);
        QCOMPARE(chances("'fired', 'locked'", "clear").first, 0.85);
    }
};

MUSTER_SUITE(BattletechDeedsTest)

} // namespace muster::testing

#include "battletech_deeds_test.moc"
