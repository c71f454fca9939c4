// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTableView>

namespace muster {

class ResultModel;

/// The sheet of a real result. Enter goes down a line, Delete empties one, and a bar can be dragged.
class ResultView : public QTableView
{
    Q_OBJECT

public:
    explicit ResultView(ResultModel& model, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void goToLine(int line);
    void dragTo(int x);

    QPersistentModelIndex m_dragged;
};

} // namespace muster
