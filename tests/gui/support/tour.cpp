// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/gui/support/tour.h"

#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/support/waiting.h"
#include "widgets/advice/advice_page.h"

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
    const auto hasAnswered = [&] {
        // A first, rough answer fills a page of advice as well as the last.
        for (const auto* page : player.view().findChildren<AdvicePage*>()) {
            if (page->isVisible())
                return page->isCurrent() || !page->isWorking();
        }
        return QThreadPool::globalInstance()->activeThreadCount() == 0;
    };
    const auto lookAround = [&] {
        handleEvents();
        if (!comesTrue(hasAnswered))
            qFatal("A tab never answered");
        handleEvents();
        // No job may deliver between the layout and the look.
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
            lookAround();
        }
    }
    for (auto* page : player.view().findChildren<QToolButton*>(QRegularExpression(u"^advicePage"_s))) {
        page->click();
        lookAround();
    }
}

} // namespace muster::testing
