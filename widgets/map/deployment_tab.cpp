// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/deployment_tab.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/plan/positions.h"
#include "widgets/common/controls.h"
#include "widgets/map/map_view.h"
#include "widgets/map/symbols.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

Value::List recordsOf(const Plan& plan, const Schema& schema, const std::string& setting)
{
    return FieldReader(schema.settings, plan.settings).value(setting).list();
}

void setColumns(Plan& plan, const Schema& schema, const std::string& setting, int index,
    std::initializer_list<std::pair<const char*, double>> figures)
{
    Value::List records = recordsOf(plan, schema, setting);
    Fields record = records[index].fields();
    for (const auto& [key, figure] : figures) {
        const FieldSpec& column = *findField(findField(schema.settings, setting)->columns, key);
        record.set(key, std::clamp(std::round(figure), column.minimum, column.maximum));
    }
    records[index] = std::move(record);
    plan.settings.set(setting, std::move(records));
}

QIcon swatchOf(const Layer& layer, const QWidget& widget)
{
    constexpr int side = 22;
    QPixmap picture(QSize(side, side) * widget.devicePixelRatioF());
    picture.setDevicePixelRatio(widget.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSwatch(painter, layer, QRectF(0, 0, side, side), widget.palette());
    return picture;
}

} // namespace

DeploymentTab::DeploymentTab(Document& document, QWidget* parent)
    : LiveTab(document, parent)
    , m_map(new MapView(MapView::Use::Arrange))
    , m_palette(row({}))
    , m_brushActions(new QActionGroup(this))
{
    QBoxLayout* foot = row(
        {noteLabel(tr("Drag a unit to place it, and its handle to steer it. The arrow keys do the same, with Shift to "
                      "steer; Space takes the next unit."))});
    foot->setStretch(0, 1);
    foot->addLayout(m_map->makeZoomButtons());
    QBoxLayout* layout = column(this, 6);
    layout->addLayout(m_palette);
    layout->addWidget(m_map, 1);
    layout->addLayout(foot);

    connect(&document, &Document::selectionChanged, this, &DeploymentTab::followSelection);
    connect(m_map, &MapView::picked, this, &DeploymentTab::pick);
    connect(m_map, &MapView::moved, this, &DeploymentTab::place);
    connect(m_map, &MapView::steered, this, &DeploymentTab::steer);
    connect(m_map, &MapView::dropped, this, [this] {
        ++m_drags;
        if (QAction* brush = m_brushActions->checkedAction(); brush && std::exchange(m_drawnRecord, -1) >= 0)
            brush->setChecked(false);
    });
    connect(m_map, &MapView::drawn, this, &DeploymentTab::draw);
    connect(m_map, &MapView::resized, this, &DeploymentTab::setRadius);
    connect(m_map, &MapView::erased, this, &DeploymentTab::erase);
    m_brushActions->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
}

void DeploymentTab::refresh()
{
    const Deployment deployment = document().game().map()->deployment(document().plan());
    m_tokens = deployment.tokens;
    if (m_brushes.empty())
        makeBrushes(deployment);
    m_map->setPicture(pictureOf(document().plan(), deployment));
    if (!m_map->hasFocus())
        followSelection();
}

void DeploymentTab::makeBrushes(const Deployment& deployment)
{
    m_brushes = deployment.brushes;
    if (m_brushes.empty())
        return;
    constexpr int mostButtons = 3;
    auto* others = new QMenu(this);
    m_palette->addWidget(plainLabel(tr("Draw:")));
    for (const Brush& brush : m_brushes) {
        const Layer& layer = deployment.terrain.layers[brush.layer];
        QAction* action = m_brushActions->addAction(swatchOf(layer, *this), say(layer.label));
        action->setObjectName(u"brush%1"_s.arg(m_brushActions->actions().size()));
        action->setCheckable(true);
        action->setToolTip(tr(
            "Then drag on the map from its centre outward, or press Enter. Its rim resizes it, and Del removes it."));
        connect(action, &QAction::toggled, this, [this](bool isChosen) {
            m_map->setBrush(isChosen || std::ranges::any_of(m_brushActions->actions(), &QAction::isChecked));
            m_map->setFocus();
        });
        if (m_brushActions->actions().size() <= mostButtons)
            m_palette->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
        else
            others->addAction(action);
    }
    m_palette->addWidget(menuButton(tr("Other Ground"), others));
    m_palette->addStretch();
}

void DeploymentTab::draw(Point centre, double radius)
{
    const qsizetype chosen = m_brushActions->actions().indexOf(m_brushActions->checkedAction());
    if (chosen < 0)
        return;
    const Brush& brush = m_brushes[chosen];
    const auto change = [&](Plan& plan) {
        if (m_drawnRecord < 0) {
            Value::List records = recordsOf(plan, document().schema(), brush.setting);
            m_drawnRecord = static_cast<int>(records.size());
            records.emplace_back(brush.record);
            plan.settings.set(brush.setting, std::move(records));
        }
        setColumns(plan, document().schema(), brush.setting, m_drawnRecord,
            {{"x", centre.x}, {"y", centre.y}, {"radius", radius}});
    };
    document().edit(tr("Draw on the Map"), change, mergeKey(-1));
    m_map->setSelected(static_cast<int>(m_tokens.size()) - 1);
}

void DeploymentTab::setRadius(int token, double radius)
{
    const auto change = [&, resizing = m_tokens[token]](Plan& plan) {
        setColumns(plan, document().schema(), resizing.setting, resizing.record, {{"radius", radius}});
    };
    document().edit(tr("Resize on the Map"), change, mergeKey(token) + u"/resize"_s);
}

void DeploymentTab::erase(int token)
{
    if (token >= std::ssize(m_tokens) || m_tokens[token].row.isRow())
        return;
    document().edit(tr("Remove from the Map"), [&, erasing = m_tokens[token]](Plan& plan) {
        Value::List records = recordsOf(plan, document().schema(), erasing.setting);
        records.erase(records.begin() + erasing.record);
        plan.settings.set(erasing.setting, records.empty() ? Value() : Value(std::move(records)));
    });
    m_map->setSelected(-1);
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
            setColumns(plan, document().schema(), moving.setting, moving.record, {{"x", to.x}, {"y", to.y}});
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
