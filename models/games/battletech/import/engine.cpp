// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/import/engine.h"

#include "models/games/battletech/import/loose_json.h"

namespace muster::battletech {
namespace {

/// A figure that is written either by itself or in an object.
double figureOf(const Fitting& part, const char* custom, const char* key)
{
    const Value& written = part.definition->at("custom").at(custom);
    return numberIn(written.isFields() ? written.at(key) : written);
}

double settingOr(const Value& settings, const char* key, double usual)
{
    return settings.at(key).isNull() ? usual : numberIn(settings.at(key));
}

/// Improved jets allow more of themselves.
double jetFactorOf(std::span<const Fitting> fittings)
{
    double factor = 1;
    for (const Fitting& part : fittings) {
        for (const Value& effect : part.definition->at("statuseffects").list()) {
            if (effect.at("statisticdata.statname").word() == "JumpJetCountMultiplier")
                factor = std::max(factor, numberIn(effect.at("statisticdata.modvalue")));
        }
    }
    return factor;
}

void setSpeeds(const Value& settings, double rating, double jetFactor, Fields& mech)
{
    const double tons = numberIn(mech.at(keys::tons));
    if (tons <= 0)
        return;
    const bool rounds = flagIn(settings.at("cbtwalkandrunmprounding"));
    const double walking = rounds ? std::floor(rating / tons) : rating / tons;
    const double running = walking * settingOr(settings, "runmultiplier", 1.5);
    const double metres = settingOr(settings, "movementpointdistancemultiplier", 24);
    constexpr double slack = 1e-6;
    mech.set(keys::walk, settingOr(settings, "additionalwalkspeed", 24) + std::floor(metres * walking + slack));
    mech.set(keys::sprint,
        settingOr(settings, "additionalrunspeed", 60)
            + std::floor(metres * (rounds ? std::ceil(running) : running) + slack));
    mech.set(keys::mostJets, std::min(100.0, std::floor(walking * jetFactor + slack)));
}

/// What the mech weighs beside its armor and the listed weights of its equipment.
double bareTonsOf(const Value& settings, const Fitting& core, std::span<const Fitting> fittings, Fields& mech)
{
    const auto factor = [&](const char* key) {
        double sum = 1;
        for (const Fitting& part : fittings)
            sum += settingOr(part.definition->at("custom.weights"), key, 1) - 1;
        return sum;
    };
    const double step = std::max(0.001, settingOr(settings, "overridetonnage.tonnagestandardprecision", 0.5));
    const auto up = [step](double tons) { return step * std::ceil(tons / step - 0.001); };
    const double tons = numberIn(mech.at(keys::tons));
    const double listed = numberIn(core.item->fields.at(keys::tons));
    const double gyro = std::ceil(figureOf(core, "enginecore", "rating") / 100);
    mech.set(keys::armorFactor, positivePart(factor("armorfactor")));
    const bool keepsStructure = settings.at("autofixer.chassisdefinitialtonnage") == Value(false);
    const double structure = keepsStructure
        ? numberIn(mech.at(keys::bareTons))
        : tons * settingOr(settings, "autofixer.chassisdefinitialtototaltonnagefactor", 0.1);
    double bare = up(structure * factor("structurefactor")) + up(gyro * factor("gyrofactor"))
        + up(up((listed - gyro) * factor("enginefactor")) * factor("engine2factor")) - listed;
    for (const Fitting& part : fittings)
        bare += up(tons * numberIn(part.definition->at("custom.weights.componentbychassisfactor")));
    // A chassis that carries more is as one that weighs less.
    return bare - (factor("chassiscapacityfactor") == 1 ? 0 : up(tons * factor("chassiscapacityfactor")) - tons);
}

} // namespace

bool fitEngine(const Value& settings, const std::function<double(const std::string&)>& sinkingOf,
    std::vector<Fitting>& fittings, Fields& mech)
{
    const auto having = [&](const char* key) {
        return std::ranges::find_if(
            fittings, [key](const Fitting& each) { return !each.definition->at("custom").at(key).isNull(); });
    };
    const auto core = having("enginecore");
    if (core == fittings.end())
        return false;
    const double rating = figureOf(*core, "enginecore", "rating");
    constexpr double usualSinks = 10;
    const double room = std::floor(rating / 25);
    // The mod gives a mech that lacks them a kit of single sinks and an empty heat block.
    const auto kit = having("cooling");
    const auto block = having("engineheatblock");
    const std::string sink = kit == fittings.end() ? "Gear_HeatSink_Generic_Standard"
                                                   : kit->definition->at("custom.cooling.heatsinkdefid").word();
    const double more = block == fittings.end()
        ? 0
        : std::clamp(figureOf(*block, "engineheatblock", "heatsinkcount"), 0.0, positivePart(room - usualSinks));
    mech.set(keys::sinking, (std::clamp(room, 0.0, usualSinks) + more) * sinkingOf(sink));
    setSpeeds(settings.at("engine"), rating, jetFactorOf(fittings), mech);

    double bare = bareTonsOf(settings, *core, fittings, mech);
    double weightless = usualSinks - room;
    for (Fitting& part : fittings) {
        const bool isWeightless = part.item->id == sink && weightless-- > 0;
        bare -= isWeightless ? numberIn(part.item->fields.at(keys::tons)) : 0;
        // Their effects are in the mech's own figures now, and would stay if they were taken out.
        const Value& custom = part.definition->at("custom");
        part.isFixed |= isWeightless
            || std::ranges::any_of(std::array{"enginecore", "cooling", "engineheatblock", "weights"},
                [&](const char* key) { return !custom.at(key).isNull(); });
    }
    mech.set(keys::bareTons, bare);
    return true;
}

} // namespace muster::battletech
