// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/definitions.h"

#include "models/games/battletech/import/loose_json.h"
#include "models/text/failure.h"
#include "models/text/names.h"

namespace muster::battletech {
namespace {

std::string stemOf(const std::string& path)
{
    const std::string name = path.substr(path.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

Definition::Kind kindOf(const Value& content, const std::string& id)
{
    using enum Definition::Kind;
    const auto has = [&](const char* key) { return !content.at(key).isNull(); };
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

/// The settings of LowVisibility's mod.json, if this is one.
std::optional<Import> modSettingsIn(const Value& file)
{
    using namespace keys::mod;
    Fields figures;
    copyFields(file.at("settings").isFields() ? file.at("settings") : file, figures,
        {{"sensors.mechrange", mechRange}, {"sensors.vehiclerange", vehicleRange}, {"sensors.turretrange", turretRange},
            {"sensors.minimumrange", leastSensors}, {"sensors.hardcap", sensorCap},
            {"sensors.maxecmdetailspenalty", maxEcmDetailsPenalty}, {"sensors.minsignature", minSignature},
            {"vision.rangebright", rangeBright}, {"vision.rangedim", rangeDim}, {"vision.rangedark", rangeDark},
            {"vision.rangemultirainsnow", rain}, {"vision.rangemultilightfog", lightFog},
            {"vision.rangemultiheavyfog", heavyFog}, {"vision.minimumrange", leastSight}, {"vision.hardcap", sightCap},
            {"vision.scanrange", scanRange}, {"probability.mu", mu}, {"probability.sigma", sigma},
            {"attack.novisualspenalty", noVisualsPenalty}, {"attack.nosensorspenalty", noSensorsPenalty},
            {"attack.firingblindpenalty", firingBlindPenalty}, {"attack.shieldedmulti", shieldedMulti},
            {"attack.jammedmulti", jammedMulti}});
    if (figures.empty())
        return std::nullopt;
    // The mod has figures of its own for what a file leaves out.
    const std::string& preset = choiceOf(schema().settings, keys::modPreset, ModPreset::Fallback).id;
    return Import{{.name = "LowVisibility",
        .settings
        = fieldsOf({{keys::detection, scopes::mod}, {keys::modPreset, preset}, {keys::modFigures, figures}})}};
}

} // namespace

Definitions::Definitions(std::span<const TextFile> files, const ImportWatch& watch, Findings& findings)
{
    std::vector<Definition> fragments;
    for (const TextFile& file : files) {
        watch.reach(&file - files.data(), files.size());
        Definition definition{.file = file.name};
        try {
            definition.content = readLooseJson(file.text);
        } catch (const BadInput& failure) {
            const bool isJson = QByteArray::fromStdString(file.name).toLower().endsWith(".json")
                || QStringView(file.text).trimmed().startsWith(u'{');
            findings.omissions.push_back(
                {isJson ? Omission::Kind::Unusable : Omission::Kind::Foreign, file.name, failure.text()});
            continue;
        }
        if (std::optional<Import> settings = modSettingsIn(definition.content)) {
            findings.reports.push_back(std::move(*settings));
            continue;
        }
        definition.id = trimmed(definition.content.at("description.id").word());
        definition.kind = definition.id.empty() ? Definition::Kind::Unknown : kindOf(definition.content, definition.id);
        definition.isFragment = definition.kind == Definition::Kind::Unknown;
        if (definition.id.empty())
            definition.id = stemOf(file.name);
        if (definition.isFragment)
            fragments.push_back(std::move(definition));
        else
            put(std::move(definition));
    }
    // A fragment may come before its stock file.
    for (Definition& fragment : fragments) {
        const auto known = m_places.find(fragment.id);
        if (known == m_places.end() || !fragment.content.isFields()) {
            m_places.try_emplace(fragment.id, m_all.size());
            m_all.push_back(std::move(fragment));
            continue;
        }
        Definition& whole = m_all[known->second];
        whole.content = merged(whole.content, fragment.content);
        if (whole.isFragment)
            whole.file += ", " + fragment.file;
    }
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

void copyFields(const Value& from, Fields& to, std::initializer_list<std::pair<const char*, std::string_view>> pairs)
{
    for (const auto& [name, field] : pairs)
        copyField(from, {name}, to, field);
}

} // namespace muster::battletech
