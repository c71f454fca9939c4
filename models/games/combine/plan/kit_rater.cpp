// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/combine/plan/kit_rater.h"

#include "models/games/combine/plan/expected_damage.h"

namespace muster::combine {

namespace {

/// Most battles are decided within these.
constexpr int roundsRated = 6;

/// A weapon, or else something to wear.
struct Article
{
    std::optional<Weapon> weapon;
    double armour = 0;
    int shield = 0;
};

/// What the rows of one side have in common.
struct Surroundings
{
    Setup setup;
    std::vector<Article> articles;
    std::map<int, double> ranges; ///< with the share of the rounds that are fought at each
};

/// One gun's worth before the range counts.
struct Firepower
{
    double damage = 0;
    double kills = 0;
};

class CombineRater final : public KitRater
{
public:
    CombineRater(const Plan& plan, std::shared_ptr<const Surroundings> surroundings, RowRef ref)
        : m_around(std::move(surroundings))
    {
        const Setup& setup = m_around->setup;
        Row stripped = plan.row(ref);
        const std::vector<SlotPlace> places = schema().kindOf(plan.entry(stripped.type)).places();
        for (const SlotPlace place : places)
            stripped.equipment[place.slot->id] = {};
        m_bare = readUnitRow(plan, stripped);
        m_holdsWeapons = !places.empty();

        const Party& own = setup.parties[ref.group];
        m_isScreened = setup.leaderIsProtected(own) && setup.rows[own.rows.front()].ref == ref;
        for (const Party* enemy : ableParties(setup, opposite(own.side)))
            meet(*enemy);

        for (const Gun& gun : m_bare.guns)
            addFire(gun.slot == WeaponSlot::BuiltIn ? m_builtIn : m_fists, gun.weapon, firepowerOf(gun));
        for (const Article& article : m_around->articles) {
            const auto held = [&](bool offHand) {
                return article.weapon ? firepowerOf(m_bare.arm(*article.weapon, WeaponSlot::Primary, offHand))
                                      : Firepower();
            };
            m_held.push_back({held(false), article.weapon && article.weapon->dualWield ? held(true) : Firepower()});
        }
    }

    bool isScreened() const override { return m_isScreened; }

    Rating rate(const Kit& kit) const override
    {
        Firepower fire = m_builtIn;
        double armour = m_bare.body.armour;
        int shield = m_bare.start.shield;
        bool isAllowed = true;
        bool isArmed = false;
        for (const int item : kit) {
            if (item == noItem)
                continue;
            const Article& article = m_around->articles[item];
            armour += article.armour;
            shield += article.shield;
            isArmed = isArmed || article.weapon;
            isAllowed = isAllowed && (article.weapon || m_bare.body.kind != UnitKind::Droid);
        }
        if (m_holdsWeapons) {
            // The first four places are the main and the off hand of the primary, and of the secondary.
            for (const std::size_t main : {0U, 2U})
                isAllowed
                    = isAllowed && (kit[main + 1] == noItem || (weaponOf(kit[main]) && weaponOf(kit[main])->dualWield));
            addHeld(fire, kit);
        }
        if (!isArmed)
            fire = {fire.damage + m_fists.damage, fire.kills + m_fists.kills};

        // An enemy who can do no harm leaves all kits alike.
        double taken = 1e-6;
        for (const auto& [firepower, damage] : m_incoming)
            taken += damage * armourFactor(firepower, armour);
        return {isAllowed, fire.damage, fire.kills, (m_bare.start.health() + shield) / taken};
    }

private:
    struct Target
    {
        const UnitRow* row = nullptr;
        int count = 0;
        int exposed = 0; ///< to the first round's fire
    };

    const Weapon* weaponOf(int item) const
    {
        return item == noItem || !m_around->articles[item].weapon ? nullptr : &*m_around->articles[item].weapon;
    }

    double factorAt(const Weapon& weapon, int range) const
    {
        return rangeFactor(weapon, range, m_around->setup.conditions.fullAtOptimum);
    }

    void meet(const Party& enemy)
    {
        const Setup& setup = m_around->setup;
        const std::vector<int> exposed
            = m_targets.empty() ? exposedUnits(setup, enemy) : std::vector<int>(enemy.rows.size());
        for (std::size_t index = 0; index < enemy.rows.size(); ++index) {
            const UnitRow& row = setup.rows[enemy.rows[index]];
            m_targets.push_back({&row, row.count, exposed[index]});
            for (const Gun& gun : row.guns) {
                for (const auto& [range, share] : m_around->ranges) {
                    const bool atOptimum = setup.conditions.fullAtOptimum;
                    if (fires(row, gun, range, atOptimum))
                        m_incoming[gun.weapon.firepower] += share * row.count * gun.weapon.hits * gun.die.mean()
                            * gun.hand * hitChance(gun, m_bare.body.dodge, range, atOptimum)
                            * typeFactor(*gun.weapon.type, m_bare.body);
                }
            }
        }
    }

    Firepower firepowerOf(const Gun& gun) const
    {
        // What cannot put a target out still softens it for the others.
        constexpr double softening = 0.3;
        const double mean = gun.die.mean();
        Firepower sum;
        double all = 0;
        double exposed = 0;
        for (const Target& target : m_targets) {
            const UnitRow& row = *target.row;
            const double hits = gun.weapon.hits * hitChance(threshold(gun.attack, row.body.dodge), 1, gun.hand);
            const double damage = mean * damageFactor(gun.weapon, gun.hand, row.body);
            const double points = std::max(1, row.start.shield + row.start.of(gun.weapon.type->pool));
            const bool putsOut = poolFloor(*gun.weapon.type, row.body.kind) <= outAt(row.body.kind);
            sum.damage += target.exposed * hits * damage;
            // About half of the last hit is wasted.
            sum.kills
                += target.count * hits * std::min(1.0, damage / (points + damage / 2)) * (putsOut ? 1 : softening);
            all += target.count;
            exposed += target.exposed;
        }
        return {sum.damage / std::max(1.0, exposed), sum.kills / std::max(1.0, all)};
    }

    void addFireAt(Firepower& sum, const Weapon& weapon, Firepower full, int range, double share) const
    {
        const double factor = factorAt(weapon, range);
        sum.damage += range == m_around->setup.conditions.ranges.front() ? full.damage * factor : 0;
        sum.kills += share * full.kills * factor;
    }

    void addFire(Firepower& sum, const Weapon& weapon, Firepower full) const
    {
        for (const auto& [range, share] : m_around->ranges)
            addFireAt(sum, weapon, full, range, share);
    }

    void addHeld(Firepower& sum, const Kit& kit) const
    {
        for (const auto& [range, share] : m_around->ranges) {
            const auto firstUsable = [&, at = range](std::size_t main) -> const Weapon* {
                for (const Weapon* weapon : {weaponOf(kit[main]), weaponOf(kit[main + 1])}) {
                    if (weapon && factorAt(*weapon, at) > 0)
                        return weapon;
                }
                return nullptr;
            };
            const bool hasSecondary = kit[2] != noItem;
            const std::size_t main = hasSecondary && secondaryFires(firstUsable(0), firstUsable(2), range) ? 2 : 0;
            for (const std::size_t hand : {0U, 1U}) {
                if (const Weapon* weapon = weaponOf(kit[main + hand]))
                    addFireAt(sum, *weapon, m_held[kit[main + hand]][hand], range, share);
            }
        }
    }

    std::shared_ptr<const Surroundings> m_around;
    UnitRow m_bare;
    bool m_holdsWeapons = false;
    bool m_isScreened = false;
    std::vector<Target> m_targets;
    std::map<double, double> m_incoming; ///< the enemy's damage before armour, by its firepower
    Firepower m_builtIn;
    Firepower m_fists;
    std::vector<std::array<Firepower, 2>> m_held; ///< by item, in the main and in the off hand
};

} // namespace

std::vector<std::unique_ptr<KitRater>> kitRaters(
    const Plan& plan, std::span<const RowRef> rows, std::span<const Entry* const> items)
{
    const auto around = std::make_shared<Surroundings>(Surroundings{readSetup(plan)});
    const std::vector<int>& ranges = around->setup.conditions.ranges;
    for (std::size_t round = 0; round < roundsRated; ++round)
        around->ranges[ranges[std::min(round, ranges.size() - 1)]] += 1.0 / roundsRated;
    for (const Entry* item : items) {
        const FieldReader stats = readerOf(*item);
        around->articles.push_back(item->kind == kindIds::weapon
                ? Article{readWeapon(*item)}
                : Article{{}, stats[keys::armour], stats[keys::shield]});
    }

    std::vector<std::unique_ptr<KitRater>> raters;
    for (const RowRef ref : rows)
        raters.push_back(std::make_unique<CombineRater>(plan, around, ref));
    return raters;
}

} // namespace muster::combine
