// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/decoding.h"
#include "models/formats/import/import.h"

namespace muster {

/// For a game with files or reports of its own. It overrides one of the two ways to read.
class Importer
{
public:
    /// `patterns`, with spaces between them, are of the files that are read from a folder.
    Importer(Text formats, const char* patterns, const char* codePage = usualCodePage)
        : formats(std::move(formats))
        , patterns(patterns)
        , codePage(codePage)
    {
    }
    virtual ~Importer() = default;

    /// Forces and settings in one text. Gives none for a text in no format of the game. Throws BadInput.
    virtual std::vector<Import> readText(const QString& /*text*/, Source /*kind*/) const { return {}; }
    /// Anything, from all the files together. Every file that gives nothing needs an omission.
    virtual Findings readFiles(const ImportRequest& request, std::span<const TextFile> files) const;

    const Text formats; ///< what it reads, in words
    const char* const patterns;
    const char* const codePage;
};

} // namespace muster
