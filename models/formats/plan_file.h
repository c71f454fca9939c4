// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

#include <QString>

namespace muster {

struct OpenedPlan
{
    Plan plan;
    const Game* game = nullptr;
    std::string source; ///< how messages name it
    Problems warnings;
    QByteArray digest; ///< of the file, if it holds this plan and nothing else
};

enum class PlanForm : std::uint8_t { None, Json, ShareCode };

/// What a text is meant as, sound or not. A code in the notes or names of a JSON plan is only a part of that.
PlanForm planFormOf(const QString& text);

/// JSON or a share code, as a user saved it. Each of these throws BadInput, with source, place and remedy.
OpenedPlan readPlan(const QByteArray& bytes, const std::string& source);
/// The same, but nothing if it is meant as something else, such as a game's own report.
std::optional<OpenedPlan> readIfPlan(const QByteArray& bytes, const std::string& source);
OpenedPlan readPlanJson(const QByteArray& utf8, const std::string& source);
/// A file, "-" for standard input, "example:NAME", or a share code.
OpenedPlan openPlan(const QString& location);
/// Throws BadInput if it is too large to be read again.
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
