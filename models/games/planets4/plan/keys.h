// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/rules/rules.h"
#include "models/plan/key.h"

namespace muster::planets4 {

/// What a fighter counts for in phase 2.
enum class FighterStat : std::uint8_t { Mean, Sum, Custom };

constexpr const char* raceKindId = "race";

/// As plans and tables spell them.
std::string kindId(int kind);
std::string classId(int targetClass);

namespace keys {
// Units and races
inline const Key<Kind> countsAs("countsAs");
inline const Key<int> colonistCombat("colonistCombat");
inline const Key<int> crewCombat("crewCombat");
inline const Key<int> troopCombat("troopCombat");
inline const Key<int> highGuardCombat("highGuardCombat");
inline const Key<Special> special("special");
Key<int> fighterRating(int kind, int targetClass);
Key<int> fighterPower(int kind);
// Bases
inline const Key<std::string> race("race");
inline const Key<std::string> team("team");
inline const Key<Mode> mode("mode");
inline const Key<Value::List> hostile("hostile"); ///< the ids of groups
inline const Key<bool> founded("founded");
// Settings
inline const Key<int> lethality("lethality");
inline const Key<int> luckSpread("luckSpread");
inline const Key<int> rushBackPenalty("rushBackPenalty");
inline const Key<FighterStat> fighterStat("fighterStat");
inline const Key<int> turretPower("turretPower");
inline const Key<int> aaPower("aaPower");
inline const Key<int> assaultPower("assaultPower");
inline const Key<int> crushPrisoners("crushPrisoners");
inline const Key<bool> alwaysTosses("attackOrder");
inline const Key<bool> blockCountsArmy("blockCounts");
inline const Key<int> blockRatio("blockRatio");
inline const Key<int> captureRatio("captureRatio");
inline const Key<int> ueaCaptureRatio("ueaCaptureRatio");
inline const Key<int> psiStep("psiStep");
inline const Key<int> psiCap("psiCap");
inline const Key<int> droneDraft("droneDraft");
Key<int> rank(Mode ofMode);
Key<int> toughness(int kind);
Key<int> damage(int kind, int targetClass);
} // namespace keys

} // namespace muster::planets4
