// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/plan_file.h"
#include "tests/support/player.h"
#include "tests/support/sandbox.h"

#include <QtTest>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace {

void snap(muster::testing::Player& player, const QString& name, int tab, int steps = 0)
{
    player.settle();
    player.view().results().setCurrentIndex(tab);
    QTest::qWait(700);
    for (int step = 0; step < steps; ++step)
        player.press(Qt::Key_F8);
    QTest::qWait(100);
    player.window()
        .grab()
        .toImage()
        .convertToFormat(QImage::Format_RGB32)
        .save(QDir(QCoreApplication::arguments().value(1)).filePath(name + u".png"_s));
}

} // namespace

/// muster_pictures FOLDER draws the manual's pictures from the real window.
int main(int argc, char* argv[])
{
    const muster::testing::Sandbox sandbox(argc, argv);
    muster::testing::Player player;
    snap(player, u"range"_s, 0);
    snap(player, u"damage"_s, 1);
    snap(player, u"odds"_s, 2);
    snap(player, u"replay"_s, 3, 90);
    muster::testing::Player raider(muster::readPlan(muster::readFile(u":/examples/ogame-raid.muster"_s), {}).plan);
    snap(raider, u"fleet"_s, 2);
    return 0;
}
