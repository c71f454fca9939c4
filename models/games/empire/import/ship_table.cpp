// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/import/ship_table.h"

#include "models/games/empire/plan/schema.h"
#include "models/games/empire/plan/settings.h"
#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace muster::empire {
namespace {

struct ClassOption
{
    enum class In : std::uint8_t { All, NotArena, NotClassic, ArenaPlayers };

    const char* suffix;
    const char* key;
    In in = In::All;

    bool appliesTo(EditionId edition, bool isPlayer) const
    {
        const bool isArena = edition == EditionId::Arena;
        return std::array{true, !isArena, edition != EditionId::Classic, isArena && isPlayer}[static_cast<int>(in)];
    }
};

using enum ClassOption::In;
// The arena's Cybertrons list starting marks and stocks of 0, and draw them all the same.
constexpr ClassOption classOptions[] = {{"DAMF", "damf"}, {"PHSR", "maxPhaser"}, {"SHLD", "maxShield"},
    {"TORP", "torpedoTubes"}, {"MISL", "missileTubes"}, {"DECY", "decoyLauncher"}, {"JAMMR", "jammerLauncher"},
    {"ZIPPR", "zipperLauncher"}, {"MINE", "mineLauncher"}, {"CLOK", "cloak", NotArena},
    {"ATTK", "planetAttack", NotArena}, {"CATK", "cybFiresFirst"}, {"ACCL", "acceleration"}, {"WARP", "warp"},
    {"TONS", "tons"}, {"SRNG", "scanRange"}, {"PNTS", "points"}, {"PRIC", "price", NotArena}, {"NATK", "cybPursuers"},
    {"LATK", "lowestClassPursued"}, {"MAKE", "npcCount"}, {"TOUGH", "toughness"}, {"FCTN", "faction", NotClassic},
    {"LOUT", "loadout", NotClassic}, {"SPHS", "phaser", ArenaPlayers}, {"SSHD", "shield", ArenaPlayers},
    {"STOR", "torpedoes", ArenaPlayers}, {"SMIS", "missiles", ArenaPlayers}, {"SMIN", "mines", ArenaPlayers},
    {"SFLX", "fluxPods", ArenaPlayers}, {"SZIP", "zippers", ArenaPlayers}, {"SJAM", "jammers", ArenaPlayers},
    {"SDEC", "decoys", ArenaPlayers}, {"SGOL", "gold", ArenaPlayers}};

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
    static const QMap<QString, std::string> kinds{
        {u"USER"_s, "ship"}, {u"CYBORG"_s, "cybertron"}, {u"DROID"_s, "droid"}, {u"<NONE>"_s, ""}};
    if (!kinds.contains(type.lastWord()))
        throw damageAt(type.line,
            TR("empire", "%1 must end in USER, CYBORG, DROID or <NONE>, not in %2.")
                .with(type.name.toStdString(), cited(type.lastWord().toStdString())));
    return kinds[type.lastWord()];
}

/// The file does not say what a classic droid does, and the three that the game knows go by their names.
const char* temperOf(const QString& name)
{
    if (name.contains(u"Scow", Qt::CaseInsensitive))
        return "scow";
    return name.contains(u"Drone", Qt::CaseInsensitive) ? "drone" : "transport";
}

Entry readClass(const Slot& slot, const std::string& kind, int number, EditionId edition)
{
    const MsgOption& name = slot.require("NAME");
    if (name.text().isEmpty())
        throw damageAt(
            name.line, TR("empire", "%1 is empty, and a class in use needs a name.").with(name.name.toStdString()));
    Entry entry{kind, name.text().toStdString()};
    entry.scope = edition == EditionId::Arena ? scopeOf(static_cast<Mode>(slot.require("MODE").number(1, 5) - 1))
                                              : keyOf(edition);
    entry.fields.set("class", number);
    for (const ClassOption& option : classOptions) {
        if (!option.appliesTo(edition, kind == "ship"))
            continue;
        const FieldSpec& spec = *findField(fieldsOfKind(kind), option.key);
        const MsgOption& given = slot.require(option.suffix);
        entry.fields.set(option.key,
            spec.type == FieldType::Flag ? Value(given.number(0, 1) == 1)
                                         : Value(given.number(std::llround(spec.minimum), std::llround(spec.maximum))));
    }
    if (kind == "droid" && edition == EditionId::Classic)
        entry.fields.set("temper", temperOf(name.text()));
    return entry;
}

} // namespace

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
    return has(u"FCTN") ? EditionId::Next : EditionId::Classic;
}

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

} // namespace muster::empire
