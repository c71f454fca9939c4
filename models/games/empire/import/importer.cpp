// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/import/importer.h"

#include "models/formats/import/importer.h"
#include "models/formats/wording.h"
#include "models/games/empire/import/ship_table.h"
#include "models/games/empire/plan/settings.h"

using namespace Qt::StringLiterals;

namespace muster::empire {
namespace {

/// By the options that only some editions have; nothing if it is no settings file, or too little of one to tell.
std::optional<EditionId> editionOfSettings(const MsgFile& options)
{
    const auto has = [&](const QString& name) { return options.find(name) != nullptr; };
    if (has(u"MISENGFC"_s))
        return EditionId::Classic;
    if (!has(u"NEBODDS"_s))
        return std::nullopt;
    return has(u"CLENGUSE"_s) || has(u"MAXPLNTS"_s) ? EditionId::Next : EditionId::Arena;
}

bool isExpectedIn(const BbsOption& option, EditionId edition)
{
    // Classic has the secret document's odds built in.
    if (option.figure == &BbsSettings::documentOdds || option.figure == &BbsSettings::showDocument)
        return edition == EditionId::Next && option.figure == &BbsSettings::showDocument;
    return option.appliesTo(edition);
}

void readFigures(const MsgFile& options, std::optional<EditionId> edition, Import& found)
{
    std::vector<Text> absent;
    for (const BbsOption& option : bbsOptions()) {
        if (const MsgOption* given = options.find(QLatin1String(option.key)))
            found.plan.settings.set(option.key, given->number(option.minimum, option.maximum));
        else if (isExpectedIn(option, edition.value_or(EditionId::Classic)))
            absent.emplace_back(std::string(option.key));
    }
    if (!absent.empty())
        found.notes.push_back(
            TR("empire", "The file lacks these settings, which stay as they are: %1. Check that it is whole.")
                .with(Text::join(absent)));
}

void readLists(const MsgFile& options, Import& found)
{
    for (const BbsList& list : bbsLists()) {
        const auto nameAt
            = [&](std::size_t index) { return toQt(list.stem) + u"%1"_s.arg(index + 1, 2, 10, QChar(u'0')); };
        Value::List figures;
        int line = 0;
        QString missing;
        for (std::size_t index = 0; index < list.classic.size() && *list.stem != 0; ++index) {
            if (const MsgOption* given = options.find(nameAt(index))) {
                figures.emplace_back(given->number(0, 2'147'483'647));
                line = missing.isEmpty() || line == 0 ? given->line : line;
            } else if (missing.isEmpty()) {
                missing = nameAt(index);
            }
        }
        if (!figures.empty() && !missing.isEmpty())
            throw damageAt(line, TR("empire", "The list here has no option %1.").with(missing.toStdString()));
        if (!figures.empty())
            found.plan.settings.set(list.key, figures);
    }
}

bool holdsSettings(const MsgFile& options)
{
    return std::ranges::any_of(
        bbsOptions(), [&](const BbsOption& option) { return options.find(QLatin1String(option.key)); });
}

/// The files of one import, which must all be of one edition.
class FileReader
{
public:
    void read(const TextFile& file)
    {
        const MsgFile options = readMsgFile(file.text);
        if (const std::optional<EditionId> edition = editionOfShipTable(options)) {
            agreeOn(edition);
            std::vector<Entry> classes = readShipTable(options, *edition);
            if (classes.empty())
                throw BadInput(TR("empire", "Every class in it is <NONE>. Check that it is the board's own file."));
            m_findings.entries = std::move(classes);
        } else if (holdsSettings(options)) {
            agreeOn(editionOfSettings(options));
            readFigures(options, m_edition, m_settings);
            readLists(options, m_settings);
        } else {
            m_findings.omissions.push_back({Omission::Kind::Foreign, file.name,
                TR("empire", "It has neither ship classes nor settings. Give %1.").with(importableFormats())});
        }
    }

    Findings finish()
    {
        // The edition comes first, since changing it resets the figures that were as shipped.
        Fields settings;
        if (m_edition)
            settings.set("edition", keyOf(*m_edition));
        for (const Field& figure : m_settings.plan.settings)
            settings.set(figure.key, figure.value);
        m_settings.plan.settings = settings;
        if (!settings.empty())
            m_findings.reports.push_back(m_settings);
        return m_findings;
    }

private:
    void agreeOn(std::optional<EditionId> edition)
    {
        if (edition && m_edition && edition != m_edition)
            throw BadInput(TR("empire", "It is for %1, and an earlier file for %2. Import one edition at a time.")
                               .with(nameOf(*edition), nameOf(*m_edition)));
        m_edition = edition ? edition : m_edition;
    }

    std::optional<EditionId> m_edition;
    Import m_settings;
    Findings m_findings;
};

} // namespace

Text importableFormats()
{
    return TR("empire", "a board's ship and settings files, such as MBMGESHP.MSG and MBMGEMSG.MSG");
}

Findings importBoard(const ImportRequest& request, std::span<const TextFile> files)
{
    FileReader reader;
    Findings failures;
    for (const TextFile& file : files) {
        request.watch.reach(&file - files.data(), files.size());
        try {
            reader.read(file);
        } catch (const BadInput& failure) {
            failures.omissions.push_back({Omission::Kind::Unusable, file.name, failure.text()});
        }
    }
    return failures.omissions.empty() ? reader.finish() : failures;
}

const Importer& importer()
{
    class Own final : public Importer
    {
    public:
        using Importer::Importer;
        Findings readFiles(const ImportRequest& request, std::span<const TextFile> files) const override
        {
            return importBoard(request, files);
        }
    };
    static const Own only(importableFormats(), "*.msg", "IBM437");
    return only;
}

} // namespace muster::empire
