// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/plan_file.h"

#include <QTabWidget>
#include <QUndoGroup>

namespace muster {

class Collection;
class Document;
class PlanView;
class Preferences;

/// The open plans, a tab each.
class PlanTabs : public QTabWidget
{
    Q_OBJECT

public:
    PlanTabs(Collection& collection, Preferences& preferences);
    ~PlanTabs() override;

    PlanView* current() const;
    std::vector<PlanView*> views() const;
    /// Follows the plan in front.
    QUndoGroup& undo() { return m_undo; }

    PlanView& addPlan(const OpenedPlan& opened, const QString& path = {});
    void newPlan(const Game& game);
    bool save(PlanView& view, bool askForPath);
    void keepInLibrary(PlanView& view);
    void exportCsv(PlanView& view, bool catalogue);
    /// Offers, in one question, to save those that have changes. False if the player keeps them open.
    bool mayClose(std::vector<PlanView*> closing);
    void closePlans(const std::vector<PlanView*>& closing);
    /// Deletes the views, calls `meanwhile`, and makes them again for the same documents.
    void remakeViews(const std::function<void()>& meanwhile);

signals:
    void remarked(const QString& text);
    /// A plan was edited, saved, opened or closed, or came to the front.
    void statusChanged();

private:
    PlanView& addView(const std::shared_ptr<Document>& document);
    void remove(PlanView& view);
    void showTabMenu(QPoint position);
    void setTitle(int tab, const QString& title);
    void showTitles();

    Collection& m_collection;
    Preferences& m_preferences;
    QUndoGroup m_undo;
};

} // namespace muster
