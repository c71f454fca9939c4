// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/deployment_tab.h"

#include "models/document/document.h"
#include "models/plan/positions.h"
#include "widgets/common/controls.h"
#include "widgets/map/map_view.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

void placeRecord(Plan& plan, const Schema& schema, const Token& token, Point to)
{
    Value::List records = FieldReader(schema.settings, plan.settings).value(token.setting).list();
    Fields record = records[token.record].fields();
    for (const auto& [key, coordinate] : {std::pair("x", to.x), std::pair("y", to.y)}) {
        const FieldSpec& column = *findField(findField(schema.settings, token.setting)->columns, key);
        record.set(key, std::clamp(std::round(coordinate), column.minimum, column.maximum));
    }
    records[token.record] = std::move(record);
    plan.settings.set(token.setting, std::move(records));
}

} // namespace

DeploymentTab::DeploymentTab(Document& document, QWidget* parent)
    : LiveTab(document, parent)
    , m_map(new MapView(MapView::Use::Arrange))
{
    QBoxLayout* foot = row(
        {noteLabel(tr("Drag a unit to place it, and its handle to steer it. The arrow keys do the same, with Shift to "
                      "steer; Space takes the next unit."))});
    foot->setStretch(0, 1);
    foot->addLayout(m_map->makeZoomButtons());
    QBoxLayout* layout = column(this, 6);
    layout->addWidget(m_map, 1);
    layout->addLayout(foot);

    connect(&document, &Document::selectionChanged, this, &DeploymentTab::followSelection);
    connect(m_map, &MapView::picked, this, &DeploymentTab::pick);
    connect(m_map, &MapView::moved, this, &DeploymentTab::place);
    connect(m_map, &MapView::steered, this, &DeploymentTab::steer);
    connect(m_map, &MapView::dropped, this, [this] { ++m_drags; });
}

void DeploymentTab::refresh()
{
    const Deployment deployment = document().game().map()->deployment(document().plan());
    m_tokens = deployment.tokens;
    m_map->setPicture(pictureOf(document().plan(), deployment));
    if (!m_map->hasFocus())
        followSelection();
}

void DeploymentTab::followSelection()
{
    const RowRef row = document().selection();
    const auto token = row.isRow() ? std::ranges::find(m_tokens, row, &Token::row) : m_tokens.end();
    m_map->setSelected(token == m_tokens.end() ? -1 : static_cast<int>(token - m_tokens.begin()));
}

void DeploymentTab::pick(int token)
{
    if (token >= 0 && m_tokens[token].row.isRow())
        document().select(m_tokens[token].row);
    m_map->setSelected(token);
}

void DeploymentTab::place(int token, Point to)
{
    const auto change = [&, moving = m_tokens[token]](Plan& plan) {
        if (moving.row.isRow())
            placeRow(plan, document().schema(), moving.row, to);
        else
            placeRecord(plan, document().schema(), moving, to);
    };
    document().edit(tr("Move on the Map"), change, mergeKey(token) + u"/place"_s);
}

void DeploymentTab::steer(int token, double heading, std::optional<double> throttle)
{
    const auto change = [&, steering = m_tokens[token]](Plan& plan) {
        Row& row = plan.row(steering.row);
        const FieldSpecs& specs = document().schema().kindOf(plan.entry(row.type)).rowFields;
        row.fields.set(courseKey, heading);
        if (const FieldSpec* speed = findField(specs, steering.speedKey); speed && throttle) {
            const double steps = speed->type == FieldType::Integer ? 1 : 10;
            row.fields.set(speed->key,
                std::clamp(std::round(*throttle * steering.topSpeed * steps) / steps, speed->minimum, speed->maximum));
        }
    };
    document().edit(tr("Steer"), change, mergeKey(token) + u"/steer"_s);
}

QString DeploymentTab::mergeKey(int token) const
{
    return u"map/%1/%2"_s.arg(token).arg(m_drags);
}

} // namespace muster
