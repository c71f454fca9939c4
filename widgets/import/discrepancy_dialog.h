// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/discrepancies.h"

#include <QDialog>
#include <QFrame>

class QLabel;
class QPushButton;

namespace muster {

class TableView;

/// Where a plan's entries differ from the player's catalogue, with a way to update either.
class DiscrepancyDialog : public QDialog
{
    Q_OBJECT

public:
    DiscrepancyDialog(Document& document, QWidget* parent);

private:
    void refresh();
    std::vector<Discrepancy> chosen() const;

    Document& m_document;
    std::vector<Discrepancy> m_listed;
    TableView* m_table;
    QLabel* m_detail;
    QPushButton* m_take;
    QPushButton* m_give;
};

/// Above a plan that was opened with such differences, until they are dealt with or it is closed.
class DiscrepancyBar : public QFrame
{
    Q_OBJECT

public:
    explicit DiscrepancyBar(Document& document, QWidget* parent = nullptr);
};

} // namespace muster
