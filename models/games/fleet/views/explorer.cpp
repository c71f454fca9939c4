// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/views/explorer.h"

#include "models/games/fleet/plan/review.h"
#include "models/games/fleet/views/toll.h"
#include "models/plan/local_names.h"

namespace muster::fleet {

namespace {

CombatValues combatValuesOf(const UnitRow& unit)
{
    const auto value
        = [&](Stat stat) { return static_cast<std::int32_t>(std::min<std::int64_t>(unit.values[stat], INT32_MAX)); };
    return {value(Attack), value(Shield), value(Hull)};
}

class FleetArsenal final : public Arsenal
{
public:
    FleetArsenal(const Testbed& testbed, std::span<const Entry* const> entries, const Schema& schema,
        std::function<Setup(const Plan&)> readSetup)
        : m_readSetup(std::move(readSetup))
        , m_duel(testbed.plan)
    {
        const Plan& plan = testbed.plan;
        m_duel.groups = {plan.groups[testbed.shooter.group], plan.groups[testbed.target.group]};
        m_duel.groups[0].units.clear();
        m_duel.groups[1].units = {plan.row(testbed.target)};
        for (const FieldSpec& input : schema.explorer->inputs)
            m_given.set(input.key, FieldReader(schema.groupFields, fleetOf(m_duel, input).fields).value(input.key));

        std::vector<int> all;
        for (const Entry* entry : entries) {
            if (entry->kind == shipKind || entry->kind == defenceKind) {
                all.push_back(static_cast<int>(m_types.size()));
                m_types.push_back(*entry);
                m_rows.push_back(entry->name == plan.row(testbed.shooter).type ? plan.row(testbed.shooter)
                                                                               : Row{.type = entry->name});
            }
        }
        m_columns = {{"attack", TR("fleet", "Attack"), TR("fleet", "After the research of the shooter's own fleet.")},
            {"shield", TR("fleet", "Shield")}, {"hull", TR("fleet", "Hull")},
            {"rapidFire", TR("fleet", "Rapid fire"), TR("fleet", "Against the target.")}, {"cost", schema.words.cost}};
        for (std::size_t first = 0; first < all.size(); first += typesAtOnce)
            describe(partOf(all, first));
    }

    std::vector<Shot> shots(
        const FieldReader& inputs, std::span<const int> weapons, std::span<const double> steps) const override
    {
        std::vector<Shot> all(weapons.size() * steps.size());
        for (std::size_t first = 0; first < weapons.size(); first += typesAtOnce) {
            const std::span<const int> part = partOf(weapons, first);
            Plan plan = planWith(part);
            for (const Key<int>* key : {&keys::shielding, &keys::armour})
                put(plan.groups[1].fields, *key, inputs[*key]);
            for (std::size_t step = 0; step < steps.size(); ++step) {
                put(plan.groups[0].fields, keys::weapons, static_cast<int>(steps[step]));
                const Setup setup = m_readSetup(plan);
                for (std::size_t index = 0; index < part.size(); ++index)
                    all[(first + index) * steps.size() + step] = shotAt(setup, setup.rows[index], setup.rows.back());
            }
        }
        return all;
    }

    double reach(const FieldSpec& /*input*/, std::span<const int> /*weapons*/) const override
    {
        constexpr double highLevel = 25;
        return highLevel;
    }

private:
    /// A setup works out every row's shot at every other.
    static constexpr std::size_t typesAtOnce = 32;

    static std::span<const int> partOf(std::span<const int> all, std::size_t first)
    {
        return all.subspan(first, std::min(typesAtOnce, all.size() - first));
    }

    static const Group& fleetOf(const Plan& plan, const FieldSpec& input)
    {
        return plan.groups[input.onlyFor == Side::Attacker ? 0 : 1];
    }

    Plan planWith(std::span<const int> types) const
    {
        Plan plan = m_duel;
        for (const int index : types) {
            if (!plan.findEntry(m_types[index].name))
                plan.catalogue.push_back(m_types[index]);
            plan.groups[0].units.push_back(m_rows[index]);
            plan.groups[0].units.back().count = 1;
        }
        plan.groups[1].units.front().count = 1;
        return plan;
    }

    void describe(std::span<const int> types)
    {
        const Plan plan = planWith(types);
        const Setup setup = m_readSetup(plan);
        const std::vector<GroupSummary> summaries = summariesOf(plan, setup, [](const Group&) { return Text(); });
        m_worthOfTarget = summaries[1].cost();
        for (std::size_t index = 0; index < types.size(); ++index) {
            const UnitRow& unit = setup.rows[index];
            const auto value = [&](Stat stat) { return plain(static_cast<double>(unit.values[stat]) * setup.scale); };
            const std::uint32_t rapidFire = unit.rapidFireAgainst(setup.rows.back().type);
            const double cost = summaries[0].rows[index].cost;
            m_items.push_back({unit.type, localName(plan, unit.type),
                {value(Attack), value(Shield), value(Hull), rapidFire > 1 ? Text(rapidFire) : Text(), plain(cost, 0)},
                {m_types[types[index]].kind}, cost, unit.isShip || unit.side == Side::Defender, unit.estimated});
        }
    }

    Shot shotAt(const Setup& setup, const UnitRow& shooter, const UnitRow& target) const
    {
        const ShotRules& rules = setup.lineup.rules;
        const Toll toll{
            Blow(combatValuesOf(shooter).attack, combatValuesOf(target), rules, shooter.rapidFireAgainst(target.type)),
            fullHealth(combatValuesOf(target), rules)};
        const double attack = toll.blow.attack * setup.scale;
        return {1, attack, attack * toll.blow.rapidFire, m_worthOfTarget * toll.blow.rapidFire / toll.toKill()};
    }

    std::function<Setup(const Plan&)> m_readSetup;
    Plan m_duel; ///< the shooter's fleet without rows, and the target's with only the target
    std::vector<Entry> m_types;
    std::vector<Row> m_rows;
    double m_worthOfTarget = 0;
};

} // namespace

std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed, std::span<const Entry* const> entries, const Schema& schema,
    std::function<Setup(const Plan&)> readSetup)
{
    return std::make_unique<FleetArsenal>(testbed, entries, schema, std::move(readSetup));
}

} // namespace muster::fleet
