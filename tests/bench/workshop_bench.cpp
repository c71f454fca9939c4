// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/equip/equip.h"
#include "models/game/games.h"
#include "models/game/lab.h"
#include "tests/bench/measure.h"
#include "tests/gui/support/player.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/waiting.h"
#include "widgets/explorer/explorer_tab.h"
#include "widgets/explorer/inputs_form.h"

#include <QtWidgets>

namespace muster::testing {
namespace {

/// From a change of Dodge until the list and eight curves are painted. The argument is how many weapons are added.
void explorerFollowsInput(benchmark::State& state)
{
    Plan plan = fullSquads();
    Player player(plan);
    Document& document = player.view().document();
    std::vector<Entry> added(state.range(), plan.entry("A295"));
    for (int number = 0; Entry & entry : added) {
        entry.name = entry.id = "Gun " + std::to_string(++number);
        entry.origin = Origin::Imported;
        entry.fields.set("optimumRange", number % 15);
        entry.fields.set("maxDamage", 30 + number % 47);
    }
    player.collection().exchange(plan.game, {}, added);
    document.annotate({}, [](Plan& edited) {
        edited.explorer.inputs.set(shown::listed, "all");
        edited.explorer.drawn
            = {"A295", "A280", "E-11", "Bowcaster", "DLT-20a", "Relby K-23", "DL-44", "X-45 Sniper Rifle"};
    });
    auto* tab = player.view().findChild<ExplorerTab*>();
    player.view().results().setCurrentWidget(tab);
    player.settle();
    const auto follow = [&] {
        while (!tab->isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        handleEvents();
    };
    follow();
    int turn = 0;
    reportMedians(state, 21, [&]() -> std::map<std::string, double> {
        const double seconds = secondsFor([&] {
            setInput(document, "dodge", 2 + ++turn % 4);
            follow();
        });
        return {{"follow_ms", seconds * 1000}, {"listed", player.find<QTableView>("weapons").model()->rowCount()}};
    });
}

/// From a change of armor, and of a weapon, until the window is painted. The catalogue has 3,000 more mechs, and the
/// odds of the edit before are still being refined.
void labFollowsEdit(benchmark::State& state)
{
    const Plan plan = openExample("battletech-spotter").plan;
    Player player(plan);
    std::vector<Entry> added(3000, plan.entry("Hunchback HBK-4G"));
    for (int number = 0; Entry & entry : added) {
        entry.name = entry.id = "Mech " + std::to_string(++number);
        entry.origin = Origin::Imported;
    }
    player.collection().exchange(plan.game, {}, added);
    player.view().showLab();
    player.settle();
    const auto& dial = player.find<QAbstractSpinBox>("dial.armor.head");
    const auto follow = [&](const std::function<void(Plan&)>& change) {
        while (!player.view().forecast().isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        handleEvents();
        return 1000 * secondsFor([&] {
            player.view().document().edit({}, change);
            handleEvents();
        });
    };
    // The first edit also marks the plan's tab.
    state.counters["first_ms"] = follow([](Plan& edited) { edited.row({0, 0}).fields.set("armor.head", 30); });
    int turn = 0;
    reportMedians(state, 21, [&]() -> std::map<std::string, double> {
        const double armor = follow([&](Plan& edited) { edited.row({0, 0}).fields.set("armor.head", ++turn); });
        if (dial.text().toInt() != turn)
            state.SkipWithError("The lab does not show the edit.");
        const double weapon = follow([&](Plan& edited) {
            const Lab& lab = *gameOf(edited).lab();
            const Entry laser = edited.entry("M Laser");
            if (turn % 2 == 1)
                lab.unmount(edited, edited.row({0, 0}), "leftArm", laser);
            else
                lab.mount(edited, edited.row({0, 0}), "leftArm", laser);
        });
        return {{"armor_ms", armor}, {"weapon_ms", weapon}};
    });
}

/// Twelve soldiers who all differ, and forty items of twenty types.
void equipSquad(benchmark::State& state)
{
    Plan plan = fullSquads();
    plan.groups[0].units.clear();
    for (int soldier = 0; soldier < 12; ++soldier)
        plan.groups[0].units.push_back({.type = "Rifleman",
            .fields = fieldsOf({{"projectile", soldier % 5}, {"nonProjectile", soldier % 4}, {"dodge", soldier % 3}})});
    for (const char* name : {"A295", "A280", "E-11", "Bowcaster", "DLT-20a", "Relby K-23", "DL-44", "X-45 Sniper Rifle",
             "Vibroblade", "C4-CZN", "DL-18", "DC-15A", "DC-15S", "Amban Sniper Rifle", "Valken-38 Carbine",
             "Flak Jacket", "Kinetic Armour", "Battle Armour", "Energy Shield", "Riot Shield"})
        plan.stock[name] = 2;
    plan = readPlan(writePlan(plan), "bench").plan;
    std::uint64_t seed = 0;
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        Outfit outfit;
        const double seconds = secondsFor([&] { outfit = equipSide(advisorOf(plan, ++seed), plan); });
        return {{"seconds", seconds}, {"win", outfit.success.p}};
    });
}

MUSTER_BENCHMARK(explorerFollowsInput)->Arg(0)->Arg(4800);
MUSTER_BENCHMARK(labFollowsEdit);
MUSTER_BENCHMARK(equipSquad);

} // namespace
} // namespace muster::testing
