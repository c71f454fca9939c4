// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/catalogue.h"
#include "models/core/game.h"

#include <QString>

namespace muster {

struct OpenedPlan
{
    Plan plan;
    const Game* game = nullptr;
    std::string source; ///< how messages name it
    Problems warnings;
};

/// JSON or a share code. Throws BadInput, with source, place and remedy.
OpenedPlan readPlan(const QByteArray& bytes, const std::string& source);
OpenedPlan readPlanJson(const QByteArray& bytes, const std::string& source);
/// Whether text is meant as a plan, sound or not, rather than as a game's own report.
bool looksLikePlan(const QString& text);
/// A file, "-" for standard input, "example:NAME", or a share code.
OpenedPlan openPlan(const QString& location);
QByteArray writePlan(const Plan& plan);

const Catalogue& builtInCatalogue(const Game& game);

struct Example
{
    std::string name;
    std::string title;
};

std::vector<Example> examplesOf(const Game& game);
OpenedPlan openExample(const std::string& name);

} // namespace muster
