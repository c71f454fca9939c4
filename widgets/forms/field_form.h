// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace muster {

class Document;

/// Editors for a list of fields, under their headings, short ones two to a line.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    struct Values
    {
        Fields own;
        const Fields* inherited = nullptr; ///< if given, the fields that override it are marked
        Fields derived;
        std::vector<std::string> estimated;
    };

    enum class Marks : std::uint8_t { Shown, Editable };

    FieldForm(const FieldSpecs& specs, const Document& document, Marks marks = Marks::Shown, QWidget* parent = nullptr);

    void setValues(const Values& values);
    /// Opens the section that holds a field.
    void unfoldTo(const std::string& key);

signals:
    /// A null value goes back to the inherited one, or the default.
    void edited(const std::string& key, const muster::Value& value);
    /// A grid is too large for a form, which only has a button for it.
    void gridRequested(const std::string& key);
    /// The last item of a list of entries, which is there only if someone listens.
    void newEntryRequested(const std::string& key);
    void estimateToggled(const std::string& key, bool estimated);

private:
    struct Line
    {
        FieldSpec spec;
        QLabel* label = nullptr;
        QWidget* editor = nullptr;
        QToolButton* mark = nullptr;
        QLabel* steps = nullptr; ///< what the chosen choice means
        QWidget* cell = nullptr; ///< editor and mark
        QWidget* heading = nullptr; ///< of its section; a button if that folds
        std::optional<std::pair<bool, bool>> marked; ///< as an estimate, and as an override
    };

    QWidget* makeHeading(const FieldSpec& spec);
    /// Lays out the lines that are in scope and not folded away.
    void arrange();

    QWidget* makeEditor(const FieldSpec& spec);
    QToolButton* makeMark(const FieldSpec& spec);
    void showValue(const Line& line, const Value& value, const Value& derived) const;

    const Document& m_document;
    FieldSpecs m_specs;
    QGridLayout* m_grid;
    bool m_oneToALine;
    std::vector<std::string> m_scopes;
    std::vector<Line> m_lines;
};

} // namespace muster
