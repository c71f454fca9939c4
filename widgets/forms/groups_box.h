// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QPushButton>

namespace muster {

/// The editor of a field of the type Groups: it names the chosen groups, and its menu ticks them.
class GroupsBox : public QPushButton
{
    Q_OBJECT

public:
    explicit GroupsBox(const FieldSpec& spec, QWidget* parent = nullptr);

    /// Offers every group of the plan but the one with the id `own`.
    void setValue(const Plan& plan, const std::string& own, const Value& value);

signals:
    void edited(const muster::Value& value);

private:
    void fillMenu();

    struct Option
    {
        std::string id;
        QString name;
        bool isChosen = false;
    };

    QString m_placeholder;
    std::vector<Option> m_options;
};

} // namespace muster
