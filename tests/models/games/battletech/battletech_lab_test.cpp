// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/lab.h"
#include "models/game/views.h"
#include "models/plan/conform.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What a fit comes to, and what the lab does to one.
class BattletechLabTest : public QObject
{
    Q_OBJECT

    static Plan alone(const std::string& fields = {})
    {
        return lances("{'type': 'Hunchback HBK-4G'" + fields + "}", "");
    }
    static const Lab& lab() { return *gameNamed("battletech").lab(); }
    static const Entry& stock(const char* name) { return *builtInCatalogue(gameNamed("battletech")).find(name); }

    static double figure(const Plan& plan, const std::string& key)
    {
        const Fit fit = lab().fitOf(plan, {0, 0});
        const auto capacity = std::ranges::find(fit.capacities, key, &Capacity::key);
        return capacity != fit.capacities.end()
            ? capacity->used
            : std::ranges::find(fit.figures, key, &Fit::Figure::key)->value.value_or(-1);
    }

private slots:
    void theWorkedHunchback()
    {
        for (const auto& [key, value] :
            std::map<std::string, double>{{"tons", 50}, {"armor", 800}, {"alphaDamage", 170}, {"stabilityDamage", 40},
                {"alphaHeat", 54}, {"cooling", 39}, {"price", 5'090'000}})
            QCOMPARE(figure(alone(), key), value);
        // 15 a turn passes 60 in the fifth.
        QCOMPARE(figure(alone(), "turnsToOverheat"), 5);
        QCOMPARE(lab().fitOf(alone(), {0, 0}).capacities.at(1).most, 1045);
    }

    void stripMaxArmorAndStock()
    {
        Plan plan = alone();
        lab().useShortcut(plan, plan.row({0, 0}), "strip");
        QCOMPARE(figure(plan, "tons"), 28.5);
        lab().useShortcut(plan, plan.row({0, 0}), "maxArmor");
        QCOMPARE(figure(plan, "tons"), 18.5 + 13.0625);
        lab().useShortcut(plan, plan.row({0, 0}), "stock");
        QVERIFY(plan == alone());
    }

    void maxArmorNeverLeavesAMechBare()
    {
        // 18.5 tons of chassis and three cannons of 14 are over 50 with no armor at all.
        const Plan before = alone(", 'equipment': {'leftTorso': 'AC/20', 'leftArm': 'AC/20'}");
        Plan plan = before;
        lab().useShortcut(plan, plan.row({0, 0}), "maxArmor");
        QVERIFY(plan == before);
    }

    void anIllegalFitWarnsAtItsCause()
    {
        const QString warnings
            = warningsOf(alone(", 'armor': {'head': 125}, 'equipment': {'head': 'AC/20', 'rightTorso': []}"));
        VERIFY_CONTAINS(
            warnings, "equipment.head (A, Hunchback HBK-4G): Head: its equipment needs 4 slots, and there are 1");
        VERIFY_CONTAINS(warnings, "there are not the hardpoints for AC/20");
        VERIFY_CONTAINS(warnings, "armor.head (A, Hunchback HBK-4G): Head: it has 125 armor, and can carry at most 45");
    }

    void whereAnItemFitsIsKnown()
    {
        const Plan plan = alone();
        const auto bays = [&](const char* item) {
            const std::vector<Text> refusals = lab().refusals(plan, {0, 0}, stock(item));
            QStringList open;
            for (std::size_t bay = 0; bay < refusals.size(); ++bay)
                open << (refusals[bay].empty() ? toQt(lab().fitOf(plan, {0, 0}).bays[bay].id) : QString());
            return open.join(u' ').simplified();
        };
        QCOMPARE(bays("AC/10"), u"rightTorso");
        QCOMPARE(bays("LRM5"), u"");
        QCOMPARE(bays("Jump Jet (H)"), u"");
    }

    void everyRefitIsLegal()
    {
        const Catalogue& known = builtInCatalogue(gameNamed("battletech"));
        Supplies supplies{.spare = [](const Entry& /*item*/) { return 9; }, .budget = 1e9};
        for (const char* name :
            {"M Laser", "PPC", "AC/10", "AC/10 Ammo", "SRM6", "SRM Ammo", "Heat Sink", "Jump Jet (S)", "Rangefinder +"})
            supplies.items.push_back(&stock(name));
        for (const std::string type : {"Hunchback HBK-4G", "Locust LCT-1V", "Atlas AS7-D", "Catapult CPLT-C1"}) {
            const Plan plan = lances("{'type': '" + type + "'}", "{'type': 'Orion ON1-K'}");
            const std::vector<Refit> refits = lab().refits(plan, {0, 0}, supplies);
            QVERIFY(refits.size() >= 3);
            for (const Refit& refit : refits) {
                Plan changed = plan;
                changed.row({0, 0}) = refit.row;
                complete(changed, gameOf(plan), known);
                QCOMPARE(warningsOf(changed), QString());
            }
        }
    }

    void aReleasedPilotKeepsItsFiguresAndANewOneIsARegular()
    {
        const auto chance = [](const std::string& fields) {
            const Plan plan = lances(post("'PPC'", fields), post(""), "'range': 200");
            return measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "hitChance");
        };
        // Gunnery 1, 4 and 8.
        QCOMPARE(std::tuple(chance(""), chance("'pilot': 'regular'"), chance("'pilot': 'elite'")),
            std::tuple(0.8, 0.85, 0.95));
        QCOMPARE(
            gameNamed("battletech").schema().kindOf(stock("Atlas AS7-D")).startingFields.at("pilot").word(), "regular");
    }
};

MUSTER_SUITE(BattletechLabTest)

} // namespace muster::testing

#include "battletech_lab_test.moc"
