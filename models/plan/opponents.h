// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/catalogue.h"
#include "models/plan/plan_rules.h"

namespace muster {

// The other enemies of a plan. One of them may be faced: it is then the plan's enemy side, and is edited there.

constexpr std::size_t mostOpponents = 2000;
Text tooManyOpponents();

/// All of them, the faced one as it now stands.
std::vector<Opponent> opponentsOf(const Plan& plan, const Schema& schema);
/// The same, with the plan's enemy at the end if that is none of them and has anything to lose.
std::vector<Opponent> opponentsWithEnemy(const Plan& plan, const Schema& schema);
bool isFacing(const Plan& plan);

/// Adds one under a name that no other has, which is returned. Throws BadInput past the limit.
std::string addOpponent(std::vector<Opponent>& opponents, Opponent opponent);
/// One for each type of Schema::preyKinds that the plan's rules have, and that is not there yet.
void addPrey(std::vector<Opponent>& opponents, const Plan& plan, const PlanRules& game, const Catalogue& known);
/// Puts an opponent's groups and settings in place of the enemy's. The plan then needs completing.
void setEnemy(Plan& plan, const PlanRules& game, const Opponent& opponent);
/// Gives the plan these opponents, and faces the one of that name.
void face(Plan& plan, const PlanRules& game, std::vector<Opponent> opponents, const std::string& name);
/// Leaves the enemy side one empty group.
void clearEnemy(Plan& plan, const PlanRules& game);

} // namespace muster
