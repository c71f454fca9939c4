// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/classes.h"

#include "models/games/combine/plan/setup.h"
#include "models/games/combine/plan/schema.h"

namespace muster::combine {
namespace {

/// An entry of the player's own need not have a class.
FieldSpec classField(Text label, std::vector<Choice> classes)
{
    classes.push_back({"generic", TR("combine", "Generic")});
    classes.push_back({"other", TR("combine", "Other")});
    return FieldSpec::choice(classKey, std::move(label), std::move(classes)).defaultingTo("other");
}

const std::string& classIdOf(const Entry& entry)
{
    return entry.fields.at(classKey).word();
}

} // namespace

FieldSpec weaponClassField()
{
    return classField(TR("combine", "Class"),
        {{"projectile", TR("combine", "Projectile")}, {"nonProjectile", TR("combine", "Non-projectile")},
            {"heavy", TR("combine", "Heavy")}, {"thrown", TR("combine", "Thrown")},
            {"explosive", TR("combine", "Explosive")}, {"mounted", TR("combine", "Mounted"), {"Mounted Weapons"}},
            {"planetary", TR("combine", "Planetary"), {"Planetary Weapons"}}, {"creature", TR("combine", "Creature")}})
        .explained(TR("combine", "Nobody can carry a mounted or planetary weapon, or a creature's attack."));
}

FieldSpec unitClassField(UnitKind kind)
{
    if (kind == UnitKind::Creature)
        return classField(TR("combine", "Size"),
            {{"tiny", TR("combine", "Tiny")}, {"small", TR("combine", "Small")}, {"medium", TR("combine", "Medium")},
                {"large", TR("combine", "Large")}, {"huge", TR("combine", "Huge")},
                {"colossal", TR("combine", "Colossal")}});
    const Choice military{"military", TR("combine", "Military"), {"Military NPCs"}};
    if (kind == UnitKind::Droid)
        return classField(TR("combine", "Class"),
            {military, {"security", TR("combine", "Security")}, {"astromech", TR("combine", "Astromech")},
                {"labour", TR("combine", "Labour")}, {"medical", TR("combine", "Medical")},
                {"power", TR("combine", "Power")}, {"protocol", TR("combine", "Protocol")}});
    return classField(TR("combine", "Class"), {military, {"civil", TR("combine", "Civil"), {"Civil NPCs"}}});
}

bool isGeneric(const Entry& entry)
{
    return classIdOf(entry) == "generic";
}

bool isNatural(const Entry& weapon)
{
    return classIdOf(weapon) == "creature";
}

bool canBeCarried(const Entry& weapon)
{
    return !isNatural(weapon) && classIdOf(weapon) != "mounted" && classIdOf(weapon) != "planetary"
        && !weapon.fields.at("builtInOnly").flag() && weapon.name != unarmedStrike;
}

bool canBeBuiltInto(UnitKind kind, const Entry& weapon)
{
    if (kind == UnitKind::Droid)
        return !isNatural(weapon);
    // Claws of the player's own making will do for a creature, but a sword of the game's will not.
    const bool hasNoClass = classIdOf(weapon).empty() || classIdOf(weapon) == "other";
    return isNatural(weapon)
        || (readWeapon(weapon).isMelee() && (hasNoClass || (isGeneric(weapon) && !canBeCarried(weapon))));
}

} // namespace muster::combine
