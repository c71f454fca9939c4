// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/mod_settings.h"

#include "models/games/battletech/import/definitions.h"

namespace muster::battletech {

std::optional<Import> modSettingsIn(const Value& file)
{
    static constexpr std::array<std::pair<const char*, const char*>, 23> keys{{
        {"sensors.mechrange", "mechRange"},
        {"sensors.vehiclerange", "vehicleRange"},
        {"sensors.turretrange", "turretRange"},
        {"sensors.minimumrange", "leastSensors"},
        {"sensors.hardcap", "sensorCap"},
        {"sensors.maxecmdetailspenalty", "maxEcmDetailsPenalty"},
        {"sensors.minsignature", "minSignature"},
        {"vision.rangebright", "rangeBright"},
        {"vision.rangedim", "rangeDim"},
        {"vision.rangedark", "rangeDark"},
        {"vision.rangemultirainsnow", "rain"},
        {"vision.rangemultilightfog", "lightFog"},
        {"vision.rangemultiheavyfog", "heavyFog"},
        {"vision.minimumrange", "leastSight"},
        {"vision.hardcap", "sightCap"},
        {"vision.scanrange", "scanRange"},
        {"probability.mu", "mu"},
        {"probability.sigma", "sigma"},
        {"attack.novisualspenalty", "noVisualsPenalty"},
        {"attack.nosensorspenalty", "noSensorsPenalty"},
        {"attack.firingblindpenalty", "firingBlindPenalty"},
        {"attack.shieldedmulti", "shieldedMulti"},
        {"attack.jammedmulti", "jammedMulti"},
    }};
    const Value& settings = file.at("settings").isFields() ? file.at("settings") : file;
    Fields figures;
    for (const auto& [key, field] : keys)
        copyField(settings, {key}, figures, field);
    if (figures.empty())
        return std::nullopt;
    // The mod has figures of its own for what a file leaves out.
    return Import{{.name = "LowVisibility",
        .settings = fieldsOf({{"detection", "lowvisibility"}, {"modPreset", "fallback"}, {"mod", figures}})}};
}

} // namespace muster::battletech
