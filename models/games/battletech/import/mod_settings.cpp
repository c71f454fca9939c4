// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/mod_settings.h"

#include "models/games/battletech/import/loose_json.h"
#include "models/games/battletech/plan/schema.h"

namespace muster::battletech {
namespace {

struct Spellings
{
    std::string_view field;
    std::array<const char*, 3> keys; ///< today's, the grouped form of 2021, and the ungrouped one before it
    double hexes = 0; ///< for a range, which the older forms give in hexes: their fallback
};

std::vector<Spellings> modSpellings()
{
    using namespace keys::mod;
    return {{mechRange, {"sensors.mechrange", "sensors.mechtyperange", "sensorrangemechtype"}, 12},
        {vehicleRange, {"sensors.vehiclerange", "sensors.vehicletyperange", "sensorrangevehicletype"}, 9},
        {turretRange, {"sensors.turretrange", "sensors.turrettyperange", "sensorrangeturrettype"}, 15},
        {leastSensors, {"sensors.minimumrange", "sensors.minimumrangehexes", "sensorrangeminimum"}, 8},
        {rangeBright, {"vision.rangebright", "vision.baserangebright", "visionrangebasedaylight"}, 15},
        {rangeDim, {"vision.rangedim", "vision.baserangedim", "visionrangebasedimlight"}, 11},
        {rangeDark, {"vision.rangedark", "vision.baserangedark", "visionrangebasenight"}, 7},
        {leastSight, {"vision.minimumrange", "vision.minimumrangehexes", "visionrangeminimum"}, 3},
        {scanRange, {"vision.scanrange", "vision.scanrangehexes", "visualscanrange"}, 7},
        {sensorCap, {"sensors.hardcap"}}, {maxEcmDetailsPenalty, {"sensors.maxecmdetailspenalty"}},
        {minSignature, {"sensors.minsignature"}}, {sightCap, {"vision.hardcap"}},
        {rain, {"vision.rangemultirainsnow", "visionrangemultirainsnow"}},
        {lightFog, {"vision.rangemultilightfog", "visionrangemultilightfog"}},
        {heavyFog, {"vision.rangemultiheavyfog", "visionrangemultiheavyfog"}},
        {mu, {"probability.mu", "probabilitymu"}}, {sigma, {"probability.sigma", "probabilitysigma"}},
        {noVisualsPenalty, {"attack.novisualspenalty", "novisualspenalty"}},
        {noSensorsPenalty, {"attack.nosensorspenalty", "nosensorinfopenalty"}},
        {firingBlindPenalty, {"attack.firingblindpenalty", "blindfirepenalty"}},
        {shieldedMulti, {"attack.shieldedmulti"}}, {jammedMulti, {"attack.jammedmulti"}}};
}

} // namespace

std::optional<Import> modSettingsIn(const Value& file)
{
    static const std::vector<Spellings> all = modSpellings();
    const Value& from = file.at("settings").isFields() ? file.at("settings") : file;
    Fields figures;
    bool isInHexes = false;
    for (const auto& [field, names, hexes] : all) {
        const auto* const name
            = std::ranges::find_if(names, [&](const char* key) { return key && !from.at(key).isNull(); });
        if (name == names.end())
            continue;
        const bool isOlder = hexes > 0 && name != names.begin();
        figures.set(field, isOlder ? Value(hexMetres * numberIn(from.at(*name))) : from.at(*name));
        isInHexes |= isOlder;
    }
    if (figures.empty())
        return std::nullopt;
    // The mod has figures of its own for what a file leaves out.
    for (const Spellings& each : all) {
        if (isInHexes && each.hexes > 0 && !figures.find(each.field))
            figures.set(each.field, hexMetres * each.hexes);
    }
    const std::string& preset = choiceOf(schema().settings, keys::modPreset, ModPreset::Fallback).id;
    return Import{{.name = "LowVisibility",
        .settings
        = fieldsOf({{keys::detection, scopes::mod}, {keys::modPreset, preset}, {keys::modFigures, figures}})}};
}

} // namespace muster::battletech
