// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "tests/gui/support/tour.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QSignalSpy>
#include <QtWidgets>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace muster::testing {
namespace {

using Triple = std::array<double, 3>;
using Vision = std::array<Triple, 3>;

/// Full sight, and Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia, on linear RGB.
constexpr std::array<Vision, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

Triple transformed(const Vision& matrix, const Triple& colour)
{
    Triple result{};
    for (int row = 0; row < 3; ++row)
        result[row] = std::clamp(std::inner_product(colour.begin(), colour.end(), matrix[row].begin(), 0.0), 0.0, 1.0);
    return result;
}

/// CIE XYZ, with white as 1.
Triple seenBy(const Vision& vision, const QColor& colour)
{
    const auto linear
        = [](double value) { return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4); };
    constexpr Vision toXyz{{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};
    const Triple white = transformed(toXyz, {1, 1, 1});
    const auto [x, y, z] = transformed(
        toXyz, transformed(vision, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
    return {x / white[0], y / white[1], z / white[2]};
}

/// The least distance in CIELAB for any of the visions. About 2 is just noticeable.
double leastDistance(const QColor& one, const QColor& other)
{
    double least = HUGE_VAL;
    for (const Vision& vision : visions) {
        const auto lab = [&](const QColor& colour) {
            Triple xyz = seenBy(vision, colour);
            for (double& part : xyz)
                part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
            return Triple{116 * xyz[1], 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
        };
        const Triple first = lab(one);
        const Triple second = lab(other);
        least = std::min(least, std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]));
    }
    return least;
}

/// As WCAG defines it.
double contrastOf(const QColor& one, const QColor& other)
{
    const double ratio = (seenBy(visions[0], one)[1] + 0.05) / (seenBy(visions[0], other)[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

/// For players without a mouse, with a screen reader, or with colour blindness; and for names that look like markup.
class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void coloursStayApart()
    {
        for (const QPalette& palette : {lightPalette(), darkPalette()}) {
            const QColor paper = palette.color(QPalette::Base);
            std::vector<QColor> lines;
            for (const Side side : bothSides)
                QVERIFY(contrastOf(sideColour(side, palette), paper) >= 4.5);
            for (int nth = 0; nth < 8; ++nth)
                lines.push_back(curveColour(nth, palette));
            for (std::size_t one = 0; one < lines.size(); ++one) {
                QVERIFY(contrastOf(lines[one], paper) >= 3);
                for (std::size_t other = 0; other < one; ++other)
                    QVERIFY2(leastDistance(lines[one], lines[other]) >= 19,
                        qUtf8Printable(lines[one].name() + lines[other].name()));
            }
            QVERIFY(leastDistance(sideColour(Side::Attacker, palette), sideColour(Side::Defender, palette)) >= 60);
            QVERIFY(contrastOf(mutedColour(palette), palette.color(QPalette::Window)) >= 4.5);
            QVERIFY(contrastOf(warningColour(palette), palette.color(QPalette::Window)) >= 4.5);
        }
    }

    void everyControlHasANameAndATabStop_data() { addRowForEachGame(); }

    void everyControlHasANameAndATabStop()
    {
        const QFETCH(QString, example);
        Player player({example});
        QSet<QString> faults;
        int controls = 0;
        tour(player, [&](QWidget& widget) {
            // The parts of a control go by its name; what a button does inside a tab or a field, a key does too.
            const QWidget* owner = widget.parentWidget();
            const bool isPart = owner->inherits("QAbstractSpinBox") || owner->inherits("QLineEdit")
                || owner->inherits("QTabBar") || owner->inherits("QAbstractScrollArea") || widget.focusProxy();
            const bool hasTabStop = (widget.focusPolicy() & Qt::TabFocus) != 0;
            if (isPart || (!hasTabStop && !widget.inherits("QAbstractButton")))
                return;
            ++controls;
            const QString who = toQt(widget.metaObject()->className()) + u" in "_s
                + toQt(owner->metaObject()->className()) + u' ' + widget.objectName();
            if (QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty())
                faults << who + u" has no name"_s;
            if (const auto* button = qobject_cast<QAbstractButton*>(&widget); !hasTabStop && !button->group())
                faults << who + u" has no tab stop"_s;
        });
        QCOMPARE(faults.values().join(u'\n'), QString());
        QVERIFY(controls > 100);
    }

    void playersTextStaysText_data() { addRowForEachGame(); }

    void playersTextStaysText()
    {
        const QFETCH(QString, example);
        const std::string markup = "<i>x</i>&y";
        const OpenedPlan opened = openPlan(example);
        Plan plan = opened.plan;
        plan.name = markup;
        for (Group& group : plan.groups) {
            group.name = markup + group.id;
            for (Row& row : group.units)
                row.name = markup + row.id;
        }
        Player player(plan);
        int shown = 0;
        QSet<QString> faults;
        const auto judge = [&](const QString& text, bool isMarkup) {
            shown += text.contains(u"x</i>") || text.contains(u"x&lt;/i") ? 1 : 0;
            if (isMarkup && text.contains(u"<i>x"))
                faults << text;
        };
        tour(player, [&](QWidget& widget) {
            judge(widget.toolTip(), true);
            if (const auto* label = qobject_cast<QLabel*>(&widget))
                judge(label->text(), label->textFormat() != Qt::PlainText);
            if (const auto* button = qobject_cast<QAbstractButton*>(&widget); button && button->text().contains(u">&y"))
                faults << button->text();
            const auto* view = qobject_cast<QAbstractItemView*>(&widget);
            for (int row = 0; view && row < view->model()->rowCount(); ++row) {
                for (int column = 0; column < view->model()->columnCount(); ++column) {
                    const QModelIndex cell = view->model()->index(row, column);
                    judge(cell.data(Qt::ToolTipRole).toString(), true);
                    judge(view->model()->index(0, 0, cell).data(Qt::ToolTipRole).toString(), true);
                    judge(view->model()->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString(), true);
                }
            }
        });
        QCOMPARE(faults.values().join(u'\n'), QString());
        QVERIFY(shown > 0);
    }

    void f6GoesRoundTheWindow()
    {
        Player player;
        QStringList stops;
        for (int press = 0; press < 6; ++press) {
            player.press(Qt::Key_F6);
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(
            stops.mid(1), (QStringList{u"chartSwitch"_s, u"notes"_s, u"range"_s, u"catalogueSearch"_s, u"roster"_s}));
        player.press(Qt::SHIFT | Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget()->objectName(), u"catalogueSearch"_s);
    }

    void aChartWorksWithoutAMouse()
    {
        Player player;
        QVERIFY(player.settle());
        auto& range = player.find<ChartView>();
        VERIFY_EVENTUALLY(!range.chart().series.empty());
        range.setFocus();
        const int span = range.pointAt(8).x() - range.pointAt(6).x();
        player.press(Qt::Key_Plus);
        VERIFY_NEAR(range.pointAt(8).x() - range.pointAt(6).x(), span * 1.5, 3);

        const auto choose = [&](const QString& text) {
            emit range.menu()->aboutToShow();
            for (QAction* action : range.menu()->findChildren<QAction*>()) {
                if (action->text() == text)
                    action->trigger();
            }
        };
        choose(say(range.chart().series.front().label));
        choose(u"Show the &Figures"_s);
        auto* figures = range.findChild<TableView*>();
        QCOMPARE(figures->model()->columnCount(), std::ssize(range.chart().series));
        QCOMPARE(figures->model()->rowCount(), std::ssize(range.chart().series.back().points));
        figures->window()->close();

        player.press(Qt::CTRL | Qt::Key_3);
        auto& histogram = player.find<ChartView>("histogram");
        const QSignalSpy picks(&histogram, &ChartView::barClicked);
        histogram.setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            player.press(key);
        QCOMPARE(picks.value(0).value(0), 1);
    }
};

MUSTER_SUITE(AccessTest)

} // namespace muster::testing

#include "access_test.moc"
