// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster {

/// What checking and editing a plan need of its game. It is the first half of Game.
class PlanRules
{
public:
    virtual ~PlanRules() = default;

    virtual const Schema& schema() const = 0;
    /// An entry's main figures in one line.
    virtual Text summaryOf(const Entry& entry) const = 0;
    /// Faults between the fields of one entry, such as a minimum above the maximum.
    virtual Problems faultsOf(const Entry& /*entry*/) const { return {}; }
    /// Entries that the rules use although no row names them.
    virtual std::vector<std::string> impliedEntries(const Plan& /*plan*/) const { return {}; }
    /// For a game with editions or modes. The plan's settings are sound, but may be absent.
    virtual Scopes scopesOf(const Plan& /*plan*/) const { return {}; }
    /// What an absent setting becomes, which may depend on those that come before it.
    virtual Value defaultOf(const Plan& /*plan*/, const FieldSpec& setting) const { return setting.fallback; }
    /// Migrates what a release saved under earlier rules. The plan has been checked, and is yet to be completed.
    virtual void upgrade(Plan& /*plan*/) const {}
    /// Puts spans in place of the figures that the plan says were not seen.
    virtual void guess(Plan& /*plan*/) const {}
    /// Keeps in step whatever depends on a setting that the player has just changed.
    virtual void followSetting(Plan& /*plan*/, std::string_view /*key*/) const {}
};

} // namespace muster
