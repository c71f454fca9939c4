// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/outline.h"

#include <QAbstractItemModel>

namespace muster {

/// What the player has narrowed a log to.
struct LogFilter
{
    int piece = -1;
    int kind = -1;
    QString search;
    std::optional<Side> viewer; ///< only what this side learns

    bool isEmpty() const { return piece < 0 && kind < 0 && search.isEmpty() && !viewer; }
    /// Slow for a search, which puts every event into words: call it in the background.
    Outline apply(const Replay& replay, const std::stop_token& stop = {}) const;
};

/// A replay as a tree. An event is put into words only when it is on screen.
class LogModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void show(std::shared_ptr<const Replay> replay, std::shared_ptr<const Outline> outline);
    /// By event, who fell in the course of it. It is said after the event's own sentence.
    void setFallen(std::map<int, Text> fallen) { m_fallen = std::move(fallen); }
    const Outline& outline() const { return *m_outline; }
    /// -1 for no event.
    int eventAt(const QModelIndex& index) const;
    /// The event, or the last one on show before it.
    QModelIndex indexOfEvent(int event) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    static int nodeOf(const QModelIndex& index) { return index.isValid() ? static_cast<int>(index.internalId()) : 0; }
    QModelIndex indexOfNode(int node) const;

    std::shared_ptr<const Replay> m_replay;
    std::map<int, Text> m_fallen;
    std::shared_ptr<const Outline> m_outline = std::make_shared<Outline>();
};

} // namespace muster
