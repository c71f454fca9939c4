// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/logging.h"

#include "models/games/planets4/fight/events.h"
#include "models/games/planets4/fight/survivors.h"

namespace muster::planets4 {
namespace {

enum PieceState : std::uint8_t { Fighting, Dead, Captured, Deserted, SittingOut };

/// The piece of a base's first row of a kind, or of any kind; -1 if it has none.
int pieceOf(const Setup& setup, int base, std::optional<int> kind = {})
{
    int piece = 0;
    for (int index = 0; index <= base; ++index) {
        for (const UnitRow& row : setup.bases[index].rows) {
            if (row.count > 0 && index == base && kind.value_or(row.kind) == row.kind)
                return piece;
            piece += row.count > 0 ? 1 : 0;
        }
    }
    return -1;
}

class MeetingWriter
{
public:
    MeetingWriter(Log& log, const Setup& setup, const State& state, const Meeting& meeting)
        : m_log(log)
        , m_setup(setup)
        , m_state(state)
        , m_meeting(meeting)
    {
    }

    void write()
    {
        const Pair pair = m_meeting.pair;
        m_log.add(m_meeting.isSkipped ? Deed::Skip : Deed::Meeting, 0, -1, -1, {logged(pair[0]), logged(pair[1])});
        if (m_meeting.isSkipped)
            return;
        for (const int party : {0, 1})
            writeMarshalling(pair[party], m_meeting.parties[party]);
        const Initiative& initiative = m_meeting.initiative;
        const int chosen = initiative.blocked ? 1 : 0;
        add(Deed::Initiative, 1, m_meeting.baseOn(chosen), {}, m_meeting.baseOn(1 - chosen), initiative.reason);
        if (initiative.blocked)
            add(Deed::Block, 1, m_meeting.baseOn(0), {}, m_meeting.baseOn(1),
                blockingHeads(m_meeting.partyOn(0), m_setup.rules),
                blockingHeads(m_meeting.partyOn(1), m_setup.rules));
        if (m_meeting.clash)
            writeClash(*m_meeting.clash);
    }

private:
    template<typename... Values>
    void add(Deed deed, int depth, int base, std::optional<int> kind, Values... values)
    {
        m_log.add(deed, depth, pieceOf(m_setup, base, kind), -1, {logged(base), logged(values)...});
    }

    void writeMarshalling(int base, const Party& party)
    {
        add(Deed::Marshal, 1, base, {}, total(party.army), total(party.held) - total(party.army));
        for (int kind = 0; kind < kindCount; ++kind) {
            if (party.army[kind] > 0)
                add(Deed::Marchers, 2, base, kind, kind, party.army[kind], party.held[kind]);
        }
    }

    void writeClash(const Clash& clash)
    {
        const int attacker = m_meeting.baseOn(0);
        const int defender = m_meeting.baseOn(1);
        if (const std::int64_t army = total(m_meeting.partyOn(1).army);
            army > 0 && clash.result != Clash::Result::Patrol)
            add(Deed::RushBack, 1, defender, {}, army);
        for (const int side : {0, 1})
            writeVolley(side, clash.volleys[side]);
        if (clash.result >= Clash::Result::Held)
            add(Deed::Strength, 1, attacker, {}, defender, logged(clash.strength[0]) / powerScale,
                logged(clash.strength[1]) / powerScale,
                logged(captureLine(clash.strength[1], m_setup.bases[attacker].race)) / powerScale);
        add(Deed::Outcome, 1, attacker, {}, defender, clash.result);
        if (const BaseState& fallen = m_state.holding(defender); fallen.fate == Fate::Taken) {
            show(defender, fallen.alive, Captured);
            for (int kind = 0; kind < kindCount; ++kind) {
                if (const std::int64_t found = clash.survivors[1].count(kind); found > 0)
                    add(isPersonnel(kind) ? Deed::Prisoners : Deed::Spoils, 2, defender, kind, kind, fallen.alive[kind],
                        found);
            }
        }
        for (const int base : m_meeting.pair) {
            if (m_state.holding(base).fate == Fate::Abandoned) {
                add(Deed::Abandon, 1, base, {});
                show(base, m_state.holding(base).alive, Deserted);
            }
        }
    }

    void writeVolley(int side, const Volley& volley)
    {
        const int shooter = m_meeting.baseOn(side);
        const int target = m_meeting.baseOn(1 - side);
        Counts alive = m_meeting.partyOn(1 - side).held;
        add(Deed::Volley, 1, shooter, {}, side, volley.luck, total(volley.lost[Ready]) + total(volley.lost[Rushing]));
        for (int targetClass = 0; targetClass < classCount; ++targetClass) {
            const std::int64_t pool = volley.pool[targetClass];
            if (pool == 0)
                continue;
            add(Deed::Fire, 2, shooter, {}, targetClass, logged(volley.fire[targetClass]) / fireScale, pool,
                volley.luck, shareKilled(volley.fire[targetClass], pool, volley.luck, m_setup.rules));
            for (int kind = 0; kind < kindCount; ++kind) {
                const std::int64_t lost = m_meeting.clash->lost(1 - side, kind);
                if (classOf(kind) != targetClass || lost == 0)
                    continue;
                alive[kind] -= lost;
                m_log.add(Deed::Losses, 3, pieceOf(m_setup, shooter), pieceOf(m_setup, target, kind),
                    {logged(target), logged(kind), logged(lost), logged(volley.lost[Rushing][kind]),
                        logged(alive[kind])});
                show(target, alive, Fighting);
            }
        }
    }

    void show(int base, const Counts& alive, PieceState pieceState)
    {
        const std::vector<UnitRow>& rows = m_setup.bases[base].rows;
        std::vector<std::int64_t> survivors(rows.size());
        shareAmongRows(m_setup, base, alive, survivors);
        int piece = pieceOf(m_setup, base);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].count == 0)
                continue;
            m_log.change(piece, 0, logged(survivors[row]));
            m_log.change(piece++, Change::state, survivors[row] == 0 ? Dead : pieceState);
        }
    }

    Log& m_log;
    const Setup& m_setup;
    const State& m_state;
    const Meeting& m_meeting;
};

} // namespace

Cast castOf(const Setup& setup)
{
    Cast cast{.states = {{}, TR("planets4", "dead"), TR("planets4", "taken"), TR("planets4", "abandoned"),
                  TR("planets4", "sits out")},
        .kinds = {{"sitOut", TR("planets4", "New bases"), {"base"}},
            {"draft", TR("planets4", "The Borg draft"), {"base", "drones"}},
            {"meeting", TR("planets4", "Meetings"), {"base", "enemy"}},
            {"skip", TR("planets4", "Meetings that lapse"), {"base", "enemy"}},
            {"marshal", TR("planets4", "Marshalling"), {"base", "army", "garrison"}},
            {"marchers", TR("planets4", "Who marches"), {"base", "unitKind", "marching", "held"}},
            {"initiative", TR("planets4", "Who attacks"), {"base", "enemy", "reason"}},
            {"block", TR("planets4", "Blocked raids"), {"base", "enemy", "heads", "enemyHeads"}},
            {"rushBack", TR("planets4", "Rushing back"), {"base", "army"}},
            {"volley", TR("planets4", "Volleys"), {"base", "isReturn", "luck", "killed"}},
            {"fire", TR("planets4", "Fire at each class"), {"base", "class", "fire", "pool", "luck", "share"}},
            {"losses", TR("planets4", "Losses"), {"base", "unitKind", "lost", "lostRushing", "left"}},
            {"strength", TR("planets4", "Strength tests"), {"base", "enemy", "attack", "defence", "line"}},
            {"outcome", TR("planets4", "Outcomes"), {"base", "enemy", "result"}},
            {"prisoners", TR("planets4", "Prisoners"), {"base", "unitKind", "count", "found"}},
            {"spoils", TR("planets4", "Spoils"), {"base", "unitKind", "count", "found"}},
            {"abandon", TR("planets4", "Abandoned bases"), {"base"}}},
        .columns = {TR("planets4", "Fire"), TR("planets4", "Killed")}};
    for (const Base& base : setup.bases) {
        for (const UnitRow& row : base.rows) {
            if (row.count > 0)
                cast.pieces.push_back({row.label, row.ref,
                    {{TR("planets4", "Alive"), Gauge::Kind::Strength, logged(row.count), logged(row.count)}},
                    base.isNew ? SittingOut : Fighting});
        }
    }
    return cast;
}

void logOpening(Log& log, const Setup& setup)
{
    for (int base = 0; base < std::ssize(setup.bases); ++base) {
        if (setup.bases[base].isNew)
            log.add(Deed::SitOut, 0, pieceOf(setup, base), -1, {logged(base)});
        if (const std::int64_t drones = setup.drafted(base); drones > 0)
            log.add(Deed::Draft, 0, pieceOf(setup, base, Colonist), -1, {logged(base), logged(drones)});
    }
}

void logMeeting(Log& log, const Setup& setup, const State& state, const Meeting& meeting)
{
    log.setRound(state.met());
    MeetingWriter(log, setup, state, meeting).write();
}

} // namespace muster::planets4
