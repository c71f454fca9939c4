// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/tables/sheet.h"
#include "models/formats/tables/targets.h"

#include <map>

namespace muster {

struct Header
{
    std::size_t row = 0;
    int matched = 0; ///< its headings that mean something; 0 unless one of them names the rows
    int width = 0;
};

/// All that the columns of one game's tables can be headed.
class Headings
{
public:
    /// They take some milliseconds to gather, and so are kept. Any thread may ask.
    static const Headings& of(const Schema& schema);

    const Targets& ofRoster() const { return m_roster; }
    /// Of one kind, or of any where `kind` is null.
    const Targets& ofCatalogue(const KindSpec* kind = nullptr) const { return m_catalogues.at(kind); }
    /// By its id, label or plural; null if there is none.
    const KindSpec* kindNamed(const std::string& name) const;
    /// The best of a sheet's first rows, or else the widest.
    Header findHeader(const Sheet& sheet) const;

private:
    explicit Headings(const Schema& schema);

    Targets m_roster;
    std::map<const KindSpec*, Targets> m_catalogues;
    QHash<QString, const KindSpec*> m_kinds;
};

} // namespace muster
