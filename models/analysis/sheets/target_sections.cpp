// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"
#include "models/analysis/targets/target_tables.h"
#include "models/text/failure.h"

namespace muster {
namespace {

const TargetList* targetsFor(Desk& desk)
{
    return desk.worked<TargetList>(
        "targets",
        [](const Advisor& advisor, const Plan& plan) {
            TargetList targets = listTargets(advisor, plan, true);
            rateTargets(advisor, targets);
            return targets;
        },
        true);
}

} // namespace

void writeMissions(Desk& desk)
{
    desk.head(TR("targets", "Missions"));
    const TargetList* targets = desk.plan().opponents.all().empty() ? nullptr : targetsFor(desk);
    if (!targets)
        return;
    const auto work
        = [rated = *targets, fleetSlots = FieldReader(desk.schema().settings, desk.plan().settings)[fleetSlotsKey]](
              const Advisor& advisor, const Plan& plan) {
              try {
                  return fillSlots(advisor, plan, fleetSlots, &rated);
              } catch (const BadInput& refusal) {
                  return Missions{.notes = {refusal.text()}};
              }
          };
    if (const auto* missions = desk.worked<Missions>("missions", work, true)) {
        const Table table = missionsTable(*missions, desk.plan());
        desk.addTable(table);
        desk.say(table.rows.empty() ? table.note : Text());
    }
}

void writeTargets(Desk& desk)
{
    desk.head(desk.schema().words.opponents);
    if (desk.plan().opponents.all().empty()) {
        desk.say(TR("targets", "This plan has none."));
    } else if (const TargetList* targets = targetsFor(desk)) {
        desk.addTable(targetsTable(*targets, desk.game(), targets->listed(desk.game()), desk.request().now));
    }
}

} // namespace muster
