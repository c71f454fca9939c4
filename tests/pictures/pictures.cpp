// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/sheets.h"
#include "models/formats/wording.h"
#include "tests/gui/support/player.h"
#include "tests/support/sandbox.h"
#include "widgets/report/paper.h"

#include <QApplication>
#include <QtTest>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace {

using muster::testing::Player;

void save(const QImage& image, const QString& name)
{
    image.convertToFormat(QImage::Format_RGB32)
        .save(QDir(QCoreApplication::arguments().value(1)).filePath(name + u".png"_s));
}

void waitForJobs()
{
    for (int turn = 0; turn < 3; ++turn) {
        QTest::qWait(250);
        QThreadPool::globalInstance()->waitForDone();
    }
    QTest::qWait(250);
}

void snap(Player& player, const QString& name, int tab, const QKeySequence& step = {}, int steps = 0)
{
    player.settle();
    player.view().results().setCurrentIndex(tab);
    waitForJobs();
    for (int taken = 0; taken < steps; ++taken)
        player.press(step);
    waitForJobs();
    save(player.window().grab().toImage(), name);
}

void snapExample(const QString& example, const QString& name, int tab, const QKeySequence& step = {}, int steps = 0)
{
    Player player({u"example:"_s + example});
    snap(player, name, tab, step, steps);
}

void snapWorkshop()
{
    Player player({u"example:combine-ambush"_s});
    muster::Document& document = player.view().document();
    document.edit({}, [](muster::Plan& plan) {
        plan.explorer.drawn = {"A295", "A280", "E-11", "Bowcaster", "DLT-20a", "Relby K-23"};
        plan.stock = {
            {"A295", 12}, {"A280", 2}, {"Bowcaster", 1}, {"Flak Jacket", 12}, {"Kinetic Armour", 3}, {"Relby K-23", 4}};
    });
    player.view().toggleWideResults();
    snap(player, u"explorer"_s, 5);
    player.view().showStock();
    document.select({0, 1});
    player.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    player.press(Qt::CTRL | Qt::Key_T);
    snap(player, u"grid"_s, 0);
}

void snapTargets()
{
    Player player({u"example:ogame-evening"_s});
    player.view().showTargets(12, {});
    player.find<QPushButton>("fillSlots").click();
    snap(player, u"targets"_s, player.view().results().currentIndex());
}

/// Its first page.
void snapSheet(muster::SheetKind sheet, const QString& name)
{
    Player player({u"example:combine-ambush"_s});
    player.settle();
    const muster::Document& document = player.view().document();
    const muster::Paper paper(muster::composeReport({document.whole(),
                                  std::make_shared<const muster::Odds>(player.view().forecast().answer()->odds),
                                  document.advisor(1), sheet, muster::usualSections(sheet, document.game())}),
        QPageSize(QPageSize::A4));
    QImage image(paper.pageSize().toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paper.paint(painter, 1);
    save(image, name);
}

} // namespace

/// muster_pictures FOLDER draws the manual's pictures from the real window.
int main(int argc, char* argv[])
{
    const muster::testing::Sandbox sandbox(argc, argv, muster::testing::Sandbox::make<QApplication>);
    muster::useTheme(muster::Theme::Light);
    {
        Player player({u"example:combine-ambush"_s});
        snap(player, u"range"_s, 0);
        snap(player, u"damage"_s, 1);
        snap(player, u"odds"_s, 2);
        snap(player, u"replay"_s, 3, Qt::Key_F8, 90);
        snap(player, u"advice"_s, 4);
    }
    snapWorkshop();
    snapSheet(muster::SheetKind::Brief, u"brief"_s);
    snapSheet(muster::SheetKind::Roster, u"roster"_s);
    snapExample(u"ogame-allies"_s, u"fleet"_s, 0);
    snapTargets();
    snapExample(u"planets4-assault"_s, u"modes"_s, 0);
    snapExample(u"empire-minefield"_s, u"galaxy"_s, 0);
    snapExample(u"battletech-spotter"_s, u"lab"_s, 2);
    muster::useTheme(muster::Theme::Dark);
    Player lances({u"example:battletech-ambush"_s});
    snap(lances, u"lances"_s, 5, Qt::SHIFT | Qt::Key_F8, 7);
    return 0;
}
