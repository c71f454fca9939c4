// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/html.h"
#include "models/formats/json.h"
#include "models/games/ogame/import/combat_report.h"
#include "models/games/ogame/import/readers.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/numbers.h"

#include <QDateTime>
#include <QRegularExpression>

#include <set>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

using html::Tag;
using html::Tags;

QString shownText(Tags tags)
{
    // The game's styles set these apart.
    static const QStringList floated
        = u"fright resspan ctn msg_title msg_date msg_sender_label msg_content"_s.split(u' ');
    return visibleText(tags, floated);
}

/// Empty if the message has none.
Tags titleOf(Tags message)
{
    const Tags older = elementOfClass(message, u"msg_title");
    return older.empty() ? elementOfClass(message, u"msgTitle") : older;
}

/// Nothing if the title has no picture of either.
std::optional<bool> showsMoon(Tags title)
{
    const Tags picture = elementOfClass(title, u"planetIcon");
    return picture.empty() ? std::nullopt : std::optional(picture.front().hasClass(u"moon"));
}

Fields rawFieldsOf(const Tag& tag)
{
    const QString prefix = u"data-raw-"_s;
    Fields raw;
    for (const auto& [name, value] : tag.attributes.asKeyValueRange()) {
        if (!name.startsWith(prefix))
            continue;
        const std::string key = name.mid(prefix.size()).toStdString();
        const QString text = value.trimmed();
        const bool isJson
            = (text.startsWith(u'{') || text.startsWith(u'[')) && key != "playername" && key != "coordinates";
        raw.append(key, isJson ? readJson(text.toUtf8(), name.toStdString()) : Value(text.toStdString()));
    }
    return raw;
}

bool anyClassStarts(Tags tags, QStringView start)
{
    return std::ranges::any_of(tags, [start](const Tag& tag) {
        return std::ranges::any_of(tag.classes, [start](const QString& name) { return name.startsWith(start); });
    });
}

bool showsInactive(Tags tags)
{
    return anyClassStarts(tags, u"status_abbr_inactive") || anyClassStarts(tags, u"status_abbr_longinactive");
}

/// Each from a tag that begins one up to the next, since an element may lack its end.
std::vector<Tags> runsFrom(Tags tags, bool (*begins)(const Tag&))
{
    std::vector<Tags> runs;
    for (auto first = std::ranges::find_if(tags, begins); first != tags.end();) {
        const auto next = std::find_if(first + 1, tags.end(), begins);
        runs.emplace_back(first, next);
        first = next;
    }
    return runs;
}

/// A report of versions 6 to 9, with a list for each section.
class DetailReader
{
public:
    explicit DetailReader(Tags message)
        : m_message(message)
    {
    }

    Import read()
    {
        const Tags title = titleOf(m_message);
        readHeadline(shownText(title).simplified(), m_planet);
        if (const std::optional<bool> isMoon = showsMoon(title))
            m_planet.setMoon(*isMoon);
        for (const Tags list : runsFrom(m_message, [](const Tag& tag) { return tag.hasClass(u"detail_list"); }))
            readList(elementAt(list));
        for (const auto& [part, list] : {std::pair(ScanPart::Fleet, "ships"), {ScanPart::Defence, "defense"},
                 {ScanPart::Research, "research"}, {ScanPart::Resources, "resources"}}) {
            if (!m_shown.contains(list))
                m_planet.markUnknown(part);
        }
        if (m_shortened)
            m_planet.note(shortenedFigures());
        if (!m_planet.isKnownAsMoonOrPlanet())
            m_planet.note(takenForPlanet());
        const int share = readPlayer();
        m_planet.setScanTime(shownText(m_message));
        Import found = m_planet.alone();
        setPlunder(found, share);
        return found;
    }

private:
    /// Returns the share of the loot, in percent, which this page shows only through the player's standing.
    int readPlayer()
    {
        const Tags head(m_message.begin(),
            std::ranges::find_if(m_message, [](const Tag& tag) { return tag.hasClass(u"detail_list"); }));
        readClasses(shownText(head), m_planet);
        // The classes of the markup are the same in every language.
        const Tags alliance = elementOfClass(head, u"alliance_class");
        for (const auto& [name, id] : {std::pair(u"warrior", AllianceClass::Warriors),
                 {u"trader", AllianceClass::Traders}, {u"explorer", AllianceClass::Researchers}}) {
            if (!alliance.empty() && alliance.front().hasClass(name))
                m_planet.setClass({}, static_cast<int>(id));
        }
        if (showsInactive(head))
            m_planet.set(keys::inactive, true);
        const bool isBandit = anyClassStarts(head, u"rank_bandit") || anyClassStarts(head, u"status_abbr_bandit");
        if (!isBandit && !anyClassStarts(head, u"status_abbr_honorableTarget"))
            return 50;
        m_planet.note(lootByStanding(isBandit));
        return isBandit ? 100 : 75;
    }

    /// What is no single number stays text, so that its check names it.
    Value figureIn(const QString& text)
    {
        const std::vector<Token> tokens = tokensOf(text);
        if (tokens.size() != 1 || tokens.front().kind != Token::Kind::Number || tokens.front().value == HUGE_VAL)
            return text.isEmpty() ? Value("?") : Value(text.toStdString());
        m_shortened = m_shortened || tokens.front().isShortened;
        return tokens.front().value;
    }

    void readList(Tags list)
    {
        const std::string type = list.front().attributes.value(u"data-type"_s).toStdString();
        if (!elementOfClass(list, u"detail_list_fail").empty())
            return;
        const bool isFirst = m_shown.insert(type).second;
        const std::vector<Tags> items = runsFrom(list, [](const Tag& tag) { return tag.name == u"li" && !tag.isEnd; });
        if (type == "repairorders" && !elementOfClass(list, u"detail_list_txt").empty())
            m_planet.note(shipsUnderRepair());
        for (const Tags item : items) {
            if (type == "resources")
                readResource(item, isFirst);
            else if (type == "ships" || type == "defense" || type == "research" || type == "buildings")
                readItem(item, type == "ships" || type == "defense");
        }
    }

    /// A later list with metal or crystal is the debris field.
    void readResource(Tags item, bool isStock)
    {
        const Tags icon = elementOfClass(item, u"resourceIcon");
        for (const QString& name : {u"metal"_s, u"crystal"_s, u"deuterium"_s, u"food"_s}) {
            if (icon.empty() || !icon.front().hasClass(name))
                continue;
            // The game's script moves a title away once its tooltip has been shown.
            const QString exact = item.front().attributes.value(u"title"_s).trimmed();
            const Value amount = figureIn(exact.isEmpty() ? shownText(elementOfClass(item, u"res_value")) : exact);
            if (name == u"food")
                m_planet.set(keys::food, amount == Value(0) ? Value() : amount);
            else if (isStock)
                m_planet.set(keys::resources.of(name.toStdString()), amount);
            else
                m_planet.addDebris(amount);
        }
    }

    /// By its picture, or by its name where the player has turned pictures off.
    static int idOf(Tags item, const QString& name)
    {
        static const QRegularExpression picture(uR"(^(?:tech|defense|building|research|lifeformTech)(\d{1,5})$)"_s);
        for (const Tag& tag : item) {
            if (const qsizetype found = tag.classes.indexOf(picture); found >= 0)
                return picture.match(tag.classes[found]).captured(1).toInt();
        }
        const std::vector<Token> tokens = tokensOf(name);
        return tokens.size() == 1 ? QString::fromStdString(tokens.front().meaning).toInt() : 0;
    }

    void readItem(Tags item, bool isUnit)
    {
        const QString name = shownText(elementOfClass(item, u"detail_list_txt"));
        const QString amount = shownText(elementOfClass(item, u"fright"));
        if (const int id = idOf(item, name); id > 0)
            m_planet.put(id, figureIn(amount));
        else if (isUnit && !name.isEmpty())
            m_planet.passOver(cited(u"%1 %2"_s.arg(name, amount).toStdString()));
    }

    Tags m_message;
    GroupBuilder m_planet{Side::Defender};
    std::set<std::string> m_shown;
    bool m_shortened = false;
};

/// A report from version 11 on: the tag with the data-raw-… attributes, and the message round it.
Import readRawAttributes(const Tag& tag, Tags message)
{
    const Value raw = rawFieldsOf(tag);
    GroupBuilder planet(Side::Defender);
    planet.setName(raw.at("playername").word());
    planet.setCoordinates(raw.at("coordinates").word());
    planet.setClass(raw.at("characterclass.id"), raw.at("allianceclass.id"));
    planet.setPlanetType(raw.at("targetplanettype"));
    planet.putResources(raw);
    const double seconds
        = std::clamp(numberIn(raw.at("timestamp")).value_or(numberIn(raw.at("datetime")).value_or(0)), 0.0, 1e11);
    planet.setScanTime(
        seconds > 0 ? QDateTime::fromSecsSinceEpoch(std::llround(seconds)).toString(Qt::ISODate) : shownText(message));
    if (showsInactive(message))
        planet.set(keys::inactive, true);
    for (const auto& [part, list, hidden] : {std::tuple(ScanPart::Fleet, "fleet", "hiddenships"),
             {ScanPart::Defence, "defense", "hiddendef"}, {ScanPart::Research, "research", "hiddenresearch"}}) {
        if (isSet(raw.at(hidden)) || !(raw.at(list).isFields() || raw.at(list).isList()))
            planet.markUnknown(part);
        else
            planet.putAll(raw.at(list), "count");
    }
    if (!isSet(raw.at("hiddenbuildings"))) {
        planet.putAll(raw.at("buildings"), "level");
        planet.putAll(raw.at("lfbuildings"), "level");
    }
    if (!raw.at("repairorder").fields().empty() || !raw.at("repairorder").list().empty())
        planet.note(shipsUnderRepair());
    Import found = planet.alone();
    setPlunder(found, raw.at("loot"));
    return found;
}

bool hasRawData(const Tag& tag)
{
    return std::any_of(tag.attributes.keyBegin(), tag.attributes.keyEnd(),
        [](const QString& name) { return name.startsWith(u"data-raw-"); });
}

/// A message begins at its frame. In a copy that lacks the frames, it begins at a second title or set of data.
std::vector<Tags> messagesIn(Tags page)
{
    std::vector<Tags> messages;
    std::size_t first = 0;
    bool hasTitle = false;
    bool hasData = false;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const Tag& tag = page[at];
        const bool isTitle = tag.hasClass(u"msg_title") || tag.hasClass(u"msgTitle");
        const bool isData = hasRawData(tag);
        if (tag.hasClass(u"detail_msg") || tag.hasClass(u"msg") || (isTitle && hasTitle) || (isData && hasData)) {
            messages.push_back(page.subspan(first, at - first));
            first = at;
            hasTitle = hasData = false;
        }
        hasTitle = hasTitle || isTitle;
        hasData = hasData || isData;
    }
    messages.push_back(page.subspan(first));
    return messages;
}

QString attributeIn(Tags tags, const QString& name)
{
    const auto found = std::ranges::find_if(tags, [&](const Tag& tag) { return tag.attributes.contains(name); });
    return found == tags.end() ? QString() : found->attributes.value(name).trimmed();
}

/// Nothing for what may be a scan.
std::optional<Message> otherKindOf(Tags message, const QString& playerId)
{
    constexpr int espionage = 10;
    constexpr int combat = 25;
    constexpr int lostContact = 48;
    const int type = std::max(
        attributeIn(message, u"data-message-type"_s).toInt(), attributeIn(message, u"data-raw-messagetype"_s).toInt());
    const auto has = [&](QStringView name) { return !elementOfClass(message, name).empty(); };
    if (type == combat || has(u"combat_participant") || has(u"combatLeftSide")
        || !attributeIn(message, u"data-raw-result"_s).isEmpty())
        return Message::CombatReport;
    if (type != 0 && type != espionage)
        return type == lostContact ? Message::LostContact : Message::Other;
    if (has(u"espionageDefText"))
        return Message::ForeignProbe;
    if (!playerId.isEmpty() && attributeIn(message, u"data-raw-targetplayerid"_s) == playerId)
        return Message::ScanOfPlayer;
    return std::nullopt;
}

/// Without its script, the older page still has the outcome, the rounds, the loot and the debris.
std::optional<Import> readCombatFrame(Tags message)
{
    if (elementOfClass(message, u"combat_participant").empty())
        return std::nullopt;
    CombatReport report{.outcome = Outcome::Draw};
    for (const Tag& tag : message) {
        if (tag.hasClass(u"combat_participant") && tag.hasClass(u"winner"))
            report.outcome = winFor(tag.hasClass(u"attacker") ? Side::Attacker : Side::Defender);
    }
    const auto isLink = [](const Tag& tag) { return tag.name == u"a" && !tag.isEnd; };
    if (const auto links = std::ranges::count_if(elementOfClass(message, u"combat_round_list"), isLink); links > 0)
        report.rounds = static_cast<int>(links) - 1;
    for (const auto& [name, amounts] : {std::pair(u"loot", &report.loot), {u"tf", &report.debris}}) {
        std::string resource;
        for (const Tag& tag : elementOfClass(message, name)) {
            if (tag.hasClass(u"resourceIconSmall"))
                resource = tag.classes.back().toStdString();
            const TypedNumber amount = readNumber(tag.attributes.value(u"title"_s).toStdString(), Expect::Whole);
            if (tag.hasClass(u"res_value") && !resource.empty() && amount.status == TypedNumber::Status::Read)
                amounts->set(resource, amount.value);
        }
    }
    return importOf(std::move(report));
}

std::optional<Import> readCombatMarkup(Tags message)
{
    Fields data;
    for (const char* key : {"fleets", "combatrounds", "result"}) {
        const QString name = u"data-raw-"_s + QLatin1String(key);
        if (const QString json = attributeIn(message, name); !json.isEmpty())
            data.set(key, readJson(json.toUtf8(), name.toStdString()));
    }
    if (data.find("result"))
        return readCombatJson(data);
    const std::optional<Import> frame = readCombatFrame(message);
    return frame ? frame : readCombatText(shownText(message));
}

/// Returns whether it is one of the game's messages.
bool readMessage(Tags message, const QString& playerId, Mail& mail)
{
    const Tags title = titleOf(message);
    const auto data = std::ranges::find_if(message, hasRawData);
    if (title.empty() && data == message.end() && elementOfClass(message, u"detail_msg").empty())
        return false;
    if (const std::optional<Message> kind = otherKindOf(message, playerId)) {
        if (std::optional<Import> fight = kind == Message::CombatReport ? readCombatMarkup(message) : std::nullopt)
            mail.addFight(std::move(*fight), shownText(title));
        else
            mail.passOver(*kind, shownText(title));
    } else if (data != message.end() && data->attributes.contains(u"data-raw-coordinates"_s)
        && data->attributes.contains(u"data-raw-metal"_s)) {
        mail.add(readRawAttributes(*data, message));
    } else if (!title.empty() && !elementOfClass(message, u"resource_list_el").empty()) {
        mail.add(DetailReader(message).read());
    } else if (!title.empty()) {
        readSpyReports(shownText(message), mail, Message::Other, showsMoon(title));
    } else {
        return false;
    }
    return true;
}

} // namespace

bool looksLikeMarkup(const QString& text)
{
    static const QRegularExpression start(uR"(\A\s*+<(?:[!?]|[A-Za-z][\w-]*+[\s/>]))"_s);
    static const QRegularExpression inside(uR"(<[A-Za-z][\w-]*+\s++[\w-]++=|</[a-z]++>|data-raw-coordinates)"_s);
    // The game's JSON may have markup in its texts.
    static const QRegularExpression json(uR"(\{\s*+\x22)"_s);
    const qsizetype firstTag = text.indexOf(inside);
    return text.contains(start) || (firstTag >= 0 && !text.left(firstTag).contains(json));
}

std::vector<Import> readMarkup(const QString& html, Source kind)
{
    // Attributes may have been copied without their tag.
    const qsizetype data = html.indexOf(u"data-raw-");
    const std::vector<Tag> page = html::tagsOf(data >= 0 && !html.left(data).contains(u'<') ? u"<div "_s + html : html);
    const auto player = std::ranges::find_if(
        page, [](const Tag& tag) { return tag.attributes.value(u"name"_s) == u"ogame-player-id"; });
    const QString playerId = player == page.end() ? QString() : player->attributes.value(u"content"_s);

    Mail mail;
    bool anyMessage = false;
    for (const Tags message : messagesIn(page)) {
        try {
            anyMessage = readMessage(message, playerId, mail) || anyMessage;
        } catch (const BadInput& fault) {
            mail.fail(shownText(titleOf(message)), fault.text());
            anyMessage = true;
        }
    }
    if (!anyMessage && kind == Source::Any)
        readSpyReports(shownText(page), mail);
    return mail.scans();
}

} // namespace muster::ogame
