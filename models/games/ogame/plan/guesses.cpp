// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/guesses.h"

#include "models/games/ogame/plan/review.h"

namespace muster::ogame {
namespace {

auto combatResearch()
{
    return std::array{keys::weapons, keys::shielding, keys::armour};
}

Span guessFrom(double own)
{
    constexpr double reach = 3;
    constexpr double highest = 100;
    // Without the player's own level, the guess is as wide as the middle of a game.
    Span span = own > 0 ? Span::between(std::max(1.0, own - reach), std::min(highest, own + reach), true)
                        : Span::between(6, 16, true);
    span.isGuess = true;
    return span;
}

} // namespace

void guessResearch(Plan& plan)
{
    const auto own = std::ranges::find(plan.groups, Side::Attacker, &Group::side);
    for (Group& group : plan.groups) {
        const std::vector<ScanPart> unseen = FieldReader(schema().groupFields, group.fields)[keys::unknown];
        if (group.side == Side::Attacker || std::ranges::count(unseen, ScanPart::Research) == 0)
            continue;
        for (const Key<int>& key : combatResearch()) {
            if (const Value& level = group.fields.at(key); level.number() == 0 || level.span().isGuess)
                group.fields.set(key,
                    group.fielded() == 0
                        ? Value()
                        : Value(guessFrom(own == plan.groups.end() ? 0 : own->fields.at(key).number())));
        }
    }
}

bool hasGuessedResearch(const Group& group)
{
    return std::ranges::any_of(
        combatResearch(), [&](const Key<int>& key) { return group.fields.at(key).span().isGuess; });
}

Value::List partsLeftOut(const Group& group)
{
    Value::List parts = group.fields.at(keys::unknown).list();
    if (std::ranges::any_of(combatResearch(), [&](const Key<int>& key) { return group.fields.at(key).isSpan(); }))
        std::erase(parts, Value(findField(schema().groupFields, keys::unknown)->idOf(ScanPart::Research)));
    return parts;
}

} // namespace muster::ogame
