// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/presentation/log.h"

#include "models/text/assert.h"
#include "models/text/numbering.h"

#include <algorithm>
#include <map>

namespace muster {

void numberNamesakes(std::vector<Piece>& pieces)
{
    std::map<std::string, std::vector<Piece*>> byName;
    for (Piece& piece : pieces)
        byName[piece.name.literal()].push_back(&piece);
    for (const auto& [name, namesakes] : byName) {
        for (std::size_t index = 0; index < namesakes.size() && namesakes.size() > 1; ++index)
            namesakes[index]->name = numbered(name, index + 1);
    }
}

Scene::Scene(const Cast& cast)
{
    for (const Piece& piece : cast.pieces) {
        m_values.push_back(piece.startState);
        m_offsets.push_back(static_cast<int>(m_values.size()));
        for (const Gauge& gauge : piece.gauges)
            m_values.push_back(gauge.start);
    }
}

std::size_t Log::add(Event event, std::span<const double> values)
{
    if (m_cutShort || m_forgotten + m_events.size() == mostEvents) {
        m_cutShort = true;
        return mostEvents;
    }
    constexpr std::size_t part = 2000;
    if (m_onPart && event.depth == 0 && m_events.size() >= part) {
        m_onPart();
        m_forgotten += m_events.size();
        m_events.clear();
        m_values.clear();
        m_changes.clear();
        m_frames.clear();
    }
    event.round = m_round;
    event.firstValue = static_cast<std::uint32_t>(m_values.size());
    event.valueCount = static_cast<std::uint8_t>(values.size());
    event.changesEnd = static_cast<std::uint32_t>(m_changes.size());
    m_values.insert(m_values.end(), values.begin(), values.end());
    m_events.push_back(event);
    return m_events.size() - 1;
}

void Log::amend(std::size_t event, std::span<const double> values)
{
    if (event == mostEvents)
        return;
    MUSTER_ASSERT(event < m_events.size() && values.size() <= m_events[event].valueCount);
    std::ranges::copy(values, m_values.begin() + m_events[event].firstValue);
}

void Log::addFrame(Frame frame)
{
    m_drawn += frame.poses.size() + frame.marks.size();
    m_cutShort = m_cutShort || m_drawn > mostDrawn;
    if (m_cutShort)
        return;
    frame.eventsEnd = m_events.size();
    m_frames.push_back(std::move(frame));
}

void Log::change(int piece, int gauge, double value)
{
    const double before = m_scene.value(piece, gauge);
    if (m_cutShort || before == value)
        return;
    m_scene.set(piece, gauge, value);
    m_changes.push_back({piece, gauge, before, value});
    if (!m_events.empty())
        m_events.back().changesEnd = static_cast<std::uint32_t>(m_changes.size());
}

} // namespace muster
