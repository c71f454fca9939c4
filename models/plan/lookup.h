// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/catalogue.h"
#include "models/plan/schema.h"

#include <functional>

// Finding entries where one's own hide those of a catalogue.
namespace muster {

/// The plan's own entry, else the catalogue's; null if neither has it.
const Entry* entryFor(const Plan& plan, std::string_view nameOrId, const Catalogue& known, const Scopes& scopes);
/// All that a plan may use, in the catalogue's order, and then those that only the plan has.
std::vector<const Entry*> entriesFor(const Plan& plan, const Catalogue& known, const Scopes& scopes);
/// The class under which lists show an entry; null if its kind has none.
const Choice* classOf(const Entry& entry, const KindSpec& kind);

/// Looks up the names that a person wrote, and says what is wrong with one that will not do.
class Resolver
{
public:
    using Fits = std::function<bool(const KindSpec&)>;

    struct Resolved
    {
        const Entry* entry = nullptr;
        Text complaint; ///< with the remedy; empty if there is an entry
    };

    /// It keeps references to all four.
    Resolver(const Schema& schema, const Catalogue& own, const Catalogue& known, const Scopes& scopes);

    /// Null if there is none.
    const Entry* find(const std::string& nameOrId) const;
    Resolved resolve(const std::string& nameOrId, const Fits& fits);

private:
    Text suggest(const std::string& name, const Fits& fits);

    const Schema& m_schema;
    const Catalogue& m_own;
    const Catalogue& m_known;
    const Scopes& m_scopes;
    int m_suggestions = 0;
};

} // namespace muster
