// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/start/new_plan_dialog.h"

#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/local_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// translations/extract.py gathers these names from the examples' files.
std::string localExampleName(const std::string& name)
{
    return name.empty() ? name : QCoreApplication::translate("examples", name.c_str()).toStdString();
}

QListWidget* choiceList(const QString& objectName, const QString& accessibleName)
{
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setIconSize({20, 20});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tintSelection(*list);
    return list;
}

QListWidgetItem* addChoice(QListWidget& list, const QString& iconName, const QString& text)
{
    auto* item = new QListWidgetItem(icon(iconName), text, &list);
    item->setSizeHint({0, list.fontMetrics().height() * 2});
    return item;
}

QString forcesOf(const Plan& plan)
{
    QStringList lines;
    for (const Side side : bothSides) {
        std::vector<Text> rows;
        for (const RowRef ref : plan.rows()) {
            if (plan.sideOf(ref) == side)
                rows.push_back(TR("roster", "%1 × %2").with(plan.row(ref).count, localName(plan, plan.row(ref).type)));
        }
        lines << say(TR("charts", "%1: %2").with(sideName(side), Text::join(rows)));
    }
    return lines.join(u'\n');
}

} // namespace

NewPlanDialog::NewPlanDialog(const Game* inUse, QWidget* parent)
    : QDialog(parent)
    , m_isFirstPlan(inUse == nullptr)
    , m_games(choiceList(u"games"_s, tr("Game")))
    , m_starts(choiceList(u"starts"_s, tr("Start with")))
    , m_description(noteLabel())
{
    setWindowTitle(m_isFirstPlan ? tr("Welcome to Muster") : tr("New Plan"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_description->setObjectName(u"description"_s);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(fontMetrics().lineSpacing() * 5);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create
        = buttons->addButton(m_isFirstPlan ? tr("&Start") : tr("&Create"), QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 12, 12, 12);
    grid->addWidget(headingLabel(m_isFirstPlan ? tr("Which game do you play?") : m_games->accessibleName()), 0, 0);
    grid->addWidget(headingLabel(m_starts->accessibleName()), 0, 1);
    grid->addWidget(m_games, 1, 0);
    grid->addWidget(m_starts, 1, 1);
    grid->addWidget(m_description, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    create->setDefault(true);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    resize(fontMetrics().averageCharWidth() * 108, fontMetrics().height() * 26);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_games, &QListWidget::currentRowChanged, this, &NewPlanDialog::listStarts);
    connect(m_starts, &QListWidget::currentRowChanged, this, &NewPlanDialog::describe);
    for (QListWidget* list : {m_games, m_starts})
        connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    addAction(QString(), QKeySequence::Paste, this, [this] {
        m_wantsPaste = true;
        m_starts->setCurrentRow(0);
        accept();
    });

    for (const Game* each : allGames()) {
        const std::vector<KindSpec>& kinds = each->schema().kinds;
        QListWidgetItem* item = addChoice(
            *m_games, toQt(std::ranges::find(kinds, Role::Unit, &KindSpec::role)->icon), say(each->schema().name));
        if (each == (inUse ? inUse : allGames().front()))
            m_games->setCurrentItem(item);
    }
}

const Game& NewPlanDialog::game() const
{
    return *allGames()[m_games->currentRow()];
}

std::string NewPlanDialog::example() const
{
    return m_starts->currentIndex().data(Qt::UserRole).toString().toStdString();
}

void NewPlanDialog::listStarts()
{
    m_starts->clear();
    addChoice(*m_starts, u"add"_s, tr("An empty plan"));
    for (const Example& each : examplesOf(game()))
        addChoice(*m_starts, u"plan"_s, toQt(localExampleName(each.title)))->setData(Qt::UserRole, toQt(each.name));
    // A newcomer learns most from an example.
    m_starts->setCurrentRow(m_isFirstPlan ? 1 : 0);
}

void NewPlanDialog::describe()
{
    m_description->setText(
        example().empty() ? say(game().schema().words.gettingStarted) : forcesOf(openExample(example()).plan));
}

OpenedPlan startFromExample(const std::string& name)
{
    OpenedPlan opened = openExample(name);
    opened.plan.name = localExampleName(opened.plan.name);
    for (Group& group : opened.plan.groups) {
        group.name = localExampleName(group.name);
        for (Row& row : group.units)
            row.name = localExampleName(row.name);
    }
    return opened;
}

} // namespace muster
