// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/import.h"

#include "models/formats/decoding.h"
#include "models/formats/import/gathering.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/tables/table_finding.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/games/battletech/import/importer.h"
#include "models/games/combine/import/importer.h"
#include "models/games/empire/import/importer.h"
#include "models/games/ogame/import/importer.h"
#include "models/plan/conform.h"
#include "models/text/cancelling.h"

#include <QFileInfo>

#include <set>

namespace muster {
namespace {

/// A game has one of the two ways to read, or both.
struct Importer
{
    std::string_view game;
    Text (*formats)();
    std::string_view patterns; ///< of the files that are read from a folder, with spaces between
    /// Forces and settings in one text. Gives none for a text in no format of the game.
    std::vector<Import> (*readText)(const QString& text, Source kind) = nullptr;
    /// Anything, from all the files together. Every file that gives nothing needs an omission.
    Findings (*readFiles)(const ImportRequest& request, std::span<const TextFile> files) = nullptr;
    const char* codePage = usualCodePage; ///< of the game's own files
};

const Importer* importerOf(const Game& game)
{
    static constexpr std::array importers{
        Importer{
            "combine", combine::importableFormats, "*.json *.xml *.csv *.tsv *.xlsx", nullptr, combine::importReplies},
        Importer{"ogame", ogame::importableFormats, "*.txt *.json *.xml *.htm *.html", ogame::importText},
        Importer{"battletech", battletech::importableFormats, "*.json", nullptr, battletech::importFiles},
        Importer{"empire", empire::importableFormats, "*.msg", nullptr, empire::importBoard, "IBM437"},
    };
    const auto* found = std::ranges::find(importers, game.schema().id, &Importer::game);
    return found == importers.end() ? nullptr : found;
}

/// Checks an import as strictly as a plan file, without giving it the settings that it did not have.
void validate(
    Import& found, const Game& game, const Catalogue& known, const std::string& source, const Fields& underlying = {})
{
    found.plan.game = game.schema().id;
    refuse(pastLimits(found.plan.groups.size(), found.plan.rows().size(), 0), Severity::Error, {}, source);
    const Fields given = found.plan.settings;
    for (const Field& setting : underlying) {
        if (!given.find(setting.key))
            found.plan.settings.append(setting.key, setting.value);
    }
    refuse(conform(found.plan, game, known), Severity::Error, found.plan, source);
    Fields settings;
    for (const Field& setting : given) {
        if (const Value* value = found.plan.settings.find(setting.key))
            settings.append(setting.key, *value);
    }
    found.plan.settings = settings;
}

Findings readTexts(const ImportRequest& request, const Importer* importer, std::span<const TextFile> files)
{
    Findings findings;
    for (const TextFile& file : files) {
        request.watch.reach(&file - files.data(), files.size());
        try {
            std::vector<Import> reports = importer ? importer->readText(file.text, Source::Any) : std::vector<Import>();
            if (reports.empty())
                findings.omissions.push_back({Omission::Kind::Foreign, file.name,
                    TR("import", "Nothing in it was recognised. Give %1.").with(importableFormats(request.game))});
            std::ranges::move(reports, std::back_inserter(findings.reports));
        } catch (const BadInput& failure) {
            findings.omissions.push_back({Omission::Kind::Unusable, file.name, failure.text()});
        }
    }
    return findings;
}

void keepSoundReports(const ImportRequest& request, Findings& findings)
{
    if (findings.reports.empty())
        return;
    Catalogue both = findings.entries.empty() ? Catalogue() : request.known;
    both.putAll(findings.entries);
    const Catalogue& known = findings.entries.empty() ? request.known : both;
    for (Import& report : std::exchange(findings.reports, {})) {
        try {
            validate(report, request.game, known, {},
                report.placing == Import::Placing::ReplaceGroup ? Fields() : request.settings);
            findings.reports.push_back(std::move(report));
        } catch (const BadInput& failure) {
            findings.omissions.push_back({Omission::Kind::Unusable, report.plan.name, failure.text()});
        }
    }
}

/// Rows that use the name would be left with something that cannot go there.
Problems clashesOfKind(const ImportRequest& request, const std::vector<Entry>& entries)
{
    Problems problems;
    for (const Entry& entry : entries) {
        const Entry* namesake = request.known.find(entry.name, {entry.scope});
        if (namesake && namesake->kind != entry.kind)
            problems.push_back({Severity::Error, Place::ofEntry(entry.name),
                TR("import", "The catalogue has an entry of this name that is of the kind “%1”. Rename one of them.")
                    .with(namesake->kind)});
    }
    return problems;
}

} // namespace

bool Import::isScan() const
{
    return !isOwn && placing == Placing::ReplaceGroup && plan.groups.size() == 1
        && plan.groups.front().side == Side::Defender;
}

bool ImportFile::isCalledTable() const
{
    const QString suffix = QFileInfo(toQt(name)).suffix().toLower();
    return isTable || suffix == u"csv" || suffix == u"tsv" || suffix == u"xlsx";
}

bool Findings::hasGaps() const
{
    return std::ranges::any_of(omissions, &Omission::isWhole);
}

void ImportWatch::reach(std::size_t done, std::size_t total) const
{
    throwIfCancelled(stop);
    if (progress)
        progress(done, total);
}

std::vector<Import> importText(const Game& game, const QString& text, const std::string& source, Source kind)
{
    const Importer* importer = importerOf(game);
    std::vector<Import> imports;
    try {
        imports = importer && importer->readText ? importer->readText(text, kind) : std::vector<Import>();
    } catch (const BadInput& failure) {
        throw BadInput(Text::join({source, failure.text()}, ": "));
    }
    for (Import& found : imports)
        validate(found, game, builtInCatalogue(game), source);
    return imports;
}

Findings importFiles(const ImportRequest& request, std::span<const ImportFile> files)
{
    const Importer* importer = importerOf(request.game);
    Findings findings;
    std::vector<NamedSheet> sheets;
    std::vector<TextFile> others;
    for (const ImportFile& file : files) {
        throwIfCancelled(request.watch.stop);
        try {
            if (looksLikeWorkbook(file.bytes)) {
                addSheets(sheets, readWorkbook(file.bytes), file.name, request);
                continue;
            }
            auto [text, remark]
                = decodeText(file.bytes, importer && !file.isCalledTable() ? importer->codePage : usualCodePage);
            if (!remark.empty())
                findings.omissions.push_back({Omission::Kind::Remark, file.name, std::move(remark)});
            if (auto tables = tablesIn(text, file.isCalledTable(), request))
                addSheets(sheets, std::move(*tables), file.name, request);
            else
                others.push_back({file.name, std::move(text)});
        } catch (const BadInput& failure) {
            findings.omissions.push_back({Omission::Kind::Unusable, file.name, failure.text()});
        }
    }
    importTables(request, std::move(sheets), findings);
    if (!others.empty()) {
        Findings own = importer && importer->readFiles ? importer->readFiles(request, others)
                                                       : readTexts(request, importer, others);
        // What a table says of an entry was typed by the player, and comes last.
        findings.entries.insert(
            findings.entries.begin(), std::move_iterator(own.entries.begin()), std::move_iterator(own.entries.end()));
        std::ranges::move(own.reports, std::back_inserter(findings.reports));
        std::ranges::move(own.omissions, std::back_inserter(findings.omissions));
        if (!findings.tables.empty()) {
            Catalogue merged;
            merged.putAll(findings.entries);
            findings.entries = merged.entries();
        }
    }
    keepSoundEntries(request, findings);
    keepSoundReports(request, findings);
    return findings;
}

Findings importPaths(const ImportRequest& request, const QStringList& paths)
{
    // Fetching the files fills the first quarter of the progress, and making sense of them the rest.
    ImportWatch fetching{request.watch.stop};
    ImportRequest reading{request.game, request.known, fetching, request.choices, request.settings};
    fetching.progress = [&](std::size_t done, std::size_t total) { request.watch.reach(done, 4 * total); };
    reading.watch.progress
        = [&](std::size_t done, std::size_t total) { request.watch.reach(total + 3 * done, 4 * total); };

    const Importer* importer = importerOf(request.game);
    std::vector<Omission> unread;
    const std::vector<ImportFile> files
        = gatherFiles(paths, toQt(importer ? importer->patterns : "*.csv *.tsv *.xlsx").split(u' '), fetching, unread);
    Findings findings = importFiles(reading, files);
    findings.omissions.insert(findings.omissions.begin(), unread.begin(), unread.end());
    return findings;
}

void keepSoundEntries(const ImportRequest& request, Findings& findings)
{
    for (Entry& entry : findings.entries)
        entry.origin = Origin::Imported;
    // An entry that goes may take with it others that name it.
    for (bool shrank = true; shrank;) {
        throwIfCancelled(request.watch.stop);
        Problems problems = conformEntries(findings.entries, request.game, request.known);
        std::ranges::move(clashesOfKind(request, findings.entries), std::back_inserter(problems));
        std::set<std::string> unsound;
        for (const Problem& problem : problems) {
            if (problem.severity == Severity::Error && unsound.insert(problem.place.entry).second)
                findings.omissions.push_back({Omission::Kind::Unusable, problem.place.entry, problem.text});
        }
        shrank = std::erase_if(findings.entries, [&](const Entry& entry) { return unsound.contains(entry.name); }) > 0;
        for (const Problem& problem : shrank ? Problems() : problems)
            findings.omissions.push_back({Omission::Kind::Part, problem.place.entry, problem.text});
    }
}

Text importableFormats(const Game& game)
{
    const Text tables = TR("import", "a table with a header, such as Name and some figures, or Type and Count");
    return importerOf(game) ? TR("import", "%1; or %2").with(importerOf(game)->formats(), tables) : tables;
}

} // namespace muster
