// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/effect_text.h"

#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {
namespace {

Text changeOf(const Effect& effect)
{
    const double figure = effect.figures[0];
    if (effect.operation == Operation::FloatMultiply)
        return times(figure);
    return effect.operation == Operation::Set
        ? plain(figure)
        : withSign(effect.operation == Operation::FloatSubtract ? -figure : figure);
}

/// A modifier to a shot, of which less is better.
Text aimText(const Effect& effect, Text better, Text worse)
{
    const double figure = effect.appliedTo(0);
    return (figure < 0 ? std::move(better) : std::move(worse)).with(plain(std::abs(figure)));
}

/// Those that are on or off, have several figures, or read better with their sign in words. Else empty.
Text phraseOf(const Effect& effect)
{
    const Figures& figures = effect.figures;
    using enum Statistic;
    switch (effect.statistic) {
    case Accuracy:
        return aimText(effect, TR("gear", "aim better by %1"), TR("gear", "aim worse by %1"));
    case ToHitIndirect:
        return aimText(effect, TR("gear", "indirect fire better by %1"), TR("gear", "indirect fire worse by %1"));
    case LongRangeModifier:
        return aimText(
            effect, TR("gear", "aim at long range better by %1"), TR("gear", "aim at long range worse by %1"));
    case ToHitThis:
        return aimText(effect, TR("gear", "easier to hit by %1"), TR("gear", "harder to hit by %1"));
    case ToHitThisDirect:
        return aimText(effect, TR("gear", "easier to hit directly by %1"), TR("gear", "harder to hit directly by %1"));
    case ToHitThisMelee:
        return aimText(effect, TR("gear", "easier to strike by %1"), TR("gear", "harder to strike by %1"));
    case ToHitThisMissile:
        return aimText(effect, TR("gear", "easier for missiles by %1"), TR("gear", "harder for missiles by %1"));
    case Initiative:
        return aimText(effect, TR("gear", "acts earlier by %1"), TR("gear", "acts later by %1"));
    case Breaching:
        return TR("gear", "a single weapon ignores guard");
    case IndirectImmune:
        return TR("gear", "safe from indirect fire");
    case StripsCharges:
        return TR("gear", "can strip a stealth charge");
    case NightVision:
        return TR("gear", "sees at night as by day");
    case SharesVision:
        return TR("gear", "shares what it sees");
    case ZoomVision:
        return TR("gear", "zoom reaches %1").with(metres(figures[0]));
    case ZoomAttack:
        return TR("gear", "zoom changes a shot by %1 to %2").with(withSign(figures[0]), withSign(figures[1]));
    case HeatVision:
        return TR("gear", "aim better by %1 for each %2 heat of the target")
            .with(plain(-figures[0]), plain(figures[1]));
    case Statistic::Stealth:
        return TR("gear", "signature %1, and %2 to %3 to be hit at range")
            .with(times(1 - figures[0]), withSign(figures[2]), withSign(figures[4]));
    case Statistic::Mimetic:
        return TR("gear", "while it stands still, visibility %1 and harder to hit by %2")
            .with(times(positivePart(1 - figures[0] * figures[1])), plain(figures[0] * figures[2]));
    case Narc:
    case Tag:
        return TR("gear", "signature %1, and easier to hit by %2")
            .with(times(1 + figures[0]), plain(positivePart(figures[2])));
    default:
        return {};
    }
}

Text figureOf(Statistic statistic)
{
    using enum Statistic;
    return textFor(statistic,
        {{SpotterMultiplier, TR("gear", "sight %1")}, {SpotterAbsolute, TR("gear", "sight %1 m")},
            {VisibilityMultiplier, TR("gear", "visibility %1")}, {VisibilityAbsolute, TR("gear", "visibility %1")},
            {SensorMultiplier, TR("gear", "sensor range %1")}, {SensorAbsolute, TR("gear", "sensor range %1 m")},
            {Signature, TR("gear", "signature %1")}, {CalledShot, TR("gear", "called shots %1")},
            {MostPips, TR("gear", "most evasion %1")}, {Sinking, TR("gear", "cooling %1")},
            {OverheatLevel, TR("gear", "overheats at %1")}, {ShutDownLevel, TR("gear", "shuts down at %1")},
            {Health, TR("gear", "injuries endured %1")}, {InstabilityTaken, TR("gear", "instability taken %1")},
            {Stability, TR("gear", "stability %1")}, {Walk, TR("gear", "walk %1")}, {Sprint, TR("gear", "sprint %1")},
            {JumpFactor, TR("gear", "factor on a jump %1")},
            {Morale, TR("gear", "morale %1, which plays no part here")},
            {StealthCharges, TR("gear", "stealth charges %1")}, {DamageTaken, TR("gear", "damage taken %1")},
            {EnergyTaken, TR("gear", "energy damage taken %1")},
            {BallisticTaken, TR("gear", "ballistic damage taken %1")},
            {MissileTaken, TR("gear", "missile damage taken %1")}, {Burning, TR("gear", "heat in each activation %1")},
            {LandingDamage, TR("gear", "own damage in a death from above %1")},
            {EcmShield, TR("gear", "ECM shield %1")}, {EcmJammed, TR("gear", "jamming %1")},
            {ProbeCarrier, TR("gear", "sees through ECM and stealth %1")},
            {AdvancedSensors, TR("gear", "sensor checks %1")}, {ProbePing, TR("gear", "shows on sensors %1")},
            {Heat, TR("gear", "heat %1")}, {Damage, TR("gear", "damage %1")},
            {Instability, TR("gear", "instability dealt %1")}, {Critical, TR("gear", "critical hits %1")},
            {JumpDamage, TR("gear", "share more damage after a jump %1")}, {LongRange, TR("gear", "long range %1 m")},
            {MaxRange, TR("gear", "maximum range %1 m")}, {Clustering, TR("gear", "clustering %1")},
            {PipsIgnored, TR("gear", "evasion ignored %1")}, {Refire, TR("gear", "recoil %1")}});
}

Text weaponsOf(const Effect& effect)
{
    if (effect.weapons == "melee" || effect.weapons == "dfa")
        return effect.weapons == "dfa" ? TR("battletech", "Death from above") : TR("battletech", "Melee");
    const auto category = std::ranges::find(categoryOptions, effect.weapons, &Option<Category>::id);
    std::string name = effect.weapons;
    std::ranges::transform(name, name.begin(),
        [](char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter; });
    return category == categoryOptions.end() ? Text(name) : category->label;
}

Text forWhom(const Effect& effect, Text what)
{
    if (effect.isOnHit())
        return TR("gear", "for a unit that it hits: %1").with(std::move(what));
    if (effect.reach == Reach::Lance)
        return TR("gear", "for the lance: %1").with(std::move(what));
    if (effect.isBubble())
        return (effect.reach == Reach::Enemies ? TR("gear", "for enemies within %2: %1")
                                               : TR("gear", "for allies within %2: %1"))
            .with(std::move(what), metres(effect.range));
    return effect.weapons.empty() ? what : TR("battletech", "%1: %2").with(weaponsOf(effect), std::move(what));
}

} // namespace

Text effectsText(std::span<const Effect> effects)
{
    // Those that are for the same units are told together.
    const auto audience = [](const Effect& effect) { return std::tie(effect.reach, effect.range, effect.weapons); };
    std::vector<Text> sentences;
    for (auto first = effects.begin(); first != effects.end(); ++first) {
        if (std::ranges::find(effects, audience(*first), audience) != first)
            continue;
        std::vector<Text> phrases;
        for (const Effect& effect : std::ranges::subrange(first, effects.end())) {
            if (Text phrase = phraseOf(effect); audience(effect) == audience(*first))
                phrases.push_back(
                    phrase.empty() ? figureOf(effect.statistic).with(changeOf(effect)) : std::move(phrase));
        }
        sentences.push_back(forWhom(*first, Text::join(phrases)));
    }
    return Text::join(sentences, "; ");
}

Text withSign(double number)
{
    return number > 0 ? TR("battletech", "+%1").with(plain(number)) : plain(number + 0.0);
}

Text times(double factor)
{
    return TR("battletech", "× %1").with(plain(factor, 3));
}

} // namespace muster::battletech
