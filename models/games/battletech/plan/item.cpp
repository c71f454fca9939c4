// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/item.h"

#include "models/game/estimates.h"
#include "models/plan/coerce.h"
#include "models/text/names.h"

namespace muster::battletech {
namespace {

/// An effect without its figures, which may be faulty.
Effect outlineOf(const Value& record)
{
    const FieldReader cells = effectCells(record);
    Effect effect{.statistic = cells[keys::statistic],
        .operation = cells[keys::operation],
        .reach = cells[keys::on],
        .range = cells[keys::range],
        .rounds = cells[keys::rounds],
        .stacks = cells[keys::stacks],
        .weapons = folded(cells[keys::weapons])};
    if (effect.reach == Reach::Self && isOfWeapons(effect.statistic))
        effect.reach = Reach::Weapons;
    if (effect.weapons == "antipersonnel")
        effect.weapons = optionOf(categoryOptions, Category::Support).id;
    return effect;
}

void readWeapon(const FieldReader& fields, Item& item)
{
    const Category category = fields[keys::category];
    item.family = {optionOf(categoryOptions, category).id, folded(fields[keys::family]), folded(fields[keys::subType])};
    Ballistics& weapon = item.ballistics;
    weapon = {.damage = fields[keys::damage],
        .shots = fields[keys::shots],
        .heat = fields[keys::heat],
        .heatDamage = fields[keys::heatDamage],
        .instability = fields[keys::instability],
        .minRange = fields[keys::minRange],
        .maxRange = fields[keys::maxRange],
        .accuracy = fields[keys::accuracy],
        .refire = fields[keys::refire],
        .critical = fields[keys::critical],
        .directAccuracy = fields[keys::directAccuracy],
        .pipsIgnored = fields[keys::pipsIgnored],
        .category = category,
        .isIndirect = fields[keys::indirect],
        .isCoil = item.family[1] == "coil",
        .clusters = item.family[1] == "lrm",
        .guidance = fields[keys::guidance]};
    weapon.limits[2] = fields.find(keys::longRange).value_or(weapon.maxRange);
    weapon.limits[1] = fields.find(keys::mediumRange).value_or(weapon.limits[2]);
    weapon.limits[0] = fields.find(keys::shortRange).value_or(weapon.limits[1]);
}

void readGear(const FieldReader& fields, Item& item)
{
    item.sinking = fields[keys::sinking];
    item.sizeInEach = fields[keys::slotsEach];
    for (const Part part : fields[keys::locations])
        item.locations.set(part);
    item.leastTons = fields[keys::leastTons];
    item.mostTons = fields[keys::mostTons];
    item.pings = fields[keys::pings];
    item.blast = fields[keys::blast];
    item.rounds = fields[keys::rounds];
    item.isJet = fields[keys::jumpJet];
    item.probe = fields[keys::probe];
    item.probeRadius = fields[keys::probeHexes] * hexMetres;
    item.ecm = fields[keys::ecm];
    item.ecmRadius = fields[keys::ecmHexes] * hexMetres;
    item.concealment = fields[keys::concealment];
    item.fireControl = fields[keys::fireControl];
    item.needsEcm = fields[keys::needsEcm] || item.concealment == Concealment::Stealth
        || item.concealment == Concealment::VoidSignature;
}

} // namespace

bool Item::isOfTheBook() const
{
    return probe != Sensor::Mech || ecm != Ecm::None || concealment != Concealment::None
        || fireControl != FireControl::None || ballistics.guidance != Guidance::None;
}

bool Item::isOfTheMod() const
{
    return std::ranges::any_of(effects, battletech::isOfTheMod, &Effect::statistic);
}

bool Item::bearsOnContacts() const
{
    return (kind == Kind::Gear && isOfTheBook()) || std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.isBubble() || (!effect.isOnHit() && battletech::bearsOnContacts(effect.statistic));
    });
}

bool Item::isEcm() const
{
    return ecm != Ecm::None || std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.statistic == Statistic::EcmShield || effect.statistic == Statistic::EcmJammed;
    });
}

void Item::confineTo(Detection detection)
{
    if (detection != Detection::LowVisibility)
        std::erase_if(effects, [](const Effect& effect) { return battletech::isOfTheMod(effect.statistic); });
    if (detection == Detection::Book)
        return;
    probe = Sensor::Mech;
    ecm = Ecm::None;
    concealment = Concealment::None;
    fireControl = FireControl::None;
    ballistics.guidance = Guidance::None;
}

Item readItem(const Entry& entry)
{
    const FieldReader fields(schema().kindOf(entry).fields, entry.fields);
    Item item{.name = entry.name,
        .size = fields[keys::slotCount],
        .tons = fields[keys::tons],
        .price = fields[keys::price],
        .isEstimated = fightsOnGuesses(entry, schema()),
        .explodes = fields[keys::explodes]};
    if (entry.kind != kinds::ammo)
        item.effects = readEffects(fields[keys::effects]);
    if (entry.kind == kinds::gear) {
        readGear(fields, item);
        return item;
    }
    item.kind = entry.kind == kinds::ammo ? Item::Kind::Ammo : Item::Kind::Weapon;
    item.ammo = folded(fields[keys::ammo]);
    item.rounds = fields[keys::rounds];
    if (item.kind == Item::Kind::Weapon)
        readWeapon(fields, item);
    return item;
}

std::vector<Effect> readEffects(const Value::List& records)
{
    std::vector<Effect> effects;
    for (const Value& record : records) {
        if (!faultOfEffect(record).empty())
            continue;
        effects.push_back(outlineOf(record));
        effects.back().figures = *figuresIn(effects.back().statistic, effectCells(record)[keys::value]);
    }
    return effects;
}

Text faultOfEffect(const Value& record)
{
    const Effect effect = outlineOf(record);
    const StatisticSpec& spec = specOf(effect.statistic);
    const std::string name = spec.name;
    const std::string value = effectCells(record)[keys::value];
    if (effect.statistic == Statistic::ZoomVision && figuresIn(Statistic::ZoomAttack, value))
        return TR("battletech", "%1 is a distance in metres. Put %2 in LV_ZOOM_ATTACK.").with(name, cited(value));
    if (!figuresIn(effect.statistic, value))
        return TR("battletech", "%1 cannot be %2. Use a value such as %3.")
            .with(name, cited(value), std::string(spec.example));
    if (std::string_view(spec.example).find('_') != std::string_view::npos && effect.operation != Operation::Set)
        return TR("battletech", "%1 has several figures, so it can only be Set.").with(name);
    if (isOfWeapons(effect.statistic) && effect.reach != Reach::Weapons)
        return TR("battletech", "%1 can change only the carrier's own weapons. Put it on “weapons”.").with(name);
    if (effect.reach == Reach::Weapons && !isOfWeapons(effect.statistic) && effect.statistic != Statistic::Accuracy)
        return TR("battletech", "Weapons have no %1. Put it on “self”.").with(name);
    if (effect.isBubble() && effect.reach != Reach::Lance && effect.range <= 0)
        return TR("battletech", "%1 is for the units within a range, and has none. Give it one, in metres.").with(name);
    return {};
}

} // namespace muster::battletech
