// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/prepared.h"
#include "models/games/battletech/fight/recorder.h"
#include "models/random/dice.h"

#include <utility>

namespace muster::battletech {

/// The running battle. Its steps are in state.cpp (rounds), contacts.cpp, movement.cpp, attack.cpp and damage.cpp.
class State
{
public:
    struct SideTally
    {
        static constexpr int never = std::numeric_limits<int>::max();

        int firstContact = never; ///< in steps, of which each round's start and each activation is one
        int contactRound = never;
        int firstAttack = never;
        double damage = 0;
        double missBonus = 0; ///< of the hidden dice adjustment
    };

    explicit State(const Prepared& prepared);

    void start(Dice dice, Log* log);
    /// Goes on with other luck, and no log.
    void reroll(Dice dice);
    void fightRound();

    /// Whether a side has a unit left that can do damage.
    bool canFight(Side side) const;
    bool isDecided() const { return !canFight(Side::Attacker) || !canFight(Side::Defender); }
    int round() const { return m_round; }
    const Battlefield& field() const { return m_field; }
    const SideTally& tally(Side side) const { return m_tallies[indexOf(side)]; }
    /// For Result::work. `m_work` counts steps of about 20 ns, each worth two shots.
    std::int64_t work() const { return 2 * m_work; }

private:
    /// What has happened to a unit, as far as it bears on contacts.
    enum class Update : std::uint8_t { Moved, Changed };
    struct Move;
    struct Intent;
    struct Salvo;
    /// One attack on one target, while it is resolved.
    struct Attack
    {
        int attacker = 0;
        int target = 0;
        bool isFromBehind = false;
        PerPart weights{};
        double calledBoost = 1;
    };

    // Rounds.
    void orderActivations();
    void activate(int index);
    void endActivation(int index, Gait gait);
    void check() const;
    template<typename Values>
    void note(const Values& values, int depth, int actor, int target)
    {
        if (m_recorder) [[unlikely]]
            m_recorder.note(m_field, values, depth, actor, target);
    }

    // Contacts.
    std::size_t pair(int observer, int target) const
    {
        return static_cast<std::size_t>(observer) * m_field.size() + target;
    }
    const Sighting& sighting(int observer, int target) const { return m_sightings[pair(observer, target)]; }
    void measureLines(int index);
    void observe(int observer, int target, Update update);
    /// Where only the roll has changed.
    void readSensors(int observer, int target);
    void refresh(int index, Update update = Update::Changed);
    void refreshForRound();
    void shareContacts(int depth);
    bool mayFireOn(int target) const;
    bool isSpottedByOthers(int index, int target) const;

    // Movement.
    Gait move(int index);
    int focusOf(int index);
    Doctrine doctrineNow(int index) const;
    Intent intentOf(int index, int focus) const;
    Move chooseMove(int index, const Intent& intent);
    void weigh(int index, const Intent& intent, Gait gait, Point to, Move& best);
    double groundShare(const Unit& unit) const;

    // Attacks.
    /// False if it had nothing to do.
    bool act(int index);
    bool lockSensors(int index);
    Targeting targeting(int attacker, int target) const;
    int chooseTarget(int index);
    bool mayCallShot(int attacker, int target) const;
    void splitFire(int index, Salvo& salvo);
    void resolveAttack(int index, int victim, const Salvo& salvo);
    void fire(Attack& attack, Volley& volley);
    bool rollsHit(Side side, double chance);

    // Damage.
    void damage(const Attack& attack, int part, double amount, double criticalFactor);
    void strikeSlot(const Attack& attack, int part);
    void losePart(const Attack& attack, int part);
    void injure(const Attack& attack, InjuryCause cause);
    void shake(const Attack& attack);
    void putOut(const Attack& attack, Fate fate);
    void overheat(int index);

    const Prepared* m_prepared;
    const Rules* m_rules;
    Battlefield m_field;
    Recorder m_recorder;
    Dice m_trialDice;
    Dice m_dice; ///< of the unit that is acting
    int m_round = 0;
    int m_step = 0;
    std::int64_t m_work = 0;
    bool m_hasOpenedFire = false; ///< by anyone, which ends every ambush
    bool m_targetChanged = false; ///< in a way that bears on contacts
    Side m_nextSide = Side::Attacker;
    std::vector<int> m_order;
    std::vector<Line> m_lines; ///< by pair
    std::vector<Sighting> m_sightings;
    std::vector<Contact> m_contacts;
    std::vector<Awareness> m_awareness; ///< the enemy's, of each unit
    std::bitset<2 * mostUnitsASide> m_isStale; ///< the targets whose contacts have changed since they were last shared
    std::vector<Point> m_lastKnown;
    std::vector<int> m_strikesLeft;
    std::array<SideTally, 2> m_tallies;
};

} // namespace muster::battletech
