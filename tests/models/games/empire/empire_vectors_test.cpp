// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/plan_file.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/rules/landing.h"
#include "models/games/list.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/suite.h"

namespace muster::testing {

using namespace empire;

/// The reference vectors, the shipped tables and the worked examples.
class EmpireVectorsTest : public QObject
{
    Q_OBJECT

    struct Case
    {
        const CsvRow& row;
        const Rules& rules;

        double operator[](const char* key) const { return row.value(key).toDouble(); }
        int whole(const char* key) const { return row.value(key).toInt(); }
        double vulnerability() const { return vulnerabilityOf(std::max(1, whole("damf")), whole("armor") == 1); }
        int mark() const { return whole("shield_mark"); }

        bool has(const char* key, double value) const { return std::abs(operator[](key) - value) < 1e-5; }
        bool isLeftBy(const Blow& blow) const
        {
            Shield shield = mark() > 0 ? Shield::full(mark()) : Shield();
            if (shield.isUp())
                shield.absorb(blow.magnitude);
            return has("hull", blow.hull) && has("shield_after", shield.charge)
                && has("shield_broken", shield.state == Shield::State::Broken ? 1 : 0);
        }
    };

    static void verifyAll(const QByteArray& file, const std::function<bool(const Case&)>& holds)
    {
        const Rules rules = shippedRules(file.startsWith("classic") ? EditionId::Classic : EditionId::Next);
        const std::vector<CsvRow> rows = empireTable(file.constData());
        QVERIFY(rows.size() > 10);
        for (const CsvRow& row : rows)
            QVERIFY2(holds({row, rules}), (file + " line " + QByteArray::number(&row - rows.data() + 2)).constData());
    }

    static bool beamHolds(const Case& c, bool isHyper, const char* key)
    {
        const Beam beam{isHyper, c.whole("mark"), c.whole("charge"), c.whole("spread")};
        const BeamTarget body{c["target_tons"], c.vulnerability(), c.whole("target_in_hyperspace") == 1};
        return c.has(key, beamDamage(beamPower(c.rules, beam, c["distance"], body)));
    }

    static bool landingHolds(const Case& c, Item arm, const char* die, const char* left)
    {
        Stock stock{};
        stock[Troops] = c.whole("planet_troops");
        stock[Fighters] = c.whole("planet_fighters");
        const Landing landing
            = land(c.rules, arm, c.whole("sent"), stock, {c.whole(die), c["u_flak"], c["u_defence"], c["u_attack"]});
        return landing.survivors == c.whole("survivors") && stock[arm] == c.whole(left)
            && landing.isVictory == (c.whole("won") == 1);
    }

private slots:
    void beams()
    {
        verifyAll("classic_phaser", [](const Case& c) { return beamHolds(c, false, "hull"); });
        verifyAll("next_phaser", [](const Case& c) { return beamHolds(c, false, "magnitude"); });
        for (const char* file : {"classic_hyperphaser", "next_hyperphaser"})
            verifyAll(file, [](const Case& c) { return beamHolds(c, true, "hull"); });
    }

    void shieldHits()
    {
        verifyAll("classic_shield_hit", [](const Case& c) {
            Shield shield{c.mark(), c.whole("charge_before"), Shield::State::Up};
            shield.absorb(c.whole("magnitude"));
            const int after = shield.charge;
            int ticks = 0;
            for (; shield.state == Shield::State::Broken; ++ticks)
                shield.mend();
            return c.has("shield_after", after) && c.has("shield_broken", ticks > 0 ? 1 : 0)
                && c.has("repair_ticks", ticks);
        });
    }

    void locksAndFlights()
    {
        const auto kindOf = [](const Case& c) { return c.whole("is_missile") == 1 ? Missiles : Torpedoes; };
        verifyAll("classic_lock", [&](const Case& c) {
            return c.has(
                "locks", c["distance"] < lockLimit(c.rules, kindOf(c), c["own_speed"], c["target_speed"]) ? 1 : 0);
        });
        verifyAll("classic_flight", [&](const Case& c) {
            const Flight flight = flightOf(c.rules, Projectile::launchedAt(kindOf(c), c["distance"], 1000), 0);
            return c.has("impact_tick", flight.hits ? flight.ticks : 0);
        });
        verifyAll("next_missile_flight", [](const Case& c) {
            const Flight flight = flightOf(
                c.rules, Projectile::launchedAt(Missiles, c["distance"], c.whole("charge")), c["target_speed"]);
            return c.has("hits", flight.hits ? 1 : 0) && c.has("final_tick", flight.ticks)
                && c.has("charge_left", flight.chargeLeft);
        });
    }

    void impacts()
    {
        for (const QByteArray edition : {"classic", "next"}) {
            verifyAll(edition + "_torpedo", [](const Case& c) {
                return c.isLeftBy(torpedoBlow(c.rules, c.vulnerability(), c.mark() > 0, c["u"], c.whole("r20")));
            });
            verifyAll(edition + "_missile", [](const Case& c) {
                const int charge = c.whole("charge") + c.whole("charge_at_impact");
                return c.isLeftBy(missileBlow(c.rules, charge, c.vulnerability(), c.mark() > 0, c["u"], c["u2"]));
            });
        }
        verifyAll("classic_ion",
            [](const Case& c) { return c.isLeftBy(ionBlow(c.rules, c.mark() > 0, c["u"], c.whole("r50"))); });
    }

    void blasts()
    {
        // Nothing at or beyond the radius is struck at all.
        const auto leaves
            = [](const Case& c, const Blow& blow) { return c.isLeftBy(c["distance"] < blastRadius ? blow : Blow()); };
        for (const QByteArray edition : {"classic", "next"}) {
            verifyAll(edition + "_mine", [&](const Case& c) {
                return leaves(c, mineBlow(c.rules, c["distance"], c.vulnerability(), c.mark(), c.whole("r5")));
            });
            verifyAll(edition + "_selfdestruct", [&](const Case& c) {
                const int might = selfDestructMight(c.rules, c.whole("class_number"), c.whole("exploder_damf"));
                return leaves(c, selfDestructBlow(c.rules, c["distance"], might, c.mark(), c.whole("r5")));
            });
        }
    }

    void assaults()
    {
        verifyAll(
            "classic_troops", [](const Case& c) { return landingHolds(c, Troops, "r35", "planet_troops_after"); });
        verifyAll(
            "classic_fighters", [](const Case& c) { return landingHolds(c, Fighters, "r5", "planet_fighters_after"); });
    }

    void theCatalogueHasEveryShippedClass()
    {
        for (const QByteArray edition : {"classic", "next", "arena"}) {
            for (const CsvRow& row : empireTable(("ships_" + edition).constData())) {
                const QByteArray scope = edition == "arena" ? "arena-" + row["mode"].toLower() : edition;
                const Entry* entry
                    = builtInCatalogue(empireGame()).find(row["name"].toStdString(), {scope.toStdString()});
                QVERIFY2(entry, row["name"].constData());
                QCOMPARE(differences(*entry, row), QStringList());
            }
        }
    }

    void theSettingsAreAsShipped()
    {
        for (const char* edition : {classic, geNext, geArena}) {
            const Plan plan = spacePlan(edition, {idle()}, {idle()});
            for (const CsvRow& row : empireTable("settings")) {
                const FieldSpec& spec = *findField(schema().settings, row["key"].toStdString());
                if (!row[edition].isEmpty())
                    QCOMPARE(plan.settings.find(spec.key)->number(), row[edition].toDouble());
                if (row["key"] != "SHOWDOC")
                    QCOMPARE(spec.isShownIn({edition}), !row[edition].isEmpty());
            }
        }
        for (const QByteArray edition : {"classic", "next"}) {
            const BbsSettings bbs = shippedRules(edition == "next" ? EditionId::Next : EditionId::Classic).bbs;
            for (const CsvRow& row : empireTable("items")) {
                QCOMPARE(bbs.itemWeights[row["index"].toInt()], row[edition + "_tons_per_100"].toLongLong());
                QCOMPARE(bbs.itemPrices[row["index"].toInt()], row[edition + "_base_price"].toLongLong());
            }
            for (const CsvRow& row : empireTable("mark_prices")) {
                QCOMPARE(bbs.shieldPrices[row["mark"].toInt() - 1], row[edition + "_shield"].toLongLong());
                QCOMPARE(bbs.phaserPrices[row["mark"].toInt() - 1], row[edition + "_phaser"].toLongLong());
            }
        }
        for (const CsvRow& row : empireTable("upgrades_next"))
            QCOMPARE(upgradeCost(shippedRules(EditionId::Next), allUpgrades[row["number"].toInt() - 1], 250),
                row["base_price"].toLongLong() * 5 / 2);
    }

    void aClassicPhaser()
    {
        Encounter fight(
            classic, {idle()}, {"{'type': 'Destroyer', 'shield': 5, 'doctrine': 'commands'}"}, "'range': 5000");
        VERIFY_NEAR(beamBase(fight.state().rules, {false, 10}, 5000), 26.74, 0.005);
        QCOMPARE(beamPower(fight.state().rules, {false, 10}, 5000, {5000}), 85);
        QCOMPARE(beamPower(fight.state().rules, {false, 10}, 5000, {40'000}), 31);
        fight.type(0, "PHA 0");
        QCOMPARE(fight.b().shield.charge, 39);
        fight.a().phaserCharge = 100;
        fight.type(0, "PHA 0 1");
        QCOMPARE(fight.b().shield.charge, -165);
        QCOMPARE(fight.b().damage, 0);
        fight.ticks(33);
        QCOMPARE(fight.type(1, "SHI UP"), Refusal::Broken);
        fight.ticks(1);
        QCOMPARE(fight.type(1, "SHI UP"), Refusal::None);
    }

    void aNextPhaser()
    {
        for (const auto& [upgrades, damage] : {std::pair("[]", 67.24), {"['armor']", 42.03}}) {
            Encounter fight(geNext, {idle()},
                {std::string("{'type': 'Destroyer', 'shieldsUp': false, 'upgrades': ") + upgrades + "}"},
                "'range': 5000");
            fight.type(0, "PHA 0 1");
            VERIFY_NEAR(fight.b().damage, damage, 0.005);
        }
    }

    void aTorpedoFrom10000()
    {
        Encounter fight(classic, {idle("'torpedoes': 1")}, {idle("'damf': 90, 'decoys': 5, 'shieldsUp': false")});
        fight.type(0, "TOR A");
        for (const int gap : {10'020, 7579, 5138, 2697, 256}) {
            QCOMPARE(fight.b().torpedoes.begin()->projectile.gap, gap);
            QCOMPARE(fight.b().damage, 0);
            fight.ticks(1);
        }
        QVERIFY(fight.b().damage > 19.3 && fight.b().damage < 38.9);
        const double stopped = fight.mean(4000, [&] {
            fight.type(0, "TOR A");
            fight.type(1, "DEC; DEC; DEC; DEC; DEC");
            fight.ticks(5);
            return fight.b().damage == 0 && fight.b().decoys.size() == 4;
        });
        VERIFY_NEAR(stopped, 0.379, 0.025);
    }

    void aNextMissileFrom10000()
    {
        for (const auto& [order, ticks, least] : {std::tuple("MIS A", 4, 1.75), {"MIS A 20000", 8, 8.25}}) {
            Encounter fight(geNext, {idle("'missiles': 1")}, {idle("'damf': 175, 'shieldsUp': false")});
            const double damage = fight.mean(500, [&, line = order, flight = ticks] {
                fight.type(0, line);
                fight.ticks(flight - 1);
                const double early = fight.b().record.damageTaken;
                fight.ticks(1);
                return fight.b().record.damageTaken - early;
            });
            VERIFY_NEAR(damage, 1.5 * least, 0.04 * least);
        }
    }

    void aMineAt2500()
    {
        for (const auto& [edition, damf, damage] : {std::tuple(classic, "90", 35.0), {geNext, "175", 24.11}}) {
            Encounter fight(edition, {idle("'mines': 1")}, {idle(std::string("'shieldsUp': false, 'damf': ") + damf)},
                "'range': 2500");
            fight.type(0, "MIN 1");
            fight.ticks(1);
            VERIFY_NEAR(fight.b().record.damageTaken, damage, 0.005);
        }
    }

    void tenThousandTroopsAgainstTwoThousand()
    {
        Stock stock{};
        stock[Troops] = 2000;
        const Landing landing = land(shippedRules(EditionId::Classic), Troops, 10'000, stock, {0, 0, 0.5, 0.5});
        QCOMPARE(landing.survivors, 10'000 - 1750);
        QCOMPARE(stock[Troops], 0);
        QVERIFY(landing.takesPlanet);
    }
};

MUSTER_SUITE(EmpireVectorsTest)

} // namespace muster::testing

#include "empire_vectors_test.moc"
