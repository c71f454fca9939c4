// SPDX-License-Identifier: GPL-3.0-or-later
// One libFuzzer target for each parser, chosen by MUSTER_FUZZ. Without that, the program lists them.
// A parser may refuse its input with BadInput. Anything else that it does wrong ends the run.

#include "models/formats/files.h"
#include "models/formats/import/merging.h"
#include "models/formats/import/preview.h"
#include "models/formats/import/stock_import.h"
#include "models/formats/share_code.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/text/failure.h"
#include "models/text/numbers.h"
#include "tests/support/archives.h"

#include <QCoreApplication>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace muster::fuzzing {
namespace {

struct FuzzTarget
{
    std::function<void(const QByteArray&)> run;
    std::function<QByteArrayList()> seeds;
};

QByteArrayList fromExamples(const std::function<QByteArray(const OpenedPlan&)>& write)
{
    QByteArrayList seeds;
    for (const Game* game : allGames())
        seeds << write(openExample(examplesOf(*game).front().name));
    return seeds;
}

void usePlan(const QByteArray& bytes)
{
    const OpenedPlan opened = readPlan(bytes, "fuzz");
    for (const Problem& problem : opened.game->review(opened.plan)->problems())
        say(describe(problem, opened.plan));
    opened.game->review(opened.plan)->summaries();
    try {
        readPlan(writePlan(opened.plan), "again");
    } catch (const BadInput& failure) {
        qFatal("What was read and saved does not open: %s", qUtf8Printable(say(failure.text())));
    }
}

void useImport(const Game& game, std::span<const ImportFile> files)
{
    const ImportRequest request{game, builtInCatalogue(game)};
    const ImportPreview preview = previewOf(request, importFiles(request, files));
    for (const Omission& omission : preview.findings.omissions)
        say(omission.inFull());
    Plan plan;
    for (const Import& found : preview.findings.reports)
        mergeImports(plan, game, std::array{found});
}

void useImport(const Game& game, const std::string& name, const QByteArray& bytes)
{
    useImport(game, std::array{ImportFile{name, bytes}});
}

/// The files of two mods, with a form feed between them.
void useMods(const QByteArray& bytes)
{
    const QByteArrayList texts = bytes.split('\f');
    std::vector<ImportFile> files;
    for (const char* name : {"A/mod.json", "A/defs/chassis.json", "A/defs/mech.json", "A/defs/core.json",
             "A/defs/gun.json", "LowVisibility/mod.json", "LowVisibility/StreamingAssets/data/gun.json"})
        files.push_back({name, texts.value(std::ssize(files))});
    useImport(gameNamed("battletech"), files);
}

QByteArray modsSeed()
{
    return QByteArray(
        "{'Name':'A','Enabled':true,'OptionallyDependsOn':['B'],'ConflictsWith':['C'],'Manifest':[{'Type':'MechDef','Path':'defs','ShouldMergeJSON':false}]}\f"
        "{'Description':{'Id':'c'},'weightClass':'MEDIUM','Tonnage':50,'InitialTonnage':5,'MovementCapDefID':'movedef_atlas_AS7-D','Locations':[{'Location':'CenterTorso','InventorySlots':9,'MaxArmor':80,'InternalStructure':50,'Hardpoints':[{'Omni':true}]}]}\f"
        "{'Description':{'Id':'m'},'ChassisID':'c','Locations':[{'Location':'CenterTorso','AssignedArmor':80}],'inventory':[{'ComponentDefID':'core','MountedLocation':'CenterTorso'},{'ComponentDefID':'gun','MountedLocation':'CenterTorso'}]}\f"
        "{'Description':{'Id':'core'},'ComponentType':'HeatSink','Custom':{'EngineCore':{'Rating':'250'},'Weights':{'ArmorFactor':0.5}},'statusEffects':[{'statisticData':{'statName':'LV_STEALTH','operation':'Set','modValue':'0.2_4_1_2_3'}}]}\f"
        "{'Description':{'Id':'gun'},'ComponentType':'Weapon','Category':'Missile','MaxRange':600,'RangeSplit':[150,300,450],'Damage':4,'AmmoCategory':'LRM','Modes':[{'isBaseMode':true,'ShotsWhenFired':2}]}\f"
        "{'Name':'LowVisibility','DependsOn':['A'],'Settings':{'Vision':{'BaseRangeBright':15},'Attack':{'NoVisualsPenalty':5}}}\f"
        "{'Damage':5}")
        .replace('\'', '"');
}

/// The parts of a workbook, with a form feed between them. Packed, nearly every mutation would only break a checksum.
QByteArray workbookOf(const QByteArray& bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    std::map<QByteArray, QByteArray> files;
    for (const char* name : {"_rels/workbook.xml.rels", "workbook.xml", "sharedStrings.xml", "styles.xml", "s.xml"})
        files.emplace(QByteArray("xl/") + name, parts.value(std::ssize(files)));
    return testing::packed(files);
}

/// The seeds have single quotation marks, which read better inside C++.
FuzzTarget importing(const char* game, const char* name, QByteArrayList seeds)
{
    for (QByteArray& seed : seeds)
        seed.replace('\'', '"');
    return {[=](const QByteArray& bytes) { useImport(gameNamed(game), name, bytes); }, [seeds] { return seeds; }};
}

std::map<std::string, FuzzTarget> fuzzTargets()
{
    const QByteArray parts
        = "<r><R Id='a' Target='s.xml'/></r>\f<w><sheet name='S' id='a'/></w>\f<s><si><t>Name</t></si></s>\f"
          "<s><numFmt numFmtId='164' formatCode='h:mm'/><cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></s>\f"
          "<w><row r='1'><c r='A1' t='s'><v>0</v></c><c t='inlineStr'><is><t>hits</t></is></c></row>"
          "<row><c t='str'><f>A</f><v>Gun</v></c><c s='0'><v>3</v></c><c t='b'><v>1</v></c></row></w>";
    const auto table = [](const OpenedPlan& opened) {
        const auto game = static_cast<char>(std::ranges::find(allGames(), opened.game) - allGames().begin());
        return game + rosterCsv(opened.plan, *opened.game);
    };
    return {
        {"plan",
            {usePlan,
                [] {
                    return fromExamples([](const OpenedPlan& opened) { return writePlan(opened.plan); })
                        << QByteArray(
                               "{'game':'combine','stock':{'A295':2},'groups':[{'side':'attacker','units':[{'id':'r','type':'Bandit','count':'1-3','dodge':{'from':1,'to':3,'tie':'a'}}]}],"
                               "'opponents':[{'name':'O','groups':[{'side':'defender','units':[{'type':'Bandit'}]}]}],'result':{'rounds':1,'rows':{'r':[{'count':1}]}},'explorer':{'drawn':['A295']}}")
                               .replace('\'', '"');
                }}},
        {"share",
            {[](const QByteArray& bytes) {
                 readShareCode(u"muster1:"_s + QString::fromLatin1(bytes.toBase64()), "fuzz");
             },
                [] {
                    return fromExamples([](const OpenedPlan& opened) {
                        return QByteArray::fromBase64(
                            shareCodeOf(opened.plan, *opened.game).section(u':', 1).toLatin1());
                    });
                }}},
        {"numbers",
            {[](const QByteArray& bytes) {
                 readNumber(bytes.toStdString(), Expect::Whole);
                 readNumber(bytes.toStdString(), Expect::Real, ',');
                 readDuration(bytes.toStdString());
             },
                [] { return QByteArrayList{"-1.234,5k", "1d 2h 30m", "1:30:15", "1.5E+06"}; }}},
        {"table",
            {[](const QByteArray& bytes) {
                 useImport(*allGames()[bytes.isEmpty() ? 0 : static_cast<unsigned char>(bytes[0]) % allGames().size()],
                     "t.csv", bytes.mid(1));
             },
                [table] {
                    return fromExamples(table)
                        << "\6sep=;\nTitle\nName;Max Hits;Drop Off;Dual wield\n\"A;\"\"\";2;1,5;yes\n";
                }}},
        {"stock",
            {[](const QByteArray& bytes) {
                 const Game& game = gameNamed("combine");
                 say(Text::join(
                     importStock({game, builtInCatalogue(game)}, std::array{ImportFile{"s", bytes}}).faults));
             },
                [] { return QByteArrayList{"3 A295\nE-11 x2\n- 1 200 Flak Jacket", "Name;Owned\nA280;4\n"}; }}},
        {"html",
            importing("combine", "t.html",
                {"<table><tr><th>Name<th colspan=2>Hits<tr><td rowspan='2'>A&amp;&eacute;&#65;<sup>1</sup><td>2<!-- --></table>"})},
        {"workbook",
            {[](const QByteArray& bytes) {
                 useImport(gameNamed("combine"), "t.xlsx", bytes.startsWith("PK") ? bytes : workbookOf(bytes));
             },
                [parts] { return QByteArrayList{parts, workbookOf(parts)}; }}},
        {"combine",
            importing("combine", "t.txt",
                {"<swcapi><npc><uid>10:1</uid><name>A</name><type uid='10:7'>Criminal</type><hp max='5'>3</hp><race uid='22:1'>X</race>"
                 "<skills><general><skill type='dodge'>2</skill></general></skills></npc></swcapi>",
                    "{'uid':'18:1','name':'G','mindamage':'1','maxdamage':2,'damagetype':'Energy (P)','weapons':{'weapon':[{'value':'A295'}]}}"})},
        {"ogame",
            importing("ogame", "t.txt",
                {"Espionage report from Tern [1:11:8] 01.02.2022 09:08:07\nResources\n90.000\n30.000\n0\nFleets\nDefence\nRocket Launcher 7\n",
                    "<div class='msg'><span class='msg_title'>A [1:2:3]</span><ul class='detail_list' data-type='resources'><li class='resource_list_el' title='1.000'><div class='resourceIcon metal'></div></li></ul></div>",
                    "coords;1:2:3|characterClassId;1|109;10|204;12", "{'0':[{'ships':{'204':{'count':3}}}],'1':[]}"})},
        {"combat",
            importing("ogame", "t.txt",
                {"{'generic':{'winner':'attacker','loot_metal':4,'debris_metal':900},'attackers':[{'fleet_weapon_percentage':10,'fleet_shield_percentage':0,'fleet_armor_percentage':0,'fleet_composition':[{'ship_type':206,'count':2}]}],'defenders':[{'fleet_weapon_percentage':10,'fleet_shield_percentage':0,'fleet_armor_percentage':0,'fleet_composition':[{'ship_type':204,'count':1}]}],'rounds':[{'attacker_ships':[{'owner':0,'ship_type':206,'count':2}]}],'repaired_defenses':[]}",
                    "combatData = {'result':'draw','attacker':{'7':{'weaponPercentage':0,'shieldPercentage':0,'armorPercentage':0,'shipDetails':{'206':{'count':2}}}},'defender':[{'weaponPercentage':0,'shieldPercentage':0,'armorPercentage':0}],'combatRounds':[{},{'attackerShips':{'7':{'206':1}}}]}",
                    "{'result':{'winner':'none','totalValueOfUnitsLost':[{'side':'attacker','value':1}]},'fleets':[{'side':'attacker','fleetId':1,'combatResearchPercentage':[{'id':109,'percentage':0}],'combatTechnologies':[{'technologyId':202,'amount':1}]}],'combatRounds':[{'fleets':[{'side':'attacker','fleetId':1,'technologies':[]}]}]}",
                    "Attacker A [1:2:3]\n1% 2% 3%\nType S.Cargo\nTotal 2\nDefender B\n1% 2% 3%\nThe attacker has won. He captured 1 metal, 2 crystal\n3 Rocket Launcher could be repaired",
                    "Attacker: (A): 1.000\nDefender: (B): 2Mn"})},
        {"empire",
            importing("empire", "t.msg",
                {"S01TYPE {USER} S 8 Type\nS01NAME {Skiff} S 20 Name\nS01SHLD {4} N 0 19\nPFIRDST {3} N 1 20\n"})},
        {"battletech-merge",
            importing("battletech", "t.json",
                {"{'TargetID':'Weapon_PPC_PPC_0-STOCK','Instructions':[{'JSONPath':'$.a.b','Action':'ObjectMerge','Value':{'c':[1]}},{'JSONPath':'..l[?(@.k == 1 || @.j != null)][0]','Action':'Remove'}]}"})},
        {"battletech-mods", {useMods, [] { return QByteArrayList{modsSeed()}; }}},
        {"battletech",
            importing("battletech", "t.json",
                {"{'Description':{'Id':'Weapon_X','Name':'X'},/* c */'ComponentType':'Weapon','Category':'Energy','Damage':5,'MaxRange':90,'RangeSplit':[30,60,90],'statusEffects':[],}"})}};
}

const FuzzTarget& chosenTarget()
{
    static const std::map<std::string, FuzzTarget> targets = fuzzTargets();
    const auto found = targets.find(qgetenv("MUSTER_FUZZ").toStdString());
    if (found != targets.end())
        return found->second;
    for (const auto& [name, target] : targets)
        static_cast<void>(std::puts(name.c_str()));
    static_cast<void>(std::fflush(stdout));
    std::_Exit(0);
}

} // namespace
} // namespace muster::fuzzing

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QByteArrayList seeds = muster::fuzzing::chosenTarget().seeds();
    for (qsizetype index = 0; index < seeds.size() && qEnvironmentVariableIsSet("MUSTER_CORPUS"); ++index)
        muster::writeFile(u"%1/seed-%2"_s.arg(qEnvironmentVariable("MUSTER_CORPUS")).arg(index), seeds[index]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const muster::fuzzing::FuzzTarget& target = muster::fuzzing::chosenTarget();
    try {
        target.run(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const muster::BadInput& refusal) {
        muster::say(refusal.text());
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
