// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"

#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/text/failure.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace muster {

void warnAbout(const OpenedPlan& opened, const Problems& problems, Console& console)
{
    for (const Problem& problem : problems)
        console.warn(say(describeInFile(problem, opened.plan, opened.source)));
}

void checkForFight(const OpenedPlan& opened, Console& console)
{
    const Problems problems = allProblems(opened.plan, *opened.game, *opened.game->review(opened.plan));
    refuse(problems, Severity::Obstacle, opened.plan, opened.source);
    warnAbout(opened, problems, console);
}

OpenedPlan planToFight(const QString& location, Console& console)
{
    OpenedPlan opened = openPlan(location);
    warnAbout(opened, opened.warnings, console);
    checkForFight(opened, console);
    return opened;
}

void warnIfCutShort(const Odds& odds, Console& console)
{
    if (odds.status == Odds::Status::BudgetSpent)
        console.warn(say(TR_N("cli", "This battle is large, so Muster stopped after %n run(s). Use --runs for more.")
                .count(odds.tally.runs())));
}

OddsRequest requestOf(const Arguments& arguments)
{
    OddsRequest request{.seed = arguments.seed()};
    if (const Value runs = arguments.value(FieldSpec::integer("runs", {}, 1, 1e12, {})); !runs.isNull())
        request.runs = static_cast<std::int64_t>(runs.number());
    if (arguments.has("precision")) {
        // A finer answer is allowed as much more work as it needs more battles.
        const double usual = request.precision;
        request.precision = arguments.value(FieldSpec::real("precision", {}, 0.00001, 0.5)).number();
        request.leeway = 1;
        request.workBudget
            *= static_cast<std::int64_t>(std::max(1.0, usual * usual / (request.precision * request.precision)));
    }
    request.threads = static_cast<int>(arguments.value(FieldSpec::integer("threads", {}, 1, 1024)).number());
    return request;
}

std::int64_t trialOf(const Arguments& arguments)
{
    return static_cast<std::int64_t>(arguments.value(FieldSpec::integer("trial", {}, 0, 1e15)).number());
}

Advisor advisorOf(const Arguments& arguments, const OpenedPlan& opened)
{
    FieldSpec side = *findField(opened.game->schema().settings, "viewpoint");
    side.key = "side";
    side.fallback = keyOf(opened.plan.viewpoint());
    const OddsRequest request = requestOf(arguments);
    Advisor advisor{opened.game, std::make_shared<const Catalogue>(builtInCatalogue(*opened.game)),
        arguments.value(side).word() == keyOf(Side::Attacker) ? Side::Attacker : Side::Defender, request.seed,
        arguments.value(FieldSpec::real("effort", {}, 0.01, 100, 1)).number(), request.threads};
    const Key<std::vector<ChangeKind>> changes("changes");
    const FieldSpecs kinds{FieldSpec::several(changes, {}, changeKinds())};
    advisor.kinds = FieldReader(kinds, fieldsOf({{changes, arguments.value(kinds.front())}}))[changes];
    return advisor;
}

std::function<Value::List(const Value&)> listUnder(const char* key)
{
    return [key](const Value& value) { return value.at(key).list(); };
}

void answer(const Arguments& arguments, Console& console, const std::function<Value()>& json,
    const std::function<Value::List(const Value&)>& records, const std::function<QString()>& text)
{
    if (arguments.has("json"))
        console.print(writeJson(json()));
    else if (arguments.has("csv"))
        console.print(csvOf(records(json())));
    else
        console.print(text().replace(QChar::Nbsp, u' ').toUtf8());
}

bool writesFile(const Arguments& arguments)
{
    return arguments.has("output") && arguments.text("output") != u"-";
}

void refuseToOverwriteInput(const Arguments& arguments)
{
    const QString output = writesFile(arguments) ? QFileInfo(arguments.text("output")).canonicalFilePath() : QString();
    if (output.isEmpty())
        return;
    for (const QString& operand : arguments.operands(0, true)) {
        const QString input = QFileInfo(operand == u"-" ? u"/dev/stdin"_s : operand).canonicalFilePath();
        // A folder is searched for anything but plans. Qt knows whether the case of a name matters here.
        const QString within = QDir(input).relativeFilePath(output);
        const bool isBelow = QFileInfo(input).isDir() && !within.startsWith(u"../") && QDir::isRelativePath(within)
            && !output.endsWith(u".muster");
        if (QFileInfo(output) == QFileInfo(input) || isBelow)
            throw BadInput(TR("cli", "-o would overwrite %1, which this command reads. Give the output another name.")
                    .with(arguments.text("output").toStdString()));
    }
}

void deliver(const Arguments& arguments, Console& console, const QByteArray& content)
{
    if (writesFile(arguments))
        writeFile(arguments.text("output"), content);
    else
        console.print(content);
}

} // namespace muster
