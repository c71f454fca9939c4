// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/core/positions.h"
#include "tests/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace muster::testing {

class BattletechFightTest : public QObject
{
    Q_OBJECT

    /// A Post with a weapon of these figures, which hits 95 % of the time from 100 m.
    static Plan butts(const std::string& weapon, const std::string& target, const std::string& settings = "'rounds': 1",
        const std::string& shooter = {})
    {
        return lances(post("'Test gun'", "'gunnery': 10" + shooter), target, "'range': 100, " + settings,
            "{'kind': 'weapon', 'name': 'Test gun', 'maxRange': 600, " + weapon + "}");
    }

    /// Settings under which every hit from the front falls on one location.
    static std::string always(int part)
    {
        std::string weights;
        for (int each = 0; each < 8; ++each)
            weights += each == part ? "1," : "0,";
        return "'harm': {'front': [" + weights + "], 'prone': [" + weights + "]}";
    }

    static std::string frail(const std::string& equipment, const std::string& fields = {})
    {
        return "{'type': 'Post', 'equipment': {'head': 'Popgun', " + equipment + "}" + fields + "}";
    }

    /// The events of the first trial in which no shot missed, one word and its figures each.
    static QString storyOf(const Plan& plan, const std::map<std::string, std::vector<std::string>>& wanted)
    {
        for (int trial = 0; trial < 100; ++trial) {
            const std::vector<Logged> events = eventsOf(plan, trial);
            if (std::ranges::any_of(events,
                    [](const Logged& event) { return event.kind == "volley" && event["hits"] < event["shots"]; }))
                continue;
            QStringList story;
            for (const Logged& event : events) {
                if (!wanted.contains(event.kind))
                    continue;
                story << QString::fromStdString(event.kind);
                for (const std::string& key : wanted.at(event.kind))
                    story.back() += u' ' + QString::number(key == "round" ? event.round : event[key]);
            }
            return story.join(u", ");
        }
        return {};
    }

    static double distanceAtEnd(const Plan& plan, int one, int other)
    {
        const Replay replay(plan, gameOf(plan).prepare(plan), 1, 0);
        return distanceBetween(replay.frames().back().poses[one].at, replay.frames().back().poses[other].at);
    }

    static Plan arbitraryLances()
    {
        const auto any = [](std::vector<std::string> words) { return *rc::gen::elementOf(words); };
        const std::string rules = any({"vanilla", "book", "lowvisibility"});
        const std::map<std::string, std::vector<std::string>> gear{{"vanilla", {"'Rangefinder'", ""}},
            {"book",
                {"'Angel ECM', 'Stealth armor'", "'Nova CEWS', 'C3 link'", "'Narc'", "'Streak SRM2', 'SRM Ammo'", ""}},
            {"lowvisibility",
                {"'ECM shield aura', 'TAG'", "'Mimetic armor', 'Zoom'", "'Narc', 'ECM jamming aura'", ""}}};
        std::array<std::string, 2> sides;
        for (std::string& side : sides) {
            for (int unit = *rc::gen::inRange(1, 5); unit > 0; --unit) {
                side += "{'type': '"
                    + any({"Jenner JR7-D", "Catapult CPLT-C1", "Atlas AS7-D", "Griffin GRF-1N", "Hunchback HBK-4G"})
                    + "', 'doctrine': '" + any({"brawl", "hold", "spot", "support", "ambush"})
                    + "', 'heatRisk': " + any({"0", "100"}) + ", 'abilities': ["
                    + any({"", "'sensorLock'", "'multiTarget', 'masterTactician'"}) + "], 'equipment': {'head': ["
                    + any(gear.at(rules)) + "]}},";
            }
        }
        return lances(sides[0], sides[1],
            "'rounds': 12, 'detection': '" + rules + "', 'light': '" + any({"day", "night"})
                + "', 'range': " + any({"0", "250", "700"}) + ", 'patches': ["
                + any({"", "'hill 0 0 60', 'forest 100 80 70', 'water -90 0 50'"}) + "]");
    }

    /// Follows a log with no knowledge of the engine.
    static bool keepsTheRules(const Plan& plan, std::int64_t trial)
    {
        const bool blipsWillDo = Value(plan.settings).at("detection").word() == "lowvisibility";
        const std::vector<RowRef> rows = plan.rows();
        std::set<int> out;
        std::map<int, bool> isSeen;
        std::set<int> acted;
        bool hasSprinted = false;
        for (const Logged& event : eventsOf(plan, trial)) {
            if (event.kind == "round")
                acted.clear();
            if (event.kind == "out" && !out.insert(event.target).second)
                return false;
            if (event.kind == "contact" || event.kind == "sensorLock")
                isSeen[event.target] = event.kind == "sensorLock" || event["seen"] != 0;
            if (event.kind == "contactLost" && isSeen.erase(event.target) == 0)
                return false;
            if (event.kind == "move") {
                const Value type = plan.entry(plan.row(rows[event.actor]).type).fields;
                hasSprinted = event["gait"] == 3;
                const double most = event["gait"] == 2 ? 180 : type.at(hasSprinted ? "sprint" : "walk").number();
                if (out.contains(event.actor) || !acted.insert(event.actor).second || event["metres"] > most + 1e-6)
                    return false;
            }
            if (event.kind == "attack"
                && (hasSprinted || out.contains(event.target) || !isSeen.contains(event.target)
                    || !(blipsWillDo || isSeen[event.target])))
                return false;
        }
        return true;
    }

private slots:
    void aDuelOfTurretsHasItsWorkedOdds()
    {
        // Any hit kills. The attacker fires first at 30 %, the defender at 40 %: 0.3 ÷ (1 − 0.7 × 0.6).
        const std::string entries = "{'kind': 'weapon', 'name': 'Gun', 'damage': 9, 'maxRange': 300, 'accuracy': 14},"
                                    "{'kind': 'turret', 'name': 'Tower', 'tons': 10, 'equipment': {'turret': 'Gun'}}";
        const Odds odds = oddsOf(
            lances("{'type': 'Tower', 'gunnery': 2}", "{'type': 'Tower', 'gunnery': 6}", "'range': 200", entries),
            100'000);
        VERIFY_NEAR(odds.chance(Outcome::Attacker).p, 0.3 / 0.58, 0.006);
        VERIFY_NEAR(odds.tally.rounds().mean(), 1 / 0.58, 0.015);
        VERIFY_NEAR(figureOf(odds, "tonsLost.defender"), 3 / 0.58, 0.06);
    }

    void phasesRunByWeightAndSidesAlternate()
    {
        const Plan plan = lances(
            "{'type': 'Atlas AS7-D'}, {'type': 'Scorpion'}, {'type': 'Locust LCT-1V'}, {'type': 'Jenner JR7-D'}",
            "{'type': 'Orion ON1-K'}, {'type': 'Commando COM-2D'}, {'type': 'Panther PNT-9R', 'abilities': 'masterTactician'}, {'type': 'Manticore'}",
            "'range': 4000, 'rounds': 1");
        std::vector<int> order;
        for (const Logged& move : eventsOf(plan, 0, "move"))
            order.push_back(move.actor);
        QCOMPARE(order, std::vector({6, 2, 5, 3, 1, 4, 0, 7}));
    }

    void hitsFallByTheTableAndCalledShotsLeanOnIt()
    {
        const auto shareOf = [](const Plan& plan, int part) {
            std::array<double, 2> hits{};
            for (int trial = 0; trial < 400; ++trial) {
                for (const Logged& hit : eventsOf(plan, trial, "hit"))
                    hits[hit["location"] == part ? 1 : 0] += hit["hits"];
            }
            return hits[1] / (hits[0] + hits[1]);
        };
        const std::string armored = "'guts': 10, 'heading': 270";
        const std::string sturdy = "'rounds': 1, 'harm': {'health': 1000}";
        VERIFY_NEAR(shareOf(butts("'damage': 1, 'shots': 50", post("'Popgun'", armored), sturdy), 1), 16.0 / 81, 0.012);
        // Facing north, it has the attacker on its left.
        VERIFY_NEAR(
            shareOf(butts("'damage': 1, 'shots': 50", post("'Popgun'", "'heading': 0"), sturdy), 4), 28.0 / 89, 0.014);
        Plan called = butts("'damage': 1", post("'Popgun'"), sturdy, ", 'tactics': 9");
        called.groups[0].fields.set("precisionStrikes", 1);
        VERIFY_NEAR(shareOf(called, 1), 120.0 / 185, 0.08);
    }

    void damagePassesInwardAndATorsoTakesItsArm()
    {
        const std::string body
            = ", 'armor': {'leftArm': 10, 'leftTorso': 20, 'centerTorso': 30}, 'structure': {'leftArm': 15, 'leftTorso': 25, 'centerTorso': 40}";
        const std::map<std::string, std::vector<std::string>> told{
            {"hit", {"location", "damage"}}, {"locationLost", {"location"}}, {"injury", {}}, {"out", {"fate"}}};
        // From round 2 on, the target has braced.
        QCOMPARE(storyOf(butts("'damage': 80", frail("", body), "'rounds': 2, " + always(4)), told),
            u"hit 4 25, locationLost 4, hit 2 45, locationLost 2, injury, hit 1 10, hit 1 60, locationLost 1, out 1");
        QCOMPARE(storyOf(butts("'damage': 45", frail("", body), "'rounds': 1, " + always(2)), told),
            u"hit 2 45, locationLost 2, locationLost 4, injury");
    }

    void aShotFromBehindMeetsRearArmorAndNoGuard()
    {
        const Plan plan = butts("'damage': 40",
            post("'Popgun'", "'heading': 90, 'armor': {'centerTorso': 99}, 'rearArmor': {'centerTorso': 15}"),
            "'rounds': 1, 'patches': ['forest 50 0 9'], 'harm': {'rear': [0, 1, 0, 0, 0, 0, 0, 0]}");
        QCOMPARE(storyOf(plan, {{"hit", {"rear", "damage", "structureLeft"}}}), u"hit 1 40 8975");
        const auto inCover = [](const std::string& shooter) {
            return storyOf(
                butts("'damage': 40", post("'Popgun'"), "'rounds': 1, 'patches': ['forest 50 0 9']", shooter),
                {{"attack", {"damage"}}});
        };
        QCOMPARE(inCover(""), u"attack 30");
        QCOMPARE(inCover(", 'abilities': 'breachingShot'"), u"attack 40");
    }

    void aVehicleHasThreeQuartersAndDiesWithAnyLocation()
    {
        // A Scorpion's front has 80 armor and 15 structure, and it acts first.
        const auto story = [](const std::string& damage) {
            return storyOf(butts("'accuracy': -9, 'damage': " + damage,
                               "{'type': 'Scorpion', 'walk': 0, 'equipment': {'turret': 'Popgun'}}",
                               "'rounds': 1, 'harm': {'vehicleEnd': [0, 1, 0], 'perGuard': 0}"),
                {{"hit", {"structureLeft"}}, {"out", {}}});
        };
        QCOMPARE(story("71"), u"hit 0.25");
        QCOMPARE(story("71.25"), u"hit 0, out");
    }

    void headHitsIncapacitate()
    {
        const std::map<std::string, std::vector<std::string>> told{{"injury", {"injuries"}}, {"out", {"fate"}}};
        QCOMPARE(
            storyOf(butts("'damage': 1", post("'Popgun'"), always(0)), told), u"injury 1, injury 2, injury 3, out 2");
        QCOMPARE(storyOf(butts("'damage': 1", post("'Popgun'", "'guts': 7"), always(0)), told),
            u"injury 1, injury 2, injury 3, injury 4, injury 5, out 2");
    }

    void criticalHits()
    {
        const std::map<std::string, std::vector<std::string>> told{
            {"critical", {"result"}}, {"locationLost", {"location"}}, {"injury", {"cause"}}};
        const auto story = [&](const std::string& item) {
            return storyOf(
                butts("'damage': 1, 'critical': 2", frail("'leftArm': " + item), "'rounds': 3, " + always(4)), told);
        };
        QCOMPARE(story("'S Laser'"), u"critical 0, critical 1");
        QCOMPARE(story("'Heat Sink'"), u"critical 1");
        QCOMPARE(story("'SRM Ammo'"), u"critical 2, locationLost 4, injury 3");

        const Plan plain = butts("'damage': 1", frail("'leftArm': 'Heat Sink'"), "'rounds': 1, " + always(4));
        Plan computer = plain;
        computer.groups[0].fields.set("computer", true);
        for (const auto& [plan, expected] : {std::pair(plain, 0.95 * 0.5), {computer, 0.95 * 0.1}}) {
            double count = 0;
            for (int trial = 0; trial < 1000; ++trial)
                count += static_cast<double>(eventsOf(plan, trial, "critical").size());
            VERIFY_NEAR(count / 1000, expected, 0.05);
        }
    }

    void aCriticalHitOnItsEcmStripsStealth()
    {
        const auto story = [](const std::string& equipment) {
            return storyOf(lances(post("'Test gun'", "'gunnery': 10"), frail(equipment),
                               "'detection': 'book', 'range': 500, 'rounds': 2, " + always(4),
                               "{'kind': 'weapon', 'name': 'Test gun', 'maxRange': 600, 'damage': 1, 'critical': 2}"),
                {{"volley", {"concealment"}}});
        };
        QCOMPARE(story("'leftArm': 'Guardian ECM', 'rightArm': 'Stealth armor'"), u"volley 4, volley 0");
        QCOMPARE(story("'leftArm': 'Null signature system'"), u"volley 4, volley 0");
        QCOMPARE(story("'rightArm': 'Null signature system'"), u"volley 4, volley 4");
    }

    void heatBuildsAndAMechKeepsWithinItsLimit()
    {
        const std::map<std::string, std::vector<std::string>> told{
            {"attack", {"round"}}, {"overheat", {"heat", "damage"}}, {"shutdown", {}}};
        const std::string hot = "'damage': 1, 'heat': 70";
        const std::string target = post("'Popgun'");
        // 40 after one shot; a second would leave 80, so it cools to 10 first.
        QCOMPARE(storyOf(butts(hot, target, "'rounds': 4"), told), u"attack 1, attack 3");
        QCOMPARE(storyOf(butts(hot, target, "'rounds': 5", ", 'heatRisk': 100"), told),
            u"attack 1, attack 2, overheat 80 7, attack 3, overheat 120 7, shutdown, attack 5");
        QCOMPARE(storyOf(butts("'damage': 1, 'heat': 90", target, "'rounds': 1, 'biome': 'lunar'",
                             ", 'heatRisk': 100, 'heatSinks': 2"),
                     told),
            u"attack 1, overheat 66.6 7");
        QCOMPARE(storyOf(butts("'damage': 1, 'heatDamage': 95", target), told), u"attack 1, overheat 65 7");
    }

    void onlyAnUnsteadyMechFalls()
    {
        const std::map<std::string, std::vector<std::string>> told{
            {"unsteady", {"round"}}, {"knockdown", {"round"}}, {"injury", {"cause"}}};
        const auto story = [&](const std::string& instability, const std::string& target) {
            return storyOf(lances(post("'Test gun'", "'gunnery': 10, 'count': 2, 'weightClass': 'light'"),
                               post("'Popgun'", "'stability': 100" + target), "'range': 100, 'rounds': 1, " + always(1),
                               "{'kind': 'weapon', 'name': 'Test gun', 'maxRange': 600, 'damage': 1, 'instability': "
                                   + instability + "}"),
                told);
        };
        QCOMPARE(story("20", ""), u"");
        QCOMPARE(story("20.5", ""), u"unsteady 1");
        QCOMPARE(story("50", ""), u"unsteady 1, knockdown 1, injury 1");
        QCOMPARE(story("50", ", 'piloting': 4"), u"unsteady 1");
    }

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

    void multiTargetNeverPicksStealthSecond()
    {
        const auto targets = [](const std::string& near) {
            const Plan plan = lances(post("'PPC', 'S Laser'", "'abilities': 'multiTarget', 'position': [0, 0]"),
                post("'Popgun'", "'position': [300, 0]") + ","
                    + post(near, "'position': [30, 5], 'armor': {'head': 99999}"),
                "'detection': 'book', 'rounds': 1");
            return eventsOf(plan, 0, "attack").size();
        };
        QCOMPARE(targets(""), 2U);
        QCOMPARE(targets("'Stealth armor', 'Guardian ECM'"), 1U);
    }

    void aSensorLockLetsTheLanceFireAtABlip()
    {
        const auto story = [](const std::string& ability) {
            return storyOf(lances(post("'Popgun'", "'weightClass': 'light', 'abilities': [" + ability + "]") + ","
                                   + post("'PPC'", "'gunnery': 10"),
                               post("'Popgun'"), "'range': 390, 'rounds': 1"),
                {{"sensorLock", {}}, {"attack", {}}});
        };
        QCOMPARE(story(""), u"");
        QCOMPARE(story("'sensorLock'"), u"sensorLock, attack");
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

    void doctrinesKeepTheirRanges()
    {
        const std::string settings = "'detection': 'book', 'range': 900, 'rounds': 8, " + always(1);
        const auto griffin = [](const std::string& fields) { return "{'type': 'Griffin GRF-1N', " + fields + "}"; };
        const std::string target = frail("", ", 'armor': {'centerTorso': 9999}");
        const auto isBetween
            = [](double distance, double least, double most) { return distance >= least && distance <= most; };
        QVERIFY(isBetween(distanceAtEnd(lances(griffin("'doctrine': 'hold'"), target, settings), 0, 1), 280, 420));
        QVERIFY(isBetween(
            distanceAtEnd(lances(griffin("'doctrine': 'hold', 'keepRange': 240"), target, settings), 0, 1), 160, 240));
        QVERIFY(isBetween(
            distanceAtEnd(lances(griffin("'doctrine': 'hold'"), target, settings + ", 'light': 'night'"), 0, 1), 0,
            150));
        const std::string inAWood = "'range': 380, 'rounds': 8, 'patches': ['forest 0 0 900'], " + always(1);
        QVERIFY(isBetween(distanceAtEnd(lances(griffin("'doctrine': 'hold'"), target, inAWood), 0, 1), 0, 150));
        QVERIFY(isBetween(distanceAtEnd(lances("{'type': 'Hunchback HBK-4G'}", target, settings), 0, 1), 30, 180));
        QCOMPARE(distanceAtEnd(lances(griffin("'doctrine': 'ambush'"), target, settings), 0, 1), 900);
    }

    void supportFiresOverAHillAtWhatASpotterSees()
    {
        const Plan plan = lances(
            "{'type': 'LRM Carrier', 'position': [0, 0]}, {'type': 'Locust LCT-1V', 'doctrine': 'spot', 'position': [300, 400]}",
            post("'Popgun'", "'position': [400, 0]"),
            "'rounds': 3, 'harm': {'health': 1000}, 'patches': ['hill 150 0 90']");
        std::vector<Logged> volleys = eventsOf(plan, 0, "volley");
        std::erase_if(volleys, [](const Logged& volley) { return volley.actor != 0; });
        QVERIFY(!volleys.empty());
        for (const Logged& volley : volleys)
            QCOMPARE(volley["indirect"], 3);
    }

    void underTheModACalledShotNeedsAGoodLook()
    {
        const auto isCalled = [](int range, const std::string& sensors) {
            Plan plan = lances(post("'PPC'", "'effects': ['LV_ADVANCED_SENSORS Set " + sensors + "']"),
                post("'Popgun'"), "'detection': 'lowvisibility', 'rounds': 2, 'range': " + std::to_string(range));
            plan.groups[0].fields.set("precisionStrikes", 2);
            return eventsOf(plan, 0, "attack").back()["called"] != 0;
        };
        // Identification by sight reaches 210 m.
        QVERIFY(isCalled(210, "-50"));
        QVERIFY(!isCalled(211, "-50"));
        QVERIFY(isCalled(211, "50"));
    }

    void hiddenDiceFavourLikelyShotsAndMakeUpForMisses()
    {
        const auto landed = [](int shots) {
            const Plan plan = butts("'damage': 1, 'accuracy': 5, 'shots': " + std::to_string(shots), post("'Popgun'"),
                "'rounds': 1, 'hiddenDice': true, " + always(1));
            return figureOf(oddsOf(plan, 40'000), "damage.attacker");
        };
        // A shown 75 % lands 84.0 % of the time. After a miss it is worth 80 %, which lands 87.8 %.
        VERIFY_NEAR(landed(1), 0.84, 0.007);
        VERIFY_NEAR(landed(2), 0.84 + 0.84 * 0.84 + 0.16 * 0.878, 0.007);
    }

    void aForkGoesOnFromItsMomentWithOtherLuck()
    {
        const Plan plan = openExample("battletech-ambush").plan;
        const std::unique_ptr<Battle> battle = gameOf(plan).prepare(plan);
        const auto finish = [&](Fight& fight) {
            Result result = Tally(plan, battle->ledger()).blankResult();
            while (!fight.isOver())
                fight.fightRound({});
            fight.settle(result);
            return result.figures;
        };
        const std::unique_ptr<Fight> fight = battle->newFight();
        fight->start(Dice(5), nullptr);
        for (int round = 0; round < 4; ++round)
            fight->fightRound({});
        const auto same = finish(*fight->fork(Dice(5)));
        QVERIFY(finish(*fight->fork(Dice(6))) != same);
        QCOMPARE(finish(*fight), same);
    }

    void anyLogKeepsTheRules()
    {
        QVERIFY(rc::check([] { RC_ASSERT(keepsTheRules(arbitraryLances(), *rc::gen::inRange(0, 1000))); }));
    }

    void shotsLandAsOftenAsTheLogSays()
    {
        double surplus = 0;
        double variance = 0;
        const Plan plan = openExample("battletech-fog").plan;
        for (int trial = 0; trial < 60; ++trial) {
            for (const Logged& volley : eventsOf(plan, trial, "volley")) {
                // A kill cuts short a volley of several.
                if (volley["shots"] != 1)
                    continue;
                surplus += volley["hits"] - volley["chance"];
                variance += volley["chance"] * (1 - volley["chance"]);
            }
        }
        QVERIFY(variance > 500);
        VERIFY_NEAR(surplus, 0, 4 * std::sqrt(variance));
    }
};

MUSTER_SUITE(BattletechFightTest)

} // namespace muster::testing

#include "battletech_fight_test.moc"
