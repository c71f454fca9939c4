// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/tables/table_layout.h"
#include "models/plan/schema.h"

#include <QScrollArea>

namespace muster {

/// Shows what each column of the imported tables was taken for, and lets the player say otherwise.
class ColumnsEditor : public QScrollArea
{
    Q_OBJECT

public:
    explicit ColumnsEditor(QWidget* parent = nullptr);

    void setTables(const std::vector<TableLayout>& tables, const Schema& schema);
    const ImportChoices& choices() const { return m_choices; }

signals:
    void changed();

private:
    QWidget* makeTable(const TableLayout& table, const Schema& schema);

    ImportChoices m_choices;
};

} // namespace muster
