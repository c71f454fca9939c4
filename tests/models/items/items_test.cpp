// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/tables.h"
#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/wording.h"
#include "models/items/catalogue_model.h"
#include "models/items/library_model.h"
#include "models/items/log_model.h"
#include "models/items/roles.h"
#include "models/items/roster_model.h"
#include "models/items/table_model.h"
#include "models/plan/edits.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace Qt::StringLiterals;

namespace muster::testing {

class ItemsTest : public QObject
{
    Q_OBJECT

    static void editAtRandom(Document& document)
    {
        const auto below = [](std::size_t count) {
            return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
        };
        const Plan plan = document.plan();
        std::vector<RowRef> places = plan.rows();
        for (int group = 0; group < std::ssize(plan.groups); ++group)
            places.push_back({group});
        if (places.empty()) {
            addEmptyGroup(document, Side::Defender);
            return;
        }
        const RowRef ref = places[below(places.size())];
        const RowRef other = places[below(places.size())];
        const std::vector<std::string> ids{plan.idOf(ref)};
        document.select(ref);
        const std::vector<std::function<void()>> edits{
            [&] { addEntry(document, std::string(document.entries()[below(document.entries().size())]->name), ref); },
            [&] { removeSelected(document, ids); },
            [&] { toggleBench(document, ids); },
            [&] { shift(document, ref, below(2) == 0 ? -1 : 1); },
            [&] { paste(document, readPlan(copyOf(document, ids), {}).plan, other); },
            [&] { setSetting(document, "range", below(20)); },
            [&] { setSetting(document, "squaresDown", below(20)); },
            [&] { document.edit(u"Swap"_s, swapSides); },
            [&] { document.edit(u"Move"_s, [&](Plan& changed) { moveRows(changed, ids, other); }); },
            [&] {
                storeEntry(document, {.kind = "weapon", .name = "Own " + std::to_string(document.undoStack().count())},
                    "A295");
            },
        };
        edits[below(edits.size())]();
    }

    QTemporaryDir m_folder;
    Collection m_collection{m_folder.filePath(u"library.sqlite"_s)};

private slots:
    void undoAndRedoRetraceEveryEdit()
    {
        QVERIFY(rc::check([this] {
            const Plan start = arbitrarySquads();
            Document document(start, gameOf(start), m_collection);
            RosterModel roster(document);
            const QAbstractItemModelTester tester(&roster);
            std::vector<Plan> history{document.plan()};
            for (int edit = 0; edit < 12; ++edit) {
                editAtRandom(document);
                history.resize(document.undoStack().count());
                history.push_back(document.plan());
            }
            RC_ASSERT(static_cast<bool>(readPlan(writePlan(document.plan()), {}).plan == document.plan()));
            for (int step = document.undoStack().count(); step >= 0; --step) {
                document.undoStack().setIndex(step);
                RC_ASSERT(static_cast<bool>(document.plan() == history[step]));
            }
            RC_ASSERT(!document.isModified());
            document.undoStack().setIndex(document.undoStack().count());
            RC_ASSERT(static_cast<bool>(document.plan() == history.back()));
        }));
    }

    void typingANumberIsOneStep()
    {
        Document document(fullSquads(), gameOf(fullSquads()), m_collection);
        for (const int range : {1, 12, 3})
            setSetting(document, "range", range);
        QCOMPARE(document.undoStack().count(), 1);
        setSetting(document, "range", 7);
        QCOMPARE(document.undoStack().count(), 0);
    }

    void equipmentGoesWhereAPlayerWouldPutIt()
    {
        Document document(squads("{'type': 'Rifleman'}, {'type': 'Rancor'}", ""), gameOf(fullSquads()), m_collection);
        for (const char* item :
            {"A295", "DL-44", "DL-44", "Tactical Helmet", "Flak Jacket", "Kinetic Armour", "Abyssin"})
            QVERIFY(addEntry(document, item, {0, 0}).empty());
        const Row& row = document.plan().row({0, 0});
        QVERIFY((row.equipment
            == Equipment{{"primary", {"A295"}}, {"secondary", {"DL-44", "DL-44"}}, {"head", {"Tactical Helmet"}},
                {"chest", {"Kinetic Armour"}}}));
        QCOMPARE(row.fields.find("race")->word(), "Abyssin");
        QVERIFY(!document.plan().findEntry("Flak Jacket"));
        QVERIFY(!addEntry(document, "Flak Jacket", {0, 1}).empty());
    }

    void dropsAddAndMove()
    {
        Document document(squads("{'type': 'Veteran'}, {'type': 'Recruit'}", ""), gameOf(fullSquads()), m_collection);
        RosterModel roster(document);
        CatalogueModel catalogue(document);
        const QAbstractItemModelTester tester(&catalogue);
        const auto drop = [&](QMimeData* dragged, int row, RowRef parent) {
            roster.dropMimeData(
                std::unique_ptr<QMimeData>(dragged).get(), Qt::CopyAction, row, 0, roster.indexOf(parent));
        };
        catalogue.setSearch(u"wampa"_s);
        drop(catalogue.mimeData({catalogue.bestMatch()}), -1, {1});
        catalogue.setSearch(u"dl44"_s);
        drop(catalogue.mimeData({catalogue.bestMatch()}), -1, {0, 1});
        drop(roster.mimeData({roster.indexOf({0, 1})}), 0, {1});
        QCOMPARE(document.plan().groups[0].units.size(), 1U);
        QCOMPARE(document.plan().row({1, 0}).equipment.at("secondary").front(), "DL-44");
        QCOMPARE(document.plan().row({1, 1}).type, "Wampa");
    }

    void theLibraryModelFollowsTheLibrary()
    {
        LibraryModel model(m_collection, gameOf(fullSquads()));
        const QAbstractItemModelTester tester(&model);
        m_collection.change([](Library& library) {
            library.add(Shelf::Plans, u"Ridge"_s, fullSquads(), {u"raid"_s});
            library.add(Shelf::Groups, u"Alpha"_s, fullSquads());
        });
        QCOMPARE(model.rowCount(), 2);
        model.setSearch(u"raid"_s);
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, 0, model.index(0, 0)).data().toString(), u"Ridge"_s);
    }

    void anUnsoundEntryCostsOnlyItself()
    {
        const QTemporaryDir folder;
        Collection collection(folder.filePath(u"library.sqlite"_s));
        const Game& game = gameOf(fullSquads());
        const Entry pike{.kind = "weapon", .name = "Pike"};
        const Entry guard{.kind = "npc", .name = "Warden", .equipment = {{"primary", {"Pike"}}}};
        const auto before = collection.snapshot(game);
        collection.exchange("combine", {}, {pike, guard, {.kind = "weapon", .name = "Cudgel"}});
        QVERIFY(collection.catalogue(game).find("Warden") && !before->find("Warden"));

        collection.exchange("combine", {pike}, {});
        QVERIFY(collection.catalogue(game).find("Cudgel") && !collection.catalogue(game).find("Warden"));
        VERIFY_CONTAINS(say(collection.fault()), "Warden: The catalogue has no “Pike”.");

        collection.exchange("combine", {}, {pike});
        QVERIFY(collection.catalogue(game).find("Warden"));
        QVERIFY(collection.fault().empty());
    }

    void tablesSortByValueAndShade()
    {
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable({.columns = {{}, {.shaded = true}},
            .rows = {{{std::string("a"), 9}, Side::Attacker}, {{std::string("b"), 36}, Side::Defender},
                {{std::string("c"), 18}, Side::Attacker}}});
        model.sort(1, Qt::DescendingOrder);
        QCOMPARE(model.sourceRow(model.index(0, 0)), 1);
        QCOMPARE(model.index(2, 1).data(ShadeRole).toDouble(), 0.25);
        model.setSide(Side::Attacker);
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, 0).data().toString(), u"c"_s);
    }

    void theLogIsRoundsOfVolleysOfShots()
    {
        const Plan plan
            = squads("{'type': 'Veteran', 'count': 2}", "{'type': 'Recruit', 'hp': 999}", "'range': 7, 'rounds': 2");
        const auto replay = std::make_shared<const Replay>(plan, gameOf(plan).prepare(plan), 1, 0);
        LogModel model;
        const QAbstractItemModelTester tester(&model);
        model.show(replay, std::make_shared<Outline>(*replay));
        const QModelIndex round = model.index(0, 0);
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.rowCount(round), 3);
        QCOMPARE(model.rowCount(model.index(0, 0, round)), 3);
        QCOMPARE(model.index(0, 1, model.index(0, 0, round)).data().toString(), u"< 92.0"_s);
        for (int event = 0; event < replay->size(); ++event)
            QCOMPARE(model.eventAt(model.indexOfEvent(event)), event);

        model.show(replay, std::make_shared<Outline>(LogFilter{.search = u"veteran 1:"_s}.apply(*replay)));
        QCOMPARE(model.rowCount(), 2);
        VERIFY_CONTAINS(model.index(0, 0, model.index(1, 0)).data().toString(), "Veteran 1:");
    }

    void aJobDropsStaleAnswers()
    {
        Job job;
        QSemaphore delivered;
        QList<int> heard;
        for (const int request : {1, 2}) {
            job.start([&, request](const Job::Context& context) {
                context.deliver([&, request] { heard << request; });
                delivered.release();
            });
            delivered.acquire();
        }
        VERIFY_EVENTUALLY(!job.isRunning());
        QCOMPARE(heard, QList{2});

        const QSignalSpy failures(&job, &Job::failed);
        job.start([](const Job::Context&) { throw std::runtime_error("out of luck"); });
        COMPARE_EVENTUALLY(failures.size(), 1);
    }

    void workThatWaitsForThePaintCanBeOvertaken()
    {
        Job job;
        QList<int> heard;
        const auto ask = [&](int request) {
            job.startAfterPainting(
                [&, request](const Job::Context& context) { context.deliver([&, request] { heard << request; }); });
        };
        ask(1);
        job.cancel();
        handleEvents();
        QVERIFY(!job.isRunning());
        ask(2);
        ask(3);
        VERIFY_EVENTUALLY(!job.isRunning());
        QCOMPARE(heard, QList{3});
    }

    void theForecastFollowsEdits()
    {
        Document document(squads("{'type': 'Veteran'}", "{'type': 'Recruit'}"), gameOf(fullSquads()), m_collection);
        Forecast forecast(document);
        forecast.setWanted(true);
        VERIFY_EVENTUALLY(forecast.isSettled());
        VERIFY_NEAR(forecast.answer()->odds.chance(Outcome::Attacker).p, 0.7894, 0.006);
        document.edit(u"Swap"_s, swapSides);
        QVERIFY(!forecast.isCurrent());
        VERIFY_EVENTUALLY(forecast.isSettled());
        VERIFY_NEAR(forecast.answer()->odds.chance(Outcome::Defender).p, 0.7894, 0.006);
    }
};

MUSTER_SUITE(ItemsTest)

} // namespace muster::testing

#include "items_test.moc"
