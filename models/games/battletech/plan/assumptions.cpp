// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/review.h"

#include "models/games/battletech/plan/unit.h"

namespace muster::battletech {
namespace {

/// How any unit picks its spot, its target and its weapons.
std::vector<Text> commonOrders()
{
    return {
        TR("battletech",
            "Of some spots that it can reach, a unit takes the one where the fire that it can give most outweighs the fire that it will take, near the range of its doctrine. Cover, evasion, heat and a shot from behind all count."),
        TR("battletech",
            "It fires on the enemy that does most harm for the points that it has left, with its coolest weapons first, as far as its heat allows."),
        TR("battletech", "It uses an ability, a probe or a mortar only where that gains more than its attack would."),
        TR("battletech", "With nothing to fire, it braces.")};
}

void addDoctrines(std::vector<Assumption>& assumptions, const Setup& setup)
{
    const Options<Doctrine> choices = doctrineOptions();
    std::map<Doctrine, std::vector<const UnitDesign*>> followers;
    for (const UnitDesign& design : setup.designs) {
        if (!design.places.empty())
            followers[Unit(setup.rules, design).doctrine].push_back(&design);
    }
    std::vector<Text> names;
    for (const auto& [doctrine, designs] : followers)
        names.push_back(optionOf(choices, doctrine).label);
    assumptions.push_back({"doctrines",
        names.empty() ? Text() : TR("battletech", "doctrines: %1").with(Text::join(names)),
        TR("battletech",
            "The odds are those of units that follow simple doctrines, not of the game's AI or of a player. There is no morale and no retreat. %1")
            .with(Text::join(commonOrders(), " ")),
        followers.empty() ? Place() : Place::force(followers.begin()->second.front()->ref, keys::doctrine)});
    for (const auto& [doctrine, designs] : followers) {
        const Option<Doctrine>& choice = optionOf(choices, doctrine);
        std::vector<Text> labels;
        for (const UnitDesign* design : designs)
            labels.emplace_back(design->label);
        assumptions.push_back({"doctrine:" + choice.id, {},
            TR("battletech", "%1 (%2): %3").with(choice.label, Text::join(labels), Text::join(choice.steps, " ")),
            Place::force(designs.front()->ref, keys::doctrine)});
    }
}

/// Those that only some units bring with them.
void addGuesses(std::vector<Assumption>& assumptions, const Setup& setup)
{
    const ActionRules& rules = setup.rules.actions;
    const auto addIf = [&](auto applies, Assumption assumption) {
        if (std::ranges::any_of(
                setup.designs, [&](const UnitDesign& design) { return !design.places.empty() && applies(design); }))
            assumptions.push_back(std::move(assumption));
    };
    const auto hasItem = [](auto isIt) {
        return [isIt](const UnitDesign& design) { return std::ranges::any_of(design.items, isIt); };
    };
    addIf([](const UnitDesign& design) { return design.guessesBlows; },
        {"blows", TR("battletech", "melee estimated from tons"),
            TR("battletech",
                "A mech whose type gives no figures for melee strikes like a stock mech of its tons. Taking up the catalogue's figures brings the real ones.")});
    addIf([](const UnitDesign& design) { return design.bare.pilot.has(Ability::CoolantVent); },
        Assumption::ofSetting(keys::ventHeat, TR("battletech", "Coolant Vent estimated"),
            TR("battletech",
                "Coolant Vent is taken to shed %1 heat once in %2 rounds, and to add %3 in each of the others. The game's own figures were not obtained.")
                .with(plain(rules.ventHeat), plain(rules.ventRounds), plain(rules.ventAfterHeat))));
    addIf(hasItem(&Item::pings),
        Assumption::ofSetting(keys::probeRadius, TR("battletech", "the probe's ping estimated"),
            TR("battletech",
                "The stock probe is taken to lock every enemy within %1, for %2 heat, and then to rest for %3 rounds. The game's own figures were not obtained.")
                .with(metres(rules.probeRadius), plain(rules.probeHeat), plain(rules.probeRounds))));
    addIf(hasItem([](const Item& item) { return item.blast > 0; }),
        Assumption::ofSetting(keys::barrageRange, TR("battletech", "mortar estimated"),
            TR("battletech", "A mortar is taken to reach %1, and to deal its mean damage.")
                .with(metres(rules.barrageRange))));
    addIf(hasItem([](const Item& item) {
        return std::ranges::count(item.effects, Statistic::StealthCharges, &Effect::statistic) > 0;
    }),
        {"stealthCharges", {},
            TR("battletech",
                "Under the stock ECM a hidden unit still shows as a blip, each enemy in the field that sees it takes a charge, and the charges come back in full.")});
}

void addBookAssumptions(std::vector<Assumption>& assumptions, const BookRules& rules)
{
    assumptions.insert(assumptions.end(),
        {{"probes", rules.isStrict ? TR("battletech", "strict probes") : TR("battletech", "graded probes"),
             rules.isStrict
                 ? TR("battletech",
                       "A sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius. Several of those pairings are not published.")
                 : TR("battletech",
                       "No screen defeats a sensor outright: each adds to its roll, as in Tactical Operations. Of several ECM bubbles, the worst counts."),
             Place::setting(keys::strictProbes)},
            {"bands",
                rules.isInclusive ? TR("battletech", "nearer bands count") : TR("battletech", "only the rolled band"),
                rules.isInclusive ? TR("battletech", "A sensor roll scans its band and all nearer ones.")
                                  : TR("battletech", "A sensor roll scans only its own band, as published."),
                Place::setting(keys::inclusiveBands)},
            {"blips", {},
                rules.firesAtBlips
                    ? TR("battletech", "A sensor contact may be fired on, at no penalty.")
                    : TR("battletech",
                          "A sensor contact guides movement, but a shot needs the target seen by someone of the side."),
                Place::setting(keys::fireAtBlips)},
            {"bookPoints", TR("battletech", "book gear in a video-game fight"),
                TR("battletech",
                    "The fight is that of the video game, with a book point worth %1 modifier points, and thirds of a weapon's range for its bands. What Artemis, Narc, C3 and Streak do is Muster's rendering. Of several visual ranges the shortest holds, and fog counts as smoke.")
                    .with(plain(rules.point)),
                Place::setting(keys::bookPoint.under(keys::bookFigures))}});
}

void addModAssumptions(std::vector<Assumption>& assumptions, const FieldReader& settings, const ModRules& rules)
{
    assumptions.insert(assumptions.end(),
        {{"modPreset", TR("battletech", "mod settings: %1").with(settings.shown(keys::modPreset)),
             TR("battletech",
                 "LowVisibility 2.0.0 is followed as it behaves, where its README differs. Its caps on range apply everywhere. Unless an effect's data says that it stacks, the strongest bubble counts."),
             Place::setting(keys::modPreset)},
            {"lockRange", {},
                rules.lockNeedsRange
                    ? TR("battletech", "Sensors help a shot only within their range, which the mod does not require.")
                    : TR("battletech",
                          "As in the mod, sensors help a shot at any distance if the score is good enough."),
                Place::setting(keys::lockNeedsRange)},
            {"modShutdown", {},
                TR("battletech",
                    "A shut-down unit has %1 of its visibility and %2 of its signature. With the game's own constants the mod would drop both to their floors.")
                    .with(percent(rules.shutDownVisibility), percent(rules.shutDownSignature)),
                Place::setting(keys::mod::shutDownSignature.under(keys::modFigures))}});
}

} // namespace

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup)
{
    const Rules& rules = setup.rules;
    std::vector<Assumption> assumptions;
    addDoctrines(assumptions, setup);
    addGuesses(assumptions, setup);
    if (rules.detection == Detection::Book) {
        addBookAssumptions(assumptions, rules.book);
    } else if (rules.detection == Detection::LowVisibility) {
        addModAssumptions(assumptions, FieldReader(schema().settings, plan.settings), rules.mod);
    } else {
        assumptions.push_back({"sensorRange", TR("battletech", "sensors reach %1 m").with(plain(rules.vanilla.sensors)),
            TR("battletech",
                "Sensors reach %1 m. The game's files say 400, and the mod's design notes 500. Light and weather change nothing.")
                .with(plain(rules.vanilla.sensors)),
            Place::setting(keys::longSensors)});
    }
    assumptions.insert(assumptions.end(),
        {{"field",
             Text::join({rules.detection == Detection::Vanilla ? Text() : conditionsOf(rules),
                 setup.patches.empty() ? TR("battletech", "open ground")
                                       : TR("battletech", "a flat field with patches")}),
             TR("battletech",
                 "The field is flat but for its patches. A metre of cover counts %1 for sight. Cover between two units obstructs their fire, and a hill between them blocks it. Each side knows where the other started, and picks up a trail that has gone cold.")
                 .with(plain(rules.ground.coverSight)),
             Place::setting(keys::patches)},
            {"turns", {},
                TR("battletech",
                    "Sides alternate within a phase. A unit turns freely after its move. Each attack strips one evasion pip. A Sensor Lock or a blow takes the place of an attack, a restart takes the activation, and Bulwark counts only with cover or bracing."),
                Place::setting(keys::firstMove)},
            {"damage", {},
                TR("battletech",
                    "Every shot rolls to hit by itself, and only LRMs cluster. Damage passes inward from a lost location. A weapon survives one critical hit and other gear none; a box more than half full explodes. Only a mech that was unsteady before an attack falls. A side that can neither shoot nor strike has lost.")},
            {"dice", rules.aim.adjustsDice ? TR("battletech", "hidden dice adjustment") : Text(),
                rules.aim.adjustsDice
                    ? TR("battletech",
                          "Rolls are adjusted as in the game of 2018. The charts leave out the help that a miss gives to later shots.")
                    : TR("battletech",
                          "A shot lands as often as the game shows. The game of 2018 favoured likely shots in secret."),
                Place::setting(keys::hiddenDice)}});
    return assumptions;
}

} // namespace muster::battletech
