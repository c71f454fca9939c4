// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/plan/settings.h"

#include "models/games/empire/rules/weapons.h"

namespace muster::empire {
namespace {

FieldSpec coordinate(const Key<int>& key, Text label)
{
    return FieldSpec::integer(key, std::move(label), -farthestPlace, farthestPlace, {});
}

void addBattleSettings(FieldSpecs& settings)
{
    addSection(settings, TR("empire", "Battle"),
        {FieldSpec::choice(keys::edition, TR("empire", "Edition"), optionsOf<EditionId>()).headline(),
            FieldSpec::choice(
                keys::figuresOf, TR("empire", "The edition that the board's figures are for"), optionsOf<EditionId>())
                .hidden(),
            FieldSpec::choice(keys::mode, TR("empire", "Mode"), optionsOf<Mode>()).onlyIn(editions::arena),
            FieldSpec::integer(keys::range, TR("empire", "Range"), 0, 10'000'000, 10'000)
                .explained(TR("empire", "Between the first units of the two sides. A sector is 10,000 across."))
                .headline()
                .lever(ChangeKind::Orders),
            FieldSpec::integer(keys::spread, TR("empire", "Spread"), 0, widestSpread, 1)
                .explained(TR("empire", "Of the players' phasers. A wider beam is weaker, and forgives a worse aim.")),
            FieldSpec::integer(keys::timeLimit, TR("empire", "Time limit, s"), 1, 7200, 900)
                .explained(TR("empire", "The battle ends here at the latest. An arena match lasts 900 s.")),
            FieldSpec::flag(keys::staging, TR("empire", "Begin with 60 s of staging in sector 0 0"))
                .onlyIn(editions::arena)
                .explained(TR("empire", "The players then start there, wherever the map has them."))});
    addSection(settings, TR("empire", "Space"),
        {FieldSpec::records(keys::wormholes, TR("empire", "Wormholes"),
             {coordinate(keys::x, TR("empire", "East")), coordinate(keys::y, TR("empire", "South")),
                 coordinate(keys::exitX, TR("empire", "Exit east")),
                 coordinate(keys::exitY, TR("empire", "Exit south"))})
                .whenAbsent(TR("empire", "none")),
            FieldSpec::records(keys::nebulas, TR("empire", "Nebulas"),
                {coordinate(keys::x, TR("empire", "East")), coordinate(keys::y, TR("empire", "South"))})
                .onlyIn(editions::notClassic)
                .explained(TR("empire", "Any point of each sector that a nebula fills."))
                .whenAbsent(TR("empire", "none")),
            FieldSpec::flag(keys::randomNebulas, TR("empire", "Draw more nebulas for each battle, by NEBODDS"))
                .onlyIn(editions::notClassic)});
    addSection(settings, TR("empire", "Assumed"),
        {FieldSpec::choice(keys::drawsClocks, TR("empire", "Clocks"),
             {{true, "drawn", TR("empire", "Drawn for each battle")},
                 {false, "fixed", TR("empire", "Fixed: ticks at 6 s, 12 s, …")}})
                .explained(TR("empire",
                    "When ticks and moves fall, and who acts first within a second. Fix them to try timed commands.")),
            FieldSpec::share(keys::cloakLeak, TR("empire", "Cloak leaks"), 0.1)
                .explained(TR("empire",
                    "The chance that one move of a hidden ship gives its bearing away to a player within 10,000.")),
            FieldSpec::flag(keys::salvageSpies, TR("empire", "Spies can be salvaged"))
                .explained(
                    TR("empire", "The game's wiki says that they never are. The classic program lets them through."))});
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
            FieldSpec::integer(option.key(), std::string(option.name), option.minimum, option.maximum, option.classic)
                .onlyIn(option.scopes)
                .explained(option.meaning));
    addAdvancedSection(settings, TR("empire", "The board's settings"), figures);
    FieldSpecs lists;
    for (const BbsList& list : bbsLists()) {
        lists.push_back(FieldSpec::integers(list.key(), list.label, 0, 2'147'483'647)
                .explained(TR("empire", "%1 figures, in the game's order.").with(list.classic.size())));
        lists.back().fallback = listValue(list.classic);
    }
    lists.back().scopes = editions::next;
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

std::span<const BbsOption> bbsOptions()
{
    using namespace editions;
    static const std::vector<BbsOption> options{
        {"PDAMMAX", &BbsSettings::phaserDamage, TR("empire", "Phaser base damage"), 1, 200, 50, 40},
        {"PFIRDST", &BbsSettings::phaserFalloff, TR("empire", "Phaser range exponent"), 1, 20, 5, 5},
        {"HPDAMMAX", &BbsSettings::hyperDamage, TR("empire", "Hyper-phaser base damage"), 1, 200, 50, 40},
        {"HPFIRDST", &BbsSettings::hyperFalloff, TR("empire", "Hyper-phaser range exponent"), 1, 20, 5, 5},
        {"PHATOWRP", &BbsSettings::markToReachWarp, TR("empire", "Lowest phaser mark that reaches hyperspace"), 0, 20,
            5, 3},
        {"TORFACT", &BbsSettings::torpedoLock, TR("empire", "Torpedo lock divisor, in tenths"), 1, 50, 40, 40},
        {"TDAMMAX", &BbsSettings::torpedoDamage, TR("empire", "Torpedo base damage"), 1, 100, 35, 35},
        {"TORPSPED", &BbsSettings::torpedoStep, TR("empire", "Torpedo travel in a tick"), 1, 10'000, 2441, 2441},
        {"MISFACT", &BbsSettings::missileLock, TR("empire", "Missile lock divisor, in tenths"), 1, 50, 21, 21},
        {"MDAMMAX", &BbsSettings::missileDamage, TR("empire", "Missile base damage"), 1, 100, 25, 35},
        {"MISLSPED", &BbsSettings::missileStep, TR("empire", "Missile travel in a tick"), 1, 10'000, 1212, 2441},
        {"MISENGFC", &BbsSettings::chargePerFlux, TR("empire", "Missile charge bought by one flux"), 1, 2000, 100, 100,
            classic},
        {"IDAMMAX", &BbsSettings::ionDamage, TR("empire", "Ion cannon base damage"), 1, 100, 50, 50},
        {"MNDAMMAX", &BbsSettings::mineDamage, TR("empire", "Mine and self-destruct base damage"), 1, 200, 75, 75},
        {"NUMMINES", &BbsSettings::minesInGalaxy, TR("empire", "Live mines in the galaxy"), 1, 200, 12, 18},
        {"USRMINES", &BbsSettings::minesPerShip, TR("empire", "Live mines of one ship"), 1, 200, 3, 3},
        {"DECODDS", &BbsSettings::decoyOdds, TR("empire", "A decoy works one time in this many"), 1, 20, 11, 11},
        {"REPAIRRT", &BbsSettings::repairRate, TR("empire", "Hull repair in a tick, in hundredths"), 1, 50, 6, 6},
        {"JAMTIME", &BbsSettings::jamTicks, TR("empire", "Ticks that jamming lasts"), 1, 10, 3, 3},
        {"CLENGUSE", &BbsSettings::cloakFlux, TR("empire", "Flux that a cloak takes in a tick"), 1, 32'000, 7500, 5000,
            notArena},
        {"SE100DAM", &BbsSettings::sanctuaryPenalty, TR("empire", "Damage for aggression in sector 0 0"), 0, 101, 10,
            10},
        {"SCRBONUS", &BbsSettings::rankBonus, TR("empire", "Rank bonus constant"), 1, 32'700, 1000, 200},
        {"SCRFACT", &BbsSettings::lossPercent, TR("empire", "Percent of the award that the loser forfeits"), 1, 100, 35,
            35},
        {"CHGLOSER", &BbsSettings::cashPercent, TR("empire", "Percent of cash that the loser pays"), 0, 100, 2, 2,
            notArena},
        {"SHOWDOC", &BbsSettings::showDocument,
            TR("empire", "Secret document: never at 0. Otherwise ge-next gives it one time in 11 less this"), 0, 10, 5,
            5, notArena},
        {"RNDDOC", &BbsSettings::documentOdds, TR("empire", "The secret document comes one time in this many"), 1, 100,
            6, 6, classic},
        {"TOOCLOSE", &BbsSettings::tooClose, TR("empire", "Distance that provokes a Cybertron"), 1, 32'000, 2500, 2500},
        {"CYBGOLD", &BbsSettings::cybertronGold, TR("empire", "Bound on a Cybertron's gold"), 0, 32'000, 1200, 1200},
        {"HYPDST1", &BbsSettings::farPursuit, TR("empire", "Sectors from which a Cybertron leaps after its quarry"), 1,
            32'000, 25, 30},
        {"HYPDST2", &BbsSettings::nearPursuit, TR("empire", "Sectors within which a classic Cybertron raises shields"),
            1, 32'000, 10, 20},
        {"CATTKD", &BbsSettings::droidAppetite, TR("empire", "Cybertrons' appetite for droids"), 0, 10, 0, 5, next},
        {"UNIVMAX", &BbsSettings::galaxyRadius, TR("empire", "Radius of the galaxy, in sectors"), 10, 32'000, 300, 300,
            notArena},
        {"UNIVWRAP", &BbsSettings::galaxyWraps, TR("empire", "1 if the galaxy wraps around"), 0, 1, 0, 0},
        {"NEBODDS", &BbsSettings::nebulaOdds, TR("empire", "Nebulas in 180 sectors"), 0, 10, 0, 3, notClassic},
        {"MAXPLNTS", &BbsSettings::mostPlanets, TR("empire", "Planets that one player may own"), 1, 256, 20, 200,
            notArena},
        {"MAXSHIPS", &BbsSettings::mostShipsOwned, TR("empire", "Ships that one player may own; no part of a battle"),
            1, 50, 8, 45, notArena},
        {"STRTCASH", &BbsSettings::startingCash, TR("empire", "Starting cash, in thousands"), 1, 32'000, 100, 100,
            notArena},
        {"PLATTRF1", &BbsSettings::flakWidth, TR("empire", "Ground fire on fighters: width of its range, in percent"),
            5, 100, 18, 18, notArena},
        {"PLATTRF2", &BbsSettings::fighterDefenceWidth,
            TR("empire", "Defending fighters' kills: width of the range, in percent"), 5, 1000, 100, 100, notArena},
        {"PLATTRF3", &BbsSettings::fighterAttackWidth,
            TR("empire", "Attacking fighters' kills: width of the range, in percent"), 5, 1000, 55, 55, notArena},
        {"PLATTRT1", &BbsSettings::troopDefenceWidth,
            TR("empire", "Defending troops' kills: width of the range, in percent"), 5, 1000, 125, 125, notArena},
        {"PLATTRT2", &BbsSettings::troopAttackWidth,
            TR("empire", "Attacking troops' kills: width of the range, in percent"), 5, 1000, 35, 35, notArena},
    };
    return options;
}

std::span<const BbsList> bbsLists()
{
    using Figures = BbsList::Figures;
    static const Figures weights{100, 500, 300, 25'000, 2000, 200, 1500, 300, 200, 500, 400, 500, 50, 100};
    static const Figures goods{2, 20, 7, 33, 200, 2, 50, 18, 1, 99, 21, 16, 1000, 100};
    static const Figures dearMarks{5000, 10'000, 40'000, 100'000, 250'000, 500'000, 750'000, 1'100'000, 1'500'000,
        2'500'000, 4'000'000, 6'000'000, 8'000'000, 10'000'000, 30'000'000, 50'000'000, 80'000'000, 120'000'000,
        200'000'000};
    static const Figures middlingMarks{5000, 10'000, 40'000, 100'000, 220'000, 400'000, 650'000, 900'000, 1'200'000,
        2'000'000, 3'800'000, 5'000'000, 7'000'000, 9'000'000, 15'000'000, 30'000'000, 60'000'000, 100'000'000,
        200'000'000};
    static const Figures cheapMarks{5000, 10'000, 40'000, 90'000, 200'000, 360'000, 570'000, 750'000, 1'000'000,
        1'800'000, 3'200'000, 4'500'000, 6'000'000, 8'000'000, 14'000'000, 28'000'000, 55'000'000, 90'000'000,
        180'000'000};
    static const Figures upgrades{2'000'000, 5'000'000, 3'000'000, 1'000'000, 5'000'000, 4'000'000, 500'000, 8'000'000};
    static const std::vector<BbsList> lists{
        {"itemWeights", "ITMWT", &BbsSettings::itemWeights, TR("empire", "Tons per 100"), weights, weights},
        {"itemPrices", "ITMPR", &BbsSettings::itemPrices, TR("empire", "Goods"), goods, goods},
        {"shieldPrices", "SHLDPR", &BbsSettings::shieldPrices, TR("empire", "Shields"), dearMarks, middlingMarks},
        {"phaserPrices", "PHSRPR", &BbsSettings::phaserPrices, TR("empire", "Phasers"), middlingMarks, cheapMarks},
        {"upgradePrices", "", &BbsSettings::upgradePrices, TR("empire", "Upgrades"), upgrades, upgrades},
    };
    return lists;
}

Rules shippedRules(EditionId edition)
{
    Rules rules{editionOf(edition)};
    const bool isClassic = edition == EditionId::Classic;
    for (const BbsOption& option : bbsOptions())
        rules.bbs.*option.figure = isClassic ? option.classic : option.next;
    for (const BbsList& list : bbsLists())
        rules.bbs.*list.figures = isClassic ? list.classic : list.next;
    return rules;
}

std::string scopeOf(Mode mode)
{
    return std::string("arena-") + keyOf(mode);
}

Scopes scopesIn(const Plan& plan)
{
    const FieldReader settings = settingsOf(plan);
    if (settings[keys::edition] != EditionId::Arena)
        return {keyOf(settings[keys::edition])};
    // The classes of the other modes may be tried too, with a warning.
    Scopes scopes{scopeOf(settings[keys::mode]), keyOf(EditionId::Arena)};
    for (const Option<Mode>& mode : optionsOf<Mode>()) {
        if (mode.value != settings[keys::mode])
            scopes.push_back(scopeOf(mode.value));
    }
    return scopes;
}

Rules rulesOf(const Plan& plan)
{
    const FieldReader settings = settingsOf(plan);
    Rules rules = shippedRules(settings[keys::edition]);
    for (const BbsOption& option : bbsOptions())
        rules.bbs.*option.figure = settings[option.key()];
    // A list of the wrong length is warned of, and the shipped figures fill it.
    for (const BbsList& list : bbsLists()) {
        const BbsList::Figures given = settings[list.key()];
        std::copy_n(given.begin(), std::min(given.size(), list.classic.size()), (rules.bbs.*list.figures).begin());
    }
    rules.salvagesSpies = settings[keys::salvageSpies];
    return rules;
}

Value shippedValue(EditionId edition, const FieldSpec& setting)
{
    const bool isClassic = edition == EditionId::Classic;
    for (const BbsOption& option : bbsOptions()) {
        if (setting.key == option.name)
            return isClassic ? option.classic : option.next;
    }
    for (const BbsList& list : bbsLists()) {
        if (setting.key == list.name)
            return listValue(isClassic ? list.classic : list.next);
    }
    return setting.key == keys::figuresOf.name() ? keyOf(edition) : setting.fallback;
}

} // namespace muster::empire
