// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/settings.h"

#include "models/games/empire/plan/schema.h"
#include "models/games/empire/rules/weapons.h"

namespace muster::empire {
namespace {

constexpr std::array allModes{Mode::Battle, Mode::Hoard, Mode::King, Mode::Base, Mode::Scored};
constexpr std::array modeKeys{"battle", "hoard", "king", "base", "scored"};

std::vector<Choice> editionChoices()
{
    using enum EditionId;
    return {{keyOf(Classic), nameOf(Classic), {"3.2e"}}, {keyOf(Next), nameOf(Next), {"ge-next"}},
        {keyOf(Arena), nameOf(Arena), {"ge-arena"}}};
}

FieldSpec modeField()
{
    const std::array winners{TR("empire", "The most kills win. Dying with no attacker on record takes one away."),
        TR("empire", "The most gold aboard at the end wins. Holds are unlimited."),
        TR("empire", "The most seconds in the target sector win. It starts at 0 0, and moves every 180 s."),
        TR("empire", "The most Cyber-Bases destroyed win."),
        TR("empire", "The most points win. A kill earns the points of the victim's class, and a death costs some.")};
    std::vector<Choice> modes;
    for (std::size_t mode = 0; mode < allModes.size(); ++mode)
        modes.push_back({modeKeys[mode], nameOf(allModes[mode]), {}, {winners[mode]}});
    return FieldSpec::choice("mode", TR("empire", "Mode"), modes).onlyIn({"arena"});
}

FieldSpec coordinate(std::string key, Text label)
{
    return FieldSpec::integer(std::move(key), std::move(label), -farthestPlace, farthestPlace, {});
}

void addBattleSettings(FieldSpecs& settings)
{
    addSection(settings, TR("empire", "Battle"),
        {FieldSpec::choice("edition", TR("empire", "Edition"), editionChoices()).headline(),
            FieldSpec::choice(
                "figuresOf", TR("empire", "The edition that the board's figures are for"), editionChoices())
                .hidden(),
            modeField(),
            FieldSpec::integer("range", TR("empire", "Range"), 0, 10'000'000, 10'000)
                .explained(TR("empire", "Between the first units of the two sides. A sector is 10,000 across."))
                .headline()
                .lever(),
            FieldSpec::integer("spread", TR("empire", "Spread"), 0, widestSpread, 1)
                .explained(TR("empire", "Of the players' phasers. A wider beam is weaker, and forgives a worse aim.")),
            FieldSpec::integer("timeLimit", TR("empire", "Time limit, s"), 1, 7200, 900)
                .explained(TR("empire", "The battle ends here at the latest. An arena match lasts 900 s.")),
            FieldSpec::flag("staging", TR("empire", "Begin with 60 s of staging in sector 0 0"))
                .onlyIn({"arena"})
                .explained(TR("empire", "The players then start there, wherever the map has them."))});
    addSection(settings, TR("empire", "Space"),
        {FieldSpec::records("wormholes", TR("empire", "Wormholes"),
             {coordinate("x", TR("empire", "East")), coordinate("y", TR("empire", "South")),
                 coordinate("exitX", TR("empire", "Exit east")), coordinate("exitY", TR("empire", "Exit south"))})
                .whenAbsent(TR("empire", "none")),
            FieldSpec::records("nebulas", TR("empire", "Nebulas"),
                {coordinate("x", TR("empire", "East")), coordinate("y", TR("empire", "South"))})
                .onlyIn({"next", "arena"})
                .explained(TR("empire", "Any point of each sector that a nebula fills."))
                .whenAbsent(TR("empire", "none")),
            FieldSpec::flag("randomNebulas", TR("empire", "Draw more nebulas for each battle, by NEBODDS"))
                .onlyIn({"next", "arena"})});
    addSection(settings, TR("empire", "Assumed"),
        {FieldSpec::choice("clocks", TR("empire", "Clocks"),
             {{"drawn", TR("empire", "Drawn for each battle")},
                 {"fixed", TR("empire", "Fixed: ticks at 6 s, 12 s, …")}})
                .explained(TR("empire",
                    "When ticks and moves fall, and who acts first within a second. Fix them to try timed commands.")),
            FieldSpec::share("cloakLeak", TR("empire", "Cloak leaks"), 0.1)
                .explained(TR("empire",
                    "The chance that one move of a hidden ship gives its bearing away to a player within 10,000.")),
            FieldSpec::flag("salvageSpies", TR("empire", "Spies can be salvaged"))
                .explained(
                    TR("empire", "The game's wiki says that they never are. The classic program lets them through."))});
}

Scopes scopesOf(const BbsOption& option)
{
    Scopes scopes;
    for (const EditionId edition : {EditionId::Classic, EditionId::Next, EditionId::Arena}) {
        if (option.appliesTo(edition))
            scopes.emplace_back(keyOf(edition));
    }
    return scopes;
}

Value listValue(const std::vector<std::int64_t>& figures)
{
    return Value::List(figures.begin(), figures.end());
}

void addBbsSettings(FieldSpecs& settings)
{
    FieldSpecs figures;
    for (const BbsOption& option : bbsOptions())
        figures.push_back(
            FieldSpec::integer(option.key, std::string(option.key), option.minimum, option.maximum, option.classic)
                .onlyIn(scopesOf(option))
                .explained(option.meaning));
    addAdvancedSection(settings, TR("empire", "The board's settings"), figures);
    FieldSpecs lists;
    for (const BbsList& list : bbsLists()) {
        lists.push_back(FieldSpec::integers(list.key, list.label, 0, 2'147'483'647)
                            .explained(TR("empire", "%1 figures, in the game's order.").with(list.classic.size())));
        lists.back().fallback = listValue(list.classic);
    }
    lists.back().scopes = {"next"};
    addAdvancedSection(settings, TR("empire", "The board's weights and prices"), lists);
}

} // namespace

FieldSpecs settingFields()
{
    FieldSpecs settings = commonSettings();
    addBattleSettings(settings);
    addBbsSettings(settings);
    return settings;
}

const char* keyOf(EditionId edition)
{
    return std::array{"classic", "next", "arena"}[static_cast<int>(edition)];
}

std::string scopeOf(Mode mode)
{
    return std::string("arena-") + modeKeys[static_cast<int>(mode)];
}

Text nameOf(EditionId edition)
{
    return std::array{
        TR("empire", "classic"), TR("empire", "ge-next"), TR("empire", "ge-arena")}[static_cast<int>(edition)];
}

Text nameOf(Mode mode)
{
    return std::array{TR("empire arena mode", "Battle"), TR("empire", "Hoard"), TR("empire", "King"),
        TR("empire", "Base"), TR("empire", "Scored")}[static_cast<int>(mode)];
}

EditionId editionIn(const Plan& plan, std::string_view key)
{
    return FieldReader(schema().settings, plan.settings).choice<EditionId>(key);
}

Mode modeOf(const Plan& plan)
{
    return FieldReader(schema().settings, plan.settings).choice<Mode>("mode");
}

Scopes scopesIn(const Plan& plan)
{
    if (editionIn(plan) != EditionId::Arena)
        return {keyOf(editionIn(plan))};
    // The classes of the other modes may be tried too, with a warning.
    Scopes scopes{scopeOf(modeOf(plan)), keyOf(EditionId::Arena)};
    for (const Mode mode : allModes) {
        if (mode != modeOf(plan))
            scopes.push_back(scopeOf(mode));
    }
    return scopes;
}

Rules rulesOf(const Plan& plan)
{
    Rules rules = shippedRules(editionIn(plan));
    const FieldReader settings(schema().settings, plan.settings);
    for (const BbsOption& option : bbsOptions())
        rules.bbs.*option.figure = settings.integer(option.key);
    // A list of the wrong length is warned of, and the shipped figures fill it.
    for (const BbsList& list : bbsLists()) {
        std::vector<std::int64_t>& figures = rules.bbs.*list.figures;
        const Value::List& given = settings.value(list.key).list();
        for (std::size_t index = 0; index < std::min(figures.size(), given.size()); ++index)
            figures[index] = static_cast<std::int64_t>(given[index].number());
    }
    rules.salvagesSpies = settings.flag("salvageSpies");
    return rules;
}

Value shippedValue(EditionId edition, const FieldSpec& setting)
{
    const bool isClassic = edition == EditionId::Classic;
    for (const BbsOption& option : bbsOptions()) {
        if (setting.key == option.key)
            return isClassic ? option.classic : option.next;
    }
    for (const BbsList& list : bbsLists()) {
        if (setting.key == list.key)
            return listValue(isClassic ? list.classic : list.next);
    }
    return setting.key == "figuresOf" ? keyOf(edition) : setting.fallback;
}

void followEdition(Plan& plan)
{
    const EditionId before = editionIn(plan, "figuresOf");
    for (const FieldSpec& setting : schema().settings) {
        const Value* value = plan.settings.find(setting.key);
        if (value && *value == shippedValue(before, setting))
            plan.settings.set(setting.key, shippedValue(editionIn(plan), setting));
    }
}

} // namespace muster::empire
