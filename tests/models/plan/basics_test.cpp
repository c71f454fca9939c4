// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/presentation/chart.h"
#include "models/presentation/log.h"
#include "models/random/dice.h"
#include "models/random/distribution.h"
#include "models/text/names.h"
#include "models/text/numbering.h"
#include "models/text/numbers.h"
#include "tests/support/suite.h"
#include <set>

using namespace Qt::StringLiterals;

namespace muster::testing {

class BasicsTest : public QObject
{
    Q_OBJECT

private slots:
    void aNumberedNameGoesOnCounting()
    {
        const auto after = [](const std::string& name, const std::set<std::string>& taken) {
            return freeName(name, [&](const std::string& each) { return taken.contains(each); });
        };
        QCOMPARE(after("Defenders 2", {"Defenders"}), "Defenders 2");
        QCOMPARE(after("Defenders", {"Defenders"}), "Defenders 2");
        QCOMPARE(after("Defenders 2", {"Defenders 2", "Defenders 3"}), "Defenders 4");
        QCOMPARE(after("7", {"7"}), "7 2");
        QCOMPARE(numbered("Scout", 2), "Scout 2");
        QCOMPARE(numbered("Wing 2", 1), "Wing 2-1");
    }

    void aListOfNumbersReadsAsItIsShown()
    {
        const FieldSpec spec = FieldSpec::integers("prices", {}, 0, 1e9);
        const Value prices = Value::List{5, 1000, 2'500'000};
        QCOMPARE(say(spec.show(prices)), u"5, 1000, 2500000");
        for (const char* typed :
            {"5, 1000, 2500000", "5, 1,000, 2,500,000", "5; 1.000; 2.500.000", "5 1,000 2,500,000"})
            QVERIFY2(coerce(spec, std::string(typed)).value == prices, typed);
        QVERIFY(coerce(spec, std::string("100,200")).value == Value(Value::List{100, 200}));
    }

    void aListOfChoicesMayHaveSpacesInItsNames()
    {
        const FieldSpec spec = FieldSpec::several("abilities", {}, {{"sensorLock"}, {"bulwark"}});
        for (const char* typed : {"Sensor Lock, Bulwark", "sensorLock bulwark", " sensor lock ;bulwark, "})
            QVERIFY2(coerce(spec, std::string(typed)).value == Value(Value::List{"sensorLock", "bulwark"}), typed);
        VERIFY_CONTAINS(say(coerce(spec, std::string("Bulwark, Sensor Luck")).complaint), "“Sensor Luck”");
    }

    void numbersAsPeopleTypeThem()
    {
        for (const char* text : {"12500", "12,500", "12.500", "12 500", "12\u00a0500", "12'500", "12.5k", "12,5 K",
                 " +12500 ", "12500.0", "12,500.00", "12.500,00"}) {
            QVERIFY2(readNumber(text, Expect::Whole).status == TypedNumber::Status::Read, text);
            QCOMPARE(readNumber(text, Expect::Whole).value, 12500);
        }
        QCOMPARE(readNumber("1.234.567", Expect::Whole).value, 1234567);
        QCOMPARE(readNumber("4.396Mn", Expect::Whole).value, 4396000);
        QCOMPARE(readNumber("0,125", Expect::Real).value, 0.125);
        QCOMPARE(readNumber("30 %", Expect::Real).value, 0.3);
        QCOMPARE(readNumber("1,234", Expect::Real).status, TypedNumber::Status::Ambiguous);
        QCOMPARE(readNumber("1,234", Expect::Real, ',').value, 1.234);
        QCOMPARE(readNumber("1,234", Expect::Real, '.').value, 1234);
        for (const char* text : {"", "k", "1,23,4", "12 50", "ten", "1e400", "--1", "nan"})
            QVERIFY2(readNumber(text, Expect::Real).status == TypedNumber::Status::NotANumber, text);
    }

    void nearestNames()
    {
        const std::vector<std::string> names{"Rifleman", "Sergeant", "Amban Sniper Rifle", "Sword"};
        QCOMPARE(nearest("sargent", names), "Sergeant");
        QCOMPARE(nearest("amban", names), "Amban Sniper Rifle");
        QCOMPARE(say(suggestion("sargent", names)), u"Did you mean “Sergeant”?"_s);
        QCOMPARE(say(suggestion("Banana", names)), u"Use one of: Amban Sniper Rifle, Rifleman, Sergeant, Sword."_s);
        QCOMPARE(folded(" Max_Hits\u00a0"), "maxhits");
    }

    void aLongValueIsCitedInWholeLetters()
    {
        const std::string start(59, 'a');
        QCOMPARE(say(cited(start + "öl")), QString::fromStdString("“" + start + "…”"));
    }

    void onlyNamesakesAreNumbered()
    {
        std::vector<Piece> pieces{{std::string("Guard")}, {std::string("Captain")}, {std::string("Guard")}};
        numberNamesakes(pieces);
        QCOMPARE(say(Text::join({pieces[0].name, pieces[1].name, pieces[2].name})), u"Guard 1, Captain, Guard 2"_s);
    }

    void pathsReachIntoFields()
    {
        Fields fields;
        fields.set("research.weapons", 3);
        QCOMPARE(fields.find("research")->at("weapons").number(), 3);
        fields.set("research.weapons", {});
        QVERIFY(fields.empty());
    }

    void diceAreSplitMix()
    {
        // The first outputs for the state 0, as in every description of the generator.
        Dice dice(0);
        QCOMPARE(dice(), 0xe220a8397b1dcdafULL);
        QCOMPARE(dice(), 0x6e789e6aa1b965f4ULL);
        QVERIFY(Dice::forTrial(1, 2)() != Dice::forTrial(2, 1)());
    }

    void distributions()
    {
        Distribution die;
        for (int face = 1; face <= 6; ++face)
            die.add(face, 1.0 / 6);
        QCOMPARE(die.total(2, 100).value_or(Distribution()).at(7), 1.0 / 6);
        QCOMPARE(die.total(2, 11).value_or(Distribution()).at(11), 3.0 / 36);
        // Up to 7, the throws needed to reach n are (7/6)^(n − 1).
        QCOMPARE(die.meanDrawsToReach(6).value_or(0), std::pow(7.0 / 6, 5));
        QCOMPARE(die.drawsToReach(6, 10).value_or(Distribution()).at(1), 1.0 / 6);
    }

    void crossoversAreInterpolated()
    {
        const Chart chart{.series = {{.points = {{0, 4}, {1, 3}, {2, 0}}}, {.points = {{0, 0}, {1, 2}, {2, 3}}}}};
        const std::vector<Crossover> found = crossovers(chart, {0, 1});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].at.x, 1.25);
        QCOMPARE(found[0].leader, 1);
    }

    void wording()
    {
        const auto read = [](const Text& text) { return say(text).simplified(); };
        QCOMPARE(read(TR("test", "%1 hits %2").with(std::string("100%2"), 1234567)), u"100%2 hits 1,234,567"_s);
        QCOMPARE(read(chance(0.99996)), u"over 99.99 %"_s);
        QCOMPARE(read(chance(0.9996)), u"99.96 %"_s);
        QCOMPARE(read(chance(1)), u"100 %"_s);
        QCOMPARE(read(abridged(12'340'000)), u"12.3 M"_s);
        QCOMPARE(read(duration(5470)), u"1 h 31 min 10 s"_s);
        QCOMPARE(read(TR_N("odds", "%n battle(s), seed %1").with(1).count(1)), u"1 battle, seed 1"_s);
        QCOMPARE(read(TR_N("odds", "%n battle(s), seed %1").with(1).count(20000)), u"20,000 battles, seed 1"_s);
        useLanguage(QLocale::German);
        const QString german = read(plain(1234.5));
        useLanguage(QLocale::English);
        QCOMPARE(german, u"1.234,5"_s);
    }
};

MUSTER_SUITE(BasicsTest)

} // namespace muster::testing

#include "basics_test.moc"
