// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/document.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"
#include "widgets/map/map_view.h"

#include <QComboBox>
#include <QSlider>

using namespace Qt::StringLiterals;

namespace muster::testing {

class EmpireWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void aFightAgainstACybertronIsSetUpWatchedAndPrinted()
    {
        Player player(spacePlan(geNext, {}, {}));
        player.view().document().select({1});
        player.add(u"Cyber-Destroyer"_s);
        player.view().document().select({0});
        player.add(u"Monitor"_s);
        player.enter("phaser", u"12"_s);
        player.choose("doctrine", u"Stand off"_s);
        VERIFY_CONTAINS(player.read("doctrine.steps"), "Keep the fighting distance");
        QVERIFY(player.settle());
        VERIFY_CONTAINS(player.read("verdict"), "Win");

        player.press(Qt::CTRL | Qt::Key_1);
        auto& map = player.find<MapView>();
        const QPoint from = map.camera().toScreen(map.picture().counters.front().at).toPoint();
        QTest::mousePress(&map, Qt::LeftButton, {}, from);
        QTest::mouseMove(&map, from + QPoint(60, 0));
        QTest::mouseRelease(&map, Qt::LeftButton, {}, from + QPoint(60, 0));
        QVERIFY(player.plan().settings.find("range")->number() < 10'000);
        QVERIFY(player.settle());

        player.press(Qt::CTRL | Qt::Key_6);
        auto& scrubber = player.find<QSlider>();
        VERIFY_EVENTUALLY(scrubber.maximum() > 10);
        scrubber.setFocus();
        player.press(Qt::Key_End);
        QCOMPARE(player.find<MapView>().picture().tracks.size(), 2U);

        player.press(QKeySequence::Print);
        QVERIFY(player.saveReportAs(u"fight.pdf"_s));
        const QString paper = textOfPdf(player.path(u"fight.pdf"_s));
        for (const char* part : {"Monitor: Stand off", "Cyber-Destroyer: flown by the game", "Phaser, mark 12",
                 "The odds depend on the doctrines"})
            VERIFY_CONTAINS(paper, part);
    }

    void theEditionIsChosenBesideTheVerdict()
    {
        Player player(spacePlan(classic, {"{'type': 'Destroyer'}"}, {idle()}));
        player.choose("edition", u"ge-next"_s);
        QCOMPARE(player.plan().entry("Destroyer").scope, "next");
        player.find<QComboBox>("edition").setFocus();
        player.press(QKeySequence::Undo);
        QCOMPARE(player.find<QComboBox>("edition").currentText(), u"classic"_s);
    }
};

MUSTER_SUITE(EmpireWindowTest)

} // namespace muster::testing

#include "empire_window_test.moc"
