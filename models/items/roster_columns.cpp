// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/roster_columns.h"

#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/plan/edits.h"
#include "models/plan/lookup.h"

#include <QLocale>

namespace muster {

namespace {

using Kind = RosterColumn::Kind;

Text writeField(Plan& plan, const Schema& schema, RowRef ref, const FieldSpec& spec, const QString& text)
{
    // A choice is shown, and therefore typed and copied, by its label.
    const auto choice = std::ranges::find_if(
        spec.choices, [&](const Choice& each) { return say(each.label).compare(text, Qt::CaseInsensitive) == 0; });
    const Coerced typed = text.isEmpty() ? Coerced()
                                         : coerce(spec, choice == spec.choices.end() ? text.toStdString() : choice->id,
                                               QLocale().decimalPoint().at(0).toLatin1());
    if (typed.complaint.empty())
        setRowField(plan, schema, ref, spec.key, typed.value);
    return typed.complaint;
}

Text writeItems(const Document& document, Plan& plan, RowRef ref, SlotPlace place, const QString& text)
{
    const Schema& schema = document.schema();
    const KindSpec& carrier = schema.kindOf(plan.entry(plan.row(ref).type));
    Catalogue own;
    own.putAll(plan.catalogue);
    Resolver resolver(schema, own, document.collection().catalogue(document.game()), document.scopes());
    std::vector<std::string> names;
    for (const QString& name : place.slot->grows ? text.split(u';', Qt::SkipEmptyParts) : QStringList(text)) {
        if (name.isEmpty())
            continue;
        const auto [item, complaint] = resolver.resolve(
            name.trimmed().toStdString(), [&](const KindSpec& kind) { return place.slot->accepts(kind.id); });
        if (!item)
            return complaint;
        if (!document.game().loadout()->offers(carrier, place, *item))
            return TR("roster", "%1 does not go there. Choose from the list that Enter opens.").with(item->name);
        names.push_back(item->name);
    }

    if (place.slot->grows)
        setSlot(plan, plan.row(ref), place.slot->id, names);
    else
        setEquipment(plan, plan.row(ref), place.slot->id, place.place, names.empty() ? std::string() : names.front());
    return {};
}

} // namespace

std::vector<RosterColumn> rosterColumns(const Plan& plan, const Schema& schema, const Scopes& scopes)
{
    std::vector<RosterColumn> columns{
        {Kind::Count, TR("roster", "No."), TR("forms", "Count")}, {Kind::Name, TR("roster", "Unit")}};
    std::vector<RosterColumn> items;
    std::vector<RosterColumn> wounds;
    const auto add = [](std::vector<RosterColumn>& to, RosterColumn column) {
        if (std::ranges::none_of(
                to, [&](const RosterColumn& other) { return other.key == column.key && other.place == column.place; }))
            to.push_back(std::move(column));
    };
    const std::vector<RowRef> rows = plan.rows();
    for (const KindSpec& kind : schema.kinds) {
        if (std::ranges::none_of(rows, [&](RowRef ref) { return plan.entry(plan.row(ref).type).kind == kind.id; }))
            continue;
        for (const FieldSpecs* specs : {&kind.fields, &kind.rowFields}) {
            for (const FieldSpec& spec : *specs) {
                if (spec.isShownIn(scopes)
                    && (spec.isVital || (spec.change && !spec.isAdvanced && spec.type != FieldType::Choices)))
                    add(spec.isVital ? wounds : columns,
                        {Kind::Field, spec.briefLabel(), Text::join({spec.label, spec.help}, ": "), spec.key});
            }
        }
        for (const SlotSpec& slot : kind.equipmentSlots) {
            for (std::size_t place = 0; place < slot.places.size() && !slot.isFixed; ++place)
                add(items, {Kind::Item, slot.places[place], {}, slot.id, place});
        }
    }

    columns.insert(columns.end(), items.begin(), items.end());
    columns.insert(columns.end(), wounds.begin(), wounds.end());
    if (schema.explorer && !schema.rangeKey.empty()) {
        columns.push_back(
            {Kind::HitChance, TR("roster", "Hit"), TR("roster", "The chance of its best weapon at the plan's range.")});
        columns.push_back({Kind::Damage, TR("roster", "Damage"),
            TR("roster", "What the whole row can expect to do in a round, at the plan's range.")});
    }
    columns.push_back({Kind::Cost, schema.words.cost});
    return columns;
}

Text writeCell(
    const Document& document, Plan& plan, RowRef ref, const RosterColumn& column, const QString& text, bool isLenient)
{
    const Schema& schema = document.schema();
    const QString typed = QString(text).remove(u'≈').trimmed();
    if (ref.isGroup() && column.kind == Kind::Name && !typed.isEmpty())
        plan.groups[ref.group].name = typed.toStdString();
    if (ref.isGroup() || column.kind >= Kind::HitChance)
        return {};

    Row& row = plan.row(ref);
    const KindSpec& kind = schema.kindOf(plan.entry(row.type));
    if (column.kind == Kind::Name) {
        row.name = typed.toStdString() == row.type ? std::string() : typed.toStdString();
        return {};
    }
    if (column.kind == Kind::Count) {
        const Coerced count = coerce(schema.countField(), typed.isEmpty() ? Value(1) : Value(typed.toStdString()));
        if (count.complaint.empty())
            row.setCount(count.value);
        return count.complaint;
    }
    if (const SlotSpec* slot = kind.findSlot(column.key); slot && column.kind == Kind::Item)
        return writeItems(document, plan, ref, {slot, column.place}, typed);
    const FieldSpec* spec = kind.findRowField(column.key);
    if (spec && !spec->isHidden && column.kind == Kind::Field)
        return writeField(plan, schema, ref, takingSpan(*spec), typed);
    return isLenient || typed.isEmpty()
        ? Text()
        : TR("roster", "%1 have no such thing. Leave that cell empty.").with(kind.plural);
}

} // namespace muster
