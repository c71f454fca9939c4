// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"

#include <QObject>

namespace muster {

class Collection;
class PlanTabs;
class PlanView;
class Preferences;

/// Brings files and the clipboard into the tabs: a plan is opened, and anything else is imported.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(PlanTabs& tabs, Collection& collection, Preferences& preferences);

    /// Files, folders or "example:NAME". All that are not plans are imported together.
    void open(const QStringList& locations);
    /// If no plan is open, one is afterwards, whatever the answer.
    void askForNewPlan();
    void chooseImport(bool folder);
    void pasteInto(PlanView& view);

signals:
    void remarked(const QString& text);
    void importEnded();

private:
    using Finder = std::function<Findings(const ImportRequest&)>;

    /// False if it is a folder, or a file that is no plan.
    bool openIfPlan(const QString& location);
    bool isInFront(const Game& game) const;
    /// The one in front first.
    std::vector<const Game*> gamesToTry() const;
    /// False if no game knows the text.
    bool importForces(const QString& text, const std::string& source, Source kind = Source::Any);
    void importFrom(const QStringList& paths);
    /// In the background, for the first of the games for which `find` finds anything.
    void startImport(const std::vector<const Game*>& games, const std::string& source, const Finder& find);
    /// Into the plan in front if it is of the right game, else into a new one.
    void applyFindings(const Game& game, const Findings& findings, const std::string& source);

    PlanTabs& m_tabs;
    Collection& m_collection;
    Preferences& m_preferences;
};

} // namespace muster
