// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/importer.h"

#include "models/formats/json.h"
#include "models/games/ogame/import/combat_report.h"
#include "models/games/ogame/import/readers.h"
#include "models/text/failure.h"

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
    if (isCombatJson(value))
        return {readCombatJson(value)};
    return {};
}

/// The object in a text, on the lines that it has there, without any note or greeting round it.
QString objectAt(qsizetype opening, const QString& text)
{
    const qsizetype closing = text.lastIndexOf(u'}');
    return QString(text.left(opening).count(u'\n'), u'\n')
        + text.mid(opening, closing > opening ? closing + 1 - opening : -1);
}

class OGameImporter final : public Importer
{
public:
    using Importer::Importer;
    /// Tells the format by itself.
    std::vector<Import> readText(const QString& text, Source kind) const override;
};

std::vector<Import> OGameImporter::readText(const QString& text, Source kind) const
{
    if (kind == Source::Any && text.contains(u"<serverData"))
        return {readServerData(text)};
    // The older page of a combat report has all of it in a script.
    static const QRegularExpression script(uR"(\bcombatData\s*+=\s*+(?:[\w$.]++\(\s*+')?+\K\{)"_s);
    if (const qsizetype opening = text.indexOf(script); opening >= 0) {
        const QString line
            = text.mid(opening).section(u'\n', 0, 0).section(u"</script>"_s, 0, 0).section(u"');"_s, 0, 0);
        return fromJsonText(objectAt(0, line).replace(u"\\'"_s, u"'"_s).toUtf8());
    }
    if (kind == Source::Markup || looksLikeMarkup(text))
        return readMarkup(text, kind);
    // Other games write JSON too, and not all of it is valid.
    static const QRegularExpression object(uR"(\A\s*+\K\{|\{\s*+\x22\w++\x22\s*+:)"_s);
    static const QRegularExpression ownKey(
        uR"(\x22(?:[01]|researches|coords|RESULT_CODE|generic|combat[Rr]ounds|totalValueOfUnitsLost)\x22\s*+:)"_s);
    if (const qsizetype opening = text.indexOf(object); opening >= 0)
        return text.contains(ownKey) ? fromJsonText(objectAt(opening, text).toUtf8()) : std::vector<Import>();
    if (const QByteArray prefill = prefillIn(text); !prefill.isEmpty())
        return fromJsonText(prefill);
    if (std::vector<Import> fleets = readFleetStrings(text); !fleets.empty())
        return fleets;
    Mail mail;
    readSpyReports(text, mail);
    if (const std::optional<Import> fight = mail.hasScans() ? std::nullopt : readCombatText(text))
        return {*fight};
    if (std::vector<Import> reports = mail.scans(); !reports.empty())
        return reports;
    if (text.contains(QRegularExpression(uR"(\bcr-[a-z]{2}-\d+-[0-9a-f]{40}\b)"_s)))
        refuseMessage(Message::CombatReport);
    if (text.contains(QRegularExpression(uR"(\b[smr]r-[a-z]{2}-\d+-[0-9a-f]{40}\b)"_s)))
        throw BadInput(TR("import",
            "This is a report's API key. It holds no figures, and only the game's server can turn it into any. Copy the text of the report instead."));
    return {};
}

} // namespace

const Importer& importer()
{
    static const OGameImporter only(
        TR("import",
            "an espionage or combat report, a fleet's API string or JSON, a TrashSim link, a report from the game's API, or serverData.xml"),
        "*.txt *.json *.xml *.htm *.html");
    return only;
}

} // namespace muster::ogame
