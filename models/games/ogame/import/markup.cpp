// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/markup.h"

#include "models/games/ogame/import/mail.h"
#include "models/games/ogame/import/marked_scans.h"
#include "models/games/ogame/import/spy_report.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::ogame {
namespace {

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

/// Returns whether it is one of the game's messages.
bool readMessage(Tags message, const QString& playerId, Mail& mail)
{
    const Tags title = titleOf(message);
    const auto data = std::ranges::find_if(message, hasRawData);
    if (title.empty() && data == message.end() && elementOfClass(message, u"detail_msg").empty())
        return false;
    if (const std::optional<Message> kind = otherKindOf(message, playerId)) {
        mail.passOver(*kind, visibleText(title));
    } else if (data != message.end() && data->attributes.contains(u"data-raw-coordinates"_s)
        && data->attributes.contains(u"data-raw-metal"_s)) {
        mail.add(readRawAttributes(*data, message));
    } else if (!title.empty() && !elementOfClass(message, u"resource_list_el").empty()) {
        mail.add(readDetailLists(message));
    } else if (!title.empty()) {
        readSpyReports(visibleText(message), mail, Message::Other, showsMoon(title));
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
    const std::vector<Tag> page = tagsOf(data >= 0 && !html.left(data).contains(u'<') ? u"<div "_s + html : html);
    const auto player = std::ranges::find_if(
        page, [](const Tag& tag) { return tag.attributes.value(u"name"_s) == u"ogame-player-id"; });
    const QString playerId = player == page.end() ? QString() : player->attributes.value(u"content"_s);

    Mail mail;
    bool anyMessage = false;
    for (const Tags message : messagesIn(page))
        anyMessage = readMessage(message, playerId, mail) || anyMessage;
    if (!anyMessage && kind == Source::Any)
        readSpyReports(visibleText(page), mail);
    return mail.scans();
}

} // namespace muster::ogame
