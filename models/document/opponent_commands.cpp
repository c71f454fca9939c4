// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/opponent_commands.h"

#include "models/analysis/targets/site.h"
#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/plan/edits.h"
#include "models/plan/opponents.h"

using namespace Qt::StringLiterals;

namespace muster {

void faceOpponent(Document& document, const std::string& name, const std::vector<Row>& force)
{
    const auto change = [&](Plan& plan) {
        if (!isFacing(plan) || plan.faced != name)
            face(plan, document.game(), opponentsWithEnemy(plan, document.schema()), name);
        if (!force.empty())
            send(plan, force);
    };
    document.edit(say(TR("commands", "Choose an Opponent")), change, u"face"_s);
}

void addEnemyAsOpponent(Document& document)
{
    document.edit(say(TR("commands", "Add an Opponent")), [&](Plan& plan) {
        const std::vector<Opponent> opponents = opponentsWithEnemy(plan, document.schema());
        if (opponents.size() > plan.opponents.all().size())
            face(plan, document.game(), opponents, opponents.back().name);
    });
}

void addPreyAsOpponents(Document& document)
{
    document.edit(say(TR("commands", "Add an Opponent")), [&](Plan& plan) {
        std::vector<Opponent> opponents = opponentsOf(plan, document.schema());
        addPrey(opponents, plan, document.game(), document.collection().catalogue(document.game()));
        plan.opponents = std::move(opponents);
    });
}

void addSavedOpponents(Document& document, const QList<LibraryItem>& groups)
{
    const Schema& schema = document.schema();
    document.edit(say(TR("commands", "Add an Opponent")), [&](Plan& plan) {
        std::vector<Opponent> opponents = opponentsOf(plan, schema);
        for (const LibraryItem& item : groups) {
            Plan saved = readPlanJson(document.collection().library().content(item.id), item.name.toStdString()).plan;
            adoptEntries(plan, schema, saved);
            Opponent opponent{item.name.toStdString(), saved.groups};
            if (!schema.rangeKey.empty())
                opponent.settings.set(schema.rangeKey, plan.settings.at(schema.rangeKey));
            if (!opponent.groups.empty())
                addOpponent(opponents, std::move(opponent));
        }
        plan.opponents = std::move(opponents);
    });
}

void removeOpponents(Document& document, const std::optional<std::string>& name)
{
    document.edit(say(TR("commands", "Remove Opponents")), [&](Plan& plan) {
        std::vector<Opponent> opponents = opponentsOf(plan, document.schema());
        if (isFacing(plan) && name.value_or(plan.faced) == plan.faced)
            clearEnemy(plan, document.game());
        std::erase_if(
            opponents, [&](const Opponent& opponent) { return name.value_or(opponent.name) == opponent.name; });
        plan.opponents = std::move(opponents);
    });
}

void shiftOpponent(Document& document, const std::string& name, int step)
{
    document.edit(say(TR("commands", "Move an Opponent")), [&](Plan& plan) {
        std::vector<Opponent> opponents = plan.opponents.all();
        const std::ptrdiff_t from = std::ranges::find(opponents, name, &Opponent::name) - opponents.begin();
        if (std::min(from, from + step) >= 0 && std::max(from, from + step) < std::ssize(opponents))
            std::swap(opponents[from], opponents[from + step]);
        plan.opponents = std::move(opponents);
    });
}

} // namespace muster
