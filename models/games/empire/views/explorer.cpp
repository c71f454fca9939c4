// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/views/attack.h"
#include "models/games/empire/views/views.h"

namespace muster::empire {

namespace {

Shot shotOf(const Attack& attack)
{
    if (!attack.reaches())
        return {};
    const Effect hit = attack.effect();
    const double rate = attack.rate(hit).value_or(0);
    return {1, hit.mean, rate, rate};
}

ShipPlan shipAt(const Plan& plan, const Rules& rules, RowRef ref)
{
    return shipOf(plan, rules, plan.entry(plan.row(ref).type), plan.row(ref));
}

class EmpireArsenal final : public Arsenal
{
public:
    explicit EmpireArsenal(const Testbed& testbed)
        : m_setup(readSetup(testbed.plan))
        , m_shooter(shipAt(testbed.plan, m_setup.rules, testbed.shooter))
        , m_target(shipAt(testbed.plan, m_setup.rules, testbed.target))
    {
        // A raised shield takes the whole of a beam, which would leave most curves at 0.
        m_given = fieldsOf({{keys::spread, m_shooter.conduct.spread}, {keys::speed, m_shooter.speed},
            {keys::charge, std::max(1, m_shooter.conduct.charge)}, {keys::shieldsUp, false},
            {keys::targetSpeed, m_target.speed}, {keys::range, m_setup.range}});
        m_columns = {{"mark", TR("empire", "Mark")},
            {"price", TR("empire", "Price"), TR("empire", "Of the phaser, or of one torpedo or missile.")}};

        const BbsSettings& board = m_setup.rules.bbs;
        for (const Weapon weapon : {Weapon::Phaser, Weapon::HyperPhaser}) {
            for (int mark = 1; mark <= topMark; ++mark) {
                const bool isHyper = weapon == Weapon::HyperPhaser;
                add({weapon, mark},
                    (isHyper ? TR("empire", "Hyper-phaser, mark %1") : TR("empire", "Phaser, mark %1")).with(mark),
                    refitCost(board.phaserPrices, 0, mark),
                    mark <= std::max(m_shooter.phaser, m_shooter.type.maxPhaser)
                        && (!isHyper || m_shooter.type.warp > 0));
            }
        }
        add({Weapon::Torpedo}, TR("empire", "Torpedo"), board.itemPrices[Torpedoes],
            m_shooter.type.fitted[TorpedoTubes] > 0);
        add({Weapon::Missile}, TR("empire", "Missile"), board.itemPrices[Missiles],
            m_shooter.type.fitted[MissileTubes] > 0);
    }

    std::vector<Shot> shots(
        const FieldReader& inputs, std::span<const int> weapons, std::span<const double> steps) const override
    {
        const Edition& edition = m_setup.rules.edition;
        ShipPlan shooter = m_shooter;
        ShipPlan target = m_target;
        shooter.conduct.spread = inputs[keys::spread];
        shooter.conduct.charge
            = std::clamp(inputs[keys::charge], edition.leastMissileCharge, edition.mostMissileCharge);
        shooter.speed = inputs[keys::speed];
        target.speed = inputs[keys::targetSpeed];
        const bool isShielded = inputs[keys::shieldsUp] && target.shield > 0;

        std::vector<Shot> all;
        for (const int index : weapons) {
            shooter.phaser = m_fits[index].mark;
            for (const double range : steps)
                all.push_back(shotOf({m_setup, m_fits[index].weapon, shooter, &shooter, target, isShielded, range}));
        }
        return all;
    }

    double reach(const FieldSpec& input, std::span<const int> weapons) const override
    {
        if (input.key == keys::speed.name() || input.key == keys::targetSpeed.name())
            return 2 * warpOne;
        if (input.key != keys::range.name())
            return input.key == keys::charge.name() ? m_setup.rules.edition.mostMissileCharge : input.maximum;
        double furthest = 0;
        for (const int index : weapons) {
            const auto [weapon, mark] = m_fits[index];
            const Beam beam{weapon == Weapon::HyperPhaser, mark, fullPhaserCharge, 0};
            furthest = std::max(furthest,
                mark > 0 ? harmDistance(m_setup.rules, beam, m_target).value_or(0)
                         : lockLimit(m_setup.rules, weapon == Weapon::Torpedo ? Torpedoes : Missiles, 0, 0));
        }
        return furthest * 1.05;
    }

private:
    struct Fit
    {
        Weapon weapon = Weapon::Phaser;
        int mark = 0;
    };

    void add(Fit fit, Text label, std::int64_t price, bool isUsable)
    {
        const std::string system = weaponKey(fit.weapon);
        m_fits.push_back(fit);
        m_items.push_back({fit.mark > 0 ? system + " " + std::to_string(fit.mark) : system, std::move(label),
            {fit.mark > 0 ? Text(fit.mark) : Text(), price}, {system}, static_cast<double>(price), isUsable});
    }

    Setup m_setup;
    ShipPlan m_shooter;
    ShipPlan m_target;
    std::vector<Fit> m_fits;
};

} // namespace

std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed)
{
    return std::make_unique<EmpireArsenal>(testbed);
}

std::vector<std::vector<Shot>> volleysOf(const Plan& plan, const Setup& setup, std::span<const double> ranges)
{
    std::vector<std::vector<Shot>> all(plan.rows().size());
    for (const ShipPlan* ship : rowLeads(setup)) {
        const ShipPlan* target = setup.leadOf(opposite(ship->side));
        for (const double range : target ? ranges : std::span<const double>()) {
            Shot& volley = all[ship->row].emplace_back();
            for (const Weapon weapon : {Weapon::Phaser, Weapon::Torpedo, Weapon::Missile}) {
                const Attack attack{setup, weapon, *ship, ship, *target, false, range};
                const Shot shot
                    = attack.isReady() && (attack.isProjectile() || ship->phaser > 0) ? shotOf(attack) : Shot();
                volley.hitChance = shot.damagePerRound > 0 ? 1 : volley.hitChance;
                volley.damagePerRound += shot.damagePerRound;
            }
        }
    }
    return all;
}

} // namespace muster::empire
