// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/views/raid.h"

#include <cmath>

namespace muster::fleet {

const FigureSpec* Accounts::find(std::string_view key) const
{
    const auto found = std::ranges::find(layout.figures, key, &FigureSpec::key);
    return found == layout.figures.end() ? nullptr : &*found;
}

double Accounts::of(std::string_view key) const
{
    const FigureSpec* spec = find(key);
    return spec ? figures[spec - layout.figures.data()] : 0;
}

Takings Accounts::takings(Side side) const
{
    const std::string whose = std::string(".") + keyOf(side);
    Takings sums{.losses = of("losses" + whose),
        .fuel = of("fuel" + whose),
        .seconds = of("flightSeconds"),
        .profit = of("profit" + whose),
        .profitWithDebris = of("profitWithDebris" + whose)};
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const std::string& key = layout.figures[index].key;
        sums.loot += key.starts_with("loot.") && key != "loot.food" ? figures[index] : 0;
        sums.debris += key.starts_with("debris.") ? figures[index] : 0;
    }
    return sums;
}

std::vector<Tile> raidTiles(const Setup& setup, const Accounts& accounts, Side side)
{
    const Takings own = accounts.takings(side);
    const auto amount = [](double value) { return abridged(std::round(value)); };
    const auto byResource = [&](const std::string& family) {
        std::vector<Text> parts;
        for (const Resource& resource : setup.resources) {
            if (const double part = accounts.of(family + resource.key); part >= 0.5)
                parts.push_back(Text::join({resource.label, amount(part)}, " "));
        }
        return Text::join(parts);
    };
    const auto offer = static_cast<double>(setup.lootOnOffer);
    std::vector<Tile> tiles{{TR("fleet", "Profit"), amount(own.profit),
        own.debris >= 0.5 ? TR("fleet", "%1 with all the debris").with(amount(own.profitWithDebris)) : Text()}};
    const auto add = [&](bool isTelling, Tile tile) {
        if (isTelling)
            tiles.push_back(std::move(tile));
    };
    const auto addCount = [&](const char* key, const Text& detail) {
        if (const double count = accounts.of(key); count > 0)
            tiles.push_back({accounts.find(key)->label, plain(std::ceil(count - 1e-6), 0), detail});
    };
    add(offer > 0, {TR("fleet", "Loot"), amount(own.loot), byResource("loot.")});
    add(offer > 0,
        {TR("fleet", "Stays behind"), amount(std::max(0.0, offer - own.loot - accounts.of("loot.food"))),
            TR("fleet", "of %1 on offer").with(amount(offer))});
    add(own.debris >= 0.5, {TR("fleet", "Debris"), amount(own.debris), byResource("debris.")});
    add(true,
        {TR("fleet", "Your losses"), amount(own.losses),
            TR("fleet", "theirs: %1").with(amount(accounts.takings(opposite(side)).losses))});
    add(own.fuel > 0, {markedIf(true, TR("fleet", "Fuel")), amount(own.fuel)});
    add(own.seconds > 0,
        {TR("fleet", "Flight, one way"), duration(own.seconds),
            side == Side::Attacker
                ? TR("fleet", "%1 profit an hour").with(amount(own.profit * 1800 / std::max(1.0, own.seconds)))
                : Text()});
    const FigureSpec* small = accounts.find("smallFreighters");
    addCount("freighters", small ? Text::join({small->label, plain(accounts.of(small->key), 0)}, ": ") : Text());
    addCount("recyclers", {});
    if (const double moon = accounts.of("moonChance"); moon >= 0.0005)
        tiles.push_back({accounts.find("moonChance")->label, percent(moon, 1)});
    return tiles;
}

} // namespace muster::fleet
