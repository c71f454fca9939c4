// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/arguments.h"

#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

using namespace Qt::StringLiterals;

namespace muster {

QList<QCommandLineOption> allOptions()
{
    return {{u"json"_s, say(TR("cli", "print JSON"))}, {u"csv"_s, say(TR("cli", "print comma-separated values"))},
        {u"language"_s, say(TR("cli", "en, de or fr, for what people read (default: the system's)")), u"CODE"_s},
        {u"runs"_s, say(TR("cli", "fight exactly battles 0 to N − 1")), u"N"_s},
        {u"precision"_s,
            say(TR("cli", "fight until chances are known to ±P (default 0.003; to compare, 0.005; to sweep, 0.01)")),
            u"P"_s},
        {u"seed"_s, say(TR("cli", "the luck to use (default 1)")), u"S"_s},
        {u"threads"_s, say(TR("cli", "how many to use; the answer is the same (default: every core)")), u"T"_s},
        {u"slots"_s, say(TR("cli", "share the stock over so many missions")), u"N"_s},
        {u"pick"_s, say(TR("cli", "pick a force from the stock for each target, in place of the plan's"))},
        {u"profiles"_s, say(TR("cli", "the library's profiles, in place of its plans"))},
        {u"prey"_s, say(TR("cli", "add every type of unit that the game itself fields"))},
        {u"debris"_s, say(TR("cli", "count the debris in the profit"))},
        {u"trial"_s, say(TR("cli", "the number of the battle, from 0")), u"K"_s},
        {u"rounds"_s, say(TR("cli", "how many rounds were fought, if the fight is not over")), u"N"_s},
        {u"side"_s, say(TR("cli", "whom to advise: attacker or defender (default: the plan's own side)")), u"SIDE"_s},
        {u"effort"_s, say(TR("cli", "how much work advice may take, as a multiple of the usual")), u"X"_s},
        {u"win"_s, say(TR("cli", "the chance of the objective to reach (default 0.9)")), u"P"_s},
        {u"using"_s, say(TR("cli", "the rows or types allowed (default: the side's rows)")), u"NAME,NAME"_s},
        {u"group"_s, say(TR("cli", "a group to rebuild; may be repeated (default: each that has a row allowed)")),
            u"NAME"_s},
        {u"all-loot"_s, say(TR("cli", "count a battle that leaves loot behind as a failure"))},
        {u"stock"_s,
            say(TR("cli", "how many you own of a row, type or item, or a file that lists them; may be repeated")),
            u"NAME=N"_s},
        {u"budget"_s, say(TR("cli", "the most that may be added to your side's cost (default: the plan's)")),
            u"COST"_s},
        {u"changes"_s, say(TR("cli", "the kinds allowed: units, equipment, skills, orders (default: all)")),
            u"KIND,KIND"_s},
        {u"shooter"_s, say(TR("cli", "a row or a type (default: the first row of your side)")), u"NAME"_s},
        {u"target"_s, say(TR("cli", "a row or a type (default: the enemy's first row)")), u"NAME"_s},
        {u"input"_s, say(TR("cli", "an input or a filter of the explorer, such as dodge=3; may be repeated")),
            u"KEY=VALUE"_s},
        {u"goal"_s, say(TR("cli", "cost, losses, profit or profitWithDebris (default cost)")), u"GOAL"_s},
        {u"by"_s, say(TR("cli", "rank by gain, or by value: the gain for the cost")), u"ORDER"_s},
        {u"vary"_s, say(TR("cli", "a field and its span, such as settings.range=0..20; twice for a grid")),
            u"FIELD=A..B"_s},
        {u"figure"_s, say(TR("cli", "a figure for the table, such as profit.attacker or rounds")), u"KEY"_s},
        {u"steps"_s, say(TR("cli", "how many values of each field to try")), u"N"_s},
        {{u"o"_s, u"output"_s},
            say(TR(
                "cli", "where to write, or - for standard output; for a report, a name ending in .pdf, .html or .txt")),
            u"FILE"_s},
        {u"sheet"_s, say(TR("cli", "brief, full, roster, story or targets (default: full)")), u"SHEET"_s},
        {u"sections"_s, say(TR("cli", "these sections, in this order, in place of the sheet's usual ones")),
            u"NAME,NAME"_s},
        {u"brief"_s, say(TR("cli", "the same as --sheet brief"))},
        {u"log"_s, say(TR("cli", "add the log of a typical battle, or of the one given by --trial"))},
        {u"no-advice"_s, say(TR("cli", "leave out the advice, which takes a few seconds"))},
        {u"paper"_s, say(TR("cli", "a4 or letter (default: as is usual where you are)")), u"SIZE"_s},
        {u"game"_s, say(TR("cli", "the game that the files are from")), u"GAME"_s},
        {u"kind"_s,
            say(TR(
                "cli", "what a table's rows are: roster, or a kind of entry such as weapon; NAME=KIND for one entry")),
            u"KIND"_s},
        {u"column"_s,
            say(TR("cli", "read a table's column as this field, or with no field pass it over; may be repeated")),
            u"HEADING=FIELD"_s},
        {u"decimal"_s, say(TR("cli", "point or comma, for a table whose figures do not show which")), u"MARK"_s},
        {u"setting"_s, say(TR("cli", "a setting of the new plan, such as the edition that a roster is for")),
            u"KEY=VALUE"_s},
        {u"skip-bad"_s, say(TR("cli", "import the rest even if some lines or files cannot be used"))},
        {u"catalogue"_s, say(TR("cli", "the plan's entries instead of its roster"))},
        {u"all"_s, say(TR("cli", "also replace the entries that were edited or imported"))},
        {u"library"_s, say(TR("cli", "use this library instead of your own")), u"FILE"_s},
        {u"tag"_s, say(TR("cli", "a tag for the plan that is added; may be repeated")), u"TAG"_s},
        {u"search"_s, say(TR("cli", "list only the plans with these words")), u"WORDS"_s}};
}

Arguments::Arguments(const QStringList& words, const QStringList& options, QString usage)
    : m_usage(std::move(usage))
{
    std::vector<std::string> taken;
    for (const QCommandLineOption& option : allOptions()) {
        m_parser.addOption(option);
        if (options.contains(option.names().back()))
            taken.push_back("--" + option.names().back().toStdString());
    }
    const bool parsed = m_parser.parse(QStringList{u"muster"_s} + words);
    for (const QString& name : m_parser.unknownOptionNames() + m_parser.optionNames()) {
        const std::string written = (name.size() > 1 ? "--" : "-") + name.toStdString();
        if (!options.contains(name == u"o" ? u"output"_s : name) && name != u"language")
            refuse(TR("cli", "This command has no option %1. %2").with(written, suggestion(written, taken)));
    }
    if (!parsed)
        refuse(m_parser.errorText().toStdString());
    for (const auto& [one, other] : {std::pair("json", "csv"), std::pair("runs", "precision")}) {
        if (has(one) && has(other))
            refuse(TR("cli", "Give --%1 or --%2, not both.").with(std::string(one), std::string(other)));
    }
}

QStringList Arguments::operands(int count, bool orMore) const
{
    QStringList given = m_parser.positionalArguments();
    if (given.size() < count)
        refuse(TR("cli", "Something is missing after the command."));
    if (given.size() > count && !orMore)
        refuse(TR("cli", "%1 is one word too many. Put quotation marks round a name with spaces.")
                .with(cited(given[count].toStdString())));
    return given;
}

Value Arguments::value(FieldSpec spec) const
{
    if (!has(spec.key.c_str()))
        return spec.fallback;
    spec.label = "--" + spec.key;
    const Coerced coerced = coerce(spec, text(spec.key.c_str()).toStdString());
    if (!coerced.complaint.empty())
        refuse(coerced.complaint);
    return coerced.value;
}

double Arguments::number(FieldSpec spec, const QString& text, const Text& label) const
{
    spec.label = label;
    const Coerced coerced = coerce(spec, text.trimmed().toStdString());
    if (!coerced.complaint.empty() || !coerced.value.isNumber())
        refuse(coerced.complaint.empty() ? TR("cli", "%1 needs a number.").with(label) : coerced.complaint);
    return coerced.value.number();
}

std::uint64_t Arguments::seed() const
{
    bool sound = true;
    const std::uint64_t seed = has("seed") ? text("seed").toULongLong(&sound) : 1;
    if (!sound)
        refuse(TR("cli", "--seed cannot be %1. Use a whole number from 0 to 18446744073709551615.")
                .with(cited(text("seed").toStdString())));
    return seed;
}

void Arguments::refuse(const Text& why) const
{
    throw BadInput(TR("cli", "%1\nUsage: muster %2").with(why, m_usage.toStdString()));
}

} // namespace muster
