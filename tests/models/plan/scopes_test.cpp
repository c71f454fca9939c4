// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/catalogue.h"
#include "tests/support/suite.h"

namespace muster::testing {

class ScopesTest : public QObject
{
    Q_OBJECT

    static Catalogue fleet()
    {
        Catalogue catalogue;
        catalogue.putAll(
            {{.name = "Frigate", .id = "7", .scope = "old"}, {.name = "Frigate", .id = "9", .scope = "new"},
                {.name = "Barge", .id = "9", .scope = "old"}, {.name = "Planet"}});
        return catalogue;
    }

private slots:
    void namesakesAreToldApartByScope()
    {
        const Catalogue catalogue = fleet();
        QCOMPARE(catalogue.entries().size(), 4U);
        QCOMPARE(catalogue.find("frigate", {"old"})->id, "7");
        QCOMPARE(catalogue.find("frigate", {"new", "old"})->id, "9");
        QCOMPARE(catalogue.find("9", {"old"})->name, "Barge");
        QVERIFY(!catalogue.find("Barge", {"new"}));
        QVERIFY(catalogue.find("Barge", {"new", "old"}));
        QCOMPARE(catalogue.entriesIn({"new"}).size(), 2U);
    }

    void anEntryReplacesOnlyItsOwnScope()
    {
        Catalogue catalogue = fleet();
        catalogue.put({.kind = "refit", .name = "FRIGATE", .scope = "old"});
        QCOMPARE(catalogue.entries().size(), 4U);
        QCOMPARE(catalogue.find("Frigate", {"old"})->kind, "refit");
        QCOMPARE(catalogue.find("Frigate", {"new"})->kind, "");
        catalogue.put({.kind = "mine", .name = "Frigate"});
        QCOMPARE(catalogue.find("Frigate", {"new"})->kind, "mine");
    }
};

MUSTER_SUITE(ScopesTest)

} // namespace muster::testing

#include "scopes_test.moc"
