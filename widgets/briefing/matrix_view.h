// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/briefing.h"

#include <QTableView>

class QStandardItemModel;

namespace muster {

/// Shows a Matrix, each cell tinted for the side that it favours. A click or Enter picks one.
class MatrixView : public QTableView
{
    Q_OBJECT

public:
    explicit MatrixView(QWidget* parent = nullptr);

    void setMatrix(Matrix matrix);
    const Matrix& matrix() const { return m_matrix; }

signals:
    void picked(const muster::Matrix::Cell& cell);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const Matrix::Cell& cellAt(const QModelIndex& index) const;
    void fillCells();

    Matrix m_matrix;
    QStandardItemModel* m_model;
};

} // namespace muster
