// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/share_code.h"
#include "models/game/games.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class ShareCodeTest : public QObject
{
    Q_OBJECT

    static Plan sorted(Plan plan)
    {
        std::ranges::sort(plan.catalogue, {}, &Entry::name);
        return plan;
    }

private slots:
    void everyExampleComesBackFromAChat()
    {
        for (const Game* game : allGames()) {
            for (const Example& example : examplesOf(*game)) {
                const Plan plan = openExample(example.name).plan;
                QString code = shareCodeOf(plan, *game);
                QVERIFY2(code.size() < 2000, example.name.c_str());
                const OpenedPlan opened
                    = readShareCode(u"Try this: `"_s + code.insert(70, u"\r\n> "_s) + u"` and tell me"_s, {});
                QVERIFY2(sorted(opened.plan) == sorted(plan), example.name.c_str());
                QVERIFY(opened.warnings.empty());
            }
        }
    }

    void faultsAreNamed()
    {
        const QString code = shareCodeOf(fullSquads(), gameOf(fullSquads()));
        VERIFY_CONTAINS(refusalOf([&] { readShareCode(code.chopped(20), {}); }), "cut short");
        VERIFY_CONTAINS(refusalOf([&] { readPlan("muster2:" + code.mid(8).toLatin1(), {}); }), "newer Muster");
        const QByteArray bomb = "sum" + qCompress(QByteArray(9 << 20, ' '));
        VERIFY_CONTAINS(refusalOf([&] { readPlan("muster1:" + bomb.toBase64(), {}); }), "limit of 8 MB");
        QCOMPARE(readShareCode(u"muster1:AAAA"_s + code.mid(12), {}).warnings.size(), 1U);
    }
};

MUSTER_SUITE(ShareCodeTest)

} // namespace muster::testing

#include "share_code_test.moc"
