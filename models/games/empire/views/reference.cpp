// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

namespace muster::empire {
namespace {

Table marksTable(const BbsSettings& bbs)
{
    Table table{TR("empire", "Marks"),
        {{"mark", TR("empire", "Mark")}, {"phaserPrice", TR("empire", "Phaser price")},
            {"reach", TR("empire", "Reach")}, {"recharge", TR("empire", "Charge a tick")},
            {"shieldPrice", TR("empire", "Shield price")}, {"capacity", TR("empire", "Capacity")},
            {.key = "drain", .label = TR("empire", "Share of a hit drained"), .figures = true}}};
    for (int mark = 1; mark <= topMark; ++mark) {
        const Shield shield = Shield::full(mark);
        table.rows.push_back({{mark, bbs.phaserPrices[mark - 1], plain(Beam{false, mark}.reach(), 0),
            std::min(fullPhaserCharge, phaserRecharge(mark)), bbs.shieldPrices[mark - 1], shield.charge,
            percent(shield.drainOf(100) / 100.0)}});
    }
    table.note
        = TR("empire", "A refit costs the new mark's price less two thirds of the old one's, and at least 1,000.");
    return table;
}

Table goodsTable(const BbsSettings& bbs)
{
    Table table{TR("empire", "Goods"),
        {{"item", TR("empire", "Item")}, {"tons", TR("empire", "Tons per 100")},
            {"price", TR("empire", "Base price")}}};
    for (const Item item : allItems)
        table.rows.push_back({{nameOf(item), bbs.itemWeights[item], bbs.itemPrices[item]}});
    return table;
}

Table upgradesTable(const BbsSettings& bbs)
{
    Table table{TR("empire", "Upgrades"),
        {{"upgrade", TR("empire", "Upgrade")}, {"effect", TR("empire", "Effect")}, {"bit", TR("empire", "Loadout bit")},
            {"price", TR("empire", "Price at DAMF 100")}}};
    for (const Upgrade upgrade : allUpgrades)
        table.rows.push_back({{nameOf(upgrade), effectOf(upgrade), bitOf(upgrade), bbs.upgradePrices[upgrade]}});
    return table;
}

Table commandsTable()
{
    Table table{TR("empire", "Commands"), {{"command", TR("empire", "Command")}, {"meaning", TR("empire", "Meaning")}}};
    const std::vector<std::pair<const char*, Text>> commands{
        {"PHA b [f]", TR("empire", "Phaser on bearing b, with spread f. In hyperspace, the hyper-phaser")},
        {"TOR x", TR("empire", "Torpedo at contact x")},
        {"MIS x C", TR("empire", "Missile of charge C, which ge-next lets you leave out")},
        {"MIN n", TR("empire", "Mine with a fuse of n ticks")},
        {"DEC, JAM, ZIP", TR("empire", "Decoy, jammer, zipper")}, {"SHI UP, SHI DOWN", TR("empire", "Shields")},
        {"CLO ON, CLO OFF", TR("empire", "Cloak")}, {"LOC x, LOC", TR("empire", "Set and clear the lock")},
        {"SCA SH x, SCA SE, SCA RA z, SCA LO", TR("empire", "Scans, which report in the log")},
        {"IMP n [b], WAR n [b]", TR("empire", "Impulse and warp")},
        {"ROT b, ROT @h", TR("empire", "Turn by, and turn to")}, {"STO", TR("empire", "Stop, in ge-next")},
        {"ORB n", TR("empire", "Orbit planet n of the sector")},
        {"ATT n TRO, ATT n FIG", TR("empire", "Assault with troops or fighters. ge-next takes ALL for n")},
        {"MAI [p]", TR("empire", "Maintenance, with the planet's password p if it has one")},
        {"DES, ABO", TR("empire", "Self-destruct, and abort it")}, {"FLU", TR("empire", "Load a flux pod")},
        {"X", TR("empire", "Leave the game")}};
    for (const auto& [command, meaning] : commands)
        table.rows.push_back({{std::string(command), meaning}});
    table.note = TR("empire", "A bearing runs from −180 to 180. A contact is its letter, or @ for the locked ship.");
    return table;
}

} // namespace

std::vector<Table> referenceTables(const Rules& rules)
{
    std::vector<Table> tables{commandsTable(), marksTable(rules.bbs), goodsTable(rules.bbs)};
    if (rules.edition.hasUpgrades)
        tables.push_back(upgradesTable(rules.bbs));
    return tables;
}

} // namespace muster::empire
