// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/targets.h"

#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"
#include "models/text/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

enum Rank : std::uint8_t { ByKey, ByAlias, ByFullLabel, ByLabel, ByKindName };

} // namespace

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
    targets.addOwn(Target::Role::Entries, "plan.entries", TR("import", "The plan's own entries"));
    targets.addOwn(Target::Role::Settings, "plan.settings", TR("import", "The plan's settings"));
    for (const KindSpec& kind : schema.kinds) {
        if (kind.role == Role::Unit) {
            FieldSpecs specs = kind.fieldsOfRow();
            // A class belongs to the type, and a roster's column of that name is the player's own.
            std::erase_if(specs, [&](const FieldSpec& spec) { return spec.key == kind.classKey; });
            targets.addFields(specs, Target::Role::Field);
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
    const QString written
        = toQt(std::string_view(heading).substr(0, longest)).normalized(QString::NormalizationForm_KC);
    const Target* target = claimantOf(written);
    if (!target && (written.contains(u'(') || written.contains(u'[')))
        target = claimantOf(QString(written).remove(remark));
    if (target)
        return *target;
    for (const Target& stem : m_open) {
        const std::string rest = trimmed(heading.substr(std::min(heading.size(), stem.key.size())));
        if (folded(heading.substr(0, stem.key.size())) == folded(stem.key) && !rest.empty())
            return Target{stem.role, stem.key + rest, heading, stem.path + rest};
    }
    return std::nullopt;
}

void Targets::yieldTo(const Targets& other)
{
    for (auto claim = other.m_english.begin(); claim != other.m_english.end(); ++claim)
        m_translated.remove(claim.key());
}

const Target* Targets::claimantOf(const QString& heading) const
{
    const QString key = headingKey(heading);
    for (const QHash<QString, Claim>* claims : {&m_english, &m_translated}) {
        if (const auto claim = claims->find(key); claim != claims->end())
            return &m_targets[claim->place];
    }
    return nullptr;
}

void Targets::add(Target target, int rank, const std::vector<Text>& names)
{
    const auto place
        = static_cast<std::size_t>(std::ranges::find(m_targets, target.key, &Target::key) - m_targets.begin());
    const auto claim = [place](QHash<QString, Claim>& claims, const QString& key, int claimRank) {
        if (!key.isEmpty() && (!claims.contains(key) || claimRank < claims[key].rank))
            claims[key] = {claimRank, place};
    };
    claim(m_english, headingKey(toQt(target.key)), ByKey);
    const auto claimAll = [&](const Text& name, int claimRank) {
        const QStringList keys = keysOf(name);
        for (const QString& key : keys)
            claim(key == keys.front() ? m_english : m_translated, key, claimRank);
    };
    claimAll(target.label, ByFullLabel);
    for (const Text& name : names)
        claimAll(name, rank);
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
            add(target, ByFullLabel, {Text::join({spec.label, spec.section})});
        add(target, ByLabel, {spec.label});
        for (const Multiple& multiple : spec.multiples)
            add({role, stem + multiple.key, multiple.label, spec.key, multiple.factor}, ByAlias,
                {multiple.aliases.begin(), multiple.aliases.end()});
    }
}

void Targets::addSlots(const KindSpec& kind)
{
    for (const SlotSpec& slot : kind.equipmentSlots)
        add({Target::Role::Slot, "equipment." + slot.id, TR("import", "Equipment: %1").with(slot.label), slot.id},
            ByLabel, {slot.id, slot.label, slot.id + " weapon"});
}

} // namespace muster
