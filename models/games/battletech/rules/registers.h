// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

// All that differs between a processor with registers of four numbers and one with eight. Vectors go by reference,
// since code for one width cannot pass them to code for the other.

namespace muster::battletech {

using Lookup = std::array<float, 32>;

struct NarrowRegister
{
    static constexpr bool isOnce = false;
    static constexpr int width = 4;
    using Floats = float __attribute__((vector_size(width * sizeof(float))));
    using Ints = std::int32_t __attribute__((vector_size(width * sizeof(float))));

    static void fill(Floats& all, float one) { all = Floats{one, one, one, one}; }
    static void fill(Ints& all, std::int32_t one) { all = Ints{one, one, one, one}; }
    static void fillWithBits(Ints& all) { all = Ints{1, 2, 4, 8}; }
    static void load(auto& all, const void* from) { std::memcpy(&all, from, sizeof(all)); }
    static void store(const auto& all, void* to) { std::memcpy(to, &all, sizeof(all)); }
    static void lower(Floats& one, const Floats& other) { one = one < other ? one : other; }
    static void raise(Floats& one, const Floats& other) { one = one > other ? one : other; }
#ifdef __x86_64__
    static void takeRoot(Floats& all) { all = _mm_sqrt_ps(all); }
    static int bitsOf(const Ints& flags) { return _mm_movemask_ps(Floats(flags)); }
#else
    static void takeRoot(Floats& all)
    {
        all = Floats{std::sqrt(all[0]), std::sqrt(all[1]), std::sqrt(all[2]), std::sqrt(all[3])};
    }
    static int bitsOf(const Ints& flags) { return (flags[0] & 1) | (flags[1] & 2) | (flags[2] & 4) | (flags[3] & 8); }
#endif
    static void lookUp(Floats& all, const Lookup& table)
    {
        const Ints rows = __builtin_convertvector(all, Ints) & 31;
        all = Floats{table[rows[0]], table[rows[1]], table[rows[2]], table[rows[3]]};
    }
    /// Exchanges the lanes that lie so far apart.
    static void swap(Floats& all, int step)
    {
        if (step == 2)
            all = __builtin_shufflevector(all, all, 2, 3, 0, 1);
        else if (step == 1)
            all = __builtin_shufflevector(all, all, 1, 0, 3, 2);
    }
};

#ifdef __x86_64__
/// With `once`, eight lanes are known to hold a whole side.
template<bool once>
struct WideRegister
{
    static constexpr bool isOnce = once;
    static constexpr int width = 8;
    using Floats = float __attribute__((vector_size(width * sizeof(float))));
    using Ints = std::int32_t __attribute__((vector_size(width * sizeof(float))));

    [[gnu::target("avx2")]] static void fill(Floats& all, float one) { all = _mm256_set1_ps(one); }
    [[gnu::target("avx2")]] static void fill(Ints& all, std::int32_t one) { all = Ints(_mm256_set1_epi32(one)); }
    [[gnu::target("avx2")]] static void fillWithBits(Ints& all) { all = Ints{1, 2, 4, 8, 16, 32, 64, 128}; }
    template<typename Vector>
    [[gnu::target("avx2")]] static void load(Vector& all, const void* from)
    {
        all = Vector(_mm256_loadu_ps(static_cast<const float*>(from)));
    }
    [[gnu::target("avx2")]] static void store(const auto& all, void* to)
    {
        _mm256_storeu_ps(static_cast<float*>(to), Floats(all));
    }
    [[gnu::target("avx2")]] static void lower(Floats& one, const Floats& other) { one = _mm256_min_ps(one, other); }
    [[gnu::target("avx2")]] static void raise(Floats& one, const Floats& other) { one = _mm256_max_ps(one, other); }
    [[gnu::target("avx2")]] static void takeRoot(Floats& all) { all = _mm256_sqrt_ps(all); }
    [[gnu::target("avx2")]] static int bitsOf(const Ints& flags) { return _mm256_movemask_ps(Floats(flags)); }
    /// By shuffles, since many processors gather slowly.
    [[gnu::target("avx2")]] static void lookUp(Floats& all, const Lookup& table)
    {
        const __m256i rows = _mm256_cvttps_epi32(all);
        const __m256 isOdd = _mm256_castsi256_ps(_mm256_slli_epi32(rows, 28));
        const __m256 first = _mm256_permutevar8x32_ps(_mm256_loadu_ps(table.data()), rows);
        const __m256 second = _mm256_permutevar8x32_ps(_mm256_loadu_ps(&table[8]), rows);
        const __m256 third = _mm256_permutevar8x32_ps(_mm256_loadu_ps(&table[16]), rows);
        const __m256 fourth = _mm256_permutevar8x32_ps(_mm256_loadu_ps(&table[24]), rows);
        all = _mm256_blendv_ps(_mm256_blendv_ps(first, second, isOdd), _mm256_blendv_ps(third, fourth, isOdd),
            _mm256_castsi256_ps(_mm256_slli_epi32(rows, 27)));
    }
    [[gnu::target("avx2")]] static void swap(Floats& all, int step)
    {
        if (step == 4)
            all = __builtin_shufflevector(all, all, 4, 5, 6, 7, 0, 1, 2, 3);
        else if (step == 2)
            all = __builtin_shufflevector(all, all, 2, 3, 0, 1, 6, 7, 4, 5);
        else
            all = __builtin_shufflevector(all, all, 1, 0, 3, 2, 5, 4, 7, 6);
    }
};
#endif

} // namespace muster::battletech
