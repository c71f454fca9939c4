// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/groups_box.h"

#include "models/formats/wording.h"
#include "widgets/common/controls.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace muster {

GroupsBox::GroupsBox(const FieldSpec& spec, QWidget* parent)
    : QPushButton(parent)
    , m_placeholder(say(spec.placeholder))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &GroupsBox::fillMenu);
}

void GroupsBox::setValue(const Plan& plan, const std::string& own, const Value& value)
{
    m_options.clear();
    QStringList chosen;
    for (const Group& group : plan.groups) {
        if (group.id == own)
            continue;
        m_options.push_back(
            {group.id, withoutMnemonics(toQt(group.name)), std::ranges::count(value.list(), Value(group.id)) > 0});
        if (m_options.back().isChosen)
            chosen << m_options.back().name;
    }
    setText(chosen.isEmpty() ? m_placeholder : chosen.join(u", "_s));
}

void GroupsBox::fillMenu()
{
    menu()->clear();
    for (const Option& option : m_options) {
        QAction* action = menu()->addAction(option.name, this, [this, toggled = option.id](bool checked) {
            std::vector<std::string> ids;
            for (const Option& each : m_options) {
                if (each.id == toggled ? checked : each.isChosen)
                    ids.push_back(each.id);
            }
            emit edited(listOf(ids));
        });
        action->setCheckable(true);
        action->setChecked(option.isChosen);
    }
}

} // namespace muster
