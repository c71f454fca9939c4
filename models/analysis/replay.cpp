// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/replay.h"

#include "models/analysis/odds.h"

#include <cmath>
#include <utility>

namespace muster {

Replay::Replay(const Plan& plan, const std::shared_ptr<const Battle>& battle, std::uint64_t seed, std::int64_t trial,
    const std::stop_token& stop, const std::function<void(const Replay&)>& onPart)
    : m_drawn(battle->draw(seed, trial, stop).value_or(Draw{battle}))
    , m_seed(seed)
    , m_trial(trial)
    , m_cast(m_drawn.battle->cast())
    , m_log(m_cast, onPart ? [this, onPart] { onPart(*this); } : std::function<void()>())
    , m_result(Result::blank(plan, m_drawn.battle->layout()))
{
    for (const Group& group : plan.groups) {
        m_groupSides.push_back(group.side);
        m_groupNames.push_back(group.name);
    }
    m_cast.kinds.push_back({"end", TR("replay", "Ending")});
    runTrial(*m_drawn.battle->newFight(), diceFor(seed, trial, battle->layout().cases), m_result, stop, &m_log);
    m_last = {.kind = static_cast<std::uint8_t>(m_cast.kinds.size() - 1),
        .round = m_result.rounds,
        .changesEnd = static_cast<std::uint32_t>(m_log.changes().size())};
    m_isOver = true;
}

std::span<const Change> Replay::changes(int index) const
{
    const std::size_t first = index == 0 ? 0 : event(index - 1).changesEnd;
    return std::span(m_log.changes()).subspan(first, event(index).changesEnd - first);
}

EventText Replay::describe(int index) const
{
    if (!isLast(index))
        return m_drawn.battle->describe(m_cast, event(index), values(index));
    const Text gap = m_log.isCutShort()
        ? TR("replay", "(The rest of the battle is past the log's limit of %1 events or %2 marks on the map.)")
              .with(Log::mostEvents, Log::mostDrawn)
        : Text();
    const double seconds = m_drawn.battle->layout().secondsPerRound;
    const Text sentence = seconds > 0
        ? TR("replay", "%1, after %2.").with(ending().label, duration(seconds * m_result.rounds))
        : TR_N("replay", "%1, after %n round(s).").with(ending().label).count(m_result.rounds);
    return {Text::join(
        {sentence, gap, m_drawn.told.empty() ? Text() : TR("replay", "It drew %1.").with(m_drawn.told)}, " ")};
}

std::vector<Step> Replay::explain(int index) const
{
    return isLast(index) ? std::vector<Step>() : m_drawn.battle->explain(event(index), values(index));
}

int Replay::lastWithin(int index) const
{
    int last = index;
    while (last + 1 < size() && event(last + 1).depth > event(index).depth)
        ++last;
    return last;
}

int Replay::frameAfter(int index) const
{
    const auto frame = std::ranges::partition_point(
        frames(), [index](const Frame& each) { return std::cmp_less_equal(each.eventsEnd, index); });
    return std::max(0, static_cast<int>(std::min(frame - frames().begin(), std::ssize(frames()) - 1)));
}

int Replay::eventBefore(int frame) const
{
    return frame == std::ssize(frames()) - 1 ? size() - 1 : static_cast<int>(frames()[frame].eventsEnd) - 1;
}

Text Replay::timeText(double time) const
{
    if (m_drawn.battle->layout().secondsPerRound > 0)
        return duration(time);
    return time > 0 ? TR("replay", "Round %1").with(plain(std::ceil(time), 0)) : TR("map", "At the start");
}

void Replay::move(Scene& scene, int from, int to) const
{
    const std::vector<Change>& changes = m_log.changes();
    std::size_t at = from < 0 ? 0 : event(from).changesEnd;
    const std::size_t goal = to < 0 ? 0 : event(to).changesEnd;
    for (; at < goal; ++at)
        scene.set(changes[at].piece, changes[at].gauge, changes[at].after);
    for (; at > goal; --at)
        scene.set(changes[at - 1].piece, changes[at - 1].gauge, changes[at - 1].before);
}

} // namespace muster
