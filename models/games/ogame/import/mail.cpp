// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/mail.h"

#include "models/games/ogame/rules/units.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"

#include <cmath>
#include <utility>

namespace muster::ogame {
namespace {

std::optional<Message> kindOfTitle(const Token& token)
{
    static const std::map<std::string, Message> kinds{{"combatReport", Message::CombatReport},
        {"foreignProbe", Message::ForeignProbe}, {"lostContact", Message::LostContact},
        {"otherMessage", Message::Other}};
    const auto found = kinds.find(token.meaning);
    return found == kinds.end() || !token.startsPhrase ? std::nullopt : std::optional(found->second);
}

/// Those that end the title which begins at a token; null if there are none.
const Token* coordinatesAfter(std::span<const Token> tokens, std::size_t opening)
{
    constexpr std::size_t longestName = 12;
    const auto title = tokens.subspan(opening, std::min(longestName, tokens.size() - opening));
    const auto found = std::ranges::find(title, Token::Kind::Coordinates, &Token::kind);
    return found == title.end() ? nullptr : &*found;
}

/// Where the title that ends in these coordinates begins.
std::size_t startOfTitle(std::span<const Token> tokens, std::size_t coordinates, std::size_t earliest)
{
    std::size_t start = coordinates;
    while (start > earliest && tokens[start - 1].line == tokens[coordinates].line)
        --start;
    return start;
}

} // namespace

std::vector<Passage> passagesOf(std::span<const Token> tokens)
{
    // Another game's table may have a "Missile Attack", or a few percentages.
    const bool namesPlace = std::ranges::count(tokens, Token::Kind::Coordinates, &Token::kind) > 0;
    const bool namesUnit = std::ranges::any_of(
        tokens, [](const Token& token) { return unitNames().contains(std::atoi(token.meaning.c_str())); });
    std::vector<Passage> passages;
    Passage open;
    std::size_t first = 0;
    std::size_t place = 0; // the open passage's coordinates
    int figures = 0;
    const auto close = [&](std::size_t end) {
        open.tokens = tokens.subspan(first, end - first);
        if (!open.otherKind && !open.hasTitle && (namesPlace || namesUnit) && !findCombatResearch(open.tokens).empty())
            open.otherKind = Message::CombatReport;
        if (end > first)
            passages.push_back(open);
        open = {};
        first = end;
        figures = 0;
    };
    const auto repeatsPlace = [&](std::size_t opening) {
        return !open.hasCoordinates || coordinatesAfter(tokens, opening)->text == tokens[place].text;
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        figures += token.kind == Token::Kind::Number && open.hasCoordinates ? 1 : 0;
        if (const std::optional<Message> kind = namesPlace ? kindOfTitle(token) : std::nullopt;
            kind || (token.meaning == "opening" && coordinatesAfter(tokens, at))) {
            // A classic report has its opening again under the message's title.
            if (kind || !open.hasTitle || open.otherKind || figures >= 3 || !repeatsPlace(at))
                close(at);
            open.hasTitle = true;
            open.otherKind = kind;
        } else if (token.kind == Token::Kind::Coordinates) {
            const bool repeats = open.hasCoordinates && figures < 3 && token.text == tokens[place].text;
            if (open.hasCoordinates && !repeats)
                close(startOfTitle(tokens, at, place + 1));
            open.hasCoordinates = true;
            place = at;
        }
    }
    close(tokens.size());
    return passages;
}

std::vector<std::size_t> findCombatResearch(std::span<const Token> tokens)
{
    const auto isLevel = [&](std::size_t at) {
        return tokens[at].kind == Token::Kind::Percent && tokens[at - 1].isLabel
            && std::fmod(tokens[at].value, 10) == 0;
    };
    std::vector<std::size_t> found;
    for (std::size_t at = 1; at + 4 < tokens.size(); ++at) {
        if (isLevel(at) && isLevel(at + 2) && isLevel(at + 4))
            found.push_back(std::exchange(at, at + 4));
    }
    return found;
}

void refuseMessage(Message kind)
{
    switch (kind) {
    case Message::CombatReport:
        throw BadInput(TR("import",
            "This is a combat report without its units or its result. Copy the page's markup with its script, or the answer of the game's API."));
    case Message::ForeignProbe:
        throw BadInput(
            TR("import", "This is the notice of a foreign probe, and holds no figures. Give an espionage report."));
    case Message::LostContact:
        throw BadInput(TR(
            "import", "This says that contact with a fleet was lost, and holds no figures. Give an espionage report."));
    case Message::ScanOfPlayer:
        throw BadInput(
            TR("import", "This is someone else's scan of your own planet. Give an espionage report of the target."));
    case Message::CutOff:
        throw BadInput(TR("import", "This espionage report ends before its resources. Copy the whole of it."));
    case Message::Other:
    case Message::Unplaced:
        break;
    }
    throw BadInput(TR("import", "This is one of the game's other messages. Give an espionage report."));
}

Text shipsUnderRepair()
{
    return TR("import", "the ships under repair do not fight, and are left out.");
}

void Mail::passOver(Message kind, const QString& title)
{
    m_others.emplace_back(kind, title.simplified().toStdString());
}

std::vector<Import> Mail::scans() const
{
    constexpr std::size_t mostNamed = 10;
    if (m_scans.empty() && !m_fights.empty())
        return m_fights;
    if (m_scans.empty() && !m_faults.empty())
        throw BadInput(m_faults.front().second);
    std::vector<Text> titles;
    for (const auto& [kind, title] : m_others) {
        if (m_scans.empty() && kind != Message::Unplaced)
            refuseMessage(kind);
        if (titles.size() <= mostNamed)
            titles.push_back(titles.size() < mostNamed ? cited(title) : Text(std::string("…")));
    }
    std::vector<Import> all = m_scans;
    for (const auto& [title, why] : m_faults)
        all.front().notes.push_back(TR("import", "The report %1 was left out: %2").with(cited(title), why));
    if (!all.empty() && !titles.empty())
        all.front().notes.push_back(Text::join(
            {TR_N("import", "%n message(s) held no scan of a target:").count(std::ssize(m_others)), Text::join(titles)},
            " "));
    return all;
}

} // namespace muster::ogame
