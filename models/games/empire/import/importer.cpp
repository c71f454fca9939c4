// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/import/importer.h"

#include "models/formats/import/importer.h"
#include "models/formats/wording.h"
#include "models/games/empire/import/msg_file.h"
#include "models/games/empire/plan/settings.h"
#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::empire {
namespace {

struct ClassOption
{
    const char* suffix;
    std::string key;
    Scopes scopes = editions::all;
    bool isForPlayersOnly = false;
};

const std::vector<ClassOption>& classOptions()
{
    using namespace editions;
    // The arena's Cybertrons list starting marks and stocks of 0, and draw them all the same.
    static const std::vector<ClassOption> options{{"DAMF", keys::damf}, {"PHSR", keys::maxPhaser},
        {"SHLD", keys::maxShield}, {"TORP", keys::torpedoTubes}, {"MISL", keys::missileTubes},
        {"DECY", keys::decoyLauncher}, {"JAMMR", keys::jammerLauncher}, {"ZIPPR", keys::zipperLauncher},
        {"MINE", keys::mineLauncher}, {"CLOK", keys::cloak, notArena}, {"ATTK", keys::planetAttack, notArena},
        {"CATK", keys::cybFiresFirst}, {"ACCL", keys::acceleration}, {"WARP", keys::warp}, {"TONS", keys::tons},
        {"SRNG", keys::scanRange}, {"PNTS", keys::points}, {"PRIC", keys::price, notArena}, {"NATK", keys::cybPursuers},
        {"LATK", keys::lowestClassPursued}, {"MAKE", keys::npcCount}, {"TOUGH", keys::toughness},
        {"FCTN", keys::faction, notClassic}, {"LOUT", keys::loadout, notClassic}, {"SPHS", keys::phaser, arena, true},
        {"SSHD", keys::shield, arena, true}, {"STOR", keys::stock(Torpedoes), arena, true},
        {"SMIS", keys::stock(Missiles), arena, true}, {"SMIN", keys::stock(Mines), arena, true},
        {"SFLX", keys::stock(FluxPods), arena, true}, {"SZIP", keys::stock(Zippers), arena, true},
        {"SJAM", keys::stock(Jammers), arena, true}, {"SDEC", keys::stock(Decoys), arena, true},
        {"SGOL", keys::stock(Gold), arena, true}};
    return options;
}

/// "S07" for an option of that slot; empty for any other.
QString slotOf(const MsgOption& option)
{
    static const QRegularExpression pattern(uR"(^(S\d\d)(TYPE|NAME|SHLD|PHSR|DAMF)$)"_s);
    return pattern.match(option.name).captured(1);
}

/// The options of one slot.
struct Slot
{
    const MsgFile& options;
    QString prefix;
    int line;

    const MsgOption& require(const char* suffix) const
    {
        const QString name = prefix + QLatin1String(suffix);
        if (const MsgOption* option = options.find(name))
            return *option;
        throw damageAt(line, TR("empire", "The class that begins here has no option %1.").with(name.toStdString()));
    }
};

/// Empty for a slot that is not in use.
std::string kindIn(const MsgOption& type)
{
    static const QMap<QString, std::string> byWord{
        {u"USER"_s, kinds::ship}, {u"CYBORG"_s, kinds::cybertron}, {u"DROID"_s, kinds::droid}, {u"<NONE>"_s, ""}};
    if (!byWord.contains(type.lastWord()))
        throw damageAt(type.line,
            TR("empire", "%1 must end in USER, CYBORG, DROID or <NONE>, not in %2.")
                .with(type.name.toStdString(), cited(type.lastWord().toStdString())));
    return byWord[type.lastWord()];
}

/// The file does not say what a classic droid does, and the three that the game knows go by their names.
Temper temperOf(const QString& name)
{
    if (name.contains(u"Scow", Qt::CaseInsensitive))
        return Temper::Scow;
    return name.contains(u"Drone", Qt::CaseInsensitive) ? Temper::Drone : Temper::Transport;
}

Entry readClass(const Slot& slot, const std::string& kind, int number, EditionId edition)
{
    const MsgOption& name = slot.require("NAME");
    if (name.text().isEmpty())
        throw damageAt(
            name.line, TR("empire", "%1 is empty, and a class in use needs a name.").with(name.name.toStdString()));
    Entry entry{kind, name.text().toStdString()};
    constexpr std::array modesFrom1{Mode::Battle, Mode::Hoard, Mode::King, Mode::Base, Mode::Scored};
    entry.scope
        = edition == EditionId::Arena ? scopeOf(modesFrom1[slot.require("MODE").number(1, 5) - 1]) : keyOf(edition);
    put(entry.fields, keys::classNumber, number);
    for (const ClassOption& option : classOptions()) {
        if (std::ranges::count(option.scopes, keyOf(edition)) == 0 || (option.isForPlayersOnly && kind != kinds::ship))
            continue;
        const FieldSpec& spec = *findField(fieldsOfKind(kind), option.key);
        const MsgOption& given = slot.require(option.suffix);
        entry.fields.set(option.key,
            spec.type == FieldType::Flag ? Value(given.number(0, 1) == 1)
                                         : Value(given.number(std::llround(spec.minimum), std::llround(spec.maximum))));
    }
    if (kind == kinds::droid && edition == EditionId::Classic)
        entry.fields.set(keys::temper, findField(fieldsOfKind(kind), keys::temper)->idOf(temperOf(name.text())));
    return entry;
}

/// The edition whose ship table this is; nothing if it is none.
std::optional<EditionId> editionOfShipTable(const MsgFile& options)
{
    const auto first
        = std::ranges::find_if(options.list, [](const MsgOption& option) { return !slotOf(option).isEmpty(); });
    if (first == options.list.end())
        return std::nullopt;
    const auto has = [&](const char16_t* suffix) {
        return std::ranges::any_of(options.list, [&](const MsgOption& option) { return option.name.mid(3) == suffix; });
    };
    if (has(u"MODE"))
        return EditionId::Arena;
    return has(u"FCTN") || has(u"LOUT") ? EditionId::Next : EditionId::Classic;
}

/// Throws BadInput, naming the line.
std::vector<Entry> readShipTable(const MsgFile& options, EditionId edition)
{
    std::vector<Entry> entries;
    QStringList seen;
    for (const MsgOption& option : options.list) {
        const Slot slot{options, slotOf(option), option.line};
        if (slot.prefix.isEmpty() || seen.contains(slot.prefix))
            continue;
        // Classes are numbered by position, whatever their options are called.
        seen << slot.prefix;
        const std::string kind = kindIn(slot.require("TYPE"));
        if (kind.empty())
            continue;
        Entry entry = readClass(slot, kind, static_cast<int>(seen.size()), edition);
        if (std::ranges::any_of(entries, [&](const Entry& other) {
                return other.scope == entry.scope && folded(other.name) == folded(entry.name);
            }))
            entry.name += " (class " + std::to_string(seen.size()) + ")";
        entries.push_back(std::move(entry));
    }
    return entries;
}

/// By the options that only some editions have; nothing if it is no settings file, or too little of one to tell.
std::optional<EditionId> editionOfSettings(const MsgFile& options)
{
    const auto has = [&](const QString& name) { return options.find(name) != nullptr; };
    // Early revisions of ge-next still have classic's MISENGFC.
    if (!has(u"NEBODDS"_s) && !has(u"CATTKD"_s))
        return has(u"MISENGFC"_s) ? std::optional(EditionId::Classic) : std::nullopt;
    return has(u"CLENGUSE"_s) || has(u"MAXPLNTS"_s) ? EditionId::Next : EditionId::Arena;
}

bool isExpectedIn(const BbsOption& option, EditionId edition)
{
    // Classic has the secret document's odds built in.
    if (option.figure == &BbsSettings::documentOdds || option.figure == &BbsSettings::showDocument)
        return edition == EditionId::Next && option.figure == &BbsSettings::showDocument;
    return std::ranges::count(option.scopes, keyOf(edition)) > 0;
}

void readFigures(const MsgFile& options, std::optional<EditionId> edition, Import& found)
{
    std::vector<Text> absent;
    for (const BbsOption& option : bbsOptions()) {
        if (const MsgOption* given = options.find(QLatin1String(option.name)))
            put(found.plan.settings, option.key(), static_cast<int>(given->number(option.minimum, option.maximum)));
        else if (isExpectedIn(option, edition.value_or(EditionId::Classic)))
            absent.emplace_back(std::string(option.name));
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
            found.plan.settings.set(list.key(), figures);
    }
}

bool holdsSettings(const MsgFile& options)
{
    return std::ranges::any_of(
        bbsOptions(), [&](const BbsOption& option) { return options.find(QLatin1String(option.name)); });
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
                TR("empire", "It has neither ship classes nor settings. Give %1.").with(importer().formats)});
        }
    }

    Findings finish()
    {
        // The edition comes first, since changing it resets the figures that were as shipped.
        Fields settings;
        if (m_edition)
            settings.set(keys::edition, keyOf(*m_edition));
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

class EmpireImporter final : public Importer
{
public:
    EmpireImporter()
        : Importer(TR("empire", "a board's ship and settings files, such as MBMGESHP.MSG and MBMGEMSG.MSG"), "*.msg",
              "IBM437")
    {
    }

    /// If one file is damaged, nothing is taken from any.
    Findings readFiles(const ImportRequest& request, std::span<const TextFile> files) const override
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
};

} // namespace

const Importer& importer()
{
    static const EmpireImporter only;
    return only;
}

} // namespace muster::empire
