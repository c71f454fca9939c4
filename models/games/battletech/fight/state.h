// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/rolls.h"
#include "models/games/battletech/fight/tactics.h"

#include <utility>

namespace muster::battletech {

/// The running battle. Its steps are in state.cpp (rounds), activation.cpp, actions.cpp, salvo.cpp, attack.cpp and
/// damage.cpp. The usual course of a turn is compiled into a few functions, and `noinline` keeps the rest out of them.
class State : private Situation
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

    explicit State(const Prepared& itsPrepared);

    void start(Dice dice, Log* log);
    /// Goes on with other luck, and no log.
    void reroll(Dice dice);
    void fightRound();

    /// Whether a side has a unit left that can do damage.
    bool canFight(Side side) const { return contacts.sketch(side).armed != 0; }
    bool isDecided() const { return !canFight(Side::Attacker) || !canFight(Side::Defender); }
    int round() const { return m_round; }
    std::span<const Unit> units() const { return field.units(); }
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
        bool isUsual = false; ///< every shot has the odds of the `tables`
        unsigned watched = 0; ///< the locations where even a hit that only scratches armor has more to it
        const HitTable* tables = nullptr;
        double calledBoost = 1;
        double dealt = 0;
        double instability = 0; ///< that its hits have yet to add
        std::optional<InjuryCause> injury; ///< however many causes it has, one attack injures once
        UnitChange change; ///< of the target
    };

    // Rounds.
    void rollSensors(Rolls rolls);
    /// What each side knows of its advance when a round begins.
    void takeBearings();
    void orderActivations();
    [[gnu::noinline]] void tallyContacts();
    [[gnu::cold, gnu::noinline]] void addFrame(std::size_t turns);
    [[gnu::cold, gnu::noinline]] void checkUnits() const;
    void checkContacts() const;

    // An activation.
    /// Empties the present segment of instability, and so many more.
    void steady(int index, double segments);
    void activate(int index);
    Gait moveAndAct(int index);
    /// An Ace Pilot's other way; nothing if it is no better than the `usual`.
    [[gnu::noinline]] std::optional<Gait> fireThenMove(int index, int focus, double hand, const Move& usual);
    void face(int index, Point goal);
    void go(int index, const Move& move, int focus, bool hasFired = false);
    [[gnu::noinline]] void wearOffMarks(int index);
    void endActivation(int index, Gait gait);
    [[gnu::noinline]] void recharge(int index);
    void noteChange(int index, UnitChange change = UnitChange(UnitChange::Whole))
    {
        contacts.noteChange(field, m_recorder, index, change);
    }
    void noteLag(int index, const Unit& enemy, double distance);
    template<typename Values>
    void note(const Values& values, int depth, int actor, int target)
    {
        if (m_recorder) [[unlikely]]
            m_recorder.note(field, values, depth, actor, target);
    }

    // What a unit does after its move.
    enum class Deed : std::uint8_t { None, Fired, Other };
    Deed act(int index, double take);
    // Each is false if it found nothing better to do.
    [[gnu::noinline]] bool lockSensors(int index, double toBeat);
    [[gnu::noinline]] bool ping(int index, double toBeat);
    [[gnu::noinline]] bool bombard(int index, double toBeat);
    void lock(int index, int target);
    [[gnu::noinline]] void strike(int index, int victim, bool isFromAbove);
    void beginAttack(int index);

    // Weapons.
    /// `sighting` has its line, and gets the rest.
    Targeting targeting(int attacker, int target, Sighting& sighting) const;
    std::uint32_t gunsThatReach(int index, int target, const Line& line) const;
    [[gnu::noinline]] bool mayCallShot(int attacker, int target) const;
    [[gnu::noinline]] void splitFire(int index, Salvo& salvo) const;
    /// After a blow, only support weapons follow. False if nothing fires.
    bool shoot(int index, const Target& target, bool followsBlow = false);
    /// Of the `wanted` guns, those that it can afford to fire, if need be by venting its coolant.
    [[gnu::noinline]] std::uint32_t gunsWithinHeat(int index, std::uint32_t wanted);
    Attack attackOn(int index, int victim) const;
    [[gnu::cold, gnu::noinline]] void logAttack(
        const Attack& attack, bool isPrecise, bool isSecondary, bool isCalled, int guard);
    // These return the damage done.
    double resolveAttack(int index, int victim, std::uint32_t guns, bool isPrecise, bool isSecondary);
    double dealBlow(Attack& attack, const Ballistics& blow, int gun, double chance);
    /// Each hit does `amount`.
    void fire(Attack& attack, Unit& target, const Ballistics& weapon, int gun, int shots, double chance, bool isSure,
        double amount);
    // These return the hits.
    int landShots(Attack& attack, Unit& target, const Ballistics& weapon, int shots, double chance, double amount);
    /// For shots of which each has odds of its own.
    [[gnu::noinline]] int landOneByOne(
        Attack& attack, const Ballistics& weapon, int shots, double chance, double amount);
    bool rollsHit(Side side, double chance, std::uint32_t roll)
    {
        return m_rules->aim.adjustsDice ? rollsAdjusted(side, chance, roll) : asFraction(roll) < chance;
    }
    [[gnu::noinline]] bool rollsAdjusted(Side side, double chance, std::uint32_t roll);
    [[gnu::noinline]] void mark(Attack& attack, int gun, int hits);
    void endAttack(Attack& attack);

    // Damage.
    [[gnu::noinline]] void damage(Attack& attack, int part, double amount, double criticalFactor);
    [[gnu::noinline]] void strikeSlot(Attack& attack, int part);
    [[gnu::noinline]] void losePart(Attack& attack, int part);
    void breakItem(Attack& attack, int item);
    /// Brings the target's figures, and the contacts, up to date.
    void settleHarm(const Attack& attack);
    static void jolt(Unit& target, double instability);
    [[gnu::noinline]] void injure(Attack& attack, InjuryCause cause);
    void shake(Attack& attack);
    [[gnu::noinline]] void putOut(Attack& attack, Fate fate);
    [[gnu::noinline]] void overheat(int index);

    const Rules* m_rules;
    Recorder m_recorder;
    Sighting m_sighting; ///< of the attack in hand; a member only to save clearing it
    Dice m_trialDice;
    Rolls m_rolls; ///< of the unit that is acting
    int m_round = 0;
    int m_step = 0;
    std::int64_t m_work = 0;
    bool m_isSearching = true; ///< until both sides have had a contact
    Side m_nextSide = Side::Attacker;
    std::vector<int> m_order;
    std::size_t m_ordered = 0; ///< how many fought when that order was made, if it holds while they do
    std::vector<int> m_strikesLeft;
    std::array<SideTally, 2> m_tallies;
};

} // namespace muster::battletech
