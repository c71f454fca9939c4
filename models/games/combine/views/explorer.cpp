// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/expected_damage.h"
#include "models/games/combine/views/views.h"

namespace muster::combine {

namespace {

class CombineArsenal final : public Arsenal
{
public:
    CombineArsenal(const Testbed& testbed, std::span<const Entry* const> entries)
        : m_shooter(readUnitRow(testbed.plan, testbed.plan.row(testbed.shooter)))
    {
        const Conditions conditions = readConditions(testbed.plan);
        m_fullAtOptimum = conditions.fullAtOptimum;
        takeInputs(readUnitRow(testbed.plan, testbed.plan.row(testbed.target)).body, conditions.ranges.front());

        const FieldSpecs& specs = schema().findKind(kindIds::weapon)->fields;
        const auto column = [&](std::string_view key, Text label) {
            const FieldSpec& spec = *findField(specs, key);
            return Column{spec.key, std::move(label), Text::join({spec.label, spec.help}, ": ")};
        };
        m_columns = {column(keys::hits, TR("combine short", "Hits")),
            column(keys::minDamage, TR("combine short", "Min")), column(keys::maxDamage, TR("combine short", "Max")),
            column(keys::firepower, TR("combine short", "FP")), column(keys::optimumRange, TR("combine short", "Opt")),
            column(keys::dropOff, TR("combine short", "Drop")), column(keys::cost, TR("combine", "Cost")),
            column(keys::damageType, TR("combine", "Damage type")),
            column(keys::dualWield, TR("combine short", "Dual"))};
        for (const Entry* entry : entries) {
            if (entry->kind == kindIds::weapon)
                add(*entry);
        }
    }

    std::vector<Shot> shots(
        const FieldReader& inputs, std::span<const int> weapons, std::span<const double> steps) const override
    {
        const UnitRow shooter = shooterOf(inputs);
        const Body target = targetOf(inputs);
        std::vector<Shot> all;
        all.reserve(weapons.size() * steps.size());
        for (const int index : weapons) {
            const Gun gun = shooter.arm(m_weapons[index], WeaponSlot::Primary, false);
            const double perHit = gun.die.mean() * damageFactor(gun.weapon, gun.hand, target);
            for (const double range : steps) {
                const double chance = hitChance(gun, target.dodge, static_cast<int>(range), m_fullAtOptimum);
                const double perRound = chance * perHit * gun.weapon.hits;
                all.push_back({chance, perHit, perRound, perRound});
            }
        }
        return all;
    }

    double reach(const FieldSpec& input, std::span<const int> weapons) const override
    {
        // The heaviest suit, helmet and shield come to about this.
        constexpr double muchArmour = 40;
        if (input.key != keys::range.name())
            return input.key == keys::armour.name() ? muchArmour : input.maximum;
        int furthest = 0;
        for (const int index : weapons)
            furthest = std::max(furthest, rangeWorthDrawing(m_weapons[index]));
        return furthest;
    }

    BestPair bestPair(const FieldReader& inputs, std::span<const int> weapons, std::span<const std::int64_t> most,
        int from, int to) const override
    {
        const std::vector<Family> families = familiesOf(inputs, weapons, most, from, to);
        BestPair best;
        const auto consider = [&](const Family& primary, const Family* secondary) {
            std::array<std::vector<int>, 2> fired;
            for (int step = 0; step <= to - from; ++step) {
                const bool isSecond
                    = secondary && secondaryFires(primary.usable(step), secondary->usable(step), from + step);
                fired[isSecond ? 1 : 0].push_back(step);
            }
            if (secondary && (fired[0].empty() || fired[1].empty()))
                return;
            BestPair pair;
            primary.addBest(pair, fired[0]);
            if (secondary)
                secondary->addBest(pair, fired[1]);
            pair.damagePerRound /= to - from + 1;
            if (pair.damagePerRound > best.damagePerRound + 1e-9)
                best = pair;
        };
        for (const Family& family : families)
            consider(family, nullptr);
        for (const Family& primary : families) {
            for (const Family& secondary : families)
                consider(primary, &secondary);
        }
        return best;
    }

private:
    /// The weapons that the slot rule cannot tell apart over a span: of one optimum, and usable at the same ranges.
    struct Family
    {
        struct Member
        {
            BestPair::Slot slot;
            std::vector<double> damage; ///< by step
        };

        const Weapon* model = nullptr;
        std::vector<bool> isUsable; ///< by step
        std::vector<Member> members;

        const Weapon* usable(int step) const { return isUsable[step] ? model : nullptr; }

        void addBest(BestPair& pair, const std::vector<int>& steps) const
        {
            const auto sumOf = [&](const Member& member) {
                double sum = 0;
                for (const int step : steps)
                    sum += member.damage[step];
                return sum;
            };
            const Member& best = *std::ranges::max_element(members, {}, sumOf);
            pair.filled.push_back(best.slot);
            pair.damagePerRound += sumOf(best);
        }
    };

    std::vector<Family> familiesOf(const FieldReader& inputs, std::span<const int> weapons,
        std::span<const std::int64_t> most, int from, int to) const
    {
        std::vector<double> ranges;
        for (int range = from; range <= to; ++range)
            ranges.push_back(range);
        const std::vector<Shot> alone = shots(inputs, weapons, ranges);
        const double offHand = handFactor(true, m_shooter.body.kind);

        std::map<std::pair<int, std::vector<bool>>, Family> families;
        for (std::size_t index = 0; index < weapons.size(); ++index) {
            const Weapon& weapon = m_weapons[weapons[index]];
            const bool isDoubled = weapon.dualWield && most[index] > 1;
            Family::Member member{{weapons[index], isDoubled ? 2 : 1}};
            std::vector<bool> isUsable;
            for (const Shot& shot : std::span(alone).subspan(index * ranges.size(), ranges.size())) {
                member.damage.push_back(shot.damagePerRound * (isDoubled ? 1 + offHand * offHand : 1));
                isUsable.push_back(shot.hitChance > 0);
            }
            Family& family
                = families.try_emplace({weapon.optimumRange, isUsable}, Family{&weapon, isUsable}).first->second;
            const auto isAsGood = [&](const Family::Member& other) {
                return std::ranges::equal(other.damage, member.damage, std::greater_equal());
            };
            if (std::ranges::none_of(family.members, isAsGood))
                family.members.push_back(std::move(member));
        }

        std::vector<Family> all;
        for (auto& [key, family] : families)
            all.push_back(std::move(family));
        return all;
    }

    void takeInputs(const Body& target, int range)
    {
        const Skills& skills = m_shooter.skills;
        const TargetKind droid = target.hasIonicPool ? TargetKind::Droid : TargetKind::DroidWithoutIonic;
        m_given = fieldsOf({{keys::dexterity, skills.dexterity}, {keys::projectile, skills.projectile},
            {keys::nonProjectile, skills.nonProjectile}, {keys::heavy, skills.heavy},
            {keys::lightsaber, skills.lightsaber}, {keys::forceAware, skills.forceAware}, {keys::dodge, target.dodge},
            {keys::armour, target.armour},
            {keys::targetKind,
                findField(schema().explorer->inputs, keys::targetKind)
                    ->idOf(target.kind == UnitKind::Droid ? droid : TargetKind::Soft)},
            {keys::range, range}});
    }

    UnitRow shooterOf(const FieldReader& inputs) const
    {
        return {.body = m_shooter.body,
            .skills = {inputs[keys::dexterity], 0, inputs[keys::projectile], inputs[keys::nonProjectile],
                inputs[keys::heavy], inputs[keys::lightsaber], inputs[keys::forceAware]}};
    }

    static Body targetOf(const FieldReader& inputs)
    {
        const TargetKind kind = inputs[keys::targetKind];
        return {kind == TargetKind::Soft ? UnitKind::Npc : UnitKind::Droid, inputs[keys::dodge], inputs[keys::armour],
            kind == TargetKind::Droid};
    }

    void add(const Entry& entry)
    {
        const FieldReader stats = readerOf(entry);
        const Weapon& weapon = m_weapons.emplace_back(readWeapon(entry));
        const std::int64_t cost = stats[keys::cost];
        m_items.push_back({entry.name, entry.name,
            {weapon.hits, weapon.minDamage, weapon.maxDamage, plain(weapon.firepower), weapon.optimumRange,
                plain(weapon.dropOff), cost > 0 ? Text(cost) : Text(), std::string(weapon.type->name),
                weapon.dualWield ? stats.shown(keys::dualWield) : Text()},
            {stats.value(keys::category).word(), weapon.type->name}, static_cast<double>(cost),
            canBeCarried(entry) && categoryOf(entry) != Category::Generic, weapon.estimated});
    }

    UnitRow m_shooter;
    bool m_fullAtOptimum = false;
    std::vector<Weapon> m_weapons;
};

} // namespace

int rangeWorthDrawing(const Weapon& weapon)
{
    constexpr int atLeast = 20;
    return std::clamp(weapon.optimumRange + static_cast<int>(weapon.dropOff) + 3, atLeast, longestRange);
}

std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed, std::span<const Entry* const> entries)
{
    return std::make_unique<CombineArsenal>(testbed, entries);
}

std::vector<std::vector<Shot>> volleysOf(const Setup& setup, std::span<const double> ranges)
{
    std::vector<std::vector<Shot>> all;
    for (const UnitRow& row : setup.rows) {
        const std::vector<const Party*> enemies = ableParties(setup, opposite(row.side));
        std::vector<Shot>& volleys = all.emplace_back(row.startsAble() && !enemies.empty() ? ranges.size() : 0);
        for (const Gun& gun : volleys.empty() ? std::span<const Gun>() : row.guns) {
            const ExpectedDamage expected(setup, gun, *enemies.front());
            for (std::size_t step = 0; step < ranges.size(); ++step) {
                if (const auto range = static_cast<int>(ranges[step]);
                    fires(row, gun, range, setup.conditions.fullAtOptimum)) {
                    volleys[step].hitChance = std::max(volleys[step].hitChance, expected.hitChanceAt(range));
                    volleys[step].damagePerRound += expected.at(range);
                }
            }
        }
    }
    return all;
}

} // namespace muster::combine
