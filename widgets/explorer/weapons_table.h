// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/weapons_model.h"

#include <QTableView>

class QLineEdit;

namespace muster {

/// The explorer's list, with a small curve in each row. Space or Enter ticks a weapon.
class WeaponsTable : public QTableView
{
    Q_OBJECT

public:
    /// The search box's arrows move through the list, and its Enter ticks.
    explicit WeaponsTable(QLineEdit& search, QWidget* parent = nullptr);

    WeaponsModel& weapons() { return m_model; }
    void setExploration(const std::shared_ptr<const Exploration>& exploration);
    const std::string& currentWeapon() const { return m_current; }
    void setCurrentWeapon(const std::string& name);

signals:
    void weaponChanged();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void toggleCurrent();
    void fitColumns();

    WeaponsModel m_model;
    std::string m_current;
    const ExplorerSetup* m_fittedFor = nullptr;
};

} // namespace muster
