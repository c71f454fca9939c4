// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/stock_import.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class StockImportTest : public QObject
{
    Q_OBJECT

    static StockFindings stockOf(const QByteArray& bytes, const char* game = "combine")
    {
        const ImportWatch unwatched;
        return importStock(
            {gameNamed(game), builtInCatalogue(gameNamed(game)), unwatched}, std::array{ImportFile{"list", bytes}});
    }

private slots:
    void aListReadsAsPeopleWriteIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text : {"3 A295\n1200 Relby K-23", "3 × a295\r\n1,200x relby k-23\r\n",
                 "A295 x3\nRelby K-23: 1.2k", "- 3 A295\n\n- 1 200 Relby K-23", "A295\t3\nRelby K-23\t1200",
                 "3;A295\n1200;Relby K-23", "A295\nA295\nA295\n1200 Relby K-23", "3 A295, 1200 Relby K-23",
                 "\xEF\xBB\xBFMy armoury\nName,Price,Owned\nA295,900,3\nA280,5,\n\"Relby K-23\",1,\"1,200\"",
                 "<table><tr><th>Count<th>Item<tr><td>3<td>A295<tr><td>1200<td>Relby K-23</table>"})
            QTest::newRow(QByteArray(text).simplified().left(40)) << QByteArray(text);
    }

    void aListReadsAsPeopleWriteIt()
    {
        QFETCH(QByteArray, text);
        const StockFindings found = stockOf(text);
        QCOMPARE(say(Text::join(found.faults)), QString());
        QCOMPARE(found.owned.stock, (StockList{{"A295", 3}, {"Relby K-23", 1200}}));
    }

    void aBadLineIsNamedAndTheRestIsKept()
    {
        const StockFindings found = stockOf("3 A295\n2 Bowcastor\nA280\t-4\n2.5 E-11");
        QCOMPARE(found.owned.stock, (StockList{{"A295", 3}}));
        QCOMPARE(found.faults.size(), 3U);
        VERIFY_CONTAINS(say(found.faults[0]), "Line 2");
        VERIFY_CONTAINS(say(found.faults[0]), "Bowcaster");
        QCOMPARE(stockOf("").faults.size(), 1U);
    }

    void theGamesOwnInventoryIsCounted()
    {
        const auto item = [](int uid, const QByteArray& type) {
            return "<entity><uid>12:" + QByteArray::number(uid)
                + "</uid><entitytype>Item</entitytype><name>Mine</name><type uid='12:179'>" + type + "</type></entity>";
        };
        QCOMPARE(stockOf("<swcapi><entities>" + item(900001, "A295") + item(900002, "A295") + "</entities></swcapi>")
                     .owned.stock,
            (StockList{{"A295", 2}}));
        QCOMPARE(stockOf("Light Fighter\t12.500\nCruiser\t40", "ogame").owned.stock,
            (StockList{{"Cruiser", 40}, {"Light Fighter", 12'500}}));
    }
};

MUSTER_SUITE(StockImportTest)

} // namespace muster::testing

#include "stock_import_test.moc"
