// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_file.h"

#include "models/formats/decoding.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/limits.h"
#include "models/formats/plan_json.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <QDir>

#include <QRegularExpression>
#include <mutex>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString examplePath(const std::string& name)
{
    return u":/examples/%1.muster"_s.arg(toQt(name));
}

Catalogue loadCatalogue(const Game& game)
{
    const QString path = u":/catalogues/%1.json"_s.arg(toQt(game.schema().id));
    const Value file = QFile::exists(path) ? readJson(readFile(path), path.toStdString()) : Value();
    Problems problems;
    Catalogue catalogue;
    for (const Value& item : file.at("entries").list()) {
        Entry entry = entryFromValue(item, {}, problems);
        entry.origin = Origin::BuiltIn;
        catalogue.put(std::move(entry));
    }
    for (const auto& [alias, name] : file.at("aliases").fields())
        catalogue.addAlias(alias, name.word());
    refuse(problems, Severity::Error, {}, path.toStdString());
    return catalogue;
}

OpenedPlan readAs(PlanForm form, const DecodedText& decoded, const QByteArray& bytes, const std::string& source)
{
    if (form == PlanForm::ShareCode)
        return readShareCode(decoded.text, source);
    OpenedPlan opened = readPlanJson(decoded.text.toUtf8(), source);
    opened.digest = digestOf(bytes);
    if (!decoded.remark.empty())
        opened.warnings.push_back({Severity::Warning, {}, decoded.remark});
    return opened;
}

} // namespace

PlanForm planFormOf(const QString& text)
{
    static const QRegularExpression braceAfterNotes(uR"(\A(?:\s*+(?://|#).*+)*+\s*+\{)"_s);
    if (text.contains(braceAfterNotes))
        return text.contains(u"\x22game\x22", Qt::CaseInsensitive) ? PlanForm::Json : PlanForm::None;
    return holdsShareCode(text) ? PlanForm::ShareCode : PlanForm::None;
}

OpenedPlan readPlan(const QByteArray& bytes, const std::string& source)
{
    const DecodedText decoded = decodeText(bytes);
    return readAs(planFormOf(decoded.text), decoded, bytes, source);
}

std::optional<OpenedPlan> readIfPlan(const QByteArray& bytes, const std::string& source)
{
    const DecodedText decoded = decodeText(bytes);
    const PlanForm form = planFormOf(decoded.text);
    return form == PlanForm::None ? std::nullopt : std::optional(readAs(form, decoded, bytes, source));
}

OpenedPlan readPlanJson(const QByteArray& utf8, const std::string& source)
{
    OpenedPlan opened{.source = source};
    opened.plan = planFromValue(readJson(utf8, source), opened.warnings);
    refuse(opened.warnings, Severity::Error, opened.plan, source);
    try {
        opened.game = &gameNamed(opened.plan.game);
    } catch (const BadInput& unknown) {
        throw BadInput(describeInFile({Severity::Error, {.field = "game"}, unknown.text()}, opened.plan, source));
    }
    opened.plan.game = opened.game->schema().id;
    std::ranges::move(
        conform(opened.plan, *opened.game, builtInCatalogue(*opened.game)), std::back_inserter(opened.warnings));
    refuse(opened.warnings, Severity::Error, opened.plan, source);
    return opened;
}

OpenedPlan openPlan(const QString& location)
{
    const QString prefix = u"example:"_s;
    if (location.startsWith(prefix))
        return openExample(location.mid(prefix.size()).toStdString());
    if (holdsShareCode(location) && !QFileInfo::exists(location))
        return readShareCode(location, say(TR("files", "The share code")).toStdString());
    return readPlan(readFile(location), location.toStdString());
}

QByteArray writePlan(const Plan& plan)
{
    QByteArray json = writeJson(toValue(plan));
    if (json.size() > limits::file)
        throw BadInput(TR("files",
            "This plan is larger than the limit of %1 MB, and could not be opened again. Remove entries that it does not use.")
                .with(limits::file / limits::megabyte));
    // What could not be read again is not written.
    readJson(json, say(TR("files", "This plan")).toStdString());
    return json;
}

const Catalogue& builtInCatalogue(const Game& game)
{
    static std::mutex guard;
    static std::map<const Game*, Catalogue> loaded;
    const std::scoped_lock lock(guard);
    const auto found = loaded.find(&game);
    return found != loaded.end() ? found->second : loaded.emplace(&game, loadCatalogue(game)).first->second;
}

std::vector<Example> examplesOf(const Game& game)
{
    std::vector<Example> examples;
    for (const QFileInfo& file :
        QDir(u":/examples"_s).entryInfoList({toQt(game.schema().id) + u"-*.muster"_s}, QDir::Files, QDir::Name)) {
        const std::string name = file.completeBaseName().toStdString();
        examples.push_back({name, readJson(readFile(file.filePath()), name).at("name").word()});
    }
    return examples;
}

OpenedPlan openExample(const std::string& name)
{
    std::vector<std::string> names;
    for (const Game* game : allGames()) {
        for (const Example& example : examplesOf(*game)) {
            if (folded(name) == example.name || folded(name) == folded(example.title))
                return readPlanJson(readFile(examplePath(example.name)), "example:" + example.name);
            names.push_back(example.name);
        }
    }
    const Text hint = suggestion(name, names);
    throw BadInput(
        TR("plan", "There is no example %1. %2").with(cited(name), hint.empty() ? nearestFew(name, names) : hint));
}

} // namespace muster
