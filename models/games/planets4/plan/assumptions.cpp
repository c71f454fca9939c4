// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/plan/review.h"

namespace muster::planets4 {
namespace {

/// Which of the assumed rules can affect this plan.
struct Relevant
{
    explicit Relevant(const Setup& setup)
    {
        for (const Pair pair : setup.pairs) {
            const Parties parties = setup.openingParties(pair);
            const bool bothMarch = total(parties[0].army) > 0 && total(parties[1].army) > 0;
            order = order || bothMarch;
            invasionOrder = invasionOrder
                || (bothMarch && isInvasion(parties[0].mode) && isInvasion(parties[1].mode)
                    && parties[0].mode != parties[1].mode && !setup.rules.alwaysTosses);
            for (const int party : {0, 1}) {
                const Party& own = parties[party];
                rushBack = rushBack || (bothMarch && own.mode >= Mode::AttackAndRun);
                block = block || (own.mode == Mode::AttackAndRun && isInvasion(parties[1 - party].mode));
                fighters = fighters || own.held[Fighter1] + own.held[Fighter2] + own.held[Fighter3] > 0;
                psi = psi || (own.race->special == Special::Centaur && own.held[Assault3] > 0);
                crush = crush || own.mode == Mode::Crush;
            }
        }
        for (int base = 0; base < std::ssize(setup.bases); ++base)
            draft = draft || setup.drafted(base) > 0;
    }

    bool order = false;
    bool invasionOrder = false;
    bool rushBack = false;
    bool block = false;
    bool fighters = false;
    bool psi = false;
    bool crush = false;
    bool draft = false;
};

Text balanceText(const Balance& balance)
{
    const auto rough = [](std::int64_t strength) { return abridged(static_cast<double>(strength) / powerScale); };
    std::vector parts{TR("planets4", "%1 : %2").with(rough(balance.attack), rough(balance.defence))};
    if (balance.defence > 0) {
        // Rounded down, so that a near miss never reads as the ratio that is needed.
        const Wide hundredths = static_cast<Wide>(balance.attack) * 100 / balance.defence;
        parts.push_back(TR("planets4", "(%1×)").with(plain(static_cast<double>(hundredths) / 100)));
    }
    return TR("planets4", "Strength before phase 1: %1; over %2× captures.")
        .with(Text::join(parts, " "), plain(balance.invader.race->captureRatio / 100.0));
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup)
{
    const Rules& rules = setup.rules;
    const Relevant relevant(setup);
    const FieldReader settings(schema().settings, plan.settings);
    const Text penalty = percent(1 - rules.rushBack / 100.0);
    std::vector<Assumption> list;
    const auto addSetting = [&](const std::string& key, Text brief, Text text) {
        list.push_back(Assumption::ofSetting(key, std::move(brief), std::move(text)));
    };
    const auto when = [](bool bears, Text brief) { return bears ? std::move(brief) : Text(); };
    list.push_back({"phase1", TR("planets4", "phase 1's formulas"),
        TR("planets4",
            "Phase 1's formulas are not published, and these have not been compared with the host. Each side fires one volley, which kills %1 of its fire over the target's toughness, give or take %2. All losses and odds are estimates.")
            .with(percent(rules.lethality / 100.0), percent(rules.luckSpread / 100.0)),
        Place::setting(keys::lethality)});
    addSetting(keys::rushBackPenalty,
        when(relevant.rushBack, TR("planets4", "a rush-back penalty of %1").with(penalty)),
        TR("planets4", "An army that rushes home loses %1 of its fire and strength. The real penalty is not published.")
            .with(penalty));
    addSetting(keys::fighterStat, when(relevant.fighters, TR("planets4", "the fighters' strength")),
        TR("planets4", "The game shows no combat stat for fighters. Their strength here: %1.")
            .with(settings.shown(keys::fighterStat)));
    addSetting(keys::alwaysTosses, when(relevant.order, TR("planets4", "who attacks first")),
        TR("planets4",
            "The sources disagree on which of two armies attacks, and so cancels the other's attack. Here: %1.")
            .with(settings.shown(keys::alwaysTosses)));
    list.push_back({"invasionOrder",
        when(relevant.invasionOrder, TR("planets4", "the order of the two invasion modes")),
        TR("planets4",
            "The order of the two invasion modes is not published; the wiki lists Crush Kill Destroy! first. Here it has rank %1 and Capture! has %2. Equal ranks toss a coin.")
            .with(settings.shown(keys::rank(Mode::Crush)), settings.shown(keys::rank(Mode::Capture))),
        Place::setting(keys::rank(Mode::Crush))});
    if (relevant.block)
        addSetting(keys::blockCountsArmy, TR("planets4", "what blocks a raid"),
            TR("planets4", "After a block the invader attacks. The troops and high guard that count for it: %1.")
                .with(settings.shown(keys::blockCountsArmy)));
    if (relevant.crush)
        addSetting(keys::crushPrisoners, {},
            TR("planets4", "Crush Kill Destroy! spares %1 of the surviving defenders as prisoners.")
                .with(percent(rules.crushPrisoners / 100.0)));
    if (relevant.psi)
        list.push_back({"psi", {},
            TR("planets4",
                "The psi bonus raises fire and strength, that of Psi Warriors too, and shrinks as they die."),
            Place::setting(keys::psiStep)});
    if (relevant.draft)
        addSetting(keys::droneDraft, {},
            TR("planets4",
                "The Borg's drones are their colonists. They are drafted once, before marshalling, whatever the modes."));
    if (setup.pairs.size() > 1)
        list.push_back({"pairs", {},
            TR("planets4",
                "Every order of the pairs is equally likely. A base marshals afresh for each, from what it has left.")});
    return list;
}

Text caveatOf(const Plan& plan, const Setup& setup)
{
    const Relevant relevant(setup);
    const bool guessesRatings = std::ranges::any_of(plan.groups, [&](const Group& group) {
        return !plan.entry(FieldReader(schema().groupFields, group.fields)[keys::race]).estimated.empty();
    });
    const Text guesses
        = Text::join({TR("planets4", "phase 1"), relevant.rushBack ? TR("planets4", "rush back") : Text(),
            relevant.fighters ? TR("planets4", "fighters") : Text(),
            relevant.invasionOrder ? TR("planets4", "order of invasion modes") : Text(),
            guessesRatings ? TR("planets4", "race ratings") : Text()});
    const std::vector<Pair> invasions = invasionsOf(setup);
    return Text::join({TR("planets4", "An estimate. Assumed: %1.").with(guesses),
                          invasions.empty() ? Text() : balanceText(Balance(setup, invasions.front()))},
        " ");
}

} // namespace muster::planets4
