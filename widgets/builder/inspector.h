// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"

#include <QTabWidget>

class QScrollArea;

namespace muster {

class Document;

/// The forms under the roster: one for what is selected, one for the battle.
class Inspector : public QTabWidget
{
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    /// Brings a field into sight and gives it the focus; the first one if the place names none.
    void reveal(const Place& place);

private:
    void followSelection();

    Document& m_document;
    QScrollArea* m_selected;
    QScrollArea* m_battle;
    std::string m_shown; ///< what the form was built for
};

} // namespace muster
