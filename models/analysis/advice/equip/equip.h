// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advice.h"

namespace muster {

/// The best use of the player's stock and budget.
struct Outfit
{
    Chance before;
    Chance success;
    double cost = 0; ///< what it adds to the side's
    std::vector<Group> groups; ///< the side's, in their order; rows may be split
    bool isChanged = false;
    std::vector<Text> notes;
    Objective objective = Objective::Win;
};

/// The plan is complete. Throws BadInput if the side has nobody to equip, or the plan has another obstacle.
Outfit equipSide(const Advisor& advisor, const Plan& plan);

/// The plan then needs completing.
void applyOutfit(Plan& plan, const Outfit& outfit);

/// In a sentence or two.
Text outfitText(const Outfit& outfit);

} // namespace muster
