// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/changes.h"
#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/discrepancies.h"
#include "models/document/document.h"
#include "models/formats/files.h"
#include "models/formats/import/import.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The built-in catalogue against the game's type data, and against what the first release called its entries.
class CombineCatalogueTest : public QObject
{
    Q_OBJECT

    static const Game& game() { return gameNamed("combine"); }
    static const Catalogue& catalogue() { return builtInCatalogue(game()); }

    /// The values of some fields, then the entry's own weapons.
    static QString figures(const char* name, const QString& keys)
    {
        const Entry& entry = *catalogue().find(name);
        QStringList parts;
        for (const QString& key : keys.split(u' ')) {
            const Value& value = entry.fields.at(key.toStdString());
            parts << (value.isWord()
                    ? toQt(value.word())
                    : QString::number(value.isFlag() ? static_cast<double>(value.flag()) : value.number()));
        }
        for (const auto& [slot, weapons] : entry.equipment)
            std::ranges::transform(
                weapons, std::back_inserter(parts), [](const std::string& each) { return toQt(each); });
        return parts.join(u',');
    }

    static QString estimates(const char* name)
    {
        return say(
            Text::join({catalogue().find(name)->estimated.begin(), catalogue().find(name)->estimated.end()}, " "));
    }

    static Findings imported(const std::string& text)
    {
        const std::vector<ImportFile> files{{"input", jsonFrom(text)}};
        return importFiles({game(), catalogue()}, files);
    }

    /// As the first release saved it, with a sniper who has a short name's entry and a worker who has no weapon.
    static Plan savedPlan(const std::string& moreRows = {})
    {
        return squads("{'type': 'Veteran', 'equipment': {'primary': 'X-45'}}, {'type': 'Worker'}" + moreRows,
            "{'type': 'Recruit', 'equipment': {'primary': 'A295'}}", "'range': 0",
            "{'kind': 'weapon', 'name': 'X-45', 'id': '12:174', 'origin': 'builtIn', 'minDamage': 50, 'maxDamage': 80, 'firepower': 50, 'optimumRange': 13, 'dropOff': 5},"
            "{'kind': 'weapon', 'name': 'A295', 'origin': 'edited', 'minDamage': 3, 'maxDamage': 9, 'hits': 6, 'optimumRange': 7},"
            "{'kind': 'weapon', 'name': 'Unarmed Strike', 'origin': 'builtIn', 'skill': 'nonProjectile', 'damageType': 'Nonlethal', 'firepower': 10, 'dropOff': 3}");
    }

    QTemporaryDir m_folder;

private slots:
    /// The data has 207, 43, 74, 63 and 47, of which one weapon and one creature are jokes and nine NPCs are tutors.
    void everyTypeOfTheGameIsThere()
    {
        std::map<std::string, int> counts;
        std::map<std::string, double> sums;
        for (const Entry& entry : catalogue().entries()) {
            if (entry.id.empty())
                continue;
            ++counts[entry.kind];
            for (const auto& [key, value] : entry.fields)
                sums[entry.kind + "." + key] += value.number();
        }
        QVERIFY((counts
            == std::map<std::string, int>{
                {"weapon", 206}, {"armour", 43}, {"droid", 74}, {"creature", 62}, {"npc", 38}}));
        // The totals of the data's columns.
        const std::map<std::string, double> totals{{"weapon.minDamage", 3685}, {"weapon.maxDamage", 6187},
            {"weapon.firepower", 3103}, {"weapon.hits", 1015}, {"weapon.optimumRange", 405}, {"armour.armour", 310},
            {"droid.hp", 5285}, {"droid.shield", 1630}, {"droid.ionic", 5063}, {"droid.slots", 77},
            {"creature.baseHp", 53690}, {"creature.slots", 185.75}, {"creature.dexterity", 87}, {"creature.dodge", 37},
            {"npc.strength", 56}, {"npc.dexterity", 16}, {"npc.dodge", 61}, {"npc.projectile", 5}};
        for (const auto& [column, total] : totals)
            QVERIFY2(sums[column] == total, column.c_str());
        QVERIFY(!catalogue().find("Quest Wand") && !catalogue().find("Starweird") && !catalogue().find("Locked Doors"));
    }

    void figuresAreTheGames()
    {
        const QString weapon
            = u"category skill damageType minDamage maxDamage firepower hits optimumRange dropOff dualWield"_s;
        QCOMPARE(figures("A295", weapon), u"projectile,projectile,Energy (P),3,7,12,6,7,4.5,0");
        QCOMPARE(figures("Nightstinger", weapon), u"projectile,projectile,Energy (P),50,85,24,1,13,3.5,0");
        QCOMPARE(figures("DL-44", weapon), u"projectile,projectile,Energy (P),7,14,12,3,2,1,1");
        QCOMPARE(figures("Sword", weapon), u"nonProjectile,nonProjectile,Physical (P),15,20,18,3,0,4.5,1");
        QCOMPARE(figures("Lightsaber Blade", weapon), u"nonProjectile,lightsaber,Lightsaber,11,14,29,5,0,4.5,1");
        QCOMPARE(figures("C4-CZN", weapon), u"heavy,heavy,Ionic (H),2,4,1,20,8,4.5,0");
        QCOMPARE(figures("Heavy Blaster", weapon), u"mounted,projectile,Energy (P),6,10,16,5,3,4.5,0");
        QCOMPARE(figures("Rancor Attack", weapon), u"creature,nonProjectile,Physical (P),50,75,48,5,2,4.5,0");
        QCOMPARE(figures("Unarmed Strike", weapon), u"creature,nonProjectile,Nonlethal,1,5,3,5,1,3,0");
        QCOMPARE(figures("Beskar Armour", u"armour worn"_s), u"20,chest");
        QCOMPARE(figures("SWLTR Helmet", u"armour worn"_s), u"2,head");
        QCOMPARE(figures("Energy Shield", u"armour shield worn"_s), u"5,0,hand");
        const QString droid = u"category hp shield ionic slots"_s;
        QCOMPARE(figures("Battle Droid", droid), u"military,125,75,125,0.5,Light Blaster");
        QCOMPARE(figures("Super Battle Droid", droid), u"military,300,100,300,1.5,Heavy Blaster,Heavy Blaster");
        QCOMPARE(figures("Minimech CE", droid), u"labour,5,0,8,0.25");
        const QString creature = u"category baseHp slots dexterity dodge"_s;
        QCOMPARE(figures("Wampa", creature), u"large,600,6,2,0,Wampa Attack");
        QCOMPARE(figures("Mudhorn", creature), u"large,500,6,2,0,Mudhorn Charge");
        const QString npc = u"category strength dexterity dodge projectile nonProjectile heavy"_s;
        QCOMPARE(figures("Stormtrooper", npc), u"military,2,2,2,2,2,0");
        QCOMPARE(figures("Worker", npc), u"civil,3,0,2,0,0,0");
    }

    void onlyPricesAndWhatTheDataLacksAreMarked()
    {
        QCOMPARE(estimates("E-11"), u"cost");
        QCOMPARE(estimates("Flak Jacket"), u"cost");
        QCOMPARE(estimates("Bryar Rifle"), u"dropOff cost");
        QCOMPARE(estimates("Light Blaster"), u"skill");
        QCOMPARE(estimates("Rifleman"), u"race level cost");
        QCOMPARE(estimates("Rancor"), u"level armour");
        QCOMPARE(estimates("Battle Droid"), u"armour dexterity dodge projectile nonProjectile heavy cost");
        for (const Entry& entry : catalogue().entries()) {
            QVERIFY2(entry.isEstimated("cost") == (entry.fields.find("cost") != nullptr), entry.name.c_str());
            QVERIFY2(!entry.id.empty() || entry.kind == "race" || fightsOnGuesses(entry, game().schema()),
                entry.name.c_str());
        }
    }

    void everyReleasedNameStillResolves_data()
    {
        for (const char* column : {"kind", "written", "today"})
            QTest::addColumn<QByteArray>(column);
        for (const QByteArray& line :
            readFile(QStringLiteral(MUSTER_TEST_DATA "/combine-names.csv")).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = line.split(',');
            for (const QByteArray& written : {cells[1], cells[2]}) {
                if (!written.isEmpty())
                    QTest::newRow(written) << cells[0] << written << cells[3];
            }
        }
    }

    void everyReleasedNameStillResolves()
    {
        const QFETCH(QByteArray, kind);
        const QFETCH(QByteArray, written);
        const QFETCH(QByteArray, today);
        const std::string name = written.toStdString();
        const std::string meant = today.toStdString();
        const bool isItem = kind == "weapon" || kind == "armour";
        const bool isRace = kind == "race";
        const std::string row = isItem ? "{'type': 'Worker', 'equipment': {'primary': '" + name + "'}}"
            : isRace                   ? "{'type': 'Worker', 'race': '" + name + "'}"
                                       : "{'type': '" + name + "'}";
        const std::string text = "{'game': 'combine', 'groups': [{'side': 'attacker', 'units': [" + row + "]}]}";
        QCOMPARE(planFrom(text).entry(meant).kind, kind.toStdString());
        const QByteArray code = "muster1:" + ("sum" + qCompress(jsonFrom(text))).toBase64();
        QVERIFY(readPlan(code, {}).plan.findEntry(meant));

        const Findings roster = imported(isItem ? "type,count,primary\nWorker,1," + name
                : isRace                        ? "type,count,race\nWorker,1," + name
                                                : "type,count\n" + name + ",1");
        Plan fielded = roster.reports.at(0).plan;
        complete(fielded, game(), catalogue());
        QVERIFY(fielded.findEntry(meant));
        if (!written.contains(':') && !isRace) {
            const Findings corrected = imported("name,cost\n" + name + ",7");
            QCOMPARE(corrected.entries.at(0).name, meant);
        }
        const std::map<std::string, std::string> prefixes{
            {"weapon", "12"}, {"armour", "12"}, {"npc", "10"}, {"creature", "11"}, {"droid", "13"}, {"race", "22"}};
        if (const auto prefix = prefixes.find(kind.toStdString()); prefix != prefixes.end())
            QCOMPARE(
                imported("{'uid': '" + prefix->second + ":999', 'name': '" + name + "'}").entries.at(0).name, meant);
    }

    void aSweepTakesAShortName()
    {
        const QByteArray plan
            = writePlan(squads("{'type': 'Veteran', 'equipment': {'primary': 'X-45'}}", "{'type': 'Recruit'}"));
        QCOMPARE(runMuster(u"sweep - --vary catalogue.X-45.hits=1..2 --runs 10 --json"_s, plan)
                     .json()
                     .at("points")
                     .list()
                     .size(),
            2U);
    }

    void aLibraryEntryMayNameAWeaponByItsShortName()
    {
        Collection collection(m_folder.filePath(u"short.sqlite"_s));
        Document document(fullSquads(), game(), collection);
        collection.exchange("combine", {}, {{.kind = "npc", .name = "Marksman", .equipment = {{"primary", {"X-45"}}}}});
        QVERIFY(addEntry(document, "Marksman", {0}).empty());
        QVERIFY(document.plan().findEntry("X-45 Sniper Rifle"));
        const Collection reopened(m_folder.filePath(u"short.sqlite"_s));
        QCOMPARE(reopened.catalogue(game()).find("Marksman")->equipment.at("primary").at(0), "X-45 Sniper Rifle");
    }

    void onlyItemsAreGivenToPeople()
    {
        const Plan plan = squads("{'type': 'Worker'}, {'type': 'Battle Droid'}, {'type': 'Wampa'}", "");
        const auto takers = [&](const char* weapon) {
            QString found;
            for (Row row : plan.groups[0].units)
                found += game().loadout()->equip(plan, row, *catalogue().find(weapon)) ? toQt(row.type).left(2)
                                                                                       : QString();
            return found;
        };
        for (const char* item : {"A295", "Sword", "Stun Baton", "Neuronic Whip", "C-10"})
            QCOMPARE(takers(item), u"WoBa");
        for (const char* mounted : {"Light Blaster", "Heavy Orbital Turbolaser", "Buzz Saw", "Droid Blaster"})
            QCOMPARE(takers(mounted), u"Ba");
        for (const char* natural : {"Rancor Attack", "Huge Rock Throw"})
            QCOMPARE(takers(natural), u"Wa");
        QCOMPARE(takers("Claws"), u"BaWa");
    }

    void adviceTriesOnlyWhatCouldHelp()
    {
        const Plan plan = fullSquads();
        const ChangeList list = listChanges(advisorOf(plan), plan, Means(advisorOf(plan), plan), 800);
        QStringList changes;
        for (const Proposal& change : list.changes)
            changes << say(change.label());
        QCOMPARE(list.leftOut, 0U);
        for (const char* tried : {"A295 → A280", "Flak Jacket → Beskar Armour", "add Beskar Helmet", "add Riot Shield"})
            QVERIFY2(changes.contains(u"Rifleman: "_s + QString::fromUtf8(tried)), tried);
        // Out of reach, no better, not an item, and not of the game.
        for (const char* spared : {"Sword", "DL-44", "Hide Armour", "Heavy Blaster", "Rock Throw", "Stun Pistol"})
            QVERIFY2(changes.filter(QString::fromUtf8(spared)).isEmpty(), spared);
    }

    void aSavedPlanKeepsItsFiguresUntilItTakesUpTheNewOnes()
    {
        Collection collection(m_folder.filePath(u"saved.sqlite"_s));
        Document document(
            savedPlan(", {'type': 'Veteran', 'equipment': {'primary': 'X-45 Sniper Rifle'}}"), game(), collection);
        const Plan before = document.plan();
        QCOMPARE(before.entry("X-45").fields.at("firepower").number(), 50);
        VERIFY_CONTAINS(warningsOf(before), "this plan's Unarmed Strike deals nothing");

        std::vector<Discrepancy> outdated = discrepanciesOf(document);
        std::erase_if(outdated, std::not_fn(&Discrepancy::isOutdated));
        QCOMPARE(outdated.size(), 2U);
        VERIFY_CONTAINS(say(outdated[0].changes), "Name X-45 Sniper Rifle → X-45; Min damage 45 → 50");
        updatePlan(document, outdated);
        const Plan& plan = document.plan();
        QVERIFY(!plan.findEntry("X-45") && plan.row({0, 0}).equipment == plan.row({0, 2}).equipment);
        QCOMPARE(std::ranges::count(plan.catalogue, "X-45 Sniper Rifle", &Entry::name), 1);
        QCOMPARE(plan.entry("X-45 Sniper Rifle").fields.at("firepower").number(), 24);
        QCOMPARE(plan.entry("Unarmed Strike").fields.at("maxDamage").number(), 5);
        QCOMPARE(plan.entry("A295").fields.at("maxDamage").number(), 9);
        document.undoStack().undo();
        QVERIFY(document.plan() == before);
    }

    void aScriptTakesUpTheNewFigures()
    {
        const QString file = m_folder.filePath(u"saved.muster"_s);
        writeFile(file, writePlan(savedPlan()));
        const Run careful = runMuster(u"update "_s + file);
        const Plan plan = readPlan(careful.out, {}).plan;
        QCOMPARE(plan.entry(plan.row({0, 0}).equipment.at("primary").at(0)).fields.at("firepower").number(), 24);
        QCOMPARE(plan.entry("A295").fields.at("maxDamage").number(), 9);
        VERIFY_CONTAINS(careful.errors, "A295 was edited or imported");
        QCOMPARE(
            readPlan(runMuster(u"update --all "_s + file).out, {}).plan.entry("A295").fields.at("maxDamage").number(),
            7);
        VERIFY_CONTAINS(QString::fromUtf8(runMuster(u"update --csv "_s + file).out), "weapon,X-45,X-45 Sniper Rifle,");

        const Plan released = readPlan(
            runMuster(u"update "_s + QStringLiteral(MUSTER_TEST_DATA "/released/0.1/combine.muster")).out, {})
                                  .plan;
        for (const Entry& entry : released.catalogue)
            QVERIFY2(entry == *catalogue().find(entry.name), entry.name.c_str());
    }
};

MUSTER_SUITE(CombineCatalogueTest)

} // namespace muster::testing

#include "combine_catalogue_test.moc"
