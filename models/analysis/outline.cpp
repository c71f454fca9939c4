// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/outline.h"

#include "models/text/cancelling.h"

#include <algorithm>

namespace muster {

Outline::Outline(const Replay& replay, const Filter& filter, const std::stop_token& stop)
{
    struct Ancestor
    {
        int event;
        int node; ///< 0 until something within it passes the filter
    };
    std::vector<Ancestor> path;
    for (int index = 0; index < replay.size(); ++index) {
        throwIfCancelled(stop);
        while (!path.empty() && replay.event(path.back().event).depth >= replay.event(index).depth)
            path.pop_back();
        path.push_back({index, 0});
        if (filter && !filter(index))
            continue;
        ++m_matches;
        int parent = 0;
        for (Ancestor& ancestor : path) {
            if (ancestor.node == 0) {
                ancestor.node = size();
                const int row = m_nodes[parent].childCount++;
                m_nodes.push_back({ancestor.event, parent, row});
            }
            parent = ancestor.node;
        }
    }

    int taken = 0;
    for (Node& node : m_nodes) {
        node.firstChild = taken;
        taken += node.childCount;
    }
    m_children.resize(taken);
    for (int node = 1; node < size(); ++node)
        m_children[m_nodes[parent(node)].firstChild + row(node)] = node;
}

int Outline::nodeAt(int event) const
{
    return static_cast<int>(std::ranges::upper_bound(m_nodes, event, {}, &Node::event) - m_nodes.begin()) - 1;
}

} // namespace muster
