// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"

#include <QUndoStack>

namespace muster {

class Collection;

/// An open plan. It is never changed in place: each edit makes a new one, so background work can keep the old.
class Document : public QObject
{
    Q_OBJECT

public:
    Document(Plan plan, const Game& game, Collection& collection, QObject* parent = nullptr);

    const Game& game() const { return m_game; }
    const Schema& schema() const { return m_game.schema(); }
    Collection& collection() const { return m_collection; }
    const Plan& plan() const { return *m_plan; }
    std::shared_ptr<const Plan> whole() const { return m_plan; }
    /// The plan as the last edit left it, less what annotate() has done since. Results are for one of these.
    std::shared_ptr<const Plan> snapshot() const { return m_battle; }

    const Review& review() const { return *m_review; }
    const Problems& problems() const { return m_problems; }
    bool canBeFought() const { return !anyOf(m_problems, Severity::Obstacle); }
    const std::vector<GroupSummary>& summaries() const { return m_summaries; }
    const Scopes& scopes() const { return m_scopes; }
    /// The plan's own entries over those of the player's catalogue that are in its scopes.
    const Entry* findEntry(const std::string& name) const;
    std::vector<const Entry*> entries() const;

    /// For advice to the player's side.
    Advisor advisor(std::uint64_t seed) const;
    /// A plan to compare with, which can be fought; null if there is none.
    std::shared_ptr<const Plan> pinned() const { return m_pinned; }
    void pin(std::shared_ptr<const Plan> plan);

    /// Changes a copy of the plan, as one undo step. `change` may return what is to be selected afterwards.
    /// Edits in a row with the same `mergeKey` are one step. If `change` throws, nothing has changed.
    void edit(const QString& label, const std::function<void(Plan&)>& change, const QString& mergeKey = {});
    void editAndSelect(const QString& label, const std::function<RowRef(Plan&)>& change);
    /// An edit that has no bearing on the battle, such as one of the explorer, and so leaves its results alone.
    void annotate(const QString& label, const std::function<void(Plan&)>& change, const QString& mergeKey = {});
    QUndoStack& undoStack() { return m_undoStack; }

    RowRef selection() const { return m_plan->locate(m_selection); }
    void select(RowRef ref);
    /// The ids of all that the list of forces has selected, of which selection() is the one with the cursor.
    void selectSeveral(std::vector<std::string> ids);
    /// What an edit of this row or group changes: all selected rows or groups if it is among them, and else itself.
    std::vector<RowRef> editedWith(RowRef ref) const;

    QString title() const;
    const QString& path() const { return m_path; }
    /// Of its file, when that was opened or last saved.
    const QByteArray& digest() const { return m_digest; }
    void setFile(const QString& path, const QByteArray& digest);
    /// Whether saving would write over what someone else has saved.
    bool isChangedOnDisk() const;
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Throws Failure.
    void save(const QString& path);

signals:
    void planChanged();
    void annotated();
    void selectionChanged();
    void severalChanged();
    void pinnedChanged();
    /// The title, the path or the modified flag.
    void statusChanged();

private:
    class Step;

    void apply(const QString& label, const std::function<RowRef(Plan&)>& change, const QString& mergeKey,
        bool isAnnotation = false);
    void show(std::shared_ptr<const Plan> plan, const std::string& selection, bool isAnnotation = false);

    const Game& m_game;
    Collection& m_collection;
    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<const Plan> m_battle;
    std::shared_ptr<const Plan> m_pinned;
    std::unique_ptr<const Review> m_review; ///< of m_battle
    Scopes m_scopes;
    Problems m_problems;
    std::vector<GroupSummary> m_summaries;
    std::string m_selection;
    std::vector<std::string> m_several;
    QString m_path;
    QByteArray m_digest;
    QUndoStack m_undoStack;
};

} // namespace muster
