// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/import/mail.h"

#include "models/plan/coerce.h"
#include "models/text/failure.h"

namespace muster::ogame {

void refuseMessage(Message kind)
{
    switch (kind) {
    case Message::CombatReport:
        throw BadInput(TR("import", "This is a combat report, which Muster does not read. Give an espionage report."));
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
    std::vector<Text> titles;
    for (const auto& [kind, title] : m_others) {
        if (m_scans.empty() && kind != Message::Unplaced)
            refuseMessage(kind);
        if (titles.size() <= mostNamed)
            titles.push_back(titles.size() < mostNamed ? cited(title) : Text(std::string("…")));
    }
    std::vector<Import> all = m_scans;
    if (!all.empty() && !titles.empty())
        all.front().notes.push_back(Text::join(
            {TR_N("import", "%n message(s) held no scan of a target:").count(std::ssize(m_others)), Text::join(titles)},
            " "));
    return all;
}

} // namespace muster::ogame
