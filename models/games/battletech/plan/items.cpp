// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/items.h"

#include "models/games/battletech/plan/schema.h"
#include "models/plan/coerce.h"
#include "models/text/names.h"

namespace muster::battletech {
namespace {

/// All but its figures.
Effect outlineOf(const Value& record)
{
    static const FieldSpecs& columns = findField(schema().findKind("gear")->fields, "effects")->columns;
    const FieldReader cells(columns, record.fields());
    Effect effect{.statistic = cells.choice<Statistic>("statistic"),
        .operation = cells.choice<Operation>("operation"),
        .reach = cells.choice<Reach>("on"),
        .range = cells.real("range"),
        .rounds = cells.integer("rounds"),
        .stacks = cells.integer("stacks"),
        .weapons = folded(cells.word("weapons"))};
    if (effect.reach == Reach::Self && isOfWeapons(effect.statistic))
        effect.reach = Reach::Weapons;
    if (effect.weapons == "antipersonnel")
        effect.weapons = "support";
    return effect;
}

void readWeapon(const FieldReader& fields, Item& item)
{
    item.family = {fields.word("category"), folded(fields.word("family")), folded(fields.word("subType"))};
    Ballistics& weapon = item.ballistics;
    weapon = {.damage = fields.real("damage"),
        .shots = fields.integer("shots"),
        .heat = fields.real("heat"),
        .heatDamage = fields.real("heatDamage"),
        .instability = fields.real("instability"),
        .minRange = fields.real("minRange"),
        .maxRange = fields.real("maxRange"),
        .accuracy = fields.real("accuracy"),
        .refire = fields.real("refire"),
        .critical = fields.real("critical"),
        .isIndirect = fields.flag("indirect"),
        .isMissile = item.family[0] == "missile",
        .clusters = item.family[1] == "lrm",
        .guidance = fields.choice<Guidance>("guidance")};
    constexpr std::array keys{"shortRange", "mediumRange", "longRange"};
    double limit = weapon.maxRange;
    for (int band = 2; band >= 0; --band) {
        limit = fields.has(keys[band]) ? fields.real(keys[band]) : limit;
        weapon.limits[band] = limit;
    }
}

void readGear(const FieldReader& fields, Item& item)
{
    item.sinking = fields.real("sinking");
    item.isJet = fields.flag("jumpJet");
    item.probe = fields.choice<Sensor>("probe");
    item.probeRadius = fields.real("probeHexes") * hexMetres;
    item.ecm = fields.choice<Ecm>("ecm");
    item.ecmRadius = fields.real("ecmHexes") * hexMetres;
    item.concealment = fields.choice<Concealment>("concealment");
    item.fireControl = fields.choice<FireControl>("fireControl");
    item.needsEcm = fields.flag("needsEcm") || item.concealment == Concealment::Stealth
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
        .size = fields.integer("slots"),
        .tons = fields.real("tons"),
        .isEstimated = !entry.estimated.empty()};
    if (entry.kind != "ammo")
        item.effects = readEffects(fields.value("effects"));
    if (entry.kind == "gear") {
        readGear(fields, item);
        return item;
    }
    item.kind = entry.kind == "ammo" ? Item::Kind::Ammo : Item::Kind::Weapon;
    item.ammo = folded(fields.word("ammo"));
    item.rounds = fields.integer("rounds");
    if (item.kind == Item::Kind::Weapon)
        readWeapon(fields, item);
    return item;
}

std::vector<Effect> readEffects(const Value& records)
{
    std::vector<Effect> effects;
    for (const Value& record : records.list()) {
        if (!faultOfEffect(record).empty())
            continue;
        effects.push_back(outlineOf(record));
        effects.back().figures = *figuresIn(effects.back().statistic, record.at("value").word());
    }
    return effects;
}

Text faultOfEffect(const Value& record)
{
    const Effect effect = outlineOf(record);
    const StatisticSpec& spec = specOf(effect.statistic);
    const std::string name = spec.name;
    const std::string& value = record.at("value").word();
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
    if (effect.isBubble() && effect.range <= 0)
        return TR("battletech", "%1 is for the units within a range, and has none. Give it one, in metres.").with(name);
    return {};
}

} // namespace muster::battletech
