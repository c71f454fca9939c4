// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/review.h"

#include "models/games/empire/plan/settings.h"

namespace muster::empire {
namespace {

class ProblemFinder
{
public:
    ProblemFinder(const Plan& plan, const Setup& setup)
        : m_plan(plan)
        , m_setup(setup)
        , m_edition(m_setup.rules.edition)
    {
    }

    Problems run()
    {
        checkSides();
        checkSettings();
        for (const ShipPlan* ship : rowLeads(m_setup)) {
            checkClass(*ship);
            checkLoadout(*ship);
            checkOutfit(*ship);
            checkPlace(*ship);
            if (ship->isPlayer())
                checkOrders(*ship);
        }
        checkMines();
        checkMeansOfAssault();
        if (m_edition.isMatch)
            checkArena();
        return m_problems;
    }

private:
    void warn(Place place, Text text) { m_problems.push_back({Severity::Warning, std::move(place), std::move(text)}); }
    void warn(const Unit& unit, std::string key, Text text)
    {
        warn(Place::force(unit.ref, std::move(key)), std::move(text));
    }

    void forbid(const Unit& unit, std::string key, Text text)
    {
        m_problems.push_back({Severity::Breach, Place::force(unit.ref, std::move(key)), std::move(text)});
    }

    void checkSides()
    {
        for (const Side side : bothSides) {
            if (!m_setup.leadOf(side) && std::ranges::count(m_setup.planets, side, &PlanetPlan::side) == 0)
                m_problems.push_back(emptySide(m_plan, side));
        }
        if (std::ssize(m_setup.ships) > mostShips) {
            m_problems.push_back({Severity::Obstacle, Place::force(m_setup.ships[mostShips].ref, "count"),
                TR("empire", "The plan has %1 ships, and a battle takes up to %2. Remove or bench some.")
                    .with(m_setup.ships.size(), mostShips)});
        }
        if (m_problems.empty() && m_setup.ships.empty())
            m_problems.push_back(
                {Severity::Obstacle, Place::force({0}), TR("empire", "Planets do not fight each other. Add a ship.")});
    }

    void checkSettings()
    {
        const FieldReader settings = settingsOf(m_plan);
        for (const BbsList& list : bbsLists()) {
            if (const std::size_t given = settings[list.key()].size(); given != list.classic.size())
                warn(Place::setting(list.key()),
                    TR("empire", "This list has %1 of the %2 figures that it needs. The shipped ones fill any gap.")
                        .with(given, list.classic.size()));
        }
        const EditionId figures = settings[keys::figuresOf];
        if ((figures == EditionId::Classic) != (m_edition.id == EditionId::Classic))
            warn(Place::setting(keys::edition),
                TR("empire", "The board's settings were written for %1. Remove them from the file to get those of %2.")
                    .with(nameOf(figures), nameOf(m_edition.id)));
    }

    void checkClass(const ShipPlan& ship)
    {
        const Entry& type = m_plan.entry(m_plan.row(ship.ref).type);
        const Scopes scopes = scopesIn(m_plan);
        if (!isInScope(type, scopes))
            forbid(ship, "type",
                TR("empire",
                    "%1 has no such class, so this one keeps its figures from “%2”. Choose another from the catalogue.")
                    .with(nameOf(m_edition.id), type.scope));
        else if (m_setup.isMatch && !isInScope(type, {scopes[0], scopes[1]}))
            forbid(ship, "type",
                TR("empire", "This class is not on the list of the mode %1. Choose another class, or another mode.")
                    .with(nameOf(m_setup.mode)));
        const bool hasPlayerAlly = std::ranges::any_of(
            m_setup.ships, [&](const ShipPlan& other) { return other.isPlayer() && other.side == ship.side; });
        if (ship.type.pilot == Pilot::Cybertron && hasPlayerAlly && !m_setup.isMatch)
            warn(ship, {},
                TR("empire",
                    "A Cybertron attacks every player, those of its own side too, and they will not shoot back."));
    }

    void checkLoadout(const ShipPlan& ship)
    {
        const Row& row = m_plan.row(ship.ref);
        const Entry& type = m_plan.entry(row.type);
        if (!m_setup.isMatch || !ship.isPlayer() || !type.scope.starts_with(keyOf(EditionId::Arena)))
            return;
        for (const FieldSpec& spec : schema().kindOf(type).fields) {
            const Value* own = spec.isAdvanced ? nullptr : row.fields.find(spec.key);
            if (own && *own != readerOf(type, type.fields).value(spec.key))
                forbid(ship, spec.key,
                    TR("empire",
                        "The arena gives each class a fixed loadout. This ship starts, and returns, with yours instead."));
        }
    }

    void checkOutfit(const ShipPlan& ship)
    {
        const ShipClass& type = ship.type;
        for (const auto& [key, mark, most] :
            {std::tuple(keys::phaser, ship.phaser, type.maxPhaser), {keys::shield, ship.shield, type.maxShield}}) {
            if (mark > most)
                forbid(
                    ship, key, TR("empire", "The class takes up to mark %1, not %2. Lower the mark.").with(most, mark));
        }
        for (const Upgrade upgrade : allUpgrades) {
            if (ship.has(upgrade) && !type.mayFit(upgrade))
                forbid(ship, keys::upgrades,
                    TR("empire", "The class cannot fit %1. Remove the upgrade.").with(nameOf(upgrade)));
        }
        for (const Item item : ammunition) {
            if (ship.isPlayer() && ship.stock[item] > 0 && type.fitted[*launcherOf(item)] == 0)
                warn(ship, keys::stock(item),
                    TR("empire", "The class has no %1, so these are only cargo.").with(nameOf(*launcherOf(item))));
        }
        const double tons = tonsOf(m_setup.rules, ship.stock);
        if (tons > type.tons && !(m_edition.isMatch && m_setup.mode == Mode::Hoard)) {
            const Item heaviest = *std::ranges::max_element(
                allItems, {}, [&](Item item) { return ship.stock[item] * m_setup.rules.bbs.itemWeights[item]; });
            forbid(ship, keys::stock(heaviest),
                TR("empire", "The load is %1 tons, and the hold takes %2. Carry less.")
                    .with(plain(tons, 1), plain(type.tons, 0)));
        }
    }

    void checkPlace(const ShipPlan& ship)
    {
        if (std::min(ship.at.x, ship.at.y) < m_setup.lowerEdge()
            || std::max(ship.at.x, ship.at.y) > m_setup.upperEdge())
            forbid(ship, eastKey,
                TR("empire", "This is outside the galaxy, whose radius is %1 sectors. Move it in.")
                    .with(m_setup.galaxyRadius));
        if (isInSectorZero(ship.at) && !m_edition.isMatch)
            warn(ship, eastKey, TR("empire", "This is in sector 0 0, where no ship may fire or be hit."));
        if (ship.isPlayer() && ship.speed >= warpOne * (ship.type.warp + 1))
            warn(ship, keys::speed,
                TR("empire", "This is above the rated warp of %1, and strains the drive.").with(ship.type.warp));
        if (ship.isCloaked && ship.type.fitted[Cloak] == 0)
            forbid(ship, keys::cloaked, TR("empire", "The class has no cloak."));
    }

    void checkOrders(const ShipPlan& ship)
    {
        const Doctrine doctrine = ship.conduct.doctrine;
        if (doctrine == Doctrine::Ambush && ship.type.fitted[Cloak] == 0)
            warn(ship, keys::doctrine, TR("empire", "The class has no cloak, so it will close in plain sight."));
        if (doctrine == Doctrine::Commands && ship.script.empty())
            warn(ship, keys::commands,
                TR("empire", "There are no commands, so the ship does nothing. Enter some, or choose a doctrine."));
        if (doctrine >= Doctrine::Hunt && !m_edition.isMatch)
            warn(ship, keys::doctrine, TR("empire", "This doctrine is for the arena. Choose another."));
        if (!ship.script.empty() && ship.script.back().second > m_setup.timeLimit)
            warn(ship, keys::commands,
                TR("empire", "The command at second %1 comes after the time limit.").with(ship.script.back().second));
        for (const Item arm : {Troops, Fighters}) {
            if (doctrine == Doctrine::Assault && ship.stock[arm] > 0 && !canLand(m_setup.rules, ship.type, arm))
                warn(ship, keys::stock(arm),
                    TR("empire", "In this edition the class cannot send these against a planet."));
        }
        if (doctrine == Doctrine::Assault && ship.stock[Troops] + ship.stock[Fighters] == 0)
            warn(ship, keys::stock(Troops), TR("empire", "There are no troops or fighters aboard to assault with."));
    }

    void checkMeansOfAssault()
    {
        const bool facesOnlyPlanets = !m_setup.leadOf(Side::Attacker) || !m_setup.leadOf(Side::Defender);
        if (facesOnlyPlanets && !anyOf(m_problems, Severity::Obstacle)
            && std::ranges::none_of(m_setup.ships, &ShipPlan::meansToLand))
            warn(m_setup.ships.front(), keys::stock(Troops),
                TR("empire", "Only troops or fighters can take a planet. Load some, and assault."));
    }

    void checkMines()
    {
        const BbsSettings& bbs = m_setup.rules.bbs;
        std::map<int, int> laid;
        for (const MinePlan& mine : m_setup.mines) {
            if (&mine - m_setup.mines.data() == bbs.minesInGalaxy)
                forbid(mine, "count",
                    TR_N("empire", "The board allows %n live mine(s) in the galaxy.").count(bbs.minesInGalaxy));
            else if (mine.layer != nobody && laid[mine.layer]++ == bbs.minesPerShip)
                forbid(mine, "count",
                    TR_N("empire", "The board allows one ship %n live mine(s).").count(bbs.minesPerShip));
        }
    }

    void checkArena()
    {
        if (!m_setup.isMatch && !anyOf(m_problems, Severity::Obstacle))
            warn(Place::setting(keys::mode),
                TR("empire",
                    "A match needs a player on each side. Without one, this is a single fight under the arena's rules."));
        const auto bases
            = std::ranges::count_if(m_setup.ships, [](const ShipPlan& ship) { return ship.type.isBase(); });
        if (m_setup.isMatch && m_setup.mode == Mode::Base && bases != 5)
            warn(Place::setting(keys::mode),
                TR("empire", "The game places five Cyber-Bases, and the plan has %1. Add them to either side.")
                    .with(bases));
    }

    const Plan& m_plan;
    const Setup& m_setup;
    const Edition& m_edition;
    Problems m_problems;
};

} // namespace

Problems problemsOf(const Plan& plan, const Setup& setup)
{
    return ProblemFinder(plan, setup).run();
}

} // namespace muster::empire
