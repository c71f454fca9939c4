// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/schema.h"

#include <QHash>

namespace muster {

/// What a column of a table can stand for.
struct Target
{
    /// Those before Field are the plan file's own keys.
    enum class Role : std::uint8_t {
        Kind,
        Name,
        Id,
        Scope,
        Estimated,
        Type,
        Count,
        Benched,
        Group,
        Side,
        Item,
        Field,
        GroupField,
        Slot
    };

    Role role = Role::Field;
    std::string key; ///< as an export heads it: hits, equipment.primary, group.tactic
    Text label;
    std::string path; ///< of the field or slot
};

/// The form in which headings are compared: letters and digits alone, in one case.
QString headingKey(const QString& heading);
/// A cell as text, whatever it holds.
std::string textOf(const Value& cell);

/// The targets of one sort of table, found by key, label or the game's own words.
class Targets
{
public:
    /// A catalogue of one kind, or of any where `kind` is null.
    static Targets ofCatalogue(const Schema& schema, const KindSpec* kind);
    static Targets ofRoster(const Schema& schema);

    const std::vector<Target>& all() const { return m_targets; }
    std::optional<Target> find(const std::string& heading) const;

private:
    void add(Target target, int rank, const std::vector<Text>& names);
    void addOwn(Target::Role role, const char* key, Text label, std::initializer_list<const char*> aliases = {});
    void addFields(const FieldSpecs& specs, Target::Role role);
    void addSlots(const KindSpec& kind);

    std::vector<Target> m_targets;
    QHash<QString, std::pair<int, std::size_t>> m_byHeading; ///< its rank, the lowest being best, and its place
    std::vector<Target> m_open; ///< whose key and path are stems, such as "cost."
};

/// By its id, label or plural; null if there is none.
const KindSpec* kindNamed(const Schema& schema, const std::string& name);

} // namespace muster
