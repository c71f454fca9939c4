// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/doctrine.h"

namespace muster::battletech {

std::vector<Choice> doctrineChoices()
{
    const Text advance = TR("battletech", "Without a contact, walk toward where the enemy was last known.");
    const Text sprint = TR("battletech", "Sprint if a walk would leave every weapon out of range.");
    const Text closeIn = TR("battletech", "Go nearer if the lance cannot fire from there.");
    return {
        {"brawl", TR("battletech", "Brawl"), {"brawler"},
            {advance, sprint,
                TR("battletech",
                    "Close on the nearest armed enemy until four fifths of its firepower is at short range."),
                closeIn}},
        {"hold", TR("battletech", "Hold a range"), {"hold a range", "sniper"},
            {advance, sprint,
                TR("battletech",
                    "Keep the nearest armed enemy at the longest range that is short for a third of its firepower."),
                closeIn}},
        {"spot", TR("battletech", "Spot"), {"spotter", "scout"},
            {advance,
                TR("battletech",
                    "Keep the nearest armed enemy at the edge of its sight, or of its sensors if it has Sensor Lock."),
                TR("battletech", "Lock an enemy that the lance cannot see, if it has the ability; else fire."),
                TR("battletech", "Hold a range once no armed lancemate is left.")}},
        {"support", TR("battletech", "Support by indirect fire"), {"indirect"},
            {advance, TR("battletech", "Keep the nearest armed enemy at its range, whether it sees that enemy or not."),
                TR("battletech", "Prefer a spot behind a hill while a lancemate has contact."),
                TR("battletech", "Hold a range once no lancemate is left to spot.")}},
        {"ambush", TR("battletech", "Lie in wait"), {"wait"},
            {TR("battletech", "Stand still, braced, and hold fire."),
                TR("battletech",
                    "Open fire when a contact comes within its range, or a first shot is fired by anyone."),
                TR("battletech", "From then on, hold a range.")}},
        {"auto", TR("battletech", "By loadout"), {},
            {TR("battletech", "Spot, if the pilot has Sensor Lock."),
                TR("battletech", "Support, if half its firepower can fire indirectly."),
                TR("battletech", "Hold a range, if a third of its firepower outranges the rest."),
                TR("battletech", "Else brawl.")}},
    };
}

std::vector<Text> commonOrders()
{
    return {
        TR("battletech",
            "Of the spots that it can reach, a unit takes one with a line of fire, then one near its range, then one in cover, then the one that earns most evasion."),
        TR("battletech", "It jumps only if it can still fire everything."),
        TR("battletech",
            "It turns on the armed enemy of whose remaining points it expects to take the largest share, and fires its coolest weapons first, as far as its heat allows."),
        TR("battletech",
            "With Multi-Target, a weapon goes to a second or third enemy where its chance is 20 points better."),
        TR("battletech", "With nothing to fire, it braces.")};
}

} // namespace muster::battletech
