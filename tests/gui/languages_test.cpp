// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "models/formats/files.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/gui/support/tour.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "widgets/start/new_plan_dialog.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {
namespace {

/// Asked after every other translator, so it hears of whatever they lack.
class LastResort final : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*note*/, int /*count*/) const override
    {
        const QString name = toQt(context);
        const QMutexLocker lock(&m_guard);
        if (!name.startsWith(u'Q') && !name.endsWith(u" names"))
            m_missed << name + u": "_s + toQt(source);
        return {};
    }
    QString missed() const
    {
        const QMutexLocker lock(&m_guard);
        return m_missed.values().join(u'\n');
    }

private:
    mutable QMutex m_guard;
    mutable QSet<QString> m_missed;
};

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

    static QString clashesIn(const QList<QAction*>& actions)
    {
        QString clashes;
        QHash<QString, QString> taken;
        for (const QAction* action : actions) {
            const QString key = QKeySequence::mnemonic(action->text()).toString();
            if (!key.isEmpty() && taken.contains(key))
                clashes += taken[key] + u" / "_s + action->text() + u'\n';
            taken[key] = action->text();
            clashes += action->menu() ? clashesIn(action->menu()->actions()) : QString();
        }
        return clashes;
    }

private slots:
    void cleanup()
    {
        QThreadPool::globalInstance()->waitForDone();
        useLanguage(QLocale::English);
    }

    void numbersAndPluralsAreLocal()
    {
        const auto pages = [](int count) {
            return QCoreApplication::translate("muster::ReportDialog", "%Ln page(s)", nullptr, count);
        };
        QCOMPARE(spokenLanguages(), (QStringList{u"de"_s, u"en"_s, u"fr"_s}));
        useLanguage(localeFor(u"de"_s));
        QCOMPARE(say(fixed(1234.5, 1)), u"1.234,5"_s);
        QCOMPARE(say(abridged(2.5e9)).simplified(), u"2,5 Mrd."_s);
        QCOMPARE(
            (QStringList{pages(0), pages(1), pages(2)}), (QStringList{u"0 Seiten"_s, u"1 Seite"_s, u"2 Seiten"_s}));
        useLanguage(localeFor(u"fr"_s));
        QCOMPARE(say(fixed(1234.5, 1)), u"1\u202f234,5"_s);
        QCOMPARE(say(Text::join({1, 2}, ": ")), u"1\u00a0: 2"_s);
        QCOMPARE((QStringList{pages(0).simplified(), pages(2).simplified()}), (QStringList{u"0 page"_s, u"2 pages"_s}));
    }

    void theLanguageChangesUnderAnOpenPlan()
    {
        Player player({u"example:ogame-raid"_s});
        setCount(player.view().document(), {0, 0}, 12'500);
        const QByteArray saved = writePlan(player.plan());
        player.pick(u"Deutsch"_s);
        COMPARE_EVENTUALLY(player.window().menuBar()->actions().front()->text(), u"&Datei"_s);
        const QAbstractItemModel& counts = *player.find<QTableView>("counts").model();
        QCOMPARE(counts.headerData(2, Qt::Vertical).toString(), u"Kreuzer"_s);
        QCOMPARE(counts.index(2, 0).data().toString(), u"12.500"_s);
        QCOMPARE(writePlan(player.plan()), saved);
        player.press(QKeySequence::Undo);
        QCOMPARE(player.plan().row({0, 0}).count, 300);
    }

    void theWindowIsTranslatedAndFits_data() { addRowForEachGame(); }

    void theWindowIsTranslatedAndFits()
    {
        const QFETCH(QString, example);
        for (const QString& language : {u"de"_s, u"fr"_s}) {
            LastResort lastResort;
            QCoreApplication::installTranslator(&lastResort);
            useLanguage(localeFor(language));
            QSet<QString> cut;
            {
                Player player({example});
                tour(player, [&](QWidget& widget) {
                    const auto* label = qobject_cast<QLabel*>(&widget);
                    const auto* button = qobject_cast<QAbstractButton*>(&widget);
                    const auto* form = qobject_cast<QScrollArea*>(&widget);
                    const bool mayShrink = widget.sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
                    if (((label && !label->wordWrap()) || (button && !button->text().isEmpty())) && !mayShrink
                        && widget.width() < widget.sizeHint().width())
                        cut << (label ? label->text() : button->text());
                    if (form
                        && form->widget()->minimumSizeHint().width()
                            > form->width() - form->verticalScrollBar()->sizeHint().width()
                        && !form->widget()->inherits("muster::RanksView"))
                        cut << u"a form of %1 pixels"_s.arg(form->widget()->minimumSizeHint().width());
                });
                QCOMPARE(player.window().size(), QSize(1366, 768));
                // 1920 × 1080 at 150 %, less the bars.
                const QSize least = player.window().minimumSizeHint();
                QVERIFY2(least.width() <= 1280 && least.height() <= 640, QByteArray::number(least.width()));
                QCOMPARE(clashesIn(player.window().menuBar()->actions()), QString());
            }
            QThreadPool::globalInstance()->waitForDone();
            QCOMPARE(lastResort.missed(), QString());
            QCOMPARE(cut.values().join(u'\n'), QString());
        }
    }

    void examplesFightTheSameUnderLocalNames()
    {
        useLanguage(localeFor(u"de"_s));
        for (const Game* game : allGames()) {
            for (const Example& example : examplesOf(*game)) {
                const Plan local = readPlan(writePlan(startFromExample(example.name).plan), {}).plan;
                const Plan original = openExample(example.name).plan;
                QVERIFY(local.name != original.name);
                QCOMPARE(oddsOf(local, 20).tally.rounds().mean(), oddsOf(original, 20).tally.rounds().mean());
            }
        }
    }

    void whatScriptsReadNeverVaries_data() { addRowForEachGame(); }

    void whatScriptsReadNeverVaries()
    {
        const QFETCH(QString, example);
        for (const QString& command : {u"odds %1 --runs 20 --json"_s, u"replay %1 --json"_s, u"table %1 --csv"_s,
                 u"export %1"_s, u"share %1"_s}) {
            const Run english = runMuster(command.arg(example));
            QCOMPARE(english.code, 0);
            QCOMPARE(runMuster(command.arg(example) + u" --language de"_s).out, english.out);
        }
        const QString import = u"import - --game "_s + toQt(QTest::currentDataTag());
        const QByteArray roster = runMuster(u"export "_s + example).out;
        QCOMPARE(runMuster(import + u" --language fr"_s, roster).out, runMuster(import, roster).out);
    }

    void peopleReadTheirOwnLanguage()
    {
        VERIFY_CONTAINS(
            QString::fromUtf8(runMuster(u"replay example:ogame-raid --language de"_s).out), "Raketenwerfer");
        VERIFY_CONTAINS(QString::fromUtf8(runMuster(u"table example:ogame-raid --language fr"_s).out), "Croiseur");
        const Run report = runMuster(u"report example:ogame-allies -o - --runs 20 --no-advice --language de"_s);
        VERIFY_CONTAINS(QString::fromUtf8(report.out), "Raketenziel: Raketenwerfer");
        const Run refused = runMuster(u"games --language xx"_s);
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "--language");
    }
};

MUSTER_SUITE(LanguagesTest)

} // namespace muster::testing

#include "languages_test.moc"
