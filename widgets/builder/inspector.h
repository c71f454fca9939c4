// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/problem.h"

#include <QTabWidget>

class QScrollArea;

namespace muster {

class Document;

/// The forms of the selected row, of its group, and of the battle.
class Inspector : public QTabWidget
{
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    /// Brings a field into sight and gives it the focus; the first one if the place names none.
    void reveal(const Place& place);

signals:
    void labRequested();

private:
    struct Page
    {
        QScrollArea* area = nullptr;
        std::string subject = "none yet"; ///< what its form was built for
    };

    void followSelection();
    void fill(Page& page, const std::string& subject, const std::function<QWidget*()>& makeForm, const QString& hint);

    Document& m_document;
    Page m_group;
    Page m_row;
    QScrollArea* m_battle;
};

} // namespace muster
