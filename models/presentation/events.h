// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/log.h"

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/tuple/elem.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include <algorithm>

/// Declares a kind of event, with its id, its label and its values, such as `(int, shots), (double, damage)`. Their
/// names are their keys in JSON.
#define MUSTER_EVENT(Name, id, label, ...)                                                                             \
    struct Name                                                                                                        \
    {                                                                                                                  \
        static EventKind kind()                                                                                        \
        {                                                                                                              \
            return {id, label};                                                                                        \
        }                                                                                                              \
        MUSTER_VALUES(__VA_ARGS__)                                                                                     \
    }
/// The same, for one whose values are those of another struct.
#define MUSTER_EVENT_WITH(Name, id, label, Values)                                                                     \
    struct Name : Values                                                                                               \
    {                                                                                                                  \
        static EventKind kind()                                                                                        \
        {                                                                                                              \
            return {id, label};                                                                                        \
        }                                                                                                              \
    }
#define MUSTER_VALUES(...)                                                                                             \
    BOOST_PP_SEQ_FOR_EACH(MUSTER_DECLARE_VALUE, , BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))                               \
    static void forEachValue(auto& self, auto visit)                                                                   \
    {                                                                                                                  \
        BOOST_PP_SEQ_FOR_EACH(MUSTER_VISIT_VALUE, , BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))                             \
    }
#define MUSTER_DECLARE_VALUE(r, data, pair) BOOST_PP_TUPLE_ELEM(0, pair) BOOST_PP_TUPLE_ELEM(1, pair){};
#define MUSTER_VISIT_VALUE(r, data, pair)                                                                              \
    visit(BOOST_PP_STRINGIZE(BOOST_PP_TUPLE_ELEM(1, pair)), self.BOOST_PP_TUPLE_ELEM(1, pair));

namespace muster {

/// The values of several structs, one after another.
template<typename... Structs>
struct Parts : Structs...
{
    static void forEachValue([[maybe_unused]] auto& self, [[maybe_unused]] auto visit)
    {
        (Structs::forEachValue(self, visit), ...);
    }
};
using NoValues = Parts<>;

/// Every kind of event in one game's log. Writing, reading and the keys in JSON all follow from its MUSTER_EVENT.
template<typename... Types>
class EventList
{
public:
    static std::vector<EventKind> kinds() { return {kindOf<Types>()...}; }

    /// Returns the event's number.
    template<typename Type>
    static std::size_t add(Log& log, const Type& values, int depth = 0, int actor = -1, int target = -1)
    {
        const Packed packed(values);
        return log.add(
            {.kind = indexOf<Type>(), .depth = static_cast<std::uint8_t>(depth), .actor = actor, .target = target},
            packed.used());
    }

    /// Fills in an event whose totals were not known until its children had happened.
    template<typename Type>
    static void amend(Log& log, std::size_t event, const Type& values)
    {
        log.amend(event, Packed(values).used());
    }

    template<typename Type>
    static bool is(const Event& event)
    {
        return event.kind == indexOf<Type>();
    }

    template<typename Type>
    static Type read(std::span<const double> values)
    {
        Type event{};
        std::size_t next = 0;
        Type::forEachValue(event, [&]<typename Member>(const char* /*key*/, Member& member) {
            if constexpr (std::is_enum_v<Member>)
                member = static_cast<Member>(static_cast<int>(values[next++]));
            else
                member = static_cast<Member>(values[next++]);
        });
        return event;
    }

    /// Calls `visit` with the event as its own type.
    template<typename Answer, typename Visit>
    static Answer visit(const Event& event, std::span<const double> values, const Visit& visit)
    {
        using Reader = Answer (*)(std::span<const double>, const Visit&);
        static constexpr std::array<Reader, sizeof...(Types)> readers{
            [](std::span<const double> all, const Visit& use) -> Answer { return use(read<Types>(all)); }...};
        return readers[event.kind](values, visit);
    }

private:
    struct Packed
    {
        template<typename Type>
        explicit Packed(const Type& event)
        {
            Type::forEachValue(event, [&](const char* /*key*/, auto member) { values.at(count++) = logged(member); });
        }
        std::span<const double> used() const { return {values.data(), count}; }

        std::array<double, 64> values;
        std::size_t count = 0;
    };

    template<typename Type>
    static constexpr std::uint8_t indexOf()
    {
        static_assert((std::is_same_v<Type, Types> + ...) == 1, "an event must be in the list once");
        constexpr std::array matches{std::is_same_v<Type, Types>...};
        return static_cast<std::uint8_t>(std::ranges::find(matches, true) - matches.begin());
    }

    template<typename Type>
    static EventKind kindOf()
    {
        EventKind kind = Type::kind();
        const Type blank{};
        Type::forEachValue(blank, [&](const char* key, auto /*member*/) { kind.valueKeys.emplace_back(key); });
        return kind;
    }
};

} // namespace muster
