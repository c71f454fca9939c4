// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/map.h"
#include "widgets/common/live_tab.h"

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
    void steer(int token, double heading, std::optional<double> throttle);
    /// All of one drag is one undo step.
    QString mergeKey(int token) const;

    MapView* m_map;
    std::vector<Token> m_tokens;
    int m_drags = 0;
};

} // namespace muster
