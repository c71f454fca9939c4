// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"
#include "models/items/stock_model.h"

#include <QWidget>

#include <span>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QTableView;

namespace muster {

class Forecast;
class ValueBox;
struct ImportFile;

/// What the player owns against what the plan uses, with the budget, and the button that shares it all out.
class StockPanel : public QWidget
{
    Q_OBJECT

public:
    StockPanel(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    /// Goes to the count of one entry, or else to the box that takes more.
    void reveal(const std::string& name = {});
    /// Finds who should carry what, and applies it; or gives up, if it is doing so.
    void equip();
    /// Where there is no battle to equip for.
    void hideEquipping();

signals:
    void remarked(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    /// Whether all of it could be read.
    bool take(std::span<const ImportFile> files);
    void takeText(const QString& text);
    void importFiles();
    void removeSelected();
    void complain(const QString& text);
    void showState();

    Document& m_document;
    const Forecast& m_forecast;
    StockModel m_model;
    Job m_job;
    QLineEdit* m_entry;
    QLabel* m_complaint;
    QTableView* m_table;
    QLabel* m_hint;
    ValueBox* m_budget;
    QPushButton* m_equip;
};

} // namespace muster
