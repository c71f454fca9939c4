// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_file.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

class LanceWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditInTheLabRepaintsOnlyWhatItChanges()
    {
        class PaintCounter final : public QObject
        {
        public:
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                paints += event->type() == QEvent::Paint ? 1 : 0;
                return false;
            }
            int paints = 0;
        };
        Player player(openExample("battletech-fog").plan);
        player.view().showLab();
        VERIFY_EVENTUALLY(player.view().forecast().isCurrent());
        handleEvents();
        PaintCounter ofSearch;
        PaintCounter ofVerdict;
        player.find("catalogueSearch").installEventFilter(&ofSearch);
        player.find("verdict").installEventFilter(&ofVerdict);
        player.view().document().edit({}, [](Plan& plan) { plan.row({0, 0}).fields.set("armor.head", 7); });
        VERIFY_EVENTUALLY(player.view().forecast().isCurrent());
        handleEvents();
        QVERIFY(ofVerdict.paints > 0);
        QCOMPARE(ofSearch.paints, 0);
    }

    void aHunchbackIsStrippedAndRefitted()
    {
        const Plan stock = lances("{'type': 'Hunchback HBK-4G'}", "");
        Player player(stock);
        const auto carried
            = [&](const char* part) { return player.plan().equipmentOf(player.plan().row({0, 0}))[part]; };
        const auto mount = [&](const char* part, const QString& name) {
            player.find(part).setFocus();
            player.type(name.left(1));
            QWidget* search = QApplication::activePopupWidget()->focusWidget();
            QTest::keyClicks(search, name.mid(1));
            QTest::keyClick(search, Qt::Key_Return);
        };
        player.press(Qt::CTRL | Qt::Key_K);
        player.view().findChild<QAction*>(u"pinFit"_s)->trigger();
        player.view().findChild<QAction*>(u"shortcut.strip"_s)->trigger();
        QVERIFY(carried("rightTorso").empty());
        mount("equipment.rightTorso", u"AC/10"_s);
        VERIFY_EVENTUALLY(player.find("bay.rightTorso").toolTip().contains(u"no ammunition"));
        mount("equipment.leftLeg", u"AC/10 Ammo"_s);
        VERIFY_EVENTUALLY(!player.find("bay.rightTorso").toolTip().contains(u"no ammunition"));
        player.press(Qt::Key_Plus);
        QCOMPARE(carried("leftLeg"), std::vector<std::string>(2, "AC/10 Ammo"));
        player.view().findChild<QAction*>(u"shortcut.maxArmor"_s)->trigger();
        QCOMPARE(player.plan().row({0, 0}).fields.at("armor.centerTorso").number(), 160);
        const auto& figures = player.find<QAbstractItemView>("fitFigures");
        COMPARE_EVENTUALLY(cellAt(figures, 0, 1) + u' ' + cellAt(figures, 0, 2), u"60 170"_s);
        for (int edit = 0; edit < 5; ++edit)
            player.press(QKeySequence::Undo);
        QVERIFY(player.plan().row({0, 0}) == stock.row({0, 0}));
    }

    void aNightFightIsChangedAndPrinted()
    {
        Plan plan = openExample("battletech-ambush").plan;
        plan.settings.set("rounds", 3);
        Player player(plan);
        QVERIFY(player.settle());
        player.view().reveal(Place::setting("light"));
        player.view().results().setCurrentWidget(player.view().findChild<QTabBar*>(u"chartSwitch"_s)->parentWidget());
        VERIFY_EVENTUALLY(player.read("findings").contains(u"They see you first"));
        const QString atNight = player.read("findings");
        player.choose("light", u"Day"_s);
        VERIFY_EVENTUALLY(player.read("findings") != atNight);
        player.press(QKeySequence::Undo);
        COMPARE_EVENTUALLY(player.read("findings"), atNight);
        QCOMPARE(player.find<ChartView>().chart().strips.size(), 2U);

        player.view().reveal(Place::force({0, 0}, "gunnery"));
        player.add(u"Night vision"_s);
        QCOMPARE(player.plan().equipmentOf(player.plan().row({0, 0}))["centerTorso"].back(), "Night vision");
        QVERIFY(player.settle());

        player.press(QKeySequence::Print);

        QVERIFY(player.saveReportAs(u"night.pdf"_s));
        const QString paper = textOfPdf(player.path(u"night.pdf"_s));
        VERIFY_CONTAINS(paper, "Night ambush at the treeline");
        VERIFY_CONTAINS(paper, "Lie in wait");
    }
};

MUSTER_SUITE(LanceWindowTest)

} // namespace muster::testing

#include "lance_window_test.moc"
