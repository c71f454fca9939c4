// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace muster {

class Document;
class EquipmentForm;
class FieldForm;

/// Edits one catalogue entry, and stores it in the plan and, if wanted, in the player's catalogue.
class EntryDialog : public QDialog
{
    Q_OBJECT

public:
    /// `formerName` is empty for a new entry.
    EntryDialog(Document& document, Entry entry, std::string formerName, QWidget* parent);

    /// Opens the dialog on an entry that exists, at the given field or else at its first estimate.
    static void edit(Document& document, const std::string& name, QWidget* parent, const std::string& field = {});

    void accept() override;

signals:
    void stored(const QString& name);

private:
    void markEstimated(const std::string& key, bool estimated);
    void refresh();
    QString complaint() const;

    Document& m_document;
    Entry m_entry;
    Entry m_original;
    std::string m_formerName;
    QLineEdit* m_name;
    FieldForm* m_form;
    EquipmentForm* m_equipment;
    QCheckBox* m_keep;
    QLabel* m_complaint;
};

} // namespace muster
