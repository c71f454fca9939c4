// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/ogame/importer.h"

#include "models/core/failure.h"
#include "models/formats/json.h"
#include "models/formats/ogame/exports.h"
#include "models/formats/ogame/spy_report.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

std::vector<Import> fromJsonText(const QByteArray& json)
{
    const Value value = readJson(json, "JSON");
    if (value.at("0").isList() || value.at("1").isList())
        return {readPrefill(value)};
    if (value.at("researches").isFields() || (value.at("ships").isFields() && value.at("coords").isWord()))
        return {readFleetJson(value)};
    if (!value.at("RESULT_CODE").isNull() || value.at("generic").isFields())
        return {readApiReport(value)};
    return {};
}

/// A TrashSim link, or its base64 alone, perhaps wrapped by a mail program.
QByteArray prefillIn(const QString& text)
{
    const qsizetype mark = text.indexOf(u"prefill=");
    QByteArray code
        = QByteArray::fromPercentEncoding(text.mid(mark < 0 ? 0 : mark + 8).toUtf8()).simplified().replace(" ", "");
    if (!code.startsWith("ey"))
        return {};
    const QByteArray json = QByteArray::fromBase64(code.replace('-', '+').replace('_', '/'));
    return json.left(json.lastIndexOf('}') + 1).leftJustified(mark < 0 ? 0 : 1, '{');
}

} // namespace

std::vector<Import> importText(const QString& text, Source kind)
{
    // Players pass these on in chat, inside code fences.
    const QString bare = QString(text).remove(QRegularExpression(uR"(```(?:\w*\R)?)"_s)).trimmed();
    if (kind == Source::Markup || bare.contains(u"data-raw-coordinates"))
        return readRawAttributes(bare);
    if (bare.contains(u"<serverData"))
        return {readServerData(bare)};
    if (bare.startsWith(u'{'))
        return fromJsonText(bare.toUtf8());
    if (const QByteArray prefill = prefillIn(bare); !prefill.isEmpty())
        return fromJsonText(prefill);
    if (std::vector<Import> fleets = readFleetStrings(bare); !fleets.empty())
        return fleets;
    if (std::vector<Import> reports = readSpyReports(bare); !reports.empty())
        return reports;
    if (bare.contains(QRegularExpression(uR"(\b[sc]r-[a-z]{2}-\d+-[0-9a-f]{40}\b)"_s)))
        throw BadInput(TR("import",
            "This is a report's API key. It holds no figures, and only the game's server can turn it into any. Copy the text of the report instead."));
    return {};
}

Text importableFormats()
{
    return TR("import",
        "an espionage report, a fleet's API string or JSON, a TrashSim link, a report from the game's API, or serverData.xml");
}

} // namespace muster::ogame
