// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/story.h"
#include "models/formats/wording.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace Qt::StringLiterals;

namespace muster::testing {

class StoryTest : public QObject
{
    Q_OBJECT

    /// Empty where the table has no such column.
    static QString under(const Table& table, std::size_t row, const char* heading)
    {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (say(table.columns[column].label) == QString::fromUtf8(heading))
                return say(table.rows.at(row).cells[column]);
        }
        return {};
    }

private slots:
    void aKillIsCreditedAndWhatWasTooMuchIsOverkill()
    {
        const Plan plan = squads("{'type': 'Veteran', 'name': 'Ada', 'hp': 9000, 'equipment': {'primary': 'Cannon'}}",
            "{'type': 'Recruit', 'name': 'Bo', 'hp': 30, 'equipment': {'chest': []}}", "'range': 7, 'rounds': 100",
            "{'kind': 'weapon', 'name': 'Cannon', 'minDamage': 500, 'maxDamage': 500, 'firepower': 20, 'hits': 1, 'optimumRange': 7, 'dropOff': 5},");
        const Replay replay = replayOf(plan);
        const Story story = storyOf(plan, replay);
        double blow = 0;
        for (int index = 0; index + 1 < replay.size(); ++index) {
            if (replay.event(index).actor == 0 && replay.kind(index).id == "hit")
                blow = say(replay.describe(index).columns.back()).toDouble();
        }
        QVERIFY(blow >= 500);
        QCOMPARE(under(story.units, 0, "Dealt"), u"30");
        QCOMPARE(under(story.units, 0, "Overkill").remove(u',').toDouble(), blow - 30);
        QCOMPARE(under(story.units, 0, "Kills"), u"1");
        QCOMPARE(under(story.units, 1, "Taken"), u"30");
        VERIFY_CONTAINS(under(story.units, 1, "Fate"), "to Ada");
        QCOMPARE(under(story.rounds, story.rounds.rows.size() - 1, "Who fell to whom"), u"Bo to Ada");
        QCOMPARE(story.fallen.size(), 1U);
    }

    void aFleetsLossesAreCountedByType()
    {
        // A Deathstar's 200,000 destroy a probe with each shot, and a probe cannot scratch it.
        const Plan plan = ogamePlan({{214, 1}}, {{210, 3}});
        const Story story = storyOf(plan, replayOf(plan));
        const std::size_t last = story.rounds.rows.size() - 1;
        QCOMPARE(under(story.rounds, last, "Attackers left"), u"1");
        QCOMPARE(under(story.rounds, last, "Defenders left"), u"0");
        QCOMPARE(under(story.units, 0, "Kills"), u"3");
        QCOMPARE(under(story.units, 1, "Lost"), u"3");
        QCOMPARE(under(story.units, 1, "Fate"), u"to Deathstar");
    }

    void whatOneSideDealsTheOtherTakes()
    {
        QVERIFY(rc::check([] {
            const Plan plan = arbitrarySquads();
            RC_PRE(plan.fielded(Side::Attacker) > 0 && plan.fielded(Side::Defender) > 0);
            const Story story = storyOf(plan, replayOf(plan));
            std::array<double, 2> balance{};
            for (std::size_t row = 0; row < story.units.rows.size(); ++row) {
                const Side side = story.units.rows[row].side.value_or(Side::Attacker);
                balance[indexOf(side)] += under(story.units, row, "Dealt").remove(u',').toDouble();
                balance[indexOf(opposite(side))] -= under(story.units, row, "Taken").remove(u',').toDouble();
            }
            RC_ASSERT(balance[0] == 0 && balance[1] == 0);
        }));
    }
};

MUSTER_SUITE(StoryTest)

} // namespace muster::testing

#include "story_test.moc"
