// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_file.h"
#include "tests/gui/support/player.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

class LanceWindowTest : public QObject
{
    Q_OBJECT

private slots:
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
