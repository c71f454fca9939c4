// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/models/games/fleet/support/scans.h"

#include "models/formats/decoding.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/game/games.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::testing {

QString ogameCase(const QString& name)
{
    return QString::fromUtf8(readFile(QStringLiteral(MUSTER_TEST_DATA "/cases/ogame/") + name));
}

Plan ogameCasePlan(const QString& name)
{
    return readPlan(ogameCase(name).toUtf8(), {}).plan;
}

std::vector<Import> importsOf(const QString& text)
{
    return importText(gameNamed("ogame"), tidied(text), "paste");
}

QString digest(const QString& text, std::size_t report, std::size_t group)
{
    const Plan plan = importsOf(text).at(report).plan;
    QStringList parts;
    const std::function<void(const Fields&, const QString&)> add = [&](const Fields& fields, const QString& prefix) {
        for (const auto& [key, value] : fields) {
            if (key == "lifeform") {
                for (const auto& [type, bonuses] : value.fields())
                    add(bonuses.fields(), toQt(type).remove(u' ') + u'.');
            } else if (value.isFields()) {
                add(value.fields(), prefix);
            } else if (key != "lifeformUnseen" && key != "scanned") {
                parts << prefix + toQt(key) + u'='
                        + QString::fromUtf8(writeJson(value)).remove(QRegularExpression(u"[ \n\"]"_s));
            }
        }
    };
    add(plan.settings, {});
    for (const Group& force : std::span(plan.groups).subspan(group, plan.groups.empty() ? 0 : 1)) {
        add(force.fields, {});
        for (const Row& row : force.units) {
            parts << u"%1×%2"_s.arg(toQt(plan.entry(row.type).id)).arg(row.count);
            add(row.fields, toQt(plan.entry(row.type).id) + u'.');
        }
    }
    parts.sort();
    return parts.join(u' ');
}

QString notesOf(const QString& text)
{
    return say(Text::join(importsOf(text).at(0).notes, "\n"));
}

} // namespace muster::testing
