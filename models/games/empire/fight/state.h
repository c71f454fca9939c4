// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/recorder.h"
#include "models/games/empire/plan/setup.h"

#include <numeric>
#include <utility>

namespace muster::empire {

inline constexpr int never = std::numeric_limits<int>::max();

/// A short list that never allocates.
template<typename Element, int capacity>
class SmallList
{
public:
    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool isFull() const { return m_size == capacity; }
    Element* begin() { return m_elements.data(); }
    Element* end() { return begin() + m_size; }
    const Element* begin() const { return m_elements.data(); }
    const Element* end() const { return begin() + m_size; }

    void add(const Element& element) { m_elements[m_size++] = element; }
    void clear() { m_size = 0; }
    /// Visits each element once, in order, and keeps those for which `stays` is true.
    template<typename Visitor>
    void keepIf(const Visitor& stays)
    {
        int kept = 0;
        for (Element& element : *this) {
            if (stays(element))
                m_elements[kept++] = element;
        }
        m_size = kept;
    }

private:
    std::array<Element, capacity> m_elements{};
    int m_size = 0;
};

struct Inbound
{
    Projectile projectile;
    int owner = nobody;
    bool isStalled = false;
    Point origin; ///< for the map only
};

using Salvo = SmallList<Inbound, mostInbound>;

/// What a player has done and suffered. It outlasts a respawn.
struct Record
{
    int kills = 0;
    int deaths = 0;
    int captures = 0;
    int documents = 0;
    std::int64_t points = 0; ///< less those forfeited
    std::int64_t cash = 0;
    std::int64_t matchScore = 0;
    double damageTaken = 0;
    Stock spent{};
    Stock salvaged{};
};

/// What a captain or the game's own pilot keeps in mind.
struct Mind
{
    static_assert(mostShips <= 64);

    std::uint64_t enemies = 0; ///< a bit for each ship
    int wakesAt = 0;
    int nextTimedOrder = 0;
    int nextTimeOnList = 0; ///< the second of that order, or of hanging up
    Point lastSeen; ///< where an enemy was last seen or heard
    int lastSeenAt = nobody;
    bool isKeen = false; ///< at this look, it will open its shields even to a ready enemy

    int quarry = nobody;
    int skill = 0;
    int hold = 0; ///< decisions without steering
    int quarryHiddenFor = 0;
    bool isFleeing = false;
    int distressedBy = nobody; ///< of a droid
    double dislike = 0; ///< that a player has earned from the faction of a Defense Drone

    int nextOrdersAt() const { return std::min(wakesAt, nextTimeOnList); }
};

struct Ship
{
    enum class Presence : std::uint8_t { InPlay, Destroyed, Left };
    static constexpr int uncloaked = -1;
    static constexpr int ticksToHide = 2;

    const ShipPlan* plan = nullptr;
    int index = 0;
    Presence presence = Presence::InPlay;
    Dice dice;

    Point at;
    double heading = 0;
    double orderedHeading = 0;
    Point course; ///< one unit along the heading
    Point orderedCourse{0, -1};
    double speed = 0;
    double orderedSpeed = 0;
    int orbit = nobody;
    int warpRating = 0;
    int strain = 0; ///< from overspeed: classic's strikes, or ge-next's wear

    double damage = 0;
    int flux = 0;
    int phaserMark = 0;
    int phaserCharge = 0;
    Shield shield;
    int openedAt = -tickSeconds; ///< the second in which it last opened its shields to fire or launch
    unsigned upgrades = 0;
    double scanRange = 0;
    Stock stock{};
    BySystem outage{}; ///< ticks in classic, and repair points in ge-next
    BySystem usedThisTick{}; ///< launches, and shots of the hyper-phaser

    int cloakAge = uncloaked; ///< in ticks
    bool isCloakFading = false;
    int jamTicks = 0;
    int jamSeverity = 0;
    bool wasWarnedOfMine = false;
    int lock = nobody;
    int lockHiddenFor = 0;
    std::array<std::int8_t, mostContacts> letters{}; ///< the ship that each stands for

    SmallList<int, mostDecoys> decoys; ///< the ticks that each has left
    Salvo torpedoes;
    Salvo missiles;
    int combatTicks = 0;
    int lastAttacker = nobody;
    int countdown = 0; ///< moves to a self-destruct
    bool isInMaintenance = false;
    int ionSource = nobody; ///< the planet that fires on it
    Sector ionSector;
    int returnsAt = nobody; ///< the second of its respawn

    Mind mind;
    Record record;
    mutable Point lastOffset{0, -1}; ///< of headingTo()
    mutable double lastHeading = 0;

    const ShipClass& type() const { return plan->type; }
    Side side() const { return plan->side; }
    /// Before a shot that drops its shields.
    void noteOpening(int now) { openedAt = shield.isUp() ? now : openedAt; }
    bool isPlayer() const { return plan->isPlayer(); }
    bool isInPlay() const { return presence == Presence::InPlay; }
    bool isDoomed() const { return damage >= fatalDamage; }
    bool isInHyperspace() const { return speed >= warpOne; }
    bool isCloaked() const { return cloakAge != uncloaked; }
    bool isHidden() const { return cloakAge >= ticksToHide; }
    bool has(Upgrade upgrade) const { return (upgrades & bitOf(upgrade)) != 0; }
    bool isFitted(System system) const { return type().fitted[system] > 0; }
    bool works(System system) const { return isFitted(system) && outage[system] == 0; }
    bool hasTimedOrdersLeft() const { return mind.nextTimedOrder < std::ssize(plan->script); }
    bool hasOutage() const { return std::reduce(outage.begin(), outage.end(), 0, std::bit_or()) != 0; }
    int acceleration() const { return type().acceleration * (has(Boosters) ? 2 : 1); }
    double vulnerability() const { return vulnerabilityOf(type().damf, has(Armor)); }
    Salvo& inbound(Item kind) { return kind == Torpedoes ? torpedoes : missiles; }
    const Salvo& inbound(Item kind) const { return kind == Torpedoes ? torpedoes : missiles; }
    bool isUnderFire() const
    {
        return !missiles.empty() || !std::ranges::all_of(torpedoes, std::identity(), &Inbound::isStalled);
    }
    /// A shot is aimed and then traced along the same line, and ships that stand fire along it again.
    double headingTo(Point place) const
    {
        if (const Point offset = place - at; offset.x != lastOffset.x || offset.y != lastOffset.y) {
            lastOffset = offset;
            lastHeading = headingBetween(at, place);
        }
        return lastHeading;
    }
    double bearingOf(Point place) const { return asBearing(headingTo(place) - heading); }
};

struct Planet
{
    const PlanetPlan* plan = nullptr;
    Side owner = Side::Defender;
    Stock stock{};
    bool holdsBoosts = true;

    bool isTaken() const { return owner != plan->side; }
};

struct Mine
{
    Point at;
    int fuse = 0;
    int layer = nobody;
    int row = nobody; ///< if the plan placed it
};

struct KnownSector
{
    Point centre{std::numeric_limits<double>::infinity()};
    bool isNebula = false;
};

/// One battle at one moment. The functions in systems/ and pilots/ act on it.
struct State
{
    explicit State(const Setup& fought)
        : setup(fought)
        , rules(fought.rules)
        , edition(fought.rules.edition)
        , bbs(fought.rules.bbs)
    {
    }

    const Setup& setup;
    const Rules& rules;
    const Edition& edition;
    const BbsSettings& bbs;

    std::vector<Ship> ships; ///< in plan order
    std::vector<Planet> planets;
    std::vector<Mine> mines;
    std::vector<int> slotOrder; ///< the ships, players first
    int players = 0;

    int now = 0; ///< seconds
    int nextTickAt = 0;
    int nextOrdersAt = 0; ///< the earliest of any player
    int ticks = 0; ///< as the host counts them
    int firstToMove = 0; ///< the slot that moves in this second, as does every third after it
    Dice dice; ///< for the rolls that belong to no ship
    Dice nebulaDice;
    mutable std::array<KnownSector, 2> lastSectors; ///< that isInNebula() looked into
    Sector target; ///< of the arena's mode King
    std::array<int, 2> firstLossAt{};
    int uncreditedKills = 0;
    bool mayBeOver = false; ///< something has happened between ticks that can end the battle
    Recorder* recorder = nullptr;

    /// Whether a place is in the sanctuary of sector 0 0, where nobody may fight.
    bool shelters(Point at) const { return isInSectorZero(at) && (!edition.isMatch || now < setup.staging); }
    /// Whether it can still earn credit: a player who waits to respawn can.
    bool isAround(int ship) const
    {
        return ship != nobody && (ships[ship].isInPlay() || ships[ship].returnsAt != nobody);
    }
    /// The second, from this one on, in which the ship in a slot moves.
    int nextMoveOf(int slot) const
    {
        return now + static_cast<int>(static_cast<unsigned>(slot + moveSeconds - firstToMove) % moveSeconds);
    }
    int pieceOf(int planet) const { return static_cast<int>(ships.size()) + planet; }

    /// Logs an event. Depth 0 is a tick, 1 an event in its own right, and 2 a consequence of the last of those.
    void note(const auto& event, int actor, int victim = nobody, int depth = 1) const
    {
        if (recorder) [[unlikely]]
            recorder->add(*this, now, event, depth, actor, victim);
    }
    void noteEffect(const auto& event, int actor, int victim = nobody) const { note(event, actor, victim, 2); }
    void jump(Ship& ship, Point place) const
    {
        ship.at = place;
        if (recorder)
            recorder->jump(ship.index);
    }
    void flash(const Mark& mark) const
    {
        if (recorder)
            recorder->flash(mark);
    }
    void notice(Notice what, int actor, int other = nobody, double first = 0, double second = 0) const
    {
        note(events::Noticed{what, first, second}, actor, other);
    }
    void noticeEffect(Notice what, int actor, int other = nobody, double first = 0, double second = 0) const
    {
        noteEffect(events::Noticed{what, first, second}, actor, other);
    }
};

} // namespace muster::empire
