// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/import.h"

#include "models/formats/import/gathering.h"
#include "models/formats/import/importer.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/plan/conform.h"
#include "models/text/cancelling.h"

#include <QFileInfo>

#include <set>

namespace muster {
namespace {

/// A game without an importer of its own takes tables, and recognises nothing else.
const Importer& importerOf(const Game& game)
{
    static const Importer tablesOnly({}, "*.csv *.tsv *.xlsx");
    return game.importer() ? *game.importer() : tablesOnly;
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

Findings Importer::readFiles(const ImportRequest& request, std::span<const TextFile> files) const
{
    Findings findings;
    for (const TextFile& file : files) {
        request.watch.reach(&file - files.data(), files.size());
        try {
            std::vector<Import> reports = readText(file.text, Source::Any);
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

bool Import::isScan() const
{
    return !isOwn && !isFight() && placing == Placing::ReplaceGroup && plan.groups.size() == 1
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
    std::vector<Import> imports;
    try {
        imports = importerOf(game).readText(text, kind);
    } catch (const BadInput& failure) {
        throw BadInput(Text::join({source, failure.text()}, ": "));
    }
    for (Import& found : imports)
        validate(found, game, builtInCatalogue(game), source);
    return imports;
}

Findings importFiles(const ImportRequest& request, std::span<const ImportFile> files)
{
    const Importer& importer = importerOf(request.game);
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
            auto [text, remark] = decodeText(file.bytes, file.isCalledTable() ? usualCodePage : importer.codePage);
            if (!remark.empty())
                findings.omissions.push_back({Omission::Kind::Remark, file.name, std::move(remark)});
            if (auto tables = tablesIn(text, file.isCalledTable(), request))
                addSheets(sheets, std::move(*tables), file.name, request);
            else
                others.push_back({file.name, std::move(text), file.folder});
        } catch (const BadInput& failure) {
            findings.omissions.push_back({Omission::Kind::Unusable, file.name, failure.text()});
        }
    }
    importTables(request, std::move(sheets), findings);
    if (!others.empty()) {
        Findings own = importer.readFiles(request, others);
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

    const Importer& importer = importerOf(request.game);
    std::vector<Omission> unread;
    const std::vector<ImportFile> files = gatherFiles(paths, toQt(importer.patterns).split(u' '), fetching, unread);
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
    return game.importer() ? TR("import", "%1; or %2").with(game.importer()->formats, tables) : tables;
}

} // namespace muster
