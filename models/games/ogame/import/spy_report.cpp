// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/readers.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"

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

void putHeadline(const QString& text, std::span<const Token> upToCoordinates, GroupBuilder& planet)
{
    const Token& token = upToCoordinates.back();
    planet.setCoordinates(bareCoordinates(token));
    qsizetype from = text.lastIndexOf(u'\n', token.start) + 1;
    for (const Token& before : upToCoordinates) {
        if (before.meaning == "opening" && before.line == token.line)
            from = before.start + before.text.size();
    }
    constexpr qsizetype longestName = 40;
    planet.setName(text.mid(from, token.start - from).right(longestName).simplified().toStdString());
}

/// Returns whether the token, which follows a label, names a class.
bool putClass(const Token& token, GroupBuilder& planet)
{
    if (isOneOf(token.meaning, {"warriors", "traders", "researchers"}))
        planet.setClass({}, token.meaning);
    else if (isOneOf(token.meaning, {"collector", "general", "discoverer"}))
        planet.setClass(token.meaning, {});
    else if (token.meaning == std::to_string(Pathfinder)) // Czech has one word for this ship and for the class.
        planet.setClass("discoverer", {});
    else
        return false;
    return true;
}

/// Reads one report from its tokens.
class ReportReader
{
public:
    ReportReader(const QString& text, std::span<const Token> tokens, std::optional<bool> isMoon)
        : m_text(text)
        , m_tokens(tokens)
        , m_hasHeadline(std::ranges::find(tokens, Kind::Coordinates, &Token::kind) != tokens.end())
    {
        if (isMoon)
            m_planet.setMoon(*isMoon);
    }

    /// Nothing if the text is no scan.
    std::optional<Import> read()
    {
        for (m_at = 0; m_at < std::ssize(m_tokens); ++m_at) {
            const Token& token = m_tokens[m_at];
            if (token.kind == Kind::Coordinates && !m_located)
                locate();
            else if (token.kind == Kind::Term)
                readTerm();
            else if (token.kind == Kind::Words)
                readWords();
            else if (token.kind == Kind::Number)
                readBareNumbers();
            else if (token.kind == Kind::Percent && m_section.empty())
                m_percents.push_back(token.value);
        }
        return isScan() ? std::optional(finish()) : std::nullopt;
    }

private:
    const Token& peek(std::ptrdiff_t offset) const
    {
        static const Token none{Kind::Clock};
        return m_at + offset >= 0 && m_at + offset < std::ssize(m_tokens) ? m_tokens[m_at + offset] : none;
    }

    /// Other messages have coordinates and units too, and a transport names the three resources.
    bool isScan() const
    {
        if (m_stock.size() < 3)
            return m_shown.contains("resources") && m_anyUnit;
        const bool hasList = m_anyListHeading || m_anyUnit || m_values.size() == 2;
        const bool hasOpening = std::ranges::count(m_tokens, "opening", &Token::meaning) > 0;
        return hasOpening || (m_shown.contains("resources") && hasList) || m_anyListHeading
            || (m_located && (m_loot || !m_percents.empty()));
    }

    /// Whether the token is not merely the tail of something longer, as in "From: Fleet Command".
    bool standsAlone() const { return peek(0).startsPhrase || m_lastHeading == m_at - 1; }

    void locate()
    {
        m_located = true;
        putHeadline(m_text, m_tokens.first(m_at + 1), m_planet);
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
        } else if (token.meaning == "food" && counted && standsAlone() && isOneOf(m_section, {"", "resources"})) {
            putFood(next);
            ++m_at;
        } else if (isOneOf(token.meaning, {"metal", "crystal", "deuterium"}) && counted && m_section == "debris") {
            m_planet.addDebris(next.value);
            ++m_at;
        } else if (token.meaning == "loot" && next.kind == Kind::Percent) {
            m_loot = next.value;
        } else if (peek(-1).isLabel && m_section.empty() && putClass(token, m_planet)) {
            return;
        } else if (isOneOf(token.meaning, {"resources", "fleet", "defence"}) && isTotal()) {
            readTotal();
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
        m_anyListHeading = m_anyListHeading
            || (isOneOf(m_section, {"fleet", "defence", "buildings", "research"}) && peek(1).startsPhrase);
        const bool hidden = peek(1).kind == Kind::Words && isSentence(1);
        if (!hidden)
            m_shown.insert(m_section);
    }

    void readCount(int id, const Token& number)
    {
        const bool isUnit = unitNames().contains(id);
        // Ships under repair will not fight. Where their heading is not known, they show as a second list.
        if (isUnit && (m_section == "repairs" || m_planet.has(id))) {
            m_anyUnderRepair = m_anyUnderRepair || m_section == "repairs";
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
        if (id > firstResearch && id <= Missile) {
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
                m_planet.set(keys::inactive, true);
        }
        if (m_section.empty() && token.text.endsWith(u"hp")
            && m_text.mid(token.start - 1, token.text.size() + 8).contains(u"(hp)"))
            m_isHonourable = true;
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

    /// The first three numbers under the heading are metal, crystal and deuterium.
    void readBareNumbers()
    {
        std::ptrdiff_t run = 1;
        while (peek(run).kind == Kind::Number)
            ++run;
        if (m_section == "debris" && m_lastHeading == m_at - 1) {
            for (std::ptrdiff_t at = 0; at < std::min<std::ptrdiff_t>(run, 3); ++at)
                m_planet.addDebris(peek(at).value);
        } else if (m_section == "resources" && m_stock.empty() && run >= 3) {
            putStock("metal", peek(0));
            putStock("crystal", peek(1));
            putStock("deuterium", peek(2));
            // Version 9 goes on with energy, food and population; version 11, which gives the loot, has energy last.
            constexpr int withLifeforms = 6;
            if (run == withLifeforms)
                putFood(peek(m_loot || m_percents.size() == 2 ? 3 : 4));
        }
        m_at += run - 1;
    }

    void putFood(const Token& number)
    {
        if (number.value > 0)
            m_planet.set(keys::food, number.value);
    }

    /// "Fleets: 72.000", as the message list has it, is what they are worth.
    bool isTotal() const
    {
        return peek(0).isLabel && standsAlone() && peek(1).kind == Kind::Number && peek(2).kind != Kind::Number;
    }

    void readTotal()
    {
        if (peek(0).meaning == "resources")
            m_total = peek(1).value;
        else
            m_values[peek(0).meaning] = peek(1).value;
        ++m_at;
    }

    void putStock(const std::string& resource, const Token& number)
    {
        if (m_stock.insert(resource).second) {
            m_planet.set(keys::resources.of(resource), number.value);
            m_sum += number.value;
            m_shortened = m_shortened || number.isShortened;
        }
    }

    void noteWhatIsUncertain()
    {
        if (m_shortened)
            m_planet.note(shortenedFigures());
        // Short forms are cut off, so 1.0Mn may stand for a tenth more.
        constexpr double leeway = 1.11;
        if (m_total && m_stock.size() == 3 && (m_sum > *m_total * leeway || *m_total > m_sum * leeway))
            m_planet.note(TR("import", "its resources come to %1, where its own total says %2. Check them.")
                    .with(plain(m_sum), plain(*m_total)));
        for (const auto& [part, worth] : m_values) {
            if (!m_shown.contains(part))
                m_planet.note((part == "fleet"
                        ? TR("import",
                              "the list shows only that its fleet is worth %1. Copy the whole report for the units.")
                        : TR("import",
                              "the list shows only that its defence is worth %1. Copy the whole report for the units."))
                        .with(plain(worth)));
        }
        if (m_shown.contains("research") && !(m_shown.contains("fleet") && m_shown.contains("defence")))
            m_planet.note(TR("import",
                "newer reports leave out an empty section. This scan saw the research, so what is marked as not seen is probably empty."));
        if (m_anyUnderRepair)
            m_planet.note(shipsUnderRepair());
        if (!m_planet.isKnownAsMoonOrPlanet())
            m_planet.note(takenForPlanet());
    }

    Import finish()
    {
        for (const auto& [part, worth] : m_values) {
            if (worth == 0)
                m_shown.insert(part);
        }
        for (const auto& [part, heading] :
            {std::pair(ScanPart::Fleet, "fleet"), {ScanPart::Defence, "defence"}, {ScanPart::Research, "research"}}) {
            if (!m_shown.contains(heading))
                m_planet.markUnknown(part);
        }
        if (m_stock.size() < 3)
            m_planet.markUnknown(ScanPart::Resources);
        noteWhatIsUncertain();
        m_planet.setScanTime(m_text.mid(m_tokens.front().start, m_tokens.back().start - m_tokens.front().start));
        // Version 11 gives the loot and then the chance of counter-espionage.
        if (!m_loot && m_percents.size() == 2 && (m_percents[0] == 50 || m_percents[0] == 75 || m_percents[0] == 100))
            m_loot = m_percents[0];
        if (!m_loot && m_isHonourable) {
            m_planet.note(lootByStanding(false));
            m_loot = 75;
        }
        Import found = m_planet.alone();
        setPlunder(found, m_loot.value_or(50));
        return found;
    }

    const QString& m_text;
    std::span<const Token> m_tokens;
    bool m_hasHeadline;
    std::ptrdiff_t m_at = 0;
    std::ptrdiff_t m_lastHeading = -2;
    GroupBuilder m_planet{Side::Defender};
    std::string m_section;
    std::set<std::string> m_shown;
    std::set<std::string> m_stock;
    std::vector<double> m_percents;
    std::optional<double> m_loot;
    std::optional<double> m_total; ///< of the resources, as the report gives it
    double m_sum = 0;
    std::map<std::string, double> m_values; ///< of the fleet and the defence
    bool m_located = false;
    bool m_anyListHeading = false;
    bool m_anyUnderRepair = false;
    bool m_isHonourable = false;
    bool m_anyUnit = false;
    bool m_shortened = false;
};

} // namespace

void readSpyReports(const QString& text, Mail& mail, Message otherwise, std::optional<bool> isMoon)
{
    const std::vector<Token> tokens = tokensOf(text);
    // The body of another message may name further places, and so fall into several passages.
    bool isInOther = false;
    for (const Passage& passage : passagesOf(tokens)) {
        isInOther = isInOther && !passage.hasTitle;
        std::optional<Import> scan;
        const qsizetype start = passage.tokens.front().start;
        const QString title = text.mid(start, text.indexOf(u'\n', start) - start);
        try {
            if (!passage.otherKind && !isInOther)
                scan = ReportReader(text, passage.tokens, isMoon).read();
        } catch (const BadInput& fault) {
            mail.fail(title, fault.text());
            continue;
        }
        if (scan) {
            mail.add(std::move(*scan));
        } else if (!isInOther
            && (passage.hasTitle || passage.otherKind || passage.hasCoordinates || otherwise != Message::Unplaced)) {
            mail.passOver(passage.otherKind.value_or(passage.hasTitle ? Message::CutOff : otherwise), title);
            isInOther = passage.hasTitle && passage.otherKind;
        }
    }
}

void readHeadline(const QString& title, GroupBuilder& planet)
{
    const std::vector<Token> tokens = tokensOf(title);
    if (const auto place = std::ranges::find(tokens, Kind::Coordinates, &Token::kind); place != tokens.end())
        putHeadline(title, {tokens.begin(), place + 1}, planet);
}

void readClasses(const QString& text, GroupBuilder& planet)
{
    const std::vector<Token> tokens = tokensOf(text);
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1].isLabel)
            putClass(tokens[at], planet);
    }
}

Text shortenedFigures()
{
    return TR("import", "the report shortens its large figures, so the true ones may be a little higher.");
}

Text takenForPlanet()
{
    return TR("import", "taken for a planet, since nothing shows whether it is a moon.");
}

Text lootByStanding(bool isBandit)
{
    return isBandit
        ? TR("import", "the report gives no share of the loot. The player is a bandit, so 100 % was taken.")
        : TR("import", "the report gives no share of the loot. The target is honourable, so 75 % was taken.");
}

} // namespace muster::ogame
