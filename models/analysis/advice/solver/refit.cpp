// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/refit.h"

#include "models/analysis/advice/changes.h"
#include "models/analysis/advice/equip/fittings.h"

#include <cmath>

namespace muster {
namespace {

class Refitter
{
public:
    Refitter(Search& search, double bound)
        : m_search(search)
        , m_pool(search.pool())
        , m_buyer(search.advisor())
        , m_bound(bound)
    {
        // Troops aboard a ship are units, yet they are bought like its stores.
        m_buyer.kinds = {ChangeKind::Equipment, ChangeKind::Units};
    }

    double bound() const { return m_bound; }
    const std::vector<EquippedMix>& found() const { return m_found; }

    /// Makes the purchase that gains most for its price, again and again.
    void improve(const Mix& mix)
    {
        constexpr int mostPurchases = 10;
        std::optional<Plan> plan = m_pool.planOf(mix);
        for (int purchase = 0; plan && purchase < mostPurchases && m_search.goesOn(); ++purchase)
            plan = nextStep(mix, *plan);
    }

private:
    struct Candidate
    {
        std::unique_ptr<Variant> variant;
        Estimate gain;
        double merit = 0;
    };

    double costOf(const Variant& variant) const { return variant.cost(m_buyer.side) - m_pool.fixedCost(m_buyer.side); }
    double chanceOf(const Variant& variant) const { return variant.winChance(m_buyer.side).p; }

    bool isPurchase(const Plan& before, const Plan& after) const
    {
        for (int group = 0; group < std::ssize(before.groups); ++group) {
            if (std::ranges::count(m_pool.groups(), group) == 0 && before.groups[group] != after.groups[group])
                return false;
        }
        return before.fielded(m_buyer.side) == after.fielded(m_buyer.side);
    }

    std::vector<Candidate> candidatesFor(const Variant& base, std::uint64_t seed) const
    {
        constexpr std::size_t mostCandidates = 90;
        const bool withItems = buysItems(m_search.advisor(), m_search.request()) && !m_pool.hasKits();
        const std::vector<Proposal> changes
            = listChanges(m_buyer, base.plan(), m_pool.means(), mostCandidates, withItems).changes;
        std::vector<Candidate> candidates(changes.size());
        m_buyer.forEach(changes.size(), [&](std::size_t index) {
            Plan plan = base.plan();
            changes[index].apply(plan);
            plan = m_buyer.completed(std::move(plan));
            if (isPurchase(base.plan(), plan) && m_pool.allows(plan))
                candidates[index].variant = m_search.enter(std::move(plan), seed);
        });
        std::erase_if(
            candidates, [&](const Candidate& each) { return !each.variant || costOf(*each.variant) >= m_bound; });
        return candidates;
    }

    void assess(Candidate& candidate, const Variant& base, bool byMargin) const
    {
        // Otherwise a gain by luck in something that costs next to nothing would always come first.
        constexpr double leastPrice = 0.02;
        const Score margin = [sign = m_buyer.side == Side::Attacker ? 1.0F : -1.0F](
                                 const TrialSummary& summary) { return sign * summary.margin; };
        candidate.gain
            = byMargin ? scoreGap(base, *candidate.variant, margin) : winGap(base, *candidate.variant, m_buyer.side);
        const double added = std::max(0.0, costOf(*candidate.variant) - costOf(base));
        candidate.merit = candidate.gain.mean / (added + leastPrice * costOf(base) + 1e-9);
    }

    /// Keeps the best third, and the cheapest few that may win often enough.
    void thinOut(std::vector<Candidate>& candidates) const
    {
        constexpr std::size_t fewest = 3;
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
        const auto rest
            = std::span(candidates).subspan(std::min(candidates.size(), std::max(fewest, candidates.size() / 3)));
        const auto priceToWin = [this](const Candidate& each) {
            return chanceOf(*each.variant) >= m_search.request().win ? costOf(*each.variant) : HUGE_VAL;
        };
        std::ranges::stable_sort(rest, {}, priceToWin);
        const auto winners = static_cast<std::size_t>(
            std::ranges::count_if(rest, [&](const Candidate& each) { return priceToWin(each) < HUGE_VAL; }));
        candidates.resize(candidates.size() - rest.size() + std::min(fewest, winners));
    }

    /// Notes the purchases that win, and returns the best of the others, if that helps.
    std::optional<Plan> nextStep(const Mix& mix, const Plan& plan)
    {
        constexpr int stages = 4;
        const std::uint64_t seed = m_search.freshLuck();
        const std::unique_ptr<Variant> base = m_search.enter(plan, seed);
        std::vector<Candidate> candidates = candidatesFor(*base, seed);
        if (candidates.empty())
            return std::nullopt;
        m_search.fight(std::array{base.get()}, 2);
        std::int64_t runs
            = std::max<std::int64_t>(4, m_search.runsFor(*base, 1.5e7 / static_cast<double>(candidates.size()), 100));
        for (int stage = 0; stage < stages; ++stage, runs *= 3) {
            std::vector<Variant*> field{base.get()};
            for (const Candidate& candidate : candidates)
                field.push_back(candidate.variant.get());
            m_search.fight(field, runs);
            // Where nothing wins yet, how the battles went shows the way.
            const bool byMargin
                = std::ranges::none_of(field, [&](const Variant* each) { return chanceOf(*each) > 0.05; });
            for (Candidate& candidate : candidates)
                assess(candidate, *base, byMargin);
            thinOut(candidates);
        }

        for (const Candidate& candidate : candidates) {
            const Variant& variant = *candidate.variant;
            if (chanceOf(variant) >= m_search.request().win)
                m_found.push_back({mix, variant.plan(), costOf(variant)});
            if (m_search.clearlyPasses(variant))
                m_bound = std::min(m_bound, costOf(variant));
        }
        const auto next = std::ranges::find_if(
            candidates, [&](const Candidate& each) { return each.gain.low > 0 && costOf(*each.variant) < m_bound; });
        return next == candidates.end() ? std::nullopt : std::optional(next->variant->plan());
    }

    Search& m_search;
    const UnitPool& m_pool;
    Advisor m_buyer;
    double m_bound;
    std::vector<EquippedMix> m_found;
};

} // namespace

std::vector<EquippedMix> refitsBelow(const Judge& judge, double bound)
{
    constexpr int mostBases = 3;
    Search& search = judge.search();
    UnitPool& pool = search.pool();
    std::vector<std::pair<Mix, Judge::Record>> bases;
    std::ranges::copy_if(judge.records(), std::back_inserter(bases), [&](const auto& heard) {
        return !heard.second.passes && unitsIn(heard.first) > 0 && pool.allows(heard.first);
    });
    std::ranges::stable_sort(
        bases, std::greater(), [](const auto& base) { return std::pair(base.second.win.p, base.second.harm); });

    Refitter refitter(search, bound);
    int tried = 0;
    for (const auto& [mix, record] : bases) {
        if (pool.cost(mix) < refitter.bound() && tried++ < mostBases)
            refitter.improve(mix);
    }
    std::vector<EquippedMix> found = refitter.found();
    std::ranges::stable_sort(found, {}, &EquippedMix::cost);
    return found;
}

Text purchasesOf(const Plan& plan, const Game& game, const Row& before, const Row& after)
{
    const Entry& type = plan.entry(after.type);
    const FieldSpecs specs = game.schema().kindOf(type).fieldsOfRow();
    const FieldReader had(specs, before.fields, &type.fields);
    const FieldReader has(specs, after.fields, &type.fields);
    std::vector<Text> purchases{namesOnlyIn(plan.equipmentOf(after), plan.equipmentOf(before))};
    for (const FieldSpec& spec : specs) {
        if (spec.change && had.value(spec.key) != has.value(spec.key))
            purchases.push_back(Text::join({spec.label, has.shown(spec.key)}, " "));
    }
    return Text::join(purchases);
}

} // namespace muster
