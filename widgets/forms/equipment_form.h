// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace muster {

class Document;

/// A chooser for each place of each equipment slot.
class EquipmentForm : public QWidget
{
    Q_OBJECT

public:
    /// `row` is the id of the row that it is for, if it is not for a type.
    EquipmentForm(const KindSpec& kind, const Document& document, std::string row = {}, QWidget* parent = nullptr);

    void setEquipment(const Equipment& equipment);

signals:
    /// An empty name clears the place.
    void chosen(const std::string& slot, std::size_t place, const std::string& name);
    void editRequested(const std::string& name);

private:
    class ItemBox;
    struct Chooser
    {
        QWidget* cell = nullptr;
        ItemBox* combo = nullptr;
        QToolButton* edit = nullptr;
    };

    Chooser makeChooser(const SlotSpec& slot, std::size_t place);
    void fill(const Chooser& chooser, const std::string& name) const;

    const KindSpec& m_kind;
    const Document& m_document;
    std::string m_row;
    QGridLayout* m_grid;
    std::map<std::string, std::vector<Chooser>> m_choosers;
};

} // namespace muster
