// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/stock.h"

namespace muster {

Text tooMuchStock()
{
    return TR("plan", "A stock can name at most %1 entries. Leave out those that no battle needs.").with(mostInStock);
}

FieldSpec ownedField()
{
    return FieldSpec::integer("owned", TR("plan", "The number owned"), 0, 1e15, {});
}

const std::string& ownerOf(const Plan& plan, int group)
{
    const std::string& named = plan.groups[group].fields.at(ownerKey).word();
    return named.empty()
        ? std::ranges::find(plan.groups, plan.groups[group].side, &Group::side)->fields.at(ownerKey).word()
        : named;
}

StockList stockInUse(const Plan& plan, const Schema& schema, Side side)
{
    StockList used;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        if (plan.sideOf(ref) != side || row.fielded() == 0
            || ownerOf(plan, ref.group)
                != std::ranges::find(plan.groups, side, &Group::side)->fields.at(ownerKey).word())
            continue;
        used[row.type] += row.count;
        const KindSpec& kind = schema.kindOf(plan.entry(row.type));
        for (const auto& [id, names] : plan.equipmentOf(row)) {
            const SlotSpec* slot = kind.findSlot(id);
            for (const std::string& name : slot && !slot->isFixed ? names : std::vector<std::string>())
                used[name] += row.count;
        }
    }
    return used;
}

Ownership::Ownership(const Plan& plan, const Schema& schema)
    : m_schema(&schema)
    , m_stock(plan.stock)
{
    for (const Entry& entry : plan.catalogue) {
        if (m_stock.contains(entry.name))
            (schema.kindOf(entry).role == Role::Unit ? m_namesUnits : m_namesEquipment) = true;
    }
}

std::optional<std::int64_t> Ownership::owned(const Entry& entry) const
{
    if (const auto found = m_stock.find(entry.name); found != m_stock.end())
        return found->second;
    return limits(m_schema->kindOf(entry).role) ? std::optional<std::int64_t>(0) : std::nullopt;
}

Problems overdrawn(const Plan& plan, const Schema& schema)
{
    if (plan.stock.empty())
        return {};
    const Ownership ownership(plan, schema);
    Problems problems;
    for (const auto& [name, used] : stockInUse(plan, schema, plan.viewpoint())) {
        if (const std::int64_t owned = ownership.owned(plan.entry(name)).value_or(used); used > owned)
            problems.push_back({Severity::Warning, Place::inStock(name),
                TR("plan", "Your side uses %1, and you own %2. Use fewer, or correct the stock.").with(used, owned)});
    }
    return problems;
}

void resolveStock(StockList& stock, Resolver& resolver, Problems& problems)
{
    StockList resolved;
    for (const auto& [name, count] : stock) {
        const auto [entry, complaint]
            = resolver.resolve(name, [](const KindSpec& kind) { return kind.role != Role::Trait; });
        if (entry)
            resolved[entry->name] += count;
        else
            problems.push_back({Severity::Error, Place::inStock(name), complaint});
    }
    stock = std::move(resolved);
}

} // namespace muster
