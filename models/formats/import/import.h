// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/tables/table_layout.h"
#include "models/game/game.h"

#include <QStringList>

namespace muster {

/// Forces as a game's own report or export gives them.
struct Import
{
    /// What becomes of the plan's group on that side.
    enum class Placing : std::uint8_t { ReplaceGroup, ReplaceRows, AddRows };

    Plan plan; ///< only the groups and settings that were found
    bool isOwn = false; ///< the player's own forces, rather than scouted ones
    std::vector<Text> notes; ///< what was passed over, or is uncertain
    Placing placing = Placing::ReplaceGroup;
    std::vector<std::string> immobileTypes; ///< of a scan, which are benched if it is to attack

    /// One side of a battle as the player scouted it, which is the enemy whichever side the player takes.
    bool isScan() const;
    /// A report of a fight. It has no groups if it lacks its units, and an empty result if it has only those.
    bool isFight() const { return plan.result.has_value(); }
};

enum class Source : std::uint8_t {
    Any,
    Markup, ///< a copied page's HTML, of which only the exact figures are wanted
};

struct ImportFile
{
    std::string name; ///< as messages give it
    QByteArray bytes;
    bool isTable = false; ///< known to be one, whatever its name
    std::string folder; ///< the one that it came in with, if any, from which its name leads to it

    bool isCalledTable() const;
};

/// A file once it has been decoded.
struct TextFile
{
    std::string name;
    QString text;
    std::string folder; ///< as an ImportFile's
};

/// Something that an import left out.
struct Omission
{
    enum class Kind : std::uint8_t {
        Foreign, ///< it is in no format of this game
        Unusable,
        Part, ///< the rest of it was used
        Remark, ///< all of it was used, in a way that the player should know of
    };

    Kind kind = Kind::Unusable;
    std::string source; ///< the file, or the entry
    Text reason; ///< with the remedy

    bool isWhole() const { return kind == Kind::Foreign || kind == Kind::Unusable; }
    Text inFull() const { return Text::join({source, reason}, ": "); }
};

/// All that was found in some files.
struct Findings
{
    std::vector<Entry> entries; ///< for the catalogue
    std::vector<Import> reports;
    std::vector<Omission> omissions;
    std::vector<TableLayout> tables;

    bool empty() const { return entries.empty() && reports.empty(); }
    /// Whether a whole file or entry was left out.
    bool hasGaps() const;
};

/// How a long import is followed and stopped.
struct ImportWatch
{
    std::stop_token stop;
    std::function<void(std::size_t done, std::size_t total)> progress;

    /// Throws Cancelled if asked to stop.
    void reach(std::size_t done, std::size_t total) const;
};

struct ImportRequest
{
    const Game& game;
    const Catalogue& known; ///< what the files may refer to, and be laid over
    ImportWatch watch;
    ImportChoices choices;
    Fields settings; ///< of the plan that it is for, which say whose edition a roster's types are of
};

/// One import for each report in the text; none if it is in no format of this game.
/// Throws BadInput, naming `source`, if it is in one but cannot be used.
std::vector<Import> importText(
    const Game& game, const QString& text, const std::string& source, Source kind = Source::Any);

/// Reads files as one import. Whatever cannot be used is listed, and does not stop the rest. Later files win.
Findings importFiles(const ImportRequest& request, std::span<const ImportFile> files);
/// The same for files on disk, "-" for standard input, and folders with all that is below them.
Findings importPaths(const ImportRequest& request, const QStringList& paths);

/// Checks the entries found so far as strictly as those of a plan file, and moves the unsound ones to the omissions.
void keepSoundEntries(const ImportRequest& request, Findings& findings);

/// What the game can import, in words.
Text importableFormats(const Game& game);

} // namespace muster
