// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/rules/terms.h"

namespace muster::empire {

std::optional<System> launcherOf(Item item)
{
    switch (item) {
    case Missiles:
        return MissileTubes;
    case Torpedoes:
        return TorpedoTubes;
    case Decoys:
        return DecoyRack;
    case Zippers:
        return ZipperRack;
    case Jammers:
        return JammerRack;
    case Mines:
        return MineRack;
    default:
        return std::nullopt;
    }
}

const char* keyOf(Item item)
{
    return std::array{"men", "missiles", "torpedoes", "ionCannons", "fluxPods", "food", "fighters", "decoys", "troops",
        "zippers", "jammers", "mines", "gold", "spies"}[item];
}

const char* keyOf(Upgrade upgrade)
{
    return std::array{
        "scanners", "armor", "boosters", "range", "lock", "damageControl", "transponder", "neutronCore"}[upgrade];
}

Text nameOf(Item item)
{
    static const std::array names{TR("empire", "Men"), TR("empire", "Missiles"), TR("empire", "Torpedoes"),
        TR("empire", "Ion cannons"), TR("empire", "Flux pods"), TR("empire", "Food"), TR("empire", "Fighters"),
        TR("empire", "Decoys"), TR("empire", "Troops"), TR("empire", "Zippers"), TR("empire", "Jammers"),
        TR("empire", "Mines"), TR("empire", "Gold"), TR("empire", "Spies")};
    return names[item];
}

Text nameOf(System system)
{
    static const std::array names{TR("empire", "helm"), TR("empire", "scanners"), TR("empire", "phaser"),
        TR("empire", "torpedo tubes"), TR("empire", "missile tubes"), TR("empire", "cloak"),
        TR("empire", "jammer launcher"), TR("empire", "decoy launcher"), TR("empire", "zipper launcher"),
        TR("empire", "mine launcher")};
    return names[system];
}

Text nameOf(Upgrade upgrade)
{
    static const std::array names{TR("empire", "Enhanced scanners"), TR("empire", "Armor plating"),
        TR("empire", "Acceleration boosters"), TR("empire", "Scan range boost"), TR("empire", "Enhanced lock"),
        TR("empire", "Damage control"), TR("empire", "Transponder control"), TR("empire", "Neutron core")};
    return names[upgrade];
}

Text damageWord(int damage, bool knowsNegligible)
{
    if (damage < 2)
        return damage == 1 && knowsNegligible ? TR("empire", "negligible damage") : TR("empire", "no damage");
    if (damage < 25)
        return damage < 12 ? TR("empire", "very light damage") : TR("empire", "light damage");
    if (damage < 75)
        return damage < 50 ? TR("empire", "moderate damage") : TR("empire", "heavy damage");
    return TR("empire", "severe damage");
}

} // namespace muster::empire
