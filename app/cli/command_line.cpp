// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command_line.h"

#include "app/cli/answers.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

std::optional<Command> commandNamed(const QString& name)
{
    const std::vector<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

bool asksForHelp(const QStringList& words)
{
    return words.contains(u"--help") || words.contains(u"-h") || words.value(0) == u"help";
}

QString usageOf(const Command& command)
{
    return (command.name + u' ' + command.operands).trimmed();
}

QString helpLine(const QString& term, const QString& meaning)
{
    constexpr int width = 22;
    return u"  %1%2\n"_s.arg(
        term.size() < width ? term.leftJustified(width) : term + u'\n' + QString(width + 2, u' '), meaning);
}

QString helpFor(const std::optional<Command>& command)
{
    QString text;
    if (command) {
        text = say(TR("cli", "Usage: muster %1").with(usageOf(*command).toStdString())) + u"\n  "_s
            + say(command->summary) + u'\n';
    } else {
        text
            = say(TR("cli",
                  "Muster, a battle planner.\n\nUsage: muster [PLAN…]      opens the window\n       muster COMMAND …    needs no display\n\nCommands:"))
            + u'\n';
        for (const Command& each : allCommands())
            text += helpLine(usageOf(each), say(each.summary));
    }
    text += u'\n' + say(TR("cli", "Options:")) + u'\n';
    for (const QCommandLineOption& option : allOptions()) {
        const QStringList names = option.names();
        if (!command || command->options.contains(names.back()) || names.back() == u"language")
            text += helpLine((names.size() > 1 ? u"-%1, "_s.arg(names.front()) : QString())
                    + u"--%1 %2"_s.arg(names.back(), option.valueName()),
                option.description());
    }
    text += helpLine(u"--help, --version"_s, say(TR("cli", "print this help, or the version")));
    return text + u'\n'
        + say(TR("cli",
            "PLAN is a .muster file, - for standard input, example:NAME, or a share code.\nThe exit code is 0 for success, 2 for bad input and 1 for any other failure."))
        + u'\n';
}

void complain(const QString& text)
{
    static_cast<void>(std::fputs(u"muster: %1\n"_s.arg(text).replace(QChar::Nbsp, u' ').toUtf8().constData(), stderr));
}

void print(const QByteArray& text)
{
    if (std::fwrite(text.constData(), 1, text.size(), stdout) != static_cast<std::size_t>(text.size())
        || std::fflush(stdout) != 0)
        throw Failure(TR("cli", "The answer could not be written out. Check the free space where it goes."));
}

void run(const QStringList& words)
{
    const std::optional<Command> command = commandNamed(words.value(words.value(0) == u"help" ? 1 : 0));
    if (asksForHelp(words) || words.front() == u"--version" || words.front() == u"-v") {
        print((asksForHelp(words) ? helpFor(command) : u"Muster %1\n"_s.arg(QCoreApplication::applicationVersion()))
                .toUtf8());
        return;
    }
    if (!command) {
        std::vector<std::string> names;
        for (const Command& each : allCommands())
            names.push_back(each.name.toStdString());
        const std::string given = words.front().toStdString();
        throw BadInput(TR("cli", "%1 is neither a command nor a file. %2 See muster --help.")
                .with(cited(given), suggestion(given, names)));
    }
    const Arguments arguments(words.mid(1), command->options, usageOf(*command));
    refuseToOverwriteInput(arguments);
    if (arguments.has("language")) {
        std::vector<Choice> languages;
        for (const QString& language : spokenLanguages())
            languages.push_back({language.toStdString(), nameOfLanguage(language).toStdString()});
        useLanguage(localeFor(toQt(arguments.value(FieldSpec::choice("language", {}, languages)).word())));
    }
    // What a script reads never varies with the language.
    if (arguments.has("json") || arguments.has("csv"))
        useLanguage(QLocale::English);
    Console console{.print = print,
        .warn = [](const QString& text) { complain(say(TR("cli", "warning: %1").with(text.toStdString()))); }};
    command->run(arguments, console);
}

} // namespace

Face faceFor(const QStringList& words)
{
    if (words.isEmpty())
        return Face::Window;
    const QString& first = words.front();
    if (const std::optional<Command> command = commandNamed(first))
        return command->draws && !asksForHelp(words) ? Face::TerminalThatDraws : Face::Terminal;
    const bool namesPlan = QFileInfo(first).isFile() || first.endsWith(u".muster", Qt::CaseInsensitive)
        || first.startsWith(u"example:") || holdsShareCode(first);
    // Qt's own options, such as -style, have one dash.
    const bool isForQt = first.size() > 2 && first.startsWith(u'-') && !first.startsWith(u"--");
    return (namesPlan || isForQt) && !asksForHelp(words) ? Face::Window : Face::Terminal;
}

int runCommandLine(const QStringList& words)
{
    try {
        run(words);
        return 0;
    } catch (const BadInput& failure) {
        complain(say(failure.text()));
        return 2;
    } catch (const Failure& failure) {
        complain(say(failure.text()));
    } catch (const std::exception& error) {
        complain(say(TR("jobs", "The calculation failed: %1.").with(std::string(error.what()))));
    }
    return 1;
}

} // namespace muster
