// SPDX-License-Identifier: GPL-3.0-or-later
// A whole game in one file, as proof that shared code needs nothing more. Archers shoot in volleys: each hits with its
// own chance, plus a tenth on high ground, and each hit fells one enemy.
#include "models/game/game.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "models/presentation/events.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <numeric>

namespace muster::tiny {
namespace {

enum class Ground : std::uint8_t { Level, High };

const Key<double> aim("aim");
const Key<int> wage("wage");
const Key<Ground> ground("ground");

const Schema& tinySchema()
{
    static const Schema schema{.id = "tiny",
        .name = std::string("Volleys"),
        .rulesRevision = "1",
        .kinds = {{.id = "archer",
            .fields = {FieldSpec::share(aim, std::string("Aim"), 0.5),
                FieldSpec::integer(wage, std::string("Wage"), 0, 99, 1)}}},
        .groupFields = {FieldSpec::choice(ground, std::string("Ground"),
            {{Ground::Level, "level", std::string("level")}, {Ground::High, "high", std::string("high")}})
                .lever(ChangeKind::Orders)},
        .settings = commonSettings(),
        .mostInRow = 100};
    return schema;
}

FieldReader figuresOf(const Plan& plan, const Row& row)
{
    return {tinySchema().kinds[0].fields, row.fields, &plan.entry(row.type).fields};
}

MUSTER_EVENT(Volley, "volley", std::string("Volley"), (int, arrows), (int, hits));
using Events = EventList<Volley>;

struct Company
{
    Piece piece;
    int side = 0;
    int count = 0;
    double chance = 0;
};

class TinyFight final : public Fight
{
public:
    TinyFight(const std::vector<Company>& companies, FigureId arrows)
        : m_companies(companies)
        , m_arrowsFigure(arrows)
    {
    }

    void start(Dice dice, Log* log) override
    {
        m_dice = dice;
        m_log = log;
        m_left.clear();
        std::ranges::transform(m_companies, std::back_inserter(m_left), &Company::count);
        m_round = m_arrows = 0;
    }
    bool isOver() const override { return standing(0) == 0 || standing(1) == 0 || m_round == 100; }
    int round() const override { return m_round; }
    void fightRound(const std::stop_token& /*stop*/) override
    {
        std::array<int, 2> felled{};
        ++m_round;
        for (int index = 0; index < std::ssize(m_left); ++index) {
            Volley volley{.arrows = m_left[index]};
            for (int arrow = 0; arrow < volley.arrows; ++arrow)
                volley.hits += m_dice.fraction() < m_companies[index].chance ? 1 : 0;
            felled[1 - m_companies[index].side] += volley.hits;
            m_arrows += volley.arrows;
            if (m_log) {
                m_log->setRound(m_round);
                Events::add(*m_log, volley, 0, index);
            }
        }
        for (std::size_t index = 0; index < m_left.size(); ++index) {
            const int lost = std::min(m_left[index], felled[m_companies[index].side]);
            m_left[index] -= lost;
            felled[m_companies[index].side] -= lost;
        }
    }
    void settle(Result& result) override
    {
        const Outcome winner = standing(0) > 0 ? Outcome::Attacker : Outcome::Defender;
        result.ending = indexOf((standing(0) > 0) == (standing(1) > 0) ? Outcome::Draw : winner);
        result.rounds = m_round;
        result.work = m_arrows;
        std::ranges::copy(m_left, result.survivors.begin());
        result.set(m_arrowsFigure, m_arrows);
    }
    std::unique_ptr<Fight> fork(Dice dice) const override
    {
        auto copy = std::make_unique<TinyFight>(*this);
        copy->m_dice = dice;
        copy->m_log = nullptr;
        return copy;
    }

private:
    int standing(int side) const
    {
        return std::inner_product(m_left.begin(), m_left.end(), m_companies.begin(), 0, std::plus(),
            [side](int left, const Company& company) { return company.side == side ? left : 0; });
    }

    const std::vector<Company>& m_companies;
    FigureId m_arrowsFigure;
    std::vector<int> m_left;
    Dice m_dice;
    Log* m_log = nullptr;
    int m_round = 0;
    int m_arrows = 0;
};

class TinyBattle final : public Battle
{
public:
    explicit TinyBattle(const Plan& plan)
    {
        for (const RowRef ref : plan.rows()) {
            const bool isHigh
                = FieldReader(tinySchema().groupFields, plan.groups[ref.group].fields)[ground] == Ground::High;
            m_companies.push_back({{plan.row(ref).label(), ref}, indexOf(plan.sideOf(ref)),
                static_cast<int>(plan.row(ref).fielded()), figuresOf(plan, plan.row(ref))[aim] + (isHigh ? 0.1 : 0)});
        }
        for (const Outcome outcome : allOutcomes)
            m_layout.endings.push_back({keyOf(outcome), std::string(keyOf(outcome)), outcome});
        m_arrows = m_layout.add({"arrows", std::string("Arrows shot")});
    }

    std::unique_ptr<Fight> newFight() const override { return std::make_unique<TinyFight>(m_companies, m_arrows); }
    Cast cast() const override
    {
        Cast cast{.states = {{}}, .kinds = Events::kinds()};
        std::ranges::transform(m_companies, std::back_inserter(cast.pieces), &Company::piece);
        return cast;
    }
    EventText describe(const Cast& cast, const Event& event, std::span<const double> values) const override
    {
        return {
            Text::join({cast.pieces[event.actor].name, std::string("hit"), Events::read<Volley>(values).hits}, " ")};
    }

private:
    std::vector<Company> m_companies;
    FigureId m_arrows;
};

struct TinyReview final : Review
{
    explicit TinyReview(const Plan& reviewed)
        : plan(reviewed)
    {
    }
    Problems problems() const override { return emptySides(plan); }
    std::vector<GroupSummary> summaries() const override
    {
        std::vector<GroupSummary> groups(plan.groups.size());
        for (const RowRef ref : plan.rows())
            groups[ref.group].rows.push_back(
                {.cost = static_cast<double>(figuresOf(plan, plan.row(ref))[wage] * plan.row(ref).fielded())});
        return groups;
    }
    const Plan& plan;
};

struct Tiny final : Game
{
    const Schema& schema() const override { return tinySchema(); }
    Text summaryOf(const Entry& entry) const override { return entry.name; }
    std::unique_ptr<Review> review(const Plan& plan) const override { return std::make_unique<TinyReview>(plan); }
    std::unique_ptr<Views> viewsOf(const Plan& /*plan*/) const override { return std::make_unique<Views>(); }
    std::unique_ptr<Battle> battleOf(const Plan& plan) const override { return std::make_unique<TinyBattle>(plan); }
} const game;

} // namespace
} // namespace muster::tiny

MUSTER_TEST_GAMES(&tiny::game)
