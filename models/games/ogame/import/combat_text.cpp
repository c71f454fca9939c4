// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/combat_report.h"
#include "models/games/ogame/import/mail.h"
#include "models/text/failure.h"
#include "models/text/numbers.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Null if it is no number.
Value wholeIn(const QString& digits)
{
    const TypedNumber number = readNumber(digits.toStdString(), Expect::Whole);
    return number.status == TypedNumber::Status::Read ? Value(number.value) : Value();
}

/// The classic text's short names have spaces of their own, so they are told apart by their letters alone.
std::vector<int> unitsIn(const QString& names)
{
    static const std::map<QString, int> known = [] {
        std::map<QString, int> all{{u"scargo"_s, 202}, {u"lcargo"_s, 203}, {u"lfighter"_s, 204}, {u"hfighter"_s, 205},
            {u"colship"_s, 208}, {u"recy"_s, 209}, {u"espprobe"_s, 210}, {u"solsat"_s, 212}, {u"dest"_s, 213},
            {u"battlecr"_s, 215}, {u"rlauncher"_s, 401}, {u"llaser"_s, 402}, {u"hlaser"_s, 403}, {u"gauss"_s, 404},
            {u"ionc"_s, 405}, {u"plasma"_s, 406}, {u"sdome"_s, 407}, {u"ldome"_s, 408}};
        for (const auto& [id, name] : unitNames())
            all[QString::fromStdString(name).toLower().remove(u' ').remove(u'-')] = id;
        return all;
    }();
    std::vector<int> ids;
    QString name;
    const QStringList words = names.toLower().split(QRegularExpression(uR"(\s+)"_s), Qt::SkipEmptyParts);
    const auto lettersOf = [&](qsizetype word) { return words.value(word).remove(u'.').remove(u'-'); };
    for (qsizetype word = 0; word < words.size(); ++word) {
        name += lettersOf(word);
        if (known.contains(name) && (word + 1 == words.size() || !known.contains(name + lettersOf(word + 1))))
            ids.push_back(known.at(std::exchange(name, {})));
    }
    if (!name.isEmpty())
        throw BadInput(TR("import",
            "The combat report names a unit that is not known: %1. Give its markup or the API's answer instead.")
                .with(name.left(30).toStdString()));
    return ids;
}

void readClassicEnding(const QString& text, CombatReport& report)
{
    const auto number
        = [&](const QString& pattern, int part = 1) { return wholeIn(caseless(pattern).match(text).captured(part)); };
    const QString amount = uR"((\d[\d.,]{0,24}\d|\d))"_s;
    const QString goods = uR"(\s+%1 metal\D{1,8}%1 crystal(?:\D{1,8}%1 deuterium)?)"_s.arg(amount);
    for (int part = 1; const char* resource : {"metal", "crystal", "deuterium"}) {
        report.loot.set(resource, number(u"captured"_s + goods, part));
        report.debris.set(resource, number(u"float"_s + goods, part++));
    }
    for (const Side side : bothSides) {
        report.losses[indexOf(side)] = number(u"%1 lost a total of %2"_s.arg(QLatin1String(keyOf(side)), amount));
        if (text.contains(u"%1 has won"_s.arg(QLatin1String(keyOf(side))), Qt::CaseInsensitive))
            report.outcome = winFor(side);
    }
    if (text.contains(u"in a draw", Qt::CaseInsensitive))
        report.outcome = Outcome::Draw;
    const qsizetype end = text.indexOf(u"could be repaired", 0, Qt::CaseInsensitive);
    const std::vector<Token> repairs = tokensOf(end < 0 ? QString() : text.left(end).section(u'\n', -1));
    for (std::size_t at = 1; at < repairs.size(); ++at) {
        if (repairs[at].kind == Token::Kind::Term && repairs[at - 1].kind == Token::Kind::Number)
            report.repaired[std::atoi(repairs[at].meaning.c_str())] = repairs[at - 1].value;
    }
}

std::optional<Import> readClassic(const QString& text)
{
    static const QRegularExpression heading
        = caseless(uR"(^(Attacker|Defender) (.{1,80}?)(?: ?\(?\[(\d+:\d+:\d+)\]\)?)?(?: destroyed\.?)?$)"_s);
    static const QRegularExpression research(uR"((\d+) ?%\D+(\d+) ?%\D+(\d+) ?%)"_s);
    constexpr std::size_t mostFleets = 100;
    CombatReport report{.rounds = -1, .isBeforeLifeforms = true};
    CombatReport::Fleet* fleet = nullptr;
    std::vector<int> types;
    std::array<std::size_t, 2> seen{};
    for (const QString& written : text.split(u'\n')) {
        const QString line = written.simplified();
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            const Side side = match.captured(1).startsWith(u'a', Qt::CaseInsensitive) ? Side::Attacker : Side::Defender;
            if (side == Side::Attacker && (!fleet || fleet->side == Side::Defender)) {
                ++*report.rounds;
                seen = {};
            }
            const std::string key = std::to_string(seen[indexOf(side)]++);
            if (report.rounds == 0 && report.fleets.size() < mostFleets) {
                GroupBuilder& group = report.fleets.emplace_back(CombatReport::Fleet{side, key}).group;
                group.setName(match.captured(2).toStdString());
                group.setCoordinates(match.captured(3).toStdString());
            }
            fleet = report.find(side, key);
            if (fleet)
                fleet->left.clear();
        } else if (const QRegularExpressionMatch levels = research.match(line.left(200)); fleet && levels.hasMatch()) {
            fleet->percentages
                = {wholeIn(levels.captured(1)), wholeIn(levels.captured(2)), wholeIn(levels.captured(3))};
        } else if (fleet && line.startsWith(u"Type ")) {
            types = unitsIn(line.mid(5));
        } else if (fleet && line.startsWith(u"Total ") && !types.empty()) {
            const QStringList counts = line.split(u' ').mid(1);
            if (counts.size() != std::ssize(types))
                throw BadInput(
                    TR("import", "In the combat report, %1 does not have a count for each type. Copy the report again.")
                        .with(line.left(40).toStdString()));
            for (qsizetype index = 0; const int id : std::exchange(types, {}))
                fleet->left[id] = wholeIn(counts[index++]);
            fleet->starting = report.rounds == 0 ? fleet->left : fleet->starting;
        }
    }
    if (report.fleets.empty() || report.fleets.front().starting.empty())
        return std::nullopt;
    readClassicEnding(text, report);
    if (!report.outcome)
        throw BadInput(TR("import", "This combat report ends before its result. Copy the whole of it."));
    return importOf(std::move(report));
}

/// From its research on. Returns false if a unit has losses beside it, for then a later round is on show.
bool readShownFleet(std::span<const Token> tokens, CombatReport::Fleet& fleet)
{
    fleet.percentages = {tokens[0].value, tokens[2].value, tokens[4].value};
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const int id = tokens[at].kind == Token::Kind::Term ? std::atoi(tokens[at].meaning.c_str()) : 0;
        if (!unitNames().contains(id) || tokens[at + 1].kind != Token::Kind::Number)
            continue;
        // The repairs and the wreck field follow, and name the same units again.
        if (!fleet.starting.try_emplace(id, tokens[at + 1].value).second)
            break;
        const bool hasLosses
            = at + 2 < tokens.size() && tokens[at + 2].kind == Token::Kind::Number && tokens[at + 2].value != 0;
        if (hasLosses || tokens[at + 1].isShortened)
            return false;
    }
    return true;
}

/// The text that a browser copies from the page, in any language.
std::optional<Import> readShownStart(const QString& text)
{
    const std::vector<Token> all = tokensOf(text);
    const std::span<const Token> tokens = all;
    const std::vector<std::size_t> starts = findCombatResearch(tokens);
    if (starts.size() != 2)
        return std::nullopt;
    CombatReport report{.showsOnlyStart = true};
    for (const Side side : bothSides) {
        const std::size_t start = starts[indexOf(side)];
        const std::size_t end = side == Side::Attacker ? starts[1] : tokens.size();
        CombatReport::Fleet& fleet = report.fleets.emplace_back(CombatReport::Fleet{side});
        if (!readShownFleet(tokens.subspan(start, end - start), fleet))
            return std::nullopt;
    }
    // Those of the title are the planet's.
    const auto place = std::ranges::find(tokens, Token::Kind::Coordinates, &Token::kind);
    if (place != tokens.end() && place->line == tokens.front().line)
        report.fleets.back().group.setCoordinates(bareCoordinates(*place));
    return report.fleets.front().starting.empty() ? std::nullopt : std::optional(importOf(std::move(report)));
}

/// In every language each side's line is "Attacker: (Name): 12.000", and the attacker's comes first.
std::optional<Import> readListEntry(const QString& text)
{
    static const QRegularExpression total(
        uR"(\w: ?\([^()\n]{1,80}\): ?(\d[\d.,]{0,24}(?: ?(?:Mn|Bn|Mio|Mrd|[MBKk])\b)?))"_s);
    std::vector<Value> losses;
    for (const QRegularExpressionMatch& match : total.globalMatch(text))
        losses.push_back(wholeIn(match.captured(1)));
    if (losses.size() != 2)
        return std::nullopt;
    return importOf({.losses = {losses[0], losses[1]}});
}

} // namespace

std::optional<Import> readCombatText(const QString& text)
{
    for (const auto read : {readClassic, readShownStart, readListEntry}) {
        if (std::optional<Import> found = read(text))
            return found;
    }
    return std::nullopt;
}

} // namespace muster::ogame
