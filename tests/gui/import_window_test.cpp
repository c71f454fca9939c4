// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "models/formats/files.h"
#include "models/formats/import/merging.h"
#include "models/formats/import/preview.h"
#include "models/formats/wording.h"
#include "tests/gui/support/player.h"
#include "tests/support/suite.h"
#include "widgets/import/import_dialog.h"

#include <QSemaphore>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

class ImportWindowTest : public QObject
{
    Q_OBJECT

    static constexpr const char* report
        = "Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\nFleets\nDefence\nRocket Launcher 7\n";

private slots:
    void theCatalogueIsInSightBeforeAnyImport()
    {
        Player player;
        const QTreeView& tree = *player.find("catalogueSearch").parentWidget()->findChild<QTreeView*>();
        QVERIFY(tree.visualRect(tree.model()->index(0, 0)).height() >= tree.fontMetrics().height());
    }

    void aReportGoesStraightIn()
    {
        Player player;
        writeFile(player.path(u"tern.txt"_s), report);
        player.window().open({player.path(u"tern.txt"_s)});
        COMPARE_EVENTUALLY(player.plan().game, "ogame");
        QCOMPARE(player.plan().row({1, 0}).count, 7);
    }

    void aFolderWithAStrayFileAsksFirst()
    {
        Player player;
        QVERIFY(QDir().mkpath(player.path(u"scans/old"_s)));
        writeFile(player.path(u"scans/old/tern.txt"_s), report);
        writeFile(player.path(u"scans/shopping.txt"_s), "milk");
        player.window().open({player.path(u"scans"_s)});
        VERIFY_EVENTUALLY(player.window().findChild<ImportDialog*>()->preview().game);
        VERIFY_CONTAINS(player.read("importSummary"), "1 added");
        player.find<QTabWidget>("importLists").setCurrentIndex(player.find<QTabWidget>("importLists").count() - 1);
        QCOMPARE(cellAt(player.find<QTableView>(), 0, 0), u"shopping.txt"_s);
        QCOMPARE(player.plan().game, "combine");
        QTest::mouseClick(&player.find("import"), Qt::LeftButton);
        QCOMPARE(player.plan().row({1, 0}).count, 7);
    }

    void aPastedTableIsRemappedImportedAndUndone()
    {
        Player player;
        QApplication::clipboard()->setText(u"Name\tSchuss\tCost\n<b>Flinte</b>\t4\t1.200\n"_s);
        player.press(QKeySequence::Paste);
        VERIFY_EVENTUALLY(player.window().findChild<ImportDialog*>()->isVisible());
        player.choose("subject", u"Weapons"_s);
        VERIFY_EVENTUALLY(player.find("import").isEnabled());
        player.choose("column:Schuss", u"Max hits"_s);
        VERIFY_EVENTUALLY(player.find("import").isEnabled());
        VERIFY_CONTAINS(player.read("importSummary"), "1 added, 0 changed, 0 the same, 0 skipped");
        QTest::mouseClick(&player.find("import"), Qt::LeftButton);
        QVERIFY(
            (player.view().document().findEntry("<b>Flinte</b>")->fields == fieldsOf({{"hits", 4}, {"cost", 1200}})));
        player.view().document().undoStack().undo();
        QVERIFY(!player.view().document().findEntry("<b>Flinte</b>"));
    }

    void aSharedPlanShowsItsDifferencesAndUpdatesEitherSide()
    {
        Player player;
        Entry rifle = *player.view().document().findEntry("A295");
        rifle.fields.set("hits", 2);
        storeEntry(player.view().document(), rifle, {});
        player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
        for (const auto& [button, hits] : {std::pair("updatePlan", 6), {"updateCatalogue", 2}}) {
            player.press(QKeySequence::Paste);
            QVERIFY(!player.view().document().isModified());
            auto& bar = player.find("discrepancyBar");
            player.find<QPushButton>("showDiscrepancies").click();
            QCOMPARE(cellAt(player.find<QTableView>(), 0, 2), u"Max hits 6 → 2"_s);
            player.find<QPushButton>(button).click();
            player.press(Qt::Key_Escape);
            QVERIFY(!bar.isVisible());
            QCOMPARE(player.plan().entry("A295").fields.find("hits")->number(), hits);
            QCOMPARE(player.collection()
                         .catalogue(player.view().document().game())
                         .find("A295")
                         ->fields.find("hits")
                         ->number(),
                hits);
        }
    }

    void cancelStopsTheReading()
    {
        Player player;
        ImportDialog dialog(&player.window());
        const auto stopped = std::make_shared<std::atomic_bool>();
        dialog.read([stopped](const ImportWatch& watch, const ImportChoices& /*choices*/) {
            QSemaphore asked;
            const std::stop_callback onStop(watch.stop, [&] { asked.release(); });
            asked.acquire();
            *stopped = true;
            return ImportPreview();
        });
        VERIFY_EVENTUALLY(dialog.isVisible());
        player.press(Qt::Key_Escape);
        VERIFY_EVENTUALLY(*stopped);
        QCOMPARE(dialog.result(), QDialog::Rejected);
    }

    void entriesArePreviewedAppliedAndUndoneAsOne()
    {
        Player player;
        Document& document = player.view().document();
        const Game& game = document.game();
        const auto weapon = std::ranges::find(player.plan().catalogue, "weapon", &Entry::kind);
        Entry changed = *weapon;
        const Entry before = changed;
        changed.fields.set("hits", 9);
        Findings findings{.entries = {changed, {.kind = "armour", .name = "Tin hat"},
                              {.kind = "armour", .name = "Paper hat", .fields = fieldsOf({{"armour", -1}})}}};
        const ImportRequest request{game, player.collection().catalogue(game)};
        keepSoundEntries(request, findings);
        const ImportPreview preview = previewOf(request, findings);
        VERIFY_CONTAINS(say(preview.summary), "1 added, 1 changed, 0 the same, 1 skipped");
        VERIFY_CONTAINS(say(preview.changed.rows.at(0).cells.back()), "→ 9");

        applyImport(document, preview.findings.entries, {});
        QCOMPARE(player.plan().entry(before.name).fields.find("hits")->number(), 9);
        QCOMPARE(player.collection().library().entries("combine").size(), 2U);
        document.undoStack().undo();
        QVERIFY(player.plan().entry(before.name) == before);
        QVERIFY(player.collection().library().entries("combine").empty());
        document.undoStack().redo();
        QVERIFY(document.findEntry("Tin hat"));
    }
};

MUSTER_SUITE(ImportWindowTest)

} // namespace muster::testing

#include "import_window_test.moc"
