// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/replay.h"

#include "models/analysis/cases.h"
#include "models/analysis/odds.h"

namespace muster {

Replay::Replay(const Plan& plan, std::shared_ptr<const Battle> battle, std::uint64_t seed, std::int64_t trial,
    const std::stop_token& stop)
    : m_battle(std::move(battle))
    , m_seed(seed)
    , m_trial(trial)
    , m_cast(m_battle->cast())
    , m_log(m_cast)
    , m_result(Tally(plan, m_battle->ledger()).blankResult())
{
    runTrial(*m_battle->newFight(), diceFor(seed, trial, m_battle->cases()), m_result, stop, &m_log);
    m_last = {.kind = static_cast<std::uint8_t>(m_cast.kinds.size()),
        .round = m_result.rounds,
        .changesEnd = static_cast<std::uint32_t>(m_log.changes().size())};
    m_cast.kinds.push_back({"end", TR("replay", "Ending")});
    for (const Group& group : plan.groups) {
        m_groupSides.push_back(group.side);
        m_groupNames.push_back(group.name);
    }
}

EventText Replay::describe(int index) const
{
    if (!isLast(index))
        return m_battle->describe(m_cast, event(index), values(index));
    const Text gap
        = m_log.isCutShort() ? TR("replay", "(The log is full; the rest of the battle is left out.)") : Text();
    return {
        Text::join({TR_N("replay", "%1, after %n round(s).").with(ending().label).count(m_result.rounds), gap}, " ")};
}

std::vector<Step> Replay::explain(int index) const
{
    return isLast(index) ? std::vector<Step>() : m_battle->explain(event(index), values(index));
}

int Replay::lastWithin(int index) const
{
    int last = index;
    while (last + 1 < size() && event(last + 1).depth > event(index).depth)
        ++last;
    return last;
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
