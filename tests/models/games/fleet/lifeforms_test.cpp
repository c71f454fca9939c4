// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/sweep/variables.h"
#include "models/formats/share_code.h"
#include "models/formats/tables/table_import.h"
#include "models/games/ogame/plan/setup.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class LifeformsTest : public QObject
{
    Q_OBJECT

    using Values = std::vector<std::int64_t>;

    static Plan planOf(const std::string& group)
    {
        return planFrom("{'game': 'ogame', 'groups': [{'name': 'Us', 'side': 'attacker', " + group + "}]}");
    }

    static Values attacksIn(Plan plan)
    {
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        Values attacks;
        for (const fleet::UnitRow& unit : ogame::readSetup(plan).rows)
            attacks.push_back(unit.values[0]);
        return attacks;
    }

    static Plan fromTable(const QByteArray& csv)
    {
        const Game& game = gameOf({.game = "ogame"});
        return importFiles({game, builtInCatalogue(game)}, std::array{ImportFile{"fleet.csv", csv}}).reports.at(0).plan;
    }

    /// As version 0.1 wrote it, with rows of one type that differ. A Bomber and a Battleship each fire 1,000.
    static Plan released()
    {
        return planOf(
            "'units': [{'type': 'Bomber', 'lifeform': {'attack': 0.5, 'fuel': 0.125}}, {'type': 'Bomber', 'lifeform': {'attack': 0.25}},"
            "{'type': 'Bomber'}, {'type': 'Battleship', 'count': 0, 'lifeform': {'attack': '112.5 %'}}]");
    }

private slots:
    void theBonusesOfRowsMoveToTheirGroup()
    {
        Plan plan = released();
        QCOMPARE(attacksIn(plan), (Values{1500, 1250, 1000, 2125}));
        QVERIFY(plan.row({0, 0}).fields.empty() && plan.row({0, 3}).fields.empty());
        plan.groups[0].units = {{.type = "Battleship"}, {.type = "Bomber"}};
        QCOMPARE(attacksIn(plan), (Values{2125, 1500}));
    }

    void theySurviveEveryWayOut()
    {
        Plan plan = released();
        plan.groups[0].fields.set("lifeform.Reaper.hull", 1.125);
        const Game& game = gameOf(plan);
        const Plan copied = excerpt(plan, game, {plan.groups[0].id});
        for (const Plan& back : {readPlan(writePlan(plan), {}).plan, readPlan(writePlan(copied), {}).plan,
                 readShareCode(shareCodeOf(plan, game), {}).plan}) {
            QCOMPARE(back.groups[0].fields, plan.groups[0].fields);
            QCOMPARE(attacksIn(back), (Values{1500, 1250, 1000, 2125}));
        }
        const Plan table = fromTable(rosterCsv(plan, game));
        QCOMPARE(table.groups[0].fields, plan.groups[0].fields);
        QCOMPARE(attacksIn(table), (Values{1500, 1250, 1000}));
    }

    void aReleasedShareCodeKeepsThem()
    {
        const QString code = QStringLiteral(
            "muster1:M39FAAABfnjajY/NCsIwEIRfRfYcxFa85OgLCKIn6SE22xpskpKfgpS8u5tWLCKCp0yGbyaZEWoRRGfbiMAvFYPGOi0C"
            "8IJBKzSZYKeTrs7G3hM1gpLktwWZZmbOnrRXMmsRgqjv6MiJRoU5Udto5tYp63K2Uw3m54CPrxDwzXqXGIRHn5v2Vl+pJ7HvfPkz"
            "X/5XsIUvqsrcPK1cpp1uqJdxEhs08mNclao3fOhkZjEEZVqfP+Zih/6Ig/LKGiIGdFmtigJSegIf7HhF");
        const Plan plan = readShareCode(code, {}).plan;
        QCOMPARE(attacksIn(plan), (Values{1500, 1250, 1000}));
        QCOMPARE(plan.groups[0].fields.at("lifeform.Bomber.attack"), Value(0.5));
    }

    void aTableMayGiveThemByRow()
    {
        Plan plan = fromTable("type,count,lifeform.attack\nBomber,5,0.5\nBattleship,0,0.25\n");
        plan.groups[0].units = {{.type = "Battleship"}, {.type = "Bomber"}};
        QCOMPARE(attacksIn(plan), (Values{1250, 1500}));
    }

    void aSweepStillTurnsARowsBonus()
    {
        Plan plan = released();
        const Variable variable = findVariable(plan, gameOf(plan), "groups.0.units.0.lifeform.attack");
        QCOMPARE(variable.value, Value(0.5));
        variable.set(plan, gameOf(plan), 0);
        QCOMPARE(attacksIn(plan), (Values{1000, 1250, 1000, 2125}));
    }

    void aTypeIsNamedInAnySpellingAndFollowsARenaming()
    {
        Plan plan = planOf(
            "'lifeform': {'211': {'Attack': 0.5}, 'battleship': {'attack': 0.25}}, 'units': [{'type': 'Bomber'}, {'type': 'Battleship'}]");
        QCOMPARE(attacksIn(plan), (Values{1500, 1250}));
        renameEntry(plan, gameOf(plan).schema(), "Bomber", "Bomber Mk. II");
        QCOMPARE(attacksIn(readPlan(writePlan(plan), {}).plan), (Values{1500, 1250}));
    }

    void faultsAreNamed()
    {
        const auto open = [](const std::string& grid) {
            return readPlan(
                jsonFrom("{'game': 'ogame', 'groups': [{'side': 'attacker', 'lifeform': " + grid + "}]}"), {});
        };
        const auto refusal = [&](const std::string& grid) { return refusalOf([&] { open(grid); }); };
        VERIFY_CONTAINS(refusal("{'Bomber': {'attack': -1}}"), "Bomber: Attack cannot be");
        VERIFY_CONTAINS(refusal("{'Bomber': {'weapon': 1}}"), "“weapon” is not known");
        VERIFY_CONTAINS(refusal("{'attack': 1}"), "for each type of unit");
        VERIFY_CONTAINS(refusal("{'Bomber': {'hull': 1}, '211': {'hull': 2}}"), "given twice");
        QCOMPARE(open("{'Bomer': {'hull': 1}}").warnings.size(), 1U);
    }
};

MUSTER_SUITE(LifeformsTest)

} // namespace muster::testing

#include "lifeforms_test.moc"
