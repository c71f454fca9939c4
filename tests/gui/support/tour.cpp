// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/gui/support/tour.h"

#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/support/waiting.h"

#include <QtTest>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {

void addRowForEachGame()
{
    QTest::addColumn<QString>("example");
    for (const Game* game : allGames())
        QTest::newRow(game->schema().id.c_str()) << toQt("example:" + examplesOf(*game).front().name);
}

void tour(Player& player, const std::function<void(QWidget&)>& look)
{
    const auto lookAround = [&](bool waits) {
        QTest::qWait(1);
        if (waits)
            QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(1);
        // Each level of layouts asks the next in turn, and no job may deliver between that and the look.
        for (int level = 0; level < 16; ++level)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (QWidget* widget : player.window().findChildren<QWidget*>()) {
            if (widget->isVisible())
                look(*widget);
        }
    };
    // A rough verdict fills every view as well as a fine one.
    if (!comesTrue([&] { return player.view().forecast().isCurrent(); }))
        qFatal("No verdict came");
    player.view().forecast().stop();

    player.view().document().select({0, 0});
    for (QTabWidget* tabs : player.view().findChildren<QTabWidget*>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            lookAround(tabs == &player.view().results() && tab + 1 < tabs->count());
        }
    }
    for (auto* page : player.view().findChildren<QToolButton*>(QRegularExpression(u"^advicePage"_s))) {
        page->click();
        lookAround(false);
    }
}

} // namespace muster::testing
