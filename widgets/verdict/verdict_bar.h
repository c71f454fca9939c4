// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/summary.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace muster {

class Document;
class Forecast;
struct FieldSpec;

/// Win, draw and loss as one bar, told apart by pattern as well as by colour.
void paintShares(QPainter& painter, const QRectF& area, const Verdict& verdict, const QPalette& palette);

/// The answer, above everything else, with the player's side, the objective and the game's main settings beside it.
class VerdictBar : public QWidget
{
    Q_OBJECT

public:
    VerdictBar(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

signals:
    void comparisonRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls();
    QWidget* makeEditor(const FieldSpec& spec);
    void showAnswer();
    /// In smaller type, where long words or a narrow window would cut it off.
    void fitHeadline();
    void showSettings();
    void setStale(bool stale);

    Document& m_document;
    const Forecast& m_forecast;
    std::optional<Verdict> m_verdict;
    QWidget* m_barPlace;
    QLabel* m_headline;
    QLabel* m_costs;
    QLabel* m_basis;
    QLabel* m_caveat;
    QComboBox* m_side;
    std::map<std::string, QWidget*> m_settings;
    QTimer m_staleTimer;
};

} // namespace muster
