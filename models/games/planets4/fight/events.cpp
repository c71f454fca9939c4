// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/events.h"

namespace muster::planets4 {
namespace {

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

/// Writes one meeting to the log.
struct MeetingWriter
{
    Log& log;
    const Setup& setup;
    const State& state;
    const Meeting& meeting;

    void write() const
    {
        const Pair pair = meeting.pair;
        if (meeting.isSkipped) {
            Events::add(log, events::Skip{{pair[0], pair[1]}});
            return;
        }
        Events::add(log, events::Meeting{{pair[0], pair[1]}});
        for (const int party : {0, 1})
            writeMarshalling(pair[party], meeting.parties[party]);
        const Initiative& initiative = meeting.initiative;
        const int chosen = initiative.blocked ? 1 : 0;
        add(events::Initiative{meeting.baseOn(chosen), meeting.baseOn(1 - chosen), initiative.reason}, 1);
        if (initiative.blocked)
            add(events::Block{meeting.baseOn(0), meeting.baseOn(1), blockingHeads(meeting.partyOn(0), setup.rules),
                    blockingHeads(meeting.partyOn(1), setup.rules)},
                1);
        if (meeting.clash)
            writeClash(*meeting.clash);
    }

    /// Its actor is its base's first row of `kind`, or of any kind.
    template<typename Type>
    void add(const Type& event, int depth, std::optional<int> kind = {}) const
    {
        Events::add(log, event, depth, pieceOf(setup, event.base, kind));
    }

    void writeMarshalling(int base, const Party& party) const
    {
        add(events::Marshal{base, total(party.army), total(party.held) - total(party.army)}, 1);
        for (int kind = 0; kind < kindCount; ++kind) {
            if (party.army[kind] > 0)
                add(events::Marchers{base, kind, party.army[kind], party.held[kind]}, 2, kind);
        }
    }

    void writeClash(const Clash& clash) const
    {
        const int attacker = meeting.baseOn(0);
        const int defender = meeting.baseOn(1);
        if (const std::int64_t army = total(meeting.partyOn(1).army); army > 0 && clash.result != Clash::Result::Patrol)
            add(events::RushBack{defender, army}, 1);
        for (const int side : {0, 1})
            writeVolley(side, clash.volleys[side]);
        if (clash.result >= Clash::Result::Held)
            add(events::Strength{attacker, defender, logged(clash.strength[0]) / powerScale,
                    logged(clash.strength[1]) / powerScale,
                    logged(captureLine(clash.strength[1], setup.bases[attacker].race)) / powerScale},
                1);
        add(events::Outcome{attacker, defender, clash.result}, 1);
        if (const BaseState& fallen = state.baseState(defender); fallen.fate == Fate::Taken) {
            show(defender, fallen.alive, Captured);
            for (int kind = 0; kind < kindCount; ++kind) {
                const events::Taken taken{defender, kind, fallen.alive[kind], clash.survivors[1].count(kind)};
                if (taken.found > 0 && isPersonnel(kind))
                    add(events::Prisoners{taken}, 2, kind);
                else if (taken.found > 0)
                    add(events::Spoils{taken}, 2, kind);
            }
        }
        for (const int base : meeting.pair) {
            if (state.baseState(base).fate == Fate::Abandoned) {
                add(events::Abandon{base}, 1);
                show(base, state.baseState(base).alive, Deserted);
            }
        }
    }

    void writeVolley(int side, const Volley& volley) const
    {
        const int shooter = meeting.baseOn(side);
        const int target = meeting.baseOn(1 - side);
        Counts alive = meeting.partyOn(1 - side).held;
        add(events::Volley{shooter, side == 1, volley.luck, total(volley.lost[Ready]) + total(volley.lost[Rushing])},
            1);
        for (int targetClass = 0; targetClass < classCount; ++targetClass) {
            const std::int64_t pool = volley.pool[targetClass];
            if (pool == 0)
                continue;
            const double share = shareKilled(volley.fire[targetClass], pool, volley.luck, setup.rules);
            add(events::Fire{shooter, targetClass,
                    {logged(volley.fire[targetClass]) / fireScale, pool, volley.luck, share}},
                2);
            for (int kind = 0; kind < kindCount; ++kind) {
                const std::int64_t lost = meeting.clash->lost(1 - side, kind);
                if (classOf(kind) != targetClass || lost == 0)
                    continue;
                alive[kind] -= lost;
                Events::add(log, events::Losses{target, kind, lost, volley.lost[Rushing][kind], alive[kind]}, 3,
                    pieceOf(setup, shooter), pieceOf(setup, target, kind));
                show(target, alive, Fighting);
            }
        }
    }

    void show(int base, const Counts& alive, PieceState pieceState) const
    {
        const std::vector<UnitRow>& rows = setup.bases[base].rows;
        std::vector<std::int64_t> survivors(rows.size());
        shareAmongRows(setup, base, alive, survivors);
        int piece = pieceOf(setup, base);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row].count == 0)
                continue;
            log.change(piece, 0, logged(survivors[row]));
            log.change(piece++, Change::state, survivors[row] == 0 ? Dead : pieceState);
        }
    }
};

} // namespace

void logOpening(Log& log, const Setup& setup)
{
    for (int base = 0; base < std::ssize(setup.bases); ++base) {
        if (setup.bases[base].isNew)
            Events::add(log, events::SitOut{base}, 0, pieceOf(setup, base));
        if (const std::int64_t drones = setup.drafted(base); drones > 0)
            Events::add(log, events::Draft{base, drones}, 0, pieceOf(setup, base, Colonist));
    }
}

void logMeeting(Log& log, const Setup& setup, const State& state, const Meeting& meeting)
{
    log.setRound(state.met());
    MeetingWriter{log, setup, state, meeting}.write();
}

} // namespace muster::planets4
