// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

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
        Entries,
        Settings,
        Item,
        Field,
        GroupField,
        Slot
    };

    Role role = Role::Field;
    std::string key; ///< as an export heads it: hits, equipment.primary, group.tactic
    Text label;
    std::string path; ///< of the field or slot
    double divisor = 1; ///< the column holds so many times the field
};

/// The targets of one sort of table, found by key, label or the game's own words.
class Targets
{
public:
    /// A catalogue of one kind, or of any where `kind` is null.
    static Targets ofCatalogue(const Schema& schema, const KindSpec* kind);
    static Targets ofRoster(const Schema& schema);

    const std::vector<Target>& all() const { return m_targets; }
    std::optional<Target> find(const std::string& heading) const;

    /// Keeps a word from being taken in another language where it is an English heading of `other`.
    void yieldTo(const Targets& other);

private:
    struct Claim
    {
        int rank = 0; ///< the lowest is best
        std::size_t place = 0;
    };

    void add(Target target, int rank, const std::vector<Text>& names);
    void addOwn(Target::Role role, const char* key, Text label, std::initializer_list<const char*> aliases = {});
    void addFields(const FieldSpecs& specs, Target::Role role);
    void addSlots(const KindSpec& kind);
    const Target* claimantOf(const QString& heading) const;

    std::vector<Target> m_targets;
    QHash<QString, Claim> m_english;
    QHash<QString, Claim> m_translated;
    std::vector<Target> m_open; ///< whose key and path are stems, such as "cost."
};

} // namespace muster
