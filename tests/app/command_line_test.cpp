// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The keys and exit codes here are promised to scripts.
class CommandLineTest : public QObject
{
    Q_OBJECT

    static QByteArray drill()
    {
        return writePlan(
            squads("{'type': 'Veteran', 'count': 4}", "{'type': 'Recruit', 'count': 5, 'name': '=<b>R&D</b>'}"));
    }

    static QStringList missing(const Value& value, const std::vector<const char*>& keys)
    {
        QStringList absent;
        for (const char* key : keys) {
            if (!value.fields().find(key))
                absent << QString::fromUtf8(key);
        }
        return absent;
    }

    QTemporaryDir m_folder;

private slots:
    void aTargetThatDoesNotPayGetsTheCheapestWin()
    {
        // The example's own fleet is in its hangar and wins, so the force that is picked can do no worse.
        const auto profitAtOrchard = [](const QString& options) {
            const Value targets
                = readJson(runMuster(u"targets example:ogame-evening --json "_s + options).out, {}).at("targets");
            const auto orchard = std::ranges::find_if(
                targets.list(), [](const Value& target) { return target.at("name").word().starts_with("Orchard"); });
            return orchard->at("figures").fields().find("profit.attacker")->at("mean").number();
        };
        QVERIFY(profitAtOrchard({}) < 0);
        QVERIFY(profitAtOrchard(u"--pick"_s) > profitAtOrchard({}));
    }

    void theManPageNamesEveryCommand()
    {
        const QString page
            = QString::fromUtf8(readFile(QStringLiteral(MUSTER_TEST_DATA "/../../resources/packaging/muster.1.in")));
        for (const Command& command : allCommands())
            QVERIFY2(page.contains(QRegularExpression(uR"(\.TP\n\.B[IR]? %1\b)"_s.arg(command.name))),
                qUtf8Printable(command.name));
    }

    void odds()
    {
        const Run run = runMuster(u"odds - --json"_s, drill());
        const Value odds = run.json();
        QCOMPARE(run.errors, QString());
        QCOMPARE(
            missing(odds, {"runs", "exact", "outcomeDetails.bothOut.p", "outcomes.draw.low", "rounds.sd", "figures"}),
            QStringList());
        QCOMPARE(
            missing(odds.at("units").list().at(1), {"group", "row", "type", "count", "survivors.mean", "survivors.sd"}),
            QStringList());
        QCOMPARE(missing(odds.at("assumptions").list().at(0), {"id", "text", "setting"}), QStringList());
        VERIFY_NEAR(odds.at("outcomes.attacker.p").number(), 0.171, 0.006);
        VERIFY_NEAR(odds.at("outcomes.defender.p").number(), 0.570, 0.006);
        QCOMPARE(runMuster(u"odds - --json --threads 1"_s, drill()).out, run.out);
        QVERIFY(runMuster(u"odds - --json --seed 18446744073709551615"_s, drill()).out != run.out);
        QCOMPARE(runMuster(u"odds - --json --runs 7"_s, drill()).json().at("runs").number(), 7);
        VERIFY_CONTAINS(QString::fromUtf8(runMuster(u"odds -"_s, drill()).out), "Both sides out");
        VERIFY_CONTAINS(QString::fromUtf8(runMuster(u"odds - --csv"_s, drill()).out), "\noutcomes,attacker,0.1");
    }

    void advice()
    {
        const Value solved = runMuster(u"solve - --win 0.8 --using veteran --stock Veteran=9 --json"_s, drill()).json();
        const Value best = solved.at("options").list().at(0);
        QCOMPARE(missing(best, {"cost", "win.p", "win.low", "win.high", "plan.groups"}), QStringList());
        const QString solvedPath = m_folder.filePath(u"solved.muster"_s);
        writeFile(solvedPath, writeJson(best.at("plan")));
        const double win = runMuster(u"odds --json "_s + solvedPath).json().at("outcomes.attacker.p").number();
        QVERIFY(win >= 0.8);
        const Run hopeless = runMuster(u"solve - --stock Veteran=1 --json"_s, drill());
        QCOMPARE(hopeless.json().at("status").word(), "impossible");
        QCOMPARE(hopeless.code, 0);

        const Value gap = runMuster(u"compare - --json "_s + solvedPath, drill()).json().at("difference");
        VERIFY_NEAR(gap.at("p").number(), win - 0.171, 0.012);
        QVERIFY(gap.at("high").number() - gap.at("low").number() <= 0.01);

        const Value swept = runMuster(u"sweep - --vary settings.range=5..8 --json"_s, drill()).json();
        QCOMPARE(swept.at("points").list().size(), 4U);
        QCOMPARE(swept.at("points").list()[2].at("value").number(), 7);
        VERIFY_NEAR(swept.at("points").list()[2].at("outcomes.attacker.p").number(), 0.171, 0.02);
        VERIFY_CONTAINS(
            QString::fromUtf8(runMuster(u"sweep - --runs 9 --csv"_s, drill()).out), "value,outcomes.attacker.p,");
        QCOMPARE(missing(runMuster(u"advise - --effort 0.05 --json"_s, drill()).json().at("changes").list().at(0),
                     {"text", "gain.low", "cost", "byGain.tied"}),
            QStringList());
        QCOMPARE(missing(runMuster(u"turns - --json"_s, drill()).json().at("points").list().at(0), {"round", "win.p"}),
            QStringList());

        for (const auto& [words, remedy] : {std::pair(u"solve - --using Vetran"_s, "“Veteran”"),
                 {u"solve - --win 90"_s, "--win"}, {u"solve - --stock Veteran"_s, "NAME=COUNT"},
                 {u"sweep - --vary settings.rage=1..2"_s, "“settings.range”"},
                 {u"sweep - --vary range=1-2"_s, "FROM..TO"}, {u"sweep - --vary range=0..9999"_s, "settings.range"}}) {
            const Run refused = runMuster(words, drill());
            QCOMPARE(refused.code, 2);
            VERIFY_CONTAINS(refused.errors, remedy);
        }
    }

    void tableAndCurve()
    {
        const Value row = runMuster(u"table - --json"_s, drill()).json().at("rows").list().at(0);
        const Value series = runMuster(u"curve - --json"_s, drill()).json().at("series").list().at(0);
        for (const Value& named : {row, series})
            QCOMPARE(missing(named,
                         {"group", "row", "unit", "weapon", "slot", "targetGroup", "targetRow", "target", "condition"}),
                QStringList());
        VERIFY_NEAR(row.at("hitChance").number(), 0.92, 0.0001);
        VERIFY_NEAR(row.at("damagePerHit").number(), 12.593, 0.0005);
        VERIFY_NEAR(row.at("damagePerRound").number(), 34.754, 0.0005);
        QCOMPARE(series.at("quantity").word(), "hitChance");
        QCOMPARE(series.at("points").list().at(20).list().at(0).number(), 20);
        VERIFY_NEAR(series.at("points").list().at(12).list().at(1).number(), 0.4692, 0.00005);
        for (const QString& command : {u"table"_s, u"curve"_s})
            VERIFY_CONTAINS(QString::fromUtf8(runMuster(command + u" - --csv"_s, drill()).out), ",'=<b>R&D</b>,");
    }

    void replayIsTheTrial()
    {
        const Value replay = runMuster(u"replay - --json --seed 5 --trial 0"_s, drill()).json();
        const Value odds = runMuster(u"odds - --json --seed 5 --runs 1"_s, drill()).json();
        QCOMPARE(odds.at("outcomes").at(replay.at("outcome").word()).at("p").number(), 1);
        QCOMPARE(replay.at("units").list().at(1).at("survivors").number(),
            odds.at("units").list().at(1).at("survivors.mean").number());
        QCOMPARE(missing(replay.at("events").list().at(0), {"round", "kind", "text"}), QStringList());
    }

    void rowsOfOneNameSayWhoseTheyAre()
    {
        const QString odds = QString::fromUtf8(runMuster(u"odds example:planets4-borg --runs 10"_s).out);
        VERIFY_CONTAINS(odds, "Troops (Landing), of 24,000");
        VERIFY_CONTAINS(odds, "Troops (Old Colony), of 5,000");
        VERIFY_CONTAINS(odds, "Troops, of 2,700");
    }

    void examples()
    {
        const Value games = runMuster(u"games --json"_s).json();
        QCOMPARE(games.at("games").list().at(0).at("id").word(), "combine");
        for (const Value& game : games.at("games").list()) {
            QVERIFY(game.at("examples").list().size() >= 2);
            for (const Value& example : game.at("examples").list()) {
                const QString name = QString::fromStdString(example.word());
                const Run direct = runMuster(u"odds example:%1 --runs 20 --json"_s.arg(name));
                QCOMPARE(direct.code, 0);
                QCOMPARE(runMuster(u"odds - --runs 20 --json"_s, runMuster(u"example "_s + name).out).out, direct.out);
            }
        }
    }

    void library()
    {
        QCOMPARE(runMuster(u"library add - --tag raid"_s, drill()).code, 0);
        QCOMPARE(runMuster(u"library list --json --search raid"_s).json().at("plans").list().at(0).at("name").word(),
            "Drill");
        QVERIFY(readPlan(runMuster(u"library export drill"_s).out, {}).plan == readPlan(drill(), {}).plan);
        QVERIFY(runMuster(u"library list --json --library "_s + m_folder.filePath(u"other.db"_s)).json().at("plans")
            == Value(Value::List()));
        VERIFY_CONTAINS(runMuster(u"library export Dril"_s).errors, "Did you mean “Drill”?");
    }

    void exitCodes()
    {
        for (const char* words :
            {"odds", "odds missing.muster", "odds - extra", "odds - --runs 0", "odds - --runs 5 --precision 0.1",
                "odds - --json --csv", "odds - --seed -1", "odds - --brief", "oods -", "--nonsense",
                "replay - --trial x", "report -", "report - -o a.doc", "example none", "library burn"}) {
            const Run run = runMuster(QString::fromUtf8(words), drill());
            QVERIFY2(run.code == 2 && run.out.isEmpty() && !run.errors.isEmpty(), words);
        }
        VERIFY_CONTAINS(
            runMuster(u"odds -"_s, writePlan(squads("{'type': 'Veteran'}", ""))).errors, "There are no defenders");
        QCOMPARE(runMuster(u"report - --runs 9 -o "_s + m_folder.filePath(u"no/folder.txt"_s), drill()).code, 1);
        QCOMPARE(runMuster({}).code, 1);
        VERIFY_CONTAINS(QString::fromUtf8(runMuster(u"--help"_s).out), "replay PLAN");
        QVERIFY(runMuster(u"--version"_s).out.startsWith("Muster "));
    }
};

MUSTER_SUITE(CommandLineTest)

} // namespace muster::testing

#include "command_line_test.moc"
