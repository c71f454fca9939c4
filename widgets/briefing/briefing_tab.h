// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"
#include "models/presentation/briefing.h"
#include "widgets/common/live_tab.h"

class QBoxLayout;
class QLabel;

namespace muster {

class Forecast;
class MatrixView;
class TableView;
class TilesView;

/// One of a game's own pages of results: tiles and findings, then matrices, then tables.
class BriefingTab : public LiveTab
{
    Q_OBJECT

public:
    BriefingTab(Document& document, const Forecast& forecast, int page, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    /// A view between its title and its note.
    template<typename View>
    struct Section
    {
        QWidget* frame;
        QLabel* title;
        View* view;
        QLabel* note;
    };

    template<typename View>
    static Section<View> addSection(QBoxLayout& layout, View* view);
    void showBriefing(const Briefing& briefing);
    void apply(const Matrix::Cell& cell, const Text& label);

    const Forecast& m_forecast;
    int m_page;
    Job m_job;
    TilesView* m_tiles;
    QLabel* m_findings;
    QBoxLayout* m_matrixColumn;
    QBoxLayout* m_tableColumn;
    // Kept from one answer to the next, so that the focus and the scroll position stay.
    std::vector<Section<MatrixView>> m_matrices;
    std::vector<Section<TableView>> m_tables;
};

} // namespace muster
