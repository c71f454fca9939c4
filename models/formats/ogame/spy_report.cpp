// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/ogame/spy_report.h"

#include "models/core/coerce.h"
#include "models/core/failure.h"
#include "models/formats/ogame/sighting.h"
#include "models/formats/ogame/tokens.h"
#include "models/games/fleet/ogame/units.h"

#include <QRegularExpression>

#include <set>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

using Kind = Token::Kind;

bool isOneOf(const std::string& word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// Reads one report from its tokens.
class ReportReader
{
public:
    ReportReader(const QString& text, std::span<const Token> tokens)
        : m_text(text)
        , m_tokens(tokens)
        , m_hasHeadline(std::ranges::find(tokens, Kind::Coordinates, &Token::kind) != tokens.end())
    {
    }

    /// Nothing if the text shows neither resources nor units.
    std::optional<Import> read()
    {
        for (m_at = 0; m_at < std::ssize(m_tokens); ++m_at) {
            const Token& token = m_tokens[m_at];
            if (token.kind == Kind::Coordinates && !m_located)
                readHeadline();
            else if (token.kind == Kind::Term)
                readTerm();
            else if (token.kind == Kind::Words)
                readWords();
            else if (token.kind == Kind::Number)
                readBareNumbers();
            else if (token.kind == Kind::Percent && m_section.empty())
                m_percents.push_back(token.value);
        }
        if (!m_anyUnit && (m_stock.size() < 3 || (!m_located && m_shown.empty())))
            return std::nullopt;
        return finish();
    }

private:
    const Token& peek(std::ptrdiff_t offset) const
    {
        static const Token none{Kind::Clock};
        return m_at + offset >= 0 && m_at + offset < std::ssize(m_tokens) ? m_tokens[m_at + offset] : none;
    }

    /// Whether the token is not merely the tail of something longer, as in "From: Fleet Command".
    bool standsAlone() const { return peek(0).startsPhrase || m_lastHeading == m_at - 1; }

    void readHeadline()
    {
        m_located = true;
        const Token& token = peek(0);
        m_planet.setCoordinates(QString(token.text).remove(QRegularExpression(uR"([\[\]\s])"_s)).toStdString());
        qsizetype from = m_text.lastIndexOf(u'\n', token.start) + 1;
        for (const Token& before : m_tokens.first(m_at)) {
            if (before.meaning == "opening" && before.line == token.line)
                from = before.start + before.text.size();
        }
        constexpr qsizetype longestName = 40;
        m_planet.setName(m_text.mid(from, token.start - from).right(longestName).simplified().toStdString());
    }

    void readTerm()
    {
        const Token& token = peek(0);
        const Token& next = peek(1);
        const int id = std::atoi(token.meaning.c_str());
        const bool counted = next.kind == Kind::Number;
        if (id > 0 && counted && standsAlone() && (m_located || !m_hasHeadline)) {
            readCount(id, next);
            ++m_at;
        } else if (isOneOf(token.meaning, {"metal", "crystal", "deuterium"}) && counted && standsAlone()
            && isOneOf(m_section, {"", "resources"})) {
            putStock(token.meaning, next);
            ++m_at;
        } else if (token.meaning == "loot" && next.kind == Kind::Percent) {
            m_loot = next.value;
        } else if (isOneOf(token.meaning, {"collector", "general", "discoverer"}) && peek(-1).isLabel
            && m_section.empty()) {
            m_planet.setClass(token.meaning, {});
        } else if (id == Pathfinder && peek(-1).isLabel && m_section.empty()) {
            // Czech has one word for this ship and for the class.
            m_planet.setClass("discoverer", {});
        } else if (isOneOf(token.meaning, {"warriors", "traders", "researchers"}) && peek(-1).isLabel
            && m_section.empty()) {
            m_planet.setClass({}, token.meaning);
        } else if (isHeading()) {
            readHeading();
        } else if (counted) {
            passOverCount();
        }
    }

    /// "Research" is a heading, and "Research Lab 5" is not.
    bool isHeading() const
    {
        const Token& token = peek(0);
        if (!isOneOf(token.meaning, {"resources", "fleet", "defence", "buildings", "research", "debris", "repairs"})
            || !standsAlone())
            return false;
        if (token.isLabel && peek(1).kind == Kind::Number && peek(2).kind != Kind::Number)
            return false;
        const bool goesOn = peek(1).kind == Kind::Words && !peek(1).startsPhrase;
        return !goesOn || isSentence(1) || token.meaning == "buildings";
    }

    /// A heading followed by a sentence, rather than by names and numbers, is hidden.
    bool isSentence(std::ptrdiff_t offset) const
    {
        int words = 0;
        qsizetype letters = 0;
        std::ptrdiff_t end = offset;
        for (; (peek(end).kind == Kind::Words || peek(end).kind == Kind::Term)
            && (end == offset || !peek(end).startsPhrase);
            ++end) {
            words += peek(end).wordCount;
            letters += peek(end).text.size();
        }
        const bool unspaced
            = !peek(offset).text.isEmpty() && peek(offset).text.front().unicode() >= 0x3000 && letters >= 10;
        const bool allTerms = std::none_of(&peek(offset), &peek(offset) + (end - offset),
            [](const Token& token) { return token.kind == Kind::Words; });
        return (words >= 4 || unspaced) && !allTerms && peek(end).kind != Kind::Number
            && peek(end).kind != Kind::Percent && !peek(end - 1).isLabel;
    }

    void readHeading()
    {
        m_section = peek(0).meaning;
        m_lastHeading = m_at;
        const bool hidden = peek(1).kind == Kind::Words && isSentence(1);
        if (!hidden)
            m_shown.insert(m_section);
    }

    void readCount(int id, const Token& number)
    {
        const bool isUnit = unitNames().contains(id);
        // Ships under repair will not fight. Where their heading is not known, they show as a second list.
        if (isUnit && (m_section == "repairs" || m_planet.has(id))) {
            if (m_section != "repairs")
                m_planet.passOver(TR("import", "a second count of %1").with(unitNames().at(id)));
            return;
        }
        try {
            m_planet.put(id, number.value < HUGE_VAL ? Value(number.value) : Value(number.text.toStdString()));
        } catch (const BadInput& failure) {
            throw BadInput(TR("import", "line %1: %2").with(number.line, failure.text()));
        }
        m_shortened = m_shortened || number.isShortened;
        m_anyUnit = m_anyUnit || isUnit;
        constexpr int firstResearch = 100;
        if (id > firstResearch) {
            const char* list = id < FirstDefence ? "fleet" : "defence";
            m_section = isUnit ? list : "research";
            m_shown.insert(m_section);
        }
    }

    void readWords()
    {
        const Token& token = peek(0);
        if (token.text.compare(u"i", Qt::CaseInsensitive) == 0 || token.text.endsWith(u" i", Qt::CaseInsensitive)) {
            static const QRegularExpression inactive(uR"(\((?:\w{1,2}[ ,]*)*[iI](?:[ ,]*\w{1,2})*\))"_s);
            if (m_section.empty() && m_text.mid(token.start - 12, token.text.size() + 24).contains(inactive))
                m_planet.set("inactive", true);
        }
        if (peek(1).kind != Kind::Number) {
            // A short line by itself is the heading of some other section.
            if (isOneOf(m_section, {"fleet", "defence"}) && token.startsPhrase && peek(1).startsPhrase)
                m_section = "other";
        } else if (token.isLabel && m_located && m_section.empty() && m_stock.size() < 3
            && (!m_stock.empty() || peek(2).isLabel) && peek(2).kind != Kind::Percent
            && peek(3).kind != Kind::Percent) {
            putStock(std::array{"metal", "crystal", "deuterium"}[m_stock.size()], peek(1));
            ++m_at;
        } else {
            passOverCount();
        }
    }

    /// A name that is not known, with its number.
    void passOverCount()
    {
        if (peek(2).kind == Kind::Number)
            return;
        std::ptrdiff_t first = 0;
        while (!peek(first).startsPhrase && m_at + first - 1 != m_lastHeading)
            --first;
        if (isOneOf(m_section, {"fleet", "defence"}))
            m_planet.passOver(
                cited(m_text.mid(peek(first).start, peek(1).start + peek(1).text.size() - peek(first).start)
                        .simplified()
                        .toStdString()));
        ++m_at;
    }

    /// The first three numbers in a row are metal, crystal and deuterium.
    void readBareNumbers()
    {
        if (m_stock.empty() && isOneOf(m_section, {"", "resources"}) && peek(1).kind == Kind::Number
            && peek(2).kind == Kind::Number) {
            putStock("metal", peek(0));
            putStock("crystal", peek(1));
            putStock("deuterium", peek(2));
        }
    }

    void putStock(const std::string& resource, const Token& number)
    {
        if (m_stock.insert(resource).second) {
            m_planet.set("resources." + resource, number.value);
            m_shortened = m_shortened || number.isShortened;
        }
    }

    Import finish()
    {
        for (const char* part : {"fleet", "defence", "research"}) {
            if (!m_shown.contains(part))
                m_planet.markUnknown(part);
        }
        if (m_stock.size() < 3)
            m_planet.markUnknown("resources");
        Import found = m_planet.alone();
        // Version 11 gives the loot and then the chance of counter-espionage.
        const bool lootFirst
            = m_percents.size() == 2 && (m_percents[0] == 50 || m_percents[0] == 75 || m_percents[0] == 100);
        found.plan.settings.set("plunderShare", m_loot.value_or(lootFirst ? m_percents[0] : 50) / 100);
        if (m_shortened)
            found.notes.push_back(
                TR("import", "%1: the report shortens its large figures, so the true ones may be a little higher.")
                    .with(found.plan.name));
        if (m_shown.contains("research") && !(m_shown.contains("fleet") && m_shown.contains("defence")))
            found.notes.push_back(TR("import",
                "%1: newer reports leave out an empty section. This scan saw the research, so what is marked as not seen is probably empty.")
                    .with(found.plan.name));
        return found;
    }

    const QString& m_text;
    std::span<const Token> m_tokens;
    bool m_hasHeadline;
    std::ptrdiff_t m_at = 0;
    std::ptrdiff_t m_lastHeading = -2;
    Sighting m_planet{Side::Defender};
    std::string m_section;
    std::set<std::string> m_shown;
    std::set<std::string> m_stock;
    std::vector<double> m_percents;
    std::optional<double> m_loot;
    bool m_located = false;
    bool m_anyUnit = false;
    bool m_shortened = false;
};

} // namespace

std::vector<Import> readSpyReports(const QString& text)
{
    const std::vector<Token> tokens = tokensOf(text);
    std::vector<Import> reports;
    // A report runs up to the line of the next coordinates that come after some figures of its own.
    std::size_t first = 0;
    int figures = -1;
    const auto finish = [&](std::size_t end) {
        if (std::optional<Import> report = ReportReader(text, std::span(tokens).subspan(first, end - first)).read())
            reports.push_back(std::move(*report));
        first = end;
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        figures += tokens[at].kind == Kind::Number && figures >= 0 ? 1 : 0;
        if (tokens[at].kind != Kind::Coordinates || (figures >= 0 && figures < 3))
            continue;
        std::size_t start = at;
        while (start > first && tokens[start - 1].line == tokens[at].line && tokens[start].meaning != "opening")
            --start;
        if (figures >= 0)
            finish(start > first ? start : at);
        figures = 0;
    }
    finish(tokens.size());
    return reports;
}

} // namespace muster::ogame
