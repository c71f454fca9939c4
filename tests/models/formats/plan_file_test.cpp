// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "models/presentation/table.h"
#include "models/text/failure.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace Qt::StringLiterals;

#include <QStringEncoder>

namespace muster::testing {

class PlanFileTest : public QObject
{
    Q_OBJECT

    static QByteArray withRow(const std::string& row, const std::string& more = {})
    {
        return jsonFrom("{'game': 'combine', " + more + "'groups': [{'name': 'Café', 'side': 'attacker', 'units': ["
            + row + "]}]}");
    }

private slots:
    void aPlanIsNotOverwrittenUnderAnotherSpelling()
    {
        const QTemporaryDir folder;
        const QByteArray plan = jsonFrom("{'game': 'combine'}");
        writeFile(folder.filePath(u"épée.muster"_s), plan);
        runMuster(
            u"update \"%1\" -o \"%2\""_s.arg(folder.filePath(u"épée.muster"_s), folder.filePath(u"ÉPÉE.muster"_s)));
        QCOMPARE(readFile(folder.filePath(u"épée.muster"_s)), plan);
    }

    void savingLosesNothing()
    {
        QVERIFY(rc::check([] {
            const Plan plan = arbitrarySquads();
            const OpenedPlan again = readPlan(writePlan(plan), "saved");
            RC_ASSERT(again.warnings.empty());
            RC_ASSERT(static_cast<bool>(again.plan == plan));
        }));
    }

    void savingWritesOutSettingsIdsAndEntries()
    {
        const QString saved = QString::fromUtf8(writePlan(readPlan(withRow("{'type': 'Battle Droid'}"), {}).plan));
        for (const char* part : {R"("fallenUnits": "fire")", R"("rulesRevision": "Year 24 Day 357")", R"("id": "r1")",
                 R"("name": "Light Blaster")", R"("estimated": [)"})
            VERIFY_CONTAINS(saved, part);
    }

    void aPlansOwnEntryHidesTheBuiltInOne()
    {
        const Plan plan = readPlan(withRow("{'type': 'Battle Droid'}",
                                       "'catalogue': [{'kind': 'weapon', 'name': 'light blaster', 'maxDamage': 77}],"),
            {})
                              .plan;
        QCOMPARE(plan.catalogue.size(), 2U);
        QCOMPARE(
            plan.entry(plan.equipmentOf(plan.row({0, 0}))["builtIn"].front()).fields.find("maxDamage")->number(), 77);
    }

    void unknownKeysWarnAndSurvive()
    {
        const OpenedPlan opened = readPlan(
            withRow("{'type': 'Rifleman', 'dodgee': 4}", "'nmae': [1, {'a.b': null}], 'settings': {'rnage': 3},"),
            "a.muster");
        QStringList warnings;
        for (const Problem& warning : opened.warnings)
            warnings << say(describeInFile(warning, opened.plan, opened.source));
        QCOMPARE(warnings.size(), 3);
        for (const char* part :
            {"Did you mean “name”?", "settings.rnage", "Did you mean “range”?", "Did you mean “dodge”?"})
            VERIFY_CONTAINS(warnings.join(u'\n'), part);
        for (const char* part : {R"("nmae": [1, {"a.b": null}])", R"("rnage": 3)", R"("dodgee": 4)"})
            VERIFY_CONTAINS(QString::fromUtf8(writePlan(opened.plan)), part);
    }

    void badInputNamesPlaceAndRemedy_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* name, const QByteArray& file, const char* message) {
            QTest::newRow(name) << file << QByteArray(message);
        };
        add("skill", withRow("{'type': 'Rifleman', 'dodge': 9}"),
            "a.muster: groups.0.units.0.dodge (Café, Rifleman): Dodge cannot be 9. Use a whole number from 0 to 5.");
        add("type", withRow("{'type': 'Riflemen'}"),
            "groups.0.units.0.type (Café, Riflemen): The catalogue has no “Riflemen”. Did you mean “Rifleman”?");
        add("weapon", withRow("{'type': 'Rifleman', 'equipment': {'primary': ['A296']}}"), "Did you mean “A295”?");
        add("slot", withRow("{'type': 'Rifleman', 'equipment': {'head': ['A295']}}"), "cannot go here");
        add("negative count", withRow("{'type': 'Rifleman', 'count': -1}"), "from 0 to 1,000");
        add("half a unit", withRow("{'type': 'Rifleman', 'count': 1.5}"), "units.0.count");
        add("huge count", withRow("{'type': 'Rifleman', 'count': 1e300}"), "units.0.count");
        add("no type", withRow("{}"), "“type” is missing");
        add("row", withRow("3"), "groups.0.units.0: This cannot be 3");
        add("minimum", withRow("", "'catalogue': [{'kind': 'weapon', 'name': 'X', 'minDamage': 9, 'maxDamage': 3}],"),
            "catalogue.0.minDamage (X): The minimum damage, 9, is above");
        add("damage type", withRow("", "'catalogue': [{'kind': 'weapon', 'name': 'X', 'damageType': 'Enrgy (P)'}],"),
            "Did you mean “Energy (P)”?");
        add("kind", withRow("", "'catalogue': [{'kind': 'wepon', 'name': 'X'}],"), "Did you mean “weapon”?");
        add("twins", withRow("", "'catalogue': [{'kind': 'npc', 'name': 'X'}, {'kind': 'npc', 'name': 'x'}],"),
            "Two entries have this name");
        add("ambiguous", withRow("{'type': 'Rifleman', 'armour': '1,250'}"), "could group thousands");
        add("side", jsonFrom("{'game': 'combine', 'groups': [{'side': 'left'}]}"), "Use one of: attacker, defender.");
        add("game", jsonFrom("{'game': 'chess'}"), "a.muster: game: There is no game “chess”. Use one of: combine");
        add("format", jsonFrom("{'format': 2, 'game': 'combine'}"), "newer Muster");
        add("syntax", jsonFrom("{\r\n'game': 'combine'\r\n'name': 1}"), "a.muster: line 3, column 1");
        add("backslash", jsonFrom("{'name': 'C:\\Plans'}"), "a.muster: line 1, column 13");
        add("deep", QByteArray(100'000, '['), "limit of 64 levels");
        add("empty", " ", "is empty");
    }

    void badInputNamesPlaceAndRemedy()
    {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, message);
        VERIFY_CONTAINS(refusalOf([&] { readPlan(file, "a.muster"); }), message);
    }

    void notesAreSkippedAndARepeatedKeyIsKept()
    {
        const Value read
            = readJson(jsonFrom("  # a note\n{'b': [-1.5e3, '# //',], // more\n 'a': 1, /* and */ 'a': 2,}"), {});
        QCOMPARE(writeJsonLine(read), jsonFrom("{'a': 1, 'a ': 2, 'b': [-1500, '# //']}"));
    }

    void aPlanFromNotepadReadsLikeACleanOne()
    {
        const QByteArray clean = withRow(
            "{'type': 'Rifleman', 'count': 3, 'armour': 2.5, 'forceAware': true, 'equipment': {'primary': ['A295']}}");
        const Plan expected = readPlan(clean, {}).plan;
        const QString text = QString::fromUtf8(clean).replace(u", "_s, u",\r\n"_s);
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag)(text));
        };
        for (const QByteArray& file :
            {encoded(QStringConverter::Utf8, QStringConverter::Flag::WriteBom),
                encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom),
                encoded(QStringConverter::Utf16BE, QStringConverter::Flag::Default), text.toLatin1(),
                withRow(
                    "{'Type': ' rifleman ', 'COUNT': '3', 'Armour': '2,5', 'force_aware': 'Yes', 'dodge': null, 'equipment': {'Primary': '12:179',},},")})
            QVERIFY2(readPlan(file, {}).plan == expected, file.constData());
    }

    void aPlanIsKnownBehindNotesOrInAFence()
    {
        const QByteArray clean = writePlan(fullSquads());
        for (const QByteArray& text : QByteArrayList{"// mine\n\n" + clean, "```json\n" + clean + "```"}) {
            QVERIFY(readIfPlan(text, {}));
            QVERIFY(readPlan(text, {}).plan == fullSquads());
        }
    }

    void builtInEntriesAreSound()
    {
        for (const Game* game : allGames()) {
            std::vector<Entry> entries = builtInCatalogue(*game).entries();
            QVERIFY(conformEntries(entries, *game, {}).empty());
            QVERIFY(entries == builtInCatalogue(*game).entries());
            for (const Example& example : examplesOf(*game))
                QVERIFY2(openExample(example.name).warnings.empty(), example.name.c_str());
        }
    }

    void onlyKnownFiguresGoUnmarked()
    {
        const Entry& rifle = *builtInCatalogue(gameNamed("combine")).find("A295");
        QVERIFY(rifle.estimated == std::vector<std::string>{"cost"});
        const Plan plan = fullSquads();
        const std::vector<Assumption> assumptions = allAssumptions(plan, gameOf(plan));
        QCOMPARE(std::ranges::count(assumptions, "estimate:Rifleman", &Assumption::id), 1);
        QCOMPARE(std::ranges::count(assumptions, "estimate:A295", &Assumption::id), 0);
        QCOMPARE(say(assumptions.back().text), u"Only the price is an estimate for: Flak Jacket, A295."_s);
    }

    void aFailedSaveSaysSo()
    {
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(Failure, writeFile(folder.filePath(u"missing/plan.muster"_s), "x"));
        VERIFY_CONTAINS(refusalOf([&] { readFile(folder.path()); }), "is a folder");
    }

    void csvKeepsTextAsText()
    {
        const Table table{.columns = {{{}, std::string("a,b")}, {{}, std::string("n")}},
            .rows = {{{std::string("=SUM(1)"), plain(-1234.5)}}, {{std::string("say \"hi\""), percent(0.25)}}}};
        QCOMPARE(csvOf(table), "\"a,b\",n\n'=SUM(1),-1234.5\n\"say \"\"hi\"\"\",0.25\n");
    }
};

MUSTER_SUITE(PlanFileTest)

} // namespace muster::testing

#include "plan_file_test.moc"
