// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/problem.h"
#include "models/presentation/chart.h"

// What one unit carries and what that comes to, as the lab and a record sheet show it.

namespace muster {

/// Something of which a unit, or a part of it, has only so much.
struct Capacity
{
    std::string key;
    Text label;
    double used = 0;
    std::optional<double> most;

    bool isOver() const { return most && used > *most + 1e-4; }
    /// "Tons 48.5 / 50"
    Text text() const;
};

/// One part of the paper doll.
struct Bay
{
    /// A number of the row that is set here, such as its armor.
    struct Dial
    {
        std::string key;
        Text label;
        double value = 0;
        std::optional<double> most;
        double step = 1;
        Text note;
    };
    struct Item
    {
        std::string name;
        int count = 1;
        bool isFixed = false;
    };

    std::string id; ///< a problem that is caused here has the field "equipment.ID", or that of a dial
    Text label;
    int column = 0; ///< of the doll; the bays of one column stand in their order
    std::vector<Capacity> capacities; ///< the first stands beside the label
    std::vector<Dial> dials;
    bool takesItems = false;
    std::vector<Item> items;

    bool causes(const Problem& problem) const;
};

struct Fit
{
    struct Figure
    {
        std::string key;
        Text label;
        std::optional<double> value; ///< none for "never"
        Text shown;
        Text working;
    };

    Text title;
    std::vector<Capacity> capacities;
    std::vector<Bay> bays;
    std::vector<Figure> figures;
    Chart chart; ///< with one series, its damage against range
};

/// Its figures, beside those of another if there is one.
Table figuresTable(const Fit& fit, const Fit* pinned = nullptr);
Table baysTable(const Fit& fit);

} // namespace muster
