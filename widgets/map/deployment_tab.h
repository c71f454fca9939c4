// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/map.h"
#include "widgets/common/live_tab.h"

class QActionGroup;
class QBoxLayout;

namespace muster {

class MapView;

/// The map before the battle, on which the player places and steers the forces.
class DeploymentTab : public LiveTab
{
    Q_OBJECT

public:
    explicit DeploymentTab(Document& document, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void followSelection();
    void pick(int token);
    void place(int token, Point to);
    void makeBrushes(const Deployment& deployment);
    void draw(Point centre, double radius);
    void setRadius(int token, double radius);
    void erase(int token);
    void steer(int token, double heading, std::optional<double> throttle);
    /// All of one drag is one undo step.
    QString mergeKey(int token) const;

    MapView* m_map;
    QBoxLayout* m_palette;
    QActionGroup* m_brushActions;
    std::vector<Brush> m_brushes;
    int m_drawnRecord = -1; ///< of the drag that is under way
    std::vector<Token> m_tokens;
    int m_drags = 0;
};

} // namespace muster
