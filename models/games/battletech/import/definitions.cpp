// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/definitions.h"

#include "models/games/battletech/import/instructions.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/games/battletech/import/mod_settings.h"
#include "models/text/cancelling.h"
#include "models/text/failure.h"
#include "models/text/names.h"

namespace muster::battletech {
namespace {

bool hasInstructions(const Value& content)
{
    return !content.at("targetid").isNull() || !content.at("targetids").isNull();
}

} // namespace

Definition::Kind kindOf(const Value& content, const std::string& id)
{
    using enum Definition::Kind;
    const auto has = [&](const char* key) { return !content.at(key).isNull(); };
    if (has("targetcomponenttags"))
        return Addon;
    if (std::ranges::any_of(content.at("enumerationvaluelist").list(),
            [](const Value& each) { return !each.at("usesinternalammo").isNull(); }))
        return AmmoCategories;
    if (has("componenttype"))
        return Component;
    if (!content.at("chassisid").word().empty())
        return Unit;
    if (has("weightclass") && (has("locations") || has("maxinternalstructure")))
        return Chassis;
    if (has("maxwalkdistance"))
        return Movement;
    return id.starts_with("Ammunition_") && (has("category") || has("ammocategoryid")) ? Ammunition : Unknown;
}

Definitions::Definitions(std::span<const TextFile> files, const ImportWatch& watch, Findings& findings)
{
    Loading loading = loadingOf(files, watch, findings.omissions);
    const std::size_t total = loading.loose.size() + loading.loads.size();
    std::size_t done = 0;
    // Loose files stand for the game's own, which mods change.
    for (const TextFile* file : loading.loose) {
        watch.reach(done++, total);
        readLoose(*file, findings);
    }
    for (const Load& load : loading.loads) {
        watch.reach(done++, total);
        readLoad(load, findings);
    }
    for (const std::string& id : m_merged) {
        throwIfCancelled(watch.stop);
        mergeAll(id);
    }
    m_mods = std::move(loading.settings);
    for (const auto& [name, mod] : m_mods) {
        if (std::optional<Import> settings
            = folded(name).starts_with("lowvisibility") ? modSettingsIn(mod) : std::nullopt)
            findings.reports.push_back(std::move(*settings));
    }
}

void Definitions::readLoose(const TextFile& file, Findings& findings)
{
    std::optional<Value> content = battletech::contentOf(file, findings.omissions);
    if (!content)
        return;
    if (std::optional<Import> settings = modSettingsIn(*content)) {
        findings.reports.push_back(std::move(*settings));
        return;
    }
    const std::string named = trimmed(content->at("description.id").word());
    Definition definition{kindOf(*content, named), named, file.name, std::move(*content)};
    const bool needsId
        = definition.kind != Definition::Kind::Addon && definition.kind != Definition::Kind::AmmoCategories;
    if (named.empty()) {
        definition.id = definition.kind == Definition::Kind::Addon && definition.content.at("id").isWord()
            ? definition.content.at("id").word()
            : stemOf(file.name);
        definition.kind = needsId ? Definition::Kind::Unknown : definition.kind;
    }
    // A fragment may come before its stock file.
    if (definition.kind == Definition::Kind::Unknown)
        queue(definition);
    else
        put(std::move(definition));
}

void Definitions::readLoad(const Load& load, Findings& findings)
{
    std::optional<Value> content = battletech::contentOf(*load.file, findings.omissions);
    if (!content)
        return;
    Definition definition{kindOf(*content, load.type == "ammunitiondef" ? "Ammunition_" : load.id), load.id,
        load.file->name, std::move(*content), false, true};
    if (load.isMerge) {
        queue(definition);
        return;
    }
    m_merges.erase(load.id);
    definition.isFragment = definition.kind == Definition::Kind::Unknown;
    put(std::move(definition));
}

void Definitions::queue(const Definition& merge)
{
    std::vector<std::string> targets = wordsIn(merge.content.at("targetids"));
    std::ranges::move(wordsIn(hasInstructions(merge.content) ? merge.content.at("targetid") : Value(merge.id)),
        std::back_inserter(targets));
    for (const std::string& id : targets) {
        m_merged.push_back(id);
        m_merges[id].push_back(merge);
    }
}

void Definitions::mergeAll(const std::string& id)
{
    const std::vector<Definition> merges = std::exchange(m_merges[id], {});
    if (merges.empty())
        return;
    if (m_places.try_emplace(id, m_all.size()).second)
        m_all.push_back({.id = id, .content = Fields(), .isFragment = true, .isOfAMod = merges.front().isOfAMod});
    Definition& whole = m_all[m_places[id]];
    Value content = whole.content;
    for (const Definition& merge : merges) {
        if (whole.isFragment)
            whole.file += (whole.file.empty() ? "" : ", ") + merge.file;
        std::vector<Text> skipped;
        try {
            if (hasInstructions(merge.content))
                content = instructed(content, merge.content.at("instructions"), whole.isFragment, skipped);
            else if (merge.content.isFields())
                content = merged(content, merge.content);
        } catch (const BadInput& failure) {
            whole.faults.push_back({Omission::Kind::Part, merge.file, failure.text()});
            return;
        }
        if (!skipped.empty())
            whole.faults.push_back({Omission::Kind::Part, merge.file, Text::join(skipped, " ")});
    }
    whole.content = std::move(content);
}

const Value& Definitions::contentOf(const std::string& id) const
{
    static const Value none;
    const Definition* found = find(id);
    return found ? found->content : none;
}

void Definitions::put(Definition definition)
{
    const auto known = m_places.find(definition.id);
    const bool replaces = known != m_places.end() && m_all[known->second].id == definition.id;
    const std::size_t place = replaces ? known->second : m_all.size();
    m_places[definition.id] = place;
    m_places.try_emplace(stemOf(definition.file), place);
    if (replaces)
        m_all[place] = std::move(definition);
    else
        m_all.push_back(std::move(definition));
}

const Definition* Definitions::find(const std::string& id) const
{
    const auto known = m_places.find(id);
    return known == m_places.end() ? nullptr : &m_all[known->second];
}

void copyField(const Value& from, std::initializer_list<const char*> names, Fields& to, std::string_view field)
{
    for (const char* key : names) {
        if (const Value& value = from.at(key); !value.isNull()) {
            to.set(field, value == Value("NotSet") ? Value() : value);
            return;
        }
    }
}

void copyPrice(const Value& from, Fields& to, std::string_view field)
{
    // Packs give some parts a cost below nothing, to make a unit cheaper.
    if (const Value& cost = from.at("description.cost"); !cost.isNull())
        to.set(field, positivePart(numberIn(cost)));
}

void copyFields(const Value& from, Fields& to, std::initializer_list<std::pair<const char*, std::string_view>> pairs)
{
    for (const auto& [name, field] : pairs)
        copyField(from, {name}, to, field);
}

} // namespace muster::battletech
