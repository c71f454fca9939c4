// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"
#include "models/presentation/fit.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace muster {

class Document;
class ValueBox;

/// One part of the paper doll: its room, its dials, and the items in it, which are dragged or typed in.
class BayBox : public QFrame
{
    Q_OBJECT

public:
    /// `specs` are the row's fields. A bay that is shown later must have the same dials.
    BayBox(const Document& document, const Bay& bay, const FieldSpecs& specs, QWidget* parent = nullptr);

    const std::string& id() const { return m_bay.id; }
    const Bay& bay() const { return m_bay; }
    void showBay(const Bay& bay, const Text& faults);
    /// Nothing while no item is in hand; else why that does not fit here, or an empty text if it does.
    void light(const std::optional<Text>& refusal);
    bool isLit() const { return m_refusal && m_refusal->empty(); }
    void focusOn(const std::string& key);

signals:
    void dialled(const std::string& key, const muster::Value& value);
    /// With what has been typed so far.
    void pickRequested(const QString& search);
    /// `from` is the bay that it leaves, if any.
    void dropped(const std::string& item, const std::string& from);
    void removed(const std::string& item);
    void editRequested(const std::string& item);
    /// Empty when the drag has ended.
    void dragged(const std::string& item);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class ItemList;

    void showItems(const std::string& added);

    const Document& m_document;
    Bay m_bay;
    bool m_hasFault = false;
    std::optional<Text> m_refusal;
    QLabel* m_title;
    QLabel* m_room;
    QLabel* m_points;
    std::vector<std::pair<ValueBox*, QLabel*>> m_dials; ///< each with what stands beside it
    ItemList* m_list = nullptr;
};

} // namespace muster
