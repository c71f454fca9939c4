// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"
#include "models/analysis/tables.h"
#include "models/game/views.h"

namespace muster {
namespace {

/// The shooters or the targets of a matrix.
class Edge
{
public:
    std::size_t add(RowRef row, const Text& label, double damage)
    {
        std::vector<std::size_t>& ofRow = m_byRow[row];
        auto found = std::ranges::find(ofRow, label, [this](std::size_t index) { return m_labels[index]; });
        if (found == ofRow.end()) {
            found = ofRow.insert(found, m_labels.size());
            m_labels.push_back(label);
            m_totals.push_back(0);
        }
        m_totals[*found] += damage;
        return *found;
    }

    bool isCut() const { return m_isCut; }
    const Text& label(std::size_t index) const { return m_labels[index]; }

    /// Those with the most damage, in their order. Of several that read the same and come to the same, only one.
    std::vector<std::size_t> strongest(std::size_t most)
    {
        std::vector<std::size_t> kept;
        std::map<double, std::vector<Text>> seen;
        for (std::size_t index = 0; index < m_labels.size(); ++index) {
            if (std::vector<Text>& labels = seen[m_totals[index]]; std::ranges::count(labels, m_labels[index]) == 0) {
                labels.push_back(m_labels[index]);
                kept.push_back(index);
            }
        }
        m_isCut = kept.size() > most;
        std::ranges::stable_sort(kept, std::greater(), [this](std::size_t index) { return m_totals[index]; });
        kept.resize(std::min(most, kept.size()));
        std::ranges::sort(kept);
        return kept;
    }

private:
    std::map<RowRef, std::vector<std::size_t>> m_byRow;
    std::vector<Text> m_labels;
    std::vector<double> m_totals;
    bool m_isCut = false;
};

/// What one side does to the other, shaded by how much.
Matrix damageMatrix(const Plan& plan, const DamageTable& damage, std::size_t measure, Side side)
{
    constexpr std::size_t mostShooters = 24;
    constexpr std::size_t mostTargets = 18;
    Edge shooters;
    Edge targets;
    std::map<std::pair<std::size_t, std::size_t>, double> sums;
    double highest = 0;
    for (const DamageRow& row : damage.rows) {
        if (plan.sideOf(row.pairing.shooter) != side || !row.fires)
            continue;
        const double amount = row.values[measure].value_or(0);
        const bool namesWeapon = damage.weaponHeading.empty();
        const Text label = namesWeapon ? TR("tables", "%1: %2").with(row.shooter, row.weapon) : row.shooter;
        const Text target = damage.namesPartOfTarget ? TR("tables", "%1: %2").with(row.target, row.weapon) : row.target;
        const std::size_t shooter = shooters.add(row.pairing.shooter, label, amount);
        highest = std::max(highest, sums[{shooter, targets.add(row.pairing.target, target, amount)}] += amount);
    }

    const Measure& shown = damage.measures[measure];
    Matrix matrix{.title = TR("tables", "%1: %2").with(sideName(side), shown.column.label),
        .corner = TR("tables", "Shooter"),
        .measures = {shown.column.label},
        .note = shown.column.help};
    const std::vector<std::size_t> columns = targets.strongest(mostTargets);
    for (const std::size_t target : columns)
        matrix.columns.push_back(targets.label(target));
    for (const std::size_t shooter : shooters.strongest(mostShooters)) {
        matrix.rows.push_back(shooters.label(shooter));
        for (const std::size_t target : columns) {
            const double sum = sums[{shooter, target}];
            const Text amount = sum >= 1e6 ? abridged(sum) : plain(sum, sum < 0.1 ? 2 : sum < 100 ? 1 : 0);
            matrix.cells.push_back({{sum > 0 ? amount : Text(std::string("–"))},
                (side == Side::Attacker ? 1 : -1) * std::sqrt(sum / highest)});
        }
    }
    if (shooters.isCut() || targets.isCut() || damage.isCutShort)
        matrix.note = Text::join(
            {matrix.note,
                TR("report",
                    "Only the pairings with the most damage are here. The command “muster table” lists them all.")},
            " ");
    return matrix;
}

Desk::Blocks damageBlocks(const Advisor& advisor, const Plan& plan)
{
    constexpr std::size_t fewRows = 16;
    DamageTable damage = advisor.game->views(plan)->damageTable({.stop = advisor.stop, .mayCloseIn = true});
    const std::size_t measure = std::ranges::find(damage.measures, "damagePerRound", [](const Measure& each) {
        return each.column.key;
    }) - damage.measures.begin();
    if (measure == damage.measures.size())
        return {};
    const std::size_t all = damage.rows.size();
    std::erase_if(
        damage.rows, [&](const DamageRow& row) { return !row.fires || row.values[measure].value_or(0) < 0.005; });

    Desk::Blocks blocks;
    if (damage.rows.size() > fewRows) {
        for (const Side side : bothSides) {
            if (Matrix matrix = damageMatrix(plan, damage, measure, side); !matrix.rows.empty())
                blocks.emplace_back(std::move(matrix));
        }
    } else if (!damage.rows.empty()) {
        damage.greyNote = {};
        Table table = tabulate(plan, damage);
        table.title = {};
        blocks.emplace_back(std::move(table));
    }
    if (damage.rows.size() < all)
        blocks.emplace_back(
            Paragraph{damage.rows.empty() ? TR("report", "Nothing does any harm where the battle starts.")
                                          : TR("report", "What does no harm where the battle starts is left out."),
                Paragraph::Style::Note});
    return blocks;
}

} // namespace

void writeDamage(Desk& desk)
{
    desk.head(TR("tables", "Damage"));
    desk.addWorked("damage", damageBlocks);
}

} // namespace muster
