// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/battletech/support/firing_range.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <set>

namespace muster::testing {

/// How weapons, their marks and their ammunition behave from one attack to the next.
class BattletechFireTest : public QObject
{
    Q_OBJECT

private slots:
    void ammunitionRunsOut()
    {
        const Plan plan = lances(post("'LRM20', 'LRM15', 'LRM Ammo'", "'heatSinks': 9"),
            post("'Popgun'", "'armor': {'centerTorso': 999}"), "'range': 200, " + always(1));
        double shots = 0;
        for (const Logged& volley : eventsOf(plan, 0, "volley"))
            shots += volley["shots"];
        QCOMPARE(shots, 120);
        QCOMPARE(endingOf(oddsOf(plan, 10), "attackersDisarmed"), 1);
    }

    void aPpcHitAndRecoilLastOneActivation()
    {
        const Plan plan = lances(post("'PPC'", "'gunnery': 10"), post("'AC/10', 'AC/10 Ammo'", "'gunnery': 10"),
            "'range': 200, 'rounds': 2, " + always(6));
        QCOMPARE(
            storyOf(plan, {{"volley", {"accuracy", "recoil"}}}), u"volley 0 0, volley 1 0, volley 0 0, volley 1 2");
    }

    void eachAttackStripsAPip()
    {
        const Plan plan = lances(post("'L Laser'", "'count': 3"),
            "{'type': 'Locust LCT-1V', 'armor': {'centerTorso': 999}, 'equipment': {'leftArm': [], 'rightArm': []}}",
            "'range': 380, 'rounds': 1, 'harm': {'front': [0, 1, 0, 0, 0, 0, 0, 0], 'left': [0, 1, 0, 0, 0, 0, 0, 0]}");
        std::vector<double> evasion;
        for (const Logged& volley : eventsOf(plan, 0, "volley"))
            evasion.push_back(volley["evasion"]);
        evasion.erase(evasion.begin());
        QCOMPARE(evasion, std::vector<double>({8, 6, 4}));
    }

    void aStreakHitsWithAllOrHoldsItsFireUnlessAngelIsNear()
    {
        const auto outcomes = [](const std::string& target) {
            std::set<std::pair<double, double>> seen;
            for (const Logged& volley : eventsOf(lances(post("'Streak SRM2', 'SRM Ammo'"), frail(target),
                                                     "'detection': 'book', 'range': 200, 'rounds': 40, " + always(1)),
                     0, "volley"))
                seen.emplace(volley["shots"], volley["hits"]);
            return seen;
        };
        using Seen = std::set<std::pair<double, double>>;
        QCOMPARE(outcomes("'leftLeg': 'Guardian ECM'"), Seen({{0, 0}, {2, 2}}));
        QCOMPARE(outcomes("'leftLeg': 'Angel ECM'"), Seen({{2, 0}, {2, 1}, {2, 2}}));
    }

    void aTagLastsUntilItsTargetMoves()
    {
        const auto lastTag = [](const std::string& target) {
            const Plan plan
                = lances(post("'TAG', 'L Laser'", "'gunnery': 10, 'effects': ['LV_ADVANCED_SENSORS Set 50']"),
                    post("'Popgun'", target), "'detection': 'lowvisibility', 'range': 300, 'rounds': 6");
            return eventsOf(plan, 0, "volley").back()["tag"];
        };
        QCOMPARE(lastTag(""), -3);
        QCOMPARE(lastTag("'walk': 31"), 0);
    }

    void hiddenDiceFavourLikelyShotsAndMakeUpForMisses()
    {
        const auto landed = [](int shots) {
            const Plan plan = firingRange("'damage': 1, 'accuracy': 5, 'shots': " + std::to_string(shots),
                post("'Popgun'"), "'rounds': 1, 'hiddenDice': true, " + always(1));
            return figureOf(oddsOf(plan, 40'000), "damage.attacker");
        };
        // A shown 75 % lands 84.0 % of the time. After a miss it is worth 80 %, which lands 87.8 %.
        VERIFY_NEAR(landed(1), 0.84, 0.007);
        VERIFY_NEAR(landed(2), 0.84 + 0.84 * 0.84 + 0.16 * 0.878, 0.007);
    }
};

MUSTER_SUITE(BattletechFireTest)

} // namespace muster::testing

#include "battletech_fire_test.moc"
