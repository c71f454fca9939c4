// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/value.h"

#include <functional>
#include <optional>
#include <span>

namespace muster::battletech {

/// The part of JSONPath that mod packs use: keys, indices, wildcards, descent, and filters that compare with a value.
class JsonPath
{
public:
    /// What takes the place of a selected node: nothing, one node or, in a list, several.
    using Change = std::function<Value::List(const Value& node, bool isInList)>;

    /// Nothing if it uses anything else.
    static std::optional<JsonPath> read(const std::string& text);

    /// Whether it is no more than keys.
    bool isPlain() const;
    /// Gives each object that lacks them the last so many keys of the path, the very last holding `seed`.
    Value created(const Value& whole, std::size_t keys, const Value& seed) const;
    /// Throws BadInput if the whole is nested too deeply.
    Value changed(const Value& whole, const Change& change) const;

private:
    struct Comparison
    {
        std::string key;
        Value value;
        bool isEqual = true;
    };
    struct Step
    {
        enum class Kind : std::uint8_t { Key, Index, Any, Below, Filter };

        Kind kind = Kind::Key;
        std::string key;
        std::size_t index = 0;
        std::vector<std::vector<Comparison>> filter; ///< all of any one must hold

        bool selects(const Value& element, std::size_t place) const;
    };

    static bool readFilter(const std::string& text, Step& step);
    static Value::List rewritten(
        const Value& node, bool isInList, std::span<const Step> steps, const Change& change, std::size_t depth);

    std::vector<Step> m_steps;
};

} // namespace muster::battletech
