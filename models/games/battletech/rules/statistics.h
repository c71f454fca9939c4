// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/rules.h"

#include <optional>
#include <string>
#include <string_view>

// The game's named statistics, and the effects by which gear changes them.

namespace muster::battletech {

enum class Statistic : std::uint8_t {
    SpotterMultiplier,
    SpotterAbsolute,
    VisibilityMultiplier,
    VisibilityAbsolute,
    SensorMultiplier,
    SensorAbsolute,
    Signature,
    Accuracy,
    ToHitIndirect,
    ToHitThis,
    ToHitThisDirect,
    CalledShot,
    Breaching,
    MostPips,
    Sinking,
    OverheatLevel,
    ShutDownLevel,
    Health,
    InstabilityTaken,
    Stability,
    Walk,
    Sprint,
    JumpFactor,
    Initiative,
    Morale,
    ToHitThisMelee,
    ToHitThisMissile,
    IndirectImmune,
    StealthCharges,
    StripsCharges,
    DamageTaken,
    // In the order of the categories.
    EnergyTaken,
    BallisticTaken,
    MissileTaken,
    Burning,
    LandingDamage,
    // From here on, only LowVisibility reads them.
    EcmShield,
    EcmJammed,
    ProbeCarrier,
    AdvancedSensors,
    ProbePing,
    ZoomVision,
    NightVision,
    SharesVision,
    // These have several figures.
    Stealth,
    Mimetic,
    Narc,
    Tag,
    ZoomAttack,
    HeatVision,
    // These belong to weapons, as Accuracy may.
    Heat,
    Damage,
    Instability,
    Critical,
    JumpDamage,
    LongRange,
    MaxRange,
    LongRangeModifier,
    Clustering,
    PipsIgnored,
    Refire,
};
constexpr std::size_t statisticCount = ordinal(Statistic::Refire) + 1;

constexpr bool isOfTheMod(Statistic statistic)
{
    return statistic >= Statistic::EcmShield && statistic <= Statistic::HeatVision;
}
constexpr bool bearsOnContacts(Statistic statistic)
{
    return statistic <= Statistic::Signature || statistic == Statistic::StealthCharges
        || statistic == Statistic::StripsCharges || isOfTheMod(statistic);
}
/// Of those, the ones that bear only on how their unit is seen.
constexpr bool isOfTargets(Statistic statistic)
{
    using enum Statistic;
    return statistic == VisibilityMultiplier || statistic == VisibilityAbsolute || statistic == Signature
        || statistic == EcmShield || statistic == ProbePing || (statistic >= Stealth && statistic <= Tag);
}
/// And only on what it sees.
constexpr bool isOfObservers(Statistic statistic)
{
    using enum Statistic;
    return statistic == SpotterMultiplier || statistic == SpotterAbsolute || statistic == SensorMultiplier
        || statistic == SensorAbsolute || (statistic >= EcmJammed && statistic <= AdvancedSensors);
}
constexpr bool isOfWeapons(Statistic statistic)
{
    return statistic >= Statistic::Heat;
}

struct StatisticSpec
{
    Statistic statistic;
    const char* name; ///< as the game's files spell it
    const char* example; ///< of a value; it also shows how many figures there are
};
extern const std::array<StatisticSpec, statisticCount> statisticSpecs;
const StatisticSpec& specOf(Statistic statistic);

using Figures = std::array<double, 5>;
/// Reads "50.0", "true" or "0.20_4_1_2_3". Nothing if a number is bad, or there are too many or too few.
std::optional<Figures> figuresIn(Statistic statistic, std::string_view value);

enum class Operation : std::uint8_t { Set, IntAdd, FloatAdd, FloatSubtract, FloatMultiply };
/// Whom an effect is for.
enum class Reach : std::uint8_t { Self, Weapons, Allies, OtherAllies, Lance, Enemies, Target, TargetUntilMoved };

struct Effect
{
    Statistic statistic = Statistic::Accuracy;
    Operation operation = Operation::Set;
    Figures figures{};
    Reach reach = Reach::Self;
    double range = 0;
    int rounds = 0; ///< of the target's activations; 0 for ever
    int stacks = 0; ///< how many count at once; 0 if not stated, and -1 for any number
    std::string weapons; ///< a category, type or ammunition, or "melee" or "dfa"; empty for all that shoot
    std::uint32_t guns = 0; ///< which those are on the unit that has it

    bool isBubble() const { return reach >= Reach::Allies && reach <= Reach::Enemies; }
    bool isOnHit() const { return reach >= Reach::Target; }
    /// Whether it adds to `others` of its kind that count already. Unless its data says so, only a unit's own gear
    /// does.
    bool stacksOn(int others) const
    {
        return stacks < 0 || others < std::max(1, stacks) || (stacks == 0 && reach <= Reach::Weapons);
    }
    double appliedTo(double value) const;

    bool operator==(const Effect&) const = default;
};

struct Stealth
{
    double signatureCut = 0;
    double details = 0;
    std::array<double, 3> attack{}; ///< at medium, long and extreme range
    bool operator==(const Stealth&) const = default;
};

struct Mimetic
{
    double charges = 0;
    double visibilityPerCharge = 0;
    double attackPerCharge = 0;
    double hexesPerCharge = 0;
    bool operator==(const Mimetic&) const = default;
};

/// What a Narc pod or a TAG does to its target.
struct Beacon
{
    double signatureGain = 0;
    double details = 0;
    double attack = 0;
    bool operator==(const Beacon&) const = default;
};

struct Zoom
{
    double start = 0;
    double end = 0;
    double hexesPerStep = 0;
    bool operator==(const Zoom&) const = default;
};

struct HeatVision
{
    double perStep = 0;
    double heatPerStep = 0;
    double metresPerDecay = 0;
    bool operator==(const HeatVision&) const = default;
};

class Statistics
{
public:
    Statistics();

    double operator[](Statistic statistic) const { return m_plain[ordinal(statistic)]; }
    double& operator[](Statistic statistic) { return m_plain[ordinal(statistic)]; }
    /// Passes over a statistic of weapons.
    void apply(const Effect& effect);

    bool operator==(const Statistics&) const = default;

    std::optional<Stealth> stealth;
    std::optional<Mimetic> mimetic;
    std::optional<Beacon> narc;
    std::optional<Beacon> tag;
    std::optional<Zoom> zoom;
    std::optional<HeatVision> heatVision;

private:
    std::array<double, ordinal(Statistic::Stealth)> m_plain{};
};

} // namespace muster::battletech
