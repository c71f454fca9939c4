// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class BattletechPlanTest : public QObject
{
    Q_OBJECT

    static QString warningsFor(
        const std::string& row, const std::string& settings = {}, const std::string& entries = {})
    {
        return warningsOf(lances(row, "{'type': 'Atlas AS7-D'}", settings, entries));
    }

private slots:
    void everyStockUnitIsSound()
    {
        std::map<std::string, int> counts;
        QStringList unsound;
        for (const Entry& entry : builtInCatalogue(gameNamed("battletech")).entries()) {
            const bool isUnit = entry.kind == "mech" || entry.kind == "vehicle" || entry.kind == "turret";
            ++counts[entry.kind];
            const QString warnings = isUnit ? warningsFor("{'type': '" + entry.id + "'}") : QString();
            if (!warnings.isEmpty() && !(entry.kind == "vehicle" && warnings.contains(u"no weapon")))
                unsound << toQt(entry.name).section(u' ', -1);
        }
        // The game's own files give these four more than its mech lab would allow.
        unsound.sort();
        QCOMPARE(unsound.join(u' '), u"ARC-LS BL-6B-KNT BSC-27 GRF-4N");
        QCOMPARE(std::tuple(counts["mech"], counts["vehicle"], counts["turret"]), std::tuple(98, 32, 12));
    }

    void warningsLeadToTheirCause()
    {
        VERIFY_CONTAINS(warningsFor("{'type': 'Hunchback HBK-4G', 'equipment': {'centerTorso': 'L Laser'}}"),
            "It weighs 55 tons, and its chassis carries 50");
        VERIFY_CONTAINS(warningsFor("{'type': 'Hunchback HBK-4G', 'armor': {'head': 85}}"), "It weighs 50.5 tons");
        VERIFY_CONTAINS(warningsFor("{'type': 'Hunchback HBK-4G', 'equipment': {'leftTorso': []}}"),
            "equipment.rightTorso (A, Hunchback HBK-4G): AC/20 has no ammunition");
        const std::string book = "'detection': 'book'";
        VERIFY_CONTAINS(warningsFor(post("'PPC', 'Stealth armor'"), book), "Stealth armor needs ECM");
        VERIFY_CONTAINS(
            warningsFor(post("'PPC', 'Stealth armor', 'Angel ECM', 'Chameleon LPS'"), book), "cannot be combined");
        VERIFY_CONTAINS(warningsFor(post("'PPC', 'C3 link'"), book), "no other has it");
        VERIFY_CONTAINS(warningsFor(post("'PPC'", "'abilities': 'sensorLock'")), "needs Tactics 5");
        VERIFY_CONTAINS(
            warningsFor(post("'PPC', 'PPC'", "'limits': ['centerTorso 9 9 4 1']")), "needs 6 slots, and there are 4");
        VERIFY_CONTAINS(warningsFor(post("'PPC', 'PPC'", "'limits': ['centerTorso 9 9 9 1']")), "hardpoints");
        QCOMPARE(warningsFor(post("'PPC', 'PPC'", "'limits': ['centerTorso 9 9 9 1 0 0 0 1']")), QString());
    }

    void badInputNamesItsRemedy()
    {
        VERIFY_CONTAINS(
            warningsFor(post("'PPC'", "'count': 24") + "," + post("'PPC'")), "at most 24 units, and this one has 25");
        VERIFY_CONTAINS(warningsFor(post("'PPC'"), "'harm': {'front': [1, 2]}"), "needs 8 numbers");
        VERIFY_CONTAINS(
            warningsFor(post("'PPC'", "'effects': ['LV_STEALTH Set 0.2_4']")), "Use a value such as 0.20_4_1_2_3");
        const auto refusal = [](const std::string& entry) {
            return refusalOf([&] {
                readPlan(jsonFrom("{'format': 1, 'game': 'battletech', 'catalogue': [" + entry + "]}"), "test");
            });
        };
        VERIFY_CONTAINS(
            refusal("{'kind': 'weapon', 'name': 'X', 'minRange': 90, 'maxRange': 60}"), "above the maximum");
        VERIFY_CONTAINS(refusal("{'kind': 'gear', 'name': 'X', 'effects': ['LV_STELTH Set 1']}"), "LV_STEALTH");
        VERIFY_CONTAINS(refusal("{'kind': 'gear', 'name': 'X', 'effects': ['LV_ECM_SHIELD Set 1 allies']}"),
            "Give it one, in metres");
    }

    void switchingRulesSwapsNamesakesAndWarnsOfTheRest()
    {
        Plan plan = lances(post("'PPC', 'Chameleon LPS', 'Artemis IV'"), post("'PPC'"), "'detection': 'book'");
        const Game& game = gameOf(plan);
        changeSetting(plan, game, "detection", "lowvisibility");
        complete(plan, game, builtInCatalogue(game));
        VERIFY_CONTAINS(say(game.summaryOf(plan.entry("Chameleon LPS"))),
            "while it stands still, visibility × 0.2 and harder to hit by 4");
        QCOMPARE(game.review(plan)->problems().size(), 1U);
        VERIFY_CONTAINS(warningsOf(plan), "Artemis IV does belongs to the book");
    }

    void anItemGoesWhereThereIsRoom()
    {
        const Plan plan = lances(
            "{'type': 'Hunchback HBK-4G', 'limits': ['rightTorso 200 99 10 0 3', 'leftTorso 200 99 10', 'rightArm 80 0 8 2']}, {'type': 'LRM Carrier'}, {'type': 'Bulldog'}",
            post(""));
        const auto slotFor = [&](int index, const std::string& item) {
            Row row = plan.row({0, index});
            gameOf(plan).loadout()->equip(plan, row, *builtInCatalogue(gameOf(plan)).find(item));
            return row.equipment.size() == 1 && row.equipment.begin()->second.back() == item
                ? row.equipment.begin()->first
                : std::string();
        };
        QCOMPARE(slotFor(0, "AC/5"), "rightTorso");
        QCOMPARE(slotFor(0, "PPC"), "rightArm");
        QCOMPARE(slotFor(0, "AC/5 Ammo"), "leftLeg");
        QCOMPARE(slotFor(1, "MG"), "front");
        QCOMPARE(slotFor(2, "MG"), "turret");
    }

    void theAssumptionsNameEachDoctrineInUse()
    {
        const Plan plan = lances("{'type': 'Catapult CPLT-C1'}, {'type': 'Hunchback HBK-4G'}",
            "{'type': 'Hunchback HBK-4G', 'doctrine': 'ambush'}");
        QStringList ids;
        for (const Assumption& assumption : gameOf(plan).review(plan)->assumptions())
            ids << toQt(assumption.id);
        QCOMPARE(ids.filter(u"doctrine:"_s),
            QStringList({u"doctrine:brawl"_s, u"doctrine:support"_s, u"doctrine:ambush"_s}));
        QCOMPARE(gameOf(plan).review(plan)->summaries()[0].cost(), 115);
    }

    void everyPointExplainsTheValueThatItShows()
    {
        for (const Example& example : examplesOf(gameNamed("battletech"))) {
            const Plan plan = openExample(example.name).plan;
            for (const Chart& chart : gameOf(plan).views(plan)->charts({})) {
                for (int series = 0; series < std::ssize(chart.series); series += 13) {
                    const std::vector<Point>& points = chart.series[series].points;
                    QVERIFY(std::ranges::adjacent_find(points, std::greater_equal(), &Point::x) == points.end());
                    QVERIFY(chart.id != "detection" || (points.front().x == 0 && points.back().y == 0));
                    for (std::size_t index = 0; index < points.size(); index += 17) {
                        const Explanation explanation
                            = gameOf(plan).views(plan)->explainPoint(chart, series, points[index].x);
                        QVERIFY2(
                            std::abs(explanation.steps.back().result.number().value_or(-1) - points[index].y) < 1e-9,
                            qUtf8Printable(toQt(chart.id) + say(explanation.title)
                                + say(explanation.steps.back().working) + say(chart.series[series].label)));
                    }
                }
            }
        }
    }
};

MUSTER_SUITE(BattletechPlanTest)

} // namespace muster::testing

#include "battletech_plan_test.moc"
