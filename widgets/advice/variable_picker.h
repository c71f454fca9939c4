// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/sweep/sweep.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace muster {

class Document;

/// Chooses one numeric field of the plan, and the span over which it is swept.
class VariablePicker : public QWidget
{
    Q_OBJECT

public:
    /// One that is optional starts with no field.
    VariablePicker(const Document& document, const QString& caption, bool isOptional, QWidget* parent = nullptr);

    /// A caption and a control that line up with those of a picker.
    static QBoxLayout* lineOf(const QString& caption, QWidget* control);

    /// Follows the field through edits, and falls back on the usual one if it is gone.
    void follow();
    std::optional<SweepAxis> axis(int usualSteps, int mostSteps) const;

signals:
    void changed();

private:
    void fillMenu();
    void choose(std::optional<Variable> variable);

    const Document& m_document;
    bool m_isOptional;
    std::optional<Variable> m_variable;
    std::string m_ownerId; ///< of the group or row, which outlasts its place in the plan
    std::array<double, 2> m_ends{};
    QMenu* m_menu;
    QPushButton* m_button;
    QWidget* m_span = nullptr;
    QBoxLayout* m_line;
};

} // namespace muster
