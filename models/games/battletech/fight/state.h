// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/tactics.h"
#include "models/random/dice.h"

#include <utility>

namespace muster::battletech {

/// The running battle. Its steps are in state.cpp (rounds and moves), actions.cpp, attack.cpp and damage.cpp.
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
    /// For Result::work.
    std::int64_t work() const { return m_work; }

private:
    /// Which weapons fire at whom in one activation.
    struct Salvo
    {
        static constexpr int mostTargets = 3;

        std::array<int, mostTargets> targets{-1, -1, -1}; ///< the primary first
        std::array<std::uint32_t, mostTargets> guns{};
        bool isPrecise = false;
    };
    /// One attack on one target, while it is resolved.
    struct Attack
    {
        int attacker = 0;
        int target = 0;
        Quadrant quadrant = Quadrant::Ahead;
        double calledBoost = 1;
        std::optional<InjuryCause> injury; ///< however many causes it has, one attack injures once
        bool breaksItems = false;
        bool marksTarget = false; ///< its statistics have changed
        bool changesTarget = false; ///< in a way that bears on contacts
    };

    // Rounds and moves.
    Situation situation() const { return {*m_prepared, m_field, m_contacts, m_minds, m_hasOpenedFire}; }
    void orderActivations();
    /// Empties the present segment of instability, and so many more.
    void steady(int index, double segments);
    void activate(int index);
    Gait moveAndAct(int index);
    void go(int index, const Move& move, int focus, bool hasFired = false);
    void endActivation(int index, Gait gait);
    void recharge(int index);
    void tallyContacts();
    void refresh(int index, Contacts::Update update = Contacts::Update::Changed)
    {
        m_contacts.refresh(m_field, m_recorder, index, update);
    }
    void check() const;
    template<typename Values>
    void note(const Values& values, int depth, int actor, int target)
    {
        if (m_recorder) [[unlikely]]
            m_recorder.note(m_field, values, depth, actor, target);
    }

    // What a unit does after its move. Each is false if it found nothing worth doing.
    bool act(int index, double take);
    bool lockSensors(int index, double toBeat);
    bool ping(int index, double toBeat);
    bool bombard(int index, double toBeat);
    void lock(int index, int target);
    void strike(int index, int victim, bool isFromAbove);
    void beginAttack(int index);

    // Weapons.
    Targeting targeting(int attacker, int target) const;
    /// With the damage that it can expect; -1 if it has no shot.
    std::pair<int, double> chooseTarget(int index) const;
    std::uint32_t gunsThatReach(int index, int target) const;
    bool mayCallShot(int attacker, int target) const;
    void splitFire(int index, Salvo& salvo) const;
    bool shoot(int index, int primary, std::uint32_t guns, bool followsBlow = false);
    void resolveAttack(int index, const Salvo& salvo, int place);
    Attack attackOn(int index, int victim) const;
    void fire(Attack& attack, const Ballistics& weapon, Volley& volley, double amount, const Modifiers* modifiers);
    void landShots(Attack& attack, const Ballistics& weapon, Volley& volley, double amount);
    bool rollsHit(Side side, double chance, std::uint32_t roll);
    void endAttack(Attack& attack);

    // Damage.
    void damage(Attack& attack, int part, double amount, double criticalFactor);
    void strikeSlot(Attack& attack, int part);
    void losePart(Attack& attack, int part);
    void breakItem(Attack& attack, int item);
    /// Brings the target's figures, and the contacts, up to date.
    void settleHarm(const Attack& attack);
    static void jolt(Unit& target, double instability);
    void injure(Attack& attack, InjuryCause cause);
    void shake(Attack& attack);
    void putOut(Attack& attack, Fate fate);
    void overheat(int index);

    const Prepared* m_prepared;
    const Rules* m_rules;
    Battlefield m_field;
    Contacts m_contacts;
    Recorder m_recorder;
    Dice m_trialDice;
    Dice m_dice; ///< of the unit that is acting
    int m_round = 0;
    int m_step = 0;
    std::int64_t m_work = 0;
    bool m_hasOpenedFire = false;
    Side m_nextSide = Side::Attacker;
    std::vector<int> m_order;
    std::vector<Mind> m_minds;
    std::vector<int> m_strikesLeft;
    std::array<SideTally, 2> m_tallies;
};

} // namespace muster::battletech
