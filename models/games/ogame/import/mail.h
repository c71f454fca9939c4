// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/games/ogame/import/tokens.h"

#include <span>

namespace muster::ogame {

/// What a passage of a paste is, if it is no scan.
enum class Message : std::uint8_t {
    CombatReport,
    ForeignProbe,
    LostContact,
    Other, ///< a harvest, a transport, an expedition and the like
    ScanOfPlayer, ///< someone else's report on the player's own planet
    CutOff, ///< a scan's title without its resources
    Unplaced, ///< nothing shows that it is the game's
};

/// Throws BadInput, saying what the message is and what to give instead.
[[noreturn]] void refuseMessage(Message kind);

Text shipsUnderRepair();

/// In every language a combat report gives a fleet's three researches as percentages, each after its label. This is
/// where the first of each fleet's stands.
std::vector<std::size_t> findCombatResearch(std::span<const Token> tokens);

/// One message of a pasted text, or a part of one that names a place of its own.
struct Passage
{
    std::span<const Token> tokens;
    bool hasTitle = false; ///< one that Muster knows, of a scan or of anything else
    bool hasCoordinates = false;
    std::optional<Message> otherKind; ///< if its title or its shape shows that it is no scan
};

/// Splits at each title, and where titles are not known, at the line of each new set of coordinates.
std::vector<Passage> passagesOf(std::span<const Token> tokens);

/// The messages of one paste: the scans, and what was passed over.
class Mail
{
public:
    void add(Import scan) { m_scans.push_back(std::move(scan)); }
    /// It is passed over if there is any scan.
    void addFight(Import fight, const QString& title)
    {
        m_fights.push_back(std::move(fight));
        passOver(Message::CombatReport, title);
    }
    bool hasScans() const { return !m_scans.empty(); }
    void passOver(Message kind, const QString& title);
    /// A scan that cannot be used.
    void fail(const QString& title, Text why)
    {
        m_faults.emplace_back(title.simplified().toStdString(), std::move(why));
    }

    /// The first has a note that names the other messages. With no scan among the game's messages, gives the combat
    /// reports, or throws BadInput.
    std::vector<Import> scans() const;

private:
    std::vector<Import> m_scans;
    std::vector<Import> m_fights;
    std::vector<std::pair<std::string, Text>> m_faults;
    std::vector<std::pair<Message, std::string>> m_others;
};

} // namespace muster::ogame
