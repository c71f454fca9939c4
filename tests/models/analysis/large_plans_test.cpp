// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/replay.h"
#include "models/formats/output/results.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class LargePlansTest : public QObject
{
    Q_OBJECT

    static Plan large(const char* name)
    {
        return openPlan(QStringLiteral(MUSTER_TEST_DATA "/cases/files/") + QString::fromUtf8(name)).plan;
    }

private slots:
    void aReplayInPartsIsTheWholeReplay()
    {
        std::vector<Plan> plans{squads("{'type': 'Veteran', 'count': 300}", "{'type': 'Veteran', 'count': 300}")};
        for (const Game* game : allGames()) {
            for (const Example& example : examplesOf(*game))
                plans.push_back(openExample(example.name).plan);
        }
        int parts = 0;
        for (const Plan& plan : plans) {
            Value::List events;
            const auto gather
                = [&](const Replay& part) { std::ranges::move(eventRecords(part), std::back_inserter(events)); };
            gather(Replay(plan, gameOf(plan).prepare(plan), 1, 0, {}, [&](const Replay& part) {
                ++parts;
                gather(part);
            }));
            QVERIFY2(events == eventRecords(Replay(plan, gameOf(plan).prepare(plan), 1, 0)), plan.name.c_str());
        }
        QVERIFY(parts > 1);
    }

    void aLongReplayHoldsOneRoundAtATime()
    {
        Plan plan = large("long-replay.muster");
        // Twice the units take the battle past the log's limit.
        for (const RowRef ref : plan.rows())
            plan.row(ref).count *= 2;
        std::size_t seen = 0;
        int largest = 0;
        const Replay last(plan, gameOf(plan).prepare(plan), 1, 0, {}, [&](const Replay& part) {
            seen += part.size();
            largest = std::max(largest, part.size());
        });
        QVERIFY(largest < 100'000);
        QCOMPARE(seen + last.size() - 1, Log::mostEvents);
        VERIFY_CONTAINS(toQt(sentenceOf(last.describe(last.size() - 1).sentence)), "limit of 3,000,000 events");
    }

    void aDamageTableComesInPartsOrNamesItsLimit()
    {
        const Plan plan = large("two-hundred-bases.muster");
        std::size_t rows = 0;
        const auto count = [&](const DamageTable& part) {
            QVERIFY(part.rows.size() <= 500 && !part.isCutShort);
            rows += part.rows.size();
        };
        count(gameOf(plan).views(plan)->damageTable({{}, 500, count}));
        // Each of the 200 bases has at least one kind that fires at each other base.
        QVERIFY(rows >= std::size_t{200} * 199);

        const QString report = sheetText(plan, SheetKind::Full, 2);
        VERIFY_CONTAINS(report, "Only the pairings with the most damage are here");
        VERIFY_CONTAINS(report, "19,900 hostile pairs of bases, and this is worked out up to a limit of 500");
    }
};

MUSTER_SUITE(LargePlansTest)

} // namespace muster::testing

#include "large_plans_test.moc"
