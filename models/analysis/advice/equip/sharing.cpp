// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/equip/sharing.h"

#include "models/text/cancelling.h"

#include <boost/container/small_vector.hpp>
#include <ranges>
#include <set>
#include <utility>

namespace muster {

namespace {

constexpr std::int64_t mostLots = 48;
constexpr double changeFriction = 1e-6;

bool fightsAlike(const Rating& one, const Rating& other)
{
    return one.kills == other.kills && one.endurance == other.endurance;
}

bool isAlike(Row one, Row other)
{
    const auto essence = [](Row& row) {
        std::erase_if(row.equipment, [](const auto& slot) { return slot.second.empty(); });
        return std::tie(row.type, row.fields, row.equipment);
    };
    return essence(one) == essence(other);
}

} // namespace

/// A sharing under change, with its sums kept up to date.
class Sharer::Walk
{
public:
    /// An item for one place of one lot. With `from`, the two places swap what they hold.
    struct Move
    {
        std::size_t lot = 0;
        std::size_t place = 0;
        int item = noItem;
        std::optional<std::pair<std::size_t, std::size_t>> from;
    };

    Walk(const Sharer& sharer, const Sharing& start)
        : m_sharer(sharer)
        , m_used(sharer.m_owned.size())
        , m_ratings(start.size())
    {
        for (std::size_t lot = 0; lot < start.size(); ++lot) {
            m_sharing.emplace_back(start[lot].size(), noItem);
            m_friction += sharer.frictionOf(lot, m_sharing[lot]);
            put(lot, start[lot]);
        }
    }

    const Sharing& sharing() const { return m_sharing; }
    double score(double patience) const { return m_sharer.scoreOf(m_ratings, patience) - m_friction; }

    bool isAllowed() const
    {
        return m_overdrawn == 0 && m_spent <= m_sharer.m_mostSpent
            && std::ranges::all_of(m_ratings, &Rating::isAllowed);
    }

    /// Makes the moves one after another. False if one puts an item where it does not fit.
    bool make(std::span<const Move> moves)
    {
        m_undo.clear();
        return std::ranges::all_of(moves, [this](const Move& move) {
            const int held = m_sharing[move.lot][move.place];
            const int item = move.from ? m_sharing[move.from->first][move.from->second] : move.item;
            return item != held && set(move.lot, move.place, item)
                && (!move.from || set(move.from->first, move.from->second, held));
        });
    }

    void swapKits(std::size_t one, std::size_t other)
    {
        m_undo = {{one, m_sharing[one]}, {other, m_sharing[other]}};
        put(one, m_undo[1].second);
        put(other, m_undo[0].second);
    }

    void undo()
    {
        for (const auto& [lot, kit] : std::views::reverse(m_undo))
            put(lot, kit);
    }

private:
    bool set(std::size_t lot, std::size_t place, int item)
    {
        if (!m_sharer.m_tables.fits(m_sharer.m_lots[lot].row, place, item))
            return false;
        Kit kit = m_undo.emplace_back(lot, m_sharing[lot]).second;
        kit[place] = item;
        put(lot, kit);
        return true;
    }

    void put(std::size_t lot, const Kit& kit)
    {
        count(lot, -1);
        m_sharing[lot] = kit;
        count(lot, 1);
        m_ratings[lot] = m_sharer.rate(lot, kit);
    }

    void count(std::size_t lot, int sign)
    {
        const std::int64_t units = sign * m_sharer.m_lots[lot].count;
        for (const int item : m_sharing[lot]) {
            if (item == noItem)
                continue;
            const std::int64_t owned = m_sharer.m_owned[item];
            m_overdrawn -= m_used[item] > owned ? 1 : 0;
            m_used[item] += units;
            m_overdrawn += m_used[item] > owned ? 1 : 0;
            m_spent += static_cast<double>(units) * m_sharer.m_tables.price(item);
        }
        m_friction += sign * m_sharer.frictionOf(lot, m_sharing[lot]);
    }

    const Sharer& m_sharer;
    Sharing m_sharing;
    std::vector<std::int64_t> m_used;
    std::vector<Rating> m_ratings;
    int m_overdrawn = 0;
    double m_spent = 0;
    double m_friction = 0;
    std::vector<std::pair<std::size_t, Kit>> m_undo;
};

Sharer::Sharer(const Advisor& advisor, const Plan& plan, const Means& means, const KitTables& tables)
    : m_advisor(advisor)
    , m_plan(plan)
    , m_tables(tables)
    , m_mostSpent(means.budget())
{
    const std::int64_t size = (plan.fielded(advisor.side) + mostLots - 1) / mostLots;
    const auto stripped = [&](std::size_t row) { return tables.rowWith(row, Kit(tables.carried(row).size(), noItem)); };
    for (std::size_t row = 0; row < tables.rows().size(); ++row) {
        for (std::int64_t left = plan.row(tables.rows()[row]).count; left > 0; left -= m_lots.back().count) {
            const bool isScreened = left == plan.row(tables.rows()[row]).count && tables.rater(row).isScreened();
            Lot lot{row, isScreened ? 1 : std::min(size, left), isScreened};
            lot.like = std::ranges::find_if(m_lots, [&](const Lot& other) {
                return other.count == lot.count && other.isScreened == isScreened
                    && tables.rows()[other.row].group == tables.rows()[row].group
                    && isAlike(stripped(other.row), stripped(row));
            }) - m_lots.begin();
            m_lots.push_back(lot);
            m_present.push_back(tables.carried(row));
            m_mostSpent += static_cast<double>(lot.count) * tables.price(tables.carried(row));
        }
    }

    // What nobody sells can be passed round, but no more of it can be had.
    const std::vector<const Entry*> forSale = advisor.game->loadout()->onOffer(tables.items());
    StockList inUse = stockInUse(plan, advisor.game->schema(), advisor.side);
    for (const Entry* item : tables.items())
        m_owned.push_back(means.ownership().owned(*item).value_or(
            std::ranges::count(forSale, item) > 0 ? INT64_MAX : inUse[item->name]));
}

bool Sharer::allows(const Sharing& sharing) const
{
    return Walk(*this, sharing).isAllowed();
}

double Sharer::scoreOf(const Sharing& sharing, double patience) const
{
    return Walk(*this, sharing).score(patience);
}

double Sharer::scoreOf(std::span<const Rating> ratings, double patience) const
{
    // Fire falls evenly on all who are exposed, so they fall in the order of their endurance, and each kills until
    // then.
    constexpr std::size_t usualLots = 48;
    boost::container::small_vector<std::size_t, usualLots> order;
    double kills = 0;
    double exposed = 0;
    double screened = 0;
    for (std::size_t lot = 0; lot < m_lots.size(); ++lot) {
        const auto count = static_cast<double>(m_lots[lot].count);
        kills += count * ratings[lot].kills;
        if (m_lots[lot].isScreened) {
            screened += strengthOf(ratings[lot]);
        } else {
            exposed += count;
            order.push_back(lot);
        }
    }
    std::ranges::sort(order, {}, [&](std::size_t lot) { return ratings[lot].endurance; });

    double firing = kills;
    double dealt = screened;
    double endured = 0;
    for (const std::size_t lot : order) {
        dealt += (ratings[lot].endurance - std::exchange(endured, ratings[lot].endurance)) * exposed * firing;
        exposed -= static_cast<double>(m_lots[lot].count);
        firing -= static_cast<double>(m_lots[lot].count) * ratings[lot].kills;
    }
    constexpr double tiny = 1e-12;
    return patience * std::log(std::max(dealt, 0.0) + tiny) + (1 - patience) * std::log(kills + tiny);
}

double Sharer::frictionOf(std::size_t lot, const Kit& kit) const
{
    double friction = 0;
    for (std::size_t place = 0; place < kit.size(); ++place)
        friction += (kit[place] == m_present[lot][place] ? 0 : changeFriction) + m_tables.price(kit[place]) * 1e-13;
    return friction;
}

std::vector<Sharing> Sharer::search(double patience, std::uint64_t seed, std::int64_t steps, std::size_t most) const
{
    Sharing bare = m_present;
    std::vector<std::size_t> carriers;
    for (std::size_t lot = 0; lot < bare.size(); ++lot) {
        std::ranges::fill(bare[lot], noItem);
        if (!bare[lot].empty())
            carriers.push_back(lot);
    }
    if (carriers.empty())
        return {bare};

    Walk walk(*this, bare);
    Dice dice = Dice::forTrial(seed, 0);
    const auto anyPlace = [&] {
        const std::size_t lot = carriers[dice.below(carriers.size())];
        return std::pair<std::size_t, std::size_t>(lot, dice.below(bare[lot].size()));
    };
    const auto anyMove = [&](std::pair<std::size_t, std::size_t> at) {
        const std::vector<int>& fitting = m_tables.fitting(m_lots[at.first].row, at.second);
        Walk::Move move{at.first, at.second};
        const std::uint64_t choice = dice.below(10);
        if (choice < 3)
            move.from = anyPlace();
        else if (const auto [lot, place] = anyPlace(); choice < 4)
            move.item = walk.sharing()[lot][place];
        else if (choice < 9 && !fitting.empty())
            move.item = fitting[dice.below(fitting.size())];
        return move;
    };
    // Two moves at once get past a tight budget, and fill both hands.
    const auto tryAny = [&] {
        const auto at = anyPlace();
        const std::uint64_t choice = dice.below(10);
        if (const std::size_t other = anyPlace().first; choice == 0 && other != at.first
            && &m_tables.places(m_lots[other].row) == &m_tables.places(m_lots[at.first].row)) {
            walk.swapKits(at.first, other);
            return true;
        }
        std::array<Walk::Move, 2> moves{anyMove(at)};
        if (choice == 1 && at.second + 1 < bare[at.first].size())
            moves[1] = {at.first, at.second + 1, dice.below(2) == 0 ? moves[0].item : noItem};
        else if (choice < 4)
            moves[1] = anyMove(anyPlace());
        return walk.make(std::span(moves).first(choice < 4 ? 2 : 1));
    };

    // By the score of their battle, which sharings that make the same one have in common.
    std::map<std::int64_t, std::pair<double, Sharing>> best;
    double score = walk.score(patience);
    const auto remember = [&] {
        constexpr double grain = 1e4;
        const auto key = std::llround(score * grain);
        if (best.size() == most && key < best.begin()->first)
            return;
        const auto [known, isNew] = best.try_emplace(key, score, walk.sharing());
        if (!isNew && score > known->second.first)
            known->second = {score, walk.sharing()};
        if (best.size() > most)
            best.erase(best.begin());
    };
    remember();
    // Annealing, from a heat at which one unit's weapon hardly matters to one at which only equals are taken.
    const double hottest = 0.25 / static_cast<double>(m_lots.size());
    for (std::int64_t step = 0; step < steps; ++step) {
        if (step % 4096 == 0)
            throwIfCancelled(m_advisor.stop);
        const double done = static_cast<double>(step) / static_cast<double>(steps);
        const double heat = done < 0.9 ? hottest * std::pow(0.003, done / 0.9) : 1e-12;
        const double next = tryAny() && walk.isAllowed() ? walk.score(patience) : -HUGE_VAL;
        if (next >= score + heat * std::log(asFraction(lowRoll(dice())))) {
            score = next;
            remember();
        } else {
            walk.undo();
        }
    }

    std::vector<Sharing> found;
    for (const auto& each : std::views::reverse(best))
        found.push_back(each.second.second);
    return found;
}

std::vector<Sharing> Sharer::neighbours(const Sharing& sharing) const
{
    Walk walk(*this, sharing);
    std::vector<Sharing> found;
    std::set<std::pair<std::size_t, Kit>> tried;
    const auto keepIfAllowed = [&](bool isMade) {
        if (isMade && walk.isAllowed())
            found.push_back(walk.sharing());
        walk.undo();
    };
    for (std::size_t lot = 0; lot < sharing.size(); ++lot) {
        throwIfCancelled(m_advisor.stop);
        if (!tried.emplace(m_lots[lot].like, sharing[lot]).second)
            continue;
        for (std::size_t place = 0; place < sharing[lot].size(); ++place) {
            keepIfAllowed(walk.make(std::array{Walk::Move{lot, place}}));
            for (const int item : m_tables.fitting(m_lots[lot].row, place))
                keepIfAllowed(walk.make(std::array{Walk::Move{lot, place, item}}));
            for (std::size_t other = lot; other < sharing.size(); ++other) {
                for (std::size_t from = 0; from < sharing[other].size(); ++from)
                    keepIfAllowed(walk.make(std::array{Walk::Move{lot, place, noItem, std::pair(other, from)}}));
            }
        }
        for (std::size_t other = lot + 1; other < sharing.size(); ++other) {
            if (&m_tables.places(m_lots[other].row) == &m_tables.places(m_lots[lot].row)) {
                walk.swapKits(lot, other);
                keepIfAllowed(true);
            }
        }
    }
    return found;
}

void Sharer::moveForward(Walk& walk, std::size_t lot) const
{
    const std::vector<SlotPlace>& places = m_tables.places(m_lots[lot].row);
    const Kit kit = walk.sharing()[lot];
    const Rating rating = rate(lot, kit);
    for (std::size_t from = 1; from < kit.size(); ++from) {
        for (std::size_t to = 0; to < from && places[from].place == 0 && kit[from] != m_present[lot][from]; ++to) {
            if (places[to].place > 0 || walk.sharing()[lot][to] != noItem)
                continue;
            std::vector<Walk::Move> moves;
            for (std::size_t hand = 0;
                from + hand < kit.size() && places[from + hand].place == hand && kit[from + hand] != noItem; ++hand)
                moves.push_back({lot, to + hand, noItem, std::pair(lot, from + hand)});
            if (!walk.make(moves) || !walk.isAllowed() || !fightsAlike(rate(lot, walk.sharing()[lot]), rating))
                walk.undo();
        }
    }
}

Sharing Sharer::tidied(const Sharing& sharing) const
{
    Walk walk(*this, sharing);
    for (std::size_t lot = 0; lot < sharing.size(); ++lot)
        moveForward(walk, lot);
    // Of two who are alike, each gets the kit that is nearer to what it has.
    const auto frictionOfBoth = [&](std::size_t one, std::size_t other) {
        return frictionOf(one, walk.sharing()[one]) + frictionOf(other, walk.sharing()[other]);
    };
    for (std::size_t pair = 0; pair < sharing.size() * sharing.size(); ++pair) {
        const std::size_t one = pair / sharing.size();
        const std::size_t other = pair % sharing.size();
        if (one == other || m_lots[one].like != m_lots[other].like)
            continue;
        const double friction = frictionOfBoth(one, other);
        walk.swapKits(one, other);
        if (frictionOfBoth(one, other) > friction - changeFriction / 2)
            walk.undo();
    }
    for (std::size_t lot = 0; lot < sharing.size(); ++lot) {
        // An off hand has to be emptied before its main hand.
        for (std::size_t place = sharing[lot].size(); place-- > 0;) {
            std::vector<int> items = m_tables.fitting(m_lots[lot].row, place);
            items.push_back(noItem);
            for (const int item : items) {
                const Rating rating = rate(lot, walk.sharing()[lot]);
                const double friction = frictionOf(lot, walk.sharing()[lot]);
                const bool isMade = walk.make(std::array{Walk::Move{lot, place, item}}) && walk.isAllowed();
                const Rating now = rate(lot, walk.sharing()[lot]);
                // The race cannot tell a gain as small as one unit's armour, but it is one.
                const bool isSafer = now.kills == rating.kills && now.endurance > rating.endurance;
                if (!isMade
                    || !(isSafer || (fightsAlike(now, rating) && frictionOf(lot, walk.sharing()[lot]) < friction)))
                    walk.undo();
            }
        }
    }
    return walk.sharing();
}

std::vector<double> Sharer::signatureOf(const Sharing& sharing) const
{
    std::vector<std::array<double, 3>> units;
    for (std::size_t lot = 0; lot < sharing.size(); ++lot) {
        const Rating rating = rate(lot, sharing[lot]);
        units.push_back({static_cast<double>(m_lots[lot].like), rating.kills, rating.endurance});
    }
    std::ranges::sort(units);
    std::vector<double> signature;
    for (const std::array<double, 3>& unit : units)
        signature.insert(signature.end(), unit.begin(), unit.end());
    return signature;
}

Plan Sharer::planWith(const Sharing& sharing) const
{
    Plan plan = m_plan;
    // From the last row, so that a split moves none that is still to come.
    for (std::size_t end = m_lots.size(); end > 0;) {
        const std::size_t row = m_lots[end - 1].row;
        const std::size_t first = std::ranges::find(m_lots, row, &Lot::row) - m_lots.begin();
        std::vector<Row> rows;
        std::vector<const Kit*> kits;
        for (std::size_t lot = first; lot < end; ++lot) {
            const std::size_t same
                = std::ranges::find_if(kits, [&](const Kit* kit) { return *kit == sharing[lot]; }) - kits.begin();
            if (same == kits.size()) {
                kits.push_back(&sharing[lot]);
                rows.push_back(m_tables.rowWith(row, sharing[lot]));
                rows.back().count = 0;
                rows.back().id = same == 0 ? rows.back().id : std::string();
            }
            rows[same].count += m_lots[lot].count;
        }
        const RowRef ref = m_tables.rows()[row];
        std::vector<Row>& units = plan.groups[ref.group].units;
        units.insert(units.erase(units.begin() + ref.row), rows.begin(), rows.end());
        end = first;
    }
    return plan;
}

} // namespace muster
