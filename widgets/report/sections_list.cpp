// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/sections_list.h"

#include "models/items/roles.h"

using namespace Qt::StringLiterals;

namespace muster {

SectionsList::SectionsList(std::vector<SectionSpec> sections, QWidget* parent)
    : QListWidget(parent)
    , m_sections(std::move(sections))
{
    setObjectName(u"reportSections"_s);
    setAccessibleName(tr("Sections"));
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, &SectionsList::edited);
    connect(model(), &QAbstractItemModel::rowsMoved, this, &SectionsList::edited);
}

void SectionsList::setTicked(const std::vector<std::string>& ids)
{
    const QSignalBlocker quiet(this);
    std::vector<SectionSpec> sections = m_sections;
    std::ranges::stable_sort(
        sections, {}, [&](const SectionSpec& section) { return std::ranges::find(ids, section.id); });
    clear();
    for (const SectionSpec& section : sections) {
        auto* line = new QListWidgetItem(say(section.label), this);
        line->setData(Qt::UserRole, toQt(section.id));
        line->setCheckState(std::ranges::count(ids, section.id) > 0 ? Qt::Checked : Qt::Unchecked);
        line->setFlags(
            line->flags().setFlag(Qt::ItemIsEnabled, m_hasBattle || section.needs == SectionSpec::Needs::Forces));
    }
}

std::vector<std::string> SectionsList::ticked() const
{
    std::vector<std::string> ids;
    for (int line = 0; line < count(); ++line) {
        if (item(line)->checkState() == Qt::Checked)
            ids.push_back(item(line)->data(Qt::UserRole).toString().toStdString());
    }
    return ids;
}

void SectionsList::moveCurrent(int step)
{
    const int from = currentRow();
    if (from >= 0 && from + step >= 0 && from + step < count())
        model()->moveRow({}, from, {}, from + (step > 0 ? step + 1 : step));
}

} // namespace muster
