// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/events.h"
#include "models/games/empire/plan/orders.h"

#include <span>

// The values of the log's events, by name.

namespace muster::empire {

template<typename Figure>
Figure unlogged(double value)
{
    return static_cast<Figure>(static_cast<int>(value));
}

inline bool isCommand(Deed deed)
{
    return deed >= Deed::PhaserShot && deed <= Deed::Refused;
}

inline bool isHit(Deed deed)
{
    return deed >= Deed::BeamHit && deed <= Deed::Hazard;
}

struct LoggedCommand
{
    explicit LoggedCommand(std::span<const double> values)
        : order{.verb = unlogged<Verb>(values[0]), .first = values[1], .contact = unlogged<int>(values[4])}
        , doctrine(unlogged<int>(values[5]))
        , rule(unlogged<int>(values[6]))
        , refusal(unlogged<Refusal>(values[7]))
    {
        if (values[3] != 0)
            order.second = values[2];
    }

    Order order;
    int doctrine;
    int rule;
    Refusal refusal;
};

struct LoggedHit
{
    explicit LoggedHit(std::span<const double> values)
        : hull(values[0])
        , drain(values[1])
        , magnitude(values[2])
        , shieldMark(unlogged<int>(values[3]))
        , total(values[4])
        , distance(values[5])
        , vulnerability(values[6])
        , own(values.subspan(7))
    {
    }

    double hull;
    double drain;
    double magnitude;
    int shieldMark;
    double total;
    double distance;
    double vulnerability;
    std::span<const double> own; ///< what only its kind has
};

struct LoggedLanding
{
    double arm;
    double sent;
    double survivors;
    double killed;
    double isRout;
    double isVictory;
    double isTaken;
    double troopsBefore;
    double fightersBefore;
    double defenceRoll;
    double attackRoll;

    static LoggedLanding from(std::span<const double> v)
    {
        return {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8], v[9], v[10]};
    }
};

} // namespace muster::empire
