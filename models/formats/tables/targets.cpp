// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/targets.h"

#include "models/core/names.h"
#include "models/formats/tables/table_layout.h"
#include "models/formats/wording.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

enum Rank : std::uint8_t { ByKey, ByAlias, ByFullLabel, ByLabel, ByKindName };

/// A text in the player's language, and in English.
QStringList wordingsOf(const Text& text)
{
    QStringList wordings{say(text)};
    if (text.source() && text.arguments().empty() && wordings.front() != QString::fromUtf8(text.source()))
        wordings << QString::fromUtf8(text.source());
    return wordings;
}

} // namespace

std::size_t TableLayout::matched() const
{
    return std::ranges::count_if(columns, [](const Column& column) { return !column.key.empty(); });
}

QString headingKey(const QString& heading)
{
    QString key;
    for (const QChar letter : heading.normalized(QString::NormalizationForm_D).toCaseFolded()) {
        if (letter.isLetterOrNumber())
            key += letter;
    }
    return key.replace(u"armor"_s, u"armour"_s).replace(u"defense"_s, u"defence"_s);
}

std::string textOf(const Value& cell)
{
    if (cell.isFlag())
        return cell.flag() ? "true" : "false";
    return cell.isNumber() ? QString::number(cell.number(), 'f', QLocale::FloatingPointShortest).toStdString()
                           : cell.word();
}

Targets Targets::ofCatalogue(const Schema& schema, const KindSpec* kind)
{
    Targets targets;
    targets.addOwn(Target::Role::Name, "name", TR("import", "Name"));
    targets.addOwn(Target::Role::Kind, "kind", TR("import", "Kind"));
    targets.addOwn(Target::Role::Id, "id", TR("import", "Id"), {"uid"});
    targets.addOwn(Target::Role::Scope, "scope", TR("import", "Scope"), {"edition"});
    targets.addOwn(Target::Role::Estimated, "estimated", TR("import", "Estimated fields"));
    for (const KindSpec& each : schema.kinds) {
        if (kind && kind != &each)
            continue;
        targets.addFields(each.fields, Target::Role::Field);
        targets.addSlots(each);
        targets.add(targets.m_targets.front(), ByKindName,
            {each.label, each.plural, each.id + " name", std::string("item"), std::string("unit")});
    }
    return targets;
}

Targets Targets::ofRoster(const Schema& schema)
{
    Targets targets;
    targets.addOwn(Target::Role::Type, "type", TR("import", "Type"), {"unit", "unit type"});
    targets.addOwn(Target::Role::Name, "name", TR("import", "Name"));
    targets.addOwn(Target::Role::Count, "count", TR("import", "Count"), {"number", "quantity", "qty", "amount"});
    targets.addOwn(Target::Role::Group, "group", schema.words.group, {"squad"});
    targets.addOwn(Target::Role::Side, "side", TR("import", "Side"));
    targets.addOwn(Target::Role::Benched, "benched", TR("import", "Benched"));
    for (const KindSpec& kind : schema.kinds) {
        if (kind.role == Role::Unit) {
            targets.addFields(kind.fieldsOfRow(), Target::Role::Field);
            targets.addSlots(kind);
            targets.add(targets.m_targets.front(), ByKindName, {kind.label, kind.plural});
        } else if (kind.role == Role::Equipment) {
            targets.add(
                {Target::Role::Item, "equipment", TR("import", "Equipment")}, ByKindName, {kind.label, kind.plural});
        }
    }
    targets.addFields(schema.groupFields, Target::Role::GroupField);
    return targets;
}

std::optional<Target> Targets::find(const std::string& heading) const
{
    // A heading may add its unit or a footnote, as in Range (m).
    static const QRegularExpression remark(uR"(\([^()]*\)|\[[^\[\]]*\])"_s);
    constexpr std::size_t longest = 200;
    const QString written = toQt(std::string_view(heading).substr(0, longest));
    for (const QString& form : {written, QString(written).remove(remark)}) {
        if (const auto found = m_byHeading.find(headingKey(form)); found != m_byHeading.end())
            return m_targets[found->second];
    }
    for (const Target& stem : m_open) {
        const std::string rest = trimmed(heading.substr(std::min(heading.size(), stem.key.size())));
        if (folded(heading.substr(0, stem.key.size())) == folded(stem.key) && !rest.empty())
            return Target{stem.role, stem.key + rest, heading, stem.path + rest};
    }
    return std::nullopt;
}

void Targets::add(Target target, int rank, const std::vector<Text>& names)
{
    const auto place
        = static_cast<std::size_t>(std::ranges::find(m_targets, target.key, &Target::key) - m_targets.begin());
    const auto claim = [&](const QString& heading, int claimRank) {
        const QString key = headingKey(heading);
        if (!key.isEmpty() && (!m_byHeading.contains(key) || claimRank < m_byHeading[key].first))
            m_byHeading[key] = {claimRank, place};
    };
    claim(toQt(target.key), ByKey);
    for (const Text& name : names) {
        for (const QString& wording : wordingsOf(name))
            claim(wording, rank);
    }
    if (place == m_targets.size())
        m_targets.push_back(std::move(target));
}

void Targets::addOwn(Target::Role role, const char* key, Text label, std::initializer_list<const char*> aliases)
{
    std::vector<Text> names{label};
    for (const char* alias : aliases)
        names.emplace_back(std::string(alias));
    add({role, key, std::move(label)}, ByAlias, names);
}

void Targets::addFields(const FieldSpecs& specs, Target::Role role)
{
    const std::string stem = role == Target::Role::GroupField ? "group." : "";
    for (const FieldSpec& spec : specs) {
        if (spec.isOpen()) {
            const std::string path = spec.key.substr(0, spec.key.size() - 1);
            m_open.push_back({role, stem + path, {}, path});
            continue;
        }
        const bool isNested = spec.key.find('.') != std::string::npos;
        const Target target{
            role, stem + spec.key, Text::join({isNested ? spec.section : Text(), spec.label}, ": "), spec.key};
        std::vector<Text> aliases(spec.aliases.begin(), spec.aliases.end());
        aliases.emplace_back(spec.key);
        add(target, ByAlias, aliases);
        if (isNested)
            add(target, ByFullLabel, {target.label, Text::join({spec.label, spec.section})});
        add(target, ByLabel, {spec.label});
    }
}

void Targets::addSlots(const KindSpec& kind)
{
    for (const SlotSpec& slot : kind.equipmentSlots)
        add({Target::Role::Slot, "equipment." + slot.id, TR("import", "Equipment: %1").with(slot.label), slot.id},
            ByLabel, {slot.id, slot.label, slot.id + " weapon"});
}

const KindSpec* kindNamed(const Schema& schema, const std::string& name)
{
    if (const KindSpec* kind = schema.findKind(name))
        return kind;
    const QString key = headingKey(toQt(name));
    const auto found = std::ranges::find_if(schema.kinds, [&](const KindSpec& kind) {
        return std::ranges::count(
                   wordingsOf(kind.id) + wordingsOf(kind.label) + wordingsOf(kind.plural), key, headingKey)
            > 0;
    });
    return found == schema.kinds.end() ? nullptr : &*found;
}

} // namespace muster
