// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/statistics.h"

#include "models/text/names.h"

#include <charconv>

namespace muster::battletech {
constexpr std::array<StatisticSpec, statisticCount> statisticSpecs{{
    {Statistic::SpotterMultiplier, "SpotterDistanceMultiplier", "1.1"},
    {Statistic::SpotterAbsolute, "SpotterDistanceAbsolute", "50"},
    {Statistic::VisibilityMultiplier, "SpottingVisibilityMultiplier", "0.8"},
    {Statistic::VisibilityAbsolute, "SpottingVisibilityAbsolute", "-0.1"},
    {Statistic::SensorMultiplier, "SensorDistanceMultiplier", "1.1"},
    {Statistic::SensorAbsolute, "SensorDistanceAbsolute", "50"},
    {Statistic::Signature, "SensorSignatureModifier", "0.2"},
    {Statistic::Accuracy, "AccuracyModifier", "-1"},
    {Statistic::ToHitIndirect, "ToHitIndirectModifier", "-1"},
    {Statistic::ToHitThis, "ToHitThisActor", "1"},
    {Statistic::ToHitThisDirect, "ToHitThisActorDirectFire", "1"},
    {Statistic::CalledShot, "CalledShotBonusMultiplier", "1.5"},
    {Statistic::Breaching, "PrecisionStrike", "true"},
    {Statistic::MostPips, "MaxEvasivePips", "1"},
    {Statistic::Sinking, "HeatSinkCapacity", "3"},
    {Statistic::OverheatLevel, "OverheatLevel", "15"},
    {Statistic::ShutDownLevel, "MaxHeat", "15"},
    {Statistic::Health, "BonusHealth", "1"},
    {Statistic::InstabilityTaken, "ReceivedInstabilityMultiplier", "0.8"},
    {Statistic::Stability, "MaxStability", "40"},
    {Statistic::Walk, "WalkSpeed", "1.5"},
    {Statistic::Sprint, "RunSpeed", "1.5"},
    {Statistic::JumpFactor, "JumpDistanceMultiplier", "0.1"},
    {Statistic::Initiative, "BaseInitiative", "-1"},
    {Statistic::Morale, "MoraleBonusGain", "1"},
    {Statistic::ToHitThisMelee, "ToHitThisActorMelee", "1"},
    {Statistic::ToHitThisMissile, "ToHitThisActorMissile", "4"},
    {Statistic::IndirectImmune, "IsIndirectImmune", "true"},
    {Statistic::StealthCharges, "GhostEffectStacks", "1"},
    {Statistic::StripsCharges, "HasGhostSpotter", "true"},
    {Statistic::DamageTaken, "DamageReductionMultiplierAll", "0.9"},
    {Statistic::EnergyTaken, "DamageReductionMultiplierEnergy", "1.1"},
    {Statistic::BallisticTaken, "DamageReductionMultiplierBallistic", "1.1"},
    {Statistic::MissileTaken, "DamageReductionMultiplierMissile", "1.25"},
    {Statistic::Burning, "EndMoveHeat", "5"},
    {Statistic::LandingDamage, "DFASelfDamage", "10"},
    {Statistic::EcmShield, "LV_ECM_SHIELD", "2"},
    {Statistic::EcmJammed, "LV_ECM_JAMMED", "2"},
    {Statistic::ProbeCarrier, "LV_PROBE_CARRIER", "2"},
    {Statistic::AdvancedSensors, "LV_ADVANCED_SENSORS", "2"},
    {Statistic::ProbePing, "LV_PROBE_PING", "2"},
    {Statistic::ZoomVision, "LV_ZOOM_VISION", "600"},
    {Statistic::NightVision, "LV_NIGHT_VISION", "true"},
    {Statistic::SharesVision, "LV_SHARES_VISION", "true"},
    {Statistic::Stealth, "LV_STEALTH", "0.20_4_1_2_3"},
    {Statistic::Mimetic, "LV_MIMETIC", "4_0.1_1_3"},
    {Statistic::Narc, "LV_NARC", "1.5_7_2"},
    {Statistic::Tag, "LV_TAG", "0.8_2_2"},
    {Statistic::ZoomAttack, "LV_ZOOM_ATTACK", "-3_0_8"},
    {Statistic::HeatVision, "LV_HEAT_VISION", "-1_20_300"},
    {Statistic::Heat, "HeatGenerated", "0.9"},
    {Statistic::Damage, "DamagePerShot", "5"},
    {Statistic::Instability, "Instability", "5"},
    {Statistic::Critical, "CriticalChanceMultiplier", "1.5"},
    {Statistic::JumpDamage, "JumpingWeaponDamageModifier", "0.1"},
    {Statistic::LongRange, "LongRange", "90"},
    {Statistic::MaxRange, "MaxRange", "90"},
    {Statistic::LongRangeModifier, "LongRangeModifier", "-2"},
    {Statistic::Clustering, "ClusteringModifier", "16"},
    {Statistic::PipsIgnored, "EvasivePipsIgnored", "1"},
    {Statistic::Refire, "RefireModifier", "-1"},
}};

std::optional<double> figureIn(std::string_view written)
{
    const std::string word = folded(written);
    if (word == "true" || word == "false")
        return word == "true" ? 1 : 0;
    constexpr double largest = 1e6;
    double number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, number);
    if (error != std::errc() || stop != end || std::isnan(number) || std::abs(number) > largest)
        return std::nullopt;
    return number;
}

const StatisticSpec& specOf(Statistic statistic)
{
    return *std::ranges::find(statisticSpecs, statistic, &StatisticSpec::statistic);
}

std::optional<Figures> figuresIn(Statistic statistic, std::string_view value)
{
    const auto joints = std::ranges::count(value, '_');
    if (joints != std::ranges::count(std::string_view(specOf(statistic).example), '_'))
        return std::nullopt;
    Figures figures{};
    for (int index = 0; index <= joints; ++index) {
        const std::size_t end = value.find('_');
        const std::optional<double> figure = figureIn(value.substr(0, end));
        if (!figure)
            return std::nullopt;
        figures[index] = *figure;
        value.remove_prefix(end + 1);
    }
    return figures;
}

double Effect::appliedTo(double value) const
{
    if (operation == Operation::Set)
        return figures[0];
    if (operation == Operation::FloatSubtract)
        return value - figures[0];
    return operation == Operation::FloatMultiply ? value * figures[0] : value + figures[0];
}

Statistics::Statistics()
{
    using enum Statistic;
    for (const Statistic factor : {SpotterMultiplier, VisibilityMultiplier, SensorMultiplier, CalledShot,
             InstabilityTaken, JumpFactor, DamageTaken, EnergyTaken, BallisticTaken, MissileTaken})
        (*this)[factor] = 1;
}

void Statistics::apply(const Effect& effect)
{
    const Figures& given = effect.figures;
    if (effect.statistic == Statistic::Stealth)
        stealth = {given[0], given[1], {given[2], given[3], given[4]}};
    else if (effect.statistic == Statistic::Mimetic)
        mimetic = {given[0], given[1], given[2], given[3]};
    else if (effect.statistic == Statistic::Narc)
        narc = {given[0], given[1], given[2]};
    else if (effect.statistic == Statistic::Tag)
        tag = {given[0], given[1], given[2]};
    else if (effect.statistic == Statistic::ZoomAttack)
        zoom = {given[0], given[1], given[2]};
    else if (effect.statistic == Statistic::HeatVision)
        heatVision = {given[0], given[1], given[2]};
    else if (!isOfWeapons(effect.statistic))
        (*this)[effect.statistic] = effect.appliedTo((*this)[effect.statistic]);
}

} // namespace muster::battletech
