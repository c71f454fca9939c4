// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/plan_file.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace muster {

/// Offers each game, with an empty plan and its examples.
class NewPlanDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no game in use, it welcomes a new player.
    NewPlanDialog(const Game* inUse, QWidget* parent);

    const Game& game() const;
    /// The name of the chosen example; empty for an empty plan.
    std::string example() const;
    /// The player pressed the keys for pasting, which ask for an empty plan with the clipboard in it.
    bool wantsPaste() const { return m_wantsPaste; }

private:
    void listStarts();
    void describe();

    bool m_isFirstPlan;
    bool m_wantsPaste = false;
    QListWidget* m_games;
    QListWidget* m_starts;
    QLabel* m_description;
};

/// An example as a new plan of the player's: its title and its forces' names are in their language.
OpenedPlan startFromExample(const std::string& name);

} // namespace muster
