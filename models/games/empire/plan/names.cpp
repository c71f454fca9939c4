// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/names.h"

namespace muster::empire {

// The aliases are the game's own abbreviations.
template<>
const Options<Item>& optionsOf()
{
    static const Options<Item> options{{Men, "men", TR("empire", "Men"), {"man"}},
        {Missiles, "missiles", TR("empire", "Missiles"), {"missile", "mis"}},
        {Torpedoes, "torpedoes", TR("empire", "Torpedoes"), {"torpedo", "torps", "tor"}},
        {IonCannons, "ionCannons", TR("empire", "Ion cannons"), {"ion cannon", "ion"}},
        {FluxPods, "fluxPods", TR("empire", "Flux pods"), {"flux pod", "pods", "flu"}},
        {Food, "food", TR("empire", "Food"), {"food cases", "foo"}},
        {Fighters, "fighters", TR("empire", "Fighters"), {"fighter", "fig"}},
        {Decoys, "decoys", TR("empire", "Decoys"), {"decoy", "dec"}},
        {Troops, "troops", TR("empire", "Troops"), {"troop", "tro"}},
        {Zippers, "zippers", TR("empire", "Zippers"), {"zipper", "zip"}},
        {Jammers, "jammers", TR("empire", "Jammers"), {"jammer", "jam"}},
        {Mines, "mines", TR("empire", "Mines"), {"mine", "min"}}, {Gold, "gold", TR("empire", "Gold"), {"gol"}},
        {Spies, "spies", TR("empire", "Spies"), {"spy"}}};
    return options;
}

template<>
const Options<Upgrade>& optionsOf()
{
    static const Options<Upgrade> options{{EnhancedScanners, "scanners", TR("empire", "Enhanced scanners")},
        {Armor, "armor", TR("empire", "Armor plating"), {"armour", "armour plating"}},
        {Boosters, "boosters", TR("empire", "Acceleration boosters")},
        {RangeBoost, "range", TR("empire", "Scan range boost")}, {EnhancedLock, "lock", TR("empire", "Enhanced lock")},
        {DamageControl, "damageControl", TR("empire", "Damage control")},
        {Transponder, "transponder", TR("empire", "Transponder control")},
        {NeutronCore, "neutronCore", TR("empire", "Neutron core")}};
    return options;
}

template<>
const Options<EditionId>& optionsOf()
{
    static const Options<EditionId> options{{EditionId::Classic, "classic", TR("empire", "classic"), {"3.2e"}},
        {EditionId::Next, "next", TR("empire", "ge-next"), {"ge-next"}},
        {EditionId::Arena, "arena", TR("empire", "ge-arena"), {"ge-arena"}}};
    return options;
}

template<>
const Options<Mode>& optionsOf()
{
    static const Options<Mode> options{
        {Mode::Battle, "battle", TR("empire arena mode", "Battle"), {},
            {TR("empire", "The most kills win. Dying with no attacker on record takes one away.")}},
        {Mode::Hoard, "hoard", TR("empire", "Hoard"), {},
            {TR("empire", "The most gold aboard at the end wins. Holds are unlimited.")}},
        {Mode::King, "king", TR("empire", "King"), {},
            {TR("empire", "The most seconds in the target sector win. It starts at 0 0, and moves every 180 s.")}},
        {Mode::Base, "base", TR("empire", "Base"), {}, {TR("empire", "The most Cyber-Bases destroyed win.")}},
        {Mode::Scored, "scored", TR("empire", "Scored"), {},
            {TR("empire",
                "The most points win. A kill earns the points of the victim's class, and a death costs some.")}}};
    return options;
}

Text nameOf(System system)
{
    static const std::map<System, Text> names{{Helm, TR("empire", "helm")}, {Scanners, TR("empire", "scanners")},
        {Phaser, TR("empire", "phaser")}, {TorpedoTubes, TR("empire", "torpedo tubes")},
        {MissileTubes, TR("empire", "missile tubes")}, {Cloak, TR("empire", "cloak")},
        {JammerRack, TR("empire", "jammer launcher")}, {DecoyRack, TR("empire", "decoy launcher")},
        {ZipperRack, TR("empire", "zipper launcher")}, {MineRack, TR("empire", "mine launcher")}};
    return names.at(system);
}

Text countOf(Item item, std::int64_t count)
{
    static const std::map<Item, Text> phrases{{Men, TR_N("empire", "%n man/men")},
        {Missiles, TR_N("empire", "%n missile(s)")}, {Torpedoes, TR_N("empire", "%n torpedo(es)")},
        {IonCannons, TR_N("empire", "%n ion cannon(s)")}, {FluxPods, TR_N("empire", "%n flux pod(s)")},
        {Food, TR_N("empire", "%n case(s) of food")}, {Fighters, TR_N("empire", "%n fighter(s)")},
        {Decoys, TR_N("empire", "%n decoy(s)")}, {Troops, TR_N("empire", "%n troop(s)")},
        {Zippers, TR_N("empire", "%n zipper(s)")}, {Jammers, TR_N("empire", "%n jammer(s)")},
        {Mines, TR_N("empire", "%n mine(s)")}, {Gold, TR_N("empire", "%n gold")},
        {Spies, TR_N("empire", "%n spy/spies")}};
    return count > 0 ? Text(phrases.at(item)).count(count) : Text();
}

Text effectOf(Upgrade upgrade)
{
    static const std::map<Upgrade, Text> effects{
        {EnhancedScanners, TR("empire", "Resists jamming, and reveals a target's marks")},
        {Armor, TR("empire", "Takes 37.5 % off beams, torpedoes, missiles and mines")},
        {Boosters, TR("empire", "Doubles acceleration and the rate of turn")},
        {RangeBoost, TR("empire", "Doubles scanner range")},
        {EnhancedLock, TR("empire", "Reports on the locked ship; no effect on a battle here")},
        {DamageControl, TR("empire", "Doubles unassisted repair")},
        {Transponder, TR("empire", "Changes how many Cybertrons pursue")},
        {NeutronCore, TR("empire", "Halves the wear of overspeed")}};
    return effects.at(upgrade);
}

} // namespace muster::empire
