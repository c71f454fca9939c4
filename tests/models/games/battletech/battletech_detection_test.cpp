// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/decoding.h"
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/battletech/rules/detection.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class BattletechDetectionTest : public QObject
{
    Q_OBJECT

    /// What the rules give for one line of the vectors, which come from LowVisibility's own tests and README.
    static double computed(const QString& quantity, const QMap<QString, QString>& inputs)
    {
        using namespace battletech;
        const auto number = [&](const char* key) { return inputs.value(QString::fromUtf8(key)).toDouble(); };
        Rules rules{.detection = Detection::LowVisibility};
        UnitStatus observer;
        UnitStatus target;
        for (const auto& [key, statistic] : {std::pair{u"stealth"_s, Statistic::Stealth},
                 {u"mimetic"_s, Statistic::Mimetic}, {u"narc"_s, Statistic::Narc}, {u"tag"_s, Statistic::Tag},
                 {u"shield"_s, Statistic::EcmShield}, {u"ping"_s, Statistic::ProbePing},
                 {u"zoom_attack"_s, Statistic::ZoomAttack}, {u"heat_vision"_s, Statistic::HeatVision}}) {
            if (inputs.contains(key))
                target.stats.apply(
                    {.statistic = statistic, .figures = figuresIn(statistic, inputs[key].toStdString()).value()});
        }
        target.isShutDown = inputs.contains(u"shutdown_factor"_s);
        target.moved = number("moved_m");
        observer.stats[Statistic::ProbeCarrier] = number("probe");
        observer.pilot.tactics = std::max(1, static_cast<int>(number("tactics")));
        observer.pilot.abilities[ordinal(Ability::SensorLock)] = number("abilities") >= 1;
        observer.pilot.abilities[ordinal(Ability::MasterTactician)] = number("abilities") >= 2;
        if (quantity == u"detection_range_m") {
            rules.mod.sensors[0] = number("range_m");
            target.stats[Statistic::Signature] = number("factor");
        } else if (quantity == u"map_vision_m") {
            rules.weather = Weather::Rain;
            rules.mod.sight[0] = number("light_m");
            rules.mod.weather[0] = number("weather");
        }
        const double distance = number("distance_m");
        const Sighting found = sightingOf(rules, observer, target, {distance}, false);
        const Interference& interference = found.interference;
        const QMap<QString, double> answers{{u"signature"_s, found.signature}, {u"visibility"_s, found.visibility},
            {u"stealth_signature_mod"_s, -interference.stealthCut}, {u"stealth_details_mod"_s, -found.score.stealth},
            {u"stealth_attack_mod"_s,
                stealthModifier(
                    target.stats.stealth.value_or(Stealth()), {60, 120, 240}, distance, interference.probe)},
            {u"mimetic_attack_mod"_s, interference.mimeticAttack}, {u"mimetic_charges"_s, interference.charges},
            {u"detection_range_m"_s, sensorReach(rules, observer, found, 0)}, {u"map_vision_m"_s, found.spot},
            {u"narc_details_mod"_s, found.score.narc},
            {u"narc_attack_mod"_s, -sensorTermsOf(rules.mod, observer, target, interference).narc},
            {u"sensor_range_multiplier"_s, sensorRange(rules, observer, static_cast<int>(number("check"))) / 360},
            {u"tactics_mod"_s, found.score.tactics},
            {u"heat_vision_mod"_s,
                heatModifier(target.stats.heatVision.value_or(HeatVision()), number("target_heat"), distance)},
            {u"zoom_mod"_s, zoomModifier(target.stats.zoom.value_or(Zoom()), distance)}};
        return answers.value(quantity, 1e9);
    }

    /// The chance, in 36ths, that one Post finds another at night.
    static double found(
        const std::string& observer, const std::string& target, int hexes, const std::string& settings = {})
    {
        const Plan plan
            = lances(post(observer), post(target), "'detection': 'book', 'book': {'sight': [0, 0, 0]}" + settings);
        return std::round(36e6 * curveAt(plan, "detection", hexes * 30)) / 1e6;
    }

    static Plan modded(const std::string& observer, const std::string& target, const std::string& settings = {})
    {
        return lances(observer, target, "'detection': 'lowvisibility'" + settings);
    }

    static double firstHitChance(const Plan& plan, std::string_view measure = "hitChance")
    {
        return measureOf(gameOf(plan).views(plan)->damageTable({}), 0, measure);
    }

private slots:
    void vectors_data()
    {
        QTest::addColumn<QStringList>("cells");
        const QStringList lines
            = tidied(QString::fromUtf8(readFile(QStringLiteral(MUSTER_TEST_DATA "/battletech-vectors.csv"))))
                  .trimmed()
                  .split(u'\n')
                  .mid(1);
        QCOMPARE(lines.size(), 125);
        for (const QString& line : lines)
            QTest::newRow(qPrintable(line.section(u',', 0, 0))) << line.split(u',');
    }

    void vectors()
    {
        QFETCH(QStringList, cells);
        QMap<QString, QString> inputs;
        for (const QString& input : cells[2].split(u';', Qt::SkipEmptyParts))
            inputs[input.section(u'=', 0, 0)] = input.section(u'=', 1);
        VERIFY_NEAR(computed(cells[1], inputs), cells[3].toDouble(), 0.001);
    }

    void vanillaSightAndSensors()
    {
        const Plan ranging = lances(post("'Rangefinder +'"), post(""));
        QCOMPARE(curveAt(ranging, "information", 350), 4);
        QCOMPARE(curveAt(ranging, "information", 351), 1);
        QCOMPARE(curveAt(ranging, "detection", 400), 1);
        QCOMPARE(curveAt(ranging, "detection", 401), 0);
        VERIFY_CONTAINS(say(Text::join(gameOf(ranging).views(ranging)->charts({})[0].findings)),
            "You see them first, at 350 m; they see you at 300 m.");

        const auto edgeIs
            = [](const std::string& observer, const std::string& target, const std::string& settings, double edge) {
                  const Plan plan = lances(post("", "'spotter': 0" + observer), post("", target), settings);
                  return curveAt(plan, "detection", edge) == 1 && curveAt(plan, "detection", edge + 1) == 0;
              };
        QVERIFY(edgeIs("", "'stance': 'shutDown'", "", 200));
        QVERIFY(edgeIs("", "'stance': ['shutDown', 'tracked']", "", 250));
        QVERIFY(edgeIs("", "", "'sensorPreset': 'notes'", 500));
        QVERIFY(edgeIs(
            ", 'sensors': 1.5, 'effects': ['SensorDistanceAbsolute Float_Add 20']", "'signature': -0.25", "", 465));
    }

    void vanillaBlipsImproveWithTactics()
    {
        for (const auto& [tactics, level] : {std::pair(3, 1), {4, 2}, {6, 2}, {7, 3}})
            QCOMPARE(curveAt(lances(post("", "'tactics': " + std::to_string(tactics)), post("")), "information", 380),
                level);
    }

    void theTargetsAbsoluteIsAFactorAndAFallenObserverLosesItsGear()
    {
        const std::string target = post("", "'effects': ['SpottingVisibilityAbsolute Float_Add -0.5']");
        QCOMPARE(curveAt(lances(post("'Rangefinder + +'"), target), "information", 200), 4);
        QCOMPARE(curveAt(lances(post("'Rangefinder + +'"), target), "information", 201), 1);
        const Plan prone = lances(post("'Rangefinder + +'", "'stance': 'prone'"), post(""));
        QCOMPARE(curveAt(prone, "information", 75), 4);
        QCOMPARE(curveAt(prone, "information", 76), 1);
    }

    void coverCountsTwiceForSight()
    {
        // The target stands 40 m inside a wood, and so is seen at 300 − 40.
        const Plan plan = lances(post(""), post(""), "'range': 600, 'patches': ['forest 300 0 40']");
        QCOMPARE(curveAt(plan, "information", 260), 4);
        QCOMPARE(curveAt(plan, "information", 261), 1);
    }

    void aShotNeedsSomeoneWhoSees()
    {
        const std::string sniper = post("'PPC'", "'gunnery': 4, 'position': [0, 0]");
        const std::string target = post("", "'position': [380, 0]");
        const Plan alone = lances(sniper, target);
        QCOMPARE(firstHitChance(alone), 0);
        QCOMPARE(firstHitChance(alone, "spottedHitChance"), 0.65);
        const std::unique_ptr<Views> views = gameOf(alone).views(alone);
        const std::vector<Chart> charts = views->charts({});
        const Chart& hits = *std::ranges::find_if(
            charts, [](const Chart& chart) { return chart.series.at(0).quantity == "hitChance"; });
        VERIFY_CONTAINS(say(views->explainPoint(hits, 0, 380).steps.back().working), "a blip is not enough");
        QCOMPARE(firstHitChance(lances(sniper + "," + post("", "'position': [80, 0]"), target)), 0.65);
        QCOMPARE(firstHitChance(lances(sniper + "," + post("", "'position': [79, 0]"), target)), 0);
    }

    void bookSight()
    {
        const auto seesTo = [](const std::string& target, const std::string& settings, double edge) {
            const Plan plan = lances(post(""), post(target), "'detection': 'book', " + settings);
            return curveAt(plan, "information", edge) == 4 && curveAt(plan, "information", edge + 1) < 1;
        };
        QVERIFY(seesTo("", "'light': 'day'", 1800));
        QVERIFY(seesTo("", "'light': 'twilight'", 450));
        QVERIFY(seesTo("", "'light': 'twilight', 'weather': 'rain'", 300));
        QVERIFY(seesTo("", "'light': 'night', 'weather': 'smoke'", 150));
        QVERIFY(seesTo("'Chameleon LPS'", "'light': 'twilight'", 210));
        QVERIFY(seesTo("'Void signature system', 'Guardian ECM'", "'light': 'twilight'", 90));
        QVERIFY(seesTo("'Void signature system'", "'light': 'twilight'", 450));
    }

    void bookBands()
    {
        const std::string beagle = "'Beagle Active Probe'";
        const std::string inclusive = ", 'inclusiveBands': true";
        QCOMPARE(found(beagle, "", 10), 11);
        QCOMPARE(found(beagle, "", 10, inclusive), 26);
        QCOMPARE(found(beagle, "'Guardian ECM'", 10), 5);
        QCOMPARE(found(beagle, "'Guardian ECM'", 10, inclusive), 6);
        QCOMPARE(found(beagle, "'Guardian ECM'", 10, ", 'ecmAtTarget': false"), 11);
        QCOMPARE(found(beagle, "'Guardian ECM'", 6, ", 'ecmAtTarget': false"), 5);
        for (const auto& [hexes, expected] : {std::pair(8, 11), {9, 9}, {16, 9}, {17, 6}, {24, 6}, {25, 0}})
            QCOMPARE(found("", "", hexes), expected);
    }

    void bookPresets()
    {
        const std::string tables = ", 'bookPreset': 'tables'";
        QCOMPARE(found("'Light Active Probe'", "", 11), 11);
        QCOMPARE(found("'Light Active Probe'", "", 11, tables), 9);
        QCOMPARE(found("'Watchdog'", "", 15), 11);
        QCOMPARE(found("'Watchdog'", "", 19, tables), 6);
        QCOMPARE(found("'Nova CEWS'", "'Angel ECM'", 16), 11);
        // +3: a 4 or a 5. And +5: a 2 or a 3.
        QCOMPARE(found("'Nova CEWS'", "'Nova CEWS'", 16), 7);
        QCOMPARE(found("'Nova CEWS'", "'Angel ECM'", 9, tables), 3);
    }

    void bookConcealment()
    {
        const std::string hound = "'Bloodhound Active Probe'";
        // +1, and no bubble: a 6 or a 7. Without its ECM the armor does nothing, which the wearer's own roll shows too.
        QCOMPARE(found(hound, "'Stealth armor', 'Guardian ECM'", 10), 11);
        QCOMPARE(found("", "'Stealth armor', 'Guardian ECM'", 8), 5);
        QCOMPARE(found("", "'Stealth armor'", 8), 11);
        QCOMPARE(found("'Stealth armor', 'Guardian ECM'", "", 8), 3);
        // +3 and +1 add up to a 3 or a 4; +4 and +2 to a 2.
        QCOMPARE(found(hound, "'Null signature system', 'Chameleon LPS'", 10), 5);
        QCOMPARE(found(hound, "'Void signature system', 'Guardian ECM'", 10), 1);
    }

    void strictProbes()
    {
        const std::string strict = ", 'probes': 'strict'";
        const std::string hound = "'Bloodhound Active Probe'";
        QCOMPARE(found("'Beagle Active Probe'", "", 4, strict), 36);
        QCOMPARE(found("'Beagle Active Probe'", "", 5, strict), 11);
        QCOMPARE(found("'Beagle Active Probe'", "'Guardian ECM'", 4, strict), 0);
        QCOMPARE(found(hound, "'Guardian ECM'", 8, strict), 36);
        QCOMPARE(found(hound, "'Null signature system'", 8, strict), 36);
        QCOMPARE(found(hound, "'Angel ECM'", 8, strict), 7);
        QCOMPARE(found(hound, "'Nova CEWS'", 8, strict), 0);
        QCOMPARE(found("'Nova CEWS'", "'Angel ECM'", 3, strict), 36);
    }

    void aProbeNeverLowersDetection()
    {
        const auto chance = [](const std::string& probe, double metres) {
            return curveAt(lances(post(probe), post(""), "'detection': 'book', 'light': 'night'"), "detection", metres);
        };
        const std::string prototype = "'Prototype EW equipment (Raven)'";
        VERIFY_NEAR(chance("", 300), 9.0 / 36, 1e-9);
        VERIFY_NEAR(chance(prototype, 300), 11.0 / 36, 1e-9);
        for (const double metres : {180, 240, 390, 480, 600, 720})
            QVERIFY(chance(prototype, metres) >= chance("", metres));
    }

    void theSensorsTabGoesByWhereUnitsStand()
    {
        const auto finding = [](const std::string& patches) {
            const Plan plan = lances(post("", "'position': [0, 0]"), post("", "'position': [280, 0]"),
                "'range': 600, 'patches': [" + patches + "]");
            return say(gameOf(plan).views(plan)->briefing(0, {}).tables.at(0).rows.at(0).cells.back());
        };
        QVERIFY2(finding("").startsWith(u"280") && finding("").contains(u"seen"), qUtf8Printable(finding("")));
        QVERIFY2(!finding("'forest 140 0 60'").contains(u"seen"), qUtf8Printable(finding("'forest 140 0 60'")));
    }

    void theSensorTableIsTheBooks()
    {
        const Plan plan = lances(post(""), post(""), "'detection': 'book', 'bookPreset': 'tables'");
        const Table table = gameOf(plan).views(plan)->referenceTables().at(0);
        QStringList rows;
        for (const TableRow& row : table.rows) {
            QString line = say(row.cells[1]).section(u' ', 0, 0);
            for (const int column : {2, 3, 5, 6, 7, 8})
                line += u' ' + say(row.cells[column]).section(u':', 0, 0).remove(u'+');
            rows << line;
        }
        QCOMPARE(rows.join(u'|'),
            u"180 6 7 5 7 7 3|240 5 6 4 6 7 2|330 4 5 3 5 6 0|270 5 6 4 6 6 0|360 4 5 3 5 6 0|450 4 5 3 5 5 0|270 4 5 3 5 6 0|480 2 3 1 3 4 1|270 4 5 3 5 6 0"_s);
    }

    void theModsWorkedShot()
    {
        const auto plan = [](const std::string& check, const std::string& more = {}) {
            return modded(
                post("'PPC'", "'gunnery': 5, 'tactics': 6, 'effects': ['LV_PROBE_CARRIER Int_Add 1']" + check),
                post("", "'effects': ['LV_ECM_SHIELD Int_Add 2', 'LV_STEALTH Set 0.20_4_1_2_3']"),
                ", 'light': 'twilight', 'weather': 'rain', 'range': 370" + more);
        };
        const Plan good = plan(", 'check': 2");
        QCOMPARE(firstHitChance(good), 0.35);
        QCOMPARE(curveAt(good, "information", 385), 1);
        QCOMPARE(curveAt(good, "detection", 386), 0);
        const Plan poor = plan(", 'check': 1");
        QCOMPARE(curveAt(poor, "detection", 264), 1);
        QCOMPARE(curveAt(poor, "detection", 265), 0);
        QCOMPARE(firstHitChance(poor), 0);
        QCOMPARE(firstHitChance(plan(", 'check': 1", ", 'spotter': true")), 0.2);
        VERIFY_NEAR(curveAt(plan(""), "detection", 370), 0.1587, 0.00005);
        VERIFY_NEAR(firstHitChance(plan("")), 0.1587 * 0.35, 0.00005);
        VERIFY_NEAR(firstHitChance(plan("", ", 'spotter': true")), 0.1587 * 0.35 + 0.8413 * 0.2, 0.00005);

        QStringList working;
        for (const Step& step : gameOf(good).views(good)->explainCell(0, 2).steps)
            working << say(step.what) + u' ' + say(step.result).replace(QChar::Nbsp, u' ');
        QCOMPARE(working.join(u'|'),
            u"Base chance 87.5 %|Long range +4|No visuals +5|Target's ECM shield +1|Target's stealth +1|All modifiers +11|To hit 35 %"_s);
    }

    void theModsCheck()
    {
        for (const auto& [tactics, expected] : {std::pair(1, 0.5), {4, 0.7475}, {10, 0.9522}}) {
            const Plan plan = modded(post("", "'tactics': " + std::to_string(tactics)), post(""),
                ", 'light': 'night', 'weather': 'heavyFog'");
            VERIFY_NEAR(curveAt(plan, "detection", 150), expected, 0.00005);
            QCOMPARE(curveAt(plan, "detection", 90), 1);
        }
        for (const auto& [check, level] :
            {std::pair(-1, 0), {0, 1}, {2, 1}, {3, 2}, {5, 2}, {6, 3}, {8, 3}, {9, 4}, {30, 4}})
            QCOMPARE(
                curveAt(modded(post("", "'check': " + std::to_string(check)), post("")), "information", 100), level);
    }

    void anOpenCheckAveragesTheGivenOnes()
    {
        const battletech::ModRules rules;
        constexpr int widest = 25;
        for (const double distance : {150, 300, 370, 450}) {
            const auto levelWith = [&](const std::string& fields) {
                return curveAt(modded(post("", fields), post("")), "information", distance);
            };
            double mean = 0;
            for (int check = -widest; check <= widest; ++check) {
                mean += (checkAtLeast(rules, check) - checkAtLeast(rules, check + 1))
                    * levelWith("'check': " + std::to_string(check));
            }
            VERIFY_NEAR(levelWith(""), mean, 1e-6);
        }
    }

    void theModsGear()
    {
        const std::string night = ", 'light': 'night', 'weather': 'rain'";
        QCOMPARE(curveAt(modded(post("'Night vision'", "'check': -9"), post(""), night), "detection", 360), 1);
        QCOMPARE(curveAt(modded(post("", "'check': -9"), post(""), night), "detection", 169), 0);
        QCOMPARE(
            curveAt(modded(post("", "'check': -9"), post(""), ", 'modPreset': 'roguetech'"), "detection", 1200), 1);
        // A jammer's bubble reaches 100 m, and takes 3 from the score.
        const Plan jammed = modded(post("", "'check': 3"), post("'ECM jamming aura'"));
        QCOMPARE(curveAt(jammed, "information", 100), 1);
        QCOMPARE(curveAt(jammed, "information", 101), 2);
        const std::string narced = post("", "'stance': 'marked'");
        QCOMPARE(curveAt(modded(post("'Narc'", "'check': -9"), narced, ", 'range': 3000"), "information", 3000), 1);
        QCOMPARE(
            curveAt(modded(post("'Narc'", "'stance': 'sensorsOff'"), narced, ", 'range': 3000"), "information", 3000),
            0);
    }

    void bubblesStackAsTheirDataSays()
    {
        const auto levelUnder = [](const std::string& stacks) {
            const std::string carrier
                = post("", "'count': 3, 'effects': ['LV_ECM_SHIELD Int_Add 3 allies 200 0 " + stacks + "']");
            return curveAt(modded(post("", "'check': 9"), carrier), "information", 30);
        };
        QCOMPARE(levelUnder("0"), 3);
        QCOMPARE(levelUnder("2"), 2);
        QCOMPARE(levelUnder("-1"), 1);
    }

    void theModsAttackModifiers_data()
    {
        QTest::addColumn<QByteArray>("observer");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<double>("expected");
        const auto row
            = [](const char* name, const char* observer, const char* target, const char* settings, double expected) {
                  QTest::newRow(name) << QByteArray(observer) << QByteArray(target) << QByteArray(settings) << expected;
              };
        // A PPC at 300 m, from a base of 90 %.
        const char* const night = ", 'light': 'night'";
        row("eyes and sensors", "'check': 0", "", "", 0.9);
        row("eyes alone", "'check': -1", "", "", 0.55);
        row("sensors alone", "'check': 0", "", night, 0.65);
        row("blind", "'check': -1", "", night, 0.35);
        row("sensors off", "'stance': 'sensorsOff'", "", "", 0.55);
        row("too much ECM counts as no sensors", "'check': 20", "'effects': ['LV_ECM_SHIELD Set 9']", "", 0.55);
        row("jamming", "'check': 9, 'effects': ['LV_ECM_JAMMED Set 3', 'LV_PROBE_CARRIER Set 5']", "", "", 0.75);
        row("out of sensor range", "'check': 0", "'signature': 0.1", "", 0.9);
        row("the same, where range counts", "'check': 0", "'signature': 0.1", ", 'lockNeedsRange': true", 0.55);
        row("zoom gives eyes", "'check': -1, 'effects': ['LV_ZOOM_ATTACK Set -3_0_8', 'LV_ZOOM_VISION Set 301']", "",
            night, 0.65);
        row("but not at its limit", "'check': -1, 'effects': ['LV_ZOOM_ATTACK Set -3_0_8', 'LV_ZOOM_VISION Set 300']",
            "", night, 0.35);
        row("heat vision", "'check': 0, 'effects': ['LV_HEAT_VISION Set -1_20_300']", "'heat': 60", night, 0.75);
        row("mimetic", "'check': 0", "'effects': ['LV_MIMETIC Set 4_0.05_1_2']", "", 0.7);
        row("Narc, less the shield", "'check': 0", "'effects': ['LV_NARC Set 1_7_3', 'LV_ECM_SHIELD Set 1']", night,
            0.7);
        row("TAG", "'check': 0", "'effects': ['LV_TAG Set 1_7_3']", night, 0.8);
    }

    void theModsAttackModifiers()
    {
        QFETCH(QByteArray, observer);
        QFETCH(QByteArray, target);
        QFETCH(QByteArray, settings);
        QFETCH(double, expected);
        QCOMPARE(firstHitChance(modded(post("'PPC'", "'gunnery': 6, " + observer.toStdString()),
                     post("", target.toStdString()), ", 'range': 300, 'spotter': true" + settings.toStdString())),
            expected);
    }

    void aFightRollsWhatTheChartsShow()
    {
        // Round 1 has no sensors under the mod, so its first contacts come in round 2.
        for (const auto& [settings, expected] :
            {std::pair<std::string, double>("'detection': 'book', 'rounds': 1", 9.0 / 36),
                {"'detection': 'lowvisibility', 'rounds': 2", 0.5}}) {
            const Plan plan = lances(post("'Popgun'"), post("'Popgun'"), settings + ", 'light': 'night', 'range': 300");
            VERIFY_NEAR(curveAt(plan, "detection", 300), expected, 1e-9);
            VERIFY_NEAR(figureOf(oddsOf(plan, 40'000), "firstContact.attacker"), expected * (1 - expected), 0.008);
        }
    }
};

MUSTER_SUITE(BattletechDetectionTest)

} // namespace muster::testing

#include "battletech_detection_test.moc"
