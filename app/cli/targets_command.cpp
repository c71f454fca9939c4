// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "app/cli/commands.h"
#include "app/cli/means_options.h"
#include "models/analysis/targets/target_tables.h"
#include "models/formats/files.h"
#include "models/formats/import/merging.h"
#include "models/formats/output/advice_results.h"
#include "models/formats/output/report_text.h"
#include "models/formats/output/target_results.h"
#include "models/formats/wording.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/opponents.h"
#include "models/text/failure.h"

#include <QFileInfo>

namespace muster {
namespace {

/// Its opponents if it has any, and else its enemy; or all that it has, if that is one side.
void takePlan(OpenedPlan other, Plan& plan, const Game& game, std::vector<Opponent>& opponents)
{
    const Schema& schema = game.schema();
    if (other.game != &game)
        throw BadInput(TR("cli", "%1 is a plan of %2. Give targets of %3.")
                .with(other.source, other.game->schema().name, schema.name));
    adoptEntries(plan, schema, other.plan);
    const Side enemy = opposite(plan.viewpoint());
    const bool hasEnemy = std::ranges::count(other.plan.groups, enemy, &Group::side) > 0
        && (other.plan.fielded(enemy) > 0 || game.raiding());
    if (other.plan.opponents.all().empty())
        other.plan.settings.set("viewpoint", keyOf(hasEnemy ? plan.viewpoint() : enemy));
    std::vector<Opponent> found = opponentsWithEnemy(other.plan, schema);
    if (found.empty())
        throw BadInput(TR("cli", "%1 has no enemy to fight.").with(other.source));
    if (other.plan.opponents.all().empty() && !other.plan.name.empty())
        found.front().name = other.plan.name;
    for (Opponent& opponent : found)
        addOpponent(opponents, std::move(opponent));
}

/// A file that cannot be used is named, and does not stop the rest.
void takeFile(const QString& location, OpenedPlan& opened, std::vector<Opponent>& opponents, Console& console)
{
    const Game& game = *opened.game;
    const ImportWatch unwatched;
    const ImportRequest request{game, builtInCatalogue(game), unwatched, {}, opened.plan.settings};
    Findings findings;
    if (QFileInfo(location).isDir()) {
        findings = importPaths(request, {location});
    } else if (location != u"-" && !QFileInfo::exists(location)) {
        takePlan(openPlan(location), opened.plan, game, opponents);
    } else {
        const QByteArray bytes = readFile(location);
        if (const std::optional<OpenedPlan> other = readIfPlan(bytes, location.toStdString()))
            takePlan(*other, opened.plan, game, opponents);
        else
            findings = importFiles(request, std::array{ImportFile{location.toStdString(), bytes}});
    }
    for (const Omission& omission : findings.omissions)
        console.warn(say(omission.inFull()));
    for (const Text& note : notesOf(findings.reports))
        console.warn(say(note));
    for (const Entry& entry : findings.entries)
        putEntry(opened.plan, entry);
    if (std::erase_if(findings.reports,
            [](const Import& found) { return found.isOwn || found.isFight() || found.plan.groups.empty(); })
        > 0)
        console.warn(
            say(TR("cli", "%1 holds something that is no target, and was passed over. Use import for your own forces.")
                    .with(location.toStdString())));
    listScans(opened.plan, game, opponents, findings.reports);
}

} // namespace

void runTargets(const Arguments& arguments, Console& console)
{
    const QStringList locations = arguments.operands(1, true);
    OpenedPlan opened = openPlan(locations.front());
    warnAbout(opened, opened.warnings, console);
    const Game& game = *opened.game;
    Plan& plan = opened.plan;
    if ((arguments.has("slots") || arguments.has("pick") || arguments.has("debris")) && !game.raiding())
        arguments.refuse(
            TR("cli", "%1 has no raids. Leave out --slots, --pick and --debris.").with(game.schema().name));
    const int fleetSlots
        = static_cast<int>(arguments.value(FieldSpec::integer("slots", {}, 1, mostFleetSlots)).number());
    takeMeans(arguments, opened);
    if (arguments.has("debris"))
        plan.settings.set(countsDebrisKey, true);

    std::vector<Opponent> opponents = opponentsOf(plan, game.schema());
    for (const QString& location : locations.mid(1)) {
        try {
            takeFile(location, opened, opponents, console);
        } catch (const BadInput& fault) {
            if (locations.size() == 2 && opponents.empty())
                throw;
            console.warn(say(fault.text()));
        }
    }
    if (arguments.has("prey") && game.schema().preyKinds.empty())
        arguments.refuse(TR("cli", "%1 fields no units of its own. Leave out --prey.").with(game.schema().name));
    if (arguments.has("prey"))
        addPrey(opponents, plan, game, builtInCatalogue(game));
    if (opponents.empty())
        throw BadInput(
            TR("cli", "There is no target. Give files with reports or plans, or a plan that has opponents."));
    plan.opponents = std::move(opponents);
    plan.faced.clear();
    complete(plan, game, builtInCatalogue(game));
    if (arguments.has("pick") && !canPickForces(plan, game))
        arguments.refuse(TR("targets", "There are no ships to send. List those that you own in the hangar."));

    const Advisor advisor = advisorOf(arguments, opened);
    TargetList targets = listTargets(advisor, plan, arguments.has("pick") || plan.fielded(plan.viewpoint()) == 0);
    rateTargets(advisor, targets);
    const std::unique_ptr<const Missions> missions
        = fleetSlots > 0 ? std::make_unique<Missions>(fillSlots(advisor, plan, fleetSlots, &targets)) : nullptr;
    for (const Text& note :
        missions && (arguments.has("json") || arguments.has("csv")) ? missions->notes : std::vector<Text>())
        console.warn(say(note));
    const auto text = [&] {
        Report report{game.schema().words.opponents, game.schema().name,
            {targetsTable(targets, game, targets.listed(game), localTime())}};
        if (missions)
            report.blocks.insert(
                report.blocks.end(), {Heading{TR("targets", "Missions")}, missionsTable(*missions, plan)});
        return plainTextOf(report);
    };
    answer(
        arguments, console, [&] { return targetsValue(targets, game, missions.get()); },
        [&](const Value& value) { return flatRecords(value.at(missions ? "missions" : "targets").list()); }, text);
}

} // namespace muster
