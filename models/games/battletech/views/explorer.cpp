// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/estimates.h"
#include "models/games/battletech/views/lineup.h"
#include "models/games/battletech/views/views.h"

namespace muster::battletech {

namespace {

Shot shotOf(const ShotOdds& odds)
{
    return {odds.hitChance, odds.damagePerHit, odds.damage, odds.damage};
}

class BattleTechArsenal final : public Arsenal
{
public:
    BattleTechArsenal(const Testbed& testbed, std::span<const Entry* const> entries)
        : m_testbed(testbed)
    {
        const Setup setup = readSetup(testbed.plan);
        const Lineup lineup(setup);
        const Duel duel = lineup.duelOf(pairing());
        const Unit& shooter = lineup.field()[duel.shooter];
        const Unit& target = lineup.field()[duel.target];
        const FieldReader settings(schema().settings, testbed.plan.settings);
        m_given = fieldsOf(
            {{keys::gunnery, shooter.pilot.gunnery}, {keys::tactics, shooter.pilot.tactics}, {keys::pips, target.pips},
                {keys::weightClass, findField(schema().explorer->inputs, keys::weightClass)->idOf(target.weight)}});
        for (const std::string& key : {keys::range.name(), keys::hasSpotter.name(), keys::lineOfFire.name()})
            m_given.set(key, settings.value(key));
        // Without forces there is nobody to spot, and the curves would show little but the reach of sensors.
        if (testbed.standsIn[0] || testbed.standsIn[1])
            put(m_given, keys::hasSpotter, true);

        const FieldSpecs& specs = schema().findKind(kinds::weapon)->fields;
        for (const std::string& key : {keys::damage.name(), keys::shots.name(), keys::heat.name(),
                 keys::minRange.name(), keys::maxRange.name(), keys::tons.name(), keys::slotCount.name()})
            m_columns.push_back({key, findField(specs, key)->label, findField(specs, key)->section});
        for (const Entry* entry : entries) {
            if (entry->kind == kinds::weapon)
                add(*entry, *shooter.design, setup.rules);
        }
    }

    std::vector<Shot> shots(
        const FieldReader& inputs, std::span<const int> weapons, std::span<const double> steps) const override
    {
        Plan plan = m_testbed.plan;
        for (const FieldSpec& input : schema().explorer->inputs) {
            const RowRef ref = input.onlyFor == Side::Attacker ? m_testbed.shooter : m_testbed.target;
            (input.onlyFor ? plan.row(ref).fields : plan.settings).set(input.key, inputs.value(input.key));
        }
        const Setup setup = readSetup(plan);
        Lineup lineup(setup);
        const Duel duel = lineup.duelOf(pairing());

        std::vector<Shot> all(weapons.size() * steps.size());
        for (std::size_t step = 0; step < steps.size(); ++step) {
            lineup.standApart(duel, steps[step]);
            const ContactOdds look = lineup.look(duel);
            const double spotting = lineup.spotting(duel);
            for (std::size_t index = 0; index < weapons.size(); ++index)
                all[index * steps.size() + step]
                    = shotOf(lineup.prospect(duel, look, spotting, m_weapons[weapons[index]]));
        }
        return all;
    }

    double reach(const FieldSpec& input, std::span<const int> weapons) const override
    {
        constexpr double manyPips = 8;
        if (input.key != keys::range.name())
            return input.key == keys::pips.name() ? manyPips : input.maximum;
        double furthest = 0;
        for (const int index : weapons)
            furthest = std::max(furthest, m_weapons[index].maxRange);
        return furthest + hexMetres;
    }

private:
    Pairing pairing() const { return {.shooter = m_testbed.shooter, .target = m_testbed.target}; }

    void add(const Entry& entry, const UnitDesign& shooter, const Rules& rules)
    {
        // The shooter's gear may change the weapon's figures.
        const UnitDesign design = armedOnlyWith(shooter, rules, entry);
        m_weapons.push_back(Unit(rules, design).weapons.front());

        const FieldReader fields(schema().kindOf(entry).fields, entry.fields);
        Item item{.name = entry.name,
            .label = entry.name,
            .classes = {fields.value(keys::category).word()},
            .cost = fields[keys::tons],
            .isUsable = !fields[keys::builtIn],
            .isEstimated = fightsOnGuesses(entry, schema())};
        for (const Column& column : m_columns)
            item.figures.push_back(fields.shown(column.key));
        m_items.push_back(std::move(item));
    }

    const Testbed& m_testbed;
    std::vector<Ballistics> m_weapons;
};

} // namespace

std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed, std::span<const Entry* const> entries)
{
    return std::make_unique<BattleTechArsenal>(testbed, entries);
}

std::vector<std::vector<Shot>> volleysOf(Setup setup, std::span<const double> ranges)
{
    setup.showsSpotter = true;
    Lineup lineup(setup);
    const Battlefield& field = lineup.field();
    std::vector<std::vector<Shot>> all(setup.designs.size());
    for (int unit = 0; unit < field.size(); ++unit) {
        std::vector<Shot>& volleys = all[field[unit].design - setup.designs.data()];
        const Duel duel{unit, field.of(opposite(field[unit].side)).front()};
        while (volleys.size() < ranges.size()) {
            lineup.standApart(duel, ranges[volleys.size()]);
            const ContactOdds look = lineup.look(duel);
            Shot& volley = volleys.emplace_back();
            for (int gun = 0; gun < std::ssize(field[unit].weapons); ++gun) {
                const ShotOdds odds = lineup.prospect(duel, look, 1, gun);
                volley.hitChance = std::max(volley.hitChance, odds.hitChance);
                volley.damagePerRound += odds.damage;
            }
        }
    }
    return all;
}

} // namespace muster::battletech
