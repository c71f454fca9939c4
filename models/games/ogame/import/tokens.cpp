// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/tokens.h"

#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/wording.h"
#include "models/text/numbers.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <cctype>
#include <cmath>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

QString lettersOf(const QString& words)
{
    QString letters = words.normalized(QString::NormalizationForm_KD)
                          .toCaseFolded()
                          .replace(u'ß', u"ss"_s)
                          .replace(u'ı', u'i')
                          .replace(u'ł', u'l')
                          .replace(u'ς', u'σ');
    return letters.removeIf([](QChar letter) { return !letter.isLetter(); });
}

struct Lexicon
{
    QHash<QString, std::string> meanings;
    QHash<QString, QSet<QString>> languages;
    QSet<QString> beginnings;
};

const Lexicon& lexicon()
{
    static const Lexicon loaded = [] {
        Lexicon all;
        const Value file = readJson(readFile(u":/catalogues/ogame-words.json"_s), "ogame-words.json");
        for (const auto& [language, terms] : file.fields()) {
            for (const auto& [meaning, spellings] : terms.fields()) {
                for (const Value& spelling : spellings.list()) {
                    const QString letters = lettersOf(toQt(spelling.word()));
                    // Where a word is also a unit's name, it is the unit.
                    if (!all.meanings.contains(letters) || std::isdigit(meaning.front()) != 0)
                        all.meanings.insert(letters, meaning);
                    all.languages[letters].insert(toQt(language));
                    for (qsizetype length = 1; length <= letters.size(); ++length)
                        all.beginnings.insert(letters.left(length));
                }
            }
        }
        return all;
    }();
    return loaded;
}

/// The power of ten that a suffix stands for. In Turkish, M is a billion and m a million.
int exponentOf(const QString& suffix, bool turkish)
{
    static const QHash<QString, int> exponents{{u"k"_s, 3}, {u"κ"_s, 3}, {u"к"_s, 3}, {u"千"_s, 3}, {u"m"_s, 6},
        {u"м"_s, 6}, {u"mn"_s, 6}, {u"mio"_s, 6}, {u"mln"_s, 6}, {u"kk"_s, 6}, {u"百萬"_s, 6}, {u"bn"_s, 9},
        {u"mrd"_s, 9}, {u"md"_s, 9}, {u"mia"_s, 9}, {u"mld"_s, 9}, {u"mlrd"_s, 9}, {u"miljard"_s, 9}, {u"km"_s, 9},
        {u"г"_s, 9}, {u"十億"_s, 9}};
    return turkish && suffix == u"M" ? 9 : exponents.value(suffix.toCaseFolded());
}

/// The message list runs a suffix into the next label, as in "17.754MnCrystal:". Returns the suffix's length, or 0.
qsizetype gluedSuffix(const QString& label)
{
    if (lexicon().meanings.contains(lettersOf(label)))
        return 0;
    constexpr qsizetype longestSuffix = 7;
    qsizetype beforeCapital = 0;
    for (qsizetype length = std::min(longestSuffix, label.size() - 2); length > 0; --length) {
        if (exponentOf(label.left(length), false) == 0)
            continue;
        if (lexicon().beginnings.contains(lettersOf(label.mid(length))))
            return length;
        if (beforeCapital == 0 && label[length].isUpper() && label[length + 1].isLower())
            beforeCapital = length;
    }
    return beforeCapital;
}

/// Words, numbers and the like, before any are put together.
std::vector<Token> split(const QString& text)
{
    static const QRegularExpression piece(
        uR"((\[\s*\d+\s*:\s*\d+\s*:\s*\d+\s*\])|(\d{1,2}:\d\d:\d\d|\d\d\.\d\d\.\d{4}|\d{1,4}[-/]\d\d(?:[-/]\d{2,4})?))"
        uR"(|([-−]?\d++(?:[.,'’\x{a0}\x{202f}]\d{3}(?!\d))*+(?:[.,]\d++)?+)([\h]?%)?|([\p{L}\p{M}][\p{L}\p{M}'’`´-]*+)(\h?[:：])?|([\n\t.!?。]|\h{2,}))"_s);
    std::vector<Token> tokens;
    int line = 1;
    bool afterWord = false;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        const auto has = [&](int group) { return match.capturedStart(group) >= 0; };
        if (has(7)) {
            line += match.capturedView() == u"\n" ? 1 : 0;
            afterWord = false;
            continue;
        }
        Token token{.text = match.captured(),
            .line = line,
            .start = match.capturedStart(),
            .startsPhrase = !afterWord,
            .isLabel = has(6)};
        if (has(1) || has(2)) {
            token.kind = has(1) ? Token::Kind::Coordinates : Token::Kind::Clock;
        } else if (has(3)) {
            token.kind = has(4) ? Token::Kind::Percent : Token::Kind::Number;
            token.text = match.captured(3);
        }
        const bool touchesNumber = has(6) && !tokens.empty() && tokens.back().kind == Token::Kind::Number
            && tokens.back().line == line && token.start <= tokens.back().start + tokens.back().text.size() + 1;
        if (const qsizetype length = touchesNumber ? gluedSuffix(token.text) : 0; length > 0) {
            tokens.push_back({.text = token.text.left(length), .line = line, .start = token.start});
            token.text.remove(0, length);
            token.start += length;
        }
        afterWord = has(5);
        tokens.push_back(std::move(token));
    }
    return tokens;
}

/// The longest term that starts at a word, and how many words it has.
std::pair<QString, std::size_t> termAt(const std::vector<Token>& tokens, std::size_t first)
{
    std::pair<QString, std::size_t> longest;
    QString letters;
    for (std::size_t at = first;
        at < tokens.size() && tokens[at].kind == Token::Kind::Words && tokens[at].line == tokens[first].line; ++at) {
        letters += lettersOf(tokens[at].text);
        if (!lexicon().beginnings.contains(letters))
            break;
        if (lexicon().meanings.contains(letters))
            longest = {letters, at - first + 1};
        if (tokens[at].isLabel)
            break;
    }
    return longest;
}

bool isTurkish(const std::vector<Token>& tokens)
{
    QHash<QString, int> votes;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        for (const QString& language : lexicon().languages.value(termAt(tokens, at).first))
            ++votes[language];
    }
    const int turkish = votes.take(u"tr"_s);
    return turkish > 0 && std::ranges::all_of(std::as_const(votes), [&](int other) { return other < turkish; });
}

/// Gives a number its value, and returns whether it took the next word as its suffix.
bool evaluate(Token& number, const Token* next, bool turkish)
{
    const bool adjoins = next && next->kind == Token::Kind::Words && next->line == number.line
        && next->start <= number.start + number.text.size() + 1;
    const int exponent = adjoins && number.kind == Token::Kind::Number ? exponentOf(next->text, turkish) : 0;
    // With a suffix, the last mark is the decimal one.
    const TypedNumber read = readNumber(number.text.toStdString() + (exponent > 0 ? "k" : ""), Expect::Whole);
    number.value = read.status == TypedNumber::Status::Read ? read.value : HUGE_VAL;
    number.isShortened = exponent > 0;
    if (exponent > 0)
        number.value = std::round(number.value * std::pow(10.0, exponent - 3));
    return exponent > 0;
}

} // namespace

std::string bareCoordinates(const Token& coordinates)
{
    return QString(coordinates.text).remove(QRegularExpression(uR"([\[\]\s])"_s)).toStdString();
}

std::vector<Token> tokensOf(const QString& text)
{
    const std::vector<Token> pieces = split(text);
    const bool turkish = isTurkish(pieces);
    std::vector<Token> tokens;
    bool afterSuffix = false;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        Token token = pieces[at];
        token.startsPhrase = token.startsPhrase || std::exchange(afterSuffix, false);
        if (token.kind == Token::Kind::Number || token.kind == Token::Kind::Percent) {
            afterSuffix = evaluate(token, at + 1 < pieces.size() ? &pieces[at + 1] : nullptr, turkish);
            at += afterSuffix ? 1 : 0;
        } else if (const auto [letters, words] = termAt(pieces, at); words > 0) {
            at += words - 1;
            token.kind = Token::Kind::Term;
            token.meaning = lexicon().meanings.value(letters);
            token.text = text.mid(token.start, pieces[at].start + pieces[at].text.size() - token.start);
            token.isLabel = pieces[at].isLabel;
        } else if (token.kind == Token::Kind::Words && !token.startsPhrase && tokens.back().kind == Token::Kind::Words
            && !tokens.back().isLabel) {
            tokens.back().text += u' ' + token.text;
            tokens.back().isLabel = token.isLabel;
            ++tokens.back().wordCount;
            continue;
        }
        tokens.push_back(std::move(token));
    }
    return tokens;
}

} // namespace muster::ogame
