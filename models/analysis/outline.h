// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"

#include <functional>

namespace muster {

/// The events of a replay that pass a filter, with the ones that they belong to, as a tree of plain numbers.
/// Node 0 is the root; the others stand in the order of their events.
class Outline
{
public:
    using Filter = std::function<bool(int event)>;

    Outline() = default;
    explicit Outline(const Replay& replay, const Filter& filter = {}, const std::stop_token& stop = {});

    int size() const { return static_cast<int>(m_nodes.size()); }
    int matches() const { return m_matches; }
    int event(int node) const { return m_nodes[node].event; }
    int parent(int node) const { return m_nodes[node].parent; }
    int row(int node) const { return m_nodes[node].row; }
    int childCount(int node) const { return m_nodes[node].childCount; }
    int child(int node, int row) const { return m_children[m_nodes[node].firstChild + row]; }
    /// The last node at or before an event; the root if there is none.
    int nodeAt(int event) const;

private:
    struct Node
    {
        int event = -1;
        int parent = 0;
        int row = 0;
        int childCount = 0;
        int firstChild = 0;
    };

    std::vector<Node> m_nodes{Node()};
    std::vector<int> m_children;
    int m_matches = 0;
};

} // namespace muster
