// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/archive.h"

#include "models/text/cancelling.h"

namespace muster::fleet {
namespace {

constexpr unsigned bitsInByte = 7;
constexpr unsigned moreBytes = 1U << bitsInByte;

std::uint64_t orderOf(const Cohort& cohort)
{
    return static_cast<std::uint64_t>(cohort.health.hull) << 32U | static_cast<std::uint32_t>(cohort.health.shield);
}

} // namespace

class Archive::Reader
{
public:
    explicit Reader(const Archive& archive)
        : m_rest(archive.m_bytes)
    {
    }

    bool atEnd() const { return m_rest.empty(); }

    Cohort next()
    {
        const std::uint64_t step = read();
        m_health.hull += static_cast<std::int32_t>(step >> 1U);
        if ((step & 1U) != 0)
            m_health.shield = static_cast<std::int32_t>(read());
        return {m_health, static_cast<std::int64_t>(read())};
    }

private:
    std::uint64_t read()
    {
        std::uint64_t number = 0;
        for (unsigned shift = 0, byte = moreBytes; byte >= moreBytes; shift += bitsInByte) {
            byte = m_rest.front();
            m_rest = m_rest.subspan(1);
            number |= std::uint64_t{byte % moreBytes} << shift;
        }
        return number;
    }

    std::span<const std::uint8_t> m_rest;
    Health m_health;
};

void Archive::add(std::span<const Cohort> cohorts, const std::stop_token& stop)
{
    // A sort cannot be cancelled, so each is kept short.
    constexpr std::size_t mostSorted = 150'000;
    while (!cohorts.empty()) {
        const std::span<const Cohort> some = cohorts.first(std::min(mostSorted, cohorts.size()));
        cohorts = cohorts.subspan(some.size());
        std::vector<Cohort> sorted(some.begin(), some.end());
        std::ranges::sort(sorted, {}, orderOf);
        merge(sorted, stop);
    }
}

std::vector<Cohort> Archive::unpacked() const
{
    std::vector<Cohort> cohorts;
    cohorts.reserve(m_cohorts);
    for (Reader reader(*this); !reader.atEnd();)
        cohorts.push_back(reader.next());
    return cohorts;
}

std::vector<Archive> Archive::cut(std::int64_t mostCohorts, const std::stop_token& stop) const
{
    std::vector<Archive> pieces;
    for (Reader reader(*this); !reader.atEnd();) {
        throwIfCancelled(stop);
        if (pieces.empty() || pieces.back().m_cohorts == mostCohorts)
            pieces.emplace_back();
        pieces.back().append(reader.next());
    }
    return pieces;
}

void Archive::merge(std::span<const Cohort> sorted, const std::stop_token& stop)
{
    Archive merged;
    Cohort open;
    const auto take = [&](const Cohort& cohort) {
        if (open.units > 0 && open.health != cohort.health)
            merged.append(std::exchange(open, {}));
        open = {cohort.health, open.units + cohort.units};
    };
    for (Reader reader(*this); !reader.atEnd();) {
        throwIfCancelled(stop);
        const Cohort old = reader.next();
        for (; !sorted.empty() && orderOf(sorted.front()) < orderOf(old); sorted = sorted.subspan(1))
            take(sorted.front());
        take(old);
    }
    std::ranges::for_each(sorted, take);
    merged.append(open);
    merged.m_bytes.shrink_to_fit();
    *this = std::move(merged);
}

void Archive::append(const Cohort& cohort)
{
    const bool newShield = cohort.health.shield != m_last.shield;
    write(static_cast<std::uint64_t>(cohort.health.hull - m_last.hull) << 1U | (newShield ? 1U : 0U));
    if (newShield)
        write(cohort.health.shield);
    write(cohort.units);
    m_last = cohort.health;
    ++m_cohorts;
    m_units += cohort.units;
}

void Archive::write(std::uint64_t number)
{
    for (; number >= moreBytes; number >>= bitsInByte)
        m_bytes.push_back(static_cast<std::uint8_t>(number % moreBytes + moreBytes));
    m_bytes.push_back(static_cast<std::uint8_t>(number));
}

} // namespace muster::fleet
